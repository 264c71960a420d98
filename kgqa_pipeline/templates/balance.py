"""Keeping the questions that compose in step with the plain ones of their class.

A class that is short of them asks its composed templates with more bindings, then makes more such templates, and last
repeats its plain ones less. Each moves in coarse steps, so that an edit seldom changes it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from kgqa_pipeline.meanings.slots import Fillers

# The share of a corpus that should be composed. A class that can reach it with a margin repeats its plain ones less.
LEAST_SHARE, MARGIN = 0.35, 0.1
# A template gives at most so many times what it merits, so one that is barely worth asking is seldom repeated.
STEP, MOST_BOOST = 1.2, 56
# A composed template may give as many questions as the most repeated plain one of its class, or else this many.
MOST_COMPOSED = 60
# A plain template may always give this many. Of those beyond, each composed question may push out so many.
FEW_REPEATS, MOST_DISPLACED = 12, 3


@dataclass
class Supply:
    """A template's bindings, which are sought only as they are needed."""

    search: Callable[[], Iterator[Fillers]]
    # A search that waits holds on to the instances that it works on. Where those are many it starts over instead.
    can_wait: bool
    is_spent: bool = False
    _found: list[Fillers] = field(default_factory=list)
    _waiting: Iterator[Fillers] | None = None

    def first(self, most: int) -> tuple[Fillers, ...]:
        if most > len(self._found) and not self.is_spent:
            rest = self._waiting or islice(self.search(), len(self._found), None)
            self._found += islice(rest, most - len(self._found))
            self.is_spent = len(self._found) < most
            self._waiting = rest if self.can_wait and not self.is_spent else None
        return tuple(self._found[:most])

    def promises(self, wanted: float) -> float:
        """How many of them it may have, as far as is known without a search."""
        return min(wanted, len(self._found)) if self.is_spent else wanted

    def gives(self, wanted: float) -> float:
        return min(wanted, len(self.first(math.ceil(wanted))))


@dataclass(frozen=True)
class Claim:
    supply: Supply
    is_composed: bool
    # The questions that the template deserves by itself. Every template gets one, however little this is.
    merit: float


class Balance:
    """Until it is settled, each template gets what it merits."""

    def __init__(self) -> None:
        self._composed: list[Claim] = []
        self._boost, self._most_composed, self._most_plain = 1.0, math.inf, math.inf

    def plenty(self, claim: Claim) -> float:
        """The questions that the template may have at scale 1."""
        if claim.is_composed:
            return max(round(min(claim.merit * min(self._boost, MOST_BOOST), self._most_composed), 1), 1)
        return max(round(min(claim.merit, self._most_plain), 1), 1)

    def gives(self, claim: Claim) -> float:
        return claim.supply.gives(self.plenty(claim))

    def settle(self, claims: Sequence[Claim], reserve: Iterator[Claim], composed_per_plain: float) -> None:
        """`reserve` makes further composed templates, best first, as they are taken from it."""
        self._composed = [each for each in claims if each.is_composed]
        plain = [self.gives(each) for each in claims if not each.is_composed]
        aim = composed_per_plain * sum(plain)
        self._most_composed = max([MOST_COMPOSED, *plain])
        composed = self._boosted(aim)
        while composed < aim and (claim := next(reserve, None)):
            self._composed.append(claim)
            composed = self._boosted(aim)
        self._most_plain = _most_repeats(plain, composed)

    def _boosted(self, aim: float) -> float:
        def promised() -> float:
            return sum(each.supply.promises(self.plenty(each)) for each in self._composed)

        def can_grow(claim: Claim) -> bool:
            is_short = 0 < claim.merit * self._boost < claim.supply.promises(self._most_composed)
            return is_short and self._boost < MOST_BOOST

        while (composed := sum(map(self.gives, self._composed))) < aim and any(map(can_grow, self._composed)):
            self._boost *= STEP
            while promised() < aim and any(map(can_grow, self._composed)):
                self._boost *= STEP
        return composed


def _most_repeats(plain: list[float], composed: float) -> float:
    enough = max(composed / (LEAST_SHARE + MARGIN) - composed, sum(plain) - MOST_DISPLACED * composed)
    if sum(plain) <= enough:
        return math.inf
    most: float = FEW_REPEATS
    while sum(min(each, most) for each in plain) < enough:
        most *= STEP
    return most
