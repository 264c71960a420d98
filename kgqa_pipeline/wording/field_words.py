"""The words for a property that holds values, and for each of its values."""

import re
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import cached_property
from urllib.parse import unquote

from kgqa_pipeline.graph.terms import iri_of, is_iri, literal_of
from kgqa_pipeline.graph.vocabulary import (
    LABEL,
    NUMBER_TYPES,
    QUDT_UNIT,
    SKOS,
    XSD,
    local_name,
)
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.ontology.units import qudt_symbol
from kgqa_pipeline.wording import derive_nouns as derive
from kgqa_pipeline.wording import word_lists as known
from kgqa_pipeline.wording.english import is_plural, plural_of, words_of
from kgqa_pipeline.wording.entries import Use
from kgqa_pipeline.wording.glossary import Glossary, Noun
from kgqa_pipeline.wording.values import date_words, is_sayable, number_words, quoted, without_identifier

LONGEST_VALUE = 60
_UNIT_LABEL = re.compile(r"(\w+ )?currency( code)?|(has )?unit( code| text| of measure(ment)?)?")


@dataclass(frozen=True)
class FieldWords:
    noun: Noun
    use: Use
    unit: str | None
    when_true: str | None
    when_false: str | None
    is_year: bool = False
    # What a whole number counts, where people say "12 goals" rather than "a number of goals of 12".
    counted: str | None = None

    @property
    def is_plural(self) -> bool:
        """Whether the words after its number would not fit a 1."""
        return bool(self.counted) or (len(self.unit or "") > 3 and is_plural(self.unit or ""))

    @property
    def groups_digits(self) -> bool:
        return self.use in ("measure", "amount") and not self.is_year


class FieldReader:
    def __init__(self, inventory: Inventory, terms: TermFacts, glossary: Glossary) -> None:
        self._snapshot, self._terms, self._glossary = inventory.snapshot, terms, glossary

    def words(self, property_iri: str, kind: str) -> FieldWords | None:
        """A link that is asked for as a number leads to a node that holds one."""
        glossary = self._glossary
        entry, label = glossary.property_entry(property_iri), glossary.label(property_iri)
        dated = label and (derive.is_participle(label.words[-1]) or {"year", "in", "since"} & {*label.words})
        if kind == "number" and dated and not entry.use and glossary.evidence(property_iri).holds_years:
            kind = "year"
        nouns = (derive.value_noun(each, kind) for each in (label, derive.read_label(property_iri, None, None)) if each)
        noun = entry.noun or next(filter(None, nouns), None) or (kind == "boolean" and entry.when_true)
        if entry.skip or not noun:
            return None
        flags = entry.when_true, entry.when_false
        if kind == "boolean" and not entry.when_true:
            flags = derive.flag_phrases(derive.Label(tuple(noun.split())) if entry.noun or not label else label)
        words = FieldWords(
            Noun(noun, plural_of(noun)),
            derive.value_use(noun, kind),
            self.declared_unit(property_iri),
            *flags,
            is_year=kind == "year",
        )
        if kind == "number" and not words.unit:
            words = self._as_a_count(property_iri, words) or self._with_stated_unit(property_iri, words)
        return replace(
            words,
            noun=Noun(noun, entry.plural or plural_of(noun)) if entry.noun or entry.plural else words.noun,
            use=glossary.naming_use(property_iri) or entry.use or words.use,
        )

    def declared_unit(self, property_iri: str) -> str | None:
        given, label = self._glossary.property_entry(property_iri).unit, self._glossary.label(property_iri)
        return (given if given is not None else self._terms.unit(property_iri) or (label and label.unit)) or None

    def value(self, property_iri: str, term: str, *, grouped: bool) -> str | None:
        """None for a value that cannot be written exactly, in a question or in a query that all engines read alike."""
        if not is_iri(term):
            return _literal_words(term, grouped=grouped)
        member = unquote(local_name(iri_of(term))).rpartition(".")[2]
        if term.startswith(f"<{QUDT_UNIT}") and (symbol := qudt_symbol(iri_of(term))):
            return symbol
        label = without_identifier(self._terms.text(iri_of(term), LABEL, SKOS + "prefLabel") or member)
        words = self._glossary.property_entry(property_iri).values.get(member) or (
            " ".join(words_of(label)) if re.fullmatch(r"[a-zA-Z_]{5,}", label) else label
        )
        return quoted(words) if words else None

    def _as_a_count(self, property_iri: str, words: FieldWords) -> FieldWords | None:
        noun = words.noun.singular
        counted = derive.counted_things(noun)
        if not counted or not (noun.startswith("number of ") or self._glossary.evidence(property_iri).counts):
            return None
        noun = f"number of {noun}" if counted == noun else noun
        return replace(words, noun=Noun(noun, plural_of(noun)), use=derive.value_use(noun, "number"), counted=counted)

    def _with_stated_unit(self, property_iri: str, words: FieldWords) -> FieldWords:
        """The unit or currency that the data gives beside the numbers. In several, they cannot be compared."""
        evidence, last = self._glossary.evidence(property_iri), words.noun.singular.split()[-1]
        hidden = self._glossary.property_entry(property_iri).unit is not None
        for iri, is_currency in self._unit_properties.items():
            applies = evidence.is_link or last in (known.MONEY if is_currency else known.BARE_VALUES | {"quantity"})
            if applies and not hidden and (units := evidence.values_beside(iri)):
                if len(units) > 1:
                    return replace(words, use="detail")
                unit = (self.value(iri, units[0], grouped=False) or "").strip('"')
                return replace(
                    words, unit=known.UNIT_CODES.get(unit, unit) if re.fullmatch(r"[\w%°/€£¥]+", unit) else None
                )
        return words

    @cached_property
    def _unit_properties(self) -> dict[str, bool]:
        """Each with whether it gives a currency."""
        labels = {iri: str(self._glossary.label(iri)) for iri in self._snapshot.properties}
        return {iri: "currency" in label for iri, label in labels.items() if _UNIT_LABEL.fullmatch(label)}


def _literal_words(term: str, *, grouped: bool) -> str | None:
    text, datatype, _ = literal_of(term)
    if "\\" in term or not text.strip() or len(text) > LONGEST_VALUE:
        return None
    try:
        if datatype in NUMBER_TYPES:
            return number_words(Decimal(text), grouped=grouped) if is_sayable(Decimal(text)) else None
        if datatype == XSD + "date":
            return date_words(date.fromisoformat(text))
    except (InvalidOperation, ValueError):
        return None
    if datatype == XSD + "boolean":
        return {"1": "true", "0": "false"}.get(text, text)
    return None if datatype == XSD + "dateTime" else quoted(" ".join(text.split()))
