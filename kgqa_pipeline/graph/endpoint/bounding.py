"""What bounds a query's work, and variants of it that bound its reply and show whether a server cut it."""

from collections.abc import Collection, Iterator

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.sparql.tokens import query_form


def with_a_limit(query: str, rows: int) -> str:
    """Virtuoso refuses to sort under a large LIMIT, and a closing VALUES clause would have to follow one.

    Those queries get none. The client still bounds the reply's size.
    """
    parsed = parse(query).tree
    is_open = parsed.form == "SELECT" and parsed.limit is None and not parsed.order_by and not parsed.values
    return f"{query}\nLIMIT {rows}" if is_open else query


def has_open_path(query: str) -> bool:
    """No LIMIT bounds the work on a path that repeats or branches: a server may follow it from every node."""
    return any(isinstance(node, tree.Path) and node.operator in "*+|" for node in parse(query).tree.walk())


def read_throughout(query: str, entities: Collection[str]) -> Iterator[str]:
    """The IRIs in each subquery that has none of these entities. A server works such a one out for the whole graph."""
    if "SELECT" not in query.partition("{")[2].upper():
        return
    whole = parse(query).tree
    for node in whole.walk():
        if isinstance(node, tree.QueryTree) and node is not whole:
            iris = {each.value for each in node.walk() if isinstance(each, tree.Iri)}
            if iris.isdisjoint(entities):
                yield from iris


def counting(query: str) -> str:
    start = query_form(query)[1]
    return f"{query[:start]}SELECT (COUNT(*) AS ?kgqa_rows) {{ {{ {query[start:]}\n}} }}"
