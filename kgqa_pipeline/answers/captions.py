"""What each column of an answer holds, as its query shows, for where the cells alone would not tell."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Protocol

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.vocabulary import RESOURCE, SCHEMA_NAMESPACES, TYPE
from kgqa_pipeline.meanings.query import Output
from kgqa_pipeline.meanings.sparql.ontology import CLASS, PROPERTY
from kgqa_pipeline.templates.query_analysis import Analysis


class Nouns(Protocol):
    def class_words(self, iri: str) -> str | None: ...

    def property_words(self, iri: str) -> str | None: ...

    def is_a_role(self, property_iri: str, class_iri: str) -> bool: ...

    def column_words(self, name: str, function: str, of: str | None) -> str | None: ...


@dataclass(frozen=True)
class Captions:
    nouns: Nouns
    query: Analysis

    def of(self, outputs: Sequence[Output]) -> list[str | None]:
        """Two values that would be alike also say whose they are. None where the language has no words for one."""
        plain = [self._caption(output) for output in outputs]
        uses = Counter(plain)
        return [
            f"{caption} ({owner})" if caption and uses[caption] > 1 and (owner := self._owner(output)) else caption
            for caption, output in zip(plain, outputs, strict=True)
        ]

    def _caption(self, output: Output) -> str | None:
        if output.type in (CLASS, PROPERTY) and self.query.worded_as(output.name) != TYPE:
            return self.nouns.column_words(output.name, "", None)
        iri = output.worded_as or self.query.worded_as(output.name)
        noun = self.nouns.property_words(iri) if iri else None
        if (computed := self.query.binds.get(output.name)) and not isinstance(computed, tree.Variable):
            function = computed.name if isinstance(computed, tree.AggregateCall) else ""
            return self.nouns.column_words(output.name, function, noun)
        # A "homeworld" says more than its class, and an "equipment container" less.
        if (class_iri := self._class(output)) and not (noun and self.nouns.is_a_role(iri, class_iri)):
            noun = self.nouns.class_words(class_iri) or noun
        return noun or self.nouns.column_words(output.name, "", None)

    def _class(self, output: Output) -> str | None:
        found = self.query.class_of(output.name) if output.type == RESOURCE else output.type
        return None if found and found.startswith(SCHEMA_NAMESPACES) else found

    def _owner(self, output: Output) -> str | None:
        if self._class(output):
            return None
        holders = (each.subject for each in self.query.triples if each.object == tree.Variable(output.name))
        return next((self._caption(Output(h.name, RESOURCE)) for h in holders if isinstance(h, tree.Variable)), None)


def captioned(rows: Sequence[Sequence[str]], captions: Sequence[str | None]) -> str:
    """The cells with which every row begins are said once."""
    said = [[f"{name}: {cell}" if name else cell for name, cell in zip(captions, row, strict=True)] for row in rows]
    shared = [cells[0] for cells in takewhile(lambda cells: len(set(cells)) == 1, zip(*said, strict=True))]
    return "; ".join([*shared, *(", ".join(rest) for row in said if (rest := row[len(shared) :]))])
