"""The numbers and dates by which a thing is measured: its own, a neighbour's, summaries, and sensible arithmetic."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from kgqa_pipeline.frames.kinds import ValueFrame
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed.scored_parts import ScoredPart, varied
from kgqa_pipeline.recipes.composed.trails import Tie, is_row, ties_of
from kgqa_pipeline.recipes.composed.values import LONGEST_EVERYDAY, facts_of
from kgqa_pipeline.recipes.survey import LEAST_GROUP, Survey
from kgqa_pipeline.recipes.traits import Trait

MOST_OWN, MOST_IN_ALL = 10, 20
# A measure with fewer different values is a grade, which mostly ties.
SEVERAL_VALUES = 6
STRAYS = 0.05
_AXES = ("length", "width", "height", "depth")


@dataclass(eq=False, kw_only=True)
class Gauge(ScoredPart):
    quantity: m.Quantity
    # What a thing must have to have it.
    needs: m.Value | m.Along | m.Link
    # Of a value that is read and not worked out.
    frame: ValueFrame | None = None
    # A total of it means something.
    adds_up: bool = False
    # About how many different values it takes.
    values: int

    @property
    def is_moment(self) -> bool:
        return self.frame is not None and self.frame.is_moment

    def allows(self, function: m.Function) -> bool:
        """Dates are only put in order, and only amounts are added up."""
        return self.adds_up if function == "total" else function != "average" or not self.is_moment

    @property
    def is_summary(self) -> bool:
        return isinstance(self.quantity, m.Summary)


def own_gauges(survey: Survey) -> list[Gauge]:
    """Its measures, the main one first, and what is worked out from them."""
    measures = [trait for trait in survey.shared(facts_of) if trait.is_measure or _is_an_amount(survey, trait)]
    # A number that takes only two values is a flag.
    graded = (trait for trait in measures if trait.attribute.values > 2)
    return varied([*map(_read, graded), *_shapes(measures), *_costs(survey, measures)], MOST_OWN)


def gauges_of(survey: Survey) -> list[Gauge]:
    own = survey.shared(own_gauges)
    ties = [tie for tie in survey.shared(ties_of) if tie.link.target != RESOURCE]
    borrowed = (gauge for tie in ties if tie.link.to_one for gauge in _borrowed(survey, tie))
    summaries = (gauge for tie in ties if _can_be_summed(survey, tie) for gauge in _summaries(survey, tie))
    return sorted([*own, *varied([*borrowed, *summaries], MOST_IN_ALL)], key=lambda each: -each.score)[:MOST_IN_ALL]


def are_alike(first: ValueFrame, second: ValueFrame) -> bool:
    """Whether one can be held against the other."""
    if first.is_moment or second.is_moment:
        return first.scale == second.scale
    same = first.dimension == second.dimension or (first.is_length and second.is_length)
    return same and first.dimension is not None and first.unit == second.unit


def crosses(survey: Survey, first: Gauge, second: Gauge) -> bool:
    """Whether of two fields the one is higher for some things, and the other for others."""
    match first.quantity, second.quantity:
        case m.Value(one, None), m.Value(other, None):
            ones, others = survey.facts.values(one), survey.facts.values(other)
            some = survey.walks.few(ones.holders)
            places, theirs = others.follow(some)
            origins, own = ones.follow(some[places])
            gaps = ones.numbers(own) - others.numbers(theirs[origins])
            return bool((gaps > 0).any() and (gaps < 0).any())
    return False


def _is_an_amount(survey: Survey, trait: Trait) -> bool:
    """A stray thing with two values spoils only the questions that touch it, and those are not bound."""
    if trait.field.kind != "number" or trait.frame.use != "amount":
        return False
    return len(survey.facts.values(trait.field)) <= (1 + STRAYS) * trait.attribute.holders


def _read(trait: Trait) -> Gauge:
    frame = trait.frame
    # Money matters most, then what adds up, and then what has a known dimension and is not one side among several.
    telling = 0.8 if frame.dimension and not frame.is_length else 0.65
    known = 1.0 if frame.dimension == "money" else 0.9 if frame.use == "amount" else telling
    ease = (0.5 if frame.extreme else 1.0) * (1.0 if frame.length <= LONGEST_EVERYDAY else 0.5)
    return Gauge(
        trait.share**0.5 * known * _spread(trait.attribute.values) * ease,
        "moment" if frame.is_moment else "side" if frame.is_length else "measure",
        trait.reach.properties,
        quantity=trait.value,
        needs=trait.value,
        frame=frame,
        values=trait.attribute.values,
        adds_up=frame.use == "amount" and not frame.is_moment,
    )


def _worked_out(score: float, quantity: m.Arithmetic, traits: list[Trait], *, adds_up: bool = False) -> Gauge:
    rarest = min(traits, key=lambda trait: trait.share)
    return Gauge(
        score * math.sqrt(rarest.share),
        quantity.notion,
        made_of=tuple(ScoredPart(1.0, "operand", trait.reach.properties) for trait in traits),
        quantity=quantity,
        needs=rarest.value,
        values=rarest.attribute.holders,
        adds_up=adds_up,
    )


def _the_one(measures: list[Trait], dimension: str) -> Trait | None:
    """None where there are several, since nothing tells which of them is meant."""
    found = [trait for trait in measures if trait.frame.dimension == dimension and not trait.frame.extreme]
    return found[0] if len(found) == 1 else None


def _shapes(measures: list[Trait]) -> Iterator[Gauge]:
    sides = [side for axis in _AXES if (side := _the_one(measures, axis))]
    body: list[Trait] = []
    volume: m.Quantity | None = None
    if len({side.frame.unit for side in sides}) == 1 and len(sides) in (2, 3):
        first, second, *third = (side.value for side in sides)
        if third:
            body, volume = sides, m.Arithmetic("product", m.Arithmetic("product", first, second), third[0], "volume")
            yield _worked_out(0.55, volume, sides)
        elif any(side.frame.dimension == "width" for side in sides):
            yield _worked_out(0.7, m.Arithmetic("product", first, second, "area"), sides, adds_up=True)
    if stated := _the_one(measures, "volume"):
        body, volume = [stated], stated.value
    if volume and (mass := _the_one(measures, "mass")):
        yield _worked_out(0.4, m.Arithmetic("ratio", mass.value, volume, "density"), [mass, *body])


def _costs(survey: Survey, measures: list[Trait]) -> Iterator[Gauge]:
    """A number of items at the price of one, which is the thing's own or that of the one thing that it counts."""
    counts = [trait for trait in measures if trait.frame.dimension == "items" and trait.frame.length == 1]
    # A count with a longer name, such as a number of reviews, is of something else than what has the price.
    if len(counts) != 1:
        return
    prices: list[m.Quantity] = [price.value] if (price := _price_of_one(measures)) else []
    # A sum of money beside the count may be what they cost already.
    has_money = any(trait.frame.dimension == "money" for trait in measures)
    for tie in () if has_money else survey.shared(ties_of):
        if tie.link.to_one and tie.link.target != RESOURCE and not tie.link.steps[0].inverse:
            theirs = [trait for trait in survey.of(tie.link.target).shared(facts_of) if trait.is_measure]
            if price := _price_of_one(theirs):
                prices.append(m.Along(tie.link, m.Members(tie.link.target), price.value))
    if len(prices) == 1:
        yield _worked_out(1.0, m.Arithmetic("product", prices[0], counts[0].value, "cost"), counts, adds_up=True)


def _price_of_one(measures: list[Trait]) -> Trait | None:
    """Money that adds up, such as a total or a premium, is no price of one item."""
    return _the_one([trait for trait in measures if not trait.frame.adds_up], "money")


def _borrowed(survey: Survey, tie: Tie) -> Iterator[Gauge]:
    """The measure of a helper, which people take for the thing's own: the voltage of a line's base voltage."""
    other = survey.of(tie.link.target)
    measures = other.shared(own_gauges)
    if len(measures) == 1 and (other.is_minor or len(other.own_traits) <= 4) and not tie.is_sideways:
        (gauge,) = measures
        if isinstance(gauge.quantity, m.Value) and (other.is_minor or tie.fan_in > 1):
            along = m.Along(tie.link, m.Members(other.root), gauge.quantity)
            terms = (tie.link.steps[0].property, *gauge.terms)
            yield Gauge(
                0.4 * tie.worth * gauge.score,
                "borrowed",
                terms,
                quantity=along,
                needs=along,
                values=gauge.values,
                frame=gauge.frame,
            )


def _can_be_summed(survey: Survey, tie: Tie) -> bool:
    countable = tie.frame.brief and tie.frame.kind != "comparison"
    return countable and tie.fan_out >= LEAST_GROUP and not survey.classes.is_abstract(tie.link.target)


def _summaries(survey: Survey, tie: Tie) -> Iterator[Gauge]:
    link, other = tie.link, survey.of(tie.link.target)
    things, first = m.Members(other.root), link.steps[0].property
    # What a thing shares with others, or merely borders on, is seldom counted and never added up.
    is_its_own = link.from_one or (tie.frame.holds and tie.rivals == len(link.steps) == 1)
    # A hierarchy stays one though a few of its members have two parents.
    is_a_tree = tie.is_sideways and tie.fan_in < LEAST_GROUP
    worth = tie.worth * (1.0 if is_its_own or is_a_tree else 0.4 / tie.rivals) * min(1.0, tie.fan_out / 3)
    gauge = partial(Gauge, mark=other.root, needs=link)
    sizes = survey.facts.along(link.steps[0]).spans(survey.walks.few(survey.walks.members(survey.root)))[1]
    counts = len(np.unique(sizes)) if len(link.steps) == 1 else math.ceil(tie.share * survey.size)
    score = 0.8 * worth * _spread(counts) * other.classes.telling(other.root) ** 0.5
    score *= 0.3 if other.shared(is_row) else 1.0
    yield gauge(score, "count", (first,), quantity=m.Summary("count", link, things), values=counts)
    for theirs in other.shared(own_gauges)[:3] if is_its_own else ():
        if not theirs.is_moment and first not in theirs.starts and theirs.sort not in ("volume", "density"):
            function: m.Function = "total" if theirs.adds_up else "average"
            summary = m.Summary(function, link, things, theirs.quantity)
            score = (0.8 if theirs.adds_up else 0.5) * worth * theirs.score
            terms = (first, *sorted(theirs.starts))
            yield gauge(score, function, terms, quantity=summary, values=survey.size, adds_up=theirs.adds_up)


def _spread(values: int) -> float:
    """With few different values, most things tie."""
    return min(1.0, (values - 1) / SEVERAL_VALUES)
