"""What happened on the dates of a property, judged beside the other dates of the graph."""

from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from kgqa_pipeline.graph.arrays import Ids, among
from kgqa_pipeline.graph.terms import plain_value
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.dates import event_of, own_event
from kgqa_pipeline.wording.dictionary.forms import verb_form, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import share_under
from kgqa_pipeline.wording.ends import OCCASIONS
from kgqa_pipeline.wording.evidence import evenly_spread
from kgqa_pipeline.wording.field_senses import does, head_word, is_a
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.labels import without_having
from kgqa_pipeline.wording.predicates import DATED, TOOK_PLACE, Predicate
from kgqa_pipeline.wording.verbs import is_participle

_NEARLY_ALL = 0.9
_SAMPLE = 50


class Happenings:
    def __init__(self, inventory: Inventory, glossary: Glossary) -> None:
        self._snapshot, self._typings = inventory.snapshot, inventory.typings
        self._glossary, self._evidence = glossary, glossary.evidence
        self._event = cache(self._read_event)

    def of(self, property_iri: str) -> Predicate | None:
        """None where some of its dates are over and some lie ahead, so that no tense is true of all."""
        event = self._event(property_iri)
        if event is None or event == DATED:
            return None if self._evidence(property_iri).is_whole else event  # Things are "from" a year.
        if not self._is_done(property_iri, event):
            days = self._evidence(property_iri).texts
            ahead = sum(day > self._present for day in days) / (len(days) or 1)
            if ahead > 1 - _NEARLY_ALL:
                return event if ahead >= _NEARLY_ALL and not event.is_past and self._present else None
        return None if self._is_denied(property_iri, event) else replace(event, tense="past")

    def to_a(self, class_iri: str, property_iri: str, event: Predicate) -> Predicate:
        """The same, of one class. What is over in a day takes place, where a season starts and a letter is dated."""
        noun = self._glossary.noun(class_iri)
        if noun is None or noun.person:
            return event
        if event == DATED:
            return own_event(noun.singular) or event
        is_timed = self._evidence(property_iri).look == "timestamp" and own_event(noun.singular) == TOOK_PLACE
        is_an_occasion = _begins(event) and noun.kind == "event" and (is_timed or is_a(noun.singular, *OCCASIONS))
        return TOOK_PLACE if is_an_occasion and self._are_brief(class_iri, property_iri, noun.singular) else event

    def _are_brief(self, class_iri: str, start: str, noun: str) -> bool:
        """By their ends, if they have any. If not, by their noun: a campaign is also a venture, which lasts."""
        members = self._typings.members(class_iri)
        members = members[evenly_spread(len(members), _SAMPLE)]
        dates = (iri for iri in self._glossary.beside(start) if self._evidence(iri).holds_moments)
        ends = [self._days(iri, members) for iri in dates if (event := self._event(iri)) and _ends(event)]
        starts = self._days(start, members)
        same = [day == starts.get(member) for days in ends for member, day in days.items()]
        return bool(np.mean(same) > 0.7) if same else share_under(head_word(noun), "undertaking.n.01") < 0.2

    def _days(self, property_iri: str, members: Ids) -> dict[int, str]:
        places, values = self._snapshot.edges(property_iri).follow(members)
        days = (plain_value(self._snapshot.terms[value])[:10] for value in values.tolist())
        return dict(zip(places.tolist(), days, strict=True))

    def _is_done(self, property_iri: str, event: Predicate) -> bool:
        """A start is recorded once it is made. An end is often set beforehand, unless the label says "ended"."""
        label = self._glossary.label(property_iri)
        if _begins(event) or (label and any(map(is_participle, label.words))):
            return True
        return event.is_past and not _ends(event)

    def _is_denied(self, property_iri: str, event: Predicate) -> bool:
        """Whether things have the date though a flag or a status says that it has not come about."""
        done = event.participle or verb_form(event.verb, "VBN")
        dated = self._snapshot.edges(property_iri).holders
        for iri in self._glossary.beside(property_iri):
            evidence, label, edges = self._evidence(iri), self._glossary.label(iri), self._snapshot.edges(iri)
            if evidence.holds_truths and label and label.words[-1] == done:
                agreeing = {"true", "yes", "y"}
            elif _ends(event) and done in map(str.lower, evidence.texts) and among(edges.holders, dated).all():
                agreeing = {done}
            else:
                continue
            said = [plain_value(self._snapshot.terms[each]).lower() for each in edges.reach(dated).tolist()]
            if not agreeing.issuperset(said):
                return True
        return False

    @cached_property
    def _present(self) -> str:
        """The graph's own, so that its words do not change with the day of the build."""
        dates = (iri for iri in self._snapshot.properties if self._evidence(iri).holds_moments)
        # Births may all lie decades back.
        events = ((iri, event) for iri in dates if (event := self._event(iri)) and event.participle != "born")
        done = (iri for iri, event in events if event == DATED or self._is_done(iri, event))
        return max((text for iri in done for text in self._evidence(iri).texts if text[:4].isdigit()), default="")

    def _read_event(self, property_iri: str) -> Predicate | None:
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


def _ends(event: Predicate) -> bool:
    verb = verb_of(event.participle, "VBN") if event.participle else event.verb
    return does(verb, "end.v.01", "end.v.02", "close.v.01", "discontinue.v.02")
