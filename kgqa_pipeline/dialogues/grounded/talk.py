"""What one grounded dialogue has established: what "it" and "those" can stand for at this point."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from kgqa_pipeline.artifacts.hashing import keyed, pick
from kgqa_pipeline.dialogues.grounded.forms import Ask
from kgqa_pipeline.dialogues.grounded.repertoire import Shelf
from kgqa_pipeline.dialogues.grounded.source import QuestionSource
from kgqa_pipeline.languages.speakers import Turns
from kgqa_pipeline.settings import Split

Item = TypeVar("Item")


@dataclass(frozen=True)
class TalkedOf:
    number: int
    class_iri: str


@dataclass(frozen=True)
class Line:
    """Something that the user could say next, and what it leaves in focus."""

    # None for the standalone question itself.
    text: str | None
    ask: Ask
    # What "it" or "that substation" would mean after the reply.
    subject: TalkedOf | None = None
    # What "the second one" would count along, in the order that the assistant said it.
    listed: Sequence[TalkedOf] = ()
    # Set if the line picked this place in the list.
    place: int | None = None
    # The list that "those" would mean.
    those: Ask | None = None
    # The entity that the user named in it, and so could have got wrong.
    named: TalkedOf | None = None
    # For a line that narrows a list: the same with other values.
    corrections: Callable[[], Iterator["Line"]] | None = None
    # The entities that its name fits, if there are several. The assistant's `reply` then asks which is meant.
    candidates: Sequence[int] = ()
    # Said before the answer, or in its place.
    reply: str = ""
    # What the user says when asked which is meant.
    clarification: str = ""
    # The entity or value that the clarification gives.
    told: Sequence[int] = ()


@dataclass
class Talk:
    source: QuestionSource
    split: Split
    seed: int
    lines: list[Line] = field(default_factory=list)
    moves: Counter[str] = field(default_factory=Counter)
    # The entities that have been the subject, or were named. Going back to one would tell the user nothing.
    met: set[int] = field(default_factory=set)

    @property
    def last(self) -> Line | None:
        return self.lines[-1] if self.lines else None

    @property
    def turns(self) -> Turns:
        """The words for the next turn."""
        return self.source.speech.turns(self.key())

    def key(self, *parts: object) -> int:
        return keyed(self.seed, len(self.lines), *parts)

    def say(self, *options: str) -> str:
        return pick(options, self.key(options))

    def some(self, items: Iterable[Item], most: int) -> Iterator[Item]:
        """Each is drawn only when it is wanted, as the first often serves."""
        left = list(items)
        for draw in range(min(most, len(left))):
            yield left.pop(self.key(draw) % len(left))

    def shelf(self, class_iri: str) -> Shelf:
        return self.source.repertoire.shelves[self.split, class_iri]

    def term(self, entity: TalkedOf) -> str:
        return self.source.makers.graph.snapshot.terms[entity.number]

    def shown_as(self, entity: TalkedOf) -> str:
        return self.source.makers.worded.names.display_name(self.term(entity), entity.class_iri)

    def has_asked(self, ask: Ask) -> bool:
        answered = (line.ask for line in self.lines if not line.candidates)
        return any(each.form is ask.form and each.fillers == ask.fillers for each in answered)

    def add(self, move: str, line: Line) -> None:
        self.lines.append(line)
        self.moves[move] += 1
        given = (self.source.number(filler.term) for filler in line.ask.fillers if not filler.words)
        self.met |= {number for number in (*given, *line.told) if number is not None}
        self.met |= {line.subject.number} if line.subject else set()
