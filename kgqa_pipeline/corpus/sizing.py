"""Cutting a corpus to the size asked for, in the mix that it would have had.

The choice is made from the questions of the least scale that has enough. So it does not depend on how far beyond that
the classes happen to have been built, and an incremental build may start from the scale of the last one.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import get_args

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.corpus.assembly import Placed
from kgqa_pipeline.corpus.drafts import QuestionDraft, TemplateDraft
from kgqa_pipeline.settings import Difficulty
from kgqa_pipeline.templates.budget import SCALES

# A sample has to be this large to show the mix of the whole, and this much larger than what is chosen from it.
LEAST_SAMPLE, MARGIN = 1500, 1.3
_Candidate = tuple[TemplateDraft, QuestionDraft]


class ScaleTooSmallError(Exception):
    """The classes have to be built further."""

    def __init__(self, likely: float) -> None:
        self.likely = likely


def likely_scale(total: int, by_default: float) -> float:
    """For a graph whose default corpus has that many questions."""
    enough = (scale for scale in SCALES if scale * by_default >= _needed(total, scale))
    return next(enough, SCALES[-1])


def enough_drafts(
    drafts: Sequence[TemplateDraft], built: float, total: int, usable: Callable[[Sequence[TemplateDraft]], int]
) -> tuple[float, list[TemplateDraft]]:
    """The least scale of whose questions `total` are `usable`, or past which there are no more; and its drafts."""
    scales, before = [each.scale for draft in drafts for each in draft.questions], 0
    for scale in SCALES:
        if scale > built:
            likely = likely_scale(total, before / built)
            raise ScaleTooSmallError(max(scale, likely))
        count = sum(each <= scale for each in scales)
        exhausted = scale == SCALES[-1] or (scale > 1 and count == before)
        if exhausted or count >= _needed(total, scale):
            within = _within(drafts, scale)
            if exhausted or usable(within) >= total:
                break
        before = count
    return scale, within


def cut_to(
    corpus: Sequence[Placed], scale: float, total: int, weights: Mapping[str, float], properties: Mapping[str, str]
) -> list[Placed]:
    """`properties` has, for each IRI that covers a property, that property's name."""
    # Up to this scale no kind has been asked for more than it gives by default, so none has run out.
    true_to = min(scale, 1 / _greatest(weights))
    kept = {question.question.id for question in islice(_in_order(corpus, true_to, properties), total)}
    cut = (replace(each, questions=[q for q in each.questions if q.question.id in kept]) for each in corpus)
    return [each for each in cut if each.questions]


def _needed(total: int, scale: float) -> float:
    return total if scale >= 1 else max(MARGIN * total, LEAST_SAMPLE)


def _within(drafts: Sequence[TemplateDraft], scale: float) -> list[TemplateDraft]:
    kept = ((draft, [each for each in draft.questions if each.scale <= scale or each.essential]) for draft in drafts)
    return [draft.model_copy(update={"questions": questions}) for draft, questions in kept if questions]


def _in_order(corpus: Sequence[Placed], true_to: float, properties: Mapping[str, str]) -> Iterator[QuestionDraft]:
    """The kinds of question take turns, each as often as its share of those up to the scale `true_to`."""
    kinds: defaultdict[Hashable, list[_Candidate]] = defaultdict(list)
    for each in corpus:
        head = each.draft.head
        kinds[head.family, head.difficulty, each.draft.complexity.is_composed] += (
            (each.draft, question) for question in each.questions
        )
    covered: set[str] = set()
    waiting = []
    for kind, candidates in kinds.items():
        candidates.sort(key=lambda each: (each[1].scale, each[1].question.id))
        gap = 1 / (sum(question.scale <= true_to for _, question in candidates) or 0.5)
        first = gap * (keyed(kind) % 1000 + 0.5) / 1000
        waiting.append((first, str(kind), gap, _novel_first(candidates, covered, properties)))
    heapq.heapify(waiting)
    while waiting:
        turn, name, gap, questions = heapq.heappop(waiting)
        for question in islice(questions, 1):
            yield question
            heapq.heappush(waiting, (turn + gap, name, gap, questions))


def _greatest(weights: Mapping[str, float]) -> float:
    """That any question can have, or 1 if none is raised."""
    difficulties = weights.keys() & get_args(Difficulty)
    return math.prod(
        max([1, *map(weights.__getitem__, names)]) for names in (difficulties, weights.keys() - difficulties)
    )


def _novel_first(
    candidates: Sequence[_Candidate], covered: set[str], properties: Mapping[str, str]
) -> Iterator[QuestionDraft]:
    """First those that bring a property or a manual template that the corpus lacks so far."""
    rest = []
    for draft, question in candidates:
        brings = {properties[iri] for iri in draft.asked if iri in properties}
        if draft.head.origin != "generated":
            brings.add(draft.head.template_id)
        if brings <= covered:
            rest.append(question)
        else:
            covered |= brings
            yield question
    yield from rest
