"""The terms that another language than English lacks or doubts, and judging a model's words for them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from kgqa_pipeline.correcting.judging import Grounds, faults_of_form, trials
from kgqa_pipeline.correcting.present import Occurrence, PresentPhrase
from kgqa_pipeline.correcting.proposals import Proposal
from kgqa_pipeline.correcting.usage import UsedTerm
from kgqa_pipeline.graph.terms import is_iri
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.languages.errors import UnsayableError
from kgqa_pipeline.languages.speakers import Sources, speaker
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import with_slots
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.ontology.statistics import Field, Step
from kgqa_pipeline.plumbing.language_codes import name_of
from kgqa_pipeline.wording.entries import ClassEntry, LexiconFile, PropertyEntry
from kgqa_pipeline.wording.multilingual.language import Language, language_of
from kgqa_pipeline.wording.multilingual.lexicons import FLAG_KEYS, LINK_KEYS, NOUN_KEYS, faults_of, link_phrase
from kgqa_pipeline.wording.multilingual.nouns import bare, contradicts_the_dictionary, read_noun
from kgqa_pipeline.wording.multilingual.phrases import CASE_MARK, finite_verb, written_out
from kgqa_pipeline.wording.multilingual.vocabulary import GraphVocabulary, Vocabularies
from kgqa_pipeline.wording.value_words import member_name


def in_language(term: UsedTerm, key: str, occurrence: Occurrence, vocabularies: Vocabularies, code: str) -> UsedTerm:
    """The term with that language's words in the place of the English ones, which stay as evidence."""
    words, english = vocabularies.words(code), vocabularies.english
    said, vocabulary = words.said(key), GraphVocabulary(code, vocabularies)
    spoken = {name: getattr(said, name) for name in (*LINK_KEYS, *FLAG_KEYS)}
    present = {
        name: written_out(phrase, words.language, has_an_end=name in LINK_KEYS)
        for name, phrase in spoken.items()
        if phrase and not isinstance(phrase, str)
    }
    present |= said.written if said.words else {}
    if said.noun:
        present = dict.fromkeys(NOUN_KEYS, f"{bare(said.noun, words.language)} ({said.noun.gender})") | present
        present.setdefault("plural", said.noun.plural)
    phrases = {name: each.translated(present.get(name, "")) for name, each in term.phrases.items()}
    confidence, values = said.confidence, {}
    if not _is_said(occurrence, vocabularies, code):
        confidence = confidence.at_most(0.0, f"that gives no '{next(iter(phrases))}'") if said.words else confidence
    elif not said.words:
        confidence = replace(confidence, value=0.8, evidence="the grammar has its own words for such a link")
    if isinstance(occurrence, Field):
        unit = (field := english.field(occurrence)) and field.unit
        if unit and not words.unit(key, unit):
            phrases["unit"] = PresentPhrase(words="", forms=[], english=unit)
            confidence = confidence.at_most(0.0, f"the unit '{unit}' has no {name_of(code)} name")
        members = filter(is_iri, english.glossary.evidence(key).few_values())
        lacking = (each for each in members if not vocabulary.value(key, each))
        values = {member_name(each): (english.value_words(key, each, False) or "").strip('"') for each in lacking}
    if values:
        confidence = confidence.at_most(0.5, "some of its values have no words")
    judged = {"confidence": confidence.value, "doubtful": confidence.is_doubtful, "evidence": confidence.evidence}
    return term.model_copy(update={"phrases": phrases, "wordless_values": values, **judged})


def _is_said(occurrence: Occurrence, vocabularies: Vocabularies, code: str) -> bool:
    if isinstance(occurrence, Field):
        return bool(vocabularies.field_in(code, occurrence.property, occurrence.kind, ""))
    vocabulary = GraphVocabulary(code, vocabularies)
    if isinstance(occurrence, Step):
        words = vocabulary.link(occurrence)
        return bool(words and (words.role or occurrence.target != RESOURCE))
    return bool(vocabulary.noun(occurrence))


@dataclass(frozen=True)
class OtherJudge(Grounds):
    code: str

    def judged(self, proposals: Mapping[str, Proposal]) -> dict[str, Proposal]:
        """By IRI. Words that two terms are given tell neither from the other, so both lose them."""
        judged = dict(proposals)
        for iri in _taken(judged):
            judged[iri] = replace(judged[iri], fault=next(self._faults(iri, judged[iri].words), ""))
        words = self._with(judged).words(self.code)
        for iri in _taken(judged):
            if not (said := words.said(iri)).words:
                judged[iri] = replace(judged[iri], fault=said.confidence.evidence)
        vocabularies = self._with(judged)
        sources = Sources(self.frames, vocabularies.english, lambda code: GraphVocabulary(code, vocabularies))
        for iri in _taken(judged):
            judged[iri] = replace(judged[iri], sentences=tuple(self._sentences(trials(self.occurrences[iri]), sources)))
        return judged

    def _with(self, proposals: Mapping[str, Proposal]) -> Vocabularies:
        sections: dict[str, dict[str, dict[str, str]]] = {"classes": {}, "properties": {}}
        for iri in _taken(proposals):
            sections[self.terms[iri].section][iri] = proposals[iri].words
        file = LexiconFile.model_validate({"language": self.code, **sections})
        return Vocabularies(self.facts.inventory, self.amended(file))

    def _sentences(self, meanings: Iterable[m.Meaning], sources: Sources) -> Iterator[str]:
        """Not those that need a term which still lacks words."""
        for meaning in meanings:
            with suppress(UnsayableError):
                said = speaker(self.code, sources).sentence(
                    with_slots(meaning, self.facts.inventory.prefixes.shorten), 0
                )
                yield SLOT.sub("X", said)

    def _faults(self, iri: str, words: Mapping[str, str]) -> Iterator[str]:
        """Each check takes it that the earlier ones passed."""
        language, occurrence = language_of(self.code), self.occurrences[iri]
        for key, text in words.items():
            yield from faults_of_form(key, CASE_MARK.sub("", text))
        entry = ClassEntry.model_validate(words) if "singular" in words else PropertyEntry.model_validate(words)
        yield from (fault for _, fault in faults_of(entry, language))
        for key in (key for key in words if key not in ("plural", "unit")):
            yield from (_faults_of_noun if key in NOUN_KEYS else _faults_of_verb)(words[key], entry.plural, language)
        if "when_true" in words and words["when_true"] == words["when_false"]:
            yield "it says the same for true and false"
        if isinstance(occurrence, Step) and "forward" in words and words["forward"] == words["backward"]:
            relations = self.facts.relations(occurrence.source)
            if not any(each.symmetric for each in relations if each.step == occurrence):
                yield "it says the same in both directions"


def _taken(proposals: Mapping[str, Proposal]) -> list[str]:
    return [iri for iri, each in proposals.items() if each.is_taken]


def _faults_of_noun(text: str, plural: str | None, language: Language) -> Iterator[str]:
    """A person may know better than the dictionary. A model that differs from it has slipped."""
    if text.split()[0].lower() not in language.articles:
        yield f"'{text}' has no article to show its gender"
    reading = read_noun(text, language, plural)
    head = reading.noun.singular
    if contradicts_the_dictionary(reading, language):
        yield f"the dictionary has no {reading.noun.gender} singular '{head}'"
    usual = read_noun(text, language).noun
    if not reading.is_guessed and reading.noun.plural.lower() not in (usual.plural.lower(), head.lower()):
        yield f"'{plural}' is not the plural of '{text}'"


def _faults_of_verb(text: str, _: str | None, language: Language) -> Iterator[str]:
    if not isinstance(link_phrase(text, language), str) and not finite_verb(re.split(r"\W", text)[0], language):
        yield f"'{text}' does not begin with a {name_of(language.code)} verb"
