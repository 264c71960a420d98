"""From a template and its bindings to questions with gold answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby, islice
from typing import TYPE_CHECKING

from kgqa_pipeline.answers.giveaways import Giveaways, check_telling
from kgqa_pipeline.answers.gold import Gold, UnfairError, UnsoundError, answers_to, check_computed, gold_of
from kgqa_pipeline.answers.words import AnswerWriter, WordedAnswer
from kgqa_pipeline.artifacts.hashing import digest, keyed
from kgqa_pipeline.bindings.binder import Binder
from kgqa_pipeline.bindings.series import Series
from kgqa_pipeline.bindings.spelling import Speller
from kgqa_pipeline.corpus.drafts import QuestionDraft, TemplateDraft
from kgqa_pipeline.corpus.identity import Identity
from kgqa_pipeline.corpus.records import Question, ReferenceStep
from kgqa_pipeline.corpus.review import REVIEWER
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.engine import ResultTable, Session
from kgqa_pipeline.graph.terms import iri_of, is_iri, plain_value
from kgqa_pipeline.meanings.slots import Filler, Fillers
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.questions.audit import Audit
from kgqa_pipeline.questions.endpoint_answers import EndpointAnswers
from kgqa_pipeline.questions.fairness import Fairness
from kgqa_pipeline.questions.filling import Filling
from kgqa_pipeline.questions.heads import head_of
from kgqa_pipeline.questions.own_stores import OwnStores
from kgqa_pipeline.questions.query_writer import QueryWriter
from kgqa_pipeline.questions.rounds import Quota, Steps, at_once, fill
from kgqa_pipeline.questions.series_steps import Retrieval, Retriever
from kgqa_pipeline.questions.settled import Settled
from kgqa_pipeline.questions.shortfalls import commonest, losses
from kgqa_pipeline.questions.unit_checks import TemplateUnits
from kgqa_pipeline.readings.bounds import Bounds
from kgqa_pipeline.readings.sequence import Readings
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.templates.running import Run, runner_of
from kgqa_pipeline.templates.template import Bound, Template
from kgqa_pipeline.templates.value_sources import ValueSource

if TYPE_CHECKING:
    from kgqa_pipeline.questions.translating.translator import Translated, Translator

TEMPLATES_AT_ONCE = 50
# By template id: who wrote each of its wordings.
Authors = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Checked:
    """A template, with the checks that its questions share."""

    template: Template
    queries: QueryWriter
    fairness: Fairness
    units: TemplateUnits
    run: Run


@dataclass(frozen=True)
class Instantiator:
    facts: GraphFacts
    terms: TermFacts
    filling: Filling
    answers: AnswerWriter
    series: Series
    session: Session
    own_stores: OwnStores
    speller: Speller
    readings: Readings
    audit: Audit
    binder: Binder
    settings: Settings
    translator: Callable[[str], "Translator"]
    endpoint: EndpointAnswers | None = None
    bounds: Bounds | None = None
    dropped: Counter[str] = field(default_factory=Counter)
    # By the id of a template that gave no question: the commonest reason.
    barren: dict[str, str] = field(default_factory=dict)
    _reached: dict[ValueSource, list[int]] = field(default_factory=dict)

    def drafts(
        self, bound: Iterable[tuple[Template, Bound]], authors: Authors, languages: Sequence[str] = ()
    ) -> list[TemplateDraft]:
        """Each is in its template's own language, which is English unless a person wrote it in another."""
        drafts, mistakes, bound = [], [], list(bound)
        likely = (query for each in bound for query in islice(self._sound_queries(*each), each[1].wanted))
        with closing(self.session), self.endpoint.asking(likely) if self.endpoint else nullcontext():
            for batch in self._batches(bound):
                translated = [self.translations(checked.template, languages) for checked, _ in batch]
                quotas = [self._quota(*each, others, authors) for each, others in zip(batch, translated, strict=True)]
                fill(quotas)
                for (checked, bindings), others, quota in zip(batch, translated, quotas, strict=True):
                    try:
                        drafts.append(self._draft(checked.template, bindings, others, quota, authors))
                    except InputError as error:
                        mistakes.append(str(error))
        if mistakes:
            raise InputError("\n".join(mistakes))
        return list(filter(None, drafts))

    def question(self, template: Template, fillers: Fillers, paraphrase: str) -> tuple[Question, WordedAnswer, Settled]:
        return at_once(self._question(self.checked(template), fillers, paraphrase))

    def translations(self, template: Template, languages: Sequence[str]) -> dict[str, "Translated"]:
        """In each of these but English, and in the template's own."""
        return {
            code: self.translator(code).of(template) for code in sorted({template.language, *languages} - {ENGLISH})
        }

    def _batches(self, bound: Iterable[tuple[Template, Bound]]) -> Iterator[list[tuple[Checked, Bound]]]:
        """A batch has at most one manual query, since its checks may hold a large part of the graph."""
        for query, group in groupby(bound, key=lambda each: each[0].manual and each[0].query):
            checked = ((self.checked(template), bindings) for template, bindings in group)
            while batch := list(islice(checked, None if query else TEMPLATES_AT_ONCE)):
                # The forms of a series have one query, and share its checks.
                shared = batch[0][0].fairness
                yield [(replace(each, fairness=shared), bindings) for each, bindings in batch] if query else batch

    def checked(self, template: Template) -> Checked:
        queries = QueryWriter(template.slots, self.terms)
        write = partial(queries.write, template.query.text)
        fairness = Fairness(template, write, self.readings, self.facts.snapshot, self.settings, self.bounds)
        units = TemplateUnits(template, self.facts, self.answers.lexicon, self._reached)
        run = self.own_stores.runner(template, runner_of(template, self.session))
        return Checked(template, queries, fairness, units, run)

    def _quota(
        self, checked: Checked, bound: Bound, translated: Mapping[str, "Translated"], authors: Authors
    ) -> Quota[QuestionDraft]:
        template = checked.template
        template.reads.record(self.facts)
        first = keyed(self.settings.seed, template.template_id)
        by_people = _by_people(template, authors.get(template.template_id, ()))

        def drafted(place: int, fillers: Fillers) -> Steps[QuestionDraft]:
            paraphrase = template.paraphrases[(first + place) % len(template.paraphrases)]
            question, answer, settled = yield from self._question(checked, fillers, paraphrase, paraphrase in by_people)
            gold = settled.gold
            draft = QuestionDraft(
                question=question,
                identity=Identity.of_record(question),
                rows=len(gold.answer.rows) if gold and isinstance(gold.answer, ResultTable) else 0,
                paraphrase=template.paraphrases.index(paraphrase),
                binding=place,
            )
            if answer.table:
                draft.tables = {ENGLISH: answer.table}
            for each in translated.values():
                yield
                each.add_to(draft, first + place, settled)
            if template.language != ENGLISH:
                _without_english(draft, template.language)
            if paraphrase in by_people:
                self.audit.check(template, draft.question, self.session, self.settings.questions.max_rows)
            return draft

        return Quota(enumerate(self.bindings(template, bound)), bound.wanted, drafted)

    def _draft(
        self,
        template: Template,
        bound: Bound,
        translated: Mapping[str, "Translated"],
        quota: Quota[QuestionDraft],
        authors: Authors,
    ) -> TemplateDraft | None:
        if quota.mistake:
            raise quota.mistake
        questions, reasons = quota.made, quota.reasons
        self.dropped.update(losses(template, bound, reasons, len(questions)))
        if not questions:
            self.barren.update({template.template_id: commonest(reasons)} if reasons else {})
            return None
        head = head_of(template, authors.get(template.template_id, ()), self.terms)
        if wordings := {code: each.record for code, each in translated.items() if each.record}:
            head.translations = wordings
        return TemplateDraft(
            head=head if template.language == ENGLISH else head.in_languages([template.language, *wordings]),
            split=template.manual.split if template.manual else None,
            terms=template.reads.terms,
            questions=questions,
        )

    def bindings(self, template: Template, bound: Bound) -> Iterator[Fillers]:
        """Few questions of generated templates are dropped, so spare bindings are sought only when one is."""
        yield from bound.bindings
        if template.meaning and template.slots and len(bound.bindings) >= bound.wanted:
            key = self.binder.walks.key(template.template_id)
            found = self.binder.bindings(template.meaning, key, self.settings.questions.max_rows)
            yield from islice(found, len(bound.bindings), bound.wanted + bound.ration.spare)

    def _question(
        self, checked: Checked, fillers: Fillers, paraphrase: str, is_a_persons: bool = False
    ) -> Steps[tuple[Question, WordedAnswer, Settled]]:
        template, lexicon, names = checked.template, self.filling.lexicon, self.filling.names
        endpoint, is_for_the_server = self.endpoint, _is_for_the_server(checked, fillers)
        if endpoint and is_for_the_server:
            query, gold = self._on_server(endpoint, checked, fillers)
        else:
            query, gold = yield from self.on_snapshot(checked, fillers)
        yield
        units = checked.units.of_question(query, paraphrase, self.session, fillers)
        if endpoint and not is_for_the_server:
            gold = endpoint.answer(query, gold, template.reads.terms, template.template_id)
        yield
        # Without their words, so that a lexicon changes no choice.
        key = keyed(self.settings.seed, template.template_id, tuple(Filler(filler.term) for filler in fillers))
        further = self._retrieval(template, gold, key)
        fillers += further.fillers if further else ()
        binding = dict(zip(template.slots, fillers, strict=True))
        giveaways = Giveaways.of(template, query, gold, fillers, lexicon, names)
        filling = replace(
            self.filling, as_written=template.is_learned, is_manual=bool(template.manual), is_a_persons=is_a_persons
        )
        filled = filling.fill(checked.units.said_in(paraphrase, units), binding, giveaways, key)
        checked.fairness.check_mentions(binding, filled.mentions)
        yield
        answer = WordedAnswer(further.answer) if further else self.answers.words(template, query, gold, units)
        yield
        discovery = [_discovery_step(term, words) for term, words in filled.mentions.items()]
        question = Question(
            id=f"question_{digest(template.template_id, [filler.term for filler in fillers])}",
            question_text=filled.text,
            parameter_bindings={slot.text: plain_value(filler.term) for slot, filler in binding.items()},
            reference_answer=answer.text,
            reference_steps=[
                *([discovery] if discovery else []),
                [_query_step(query, gold)],
                *(further.steps if further else []),
            ],
        )
        return question, answer, Settled(binding, filled.chosen, query, units, gold, giveaways, further)

    def _retrieval(self, template: Template, gold: Gold, key: int) -> Retrieval | None:
        if not (template.manual and template.manual.series):
            return None
        retriever = Retriever(self.series, self.filling.names, self.settings.questions.max_rows)
        return retriever.retrieval(gold, template.manual.series, template.query.outputs[-1].type, key)

    def on_snapshot(self, checked: Checked, fillers: Fillers) -> Steps[tuple[str, Gold]]:
        template = checked.template
        texts = template.query.text, *(template.manual.probes if template.manual else ())
        query, *probes = (checked.queries.write(text, fillers) for text in texts)
        yield
        answers = answers_to([query, *probes], checked.run, self.settings.questions.max_rows)
        yield
        gold = gold_of(answers, template.query, self.speller)
        if template.meaning:
            check_computed(template.query.outputs, gold)
            check_telling(template.query.outputs, gold, self.filling.names)
        yield
        checked.fairness.check_answer(fillers, gold)
        return query, gold

    def _on_server(self, endpoint: EndpointAnswers, checked: Checked, fillers: Fillers) -> tuple[str, Gold]:
        template, snapshot = checked.template, self.facts.snapshot
        assert template.manual
        texts = template.query.text, *template.manual.probes
        query, *probes = (checked.queries.write(text, fillers) for text in texts)
        checked.fairness.check_whole_graph(fillers, endpoint)
        run = partial(endpoint.unchecked_answer, template.template_id)
        gold = gold_of(answers_to([query, *probes], run, self.settings.questions.max_rows), template.query, None)
        cells = (term for row in gold.answer.rows for term in row) if isinstance(gold.answer, ResultTable) else ()
        if any(term and is_iri(term) and snapshot.find(term) is None for term in cells):
            raise UnsoundError("the answer has an entity that the sample lacks")
        return query, gold

    def _sound_queries(self, template: Template, bound: Bound) -> Iterator[tuple[str, str]]:
        checked = self.checked(template)
        for fillers in self.bindings(template, bound):
            with suppress(UnsoundError):
                yield template.template_id, at_once(self.on_snapshot(checked, fillers))[0]


def _is_for_the_server(checked: Checked, fillers: Fillers) -> bool:
    """The user asked for it, so it is not dropped merely because the sample has too little to answer it."""
    manual = checked.template.manual
    return bool(manual and not manual.shipped and checked.fairness.leaves_the_sample(fillers))


def _without_english(draft: QuestionDraft, own: str) -> None:
    """Filling a wording of another language as if it were English served only to choose the mentions."""
    question = draft.question.in_languages([own, *draft.question.translations])
    if question is None:
        raise UnfairError(draft.unsaid[own][0])
    draft.question, draft.identity = question, draft.identity.with_text(question.question_text)
    draft.paraphrase = draft.paraphrases[own]


def _by_people(template: Template, authors: tuple[str, ...]) -> set[str]:
    """The wordings that a user or a reviewer wrote."""
    if template.manual and not template.manual.shipped:
        return set(template.paraphrases)
    return {text for text, author in zip(template.paraphrases, authors, strict=False) if author == REVIEWER}


def _discovery_step(term: str, words: str) -> ReferenceStep:
    return ReferenceStep(
        name="iri_discovery",
        args={"query": words},
        output=iri_of(term),
        output_media_type="text/uri",
        required_columns=["uri"],
    )


def _query_step(query: str, gold: Gold) -> ReferenceStep:
    step = ReferenceStep(
        name="sparql_query",
        args={"query": query},
        output=gold.as_json(),
        output_media_type="application/sparql-results+json",
        required_columns=list(gold.answer.columns) if isinstance(gold.answer, ResultTable) else [],
    )
    if gold.ordered:
        step.ordered = True
    return step
