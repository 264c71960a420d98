"""The assets, derived from the stages. They give the lineage, and let chosen classes be materialised.

An asset first brings what it needs up to date and reports that too, so any selection can be run in any order.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import dagster as dg

from kgqa_pipeline.artifacts.hashing import code_version
from kgqa_pipeline.corpus.checks import CHECKS, CheckResult, CorpusRefusedError
from kgqa_pipeline.orchestration.metadata import check_metadata, corpus_metadata, graph_metadata, metadata_of
from kgqa_pipeline.orchestration.recording import PARENTS, Recorder
from kgqa_pipeline.orchestration.resources import CLASSES, PIPELINE, locked_pipeline, sync_partitions
from kgqa_pipeline.stages.corpus_stage import checks_of
from kgqa_pipeline.stages.declarations import CORPUS, GRAPH, STAGES, Stage
from kgqa_pipeline.stages.freshness import Outcome
from kgqa_pipeline.stages.pipeline import Pipeline

_GROUPS = {
    GRAPH: "graph",
    "ontology_statistics": "graph",
    "generated_templates": "templates",
    "manual_templates": "templates",
    "parameter_bindings": "questions",
    "questions": "questions",
    CORPUS: "corpus",
}


def all_assets() -> list[dg.AssetsDefinition]:
    graph = dg.asset(
        _knowledge_graph,
        **_options(
            GRAPH, "The sources as one graph, with inference and rules applied. Its classes are the partitions."
        ),
    )
    corpus = dg.asset(
        _corpus,
        **_options(CORPUS, "All classes' questions, split, checked and written as corpus.yaml. Builds all it needs."),
        check_specs=[
            dg.AssetCheckSpec(check.name, asset=CORPUS, description=check.description, blocking=True)
            for check in CHECKS
        ],
    )
    return [graph, *map(_class_asset, STAGES), corpus]


def _options(name: str, description: str) -> dict[str, Any]:
    return {
        "name": name,
        "description": description,
        "group_name": _GROUPS[name],
        "deps": list(PARENTS[name]),
        "code_version": code_version(),
        "required_resource_keys": {PIPELINE},
    }


def _knowledge_graph(context: dg.AssetExecutionContext) -> Iterator[Any]:
    with locked_pipeline(context) as pipeline:
        sync_partitions(context.instance, pipeline)
        yield from _materialised(context, [pipeline.graph], graph_metadata(pipeline.graph, pipeline.project))
        yield from Recorder(context.instance).events(pipeline.unaffected())


def _class_asset(stage: Stage) -> dg.AssetsDefinition:
    def class_asset(context: dg.AssetExecutionContext) -> Iterator[Any]:
        # Taken first, as the run names them by a range that a change of partitions would shift.
        keys = context.partition_keys
        with locked_pipeline(context) as pipeline:
            recorder = Recorder(context.instance)
            outcomes = _refreshed(pipeline, keys, stage.name)
            if graph_changed := list(recorder.events([replace(pipeline.graph, rebuilt=False)])):
                yield from graph_changed
            yield from recorder.events(each for each in outcomes if each.stage != stage.name)
            yield from _materialised(context, [each for each in outcomes if each.stage == stage.name])
            if graph_changed:
                sync_partitions(context.instance, pipeline)
                yield from recorder.events(pipeline.unaffected())

    partitioned: dict[str, Any] = {"partitions_def": CLASSES, "backfill_policy": dg.BackfillPolicy.single_run()}
    return dg.asset(class_asset, **_options(stage.name, stage.description), **partitioned)


def _corpus(context: dg.AssetExecutionContext) -> Iterator[Any]:
    with locked_pipeline(context) as pipeline:
        pipeline.check_folder()
        sync_partitions(context.instance, pipeline)
        outcomes = _refreshed(pipeline, pipeline.plan.partitions, STAGES[-1].name)
        yield from Recorder(context.instance).events([replace(pipeline.graph, rebuilt=False), *outcomes])
        try:
            outcome, manifest = pipeline.corpus()
        except CorpusRefusedError as refusal:
            yield from map(_check_result, refusal.results)
            raise
        yield from Recorder(context.instance).events(pipeline.grown.values())
        yield from _materialised(context, [outcome], corpus_metadata(outcome, manifest))
        yield from map(_check_result, checks_of(outcome))


def _refreshed(pipeline: Pipeline, keys: Iterable[str], last: str) -> list[Outcome]:
    return [each for of_class in pipeline.refresh(keys, last) for each in of_class]


def _materialised(
    context: dg.AssetExecutionContext, outcomes: Sequence[Outcome], shown: dict[str, Any] | None = None
) -> Iterator[Any]:
    recorder, first = Recorder(context.instance), outcomes[0]
    for outcome in outcomes:
        context.add_asset_metadata(shown or metadata_of(outcome), partition_key=outcome.key or None)
    yield dg.MaterializeResult(data_version=dg.DataVersion(first.receipt.output), tags=recorder.tags(first))
    # Dagster has just given every partition of the run the first one's version. The others get their own back.
    yield from recorder.events(replace(outcome, rebuilt=False) for outcome in outcomes[1:])


def _check_result(result: CheckResult) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(check_name=result.name, passed=result.passed, metadata=check_metadata(result))
