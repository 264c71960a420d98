"""The lexicon entries that come with the package for widely used vocabularies, and those of the graph's profile."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from pathlib import Path

from pydantic import Field, RootModel

from kgqa_pipeline.errors import InputError, suggestion
from kgqa_pipeline.graph.profile import LEXICON, OTHER_LEXICONS, PROFILES, SETTINGS
from kgqa_pipeline.graph.vocabulary import local_name, namespace
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.plumbing.user_files import UserModel, read_yaml, validated
from kgqa_pipeline.wording.entries import Entry, LexiconFile, PathEntry, PropertyEntry, place_of_term, read_lexicon

VOCABULARIES = PROFILES / "vocabularies"

# A letter or so apart. Other terms of one domain are often as alike as a looser bound would allow.
_NEARLY = 0.85
_TURNED: dict[str | None, str] = {"inside": "contains", "contains": "inside", "has": "belongs", "belongs": "has"}


class ShippedVocabulary(UserModel):
    namespaces: re.Pattern[str]
    # The start of a local name that tells which term it is, where the rest has changed between versions.
    code: re.Pattern[str] | None = None

    def key(self, name: str) -> str:
        found = self.code and self.code.match(name)
        return found[0] if found else name


class VocabularyFile(LexiconFile):
    """Entries by local name. A step or a start may name alternatives, as in `author|^foaf:made`."""

    # Properties that say another one backwards, and take its phrases and frame the other way round.
    inverses: dict[str, str] = Field(default_factory=dict)

    def all_properties(self) -> dict[str, PropertyEntry]:
        return self.properties | {
            name: _turned(self.properties[other], self.properties.get(name)) for name, other in self.inverses.items()
        }


def _turned(entry: PropertyEntry, own: PropertyEntry | None) -> PropertyEntry:
    turned = {"forward": entry.backward, "backward": entry.forward, "frame": _TURNED.get(entry.frame)}
    given = {key: value for key, value in (turned | {"bookkeeping": entry.bookkeeping}).items() if value is not None}
    return (own or PropertyEntry()).model_copy(update=given)


@cache
def vocabularies() -> dict[str, ShippedVocabulary]:
    """By the name of each one's file, which is also its prefix in the others."""
    path = VOCABULARIES / "index.yaml"
    return validated(RootModel[dict[str, ShippedVocabulary]], read_yaml(path), path).root


def is_of_a_vocabulary(iri: str) -> bool:
    return any(each.namespaces.fullmatch(namespace(iri)) for each in vocabularies().values())


@cache
def entries_of(vocabulary: str) -> VocabularyFile:
    path = VOCABULARIES / f"{vocabulary}.yaml"
    return validated(VocabularyFile, read_yaml(path), path)


def shipped_lexicons(inventory: Inventory, language: str = ENGLISH) -> list[LexiconFile]:
    """Later ones win."""
    terms = _Terms(inventory.known_terms)
    if language == ENGLISH:
        common, part = [terms.lexicon(entries_of(name), name) for name in terms.used], LEXICON
    else:
        common, part = [terms.lexicon(entries_of(f"languages/{language}"), "")], OTHER_LEXICONS.replace("*", language)
    profile = inventory.profile.files(part) if inventory.profile else ()
    return [*common, *(_expanded(path, inventory, language) for path in profile)]


def _expanded(path: Path, inventory: Inventory, language: str) -> LexiconFile:
    """A profile serves many graphs, so its terms need not be in this one."""
    prefixes, is_shipped = inventory.prefixes, bool(inventory.profile and inventory.profile.is_shipped)
    file = read_lexicon(path, shipped=is_shipped, language=language)

    def expand(name: str) -> str:
        if ":" in name and not prefixes.expand(name):
            place = place_of_term(path, file, name)
            raise InputError(f"{place}: the prefix of '{name}' is unknown. Add it to prefixes in {SETTINGS}.")
        return prefixes.expand(name) or name

    return file.renamed(expand)


def near_misses(inventory: Inventory) -> Iterator[str]:
    """The names in the user's own profile that the graph lacks, but that are nearly those of terms with no entry."""
    profile, prefixes = inventory.profile, inventory.prefixes
    for path in profile.files(LEXICON) if profile and not profile.is_shipped else ():
        file = read_lexicon(path)
        in_paths = (name for each in file.paths for name in (*dict(each.route), each.start) if name)
        given = {name: prefixes.expand(name) or name for name in (*file.classes, *file.properties, *in_paths)}
        known = {name for iri in inventory.known_terms for name in (iri, local_name(iri))}
        entered = {given[name] for name in (*file.classes, *file.properties)}
        free = {local_name(iri) for iri in inventory.known_terms if entered.isdisjoint((iri, local_name(iri)))}
        for name, iri in given.items():
            if iri not in known and (hint := suggestion(local_name(iri), free, least_likeness=_NEARLY)):
                yield f"{place_of_term(path, file, name)}: '{name}' is not a term of the graph.{hint}"


class _Terms:
    """A graph's terms, by the names that the vocabularies' files have for them."""

    def __init__(self, iris: Iterable[str]) -> None:
        by_namespace = defaultdict(list)
        for iri in sorted(iris):
            by_namespace[namespace(iri)].append(iri)
        self.used: dict[str, dict[str, list[str]]] = {}
        for (name, vocabulary), space in product(vocabularies().items(), by_namespace):
            for iri in by_namespace[space] if vocabulary.namespaces.fullmatch(space) else ():
                self.used.setdefault(name, {}).setdefault(vocabulary.key(local_name(iri)), []).append(iri)

    def lexicon(self, file: VocabularyFile, vocabulary: str) -> LexiconFile:
        """Its entries for the graph's terms, by IRI. A name without a prefix is one of the vocabulary."""
        return LexiconFile(
            classes=self._by_iri(file.classes, vocabulary),
            properties=self._by_iri(file.all_properties(), vocabulary),
            paths=tuple(each for path in file.paths for each in self._spellings(path, vocabulary)),
        )

    def _by_iri(self, entries: Mapping[str, Entry], vocabulary: str) -> dict[str, Entry]:
        return {iri: entry for name, entry in entries.items() for iri in self._named(name, vocabulary)}

    def _spellings(self, path: PathEntry, vocabulary: str) -> Iterator[PathEntry]:
        """One entry for each choice among the alternatives that the graph has."""
        starts = self._named(path.start, vocabulary) if path.start else [None]
        for start, steps in product(starts, product(*(self._ways(step, vocabulary) for step in path.steps))):
            yield path.model_copy(update={"start": start, "steps": steps})

    def _ways(self, alternatives: str, home: str) -> Iterator[str]:
        """The graph's properties that take a step, whether as it is named or by an inverse the other way."""
        for name in alternatives.split("|"):
            backwards, (vocabulary, key) = name.startswith("^"), term_named(name.removeprefix("^"), home)
            iris = self.used.get(vocabulary, {})
            yield from ("^" * backwards + iri for iri in iris.get(key, ()))
            if iris and (inverse := _inverses(vocabulary).get(key)):
                yield from ("^" * (not backwards) + iri for iri in iris.get(inverse, ()))

    def _named(self, alternatives: str, home: str) -> list[str]:
        terms = (term_named(name, home) for name in alternatives.split("|"))
        return [iri for vocabulary, key in terms for iri in self.used.get(vocabulary, {}).get(key, ())]


def term_named(name: str, home: str) -> tuple[str, str]:
    """The vocabulary and the key of a name in the file of `home`."""
    prefix, _, local = name.rpartition(":")
    return prefix or home, vocabularies()[prefix or home].key(local)


@cache
def _inverses(vocabulary: str) -> dict[str, str]:
    key = vocabularies()[vocabulary].key
    pairs = {key(one): key(other) for one, other in entries_of(vocabulary).inverses.items()}
    return pairs | {other: one for one, other in pairs.items()}
