"""Patterns that match in a graph if a reading may change what a query reads there. A server can look for them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from kgqa_pipeline.graph.vocabulary import RDF, RDFS, RESOURCE, SAME_AS, SCHEMA_NAMESPACES, TYPE
from kgqa_pipeline.meanings.reads import Reads
from kgqa_pipeline.readings.bounds import Bounds
from kgqa_pipeline.readings.duplicates import merging_duplicates
from kgqa_pipeline.readings.membership import DEPRECATED, dropping_deprecated, typing_by_use, unpacking_lists
from kgqa_pipeline.readings.sequence import DOUBTS

_HOLDING = (RDF + "first", RDF + "_1", RDFS + "member")


def signs_of_doubt(bounds: Bounds, reads: Reads, named: Iterable[str], last: str) -> Iterator[tuple[str, str]]:
    """For the readings up to `last`: the condition, and an ASK query. The sample itself shows which words collide.

    `named` has the IRIs in the query. Only one of the signs depends on them, so a template's questions share the rest.
    """
    signs = _Signs(bounds, reads)
    patterns: dict[object, list[Iterator[str]]] = {
        merging_duplicates: [signs.duplicates(), signs.duplicates_of(sorted({*named} - {*reads.terms, TYPE}))],
        unpacking_lists: [signs.lists()],
        typing_by_use: [signs.untyped_members()],
        dropping_deprecated: [signs.deprecated()],
    }
    for doubt in (DOUBTS[int(place)] for place in last):
        for alternatives in patterns.get(doubt.revise, ()):
            if groups := [f"{{ {each} }}" for each in alternatives]:
                yield doubt.condition, f"ASK {{ {' UNION '.join(groups)} }}"


@dataclass(frozen=True)
class _Signs:
    bounds: Bounds
    reads: Reads

    def duplicates(self) -> Iterator[str]:
        """Two that the query may meet, or a chain that may end in a second. Any other merger only renames."""
        for one, other in product(self._meeting("?x"), self._meeting("?twin")):
            yield f"?x <{SAME_AS}> ?twin . {one} {other} FILTER(?x != ?twin)"
        for link, onward, one in product(_alike("?x", "?twin"), _alike("?twin", "?third"), self._meeting("?x")):
            yield f"{link} {onward} {one} FILTER(?x != ?twin && ?third != ?x && ?third != ?twin)"

    def duplicates_of(self, iris: Iterable[str]) -> Iterator[str]:
        for iri in iris:
            for link, one in product(_alike(f"<{iri}>", "?x"), self._meeting("?x")):
                yield f"{link} {one} FILTER(?x != <{iri}>)"

    def lists(self) -> Iterator[str]:
        links = [(f"<{iri}>", "") for iri in self._properties if not iri.startswith(SCHEMA_NAMESPACES)]
        of_data = " && ".join(f'!STRSTARTS(STR(?link), "{each}")' for each in SCHEMA_NAMESPACES)
        for link, test in [("?link", f"FILTER({of_data})")] if self.reads.everything else links:
            yield f"?y {link} <{RDF}nil> {test}"
            yield from (f"?x <{iri}> ?item . ?y {link} ?x {test}" for iri in _HOLDING)

    def untyped_members(self) -> Iterator[str]:
        reads_types = self.reads.everything or not {TYPE, self._type}.isdisjoint(self._properties)
        for class_iri in [RESOURCE] if reads_types else self._classes:
            for iri, inverse, declared in self.bounds.uses_that_type(class_iri):
                typed = (*declared, *({class_iri} - {RESOURCE, *declared}))
                tests = " ".join(f"FILTER NOT EXISTS {{ ?x <{self._type}> <{each}> }}" for each in typed)
                yield f"?y <{iri}> ?x FILTER(!isLiteral(?x)) {tests}" if inverse else f"?x <{iri}> ?y {tests}"

    def deprecated(self) -> Iterator[str]:
        others = "".join(f" && ?x != <{iri}>" for iri in self.bounds.deprecated_terms())
        for one in self._meeting("?x"):
            yield f'?x <{DEPRECATED}> ?flag . {one} FILTER(LCASE(STR(?flag)) IN ("true", "1"){others})'

    def _meeting(self, node: str) -> Iterator[str]:
        """The patterns by which the query may meet this node."""
        link, end = f"{node}_link", f"{node}_end"
        tests = ["true"] if self.reads.everything else [f"{link} = <{iri}>" for iri in self._properties]
        typings = [f"({link} = <{self._type}> && {end} = <{iri}>)" for iri in self._classes]
        for triple, kinds in ((f"{node} {link} {end}", [*tests, *typings]), (f"{end} {link} {node}", tests)):
            if kinds:
                yield f"{triple} . FILTER({' || '.join(kinds)})"

    @property
    def _classes(self) -> list[str]:
        return [iri for iri in dict.fromkeys(self.reads.classes) if iri != RESOURCE]

    @property
    def _properties(self) -> list[str]:
        return list(dict.fromkeys(iri for _, iri, _ in self.reads.columns))

    @property
    def _type(self) -> str:
        return self.bounds.snapshot.origins.type_property


def _alike(one: str, other: str) -> tuple[str, str]:
    return f"{one} <{SAME_AS}> {other} .", f"{other} <{SAME_AS}> {one} ."
