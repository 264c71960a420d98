"""Gold answers from an endpoint. Each is kept only if the snapshot gives the same by value."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache

from kgqa_pipeline.answers.gold import Gold, UnfairError, UnsoundError, in_fixed_order
from kgqa_pipeline.graph.endpoint.bounding import counting, with_a_limit
from kgqa_pipeline.graph.endpoint.dataset import Dataset
from kgqa_pipeline.graph.endpoint.errors import GraphChangedError, RefusedError, UnavailableError
from kgqa_pipeline.graph.endpoint.reading import checksum
from kgqa_pipeline.graph.engine import Answer, ResultTable, TooManyRowsError
from kgqa_pipeline.graph.snapshot import Origins
from kgqa_pipeline.graph.values import same_rows
from kgqa_pipeline.graph.vocabulary import GEOF, TYPE, WKT_LITERAL
from kgqa_pipeline.readings.all_values import AllValues

# Of one property. Each page of them makes the server go through the property again.
MOST_VALUES = 50_000
_UNTOLD = "the endpoint could not tell whether the answer holds under every fair reading"


class EndpointAnswers:
    """For the questions of one class."""

    def __init__(self, dataset: Dataset, origins: Origins) -> None:
        self._dataset, self._checksums = dataset, origins.checksums
        # On a large graph, a template's other queries would each wait as long as the one that failed.
        self._is_large, self._too_slow = origins.sample is not None, set[str]()
        self._asked: dict[str, Future[Answer]] = {}
        self._in_doubt: set[str] = set()
        self._signs: dict[str, Answer | None] = {}
        self._values: dict[str, AllValues | str | None] = {}
        # False once a question is lost to a fault that may pass.
        self.final = True

    @contextmanager
    def asking(self, queries: Iterable[tuple[str, str]]) -> Iterator[None]:
        """Sends ahead these templates' queries. On leaving, fails if questions were lost because the graph changed."""
        pool = ThreadPoolExecutor(self._dataset.options.concurrency)
        try:
            for template_id, query in queries:
                if query not in self._asked and self._can_run(query):
                    self._asked[query] = pool.submit(self._ask, template_id, query)
            yield
        finally:
            pool.shutdown(cancel_futures=True)
        for iri in sorted(self._in_doubt):
            if checksum(self._dataset, iri) != self._checksums[iri]:
                raise GraphChangedError(
                    f"{self._dataset.url}: the values of <{iri}> changed during the build, so the corpus was not "
                    "replaced. Build again: the classes that are finished are kept."
                )

    def answer(self, query: str, expected: Gold, terms: Iterable[str], template_id: str) -> Gold:
        """`terms` are the classes and properties that the query reads."""
        with self._dropping_failures(query):
            ahead = self._asked.pop(query, None)
            first = ahead.result() if ahead else self._ask(template_id, query)
            # A server may cut a query short when it is busy, and not say so.
            if gold := _agreeing(first, expected) or _agreeing(second := self._ask(template_id, query), expected):
                return gold
        self.final &= _size(first) == _size(second)
        self._in_doubt |= self._checksums.keys() & (self._checksums.keys() & terms or {TYPE})
        short = _size(second) < _size(expected.answer)
        raise UnsoundError(f"the endpoint's answer {'has fewer rows than' if short else 'differs from'} its graph's")

    def unchecked_answer(self, template_id: str, query: str, most_rows: int) -> Answer:
        """Where a sample has too little to give the answer too. The server's own count shows that it is whole."""
        with self._dropping_failures(query):
            answer = self._ask(template_id, with_a_limit(query, most_rows + 1))
            if isinstance(answer, ResultTable) and len(answer.rows) > most_rows:
                raise TooManyRowsError
            if isinstance(answer, ResultTable) and self._dataset.numbers(counting(query))[0] != len(answer.rows):
                raise UnsoundError("the endpoint's answer has fewer rows than its graph's")
        return answer

    def is_met(self, sign: str) -> bool:
        """`sign` is an ASK query for something that would put an answer in doubt."""
        if sign not in self._signs:
            self._signs[sign] = None
            with suppress(UnsoundError), self._dropping_failures(sign):
                self._signs[sign] = self._dataset.query(sign)
        if self._signs[sign] is None:
            raise UnfairError(_UNTOLD)
        return self._signs[sign] is True

    def all_values(self, property_iri: str) -> AllValues | None:
        """None if the property has no literals."""
        if property_iri not in self._values:
            self._values[property_iri] = _UNTOLD
            with suppress(UnsoundError), self._dropping_failures(""):
                self._values[property_iri] = self._read_values(property_iri)
        if isinstance(found := self._values[property_iri], str):
            raise UnfairError(found)
        return found

    def _read_values(self, property_iri: str) -> AllValues | str | None:
        """Or the reason why they cannot be read."""
        select = f"SELECT DISTINCT ?o {{ ?s <{property_iri}> ?o FILTER(isLiteral(?o)) }}"
        (total,) = self._dataset.numbers(f"SELECT (COUNT(*) AS ?n) {{ {{ {select} LIMIT {MOST_VALUES + 1} }} }}")
        if total > MOST_VALUES:
            return "beyond the sample, a property has too many values to compare their spellings"
        pages = self._dataset.pages(f"{select} ORDER BY STR(?o) DATATYPE(?o) LANG(?o)", total, "?o")
        values = {value for page in pages for (value,) in page if value}
        if len(values) != total:
            return _UNTOLD
        return AllValues(values) if values else None

    def _ask(self, template_id: str, query: str) -> Answer:
        if template_id in self._too_slow:
            raise UnavailableError("")
        try:
            return self._dataset.query(query)
        except UnavailableError:
            self._too_slow.update([template_id] * self._is_large)
            raise

    @contextmanager
    def _dropping_failures(self, query: str) -> Iterator[None]:
        if not self._can_run(query):
            raise UnsoundError("the endpoint has no GeoSPARQL")
        try:
            yield
        except RefusedError:
            raise UnsoundError("the endpoint refuses the query") from None
        except UnavailableError:
            self._dataset.check_server()
            self.final = False
            raise UnsoundError("the endpoint failed on the query or ran out of time") from None

    def _can_run(self, query: str) -> bool:
        return GEOF not in query or _has_geosparql(self._dataset)


@cache
def _has_geosparql(dataset: Dataset) -> bool:
    point = f'"POINT(1 1)"^^<{WKT_LITERAL}>'
    # Some servers answer an unknown function with HTTP 500. So does one that is down for a moment, but not twice.
    for _ in range(2):
        try:
            return dataset.query(f"ASK {{ FILTER(<{GEOF}sfIntersects>({point}, {point})) }}") is True
        except (RefusedError, UnavailableError):
            dataset.check_server()
    return False


def _agreeing(answer: Answer, expected: Gold) -> Gold | None:
    if isinstance(answer, bool) or isinstance(expected.answer, bool):
        return expected if answer == expected.answer else None
    columns = expected.answer.columns
    if not set(columns) <= set(answer.columns):
        return None
    places = [answer.columns.index(name) for name in columns]
    rows = [tuple(row[place] for place in places) for row in answer.rows]
    if not same_rows(rows, expected.answer.rows, ordered=expected.ordered):
        return None
    return Gold(ResultTable(columns, rows if expected.ordered else in_fixed_order(rows)), expected.ordered)


def _size(answer: Answer) -> int:
    return 1 if isinstance(answer, bool) else len(answer.rows)
