"""A link's label, cut down to the words that say how its ends are related, and what a reading of it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from kgqa_pipeline.wording.class_kinds import is_vague
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, singular_of
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.naming import KEYS
from kgqa_pipeline.wording.predicates import Pair, Predicate
from kgqa_pipeline.wording.verbs import AGENTS, is_participle, likelihood, needs_a_preposition

Words = tuple[str, ...]

_AUXILIARIES = {"is": "is", "are": "is", "was": "was", "were": "was", "has": "has", "have": "has", "had": "has"}
_FILLERS = ("a", "an", "the", "being", "been", "as")
# What is known by its code.
_CODED = ("language_unit.n.01", "concept.n.01")
_QUESTIONS = (("who",), ("what",), ("which",))
# What stands for a thing. A link that was a foreign key is often named so.
SIGNS = ("name.n.01", "symbol.n.01", "identifier.n.01")


@dataclass(frozen=True)
class LinkLabel:
    words: Words
    # "Is", "was", "has" or none.
    auxiliary: str
    subject: End
    value: End
    # The property's comment and its inverse's label.
    context: str

    @classmethod
    def read(cls, words: Words, subject: End, value: End, context: str) -> Self:
        if words[1:2] == ("or",) and words[2:] and {*forms.lemmas(words[0], "v")} & {*forms.lemmas(words[2], "v")}:
            words = (words[0], *words[3:])  # "has or had"
        words = ("location",) if words == ("where",) else words
        return (
            cls(_for_the_thing(words, value), "", subject, value, context)
            ._starting_at(0)
            ._without_subject()
            ._without_object()
        )

    def restates(self, words: Sequence[str]) -> bool:
        """Whether the words only say what the link's object is."""
        noun = " ".join(words)
        return self.value.is_a(noun) or self.value.is_a_kind_of(noun) or is_vague(singular_of(noun))

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{pattern})\b", self.context))

    def _starting_at(self, place: int) -> Self:
        words = self.words[place:]
        auxiliary = _AUXILIARIES.get(words[0], "") if words[1:] else ""
        words = words[bool(auxiliary) :]
        while words[1:] and words[0] in _FILLERS:
            auxiliary, words = "was" if words[0] == "been" else auxiliary, words[1:]
        return replace(self, words=words, auxiliary=auxiliary)

    def _without_subject(self) -> Self:
        """As in "claim handled by", "law amends" and "post in"."""
        for cut in range(len(self.words) - 1, 0, -1):
            start, (first, *rest) = " ".join(self.words[:cut]), self.words[cut:]
            is_verbal = first in _AUXILIARIES or (likelihood(first, "v") > 0.5 and forms.verb_of(first, "VBZ"))
            leads_on = is_participle(first) and PREPOSITIONS & {*rest} if rest else first in PREPOSITIONS - {"of"}
            if (is_verbal or leads_on) and (self.subject.is_a(start) or is_vague(start)) and not is_plural(start):
                return self._starting_at(cut)
        return self

    def _without_object(self) -> Self:
        """As in "located in city" and "part of system", but not "country of origin" or "able to teach"."""
        words, value = self.words, self.value
        place = max((place for place, word in enumerate(words) if word in PREPOSITIONS), default=len(words) - 1)
        before, preposition, named = words[:place], words[place], words[place + 1 :]
        if named and not before and preposition == "of" and value.is_a(" ".join(named)):
            return replace(self, words=named)  # An admission is not "of" its patient.
        if not named or senses(" ".join(words), "n") or value.is_a(" ".join(words[1:] if place > 1 else words)):
            return self
        # "On call" and "in season" say more than their prepositions.
        if not before and senses(" ".join(words)) and not self.restates(named):
            return self
        is_nominal = before and (likelihood(before[-1], "n") > 0.5 or (preposition == "of" and takes_of(before[-1])))
        if is_nominal and self.auxiliary in ("", "has") and before != ("part",):
            # The subject is itself the unit in "base unit of system".
            tells_the_subject = preposition == "of" and self.subject.is_a(before[-1]) and not value.is_a(before[-1])
            is_object = tells_the_subject or (self.restates(named) and not value.is_a(" ".join(before)))
        else:
            is_a_verb = preposition == "to" and likelihood(named[0], "v") > 0.8
            is_a_respect = preposition == "in" and self.subject.noun == value.noun  # "precedes in time"
            is_object = not before or self.restates(named) or not (is_a_verb or is_a_respect)
        return replace(self, words=(*before, preposition)) if is_object else self


@dataclass(frozen=True)
class LinkReading:
    fit: float
    name: str
    pair: Pair
    # Why it would sound wrong, though it is the right reading.
    flaw: str = ""


def takes_of(word: str) -> bool:
    """Whether it is a noun before "of", as "cause" and "means" are, and "made", "consists" and "full" are not."""
    is_a_verb = is_participle(word) or any(map(needs_a_preposition, forms.lemmas(word, "v") if is_plural(word) else ()))
    return likelihood(word, "n") > 0 and likelihood(word, "a") < 0.5 and not is_a_verb


def _for_the_thing(words: Words, value: End) -> Words:
    """A column may be named for the key that it holds, or only ask "who". As a link it leads to the thing itself."""
    *before, last = words
    names_a_key = last == "ID" or (last in KEYS and not value.is_under(*SIGNS, *_CODED))
    if not value.nouns or value.is_a(last) or not (names_a_key or words in _QUESTIONS):
        return words
    # A "manager code" leads to a manager, but a "plate number" to no plate.
    role = " ".join(before)
    if before and (
        last == "ID" or value.is_a(before[-1]) or value.is_a_kind_of(role) or (value.acts and is_a(role, *AGENTS))
    ):
        return tuple(before)
    return tuple(value.noun.split()) if last == "ID" or value.unrivalled else words


def is_descriptive(word: str) -> float:
    """From 0 to 1. "North of" and "near to" describe, though "north" is also a noun."""
    if word in (*PREPOSITIONS, "than", "or") or (senses(word, "r") and is_a(word, "direction.n.02", "region.n.01")):
        return 1.0
    is_verbal = is_participle(word) or (forms.verb_of(word, "VBG") and not senses(word, "n"))
    return min(1.0, likelihood(word, "a") + likelihood(word, "r") + (likelihood(word, "v") if is_verbal else 0))


def both_ways(forward: Predicate) -> Pair:
    return forward, forward.turned
