"""Building classes on Celery workers: a run of its own, with a step for each shard.

The regenerate run starts it and waits. So one process still holds the folder's lock, reads the sources, records the
materialisations and writes the corpus, and the loss of a worker can touch none of that.
"""

import dagster as dg

from kgqa_pipeline.errors import InputError, KgqaError
from kgqa_pipeline.orchestration.celery_executor import WatchfulExecutor
from kgqa_pipeline.orchestration.cluster import Cluster, cluster_from_environment
from kgqa_pipeline.orchestration.liveness import STARTED_BY
from kgqa_pipeline.stages.pipeline import Pipeline
from kgqa_pipeline.stages.sharding import Shard, build_shard, deal

BUILD_SHARDS = "build_shards"


@dg.executor(name="celery", requirements=dg.multiple_process_executor_requirements())
def _on_workers(_: dg.InitExecutorContext) -> dg.Executor:
    cluster = cluster_from_environment()
    assert cluster is not None
    return WatchfulExecutor(cluster)


@dg.op(config_schema={"folder": str, "batch": str, "keys": [str]}, out=dg.Out(dg.Nothing))
def shard(context: dg.OpExecutionContext) -> None:
    if context.run.is_finished:
        return  # It gave up while this shard was in the queue, and no longer holds the folder's lock.
    try:
        outcomes = build_shard(Shard.model_validate(context.op_config))
    except InputError as mistake:
        # The build tries these classes itself, and then reports all shards' mistakes together.
        context.log.warning(str(mistake))
    else:
        context.log.info(f"Rebuilt: {', '.join(sorted({each.key for each in outcomes if each.rebuilt})) or 'nothing'}")


def _step_names(count: int) -> list[str]:
    return [f"shard_{number}" for number in range(1, count + 1)]


def shards_job(count: int) -> dg.JobDefinition:
    @dg.job(name=BUILD_SHARDS, executor_def=_on_workers)
    def job() -> None:
        for name in _step_names(count):
            shard.alias(name)()

    return job


def build_on_workers(context: dg.OpExecutionContext, pipeline: Pipeline, cluster: Cluster) -> None:
    """The caller holds the folder's lock."""
    if not (shards := deal(pipeline, cluster.shards)):
        return
    context.log.info(f"Sending {len(shards)} shards to the workers, in a run of {BUILD_SHARDS}.")
    steps = zip(_step_names(len(shards)), shards, strict=True)
    with dg.execute_job(
        dg.build_reconstructable_job(__name__, shards_job.__name__, (len(shards),)),
        context.instance,
        run_config={"ops": {name: {"config": each.model_dump(mode="json")} for name, each in steps}},
        tags={STARTED_BY: context.run.run_id},
    ) as result:
        if not result.success:
            causes = "\n".join(dict.fromkeys(filter(None, map(_cause, result.all_events))))
            raise KgqaError(
                f"The workers did not finish run {result.run_id}. The corpus is as it was, "
                f"and the next run goes on from the classes that are done.\n{causes}"
            )


def _cause(event: dg.DagsterEvent) -> str | None:
    error = getattr(event.event_specific_data, "error", None)
    while error and error.cause:
        error = error.cause
    return error and error.message.partition("Stack Trace")[0].strip()
