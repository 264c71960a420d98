"""A template on its way to the corpus."""

import math
from dataclasses import dataclass, field

from kgqa_pipeline.meanings.algebra import Description, Meaning, Schema, root_of
from kgqa_pipeline.meanings.complexity import Complexity
from kgqa_pipeline.meanings.query import Query
from kgqa_pipeline.meanings.reads import Reads
from kgqa_pipeline.meanings.series import SeriesForm
from kgqa_pipeline.meanings.slots import Fillers, Slot
from kgqa_pipeline.meanings.stored import StoredMeaning
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.settings import Split


@dataclass(frozen=True)
class Translation:
    """What a person wrote for a manual template in another language than English."""

    language: str
    name: str
    description: str
    # For a series, the one that says what the `quantity` is of.
    paraphrases: tuple[str, ...]
    quantity: str = ""


@dataclass(frozen=True)
class Manual:
    """What only a manual template has."""

    place: str
    optional: bool
    # GROUP BY queries for its bindings, to be tried in order.
    searches: tuple[str, ...]
    # Variants that settle ties in opposite ways. The answer holds on every store only if they agree.
    probes: tuple[str, ...]
    split: Split | None = None
    shipped: bool = False
    series: SeriesForm | None = None
    # Sentences on a variable that nothing binds, which is the likely cause if it gives no question.
    unbound: str = ""
    # It was made from a person's question, so nobody is there to mend it.
    learned: bool = False
    translations: tuple[Translation, ...] = ()


@dataclass(frozen=True)
class Template:
    template_id: str
    name: str
    description: str
    class_iri: str
    family: str
    hops: int
    query: Query
    slots: tuple[Slot, ...]
    paraphrases: tuple[str, ...]
    reads: Reads
    # That of its name, description and paraphrases.
    language: str = ENGLISH
    meaning: StoredMeaning = None
    manual: Manual | None = None
    # The rest is for a generated one. Its bindings are found as it is chosen.
    bindings: tuple[Fillers, ...] = ()
    # The questions that it may have at scale 1, and the scale from which its class has room for it.
    plenty: float = 1
    entry: float = 0
    # It is the first of its class to ask about some property.
    covers: bool = False

    @property
    def is_learned(self) -> bool:
        return bool(self.manual and self.manual.learned)

    @property
    def asked_terms(self) -> list[str]:
        return terms_asked(self.meaning, self.reads)


def learned_loss(name: str, reason: str = "") -> str:
    """How a build counts a learned template that gave no question."""
    return f"learned template '{name}': {reason}"


def terms_asked(meaning: Meaning | None, reads: Reads) -> list[str]:
    """A description or a schema question reads every property of its subject, and asks about none of them."""
    return [root_of(meaning)] if isinstance(meaning, Description | Schema) else reads.terms


@dataclass(frozen=True)
class Ration:
    """The questions of one template."""

    # How many there are at scale 1. A fraction is the chance of one more, which the phase decides.
    usual: float = 1
    phase: float = 0.5
    # The scale from which the template is made at all.
    entry: float = 0
    # Its first question is made at any scale.
    essential: bool = False
    spare: int = 0

    def wanted(self, scale: float) -> int:
        return max(math.floor(scale * self.usual - self.phase) + 1, self.essential) if scale >= self.entry else 0

    def least_scale(self, number: int, binding: int) -> float:
        """For the question of this number, from 0, which came from the binding at that place."""
        return max(self.entry, (max(number, binding - self.spare) + self.phase) / self.usual)


@dataclass(frozen=True)
class Bound:
    """A template's candidate bindings, best first. A few are spare, as some questions will be dropped."""

    template_id: str
    bindings: tuple[Fillers, ...]
    # How many combinations the GROUP BY found.
    combinations: int | None = None
    # How many questions to make of them.
    wanted: int = 1
    ration: Ration = Ration()
    complexity: Complexity = field(default_factory=Complexity)
