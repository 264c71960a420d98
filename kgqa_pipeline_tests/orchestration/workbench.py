"""A small project with its own Dagster instance, run in each of the ways that a user can."""

import asyncio

import dagster as dg
import yaml
from dagster._core.definitions.data_version import CachingStaleStatusResolver
from dagster._core.loader import LoadingContextForTest

from kgqa_pipeline import build
from kgqa_pipeline.orchestration.definitions import make_definitions
from kgqa_pipeline.orchestration.partitions import CLASSES as BY_CLASS
from kgqa_pipeline.settings import load_settings
from kgqa_pipeline.stages.declarations import STAGES
from kgqa_pipeline.stages.pipeline import Pipeline
from kgqa_pipeline_tests.building import LIBRARY, write_graph

# Ships have nothing to do with the library, so an edit to one side leaves the other as it was.
SHIPS = """
:s1 a ex:Ship ; rdfs:label "Petrel" ; ex:length_m 41 .
:s2 a ex:Ship ; rdfs:label "Fulmar" ; ex:length_m 87 .
:s3 a ex:Ship ; rdfs:label "Gannet" ; ex:length_m 129 .
"""
GRAPH = LIBRARY + SHIPS
LONGER_SHIP = GRAPH.replace("length_m 129", "length_m 555")
CLASSES = ["ex:Book", "ex:Library", "ex:Region", "ex:Ship"]
CLASS_ASSETS = [stage.name for stage in STAGES]
ASSETS = ["knowledge_graph", *CLASS_ASSETS, "corpus"]


class Project:
    def __init__(self, folder):
        self.folder, self.config, self.out = folder, folder / "kgqa.yaml", folder / "out"
        self.edit(GRAPH)
        self.configure()

    def edit(self, turtle):
        write_graph(self.folder / "data", turtle)

    def configure(self, **settings):
        usual = {"sources": "data", "out": "out", "workers": 1, "templates": {"per_class": 8}}
        self.config.write_text(yaml.safe_dump(usual | settings))

    def definitions(self):
        return make_definitions(lambda: Pipeline(load_settings(self.config)))


class Workbench(Project):
    def __init__(self, folder, instance):
        super().__init__(folder)
        self.instance, self.defs = instance, self.definitions()
        self._cursor = None

    def build(self):
        return build(config=self.config)

    def regenerate(self, **options):
        return self.defs.resolve_job_def("regenerate").execute_in_process(instance=self.instance, **options)

    def materialise(self, assets, first=None, last=None, **options):
        """As the asset page launches it: one run for a stretch of partitions."""
        span = {"dagster/asset_partition_range_start": first, "dagster/asset_partition_range_end": last or first}
        return self.defs.resolve_implicit_global_asset_job_def().execute_in_process(
            instance=self.instance,
            asset_selection=list(map(dg.AssetKey, assets)),
            tags=span if first else {},
            **options,
        )

    def watch(self):
        """One tick of the watching sensor, with the run that it asks for. Tells whether it asked."""
        context = dg.build_sensor_context(self.instance, self._cursor, definitions=self.defs)
        tick = self.defs.resolve_sensor_def("watch_inputs").evaluate_tick(context)
        self._cursor = tick.cursor
        if tick.run_requests:
            self.defs.resolve_job_def("observe_inputs").execute_in_process(instance=self.instance)
        return bool(tick.run_requests)

    def observed(self, asset="corpus_inputs"):
        return self.instance.fetch_observations(dg.AssetKey(asset), limit=1).records[0].asset_observation.metadata

    @property
    def partitions(self):
        return self.instance.get_dynamic_partitions("classes")

    def status(self, asset, key=None):
        """What the UI would show, from the resolver that the UI asks."""
        graph = self.defs.resolve_asset_graph()
        resolver = CachingStaleStatusResolver(self.instance, graph, LoadingContextForTest(self.instance))
        return resolver.get_status(dg.AssetKey(asset), key).value

    def not_fresh(self):
        places = ((asset, key) for asset in ASSETS for key in (self.partitions if asset in CLASS_ASSETS else [None]))
        return {place: status for place in places if (status := self.status(*place)) != "FRESH"}

    def metadata(self, asset, key=None):
        wanted = dg.AssetRecordsFilter(dg.AssetKey(asset), asset_partitions=[key] if key else None)
        return self.instance.fetch_materializations(wanted, limit=1).records[0].asset_materialization.metadata

    def checks(self):
        """As the UI shows them."""
        keys = list(self.defs.resolve_asset_graph().asset_check_keys)
        latest = self.instance.event_log_storage.get_latest_asset_check_execution_by_key(keys)
        loader = LoadingContextForTest(self.instance)
        return {key.name: asyncio.run(record.resolve_status(loader)).value for key, record in latest.items()}

    def failed(self):
        found = (
            (asset, self.instance.get_status_by_partition(dg.AssetKey(asset), self.partitions, BY_CLASS))
            for asset in CLASS_ASSETS
        )
        return {(asset, key) for asset, of in found for key in of or () if of[key] and of[key].value == "FAILED"}


def reported(result):
    events = result.get_asset_materialization_events()
    return {(event.asset_key.to_user_string(), event.partition) for event in events}
