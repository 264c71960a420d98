"""The questions that may be shown as hints."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kgqa_pipeline.corpus.records import QuestionLine

# Stands for a name or a value, which say nothing of the query's shape.
NAME = "0"


@dataclass(frozen=True)
class Example:
    id: str
    question: str
    sparql: str
    template_id: str
    family: str
    class_name: str
    parameter_bindings: dict[str, str]
    # The words that mention each entity, by its IRI.
    mentions: dict[str, str]
    split: str
    origin: str
    language: str

    @property
    def wording(self) -> str:
        text = self.question
        values = self.parameter_bindings.values()
        # A value may stand as a common noun: "ferrets", for the species Ferret.
        as_nouns = (each.lower() + ending for each in values if each.istitle() for ending in ("", "s"))
        for words in sorted({*self.mentions.values(), *values, *as_nouns}, key=len, reverse=True):
            if words and words in text:
                # Not inside a longer word: a substation may be called "A".
                text = _without(text, words)
        return re.sub(r"\w*\d[\w.,]*", NAME, text)


def examples_in(lines: Iterable["QuestionLine"], language: str, *, all_splits: bool) -> list[Example]:
    """Nothing of another question gets past here, so it can neither be returned nor sway the ranking."""
    return [
        Example(
            line.id,
            line.texts[language],
            line.sparql,
            line.template_id,
            line.family,
            line.class_name,
            line.parameter_bindings,
            line.mentions,
            line.split,
            line.origin,
            language,
        )
        for line in lines
        if language in line.texts
        # A learned question outside train is a person's own, kept for testing.
        if line.split == "train" or (all_splits and line.origin != "learned")
    ]


def _without(text: str, words: str) -> str:
    """Compiling a pattern for each name would take most of the time of indexing."""
    kept, *rest = text.split(words)
    for part in rest:
        kept += (words if kept[-1:].isalnum() or part[:1].isalnum() else NAME) + part
    return kept
