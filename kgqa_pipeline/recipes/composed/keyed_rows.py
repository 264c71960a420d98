"""Rows of figures that people look up by what they are for: a place and a year, or a sample and a substance."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, permutations

import numpy as np

from kgqa_pipeline.graph.arrays import Edges, Ids, among, distinct, pack
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed.trails import is_well_named, ties_of
from kgqa_pipeline.recipes.composed.values import facts_of, sorting
from kgqa_pipeline.recipes.reach import Reach
from kgqa_pipeline.recipes.survey import Survey

MOST_FIGURES, MOST_DIMENSIONS, LEAST_ROWS = 4, 7, 12
# A key is told from chance if at least so many pairs of rows would share it, were its parts drawn at random.
# Each further part asks for as many again, since there are more keys to try.
LEAST_CLASHES = 4
_OF_A_SERIES: tuple[m.Function, ...] = ("average", "highest", "lowest")


@dataclass(frozen=True)
class _Dimension:
    condition: m.Condition
    # One for each row, in the rows' order.
    values: Ids


def figures(survey: Survey) -> Iterator[m.Meaning]:
    """What was the life expectancy in Cardiff in 2019? What is the nitrate result for the sample X?"""
    names, root = survey.classes.names, survey.root
    if not (survey.is_subject and survey.size >= LEAST_ROWS):
        return
    if survey.classes.is_nameless(root) or names.go_by_numbers(root) or names.go_by_keys(root):
        shown = [each.value for each in survey.shared(facts_of) if each.is_measure and each.frame.is_quantity]
        if shown and (key := _key(survey)):
            yield from (m.Values(m.Members(root, key, keyed=True), each) for each in _unrivalled(survey, key, shown))
        elif shown and survey.frame and survey.frame.observes:
            yield from _of_a_series(survey, shown)


def _of_a_series(survey: Survey, shown: list[m.Value]) -> Iterator[m.Meaning]:
    """What is the highest nitrate result for the well X?"""
    dates = (each for each in survey.shared(facts_of) if each.is_measure and each.frame.scale == "date")
    date = next((each.value for each in dates if each.share == 1 and not each.value.holder), None)
    if date and (key := _key(survey, survey.facts.values(date.field).targets)):
        series = m.Members(survey.root, key, keyed=True)
        yield from (
            m.Measure(each, series, value) for value in _unrivalled(survey, key, shown) for each in _OF_A_SERIES
        )


def _unrivalled(survey: Survey, key: tuple[m.Condition, ...], shown: list[m.Value]) -> list[m.Value]:
    """The words leave out the rows' class, so no other rows, such as forecasts, may give the figure for its things."""
    facts, steps = survey.facts, [each.link.steps[0] for each in key if isinstance(each, m.Linked)]

    def has_rivals(value: m.Value) -> bool:
        start = (value.holder.hops[0].property, value.holder.hops[0].inverse) if value.holder else None
        rows = facts.column(RESOURCE, *(start or (value.field.property, False))).holders
        for step in steps:
            own, anyones = facts.along(step), facts.column(RESOURCE, step.property, step.inverse)
            alike = anyones.where(among(anyones.targets, own.ends)).holders
            rows = rows[among(rows, alike) & ~among(rows, own.holders)]
        return len(rows) > 0

    return [each for each in shown[:MOST_FIGURES] if not has_rivals(each)]


def _key(survey: Survey, *moments: Ids) -> tuple[m.Condition, ...] | None:
    """The fewest dimensions that no two rows of one moment share, of which one at least is a named thing."""
    dimensions = [*_dimensions(survey)][:MOST_DIMENSIONS]
    for size in range(2, survey.limits.max_conditions + 1):
        for parts in combinations(dimensions, size):
            if any(_settles(*pair) for pair in permutations((each.values for each in parts), 2)):
                continue
            conditions = tuple(each.condition for each in parts)
            if isinstance(conditions[0], m.Linked) and _is_a_key([*(each.values for each in parts), *moments]):
                return conditions
    return None


def _settles(given: Ids, other: Ids) -> bool:
    """As a sensor does what it measures, so that nobody would give both."""
    return len(distinct(pack(given, other))) == len(distinct(given))


def _is_a_key(columns: list[Ids]) -> bool:
    rows = len(columns[0])
    alike = np.prod([((np.unique(each, return_counts=True)[1] / rows) ** 2).sum() for each in columns])
    is_telling = alike * rows * (rows - 1) / 2 >= LEAST_CLASHES * (len(columns) - 1)
    return bool(is_telling) and np.unique(np.stack(columns), axis=1).shape[1] == rows


def _dimensions(survey: Survey) -> Iterator[_Dimension]:
    """Links first. Of two to one class, the things alone would not tell which is which."""

    def is_whole(edges: Edges) -> bool:
        return len(edges) == len(edges.holders) == survey.size > len(edges.ends) > 1

    ways = [*_ways(survey)]
    for way in ways:
        columns: list[Edges] = [*map(survey.facts.along, way.steps)]
        edges = reduce(Edges.then, columns)
        is_alone = sum(each.end == way.end for each in ways) == 1
        if is_alone and is_whole(edges) and way.end != RESOURCE and is_well_named(survey, way.end):
            yield _Dimension(way.naming(), edges.targets)
    for trait in survey.shared(facts_of):
        is_a_dimension = trait.frame.scale == "year" or (trait.frame.classifies and sorting(trait))
        if is_a_dimension and not trait.value.holder and is_whole(edges := survey.facts.values(trait.field)):
            yield _Dimension(m.Equals(trait.value), edges.targets)


def _ways(survey: Survey) -> Iterator[Reach]:
    """To its own things, and then to those of a nameless row that it belongs to: the election of its contest."""
    own = _links_to_one(survey)
    yield from (Reach((link,)) for link in own)
    for link in (each for each in own if each.target != RESOURCE and survey.classes.is_nameless(each.target)):
        yield from (Reach((link, onward)) for onward in _links_to_one(survey.of(link.target)))


def _links_to_one(survey: Survey) -> list[m.Link]:
    links = (tie.link for tie in survey.shared(ties_of) if not tie.only_names)
    return [link for link in links if link.to_one and len(link.hops) == 1]
