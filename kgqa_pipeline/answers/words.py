"""An answer in words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal, InvalidOperation
from functools import cache, partial
from string import digits

import numpy as np

from kgqa_pipeline.answers.captions import Captions, captioned
from kgqa_pipeline.answers.dimensions import Measured, columns_of, innermost, unit_in
from kgqa_pipeline.answers.gold import Gold, outputs_in
from kgqa_pipeline.graph.engine import ResultTable, Row
from kgqa_pipeline.graph.terms import iri_of, is_iri, literal_of, plain_value
from kgqa_pipeline.graph.vocabulary import DATE_TYPES, NUMBER_TYPES, RESOURCE, TYPE, XSD, local_name
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.query import Output
from kgqa_pipeline.meanings.sparql.ontology import CLASS, PROPERTY
from kgqa_pipeline.templates.query_analysis import Analysis, analyse
from kgqa_pipeline.templates.template import Template
from kgqa_pipeline.wording.english import joined, words_of
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import Names
from kgqa_pipeline.wording.proper_names import is_a_web_address
from kgqa_pipeline.wording.values import date_words, number_words, readable, with_unit

# A mean or a ratio is rounded to this many digits, but to no fewer than two decimals.
ROUNDED_DIGITS = 4
# Python would read its zone as a time of day.
_ZONED_DAY = re.compile(r"^(\d{4}-\d\d-\d\d)(?:Z|[+-]\d\d:\d\d)$")
_AGGREGATES = {"SUM": "total", "AVG": "average", "MIN": "lowest", "MAX": "highest"}
_PHRASES = {"yes": "Yes", "no": "No", "none": "none", "and": "and", "empty": "(empty)"}


@dataclass(frozen=True)
class Numbers:
    """How the numbers of a column are written."""

    unit: str | None = None
    grouped: bool = True
    rounded: bool = False


@dataclass(frozen=True)
class WordedAnswer:
    text: str
    # The words for each cell, if it has several columns.
    table: list[list[str]] | None = None


@dataclass(frozen=True)
class AnswerWriter:
    """In English. Another language replaces the methods from `phrase` to `value_words`."""

    lexicon: Lexicon
    names: Names

    def words(self, template: Template, query: str, gold: Gold, units: Mapping[str, str]) -> WordedAnswer:
        """`units` has, by property, those that hold for this answer though not for the whole graph."""
        outputs, meaning = template.query.outputs, template.meaning
        numbers = {iri: self.numbers_of(iri, units) for iri in units}
        for output, quantity in zip(reversed(outputs), reversed(columns_of(meaning) if meaning else ()), strict=False):
            numbers[output.name] = self._numbers_in(quantity, units)
        for output in (output for output in outputs if output.computed == "quotient"):
            numbers[output.name] = replace(self.numbers_of(output.worded_as, units), rounded=True)
        counted = meaning.things.class_iri if isinstance(meaning, m.Count) else None
        return self.of_columns(outputs, gold, numbers, counted, template.family, partial(analyse, query))

    def of_columns(
        self,
        outputs: Sequence[Output],
        gold: Gold,
        numbers: Mapping[str, Numbers],
        counted: str | None,
        family: str | None,
        analysis: Callable[[], Analysis],
    ) -> WordedAnswer:
        """`numbers` goes by column or else by property. `counted` is the class whose members it counts, if it does."""
        if not isinstance(gold.answer, ResultTable):
            return WordedAnswer(f"{self.phrase('yes' if gold.answer else 'no')}.")
        if not gold.answer.rows:
            return WordedAnswer(f"{self.phrase('none').capitalize()}.")
        terms = self._terms_of_the_ontology(outputs, gold.answer.rows)
        rows = [self._row(row, outputs, numbers, terms) for row in gold.answer.rows]
        rows = rows if gold.ordered else sorted(rows)
        if counted and self.lexicon.noun(counted):
            return WordedAnswer(f"{self.counted(counted, int(plain_value(gold.answer.rows[0][0] or '')))}.")
        is_keyed = family == "grouped" or (len(outputs) == 2 and outputs[0].type in (CLASS, PROPERTY))
        # A first cell heads its row only if it tells that row from others.
        if len(outputs) > 1 and not is_keyed and len({row[0] for row in gold.answer.rows}) == 1:
            text = captioned(rows, Captions(self, analysis()).of(outputs))
        elif len(outputs) > 1:
            text = "; ".join(f"{first}: {', '.join(rest)}" for first, *rest in rows)
        else:
            cells = [cell for (cell,) in rows]
            both = f" {self.phrase('and')} "
            text = "; ".join(cells) if any(", " in cell or both in cell for cell in cells) else self.joined(cells)
        return WordedAnswer(text if text.endswith(".") else f"{text}.", rows if len(outputs) > 1 else None)

    def spellings(self, term: str, output: Output) -> Iterator[str]:
        """The ways in which a question could say a term of its answer."""
        yield from (self._cell(term, output, Numbers(grouped=grouped)) for grouped in (True, False))
        if is_iri(term) and _holds_terms(output) and (words := self._term_words(iri_of(term), output)):
            yield words

    def phrase(self, name: str) -> str:
        return _PHRASES[name]

    def joined(self, items: Sequence[str]) -> str:
        return joined(items)

    def number(self, number: Decimal, *, grouped: bool) -> str:
        return number_words(number, grouped=grouped)

    def with_unit(self, words: str, unit: str | None) -> str:
        return with_unit(words, unit)

    def day(self, day: date) -> str:
        return date_words(day)

    def counted(self, class_iri: str, count: int) -> str:
        noun = self.lexicon.noun(class_iri)
        assert noun is not None
        return f"{count:,} {noun.number(count != 1)}"

    def class_words(self, iri: str) -> str | None:
        return noun.singular if (noun := self.lexicon.noun(iri)) else None

    def property_words(self, iri: str) -> str | None:
        if words := self.lexicon.property_words(iri, "text"):
            return words.noun.singular
        name = self._name_in_graph(iri)
        return " ".join(words_of(name)) if name == local_name(iri) else None

    def is_a_role(self, property_iri: str, class_iri: str) -> bool:
        """Whether the property has a noun of its own for the members that it leads to, whatever it leads from."""
        return self.lexicon.role(RESOURCE, property_iri, class_iri, True, False, False) is not None

    def column_words(self, name: str, function: str, of: str | None) -> str | None:
        """For a column that no noun of the graph names. It may be an aggregate of what has the noun `of`."""
        if of and function in _AGGREGATES:
            return f"{_AGGREGATES[function]} {of}"
        return " ".join(words_of(name.rstrip(digits))).lower() or None

    def told_apart(self, iri: str, words: str | None) -> str:
        """For a term that has no words, or shares them."""
        return self._name_in_graph(iri)

    def value_words(self, property_iri: str, term: str) -> str | None:
        return self.lexicon.value_words(property_iri, term, False)

    def numbers_of(self, property_iri: str, units: Mapping[str, str]) -> Numbers:
        words = self.lexicon.property_words(property_iri, "number") if property_iri else None
        return Numbers(units.get(property_iri) or (words.unit if words else None), not words or words.groups_digits)

    def _numbers_in(self, quantity: Measured, units: Mapping[str, str]) -> Numbers:
        core = innermost(quantity)
        words = self.lexicon.words_of(core) if isinstance(core, m.Value) else None
        return Numbers(
            unit_in(quantity, self.lexicon, units),
            grouped=words.groups_digits if words else not isinstance(core, m.Year),
            rounded=any(map(_divides, quantity.walk())),
        )

    def _row(
        self, row: Row, outputs: Sequence[Output], numbers: Mapping[str, Numbers], terms: Mapping[str, str]
    ) -> list[str]:
        return [
            terms.get(term or "") or self._cell(term, output, numbers.get(output.name) or numbers.get(output.worded_as))
            for term, output in zip(row, outputs_in(row, outputs), strict=True)
        ]

    def _terms_of_the_ontology(self, outputs: Sequence[Output], rows: Sequence[Row]) -> dict[str, str]:
        """The words for the classes and properties in an answer."""
        if not any(output.type in (CLASS, PROPERTY) for output in outputs):
            return {}
        found = {
            term: (output.type == PROPERTY, self._term_words(iri_of(term), output))
            for row in rows
            for term, output in zip(row, outputs_in(row, outputs), strict=True)
            if term and is_iri(term) and _holds_terms(output)
        }
        uses = Counter(found.values())
        return {
            term: said[1] if said[1] and uses[said] == 1 else self.told_apart(iri_of(term), said[1])
            for term, said in found.items()
        }

    def _name_in_graph(self, iri: str) -> str:
        """Of a class or a property, which is no web page though its IRI may look like one's."""
        name = self.names.display_name(f"<{iri}>", RESOURCE)
        return (name == iri and local_name(iri)) or name

    def _term_words(self, iri: str, output: Output) -> str | None:
        return self.property_words(iri) if output.type == PROPERTY else self.class_words(iri)

    def _cell(self, term: str | None, output: Output, numbers: Numbers | None) -> str:
        if term is None:
            return self.phrase("none")
        if is_iri(term):
            if output.type in (RESOURCE, XSD + "anyURI") and _holds_addresses(output.name):
                return iri_of(term)
            is_value = output.type == XSD + "anyURI" or (
                output.type == RESOURCE and output.worded_as not in ("", TYPE) and self.lexicon.is_enumerated(term)
            )
            enumerated = self.value_words(output.worded_as, term) if is_value else None
            class_iri = RESOURCE if output.type in (CLASS, PROPERTY) else output.type
            return enumerated.strip('"') if enumerated else self.names.display_name(term, class_iri)
        text, datatype, _ = literal_of(term)
        try:
            if datatype in NUMBER_TYPES and Decimal(text).is_finite() and abs(Decimal(text).adjusted()) < 30:
                style = numbers or self.numbers_of(output.worded_as, {})
                return self.with_unit(self.number(_rounded(Decimal(text), style), grouped=style.grouped), style.unit)
            if datatype in DATE_TYPES:
                return moment_words(text, self.day)
        except (InvalidOperation, ValueError):
            return text  # An ill-typed literal is shown as it stands.
        return readable(text) or self.phrase("empty")


def moment_words(text: str, day_words: Callable[[date], str] = date_words) -> str:
    """Of a date or a date and time, with a zone or without. Any other text is a ValueError."""
    moment = datetime.fromisoformat(_ZONED_DAY.sub(r"\1", text))
    time = f"{moment:%H:%M:%S %Z}".strip()
    return day_words(moment.date()) + ("" if time in ("00:00:00", "00:00:00 UTC") else f" {time}")


def _holds_terms(output: Output) -> bool:
    return output.type in (CLASS, PROPERTY) or output.worded_as == TYPE


@cache
def _holds_addresses(column: str) -> bool:
    """A column is named after the property that fills it."""
    return is_a_web_address(" ".join(words_of(column.rstrip(digits))) or column)


def _divides(part: m.Node) -> bool:
    match part:
        case m.Arithmetic("ratio") | m.Statistic("average" | "share") | m.Summary("average"):
            return True
    return False


def _rounded(number: Decimal, style: Numbers) -> Decimal:
    if number != number.to_integral_value():
        kept = max(ROUNDED_DIGITS, number.adjusted() + 3) if style.rounded else 10
        number = Decimal(f"{number:.{kept}g}")
        # 0.150000006 is how single precision holds 0.15.
        short = Decimal(str(np.float32(number)))
        number = short if len(short.as_tuple().digits) <= len(number.as_tuple().digits) - 4 else number
    return number
