"""The words for each value of a property, and whether they can stand before a noun."""

import re
from datetime import date
from decimal import Decimal, InvalidOperation
from urllib.parse import unquote

from kgqa_pipeline.graph.terms import iri_of, is_iri, literal_of
from kgqa_pipeline.graph.vocabulary import (
    DAY_TYPES,
    LABEL,
    NUMBER_TYPES,
    QUDT_UNIT,
    SKOS,
    XSD,
    local_name,
)
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.ontology.units import qudt_symbol
from kgqa_pipeline.wording.dictionary.wordnet import concept, senses, share_as
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, words_of
from kgqa_pipeline.wording.field_senses import is_a, names_a_quality
from kgqa_pipeline.wording.glossary import Glossary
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
_SORTS = ("kind.n.01", "class.n.01", "status.n.01", "color.n.01", "badness.n.02")
_STUFFS = ("matter.n.03", "agent.n.03")
_DETERMINERS = frozenset(re.split(" ", "all any both first last medium more most none not other same some unknown yes"))


class ValueWords:
    def __init__(self, terms: TermFacts, glossary: Glossary) -> None:
        self._terms, self._glossary, self._evidence = terms, glossary, glossary.evidence

    def of(self, property_iri: str, term: str, *, grouped: bool) -> str | None:
        """None for a value that cannot be written exactly, in a question or in a query that all engines read alike."""
        if not is_iri(term):
            return _literal_words(term, grouped=grouped)
        member = unquote(local_name(iri_of(term))).rpartition(".")[2]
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
        owners = (owner.split()[-1] for owner in self._glossary.owners(property_iri))
        if members and words[0] in owners and all(len(each) > 1 and each[0] == words[0] for each in members):
            return " ".join(words[1:])
        alike = members and all(len(each) > 1 and each[-1] == words[-1] == label.words[-1] for each in members)
        return " ".join(words[:-1] if alike else words)

    def classify(self, property_iri: str, noun: str) -> bool:
        # There are oak tables and diesel cars, but no peanut patients.
        is_stuff = is_a(noun, *_STUFFS) and not self._glossary.is_of_people(property_iri)
        is_a_sort = is_stuff or is_a(noun, *_SORTS)
        if " " in noun or share_as(noun, "v") > 0.8 or not (is_a_sort or names_a_quality(noun)):
            return False
        said = self._few_values(property_iri)
        # A flight in poor visibility is no poor flight.
        if not is_a_sort and (
            not self.are_adjectives(property_iri) or any(_grades(each, "quality.n.01") for each in said)
        ):
            return False
        words = {word for value in said for word in value.split()}
        brief = all(re.fullmatch(r"[a-z]{3,}( [a-z]{3,})?", value) and not is_plural(value) for value in said)
        if not said or not brief or words & self._glossary.all_nouns or any(map(_would_mislead, words)):
            return False
        return not any(said & self._few_values(iri) for iri in self._glossary.beside(property_iri))

    def are_adjectives(self, property_iri: str) -> bool:
        """Whether nearly all can stand before the property's own noun, as in "low risk" and "Thai cuisine"."""
        said = self._few_values(property_iri)
        fitting = [each for each in said if max(share_as(each, "a"), share_as(each.title(), "a")) >= 0.2]
        return bool(said) and len(fitting) >= 0.8 * len(said) and not said & {"other", "none", "some", "no"}

    def _few_values(self, property_iri: str) -> set[str]:
        terms = self._evidence(property_iri).few_values()
        named = (term for term in terms if not term.startswith("_:"))
        return {(self.of(property_iri, term, grouped=False) or "").strip('"').lower() for term in named}


def _would_mislead(word: str) -> bool:
    """Before a noun, as in "high tickets", "other tickets" or "new tickets"."""
    return _grades(word, "degree.n.01", "age.n.01") or word in PREPOSITIONS or word in _DETERMINERS


def _grades(adjective: str, *scales: str) -> bool:
    return any({*scales} & {*concept(each.concept).poles} for each in senses(adjective, "a")[:1])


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
