"""The formats of dialogues.jsonl and turns.jsonl. docs/dialogues.md describes both."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from kgqa_pipeline.corpus.records import Question, QuestionLine, Record
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.settings import Split


class Persona(Record):
    name: str
    age: int
    gender: str
    # GraphTOD's spelling: what the user wants and prefers.
    informations: JsonValue


class AssistantTurn(Record):
    role: Literal["assistant"]
    text: str
    state: str


class UserTurn(Record):
    role: Literal["user"]
    text: str
    transition: str
    # Why the transition's function failed.
    error: str | None = None
    # In a grounded dialogue: the standalone question, or the entities that an ambiguous name fits.
    question: QuestionLine | None = None
    candidates: list[str] | None = None


Turn = Annotated[AssistantTurn | UserTurn, Field(discriminator="role")]


class Dialogue(Record):
    id: str = ""
    user: Persona
    conversation: list[Turn]
    random_walk: JsonValue
    seed: int
    knowledge: dict[str, JsonValue] | None = None
    split: Split | None = None
    # It is not written where it is English.
    language: str = ENGLISH

    @property
    def user_turns(self) -> list[UserTurn]:
        return [turn for turn in self.conversation if turn.role == "user"]

    @property
    def questions(self) -> list[Question]:
        return [turn.question for turn in self.user_turns if turn.question]


class Utterance(Record):
    role: Literal["assistant", "user"]
    text: str


class TurnLine(QuestionLine):
    """A line of turns.jsonl."""

    dialogue_id: str
    # Counts the user's turns from 1.
    turn: int
    transition: str
    utterance: str
    history: list[Utterance]
