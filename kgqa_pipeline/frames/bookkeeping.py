"""Telling facts about a record from facts about the thing that it describes."""

from functools import cache, cached_property

from kgqa_pipeline.frames.shapes import Shapes
from kgqa_pipeline.graph.property_paths import PropertyPath
from kgqa_pipeline.graph.vocabulary import TYPE
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.confidence import STATED
from kgqa_pipeline.wording.dates import REVISING
from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS
from kgqa_pipeline.wording.field_senses import head_word, is_a, speaks_of
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.verbs import is_participle

# What is done to records. The first sense of a verb must be one of these itself, since nearly any verb is a change.
_MAKING = {"make.v.03", "generate.v.01", "insert.v.01", "add.v.01", "consume.v.02"}
_UPKEEP = {*REVISING, "delete.v.01"}
_WHEN = ("time_unit.n.01", "time_period.n.01", "stamp.n.01")
_PROVENANCE = {"source.n.02", "birthplace.n.02", "license.n.01", "copyright.n.01", "attribution.n.01"}
_ORDERING = {"sequence.n.01", "ordinal_number.n.01", "sort.n.04", "index.n.01", "ordering.n.01"}
_DEALINGS = ("event.n.01", "communication.n.02")
_LAYOUT = ("diagram.n.01", "layout.n.01")


class Bookkeeping:
    def __init__(self, inventory: Inventory, glossary: Glossary, shapes: Shapes) -> None:
        self._inventory, self._glossary, self._shapes = inventory, glossary, shapes
        self._of_property, self._evidence = cache(self._judge), glossary.evidence

    def includes(self, property_iri: str, *classes: str) -> bool:
        """Of a value or a link, given the classes at its ends. What a lexicon says comes first."""
        stated = self._glossary.property_entry(property_iri).bookkeeping
        if stated is not None:
            return stated
        return any(map(self.is_of_records, classes)) or self._of_property(property_iri)

    def is_of_records(self, class_iri: str) -> bool:
        stated, noun = self._glossary.class_entry(class_iri).bookkeeping, self._glossary.noun(class_iri)
        return bool(noun and speaks_of(noun.singular.split()[:-1], *_LAYOUT)) if stated is None else stated

    def _judge(self, iri: str) -> bool:
        words, evidence = self._words(iri), self._evidence(iri)
        if evidence.is_link and (self._shapes.is_a_cross_reference(iri) or self._shapes.leads_to_terms(iri)):
            return True
        path = self._glossary.confidence(iri) != STATED and PropertyPath.of(iri)
        if path and any(self.includes(hop.property) for hop in path.hops):
            return True
        if not words or self._glossary.naming_use(iri) in ("name", "alias"):
            return False
        if self._is_upkeep(iri) or self._is_provenance(iri):
            return True
        if evidence.is_link:
            return self._is_everywhere(iri) and evidence.is_constant
        if self._glossary.naming_use(iri) == "identifier":
            made_up = evidence.look in ("key", "url") or (evidence.is_dense and evidence.is_distinct)
            is_internal = made_up and self._is_of_named_things(iri) and not self._glossary.property_entry(iri).use
            return is_internal or (evidence.numbers_parts and not self._is_of_named_things(iri))
        stamped = evidence.look in ("timestamp", "url") or evidence.is_constant or evidence.is_a_scale
        return (
            evidence.look in ("colour", "key", "file")
            or self._shapes.is_unreadable(iri)
            or (stamped and self._is_everywhere(iri))
            or (evidence.is_of_one_sitting and any(map(is_participle, words)))
            or self._is_position(iri)
            or self._is_version(iri)
        )

    def _is_upkeep(self, iri: str) -> bool:
        """When or by whom a record was changed. Its making counts too, unless that is all that dates an event."""
        if self._action(iri) in _UPKEEP:
            return True
        if self._action(iri) not in _MAKING:
            return False
        beside = self._beside(iri)
        dated = any(
            self._evidence(other).holds_moments and self._action(other) not in _MAKING | _UPKEEP for other in beside
        )
        owners = self._glossary.owners(iri)
        happens = any(share_under(head_word(owner), *_DEALINGS) > 0.25 for owner in owners)
        if happens and len(self._evidence(iri).texts) > 1 and not dated and not self._is_everywhere(iri):
            return False
        timed = self._evidence(iri).look == "timestamp"
        return timed or any(self._action(other) in _UPKEEP for other in beside)

    def _action(self, iri: str) -> str | None:
        """The sense of the label's verb, where the rest only says when or by whom. An oil change is the car's."""
        *before, last = [
            word
            for word in self._words(iri)
            if word not in ("last", "is", "was", "timestamp", *PREPOSITIONS) and not is_a(word, *_WHEN)
        ] or [""]
        if before and not is_a(" ".join(before), "record.n.01", "row.n.01", "data.n.01", "user.n.01"):
            return None
        nouns = senses(last, "n")[:1] if self._evidence(iri).holds_moments else ()
        derived = (word for sense in nouns for word, _ in sense.derived if senses(word, "v"))
        verb = verb_of(last, "VBN") or next(derived, last if self._evidence(iri).holds_moments else "")
        return next((sense.concept for sense in senses(verb, "v")), None)

    def _is_provenance(self, iri: str) -> bool:
        """A source of the record, unlike a source of energy, or the source of a flow beside its target."""
        words, evidence = self._words(iri), self._evidence(iri)
        own = words[1:] if words[1:] and (words[0] == "has" or is_a(words[0], "record.n.01", "data.n.01")) else words
        if not _can_mean(own[0], _PROVENANCE):
            return False
        if evidence.is_constant or self._is_everywhere(iri):
            return True
        paired = any(speaks_of(self._words(other), "target.n.01", "finish.n.04") for other in self._beside(iri))
        cites = _can_mean(own[0], {"source.n.02"}) and (len(own) == 1 or evidence.look or own[-1].isupper())
        return bool(cites and not paired and not self._leads_to_things(iri))

    def _is_position(self, iri: str) -> bool:
        """In a list or on a canvas."""
        words, evidence = self._words(iri), self._evidence(iri)
        if not len(evidence.numbers):
            return False
        on_an_axis = {"x", "y", "z"} & {*map(str.lower, words)} and speaks_of(words, "point.n.02", "index.n.01")
        if on_an_axis or speaks_of(words, *_LAYOUT):
            return True
        if not evidence.is_whole or is_a(" ".join(words), "status.n.01"):
            return False
        is_bare = {*words[1:]} <= {"number", "order", "index", "key"}
        ordering = is_bare and (_can_mean(words[0], _ORDERING) or (words[-1] == "order" and evidence.numbers[0] <= 10))
        numbered = evidence.is_dense and evidence.is_distinct and is_a(words[0], "row.n.01", "record.n.01")
        return ordering or numbered or (evidence.numbers_parts and not self._is_of_named_things(iri))

    def _is_version(self, iri: str) -> bool:
        """A counter or a constant. The many versions of programs are facts about them."""
        words, evidence = self._words(iri), self._evidence(iri)
        versioned = speaks_of(words[-2:], "version.n.01", "revision.n.01")
        return versioned and (evidence.is_dense or len(evidence.texts) == 1 or self._is_everywhere(iri))

    def _is_everywhere(self, iri: str) -> bool:
        """Whether most sorts of thing have it, among at least three that are not all of one class."""
        typings, holders = self._inventory.typings, self._inventory.snapshot.edges(iri).holders
        having = {self._inventory.smallest_class(typing) for typing in typings.count_by_typing(holders)} - {None}
        return len(having) >= max(3, 0.6 * self._sorts) and not self._glossary.owners(iri)

    @cached_property
    def _sorts(self) -> int:
        return sum(map(self._inventory.has_own_instances, self._inventory.classes))

    def _is_of_named_things(self, iri: str) -> bool:
        return any(self._glossary.naming_use(other) == "name" for other in self._beside(iri))

    def _leads_to_things(self, iri: str) -> bool:
        return bool(self._inventory.typings.typing_of[self._inventory.snapshot.edges(iri).ends].any())

    def _beside(self, iri: str) -> list[str]:
        others = (other for other in self._inventory.snapshot.properties if other not in (iri, TYPE))
        return list(filter(self._evidence(iri).shares_holders_with, others))

    def _words(self, iri: str) -> tuple[str, ...]:
        label = self._glossary.label(iri)
        return label.words if label else ()


def _can_mean(word: str, concepts: set[str]) -> bool:
    return any(sense.concept in concepts for sense in senses(word, "n"))
