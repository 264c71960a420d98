"""Ways to a named entity by two links, or by three where nothing between can be named.

A trail is worth what it is to the whole of each class on the way. A detour is judged only by the things that are
reached, so it finds the busbars behind a control's terminal though few terminals are a busbar's.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, TypeVar

from kgqa_pipeline.graph.arrays import Ids, among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.recipes.composed.trails import HUB, MOST_JOINED, Tie, is_row, is_well_named, only_renames, ties_of
from kgqa_pipeline.recipes.reach import Reach
from kgqa_pipeline.recipes.survey import LEAST_GROUP, Survey

Item = TypeVar("Item")
MOST_FIRST_LINKS, MOST_LINKS = 8, 3


class Detour(NamedTuple):
    ties: tuple[Tie, ...]
    # A few of the things at its end.
    reached: Ids
    worth: float

    @property
    def end(self) -> str:
        return self.ties[-1].link.target


def detours(survey: Survey) -> Iterator[Reach]:
    """Best first, and each last property and each end once before any comes again."""
    best = sorted(survey.shared(_detours_of), key=lambda each: -round(each.worth, 1))
    reaches = [Reach(tuple(tie.link for tie in each.ties)) for each in best]
    return iter(_spread(reaches, lambda reach: (reach.properties[-1], reach.end)))


def _spread(items: list[Item], marks: Callable[[Item], tuple[Hashable, ...]]) -> list[Item]:
    """In their order, but each waits a turn for every earlier one that shares a mark with it."""
    seen, turns = Counter[Hashable](), []
    for item in items:
        turns.append((sum(seen[mark] for mark in marks(item)), item))
        seen.update(marks(item))
    return [item for _, item in sorted(turns, key=lambda each: each[0])]


def _detours_of(survey: Survey) -> list[Detour]:
    walks, ties = survey.walks, survey.shared(ties_of)
    near = {tie.link.target for tie in ties} - {survey.root}
    firsts = [tie for tie in ties if _can_be_passed(survey, tie)] if survey.limits.connecting_properties else []
    firsts = _spread(firsts, lambda tie: (tie.link.steps[0].property,))
    level = [Detour((tie,), walks.ends(tie.link), tie.share**0.5) for tie in firsts[:MOST_FIRST_LINKS]]
    found: list[Detour] = []
    while level:
        longer = [onward for each in level for onward in _longer(survey, each)]
        # What has a link of its own to a class is asked by that, unless the other way leads among peers.
        named = (each for each in longer if each.end not in near or each.ties[-1].is_sideways)
        found += (each for each in named if is_well_named(survey, each.end))
        unnamed = (each for each in longer if not is_well_named(survey, each.ties[-1].link.source))
        level = [each for each in unnamed if len(each.ties) < MOST_LINKS and _can_be_passed(survey, each.ties[-1])]
    return found


def _can_be_passed(survey: Survey, tie: Tie) -> bool:
    end = tie.link.target
    return end != RESOURCE and tie.frame.brief and not tie.is_sideways and not survey.classes.is_abstract(end)


def _longer(survey: Survey, detour: Detour) -> Iterator[Detour]:
    hops = sum(len(tie.link.steps) for tie in detour.ties)
    for tie in survey.of(detour.end).shared(ties_of):
        end = tie.link.target
        if end == RESOURCE or len(tie.link.steps) > 1 or hops >= survey.limits.max_hops or not _follows(detour, tie):
            continue
        edges = survey.facts.along(tie.link.steps[0])
        if not only_renames(survey, tie) and (share := among(detour.reached, edges.holders).mean()):
            # People pass through what merely joins two things without thinking of it.
            ease = 1.0 if tie.fan_out < LEAST_GROUP or survey.of(detour.end).shared(is_row) else 0.7
            # A thing with a name of its own is seldom pointed at by one of its parts.
            ease *= 0.5 if tie.frame.holds and tie.link.from_one and is_well_named(survey, detour.end) else 1.0
            reached = survey.walks.few(edges.reach(detour.reached))
            yield Detour((*detour.ties, tie), reached, detour.worth * ease * float(share) ** 0.25)


def _follows(detour: Detour, tie: Tie) -> bool:
    last, end = detour.ties[-1], tie.link.target
    if not tie.frame.brief or tie.frame.kind == "comparison":
        return False
    if tie.is_sideways:
        return last.link.from_one and tie.rivals == 1
    if end == last.link.source:
        joins = last.fan_out >= LEAST_GROUP <= tie.fan_out <= MOST_JOINED
        return joins and len(detour.ties) == 1 and tie.frame.kind != "containment"
    past_a_hub = last.fan_in >= HUB and tie.fan_out >= LEAST_GROUP
    return not past_a_hub and all(end != each.link.source for each in detour.ties)
