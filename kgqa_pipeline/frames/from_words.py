"""Deriving frames from the default English words. No other module that chooses questions reads words.

A term that only a user's lexicon gives words gets the neutral frame of its shape, whatever those words are.
"""

from dataclasses import replace

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.frames.bookkeeping import Bookkeeping
from kgqa_pipeline.frames.kinds import ClassFrame, LinkFrame
from kgqa_pipeline.frames.links import LinkFrames
from kgqa_pipeline.frames.shapes import Shapes
from kgqa_pipeline.frames.values import ValueFrames
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.statistics import Step
from kgqa_pipeline.wording.class_kinds import is_a_measurement, is_a_pairing
from kgqa_pipeline.wording.confidence import UNWORDED
from kgqa_pipeline.wording.lexicon import Lexicon


class FromWords:
    def __init__(self, inventory: Inventory, default: Lexicon, spoken: Lexicon) -> None:
        """`default` is `spoken` without the user's wording."""
        self._default, self._spoken = default, spoken
        self._glossary = default.glossary
        self._shapes = Shapes(inventory)
        self.bookkeeping = Bookkeeping(inventory, default.glossary, self._shapes)
        self.of_value = ValueFrames(default, spoken, self.bookkeeping, self._shapes).of_value
        self.links = LinkFrames(inventory, default, spoken, self.of_class)

    def of_class(self, class_iri: str) -> ClassFrame | None:
        noun, entry = self._default.noun(class_iri), self._glossary.class_entry(class_iri)
        if noun is None:
            kind = "person" if entry.person else entry.frame or "thing"
            neutral = ClassFrame(kind, entry.abstract, entry.minor, 2, UNWORDED)
            return neutral if self._spoken.noun(class_iri) else None
        length, confidence = len(noun.singular.split()), self._default.confidence(class_iri).value
        of_records = self.bookkeeping.is_of_records(class_iri)
        frame = ClassFrame(noun.kind, noun.abstract, noun.minor, length, confidence, of_records, noun.helper)
        return replace(frame, connector=entry.connector, observes=is_a_measurement(noun.singular))

    def of_step(self, step: Step) -> LinkFrame | None:
        frame, entry = self.links.of_step(step), self._glossary.property_entry(step.property)
        of_records = self.bookkeeping.includes(step.property, step.source, step.target)
        to_addresses = step.target == RESOURCE and self._shapes.leads_to_addresses(step.property)
        return frame and replace(frame, bookkeeping=of_records, minor=entry.minor, to_addresses=to_addresses)

    def value_heard_as(self, value: m.Value) -> str:
        words = self._spoken.words_of(value)
        return digest(words and words.noun.singular)

    def role_heard_as(self, property_iri: str) -> str | None:
        words = self._spoken.property_words(property_iri, "other")
        return digest(words.noun.singular) if words else None

    def joins_by_a_row(self, key: str) -> bool:
        return self._glossary.joins_by_a_row(key)

    def only_pairs(self, row: str, first: str, second: str) -> bool:
        heads = {self._default.singular(end).rpartition(" ")[2] for end in (first, second)}
        *before, last = self._default.singular(row).split(" ")
        return is_a_pairing(last) or (bool(before) and last in heads) or (last == "detail" and bool(heads & {*before}))
