"""A sentence before it has a language: noun phrases, clauses and questions.

Its leaves are classes, links, values and slots, never words. A clause has no subject of its own: it is said of the
noun that it belongs to.
"""

from dataclasses import dataclass
from typing import Literal

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import Slot

# "Fronted" sets the scene before it asks. "Elliptic" leans on the question before it.
Mood = Literal["question", "order", "fronted", "request", "search", "elliptic"]


# Features


@dataclass(frozen=True)
class Limit:
    """Thresholds that the question gives."""

    bound: m.Bound
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Superlative:
    highest: bool
    places: int = 1
    skipped: int = 0


@dataclass(frozen=True)
class Comparative:
    """Against a thing that has the same quantity, against another quantity, or against a rival left unsaid."""

    higher: bool
    than: "Thing | Quantity | None" = None


Degree = Limit | Superlative | Comparative
# A degree in its place counts the things. "Average" is the typical member, as a standard of comparison.
Determiner = Literal["definite", "indefinite", "each", "all", "average"] | Degree


# Noun phrases for things


@dataclass(frozen=True)
class Mentioned:
    """One named entity, or either of two."""

    class_iri: str
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Reference:
    """What an earlier turn spoke of. An ordinal's `place` counts from 0, and -1 is the last."""

    class_iri: str
    how: Literal["pronoun", "demonstrative", "ordinal"] = "pronoun"
    plural: bool = False
    place: int = 0


@dataclass(frozen=True)
class Own:
    """The subject of the clause, or the thing in the row, that this stands in."""


@dataclass(frozen=True)
class RankingModifier:
    degree: Superlative
    # That a thing has the most or the least.
    claim: "RelationClause | ComparisonClause"


@dataclass(frozen=True)
class Nominal:
    """A class's noun with its clauses, in the order in which they are best heard."""

    class_iri: str
    determiner: Determiner
    plural: bool
    clauses: tuple["Clause", ...] = ()
    # It leaves out the one that it is compared with or linked from.
    other: bool = False
    ranking: RankingModifier | None = None
    # The link that leads to it, whose role may name it.
    via: m.Link | None = None
    # It picks from these, and not from the whole class.
    among: Reference | None = None
    # Its noun has just been said, in the scope of the question.
    resumed: bool = False
    # It is a row that its clauses single out, so a figure of it can be asked for by them alone.
    keyed: bool = False


Thing = Mentioned | Reference | Own | Nominal


# Noun phrases for quantities


@dataclass(frozen=True)
class OwnedValue:
    value: m.Value | m.Year | m.Kind
    owner: Thing


@dataclass(frozen=True)
class Related:
    """What a link leads to from its owner."""

    link: m.Link
    things: Nominal
    owner: Thing


@dataclass(frozen=True)
class Onward:
    """A quantity of what is related, whose owner is `Own`."""

    related: Related
    quantity: "Quantity"


@dataclass(frozen=True)
class Aggregate:
    """Of a quantity whose owner is `Own`, over some things. A count without a quantity is of the things themselves."""

    function: m.Function
    over: "Thing | Related"
    quantity: "Quantity | None" = None


@dataclass(frozen=True)
class Percentage:
    of: Nominal | Reference
    clause: "Clause"


@dataclass(frozen=True)
class Formula:
    """Its operands' owner is `Own`."""

    operator: Literal["difference", "product", "ratio"]
    operands: tuple["Quantity", ...]
    notion: str
    owner: Thing


Quantity = OwnedValue | Related | Onward | Aggregate | Percentage | Formula


# Clauses


@dataclass(frozen=True)
class RelationClause:
    """With several ends it holds of both, or of `either`."""

    link: m.Link
    ends: tuple[Thing, ...]
    either: bool = False
    negative: bool = False


@dataclass(frozen=True)
class Sameness:
    link: m.Link
    end: Thing
    negative: bool = False


@dataclass(frozen=True)
class Membership:
    class_iri: str
    negative: bool = False


@dataclass(frozen=True)
class Valuation:
    """That a field has some value, is true or false, equals one of the slots, or has one as a part."""

    value: m.Value | m.Year
    test: Literal["recorded", "true", "false", "equals", "contains"]
    slots: tuple[Slot, ...] = ()
    negative: bool = False
    # Parts that it does not have.
    but_not: tuple[Slot, ...] = ()
    # It equals each of the slots, and not just one.
    every: bool = False


@dataclass(frozen=True)
class ComparisonClause:
    quantity: Quantity
    degree: Degree
    negative: bool = False


@dataclass(frozen=True)
class Position:
    region: Literal["box", "polygon", "inside", "near"]
    landmark: Thing | None
    wholly: bool
    slots: tuple[Slot, ...]
    negative: bool = False


@dataclass(frozen=True)
class Coordination:
    either: bool
    clauses: tuple["Clause", ...]


Clause = RelationClause | Sameness | Membership | Valuation | ComparisonClause | Position | Coordination


# Questions


@dataclass(frozen=True)
class WhichThings:
    things: Thing


@dataclass(frozen=True)
class Inquiry:
    """What a quantity is. With `distinct`, many owners may share each of the values that are asked for."""

    quantity: Quantity
    distinct: bool = False


@dataclass(frozen=True)
class Existence:
    things: Nominal | Reference


@dataclass(frozen=True)
class PolarQuestion:
    subject: Thing
    clause: Clause


@dataclass(frozen=True)
class Tabulation:
    things: Thing
    columns: tuple[Quantity, ...]
    # These may have gaps.
    optional: tuple[Quantity, ...] = ()
    sorted_by: Quantity | None = None
    descending: bool = False


@dataclass(frozen=True)
class Breakdown:
    """Figures over `things` for each value of a key. The first figure cuts and ranks the groups."""

    things: Nominal
    key: Quantity
    figures: tuple[Aggregate | Percentage, ...]
    limit: Limit | None = None
    # With no places, all the groups are put in order.
    ranking: Superlative | None = None
    shows_figures: bool = True
    omits_empty: bool = False


@dataclass(frozen=True)
class WhichOfTwo:
    """Which of two things the clause holds of."""

    rivals: Mentioned
    clause: RelationClause | ComparisonClause


@dataclass(frozen=True)
class Excess:
    """By how much the first of two things exceeds the second."""

    rivals: Mentioned
    quantity: Quantity


@dataclass(frozen=True)
class Portrait:
    """All that is known of a thing, or all its classes."""

    subject: Thing
    only_classes: bool = False


@dataclass(frozen=True)
class Scoped:
    """A question in which the class's noun means only the things that were named before it."""

    scope: Nominal | Reference
    question: "Question"


Question = (
    WhichThings
    | Inquiry
    | Existence
    | PolarQuestion
    | Tabulation
    | Breakdown
    | WhichOfTwo
    | Excess
    | Portrait
    | Scoped
    | m.Schema
)
