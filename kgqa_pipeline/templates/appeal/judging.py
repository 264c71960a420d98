"""A meaning's appeal: the chance that a reader finds its question both natural and worth asking.

`scripts/learn_appeal.py` writes the weights, of one logistic regression for each of the two.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wordings import sentence
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.frames.kinds import ClassFrame, LinkFrame, ValueFrame
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.templates.appeal.marks import GAP, form_of, marks_of
from kgqa_pipeline.wording.confidence import STATED
from kgqa_pipeline.wording.lexicon import Lexicon

WEIGHTS = Path(__file__).with_name("weights.tsv")
# The mark that every question has.
ALWAYS = "*"


@dataclass(frozen=True)
class Appeal:
    frames: Frames
    # Without the user's wording, so that correcting a word changes only words.
    default_lexicon: Lexicon

    def of(self, meaning: m.Meaning, worth: float) -> float | None:
        """`meaning` has its slots. None where lexicons give all its words, or some that no label could."""
        trust = {each.confidence for each in self._frames_in(meaning) if each}
        if trust == {STATED.value} or self._lacks_words(meaning):
            return None
        voice = Voice(self.frames, self.default_lexicon, 0, typed=False)
        return appeal_of(SLOT.sub(GAP, sentence(meaning, voice)), form_of(meaning), worth)

    def _frames_in(self, meaning: m.Meaning) -> Iterator[ClassFrame | LinkFrame | ValueFrame | None]:
        yield from map(self.frames.of_class, _classes(meaning))
        yield from map(self.frames.of_link, meaning.all(m.Link))
        yield from map(self.frames.of_value, meaning.all(m.Value))

    def _lacks_words(self, meaning: m.Meaning) -> bool:
        default = self.default_lexicon
        steps = (step for link in meaning.all(m.Link) for step in link.steps)
        said = chain(map(default.noun, _classes(meaning)), map(default.predicate, steps))
        return not all(chain(said, map(default.words_of, meaning.all(m.Value))))


def _classes(meaning: m.Meaning) -> list[str]:
    named = (getattr(node, name, "") for node in meaning.walk() for name in ("class_iri", "source", "target"))
    other = [meaning.other] if isinstance(meaning, m.Schema) else []
    return [iri for iri in dict.fromkeys([*named, *other]) if iri and iri != RESOURCE]


def appeal_of(wording: str, form: str, worth: float) -> float:
    weights = _weights()
    found = [weights[mark] for mark in (ALWAYS, *marks_of(wording, form, worth, weights)) if mark in weights]
    # The weights are whole thousandths, so their sum is the same in any order.
    natural, wanted = (1 / (1 + math.exp(-sum(each) / 1000)) for each in zip(*found, strict=True))
    return round(natural * wanted, 2)


@cache
def _weights() -> dict[str, tuple[int, int]]:
    rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines())
    return {mark: (int(natural), int(wanted)) for mark, natural, wanted in rows}
