"""Clauses that give a thing's value: that it has one, which one, or a part of it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kgqa_pipeline.english.phrases import EnglishClause, EnglishNounPhrase, having, spaced
from kgqa_pipeline.english.senses import (
    amount_of,
    as_had,
    done_by_its,
    holds_things,
    is_a_grade,
    is_an_adjective,
    is_evident_kind,
    sent_to,
)
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import PLURAL
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.dictionary.forms import is_countable, is_mass
from kgqa_pipeline.wording.english import PREPOSITIONS, head_of, plural_of, singular_of, with_article
from kgqa_pipeline.wording.field_senses import is_a, names_a_quality
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import DATED, FROM, HAVE, IN, Predicate
from kgqa_pipeline.wording.scenes import heading_for
from kgqa_pipeline.wording.values import with_unit
from kgqa_pipeline.wording.verbs import is_participle

if TYPE_CHECKING:
    from kgqa_pipeline.english.clauses import Subject


def valuation(said: t.Valuation, voice: Voice, subject: "Subject", *, leads: bool) -> EnglishClause:
    value, given = said.value, " or ".join(slot.text for slot in said.slots)
    if isinstance(value, m.Year):
        worded = _in_year(voice.words(value.date), given, subject)
    elif said.test == "recorded":
        # "No goals" would mean that none were scored, and "no use" that it is useless.
        frame = voice.frames.of_value(value)
        in_doubt = value.field.kind == "number" or (said.negative and not (voice.plain or (frame and frame.topic)))
        noun = spaced("recorded" * in_doubt, voice.words(value).noun.singular)
        had = f"no {noun}" if said.negative else as_had(noun)
        return EnglishClause(HAVE, EnglishNounPhrase(had, open=True), subject.plural)
    elif said.test == "contains":
        noun, possessor = voice.words(value).noun.singular, subject.pronoun.possessor
        parts = " but not ".join(
            " or ".join(f'"{slot.text}"' for slot in slots) for slots in (said.slots, said.but_not) if slots
        )
        # After a mention, "whose name" could be that entity's.
        worded = having(f"{parts} in {possessor} {noun}", subject.plural, f"whose {noun} contains {parts}" * leads)
    elif said.every:
        both = " and ".join(slot.text for slot in said.slots)
        pair = EnglishNounPhrase(f"both {both} as {voice.words(value).noun.plural}", ends_a_list=True)
        worded = EnglishClause(HAVE, pair, subject.plural)
    elif said.test == "equals":
        worded = _equality(value, given, voice, subject, several=len(said.slots) > 1)
        worded.adjective *= len(said.slots) == 1
    else:
        flag = voice.words(value).flag(said.test == "true")
        state = flag == Predicate("be", participle=flag.participle) or (
            flag.verb == "be" and (is_an_adjective(flag.complement) or _is_a_compound_participle(flag.complement))
        )
        adjective = flag.rest() if state and not flag.negative else ""
        worded = EnglishClause(flag, EnglishNounPhrase(""), subject.plural, adjective=adjective)
        if flag.verb == "be" and flag.complement_of_one and not (flag.negative or voice.plain):
            one = flag.complement_of_one.partition(" ")[2]
            noun_of_theirs = Noun(one, flag.complement, subject.noun.person)
            worded = _as_its_noun(worded, noun_of_theirs, subject) if subject.noun.person or " " not in one else worded
    return EnglishClause(worded.predicate.negated, worded.end, worded.plural) if said.negative else worded


def _equality(value: m.Value, given: str, voice: Voice, subject: "Subject", *, several: bool) -> EnglishClause:
    words, kind = voice.words(value), value.field.kind
    noun, amount = words.noun.singular, with_unit(given, words.unit if kind == "number" else None)
    if event := words.happening:
        on = "in" if words.is_year else "" if event == DATED else "on"
        return EnglishClause(event, EnglishNounPhrase(spaced(on, given)), subject.plural, is_a_time=True)
    if words.counted and words.use != "code":
        return having(f"exactly {given} {words.counted}", subject.plural)
    if kind == "text" and not voice.plain and (deed := done_by_its(noun, voice.noun(value.field.owner))):
        return EnglishClause(deed, EnglishNounPhrase(given, ends_a_list=several), subject.plural)
    if (sent := sent_to(noun)) and not value.holder and _can_be_sent(subject.noun, noun):
        verb, place = sent
        where = given if is_evident_kind(place) and not voice.plain else f"the {place} {given}"
        return EnglishClause(verb, EnglishNounPhrase(where, ends_a_list=several), subject.plural)
    role, _, place = noun.partition(" ")
    if is_evident_kind(place) and not voice.plain and not subject.noun.person and (heading := heading_for(role)):
        return EnglishClause(heading, EnglishNounPhrase(given, ends_a_list=several), subject.plural)
    if noun == "year":
        return EnglishClause(FROM, EnglishNounPhrase(given), subject.plural)
    if noun in ("floor", "floor number"):
        return EnglishClause(Predicate("be", "on"), EnglishNounPhrase(f"floor {amount}"), subject.plural)
    is_a_code = (
        words.use == "code" and " " not in noun and not noun.isupper() and not (words.is_year or subject.noun.person)
    )
    if kind == "number" and not words.unit and (is_a_grade(noun) or is_a_code):
        graded = f"{noun} {amount}"
        return EnglishClause(HAVE, EnglishNounPhrase(graded, ends_a_list=several), subject.plural, adjective=graded)
    if kind == "number" and not voice.plain and (what := amount_of(noun, words.unit)):
        return having(f"{amount} {what}", subject.plural)
    if (kind == "number" and words.use in ("code", "detail")) or (words.groups_digits and kind in ("number", "date")):
        return having(f"{as_had(noun)} of {amount}", subject.plural)
    if words.scene:
        # The template's name has to tell a city from a country. A reader can.
        is_evident = not words.scene.place or (is_evident_kind(words.scene.place) and not voice.plain)
        where = given if is_evident else f"the {words.scene.place} {given}"
        return EnglishClause(words.scene.predicate, EnglishNounPhrase(where, ends_a_list=several), subject.plural)
    if not (voice.plain or several) and (unnamed := _by_the_value_alone(words, given, subject)):
        return unnamed
    adjective = "" if voice.plain else {"sort": amount, "grade": f"{noun} {amount}"}.get(words.stance, "")
    frame = voice.frames.of_value(value)
    if (holds_things(noun) or (frame and frame.is_place and " " not in noun)) and kind != "number":
        evident = not voice.plain and is_evident_kind(noun)
        return EnglishClause(
            IN, EnglishNounPhrase(amount if evident else f"the {noun} {amount}"), subject.plural, adjective=adjective
        )
    if words.stance == "described" and not voice.plain:
        had = _described(noun, amount)
    elif singular_of(noun) != noun:
        had = EnglishNounPhrase(f"{amount} as {subject.pronoun.possessor} {noun}", ends_a_list=True)
    else:
        had = EnglishNounPhrase(f"{noun} {amount}", "the", ends_a_list=several, is_a_label=" " in noun)
    return EnglishClause(HAVE, had, subject.plural, adjective=adjective)


def _by_the_value_alone(words: FieldWords, given: str, subject: "Subject") -> EnglishClause | None:
    noun, nothing = words.noun.singular, EnglishNounPhrase("")
    if noun == "language":
        return EnglishClause(
            Predicate("speak") if subject.noun.person else IN, EnglishNounPhrase(given), subject.plural
        )
    if is_a(noun, "label.n.04") or noun == "keyword":
        return EnglishClause(Predicate("be", "with", "tagged"), EnglishNounPhrase(given), subject.plural)
    match words.stance:
        case "state":
            return EnglishClause(Predicate("be", complement=given), nothing, subject.plural, adjective=given)
        case "calling":
            calling = Noun(given, given + PLURAL, person=subject.noun.person)
            said = Predicate("be", complement=calling.plural, complement_of_one=f"a {given}")
            return _as_its_noun(EnglishClause(said, nothing, subject.plural), calling, subject)
        case "sort" if is_a(noun, "color.n.01"):  # "Olive products" would be made of olives.
            return EnglishClause(IN, EnglishNounPhrase(given), subject.plural)
        case "had":
            return having(given, subject.plural)
        case "sort" if is_a(noun, "class.n.01"):
            return EnglishClause(
                IN, EnglishNounPhrase(f"the {given} {noun.split()[-1]}"), subject.plural, adjective=given
            )
    return None


def _as_its_noun(said: EnglishClause, noun: Noun, subject: "Subject") -> EnglishClause:
    """Unless the subject's noun is a role, which says how it is linked."""
    return said if subject.is_a_role else replace(said, adjective=noun.singular, stands_for=noun)


def _described(noun: str, given: str) -> EnglishNounPhrase:
    """As in "high risk", and "blue eyes" for an eye colour."""
    part, _, last = noun.rpartition(" ")
    if part and is_a(last, "color.n.01") and is_a(part, "body_part.n.01", "body_covering.n.01"):
        return EnglishNounPhrase(f"{given} {part if is_a(part, 'body_covering.n.01') else plural_of(part)}")
    head = (words := noun.split())[head_of(words)]
    is_counted = not is_mass(head) if part else is_countable(head)
    return EnglishNounPhrase(f"{given} {noun}", "a" * (is_counted and not names_a_quality(noun)))


def _can_be_sent(thing: Noun, field: str) -> bool:
    """Goods and dealings can. An account is not billed to its billing country, nor a bill to its bill state."""
    noun = thing.singular
    stays = thing.person or thing.kind in ("place", "organisation") or is_a(noun, "vehicle.n.01", "structure.n.01")
    goes = is_a(noun, "artifact.n.01", "commercial_document.n.01") or (thing.kind == "event" and is_a(noun, "act.n.02"))
    return goes and not (stays or field.split()[0] in noun.split())


def _in_year(date: FieldWords, given: str, subject: "Subject") -> EnglishClause:
    if date.happening == DATED:
        return EnglishClause(FROM, EnglishNounPhrase(given), subject.plural)
    if event := date.happening:
        return EnglishClause(event, EnglishNounPhrase(f"in {given}"), subject.plural, is_a_time=True)
    noun = date.noun.singular
    return having(f"{with_article(noun)} in {given}", subject.plural)


def _is_a_compound_participle(words: str) -> bool:
    """As "solar powered" is."""
    first, _, last = words.partition(" ")
    return last.endswith("ed") and " " not in last and is_participle(last) and first not in PREPOSITIONS
