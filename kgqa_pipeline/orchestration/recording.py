"""Telling Dagster what the stages did, so that its view of what is stale agrees with theirs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import dagster as dg
from dagster._core.definitions.asset_checks.asset_check_evaluation import (
    AssetCheckEvaluationTargetMaterializationData as Target,
)

from kgqa_pipeline.artifacts.hashing import code_version
from kgqa_pipeline.corpus.checks import CheckResult, CorpusRefusedError
from kgqa_pipeline.orchestration.metadata import check_metadata, corpus_metadata, metadata_of
from kgqa_pipeline.stages.corpus_stage import checks_of
from kgqa_pipeline.stages.declarations import CORPUS, GRAPH, QUESTIONS, STAGES
from kgqa_pipeline.stages.freshness import Outcome
from kgqa_pipeline.stages.pipeline import Pipeline

# Each asset's parents, in an order in which parents come first.
PARENTS = {GRAPH: (), **{stage.name: stage.needs or (GRAPH,) for stage in STAGES}, CORPUS: (QUESTIONS.name,)}

# Internal to Dagster. Without them the UI shows a reported materialisation as unsynced.
DATA_VERSION, CODE_VERSION = "dagster/data_version", "dagster/code_version"
INPUT_VERSION, INPUT_POINTER = "dagster/input_data_version/", "dagster/input_event_pointer/"

# An asset's latest materialisations by partition, or by "" if it has none.
Latest = Mapping[str, dg.EventLogRecord]


class Recorder:
    def __init__(self, instance: dg.DagsterInstance) -> None:
        self._instance = instance

    def events(
        self, outcomes: Iterable[Outcome], shown: dict[str, Any] | None = None
    ) -> Iterator[dg.AssetMaterialization]:
        """For what was rebuilt or differs from Dagster's record. Each must be stored before the next is taken."""
        by_asset = defaultdict(list)
        for outcome in outcomes:
            by_asset[outcome.stage].append(outcome)
        latest: dict[str, Latest] = {}
        for asset in filter(by_asset.__contains__, PARENTS):
            latest |= {name: self._latest(name) for name in (*PARENTS[asset], asset) if name not in latest}
            known, pointed_at = latest[asset], self._versions_pointed_at(asset, latest)
            failed = self._failed(asset, known)
            for outcome in by_asset[asset]:
                tags, recorded = _provenance(outcome, latest), _tags(known.get(outcome.key))
                if outcome.rebuilt or outcome.key in failed or not _agrees(recorded, tags, pointed_at):
                    latest.pop(asset, None)
                    yield dg.AssetMaterialization(
                        asset, partition=outcome.key or None, metadata=shown or metadata_of(outcome), tags=tags
                    )

    def tags(self, outcome: Outcome) -> dict[str, str]:
        return _provenance(outcome, {parent: self._latest(parent) for parent in PARENTS[outcome.stage]})

    def corpus_events(self, pipeline: Pipeline) -> Iterator[dg.AssetMaterialization | dg.AssetCheckEvaluation]:
        """Writes the corpus. Its checks are reported whether or not they let it through."""
        try:
            outcome, manifest = pipeline.corpus()
        except CorpusRefusedError as refusal:
            yield from self._evaluations(refusal.results)
            raise
        yield from self.events(pipeline.grown.values())
        yield from self.events([outcome], corpus_metadata(outcome, manifest))
        yield from self._evaluations(checks_of(outcome))

    def _evaluations(self, results: Sequence[CheckResult]) -> Iterator[dg.AssetCheckEvaluation]:
        record = self._latest(CORPUS).get("")
        target = record and Target(storage_id=record.storage_id, run_id=record.run_id, timestamp=record.timestamp)
        for result in results:
            yield dg.AssetCheckEvaluation(
                dg.AssetKey(CORPUS), result.name, result.passed, check_metadata(result), target, blocking=True
            )

    def _failed(self, asset: str, known: Latest) -> set[str]:
        """The partitions whose last run ended without them. The UI shows them as failed until they are reported."""
        key, log = dg.AssetKey(asset), self._instance.event_log_storage
        if asset in (GRAPH, CORPUS):
            planned, record = log.get_latest_planned_materialization_info(key), known.get("")
            runs = {"": planned.run_id} if planned and record and planned.storage_id > record.storage_id else {}
        else:
            attempts = log.get_latest_asset_partition_materialization_attempts_without_materializations(key)
            runs = {partition: run_id for partition, (run_id, _) in attempts.items()}
        ended = {each for each in set(runs.values()) if (run := self._instance.get_run_by_id(each)) and run.is_finished}
        return {partition for partition, run_id in runs.items() if run_id in ended}

    def _versions_pointed_at(self, asset: str, latest: Mapping[str, Latest]) -> dict[str, str]:
        """By storage id, the parents' versions that the asset's records point at. A wipe takes them away."""
        versions: dict[str, str] = {}
        for parent in PARENTS[asset] if asset != CORPUS else ():
            pointers = {_tags(record).get(INPUT_POINTER + parent, "") for record in latest[asset].values()}
            older = {int(each) for each in pointers if each.isdigit()} - {r.storage_id for r in latest[parent].values()}
            versions |= {str(r.storage_id): _tags(r).get(DATA_VERSION, "") for r in self._records(parent, list(older))}
        return versions

    def _latest(self, asset: str) -> Latest:
        key = dg.AssetKey(asset)
        if asset in (GRAPH, CORPUS):
            return dict(zip([""], self._instance.fetch_materializations(key, limit=1).records, strict=False))
        ids = self._instance.get_latest_storage_id_by_partition(key, dg.DagsterEventType.ASSET_MATERIALIZATION)
        return {str(record.partition_key): record for record in self._records(asset, list(ids.values()))}

    def _records(self, asset: str, ids: list[int]) -> Sequence[dg.EventLogRecord]:
        wanted = dg.AssetRecordsFilter(dg.AssetKey(asset), storage_ids=ids)
        return self._instance.fetch_materializations(wanted, limit=len(ids)).records if ids else []


def _provenance(outcome: Outcome, latest: Mapping[str, Latest]) -> dict[str, str]:
    tags = {DATA_VERSION: outcome.receipt.output, CODE_VERSION: code_version()}
    for parent in PARENTS[outcome.stage]:
        records = latest[parent]
        if record := records.get(outcome.key) or max(records.values(), key=lambda r: r.storage_id, default=None):
            # The corpus has all the partitions as parents, and the hash of all their versions among its inputs.
            tags[INPUT_VERSION + parent] = outcome.receipt.inputs.get(parent) or _tags(record).get(DATA_VERSION, "")
            tags[INPUT_POINTER + parent] = str(record.storage_id)
    return tags


def _agrees(recorded: Mapping[str, str], wanted: Mapping[str, str], pointed_at: Mapping[str, str]) -> bool:
    """A pointer to an older record of the parent will do, if that has the same version."""
    return all(
        recorded.get(name) == value
        or (
            name.startswith(INPUT_POINTER)
            and pointed_at.get(recorded.get(name, "")) == wanted[name.replace(INPUT_POINTER, INPUT_VERSION)]
        )
        for name, value in wanted.items()
    )


def _tags(record: dg.EventLogRecord | None) -> Mapping[str, str]:
    return record.asset_materialization.tags or {} if record and record.asset_materialization else {}
