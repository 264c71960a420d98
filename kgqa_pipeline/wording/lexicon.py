"""The words for classes, properties and values: the user's entries, a profile's, the common ones, or a guess."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.errors import InputError, suggestion
from kgqa_pipeline.graph.arrays import Ids
from kgqa_pipeline.graph.profile import PROFILES
from kgqa_pipeline.graph.terms import iri_of, is_iri, literal_of
from kgqa_pipeline.graph.vocabulary import (
    COMMENT,
    LABEL,
    NUMBER_TYPES,
    QUDT_UNIT,
    RESOURCE,
    SKOS,
    SUBCLASS,
    XSD,
    local_name,
)
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.statistics import Field, Step
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.ontology.units import qudt_symbol
from kgqa_pipeline.patterns.pattern import Reach
from kgqa_pipeline.wording import derive_nouns as derive
from kgqa_pipeline.wording import word_lists as known
from kgqa_pipeline.wording.clauses import HAVE, Phrase
from kgqa_pipeline.wording.derive_links import End, link_phrases, role_phrases
from kgqa_pipeline.wording.english import is_plural, plural_of, words_of
from kgqa_pipeline.wording.entries import ClassEntry, LexiconFile, PropertyEntry, Use, read_lexicon
from kgqa_pipeline.wording.evidence import Evidence
from kgqa_pipeline.wording.values import date_words, is_sayable, number_words, quoted

Entry = TypeVar("Entry", ClassEntry, PropertyEntry)
LONGEST_VALUE = 60
_UNIT_LABEL = re.compile(r"\b(currency|unit)( code| text| of measure(ment)?)?$")


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str
    person: bool = False
    abstract: bool = False
    minor: bool = False

    def number(self, plural: bool) -> str:
        return self.plural if plural else self.singular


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


class Lexicon(FactSource):
    def __init__(self, inventory: Inventory, terms: TermFacts, user_files: Sequence[Path]) -> None:
        super().__init__()
        self._inventory, self._terms = inventory, terms
        shipped = [
            PROFILES / "common.yaml",
            *([inventory.profile.folder / "lexicon.yaml"] if inventory.profile else []),
        ]
        self._own_noun, self.label, self.naming_use = cache(self._read_noun), cache(self._read_label), cache(self._use)
        self._files = [read_lexicon(path) for path in shipped] + [self._checked(path) for path in user_files]

    @fact
    def noun(self, class_iri: str) -> Noun | None:
        """None for a class that is skipped or has no sayable name. Classes that would share a noun are told apart."""
        noun = self._own_noun(class_iri)
        if noun and self._largest_by_noun.get(noun.singular.casefold(), class_iri) != class_iri:
            sizes = self._inventory.typings.typings_of
            if sizes.get(class_iri) == sizes[self._largest_by_noun[noun.singular.casefold()]]:
                return noun
            vocabulary = self._terms.short(class_iri).partition(":")[0].strip("<").upper()
            return replace(noun, singular=f"{vocabulary} {noun.singular}", plural=f"{vocabulary} {noun.plural}")
        return noun

    @fact
    def is_in_its_names(self, class_iri: str) -> bool:
        """Whether most instances' names say what they are, as "Lowell University" does."""
        noun, snapshot = self._own_noun(class_iri), self._inventory.snapshot
        some = np.sort(snapshot.shuffled(self._inventory.typings.members(class_iri), 0, 20))
        head = re.compile(rf"(?i)(?<![\w-]){re.escape(noun.singular.split()[-1])}\b(?![-_])") if noun else None
        names = (snapshot.edges(iri).follow(some) for iri in snapshot.properties if self.naming_use(iri) == "name")
        told = {
            int(at)
            for found in names
            for at, name in zip(*found, strict=True)
            if head and head.search(snapshot.terms[name])
        }
        return 2 * len(told) > len(some)

    @fact
    def link(
        self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool
    ) -> tuple[Phrase, Phrase] | None:
        """The phrases for a triple's subject and for its object, given the classes of the two."""
        edges = self._inventory.snapshot.edges(property_iri)
        ends = self._end(subject, one_subject, edges.holders), self._end(value, one_value, edges.ends)
        inverses = self._inventory.inverses(property_iri)
        if self._property_entry(property_iri).skip:
            return None
        if pair := self._stated_link(property_iri, *ends):
            return pair
        for inverse in inverses:
            if pair := self._stated_link(inverse, *ends[::-1]):
                return pair[::-1]
        label = self.label(property_iri)
        if label is None or self._inventory.is_umbrella(property_iri):
            return None
        forward, backward = link_phrases(label.words, *ends)
        for inverse in inverses:
            if backward.inverted and not backward.possessive and (other := self.label(inverse)):
                candidate = link_phrases(other.words, *ends[::-1])[0]
                backward = backward if candidate.inverted else candidate
        return forward, backward

    def phrase(self, step: Step) -> Phrase | None:
        if step.inverse:
            pair = self.link(step.target, step.property, step.source, step.from_one, step.to_one)
        else:
            pair = self.link(step.source, step.property, step.target, step.to_one, step.from_one)
        return pair and pair[step.inverse]

    @fact
    def property_words(self, property_iri: str, kind: str) -> FieldWords | None:
        """A link that is asked for as a number leads to a node that holds one."""
        entry, label, evidence = self._property_entry(property_iri), self.label(property_iri), self._seen(property_iri)
        dated = label and (derive.is_participle(label.words[-1]) or {"year", "in", "since"} & {*label.words})
        kind = "year" if kind == "number" and dated and not entry.use and evidence.holds_years else kind
        nouns = (derive.value_noun(each, kind) for each in (label, derive.read_label(property_iri, None, None)) if each)
        singular = entry.noun or next(filter(None, nouns), None) or (kind == "boolean" and entry.when_true)
        if entry.skip or not singular:
            return None
        when_true, when_false = entry.when_true, entry.when_false
        if kind == "boolean" and not when_true:
            when_true, when_false = derive.flag_phrases(
                derive.Label(tuple(singular.split())) if entry.noun or not label else label
            )
        unit = entry.unit if entry.unit is not None else self._terms.unit(property_iri) or (label and label.unit)
        counted = derive.counted_things(singular) if kind == "number" and not unit and evidence.counts else None
        singular = f"number of {singular}" if counted == singular and not entry.noun else singular
        use = derive.value_use(singular, kind)
        if (
            kind == "number"
            and entry.unit is None
            and not unit
            and (units := self._units_beside(property_iri, singular))
        ):
            # Numbers in several units or currencies can be looked up, but not compared.
            unit, use = (units[0], use) if len(units) == 1 else (None, "detail")
        return FieldWords(
            Noun(singular, entry.plural or plural_of(singular)),
            self.naming_use(property_iri) or entry.use or use,
            unit or None,
            when_true,
            when_false,
            is_year=kind == "year",
            counted=counted,
        )

    def field(self, field: Field) -> FieldWords | None:
        words = self.property_words(field.property, field.kind)
        if words and field.language:
            language = known.LANGUAGES.get(field.language)
            noun = Noun(f"{language} {words.noun.singular}", f"{language} {words.noun.plural}")
            return replace(words, noun=noun) if language else None
        return words

    def reach_words(self, reach: Reach) -> FieldWords | None:
        words = self.field(reach.values)
        if not (words and reach.as_one):
            return words
        step = reach.path[-1]
        held = self.property_words(step.property, reach.values.kind)
        holder = self.noun(step.target) if self.phrase(step) == HAVE else None
        return held and replace(held, noun=holder or held.noun, unit=held.unit or words.unit)

    @fact
    def value_words(self, property_iri: str, term: str, grouped: bool) -> str | None:
        """None for a value that cannot be written exactly, in a question or in a query that all engines read alike."""
        if is_iri(term):
            member = unquote(local_name(iri_of(term))).rpartition(".")[2]
            if term.startswith(f"<{QUDT_UNIT}") and (symbol := qudt_symbol(iri_of(term))):
                return symbol
            label = self._terms.text(iri_of(term), LABEL, SKOS + "prefLabel") or member
            words = self._property_entry(property_iri).values.get(member) or (
                " ".join(words_of(label)) if re.fullmatch(r"[a-zA-Z_]{5,}", label) else label
            )
            return quoted(words) if words else None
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

    def is_skipped(self, property_iri: str) -> bool:
        return self._property_entry(property_iri).skip or (
            self.is_guessed(property_iri) and not self.label(property_iri)
        )

    def is_guessed(self, iri: str) -> bool:
        names = (iri, *self._inventory.inverses(iri))
        entries = (entry for name in names for entry in (self._class_entry(name), self._property_entry(name)))
        return not any(entry.model_fields_set for entry in entries)

    def _use(self, property_iri: str) -> Use | None:
        """Whether the property names or identifies its subjects."""
        use, label = self._plain_use(property_iri), self.label(property_iri)
        if use == "alias" and label and derive.can_serve_as_name(label) and not self._property_entry(property_iri).use:
            names = (iri for iri in self._inventory.snapshot.properties if self._plain_use(iri) == "name")
            return use if any(map(self._seen(property_iri).shares_holders_with, names)) else "name"
        return use if use in ("name", "alias", "identifier", "short_identifier") else None

    def _plain_use(self, property_iri: str) -> Use | None:
        use, label = self._property_entry(property_iri).use, self.label(property_iri)
        if use or not label or self._seen(property_iri).is_link:
            return use
        classes = self._inventory.typings.usual_classes(self._inventory.snapshot.edges(property_iri).holders)
        return derive.naming_use(label, [noun.singular for noun in map(self._own_noun, classes) if noun])

    def _seen(self, property_iri: str) -> Evidence:
        return Evidence(self._inventory.snapshot, property_iri)

    def _units_beside(self, property_iri: str, noun: str) -> list[str]:
        """At most two of the units or currencies that the data states next to its numbers."""
        evidence, last = self._seen(property_iri), noun.split()[-1]
        for iri, is_currency in self._unit_properties.items():
            applies = evidence.is_link or last in (known.MONEY if is_currency else known.BARE_VALUES | {"quantity"})
            if applies and (terms := evidence.values_beside(iri)):
                words = ((self.value_words(iri, term, False) or "").strip('"') for term in terms)
                return [known.UNIT_CODES.get(each, each) for each in words]
        return []

    @cached_property
    def _unit_properties(self) -> dict[str, bool]:
        """Each with whether it gives a currency."""
        labels = {iri: str(self.label(iri)) for iri in self._inventory.snapshot.properties}
        return {iri: "currency" in label for iri, label in labels.items() if _UNIT_LABEL.search(label)}

    def _stated_link(self, property_iri: str, subject: End, value: End) -> tuple[Phrase, Phrase] | None:
        entry = self._property_entry(property_iri)
        forward, backward = (Phrase.parse(text) if text else None for text in (entry.forward, entry.backward))
        if entry.noun and (not value.nouns or not (forward and backward)):
            by_role = role_phrases(entry.noun, subject, value)
            return (by_role[0] if not value.nouns else forward or by_role[0]), backward or by_role[1]
        said = forward or backward
        if said is None:
            return None
        turned = replace(said, inverted=not said.inverted)
        return forward or turned, backward or turned

    def _end(self, class_iri: str, only_one: bool, entities: Ids) -> End:
        if class_iri == RESOURCE:
            return End((), only_one)
        # What nearly all entities at this end are, the rest are too, even if the ontology forgot to say so.
        usual = self._inventory.typings.usual_classes(entities)
        found = [
            self._own_noun(iri) for iri in (class_iri, *sorted(self._inventory.ancestors(class_iri, SUBCLASS) | usual))
        ]
        return End(tuple(noun.singular for noun in found if noun), only_one, bool(found[0] and found[0].person))

    def _read_noun(self, class_iri: str) -> Noun | None:
        entry, label = self._class_entry(class_iri), self.label(class_iri)
        if label and class_iri in self._inventory.typings.stand_ins:
            label = derive.as_thing(label)
        singular = entry.singular or (derive.class_noun(label) if label else None)
        if entry.skip or not singular or class_iri == RESOURCE:
            return None
        above = (local_name(iri).lower() for iri in self._inventory.ancestors(class_iri, SUBCLASS))
        person = (singular.split()[-1] in known.PEOPLE or "person" in above) if entry.person is None else entry.person
        vague = not entry.singular and singular in known.ABSTRACT_NOUNS
        abstract = entry.abstract or (vague and not self._inventory.has_own_instances(class_iri))
        return Noun(singular, entry.plural or plural_of(singular), person, abstract, entry.minor)

    @cached_property
    def _largest_by_noun(self) -> dict[str, str]:
        return {noun.singular.casefold(): iri for iri in self._inventory.classes if (noun := self._own_noun(iri))}

    def _read_label(self, iri: str) -> derive.Label | None:
        text = self._terms.text(iri, LABEL, SKOS + "prefLabel")
        label = derive.read_label(iri, text, self._terms.text(iri, COMMENT, SKOS + "definition"))
        # A link that was a foreign key leads to the customer, not to the customer's ID.
        keyed = label and len(label.words) > 1 and label.words[-1] == "ID" and self._seen(iri).is_link
        return derive.Label(label.words[:-1]) if label and keyed else label

    def _class_entry(self, iri: str) -> ClassEntry:
        return self._merged(ClassEntry(), iri, [file.classes for file in self._files])

    def _property_entry(self, iri: str) -> PropertyEntry:
        return self._merged(PropertyEntry(), iri, [file.properties for file in self._files])

    def _merged(self, entry: Entry, iri: str, tables: list[dict[str, Entry]]) -> Entry:
        """Later files and fuller names win, key by key."""
        for found in (table[key] for table in tables for key in (local_name(iri), iri) if key in table):
            given = {key: getattr(found, key) for key in found.model_fields_set}
            renamed = {"plural": None} if given.keys() & {"singular", "noun"} else {}
            entry = entry.model_copy(update=renamed | given)
        return entry

    def _checked(self, path: Path) -> LexiconFile:
        """The file with its prefixed names expanded. A name that the graph lacks is most likely a slip."""
        file, inventory = read_lexicon(path), self._inventory
        names = {name for term in inventory.known_terms for name in (term, local_name(term))}

        def resolved(key: str) -> str:
            if (name := inventory.prefixes.expand(key) or key) not in names:
                hint = suggestion(local_name(key), (local_name(term) for term in inventory.known_terms))
                raise InputError(f"{path}: '{key}' is not a class or property of the graph.{hint}")
            return name

        return LexiconFile(
            classes={resolved(key): entry for key, entry in file.classes.items()},
            properties={resolved(key): entry for key, entry in file.properties.items()},
        )
