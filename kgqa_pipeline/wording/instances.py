"""What the instances of a class show of it: what they are called, and what is known of them."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property

import numpy as np

from kgqa_pipeline.graph.arrays import Ids
from kgqa_pipeline.graph.terms import is_literal, literal_of, speaks
from kgqa_pipeline.graph.vocabulary import COMMENT, LABEL, SCHEMA_NAMESPACES, SKOS, XSD
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.dictionary.forms import singular
from kgqa_pipeline.wording.dictionary.wordnet import share_under
from kgqa_pipeline.wording.labels import Label, without_having
from kgqa_pipeline.wording.naming import NAMES, may_be_its_own_name, plain_words

_SAMPLE = 30


class Population:
    """Which properties the instances of each class have."""

    def __init__(self, inventory: Inventory, label: Callable[[str], Label | None]) -> None:
        self.inventory, self.label = inventory, label

    def properties_of(self, class_iri: str, share: float = 0.5) -> list[str]:
        """Those that more than this share of them have."""
        typings, counts = self.inventory.typings, Counter[str]()
        for typing in typings.typings_of.get(class_iri, ()):
            counts.update(self._held[typing])
        return sorted(iri for iri, count in counts.items() if count > share * typings.size_of[class_iri])

    @cached_property
    def _held(self) -> dict[int, dict[str, int]]:
        snapshot, held = self.inventory.snapshot, defaultdict[int, dict[str, int]](dict)
        for iri in snapshot.properties:
            if iri in (LABEL, COMMENT) or not iri.startswith(SCHEMA_NAMESPACES):
                for typing, count in self.inventory.typings.count_by_typing(snapshot.edges(iri).holders).items():
                    held[typing][iri] = count
        return held


class InstanceEvidence:
    def __init__(self, population: Population, class_iri: str) -> None:
        self._population, self._class = population, class_iri
        self._snapshot = population.inventory.snapshot

    @cached_property
    def names(self) -> list[str]:
        """Of a few. A label may be a slug beside a real name, so these are the ones with the most words."""
        own = self._population.label(self._class)
        nouns = {each for word in (own.words if own else ()) for each in (word, singular(word))}
        found = (
            self._texts(iri)
            for iri, words in self._labels.items()
            if (core := plain_words(words)) and core[-1] in NAMES
            if {*core[:-1]} <= nouns or may_be_its_own_name(core)
        )
        return max(found, key=lambda names: sum(" " in name for name in names) + len(names) / 100, default=[])

    @property
    def definitions(self) -> list[str]:
        found = (iri for iri, words in self._labels.items() if words[-1] in ("definition", "description", "comment"))
        return max(map(self._texts, found), key=len, default=[])

    @property
    def usual_nouns(self) -> set[str]:
        """The labels of the classes that two in three of them are in."""
        typings = self._population.inventory.typings
        return {str(self._population.label(iri)) for iri in typings.usual_classes(typings.members(self._class), 2 / 3)}

    @property
    def list_titles(self) -> list[str]:
        """The English names of the scheme that they are all in, if they are in only one."""
        members = self._population.inventory.typings.members(self._class)
        schemes = self._snapshot.edges(SKOS + "inScheme").reach(members)
        names = (
            iri
            for iri in self._snapshot.properties
            if (label := self._population.label(iri)) and label.words[-1] in NAMES
        )
        return [text for iri in names for text in self._texts_of(iri, schemes)] if len(schemes) == 1 else []

    @property
    def roles(self) -> list[Label]:
        """The labels of the links that lead to them, besides those that only arrange a scheme."""
        are_members, edges = self._population.inventory.typings.are_members, self._snapshot.edges
        links = (iri for iri in self._snapshot.properties if not iri.startswith((SKOS, *SCHEMA_NAMESPACES)))
        labels = (self._population.label(iri) for iri in links if are_members(edges(iri).ends, self._class).any())
        return [*filter(None, labels)]

    @property
    def only_role(self) -> Label | None:
        """The label of the one link that leads to them."""
        return roles[0] if len(roles := self.roles) == 1 else None

    def are_the_only(self, test: Callable[[list[str]], bool]) -> bool:
        """Whether their names pass the test, and those of no other class do."""
        others = (InstanceEvidence(self._population, iri) for iri in self._population.inventory.classes)
        return test(self.names) and not any(test(each.names) for each in others if each._class != self._class)

    def have(self, *concepts: str) -> bool:
        """Whether a property of theirs is named for a kind of one of the concepts."""
        phrases = (each for words in self._labels.values() for each in (" ".join(words), words[0], words[-1]))
        return any(share_under(phrase, *concepts) > 0.25 for phrase in phrases)

    @property
    def have_company_names(self) -> bool:
        """In place of names of their own."""
        sorts = (words[0] for words in self._labels.values() if words[1:] == ["name"])
        has_one = any(share_under(word, "institution.n.01", "enterprise.n.02") > 0.4 for word in sorts)
        return has_one and not any(" " in name for name in self.names)

    @property
    def are_dated(self) -> bool:
        return self.number_of_dates > 0

    @property
    def number_of_dates(self) -> int:
        return sum(map(_is_a_date, self._firsts))

    @property
    def words_of_dates(self) -> list[str]:
        """Those in the labels of their dates."""
        firsts = (
            (words, self._snapshot.terms[self._snapshot.edges(iri).ends[0]]) for iri, words in self._labels.items()
        )
        return [word for words, term in firsts if _is_a_date(term) for word in words]

    @property
    def usual_start(self) -> str | None:
        """The word with which the labels of several of their properties, and of half the longer ones, begin."""
        starts = Counter(words[0] for words in self._labels.values() if words[1:])
        return next((word for word, count in starts.most_common(1) if count > max(2, starts.total() / 2)), None)

    @property
    def are_bare(self) -> bool:
        """Whether little is known of them besides texts, as of the rows in a table of codes."""
        return sum(not is_literal(term) or "^^" in term for term in self._firsts) <= 2

    @property
    def number_of_links(self) -> int:
        return sum(not is_literal(term) for term in self._firsts)

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        labels = ((iri, self._population.label(iri)) for iri in self._properties)
        return {iri: without_having(label.words) for iri, label in labels if label}

    @cached_property
    def _properties(self) -> list[str]:
        return self._population.properties_of(self._class)

    @cached_property
    def _firsts(self) -> list[str]:
        """A value of each property that the data states."""
        stated = (iri for iri in self._properties if iri in self._snapshot.origins.stated)
        return [self._snapshot.terms[self._snapshot.edges(iri).ends[0]] for iri in stated]

    def _texts(self, property_iri: str) -> list[str]:
        members = self._population.inventory.typings.members(self._class)
        return self._texts_of(property_iri, np.sort(self._snapshot.shuffled(members, 0, _SAMPLE)))

    def _texts_of(self, property_iri: str, nodes: Ids) -> list[str]:
        _, values = self._snapshot.edges(property_iri).follow(nodes)
        literals = (literal_of(term) for value in values.tolist() if is_literal(term := self._snapshot.terms[value]))
        english = (each.text.strip() for each in literals if not each.language or speaks(each.language, "en"))
        return [*filter(None, english)]


def _is_a_date(term: str) -> bool:
    return is_literal(term) and literal_of(term).datatype.startswith(XSD + "date")
