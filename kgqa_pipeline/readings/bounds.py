"""Where a sample ends: the nodes, classes and properties of which the graph has more, in any fair reading."""

from functools import cached_property

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Ids, among, common, distinct, without
from kgqa_pipeline.graph.sample import Sample
from kgqa_pipeline.graph.vocabulary import RDFS, RESOURCE, SCHEMA_NAMESPACES, SUBCLASS, TYPE, is_identifying
from kgqa_pipeline.meanings.reads import Reads
from kgqa_pipeline.ontology.columns import MemberSet
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.readings.duplicates import components
from kgqa_pipeline.readings.excerpts import with_reached
from kgqa_pipeline.readings.membership import DEPRECATED, declared_classes
from kgqa_pipeline.readings.sequence import Readings

_ENDS = ((False, RDFS + "domain"), (True, RDFS + "range"))


class Bounds(FactSource):
    def __init__(self, facts: GraphFacts, readings: Readings, sample: Sample) -> None:
        super().__init__()
        self._inventory, self._sample = facts.inventory, sample
        self.readings, self.snapshot = readings, facts.snapshot

    @fact
    def has_whole_property(self, iri: str) -> bool:
        """One that no node of the sample has is not asked about, so it counts as whole if it was never met."""
        return iri != self.snapshot.origins.type_property and not self._sample.beyond.get(iri)

    @fact
    def has_whole_class(self, iri: str) -> bool:
        """With all that a domain or a range would make members."""
        if iri in self._inventory.typings.stand_ins:
            return self.has_whole_property(iri)
        return self._sample.beyond.get(iri) == 0 and iri not in self._typed_by_unread_use

    def has_all_of(self, reads: Reads) -> bool:
        properties = (iri != TYPE and self.has_whole_property(iri) for _, iri, _ in reads.columns)
        return not reads.everything and all(properties) and all(map(self.has_whole_class, reads.classes))

    @fact
    def open_nodes(self, property_iri: str, inverse: bool) -> MemberSet:
        """Those that the property leads on from, out of the sample."""
        if property_iri == self.snapshot.origins.type_property and inverse:
            unread = (iri for iri in self._inventory.typings.typings_of if not self.has_whole_class(iri))
            found = np.array(sorted(each for each in map(self.snapshot.find_iri, unread) if each is not None))
            return MemberSet(self.snapshot, found.astype(NO_IDS.dtype))
        return MemberSet(self.snapshot, self._with_their_like(self._listed(property_iri, inverse)))

    @fact
    def open_when_nested(self, property_iri: str, inverse: bool) -> MemberSet:
        """The same, if a thing is also in all that encloses its place."""
        nesting, found = self.readings.nesting, self.open_nodes(property_iri, inverse).ids
        around = nesting.around(self.snapshot)
        if (property_iri, inverse) in nesting.locating:
            unread = [self.open_nodes(*way).ids for way in nesting.enclosing]
            places = with_reached(around.reverse, distinct(np.concatenate([NO_IDS, *unread])))
            edges = self.snapshot.edges(property_iri)
            found = distinct(np.concatenate([found, (edges if inverse else edges.reverse).reach(places)]))
        if (property_iri, not inverse) in nesting.locating:
            unread = [self.open_nodes(iri, not backwards).ids for iri, backwards in nesting.enclosing]
            found = with_reached(around, distinct(np.concatenate([found, *unread])))
        return MemberSet(self.snapshot, found)

    @fact
    def doubtful_nodes(self) -> MemberSet:
        """Those that may have a duplicate, a list or a class that the sample lacks."""
        found = [NO_IDS]
        for inverse, link in _ENDS:
            for iri in self._open(inverse):
                if is_identifying(iri):
                    found.append(self._listed(iri, inverse))
                elif classes := self._declared(iri, link):
                    typed = self.snapshot.types.reverse.reach(np.array(classes))
                    found.append(without(without(self._listed(iri, inverse), typed), self._inventory.term_numbers))
        return MemberSet(self.snapshot, self._with_their_like(distinct(np.concatenate(found))))

    @fact
    def uses_that_type(self, class_iri: str) -> tuple[tuple[str, bool, tuple[str, ...]], ...]:
        """The properties whose domain, or else range, makes members of the class, with the classes that it names."""
        uses = (
            (iri, inverse, tuple(map(self.snapshot.iri, self._declared(iri, link))))
            for iri in self._sample.has_all_ends
            for inverse, link in _ENDS
        )
        above = self._inventory.ancestors
        return tuple(use for use in uses if any(class_iri in (RESOURCE, iri, *above(iri, SUBCLASS)) for iri in use[2]))

    @fact
    def deprecated_terms(self) -> tuple[str, ...]:
        terms = common(self.snapshot.edges(DEPRECATED).holders, self._inventory.term_numbers)
        return tuple(map(self.snapshot.iri, terms[terms < self.snapshot.first_blank].tolist()))

    def _open(self, inverse: bool) -> dict[str, list[int]]:
        return self._sample.open_objects if inverse else self._sample.open_subjects

    def _listed(self, property_iri: str, inverse: bool) -> Ids:
        return np.array(self._open(inverse).get(property_iri, []) * bool(self._sample.beyond.get(property_iri, 1)), int)

    def _declared(self, property_iri: str, link: str) -> list[int]:
        is_of_data = not property_iri.startswith(SCHEMA_NAMESPACES)
        return declared_classes(self._inventory, property_iri, link) if is_of_data else []

    def _with_their_like(self, nodes: Ids) -> Ids:
        """A reading gives one node what its duplicates have, and an item what its list has."""
        linked, groups = self._alike
        return distinct(np.concatenate([nodes, linked[np.isin(groups, groups[among(linked, nodes)])]]))

    @cached_property
    def _alike(self) -> tuple[Ids, Ids]:
        pairs = (self.snapshot.edges(iri).pairs for iri in self.snapshot.properties if is_identifying(iri))
        links = Edges.of(distinct(np.concatenate([NO_IDS, *pairs])))
        # Every list ends in rdf:nil, and many hold the same value.
        kept = (links.targets >= self.snapshot.first_iri) & ~among(links.targets, self._of_the_standards)
        return components(links.where(kept))

    @cached_property
    def _of_the_standards(self) -> Ids:
        return distinct(np.concatenate([np.arange(*self.snapshot.span_of(f"<{each}")) for each in SCHEMA_NAMESPACES]))

    @cached_property
    def _typed_by_unread_use(self) -> set[str]:
        named = {
            self.snapshot.iri(number)
            for iri, has_all in self._sample.has_all_ends.items()
            for inverse, link in _ENDS
            if not has_all[inverse]
            for number in self._declared(iri, link)
        }
        return named | {above for iri in named for above in self._inventory.ancestors(iri, SUBCLASS)}
