"""Paths through nameless nodes, each taken for one link or one value of the thing that it starts from."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.frames.kinds import ValueFrame
from kgqa_pipeline.graph.arrays import among, distinct
from kgqa_pipeline.graph.property_paths import Hop, PropertyPath
from kgqa_pipeline.graph.vocabulary import DATE_TYPES, LABEL, RDF, RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Attribute, Relation, Step
from kgqa_pipeline.recipes.classes import Classes
from kgqa_pipeline.recipes.rows import ways_through_rows

Steps = tuple[Step, ...]
Route = tuple[tuple[str, bool], ...]
MOST_NODES = 3


class KnownPaths(Protocol):
    """Those that a lexicon has entries for."""

    @property
    def routes(self) -> list[Route]: ...
    def entry(self, class_iri: str, route: Route) -> object | None: ...


@dataclass(frozen=True)
class Held:
    value: m.Value
    frame: ValueFrame
    # Of the path as a whole.
    attribute: Attribute


@dataclass(frozen=True)
class _Found:
    relations: tuple[Relation, ...]
    values: tuple[Held, ...]

    @property
    def ways(self) -> list[Steps]:
        """To the last node of each."""
        links = (m.link_of(each.step).hops[:-1] for each in self.relations)
        return [*links, *(each.value.holder.steps for each in self.values if each.value.holder)]


class Shortcuts(FactSource):
    def __init__(self, classes: Classes, known: KnownPaths, shipped: KnownPaths, max_hops: int) -> None:
        """`known` has the user's paths too, which add to what is asked and take nothing away."""
        super().__init__()
        self._classes, self._facts, self._frames = classes, classes.facts, classes.frames
        self._is_anonymous, self._shipped = classes.names.is_anonymous, shipped
        self._known, self._most_nodes = known, min(MOST_NODES, max_hops - 1)

    @fact
    def relations_as_said(self, class_iri: str) -> tuple[Relation, ...]:
        """Its links to things, with those through nameless nodes in place of those to them."""
        own = (each for each in self._facts.relations(class_iri) if each.step.target not in self._passed)
        onward = (each for each in self._links_from(class_iri) if each.step.target not in self._passed)
        return (*own, *onward, *self._toward(class_iri))

    @fact
    def held_values(self, class_iri: str) -> tuple[Held, ...]:
        return tuple(each for each in self._from(class_iri).values if each.frame.use not in ("name", "alias"))

    @fact
    def is_passed(self, class_iri: str) -> bool:
        """Whether its instances are no things in their own right, so that questions only go through them."""
        return class_iri in self._passed

    def _from(self, class_iri: str) -> _Found:
        return _Found((), ()) if class_iri in self._passed else self._found.get(class_iri, _Found((), ()))

    def _links_from(self, class_iri: str) -> tuple[Relation, ...]:
        return (*self._from(class_iri).relations, *self._by_rows.get(class_iri, ()))

    @cached_property
    def _by_rows(self) -> dict[str, tuple[Relation, ...]]:
        links = (m.link_of(each.step) for found in self._found.values() for each in found.relations)
        taken = {frozenset(hop.property for hop in link.hops) for link in links}
        return {iri: tuple(self._through_rows(iri, taken)) for iri in self._found if iri not in self._mere_nodes}

    def _through_rows(self, start: str, taken: set[frozenset[str]]) -> Iterator[Relation]:
        linked = {each.step.target for each in self._facts.relations(start)}
        for way, last in ways_through_rows(self._classes, start, self._most_nodes + 1):
            way, end = tuple(map(self._tested_if_need_be, way)), last.step
            key = self._key(way, end.property, end.inverse)
            is_new = frozenset(step.property for step in (*way, end)) not in taken
            if is_new and self._frames.joins_by_a_row(key):
                found = self._linked(key, way, (last,))
                yield from (each for each in found if end.target not in linked or not self._repeats_a_link(each.step))

    def _repeats_a_link(self, step: Step) -> bool:
        """As a recipe's ingredients may be stated both by themselves and with their amounts."""
        pairs, own = self._facts.along(step).pairs, self._facts.relations(step.source)
        return any(2 * among(pairs, self._facts.along(each.step).pairs).sum() > len(pairs) for each in own)

    def _tested_if_need_be(self, step: Step) -> Step:
        """The words do not name the node's class, so a query tests it only to tell it from others."""
        strays = len(self._facts.along(step)) < len(self._facts.column(step.source, step.property, step.inverse))
        return replace(step, needs_type=strays and step.needs_type)

    def _toward(self, class_iri: str) -> Iterator[Relation]:
        for source in self._found:
            for each in self._links_from(source):
                if each.step.target == class_iri:
                    yield replace(each, step=m.backwards(each.step), sources=each.targets, targets=each.sources)

    @cached_property
    def _found(self) -> dict[str, _Found]:
        inventory = self._facts.inventory
        return {iri: self._explored(iri) for iri in inventory.classes if iri not in inventory.typings.stand_ins}

    @cached_property
    def _passed(self) -> set[str]:
        found = (each for iri in self._found for each in (*self._found[iri].relations, *self._by_rows.get(iri, ())))
        links = [m.link_of(each.step) for each in found if self._frames.joins_by_a_row(each.step.property)]
        said = {hop.property for link in links for hop in link.hops}
        rows = {hop.target for link in links if self._only_pairs(link) for hop in link.hops[:-1]} - {RESOURCE}
        return self._mere_nodes | {iri for iri in rows if self._tells_no_more(iri, said)}

    def _only_pairs(self, link: m.Link) -> bool:
        return (row := link.hops[0].target) != RESOURCE and self._frames.only_pairs(row, link.source, link.target)

    def _tells_no_more(self, row: str, said: set[str]) -> bool:
        """Than the links through it do, apart from dates. A row with figures of its own stays a thing to ask about."""
        fields = (each.field for each in self._facts.attributes(row) if each.field.property != LABEL)
        links = (each.step.property for each in self._facts.relations(row) if each.targets > 1)
        return all(each.kind == "date" for each in fields) and said.issuperset(links)

    @cached_property
    def _mere_nodes(self) -> set[str]:
        reached = defaultdict(set)
        for step in (step for found in self._found.values() for way in found.ways for step in way):
            if self._is_a_mere_node(step):
                reached[step.target].add(step)
        owned = {
            iri: distinct(np.concatenate([self._facts.along(s).ends for s in ways])) for iri, ways in reached.items()
        }
        passed = {iri for iri, ends in owned.items() if 2 * len(ends) > self._facts.size(iri)}
        return passed.union(*map(self._facts.subclasses, passed))

    def _is_a_mere_node(self, step: Step) -> bool:
        """It belongs to one thing, and is no thing itself. One of several with fields, as an order is, is a thing."""
        if not step.from_one:
            return False
        if self._bare_field(step) or (self._is_anonymous(step.target) and self._stands_for_a_text(step.target)):
            return True
        several = (each.step for each in self._facts.relations(step.target) if not each.step.to_one)
        if any(each.inverse or self._is_anonymous(each.target) for each in several if each.target != RESOURCE):
            return False  # It has parts.
        if not (kinds := {each.field.kind for each in self._facts.attributes(step.target) if each.values > 1}):
            return True
        node, link = self._frames.of_class(step.target), self._frames.of_step(step)
        kind = "event" if kinds == {"date"} else node.kind if node else "thing"
        # The car that a policy insures is a thing too.
        acted_on = link and link.kind == "action" and kind != "event" and not self._is_anonymous(step.source)
        is_a_thing = not step.to_one or kind == "person" or acted_on
        return not is_a_thing and not self._has_names(step)

    def _bare_field(self, step: Step) -> str | None:
        """The one that is all that its node stands for: the amount of a price, or a brand's name if it has no more."""
        link, fields = self._frames.of_step(step), self._facts.attributes(step.target)
        if step.inverse or not (step.to_one and step.from_one and link):
            return None
        anonymous = self._is_anonymous(step.target)
        alone = anonymous and len(fields) == 1
        varied = (each.field for each in fields if each.field.single and each.values > 1)
        frames = {field: self._frames.of_field(field) for field in varied if alone or field.kind == "number"}
        is_a_figure = not anonymous and self._classes.is_labelled_by_figures(step.target)
        bare = [field.property for field, frame in frames.items() if frame and (frame.bare or is_a_figure)]
        is_its_own = link.has or (link.sole and (anonymous or is_a_figure))
        return bare[0] if len(bare) == 1 and is_its_own else None

    def _explored(self, class_iri: str) -> _Found:
        relations: list[Relation] = []
        fields = []
        for way in self._ways(class_iri, ()):
            for iri, inverse in self._last_hops(class_iri, way):
                if onward := self._facts.relations_by(way[-1].target, iri, inverse):
                    relations += self._linked(self._key(way, iri, inverse), way, onward)
                elif not inverse:
                    fields.append((way, iri))
        uses = Counter(iri for _, iri in fields)
        values = (self._held(way, iri, has_rivals=uses[iri] > 1) for way, iri in fields)
        return _Found(tuple(relations), tuple(filter(None, values)))

    def _ways(self, start: str, before: Steps) -> Iterator[Steps]:
        """To each node that paths lead on from."""
        end, visited = before[-1].target if before else start, {start, *(step.target for step in before)}
        by_property = defaultdict(list)
        for step in (each.step for each in self._facts.relations(end)) if len(before) < self._most_nodes else ():
            if step.target not in (RESOURCE, *visited) and self._passes(start, (*before, step)):
                by_property[step.property, step.inverse].append(step)
        for steps in by_property.values():
            # Where one link leads to a birth and to a death, only their classes tell them apart.
            single = [] if self._known_hops(start, (*before, steps[0])) else [each for each in steps if each.to_one]
            narrower = {iri for each in single or steps for iri in self._facts.subclasses(each.target)}
            for step in (each for each in single or steps if each.target not in narrower):
                yield (way := (*before, self._tested_if_need_be(step)))
                yield from self._ways(start, way)

    def _passes(self, start: str, way: Steps) -> bool:
        return bool(self._known_hops(start, way)) or self._is_evident(start, way)

    def _is_evident(self, start: str, way: Steps) -> bool:
        """Whether the data's shape shows that paths lead on from there. Deep in a vocabulary, it knows best."""
        *before, last = way
        if last.inverse or (before and not self._is_evident(start, tuple(before))) or not self._is_a_mere_node(last):
            return False
        if before and any(self._shipped.entry(start, (*_route(way), hop)) for hop in self._known_hops(start, way)):
            return False
        # Further on, it may have a label that only repeats its fields, as a span of time has.
        nameless = last.to_one if before else self._is_unnamed(last) and self._owns_all(last)
        return bool(self._bare_field(last)) or (nameless and not self._has_names(last))

    def _owns_all(self, step: Step) -> bool:
        """Or else each has some one owner, as dates do that are of papers, of starts and of ends."""
        facts = self._facts
        inward = (each.step for each in facts.relations(step.target) if each.step.inverse and each.step.to_one)
        owning = {step.property, *(each.property for each in inward if each.from_one)}
        owned = (facts.column(step.target, iri, True).holders for iri in sorted(owning))
        return len(distinct(np.concatenate([*owned]))) == facts.size(step.target)

    def _has_names(self, step: Step) -> bool:
        return self._classes.names.nameability(step.target) >= 0.5 and not self._is_unnamed(step)

    def _is_unnamed(self, step: Step) -> bool:
        """A thing's one record may have a key, such as nutrition_17, and is no better known for it."""
        frame = self._frames.of_class(step.target)
        is_a_record = step.to_one and frame is not None and frame.helper
        return self._is_anonymous(step.target) or (is_a_record and self._classes.names.go_by_keys(step.target))

    def _known_hops(self, start: str, way: Steps) -> list[tuple[str, bool]]:
        """Those that follow the way in the routes of the lexicon."""
        begun = _route(way)
        routes = (route for route in self._routes.get(begun[0], ()) if route[: len(way)] == begun != route)
        return sorted({route[len(way)] for route in routes if self._known.entry(start, route)})

    @cached_property
    def _routes(self) -> dict[tuple[str, bool], list[Route]]:
        found = defaultdict(list)
        for route in self._known.routes:
            found[route[0]].append(route)
        return found

    def _last_hops(self, start: str, way: Steps) -> list[tuple[str, bool]]:
        facts, node = self._facts, way[-1].target
        hops = [hop for hop in self._known_hops(start, way) if self._known.entry(start, (*_route(way), hop))]
        hops += ((iri, False) for iri in (self._onward(start, way) if self._is_evident(start, way) else ()))
        usable = (hop for hop in dict.fromkeys(hops) if hop[0] not in facts.inventory.excluded_properties)
        return [hop for hop in usable if len(facts.column(node, *hop))]

    def _onward(self, start: str, way: Steps) -> Iterator[str]:
        """The properties of the last node that tell something of the start."""
        facts, node = self._facts, way[-1].target
        if bare := self._bare_field(way[-1]):
            # What stands beside an amount, as its currency does, has no other way to be asked.
            texts = {each.field.property: self._frames.of_field(each.field) for each in facts.attributes(node)}
            yield from (bare, *(iri for iri, it in texts.items() if it and (it.use, it.scale) == ("code", "text")))
            return
        links = (each.step for each in facts.relations(node) if not each.step.inverse)
        yield from (step.property for step in links if self._is_an_end(start, way, step))
        # Of several nodes, a value alone would not tell whose it is.
        if way[0].to_one or (not way[1:] and self._stands_for_a_text(node)):
            yield RDF + "value"
        if way[0].to_one:
            yield from (each.field.property for each in facts.attributes(node) if each.values > 1)

    def _stands_for_a_text(self, node: str) -> bool:
        """As each of a book's subject headings does."""
        value = self._facts.attribute(node, RDF + "value")
        is_alone = all(each.field.kind == "enumeration" for each in self._facts.attributes(node))
        return value is not None and value.field.kind == "text" and is_alone

    def _is_an_end(self, start: str, way: Steps, step: Step) -> bool:
        leads_back = step.target == start and step.to_one and step.from_one == way[0].to_one
        # Untyped targets of several nodes, or just two, tell what sorts of node there are and nothing of their owners.
        ends = len(self._facts.along(step).ends)
        varies = way[0].to_one and ends > 2 if step.target == RESOURCE else ends > 1
        return varies and not leads_back and not self._passes(start, (*way, step))

    def _key(self, way: Steps, iri: str, inverse: bool) -> str:
        start = way[0].source
        path = PropertyPath((*_hops(way), Hop(iri, inverse)))
        is_its_own = self._known.entry(start, path.route) is not self._known.entry("", path.route)
        # Where one property leads to both ends of a row, only the class tells which end the path starts from.
        turns_back = (way[0].property, way[0].inverse) == (iri, not inverse)
        return replace(path, start=start).key if is_its_own or turns_back else path.key

    def _held(self, way: Steps, iri: str, *, has_rivals: bool) -> Held | None:
        """The kind of its values goes by those that the path reaches, whatever other such nodes hold."""
        whole = self._facts.attribute(way[0].source, key := self._key(way, iri, False))
        if whole is None or (whole.field.kind == "other" and whole.field.datatype in DATE_TYPES):
            return None
        field = replace(
            whole.field, owner=way[-1].target, property=iri, reached_by=PropertyPath(_hops(way), way[0].source).key
        )
        field = replace(field, single=self._facts.values(field).single_valued)
        value = m.Value(field, m.Link(way), self._bare_field(way[-1]) == iri, key)
        is_known = self._known.entry(way[0].source, (*_route(way), (iri, False)))
        if not (is_known or way[1:]) and (value.named_by_link or (not has_rivals and self._goes_unsaid(way[0], value))):
            value = replace(value, path="")
        frame = self._frames.of_value(value)
        if frame is None:
            return None
        parts = self._frames.of_field(field), *(self._frames.of_class(step.target) for step in way)
        return Held(
            value, replace(frame, bookkeeping=any(each and each.bookkeeping for each in (frame, *parts))), whole
        )

    def _goes_unsaid(self, step: Step, value: m.Value) -> bool:
        """A shop has the postcode of its address. But not that of its billing address, nor the date of its opening."""
        field, in_full = value.field, self._frames.of_value(value)
        link, node, frame = self._frames.of_step(step), self._frames.of_class(step.target), self._frames.of_field(field)
        is_a_part = link and link.generic and node and (link.has or node.helper) and node.kind != "event"
        if not (is_a_part and frame) or frame.is_moment or frame.bare or frame.topic == "name":
            return False
        if step.target == step.property and frame.topic not in ("address", "contact", "coordinates"):
            return False  # An untyped node goes by its link, which may well say more than a class would.
        if in_full and in_full.use != frame.use:  # It only qualifies what the node stands for.
            return False
        own = (m.Value(each.field) for each in self._facts.attributes(step.source))
        return self._frames.heard_as(m.Value(field)) not in map(self._frames.heard_as, own)

    def _linked(self, key: str, way: Steps, onward: tuple[Relation, ...]) -> Iterator[Relation]:
        last = {each.step.target: each.step for each in onward}
        for whole in self._facts.relations_by(way[0].source, key, False):
            step = whole.step
            if (end := last.get(step.target)) and not self._facts.is_blank(step.target):
                shortcut = m.Shortcut(**vars(replace(step, needs_type=end.needs_type)), via=(*way, end))
                if self._frames.of_step(shortcut):
                    yield replace(whole, step=shortcut, stated=True)


def _hops(way: Steps) -> tuple[Hop, ...]:
    return tuple(Hop(it.property, it.inverse, it.property if it.target == RESOURCE else it.target) for it in way)


def _route(way: Steps) -> Route:
    return tuple((step.property, step.inverse) for step in way)
