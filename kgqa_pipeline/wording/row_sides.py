"""A row between things, such as a membership or a bid, as the things that it joins and the part that each has in it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kgqa_pipeline.graph.arrays import Edges, Ids, among
from kgqa_pipeline.graph.property_paths import Hop
from kgqa_pipeline.graph.vocabulary import TYPE
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.english import PREPOSITIONS
from kgqa_pipeline.wording.labels import without_having

if TYPE_CHECKING:
    from kgqa_pipeline.wording.glossary import Glossary


@dataclass(frozen=True)
class RowSide:
    """One thing that each row has."""

    link: str
    # The thing points to the row.
    owns: bool
    # Of the link.
    words: tuple[str, ...]
    class_iri: str
    end: End
    # Its link leads to the row's other thing too, and so says nothing of either.
    shares_its_link: bool = False

    @property
    def preposition(self) -> str:
        """As the "on" of "on motion"."""
        first, *rest = self.words
        return first if not self.owns and first in PREPOSITIONS and self._is_its_noun(rest) else ""

    @property
    def is_bare(self) -> bool:
        """Whether the link says no more than what the thing is."""
        return self.owns or self.shares_its_link or self._is_its_noun([*self.words])

    def _is_its_noun(self, words: list[str]) -> bool:
        noun = " ".join(words)
        return {*words} <= {*self.end.noun.split()} or self.end.is_a(noun) or self.end.is_a_kind_of(noun)


@dataclass(frozen=True)
class JoiningRow:
    class_iri: str
    # Without a noun, if it has no class.
    end: End
    sides: tuple[RowSide, ...]
    fields: tuple[str, ...]
    # Neither a class nor a link to it says what it is, not even in words that cannot be read.
    is_plain: bool

    def side(self, property_iri: str, *, owns: bool) -> RowSide | None:
        return next(iter(self.sides_by(property_iri, owns=owns)), None)

    def sides_by(self, property_iri: str, *, owns: bool) -> list[RowSide]:
        return [each for each in self.sides if (each.link, each.owns) == (property_iri, owns)]


class RowSides:
    def __init__(self, inventory: Inventory, glossary: "Glossary") -> None:
        self._inventory, self._snapshot, self._glossary = inventory, inventory.snapshot, glossary

    def reached_by(self, hop: Hop, start: str = "") -> JoiningRow:
        """If its property leads to two things, that of the class `start` is the first side."""
        is_typed = hop.node != hop.property
        rows = self._inventory.typings.members(hop.node) if is_typed else self._edges(hop.property, hop.inverse).ends
        sides, fields = [], []
        for iri in self._inventory.properties:
            for owns in (False, True) if iri != TYPE else ():
                edges = self._edges(iri, owns)
                edges = edges.where(among(edges.sources, rows))
                if len(edges) and edges.ends[0] < self._snapshot.first_iri:
                    fields.append(iri)
                elif len(edges.ends) > 1 and edges.single_valued and (side := self._side(iri, owns, edges.ends)):
                    sides.append(side)
                elif start and (iri, owns) == (hop.property, not hop.inverse):
                    sides += self._both(iri, owns, edges, start)
        is_worded = is_typed or not hop.inverse
        end = self._end(hop.node if is_worded else "", only_one=False)
        return JoiningRow(hop.node, end, tuple(sides), tuple(fields), is_plain=not is_worded)

    def _both(self, property_iri: str, owns: bool, edges: Edges, start: str) -> list[RowSide]:
        is_first = self._inventory.typings.are_members(edges.targets, start)
        halves = (half for half in (edges.where(is_first), edges.where(~is_first)) if len(half) and half.single_valued)
        sides = [side for half in halves if (side := self._side(property_iri, owns, half.ends))]
        return [replace(side, shares_its_link=True) for side in sides] if len(sides) == 2 else []

    def _edges(self, property_iri: str, inverse: bool) -> Edges:
        edges = self._snapshot.edges(property_iri)
        return edges.reverse if inverse else edges

    def _side(self, property_iri: str, owns: bool, things: Ids) -> RowSide | None:
        glossary, usual = self._glossary, self._inventory.typings.usual_classes(things)
        class_iri = next((iri for iri in self._inventory.classes if iri in usual and glossary.noun(iri)), None)
        given, label = glossary.property_entry(property_iri).noun, glossary.label(property_iri)
        words = given.split() if given else label.words if label else ()
        if not (class_iri and words) or glossary.is_skipped(property_iri):
            return None
        return RowSide(property_iri, owns, tuple(without_having(words)), class_iri, self._end(class_iri, only_one=True))

    def _end(self, class_iri: str, *, only_one: bool) -> End:
        glossary = self._glossary
        if not (noun := class_iri and glossary.noun(class_iri)):
            return End((), only_one)
        dated, logged = glossary.is_dated(class_iri), glossary.is_logged(class_iri)
        return End((noun.singular,), only_one, noun.person, kind=noun.kind, dated=dated, logged=logged)
