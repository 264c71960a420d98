"""Making the UI's Materialize buttons quick.

A backfill of assets takes a run for the graph, one for the classes and one for the corpus, and the daemon looks at it
every 30 s, which no setting changes. A backfill of a job is one run, and a sensor can start that at once.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import dagster as dg

from kgqa_pipeline.orchestration.partitions import CLASSES, unfinished_backfills

# The UI launches a selection through the first job, by name, that has all of it. The capital puts this one before
# Dagster's own, whose name begins with an underscore.
MATERIALIZE = "Materialize"
_BACKFILL, _FIRST, _LAST = "dagster/backfill", *(f"dagster/asset_partition_range_{end}" for end in ("start", "end"))


def backfilling(regenerate: Any, others: Sequence[dg.AssetsDefinition]) -> dg.Definitions:
    selection = regenerate.selection | dg.AssetSelection.assets(*others)
    jobs = [dg.define_asset_job(MATERIALIZE, selection, description="What the Materialize buttons run."), regenerate]

    @dg.sensor(jobs=jobs, minimum_interval_seconds=2, default_status=dg.DefaultSensorStatus.RUNNING)
    def start_backfills(context: dg.SensorEvaluationContext) -> Iterator[dg.RunRequest]:
        """Starts the run of a new backfill, which would otherwise wait for up to 30 s."""
        for backfill in unfinished_backfills(context.instance):
            if backfill.job_name in (job.name for job in jobs) and (tags := _first_run(context.instance, backfill)):
                yield dg.RunRequest(
                    run_key=backfill.backfill_id,
                    job_name=backfill.job_name,
                    asset_selection=backfill.asset_selection,
                    run_config=backfill.run_config,
                    tags={**backfill.tags, **tags},
                )

    return dg.Definitions(jobs=jobs[:1], sensors=[start_backfills])


def _first_run(instance: dg.DagsterInstance, backfill: Any) -> dict[str, str] | None:
    """Its tags, if the backfill is a plain one of one stretch of classes. By them the daemon takes it for its own."""
    tag = {_BACKFILL: backfill.backfill_id}
    if backfill.status.value != "REQUESTED" or backfill.from_failure or backfill.reexecution_steps:
        return None
    keys, chosen = instance.get_dynamic_partitions(str(CLASSES.name)), set(backfill.partition_names)
    places = [place for place, key in enumerate(keys) if key in chosen]
    if not places or places[-1] - places[0] >= len(places) or instance.get_runs_count(dg.RunsFilter(tags=tag)):
        return None
    return tag | {_FIRST: keys[places[0]], _LAST: keys[places[-1]]}
