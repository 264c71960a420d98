"""Running a question's query again, and what its result says of the recorded answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kgqa_pipeline.corpus.reading import AnyQuestion, same_answer
from kgqa_pipeline.corpus.reading.answers import is_identical, typed_like
from kgqa_pipeline.corpus.reading.differences import how_it_differs
from kgqa_pipeline.graph.engine import Answer, ResultTable, TooManyRowsError
from kgqa_pipeline.graph.guarded import Admitted
from kgqa_pipeline.graph.sparql.parser import ParsedQuery
from kgqa_pipeline.graph.sparql.policy import READING
from kgqa_pipeline.graph.sparql.spelling import runnable
from kgqa_pipeline.graph.terms import is_blank
from kgqa_pipeline.graph.time_limit import QueryFailedError
from kgqa_pipeline.templates.query_variants import tie_probes
from kgqa_pipeline.verifying.counts import inflated_count
from kgqa_pipeline.verifying.findings import FaultKind
from kgqa_pipeline.verifying.labels import LabelChecker
from kgqa_pipeline.verifying.probing import QueryProber
from kgqa_pipeline.verifying.runners import BatchRunner, EndpointRunner


@dataclass
class Replayed:
    faults: list[tuple[FaultKind, str]] = field(default_factory=list)
    # The result, if it is fit to take the place of a stale or missing answer.
    fresh: Answer | None = None
    # The store would not run the variants that look for ties, inflated counts or shared labels.
    unprobed: bool = False

    def report(self, kind: FaultKind, detail: str = "") -> None:
        self.faults.append((kind, detail))


class _ReadQuery(NamedTuple):
    text: str
    parsed: ParsedQuery
    runnable: Admitted
    probes: Sequence[str]


@dataclass
class Replay:
    question: AnyQuestion
    most_rows: int
    # None if there is none that may be run.
    query: _ReadQuery | None = None
    result: Replayed = field(default_factory=Replayed)


@dataclass(frozen=True)
class Replayer:
    runner: BatchRunner
    most_rows: int
    # False where a server may have rounded the numbers on either side.
    precise: bool
    prefixes: Mapping[str, str]
    labels: LabelChecker

    def read(self, question: AnyQuestion) -> Replay:
        """All that needs the query's text parsed."""
        recorded = question.answer
        replay = Replay(question, max(self.most_rows, len(recorded.rows) if isinstance(recorded, ResultTable) else 0))
        try:
            if query := question.query:
                parsed = READING.admit(query, self.prefixes)
                replay.query = _ReadQuery(query, parsed, Admitted(runnable(parsed)), tie_probes(query, ()))
        except QueryFailedError as error:
            replay.result.report("failed_query", str(error))
        return replay

    def run(self, replays: Sequence[Replay]) -> None:
        """Gives each its result. Their queries go to the engine together."""
        ready = [(each, each.query) for each in replays if each.query]
        outcomes = self.runner.run_each([(query.runnable, each.most_rows) for each, query in ready])
        for (replay, query), outcome in zip(ready, outcomes, strict=True):
            try:
                if isinstance(outcome, Exception):
                    raise outcome
                self._judge(replay, query, outcome)
            except QueryFailedError as error:
                replay.result.report("failed_query", str(error))
            except TooManyRowsError:
                replay.result.report("failed_query", f"the result has more than {replay.most_rows:,} rows")

    def _judge(self, replay: Replay, query: _ReadQuery, answer: Answer) -> None:
        question, result, most_rows = replay.question, replay.result, replay.most_rows
        recorded, runner = question.answer, self.runner
        if recorded is not None and not question.typed:
            recorded = typed_like(recorded, answer)
        holds = recorded is not None and self._same(recorded, answer, question.ordered)
        if (
            not holds
            and isinstance(answer, ResultTable)
            and isinstance(runner, EndpointRunner)
            and runner.is_cut(query.text, answer)
        ):
            raise QueryFailedError(f"the endpoint cut the result at {len(answer.rows):,} rows")
        terms = [term for row in answer.rows for term in row if term] if isinstance(answer, ResultTable) else None
        if terms == []:
            result.report("empty_answer")
        if blank := any(map(is_blank, terms or ())):
            result.report("blank_node")
        if choice := self._left_to_the_store(result, query.probes, most_rows, question.ordered):
            result.report("order_dependent", choice)  # No recorded answer can then be called stale.
        elif not holds:
            if recorded is not None:
                result.report("stale_answer", how_it_differs(recorded, answer))
            result.fresh = None if blank else answer
        try:
            for fault in probed_faults(QueryProber(question, query.parsed, runner, most_rows), answer, self.labels):
                result.report(*fault)
        except (QueryFailedError, TooManyRowsError):
            result.unprobed = True

    def _left_to_the_store(self, result: Replayed, probes: Sequence[str], most_rows: int, ordered: bool) -> str:
        """How two variants of the query differ that break each tie the opposite way."""
        try:
            answers = [self.runner.run(probe, most_rows) for probe in probes]
        except (QueryFailedError, TooManyRowsError):
            result.unprobed = True
            return ""
        if not answers or self._same(answers[0], answers[1], ordered):
            return ""
        return f"with ties broken the other way: {how_it_differs(*answers)}"

    def _same(self, first: Answer, second: Answer, ordered: bool) -> bool:
        return is_identical(first, second, ordered=ordered) or same_answer(
            _unlabelled(first), _unlabelled(second), ordered=ordered, precise=self.precise
        )


def probed_faults(probe: QueryProber, answer: Answer, labels: LabelChecker) -> Iterator[tuple[FaultKind, str]]:
    if inflated := inflated_count(probe, answer):
        yield "inflated_count", inflated
    if shared := labels.ambiguous_label(probe):
        yield "ambiguous_mention", shared


def _unlabelled(answer: Answer) -> Answer:
    """A blank node's label differs from one reading of a graph to the next."""
    if isinstance(answer, bool):
        return answer
    return ResultTable(answer.columns, [tuple("_:" if t and is_blank(t) else t for t in row) for row in answer.rows])
