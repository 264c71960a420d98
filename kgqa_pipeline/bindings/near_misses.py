"""Filling a yes-or-no question so that it has a given answer. A no takes what a close neighbour has."""

from collections.abc import Iterator

import numpy as np

from kgqa_pipeline.bindings.choosing import Search, filling_order
from kgqa_pipeline.bindings.filled import Roots
from kgqa_pipeline.bindings.needs import is_selective, needed_ways
from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Ids, among, common, distinct, without
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import conditions as conditions_in
from kgqa_pipeline.meanings.numbering import slots_of
from kgqa_pipeline.wording.lexicon import Lexicon

NEAREST_VALUES = 6


class NearMisses:
    def __init__(self, search: Search, lexicon: Lexicon, truth: bool) -> None:
        self._search, self._lexicon, self._truth = search, lexicon, truth
        self._instances, self._walks = search.instances, search.walks

    def meanings(self, meaning: m.Holds | m.Exists) -> Iterator[m.Meaning]:
        if isinstance(meaning, m.Holds):
            return self._holding(meaning)
        if not self._truth:
            return self._not_existing(meaning.things)
        found = self._search.members(meaning.things, self._instances.everyone(meaning.things.class_iri))
        return (m.Exists(things) for things in found if len(self._instances.of(things).ids))

    def _holding(self, holds: m.Holds) -> Iterator[m.Holds]:
        for things in self._search.things(holds.things, self._subjects(holds)):
            if len((own := self._instances.of(things)).ids) == 1:
                yield from (m.Holds(things, condition) for condition in self._conditions(holds.condition, own))

    def _subjects(self, holds: m.Holds) -> Roots:
        condition, everyone = holds.condition, self._instances.everyone(holds.things.class_iri)
        owners = self._search.having(everyone.class_iri, condition)
        if slots_of(condition):
            return owners
        meeting = self._instances.meeting(condition, owners)
        # A thing without a value is no near miss, unless all that is asked is whether it has one.
        others = owners if any(isinstance(node, m.Flag | m.Compared) for node in condition.walk()) else everyone
        return owners.only(meeting if self._truth else without(others.ids, meeting))

    def _not_existing(self, things: m.Members) -> Iterator[m.Exists]:
        """All conditions but one are met together, and the last just fails."""
        if not (conditions := things.conditions):
            return
        order = filling_order(conditions)
        place = max(reversed(order), key=lambda each: bool(slots_of(conditions[each])))
        others = m.Members(things.class_iri, conditions[:place] + conditions[place + 1 :])
        is_alone = not others.conditions or (isinstance(conditions[place], m.Linked) and not slots_of(others))
        if is_alone and is_selective(conditions[place]):
            for last in self._unmet(conditions[place], self._instances.of(others)):
                none = m.Members(things.class_iri, (*conditions[:place], last, *conditions[place + 1 :]))
                if not len(self._instances.of(none).ids):
                    yield m.Exists(none)
            return
        for rest in self._search.members(others, self._search.having(things.class_iri, conditions[place])):
            for last in self._conditions(conditions[place], self._instances.of(rest)):
                filled = (*rest.conditions[:place], last, *rest.conditions[place:])
                yield m.Exists(m.Members(things.class_iri, filled))

    def _unmet(self, condition: m.Condition, roots: Roots) -> Iterator[m.Condition]:
        """With no other choice to make there is no neighbour, so it gives what none of the roots leads to."""
        if not isinstance(condition, m.Linked) or conditions_in(condition) > 1:
            return
        link, things = condition.link, condition.things
        reached = Roots(link.target, self._walks.reached(roots.ids, link))
        strangers = reached.only(without(self._walks.members(link.target), reached.ids))
        with self._search.tries.avoiding(self._own_terms(condition, roots)):
            yield from (m.Linked(link, each) for each in self._search.things(things, strangers, is_start=False))
        for inner in things.conditions if isinstance(things, m.Members) else ():
            yield from (m.Linked(link, m.Members(link.target, (each,))) for each in self._unmet(inner, reached))

    def _own_terms(self, condition: m.Condition, own: Roots) -> Ids:
        """Those that would make the answer a yes, where a no is wanted and that is plain to see."""
        if self._truth or not is_selective(condition) or conditions_in(condition) > 1:
            return NO_IDS
        return self._walks.reached(own.ids, needed_ways(condition)[0])

    def _conditions(self, condition: m.Condition, own: Roots) -> Iterator[m.Condition]:
        if not len(own.ids):
            return
        with self._search.tries.avoiding(self._own_terms(condition, own)):
            for witnesses in (
                self._search.tries.each(self._neighbourhoods(condition, own)) if slots_of(condition) else [own]
            ):
                for filled in self._search.conditions(condition, witnesses):
                    if bool(len(self._instances.meeting(filled, own))) == self._truth:
                        yield filled

    def _neighbourhoods(self, condition: m.Condition, own: Roots) -> Iterator[Roots]:
        """Ever wider. Each includes the things that are asked about, so that what is chosen is clear for them."""
        walks, has_limits = self._walks, bool(condition.all(m.Compared))
        if self._truth and not has_limits:
            yield own
        owners = self._search.having(own.class_iri, condition).ids
        witness = walks.in_order(own.ids, self._search.tries.key, 1)
        peers = (
            [] if self._truth else [common(group, owners) for at in witness for group in walks.peers(own.class_iri, at)]
        )
        for group in (*peers, owners):
            akin = self._in_the_same_unit(condition, walks.few(group) if has_limits else group, own.ids)
            yield own.only(distinct(np.concatenate([own.ids, self._nearest(condition, own.only(akin), own)])))

    def _in_the_same_unit(self, condition: m.Condition, others: Ids, own: Ids) -> Ids:
        for way in needed_ways(condition):
            numbers = (value.field for value in way.all(m.Value) if value.field.kind == "number")
            for parts in (self._lexicon.unit_parts(field.property) for field in numbers):
                if parts and parts.are_several:
                    found, wanted = Edges(others, others), own
                    for column in (*self._walks.columns(way)[:-1], parts.edges):
                        found, wanted = found.then(column), column.reach(wanted)
                    others = found.where(among(found.targets, wanted)).holders
        return others

    def _nearest(self, condition: m.Condition, others: Roots, own: Roots) -> Ids:
        """For a threshold, only those just beyond, on the side that gives the wanted answer."""
        match condition:
            case m.Compared(quantity, "above" | "below" as bound, None) if not slots_of(quantity):
                sign = 1 if (bound == "above") != self._truth else -1
                measured = self._instances.measured(quantity, others)
                numbers = sign * measured.numbers
                past = numbers > (sign * self._instances.measured(quantity, own).numbers).max(initial=-np.inf)
                return measured.roots[np.isin(numbers, np.unique(numbers[past])[:NEAREST_VALUES])]
        return others.ids
