"""The part of a reading that one query can reach. It is small, so no reading needs a store of its own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce

import numpy as np

from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Ids, among, common, distinct, pack, without
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.vocabulary import AS_WKT, HAS_GEOMETRY, RESOURCE, SUBCLASS, TYPE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.reads import Reads
from kgqa_pipeline.meanings.slots import Slot
from kgqa_pipeline.readings.sequence import Readings


class BeyondError(Exception):
    """A walk cannot tell all that lies ahead."""


class Excerpt:
    """It may hold more than the query reads, but only triples of the reading."""

    def __init__(self, readings: Readings, name: str, snapshot: Snapshot) -> None:
        self._readings, self._name, self._snapshot = readings, name, snapshot
        self._pairs: defaultdict[str, list[Ids]] = defaultdict(list)
        self._type = snapshot.origins.type_property
        self._given: Mapping[Slot, str] = {}
        self._visited = [NO_IDS]

    def of_terms(self, classes: Iterable[str], properties: Iterable[str]) -> Snapshot:
        for iri in properties:
            self._pairs[iri].append(self._edges(iri).pairs)
        return self._with_types(classes, None)

    def of_meaning(self, meaning: m.Meaning, given: Mapping[Slot, str], reads: Reads) -> Snapshot:
        """All that is asked of each thing that could be meant. Any other thing fails here as it does in the whole."""
        if isinstance(meaning, m.Schema) and not (meaning.counts_instances or meaning.is_observed):
            return self.of_terms(reads.classes, (self._type if iri == TYPE else iri for _, iri, _ in reads.columns))
        self._given = given
        self._visit(meaning, NO_IDS)
        return self._with_types(reads.classes, distinct(np.concatenate(self._visited)))

    def _visit(self, node: m.Node, nodes: Ids) -> None:
        """Keeps what the node reads of these entities."""
        match node:
            case m.Linked(link, things) | m.Along(link, things) | m.Summary(_, link, things):
                ends = self._follow(nodes, link, self._candidates(things))
                if not isinstance(things, m.Members):
                    self._things(things)
                for part in (*getattr(things, "conditions", ()), *filter(None, [getattr(node, "quantity", None)])):
                    self._visit(part, ends)
            case m.Sharing(link, back, named):
                self._follow(self._follow(nodes, link), back, self._things(named))
            case m.Value(field, holder):
                self._step(self._follow(nodes, holder) if holder else nodes, field.property)
            case m.Located(_, landmark):
                located = distinct(np.concatenate([nodes, self._things(landmark)])) if landmark else nodes
                self._step(self._step(located, HAS_GEOMETRY), AS_WKT)
            case m.Kind():
                self._closure(self._step(nodes, self._type), SUBCLASS, inverse=False)
            case m.Schema() if node.is_observed:
                self._observe(node)
            case m.Schema(class_iri):
                kinds = self._closure(self._number(class_iri), SUBCLASS, inverse=True)
                self._step(kinds, self._type, inverse=True)
            case m.Description(named, properties):
                described = self._things(named)
                for iri in dict.fromkeys((self._type, *properties, *self._readings.properties_changed(self._name))):
                    self._step(described, iri)
            case _:
                subject = getattr(node, "things", None)
                nodes = self._things(subject) if subject else nodes
                for part in node.parts():
                    if part is not subject:
                        self._visit(part, nodes)

    def _observe(self, schema: m.Schema) -> None:
        changed = self._readings.properties_changed(self._name)
        for class_iri in filter(None, (schema.class_iri, schema.other)):
            members = self._things(m.Members(class_iri))
            ways = [(iri, False) for iri in (self._type, *schema.properties, *changed)]
            ways += [(iri, True) for iri in (*schema.incoming, *changed) if schema.incoming]
            met = [self._step(members, *way) for way in dict.fromkeys(ways)]
            if schema.asks == "modelling":
                self._visit(m.Kind(), distinct(np.concatenate(met)))

    def _things(self, things: m.Things) -> Ids:
        if isinstance(things, m.Best):
            self._visit(things.by, nodes := self._things(things.things))
            return nodes
        found = self._candidates(things)
        if isinstance(things, m.Named) or things.class_iri == RESOURCE:
            nodes = np.arange(self._snapshot.first_iri, len(self._snapshot.terms)) if found is None else found
        else:
            members = self._readings.members_as_read(self._name, things.class_iri).ids
            nodes = members if found is None else common(found, members)
        self._visited.append(nodes)
        for condition in things.parts():
            self._visit(condition, nodes)
        return nodes

    def _candidates(self, node: m.Node) -> Ids | None:
        """All that could be these things or meet this condition, by what the question names. None if anything could."""
        match node:
            case m.Named(slots=slots):
                return self._numbers(slots)
            case m.Best(things):
                return self._candidates(things)
            case m.Members(_, conditions):
                found = [each for each in map(self._candidates, conditions) if each is not None]
                return reduce(common, found) if found else None
            case m.Linked(link, things) if (ends := self._candidates(things)) is not None:
                return self._back(link, ends)
            case m.Sharing(link, back, named):
                return self._back(link, self._back(back, self._numbers(named.slots)))
            case m.Equals(m.Value(field, holder), _, slots) if not field.respelled:
                values = self._readings.equal_values(self._name, field.property, self._numbers(slots))
                holders = self._edges(field.property).reverse.reach(values)
                return self._back(holder, holders) if holder else holders
        return None

    def _back(self, link: m.Link, nodes: Ids) -> Ids:
        for step in reversed(link.hops):
            edges = self._edges(step.property) if step.inverse else self._edges(step.property).reverse
            nodes = reached(edges, nodes) if link.any_depth else edges.reach(nodes)
        return nodes

    def _follow(self, nodes: Ids, link: m.Link, ends: Ids | None = None) -> Ids:
        """Of the last step, only what leads to `ends` is kept."""
        *before, last = link.hops
        for step in before:
            nodes = self._step(nodes, step.property, step.inverse)
        if link.any_depth:
            return self._closure(nodes, last.property, last.inverse)
        return self._step(nodes, last.property, last.inverse, ends)

    def _closure(self, nodes: Ids, iri: str, inverse: bool) -> Ids:
        edges = self._edges(iri).reverse if inverse else self._edges(iri)
        return self._step(with_reached(edges, nodes), iri, inverse)

    def _step(self, nodes: Ids, iri: str, inverse: bool = False, ends: Ids | None = None) -> Ids:
        edges = self._edges(iri)
        origins, targets = (edges.reverse if inverse else edges).follow(nodes)
        kept = slice(None) if ends is None else among(targets, ends)
        sources, targets = nodes[origins][kept], targets[kept]
        self._pairs[iri].append(pack(targets, sources) if inverse else pack(sources, targets))
        self._visited.append(found := distinct(targets))
        return found

    def _numbers(self, slots: Iterable[Slot]) -> Ids:
        found = (self._snapshot.find(self._given[slot]) for slot in slots)
        return distinct(np.array([number for number in found if number is not None], NO_IDS.dtype))

    def _edges(self, property_iri: str) -> Edges:
        return self._readings.edges_as_read(self._name, property_iri)

    def _with_types(self, classes: Iterable[str], nodes: Ids | None) -> Snapshot:
        for iri in classes:
            members = self._readings.members_as_read(self._name, iri).ids
            if len(members := members if nodes is None else common(nodes, members)):
                self._pairs[self._type].append(pack(members, self._number(iri)))
        filled = {iri: pairs for iri, parts in self._pairs.items() if len(pairs := distinct(np.concatenate(parts)))}
        return Snapshot(self._snapshot.term_array, {int(self._number(iri)[0]): pairs for iri, pairs in filled.items()})

    def _number(self, iri: str) -> Ids:
        return np.array([self._snapshot.find(f"<{iri}>")])


def reached(edges: Edges, nodes: Ids) -> Ids:
    """In one step or more."""
    found = NO_IDS
    while len(nodes := without(edges.reach(nodes), found)):
        found = distinct(np.concatenate([found, nodes]))
    return found


def with_reached(edges: Edges, nodes: Ids) -> Ids:
    """These, and all that they lead to in any number of steps."""
    return distinct(np.concatenate([nodes, reached(edges, nodes)]))
