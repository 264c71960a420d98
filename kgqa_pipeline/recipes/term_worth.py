"""What one class, link or value leaves of a question's worth, in each use that a question can make of it."""

import math
from functools import cache

import numpy as np

from kgqa_pipeline.frames.kinds import DIMENSIONS, ClassFrame, Fluency, LinkFrame, ValueFrame
from kgqa_pipeline.graph.arrays import among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Attribute
from kgqa_pipeline.recipes.composed.trails import is_row
from kgqa_pipeline.recipes.composed.values import LONGEST_EVERYDAY
from kgqa_pipeline.recipes.survey import LEAST_GROUP, MOST_STANDARD_VALUES, Survey
from kgqa_pipeline.recipes.traits import LONGEST_IDENTIFIER

# The grades of a part, as factors. One poor part, or two fair ones, leave a question not worth asking.
GOOD, FAIR, PASSABLE, POOR, RARE = 0.85, 0.65, 0.55, 0.4, 0.1
TRUSTED = 0.6
# A thing that more than this many lead to is what they belong to, and not their neighbour.
MOST_NEIGHBOURS = 5
FEW_SORTS = 6
# What a number of these says depends on its unit.
_PHYSICAL = {*DIMENSIONS} - {"money", "items"}


class TermWorth:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._classes, self._frames = survey, survey.classes, survey.frames
        # Meanings share their terms, and each is judged once.
        self.of_value, self.of_link = cache(self._of_value), cache(self._of_link)
        self.of_class, self.fan_in = cache(self._of_class), cache(self._fan_in)
        self.is_loose, self.attribute = cache(self._is_loose), cache(self._attribute)
        self.listed, self.narrows = cache(self._listed), cache(self._narrows)
        self.shown, self.is_a_verb = cache(self._shown), cache(self._is_a_verb)
        self.is_a_record, self.summed_up = cache(self._is_a_record), cache(self._summed_up)
        self.is_in_the_name, self.settles = cache(self._is_in_the_name), cache(self._settles)
        self.is_mixed, self.as_a_rival = cache(self._is_mixed), cache(self._as_a_rival)
        self.frame_of, self.fluency = cache(self._frames.of_value), cache(self._fluency)

    # Wherever it stands

    def _of_class(self, class_iri: str) -> float:
        frame = self._frames.of_class(class_iri)
        if frame is None:
            return 1.0
        # One with several measures of its own is asked about for their sake, whatever it is called.
        is_slight = (frame.helper or frame.kind == "qualifier") and len(self._survey.of(class_iri).measures) < 2
        is_a_detail = frame.minor or self._classes.is_a_connector(class_iri)
        standing = POOR if frame.abstract else FAIR if is_a_detail else GOOD if is_slight else 1.0
        return _of_frame(frame) * standing * (1.0 if self._survey.facts.size(class_iri) > 2 else GOOD)

    def _of_link(self, link: m.Link) -> float:
        frame, target = self._frames.of_link(link), self._frames.of_class(link.target)
        # What is said of a helper is of less use, but the link that leads to it is not held against it again.
        reached = 1.0 if target is None else RARE if target.bookkeeping else GOOD if target.minor else 1.0
        reached *= PASSABLE if self._classes.is_a_connector(link.target) else 1.0
        if self.is_loose(link):
            reached *= FAIR if link.source == link.target else GOOD
        reached *= POOR if self._is_of_one_kind(link) or self._is_beside_its_kin(link) else 1.0
        return reached * (_of_frame(frame) * (1.0 if frame.brief else GOOD) if frame else 1.0)

    def _is_beside_its_kin(self, link: m.Link) -> bool:
        """It joins equals, though one of its classes contains the other, so a reader cannot tell which is meant."""
        frame, back = (self._frames.of_step(each) for each in (link.steps[0], m.backwards(link.steps[0])))
        if not (frame and back and frame.sense == back.sense) or link.target in (link.source, RESOURCE):
            return False
        others = (each for each in self._survey.of(link.source).links if each.target == link.target)
        return any(self._survey.link_frame(each.steps[0]).kind == "containment" for each in others)

    def _is_of_one_kind(self, link: m.Link) -> bool:
        """Only a small subclass has it, and people would say its name: the loads of a load group, not its equipment."""
        facts, step = self._survey.facts, link.steps[0]
        small = (iri for iri in facts.subclasses(step.source) if 2 * facts.size(iri) < facts.size(step.source))
        return self._classes.is_general(step.source) and any(
            among(facts.along(step).holders, facts.members(iri).ids).all() for iri in small
        )

    def _of_value(self, value: m.Value) -> float:
        frame, language = self.frame_of(value), value.field.language
        if frame is None:
            return 1.0
        foreign = RARE if language and language != self._survey.language else 1.0
        return foreign * _of_frame(frame) * (1.0 if frame.length <= LONGEST_EVERYDAY else GOOD)

    def _fluency(self, term: m.Link | m.Value) -> Fluency:
        frame = self._frames.of_link(term) if isinstance(term, m.Link) else self.frame_of(term)
        return frame.fluency if frame else "idiomatic"

    # Classes

    def named(self, class_iri: str) -> float:
        """As the class of an entity that the question mentions."""
        if class_iri == RESOURCE:
            return GOOD
        if self._classes.names.are_unknown(class_iri):
            return 0.0
        frame = self._frames.of_class(class_iri)
        known = POOR * PASSABLE if self._classes.names.go_by_keys(class_iri) else 1.0
        return (
            known
            * self.listed(class_iri)
            * (FAIR if (frame and (frame.abstract or frame.helper)) or self._classes.is_a_connector(class_iri) else 1.0)
        )

    def goes_by_keys(self, class_iri: str) -> bool:
        return class_iri != RESOURCE and self._classes.names.go_by_keys(class_iri)

    def _is_mixed(self, class_iri: str) -> bool:
        frame = self._frames.of_class(class_iri)
        return frame is not None and frame.kind in ("thing", "qualifier") and self._classes.is_mixed(class_iri)

    def _is_a_record(self, class_iri: str) -> bool:
        """An entry in a log, such as a weighing. People look it up for its own figures only."""
        frame = self._frames.of_class(class_iri)
        if not (frame and (frame.kind == "event" or frame.observes) and self._classes.names.go_by_numbers(class_iri)):
            return False
        return not any(each.spreads for each in self._survey.of(class_iri).relations)

    def has_names(self, class_iri: str) -> bool:
        names = self._classes.names
        return class_iri != RESOURCE and self._classes.telling(class_iri) == 1 and not names.go_by_numbers(class_iri)

    def is_paperwork(self, class_iri: str) -> bool:
        """Its members go by numbers, and each records a dealing between other things, as an order does."""
        parties = (each for each in self._survey.of(class_iri).relations if each.step.to_one and each.gathers)
        return self._classes.names.go_by_numbers(class_iri) and sum(1 for _ in parties) > 1

    def tallied(self, class_iri: str) -> float:
        """People count things by their everyday noun, and not by a long heading over several of those."""
        frame = self._frames.of_class(class_iri)
        return PASSABLE if frame and frame.length > LONGEST_EVERYDAY and self._classes.is_general(class_iri) else 1.0

    def _as_a_rival(self, class_iri: str) -> float:
        """As the class of groups that are ranked or cut. A grade is none, and a whole beats its only section."""
        if class_iri == RESOURCE or (frame := self._frames.of_class(class_iri)) is None:
            return 1.0
        survey = self._survey.of(class_iri)
        nesting = [each for each in survey.relations if survey.link_frame(each.step).kind == "containment"]
        wholes = [each for each in nesting if survey.link_frame(each.step).is_inside]
        is_alone = any(survey.size == each.sources < LEAST_GROUP * each.targets for each in wholes)
        return PASSABLE if frame.kind == "qualifier" or (is_alone and len(wholes) < len(nesting)) else 1.0

    def is_a_side_row(self, link: m.Link) -> bool:
        """Its target is a nameless row that points to the thing and holds more facts of it, as a registration does."""
        is_one_to_one = link.to_one and link.from_one and link.steps[0].inverse
        return is_one_to_one and self._classes.is_nameless(link.target) and not self.holds(link)

    def _listed(self, class_iri: str) -> float:
        """As the class of the things in an answer. Opaque ids help nobody."""
        if class_iri == RESOURCE:
            return GOOD
        is_a_row = self._survey.of(class_iri).shared(is_row)
        return math.pow(self._classes.names.nameability(class_iri), 0.75) * (FAIR if is_a_row else 1.0)

    # Links

    def _narrows(self, link: m.Link) -> float:
        """A link that leads everything, or nearly, to the same things tells nothing of any one."""
        last = self._survey.facts.along(step := link.steps[-1])
        if len(last) == len(last.ends) * len(last.holders) and len(last.holders) > len(last.ends):
            return RARE
        return PASSABLE if self._classes.is_foregone(step.source, step.property, step.inverse) else 1.0

    def reached(self, link: m.Link) -> float:
        """Its targets as an answer. A few questions for a web address are enough."""
        frame = self._frames.of_link(link)
        return POOR * GOOD if frame and frame.to_addresses else self.listed(link.target)

    def asked_by(self, link: m.Link) -> float:
        """With a target that the question mentions."""
        frame = self._frames.of_link(link)
        return self.narrows(link) * (POOR if frame and frame.to_addresses else self.named(link.target))

    def _is_in_the_name(self, link: m.Link) -> bool:
        """Whether a thing's name tells the one thing that the link leads it to. People ask where a thing is even so."""
        step, *others = link.steps
        if others or not link.to_one or self.is_inside(link) or RESOURCE in (link.source, link.target):
            return False
        # A question can then give its identifier in place of its name.
        traits = self._survey.of(link.source).own_traits
        has_a_code = any(each.frame.is_identifier and each.attribute.longest <= LONGEST_IDENTIFIER for each in traits)
        return not has_a_code and self._classes.names_its_owner(m.backwards(step))

    def _settles(self, given: m.Link | m.Value, asked: m.Link | m.Value) -> bool:
        """Whether whoever gives the one all but knows the other, as with a town and its country."""
        is_a_figure = isinstance(asked, m.Value) and asked.field.kind == "number"
        first, second = _column(given), None if is_a_figure else _column(asked)
        return bool(first and second and first[0] == second[0] and self._classes.settles(*first, *second[1:]))

    def is_a_role_of_one(self, condition: m.Linked) -> bool:
        frame = self._frames.of_link(condition.link)
        return bool(frame and frame.plays_role) and isinstance(condition.things, m.Named)

    def _is_loose(self, link: m.Link) -> bool:
        """It joins many to many, of any sort and as equals, so that one sort at its end is an arbitrary choice."""
        frame, (step, *_) = self._frames.of_link(link), link.steps
        if frame is None or frame.head:
            return False
        alike = [each.step for each in self._survey.facts.relations_by(step.source, step.property, step.inverse)]
        return len(alike) > FEW_SORTS and not all(each.to_one for each in alike)

    def counted(self, link: m.Link) -> float:
        """People count what a thing has to itself, and seldom helpers or what it only borders on."""
        target = self._frames.of_class(link.target)
        is_its_own = link.from_one or self.holds(link) or self.fan_in(link) > MOST_NEIGHBOURS
        is_a_detail = (target and (target.minor or target.abstract)) or self._classes.is_a_connector(link.target)
        return (FAIR if is_a_detail or self.is_minor(link) else 1.0) * (1.0 if is_its_own else FAIR)

    def lacked(self, link: m.Link) -> float:
        """To lack the one owner or place that each should have is a gap in the record, and no fact about the thing."""
        frame = self._frames.of_link(link)
        if frame and frame.has_role:  # To have no manager is a fact, where to have no home town is not.
            target = self._frames.of_class(link.target)
            return 1.0 if not link.to_one or (target and target.kind in ("person", "organisation")) else POOR
        return FAIR if link.to_one else self.counted(link)

    def _is_a_verb(self, link: m.Link) -> bool:
        return bool((frame := self._frames.of_link(link)) and frame.kind in ("action", "event"))

    def is_by_chance(self, link: m.Link) -> bool:
        """Whether the things that it leads to one target are no group, as each has many others. Two ends are few."""
        if link.to_one or self.is_inside(link):
            return False
        steps = map(self._survey.facts.along, link.steps)
        return link.any_depth or round(math.prod(len(edges) / (len(edges.holders) or 1) for edges in steps)) != 2

    def is_minor(self, link: m.Link) -> bool:
        return bool((frame := self._frames.of_link(link)) and frame.minor)

    def holds(self, link: m.Link) -> bool:
        return bool((frame := self._frames.of_link(link)) and frame.holds)

    def is_inside(self, link: m.Link) -> bool:
        return bool((frame := self._frames.of_link(link)) and frame.is_inside)

    def _fan_in(self, link: m.Link) -> float:
        """About how many things lead to one target."""
        steps = map(self._survey.facts.along, link.steps)
        return float(f"{math.prod(len(edges) / (len(edges.ends) or 1) for edges in steps):.1e}")

    # Values

    def _shown(self, value: m.Value) -> float:
        """As an answer or a column."""
        frame, found = self.frame_of(value), self.attribute(value)
        if frame is None or found is None:
            return 1.0
        if frame.is_identifier:
            return FAIR if found.longest <= LONGEST_IDENTIFIER else POOR
        if frame.use == "name":  # The question has named the thing already.
            return POOR
        if found.values == 1 < found.holders:
            return POOR
        is_foregone = self._classes.is_foregone(value.field.owner, value.field.property, False)
        return PASSABLE if is_foregone else FAIR if frame.topic in ("description", "coordinates") else 1.0

    def is_how_it_is_named(self, value: m.Value) -> bool:
        """Whether it is the identifier by which a question has to mention its owner."""
        frame = self.frame_of(value)
        return bool(frame and frame.is_identifier) and self._classes.names.go_by_numbers(value.field.owner)

    def tells_alone(self, value: m.Value) -> bool:
        """Whether a list of its values says something without the things that have them, as sorts and contacts do."""
        frame = self.frame_of(value)
        if frame is None or frame.topic == "contact" or frame.is_place:
            return True
        return frame.use == "code" and frame.scale == "text" and not frame.holds_figures and self.sharing(value) >= 2

    def matched(self, value: m.Value) -> float:
        """As something that a question gives exactly, or groups by. That suits codes and ratings, and no measure."""
        frame, found = self.frame_of(value), self.attribute(value)
        if frame is None or found is None:
            return 1.0
        if (
            found.values == 1
            or frame.minor
            or frame.is_incidental
            or (frame.holds_figures and not self.is_a_rating(value))
        ):
            return POOR
        if frame.is_quantity:
            return POOR if not self.is_a_rating(value) else GOOD if frame.bare else FAIR
        if frame.is_place or frame.classifies or frame.scale == "year":
            return 1.0
        return POOR if frame.topic or frame.scale == "date" else FAIR if value.field.kind == "number" else 1.0

    def picked_by(self, value: m.Value) -> float:
        """As a condition, which is stiff if it has to name the field: "whose mode is SF"."""
        frame = self.frame_of(value)
        is_stiff = frame and frame.needs_its_name and frame.scale == "text" and frame.confidence < 1
        return self.matched(value) * (FAIR if is_stiff else 1.0)

    def measured(self, value: m.Value) -> float:
        """As something to compare, rank or sum up by. A number of no known sort may well be a setting or a code."""
        frame, found = self.frame_of(value), self.attribute(value)
        if frame is None or found is None:
            return 1.0
        if frame.topic == "coordinates" or frame.minor:
            return POOR
        known = frame.unit or frame.dimension or frame.is_moment or frame.scale == "count"
        return (1.0 if known else GOOD) * (1.0 if found.values > 2 else FAIR)

    def limited(self, value: m.Value) -> float:
        """As something that a question sets a limit to. "Heavier than 70" leaves a reader to guess the unit."""
        frame = self.frame_of(value)
        lacks_a_unit = frame and frame.dimension in _PHYSICAL and not frame.unit and frame.scale == "number"
        return FAIR if lacks_a_unit else 1.0

    def comes_in_bands(self, value: m.Value) -> bool:
        """People think of dates and prices in ranges. Two bounds to any other figure are arbitrary."""
        frame = self.frame_of(value)
        return frame is not None and (frame.is_moment or frame.dimension == "money")

    def moments(self, condition: m.Condition) -> list[ValueFrame]:
        return [frame for frame in map(self.frame_of, condition.all(m.Value)) if frame and frame.is_moment]

    def _summed_up(self, function: m.Function, value: m.Value) -> float:
        if (frame := self.frame_of(value)) is None:
            return 1.0
        match function:
            case "total":
                return self._totalled(value) if frame.adds_up else 0.0
            case "average" if not frame.averages:
                return 0.0
            # What flows is totalled, and a mean of a few standard sizes is no size.
            case "average" if frame.unit and frame.dimension not in ("money", "duration") and frame.scale == "number":
                return POOR if (frame.adds_up and frame.dimension == "power") or self.is_a_rating(value) else 1.0
            # The least of a small count is nearly always 0 or 1.
            case "lowest" if frame.scale == "count" and self.is_a_rating(value):
                return POOR
        return 1.0

    def _totalled(self, value: m.Value) -> float:
        """A total tells of what flows or is in stock. Figures of kinds, and repeated measurements, are neither."""
        frame, owner = self.frame_of(value), value.holder.source if value.holder else value.field.owner
        whose = self._frames.of_class(owner)
        if frame is None or whose is None:
            return 1.0
        # Figures of a few standard sizes, such as numbers of engines, say what sort a thing is.
        usual, names = FAIR if self.is_a_rating(value) else 1.0, self._classes.names
        if frame.dimension in ("money", "items"):
            return usual
        if whose.observes or names.are_kinds(owner) or self._overlap(owner):
            return POOR
        if frame.dimension not in ("mass", "length"):
            return usual
        # Loads are weighed together, and what has a name of its own is not.
        has_names = not (self._classes.is_nameless(owner) or names.go_by_numbers(owner))
        if frame.dimension == "mass" and has_names and whose.kind != "event":
            return POOR
        # Where all are nearly of a size, the total is a count in disguise.
        column = self._survey.facts.values(value.field)
        least, most = np.quantile(column.numbers(column.targets), (0.05, 0.95))
        return POOR if 0 < most < 1.5 * least else usual

    def _overlap(self, class_iri: str) -> bool:
        """Whether some members lie within others, so that a total counts things twice."""
        facts = self._survey.facts
        steps = (each.step for each in self._survey.of(class_iri).relations)
        inward = (step for step in steps if (frame := self._frames.of_step(step)) and frame.outer == "target")
        is_a_place = (whose := self._frames.of_class(class_iri)) is not None and whose.kind == "place"
        return is_a_place and any(among(facts.along(step).ends, facts.members(class_iri).ids).any() for step in inward)

    def is_a_rating(self, value: m.Value) -> bool:
        """Whether many things share a few standard values."""
        found = self.attribute(value)
        return found is not None and found.values <= min(MOST_STANDARD_VALUES, found.holders / 3)

    def sharing(self, value: m.Value) -> float:
        """About how many things have one value."""
        found = self.attribute(value)
        return found.holders / found.values if found else 1.0

    def _attribute(self, value: m.Value) -> Attribute | None:
        traits = self._survey.of(value.field.owner).own_traits
        return next((each.attribute for each in traits if each.field.property == value.field.property), None)


def _column(term: m.Link | m.Value) -> tuple[str, str, bool] | None:
    """The class, the property and its direction, if the term is one step."""
    if isinstance(term, m.Value):
        return None if term.as_said.holder else (term.as_said.field.owner, term.as_said.field.property, False)
    return None if term.steps[1:] or term.any_depth else (term.source, term.steps[0].property, term.steps[0].inverse)


def _of_frame(frame: ClassFrame | LinkFrame | ValueFrame) -> float:
    # A doubtful noun still reads well, where a doubtful link or value may not.
    doubtful, minor = (GOOD, 1.0) if isinstance(frame, ClassFrame) else (FAIR, FAIR)
    return (RARE if frame.bookkeeping else minor if frame.minor else 1.0) * (
        1.0 if frame.confidence >= TRUSTED else doubtful
    )
