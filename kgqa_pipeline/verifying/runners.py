"""Where a corpus's queries are run: on the embedded store, or on an endpoint."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from kgqa_pipeline.graph.endpoint.bounding import counting, with_a_limit
from kgqa_pipeline.graph.endpoint.dataset import Dataset
from kgqa_pipeline.graph.endpoint.errors import RefusedError, UnavailableError
from kgqa_pipeline.graph.engine import Answer, ResultTable, TooManyRowsError
from kgqa_pipeline.graph.guarded import Admitted, admitted
from kgqa_pipeline.graph.time_limit import QueryFailedError
from kgqa_pipeline.settings import Settings


class Runner(Protocol):
    def run(self, query: str, most_rows: int) -> Answer:
        """Raises TooManyRowsError or QueryFailedError."""


class BatchRunner(Runner, Protocol):
    def run_each(self, queries: Sequence[tuple[Admitted, int]]) -> list[Answer | Exception]:
        """Each with its limit on rows. What `run` would raise takes the answer's place."""


def runner_on(settings: Settings, prefixes: Mapping[str, str], seconds: float) -> "EndpointRunner":
    """On the settings' endpoint, with a time limit of its own."""
    assert settings.endpoint
    hurried = {"timeout_seconds": seconds, "retries": min(settings.endpoint.retries, 1)}
    dataset = Dataset(settings.endpoint.model_copy(update=hurried), inference=settings.graph.inference)
    _ = dataset.parameters  # A wrong address is the user's fault, not that of every query.
    return EndpointRunner(dataset, prefixes)


class EndpointRunner:
    def __init__(self, dataset: Dataset, prefixes: Mapping[str, str]) -> None:
        self._dataset, self._prefixes = dataset, prefixes

    def run(self, query: str, most_rows: int) -> Answer:
        return self._run(admitted(query, self._prefixes), most_rows)

    def run_each(self, queries: Sequence[tuple[Admitted, int]]) -> list[Answer | Exception]:
        outcomes: list[Answer | Exception] = []
        for each in queries:
            try:
                outcomes.append(self._run(*each))
            except (QueryFailedError, TooManyRowsError) as error:
                outcomes.append(error)
        return outcomes

    def _run(self, query: Admitted, most_rows: int) -> Answer:
        answer = self._ask(with_a_limit(query, most_rows + 1))
        if isinstance(answer, ResultTable) and len(answer.rows) > most_rows:
            raise TooManyRowsError
        return answer

    def is_cut(self, query: str, answer: ResultTable) -> bool:
        """A server may cap its replies and not say so. One that cannot count the query's rows is believed."""
        try:
            (rows,) = self._dataset.numbers(counting(admitted(query, self._prefixes)))
        except (RefusedError, UnavailableError):
            return False
        return rows > len(answer.rows)

    def _ask(self, query: str) -> Answer:
        try:
            return self._dataset.query(query)
        except RefusedError as error:
            raise QueryFailedError(str(error)) from None
        except UnavailableError as error:
            self._dataset.check_server()
            raise QueryFailedError(str(error)) from None
