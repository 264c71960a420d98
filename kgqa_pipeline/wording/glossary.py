"""What is said of each term alone: the user's entry, a profile's, the common one, or what its label suggests."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from kgqa_pipeline.errors import InputError, suggestion
from kgqa_pipeline.graph.property_paths import PropertyPath
from kgqa_pipeline.graph.vocabulary import LABEL, RESOURCE, SUBCLASS, TYPE, local_name, namespace
from kgqa_pipeline.meanings.sparql.ontology import SAY_NOTHING
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.wording.class_kinds import Kind, evident_kind, is_a_helper, is_vague, kind_of
from kgqa_pipeline.wording.class_nouns import (
    as_thing,
    class_noun,
    confidence_as_a_class,
    noun_in_the_data,
    own_word_for,
    row_of,
)
from kgqa_pipeline.wording.confidence import STATED, UNREADABLE, Confidence
from kgqa_pipeline.wording.english import head_of, plural_of, singular_of
from kgqa_pipeline.wording.entries import (
    DIMENSIONS,
    NAMING_USES,
    WORDING_KEYS,
    ClassEntry,
    LexiconFile,
    PathEntry,
    PropertyEntry,
    Use,
    merged,
    place_of_term,
    read_lexicon,
)
from kgqa_pipeline.wording.field_senses import is_a, names_a_kind
from kgqa_pipeline.wording.instances import InstanceEvidence, Population
from kgqa_pipeline.wording.labels import Label, without_having, without_owner
from kgqa_pipeline.wording.naming import KEYS, naming_use, plain_words, use_for_want_of_a_name
from kgqa_pipeline.wording.path_entries import PathEntries
from kgqa_pipeline.wording.path_words import PathWords
from kgqa_pipeline.wording.term_labels import TermLabels
from kgqa_pipeline.wording.verbs import is_participle
from kgqa_pipeline.wording.vocabularies import is_of_a_vocabulary, shipped_lexicons


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str
    person: bool = False
    abstract: bool = False
    minor: bool = False
    kind: Kind = "thing"
    helper: bool = False

    @property
    def short(self) -> str:
        """Said of a vehicle, a vehicle model is "the model"."""
        rest = self.singular.partition(" ")[2]
        return rest if rest and " " not in rest and names_a_kind(rest) else self.singular

    def number(self, plural: bool) -> str:
        return self.plural if plural else self.singular


def _stated_kind(entry: ClassEntry) -> Kind | None:
    return "person" if entry.person else entry.frame


class Glossary:
    def __init__(self, inventory: Inventory, terms: TermFacts, user_files: Sequence[Path | LexiconFile]) -> None:
        self._inventory, self._terms = inventory, terms
        self._in_any_language = [self._checked(file) if isinstance(file, Path) else file for file in user_files]
        self._users = self.lexicons_in(ENGLISH)
        self._shipped = shipped_lexicons(inventory)
        self._files = [*self._shipped, *self._users]
        self.paths, self._path_words = PathEntries(inventory, self._files), PathWords(inventory, self)
        self.noun, self.label, self.naming_use = cache(self._read_noun), cache(self._read_label), cache(self._use)
        labels = TermLabels(inventory, terms)
        self._label_as_given, self._usual_holders, self.evidence = labels.of, labels.holders, labels.evidence
        self.own_labels = labels.own
        self._population = Population(inventory, labels.of)
        self._in_the_data, self.is_dated = cache(self._read_in_the_data), cache(self._is_dated)
        self.dated_deeds, self._class_label = cache(self._dated_deeds), cache(self._read_class_label)
        self.is_logged = cache(self._is_logged)
        self.class_entry, self.property_entry = cache(self._class_entry), cache(self._property_entry)
        for given, file in zip(user_files, self._in_any_language, strict=True):
            if isinstance(given, Path):
                self._check_frames(given, file)

    @cached_property
    def defaults(self) -> "Glossary":
        """The same without the user's wording. All that decides which questions exist reads this one."""
        plain = [file.without_wording() for file in self._users]
        return self if plain == self._users else Glossary(self._inventory, self._terms, plain)

    def lexicons_in(self, language: str) -> list[LexiconFile]:
        """The user's."""
        return [file for file in self._in_any_language if file.language == language]

    @cached_property
    def shipped_paths(self) -> PathEntries:
        return PathEntries(self._inventory, self._shipped)

    @cached_property
    def users_paths(self) -> PathEntries:
        return PathEntries(self._inventory, self._users)

    def is_skipped(self, property_iri: str) -> bool:
        return self.property_entry(property_iri).skip or (
            self.is_guessed(property_iri) and not self.label(property_iri)
        )

    def joins_by_a_row(self, key: str) -> bool:
        """Whether the rows on the path tell how its two ends stand to each other."""
        return bool((path := PropertyPath.of(key)) and self._path_words.through_a_row(path))

    def is_guessed(self, iri: str) -> bool:
        return not self._keys_given(iri)

    def _keys_given(self, iri: str) -> set[str]:
        names = (iri, *self._inventory.inverses(iri))
        entries = (entry for name in names for entry in (self.class_entry(name), self.property_entry(name)))
        return {key for entry in entries for key in entry.model_fields_set} - {"synonyms"}

    def confidence(self, iri: str) -> Confidence:
        """In the words that its entry gives, or else in those of its label."""
        if path := self._path_words.of(iri):
            return path.confidence
        if shown := self._in_the_data(iri):
            return Confidence(0.8, f"from its instances, by {shown[1]}")
        if self._keys_given(iri) & WORDING_KEYS - {"values"}:
            return STATED
        label = self._label_as_given(iri)
        if label is None:
            return UNREADABLE
        is_a_property = iri in self._inventory.snapshot.properties
        return label.confidence if is_a_property else confidence_as_a_class(self._class_label(iri) or label)

    def _read_class_label(self, class_iri: str) -> Label | None:
        label = self._label_as_given(class_iri)
        return row_of(label, self._keyed(class_iri), self._class_names) if label and label.words[1:] else label

    def _class_entry(self, iri: str) -> ClassEntry:
        return merged(ClassEntry(), iri, [file.classes for file in self._files])

    def _property_entry(self, iri: str) -> PropertyEntry:
        if path := self._path_words.of(iri):
            return path.entry
        return merged(PropertyEntry(), iri, [file.properties for file in self._files])

    def users_entry(self, iri: str) -> PropertyEntry:
        return merged(PropertyEntry(), iri, [file.properties for file in self._users])

    def users_lexicon(self, language: str = ENGLISH) -> LexiconFile:
        """All the user's files in the language as one, by IRI."""
        files = self.lexicons_in(language)
        terms = sorted(self._inventory.known_terms) if files else ()
        classes = {iri: merged(ClassEntry(), iri, [file.classes for file in files]) for iri in terms}
        properties = {iri: merged(PropertyEntry(), iri, [file.properties for file in files]) for iri in terms}

        def in_full(name: str) -> str:
            found = [iri for iri in terms if local_name(iri) == name]
            return found[0] if len(found) == 1 else name

        paths = dict[object, PathEntry]()
        for path in (each.renamed(in_full) for file in files for each in file.paths):
            earlier = paths.get((path.steps, path.start))
            paths[path.steps, path.start] = earlier.overridden_by(path) if earlier else path
        return LexiconFile(
            classes={iri: entry for iri, entry in classes.items() if entry.model_fields_set},
            properties={iri: entry for iri, entry in properties.items() if entry.model_fields_set},
            paths=tuple(paths.values()),
        )

    def _users_class_entry(self, iri: str) -> ClassEntry:
        return merged(ClassEntry(), iri, [file.classes for file in self._users])

    def profiles_entry(self, iri: str) -> PropertyEntry:
        return merged(PropertyEntry(), iri, [file.properties for file in self._shipped])

    def _use(self, property_iri: str) -> Use | None:
        """Whether the property names or identifies its subjects."""
        if self.defaults is not self:
            return self.defaults.naming_use(property_iri)
        use, label = self._plain_use(property_iri), self.label(property_iri)
        evidence = self.evidence(property_iri)
        instead = label and not self.property_entry(property_iri).use and use_for_want_of_a_name(label, use, evidence)
        if instead:
            better = (iri for iri in self._inventory.snapshot.properties if self._plain_use(iri) in ("name", instead))
            return use if any(map(evidence.shares_holders_with, better)) else instead
        return use if use in NAMING_USES else None

    def _plain_use(self, property_iri: str) -> Use | None:
        use, label = self.property_entry(property_iri).use, self.label(property_iri)
        chosen = self.users_entry(property_iri).use
        if use == "name" and not chosen and self.evidence(property_iri).numbers_rows:
            return "alias"
        if use or not label or self.evidence(property_iri).is_link:
            return use
        words = plain_words(label.words)
        if words == ["title"] and self.is_of_people(property_iri):
            return None
        if words == ["code"] and self.evidence(property_iri).is_distinct:
            return "identifier"
        return naming_use(label, self.owners(property_iri), self.all_nouns)

    def owners(self, property_iri: str) -> set[str]:
        """The nouns for nearly all that have the property."""
        return self._nouns_of(self._usual_holders(property_iri))

    def beside(self, property_iri: str) -> Iterator[str]:
        """The other properties that are asked of the same things."""
        owners, evidence = self.owners(property_iri), self.evidence(property_iri)
        others = (iri for iri in self._inventory.snapshot.properties if iri not in (property_iri, TYPE))
        asked = (iri for iri in others if not self.is_skipped(iri))
        return (iri for iri in asked if owners & self.owners(iri) or evidence.shares_holders_with(iri))

    def links_of(self, class_iri: str) -> list[str]:
        """Those that any of its instances has."""
        return [iri for iri in self._population.properties_of(class_iri, share=0) if self.evidence(iri).has_links]

    def _is_dated(self, class_iri: str) -> bool:
        """Whether most instances have a date, or each leads to one event that has, as a goal does to its match."""
        usual_classes, edges = self._inventory.typings.usual_classes, self._inventory.snapshot.edges
        links = (iri for iri in self._population.properties_of(class_iri) if self.evidence(iri).is_link)
        targets = (each for iri in links if edges(iri).single_valued for each in usual_classes(edges(iri).ends))
        events = (iri for iri in targets if (noun := self.noun(iri)) and noun.kind == "event")
        return any(InstanceEvidence(self._population, iri).are_dated for iri in (class_iri, *events))

    def _is_logged(self, class_iri: str) -> bool:
        """As a batch or a delivery is. What has a name, or a start and an end, lasts."""
        noun, instances = self.noun(class_iri), InstanceEvidence(self._population, class_iri)
        if not noun or noun.kind != "thing" or not self.is_dated(class_iri) or instances.number_of_dates > 1:
            return False
        has_words = any(not name[-1].isdigit() for name in instances.names)
        lasts = is_a((self.defaults.noun(class_iri) or noun).singular, "whole.n.02", "possession.n.02", "relation.n.01")
        return not (has_words or lasts or noun.helper)

    def is_of_people(self, property_iri: str) -> bool:
        return any(noun.person for noun in self.holders(property_iri))

    def holders(self, property_iri: str) -> list[Noun]:
        return [noun for noun in map(self.noun, sorted(self._usual_holders(property_iri))) if noun]

    def _dated_deeds(self, class_iri: str) -> frozenset[str]:
        """What its dates tell was done to its instances: "collected", for a "date collected"."""
        dates = (iri for iri in self._population.properties_of(class_iri) if self.evidence(iri).holds_moments)
        words = (word for label in map(self._label_as_given, dates) if label for word in label.words)
        return frozenset(filter(is_participle, words))

    def _nouns_of(self, classes: Iterable[str]) -> set[str]:
        nouns = (noun.singular.lower() for noun in map(self.noun, classes) if noun)
        return {noun.removeprefix("piece of ") for noun in nouns}

    @cached_property
    def all_nouns(self) -> set[str]:
        return self._nouns_of(self._inventory.classes)

    def _read_noun(self, class_iri: str) -> Noun | None:
        entry, inventory = self.class_entry(class_iri), self._inventory
        singular, _ = self._in_the_data(class_iri) or (self._plain_noun(class_iri), None)
        if entry.skip or not singular or class_iri in (RESOURCE, *SAY_NOTHING):
            return None
        plural = entry.plural if singular == entry.singular or not entry.singular else None
        plural = plural or plural_of(singular)
        # A user's new word for a class does not change what it is.
        if self.defaults is not self and (default := self.defaults.noun(class_iri)):
            return replace(default, singular=singular, plural=plural)
        instances = InstanceEvidence(self._population, class_iri)
        kind = self._kind(class_iri, singular, instances)
        vague = not entry.singular and is_vague(singular) and not inventory.has_own_instances(class_iri)
        vague = vague or self._is_outdone(class_iri, singular)
        helper = kind == "thing" and is_a_helper(singular, instances)
        return Noun(singular, plural, kind == "person", entry.abstract or vague, entry.minor, kind, helper)

    def _is_outdone(self, class_iri: str, noun: str) -> bool:
        """Whether it is a vocabulary's general class, and each member also has one of the graph's own."""
        if not (is_of_a_vocabulary(class_iri) and (is_vague(noun) or noun == "group")):
            return False
        inventory, entry = self._inventory, self._users_class_entry(class_iri)
        own = {iri for iri in inventory.classes if not is_of_a_vocabulary(iri)}
        own -= inventory.ancestors(class_iri, SUBCLASS)
        held = (inventory.typings.classes_of[each] for each in inventory.typings.typings_of.get(class_iri, ()))
        return "abstract" not in entry.model_fields_set and bool(own) and not any(map(own.isdisjoint, held))

    def _plain_noun(self, class_iri: str) -> str | None:
        if given := self.class_entry(class_iri).singular:
            return given
        label = self._class_label(class_iri)
        if label and class_iri in self._inventory.typings.stand_ins:
            label = as_thing(label)
        if label is None:
            return None
        labels = map(self._label_as_given, self._inventory.ancestors(class_iri, SUBCLASS) - {class_iri})
        above, (first, *rest) = [each.words[-1] for each in labels if each], label.words
        if (
            rest
            and rest[-1] not in above
            and head_of(label.words) == len(rest)
            and (first in above or class_iri in self._named_head_first)
        ):
            label = replace(label, words=(*rest, first))  # "TestTurtleSyntax" is a test.
        return class_noun(label, above)

    def _keyed(self, class_iri: str, share: float = 0.5) -> set[str]:
        """The "payment" of a "payment ID" that tells its instances apart, unless another class is called so."""
        labels = ((iri, self._label_as_given(iri)) for iri in self._population.properties_of(class_iri, share))
        keys = [(iri, label.words) for iri, label in labels if label and label.words[-1] in ("ID", *KEYS)]
        found = {" ".join(words[:-1]) for iri, words in keys if words[1:] and self.evidence(iri).is_distinct}
        return found and found - self._class_names

    @cached_property
    def _class_names(self) -> set[str]:
        return {singular_of(str(self._label_as_given(iri))) for iri in self._inventory.classes}

    @cached_property
    def _named_head_first(self) -> set[str]:
        """Several classes whose names start with one word, and to which a link of that name leads."""
        snapshot, typings, found = self._inventory.snapshot, self._inventory.typings, set[str]()
        starting = defaultdict(list)
        for iri in self._inventory.classes:
            if (label := self._label_as_given(iri)) and label.words[1:]:
                starting[label.words[0]].append(iri)
        for iri in snapshot.properties:
            word = " ".join(without_having(label.words)) if (label := self._label_as_given(iri)) else ""
            reached = [each for each in starting[word] if typings.are_members(snapshot.edges(iri).ends, each).any()]
            found.update(reached if len(reached) > 2 else ())
        return found

    def _read_in_the_data(self, class_iri: str) -> tuple[str, str] | None:
        """A noun that says more than a vocabulary's "concept" or "monitored feature", and where it was found."""
        chosen = self._users_class_entry(class_iri).singular
        if chosen or class_iri not in self._inventory.classes or not (given := self._plain_noun(class_iri)):
            return None
        label = str(self._label_as_given(class_iri) or given)
        if (self.class_entry(class_iri).singular or is_vague(label)) and (twin := self._own_twin(class_iri, given)):
            return twin, "the other class that they all have"
        instances = InstanceEvidence(self._population, class_iri)
        found = noun_in_the_data(label if is_vague(label) and " or " not in given else given, instances)
        if not found and is_of_a_vocabulary(class_iri):
            found = own_word_for(given, instances, self._keyed(class_iri, share=0.95))
        # People are people, though only some of them are said to be.
        others = (iri for iri in self._inventory.classes if class_iri not in self._inventory.ancestors(iri, SUBCLASS))
        return None if found and found[0] in map(self._plain_noun, others) else found

    def _own_twin(self, class_iri: str, given: str) -> str | None:
        """The noun of a class of the graph's own that has the same instances."""
        typings, above = self._inventory.typings.typings_of, self._inventory.ancestors(class_iri, SUBCLASS)
        same = (iri for iri in self._inventory.left_out if typings.get(iri) == typings[class_iri] and iri not in above)
        own = (iri for iri in same if namespace(iri) != namespace(class_iri) and self.is_guessed(iri))
        nouns = (self._plain_noun(iri) for iri in sorted(own) if not self.confidence(iri).is_doubtful)
        telling = (
            noun for noun in nouns if noun and not is_vague(noun) and not names_a_kind(noun.partition(" of ")[0])
        )
        return next((noun for noun in telling if not noun.endswith(f" {given}")), None)

    def _kind(self, class_iri: str, noun: str, instances: InstanceEvidence) -> Kind:
        if stated := _stated_kind(self.class_entry(class_iri)):
            return stated
        above = [
            _stated_kind(self.class_entry(iri)) or evident_kind(self.defaults._plain_noun(iri) or "")
            for iri in self._inventory.ancestors(class_iri, SUBCLASS) - {class_iri}
        ]
        kind = kind_of(noun, above, instances)
        return "thing" if kind == "person" and self.class_entry(class_iri).person is False else kind

    def _read_label(self, iri: str) -> Label | None:
        if path := self._path_words.of(iri):
            return Label(tuple(path.entry.noun.split())) if path.entry.noun else None
        label = self._label_as_given(iri)
        if label and len(label.words) > 1 and iri in self._inventory.snapshot.properties:
            short = without_owner(label, self.owners(iri))
            is_a_bare_key = self.evidence(iri).is_link and str(short) in ("ID", *KEYS)
            label = label if short == label or is_a_bare_key or self._is_taken(short, iri) else short
        if label and label.words[0] == "to" and len(label.words) > 1 and not self._has_a_from:
            return replace(label, words=label.words[1:])  # With no "from" beside it, "to taxon" is no direction.
        # A link that was a foreign key leads to the customer, not to the customer's ID.
        *whose, last = label.words if label else ("",)
        is_a_class = last in KEYS and any(
            f" {noun}".endswith(" ".join(["", *whose])) for noun in self.defaults.all_nouns
        )
        keyed = whose and (last == "ID" or is_a_class)
        return replace(label, words=tuple(whose)) if label and keyed and self.evidence(iri).is_link else label

    def _is_taken(self, label: Label, iri: str) -> bool:
        """Whether another property of the same things has this label, as "type" may beside "vehicle type"."""
        others = (other for other in self._inventory.snapshot.properties if other not in (iri, TYPE, LABEL))
        return any(self._label_as_given(other) == label and self.owners(other) & self.owners(iri) for other in others)

    @cached_property
    def _has_a_from(self) -> bool:
        texts = (
            text
            for iri in self._inventory.snapshot.properties
            for text in (local_name(iri), self._terms.text(iri, LABEL) or "")
        )
        return any(text.lower().startswith("from") for text in texts)

    def _check_frames(self, path: Path, file: LexiconFile) -> None:
        """A frame of the wrong sort would do nothing. A local name may stand for properties of both sorts."""
        for key, frame in ((key, entry.frame) for key, entry in file.properties.items() if entry.frame):
            named = [iri for iri in self._inventory.snapshot.properties if key in (iri, local_name(iri))]
            if frame in DIMENSIONS:
                fits, sort = any(map(self._gives_a_number, named)), "a number"
            else:
                fits, sort = any(self.evidence(iri).has_links for iri in named), "a link"
            if named and not fits:
                raise InputError(
                    f"{path}: properties.{local_name(key)}.frame: '{frame}' is for {sort}, and this property is not "
                    "one. Remove the frame, or give one of the right sort (see docs/lexicons.md)."
                )

    def _gives_a_number(self, property_iri: str) -> bool:
        """Itself, or by way of a node that stands for one, as a price does for its amount."""
        evidence = self.evidence(property_iri)
        held = (self._label_as_given(iri) for iri in evidence.properties_of_targets() if self.evidence(iri).has_numbers)
        return evidence.has_numbers or any(label and label.words[-1] in ("amount", "value") for label in held)

    def _checked(self, path: Path) -> LexiconFile:
        """The file with its prefixed names expanded. A name that the graph lacks is most likely a slip."""
        file, inventory = read_lexicon(path), self._inventory
        names = {name for term in inventory.known_terms for name in (term, local_name(term))}

        def resolved(key: str) -> str:
            if (name := inventory.prefixes.expand(key) or key) not in names:
                hint = suggestion(local_name(key), (local_name(term) for term in inventory.known_terms))
                place = place_of_term(path, file, key)
                raise InputError(f"{place}: '{key}' is not a class or property of the graph.{hint}")
            return name

        return file.renamed(resolved)
