"""What stands around a term in the graph, which decides how much a question may leave unsaid."""

import re

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.graph.arrays import among
from kgqa_pipeline.graph.terms import iri_of, plain_value
from kgqa_pipeline.graph.vocabulary import LABEL, RDFS, RESOURCE, SUBCLASS, SUBPROPERTY, TYPE
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.english import is_plural
from kgqa_pipeline.wording.glossary import Glossary, Noun
from kgqa_pipeline.wording.labels import without_having
from kgqa_pipeline.wording.spelling import is_word
from kgqa_pipeline.wording.stances import would_mislead

_FEW_SORTS = 15
_BRIEF_NAME = re.compile(r"[^\W\d_][\w/&-]{2,}( [\w/&-]+)?")


class TermSurroundings(FactSource):
    def __init__(self, inventory: Inventory, glossary: Glossary) -> None:
        super().__init__()
        self._inventory, self.glossary = inventory, glossary

    @fact
    def noun(self, class_iri: str) -> Noun | None:
        """None for a class that is skipped or has no sayable name."""
        return self.glossary.noun(class_iri)

    def singular(self, class_iri: str) -> str:
        """Empty for a class that has no noun."""
        noun = self.noun(class_iri)
        return noun.singular if noun else ""

    @fact
    def is_in_its_names(self, class_iri: str) -> bool:
        """Whether most instances' names say what they are, as "Lowell University" does."""
        noun, names = self.glossary.noun(class_iri), self._some_names(class_iri)
        head = re.compile(rf"(?i)(?<![\w-]){re.escape(noun.singular.split()[-1])}\b(?![-_])") if noun else None
        return head is not None and 2 * sum(any(map(head.search, each)) for each in names) > len(names)

    @fact
    def has_its_own_head(self, class_iri: str) -> bool:
        """Whether the last word of its noun ends that of no other class."""
        head = self.singular(class_iri).rpartition(" ")[2]
        return all(self.singular(iri).rpartition(" ")[2] != head for iri in {*self._inventory.classes} - {class_iri})

    @fact
    def nests(self, class_iri: str) -> bool:
        """Whether some of its members are linked to others, so that one may lie within another."""
        are_members = self._inventory.typings.are_members
        links = map(self._inventory.snapshot.edges, self.glossary.links_of(class_iri))
        return any(
            (are_members(each.sources, class_iri) & are_members(each.targets, class_iri)).any() for each in links
        )

    @fact
    def has_one_called(self, class_iri: str, noun: str) -> bool:
        """Whether any of its members has a property with that word in its label."""
        labels = ((iri, self.glossary.label(iri)) for iri in self._inventory.snapshot.properties)
        return any(self._is_held_by(class_iri, iri) for iri, label in labels if label and noun in label.words)

    @fact
    def has_a_rival_called(self, property_iri: str, word: str) -> bool:
        """Whether another property of the same things has that word in its label."""
        labels = map(self.glossary.label, self.glossary.beside(property_iri))
        return any(word in label.words for label in labels if label)

    @fact
    def is_the_only_date(self, property_iri: str) -> bool:
        """Of the things that have it."""
        others = map(self.glossary.evidence, self.glossary.beside(property_iri))
        return not any(each.holds_moments for each in others)

    @fact
    def has_brief_names(self, class_iri: str) -> bool:
        """Whether nearly all are a word or two, which could stand before a noun."""
        names = self._some_names(class_iri)
        brief = sum(any(map(_BRIEF_NAME.fullmatch, each)) for each in names)
        return brief >= 0.8 * len(names) and not self.is_in_its_names(class_iri)

    @fact
    def has_names_in_words(self, class_iri: str) -> bool:
        """Whether most have a name that is no code or number."""
        names = self._some_names(class_iri)
        return 2 * sum(any(not re.search(r"[\d_]", name) for name in each) for each in names) > len(names)

    @fact
    def names_sorts(self, class_iri: str) -> bool:
        """Whether it is a short list of things that go by ordinary words, as the services Economy and Express do."""
        noun, names = self.glossary.noun(class_iri), [each[0] for each in self._some_names(class_iri) if each]
        if not (noun and noun.kind in ("thing", "qualifier") and 1 < len(names) <= _FEW_SORTS):
            return False
        words = [name.lower().split() for name in names]
        are_ordinary = all(len(each) < 3 and all(map(is_word, each)) and not is_plural(each[-1]) for each in words)
        return are_ordinary and 2 * sum(len(each) == 1 for each in words) > len(words)

    @fact
    def names_can_precede(self, class_iri: str, noun: str) -> bool:
        """Not so with "family room rooms", or with "bad rivers" for those of that ecological status."""
        names = (name for each in self._some_names(class_iri) for name in each if name.strip())
        return not any(noun in name.lower().split() or would_mislead(name, ()) for name in names)

    def _some_names(self, class_iri: str) -> list[list[str]]:
        """Those of each of a few instances."""
        snapshot = self._inventory.snapshot
        some = np.sort(snapshot.shuffled(self._inventory.typings.members(class_iri), 0, 20))
        names: list[list[str]] = [[] for _ in some]
        for iri in snapshot.properties:
            if self.glossary.naming_use(iri) == "name":
                for at, name in zip(*snapshot.edges(iri).follow(some), strict=True):
                    names[at].append(plain_value(snapshot.terms[name]))
        return names

    @fact
    def is_the_only_link(self, subject: str, property_iri: str, value: str) -> bool:
        """Whether no link that means something else joins the two classes too, in either direction."""
        if RESOURCE in (subject, value):
            return False
        inventory, are_members = self._inventory, self._inventory.typings.are_members
        same = {property_iri, *inventory.inverses(property_iri), *inventory.ancestors(property_iri, SUBPROPERTY)}
        return not any(
            (are_members(edges.sources, start) & are_members(edges.targets, end)).any()
            for edges in map(
                inventory.snapshot.edges, {*self.glossary.links_of(subject), *self.glossary.links_of(value)} - same
            )
            for start, end in ((subject, value), (value, subject))
        )

    @fact
    def fills_role(self, class_iri: str, property_iri: str, inverse: bool, other: str) -> bool:
        """Whether all that the other class is linked to by the property belong to this class, and not by chance."""
        declared = self._inventory.snapshot.objects(property_iri, RDFS + ("range" if inverse else "domain"))
        if (
            {*map(iri_of, declared)}
            & self._inventory.ancestors(class_iri, SUBCLASS)
            & {*self._inventory.classes} - {class_iri}
        ):
            return False
        edges, are_members = self._inventory.snapshot.edges(property_iri), self._inventory.typings.are_members
        own, others = (edges.targets, edges.sources) if inverse else (edges.sources, edges.targets)
        return bool(are_members(own[are_members(others, other)], class_iri).all())

    @fact
    def fills_role_if_known(self, class_iri: str, property_iri: str, inverse: bool, other: str) -> bool:
        """The same, leaving aside those of which the graph states nothing."""
        snapshot, are_members = self._inventory.snapshot, self._inventory.typings.are_members
        edges = snapshot.edges(property_iri)
        own, others = (edges.targets, edges.sources) if inverse else (edges.sources, edges.targets)
        strays = own[are_members(others, other) & ~are_members(own, class_iri)]
        return not len(strays) or not any(
            among(strays, snapshot.edges(iri).holders).any() for iri in (TYPE, *snapshot.properties)
        )

    @fact
    def has_in_turn(self, class_iri: str, other: str) -> bool:
        """Whether the class has a link of its own that is named for the other class."""
        noun = self.glossary.noun(other)
        labels = ((iri, self.glossary.label(iri)) for iri in self._inventory.snapshot.properties)
        names = (noun.singular, noun.plural) if noun else ()
        named = (iri for iri, label in labels if label and " ".join(without_having(label.words)) in names)
        return any(self.glossary.evidence(iri).is_link and self._is_held_by(class_iri, iri) for iri in named)

    @fact
    def label_is_the_name(self, class_iri: str) -> bool:
        """Whether nothing else that its members have could be meant by their name."""
        labels = ((iri, self.glossary.label(iri)) for iri in self._inventory.snapshot.properties if iri != LABEL)
        names = (iri for iri, label in labels if label and label.words[-1] == "name")
        return not self.glossary.users_entry(LABEL).noun and not any(self._is_held_by(class_iri, iri) for iri in names)

    def _is_held_by(self, class_iri: str, property_iri: str) -> bool:
        holders = self._inventory.snapshot.edges(property_iri).holders
        return class_iri == RESOURCE or bool(self._inventory.typings.are_members(holders, class_iri).any())
