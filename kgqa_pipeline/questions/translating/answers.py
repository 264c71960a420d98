"""An answer in the words of another language."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from kgqa_pipeline.answers.words import AnswerWriter
from kgqa_pipeline.graph.vocabulary import local_name
from kgqa_pipeline.languages.errors import UnsayableError
from kgqa_pipeline.languages.speakers import Speaker
from kgqa_pipeline.languages.writing import Writing
from kgqa_pipeline.wording.multilingual.words import Vocabulary


@dataclass(frozen=True)
class TranslatedAnswers(AnswerWriter):
    writing: Writing
    vocabulary: Vocabulary
    speaker: Speaker

    def phrase(self, name: str) -> str:
        return self.writing.phrase(name)

    def joined(self, items: Sequence[str]) -> str:
        return self.writing.joined(items)

    def number(self, number: Decimal, *, grouped: bool) -> str:
        return self.writing.number(number.normalize() + 0, grouped=grouped)

    def with_unit(self, words: str, unit: str | None) -> str:
        said = unit and self.vocabulary.unit(unit)
        if unit and not said:
            raise UnsayableError(f"the unit '{unit}' has no name in this language")
        return self.writing.with_unit(words, said)

    def day(self, day: date) -> str:
        return self.writing.day(day)

    def counted(self, class_iri: str, count: int) -> str:
        return self.speaker.counted(class_iri, count)

    def class_words(self, iri: str) -> str | None:
        """As after "1", so that the grammar inflects its adjectives."""
        return self.speaker.counted(iri, 1).partition(" ")[2] if self.vocabulary.noun(iri) else None

    def property_words(self, iri: str) -> str | None:
        return self.vocabulary.property_noun(iri)

    def column_words(self, name: str, function: str, of: str | None) -> str | None:
        """A column's name is English."""
        return None

    def told_apart(self, iri: str, words: str | None) -> str:
        """By its local name, since its label may be English."""
        return f"{words} ({local_name(iri)})" if words else local_name(iri)

    def value_words(self, property_iri: str, term: str) -> str | None:
        return self.vocabulary.value(property_iri, term)
