"""How a run gets its pipeline."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import dagster as dg

from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.orchestration.liveness import sign_of_life
from kgqa_pipeline.stages.pipeline import Pipeline

PIPELINE = "pipeline"
Context = dg.OpExecutionContext | dg.AssetExecutionContext
# Called with a run's pipeline before its first step.
Preparation = Callable[[dg.DagsterInstance, dg.DagsterRun, Pipeline], None]


def pipeline_resource(make: Callable[[], Pipeline], prepare: Preparation = lambda *_: None) -> dg.ResourceDefinition:
    """Made afresh for each run, and shared by its steps. A mistake is handed on, for a step to fail with or show."""

    def resource(context: dg.InitResourceContext) -> Iterator[Pipeline | KgqaError]:
        assert context.instance is not None and context.run is not None
        given: Pipeline | KgqaError
        with ExitStack() as held:
            try:
                held.enter_context(sign_of_life(context.instance, context.run.run_id))
                given = make()
                # Locked for the whole run: between two steps, a waiting build would delete what the next step reads.
                held.enter_context(given.exclusively())
                prepare(context.instance, context.run, given)
            except KgqaError as mistake:
                given = mistake
            yield given

    return dg.ResourceDefinition(resource, description="The graph, its settings and the store of results.")


def selects(run: dg.DagsterRun, asset: str) -> bool:
    """A run of a whole job names no selection."""
    return not (run.asset_selection or run.asset_check_selection) or dg.AssetKey(asset) in (run.asset_selection or ())


def pipeline_or_mistake(context: Context) -> Pipeline | KgqaError:
    given: Any = getattr(context.resources, PIPELINE)
    assert isinstance(given, Pipeline | KgqaError)
    return given


@contextmanager
def locked_pipeline(context: Context) -> Iterator[Pipeline]:
    """Puts a user's mistake in the run's log as the command would print it. Trying again would not mend it."""
    try:
        if isinstance(given := pipeline_or_mistake(context), KgqaError):
            raise given
        yield given
    except KgqaError as error:
        context.log.error(str(error))
        raise dg.Failure(str(error), allow_retries=False) from error
