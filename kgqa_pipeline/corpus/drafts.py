"""A class's questions before splits and twin removal."""

from pydantic import BaseModel, Field

from kgqa_pipeline.corpus.identity import Identity
from kgqa_pipeline.corpus.records import Question, TemplateHead
from kgqa_pipeline.meanings.complexity import Complexity
from kgqa_pipeline.settings import Split


class QuestionDraft(BaseModel):
    question: Question
    identity: Identity
    # For the report: the rows of the answer, none for a yes or no, and the index of the paraphrase used.
    rows: int = 0
    paraphrase: int = 0
    # By language: the words for each cell of an answer of several columns.
    tables: dict[str, list[list[str]]] = Field(default_factory=dict)
    # The index of the paraphrase in each further language.
    paraphrases: dict[str, int] = Field(default_factory=dict)
    # For each language that does not say it: the cause, and then any terms that lack words.
    unsaid: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    # The index of its binding among the template's.
    binding: int = 0
    # The least scale at which it has its turn, and whether it is made at smaller ones all the same.
    scale: float = 0
    essential: bool = False


class TemplateDraft(BaseModel):
    head: TemplateHead
    split: Split | None
    terms: list[str]
    questions: list[QuestionDraft]
    # Those of the terms that count as covered.
    asked: list[str] = []
    complexity: Complexity = Complexity()
