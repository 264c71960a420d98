"""The words for each value of a property, and where they stand in a sentence."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import cache
from urllib.parse import unquote

from kgqa_pipeline.graph.terms import iri_of, is_blank, is_iri, literal_of
from kgqa_pipeline.graph.vocabulary import DAY_TYPES, LABEL, NUMBER_TYPES, QUDT_UNIT, SKOS, XSD, local_name
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.ontology.units import qudt_symbol
from kgqa_pipeline.wording.english import words_of
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.stances import Stance, can_describe, stance_of
from kgqa_pipeline.wording.stored_codes import decoded
from kgqa_pipeline.wording.values import (
    HTML_ENTITY,
    date_words,
    is_missing,
    is_sayable,
    number_words,
    quoted,
    without_identifier,
)

LONGEST_VALUE = 60


def member_name(term: str) -> str:
    """As a lexicon's `values` has it."""
    return unquote(local_name(iri_of(term))).rpartition(".")[2] if is_iri(term) else literal_of(term).text


class ValueWords:
    def __init__(self, terms: TermFacts, glossary: Glossary) -> None:
        self._terms, self._glossary, self._evidence = terms, glossary, glossary.evidence
        self.reworded = cache(self._reworded)
        self._said = cache(self._few_values)

    def of(self, property_iri: str, term: str, *, grouped: bool) -> str | None:
        """None for a value that cannot be written exactly, in a question or in a query that all engines read alike."""
        if is_blank(term):
            return None
        if not is_iri(term):
            stored = _literal_words(term, grouped=grouped)
            words = self.reworded(property_iri).get(literal_of(term).text)
            return quoted(words) if stored and words else stored
        member = member_name(term)
        if term.startswith(f"<{QUDT_UNIT}") and (symbol := qudt_symbol(iri_of(term))):
            return symbol
        label = without_identifier(self._terms.text(iri_of(term), LABEL, SKOS + "prefLabel") or member)
        words = self._glossary.property_entry(property_iri).values.get(member) or (
            self._member_words(property_iri, label) if re.fullmatch(r"[a-zA-Z_]{5,}", label) else label
        )
        return quoted(words) if words else None

    def _member_words(self, property_iri: str, name: str) -> str:
        """An order's status is "returned" for OrderReturned, and its condition "used" for UsedCondition."""
        words, label = words_of(name), self._glossary.label(property_iri)
        if len(words) < 2 or not label or label.words[-1] not in ("condition", "state", "status"):
            return " ".join(words)
        terms = self._evidence(property_iri).few_values()
        members = [words_of(local_name(iri_of(term))) if is_iri(term) else [] for term in terms]
        owners = {owner.split()[-1] for owner in self._glossary.owners(property_iri)}
        owners.update(words_of(local_name(property_iri))[:1])  # A concert has an eventStatus.
        if members and words[0] in owners and all(len(each) > 1 and each[0] == words[0] for each in members):
            return " ".join(words[1:])
        alike = members and all(len(each) > 1 and each[-1] == words[-1] == label.words[-1] for each in members)
        return " ".join(words[:-1] if alike else words)

    def _reworded(self, property_iri: str) -> Mapping[str, str]:
        """The words for those of its texts that are not said as they are stored."""
        label, evidence = self._glossary.defaults.label(property_iri), self._evidence(property_iri)
        codes = decoded(str(label), evidence.texts) if label and not self._glossary.naming_use(property_iri) else {}
        return {**codes, **self._glossary.property_entry(property_iri).values}

    def stance(self, property_iri: str, noun: str) -> Stance:
        glossary, said = self._glossary, self._said(property_iri)
        owners, of_people = glossary.owners(property_iri), glossary.is_of_people(property_iri)
        stance = stance_of(noun, said, owners, glossary.all_nouns, of_people=of_people)
        if stance in ("grade", "described", "label"):
            return stance
        # Without the field's name, only the value tells which field is meant.
        theirs = {value.lower() for iri in glossary.beside(property_iri) for value in self._said(iri)}
        if theirs.isdisjoint(map(str.lower, said)):
            return stance
        return "described" if can_describe(noun, said) else "label"

    def _few_values(self, property_iri: str) -> set[str]:
        terms = self._evidence(property_iri).few_values()
        return {words.strip('"') for term in terms if (words := self.of(property_iri, term, grouped=False))} - {""}


def _literal_words(term: str, *, grouped: bool) -> str | None:
    text, datatype, _ = literal_of(term)
    if "\\" in term or is_missing(text) or HTML_ENTITY.search(text) or len(text) > LONGEST_VALUE:
        return None
    try:
        if datatype in NUMBER_TYPES:
            return number_words(Decimal(text), grouped=grouped) if is_sayable(Decimal(text)) else None
        if datatype in DAY_TYPES:
            return date_words(date.fromisoformat(text))
    except (InvalidOperation, ValueError):
        return None
    if datatype == XSD + "boolean":
        return {"1": "true", "0": "false"}.get(text, text)
    return None if datatype == XSD + "dateTime" else quoted(" ".join(text.split()))
