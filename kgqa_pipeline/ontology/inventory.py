"""Which classes and properties are worth asking about, and why the others are not."""

from collections import defaultdict
from functools import cache, cached_property

import numpy as np

from kgqa_pipeline.graph.arrays import NO_IDS, Ids, Mask, among, distinct
from kgqa_pipeline.graph.prefixes import Prefixes
from kgqa_pipeline.graph.profile import applied_profile
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import (
    COMMENT,
    INVERSE,
    LABEL,
    METADATA_NAMESPACES,
    OWL,
    PSYS,
    QUDT_UNIT,
    RDF,
    RDFS,
    SCHEMA_NAMESPACES,
    SUBCLASS,
    SUBPROPERTY,
    TYPE,
    namespace,
)
from kgqa_pipeline.ontology.selection import matching
from kgqa_pipeline.ontology.typing_index import UNTYPED, TypingIndex
from kgqa_pipeline.settings import Settings

OF_THE_ONTOLOGY = "part of the ontology"
REPEATED = "the same instances as"
EXCLUDED = "excluded by the settings"


class Inventory:
    def __init__(self, snapshot: Snapshot, settings: Settings) -> None:
        self.snapshot, self._parents = snapshot, cache(self._stated_parents)
        self.prefixes = Prefixes(snapshot.origins.prefixes)
        self.profile = applied_profile(settings.profile, snapshot.origins.profile)
        self.typings = TypingIndex(snapshot)
        self._settings = settings
        chosen, known = settings.classes, self.typings.typings_of.keys() - self.typings.stand_ins
        self._included = matching(chosen.include, known, self.prefixes, "classes.include")
        self._excluded = matching(chosen.exclude, known, self.prefixes, "classes.exclude")
        self.left_out = self._classes_left_out()
        # The classes that paths may pass through, smallest first.
        self.classes = sorted(
            self.typings.typings_of.keys() - self.left_out.keys(), key=lambda iri: (self.typings.size_of[iri], iri)
        )
        nameless = {iri for iri in self.classes if self.typings.members(iri)[0] >= snapshot.first_blank}
        self.roots = sorted(
            iri for iri in self.classes if iri in self._included or not (self._included or iri in nameless)
        )

    def ancestors(self, iri: str, *links: str) -> set[str]:
        found: set[str] = set()
        waiting = [iri]
        while waiting:
            below = waiting.pop()
            above = self._parents(below, links)
            waiting += above - found
            found |= above
        return found

    def _stated_parents(self, iri: str, links: tuple[str, ...]) -> set[str]:
        return {term[1:-1] for link in links for term in self.snapshot.objects(iri, link) if term[0] == "<"}

    def inverses(self, iri: str) -> list[str]:
        return sorted(self._inverses.get(iri, ()), key=iri_term)

    @cached_property
    def _inverses(self) -> dict[str, set[str]]:
        snapshot, found = self.snapshot, defaultdict(set)
        declared = snapshot.edges(INVERSE)
        for pair in zip(declared.sources.tolist(), declared.targets.tolist(), strict=True):
            if all(snapshot.first_iri <= number < snapshot.first_blank for number in pair):
                one, other = map(snapshot.iri, pair)
                found[one].add(other)
                found[other].add(one)
        return found

    @cached_property
    def excluded_properties(self) -> set[str]:
        """Those that the settings name or fail to include, and the inverses that would tell the same."""
        snapshot, included = self.snapshot, self._included_properties
        excluded = matching(self._settings.properties.exclude, snapshot.properties, self.prefixes, "properties.exclude")
        excluded |= {inverse for iri in excluded for inverse in self.inverses(iri)} - included
        return excluded | (
            snapshot.properties.keys() - included - {snapshot.origins.type_property} if included else set()
        )

    @cached_property
    def _included_properties(self) -> set[str]:
        return matching(
            self._settings.properties.include, self.snapshot.properties, self.prefixes, "properties.include"
        )

    @cached_property
    def properties(self) -> list[str]:
        """Of two properties that say the same, whether forwards or backwards, only the one the data states."""
        snapshot, included = self.snapshot, self._included_properties
        typing = snapshot.origins.type_property
        excluded = {*self.excluded_properties, typing, *({*self.inverses(typing)} - included)}
        ordinary = {
            iri for iri in snapshot.properties if iri in (LABEL, COMMENT) or not iri.startswith(SCHEMA_NAMESPACES)
        }

        def preference(iri: str) -> tuple[int, int, int, str]:
            depth = len(self.ancestors(iri, SUBPROPERTY))
            return -snapshot.origins.stated.get(iri, 0), -depth, -len(snapshot.edges(iri).holders), iri

        kept: dict[str, list[str]] = defaultdict(list)
        for iri in sorted((included or ordinary) - excluded, key=preference):
            edges = snapshot.edges(iri)
            forward = snapshot.fingerprint(edges.sources, edges.targets)
            mirrors = kept[snapshot.fingerprint(edges.targets, edges.sources)]
            # Two stated properties may agree by chance, and a single edge is often mirrored by chance.
            repeats = kept[forward] and iri not in snapshot.origins.stated
            mirrored = any(
                len(edges) > 2 or other in self.inverses(iri) for other in mirrors if other not in kept[forward]
            )
            if not repeats and not mirrored and not (mirrors and iri not in snapshot.origins.stated):
                kept[forward].append(iri)
        return sorted(iri for group in kept.values() for iri in group)

    @cached_property
    def known_terms(self) -> set[str]:
        """The classes and properties that the graph uses or declares."""
        declared = map(self.snapshot.iri, self._terms[self._terms < self.snapshot.first_blank])
        return {*declared, *self.typings.typings_of, *self.snapshot.properties}

    @cached_property
    def term_numbers(self) -> Ids:
        """Of the known terms."""
        properties = np.array(list(self.snapshot.pairs), np.int32)
        return distinct(np.concatenate([self._terms, self.snapshot.types.ends, properties]))

    @cached_property
    def owned_classes(self) -> set[str]:
        """Those whose every instance is pointed to, by a stated property, from one entity alone."""
        owned = set()
        for iri in self.snapshot.origins.stated:
            edges = self.snapshot.edges(iri)
            if len(edges.ends) == len(edges):
                counts = self.typings.count_by_typing(edges.ends)
                whole = {typing for typing, count in counts.items() if typing and count == self.typings.sizes[typing]}
                classes = {name for typing in whole for name in self.typings.classes_of[typing]}
                owned |= {name for name in classes if self.typings.typings_of[name] <= whole}
        return owned

    def is_repeated(self, class_iri: str) -> bool:
        """Whether it is left out only because a class that is asked about has the same instances."""
        return self.left_out.get(class_iri, "").startswith(REPEATED) and not self._included

    def is_umbrella(self, property_iri: str) -> bool:
        """Whether it only gathers its sub-properties, as a top "relationship" does."""
        number = self.snapshot.find_iri(property_iri)
        if number is None or property_iri in self.snapshot.origins.stated:
            return False
        return len(self.snapshot.edges(SUBPROPERTY).reverse.of_node(number)) > 1

    def is_closed(self, property_iri: str) -> bool:
        """Whether inference has followed it, or its inverse, to any depth."""
        inferred = len(self.snapshot.edges(property_iri)) > self.snapshot.origins.stated.get(property_iri, 0)
        return inferred and any(
            iri_term(OWL + "TransitiveProperty") in self.snapshot.objects(iri, TYPE)
            or self.snapshot.objects(iri, PSYS + "transitiveOver")
            for iri in (property_iri, *self.inverses(property_iri))
        )

    def has_own_instances(self, class_iri: str) -> bool:
        """Whether the data states it, of some entity that belongs to no narrower class."""
        smallest = map(self.smallest_class, self.typings.typings_of.get(class_iri, ()))
        return class_iri in self.snapshot.origins.stated_types and class_iri in smallest

    def smallest_class(self, typing: int) -> str | None:
        return self._smallest[typing]

    def is_enumerated(self, value: int) -> bool:
        """Whether an IRI is one of a fixed set of values, rather than an entity of the data."""
        typing, iri = self.typings.typing_of[value], self.snapshot.iri(value)
        if typing != UNTYPED:
            return all(self.left_out.get(name) == OF_THE_ONTOLOGY for name in self.typings.classes_of[typing])
        return namespace(iri) in self._vocabulary_namespaces or iri.startswith(QUDT_UNIT)

    @cached_property
    def _smallest(self) -> list[str | None]:
        rank = {iri: position for position, iri in enumerate(self.classes)}
        return [min(rank.keys() & found, key=rank.__getitem__, default=None) for found in self.typings.classes_of]

    def _classes_left_out(self) -> dict[str, str]:
        left_out = {iri: OF_THE_ONTOLOGY for iri in self.typings.typings_of if self._is_of_the_ontology(iri)}
        # A class above both data and ontology terms would mix the two in its answers.
        above = {name for iri in left_out for name in self.ancestors(iri, SUBCLASS)} & self.typings.typings_of.keys()
        left_out |= dict.fromkeys(above - {*self.snapshot.origins.stated_types}, OF_THE_ONTOLOGY)
        remaining = self.typings.typings_of.keys() - left_out.keys()
        spaces = METADATA_NAMESPACES + (self.profile.metadata_namespaces if self.profile else ())
        metadata = {iri for iri in remaining if iri.startswith(spaces)}
        # In a data catalogue or a provenance log, those classes are the subject matter.
        if self._population(metadata) * 4 < self._population(remaining):
            left_out |= dict.fromkeys(metadata, "file metadata")
        left_out = {iri: reason for iri, reason in left_out.items() if iri not in self._included}
        left_out |= dict.fromkeys(self._excluded, EXCLUDED)

        alike = defaultdict(list)
        for iri in sorted(self.typings.typings_of.keys() - left_out.keys() - self.typings.stand_ins):
            alike[self.typings.typings_of[iri]].append(iri)
        for group in alike.values():
            best = min(group, key=self._specificity)
            same = f"{REPEATED} {self.prefixes.shorten(best)}"
            left_out |= {iri: same for iri in group if iri != best and iri not in self._included}
        return left_out

    def _specificity(self, iri: str) -> tuple[bool, bool, int, str]:
        stated = iri in self.snapshot.origins.stated_types
        return iri not in self._included, not stated, -len(self.ancestors(iri, SUBCLASS)), iri

    def _population(self, classes: set[str]) -> int:
        return sum(int(self.typings.sizes[t]) for t in {t for iri in classes for t in self.typings.typings_of[iri]})

    def _is_of_the_ontology(self, iri: str) -> bool:
        if iri.startswith(SCHEMA_NAMESPACES):
            return True
        members = self.typings.members(iri)
        if among(members, self._terms_and_their_annotations).mean() > 0.5:
            return True
        some = members[:: len(members) // 20 + 1]
        return all(namespace(self.snapshot.iri(member)) in self._vocabulary_namespaces for member in some)

    @cached_property
    def _terms(self) -> Ids:
        """Classes, properties and ontology headers."""
        kinds = (OWL + "Class", RDFS + "Class", RDF + "Property", OWL + "ObjectProperty", OWL + "DatatypeProperty")
        declared = [self.typings.members(kind) for kind in (*kinds, OWL + "Ontology")]
        below = self.snapshot.edges(SUBCLASS).holders
        arranged = below[~self._are_individuals(below)], self.snapshot.edges(SUBPROPERTY).holders
        return distinct(np.concatenate([NO_IDS, *declared, *arranged]))

    def _are_individuals(self, subclasses: Ids) -> Mask:
        """Data may file an event under its sport as a "subclass". It then has a class, and has no instances."""
        snapshot, classes_of = self.snapshot, self.typings.classes_of
        of_data = np.array(
            [bool(each) and not any(iri.startswith(SCHEMA_NAMESPACES) for iri in each) for each in classes_of]
        )
        used = np.concatenate([snapshot.types.ends, snapshot.edges(SUBCLASS).ends])
        found: Mask = of_data[self.typings.typing_of[subclasses]] & ~among(subclasses, distinct(used))
        return found

    @cached_property
    def _terms_and_their_annotations(self) -> Ids:
        annotating = (iri for iri in self.snapshot.properties if not iri.startswith(SCHEMA_NAMESPACES))
        named = [self.snapshot.edges(iri).follow(self._terms)[1] for iri in annotating]
        return distinct(np.concatenate([self._terms, *named]))

    @cached_property
    def _vocabulary_namespaces(self) -> frozenset[str]:
        """Those that hold classes or properties and few of the entities, so not one shared by terms and data."""
        spaces = {namespace(iri) for iri in (*self.typings.typings_of, *self.snapshot.properties)}
        entities = np.flatnonzero(self.typings.typing_of)
        entities = entities[(entities < self.snapshot.first_blank) & ~among(entities, self._terms)]
        return frozenset(space for space in spaces if self._count_within(space, entities) * 5 < len(entities))

    def _count_within(self, space: str, entities: Ids) -> int:
        start, end = self.snapshot.span_of(f"<{space}")
        within = entities[entities.searchsorted(start) : entities.searchsorted(end)]
        some = within[:: len(within) // 200 + 1]
        directly = sum(namespace(self.snapshot.iri(entity)) == space for entity in some)
        return len(within) * directly // max(len(some), 1)
