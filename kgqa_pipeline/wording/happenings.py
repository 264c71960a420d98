"""What happened on the dates of a property, judged beside the other dates of the graph."""

from dataclasses import replace
from functools import cached_property

from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.wording.dates import event_of
from kgqa_pipeline.wording.ends import OCCASIONS
from kgqa_pipeline.wording.field_senses import does, is_a
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.labels import without_having
from kgqa_pipeline.wording.predicates import DATED, Predicate
from kgqa_pipeline.wording.verbs import is_participle

_TAKE_PLACE = Predicate("take", complement="place")


class Happenings:
    def __init__(self, snapshot: Snapshot, glossary: Glossary) -> None:
        self._snapshot, self._glossary, self._evidence = snapshot, glossary, glossary.evidence

    def of(self, property_iri: str) -> Predicate | None:
        """In the past, unless a third of its dates lie beyond the last one that tells of something done or begun."""
        event = self._event(property_iri)
        if event and _begins(event) and self._dates_occasions(property_iri):
            event = replace(_TAKE_PLACE, tense=event.tense)
        if event is None or event.participle or event.is_past:
            return event
        days, label = sorted(self._evidence(property_iri).texts), self._glossary.label(property_iri)
        is_over = (label and is_participle(label.words[0])) or (days and days[len(days) * 2 // 3] <= self._present)
        return replace(event, tense="past") if is_over else event

    def _dates_occasions(self, property_iri: str) -> bool:
        """Whether it is the only date of concerts or meetings, whose start is simply when they are."""
        glossary = self._glossary
        is_alone = not any(self._evidence(iri).holds_moments for iri in glossary.beside(property_iri))
        return is_alone and any(is_a(each, *OCCASIONS) for each in glossary.owners(property_iri))

    @cached_property
    def _present(self) -> str:
        """The graph's own, so that its words do not change with the day of the build."""
        dates = (iri for iri in self._snapshot.properties if self._evidence(iri).holds_moments)
        done = (iri for iri in dates if (event := self._event(iri)) and (event.is_past or _begins(event)))
        return max((text for iri in done for text in self._evidence(iri).texts if text[:4].isdigit()), default="")

    def _event(self, property_iri: str) -> Predicate | None:
        """None where another date of the same things, such as a year of birth, could be meant as well."""
        glossary = self._glossary
        owners = glossary.owners(property_iri)
        if glossary.is_of_people(property_iri):
            owners = owners | {"person"}
        else:  # The dictionary's server is a waiter.
            owners = {each for each in owners if not is_a(each, "person.n.01")}

        def said(iri: str) -> Predicate | None:
            stated, label = glossary.property_entry(iri).noun, glossary.label(iri)
            words = stated.split() if stated else label and without_having(label.words)
            return event_of(words, owners, glossary.all_nouns) if words else None

        event = said(property_iri)
        dates = (iri for iri in glossary.beside(property_iri) if self._evidence(iri).holds_moments)
        return None if event and any(rival and event in (rival, DATED) for rival in map(said, dates)) else event


def _begins(event: Predicate) -> bool:
    return does(event.verb, "get_down.v.07", "begin.v.02", "begin.v.03")
