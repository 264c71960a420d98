"""Telling the numbers that people know things by from the keys that a database gave its rows."""

import re
from statistics import median
from typing import Literal

from kgqa_pipeline.graph.arrays import Ids
from kgqa_pipeline.graph.vocabulary import TYPE, local_name
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.class_kinds import head_noun
from kgqa_pipeline.wording.dictionary.wordnet import share_under
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.own_names import OwnNames, letters

_SERIAL = re.compile(r"[^\W\d_]*[-_ ]?\d[-_/\d]*")
_NUMBERED = re.compile(r"(\D*)\d[-_/\d]*")
# Several columns' values in a row, perhaps after the table's name: 7-3-Val, orderdetail-10691-62.
_COMPOSITE = re.compile(r"(?:[a-z]+[-_])?(\d+(?:[-_][^\W_]+)+)")
# What is issued under a number, which its holder then quotes.
_ISSUED = ("communication.n.02", "possession.n.02")
_KNOWN_BY_NUMBER = ("document.n.01", "commercial_document.n.01", "order.n.01", "artifact.n.01", "path.n.03")
_LONG_TABLE = 50


class RowKeys:
    """Each judges a class by some of its members."""

    def __init__(self, inventory: Inventory, glossary: Glossary, called: OwnNames) -> None:
        self._snapshot, self._glossary, self._called = inventory.snapshot, glossary, called
        self._typings, self._properties = inventory.typings, [iri for iri in inventory.properties if iri != TYPE]

    def are_surrogates(self, some: Ids, class_iri: str) -> bool:
        """They have only a whole number called "ID". People quote that of an invoice, and not that of an isotope."""
        glossary, noun = self._glossary, self._glossary.noun(class_iri)
        if not (noun and len(some)) or noun.kind != "thing" or any(self._called.stated(each, "name") for each in some):
            return False
        if not noun.helper and (glossary.is_dated(class_iri) or share_under(head_noun(noun.singular), *_ISSUED) > 0.3):
            return False
        keys = [
            iri
            for iri in self._snapshot.properties
            if glossary.naming_use(iri) == "identifier" and len(self._snapshot.edges(iri).of_node(some[0]))
        ]
        return bool(keys) and all(map(self._is_a_row_number, keys))

    def only_count(self, some: Ids, class_iri: str) -> bool:
        """They go by their places in a long table, counted from 1. A bill or a room is known by that all the same."""
        noun, size = self._glossary.noun(class_iri), self._typings.size_of[class_iri]
        if not noun or size < _LONG_TABLE or noun.kind == "place" or is_a(noun.singular, *_KNOWN_BY_NUMBER):
            return False
        texts = [text for each in some for text in self._called.stated(each, "identifier") + self._names(each)]
        counted = [re.fullmatch(rf"(?i)(?:{re.escape(noun.singular)} )?(\d+)", text) for text in texts]
        return bool(texts) and all(each and int(each[1]) <= size for each in counted)

    def number_mere_rows(self, some: Ids, class_iri: str) -> bool:
        """Each only joins things, and is called "Post Assertion: #12" or ACT_2042556. What has a date is quoted."""
        noun, label = self._glossary.noun(class_iri), self._glossary.label(class_iri)
        if not (noun and len(some)) or noun.kind not in ("thing", "event") or is_a(noun.singular, *_KNOWN_BY_NUMBER):
            return False
        texts = (text for each in some for text in self._called.stated(each, "identifier") + self._names(each))
        keys = [_NUMBERED.fullmatch(text) for text in texts]
        stems = {key[1] for key in keys if key}
        is_made_up = {*map(letters, stems)} == {letters(str(label))} and not is_a(noun.singular, "physical_entity.n.01")
        happens = noun.kind == "event" or is_a(noun.singular, "event.n.01", "process.n.06")
        is_a_key = not any(" " in each.strip() for each in stems) and (noun.helper or happens)
        return all(keys) and (is_made_up or is_a_key) and self._only_join(class_iri)

    def _only_join(self, class_iri: str) -> bool:
        """Each leads to several things, has no parts, and has no date."""
        snapshot, joins = self._snapshot, 0
        for iri in self._properties:
            for edges in (snapshot.edges(iri), snapshot.edges(iri).reverse):
                if not len(own := edges.where(self._typings.are_members(edges.sources, class_iri))):
                    continue
                is_a_link = own.ends[0] >= snapshot.first_iri
                if len(own.holders) < len(own.ends) if is_a_link else self._glossary.evidence(iri).holds_moments:
                    return False
                joins += bool(is_a_link) and len(own.ends) < len(own)
        return joins > 1

    def are_serials(self, some: Ids) -> bool:
        return all(_SERIAL.fullmatch(name) for each in some for name in self._names(each))

    def borrowed(self, some: Ids) -> Literal["wholly", "partly"] | None:
        """How far their only names are glued from the keys of what they lead to."""
        usual = median(map(self._borrowed_share, some.tolist())) if len(some) else 0
        return "wholly" if usual == 1 else "partly" if usual else None

    def _borrowed_share(self, entity: int) -> float:
        key = entity < self._snapshot.first_blank and _COMPOSITE.fullmatch(local_name(self._snapshot.iri(entity)))
        if not key or self._called.stated(entity, "identifier") or self._called.has_a_name(entity):
            return 0
        parts = _parts(key[1])
        return len(parts & self._keys_around(entity)) / len(parts)

    def _is_a_row_number(self, property_iri: str) -> bool:
        label, glossary = self._glossary.label(property_iri), self._glossary
        is_an_id = label is not None and label.words[-1] == "ID" and glossary.is_guessed(property_iri)
        return is_an_id and glossary.evidence(property_iri).is_whole

    def _names(self, entity: int) -> list[str]:
        is_blank = entity >= self._snapshot.first_blank
        return self._called.stated(entity, "name") or ([] if is_blank else [self._called.in_its_iri(entity) or "0"])

    def _keys_around(self, entity: int) -> set[str]:
        snapshot = self._snapshot
        ends = (end for iri in snapshot.properties if iri != TYPE for end in snapshot.edges(iri).of_node(entity))
        iris = (snapshot.iri(end) for end in ends if snapshot.first_iri <= end < snapshot.first_blank)
        return {part for iri in iris for part in _parts(local_name(iri))}


def _parts(key: str) -> set[str]:
    return {*re.split(r"[-_]", key)}
