"""Questions that set two named things against each other."""

from dataclasses import replace

from kgqa_pipeline.english import clauses, quantities, things
from kgqa_pipeline.english.asking import EnglishAsking
from kgqa_pipeline.english.phrases import IT, EnglishClause, EnglishNounPhrase, spaced
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.predicates import HAVE


class Choosing(EnglishAsking):
    requests = ("can you tell me {}?", "I'd like to know {}.", "do you know {}?")

    def __init__(self, voice: Voice, asked: t.WhichOfTwo) -> None:
        super().__init__(voice)
        noun = voice.noun(asked.rivals.class_iri)
        self._pronoun = "who" if noun.person else "which"
        self._wh = spaced(self._pronoun, noun.singular * (voice.typed and not noun.person))
        self._first, self._second = (slot.text for slot in asked.rivals.slots)
        self._claim = clauses.clause(asked.clause, voice, clauses.Subject(noun, plural=False))

    def topic(self) -> EnglishNounPhrase:
        return EnglishNounPhrase(f"{self._wh} {self._claim.finite()}, {self._first} or {self._second}")

    def question(self) -> str:
        return f"{self._wh} {self._claim.after_wh()}, {self._first} or {self._second}?"

    def order(self) -> str:
        return f"compare {self._first} and {self._second}: {self._pronoun} {self._claim.after_wh()}?"

    def fronted(self) -> str:
        return f"between {self._first} and {self._second}, {self._pronoun} {self._claim.after_wh()}?"

    def search(self) -> str:
        return f"{self._first} vs {self._second}: {self._pronoun} {self._claim.after_wh()}"


class Exceeding(EnglishAsking):
    """The first has more, so the difference has no sign."""

    def __init__(self, voice: Voice, asked: t.Excess) -> None:
        super().__init__(voice)
        rivals, self._quantity = asked.rivals, asked.quantity
        self._first, self._second = (things.mention(replace(rivals, slots=(slot,)), voice) for slot in rivals.slots)
        self._term = quantities.term(asked.quantity, voice, self._first)
        # Only the owner of a plain "of" can be left to "that of".
        rival = quantities.term(asked.quantity, voice, self._second).phrase().text
        self._rival = f"that of {self._second.text}" if isinstance(asked.quantity, t.OwnedValue) else rival
        words = self._term.words if isinstance(asked.quantity, t.OwnedValue) else None
        self._adjective = words.comparatives[1] if words and words.ranks else ""

    def topic(self) -> EnglishNounPhrase:
        if (own := quantities.term(self._quantity, self.voice, IT)).is_brief:
            return EnglishNounPhrase(
                f"difference in {own.head} between {self._first.text} and {self._second.text}", "the"
            )
        return EnglishNounPhrase(f"difference between {self._term.phrase().text} and {self._rival}", "the")

    def question(self) -> str:
        if self._adjective:
            return f"how much {self._adjective} is {self._first.text} than {self._second.text}?"
        if more := self._how_many_more():
            return f"{more} than {self._second.text}?"
        return f"how much {self._term.comparative(higher=True)} is {self._term.phrase().text} than {self._rival}?"

    def fronted(self) -> str:
        if self._adjective:
            asked = f"how much {self._adjective} is {self._first.text}"
        else:
            higher = self._term.comparative(higher=True)
            asked = self._how_many_more() or f"how much {higher} is {self._term.phrase().text}"
        return f"compared with {self._second.text}, {asked}?"

    def _how_many_more(self) -> str:
        """As in "how many more pumps does X supply". Nothing unless it is a number of things."""
        quantity, verb = self._quantity, HAVE
        counted = self._term.words.counted if isinstance(quantity, t.OwnedValue) and self._term.words else ""
        if isinstance(quantity, t.Aggregate) and isinstance(over := quantity.over, t.Related) and not quantity.quantity:
            had, stated = quantities.term(over, self.voice, IT), self.voice.predicate(over.link)
            if had.is_brief:
                counted = had.head
            elif stated.is_plain and not (over.things.clauses or over.link.any_depth):
                counted, verb = had.head, stated
        return (
            f"how many more {counted} {EnglishClause(verb.turned, self._first, plural=True).after_wh()}"
            if counted
            else ""
        )
