"""How likely someone who works with the data is to want a meaning's answer, from 0 to 1.

It is the product of what each part leaves of it: the terms that it speaks of, each condition, how the conditions go
together, and what is asked of the things. It reads frames and statistics, and never words.
"""

import math
from itertools import combinations

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes import forms
from kgqa_pipeline.recipes.fluency import fluency
from kgqa_pipeline.recipes.survey import LEAST_GROUP, Survey
from kgqa_pipeline.recipes.term_worth import FAIR, GOOD, PASSABLE, POOR, RARE, TermWorth

# Things that share a link with this many others are a group that people speak of, whatever the link.
LARGE_GROUP = 8
# With fewer things than this, a reader sees the best and the total at a glance.
HANDFUL, ABOUT_ONE = 3, 1.9
FEW_GROUPS = 30
# A percentage of fewer things is a count in disguise, and one among more groups is too small to tell anything.
LEAST_WHOLE, MOST_PARTS = 12, 12
# Each column beyond these makes a table more of an export.
FEW_COLUMNS = 3
# A whole class of more members than this is an export, and no answer.
LONGEST_LIST = 150
_OF_A_FUNCTION = {"count": FAIR, "total": 1.0, "average": 1.0, "lowest": GOOD, "highest": GOOD}


class Worth:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._terms = survey, survey.shared(TermWorth)

    def of(self, meaning: m.Meaning) -> float:
        values = set(meaning.all(m.Value))
        terms = math.prod(map(self._terms.of_value, values))
        # A path that is said as one field is judged as one, and the links of a key are not said.
        unsaid = {value.holder for value in values if value.path}
        unsaid |= {link for each in meaning.all(m.Members) if each.keyed for link in each.all(m.Link)}
        links = set(meaning.all(m.Link)) - unsaid
        # A second verb makes a clause within a clause, or two in a row, which people avoid.
        terms *= math.prod(map(self._terms.of_link, links)) * GOOD ** max(sum(map(self._terms.is_a_verb, links)) - 1, 0)
        terms *= RARE if self._mixes_scales(meaning, values) else 1.0
        terms *= fluency(meaning, links, values, self._terms)
        # The noun for several lists of codes fits none of them. Only "the outcome of X" goes without it.
        terms *= POOR if self._terms.is_mixed(m.root_of(meaning)) and not forms.asks_for_a_role(meaning) else 1.0
        # To two digits, so that a small edit seldom changes it. Only what makes no sense is worth 0.
        return float(f"{terms * self._terms.of_class(m.root_of(meaning)) * self._question(meaning):.1e}")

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
                # Of the groups that pass a limit, people want to know which, unless they are many.
                hides = PASSABLE if self._survey.facts.size(things.class_iri) < LONGEST_LIST else FAIR
                hides = hides if things.all(m.Summary) else GOOD if things.conditions else 1.0
                hides *= GOOD if things.all(m.Compared) else 1.0
                return self._set(things) * hides * self._terms.tallied(things.class_iri)
            case m.Exists(things):
                # Whether a group has any of a sort or in a state is a check that people make. A limit is not.
                is_a_check = len(things.conditions) == 2 and not things.all(m.Compared)
                return (GOOD if is_a_check else FAIR) * self._things(things) * self._terms.tallied(things.class_iri)
            case m.Holds(things, condition):
                # Whoever wants to know a link or a value asks for it, and does not guess.
                guess = FAIR if isinstance(condition, m.Flag) else PASSABLE * self._condition(condition)
                return self._things(things) * guess * (GOOD if forms.is_described(things) else 1.0)
            case m.Measure(function, things, quantity):
                figure = self._figure(function, quantity) * _OF_A_FUNCTION[function]
                if not isinstance(things, m.Members):
                    return figure * self._things(things)
                figure *= FAIR if function == "total" and any(map(self._is_by_chance, things.conditions)) else 1.0
                return figure * (self._set(things) if function in ("count", "total") else self._field(things))
            case m.Share(things, condition):
                part = self._condition(condition) * self._together(things, condition)
                return (FAIR if self._makes_a_share(things, condition) else POOR) * self._set(things) * part
            case m.Table(things, columns):
                tidy = FAIR ** forms.tails(columns) * GOOD ** max(len(columns) + 1 - FEW_COLUMNS, 1)
                shown = math.prod(self._shown(each.quantity) * self._news(things, each.quantity) for each in columns)
                return (
                    (POOR if forms.are_unrelated(columns) else max(tidy, POOR))
                    * math.sqrt(shown * self._as_an_answer(things))
                    * self._things(things)
                )
            case m.Grouped(things, key, statistics):
                figures = min(map(self._statistic, statistics)) * self._cut(meaning)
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

    def _makes_a_share(self, things: m.Members, condition: m.Condition) -> bool:
        size = self._survey.facts.size(things.class_iri)
        whole = min([size, *(self._leaves(each) for each in things.conditions if each.all(m.Named))])
        is_a_sliver = bool(condition.all(m.Named)) and size > MOST_PARTS * self._leaves(condition)
        # People ask how a group divides by sort or state. To ask how much of it is in one place turns that around.
        is_turned = bool(things.conditions) and any(map(self._terms.is_inside, condition.all(m.Link)))
        least = FEW_GROUPS if condition.all(m.Compared) else LEAST_WHOLE
        return whole >= least and self._leaves(condition) >= HANDFUL and not (is_a_sliver or is_turned)

    def _cut(self, grouped: m.Grouped) -> float:
        """Of keeping only some groups. People set limits to a count or a total, and seldom to an average."""
        first, links = grouped.statistics[0], grouped.key.all(m.Link)
        are_things = forms.ends_at_things(grouped.key)
        if not grouped.having:
            return self._terms.as_a_rival(links[-1].target) if are_things and grouped.places else 1.0
        if first.function == "average" or not are_things:
            return POOR
        return FAIR * self._terms.as_a_rival(links[-1].target) * self._limited(links[-1].target, first.function)

    def _limited(self, class_iri: str, function: str) -> float:
        """Of a limit to what each member has. Where they are few, people want each one's count, or the highest."""
        return PASSABLE if function == "count" and self._survey.facts.size(class_iri) < FEW_GROUPS / 2 else 1.0

    # Things

    def _things(self, things: m.Things) -> float:
        match things:
            case m.Named(class_iri, count):
                return self._terms.named(class_iri) ** count
            case m.Best(members, by):
                later = POOR if things.skipped else 1.0 if things.highest else GOOD
                later *= self._terms.as_a_rival(members.class_iri) if isinstance(by, m.Summary) else 1.0
                return later * self._field(members) * self._measure(by) * GOOD ** max(len(members.conditions) - 1, 0)
        conditions = things.conditions
        if things.keyed:  # However its parts would go together otherwise, a key is how people look a row up.
            return math.prod(self._terms.named(each.class_iri) for each in things.all(m.Named))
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
        groups = () if things.keyed else things.conditions
        return self._things(things) * math.prod(map(self._as_a_group, groups))

    def _field(self, things: m.Members) -> float:
        """Of things that are ranked or averaged. Of the two or three parts of one thing, people want each value."""
        few = PASSABLE if any(map(self._leaves_few, things.conditions)) else 1.0
        return self._set(things) * few * (FAIR if things.all(m.Compared) else 1.0)

    def _as_an_answer(self, things: m.Things) -> float:
        is_export = things == m.Members(things.class_iri) and self._survey.facts.size(things.class_iri) > LONGEST_LIST
        return self._terms.listed(things.class_iri) * (FAIR if is_export else 1.0)

    def _values(self, things: m.Things, quantity: m.Quantity) -> float:
        worth = self._things(things) * self._shown(quantity) * (POOR if self._are_bare_figures(quantity) else 1.0)
        worth *= self._news(things, quantity)
        if isinstance(things, m.Best):
            # Who or where the best of a group is, people ask. Its grade alone is of no use without it.
            onward = GOOD if not isinstance(quantity, m.Along) else FAIR * self._terms.as_a_rival(quantity.link.target)
            return worth * onward ** len(things.things.conditions)
        if not isinstance(things, m.Members) or things.keyed:
            return worth
        if all(self._leaves(each) < LEAST_GROUP for each in things.conditions):
            return worth
        if forms.joins_two(things):
            is_its_own = all(link.to_one and not self._terms.is_inside(link) for link in quantity.all(m.Link))
            return worth * (1.0 if is_its_own else POOR)
        # The values of several things, without the things, tell something only if they are things or sorts themselves.
        are_sorts = all(map(self._terms.tells_alone, quantity.all(m.Value)))
        worth *= 1.0 if forms.ends_at_things(quantity) else GOOD if are_sorts else POOR
        # People skip the record that joins two things: "who prescribed X", not "the prescribers of its prescriptions".
        worth *= FAIR if forms.ends_at_things(quantity) and self._terms.is_paperwork(things.class_iri) else 1.0
        return worth * FAIR ** len(things.conditions)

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
        return POOR if any(self._terms.settles(each, asked) for each in forms.given(conditions)) else 1.0

    def _are_bare_figures(self, quantity: m.Quantity) -> bool:
        """Numbers of several linked things tell nothing without the thing that has each."""
        several = any(not each.link.to_one and each.quantity for each in quantity.all(m.Along))
        return several and any(value.field.kind == "number" for value in quantity.all(m.Value))

    # Conditions

    def _condition(self, condition: m.Condition) -> float:
        match condition:
            case m.Linked(link, m.Named(_, count)):
                either = PASSABLE if self._terms.fan_in(link) >= HANDFUL and link.to_one else POOR
                return self._terms.asked_by(link) * (either if count > 1 else 1.0)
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
            case m.Compared(m.Summary(function, link) as summary, bound, None):
                groups = self._terms.as_a_rival(link.source) * self._limited(link.source, function)
                return groups * self._measure(summary) * (1.0 if bound == "above" else PASSABLE)
            case m.Compared(quantity, bound, other):
                limit = min(map(self._terms.limited, quantity.all(m.Value)), default=1.0)
                against = (FAIR if isinstance(other, m.Value) else POOR) if other else limit
                band = FAIR if all(map(self._terms.comes_in_bands, quantity.all(m.Value))) else POOR
                return against * self._measure(quantity) * {"above": 1.0, "below": GOOD, "between": band}[bound]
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
        # The best of a group is an answer in itself, as is what joins two things. To go on from it is contrived.
        if isinstance(things, m.Best) and things.things.conditions:
            return POOR
        if isinstance(things, m.Members) and forms.joins_two(things):
            return POOR
        if isinstance(things, m.Members) and any(isinstance(each, m.Linked) for each in things.conditions):
            if any(forms.returns(link, each.link) for each in things.conditions if isinstance(each, m.Linked)):
                return RARE
            if any(self._is_a_detour(link, each) for each in things.conditions):
                return POOR
            deeper = sum(isinstance(each, m.Linked) for each in things.walk()) - 1
            # A thing's one whole or owner is easily passed through. Any other way is roundabout.
            return (GOOD if link.to_one or self._terms.holds(link) else FAIR) * FAIR**deeper * GOOD
        # Things go by where or what their neighbour is, and seldom by its figures or dates.
        by_a_figure = any(isinstance(each, m.Compared | m.Year) for each in things.walk())
        return (GOOD if link.to_one else FAIR) * (GOOD if by_a_figure else 1.0)

    def _is_a_detour(self, link: m.Link, onward: m.Condition) -> bool:
        """People name a thing that has a name, and do not point at it by one of its parts or of its other holdings."""
        if not (isinstance(onward, m.Linked) and isinstance(onward.things, m.Named)):
            return False
        last, first = link.steps[-1], onward.link.steps[0]
        turns_back = last.property == first.property and last.inverse != first.inverse
        is_singled_out = self._terms.fan_in(onward.link) < LEAST_GROUP and not onward.link.to_one
        return is_singled_out and (turns_back or self._terms.holds(onward.link)) and self._terms.has_names(link.target)

    def _pair(self, first: m.Condition, second: m.Condition) -> float:
        """A group goes with a test or a sort. Two tests, or a further condition on a handful, are arbitrary."""
        scopes = [each for each in (first, second) if forms.is_a_scope(each)]
        moments = [self._terms.moments(each) for each in (first, second)]
        if all(moments):  # One date mostly follows from the other.
            return RARE
        if any(each.inevitable for each in (*moments[0], *moments[1])):  # Few sift a group by its members' births.
            return PASSABLE * GOOD
        if not scopes:
            return FAIR if first.all(m.Flag) or second.all(m.Flag) else POOR
        if first.all(m.Containing) or second.all(m.Containing):
            return FAIR
        if first == second and first.all(m.Named):  # What joins two named things by one link.
            # Of two things that have about one each, people ask whether it is the same.
            is_arbitrary = any(map(self._terms.is_loose, first.all(m.Link))) or self._leaves(first) < ABOUT_ONE
            return POOR if is_arbitrary else GOOD
        links = sum(len(each.all(m.Link)) for each in (first, second))
        # Two entities that each leave a handful are a guess at how those two are joined.
        if len(scopes) == 2 and all(each.all(m.Named) and self._leaves(each) < LARGE_GROUP for each in scopes):
            return POOR
        is_a_cut = any(each.all(m.Value) and not each.all(m.Flag) for each in (first, second))
        # One year leaves fewer things than a limit does.
        least = LARGE_GROUP if first.all(m.Year) or second.all(m.Year) else HANDFUL
        sifts_few = PASSABLE if is_a_cut and any(self._leaves_few(each, least) for each in scopes) else 1.0
        return sifts_few * math.prod(map(self._as_a_group, scopes)) * GOOD ** max(links - 1, 0)

    def _together(self, things: m.Members, condition: m.Condition) -> float:
        return math.prod(self._pair(each, condition) for each in things.conditions)

    def _as_a_group(self, condition: m.Condition) -> float:
        if not forms.is_a_scope(condition):
            return 1.0 if condition.all(m.Flag) else POOR if condition.all(m.Containing) else GOOD
        if any(self._terms.is_minor(each.link) for each in condition.all(m.Linked)):
            return POOR
        size = self._leaves(condition)
        large = 1.0 if size >= HANDFUL else GOOD if size >= LEAST_GROUP else POOR
        large *= FAIR if any(each.count > 1 for each in condition.all(m.Named)) else 1.0
        return large * (1.0 if not self._is_by_chance(condition) else GOOD if size >= LARGE_GROUP else FAIR)

    def _is_by_chance(self, condition: m.Condition) -> bool:
        return any(map(self._terms.is_by_chance, condition.all(m.Link)))

    def _leaves_few(self, condition: m.Condition, least: int = HANDFUL) -> bool:
        return bool(condition.all(m.Named)) and self._leaves(condition) < least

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
        if isinstance(quantity, m.Value):
            return self._terms.summed_up(function, quantity) * self._measure(quantity)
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
            case m.Along(link) if self._terms.is_loose(link):
                return POOR * self._shown(key)
        return self._shown(key)
