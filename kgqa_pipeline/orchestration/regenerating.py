"""The regenerate job, and running a part of it in this process."""

from collections.abc import Collection
from contextlib import suppress
from uuid import uuid4

import dagster as dg

from kgqa_pipeline.corpus.folder.layout import LOCK, STATE
from kgqa_pipeline.corpus.folder.remembering import BuildOrder
from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.orchestration.assets import build_classes, knowledge_graph
from kgqa_pipeline.orchestration.home import LOCATION
from kgqa_pipeline.orchestration.instance import with_instance
from kgqa_pipeline.orchestration.liveness import STARTED_BY, command_tags, is_locked, sign_of_life
from kgqa_pipeline.orchestration.partitions import CLASSES, class_inputs
from kgqa_pipeline.orchestration.publishing import publishing_assets
from kgqa_pipeline.orchestration.resources import PIPELINE, selects
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.declarations import CORPUS, GRAPH
from kgqa_pipeline.stages.pipeline import Pipeline
from kgqa_pipeline.stages.publishing import PUBLISHED

REGENERATE = "regenerate"
# The UI lists a job's runs by this tag, which it sets on those that it launches.
_IN_THE_UI = {".dagster/repository": f"__repository__@{LOCATION}"}
_FOR_A_COMMAND = {"on_workers": False, "report_classes": False}


def regenerating(settings: Settings) -> dg.Definitions:
    """The job, with the assets that it materialises. A run that names no partition is of every class."""
    assets = [knowledge_graph, build_classes, *publishing_assets(settings)]
    description = "Reads the graph, rebuilds the classes that are out of date, and writes the corpus."
    job = dg.define_asset_job(REGENERATE, assets, description=description)
    return dg.Definitions(assets=[*assets, class_inputs], jobs=[job])


def run_regenerate(pipeline: Pipeline) -> None:
    """For a command. An event costs as much as a small class, so the classes are left for the UI's daemon to report."""
    out, publishes = pipeline.project.settings.out, pipeline.project.settings.publish is not None
    selection = [GRAPH, CORPUS, *[PUBLISHED] * publishes]

    def run(instance: dg.DagsterInstance) -> None:
        # The run would write past damaged records, and leave them for the UI to fail on.
        instance.fetch_materializations(dg.AssetKey(CORPUS), limit=1)
        _execute(instance, pipeline, selection, command_tags(out))

    with pipeline.exclusively():
        with_instance(out, run)


def find_first_classes(order: BuildOrder, progress: Progress) -> None:
    """Before the UI opens, which offers to materialise nothing until there are partitions. A run shows any mistake."""

    def find(instance: dg.DagsterInstance) -> None:
        if not instance.get_dynamic_partitions(str(CLASSES.name)):
            _execute(instance, pipeline, [GRAPH], command_tags(out))

    pipeline, out = Pipeline(order, progress), order.settings.out
    if not is_locked(out / STATE / LOCK):  # A build that is under way finds them.
        with suppress(KgqaError), pipeline.exclusively():
            with_instance(out, find)


def report_graph(
    readers: Collection[str], instance: dg.DagsterInstance, run: dg.DagsterRun, pipeline: Pipeline
) -> None:
    """The `readers` work on the graph as it is now. If that is new and the run leaves it out, it gets a run first."""
    if selects(run, GRAPH) or not any(selects(run, name) for name in readers):
        return
    if pipeline.graph.rebuilt or instance.get_latest_materialization_event(dg.AssetKey(GRAPH)) is None:
        try:
            _execute(instance, pipeline, [GRAPH], {STARTED_BY: run.run_id})
        except dg.Failure as failure:
            raise KgqaError(str(failure.description)) from None


def _execute(instance: dg.DagsterInstance, pipeline: Pipeline, selection: list[str], tags: dict[str, str]) -> None:
    # A check that is not selected still runs and is reported, with one event in place of three.
    unresolved = dg.define_asset_job(REGENERATE, dg.AssetSelection.assets(*selection).without_checks())
    job = dg.Definitions(
        assets=regenerating(pipeline.project.settings).assets,
        jobs=[unresolved],
        resources={PIPELINE: dg.ResourceDefinition.hardcoded_resource(pipeline)},
    ).resolve_job_def(REGENERATE)
    with sign_of_life(instance, run_id := str(uuid4())):
        job.execute_in_process(
            run_config={
                "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
                "ops": {build_classes.op.name: {"config": _FOR_A_COMMAND}} if CORPUS in selection else {},
            },
            instance=instance,
            run_id=run_id,
            asset_selection=list(map(dg.AssetKey, selection)),
            tags=_IN_THE_UI | tags,
        )
