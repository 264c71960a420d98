"""Filling a paraphrase's slots with mentions and values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.answers.gold import UnfairError, UnsoundError
from kgqa_pipeline.artifacts.hashing import pick
from kgqa_pipeline.meanings.slots import GENITIVE, PLURAL, SLOT, Filler, Slot
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.questions.phrasing.as_written import with_name
from kgqa_pipeline.questions.phrasing.entities import UNNAMED, EntityPhrase, SoFar, bare
from kgqa_pipeline.questions.phrasing.gaps import SlotPlace
from kgqa_pipeline.questions.phrasing.values import value_phrase
from kgqa_pipeline.settings import MentionStyle
from kgqa_pipeline.templates.learning.naming import says
from kgqa_pipeline.wording.english import capitalised
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import MACHINE_TEXT, Mention, Names
from kgqa_pipeline.wording.row_keys import is_a_programs_key

# People who have a name to hand seldom look up an identifier.
STYLE_WEIGHTS: dict[MentionStyle, int] = {"name": 130, "partial_name": 20, "short_identifier": 2, "identifier": 1}
_BOUND = re.compile(r"(?<! or )\b(after|before) $")
_SPAN = re.compile(rf"(?:from )?between (?P<start>{SLOT.pattern}) and (?P<end>{SLOT.pattern})")
_NEXT_WORD = re.compile(r" (\w+)")
_GIVEN_AWAY = "the question would contain its answer"


@dataclass(frozen=True)
class Filled:
    text: str
    # By term.
    chosen: dict[str, Mention]

    @property
    def mentions(self) -> dict[str, str]:
        """Each entity with the words that a search finds it by."""
        return {term: mention.found_by or mention.text for term, mention in self.chosen.items()}


@dataclass(frozen=True)
class Filling:
    lexicon: Lexicon
    names: Names
    terms: TermFacts
    styles: tuple[MentionStyle, ...]
    # The sentence is a person's own, and gets no type or article beside a name.
    as_written: bool = False
    # Someone wrote the template, and wants its questions even where the name would answer them and only a key is left.
    is_manual: bool = False
    # A user or a reviewer wrote the wording, so its own words keep their order.
    is_a_persons: bool = False

    def fill(self, paraphrase: str, binding: Mapping[Slot, Filler], giveaways: Giveaways, key: int) -> Filled:
        by_text = {slot.text: (slot, filler) for slot, filler in binding.items()}
        if not (self.as_written or self.is_a_persons):
            paraphrase = _SPAN.sub(lambda span: _in_periods(span, by_text), paraphrase)
        mentions: dict[str, Mention] = {}
        done, last, last_class, opening = 0, SoFar(""), "", ""
        for match in SLOT.finditer(paraphrase):
            slot, filler = by_text[match[0]]
            between, done = paraphrase[done : match.start()], match.end()
            following = _NEXT_WORD.match(paraphrase, done)
            is_before_a_noun = bool(following and self.names.begins_a_noun(following[1]))
            gap = SlotPlace(last.text + between, paraphrase[done:], is_before_a_noun)
            # What stands before A in "the pump A or B" holds for B too.
            lead = last if between in (" or ", " and ") and last_class == slot.class_iri else None
            used = next((len(mark) for mark in (PLURAL, GENITIVE) if gap.after.startswith(mark)), 0)
            if self.as_written:
                name = filler.words or self._plain_mention(slot, filler.term, paraphrase, giveaways, key, mentions)
                text, used = with_name(gap.before, name, gap.after)
                last = SoFar(text)
            elif filler.period and _BOUND.search(gap.before):
                last = SoFar(gap.before + filler.period)
            elif filler.words:
                # Both values of "the colour A or B" are written alike.
                shared = replace(gap, before=opening) if lead else gap
                last = bare(gap, value_phrase(shared, filler.words, slot, self.lexicon, self.names), lead)
            else:
                phrase = EntityPhrase(
                    gap,
                    slot.class_iri,
                    self.lexicon.noun(slot.class_iri),
                    lead,
                    terse=self.is_manual,
                    is_fixed=self.is_a_persons,
                )
                mentions[filler.term] = self.mention(slot, filler.term, phrase.is_typed, giveaways, key)
                last = phrase.said(mentions[filler.term], is_a_sort=self.lexicon.names_sorts(slot.class_iri))
                used = len(GENITIVE) * gap.is_a_genitive
            done, last_class, opening = done + used, slot.class_iri, gap.before
        text = last.text
        # The full stop of "Inc." also ends the sentence.
        text += paraphrase[done:].removeprefix("." if text.endswith(".") else "")
        if paraphrase[0].isupper():
            text = capitalised(text)
        if MACHINE_TEXT.search(text) or any(
            self.terms.expand(f"{prefix}:") for prefix in re.findall(r"([\w-]+):\w", text)
        ):
            raise UnsoundError("the question would show machine text")
        if giveaways.are_in(text):
            raise UnfairError(_GIVEN_AWAY)
        return Filled(text, mentions)

    def mention(self, slot: Slot, term: str, typed: bool, giveaways: Giveaways, key: int) -> Mention:
        found = self.names.mentions(term, slot.class_iri)
        # "What is the name of OSLO?" gives its answer away.
        telling = {mention.style for mention in found if giveaways.are_in_mention(mention.text)}
        telling |= {"partial_name"} if "name" in telling else {"short_identifier"} if "identifier" in telling else set()
        styles = [style for style in dict.fromkeys(self.styles) if style not in telling]
        found = tuple(each for each in found if each.style in styles)
        if "name" in telling or any(giveaways.are_in_mention(each.known_as) for each in found if each.known_as):
            telling.add("name")
            kept = (each for each in found if self.is_manual or not is_a_programs_key(each.text))
            found = tuple(replace(each, known_as="") for each in kept)
        if any(each.style == "name" or not is_a_programs_key(each.text) for each in found):
            # Nobody knows a row's number who knows its name or its code.
            found = tuple(each for each in found if each.style == "name" or not each.text.split()[-1].isdigit())
        while styles:
            style = pick(_lots(tuple(styles)), key, term, len(styles))
            styles.remove(style)
            partial = self.names.partial_mention(term, slot.class_iri, typed) if style == "partial_name" else None
            if options := [partial] if partial else [mention for mention in found if mention.style == style]:
                return pick(options, key, term)
        raise UnfairError(_GIVEN_AWAY) if telling else UnsoundError(UNNAMED)

    def _plain_mention(
        self, slot: Slot, term: str, paraphrase: str, giveaways: Giveaways, key: int, mentions: dict[str, Mention]
    ) -> str:
        noun = self.lexicon.noun(slot.class_iri)
        typed = bool(noun and says(SLOT.sub(",", paraphrase), noun.singular))
        mention = self.mention(slot, term, typed, giveaways, key)
        if mention.needs_type and not typed:
            raise UnsoundError(UNNAMED)
        mentions[term] = mention
        return mention.text


def _in_periods(span: re.Match[str], by_text: Mapping[str, tuple[Slot, Filler]]) -> str:
    """ "From 2019 to 2021", for a span of whole years or whole months."""
    start, end = (by_text[span[each]][1].period for each in ("start", "end"))
    if not (start and end and start.isdigit() == end.isdigit()):
        return span[0]
    return f"from {start} to {end}" if start != end else f"{'from' if span[0].startswith('from') else 'in'} {start}"


@cache
def _lots(styles: tuple[MentionStyle, ...]) -> list[MentionStyle]:
    return [style for style in styles for _ in range(STYLE_WEIGHTS[style])]
