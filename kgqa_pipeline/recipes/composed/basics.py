"""What people ask along each link of any class, however small or slight it is."""

from collections.abc import Iterator
from itertools import combinations, islice, product

from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed.columns import Detail, details_of, is_a_place, without_fixed
from kgqa_pipeline.recipes.composed.grouping import COUNT, keys_of
from kgqa_pipeline.recipes.composed.quantities import own_gauges
from kgqa_pipeline.recipes.composed.standing import can_be_listed, can_be_named, is_everyday
from kgqa_pipeline.recipes.composed.trails import FEW_RIVALS, ends_of, is_row, is_well_named, ties_of
from kgqa_pipeline.recipes.composed.values import facts_of, name_of, sorting
from kgqa_pipeline.recipes.reach import Reach
from kgqa_pipeline.recipes.survey import LEAST_GROUP, Survey

MOST_LACKS, MOST_SUMMED, MOST_SHOWN, MOST_ENDS, MOST_LEVELS = 3, 2, 3, 2, 3
MOST_CHECKS = 12


def by_each_link(survey: Survey) -> Iterator[m.Meaning]:
    """Which meters are connected to the breaker X? A link to many classes is asked toward each, however rare."""
    for tie in survey.shared(ties_of) if is_everyday(survey) and survey.limits.max_conditions else ():
        reach = Reach((tie.link,))
        is_one_of_many = tie.rivals > FEW_RIVALS and len(reach.steps) == 1 and reach.end != RESOURCE
        if is_one_of_many and is_well_named(survey, reach.end) and not survey.paths.is_given_away(reach):
            yield m.Listing(survey.things((), reach.naming()))


def by_its_code(survey: Survey) -> Iterator[m.Meaning]:
    """What is the name of the zone 10YNO-4? People meet the members of a class with codes of its own by those."""
    codes = (each for each in survey.shared(facts_of) if each.frame.is_identifier and each.share > 0.5)
    if is_everyday(survey) and (name := name_of(survey)) and sum(1 for _ in codes) > 1:
        yield m.Values(m.Named(survey.root), name.value)


def through_a_joint(survey: Survey) -> Iterator[m.Meaning]:
    """Which node is connected to a terminal of the capacitor X? The same is asked for each class with terminals."""
    joints = (tie for tie in survey.shared(ties_of) if tie.link.from_one and tie.fan_out >= LEAST_GROUP and tie.nests)
    for joint in joints if is_everyday(survey) and survey.limits.max_conditions else ():
        if len(joint.link.steps) == 1 and joint.link.target != RESOURCE and joint.share > 0.5 and not joint.frame.holds:
            onward = survey.of(joint.link.target).shared(ties_of)
            for tie in (each for each in onward if each.link.to_one and each.rivals > FEW_RIVALS):
                if len(tie.link.steps) == 1 and is_well_named(survey, tie.link.target):
                    yield m.Listing(survey.things((), Reach((joint.link, tie.link)).naming()))


def directly_within(survey: Survey) -> Iterator[m.Meaning]:
    """Which nodes are directly in the voltage level X, and not in one of its bays?"""
    for step in (each.step for each in survey.outdone if is_everyday(survey) and survey.limits.max_conditions):
        if survey.link_frame(step).is_inside and is_well_named(survey, step.target):
            yield m.Listing(survey.things((), Reach((m.Link((step,), directly=True),)).naming()))


def between_two(survey: Survey) -> Iterator[m.Meaning]:
    """Which border lies between the zones X and Y? Which line connects the stations X and Y?"""
    return map(m.Listing, _joining(survey))


def about_what_joins(survey: Survey) -> Iterator[m.Meaning]:
    """Is there a flight from X to Y? How many are there, and how long is each?"""
    for things in _joining(survey) if is_everyday(survey) else ():
        yield from (m.Exists(things), m.Count(things))
        shown = [each.quantity for each in survey.shared(own_gauges)[:MOST_SHOWN]]
        shown += [each.reach.quantity for each in survey.shared(details_of) if _is_one_link(each)][:1]
        yield from (m.Values(things, each) for each in shown if without_fixed(things, [m.Column(each)]))
        yield from (m.Table(things, (m.Column(each),)) for each in shown if isinstance(each, m.Value))


def _is_one_link(detail: Detail) -> bool:
    return detail.sort == "link" and detail.reach.links[0].to_one and not detail.reach.links[0].from_one


def _joining(survey: Survey) -> Iterator[m.Members]:
    """Those that have a named thing of one class at each end: by two links, or in either order by one."""
    if not survey.is_subject or survey.limits.max_conditions < 2:
        return
    single = (tie.link for tie in survey.shared(ties_of) if tie.link.to_one and tie.share > 0.5)
    for first, second in combinations((link for link in single if not link.from_one), 2):
        if first.target == second.target != RESOURCE:
            yield survey.things((), *(Reach((each,)).naming() for each in (first, second)))
    for tie in survey.shared(ends_of)[:MOST_ENDS] if is_everyday(survey) else ():
        yield survey.things((), *[Reach((tie.link,)).naming()] * 2)


def whereabouts(survey: Survey) -> Iterator[m.Meaning]:
    """Which bay, voltage level and substation is X in?"""
    ways: list[tuple[m.Link, ...]] = [(link,) for link in _to_containers(survey)] if can_be_named(survey) else []
    if len(ways) == 1:
        ways += [(*ways[0], link) for link in _to_containers(survey.of(ways[0][0].target))[:1]]
    if len(ways) > 1:
        yield m.Table(m.Named(survey.root), tuple(m.Column(Reach(way).quantity) for way in ways[:MOST_LEVELS]))


def _to_containers(survey: Survey) -> list[m.Link]:
    """Innermost first."""
    usual = (tie for tie in survey.shared(ties_of) if tie.frame.is_inside and tie.share > 0.5 and not tie.is_sideways)
    single = (tie.link for tie in usual if tie.link.to_one and tie.link.target != RESOURCE and not tie.only_names)
    named = (link for link in single if is_well_named(survey, link.target))
    return sorted(named, key=lambda link: -survey.facts.size(link.target))


def lacking(survey: Survey) -> Iterator[m.Meaning]:
    """Which products have no product manager?"""
    ties = survey.shared(ties_of) if is_everyday(survey) and survey.limits.max_conditions else []
    usual = (tie for tie in ties if tie.can_be_lacked and 0.5 < tie.share < 1 and not tie.only_names)
    alone = (tie.link for tie in usual if tie.rivals <= FEW_RIVALS and not tie.is_sideways)
    for link in islice(alone, MOST_LACKS):
        yield m.Listing(survey.things((), m.Not(m.Linked(link, m.Members(link.target)))))


def in_each_place(survey: Survey) -> Iterator[m.Meaning]:
    """Do we have a product from a supplier in Toulouse? Some supplier is in each place, so that alone tells nothing."""
    ties = survey.shared(ties_of) if is_everyday(survey) and survey.limits.max_conditions else []
    for link in (tie.link for tie in ties if tie.link.to_one and tie.link.target != RESOURCE and not tie.is_sideways):
        places = (each for each in survey.of(link.target).shared(facts_of) if each.frame.is_place and sorting(each))
        yield from (m.Exists(survey.things((), Reach((link,)).meeting(m.Equals(each.value)))) for each in places)


def any_in_a_state(survey: Survey) -> Iterator[m.Meaning]:
    """Are there any open breakers in OSLO? Does the customer X have any unpaid invoices?"""
    pairs = survey.combinations(2) if survey.is_subject and can_be_listed(survey) else []
    checks = (pair for pair in pairs if pair[0].names_an_entity and pair[1].is_flag)
    return (m.Exists(survey.things(pair)) for pair in islice(checks, MOST_CHECKS))


def far_places(survey: Survey) -> Iterator[m.Meaning]:
    """From which countries do the parts of X come?"""
    details = survey.shared(details_of) if is_everyday(survey) else []
    far = (each for each in details if each.reach.links and is_a_place(survey, each))
    return (m.Values(m.Named(survey.root), each.reach.quantity) for each in islice(far, 1))


def line_items(survey: Survey) -> Iterator[m.Meaning]:
    """Which orders total over 600 items, in how many lines? Which has the highest average cost of a line?"""
    keys = survey.shared(keys_of) if survey.is_subject and survey.shared(is_row) else []
    ends = (each for each in keys if each.sort == "entity")
    for key, gauge in product(ends, survey.shared(own_gauges)[:MOST_SUMMED]):
        if gauge.adds_up:
            totals = m.Statistic("total", gauge.quantity), COUNT
            yield m.Grouped(survey.things(), key.quantity, totals, having="above", ranked=True)
        if gauge.allows("average"):
            yield m.Grouped(survey.things(), key.quantity, (m.Statistic("average", gauge.quantity),), places=1)
