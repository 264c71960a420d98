"""Which of a class's paths a person would ask about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from kgqa_pipeline.bindings.walker import Walker
from kgqa_pipeline.families.links import Chain, Links
from kgqa_pipeline.families.traits import held_traits
from kgqa_pipeline.graph.arrays import Ids, among, common, distinct
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.statistics import Relation, Step
from kgqa_pipeline.patterns.pattern import Reach
from kgqa_pipeline.patterns.routes import Explorer, Route
from kgqa_pipeline.settings import TemplateSettings
from kgqa_pipeline.wording.clauses import BELONG, CONTAINMENT, HAVE, POSSESSIVE
from kgqa_pipeline.wording.word_lists import PAIRINGS, QUALIFIERS

PANEL = 200
LEAST_SCORE = 0.03


class Paths:
    def __init__(self, walker: Walker, links: Links, limits: TemplateSettings) -> None:
        self._walker, self._limits, self._root = walker, limits, walker.root
        self._facts, self._lexicon = walker.facts, walker.lexicon
        self.links = links

    @cached_property
    def panel(self) -> Ids:
        """A keyed sample of the instances, and a few holders of each relation so that rare ones are seen."""
        members, snapshot, key = self._walker.members, self._walker.snapshot, self._walker.key(self._root)
        if len(members) <= PANEL:
            return members
        rare = (
            snapshot.shuffled(self._facts.along(each.step).holders, key, 8) for each in self.links.usable(self._root)
        )
        return distinct(np.concatenate([snapshot.shuffled(members, key, PANEL), *rare]))

    def routes(self) -> list[Route]:
        """Best first."""
        explorer = Explorer(self._facts, self._limits, self.links.usable, self._telling, self._can_chain)
        found = explorer.routes(self._root, self.panel)
        direct = [
            route for route in found if len(route.path) == 1 and not held_traits(route.relations[0], self._walker)
        ]
        direct = [route for route in direct if not self._is_covered(route.path[0], [each.path[0] for each in direct])]
        precise = {route.path[0].property for route in direct if not self.is_general(route.path[0].target)}
        kept = [
            route
            for route in direct
            if not (self.is_general(route.path[0].target) and route.path[0].property in precise)
        ]
        kept += self._containments()
        kept += self._through_rows({route.path[-1].target for route in kept})
        reached = {route.path[-1].target for route in kept}
        longer = [route for route in found if len(route.path) > 1 and self._is_worth_its_length(route, reached)]
        kept += [route for route in longer if len(route.path) == 2]
        # Each further step that must be spelled out tries the reader's patience, so only the best such path is asked.
        for hops in range(3, self._limits.max_hops + 1):
            kept += [route for route in longer if len(route.path) == hops][:1]
        return sorted(kept, key=lambda route: -route.score)

    def is_general(self, class_iri: str) -> bool:
        """Most of its instances would be called by the name of a subclass."""
        within = [self._facts.members(iri).ids for iri in self._facts.subclasses(class_iri)]
        return self.links.is_abstract(class_iri) or (
            bool(within) and 2 * len(distinct(np.concatenate(within))) > self._facts.size(class_iri)
        )

    def is_minor(self, class_iri: str) -> bool:
        """People reach its instances through something else, and would not ask for lists of them from afar."""
        noun = self._lexicon.noun(class_iri)
        return (noun is not None and noun.minor) or self.is_nameless(class_iri)

    def is_nameless(self, class_iri: str) -> bool:
        return self._walker.names.nameability(class_iri) < 0.2

    def is_given_away(self, reach: Reach) -> bool:
        """Whether a part's name tells its owner, as in "which fan has the sensor speed_fan_S11?"."""
        if len(reach.path) != 1 or not reach.singles_out or self._lexicon.phrase(reach.path[0]) != HAVE:
            return False
        step, edges, terms = reach.path[0], self._facts.along(reach.path[0]), self._walker.snapshot.terms
        name = self._walker.names.display_name
        pairs = list(zip(edges.sources[:5].tolist(), edges.targets[:5].tolist(), strict=True))
        named = [
            (terms[owner], terms[part]) for owner, part in pairs if max(owner, part) < self._walker.snapshot.first_blank
        ]
        # Names are often shortened at the front, so the end of the owner's is what is looked for.
        return 2 * sum(name(owner, step.source)[-6:] in name(part, step.target) for owner, part in named) > len(pairs)

    def leads_on(self, relation: Relation) -> bool:
        """Whether more can be said of the entity that it leads to."""
        phrase, noun = self._lexicon.phrase(relation.step), self._lexicon.noun(relation.step.target)
        vague = noun is None or self.is_general(relation.step.target) or noun.minor or _is_sideways(relation)
        return phrase is not None and phrase.can_nest and not vague

    def _is_covered(self, step: Step, others: Sequence[Step]) -> bool:
        """Whether the property also leads to an everyday superclass, or from a general class only back into itself."""
        wider = (each.target for each in others if (each.property, each.inverse) == (step.property, step.inverse))
        if any(step.target in self._facts.subclasses(iri) and not self.is_general(iri) for iri in wider):
            return True
        inward = step.target == self._root or step.target in self._facts.subclasses(self._root)
        return inward and self.is_general(self._root)

    def _telling(self, class_iri: str) -> float:
        weight = (0.2 if self.is_general(class_iri) else 1.0) * (0.3 if self.is_minor(class_iri) else 1.0)
        return weight * self._walker.names.nameability(class_iri)

    def _can_chain(self, first: Relation, second: Relation) -> bool:
        phrase, target = self._lexicon.phrase(second.step), second.step.target
        if phrase is None or not (phrase.can_nest or phrase.whose) or _is_sideways(second):
            return False
        # Up to something shared, and on to what that is a role for: "born in a city that is a filming location of X".
        if first.gathers and phrase.role_of_other:
            return False
        # "The fan with the sensor X" is a roundabout way to point at a fan that has a name of its own.
        roundabout = not second.gathers and (self._telling(first.step.target) > 0.5 or not phrase.names_the_role)
        return (
            self.leads_on(first)
            and not roundabout
            and not held_traits(second, self._walker)
            and not self.is_general(target)
            and not self.is_minor(target)
        )

    def _is_worth_its_length(self, route: Route, reached: set[str]) -> bool:
        """A longer path must end at something well named that no shorter path reaches."""
        end, first = route.path[-1].target, route.relations[0]
        if len(self._walker.members) == 1 or self._facts.size(end) == 1 or end in reached or self._telling(end) < 0.5:
            return False
        # From a whole to one of its parts' parts, the middle step only gets in the way.
        if first.spreads and all(each.step.from_one for each in route.relations):
            return False
        if len(route.path) > 2:
            weak_link = any(self._telling(step.target) < 0.5 for step in route.path[:-1])
            return weak_link and all(step.to_one for step in route.path) and not self.is_minor(self._root)
        if self.is_minor(self._root):
            return first.step.to_one and not held_traits(first, self._walker) and route.score >= 3 * LEAST_SCORE
        return route.score >= LEAST_SCORE

    def _containments(self) -> Iterator[Route]:
        """Chains of "in" that can be said as one step, since no other chain to the same class adds to them."""
        for phrase in CONTAINMENT:
            by_target = defaultdict(list)
            for found in self.links.chains((), self._root, (phrase,)):
                by_target[found[-1].step.target].append(found)
            for target, chains in by_target.items():
                direct = any(len(each) == 1 and each[0] in self.links.usable(self._root) for each in chains)
                chain = None if direct else self.links.inclusive(chains)
                if chain and self._facts.size(target) > 1 and not self.is_general(target) and not self.is_minor(target):
                    yield from self._as_one(chain)

    def _through_rows(self, reached: set[str]) -> Iterator[Route]:
        """A nameless row that pairs two things is not said: "recipes with the ingredient X", by their lines."""
        by_target = defaultdict(list)
        for first in self.links.usable(self._root):
            row = first.step.target
            if (
                first.step.from_one
                and self._lexicon.phrase(first.step) in (HAVE, POSSESSIVE)
                and self._walker.names.is_anonymous(row)
            ):
                for second in self.links.usable(row):
                    by_target[second.step.target].append((first, second))
        for target, ((first, second), *others) in by_target.items():
            plain = second.step.to_one and self._lexicon.phrase(second.step) in (HAVE, POSSESSIVE, BELONG)
            if plain and not others and target not in reached and self._can_be_paired_with(target):
                yield from self._as_one((first, second)) if self._only_pairs(second.step) else ()

    def _only_pairs(self, onward: Step) -> bool:
        """As an order line or a recipe ingredient does. The vehicles on a customer's trips are not that customer's."""
        row, *ends = (
            noun.singular if (noun := self._lexicon.noun(iri)) else ""
            for iri in (onward.source, self._root, onward.target)
        )
        heads = {end.rpartition(" ")[2] for end in ends}
        *before, last = row.split()
        return last in PAIRINGS or (bool(before) and last in heads) or (last == "detail" and bool(heads & {*before}))

    def _can_be_paired_with(self, target: str) -> bool:
        if target == RESOURCE or self.is_general(target) or self.is_minor(target):
            return False
        # The unit of a line's quantity says something of the line, and nothing of its recipe.
        nouns = (self._lexicon.noun(iri) for iri in (self._root, target))
        qualifies = any(noun and noun.singular.split()[-1] in QUALIFIERS for noun in nouns)
        return not qualifies and not len(common(self._walker.members, self._facts.members(target).ids))

    def _as_one(self, chain: Chain) -> Iterator[Route]:
        walked = self.links.walked(chain)
        walked = walked.where(among(walked.sources, self.panel))
        share = len(walked.holders) / len(self.panel)
        gathers = any(relation.gathers for relation in chain)
        score = (0.4 if gathers else 0.15) * share**0.4 * self._telling(chain[-1].step.target)
        if len(walked):
            yield Route(chain, walked, float(f"{score:.1e}"), as_one=True)


def _is_sideways(relation: Relation) -> bool:
    """Among peers, where a further step loses the reader."""
    return relation.symmetric or relation.step.source == relation.step.target
