"""Whether all that a question can reach lies within the sample.

If so, the sample is as good as the graph: the answer, its ties and its other readings are the same on both.
"""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

from kgqa_pipeline.graph.arrays import NO_IDS, Ids, among, distinct, without
from kgqa_pipeline.graph.vocabulary import RESOURCE, TYPE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.reads import reads_of
from kgqa_pipeline.meanings.slots import Slot
from kgqa_pipeline.readings.bounds import Bounds
from kgqa_pipeline.readings.excerpts import BeyondError, Excerpt, reached
from kgqa_pipeline.readings.sequence import NESTED


def stays_within(bounds: Bounds, meaning: m.Meaning, given: Mapping[Slot, str], reading: str = "") -> bool:
    """A slot that is not given is taken to lead nowhere, so a meaning that fails with none given fails with any."""
    return SampleReach(bounds, reading, given).holds_of(meaning)


class SampleReach(Excerpt):
    """It walks as an excerpt does, and stops at the first step that may leave the sample."""

    def __init__(self, bounds: Bounds, name: str, given: Mapping[Slot, str]) -> None:
        super().__init__(bounds.readings, name, bounds.snapshot)
        self._bounds, self._given = bounds, given

    def holds_of(self, meaning: m.Meaning) -> bool:
        if isinstance(meaning, m.Schema):
            columns = (
                self._type if iri == TYPE else iri for owner, iri, _ in reads_of(meaning).columns if owner == RESOURCE
            )
            of_the_ontology = all(self._bounds.has_whole_property(iri) for iri in columns if iri != self._type)
            if meaning.is_overall or not of_the_ontology:
                return False
            if not (meaning.counts_instances or meaning.is_observed):
                return True
        return self._holds(lambda: self._visit(meaning, NO_IDS))

    def _holds(self, walk: Callable[[], object]) -> bool:
        try:
            walk()
        except BeyondError:
            return False
        return not among(np.concatenate(self._visited), self._bounds.doubtful_nodes().ids).any()

    def _things(self, things: m.Things) -> Ids:
        if isinstance(things, m.Members) and self._candidates(things) is None:
            raise BeyondError
        return super()._things(things)

    def _candidates(self, node: m.Node) -> Ids | None:
        if isinstance(node, m.Equals) and not self._has_all_values(node):
            return None
        try:
            found = super()._candidates(node)
        except BeyondError:
            found = None
        if found is None and isinstance(node, m.Members) and self._bounds.has_whole_class(node.class_iri):
            stated, as_read = (self._readings.members_as_read(each, node.class_iri).ids for each in ("", self._name))
            # A reading that adds members may add more in the graph.
            return None if len(without(as_read, stated)) else as_read
        return found

    def _has_all_values(self, equals: m.Equals) -> bool:
        return isinstance(equals.value, m.Value) and self._bounds.has_whole_property(equals.value.field.property)

    def _back(self, link: m.Link, nodes: Ids) -> Ids:
        for step in reversed(link.hops):
            edges = self._edges(step.property) if step.inverse else self._edges(step.property).reverse
            further = reached(edges, nodes) if link.any_depth else edges.reach(nodes)
            starts = np.concatenate([nodes, further]) if link.any_depth else nodes
            if self._leaves(starts, step.property, not step.inverse):
                raise BeyondError
            self._visited.append(nodes := further)
        return nodes

    def _step(self, nodes: Ids, iri: str, inverse: bool = False, ends: Ids | None = None) -> Ids:
        # Between two sets of nodes, either can vouch for all the edges.
        if self._leaves(nodes, iri, inverse) and (ends is None or self._leaves(ends, iri, not inverse)):
            raise BeyondError
        found = self._edges(iri).reverse if inverse else self._edges(iri)
        targets = found.reach(nodes) if len(nodes) else NO_IDS
        self._visited.append(targets := targets if ends is None else targets[among(targets, ends)])
        return targets

    def _leaves(self, nodes: Ids, iri: str, inverse: bool) -> bool:
        find = self._bounds.open_when_nested if self._name == NESTED else self._bounds.open_nodes
        return len(nodes) > 0 and bool(among(nodes, find(iri, inverse).ids).any())

    def _numbers(self, slots: Iterable[Slot]) -> Ids:
        return distinct(super()._numbers(slot for slot in slots if slot in self._given))
