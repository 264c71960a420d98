"""The regenerate job: brings everything up to date, and reports only what changed."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from kgqa_pipeline.orchestration.cluster import cluster_from_environment
from kgqa_pipeline.orchestration.metadata import graph_metadata
from kgqa_pipeline.orchestration.publishing import publishing_events
from kgqa_pipeline.orchestration.recording import Recorder
from kgqa_pipeline.orchestration.resources import PIPELINE, locked_pipeline, sync_partitions

REGENERATE = "regenerate"
_AFTER = {"after": dg.In(dg.Nothing)}
_WHERE = {"on_workers": dg.Field(bool, True, description="Use the Celery workers, if KGQA_BROKER is set.")}


@dg.op(required_resource_keys={PIPELINE}, out=dg.Out(dg.Nothing))
def read_graph(context: dg.OpExecutionContext) -> Iterator[Any]:
    with locked_pipeline(context) as pipeline:
        pipeline.check_folder()
        sync_partitions(context.instance, pipeline)
        yield from Recorder(context.instance).events([pipeline.graph], graph_metadata(pipeline.graph, pipeline.project))


@dg.op(required_resource_keys={PIPELINE}, ins=_AFTER, out=dg.Out(dg.Nothing), config_schema=_WHERE)
def build_classes(context: dg.OpExecutionContext) -> Iterator[Any]:
    with locked_pipeline(context) as pipeline:
        if context.op_config["on_workers"] and (cluster := cluster_from_environment()):
            from kgqa_pipeline.orchestration.sharding import build_on_workers  # Celery is an extra.

            build_on_workers(context, pipeline, cluster)
        outcomes = [each for of_class in pipeline.refresh(pipeline.plan.partitions) for each in of_class]
        yield from Recorder(context.instance).events(outcomes)


@dg.op(required_resource_keys={PIPELINE}, ins=_AFTER, out=dg.Out(dg.Nothing))
def write_corpus(context: dg.OpExecutionContext) -> Iterator[Any]:
    with locked_pipeline(context) as pipeline:
        yield from Recorder(context.instance).corpus_events(pipeline)
        yield from publishing_events(context.instance, pipeline.project.settings)


@dg.job(name=REGENERATE, executor_def=dg.in_process_executor)
def regenerate() -> None:
    """Finds the graph's classes, rebuilds those that are stale, and writes the corpus."""
    write_corpus(build_classes(read_graph()))
