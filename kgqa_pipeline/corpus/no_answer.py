"""A line of unanswerable.jsonl. docs/corpus-format.md describes its keys."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field, JsonValue

from kgqa_pipeline.corpus.folder.layout import JSONL, UNANSWERABLE, YAML
from kgqa_pipeline.corpus.lines import read_records
from kgqa_pipeline.corpus.records import Record, Worded
from kgqa_pipeline.settings import Difficulty, Split

Kind = Literal["no_results", "unknown_entity", "not_recorded", "false_premise", "ambiguous"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# A value is any literal but a number, and a table has several columns.
Form = Literal["entities", "value", "number", "boolean", "table"]


class Proof(Record):
    """A standard query, and its whole result as SPARQL JSON."""

    query: str
    result: dict[str, JsonValue]


class Entity(Record):
    iri: str
    name: str


class Candidate(Entity):
    """A thing that the question may be taken to be about, with the answer that it would then have."""

    reference_answer: str
    answer: Proof


class Premise(Record):
    """What the question says that a thing is linked to, and what it is linked to in the graph."""

    stated: Entity
    actual: list[Entity]
    # The true fact as a sentence.
    correction: str


class Unanswerable(Worded):
    kind: Kind
    class_name: str = Field(alias="class")
    split: Split
    # A right reply.
    reference_answer: str
    answer_translations: dict[str, str] = Field(default_factory=dict)
    proof: Proof
    # Of the sound template that it was made from.
    template_id: str
    family: str
    difficulty: Difficulty | None = None
    # The form of answer that its words ask for.
    expects: Form
    # The words for each real entity that it names, by IRI.
    mentions: dict[str, str] = Field(default_factory=dict)
    # For `unknown_entity` the name that fits nothing, and for `ambiguous` the one that fits several things.
    name: str | None = None
    # For `ambiguous` all that the name fits, and for `false_premise` the one thing that it is about.
    candidates: list[Candidate] | None = None
    premise: Premise | None = None

    @property
    def proofs(self) -> list[Proof]:
        """Its own, and then the answer of each candidate."""
        return [self.proof, *(each.answer for each in self.candidates or ())]


def file_beside(corpus: Path) -> Path:
    """Where the questions with no answer are that go with a corpus folder or file."""
    if corpus.is_dir():
        return corpus / UNANSWERABLE
    stem = Path(corpus.name.removesuffix(".gz")).stem
    return corpus.with_name(UNANSWERABLE if corpus.name in (YAML, JSONL) else f"{stem}.{UNANSWERABLE}")


def read_unanswerable(corpus: Path) -> list[Unanswerable]:
    """Those that go with a corpus folder or file. A folder of 0.2.0 has none."""
    path = file_beside(corpus)
    return read_records(path, Unanswerable, "a question with no answer") if path.is_file() else []


def as_lines(questions: Iterable[Unanswerable]) -> bytes:
    lines = (each.model_dump_json(exclude_unset=True, exclude_none=True) for each in questions)
    return "".join(f"{line}\n" for line in lines).encode()
