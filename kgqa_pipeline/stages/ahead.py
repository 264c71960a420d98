"""A build whose work runs ahead in a forked process, while this one starts Dagster and records what is done."""

import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from multiprocessing.connection import Connection
from typing import Any, cast

from kgqa_pipeline.corpus.folder.remembering import BuildOrder
from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.plumbing.forks import ForkedWorker
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.stages.declarations import CORPUS, GRAPH
from kgqa_pipeline.stages.freshness import StageOutcome
from kgqa_pipeline.stages.pipeline import PLAN, Pipeline
from kgqa_pipeline.stages.plan import Plan
from kgqa_pipeline.stages.workers import KILLED, worker_count

# A message is a pair: one of these or a stage's name, and what there is to tell of it.
_PROGRESS, _FAILURE = "progress", "failure"


def pipeline_for(order: BuildOrder, progress: Progress) -> Pipeline:
    """A language model stays in the caller's process, as it may be the caller's own function."""
    alone = order.settings.llm or worker_count(order.settings.workers) == 1
    return (Pipeline if alone else _Follower)(order, progress)


class _Follower(Pipeline):
    """Each step waits for what the leader made of it. The leader only fills the store; the corpus is replaced here."""

    @contextmanager
    def building(self) -> Iterator[None]:
        with self.exclusively():
            super().check_folder()
            self._told: dict[str, Any] = {}
            with closing(ForkedWorker(self._lead, forks_too=True)) as self._leader:
                yield

    def check_folder(self) -> None:
        """Done before the leader started, as it reads the store that the leader changes."""

    @cached_property
    def graph(self) -> StageOutcome:
        return cast(StageOutcome, self._await(GRAPH))

    @cached_property
    def plan(self) -> Plan:
        plan, self.project.worded.review, self.project.copies = self._await(PLAN)
        return cast(Plan, plan)

    def assemble(self) -> StageOutcome:
        self.plan, self._outcomes = self._await(CORPUS)
        return cast(StageOutcome, self._outcomes[CORPUS, ""])

    def _await(self, stage: str) -> Any:
        while stage not in self._told:
            if _FAILURE in self._told:
                raise self._told[_FAILURE]
            try:
                subject, content = self._leader.pipe.recv()
            except (EOFError, OSError):
                raise KgqaError(KILLED) from None
            if subject == _PROGRESS:
                self._progress(*content)
            else:
                self._told[subject] = content
        return self._told[stage]

    def _lead(self, follower: Connection) -> None:
        leader = Pipeline(self._order, lambda *progress: follower.send((_PROGRESS, progress)))
        leader.project = project = self.project
        try:
            follower.send((GRAPH, leader.graph))
            with leader.loading_engine():
                follower.send((PLAN, (leader.plan, project.worded.review, project.copies)))
                leader.build_classes(leader.plan.partitions)
            leader.assemble()
            follower.send((CORPUS, (leader.plan, leader._outcomes)))
        except Exception as error:
            if not isinstance(error, KgqaError):
                error.add_note(traceback.format_exc())  # A traceback is not pickled.
            follower.send((_FAILURE, error))
