"""The corpus format. docs/corpus-format.md describes each key."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from kgqa_pipeline.settings import Difficulty
from kgqa_pipeline.templates.template import Split

Generalisation = Literal["compositional", "zero_shot"]


class Record(BaseModel):
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    def given(self, other: type["Record"]) -> dict[str, Any]:
        """Its fields that are set and that `other` has too."""
        return {name: getattr(self, name) for name in _fields_of(other) & self.model_fields_set}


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


class Question(Record):
    id: str
    question_text: str
    parameter_bindings: dict[str, str]
    reference_answer: str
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


class Filter(Record):
    subject: str
    property: str
    type: str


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
    filters: list[Filter]
    sparql_template: str
    paraphrases: list[str]
    paraphrase_authors: list[str] | None = None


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
        labels = self.given(QuestionLine)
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
        return self.model_dump(exclude=set(Question.model_fields))


class StoredHeads(Record):
    """What a build keeps so that its templates can be read without parsing YAML."""

    # The hash of the corpus.yaml that has these.
    of: str
    heads: list[TemplateHead]
