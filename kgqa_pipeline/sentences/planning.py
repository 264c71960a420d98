"""The one planning of a meaning as a sentence tree: what is definite, what is plural, and what is said first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t

# What earlier turns spoke of. Members that are given stand for themselves in any that have more conditions.
Given = Mapping[m.Named | m.Members, t.Reference]
OWN = t.Own()


def plan(meaning: m.Meaning, frames: Frames, given: Given | None = None) -> t.Question:
    planner = Planner(frames, given or {})
    if isinstance(meaning, m.Listing | m.Values | m.Table | m.Holds | m.Measure) and not given:
        best = meaning.things
        if isinstance(best, m.Best) and _needs_a_scene(best, frames):
            unscoped = replace(meaning, things=replace(best, things=m.Members(best.class_iri)))
            return t.Scoped(planner.every(best.things), replace(planner, resumes=True).question(unscoped))
    return planner.question(meaning)


@dataclass(frozen=True)
class Planner:
    frames: Frames
    given: Given = field(default_factory=dict)
    # The things that a ranking picks from have been named before the question.
    resumes: bool = False

    def question(self, meaning: m.Meaning) -> t.Question:
        match meaning:
            case m.Listing(things):
                return t.WhichThings(self.thing(things))
            case m.Values(things, quantity):
                owner = self.thing(things)
                asked = self.quantity(quantity, owner)
                return t.Inquiry(asked, distinct=is_plural(owner))
            case m.Count(things):
                return t.Inquiry(t.Aggregate("count", self.every(things)))
            case m.Measure(function, things, quantity):
                return t.Inquiry(self._aggregate(function, things, quantity))
            case m.Share(things, condition):
                return t.Inquiry(t.Percentage(self.every(things), self.clause(condition)))
            case m.Exists(things):
                return t.Existence(self.every(things))
            case m.Holds(things, condition):
                return t.PolarQuestion(self.thing(things), self.clause(condition))
            case m.Table(things, columns, sorted_by, descending):
                filled = tuple(self.quantity(each.quantity) for each in columns if not each.optional)
                optional = tuple(self.quantity(each.quantity) for each in columns if each.optional)
                rows = self.every(things) if isinstance(things, m.Members) else self.thing(things)
                return t.Tabulation(rows, filled, optional, self._if_any(sorted_by), descending)
            case m.Grouped():
                return self._breakdown(meaning)
            case m.Contrast(things, quantity, "difference"):
                return t.Excess(t.Mentioned(things.class_iri, things.slots), self.quantity(quantity))
            case m.Contrast(things, quantity, asks):
                claim = self._graded(quantity, t.Comparative(asks == "higher"))
                return t.WhichOfTwo(t.Mentioned(things.class_iri, things.slots), claim)
            case m.Description(things, _, only_classes):
                return t.Portrait(self.thing(things), only_classes)
        return meaning

    def thing(self, things: m.Things) -> t.Thing:
        """As what a question is about."""
        if isinstance(things, m.Named):
            return (self.given.get(things) if self.given else None) or t.Mentioned(things.class_iri, things.slots)
        if isinstance(things, m.Best):
            degree = t.Superlative(things.highest, things.places, things.skipped)
            ranking = t.RankingModifier(degree, self._graded(things.by, degree))
            nominal = self._nominal(things.things, "definite", things.places > 1)
            return replace(nominal, ranking=ranking, resumed=self.resumes and not things.things.conditions)
        return _or_its_reference(self._nominal(things, "definite" if things.conditions else "all", not is_one(things)))

    def quantity(self, quantity: m.Quantity, owner: t.Thing = OWN, *, of_several: bool = False) -> t.Quantity:
        match quantity:
            case m.Along(link, things, onward):
                related = self._related(link, things, owner, plural=of_several)
                if onward is None:
                    return related
                return t.Onward(related, self.quantity(onward, of_several=related.things.plural))
            case m.Summary(function, link, things, inner):
                over = self._related(link, things, owner, plural=True)
                return t.Aggregate(function, over, self.quantity(inner, of_several=True) if inner else None)
            case m.Arithmetic():
                return t.Formula(
                    quantity.operator, tuple(map(self._operand, _operands(quantity))), quantity.notion, owner
                )
            case m.Yardstick(m.Named() as named, inner):
                return self.quantity(inner, self.thing(named))
            case m.Yardstick(things, inner):
                return self._aggregate("average", things, inner)
        return t.OwnedValue(quantity, owner)

    def clause(self, condition: m.Condition, negative: bool = False) -> t.Clause:
        match condition:
            case m.Linked(link, things):
                return t.RelationClause(link, (self._end(link, things),), negative=negative)
            case m.Equals(value, _, slots):
                return t.Valuation(value, "equals", slots, negative)
            case m.Compared():
                return self._compared(condition, negative)
            case m.Not(inner):
                return self.clause(inner, not negative)
            case m.Sharing(link, _, named):
                return t.Sameness(link, self.thing(named), negative)
            case m.Typed(class_iri):
                return t.Membership(class_iri, negative)
            case m.Recorded(value):
                return t.Valuation(value, "recorded", (), negative)
            case m.Flag(value, truth):
                return t.Valuation(value, "true" if truth else "false", (), negative)
            case m.Containing(value, slots):
                return t.Valuation(value, "contains", slots, negative)
            case m.Located(region, landmark, extended, slots):
                return t.Position(region, self.thing(landmark) if landmark else None, extended, slots, negative)
        sides = [self.clause(side, negative) for side in (condition.first, condition.second)]
        merged = sorted(_merged(sides, either=not negative), key=self._weight)
        return merged[0] if len(merged) == 1 else t.Coordination(not negative, tuple(merged))

    def _operand(self, quantity: m.Quantity) -> t.Quantity:
        """Where a link leads to several, a sum is done with each of them."""
        planned = self.quantity(quantity)
        if not isinstance(planned, t.Onward) or not planned.related.things.plural:
            return planned
        each = replace(planned.related.things, determiner="each", plural=False)
        return replace(planned, related=replace(planned.related, things=each))

    def _if_any(self, quantity: m.Quantity | None) -> t.Quantity | None:
        return self.quantity(quantity) if quantity else None

    def every(self, things: m.Members) -> t.Nominal | t.Reference:
        return _or_its_reference(self._nominal(things, "definite" if things.conditions else "all", plural=True))

    def _nominal(
        self, things: m.Members, determiner: t.Determiner, plural: bool, via: m.Link | None = None
    ) -> t.Nominal:
        class_iri, conditions, among = things.class_iri, things.conditions, None
        for known, reference in self.given.items():
            if isinstance(known, m.Members) and known.class_iri == class_iri and {*known.conditions} <= {*conditions}:
                among, conditions = reference, tuple(each for each in conditions if each not in known.conditions)
        if class_iri == RESOURCE and conditions and isinstance(conditions[0], m.Typed):
            class_iri, conditions = conditions[0].class_iri, conditions[1:]
        clauses = [self.clause(condition) for condition in conditions]
        if len(clauses) > 1:
            clauses = sorted(_merged(clauses, either=False), key=self._weight)
        other = bool(via and via.steps[-1].skips_self and via.source == via.target and not self._is_a_descent(via))
        other = other or any(_leaves_itself_out(each, class_iri) for each in conditions)
        return t.Nominal(class_iri, determiner, plural, tuple(clauses), other, None, via, among, keyed=things.keyed)

    def _is_a_descent(self, link: m.Link) -> bool:
        """Whether nobody would think that it could lead back to where it began."""
        frame = self.frames.of_link(link)
        return bool(frame and (frame.outer or frame.kind in ("containment", "part")))

    def _end(self, link: m.Link, things: m.Things) -> t.Thing:
        if not isinstance(things, m.Members):
            return self.thing(things)
        return _or_its_reference(
            self._nominal(things, "definite" if is_one(things) else "indefinite", plural=False, via=link)
        )

    def _related(self, link: m.Link, things: m.Members, owner: t.Thing, *, plural: bool = False) -> t.Related:
        nominal = self._nominal(things, "definite", plural or not link.to_one or is_plural(owner), link)
        return t.Related(link, nominal, owner)

    def _aggregate(self, function: m.Function, things: m.Things, quantity: m.Quantity) -> t.Aggregate:
        over = self.every(things) if isinstance(things, m.Members) else self.thing(things)
        return t.Aggregate(function, over, self.quantity(quantity, of_several=True))

    def _compared(self, compared: m.Compared, negative: bool) -> t.Clause:
        quantity, other = compared.quantity, compared.other
        if isinstance(quantity, m.Along) and quantity.quantity and other is None:
            # What is said of a supplier's rating is said of the supplier.
            inner = (*quantity.things.conditions, replace(compared, quantity=quantity.quantity))
            return self.clause(m.Linked(quantity.link, m.Members(quantity.things.class_iri, inner)), negative)
        degree: t.Degree = t.Limit(compared.bound, compared.slots)
        if other is not None:
            degree = t.Comparative(compared.bound == "above", self._standard(quantity, other))
        graded = self._graded(quantity, degree)
        return replace(graded, negative=True) if negative else graded

    def _standard(self, quantity: m.Quantity, other: m.Quantity) -> t.Thing | t.Quantity:
        if not isinstance(other, m.Yardstick) or other.quantity != quantity:
            return self.quantity(other)
        if isinstance(other.things, m.Named):
            return self.thing(other.things)
        return self._nominal(other.things, "average", plural=False)

    def _graded(self, quantity: m.Quantity, degree: t.Degree) -> t.RelationClause | t.ComparisonClause:
        """To have a high count of things is to be linked to many."""
        if isinstance(quantity, m.Summary) and quantity.function == "count" and quantity.quantity is None:
            return t.RelationClause(quantity.link, (self._nominal(quantity.things, degree, True, quantity.link),))
        return t.ComparisonClause(self.quantity(quantity), degree)

    def _breakdown(self, grouped: m.Grouped) -> t.Breakdown:
        things = self._nominal(grouped.things, "definite", plural=True)
        figures = tuple(self._figure(statistic, things) for statistic in grouped.statistics)
        limit = t.Limit(grouped.having, grouped.slots) if grouped.having else None
        ranking = t.Superlative(grouped.highest, grouped.places) if grouped.places or grouped.ranked else None
        # An empty group would not be among the highest anyway.
        out_of_reach = grouped.having == "above" or (bool(grouped.places) and grouped.highest)
        omits_empty = grouped.omits_empty and not out_of_reach
        return t.Breakdown(
            things, self.quantity(grouped.key), figures, limit, ranking, grouped.shows_statistics, omits_empty
        )

    def _figure(self, statistic: m.Statistic, things: t.Nominal) -> t.Aggregate | t.Percentage:
        if statistic.function == "share":
            assert statistic.condition is not None
            return t.Percentage(things, self.clause(statistic.condition))
        return t.Aggregate(statistic.function, things, self._if_any(statistic.quantity))

    def _weight(self, clause: t.Clause) -> int:
        """Where a thing is comes first. A clause that ends in a noun is last, as what follows could be that noun's."""
        match clause:
            case t.RelationClause(link, (t.Mentioned() | t.Reference() | t.Own(),), negative=False):
                frame = self.frames.of_link(link)
                return 0 if frame and (frame.is_inside or not frame.direct) else 1
            case t.RelationClause(_, ends):
                return 1 + max(map(_depth, ends))
            case t.ComparisonClause(t.Aggregate()) | t.ComparisonClause(
                _, t.Comparative(_, t.Nominal() | t.Aggregate())
            ):
                return 3
            case t.Coordination(_, clauses):
                return 2 + max(map(self._weight, clauses))
        return 1


def is_plural(thing: t.Thing) -> bool:
    return isinstance(thing, t.Nominal | t.Reference) and thing.plural


def reversed_link(link: m.Link) -> m.Link:
    return m.Link(tuple(map(m.backwards, reversed(link.steps))), link.any_depth)


def _or_its_reference(nominal: t.Nominal) -> t.Nominal | t.Reference:
    """With no clause of its own, it is just what it picks from."""
    return nominal.among if nominal.among and not nominal.clauses else nominal


def _needs_a_scene(best: m.Best, frames: Frames) -> bool:
    """Whether both the ranking and the things that it picks from take a description, which one noun cannot carry."""
    match best.things.conditions, best.by:
        case (), _:
            return False
        case (m.Linked(link, m.Named()),), m.Summary("count", _, m.Members(_, ())):
            # A mere "in X" or "of X" is no description.
            frame = frames.of_link(link)
            return not (frame and (frame.is_inside or frame.is_owned))
        case _, m.Value(by) if best.places > 1:
            return by.kind == "date"
    return isinstance(best.by, m.Summary)


def is_one(things: m.Things) -> bool:
    """Whether there is at most one, whatever fills the slots."""
    if isinstance(things, m.Members):
        singling = (isinstance(c, m.Linked) and c.link.from_one and is_one(c.things) for c in things.conditions)
        return things.keyed or any(singling)
    return (things.count if isinstance(things, m.Named) else things.places) == 1


def _depth(thing: t.Thing) -> int:
    if not isinstance(thing, t.Nominal):
        return 0
    ends = (end for clause in thing.clauses if isinstance(clause, t.RelationClause) for end in clause.ends)
    return 1 + bool(thing.ranking) + len(thing.clauses) + max(map(_depth, ends), default=0)


def _leaves_itself_out(condition: m.Condition, class_iri: str) -> bool:
    if isinstance(condition, m.Sharing):
        return condition.named.class_iri == class_iri
    return isinstance(condition, m.Located) and bool(condition.landmark and condition.landmark.class_iri == class_iri)


def _operands(arithmetic: m.Arithmetic) -> Iterator[m.Quantity]:
    """A product of products is one product."""
    for side in (arithmetic.left, arithmetic.right):
        if isinstance(side, m.Arithmetic) and side.operator == arithmetic.operator == "product":
            yield from _operands(side)
        else:
            yield side


def _merged(clauses: list[t.Clause], *, either: bool) -> list[t.Clause]:
    merged: list[t.Clause] = []
    for clause in clauses:
        for place, earlier in enumerate(merged):
            if both := _as_one(earlier, clause, either=either):
                merged[place] = both
                break
        else:
            merged.append(clause)
    return merged


def _as_one(first: t.Clause, second: t.Clause, *, either: bool) -> t.Clause | None:
    """A link or a text that is spoken of twice is said once."""
    if (one := _single(first)) and (two := _single(second)) and one.link == two.link:
        return t.RelationClause(one.link, tuple(sorted((*one.ends, *two.ends), key=_depth)), either)
    if not (isinstance(first, t.Valuation) and isinstance(second, t.Valuation) and first.value == second.value):
        return None
    if first == replace(second, slots=first.slots) and first.test == "equals" and not first.negative:
        is_a_pair = len(first.slots) == len(second.slots) == 1 and isinstance(first.value, m.Value)
        return replace(first, slots=first.slots + second.slots, every=not either) if is_a_pair else None
    kept, other = (second, first) if first.negative else (first, second)
    if kept.negative or kept.but_not or other.but_not or not kept.test == other.test == "contains":
        return None
    if either:
        return None if other.negative else replace(kept, slots=kept.slots + other.slots)
    return replace(kept, but_not=other.slots) if other.negative else None


def _single(clause: t.Clause) -> t.RelationClause | None:
    if not isinstance(clause, t.RelationClause) or clause.negative or len(clause.ends) > 1:
        return None
    end = clause.ends[0]
    several = isinstance(end, t.Mentioned) and len(end.slots) > 1
    return None if several or (isinstance(end, t.Nominal) and not isinstance(end.determiner, str)) else clause
