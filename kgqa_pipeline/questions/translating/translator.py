"""Saying a template's questions in one language, with the mentions that English chose and under the same guarantees."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from kgqa_pipeline.answers.words import WordedAnswer
from kgqa_pipeline.corpus.drafts import QuestionDraft
from kgqa_pipeline.corpus.machine_text import machine_text_in
from kgqa_pipeline.corpus.records import TranslatedWordings
from kgqa_pipeline.corpus.review import REVIEWER, Review
from kgqa_pipeline.graph.property_paths import PropertyPath
from kgqa_pipeline.languages.errors import UnsayableError
from kgqa_pipeline.languages.filling import Translating
from kgqa_pipeline.languages.speakers import Sources, Wording, speaker
from kgqa_pipeline.languages.writing import writing
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import PLURAL, SLOT, Slot
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.questions.audit import Audit
from kgqa_pipeline.questions.settled import Settled
from kgqa_pipeline.questions.translating.answers import TranslatedAnswers
from kgqa_pipeline.questions.translating.unsaid import Unsaid
from kgqa_pipeline.questions.unit_checks import TemplateUnits, UnitChecks
from kgqa_pipeline.templates.template import Template
from kgqa_pipeline.verifying.type_words import says_noun
from kgqa_pipeline.wording.mentions import Names


class Translator:
    """It remembers words, so it serves one stage of one class."""

    def __init__(
        self,
        code: str,
        sources: Sources,
        names: Names,
        facts: GraphFacts,
        terms: TermFacts,
        review: Review,
        audit: Audit,
    ) -> None:
        self.code, self.speaker, self.vocabulary = code, speaker(code, sources), sources.vocabulary(code)
        self.filling = Translating(code, self.vocabulary)
        self.answers = TranslatedAnswers(sources.lexicon, names, writing(code), self.vocabulary, self.speaker)
        self._facts, self._terms, self._review, self._audit = facts, terms, review, audit

    def of(self, template: Template) -> "Translated":
        try:
            worded, briefs = self._by_a_person(template) if template.manual else self._by_the_grammar(template)
        except UnsayableError as error:
            return Translated(self, template, None, (), self.cause(error))
        reworded, authors = [worded], dict[str, tuple[str, ...]]()
        self._review.reword(reworded, authors, self._terms.expand)
        texts, by = reworded[0].paraphrases, authors.get(template.template_id)
        record = TranslatedWordings(name=worded.name, description=worded.description, paraphrases=list(texts))
        if by:
            record.paraphrase_authors = list(by)
        return Translated(self, template, record, tuple(Wording(text, briefs.get(text, "")) for text in texts))

    def text(self, template: Template, wording: Wording, settled: Settled, *, by_people: bool = False) -> str:
        """Raises UnsayableError if it lacks words, or would break a guarantee."""
        if settled.units:
            units = TemplateUnits(template, self._facts, self.answers.lexicon)
            both = (
                units.said_in(each, settled.units, self.answers.with_unit) for each in (wording.text, wording.brief)
            )
            wording = Wording(*both)
        text = self.filling.fill(wording, settled.binding, settled.mentions, self._window(template, settled))
        if machine_text_in(text, settled.query) or (by_people and self._audit.stray_words(text, settled.query)):
            raise UnsayableError(Unsaid.MACHINE_TEXT)
        giveaways = settled.giveaways and replace(settled.giveaways, spelled=self.answers.spellings)
        if giveaways and giveaways.are_in(self.answers.writing.with_whole_numbers(text)):
            raise UnsayableError(Unsaid.GIVEN_AWAY)
        if not all(self._types_given(text, settled)):
            raise UnsayableError(Unsaid.NO_TYPE)
        return text

    def answer(self, template: Template, settled: Settled) -> WordedAnswer:
        if found := settled.retrieval:
            return WordedAnswer(self.speaker.series_answer(found.form, found.window, found.buckets))
        assert settled.gold is not None
        return self.answers.words(template, settled.query, settled.gold, settled.units)

    def cause(self, error: UnsayableError) -> tuple[str, ...]:
        """With the terms that lack words, if that is it."""
        short = self._terms.short
        names = (path.name(short) if (path := PropertyPath.of(key)) else short(key) for key in error.terms)
        return (Unsaid.NO_WORDS, *names) if error.terms else (error.reason,)

    def _by_the_grammar(self, template: Template) -> tuple[Template, dict[str, str]]:
        """The template in this language, and the brief form of each paraphrase."""
        assert template.meaning is not None
        said = self.speaker.wordings(template.meaning, template.template_id)
        both = tuple(text for each in said.paraphrases for text in (each.text, each.brief))
        both = self._with_true_units(replace(template, paraphrases=both)).paraphrases
        worded = replace(
            template, language=self.code, name=said.name, description=said.description, paraphrases=both[::2]
        )
        return worded, dict(zip(both[::2], both[1::2], strict=True))

    def _by_a_person(self, template: Template) -> tuple[Template, dict[str, str]]:
        manual = template.manual
        assert manual is not None
        given = next((each for each in manual.translations if each.language == self.code), None)
        if given is None:
            raise UnsayableError(Unsaid.NO_WORDING)
        name, texts = given.name, given.paraphrases
        if template.is_learned:
            if any(f"){PLURAL}" in text for text in texts):
                raise UnsayableError("its wording puts a name in the plural")
        elif form := manual.series:
            texts = self.speaker.series_wordings(given.quantity, texts[0], form, _window_slots(template))
            name = SLOT.sub("…", texts[0])
        description = given.description or name
        worded = replace(template, language=self.code, name=name, description=description, paraphrases=texts)
        worded = self._with_true_units(worded)
        if TemplateUnits(worded, self._facts, self.answers.lexicon).says_a_false_unit(worded.paraphrases[0]):
            raise UnsayableError("its wording has a unit that is not true of the values")
        return worded, {}

    def _with_true_units(self, template: Template) -> Template:
        return UnitChecks(self._facts, self.answers.lexicon).reworded(template, self.answers.with_unit)

    def _window(self, template: Template, settled: Settled) -> dict[Slot, str]:
        if not (found := settled.retrieval):
            return {}
        return dict(zip(_window_slots(template), self.speaker.window_words(found.form, found.window), strict=True))

    def _types_given(self, text: str, settled: Settled) -> Iterator[bool]:
        for slot, filler in settled.binding.items():
            if (mention := settled.mentions.get(filler.term)) and mention.needs_type:
                noun = self.vocabulary.noun(slot.class_iri)
                yield noun is not None and says_noun(text.replace(mention.text, " ", 1), noun)


@dataclass(frozen=True)
class Translated:
    """A template in one language."""

    translator: Translator
    template: Template
    # None if the language cannot say it, for the `cause`.
    record: TranslatedWordings | None
    wordings: tuple[Wording, ...]
    cause: tuple[str, ...] = ()

    def text(self, turn: int, settled: Settled) -> str | None:
        """In the paraphrase whose turn it is. None if the language cannot say it."""
        with suppress(UnsayableError):
            return self._text(turn % len(self.wordings), settled) if self.wordings else None
        return None

    def answer(self, settled: Settled) -> str | None:
        with suppress(UnsayableError):
            return self.translator.answer(self.template, settled).text
        return None

    def with_aside(self, slot: Slot, condition: m.Condition) -> "Translated":
        """With the condition in brackets after the entity in the slot, as something taken for granted."""
        try:
            aside = self.translator.speaker.turns(0).aside(condition, slot.class_iri)
        except UnsayableError:
            return replace(self, wordings=())
        said = f"{slot.text} ({aside})"
        both = ((each.text.replace(slot.text, said), each.brief.replace(slot.text, said)) for each in self.wordings)
        return replace(self, wordings=tuple(Wording(*each) for each in both))

    def add_to(self, draft: QuestionDraft, turn: int, settled: Settled) -> None:
        """The question's text and answer, or the cause why it has none. Only a field that is assigned to is stored."""
        code, question = self.translator.code, draft.question
        if not self.wordings:
            draft.unsaid |= {code: self.cause}
            return
        try:
            text = self._text(place := turn % len(self.wordings), settled)
            answer = self.translator.answer(self.template, settled)
        except UnsayableError as error:
            draft.unsaid |= {code: self.translator.cause(error)}
        else:
            question.translations = {**question.translations, code: text}
            question.answer_translations = {**question.answer_translations, code: answer.text}
            draft.paraphrases |= {code: place}
            if answer.table:
                draft.tables |= {code: answer.table}

    def _text(self, place: int, settled: Settled) -> str:
        manual, authors = self.template.manual, self.record and self.record.paraphrase_authors
        by_people = bool(manual and not manual.shipped) or bool(authors and authors[place] == REVIEWER)
        return self.translator.text(self.template, self.wordings[place], settled, by_people=by_people)


def _window_slots(template: Template) -> tuple[Slot, ...]:
    """Those that the query does not have."""
    return tuple(slot for slot in template.slots if slot.in_query() not in template.query.text)
