"""What a class, a link or a value is, in no language.

Each frame has a `confidence` from 0 to 1, and a `length`: about how many words it takes to say. Frames of terms that
are said alike by default have the same `sense`, which is only ever compared.
"""

from dataclasses import dataclass
from typing import Literal

from kgqa_pipeline.wording.entries import DIMENSIONS, ClassKind, Dimension, Use

__all__ = [
    "DIMENSIONS",
    "ClassFrame",
    "ClassKind",
    "Dimension",
    "End",
    "Fluency",
    "LinkFrame",
    "LinkKind",
    "Scale",
    "Topic",
    "Use",
    "ValueFrame",
]

End = Literal["source", "target"]
LinkKind = Literal[
    "containment",  # The head holds the other in space or in a hierarchy: a region and its substations.
    "part",  # The head is made up of the others: an order and the items that it includes.
    "possession",  # The head has the other, whose class says all: a product and its supplier.
    "role",  # The other is something to the head: an employee and their manager.
    "position",  # One is at a site, which does not hold it.
    "comparison",  # One is more than the other in some way.
    "event",  # It happened once: a person and where they were born.
    "action",  # One does something to the other, or stands in some other relation to it.
]
# A "count" is a number of whole things or units, as 12 goals or 3 days.
Scale = Literal["number", "count", "year", "date", "flag", "text"]
Topic = Literal["name", "description", "contact", "address", "coordinates"]
Fluency = Literal[
    "idiomatic",  # People say it so, wherever it stands.
    "stiff",  # It can be asked for and asked by, but within a clause it sounds like a triple read aloud.
    "awkward",  # Its words are no more than faithful.
]
LONGEST_BRIEF_LINK = 5


@dataclass(frozen=True)
class ClassFrame:
    # A "qualifier", such as a unit or a status, only says something of what points to it.
    kind: ClassKind | Literal["person", "qualifier", "thing"] = "thing"
    # Nobody would call an instance by this class.
    abstract: bool = False
    # A detail, such as a diagram point, that paths do not pass through.
    minor: bool = False
    length: int = 1
    confidence: float = 1.0
    # Its instances are part of how the data is kept or drawn, and not of what it is about.
    bookkeeping: bool = False
    # Its instances have no names of their own and only serve others, as order lines do. Paths do pass through them.
    helper: bool = False
    # Its instances only join other things, as terminals do, and people would rather ask about those.
    connector: bool = False
    # Its instances are measurements of other things, so their figures do not add up.
    observes: bool = False


@dataclass(frozen=True)
class LinkFrame:
    """Of a step, as seen from its source."""

    kind: LinkKind
    # The end that is the whole or the holder, or for which the other plays a role.
    head: End | None
    # The source is the subject or the agent. Otherwise the link is said of the target: the zones that X feeds.
    direct: bool
    # It has a third part besides its two ends, such as the role in which the target is had.
    qualified: bool = False
    # The target is the one holder of a role: the manager of, not a friend of.
    sole: bool = False
    # It says no more than the class of its target does.
    generic: bool = False
    # It says what the class of its source says already: managers that are the product manager of X.
    circular: bool = False
    # It holds of everything, so a thing that lacks it only lacks the record: being born somewhere.
    inevitable: bool = False
    # The end in or at which the other is, or was born, found or filed. The same then holds of what encloses that end.
    site: End | None = None
    # The end that encloses the other, as a country does a region and a category a narrower one.
    outer: End | None = None
    # It tells of the record and not of the thing, as a link to where the data came from does.
    bookkeeping: bool = False
    # Only specialists ask about it.
    minor: bool = False
    # Its targets are pages, files or keys, which have addresses and no names.
    to_addresses: bool = False
    fluency: Fluency = "idiomatic"
    sense: str = ""
    length: int = 1
    confidence: float = 1.0

    @property
    def brief(self) -> bool:
        return self.length <= LONGEST_BRIEF_LINK

    @property
    def is_inside(self) -> bool:
        return self.kind == "containment" and self.head == "target"

    @property
    def has(self) -> bool:
        return self.kind == "possession" and self.head == "source"

    @property
    def holds(self) -> bool:
        """The source has, contains or includes the target."""
        return self.kind in ("containment", "part", "possession") and self.head == "source"

    @property
    def is_owned(self) -> bool:
        """The source is simply "of" the target."""
        return self.kind == "possession" and not self.direct

    @property
    def has_role(self) -> bool:
        """The target plays a role for the source."""
        return self.kind == "role" and self.head == "source"

    @property
    def plays_role(self) -> bool:
        return self.kind == "role" and self.head == "target"

    @property
    def is_relative(self) -> bool:
        """The source is something to the target: its manager, a member or a part of it."""
        return self.head == "target" and self.kind in ("role", "action")

    @property
    def is_plain(self) -> bool:
        """Source, link and target follow each other briefly, with nothing else."""
        return self.direct and self.brief and not self.qualified

    @property
    def can_nest(self) -> bool:
        """Whether a long description can stand for the target."""
        return self.is_owned or self.is_plain

    @property
    def takes_quantifiers(self) -> bool:
        """Whether "the most" or "not any" can be said of the targets."""
        return self.is_plain and self.kind != "comparison"


@dataclass(frozen=True)
class ValueFrame:
    use: Use
    scale: Scale
    unit: str | None = None
    dimension: Dimension | None = None
    topic: Topic | None = None
    # A value names a place, such as a city.
    is_place: bool = False
    # A value names a sort of thing: cancelled orders.
    classifies: bool = False
    # To pick things by it, a question has to name the field beside the value, which people avoid.
    needs_its_name: bool = False
    # It only says how to read another value, as a unit does, or is a mere part of a date.
    is_incidental: bool = False
    # It is the moment at which something happened to its owner.
    event: bool = False
    # That happened to everything of its kind, as a birth did.
    inevitable: bool = False
    # It tells of the record and not of the thing, as the day of the last update does.
    bookkeeping: bool = False
    # Only specialists look it up, and nobody chooses things by it.
    minor: bool = False
    # A mean of it says something. One of ranks, angles or years does not.
    averages: bool = True
    # The property whose value its owners must share before it is added or ranked: the drug, for a dose.
    scaled_by: str | None = None
    # It is itself a highest or a lowest, so nobody ranks by it.
    extreme: bool = False
    # It is all that its owner stands for: the amount of a price, the name of a brand.
    bare: bool = False
    # It says what its owner's class says already: the name of an alternative name.
    circular: bool = False
    # A flag that is false is either the mere denial of the true one, or has a notion of its own: open and closed.
    when_false: Literal["denial", "opposite"] | None = None
    # Its texts are dates or measurements, which nobody matches exactly or groups by.
    holds_figures: bool = False
    fluency: Fluency = "idiomatic"
    sense: str = ""
    length: int = 1
    confidence: float = 1.0

    @property
    def is_ordered(self) -> bool:
        """It is compared and ranked."""
        return self.use in ("measure", "amount")

    @property
    def is_quantity(self) -> bool:
        return self.is_ordered and self.scale in ("number", "count")

    @property
    def adds_up(self) -> bool:
        return self.is_quantity and self.use == "amount"

    @property
    def is_moment(self) -> bool:
        return self.scale in ("year", "date")

    @property
    def is_identifier(self) -> bool:
        return self.use in ("identifier", "short_identifier")

    @property
    def is_length(self) -> bool:
        """Along any axis."""
        return self.dimension in ("length", "width", "height", "depth")
