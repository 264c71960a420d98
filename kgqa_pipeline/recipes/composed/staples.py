"""What people ask of every central class: each main measure, flag and link, within each main group of its members."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from kgqa_pipeline.bindings.effort import MOST_ROWS_ONCE
from kgqa_pipeline.bindings.groups import Groups
from kgqa_pipeline.bindings.instances import Instances
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed.columns import (
    Detail,
    details_of,
    is_a_place,
    linked_columns,
    sayable,
    without_fixed,
)
from kgqa_pipeline.recipes.composed.descriptions import DescribedThings, clauses_of, main_pairs
from kgqa_pipeline.recipes.composed.detours import detours
from kgqa_pipeline.recipes.composed.grouping import COUNT, Key, keys_of
from kgqa_pipeline.recipes.composed.heads import one_of_each_sort, scopes_of
from kgqa_pipeline.recipes.composed.panel import Panel, met
from kgqa_pipeline.recipes.composed.quantities import Gauge, own_gauges
from kgqa_pipeline.recipes.composed.rankings import Ranks, best_of
from kgqa_pipeline.recipes.composed.standing import is_everyday
from kgqa_pipeline.recipes.composed.trails import ends_of, ties_of
from kgqa_pipeline.recipes.composed.values import facts_of, name_of
from kgqa_pipeline.recipes.reach import Reach
from kgqa_pipeline.recipes.recipe import best_pairs
from kgqa_pipeline.recipes.survey import LEAST_GROUP, Survey

MOST_MEASURES, MOST_GROUPS, MOST_FLAGS, MOST_DETAILS = 6, 4, 4, 2
# How many of the best groups are asked for, where there are at least twice as many.
LEADERS = 3
_NEAR, _FAR = ("value", "peer"), ("far entity", "far value")
_WINDOW = Ranks(places=5, skipped=5)


def measured_within(survey: Survey) -> Iterator[m.Meaning]:
    """Which coils weigh over 10 g, and how many? Which is the heaviest, and who supplies that?"""
    for gauge, group in _measured_groups(survey):
        above = _within(group, m.Compared(gauge.quantity, "above"))
        yield m.Listing(above)
        if best := best_of(survey, group, gauge, Ranks()):
            yield m.Listing(best)
            yield from (m.Values(best, each.reach.quantity) for each in _links_beside(survey, group))
        yield m.Count(above)
        yield m.Table(_within(group, m.Compared(gauge.quantity, "below")), (m.Column(gauge.quantity),))


def measured_within_wholes(survey: Survey) -> Iterator[m.Meaning]:
    """Which ends of the transformer X have a resistance below 1 Ω? A few parts are tested, though not ranked."""
    wholes = (each for each in _scopes(survey) if each.sort == "entity" and not each.leaves(LEADERS) and each.leaves(2))
    for group, gauge in product(islice(wholes, 1), _measures(survey)):
        yield m.Listing(_within(group, m.Compared(gauge.quantity, "below")))


def flagged_within(survey: Survey) -> Iterator[m.Meaning]:
    """Which breakers in OSLO are open, and how many?"""
    flags = [each for each in survey.shared(clauses_of) if each.sort in ("flag", "cleared flag") and each.cells]
    for flag, group in best_pairs(flags[:MOST_FLAGS], _groups(survey)):
        things = _within(group, *flag.conditions)
        yield from (m.Listing(things), m.Count(things))


def sorted_within(survey: Survey) -> Iterator[m.Meaning]:
    """Which models made by X are meant for transmission?"""
    mixed = (each for each in survey.combinations(2) if sum(option.names_an_entity for option in each) == 1)
    for scope in islice(mixed, MOST_GROUPS) if is_everyday(survey) else ():
        if any(each.reach.value and each.reach.value.field.kind == "enumeration" for each in scope):
            yield m.Listing(survey.things(scope))


def in_two_groups(survey: Survey) -> Iterator[m.Meaning]:
    """Who in Marketing is an expert on networks?"""
    return (m.Listing(each.things) for each in islice(_two_groups(survey), 1))


def any_in_two_groups(survey: Survey) -> Iterator[m.Meaning]:
    """Is anyone in Marketing an expert on networks? How many are?"""
    for each in islice(_two_groups(survey), MOST_GROUPS):
        yield from (m.Exists(each.things), m.Count(each.things))


def _two_groups(survey: Survey) -> Iterator[DescribedThings]:
    pairs = main_pairs(survey) if _scopes(survey) else []
    return (each for each in pairs if each.sort == "entity and entity" and each.leaves(1))


def near_and_far(survey: Survey) -> Iterator[m.Meaning]:
    """Which suppliers in France deliver coils, and in which cities are they?"""
    best = one_of_each_sort(each for each in _scopes(survey) if len(each.clauses) == 1)
    nears, fars = ([each for each in best if each.sort in sorts] for sorts in (_NEAR, _FAR))
    places = [each for each in survey.shared(details_of) if not each.reach.links and is_a_place(survey, each)]
    for near, far in product(nears, fars):
        if not near.overlaps(far) and met(near.cells, far.cells):
            things = _within(near, *far.things.conditions)
            yield m.Listing(things)
            yield from (m.Values(things, each.reach.quantity) for each in places if not each.overlaps(near))


def counted_afar(survey: Survey) -> Iterator[m.Meaning]:
    """How many suppliers deliver a product that is compatible with X?"""
    reaches = islice(detours(survey), MOST_GROUPS) if _scopes(survey) else ()
    return (m.Count(survey.things((), each.naming())) for each in reaches if not each.singles_out)


def contacts(survey: Survey) -> Iterator[m.Meaning]:
    """What is the email of Sabrina from Marketing?"""
    name = name_of(survey)
    ways = [each for each in survey.shared(facts_of) if each.frame.topic == "contact"]
    for group, way in product(_groups(survey)[:1], ways[:MOST_DETAILS]):
        if name:
            yield m.Values(_within(group, m.Containing(name.value)), way.value)


def linked_within(survey: Survey) -> Iterator[m.Meaning]:
    """Who are the managers of the members of Marketing?"""
    roles = [each for each in survey.shared(details_of) if each.sort == "link" and _is_a_role(survey, each)]
    for role, group in product(roles[:MOST_DETAILS], _groups(survey)[:MOST_DETAILS]):
        if not role.overlaps(group):
            yield m.Values(group.things, role.reach.quantity)


def leading_groups(survey: Survey) -> Iterator[m.Meaning]:
    """Which three suppliers have the most products, or the highest average reliability?"""
    averaged = (each for each in _measures(survey) if each.allows("average"))
    statistics = [COUNT, *(m.Statistic("average", each.quantity) for each in averaged)]
    for statistic, key in best_pairs(statistics, _main_keys(survey)):
        leaders = m.Grouped(survey.things(), key.quantity, (statistic,), places=LEADERS)
        yield leaders if _can_be_ordered(survey, leaders) else replace(leaders, shows_statistics=False)


def worked_out_by_group(survey: Survey) -> Iterator[m.Meaning]:
    """What is the average volume of the products in each category?"""
    derived = (each for each in survey.shared(own_gauges) if isinstance(each.quantity, m.Arithmetic))
    for gauge, key in product(islice(derived, 1), _main_keys(survey)[:MOST_DETAILS]):
        omits = bool(key.among) and key.groups < survey.facts.size(key.among)
        yield m.Grouped(survey.things(), key.quantity, (m.Statistic("average", gauge.quantity),), omits)


def with_their_links(survey: Survey) -> Iterator[m.Meaning]:
    """The lines over 100 km, or the sixth to the tenth longest, with their length, voltage and region."""
    panel = survey.shared(Panel)
    for gauge in _measures(survey)[:1] if is_everyday(survey) and survey.limits.max_conditions else ():
        above = survey.things((), m.Compared(gauge.quantity, "above"))
        columns = m.Column(gauge.quantity), *linked_columns(survey, panel.having(gauge.needs))
        if len(said := sayable(survey, above, columns)) > 1:
            yield m.Table(above, said)
        for end in islice(_ends(survey), 1):
            others = [each for each in columns if not each.optional and not set(end.links) & {*each.all(m.Link)}]
            gaps = bool(panel.having(gauge.needs) & ~panel.having(end.quantity))
            yield m.Table(above, (*others[:MOST_DETAILS], m.Column(end.quantity, gaps)))
        for group in _whole_and_main_group(survey):
            if window := best_of(survey, group, gauge, _WINDOW):
                whole = without_fixed(group.things, [each for each in columns if not each.optional])
                yield m.Table(window, sayable(survey, window, whole))


def by_their_sides(survey: Survey) -> Iterator[m.Meaning]:
    """What is the heaviest coil under 15 mm wide and deep? Which are wider than tall, and under 50 mm deep?"""
    for clause in survey.shared(clauses_of) if is_everyday(survey) and survey.limits.max_conditions > 2 else ():
        if clause.sort == "form":
            sides = tuple(m.Column(each.quantity) for each in clause.shows)
            yield from (m.Table(_within(each, *clause.conditions), sides) for each in _whole_and_main_group(survey))
        elif clause.sort == "fit":
            others = (each for each in _measures(survey) if each.sort != "side")
            for group, gauge in product(_groups(survey)[:1], others):
                yield m.Listing(m.Best(_within(group, *clause.conditions), gauge.quantity))


def _main_keys(survey: Survey) -> list[Key]:
    keys = survey.shared(keys_of) if is_everyday(survey) and survey.size <= MOST_ROWS_ONCE else []
    main = (key for key in keys if key.sort in ("entity", "value") and key.groups >= 2 * LEADERS and key.cells)
    return list(islice(main, MOST_GROUPS))


def _can_be_ordered(survey: Survey, leaders: m.Grouped) -> bool:
    """Where two of the best tie, they can still be asked for together."""
    instances = survey.shared(_instances)
    return Groups.of(leaders, instances.everyone(survey.root), instances).shown(leaders).decided


def _instances(survey: Survey) -> Instances:
    return Instances(survey.walks)


def _within(group: DescribedThings, *conditions: m.Condition) -> m.Members:
    return m.Members(group.root, (*group.things.conditions, *conditions))


def _measured_groups(survey: Survey) -> Iterator[tuple[Gauge, DescribedThings]]:
    return (pair for pair in best_pairs(_measures(survey), _groups(survey)) if not pair[1].overlaps(pair[0]))


def _links_beside(survey: Survey, group: DescribedThings) -> Iterator[Detail]:
    news = (each for each in survey.shared(details_of) if each.sort == "link" and not each.overlaps(group))
    return islice(news, MOST_DETAILS)


def _ends(survey: Survey) -> Iterator[Reach]:
    """To the two things that a thing joins, or else that a whole joins of which it is the only part."""
    wholes = (tie for tie in survey.shared(ties_of) if tie.frame.is_inside and tie.link.to_one)
    alone = ((tie.link,) for tie in wholes if tie.fan_in < LEAST_GROUP and tie.link.target != RESOURCE)
    for way in ((), *alone):
        joiner = survey.of(way[0].target) if way else survey
        yield from (Reach((*way, end.link)) for end in joiner.shared(ends_of) if end.is_a_pair)


def _is_a_role(survey: Survey, detail: Detail) -> bool:
    (link,) = detail.reach.links
    return link.to_one and not link.from_one and survey.link_frame(link.steps[0]).kind in ("role", "possession")


def _measures(survey: Survey) -> list[Gauge]:
    read = [each for each in survey.shared(own_gauges) if each.frame and not each.frame.extreme]
    return (read or survey.shared(own_gauges))[:MOST_MEASURES]


def _scopes(survey: Survey) -> list[DescribedThings]:
    return survey.shared(scopes_of) if is_everyday(survey) and survey.limits.max_conditions > 1 else []


def _whole_and_main_group(survey: Survey) -> list[DescribedThings]:
    """The whole class may have too many rows, or ties."""
    return [*(each for each in _scopes(survey) if not each.clauses), *_groups(survey)[:1]]


def _groups(survey: Survey) -> list[DescribedThings]:
    return [each for each in _scopes(survey) if each.sort in ("entity", "value") and each.leaves(LEADERS)][:MOST_GROUPS]
