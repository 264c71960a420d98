"""The one value from which a template's query, its bindings and its sentences all come.

There are four sorts: things, conditions on a thing, quantities of a thing, and questions. Each is a few frozen
constructors that nest freely. Nothing here is in any language, nor in SPARQL.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import ClassVar, Literal, TypeVar, get_args

from kgqa_pipeline.meanings.slots import Slot
from kgqa_pipeline.ontology.statistics import Field, Step

Sort = TypeVar("Sort")
Found = TypeVar("Found")
Function = Literal["count", "total", "average", "lowest", "highest"]
Bound = Literal["above", "below", "between"]
COMMONEST_KINDS, COMMONEST_CLASSES = 3, 5


def remembered(work_out: Callable[[Sort], Found]) -> Callable[[Sort], Found]:
    """For what follows from a node alone. It is kept on the node, which many meanings may share."""
    name = f"{work_out.__module__}.{work_out.__name__}"

    @wraps(work_out)
    def recalled(node: Sort) -> Found:
        known: dict[str, Found] = node.__dict__
        if name not in known:
            known[name] = work_out(node)
        return known[name]

    return recalled


@dataclass(frozen=True)
class Node:
    __match_args__: ClassVar[tuple[str, ...]]

    @remembered
    def parts(self) -> tuple["Node", ...]:
        found: list[Node] = []
        for name in self.__match_args__:
            value = getattr(self, name)
            if isinstance(value, Node):
                found.append(value)
            elif type(value) is tuple and value and isinstance(value[0], Node):
                found += value
        return tuple(found)

    def walk(self) -> tuple["Node", ...]:
        """This node and all below it, each before its parts."""
        return self, *self._below()

    @remembered
    def _below(self) -> list["Node"]:
        found: list[Node] = []
        for part in self.parts():
            found += part, *part._below()
        return found

    def all(self, sort: type[Sort]) -> list[Sort]:
        return [node for node in self.walk() if isinstance(node, sort)]


@dataclass(frozen=True)
class Shortcut(Step):
    """Through nameless nodes: an object was "made by" whoever carried out its production.

    Its property is the key of the path, under which the graph and the lexicon know it as they know any property.
    """

    # In the path's own direction.
    via: tuple[Step, ...] = field(default=(), compare=False)

    @property
    def hops(self) -> tuple[Step, ...]:
        hops = self.via
        if self.inverse:  # Each node is tested as it is on the way out.
            tests = (True, *(step.needs_type for step in hops[:-1]))
            turned = [replace(backwards(step), needs_type=test) for step, test in zip(hops, tests, strict=True)]
            hops = tuple(reversed(turned))
        first, *between, last = hops
        return (
            replace(first, source=self.source),
            *between,
            replace(last, target=self.target, needs_type=self.needs_type),
        )


@dataclass(frozen=True)
class Link(Node):
    """Steps that a person takes for one: a breaker is "in" the region of its substation."""

    steps: tuple[Step, ...]
    # Its one step is followed once or more.
    any_depth: bool = False
    # Its words would be taken to mean at any depth, so they must say that they do not.
    directly: bool = False

    def __hash__(self) -> int:
        """Meanings are hashed all the time, and most of each is links and values."""
        return hash((self.steps[0].property, self.steps[0].source, self.steps[-1].target))

    @cached_property
    def hops(self) -> tuple[Step, ...]:
        """One for each triple that it takes."""
        return tuple(hop for step in self.steps for hop in (step.hops if isinstance(step, Shortcut) else (step,)))

    @property
    def source(self) -> str:
        return self.steps[0].source

    @property
    def target(self) -> str:
        return self.steps[-1].target

    @cached_property
    def to_one(self) -> bool:
        return not self.any_depth and all(step.to_one for step in self.steps)

    @cached_property
    def from_one(self) -> bool:
        return not self.any_depth and all(step.from_one for step in self.steps)


# Things


@dataclass(frozen=True)
class Members(Node):
    """Those of a class that meet every condition. The class is RESOURCE for a link's untyped targets."""

    class_iri: str
    conditions: tuple["Condition", ...] = ()
    # They are rows, and the conditions give their key. That leaves one, or a series over time to sum up.
    keyed: bool = False


@dataclass(frozen=True)
class Named(Node):
    """The entity that the question mentions, or with a count of two, either of two."""

    class_iri: str
    count: int = 1
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Best(Node):
    """The first few by a quantity, after skipping some: the second highest skips one."""

    things: Members
    by: "Quantity"
    highest: bool = True
    places: int = 1
    skipped: int = 0

    @property
    def class_iri(self) -> str:
        return self.things.class_iri


Things = Members | Named | Best


# Quantities. One that is no number or date can only be shown, matched or grouped by.


@dataclass(frozen=True)
class Value(Node):
    """A field of the thing, or of a nameless part that holds it for the thing, as an address holds a postcode."""

    field: Field
    holder: Link | None = None
    # It goes by the name of that link, as the amount of a price does.
    named_by_link: bool = False
    # The key of the whole path, if it is said as one field of the thing: an artist's birth date.
    path: str = ""

    @cached_property
    def as_said(self) -> "Value":
        """With a path as the one field that it is taken for."""
        if not (self.path and self.holder):
            return self
        return Value(replace(self.field, owner=self.holder.source, property=self.path, reached_by=""))

    def __hash__(self) -> int:
        return hash((self.field.property, self.field.owner))


@dataclass(frozen=True)
class Along(Node):
    """What a link leads to, or a quantity of that: its supplier, or the country of its supplier.

    Within one row, all that go along the same link to the same things speak of the same one of them.
    """

    link: Link
    things: Members
    quantity: "Quantity | None" = None


@dataclass(frozen=True)
class Summary(Node):
    """Over the linked things, each taken once. A count has no quantity, and is 0 where there are none."""

    function: Function
    link: Link
    things: Members
    quantity: "Quantity | None" = None


@dataclass(frozen=True)
class Arithmetic(Node):
    operator: Literal["difference", "product", "ratio"]
    left: "Quantity"
    right: "Quantity"
    # What people call the result, if they have a word for it. A cost is a price times a quantity.
    notion: Literal["", "area", "volume", "density", "cost"] = ""


@dataclass(frozen=True)
class Year(Node):
    date: Value


@dataclass(frozen=True)
class Kind(Node):
    """The thing's narrowest classes."""


@dataclass(frozen=True)
class Yardstick(Node):
    """The same for every thing: the quantity of a named one, or its average over some members."""

    things: Named | Members
    quantity: "Quantity"


Quantity = Value | Along | Summary | Arithmetic | Year | Kind | Yardstick


# Conditions


@dataclass(frozen=True)
class Linked(Node):
    """It leads to at least one of the things, whose class is the link's target."""

    link: Link
    things: Things


@dataclass(frozen=True)
class Sharing(Node):
    """It leads by `link` to what leads on by `back` to the named entity, and is not that entity itself."""

    link: Link
    back: Link
    named: Named


@dataclass(frozen=True)
class Typed(Node):
    """It is also a member of this class."""

    class_iri: str


@dataclass(frozen=True)
class Recorded(Node):
    """It has some value."""

    value: Value


@dataclass(frozen=True)
class Flag(Node):
    value: Value
    truth: bool
    # The literal, as the graph spells it.
    constant: str


@dataclass(frozen=True)
class Equals(Node):
    """It has the value that the question gives, or with a count of two, either of two."""

    value: Value | Year
    count: int = 1
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Compared(Node):
    """With another quantity, or else with thresholds that the question gives. Only "between" includes its bounds."""

    quantity: Quantity
    bound: Bound
    other: Quantity | None = None
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Containing(Node):
    """The text holds a part that the question gives, in any letter case."""

    value: Value
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Located(Node):
    """Its geometry lies in a box, in a polygon, inside the landmark's, or within a distance of it."""

    region: Literal["box", "polygon", "inside", "near"]
    landmark: Named | None = None
    # The geometries are lines or areas, so the words must say that all of each is meant.
    extended: bool = False
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Not(Node):
    condition: "Condition"


@dataclass(frozen=True)
class Either(Node):
    first: "Condition"
    second: "Condition"


Condition = Linked | Sharing | Typed | Recorded | Flag | Equals | Compared | Containing | Located | Not | Either


# Questions


@dataclass(frozen=True)
class Listing(Node):
    things: Things


@dataclass(frozen=True)
class Values(Node):
    """The distinct values that the things have, without the things."""

    things: Things
    quantity: Quantity


@dataclass(frozen=True)
class Count(Node):
    things: Members


@dataclass(frozen=True)
class Exists(Node):
    things: Members


@dataclass(frozen=True)
class Holds(Node):
    """Whether one thing meets a condition."""

    things: Things
    condition: Condition


@dataclass(frozen=True)
class Measure(Node):
    function: Function
    things: Things
    quantity: Quantity


@dataclass(frozen=True)
class Share(Node):
    """The percentage of the things that meet the condition."""

    things: Members
    condition: Condition


@dataclass(frozen=True)
class Column(Node):
    quantity: Quantity
    # A thing that lacks it keeps its row, with a gap.
    optional: bool = False


@dataclass(frozen=True)
class Table(Node):
    """The things, with columns beside them. A table of the best few is in their order."""

    things: Things
    columns: tuple[Column, ...]
    sorted_by: Quantity | None = None
    descending: bool = False

    def __post_init__(self) -> None:
        """Words and answer must agree on an order. "Where known" stands last, and a count is clearest last too."""

        def place(column: Column) -> tuple[bool, bool]:
            return column.optional, isinstance(column.quantity, Summary) and column.quantity.function == "count"

        object.__setattr__(self, "columns", tuple(sorted(self.columns, key=place)))


@dataclass(frozen=True)
class Statistic(Node):
    """Of a group's things, each taken once. A count has no quantity, and a share has a condition in its place."""

    function: Function | Literal["share"]
    quantity: Quantity | None = None
    condition: Condition | None = None


@dataclass(frozen=True)
class Grouped(Node):
    """Statistics of the things for each value of the key. Groups are cut and ranked by the first statistic."""

    things: Members
    key: Quantity
    statistics: tuple[Statistic, ...] = (Statistic("count"),)
    # Some groups have no things and so no row, which the words must say.
    omits_empty: bool = False
    # Only the groups beyond a threshold that the question gives.
    having: Bound | None = None
    # Only this many of the best groups, in their order. 0 is all, in no order unless they are `ranked`.
    places: int = 0
    ranked: bool = False
    highest: bool = True
    # False for "Which country do most suppliers come from?", which asks for the key alone.
    shows_statistics: bool = True
    slots: tuple[Slot, ...] = ()

    @property
    def is_in_order(self) -> bool:
        """The best few keys alone are a set, so they may tie with each other."""
        return self.ranked or (self.places > 0 and self.shows_statistics)


@dataclass(frozen=True)
class Contrast(Node):
    """Of two named things: which has the higher or the lower quantity, or by how much the first exceeds the second."""

    things: Named
    quantity: Quantity
    asks: Literal["higher", "lower", "difference"]


@dataclass(frozen=True)
class Description(Node):
    """Every property and value that the graph gives an entity, or only its classes, but for those of RDF and OWL."""

    things: Named
    # All that any member of its class has, which is what the answer can depend on.
    properties: tuple[str, ...] = ()
    only_classes: bool = False


# Subclasses and superclasses are at any depth. Properties are those whose declared domain is the class or a superclass,
# and links are such properties with their declared ranges. "Via" is the pairs of links that lead to the other class.
Declared = Literal["subclasses", "direct_subclasses", "superclasses", "properties", "links", "via"]
# The subclasses that have instances, with the number of each, or the first `COMMONEST_KINDS` of them.
Counted = Literal["census", "commonest"]
# By what the members have: their properties; their links either way, with the narrowest classes at the other end; the
# links either way between them and those of the other class; and the properties that only one of the two classes has.
Observed = Literal["usage", "modelling", "between", "difference"]
# Of all classes with instances, but for those of RDF and OWL: each with its number of instances; the first
# `COMMONEST_CLASSES` of those that have no such class directly below; and their namespaces. The schema's own class is
# only their partition.
Overall = Literal["classes", "main_classes", "vocabularies"]


@dataclass(frozen=True)
class Schema(Node):
    """About a class itself, about two, or about all."""

    class_iri: str
    asks: Declared | Counted | Observed | Overall
    other: str = ""
    # For what is observed: all that lead from and to the members, which is what the answer can depend on.
    properties: tuple[str, ...] = ()
    incoming: tuple[str, ...] = ()

    @property
    def counts_instances(self) -> bool:
        return self.asks in get_args(Counted)

    @property
    def is_observed(self) -> bool:
        return self.asks in get_args(Observed)

    @property
    def is_overall(self) -> bool:
        return self.asks in get_args(Overall)


Meaning = (
    Listing | Values | Count | Exists | Holds | Measure | Share | Table | Grouped | Contrast | Description | Schema
)


def root_of(meaning: Meaning) -> str:
    """The class that it is about, which is its partition."""
    return meaning.class_iri if isinstance(meaning, Schema) else meaning.things.class_iri


def link_of(*steps: Step) -> Link:
    return Link(steps)


def to_others(step: Step) -> Step:
    """For where the words say "other", as they do of a link within one class."""
    return replace(step, skips_self=True) if step.source == step.target else step


def backwards(step: Step) -> Step:
    return replace(
        step,
        source=step.target,
        target=step.source,
        inverse=not step.inverse,
        to_one=step.from_one,
        from_one=step.to_one,
        needs_type=True,
    )
