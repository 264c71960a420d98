"""A figure of a row, asked for by the row's key alone: "the turnout in Leeds in 2019"."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kgqa_pipeline.english import clauses, things
from kgqa_pipeline.english.link_verbs import is_evident
from kgqa_pipeline.english.phrases import EnglishClause, spaced
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.bonds import setting
from kgqa_pipeline.wording.english import joined
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import DATED, TOOK_PLACE

if TYPE_CHECKING:
    from kgqa_pipeline.english.quantities import QuantityNoun

_SETTING = ("in", "at", "on", "for", "of", "by")


def by_its_key(
    figure: "QuantityNoun", value: m.Value | m.Year | m.Kind, row: t.Thing | t.Related, voice: Voice
) -> "QuantityNoun | None":
    """None where the row's noun is needed, as it is to tell what an "amount" is of."""
    if not (isinstance(row, t.Nominal) and row.keyed and isinstance(value, m.Value)) or row.among or voice.plain:
        return None
    frame, whose = voice.frames.of_value(value), voice.frames.of_class(row.class_iri)
    if not (frame and whose) or (frame.bare and not whose.observes):
        return None
    subject = clauses.Subject(voice.noun(row.class_iri), plural=False)
    before: list[str] = []
    subjects, places, times = [], [], []
    for clause in row.clauses:
        worded = clauses.clause(clause, voice, subject)
        match clause:
            case t.RelationClause(_, (t.Mentioned() as named,)) | t.RelationClause(
                _, (t.Nominal(clauses=(t.RelationClause(_, (t.Mentioned() as named,)),)),)
            ):
                if worded.adjective and not before:
                    before.append(worded.adjective)
                elif _says_what_is_measured(worded) and not before:
                    before.append(things.mention(named, voice, typed=False).text)
                elif not _goes_unsaid(clause.link, voice):
                    return None
                elif where := _preposition(worded, voice.noun(named.class_iri)):
                    places.append(f"{where} {things.mention(named, voice).text}")
                else:
                    subjects.append(things.mention(named, voice).text)
            case t.Valuation(m.Value() as own, "equals", (slot,)) if _is_its_own_year(own, voice):
                times.append(f"in {slot.text}")
            case _ if worded.adjective and not before:
                before.append(worded.adjective)
            case _:
                return None
    noun = Noun(spaced(*before, figure.noun.singular), spaced(*before, figure.noun.plural))
    return replace(figure, noun=noun, tail=spaced(f"for {joined(subjects)}" if subjects else "", *places, *times))


def _goes_unsaid(link: m.Link, voice: Voice) -> bool:
    """A figure is not "in" its destination, its partner country or its people's birthplace."""
    said = voice.predicate(link).verbal
    return (said.preposition in _SETTING and said.participle != "born") or is_evident(link, voice)


def _is_its_own_year(value: m.Value, voice: Voice) -> bool:
    """A price is not "in" the year in which a house was built."""
    words = voice.words(value)
    return words.is_year and words.happening in (None, DATED, TOOK_PLACE)


def _says_what_is_measured(clause: EnglishClause) -> bool:
    said = clause.predicate
    return not (said.inverted or said.preposition) and said.verb in ("measure", "observe")


def _preposition(clause: EnglishClause, noun: Noun) -> str | None:
    """None for what the figure is simply for. A rating is "by" its author."""
    if clause.predicate.preposition == "by" and noun.person and not clause.inverted:
        return "by"
    if noun.kind not in ("place", "event"):
        return None
    return setting(noun.singular) or "in"
