"""Questions whose entities and values are real, and which nothing meets."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from kgqa_pipeline.answers.gold import UnsoundError
from kgqa_pipeline.artifacts.hashing import keyed, pick
from kgqa_pipeline.bindings.choosing import Search
from kgqa_pipeline.bindings.filled import Choice, Choices, Roots, chosen, fillers_of
from kgqa_pipeline.bindings.given import ABSENT, with_given
from kgqa_pipeline.bindings.instances import beyond
from kgqa_pipeline.bindings.measured import is_clear_of
from kgqa_pipeline.bindings.near_misses import NearMisses
from kgqa_pipeline.bindings.needs import needed_ways, singles_out, subject_of
from kgqa_pipeline.bindings.thresholds import Scale, as_an_end, thresholds
from kgqa_pipeline.bindings.tries import Tries
from kgqa_pipeline.bindings.variants import variants
from kgqa_pipeline.corpus.no_answer import Unanswerable
from kgqa_pipeline.graph.arrays import common
from kgqa_pipeline.graph.terms import plain_value
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import slots_of
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.questions.unanswerable.asking import ClassAsker, Seed, terms_of
from kgqa_pipeline.questions.unanswerable.vicinity import Vicinity
from kgqa_pipeline.templates.template import Template

PATIENCE, MOST_JUDGED = 10, 2
# How far beyond the last value a threshold may lie.
_REACH: dict[Scale, float] = {"date": 800, "year": 10}
_FACTORS = (1.5, 2.0, 3.0)
_WORD = re.compile(r"[\w.]+")
# Over nothing, these come to 0, which is an answer.
_ZERO = ("count", "total", "share")


class NoResults:
    def __init__(self, asker: ClassAsker, vicinity: Vicinity) -> None:
        self._asker, self._vicinity = asker, vicinity
        self._instances, self._sayable = asker.maker.binder.instances, asker.maker.binder.sayable

    def suits(self, template: Template) -> bool:
        return _things_needed(template) is not None

    def question(self, seed: Seed) -> Unanswerable:
        asker, template, things = self._asker, seed.template, _things_needed(seed.template)
        assert things is not None
        found = next(filter(self._is_plainly_empty, self._likely_empty(things, seed)), None)
        if found is None:
            raise UnsoundError("no values leave it plainly without a result")
        binding = seed.binding | dict(zip(slots_of(things), fillers_of(found), strict=True))
        fillers = tuple(binding.values())
        proof = asker.emptiness(asker.checked(template, m.Listing(things)), fillers_of(found))
        said = asker.worded(seed, binding, units=asker.units(template, fillers, seed.paraphrase))
        identity = template.template_id, terms_of(fillers)
        return asker.question(seed, "no_results", identity, said, proof)

    def _likely_empty(self, things: m.Members, seed: Seed) -> Iterator[m.Members]:
        filled = with_given(things, seed.binding, self._asker.walks)
        for way, start in ((self._past_the_last, filled), (self._missed, things), (self._elsewhere, filled)):
            yield from islice(way(start, seed.key), MOST_JUDGED)

    def _missed(self, things: m.Members, key: int) -> Iterator[m.Members]:
        """As for a question whether there are any, to which the answer is no."""
        search = Search(self._instances, self._sayable, Tries(self._asker.walks, key, PATIENCE))
        for found in NearMisses(search, self._asker.lexicon, truth=False).meanings(m.Exists(things)):
            assert isinstance(found, m.Exists)
            yield found.things

    def _elsewhere(self, things: m.Members, key: int) -> Iterator[m.Members]:
        """With a text that none of the class has."""
        match things.conditions:
            case (m.Equals(m.Value(field) as value, 1), *rest) if field.kind == "text" and not field.language:
                terms = self._vicinity.values_elsewhere(field.owner, field.property)
                for term in sorted(terms, key=lambda term: keyed(key, term)):
                    if words := self._asker.lexicon.value_words(field.property, term, False):
                        choice = Choice(filler=Filler(term, words), number=ABSENT)
                        yield m.Members(things.class_iri, (m.Equals(value, 1, (choice,)), *rest))

    def _past_the_last(self, things: m.Members, key: int) -> Iterator[m.Members]:
        """With a threshold moved beyond all that meet the other conditions."""
        for place, condition in enumerate(things.conditions):
            if isinstance(condition, m.Compared) and condition.slots:
                for limits in islice(self._limits(condition, self._but_for(things, place), key), 1):
                    yield _with_condition(things, place, replace(condition, slots=limits))

    def _but_for(self, things: m.Members, place: int) -> Roots:
        """Those that meet the other conditions."""
        return self._instances.of(_with_condition(things, place))

    def _limits(self, condition: m.Compared, rest: Roots, key: int) -> Iterator[Choices]:
        """First those that the answerable questions have too, as they lie among the values of the whole class."""
        quantity, bound, instances = condition.quantity, condition.bound, self._instances
        own, everyone = instances.measured(quantity, rest), instances.everyone(rest.class_iri)
        if len(rest.ids) < len(everyone.ids):
            wider = instances.measured(quantity, everyone.only(self._asker.walks.few(everyone.ids)))
            for limits in self._sayable.limits(quantity, wider, bound, key):
                are_clear = all(is_clear_of(own, each.number, bound) for each in limits)
                if are_clear and not beyond(own.numbers, bound, limits).any():
                    yield limits
        scale = "date" if own.kind == "date" else self._sayable.scale(quantity)
        limits = _past(own.numbers.min() if bound == "below" else own.numbers.max(), scale, bound, key)
        if limits and bound == "between":
            ends = _past(limits[0].number, scale, bound, key)
            limits += tuple(as_an_end(each, own.numbers) if scale == "date" else each for each in ends)
        if len(limits) == len(condition.slots):
            yield limits

    def _is_plainly_empty(self, things: m.Members) -> bool:
        """Also for a reader who takes a link the other way round, or a text for part of a longer one."""
        turned = (each for each, change in variants(things, self._asker.walks.reads_both_ways) if change == "backwards")
        if any(len(self._instances.of(each).ids) for each in (things, *turned)):
            return False
        is_in_doubt = (self._may_be_met(each, self._but_for(things, at)) for at, each in enumerate(things.conditions))
        return not any(map(self._is_in_another_text, things.all(m.Equals))) and not any(is_in_doubt)

    def _is_in_another_text(self, equals: m.Equals) -> bool:
        value, walks = equals.value, self._asker.walks
        if not isinstance(value, m.Value) or value.field.kind != "text":
            return False
        texts = [_spaced(walks.snapshot.terms[each]) for each in walks.ends(value).tolist()]
        given = [_spaced(each.filler.term) for each in chosen(equals.slots)]
        return any((part in text or text in part) and part != text for part in given for text in texts)

    def _may_be_met(self, condition: m.Condition, rest: Roots) -> bool:
        """By those that meet the others: if one is linked to the entity in some like way, or most lack the value."""
        walks = self._asker.walks
        match condition:
            case m.Linked(link, m.Named(slots=slots)):
                terms, last = (each.filler.term for each in chosen(slots)), link.steps[-1].property
                near = (self._vicinity.members_near(term, rest.class_iri, last).ids for term in terms)
                return any(len(common(rest.ids, each)) for each in near)
        values = (way for way in needed_ways(condition) if isinstance(way, m.Value))
        return any(2 * len(common(rest.ids, walks.owners(each))) < len(rest.ids) for each in values)


def _with_condition(things: m.Members, place: int, *instead: m.Condition) -> m.Members:
    return m.Members(things.class_iri, (*things.conditions[:place], *instead, *things.conditions[place + 1 :]))


@lru_cache(maxsize=1 << 12)
def _spaced(term: str) -> str:
    return f" {' '.join(_WORD.findall(plain_value(term).casefold()))} "


def _things_needed(template: Template) -> m.Members | None:
    """Those without which the question has no answer, if its slots choose them.

    Not so "the owner of X": that X has none is a gap in the record.
    """
    meaning = template.meaning
    match meaning:
        case m.Listing() | m.Table():
            pass
        case m.Values(_, quantity) if not (isinstance(quantity, m.Summary) and quantity.function in _ZERO):
            pass
        case m.Measure(function) if function not in _ZERO:
            pass
        case m.Grouped(statistics=(first, *_)) if first.function not in _ZERO or not meaning.shows_statistics:
            pass
        case _:
            return None
    things = subject_of(meaning)
    is_chosen = isinstance(things, m.Members) and slots_of(things) and not any(map(singles_out, things.conditions))
    return things if isinstance(things, m.Members) and is_chosen else None


def _past(edge: float, scale: Scale, bound: m.Bound, key: int) -> Choices:
    """A round threshold a little past the edge, if there is one that somebody could expect a thing to pass."""
    sign = -1 if bound == "below" else 1
    far = edge + sign * _REACH[scale] if scale in _REACH else edge * pick(_FACTORS, key) ** sign
    # Shares and ratings end at these.
    if not np.isfinite(far) or (scale not in _REACH and (edge <= 0 or edge in (1, 100))):
        return ()
    found = thresholds(np.array([edge, far]), scale, bound, key, exact=False)
    whole = (each for each in found if each.number % 1 == 0 or (scale == "number" and edge % 1))
    return tuple(Choice(filler=each.filler, number=each.number) for each in islice(whole, 1))
