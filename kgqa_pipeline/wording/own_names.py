"""What each entity is called, whether or not others are called so too."""

import re
from functools import cached_property
from urllib.parse import unquote

import numpy as np
import pyarrow.compute as pc

from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Ids, among, common, distinct, without
from kgqa_pipeline.graph.terms import Literal, iri_of, is_iri, is_literal, literal_of, speaks
from kgqa_pipeline.graph.vocabulary import RESOURCE, local_name
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_under
from kgqa_pipeline.wording.english import words_of
from kgqa_pipeline.wording.entries import NAMING_USES, Use
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.labels import without_having
from kgqa_pipeline.wording.name_index import SLUG, NameIndex
from kgqa_pipeline.wording.naming import can_serve_as_name
from kgqa_pipeline.wording.values import is_missing, without_identifier

_OPAQUE = re.compile(r"(?i:[0-9a-f]{8}-?[0-9a-f]{4})|^_?\d+$|=|^(id)?(?=.*\d)[0-9a-f]{5,}$")
# What a catalogue puts after a name, as in "Falkland Islands (the) [Malvinas]".
ASIDES = re.compile(r"( \([^()]*\)| \[[^\[\]]*\])+$")
_CAMEL_CASE = re.compile(r"(O?[A-Z][a-z]+){2,}(\d{0,2}|\d{4}|_\d{1,4})")
_BRIEF = r'^"(\S+\s+){0,5}\S*[^.\s]\s*"(@|\^|$)'


class OwnNames:
    def __init__(self, inventory: Inventory, glossary: Glossary, language: str) -> None:
        self._inventory, self._snapshot, self._language = inventory, inventory.snapshot, language
        self._glossary = glossary.defaults

    def stated(self, entity: int, use: Use) -> list[str]:
        """Its names or identifiers. A slug is a name only for want of a better one."""
        if use != "name":
            return self._texts(self._naming[use], entity)
        if names := self._texts(self._names, entity):
            # A database's view may label a row with its table and its name: "Office: consul".
            return [name for name in names if name.partition(": ")[2] not in names]
        return [" ".join(parts)] if (parts := self.name_parts(entity)) else self.slugs(entity)

    def states(self, entity: int, text: str) -> bool:
        """Whether a property gives it the text, and not only its IRI."""
        own = (
            *self.slugs(entity),
            *self.name_parts(entity),
            *(each for use in NAMING_USES for each in self.stated(entity, use)),
        )
        return letters(text) in map(letters, own)

    def has_a_name(self, entity: int) -> bool:
        """One that is stated, and is no slug."""
        return bool(self._texts(self._names, entity) or self.name_parts(entity))

    def is_nameless(self, entity: int) -> bool:
        """Whether it has only its IRI to go by."""
        return not any(self.stated(entity, use) for use in ("name", "identifier", "short_identifier"))

    def slugs(self, entity: int) -> list[str]:
        return [self._numbered(entity, text) or text for text in self._texts(self._slugs, entity)]

    def name_parts(self, entity: int) -> tuple[str, ...]:
        """A person's first name and surname, if the graph has both and no whole name."""
        parts = [self._texts(edges, entity) for edges in self._personal if len(edges)]
        is_joined = len(parts) == 2 and all(parts) and not self._texts(self._names, entity)
        return tuple(each[0] for each in parts) if is_joined else ()

    def in_its_iri(self, entity: int) -> str | None:
        """The name that its IRI ends in, if that is one. A key such as voy86 is none beside a real identifier."""
        local = local_name(self._snapshot.iri(entity))
        if _OPAQUE.search(local) or is_squashed(local):
            return None
        name, identifiers = self._numbered(entity, local) or _spaced(local), self.stated(entity, "identifier")
        return None if is_a_key(local) and identifiers and name.split()[-1] not in identifiers else name

    def shown(self, entity: int) -> str:
        """The end of its IRI, for an answer."""
        local = local_name(self._snapshot.iri(entity)) or self._snapshot.iri(entity)
        spaced = _spaced(unquote(local))
        return self._numbered(entity, local) or (spaced if spaced != unquote(local) or spaced.isalpha() else local)

    def holders(self) -> Ids:
        """All that have a name."""
        return distinct(np.concatenate([self._naming["name"].holders, *(each.holders for each in self._personal)]))

    def identified(self) -> Ids:
        """All that have an identifier."""
        return self._naming["identifier"].holders

    @property
    def properties(self) -> list[str]:
        """All that give a text of the index."""
        texts = distinct(np.concatenate([each.pairs for each in (self._understudies, *self._personal)]))
        return [
            iri
            for iri in self._snapshot.properties
            if self._glossary.naming_use(iri) or among(self._snapshot.edges(iri).pairs, texts).any()
        ]

    @cached_property
    def names_things(self) -> bool:
        """Whether a good part of the classes have names. Elsewhere the IRIs are all the names there are."""
        typings = self._inventory.typings
        named = {*map(self._inventory.smallest_class, typings.count_by_typing(self.holders()))} - {None}
        return 4 * len(named) >= len({*map(self._inventory.smallest_class, range(len(typings.classes_of)))} - {None})

    def are_slugs(self, property_iri: str, holders: Ids) -> bool:
        """Whether the property gives most of these nothing but the end of their IRI."""
        edges = self._snapshot.edges(property_iri)
        pairs = edges.where(among(edges.sources, holders)).pairs
        return 2 * int(among(pairs, self._slugs.pairs).sum()) > len(pairs)

    @cached_property
    def index(self) -> NameIndex:
        return NameIndex(self._snapshot, [*self._naming.values(), self._understudies, *self._personal], self._personal)

    def _numbered(self, entity: int, text: str) -> str | None:
        """As "order 10306" for order-10306, where the first word is its class."""
        if slug := re.fullmatch(SLUG, text) or re.fullmatch(r"([a-z]+(?:_[a-z]+)+)[-_](\d+)", text):
            typings = self._inventory.typings
            for class_iri in typings.classes_of[typings.typing_of[entity]]:
                noun = self._glossary.noun(class_iri)
                words = words_of(slug[1])
                if {folded(slug[1]), folded(" ".join(words)), words[-1]} & {
                    folded(local_name(class_iri)),
                    folded(noun.singular if noun else ""),
                }:
                    return " ".join([*words, slug[2]])
        return None

    def _texts(self, edges: Edges, entity: int) -> list[str]:
        """In the configured language, or else in none."""
        terms = (self._snapshot.terms[value] for value in edges.of_node(entity).tolist())
        literals = [each for each in map(literal_of, filter(is_literal, terms)) if not is_missing(each.text)]
        spoken = [each for each in literals if speaks(each.language, self._language)]
        chosen = spoken or [each for each in literals if not each.language] or self._plainest(literals, entity)
        return [" ".join(without_identifier(each.text).split()) for each in chosen]

    def _plainest(self, foreign: list[Literal], entity: int) -> list[Literal]:
        """Of texts in other languages, the one that its IRI has too, or else one with no aside."""
        own = self._snapshot.terms[entity]
        local = letters(local_name(iri_of(own))) if is_iri(own) and foreign else ""
        return sorted(foreign, key=lambda each: (letters(each.text) != local, bool(ASIDES.search(each.text))))[:1]

    @cached_property
    def _naming(self) -> dict[Use, Edges]:
        uses = {iri: self._glossary.naming_use(iri) for iri in self._snapshot.properties}
        return {use: self._edges([iri for iri in uses if uses[iri] == use]) for use in NAMING_USES}

    @cached_property
    def _names(self) -> Edges:
        """Without slugs, and without a surname that has a first name beside it."""
        first, last = self._personal
        both = common(first.holders, last.holders)
        lesser = [self._slugs.pairs, *(each.where(among(each.sources, both)).pairs for each in (first, last))]
        names = without(self._naming["name"].pairs, distinct(np.concatenate(lesser)))
        return Edges.of(distinct(np.concatenate([names, self._understudies.pairs])))

    @cached_property
    def _slugs(self) -> Edges:
        """The labels that only repeat an identifier, or the end of the IRI, as "supplier-11" does for supplier/11."""
        names, terms = self._naming["name"], self._snapshot.term_array
        codes = common(names.pairs, self._naming["identifier"].pairs)
        names = names.where(np.asarray(pc.match_substring_regex(terms.take(names.targets), f'^"{SLUG}"')))
        keys = pc.replace_substring_regex(terms.take(names.targets), f'^"{SLUG}".*', r"\2")
        ends = pc.replace_substring_regex(terms.take(names.sources), r"^.*[#/:]([A-Za-z]+[-_])?|>$", "")
        return Edges.of(distinct(np.concatenate([codes, names.where(np.asarray(pc.equal(keys, ends))).pairs])))

    @cached_property
    def _understudies(self) -> Edges:
        """A company name or a brief description, of those whose only label is a slug."""
        named = Edges.of(without(self._naming["name"].pairs, self._slugs.pairs)).holders
        wanting = without(without(self._slugs.holders, named), common(*(each.holders for each in self._personal)))
        labels = {
            iri: label for iri in self._snapshot.properties if len(wanting) and (label := self._glossary.label(iri))
        }
        aliases = [
            iri for iri in labels if self._glossary.naming_use(iri) == "alias" and can_serve_as_name(labels[iri])
        ]
        found = [NO_IDS]
        for iri in aliases + [iri for iri in labels if labels[iri].words[-1] == "description"]:
            edges = self._snapshot.edges(iri)
            edges = edges.where(among(edges.sources, wanting) & (edges.targets < self._snapshot.first_iri))
            if iri not in aliases:
                edges = edges.where(
                    np.asarray(pc.match_substring_regex(self._snapshot.term_array.take(edges.targets), _BRIEF))
                )
            if len(edges.ends) > 0.8 * len(edges):
                found.append(edges.pairs)
                wanting = without(wanting, edges.holders)
        return Edges.of(distinct(np.concatenate(found)))

    @cached_property
    def _personal(self) -> tuple[Edges, Edges]:
        """First names and surnames."""
        labels = {iri: self._glossary.label(iri) for iri in self._snapshot.properties}
        # A column may be called "name first".
        words = {iri: without_having(label.words) for iri, label in labels.items() if label}
        nouns = {iri: " ".join(sorted(each, key="name".__eq__)) for iri, each in words.items()}
        nouns = {iri: noun for iri, noun in nouns.items() if noun.endswith("name")}
        first, last = (
            self._edges([iri for iri, noun in nouns.items() if share_under(noun, part) > 0.5])
            for part in ("first_name.n.01", "surname.n.01")
        )
        return first, last

    def _edges(self, properties: list[str]) -> Edges:
        edges = Edges.of(distinct(np.concatenate([NO_IDS, *(self._snapshot.edges(iri).pairs for iri in properties)])))
        return edges.where(edges.targets < self._snapshot.first_iri)


def is_an_address(inventory: Inventory, entity: int) -> bool:
    """Whether it is a page or a file on the web. Of a thing in another dataset, the IRI ends in a name."""
    typings, iri = inventory.typings, inventory.snapshot.iri(entity)
    is_typed = bool({*typings.classes_of[typings.typing_of[entity]]} - {RESOURCE})
    is_a_page = not re.fullmatch(r"[A-Z][^.]*", local := local_name(iri)) or (
        "://www." in iri and bool(re.search(r"\d", local))
    )
    return is_a_page and iri.startswith("http") and not (is_typed or "#" in iri)


def is_a_key(local: str) -> bool:
    """Whether it is a word and a number, as voy86 and comment-10908 are."""
    return bool(re.match(r"[a-z]+[-_]?\d|[a-z]+_[a-z]+[-_]\d+$", local))


def is_squashed(local: str, longest_word: int = 12) -> bool:
    """Whether it is several words without their spaces, as "aviewoftheharbour" is and "measurement12" is not."""
    stem = local.rstrip("0123456789")
    is_numbered = stem != local and len(stem) <= 2 * longest_word
    is_run_on = len(stem) > longest_word and stem.isalnum() and stem.islower()
    return is_run_on and not (is_numbered or senses(stem) or re.search(r"\d\D+\d\D+\d", stem))


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text))


def _spaced(local: str) -> str:
    """United_States, DrNoahGarcia, ParkLodge_104 and Aspirin_75mg_Tablet are names without their spaces.

    Any other is a code.
    """
    if _CAMEL_CASE.fullmatch(local) and len(re.findall(r"[A-Z][a-z]{2,}", local)) > 1:
        return re.sub(r"(?<=[a-z])(?<!Mc)(?<!Mac)_?(?=[A-Z\d])", " ", local)
    is_proper = local[:1].isupper() and re.fullmatch(r"(?:[^\W\d]|[-,.'()])+", local)
    has_words = re.match(r"[A-Z][a-z]{3,}_", local) and not re.search(r"_\d+_\d|\d{5}", local)
    return local.replace("_", " ") if is_proper or has_words else local
