"""What a reader notices of a meaning: its form, how its parts go together, and what sort each term is in its use.

A mark is a short name such as `limit.money`. None names a term or a word, so each holds on every graph.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import complexity_of
from kgqa_pipeline.recipes.survey import Survey
from kgqa_pipeline.recipes.term_worth import TermWorth


class FormMarks:
    def __init__(self, survey: Survey, terms: TermWorth) -> None:
        self._survey, self._frames, self._terms = survey, survey.frames, terms
        self._of_value, self._of_link, self._of_class = cache(self._value), cache(self._link), cache(self._class)
        self._of_condition, self._of_quantity = cache(self._condition), cache(self._quantity)

    def of(self, meaning: m.Meaning) -> set[str]:
        form, complexity = type(meaning).__name__, complexity_of(meaning)
        found = {form, *(f"{form}.{each}" for each in _details(meaning))}
        if isinstance(meaning, m.Schema):
            return found
        found |= {f"hops>{n}" for n in range(complexity.hops)} | {f"tests>{n}" for n in range(complexity.conditions)}
        found |= {f"operators>{n}" for n in range(complexity.operators)}
        found |= {f"terms>{n}" for n in range(len({*meaning.all(m.Link), *meaning.all(m.Value)}))}
        things = meaning.things
        found |= {f"{form}/{_sort(things)}", *self._things(things), *_within("root", self._of_class(things.class_iri))}
        members = things.things if isinstance(things, m.Best) else things
        if isinstance(members, m.Members):
            asked = "Best" if isinstance(things, m.Best) else form
            found |= {f"{asked}/{self._test(each)}" for each in members.conditions}
        for use, quantity in _asked(meaning):
            found |= {f"{form}:{self._outline(quantity)}", *self._of_quantity(use, quantity)}
        for test in _tests(meaning):
            found |= {f"{form}?{self._test(test)}", *self._of_condition(test)}
        return found

    def _things(self, things: m.Things) -> Iterator[str]:
        if isinstance(things, m.Named):
            yield from _within("named", self._of_class(things.class_iri))
            yield from ["named.two"] * (things.count > 1)
        elif isinstance(things, m.Best):
            end = "highest" if things.highest else "lowest"
            yield from (f"Best.{end}", f"Best.{end}:{self._outline(things.by)}")
            yield from _chosen({"Best.several": things.places > 1, "Best.skips": things.skipped})
            yield from self._of_quantity("rank", things.by)
            yield from self._things(things.things)
        else:
            yield from map("&".join, combinations(sorted(map(self._test, things.conditions)), 2))
            yield from (mark for each in things.conditions for mark in self._of_condition(each))

    def _condition(self, condition: m.Condition) -> frozenset[str]:
        test = self._test(condition)
        found = {test, type(condition).__name__}
        match condition:
            case m.Linked(link, things):
                found |= {*self._used(f"by.{_sort(things)}", self._of_link(link), "link"), *self._things(things)}
                inner = things.conditions if isinstance(things, m.Members) else ()
                found |= {f"nested/{self._test(each)}" for each in inner}
            case m.Sharing(link, _, named):
                found |= {*self._used("same", self._of_link(link), "link"), *self._things(named)}
            case m.Compared(quantity, bound, other):
                found |= {f"limit.{bound}", *self._of_quantity("limit", quantity), *["limit.other"] * bool(other)}
            case m.Equals(value) | m.Flag(value) | m.Recorded(value) | m.Containing(value):
                found |= self._of_quantity("equal" if isinstance(condition, m.Equals) else "state", value)
                found |= {"equal.two"} if isinstance(condition, m.Equals) and condition.count > 1 else set()
            case m.Not(denied):
                found |= self._of_condition(denied)
            case m.Either(first, second):
                found |= self._of_condition(first) | self._of_condition(second)
        return frozenset(found)

    def _quantity(self, use: str, quantity: m.Quantity) -> frozenset[str]:
        found = {f"{use}:{self._outline(quantity)}"}
        match quantity:
            case m.Value():
                found |= {*self._used(use, self._of_value(quantity), "value")}
            case m.Year(date):
                found |= {*self._used("year", self._of_value(date), "value")}
            case m.Along(link, things, onward) | m.Summary(_, link, things, onward):
                is_summary = isinstance(quantity, m.Summary)
                way = quantity.function if isinstance(quantity, m.Summary) else "through" if onward else "to"
                found |= {*self._used(way, self._of_link(link), "link"), *self._things(things)}
                found |= {*_within("reached", self._of_class(link.target))}
                found |= self._of_quantity(way if is_summary else use, onward) if onward else set()
            case m.Arithmetic(notion=notion):
                found.add(f"formula.{notion}")
        return frozenset(found)

    def _test(self, condition: m.Condition) -> str:
        """Its sort, as coarsely as it takes to tell which go together."""
        match condition:
            case m.Linked(_, things):
                return f"to-{_sort(things)}"
            case m.Equals(m.Year()):
                return "in-year"
            case m.Equals(m.Value() as value):
                frame = self._terms.frame_of(value)
                is_apt = frame and (frame.classifies or frame.is_place)
                return "of-sort" if is_apt else "is-number" if value.field.kind == "number" else "is-text"
            case m.Compared(quantity):
                return f"beyond-{self._outline(quantity)}"
            case m.Flag(_, truth):
                return "is-so" if truth else "is-not-so"
            case m.Not(denied):
                return f"not-{self._test(denied)}"
        return type(condition).__name__

    def _outline(self, quantity: m.Quantity) -> str:
        match quantity:
            case m.Value():
                frame = self._terms.frame_of(quantity)
                return "date" if frame and frame.is_moment else "number" if frame and frame.is_quantity else "text"
            case m.Along(_, _, onward):
                return "neighbour's" if onward else "neighbour"
            case m.Summary(function):
                return function
        return type(quantity).__name__

    @staticmethod
    def _used(use: str, marks: tuple[str, ...], sort: str) -> Iterator[str]:
        """Each in this use, and wherever it stands."""
        yield from _within(use, marks)
        yield from _within(sort, marks)

    def _value(self, value: m.Value) -> tuple[str, ...]:
        if not (frame := self._terms.frame_of(value)):
            return ()
        traits = {
            "unit": frame.unit,
            "no-dimension": frame.is_quantity and not frame.dimension,
            "place": frame.is_place,
            "sort": frame.classifies,
            "said-by-name": frame.scale == "text" and frame.needs_its_name,
            "event": frame.event,
            "no-event": frame.is_moment and not frame.event,
            "bare": frame.bare,
            "held": value.holder,
            "several": not value.field.single,
            "few-values": self._terms.is_a_rating(value),
        }
        said = _said(frame.length, frame.confidence, frame.fluency)
        return frame.scale, frame.use, *filter(None, [frame.dimension, frame.topic]), *_chosen(traits), *said

    def _link(self, link: m.Link) -> tuple[str, ...]:
        if not (frame := self._frames.of_link(link)):
            return ()
        traits = {
            "turned": not frame.direct,
            "qualified": frame.qualified,
            "generic": frame.generic,
            "site": frame.site,
            "to-one": link.to_one,
            "from-one": link.from_one,
            "own-class": link.source == link.target,
            "untyped": link.target == RESOURCE,
            "any-depth": link.any_depth,
            "path": len(link.hops) > 1,
            "few-share": self._terms.fan_in(link) < 3,
        }
        said = _said(frame.length, frame.confidence, frame.fluency)
        return frame.kind, f"{frame.kind}-of-{frame.head}", *_chosen(traits), *said

    def _class(self, class_iri: str) -> tuple[str, ...]:
        if class_iri == RESOURCE or not (frame := self._frames.of_class(class_iri)):
            return ("untyped",)
        classes, size = self._survey.classes, self._survey.facts.size(class_iri)
        traits = {
            "helper": frame.helper,
            "general": classes.is_general(class_iri),
            "nameless": classes.names.nameability(class_iri) < 1,
            "numbered": classes.names.go_by_numbers(class_iri),
            "keyed": classes.names.go_by_keys(class_iri),
            "observes": frame.observes,
            "few": size < 12,
        }
        return frame.kind, *_chosen(traits), *_said(frame.length, frame.confidence, "")


def _said(length: int, confidence: float, fluency: str) -> Iterator[str]:
    yield from (f"words>{n}" for n in range(1, min(length, 4)))
    yield "stated" if confidence == 1 else f"trust{math.floor(5 * confidence)}"
    yield from filter(None, [fluency])


def _sort(things: m.Things) -> str:
    if isinstance(things, m.Members):
        return "described" if things.conditions else "any"
    return "best" if isinstance(things, m.Best) else "named"


def _details(meaning: m.Meaning) -> Iterator[str]:
    match meaning:
        case m.Measure(function):
            yield function
        case m.Table(_, columns, sorted_by):
            yield from (f"columns>{n}" for n in range(1, len(columns)))
            tested = {each.quantity for each in meaning.things.all(m.Compared)}
            tested |= {each.by for each in meaning.things.all(m.Best)}
            is_echo = any(each.quantity in tested for each in columns)
            yield from _chosen({"sorted": sorted_by, "gaps": any(each.optional for each in columns), "echo": is_echo})
        case m.Grouped(statistics=statistics):
            yield from (each.function for each in statistics)
            yield from (f"figures>{n}" for n in range(1, len(statistics)))
            traits = {"cut": meaning.having, "best": meaning.places, "ranked": meaning.ranked}
            traits |= {"lowest-first": not meaning.highest, "omits": meaning.omits_empty}
            yield from _chosen({**traits, "keys-only": not meaning.shows_statistics})
        case m.Contrast(asks=asks) | m.Schema(asks=asks):
            yield asks


def _asked(meaning: m.Meaning) -> Iterator[tuple[str, m.Quantity]]:
    """Its quantities, each with its use."""
    match meaning:
        case m.Values(_, quantity):
            yield "shown", quantity
        case m.Measure(function, _, quantity):
            yield function, quantity
        case m.Table(_, columns):
            yield from (("shown", each.quantity) for each in columns)
        case m.Grouped(_, key, statistics):
            yield "key", key
            yield from ((each.function, each.quantity) for each in statistics if each.quantity)
        case m.Contrast(_, quantity):
            yield "rank", quantity


def _tests(meaning: m.Meaning) -> Iterator[m.Condition]:
    if isinstance(meaning, m.Holds | m.Share):
        yield meaning.condition
    elif isinstance(meaning, m.Grouped):
        yield from (each.condition for each in meaning.statistics if each.condition)


def _within(part: str, marks: tuple[str, ...]) -> Iterator[str]:
    return (f"{part}.{each}" for each in marks)


def _chosen(traits: dict[str, object]) -> Iterator[str]:
    return (name for name, holds in traits.items() if holds)
