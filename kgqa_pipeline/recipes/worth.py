"""How likely someone who works with the data is to want a meaning's answer, from 0 to 1.

It is the product of what each part leaves of it: the terms that it speaks of, each condition, how the conditions go
together, and what is asked of the things. It reads frames and statistics, and never words.
"""

import math
from collections.abc import Iterator
from itertools import combinations

from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import is_composed
from kgqa_pipeline.recipes.survey import LEAST_GROUP, Survey
from kgqa_pipeline.recipes.term_worth import FAIR, GOOD, OFFERING, PASSABLE, POOR, RARE, TRUSTED, TermWorth

# Things that share a link with this many others are a group that people speak of, whatever the link.
LARGE_GROUP = 8
# With fewer things than this, a reader sees the best and the total at a glance.
HANDFUL = 3
FEW_GROUPS = 30
# The bindings that count for a question that goes a long way round, and the terms with derived words that make it one.
FEW_REPEATS, MOST_DERIVED = 2, 2
SOME_REPEATS = 8
# A whole class of more members than this is an export, and no answer.
LONGEST_LIST = 150
_OF_A_FUNCTION = {"count": FAIR, "total": 1.0, "average": 1.0, "lowest": GOOD, "highest": GOOD}


class Worth:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._terms = survey, TermWorth(survey)

    def of(self, meaning: m.Meaning) -> float:
        values = set(meaning.all(m.Value))
        terms = math.prod(map(self._terms.of_value, values))
        # A path that is said as one field is judged as one.
        unsaid = {value.holder for value in values if value.path}
        links = set(meaning.all(m.Link)) - unsaid
        # A second verb makes a clause within a clause, or two in a row, which people avoid.
        terms *= math.prod(map(self._terms.of_link, links)) * GOOD ** max(sum(map(self._terms.is_a_verb, links)) - 1, 0)
        terms *= RARE if self._mixes_scales(meaning, values) else 1.0
        terms *= self._fluency(meaning, links, values)
        # The noun for several lists of codes fits none of them. Only "the outcome of X" goes without it.
        terms *= POOR if self._terms.is_mixed(m.root_of(meaning)) and not _asks_for_a_role(meaning) else 1.0
        # To two digits, so that a small edit seldom changes it. Only what makes no sense is worth 0.
        return float(f"{terms * self._terms.of_class(m.root_of(meaning)) * self._question(meaning):.1e}")

    def variety(self, meaning: m.Meaning) -> int:
        """About how many bindings the data offers, as a power of two, so that an edit seldom changes it."""
        offers = [self._terms.offered(node) for node in meaning.walk() if type(node) in OFFERING]
        most = SOME_REPEATS if self._has_a_doubtful_noun(meaning) else math.inf
        mentions_keys = any(self._terms.goes_by_keys(each.class_iri) for each in meaning.all(m.Named))
        most = FEW_REPEATS if mentions_keys or self._goes_a_long_way(meaning) else most
        return 1 << round(math.log2(min(max(offers, default=1), most)))

    def _has_a_doubtful_noun(self, meaning: m.Meaning) -> bool:
        """The largest class may be the worst worded, and would otherwise have the most questions."""
        classes = {m.root_of(meaning), *(link.target for link in meaning.all(m.Link))} - {RESOURCE}
        return any(frame and frame.confidence < TRUSTED for frame in map(self._survey.frames.of_class, classes))

    def _goes_a_long_way(self, meaning: m.Meaning) -> bool:
        """In words that were only derived, such a question mostly reads badly. It is asked, but seldom repeated."""
        frames = [
            *map(self._survey.frames.of_link, {*meaning.all(m.Link)}),
            *map(self._terms.frame_of, {*meaning.all(m.Value)}),
        ]
        derived = sum(frame is not None and frame.confidence < 1 for frame in frames)
        if any(link.any_depth for link in meaning.all(m.Link)):
            return derived > 0
        match meaning:
            case m.Values(m.Members() | m.Best()) | m.Values(_, m.Along(quantity=m.Along())) | m.Share():
                return derived > 0
        return derived > MOST_DERIVED

    def _fluency(self, meaning: m.Meaning, links: set[m.Link], values: set[m.Value]) -> float:
        """The worse a term can be said, the simpler the question must be."""
        grades = {term: self._terms.fluency(term) for term in (*links, *values)}
        if "awkward" in grades.values():
            return POOR if len(grades) == 1 and not is_composed(meaning) else 0.0
        stiff = {term for term, grade in grades.items() if grade == "stiff"}
        if not stiff:
            return 1.0
        # A role that is only shown, or is "of" a named thing, is a plain noun.
        clauses = [each for each in meaning.all(m.Linked) if not self._terms.is_a_role_of_one(each)]
        nested = (each for each in clauses if _is_described(each.things))
        if any(not stiff.isdisjoint(each.all(m.Link) + each.all(m.Value)) for each in nested):
            return 0.0
        if not stiff.isdisjoint(values) and (is_composed(meaning) or meaning.all(m.Along)):
            return POOR
        if stiff.isdisjoint([each.link for each in clauses] + [each.link for each in meaning.all(m.Summary)]):
            return 1.0
        return POOR if is_composed(meaning) else GOOD if len(links) == 1 else FAIR

    def _mixes_scales(self, meaning: m.Meaning, values: set[m.Value]) -> bool:
        """Whether it adds or ranks numbers that only compare within a category, as doses do within a drug."""
        needed = {frame.scaled_by for frame in map(self._terms.frame_of, values) if frame and frame.scaled_by}
        if not (
            needed and any(isinstance(node, m.Measure | m.Grouped | m.Best | m.Summary) for node in meaning.walk())
        ):
            return False
        said = {step.property for link in meaning.all(m.Link) for step in link.steps}
        return bool(needed - said - {value.field.property for value in values})

    def _question(self, meaning: m.Meaning) -> float:
        match meaning:
            case m.Listing(things):
                return self._things(things) * self._as_an_answer(things)
            case m.Values(m.Named() as things, m.Kind()):
                return FAIR * self._things(things)
            case m.Values(things, quantity):
                return self._values(things, quantity)
            case m.Count(things):
                # Of a few groups that pass a limit, people want to know which.
                hides_few = things.all(m.Summary) and self._survey.facts.size(things.class_iri) < FEW_GROUPS
                return self._set(things) * (FAIR if hides_few else GOOD if things.conditions else 1.0)
            case m.Exists(things):
                return FAIR * self._things(things)
            case m.Holds(things, condition):
                # Whoever wants to know a link or a value asks for it, and does not guess.
                return self._things(things) * (
                    FAIR if isinstance(condition, m.Flag) else PASSABLE * self._condition(condition)
                )
            case m.Measure(function, things, quantity):
                figure = self._figure(function, quantity) * _OF_A_FUNCTION[function]
                if not isinstance(things, m.Members):
                    return figure * self._things(things)
                return figure * (self._set(things) if function in ("count", "total") else self._field(things))
            case m.Share(things, condition):
                # A percentage of a few things, or of one or two among many, is a count in disguise.
                few = min(self._survey.facts.size(things.class_iri) / HANDFUL, self._leaves(condition)) < HANDFUL
                part = self._condition(condition) * self._together(things, condition)
                return (POOR if few else FAIR) * self._set(things) * part
            case m.Table(things, columns):
                shown = math.prod(self._shown(each.quantity) * self._news(things, each.quantity) for each in columns)
                return (
                    (POOR if _are_unrelated(columns) else GOOD)
                    * math.sqrt(shown * self._as_an_answer(things))
                    * self._things(things)
                )
            case m.Grouped(things, key, statistics):
                # People set limits to a count or a total, and seldom to an average.
                cut = 1.0 if not meaning.having else POOR if statistics[0].function == "average" else FAIR
                figures = min(map(self._statistic, statistics)) * cut
                # Its words must end by saying which groups are left out, which is too much after a condition.
                figures *= FAIR if meaning.omits_empty and things.conditions else 1.0
                is_shared = not all(link.to_one for link in key.all(m.Link))
                figures *= PASSABLE if is_shared and any(each.function == "total" for each in statistics) else 1.0
                return figures * self._key(key) * self._set(things) * FAIR ** len(things.conditions)
            case m.Contrast(things, quantity, asks):
                return (POOR if asks == "difference" else FAIR) * self._things(things) * self._measure(quantity)
            case m.Description(things):
                return (POOR if meaning.only_classes else FAIR) * self._things(things)
        return FAIR

    # Things

    def _things(self, things: m.Things) -> float:
        match things:
            case m.Named(class_iri, count):
                return self._terms.named(class_iri) ** count
            case m.Best(members, by):
                later = POOR if things.skipped else 1.0 if things.highest else GOOD
                return later * self._field(members) * self._measure(by) * GOOD ** max(len(members.conditions) - 1, 0)
        conditions = things.conditions
        pairs = (self._pair(*pair) for pair in combinations(conditions, 2))
        return math.prod(map(self._condition, conditions)) * math.prod(pairs) * self._by_way_of_a_row(things)

    def _by_way_of_a_row(self, things: m.Members) -> float:
        """Nobody thinks of "the specimen of weighing 7", nor of a student's details as those of their registration."""
        match things.conditions:
            case (m.Linked(link, m.Named(other)),) if link.from_one:
                back = m.link_of(*map(m.backwards, reversed(link.steps)))
                if self._terms.is_in_the_name(back):
                    return POOR
                return PASSABLE if self._terms.is_a_side_row(back) or self._terms.is_a_record(other) else 1.0
        return 1.0

    def _set(self, things: m.Members) -> float:
        """Of things that are counted, ranked or summed up, which must be a group that people think of as one."""
        return self._things(things) * math.prod(map(self._as_a_group, things.conditions))

    def _field(self, things: m.Members) -> float:
        """Of things that are ranked or averaged. Of the two or three parts of one thing, people want each value."""
        return self._set(things) * (PASSABLE if any(map(self._leaves_few, things.conditions)) else 1.0)

    def _as_an_answer(self, things: m.Things) -> float:
        is_export = things == m.Members(things.class_iri) and self._survey.facts.size(things.class_iri) > LONGEST_LIST
        return self._terms.listed(things.class_iri) * (FAIR if is_export else 1.0)

    def _values(self, things: m.Things, quantity: m.Quantity) -> float:
        worth = self._things(things) * self._shown(quantity) * (POOR if self._are_bare_figures(quantity) else 1.0)
        worth *= self._news(things, quantity)
        if isinstance(things, m.Best):
            return worth * (FAIR if isinstance(quantity, m.Along) else GOOD) ** len(things.things.conditions)
        if not isinstance(things, m.Members) or all(self._leaves(each) < LEAST_GROUP for each in things.conditions):
            return worth
        # The values of several things, without the things, tell something only if they are things or sorts themselves.
        are_sorts = all(map(self._terms.tells_alone, quantity.all(m.Value)))
        return (
            worth * FAIR ** len(things.conditions) * (1.0 if _ends_at_things(quantity) else GOOD if are_sorts else POOR)
        )

    def _news(self, things: m.Things, quantity: m.Quantity) -> float:
        """What is left of an answer that the name or the condition all but gives, or that is a neighbour's fact."""
        if not isinstance(quantity, m.Along | m.Value):
            return 1.0
        asked = quantity.link if isinstance(quantity, m.Along) else quantity
        if isinstance(things, m.Named):
            if isinstance(quantity, m.Along) and quantity.quantity:
                is_roundabout = self._terms.is_a_record(things.class_iri) or self._terms.is_a_side_row(quantity.link)
                return PASSABLE if is_roundabout else 1.0
            if isinstance(asked, m.Value):
                return RARE if self._terms.is_how_it_is_named(asked) else 1.0
            return POOR if self._terms.is_in_the_name(asked) else 1.0
        conditions = (things.things if isinstance(things, m.Best) else things).conditions
        return POOR if any(self._terms.settles(each, asked) for each in _given(conditions)) else 1.0

    def _are_bare_figures(self, quantity: m.Quantity) -> bool:
        """Numbers of several linked things tell nothing without the thing that has each."""
        several = any(not each.link.to_one and each.quantity for each in quantity.all(m.Along))
        return several and any(value.field.kind == "number" for value in quantity.all(m.Value))

    # Conditions

    def _condition(self, condition: m.Condition) -> float:
        match condition:
            case m.Linked(link, m.Named(_, count)):
                return self._terms.asked_by(link) * (PASSABLE if count > 1 else 1.0)
            case m.Linked(link, m.Members(class_iri, ())):
                had = FAIR if self._terms.is_loose(link) else self._terms.lacked(link) if link.to_one else 1.0
                return min(had, GOOD) * self._terms.listed(class_iri)
            case m.Linked(link, things):
                return self._onward(link, things) * self._things(things)
            case m.Sharing(link, back, named):
                peers = FAIR if back.target == link.source else RARE
                return peers * self._things(named) * self._terms.listed(link.target)
            case m.Equals(value, count):
                return (PASSABLE if count > 1 else 1.0) * (
                    1.0 if isinstance(value, m.Year) else self._terms.picked_by(value)
                )
            case m.Compared(quantity, bound, other):
                against = (FAIR if isinstance(other, m.Value) else POOR) if other else 1.0
                return against * self._measure(quantity) * {"above": 1.0, "below": GOOD, "between": FAIR}[bound]
            case m.Not(m.Recorded() | m.Equals() | m.Containing() | m.Linked(_, m.Named()) as denied):
                return POOR * self._condition(denied)
            case m.Not(m.Linked(link) as denied):
                return self._terms.lacked(link) * self._condition(denied)
            case m.Not(m.Typed()):
                return PASSABLE
            case m.Not(denied):
                return self._condition(denied)
            case m.Either(first, second):
                return POOR * min(self._condition(first), self._condition(second))
            case m.Containing():
                return PASSABLE
            case m.Located(region):
                return FAIR if region == "polygon" else GOOD
        return 1.0

    def _onward(self, link: m.Link, things: m.Things) -> float:
        """What is left when the link's target is described, and not named."""
        if any(map(self._terms.is_loose, things.all(m.Link))):
            return POOR
        # The best of a group is an answer in itself. To go on from it is contrived.
        if isinstance(things, m.Best) and things.things.conditions:
            return POOR
        if isinstance(things, m.Members) and any(isinstance(each, m.Linked) for each in things.conditions):
            if any(_returns(link, each.link) for each in things.conditions if isinstance(each, m.Linked)):
                return RARE
            deeper = sum(isinstance(each, m.Linked) for each in things.walk()) - 1
            # A thing's one whole or owner is easily passed through. Any other way is roundabout.
            return (GOOD if link.to_one or self._terms.holds(link) else FAIR) * FAIR**deeper * GOOD
        # Things go by where or what their neighbour is, and seldom by its figures or dates.
        by_a_figure = any(isinstance(each, m.Compared | m.Year) for each in things.walk())
        return (GOOD if link.to_one else FAIR) * (GOOD if by_a_figure else 1.0)

    def _pair(self, first: m.Condition, second: m.Condition) -> float:
        """A group goes with a test or a sort. Two tests, or a further condition on a handful, are arbitrary."""
        scopes = [each for each in (first, second) if _is_a_scope(each)]
        if not scopes:
            return FAIR if first.all(m.Flag) or second.all(m.Flag) else POOR
        if first.all(m.Containing) or second.all(m.Containing):
            return FAIR
        if first == second and first.all(m.Named):  # What joins two named things by one link.
            return POOR if any(map(self._terms.is_loose, first.all(m.Link))) else GOOD
        links = sum(len(each.all(m.Link)) for each in (first, second))
        # Two entities that each leave a handful are a guess at how those two are joined.
        if len(scopes) == 2 and all(each.all(m.Named) and self._leaves(each) < LARGE_GROUP for each in scopes):
            return POOR
        is_a_cut = any(each.all(m.Value) and not each.all(m.Flag) for each in (first, second))
        sifts_few = PASSABLE if is_a_cut and any(map(self._leaves_few, scopes)) else 1.0
        return sifts_few * math.prod(map(self._as_a_group, scopes)) * GOOD ** max(links - 1, 0)

    def _together(self, things: m.Members, condition: m.Condition) -> float:
        return math.prod(self._pair(each, condition) for each in things.conditions)

    def _as_a_group(self, condition: m.Condition) -> float:
        if not _is_a_scope(condition):
            return 1.0 if condition.all(m.Flag) else POOR if condition.all(m.Containing) else GOOD
        if any(self._terms.is_minor(each.link) for each in condition.all(m.Linked)):
            return POOR
        size = self._leaves(condition)
        by_chance = any(not (each.to_one or self._terms.is_inside(each)) for each in condition.all(m.Link))
        large = 1.0 if size >= HANDFUL else GOOD if size >= LEAST_GROUP else POOR
        return large * (1.0 if not by_chance else GOOD if size >= LARGE_GROUP else FAIR)

    def _leaves_few(self, condition: m.Condition) -> bool:
        return bool(condition.all(m.Named)) and self._leaves(condition) < HANDFUL

    def _leaves(self, condition: m.Condition) -> float:
        """About how many things meet it under one binding."""
        match condition:
            case m.Linked(link, m.Named()):
                return self._terms.fan_in(link)
            case m.Linked(link, m.Members(_, (inner, *_))):
                return self._terms.fan_in(link) * self._leaves(inner)
            case m.Equals(m.Value() as value):
                return self._terms.sharing(value)
        return LARGE_GROUP

    # Quantities

    def _shown(self, quantity: m.Quantity) -> float:
        match quantity:
            case m.Value():
                return self._terms.shown(quantity)
            case m.Along(link, _, None):
                return self._terms.reached(link) * self._terms.narrows(link)
            case m.Along(link, _, onward) if onward:
                far = FAIR if isinstance(onward, m.Along) and not (link.to_one and onward.link.to_one) else GOOD
                return far * self._shown(onward) * (1.0 if link.to_one else GOOD)
            case m.Kind():
                return FAIR
        return self._measure(quantity)

    def _measure(self, quantity: m.Quantity) -> float:
        """As something to compare, rank or sum up by."""
        match quantity:
            case m.Value():
                return self._terms.measured(quantity)
            case m.Along(_, _, onward) if onward:
                return GOOD * self._measure(onward)
            case m.Summary(link=link) if link.to_one:
                return RARE
            case m.Summary(link=link) if self._terms.is_loose(link):
                return PASSABLE
            case m.Summary(function, link, things, None):
                return GOOD * self._terms.counted(link) * self._things(things)
            case m.Summary(function, link, things, summed) if summed:
                # What a thing shares with others is no part of its own total.
                usual = PASSABLE if function != "total" else GOOD if link.from_one else POOR
                return usual * self._figure(function, summed) * self._things(things)
            case m.Arithmetic(notion=notion):
                return 1.0 if notion == "cost" else FAIR
        return 1.0

    def _figure(self, function: m.Function, quantity: m.Quantity) -> float:
        if function == "count":
            return self._shown(quantity)
        frame = self._terms.frame_of(quantity) if isinstance(quantity, m.Value) else None
        if frame and not {"total": frame.adds_up, "average": frame.averages}.get(function, True):
            return 0.0
        if isinstance(quantity, m.Value):
            if function == "total":
                return self._terms.totalled(quantity) * self._measure(quantity)
            # The least of a small count is nearly always 0 or 1.
            if function == "lowest" and frame and frame.scale == "count" and self._terms.is_a_rating(quantity):
                return POOR * self._measure(quantity)
        # An average of counts is a statistic about the data's shape.
        return self._measure(quantity) * (FAIR if isinstance(quantity, m.Summary) else 1.0)

    def _statistic(self, statistic: m.Statistic) -> float:
        if statistic.condition:
            return FAIR * self._condition(statistic.condition)
        if statistic.quantity is None or statistic.function == "share":
            return 1.0
        return self._figure(statistic.function, statistic.quantity)

    def _key(self, key: m.Quantity) -> float:
        match key:
            case m.Value():
                return self._terms.matched(key)
            case m.Along(_, _, onward) if onward:
                return (POOR if isinstance(onward, m.Year) else GOOD) * self._key(onward)
        return self._shown(key)


def _given(conditions: tuple[m.Condition, ...]) -> Iterator[m.Link | m.Value]:
    """The links and values for which the question names one thing or one value."""
    for condition in conditions:
        match condition:
            case m.Linked(link, m.Named(_, 1)):
                yield link
            case m.Equals(m.Value() as value, 1):
                yield value


def _asks_for_a_role(meaning: m.Meaning) -> bool:
    match meaning:
        case m.Listing(m.Members(_, (m.Linked(m.Link((step,)), m.Named()),))):
            return step.inverse
    return False


def _is_described(things: m.Things) -> bool:
    return isinstance(things, m.Best) or (isinstance(things, m.Members) and bool(things.conditions))


def _are_unrelated(columns: tuple[m.Column, ...]) -> bool:
    """Beside other columns stands a neighbour's neighbour, or a count that could be taken for a neighbour's."""
    shown = [column.quantity for column in columns]
    neighbours = {each.link for each in shown if isinstance(each, m.Along) and not each.quantity}
    far = (each.link for each in shown if isinstance(each, m.Along) and isinstance(each.quantity, m.Along))
    is_counted = any(isinstance(each, m.Summary) for each in shown)
    return len(shown) > 1 and (not neighbours.issuperset(far) or (is_counted and bool(neighbours)))


def _is_a_scope(condition: m.Condition) -> bool:
    """It says where or of what sort the things are."""
    if isinstance(condition, m.Linked) and isinstance(condition.things, m.Members):
        return any(map(_is_a_scope, condition.things.conditions))
    return isinstance(condition, m.Linked | m.Equals | m.Typed)


def _returns(out: m.Link, back: m.Link) -> bool:
    """It can only lead back to where it began: what has a part that belongs to X."""
    last, first = out.steps[-1], back.steps[0]
    return last.from_one and first.to_one and last.property == first.property and last.inverse != first.inverse


def _ends_at_things(quantity: m.Quantity) -> bool:
    return isinstance(quantity, m.Along) and (quantity.quantity is None or _ends_at_things(quantity.quantity))
