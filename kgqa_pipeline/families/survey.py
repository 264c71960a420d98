"""What can be asked of one class: the conditions that its paths and fields make, alone and together."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from kgqa_pipeline.bindings.walker import Walker
from kgqa_pipeline.families.effort import MOST_ROWS_ONCE
from kgqa_pipeline.families.links import Links
from kgqa_pipeline.families.paths import Paths
from kgqa_pipeline.families.traits import Trait, held_traits, traits_of
from kgqa_pipeline.graph.arrays import Ids, among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.statistics import Attribute, Field, Step
from kgqa_pipeline.patterns.pattern import Condition, Reach
from kgqa_pipeline.patterns.routes import Route
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.wording.clauses import HAVING

LEAST_GROUP = 1.4
MOST_COMBINED = 20
MOST_STANDARD_VALUES = 12


@dataclass(frozen=True)
class Option:
    condition: Condition
    score: float
    # One bit for each instance on the panel that has the condition's path.
    mask: int


class Survey:
    def __init__(self, walker: Walker, links: Links, settings: Settings) -> None:
        self.walker, self.root = walker, walker.root
        self.facts, self.lexicon = walker.facts, walker.lexicon
        self.limits = settings.templates
        self.size = len(walker.members)
        self.paths = Paths(walker, links, self.limits)

    @cached_property
    def routes(self) -> list[Route]:
        return [route for route in self.paths.routes() if not self.of_a_subclass(route.walked.holders)]

    @cached_property
    def direct_routes(self) -> list[Route]:
        return [route for route in self.routes if len(route.path) == 1]

    @cached_property
    def held(self) -> set[Field]:
        """Its fields that are asked of their owners, whose questions say the same more simply."""
        owners = {route.path[0].target for route in self.direct_routes if route.path[0].inverse}
        toward = (
            each for owner in sorted(owners) for each in self.paths.links.usable(owner) if each.step.target == self.root
        )
        return {trait.field for relation in toward for trait in held_traits(relation, self.walker)}

    @cached_property
    def traits(self) -> list[Trait]:
        held = [
            trait for relation in self.paths.links.usable(self.root) for trait in held_traits(relation, self.walker)
        ]
        own = traits_of(self.root, self.walker)
        uses = Counter(trait.words.noun.singular for trait in (*held, *own))
        found = [*(trait for trait in held if uses[trait.words.noun.singular] == 1), *own]
        return [trait for trait in found if not self.of_a_subclass(self.walker.owners(trait.reach))]

    @cached_property
    def measures(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.is_measure]

    @cached_property
    def parameters(self) -> list[Option]:
        """Conditions that name an entity, best first. A class of one is left to its larger neighbours."""
        routes = [r for r in self.routes if self.size > 1 or 0 < self.facts.size(r.path[0].target) <= 3]
        # An untyped IRI that few share, such as an image's, is a value to ask for and not a thing to ask by.
        routes = [r for r in routes if r.path[-1].target != RESOURCE or r.relations[-1].gathers]
        if not self.paths.is_nameless(self.root):
            routes = [r for r in routes if not self.paths.is_nameless(r.path[-1].target)]
        return [
            Option(
                Condition("entity", Reach(route.path, as_one=route.as_one)),
                route.score,
                self._mask(route.walked.holders),
            )
            for route in (routes if self.limits.max_conditions else [])
        ]

    @cached_property
    def filters(self) -> list[Option]:
        """Conditions that give a value, of the class itself or of a neighbour, best first."""
        found = [option for trait in self.traits for option in self._value_options(trait.reach, trait, 0.4)]
        for route in self.neighbours:
            shared = route.path[0].to_one and route.relations[0].gathers
            own = self.walker.names.is_anonymous(route.path[0].target)
            for trait in traits_of(route.path[0].target, self.walker):
                # An exact quantity picks out a neighbour only where there are a few standard ones, as with voltages.
                standard = shared and trait.field.kind == "number" and trait.attribute.values <= MOST_STANDARD_VALUES
                if (
                    standard
                    or trait.field.kind == "boolean"
                    or ((shared or (own and trait.field.kind != "number")) and trait.words.use == "code")
                ):
                    found += self._value_options(Reach(route.path, trait.field), trait, 0.2 * route.score)
        return sorted(found if self.limits.max_conditions else [], key=lambda option: -option.score)

    @cached_property
    def neighbours(self) -> list[Route]:
        """The classes of what an instance has or contains, whose own fields can describe it."""
        if self.limits.max_hops < 2 or self.size == 1 or self.paths.is_minor(self.root):
            return []
        found = [
            route
            for route in self.direct_routes
            if route.path[0].target != RESOURCE
            and self.paths.leads_on(route.relations[0])
            and self.lexicon.phrase(route.path[0]) in HAVING
        ]
        return found[: self.limits.connecting_properties]

    @cached_property
    def options(self) -> list[Option]:
        return sorted(self.parameters + self.filters, key=lambda option: -option.score)

    @cached_property
    def groups(self) -> list[Option]:
        """Options that commonly leave several instances, to count or to narrow further."""
        few = {r.path for r in self.direct_routes if r.relations[0].edges < LEAST_GROUP * r.relations[0].targets}
        found = (option for option in self.options if not option.condition.singles_out)
        return [
            o
            for o in found
            if (self._is_common(reach) if (reach := o.condition.reach).field else reach.path not in few)
        ]

    def scopes(self, *, room: int = 1) -> list[tuple[Condition, ...]]:
        """The whole class, then each condition that can stand before a further one: "in OSLO", "that are open"."""
        short = [option.condition for option in self._short_groups if not self._is_quantity(option.condition)]
        scoped = [(condition,) for condition in short] if self.limits.max_conditions >= room else []
        return [*([()] if self.size <= MOST_ROWS_ONCE else []), *scoped]

    def combinations(self) -> Iterator[tuple[Condition, ...]]:
        """Sets of conditions that some instance on the panel meets together, in an order that can be worded."""
        for size in range(2, self.limits.max_conditions + 1):
            found = []
            for options in combinations(self._short_groups[:MOST_COMBINED], size):
                shared = -1
                for option in options:
                    shared &= option.mask
                if shared and (conditions := self._arranged([option.condition for option in options])):
                    mixed = sum(each.test == "entity" for each in conditions) == 1
                    found.append((math.prod(option.score for option in options) * (1.0 if mixed else 0.4), conditions))
            yield from (conditions for _, conditions in sorted(found, key=lambda each: -each[0]))

    def is_name(self, attribute: Attribute) -> bool:
        words = self.lexicon.field(attribute.field)
        return words is not None and words.use == "name"

    def covers_property(self, step: Step) -> bool:
        """Whether it reaches every value of its property, so that words may name the role and not the class."""
        return len(self.facts.along(step)) == len(self.facts.column(step.source, step.property, step.inverse))

    def of_a_subclass(self, roots: Ids) -> bool:
        """Whether a subclass holds all these instances, and so can ask the same more precisely."""
        return any(among(roots, members).all() for members in self._subclass_members)

    @cached_property
    def _subclass_members(self) -> list[Ids]:
        named = (iri for iri in self.facts.subclasses(self.root) if self.lexicon.noun(iri))
        return [self.facts.members(iri).ids for iri in named if not self.paths.links.is_abstract(iri)]

    @cached_property
    def _short_groups(self) -> list[Option]:
        among_peers = {route.path for route in self.direct_routes if route.relations[0].symmetric}
        short = (option for option in self.groups if self._is_short(option.condition.reach))
        return [option for option in short if option.condition.reach.path not in among_peers]

    def _is_common(self, reach: Reach) -> bool:
        """Whether several instances commonly share a value."""
        column = self.facts.values(reach.values)
        return bool(reach.path) or len(column) >= LEAST_GROUP * len(column.ends)

    def _mask(self, roots: Ids) -> int:
        return int.from_bytes(np.packbits(among(self.paths.panel, roots)).tobytes())

    def _is_short(self, reach: Reach) -> bool:
        if reach.spoken_hops > 1:
            return False
        if reach.field:
            # An exact quantity goes with another condition only where there are a few standard ones.
            many = len(self.facts.values(reach.field).ends) > MOST_STANDARD_VALUES
            return not (many and self._is_quantity(Condition("value", reach)))
        phrase, end = self.lexicon.phrase(reach.path[0]), reach.path[-1].target
        # "Products that X is similar to" cannot take a further clause.
        wordy = (
            phrase is None
            or (phrase.is_long and not phrase.whose)
            or (phrase.inverted and not phrase.possessive and end == self.root)
        )
        return not wordy and not self.paths.links.is_abstract(end) and not self.paths.is_minor(end)

    def _is_quantity(self, condition: Condition) -> bool:
        words = self.lexicon.reach_words(condition.reach) if condition.reach.field else None
        return words is not None and words.use in ("measure", "amount")

    def _value_options(self, reach: Reach, trait: Trait, weight: float) -> list[Option]:
        found = trait.attribute
        if not trait.is_filter or (found.values == 1 and (reach.path or trait.share == 1)):
            return []
        owners = self.walker.owners(reach)
        if reach.path and self.of_a_subclass(owners):
            return []
        telling = (1.0 if found.holders >= 2 * found.values else 0.4) * (0.3 if found.values == 1 else 1.0)
        score = float(f"{weight * trait.share**0.4 * telling:.1e}")
        conditions = self._flags(reach, trait) if trait.field.kind == "boolean" else [Condition("value", reach)]
        return [Option(condition, score, self._mask(owners)) for condition in conditions]

    def _flags(self, reach: Reach, trait: Trait) -> Iterator[Condition]:
        column = self.facts.values(trait.field)
        for value, number in zip(column.ends.tolist(), column.numbers(column.ends), strict=True):
            phrase = trait.words.when_true if number else trait.words.when_false
            # "Not" would also fit the instances that lack the property, which the query does not return.
            unclear = not phrase or (" not " in f" {phrase}" and trait.share < 1)
            if column.has_one_spelling(value) and not unclear:
                yield Condition("true" if number else "false", reach, self.walker.snapshot.terms[value])

    def _arranged(self, conditions: list[Condition]) -> tuple[Condition, ...] | None:
        """Only the first clause may be inverted, and no two may use the same words."""

        def is_inverted(condition: Condition) -> bool:
            path = condition.reach.path
            return bool(path and (phrase := self.lexicon.phrase(path[0])) and phrase.inverted)

        ordered = sorted(conditions, key=lambda each: (not is_inverted(each), each.test != "entity"))
        words = {
            each.reach.field.property if each.reach.field else self.lexicon.phrase(each.reach.path[0])
            for each in ordered
        }
        sideways = sum(step.source == step.target for each in ordered for step in each.reach.path)
        buried = any(map(is_inverted, ordered[1:])) or (is_inverted(ordered[0]) and ordered[1].test == "entity")
        contrived = sideways > 1 or sum(map(self._is_quantity, ordered)) > 1
        return None if len(words) < len(ordered) or contrived or buried else tuple(ordered)
