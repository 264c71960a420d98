"""What a manual query reads and returns, from rdflib's algebra."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import rdflib
from rdflib.paths import AlternativePath, InvPath, MulPath, NegatedPath, SequencePath
from rdflib.plugins.sparql.algebra import translateQuery
from rdflib.plugins.sparql.parser import parseQuery
from rdflib.plugins.sparql.parserutils import CompValue

from kgqa_pipeline.graph.vocabulary import RESOURCE, TYPE
from kgqa_pipeline.templates.template import Reads

Triple = tuple[Any, Any, Any]
_COPYING = ("Aggregate_Min", "Aggregate_Max", "Aggregate_Sample")
_ADDING = ("Aggregate_Sum", "Aggregate_Avg")


@dataclass(frozen=True)
class Analysis:
    triples: list[Triple]
    # Variables that take their value from others, unchanged or added up.
    copies: dict[str, set[str]]
    sums: dict[str, set[str]]

    @property
    def reads(self) -> Reads:
        classes = [str(o) for _, p, o in self.triples if _is_type(p) and isinstance(o, rdflib.URIRef)]
        paths = [p for _, p, o in self.triples if not (_is_type(p) and isinstance(o, rdflib.URIRef))]
        columns = sorted({(RESOURCE, iri, False) for path in paths for iri in _properties(path)})
        return Reads(tuple(sorted(set(classes))), tuple(columns), any(map(_is_open, paths)))

    @property
    def iris(self) -> set[str]:
        ends = {str(term) for s, _, o in self.triples for term in (s, o) if isinstance(term, rdflib.URIRef)}
        return ends | {iri for _, path, _ in self.triples for iri in _properties(path)}

    @property
    def typed_constants(self) -> list[tuple[set[str], str]]:
        """Each typed literal in a triple pattern, as N-Triples, with the properties that it is matched against."""
        literals = ((p, o) for _, p, o in self.triples if isinstance(o, rdflib.Literal) and o.datatype)
        return [(set(_properties(p)), f'"{o}"^^<{o.datatype}>') for p, o in literals if o.datatype != rdflib.XSD.string]

    def class_of(self, variable: str) -> str | None:
        found = (o for s, p, o in self.triples if _is_variable(s, {variable}) and _is_type(p))
        return min((str(o) for o in found if isinstance(o, rdflib.URIRef)), default=None)

    def properties_of(self, variable: str, *, through_sums: bool = False) -> set[str] | None:
        """Those whose values the variable can take; None if that could be any."""
        sources, waiting = set(), [variable]
        while waiting:
            sources.add(name := waiting.pop())
            waiting += (
                self.copies.get(name, set()) | (self.sums.get(name, set()) if through_sums else set())
            ) - sources
        paths = [p for _, p, o in self.triples if _is_variable(o, sources)]
        return None if any(map(_is_open, paths)) else {iri for path in paths for iri in _last_properties(path)}

    def worded_as(self, variable: str) -> str:
        """The property whose unit and value names apply to it, if there is just one."""
        found = self.properties_of(variable, through_sums=True) or set()
        return min(found) if len(found) == 1 else ""

    def hops(self, roots: set[str]) -> int:
        """The farthest that any node of the pattern lies from these variables."""
        links = [(s, o, _length(p)) for s, p, o in self.triples if not _is_type(p)]
        links += [(o, s, length) for s, o, length in links]
        distance = {node: 0 for node, _, _ in links if _is_variable(node, roots)} or {s: 0 for s, _, _ in links[:1]}
        for _ in links:
            for start, end, length in links:
                if start in distance and distance[start] + length < distance.get(end, 1_000):
                    distance[end] = distance[start] + length
        return max(distance.values(), default=0)


def analyse(query: str) -> Analysis:
    # Left on, rdflib would respell the query's literals as it parses them.
    normalise, rdflib.NORMALIZE_LITERALS = rdflib.NORMALIZE_LITERALS, False
    try:
        algebra = translateQuery(parseQuery(query)).algebra
    finally:
        rdflib.NORMALIZE_LITERALS = normalise
    found = Analysis([], defaultdict(set), defaultdict(set))
    for node in _nodes(algebra):
        if node.name in ("BGP", "TriplesBlock"):
            flat = [term for block in node["triples"] for term in block]
            found.triples.extend(zip(flat[::3], flat[1::3], flat[2::3], strict=True))
        elif node.name in ("Extend", "Bind"):
            found.copies[str(node["var"])] |= _passed_on(node["expr"])
        elif node.name in (*_COPYING, *_ADDING) and "res" in node:
            (found.copies if node.name in _COPYING else found.sums)[str(node["res"])] |= _passed_on(node["vars"])
    return found


def _nodes(value: Any) -> Iterator[CompValue]:
    if isinstance(value, CompValue):
        yield value
        # rdflib keeps the translated pattern of an EXISTS in an attribute, and strips the filters from the original.
        yield from _nodes(vars(value).get("graph"))
    if isinstance(value, CompValue | list | tuple):
        for child in value.values() if isinstance(value, CompValue) else value:
            yield from _nodes(child)


def _passed_on(expression: Any) -> set[str]:
    if isinstance(expression, rdflib.Variable):
        return {str(expression)}
    if isinstance(expression, CompValue) and expression.name == "Builtin_IF":
        return _passed_on(expression["arg2"]) | _passed_on(expression["arg3"])
    if isinstance(expression, CompValue) and expression.name == "Builtin_COALESCE":
        return {name for argument in expression["arg"] for name in _passed_on(argument)}
    return set()


def _is_variable(term: Any, names: set[str]) -> bool:
    return isinstance(term, rdflib.Variable) and str(term) in names


def _is_type(path: Any) -> bool:
    return isinstance(path, rdflib.URIRef) and str(path) == TYPE


def _parts(path: Any) -> list[Any]:
    if isinstance(path, InvPath | MulPath):
        return [path.arg if isinstance(path, InvPath) else path.path]
    return list(path.args) if isinstance(path, SequencePath | AlternativePath | NegatedPath) else []


def _properties(path: Any) -> list[str]:
    return (
        [str(path)] if isinstance(path, rdflib.URIRef) else [iri for part in _parts(path) for iri in _properties(part)]
    )


def _last_properties(path: Any) -> list[str]:
    return _last_properties(path.args[-1]) if isinstance(path, SequencePath) else _properties(path)


def _is_open(path: Any) -> bool:
    return isinstance(path, rdflib.Variable | NegatedPath) or any(map(_is_open, _parts(path)))


def _length(path: Any) -> int:
    lengths = [_length(part) for part in _parts(path)]
    return sum(lengths) if isinstance(path, SequencePath) else max(lengths, default=1)
