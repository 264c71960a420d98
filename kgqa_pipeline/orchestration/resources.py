"""How a run gets its pipeline."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

import dagster as dg

from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.orchestration.liveness import sign_of_life
from kgqa_pipeline.stages.pipeline import Pipeline

PIPELINE = "pipeline"
CLASSES = dg.DynamicPartitionsDefinition(name="classes")
Context = dg.OpExecutionContext | dg.AssetExecutionContext


def pipeline_resource(make: Callable[[], Pipeline]) -> dg.ResourceDefinition:
    """Made afresh for each run, and shared by the steps that one process runs."""

    def resource(context: dg.InitResourceContext) -> Iterator[Pipeline]:
        alive = (
            sign_of_life(context.instance, context.run.run_id) if context.instance and context.run else nullcontext()
        )
        # Locked for the whole run: between two steps, a waiting build would delete what the next step reads.
        with plain_failures(context), alive, (pipeline := make()).exclusively():
            yield pipeline

    return dg.ResourceDefinition(resource, description="The graph, its settings and the store of results.")


def pipeline_of(context: Context) -> Pipeline:
    pipeline: Pipeline = getattr(context.resources, PIPELINE)
    return pipeline


@contextmanager
def plain_failures(context: Context | dg.InitResourceContext) -> Iterator[None]:
    """Puts a user's mistake in the run's log as the command would print it. Trying again would not mend it."""
    try:
        yield
    except KgqaError as error:
        if context.log:
            context.log.error(str(error))
        raise dg.Failure(str(error), allow_retries=False) from error


@contextmanager
def locked_pipeline(context: Context) -> Iterator[Pipeline]:
    with plain_failures(context), pipeline_of(context).exclusively():
        yield pipeline_of(context)


def sync_partitions(instance: dg.DagsterInstance, pipeline: Pipeline) -> None:
    name, wanted = str(CLASSES.name), pipeline.plan.partitions
    known = set(instance.get_dynamic_partitions(name))
    for gone in known - wanted.keys():
        instance.delete_dynamic_partition(name, gone)
    instance.add_dynamic_partitions(name, [key for key in wanted if key not in known])
