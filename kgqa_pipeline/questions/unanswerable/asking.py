"""What the kinds share: the answerable question that each starts from, and the steps of the answerable ones' making."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.answers.gold import Gold, UnsoundError
from kgqa_pipeline.artifacts.hashing import digest, keyed
from kgqa_pipeline.corpus.drafts import QuestionDraft, TemplateDraft
from kgqa_pipeline.corpus.no_answer import Entity, Form, Kind, Proof, Unanswerable
from kgqa_pipeline.corpus.records import TemplateHead
from kgqa_pipeline.graph.engine import ResultTable
from kgqa_pipeline.graph.terms import iri_of
from kgqa_pipeline.graph.vocabulary import NUMBER_TYPES, XSD
from kgqa_pipeline.languages.errors import UnsayableError
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import slots_of
from kgqa_pipeline.meanings.query import Query
from kgqa_pipeline.meanings.reads import reads_of
from kgqa_pipeline.meanings.slots import Filler, Fillers, Slot
from kgqa_pipeline.meanings.sparql.rendering import query_of
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.questions.filling import Filling
from kgqa_pipeline.questions.instantiation import Checked, Instantiator
from kgqa_pipeline.questions.rounds import at_once
from kgqa_pipeline.questions.settled import Settled
from kgqa_pipeline.templates.template import Template
from kgqa_pipeline.wording.mentions import Mention

if TYPE_CHECKING:
    from kgqa_pipeline.questions.translating.translator import Translated

Binding = Mapping[Slot, Filler]
# Each other language has these among its phrases.
_REPLIES: dict[Kind, str] = {
    "no_results": "There are none.",
    "unknown_entity": "{name} is not in the data.",
    "not_recorded": "The data does not record this for {name}.",
    "false_premise": "That is not so: {correction} The answer for {name} is: {answer}",
    "ambiguous": "{name} could mean {count} things. Which is meant? {answer}",
}


@dataclass(frozen=True)
class Seed:
    """An answerable question. Its template has the paraphrases that its questions were made with."""

    template: Template
    head: TemplateHead
    draft: QuestionDraft
    fillers: Fillers
    key: int

    @property
    def binding(self) -> dict[Slot, Filler]:
        return dict(zip(self.template.slots, self.fillers, strict=True))

    @property
    def paraphrase(self) -> str:
        return self.template.paraphrases[self.draft.paraphrase]


@dataclass(frozen=True)
class WordedQuestion:
    """A question in words."""

    template: Template
    # By language.
    texts: dict[str, str]
    # By IRI: the words that fit each entity alone.
    mentions: dict[str, str]


@dataclass(frozen=True)
class _Dictated(Filling):
    """It is told what to call some entities."""

    called: Mapping[str, Mention] = field(default_factory=dict, kw_only=True)

    def mention(self, slot: Slot, term: str, typed: bool, giveaways: Giveaways, key: int) -> Mention:
        return self.called.get(term) or super().mention(slot, term, typed, giveaways, key)


class ClassAsker:
    """For one class."""

    def __init__(self, maker: Instantiator, languages: Sequence[str]) -> None:
        self._languages, self._translated = languages, dict[str, dict[str, "Translated"]]()
        self.maker, self.facts, self.terms = maker, maker.facts, maker.terms
        self.lexicon, self.names = maker.filling.lexicon, maker.filling.names
        self.walks, self.frames = maker.binder.walks, maker.binder.frames
        self._checked: dict[str, Checked] = {}

    def checked(self, template: Template, meaning: m.Meaning | None = None) -> Checked:
        """With a meaning, which has its slots, the template asks that instead."""
        if meaning and meaning != template.meaning:
            query = query_of(meaning, self.terms.short, self.facts.size)
            template = replace(template, meaning=meaning, query=query, slots=slots_of(meaning), reads=reads_of(meaning))
        if template.query.text not in self._checked:
            template.reads.record(self.facts)
            self._checked[template.query.text] = self.maker.checked(template)
        return self._checked[template.query.text]

    def answer(self, checked: Checked, fillers: Fillers) -> tuple[str, Gold]:
        """The query and its answer, if that is sound."""
        return at_once(self.maker.on_snapshot(checked, fillers))

    def emptiness(self, checked: Checked, fillers: Fillers) -> Proof:
        """That the query has no result under any fair reading."""
        query = checked.queries.write(checked.template.query.text, fillers)
        nothing = no_rows(*(output.name for output in checked.template.query.outputs))
        found = checked.run(f"{query}\nLIMIT 1", 1)
        if not isinstance(found, ResultTable) or found.rows:
            raise UnsoundError("it has an answer")
        checked.fairness.check_answer(fillers, nothing)
        return proof_of(query, nothing)

    def units(self, template: Template, fillers: Fillers, paraphrase: str) -> Mapping[str, str]:
        checked = self.checked(template)
        query = checked.queries.write(template.query.text, fillers)
        return checked.units.of_question(query, paraphrase, self.maker.session, fillers)

    def mention_in(self, seed: Seed, slot: Slot) -> Mention:
        """How the seed mentions the entity in a slot."""
        term = seed.binding[slot].term
        words = seed.draft.question.mentions.get(iri_of(term))
        for found in self.names.mentions(term, slot.class_iri):
            if words == (found.found_by or found.text):
                return found
        for typed in (False, True):
            if (part := self.names.partial_mention(term, slot.class_iri, typed)) and part.text == words:
                return part
        raise UnsoundError("an entity has no mention that fits it alone")

    def entity(self, term: str, class_iri: str) -> Entity:
        return Entity(iri=iri_of(term), name=self.names.display_name(term, class_iri))

    def translations(self, template: Template) -> dict[str, "Translated"]:
        if template.template_id not in self._translated:
            self._translated[template.template_id] = self.maker.translations(template, self._languages)
        return self._translated[template.template_id]

    def worded(
        self,
        seed: Seed,
        binding: Binding,
        *,
        paraphrase: str = "",
        called: Mapping[str, Mention] | None = None,
        units: Mapping[str, str] | None = None,
        reword: Callable[["Translated"], "Translated"] = lambda same: same,
    ) -> WordedQuestion:
        """In the seed's paraphrase unless another is given. `called` has the words for some entities, by term."""
        template, checked, units = seed.template, self.checked(seed.template), units or {}
        styles = self.maker.filling.styles
        filling = _Dictated(
            self.lexicon,
            self.names,
            self.terms,
            styles,
            template.is_learned,
            bool(template.manual),
            called=called or {},
        )
        wording = checked.units.said_in(paraphrase or seed.paraphrase, units)
        filled = filling.fill(wording, binding, Giveaways(self.lexicon, self.names), seed.key)
        chosen = {term: words for term, words in filled.mentions.items() if term not in filling.called}
        checked.fairness.check_mentions(binding, chosen)
        texts, settled = {ENGLISH: filled.text}, Settled(binding, filled.chosen, units=units)
        for code, translated in self.translations(template).items():
            if text := reword(translated).text(seed.key, settled):
                texts[code] = text
        return WordedQuestion(template, texts, {iri_of(term): words for term, words in filled.mentions.items()})

    def question(
        self,
        seed: Seed,
        kind: Kind,
        identity: object,
        said: WordedQuestion,
        proof: Proof,
        *,
        reply: Mapping[str, object] | None = None,
        answers: Mapping[str, str] | None = None,
        **further: Any,
    ) -> Unanswerable:
        """`identity` tells it from the others of its kind. A right reply has the parts `reply`, and its `answers`."""
        replies, translated = {}, self.translations(said.template)
        for code in (code for code in said.texts if answers is None or code in answers):
            parts = {**(reply or {}), "answer": answers[code] if answers else ""}
            writing = translated[code].translator.answers.writing if code in translated else None
            with suppress(UnsayableError):
                replies[code] = writing.phrase(kind, **parts) if writing else _REPLIES[kind].format(**parts)
        english = replies.pop(ENGLISH)
        if replies:
            further |= {"translations": {code: said.texts[code] for code in replies}, "answer_translations": replies}
        return Unanswerable(
            id=f"question_{digest(kind, identity)}",
            question_text=said.texts[ENGLISH],
            kind=kind,
            class_name=seed.head.class_name,
            split="train",  # The corpus decides.
            reference_answer=english,
            proof=proof,
            template_id=seed.head.template_id,
            family=seed.head.family,
            difficulty=seed.head.difficulty,
            expects=_form_of(said.template.query),
            mentions={iri: words for iri, words in said.mentions.items() if words != further.get("name")},
            **further,
        )


def seed_of(template: Template, draft: TemplateDraft, question: QuestionDraft, fillers: Fillers, key: object) -> Seed:
    worded = replace(template, paraphrases=tuple(draft.head.paraphrases))
    return Seed(worded, draft.head, question, fillers, keyed(key, question.question.id))


def no_rows(*columns: str) -> Gold:
    return Gold(ResultTable(columns, []), ordered=False)


def proof_of(query: str, gold: Gold) -> Proof:
    return Proof(query=query, result=json.loads(gold.as_json()))


def terms_of(fillers: Fillers) -> list[str]:
    return [filler.term for filler in fillers]


def lone_entity(template: Template) -> Slot | None:
    """The slot of a generated template that has no other, if it is for an entity."""
    slots = template.slots
    return slots[0] if template.meaning and len(slots) == 1 and not slots[0].property else None


def _form_of(query: Query) -> Form:
    if len(query.outputs) != 1:
        return "table" if query.outputs else "boolean"
    (output,) = query.outputs
    if output.type in NUMBER_TYPES:
        return "number"
    return "value" if output.shows or output.computed or output.type.startswith(XSD) else "entities"
