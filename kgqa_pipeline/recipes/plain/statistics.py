"""Questions that count, measure or rank."""

from collections.abc import Iterator

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.reach import Reach, Scope, touches
from kgqa_pipeline.recipes.recipe import best_pairs, for_subjects, in_turn
from kgqa_pipeline.recipes.survey import Survey

# Whether the highest are wanted, and how many.
RANKINGS = ((True, 1), (False, 1), (True, 3))
MOST_FUNCTIONS = 4
MOST_NEAR_SCOPES, MOST_FAR_SCOPES = 7, 2
MOST_NUMBERS_AS_GROUPS = 8


def count(survey: Survey) -> Iterator[m.Meaning]:
    """How many substations are in the region SE3?"""
    if survey.is_listed:
        yield m.Count(survey.things())
    if survey.is_subject:
        singles = ((option,) for option in survey.groups if _is_countable(survey, option.reach))
        scopes = in_turn(singles, singles, singles, iter(survey.combinations(2)))
        yield from (m.Count(survey.things(scope)) for scope in scopes)


def _is_countable(survey: Survey, reach: Reach) -> bool:
    """Nobody counts the locations of the substations in a region: that is one for each substation."""
    if reach.spoken_hops != 2:
        return reach.spoken_hops == 1
    first, last = reach.steps[0], survey.link_frame(reach.steps[-1])
    onward = reach.value is not None or last.kind == "containment" or last.has or last.is_owned
    return onward and not ((first.to_one and first.from_one) or survey.link_frame(first).is_owned or survey.is_minor)


@for_subjects
def aggregate(survey: Survey) -> Iterator[m.Meaning]:
    """What is the total maximum operating power of the generating units in OSLO? Also average, lowest and highest."""
    twice = (option for option in survey.parameters if option.reach.spoken_hops == 2)
    far = [(option,) for option in twice if survey.link_frame(option.reach.steps[-1]).is_inside]
    measures = [trait for trait in survey.measures if trait.frame.is_quantity and not trait.frame.extreme]
    pairs = best_pairs(measures, [*survey.scopes()[:MOST_NEAR_SCOPES], *far[:MOST_FAR_SCOPES]])
    for turn in range(MOST_FUNCTIONS):
        for trait, scope in pairs:
            functions = _functions(trait.field.property, adds_up=trait.frame.use == "amount")
            if turn < len(functions) and not touches(scope, *trait.reach.properties):
                shift = keyed([each.reach.identity for each in scope]) % 2 if scope else 0
                yield m.Measure(functions[(turn + shift) % len(functions)], survey.things(scope), trait.value)


def _functions(property_iri: str, *, adds_up: bool) -> tuple[m.Function, ...]:
    extremes: tuple[m.Function, m.Function] = (
        ("highest", "lowest") if keyed(property_iri) % 2 else ("lowest", "highest")
    )
    return ("total", "average", *extremes) if adds_up else (extremes[0], "average", extremes[1])


@for_subjects
def superlative(survey: Survey) -> Iterator[m.Meaning]:
    """Which AC line segment has the highest resistance? Also the lowest, the top three, and the most parts."""
    return map(m.Listing, in_turn(by_value := _by_value(survey), by_value, _by_count(survey)))


def _by_value(survey: Survey) -> Iterator[m.Best]:
    sortable = [t for t in survey.measures if survey.facts.values(t.field).is_sortable and not t.frame.extreme]
    pairs = best_pairs(sortable, survey.scopes())
    for turn in range(len(RANKINGS)):
        for trait, scope in pairs:
            highest, places = RANKINGS[(keyed(trait.field.property, len(scope)) % 2 + turn) % len(RANKINGS)]
            if not touches(scope, *trait.reach.properties) and (places == 1 or _is_a_place(survey, scope)):
                yield m.Best(survey.things(scope), trait.value, highest, places)


def _by_count(survey: Survey) -> Iterator[m.Best]:
    steps = [route.path[0] for route in survey.direct_routes if route.relations[0].spreads]
    for step, scope in best_pairs([step for step in steps if step.target != RESOURCE], survey.scopes()):
        frame = survey.link_frame(step)
        plain = frame.takes_quantifiers and not frame.is_relative and not survey.classes.is_abstract(step.target)
        # In "the paper that cites the most papers in X", either could be in X.
        unclear = scope and step.target == step.source
        if plain and _is_a_place(survey, scope) and not unclear and not touches(scope, step.property):
            yield m.Best(survey.things(scope), m.Summary("count", m.link_of(m.to_others(step)), m.Members(step.target)))


def _is_a_place(survey: Survey, scope: Scope) -> bool:
    """Any other scope makes a sentence too long once the ranking has words of its own."""
    return all(each.reach.steps and survey.link_frame(each.reach.steps[0]).kind == "containment" for each in scope)


@for_subjects
def grouped(survey: Survey) -> Iterator[m.Meaning]:
    """How many substations are in each region?"""
    direct = (option.reach for option in survey.groups if option.reach.spoken_hops == 1 and not option.is_flag)
    keys = [reach for reach in direct if can_group_by(survey, reach)]
    scopes = [scope for scope in survey.scopes() if not scope or scope[0].names_an_entity]
    for key, scope in best_pairs(keys, scopes):
        if not touches(scope, *key.properties) and (key.value or not scope):
            yield m.Grouped(survey.things(scope), key.quantity, omits_empty=has_empty_groups(survey, key))


def can_group_by(survey: Survey, key: Reach) -> bool:
    if key.value:
        column, frame = survey.facts.values(key.value.field), survey.frames.of_value(key.value)
        coded = frame is not None and (frame.use == "code" or frame.scale == "year")
        # Round sums recur, but sort nothing.
        is_standard = len(column.ends) <= MOST_NUMBERS_AS_GROUPS and not (frame and frame.dimension == "money")
        few = 2 * len(column.ends) <= len(column) and (coded or is_standard)
        return few and key.value.field.kind != "date" and all(map(column.has_one_spelling, column.ends.tolist()))
    step, link = key.steps[-1], survey.link_frame(key.steps[0])
    vague = survey.classes.is_general(key.end) or survey.classes.is_minor(key.end)
    if link.plays_role or vague or survey.only_names(step):
        return False
    by_class = key.end not in (RESOURCE, survey.root) and (not link.direct or link.can_nest)
    return by_class or (link.sole and survey.covers_property(step))


def has_empty_groups(survey: Survey, key: Reach) -> bool:
    """Those who fill a role are only the ones that something leads to."""
    if key.value or survey.link_frame(key.steps[0]).sole:
        return False
    return len(survey.walks.reached(survey.walks.members(survey.root), key.quantity)) < survey.facts.size(key.end)
