"""Giving a literal that an engine returned its spelling in the source."""

from collections import defaultdict
from collections.abc import Iterable

from kgqa_pipeline.graph.engine import as_stored
from kgqa_pipeline.graph.terms import is_literal
from kgqa_pipeline.ontology.graph_facts import GraphFacts


class Speller:
    """Oxigraph stores "1.50"^^xsd:float as 1.5. Stores that match by term need the 1.50."""

    def __init__(self, facts: GraphFacts) -> None:
        self._facts = facts
        self._tables: dict[tuple[str, str], dict[str, list[str]]] = {}

    def in_source(self, term: str, columns: Iterable[tuple[str, str]]) -> str | None:
        """None if these (class, property) columns spell the value in more than one way."""
        if not _is_typed(term):
            return term
        spellings = {found for column in columns for found in self._table(*column).get(term, ())}
        return None if len(spellings) > 1 else next(iter(spellings), term)

    def _table(self, class_iri: str, property_iri: str) -> dict[str, list[str]]:
        column = self._facts.column(class_iri, property_iri, False)  # Read each time, so that it is recorded.
        if (class_iri, property_iri) not in self._tables:
            terms = [term for value in column.ends.tolist() if _is_typed(term := self._facts.snapshot.terms[value])]
            table = self._tables[class_iri, property_iri] = defaultdict(list)
            for term, stored in zip(terms, as_stored(terms), strict=True):
                table[stored].append(term)
        return self._tables[class_iri, property_iri]


def _is_typed(term: str) -> bool:
    return is_literal(term) and term.endswith(">")
