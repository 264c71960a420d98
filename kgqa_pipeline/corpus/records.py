"""The corpus format. docs/corpus-format.md describes each key."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.settings import Difficulty, Split

Generalisation = Literal["compositional", "zero_shot"]


class Record(BaseModel):
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    def given(self, other: type["Record"]) -> dict[str, Any]:
        """Its fields that are set and that `other` has too."""
        return {name: getattr(self, name) for name in _fields_of(other) & self.model_fields_set}

    def with_only(self, changes: dict[str, Any], **optional: Any) -> Self:
        """A copy in which each optional field that is empty is unset, and so is not written."""
        kept = {name: getattr(self, name) for name in self.model_fields_set - optional.keys()}
        return type(self)(**kept | changes | {name: value for name, value in optional.items() if value})


@cache
def _fields_of(record: type[Record]) -> frozenset[str]:
    return frozenset(record.model_fields)


class ReferenceStep(Record):
    name: str
    # Nearly all are text, which pydantic then takes without asking Python for its kind.
    args: dict[str, str | JsonValue]
    output: str | JsonValue = None
    output_media_type: str
    required_columns: list[str] | None = None
    ordered: bool | None = None
    by_coverage: bool | None = None


class Worded(Record):
    """What a question with an answer and one without have in common. Each puts its answer where its file has it."""

    id: str
    question_text: str
    # That of its text and its answer. It is not written where it is English.
    language: str = ENGLISH
    # Pydantic would copy a plain default deeply for each record.
    translations: dict[str, str] = Field(default_factory=dict)
    if TYPE_CHECKING:
        reference_answer: str
        answer_translations: dict[str, str] = {}

    @property
    def texts(self) -> dict[str, str]:
        """By language, its own first."""
        return {self.language: self.question_text, **self.translations}

    @property
    def answers(self) -> dict[str, str]:
        return {self.language: self.reference_answer, **self.answer_translations}

    def in_languages(self, codes: Sequence[str]) -> Self | None:
        """With the first as its own language, and those of the others that it has. None if it lacks the first."""
        texts, answers = self.texts, self.answers
        if codes[0] not in texts:
            return None
        first, *further = said = [code for code in dict.fromkeys(codes) if code in texts]
        if said == list(texts):
            return self
        return self.with_only(
            {"question_text": texts[first], "reference_answer": answers.get(first, "")},
            language=first != ENGLISH and first,
            translations={code: texts[code] for code in further},
            answer_translations={code: answers[code] for code in further if code in answers},
        )


class Question(Worded):
    parameter_bindings: dict[str, str]
    reference_answer: str
    answer_translations: dict[str, str] = Field(default_factory=dict)
    reference_steps: list[list[ReferenceStep]]

    @property
    def query_step(self) -> ReferenceStep:
        return next(step for group in reversed(self.reference_steps) for step in group if step.name == "sparql_query")

    @property
    def sparql(self) -> str:
        return str(self.query_step.args["query"])

    @property
    def mentions(self) -> dict[str, str]:
        """The words for each entity that it names, by IRI."""
        steps = (step for step in self.reference_steps[0] if step.name == "iri_discovery")
        return {str(step.output): str(step.args["query"]) for step in steps}


class OutputRecord(Record):
    name: str
    type: str


class Parameter(Record):
    name: str
    # Properties from the class asked about to the entity; `^` marks one that is read backwards.
    path: list[str]
    type: str


class FilteredProperty(Record):
    subject: str
    property: str
    type: str


class TranslatedWordings(Record):
    """A template's words in one language."""

    name: str
    description: str
    paraphrases: list[str]
    paraphrase_authors: list[str] | None = None


class TemplateHead(Record):
    template_id: str
    name: str
    description: str
    class_name: str = Field(alias="class")
    family: str
    origin: Literal["generated", "manual", "learned"]
    hops: int
    # Releases up to 0.2.0 wrote none.
    difficulty: Difficulty | None = None
    ontology_subset: str
    outputs: list[OutputRecord]
    parameters: list[Parameter]
    filters: list[FilteredProperty]
    sparql_template: str
    paraphrases: list[str]
    paraphrase_authors: list[str] | None = None
    language: str = ENGLISH
    translations: dict[str, TranslatedWordings] = Field(default_factory=dict)

    @property
    def wordings(self) -> dict[str, TranslatedWordings]:
        """By language, its own first."""
        return {self.language: TranslatedWordings(**self.given(TranslatedWordings)), **self.translations}

    def in_languages(self, codes: Sequence[str]) -> Self:
        """With the first that it has as its own language."""
        if not self.translations:
            return self
        wordings = self.wordings
        first, *further = [code for code in dict.fromkeys(codes) if code in wordings] or [self.language]
        return self.with_only(
            wordings[first].given(TranslatedWordings),
            paraphrase_authors=wordings[first].paraphrase_authors,
            language=first != ENGLISH and first,
            translations={code: wordings[code] for code in further},
        )


class TemplateRecord(TemplateHead):
    split: Split
    generalisation: Generalisation | None = None
    questions: list[Question]

    @classmethod
    def of(
        cls, head: TemplateHead, split: Split, generalisation: Generalisation | None, questions: list[Question]
    ) -> Self:
        marks = {"generalisation": generalisation} if generalisation else {}
        return cls(**head.given(TemplateHead), split=split, **marks, questions=questions)

    def lines(self) -> Iterator["QuestionLine"]:
        labels = {name: value for name, value in self.given(QuestionLine).items() if name not in _fields_of(Question)}
        return (QuestionLine(**question.given(Question), **labels) for question in self.questions)


class QuestionLine(Question):
    """A line of corpus.jsonl."""

    template_id: str
    class_name: str = Field(alias="class")
    family: str
    origin: str
    hops: int
    difficulty: Difficulty | None = None
    split: Split
    generalisation: Generalisation | None = None

    @property
    def labels(self) -> dict[str, str | int | None]:
        """What its template says of it."""
        return {key: getattr(self, name) for name, key in _LABELS.items()}


# By name: the key under which each is written.
_LABELS = {
    name: field.alias or name for name, field in QuestionLine.model_fields.items() if name not in Question.model_fields
}


class StoredHeads(Record):
    """What a build keeps so that its templates can be read without parsing YAML."""

    # The hash of the corpus.yaml that has these.
    of: str
    heads: list[TemplateHead]
