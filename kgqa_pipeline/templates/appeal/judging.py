"""A meaning's appeal: the chance that a reader finds its question both natural and worth asking.

`scripts/learn_appeal.py` writes the weights, of one logistic regression for each of the two.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wordings import sentence
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.ontology.statistics import Step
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
        """`meaning` has its slots. None where profiles give all its words, or only the user's lexicon has one."""
        (classes, steps, values), frames, default = _terms(meaning), self.frames, self.default_lexicon
        found = chain(map(frames.of_class, classes), map(frames.of_step, steps), map(frames.of_value, values))
        words = chain(map(default.noun, classes), map(default.predicate, steps), map(default.words_of, values))
        if all(each and each.confidence == STATED.value for each in found) or not all(words):
            return None
        wording = sentence(meaning, Voice(frames, default, 0, typed=False))
        return appeal_of(SLOT.sub(GAP, wording), form_of(meaning), worth)


def _terms(meaning: m.Meaning) -> tuple[list[str], list[Step], list[m.Value]]:
    values = meaning.all(m.Value)
    # The way to a value that a nameless node holds is not said as a link.
    unsaid = [value.holder for value in values]
    steps = [step for link in meaning.all(m.Link) if link not in unsaid for step in link.steps]
    found = [node.class_iri for node in meaning.walk() if isinstance(node, m.Members | m.Named | m.Typed | m.Schema)]
    found += [meaning.other] if isinstance(meaning, m.Schema) else []
    found += [iri for step in steps for iri in (step.source, step.target)]
    return [iri for iri in dict.fromkeys(found) if iri and iri != RESOURCE], steps, values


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
