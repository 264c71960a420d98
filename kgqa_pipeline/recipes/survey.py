"""What can be asked of one class: its links and values, and the conditions that they make, alone and together."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any, TypeVar, cast

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.bindings.effort import MOST_ROWS_ONCE
from kgqa_pipeline.bindings.walks import Walks
from kgqa_pipeline.frames.kinds import LinkFrame
from kgqa_pipeline.graph.arrays import Ids, among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Relation, Step
from kgqa_pipeline.recipes.links import Links
from kgqa_pipeline.recipes.paths import Paths
from kgqa_pipeline.recipes.reach import Option, Reach, Scope
from kgqa_pipeline.recipes.routes import Route
from kgqa_pipeline.recipes.traits import Trait
from kgqa_pipeline.settings import TemplateSettings

Made = TypeVar("Made")
LEAST_GROUP = 1.4
MOST_COMBINED = 20
MOST_STANDARD_VALUES = 12
MOST_MAIN_HOLDERS = 12


class Surveyor(FactSource):
    """What the surveys of all classes share."""

    def __init__(self, links: Links, limits: TemplateSettings, walks: Callable[[], Walks], language: str) -> None:
        super().__init__()
        self.links, self.limits, self._walks, self._language = links, limits, walks, language

    def survey(self, class_iri: str) -> "Survey":
        return Survey(class_iri, self._walks(), self)

    @fact
    def language(self) -> str:
        """Of the texts that people here read, without its region."""
        return self._language.partition("-")[0].lower()

    @fact
    def is_a_main_holder(self, class_iri: str, property_iri: str) -> bool:
        """Whether the class has a good part of the property's statements, or is too large to be passed over."""
        facts = self.links.classes.facts
        own = max(len(facts.column(class_iri, property_iri, inverse)) for inverse in (False, True))
        has_many = MOST_MAIN_HOLDERS * own >= len(facts.snapshot.edges(property_iri))
        return has_many or facts.is_among_the_largest(class_iri, MOST_MAIN_HOLDERS)

    @fact
    def short_links(self, class_iri: str) -> tuple[m.Link, ...]:
        routes = Paths(class_iri, self._walks(), self.links, self.limits).short_routes
        usable = (route for route in routes if not self.links.echoes_a_value(route.path[-1]))
        return tuple(route.reach.links[0] for route in sorted(usable, key=lambda route: -route.score))


class Survey:
    """Every list is best first, and worked out when first read. Like its walks, it serves one run of one stage."""

    def __init__(self, root: str, walks: Walks, surveyor: Surveyor) -> None:
        links, limits = surveyor.links, surveyor.limits
        self.root, self.walks, self.limits, self._links, self._surveyor = root, walks, limits, links, surveyor
        self.classes, self.facts, self.frames = links.classes, links.classes.facts, links.classes.frames
        self.frame, self.size = self.frames.of_class(root), self.facts.size(root)
        self.paths = Paths(root, walks, links, limits)
        self._surveys = {root: self}
        self._shared: dict[object, Any] = {}
        self._combinations: dict[int, list[Scope]] = {}

    def of(self, class_iri: str) -> "Survey":
        if class_iri not in self._surveys:
            self._surveys[class_iri] = Survey(class_iri, self.walks, self._surveyor)
            self._surveys[class_iri]._surveys = self._surveys
        return self._surveys[class_iri]

    def shared(self, make: Callable[["Survey"], Made]) -> Made:
        """What several recipes work out from the survey, made once."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(Made, self._shared[make])

    def key(self, *parts: object) -> int:
        return self.walks.key(*parts)

    def things(self, scope: Sequence[Option] = (), *further: m.Condition) -> m.Members:
        return m.Members(self.root, (*(option.condition for option in scope), *further))

    # The class

    @property
    def is_subject(self) -> bool:
        """Whether every kind of question suits it. An abstract class is only listed."""
        return self.frame is not None and not self.frame.abstract

    @property
    def is_listed(self) -> bool:
        return self.frame is not None

    @cached_property
    def is_minor(self) -> bool:
        return self.classes.is_minor(self.root)

    def mainly_holds(self, property_iri: str) -> bool:
        return self._surveyor.is_a_main_holder(self.root, property_iri)

    def of_a_subclass(self, roots: Ids) -> bool:
        """Whether a subclass holds all these instances, and so can ask the same more precisely."""
        return any(among(roots, members).all() for members in self._subclass_members)

    @cached_property
    def subjects(self) -> list[Option | None]:
        """The ways to point at one instance: None is by mention, and an option is as "the X of Y"."""
        nameless = self.classes.is_nameless(self.root)
        if self.classes.is_general(self.root) and not nameless:
            return []  # One instance is asked about under its own class.
        if self.classes.names.nameability(self.root) == 1:
            return [None]
        described = [option for option in self.parameters if option.reach.singles_out and option.score > 0.015]
        is_only_described = (described and nameless) or self.classes.names.are_unknown(self.root)
        return [*described[:4]] if is_only_described else [*described[:3], None]

    def one(self, subject: Option | None) -> m.Named | m.Members:
        return self.things([subject]) if subject else m.Named(self.root)

    # Links

    @property
    def relations(self) -> tuple[Relation, ...]:
        """All that can be said beyond doubt, in no order."""
        return self._links.usable_relations(self.root)

    @property
    def outdone(self) -> list[Relation]:
        """Those that find less than their words would, as some members lie deeper in the same container."""
        return [each for each, _ in self._links.sayable_relations(self.root) if each not in self.relations]

    @property
    def links(self) -> tuple[m.Link, ...]:
        """All that are said as one step and can be used in any way, whether or not a subclass has them too."""
        return self._surveyor.short_links(self.root)

    @cached_property
    def routes(self) -> list[Route]:
        return [route for route in self.paths.routes if not self.of_a_subclass(route.walked.holders)]

    @cached_property
    def direct_routes(self) -> list[Route]:
        routes = (route for route in self.paths.short_routes if len(route.path) == 1)
        return sorted((r for r in routes if not self.of_a_subclass(r.walked.holders)), key=lambda route: -route.score)

    @cached_property
    def neighbours(self) -> list[Route]:
        """To the classes of what an instance has or contains, whose own fields can describe it."""
        if self.limits.max_hops < 2 or self.size == 1 or self.is_minor:
            return []
        holding = (route for route in self.direct_routes if self.link_frame(route.path[0]).holds)
        leading_on = [route for route in holding if self.paths.leads_on(route.relations[0])]
        return leading_on[: self.limits.connecting_properties]

    def link_frame(self, step: Step) -> LinkFrame:
        return self._links.frame(step)

    def only_names(self, step: Step) -> bool:
        """Whether the step may only lead to a named entity, and is not to be shown, counted, grouped by or denied."""
        return self._links.echoes_a_value(step)

    def covers_property(self, step: Step) -> bool:
        """Whether it reaches every value of its property, so that a question may name the role and not the class."""
        return len(self.facts.along(step)) == len(self.facts.column(step.source, step.property, step.inverse))

    # Values

    @property
    def language(self) -> str:
        return self._surveyor.language()

    @property
    def own_traits(self) -> tuple[Trait, ...]:
        return self._links.traits.own_traits(self.root)

    @cached_property
    def traits(self) -> list[Trait]:
        return [trait for trait in self.own_traits if not self.of_a_subclass(self.walks.owners(trait.value))]

    @cached_property
    def measures(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.is_measure]

    # Conditions

    @cached_property
    def parameters(self) -> list[Option]:
        """Conditions that name an entity."""
        return self._naming(self.routes)

    @cached_property
    def parameters_of_subclasses(self) -> list[Option]:
        """Those of one step that only a subclass has. People still ask them of the class: products, not hardware."""
        return self._naming([r for r in self.paths.short_routes if self.of_a_subclass(r.walked.holders)])

    @cached_property
    def far_parameters(self) -> list[Option]:
        return self._naming([r for r in self.paths.far_routes if not self.of_a_subclass(r.walked.holders)])

    def _naming(self, routes: Sequence[Route]) -> list[Option]:
        """A class of one is left to its larger neighbours."""
        routes = [r for r in routes if self.size > 1 or 0 < self.facts.size(r.path[0].target) <= 3]
        # An untyped IRI that few share, such as an image's, is a value to ask for and not a thing to ask by.
        routes = [r for r in routes if r.reach.end != RESOURCE or r.relations[-1].gathers]
        routes = [r for r in routes if r.reach.end == RESOURCE or not self.classes.names.are_unknown(r.reach.end)]
        if not self.classes.is_nameless(self.root):
            routes = [r for r in routes if not self.classes.is_nameless(r.reach.end)]
        return [
            Option(route.reach.naming(), route.reach, route.score, self._mask(route.walked.holders))
            for route in (routes if self.limits.max_conditions else [])
        ]

    @cached_property
    def filters(self) -> list[Option]:
        """Conditions that give a value or set a flag, of the class itself or of a neighbour."""
        found = [option for trait in self.traits for option in self._value_options(trait.reach, trait, 0.4)]
        for route in self.neighbours:
            shared = route.path[0].to_one and route.relations[0].gathers
            own = self.classes.names.is_anonymous(route.reach.end)
            for trait in self.of(route.reach.end).own_traits:
                kind = trait.field.kind
                # An exact quantity picks out a neighbour only where there are a few standard ones, as with voltages.
                standard = shared and kind == "number" and trait.attribute.values <= MOST_STANDARD_VALUES
                coded = (shared or (own and kind != "number")) and trait.frame.use == "code"
                if standard or coded or kind == "boolean":
                    found += self._value_options(Reach(route.reach.links, trait.value), trait, 0.2 * route.score)
        return sorted(found if self.limits.max_conditions else [], key=lambda option: -option.score)

    @cached_property
    def options(self) -> list[Option]:
        return sorted(self.parameters + self.filters, key=lambda option: -option.score)

    @cached_property
    def groups(self) -> list[Option]:
        """Options that commonly leave several instances, to count or to narrow further."""
        few = {r.path for r in self.direct_routes if r.relations[0].edges < LEAST_GROUP * r.relations[0].targets}

        def leaves_several(reach: Reach) -> bool:
            if reach.value is None:
                return not reach.singles_out and reach.steps not in few
            column = self.facts.values(reach.value.field)
            return bool(reach.steps) or len(column) >= LEAST_GROUP * len(column.ends)

        return [option for option in self.options if leaves_several(option.reach)]

    @cached_property
    def short_groups(self) -> list[Option]:
        """Groups that are brief enough to stand beside another condition."""
        among_peers = {route.path for route in self.direct_routes if route.relations[0].symmetric}
        return [each for each in self.groups if self._is_short(each.reach) and each.reach.steps not in among_peers]

    def scopes(self, *, room: int = 1) -> list[Scope]:
        """The whole class, then each condition that can stand before a further one: "in OSLO", "that are open".

        `room` is how many conditions the question would then have.
        """
        scoped = self._scopes if self.limits.max_conditions >= room else []
        return [*([()] if self.size <= MOST_ROWS_ONCE else []), *scoped]

    def combinations(self, size: int) -> list[Scope]:
        """Sets of conditions that some instance on the panel meets together, in an order that can be read."""
        if size > self.limits.max_conditions:
            return []
        if size not in self._combinations:
            found = []
            for options in combinations(self.short_groups[:MOST_COMBINED], size):
                shared = -1
                for option in options:
                    shared &= option.mask
                if shared and (scope := self._arranged(options)):
                    mixed = sum(each.names_an_entity for each in scope) == 1
                    found.append((math.prod(option.score for option in options) * (1.0 if mixed else 0.4), scope))
            self._combinations[size] = [scope for _, scope in sorted(found, key=lambda each: -each[0])]
        return self._combinations[size]

    @cached_property
    def _scopes(self) -> list[Scope]:
        return [(option,) for option in self.short_groups if not self._is_quantity(option.reach)]

    @cached_property
    def _subclass_members(self) -> list[Ids]:
        frames = ((iri, self.frames.of_class(iri)) for iri in self.facts.subclasses(self.root))
        return [self.walks.members(iri) for iri, frame in frames if frame and not frame.abstract]

    def _mask(self, roots: Ids) -> int:
        return int.from_bytes(np.packbits(among(self.paths.panel, roots)).tobytes())

    def _is_short(self, reach: Reach) -> bool:
        if reach.spoken_hops > 1:
            return False
        if reach.value:
            # An exact quantity goes with another condition only where there are a few standard ones.
            many = len(self.facts.values(reach.value.field).ends) > MOST_STANDARD_VALUES
            return not (many and self._is_quantity(reach))
        frame, end = self.link_frame(reach.steps[0]), reach.end
        # "Products that X is similar to" cannot take a further clause.
        wordy = not (frame.brief or frame.sole) or not (frame.direct or frame.is_owned or end != self.root)
        return not wordy and not self.classes.is_abstract(end) and not self.classes.is_minor(end)

    def _is_quantity(self, reach: Reach) -> bool:
        frame = self.frames.of_value(reach.value) if reach.value else None
        return frame is not None and frame.is_ordered

    def _value_options(self, reach: Reach, trait: Trait, weight: float) -> list[Option]:
        found = trait.attribute
        if not trait.is_filter or (found.values == 1 and (reach.steps or trait.share == 1)):
            return []
        owners = self.walks.owners(reach.quantity)
        if reach.steps and self.of_a_subclass(owners):
            return []
        telling = (1.0 if found.holders >= 2 * found.values else 0.4) * (0.3 if found.values == 1 else 1.0)
        score, is_flag = float(f"{weight * trait.share**0.4 * telling:.1e}"), trait.field.kind == "boolean"
        tests: list[m.Condition] = [*self.flags(trait)] if is_flag else [m.Equals(trait.value)]
        return [Option(reach.meeting(test), reach, score, self._mask(owners), is_flag) for test in tests]

    def flags(self, trait: Trait) -> Iterator[m.Flag]:
        column = self.facts.values(trait.field)
        # A denial would also fit the instances that lack the property, which the query does not return.
        can_be_false = trait.frame.when_false == "opposite" or (trait.frame.when_false and trait.share == 1)
        for value, number in zip(column.ends.tolist(), column.numbers(column.ends), strict=True):
            if column.has_one_spelling(value) and (number or can_be_false):
                yield m.Flag(trait.value, bool(number), self.walks.snapshot.terms[value])

    def _arranged(self, options: Sequence[Option]) -> Scope | None:
        """Only the first may have the root as its object, and no two may have one sense."""

        def is_turned(option: Option) -> bool:
            return bool(option.reach.steps) and not self.link_frame(option.reach.steps[0]).direct

        ordered = sorted(options, key=lambda each: (not is_turned(each), not each.names_an_entity))
        reaches = [option.reach for option in ordered]
        senses = {each.properties[-1] if each.value else self.link_frame(each.steps[0]).sense for each in reaches}
        sideways = sum(step.source == step.target for each in reaches for step in each.steps)
        buried = any(map(is_turned, ordered[1:])) or (is_turned(ordered[0]) and ordered[1].names_an_entity)
        contrived = sideways > 1 or sum(map(self._is_quantity, reaches)) > 1
        return None if len(senses) < len(ordered) or contrived or buried else tuple(ordered)
