"""What people's own questions ask about, which generated templates of the same sort get more questions for."""

from collections.abc import Collection
from dataclasses import dataclass

# What a template's questions grow by if people ask its family, and by as much again if they use all its terms.
GAIN = 0.5


@dataclass(frozen=True)
class Demand:
    """It has no counts, so that one more question seldom rebuilds a class."""

    families: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.families)

    def factor(self, family: str, terms: Collection[str]) -> float:
        used = sum(term in self.terms for term in terms) / (len(terms) or 1)
        return 1 + GAIN * ((family in self.families) + used)
