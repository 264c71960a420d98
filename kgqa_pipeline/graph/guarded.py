"""Running queries that someone else wrote: read-only, off the network, and within a row and a time limit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from textwrap import shorten
from typing import NewType

import pyoxigraph as ox

from kgqa_pipeline.graph.engine import Answer, answer_of
from kgqa_pipeline.graph.sparql.parser import InvalidQueryError
from kgqa_pipeline.graph.sparql.policy import READING
from kgqa_pipeline.graph.sparql.spelling import runnable
from kgqa_pipeline.graph.time_limit import QueryFailedError, TimeLimited

# The text of a query that only reads and calls no other server.
Admitted = NewType("Admitted", str)


class GuardedRunner(TimeLimited[Answer]):
    def __init__(self, store: ox.Store, prefixes: Mapping[str, str], seconds: float) -> None:
        super().__init__(self._answer, seconds)
        self._store, self._prefixes = store, prefixes

    def run(self, query: str, most_rows: int) -> Answer:
        """Raises TooManyRowsError, or QueryFailedError or one of its kinds."""
        return self.call(admitted(query, self._prefixes), most_rows)

    def run_each(self, queries: Sequence[tuple[Admitted, int]]) -> list[Answer | Exception]:
        """Each with its limit on rows. What `run` would raise takes the answer's place."""
        return self.call_each(queries)

    def _answer(self, query: str, most_rows: int) -> Answer:
        with engine_errors(query):
            return answer_of(self._store.query(query), most_rows)


def admitted(query: str, prefixes: Mapping[str, str]) -> Admitted:
    return Admitted(runnable(READING.admit(query, prefixes)))


@contextmanager
def engine_errors(query: str) -> Iterator[None]:
    """Turns Oxigraph's errors into QueryFailedError."""
    try:
        yield
    except SyntaxError as error:
        raise InvalidQueryError(_complaint(str(error), query)) from None
    except (OSError, RuntimeError, ValueError) as error:
        raise QueryFailedError(f"the query failed: {shorten(str(error), 160)}") from None


def _complaint(message: str, query: str) -> str:
    """Oxigraph lists pages of what it expected, and its reason, if it has one, is the only phrase among them."""
    if reason := re.search(r"(?!expected|one of)\b[A-Za-z]{2,}(?: [A-Za-z*]+){2,}", message.partition(": ")[2]):
        return reason[0]
    end = int(place[1]) if (place := re.search(r"at 1:(\d+)", message)) else len(query)
    return f"the engine refuses it near '{query[max(0, end - 60) : end + 10]}'"
