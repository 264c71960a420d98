"""A link's label, cut down to the words that say how its ends are related."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from kgqa_pipeline.wording.class_kinds import is_vague
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, singular_of
from kgqa_pipeline.wording.verbs import is_participle, likelihood

Words = tuple[str, ...]

_AUXILIARIES = {"is": "is", "are": "is", "was": "was", "were": "was", "has": "has", "have": "has", "had": "has"}
_FILLERS = ("a", "an", "the", "being", "been", "as")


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
        # One column may be the key of its own table and a link from others, which lead to the thing and not its ID.
        if words[-1] == "ID" and value.nouns and not value.is_a("ID"):
            words = words[:-1] or tuple(value.noun.split())
        return cls(words, "", subject, value, context)._starting_at(0)._without_subject()._without_object()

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
        is_nominal = before and likelihood(before[-1], "n") > 0.5 and self.auxiliary in ("", "has")
        if is_nominal and before != ("part",):
            # The subject is itself the unit in "base unit of system".
            tells_the_subject = preposition == "of" and self.subject.is_a(before[-1]) and not value.is_a(before[-1])
            is_object = tells_the_subject or (self.restates(named) and not value.is_a(" ".join(before)))
        else:
            is_a_verb = preposition == "to" and likelihood(named[0], "v") > 0.8
            is_a_respect = preposition == "in" and self.subject.noun == value.noun  # "precedes in time"
            is_object = not before or self.restates(named) or not (is_a_verb or is_a_respect)
        return replace(self, words=(*before, preposition)) if is_object else self
