"""Telling the numbers that people know things by from the keys that a database gave its rows."""

import re
from functools import cached_property
from statistics import median
from typing import Literal

import numpy as np

from kgqa_pipeline.graph.arrays import NO_IDS, Ids
from kgqa_pipeline.graph.vocabulary import TYPE, local_name
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.class_kinds import head_noun
from kgqa_pipeline.wording.dictionary.wordnet import share_under
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.own_names import OwnNames, is_a_key, is_squashed, letters

_SERIAL = re.compile(r"[^\W\d_]*[-_ ]?\d[-_/\d]*")
_NUMBERED = re.compile(r"(\D*)\d[-_/\d]*")
# Several columns' values in a row, perhaps after the table's name: 7-3-Val, orderdetail-10691-62.
_COMPOSITE = re.compile(r"(?:[a-z]+[-_])?(\d+(?:[-_][^\W_]+)+)")
# What is issued under a number, which its holder then quotes.
_ISSUED = ("communication.n.02", "possession.n.02")
_KNOWN_BY_NUMBER = ("document.n.01", "commercial_document.n.01", "order.n.01", "artifact.n.01", "path.n.03")
_LONG_TABLE, _LONG_KEY = 50, 5
# A hash, a key, n22451, or a number among other parts, as in recipe-1087-nutrition. But order_17 is as good as a name.
_MADE_UP = re.compile(r"[0-9a-f]{8}-?[0-9a-f]{4}|=|^[a-z]?\d+$|\d[-_./]\w|\w[-_./]+\w+[-_./]+\d")
_LAST_NUMBER = re.compile(r"\d+$")
# No code that is meant for people looks like 4_I12, 1531-h.htm, par_4_20, DB_ACT_136520 or "Entry: #71".
_INTERNAL = re.compile(r"\d[-\w]*(?:_|\.[a-z])\S*|[a-z]+_\d+_\w+|(?:[A-Za-z]+_){2,}\d{5,}|[A-Za-z_ ]+:? #\d+")
_HASH = re.compile(r"_?(?=.*\d)[0-9a-f]{8}[-0-9a-f]*")


class RowKeys:
    """A class is judged by some of its members."""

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
        return self._have_only_row_numbers(some)

    def only_count(self, some: Ids, class_iri: str) -> bool:
        """They go by their places in a long table, counted from 1. A bill or a room is known by that all the same."""
        noun, size = self._glossary.noun(class_iri), self._typings.size_of[class_iri]
        if not noun or self._is_known_by_number(class_iri):
            return False
        if size < _LONG_TABLE and not self._have_only_row_numbers(some):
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
        # A berth A12 is known by that, whatever the dictionary takes a berth for.
        are_long = all(key and len(key[0]) - len(key[1]) >= _LONG_KEY for key in keys)
        happens = noun.kind == "event" or is_a(noun.singular, "event.n.01", "process.n.06")
        is_a_key = not any(" " in each.strip() for each in stems) and (noun.helper or (happens and are_long))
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
                joins += bool(is_a_link) and len(own.ends) > 1
        return joins > 1

    def are_internal(self, some: Ids, class_iri: str) -> bool:
        """Most have nothing to go by but the end of their IRI, which a program put together."""
        texts = [self._texts(each) for each in some]
        are_so = 2 * sum(bool(each) and all(map(_INTERNAL.fullmatch, each)) for each in texts) > len(texts)
        # An invoice is still known by "Invoice #71", and a fan by fan_2_1.
        is_quoted = self._is_known_by_number(class_iri) and all(text[0].isalpha() for each in texts for text in each)
        return are_so and not is_quoted

    def are_random(self, some: Ids) -> bool:
        """As JSZ6rQgN and A5K8rK6v are together, though either alone could be a model's name."""
        texts = [text for each in some for text in dict.fromkeys(self._texts(each))]
        # A start that they share may tell their table.
        shared = next((place for place, column in enumerate(zip(*texts, strict=False)) if len({*column}) > 1), 0)
        alike = len({*map(len, texts)}) == 1 and all(re.fullmatch(r"[A-Za-z0-9]{6,}", text[shared:]) for text in texts)
        mixed = 2 * sum(bool(re.search(r"[a-z]\d*[A-Z]", text)) for text in texts) > len(texts)
        return alike and mixed and len({text[shared : shared + 2] for text in texts}) > max(3, 0.8 * len(texts))

    def have_made_up_iris(self, some: Ids, class_iri: str) -> bool:
        ends = [local_name(self._snapshot.iri(entity)) for entity in some]
        made_up = all(map(_MADE_UP.search, ends)) or 2 * sum(is_squashed(each, 8) for each in ends) > len(some)
        made_up = made_up or self._are_numbered_with_others(some, class_iri)
        return made_up or 2 * len(set(ends)) < len(ends) or self.are_random(some)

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

    def is_a_loose_row(self, entity: int) -> bool:
        """It has no type or name, and at most one thing leads to it: results/2016/AdaLovelace, or her web page."""
        if entity >= self._snapshot.first_blank or self._typings.classes_of[self._typings.typing_of[entity]]:
            return False
        iri = self._snapshot.iri(entity)
        is_a_term = iri in self._snapshot.properties or iri in self._typings.typings_of
        return self.uses[entity] < 2 and not is_a_term and self._called.is_nameless(entity)

    def has_only_a_key(self, entity: int) -> bool:
        is_numbered = entity < self._snapshot.first_blank and is_a_key(local_name(self._snapshot.iri(entity)))
        return is_numbered and self._called.is_nameless(entity)

    def much_used(self, members: Ids, count: int) -> Ids:
        """Some of those that most links into the class lead to, as they do to the few real kinds among stray ones."""
        uses = self.uses[members]
        shared = uses >= 10 * max(np.median(uses), 1)
        return self._snapshot.shuffled(members[shared], 0, count) if 2 * uses[shared].sum() > uses.sum() else NO_IDS

    @cached_property
    def uses(self) -> Ids:
        """For each term, how many triples lead to it."""
        ends = (self._snapshot.edges(iri).targets for iri in self._properties)
        return np.bincount(np.concatenate([NO_IDS, *ends]), minlength=len(self._snapshot.terms))

    def _are_numbered_with_others(self, some: Ids, class_iri: str) -> bool:
        """Whether their IRIs are of one series with those of named things of other classes, as Q685 is with Q42."""
        named = self._snapshot.shuffled(self._called.holders(), 0, 100)
        others = named[(named < self._snapshot.first_blank) & ~self._typings.are_members(named, class_iri)]
        own, theirs = ({_LAST_NUMBER.sub("#", self._snapshot.iri(each)) for each in ids} for ids in (some, others))
        return len(own) == 1 and own <= theirs

    def _is_known_by_number(self, class_iri: str) -> bool:
        noun = self._glossary.noun(class_iri)
        return bool(noun and (noun.kind == "place" or is_a(noun.singular, *_KNOWN_BY_NUMBER)))

    def _have_only_row_numbers(self, some: Ids) -> bool:
        keys = [
            iri
            for iri in self._snapshot.properties
            if self._glossary.naming_use(iri) == "identifier" and len(self._snapshot.edges(iri).of_node(some[0]))
        ]
        return bool(keys) and all(map(self._is_a_row_number, keys))

    def _texts(self, entity: int) -> list[str]:
        """All that it could go by."""
        stated = self._called.stated(entity, "name") + self._called.stated(entity, "identifier")
        return stated or ([local_name(self._snapshot.iri(entity))] if entity < self._snapshot.first_blank else [])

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


def is_a_programs_key(text: str) -> bool:
    """As a bare number or a hash is. People learn a code such as INC-978."""
    return text.isdigit() or bool(_HASH.fullmatch(text) or _INTERNAL.fullmatch(text))


def _parts(key: str) -> set[str]:
    return {*re.split(r"[-_]", key)}
