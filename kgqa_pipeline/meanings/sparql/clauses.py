"""Things, conditions and quantities, which nest in each other, as parts of a group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import assert_never

from kgqa_pipeline.graph.vocabulary import AS_WKT, GEOF, HAS_GEOMETRY, RESOURCE, UOM
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.query import written
from kgqa_pipeline.meanings.sparql import terms
from kgqa_pipeline.meanings.sparql.groups import Group, Select
from kgqa_pipeline.meanings.sparql.ontology import kind
from kgqa_pipeline.meanings.sparql.paths import PathWriter, Thing
from kgqa_pipeline.meanings.sparql.repeats import is_single, repeats
from kgqa_pipeline.meanings.sparql.terms import ADDING, QueryTerm
from kgqa_pipeline.meanings.sparql.triples import MOST_COMBINATIONS, Triple, one_by_one


@dataclass
class Row:
    """Within one, the same quantity is the same value, and the same link leads to the same thing."""

    where: Group
    things: dict[tuple[str, m.Node, m.Node | None], Thing] = field(default_factory=dict)
    values: dict[tuple[str, m.Node], QueryTerm] = field(default_factory=dict)


class Clauses(PathWriter):
    def things(self, things: m.Things, where: Group, asked: Sequence[m.Node] = ()) -> Thing:
        """`asked` is what will be asked of them, as a subquery or MINUS can only be joined on a variable."""
        if isinstance(things, m.Named):
            return self.named(things, where, as_variable=any(map(takes_a_subquery, asked)))
        if isinstance(things, m.Best):
            select, thing, _ = self.ranking(things)
            where.add_subquery(select)
            return thing
        return self._members(things, where, folds=False)

    def grouped_things(self, things: m.Things, where: Group, quantities: Sequence[m.Quantity]) -> Thing:
        """For a SELECT that can group by the thing, so that a summary of it needs no subquery."""
        conditions = things.conditions if isinstance(things, m.Members) else ()
        summaries = [summary for each in (*conditions, *quantities) for summary in _summaries(each)]
        folds = len({(each.link, each.things, each.quantity) for each in summaries}) == 1
        if folds and any(each.function in ADDING for each in summaries):
            parts = (things, *summaries[0].parts(), *quantities)
            folds = not any(map(repeats, parts)) and all(map(is_single, quantities))
        if isinstance(things, m.Members):
            return self._members(things, where, folds=folds)
        thing = self.things(things, where, quantities)
        where.grouped_by = thing.text if folds else ""
        return thing

    def ranking(self, best: m.Best, *, shows_rank: bool = False) -> tuple[Select, Thing, QueryTerm]:
        where, single = Group(), is_single(best.by)
        thing = self.grouped_things(best.things, where, [best.by]) if single else self.things(best.things, where)
        rank = self.quantity(thing, best.by, Row(where), zeros=not best.highest)
        select = Select(where, [thing.term], limit=best.places, offset=best.skipped)
        if shows_rank and not single:
            rank = terms.extreme(rank, best.highest)
        select.group_by(thing.text, rank)
        select.distinct = best.places + best.skipped > 1 and len(select.keys) != 1
        rank = select.show(rank, self.names) if shows_rank else rank
        select.order_by(rank, best.highest)
        return select, thing, rank

    def _members(self, members: m.Members, where: Group, *, folds: bool) -> Thing:
        variable = self.names.after(members.class_iri)
        thing = Thing(variable, members.class_iri)
        if members.class_iri != RESOURCE:
            where.add(test := self.type_test(variable, members.class_iri))
            thing = replace(thing, origin=test)
        if folds:
            where.grouped_by = variable
        match members.conditions:
            case (m.Not(m.Linked(link, m.Members(_, ())) as absent),) if self._suits_minus(link):
                where.extensions.append(f"MINUS {where.nested(self.apart(thing, absent), runs_once=True)}")
            case conditions:
                for condition in conditions:
                    self.condition(thing, condition, where)
        return thing

    def _suits_minus(self, link: m.Link) -> bool:
        """MINUS reads the other side once, which pays for a class test. But rdflib then compares every pair of rows."""
        pairs = self.size(link.source) * self.size(link.target)
        return any(step.needs_type for step in link.hops) and pairs <= MOST_COMBINATIONS

    def linked(self, thing: Thing, link: m.Link, things: m.Things, where: Group) -> Thing:
        if not isinstance(things, m.Members):
            return self.follow(thing, link, where, self.things(things, where))
        end = self.follow(thing, link, where)
        if things.class_iri not in (link.target, RESOURCE):
            where.add(self.type_test(end.text, things.class_iri))
        for condition in things.conditions:
            self.condition(end, condition, where)
        return end

    # Conditions

    def condition(self, thing: Thing, condition: m.Condition, where: Group) -> None:
        match condition:
            case m.Linked(link, things):
                self.linked(thing, link, things, where)
            case m.Sharing(link, back, named):
                other = self.follow(self.follow(thing, link, where), back, where, self.named(named, where))
                where.require(f"{thing.text} != {other.text}")
            case m.Typed(class_iri):
                where.add(self.type_test(thing.text, class_iri))
            case m.Recorded(value):
                self.quantity(thing, value, Row(where))
            case m.Flag(value, _, constant):
                self._has(thing, value, [written(constant, self.short)], where)
            case m.Equals(m.Value() as value, _, slots) if not value.field.respelled:
                self._has(thing, value, [slot.in_query() for slot in slots], where)
            case m.Equals() | m.Compared() | m.Containing():
                self._test(thing, [condition], where)
            case m.Located():
                self._located(thing, condition, where)
            case m.Not(inner):
                self._not(thing, inner, where)
            case m.Either(first, second):
                self._either(thing, first, second, where)
            case _:
                assert_never(condition)

    def apart(self, thing: Thing, condition: m.Condition, *, sees_out: bool = False) -> Group:
        """The condition in a group of its own. Only EXISTS sees the variables around it."""
        inner = Group()
        self.condition(thing, condition, inner)
        if (inner.has_subquery or not sees_out) and not inner.binds(thing.text):
            thing.bind_in(inner)
        return inner

    def _has(self, thing: Thing, value: m.Value, given: list[str], where: Group) -> None:
        holder, end = self.holder(thing, value, where), given[0]
        if len(given) > 1:
            end = self.names.after(value.field.property)
            where.add_values(end, " ".join(given))
        where.add(Triple(holder.text, self.short(value.field.property), end))

    def _test(self, thing: Thing, options: Sequence[m.Equals | m.Compared | m.Containing], where: Group) -> None:
        """One of the options must hold."""
        row, tests, read = Row(where), [], []
        for option in options:
            given = [slot.in_query() for slot in option.slots]
            if isinstance(option, m.Compared):
                zeros = option.bound != "above" or option.other is not None or len(options) > 1
                read.append(term := self.quantity(thing, option.quantity, row, zeros=zeros))
                if option.other:
                    read.append(other := self.quantity(thing, option.other, row))
                    given = [other.comparable]
                tests.append(terms.beyond(term, option.bound, given))
                continue
            read.append(term := self.quantity(thing, option.value, row))
            if isinstance(option, m.Containing):
                text = term.text if option.value.field.kind == "text" else f"STR({term.text})"
                tests.append(f"CONTAINS(LCASE({text}), {given[0]})")
            else:
                tests += (f"{term.comparable} = {each}" for each in given)
        test = " || ".join(tests)
        where.require(f"({test})" if len(tests) > 1 and any(term.aggregated for term in read) else test, *read)

    def _not(self, thing: Thing, condition: m.Condition, where: Group) -> None:
        if isinstance(condition, m.Not):
            self.condition(thing, condition.condition, where)
        elif isinstance(condition, m.Either):
            self._not(thing, condition.first, where)
            self._not(thing, condition.second, where)
        elif (inner := self.apart(thing, condition, sees_out=True)).has_subquery:
            # Engines differ on what a subquery inside EXISTS can see.
            where.extensions.append(f"MINUS {where.nested(inner, runs_once=True)}")
        elif inner == Group(triples=inner.triples, fetched=inner.fetched) and _is_a_chain(inner.triples):
            where.filters.append(f"FILTER NOT EXISTS {one_by_one(inner.triples, thing.text)}")
        else:
            # Oxigraph reads all of a tested class again for each row.
            rows = self.size(thing.class_iri) if thing.origin and not thing.listed else 1
            where.filters.append(f"FILTER NOT EXISTS {where.nested(inner, rows=rows)}")

    def _either(self, thing: Thing, first: m.Condition, second: m.Condition, where: Group) -> None:
        match first, second:
            case (m.Containing(one) as a, m.Containing(two) as b) if one == two:
                self._test(thing, [a, b], where)
            case (m.Compared(one, _, None) as c, m.Compared(two, _, None) as d) if one == two:
                self._test(thing, [c, d], where)
            case _:
                where.unions.append("\nUNION\n".join(where.nested(self.apart(thing, each)) for each in (first, second)))

    def _located(self, thing: Thing, located: m.Located, where: Group) -> None:
        given = [slot.in_query() for slot in located.slots]
        shape = self._shape(thing, where)
        if located.landmark:
            landmark = self.named(located.landmark, where)
            given.insert(0, self._shape(landmark, where, first=True))
            if landmark.class_iri == thing.class_iri:
                where.require(f"{thing.text} != {landmark.text}")
        if located.region == "near":
            distance = f"{self.short(GEOF + 'distance')}({shape}, {given[0]}, {self.short(UOM + 'metre')})"
            where.require(f"{distance} < {given[1]} * 1000")
        else:
            where.require(f"{self.short(GEOF + 'sfWithin')}({shape}, {given[0]})")

    def _shape(self, thing: Thing, where: Group, *, first: bool = False) -> str:
        geometry, shape = self.names.after(HAS_GEOMETRY), self.names.after(AS_WKT)
        place = 0 if first else len(where.triples)
        where.triples[place:place] = [
            Triple(thing.text, self.short(HAS_GEOMETRY), geometry),
            Triple(geometry, self.short(AS_WKT), shape),
        ]
        return shape

    # Quantities

    def quantity(self, thing: Thing, quantity: m.Quantity, row: Row, *, zeros: bool = True) -> QueryTerm:
        """Without `zeros`, a thing whose count is 0 may have no row."""
        if (key := (thing.text, quantity)) not in row.values:
            row.values[key] = self._quantity(thing, quantity, row, zeros)
        return row.values[key]

    def along(self, thing: Thing, link: m.Link, things: m.Members | None, row: Row) -> Thing:
        things = things or m.Members(link.target)
        if (key := (thing.text, link, things)) not in row.things:
            row.things[key] = self.linked(thing, link, things, row.where)
        return row.things[key]

    def _quantity(self, thing: Thing, quantity: m.Quantity, row: Row, zeros: bool) -> QueryTerm:
        match quantity:
            case m.Value(_, None):
                return self.value(thing, quantity, row.where)
            case m.Value(held, m.Link() as link):
                term = self.quantity(thing, m.Along(link, m.Members(link.target), m.Value(held)), row)
                return replace(terms.literal(term.text, quantity, self.short), along=term.along)
            case m.Along(link, things, onward):
                end = self.along(thing, link, things, row)
                term = self.quantity(end, onward, row, zeros=zeros) if onward else end.term
                return replace(term, along=(end.text, *term.along))
            case m.Summary():
                return self._summary(thing, quantity, row.where, zeros=zeros and quantity.function == "count")
            case m.Arithmetic(operator, left, right, notion):
                operands = self.quantity(thing, left, row), self.quantity(thing, right, row)
                if operator == "ratio":
                    row.where.require(f"{operands[1].operand} != 0", operands[1])
                return terms.arithmetic(operator, notion, *operands, self.short)
            case m.Year(date):
                return terms.year(self.quantity(thing, date, row), self.short)
            case m.Yardstick(m.Named() as named, measured):
                return self.quantity(self.things(named, row.where, [measured]), measured, row)
            case m.Yardstick(members, measured):
                select, average = self.measure("average", members, measured)
                row.where.add_subquery(select)
                return average
        return kind(thing.text, row.where, self.names, self.short)

    def measure(self, function: str, things: m.Things, quantity: m.Quantity) -> tuple[Select, QueryTerm]:
        where = Group()
        # In a subquery of its own, the summary would be worked out for the whole class, however few are meant.
        folds = isinstance(quantity, m.Summary) and _is_plainly_narrowed(things)
        thing = (self.grouped_things if folds else self.things)(things, where, [quantity])
        term = self.quantity(thing, quantity, Row(where), zeros=function not in ("total", "highest"))
        if isinstance(quantity, m.Summary) and where.summarised:
            each = Select(where, [thing.term], keys=[thing.text])
            term, where = each.show(term, self.names, terms.stem(quantity, where.summarised)), Group()
            where.add_subquery(each)
        elif function in ADDING and (repeats(things) or repeats(quantity)):
            where = where.once_each(thing.text, *term.along, *term.variables)
        select = Select(where)
        return select, select.show(terms.aggregate(function, term, self.short), self.names)

    def _summary(self, thing: Thing, summary: m.Summary, where: Group, *, zeros: bool) -> QueryTerm:
        if where.grouped_by == thing.text:
            where.summarised = where.summarised or self._summarised(thing, summary, where, zeros)
            return terms.aggregate(summary.function, where.summarised, self.short)
        if known := where.summaries.get((thing.text, summary)):
            return known
        inner = Group()
        if zeros or thing.listed:
            thing.bind_in(inner)
        term = self._summarised(thing, summary, inner, zeros)
        if summary.function in ADDING and any(map(repeats, summary.parts())):
            inner = inner.once_each(thing.text, *term.along, *term.variables)
        select = Select(inner, [thing.term], keys=[thing.text])
        held = select.show(terms.aggregate(summary.function, term, self.short), self.names, terms.stem(summary, term))
        where.listed.pop(thing.text, None)  # The subquery lists it.
        where.add_subquery(select)
        where.summaries[thing.text, summary] = held
        return held

    def _summarised(self, thing: Thing, summary: m.Summary, where: Group, optional: bool) -> QueryTerm:
        inner = Group() if optional else where
        term = self.quantity(thing, m.Along(summary.link, summary.things, summary.quantity), Row(inner))
        if optional:
            pattern = where.nested(inner)
            if summary.link.steps[0].skips_self and not where.grouped_by:
                pattern = f"{{ {pattern} }}"  # Or rdflib hides the thing from the filter, if it has met it outside.
            where.extensions.append(f"OPTIONAL {pattern}")
        return term


def takes_a_subquery(node: m.Node) -> bool:
    return any(isinstance(each, m.Summary | m.Best | m.Yardstick) for each in node.walk())


def _summaries(node: m.Node) -> Iterator[m.Summary]:
    """Those of the thing itself, in a quantity or a condition."""
    if isinstance(node, m.Summary):
        yield node
    elif isinstance(node, m.Arithmetic | m.Compared | m.Either | m.Not):
        for part in node.parts():
            yield from _summaries(part)


def _is_plainly_narrowed(things: m.Things) -> bool:
    return isinstance(things, m.Members) and bool(things.conditions) and not things.all(m.Summary)


def _is_a_chain(triples: Sequence[Triple]) -> bool:
    """Whether it has more than one triple besides the tests of classes."""
    return sum(not each.members for each in triples) > 1
