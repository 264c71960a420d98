"""Giving each walk a split, and trying openings until one leads to a dialogue of full length."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.dialogues.engine import play
from kgqa_pipeline.dialogues.grounded.moves import Grounded
from kgqa_pipeline.dialogues.grounded.source import QuestionSource
from kgqa_pipeline.dialogues.grounded.talk import Talk
from kgqa_pipeline.dialogues.records import Dialogue
from kgqa_pipeline.dialogues.walks import SEEDS, Walk
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.settings import Split

ATTEMPTS = 4
# A dialogue of one question has no follow-up.
LEAST_QUESTIONS = 2


class NoDialogueError(InputError):
    """The corpus has nothing to start a dialogue from."""


def grounded_dialogues(
    walks: Sequence[Walk], moves: Mapping[str, str], corpus: Path, language: str | None
) -> Iterator[Dialogue]:
    source = QuestionSource(corpus, language)
    last_resort: Split | None = None
    for walk in (replace(each, graph=source.speech.in_its_words(each.graph)) for each in walks):
        # A small corpus may have too few templates in a split to make a dialogue of.
        splits = dict.fromkeys([source.makers.graph.splitting.side(str(walk.seed)), *get_args(Split)])
        best = None
        for split in splits:
            best = _longest([best, _best_attempt(walk, split, source, moves, ATTEMPTS)])
            if best and len(best.questions) >= LEAST_QUESTIONS:
                break
        if best is None:
            best = _best_attempt(walk, last_resort or "train", source, moves, 50 * ATTEMPTS)
        if best is None:
            raise NoDialogueError(
                f"{corpus}: no dialogue can be made of this corpus. "
                "It needs list or attribute templates about entities that have names."
            )
        last_resort = best.split
        if source.speech.code != ENGLISH:
            best.language = source.speech.code
        yield best


def _best_attempt(
    walk: Walk, split: Split, source: QuestionSource, moves: Mapping[str, str], attempts: int
) -> Dialogue | None:
    best = None
    for attempt in range(attempts):
        again = replace(walk, seed=keyed(walk.seed, split, attempt) % SEEDS, plan=() if attempt else walk.plan)
        dialogue = play(again, Grounded(Talk(source, split, again.seed), moves, walk.graph.closing_sentence))
        if dialogue and dialogue.questions:
            dialogue.split = split
            best = _longest([best, dialogue])
            if len(dialogue.user_turns) >= min(walk.graph.min_turns, walk.max_turns):
                break
    return best


def _longest(dialogues: list[Dialogue | None]) -> Dialogue | None:
    return max(filter(None, dialogues), key=lambda each: len(each.questions), default=None)
