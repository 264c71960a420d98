"""The standard order of parts that ask the same in any order, such as conditions and columns.

Recipes put those as they read best, which depends on the graph and its words. Ids and slots go by this order instead,
so it may never change.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import fields
from functools import reduce
from operator import is_
from typing import Any, TypeVar

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Field, Step

Part = TypeVar("Part", bound=m.Node)
_INCIDENTAL = ("slots", "named_by_link", "path", "constant", "properties", "incoming", "keyed")
# For each constructor, the names and defaults of its other fields.
_TELLING = {
    sort: [(each.name, each.default) for each in fields(sort) if each.name not in _INCIDENTAL]
    for sort in m.Node.__subclasses__()
}
_UNORDERED = frozenset({m.Members, m.Either, m.Table, m.Grouped})
_FUNCTIONS = ("total", "average", "count", "lowest", "highest", "share")
_QUANTITIES = (m.Value, m.Kind, m.Year, m.Arithmetic, m.Along, m.Yardstick, m.Summary)


def standard_order(node: m.Node) -> Sequence[int]:
    """The places of the node's parts."""
    parts = node.parts()
    if len(parts) < 2 or type(node) not in _UNORDERED:
        return range(len(parts))
    match node:
        case m.Table(_, columns):
            start, end = 1, 1 + len(columns)
        case m.Grouped():
            # The first statistic is not one among others if it cuts or ranks the groups.
            start, end = 2 + bool(node.having or node.places or node.ranked), len(parts)
        case _:
            start, end = 0, len(parts)
    # Their kinds mostly settle it, and those are much quicker to tell.
    ranks = list(map(_rank, parts[start:end]))
    keys: Sequence[Any] = ranks if len(set(ranks)) == len(ranks) else list(map(_standing, parts[start:end]))
    moved = sorted(range(start, end), key=lambda place: keys[place - start])
    return [*range(start), *moved, *range(end, len(parts))]


def standardised(node: Part) -> Part:
    """With all its parts in the standard order. It is the node itself if they are."""
    return _rearranged(node) or node  # type: ignore[return-value]


def with_parts(node: Part, parts: Iterable[m.Node], **others: object) -> Part:
    """`parts` take the places of the node's own."""
    left, values = iter(parts), []
    for name in node.__match_args__:
        value: Any = others[name] if name in others else getattr(node, name)
        if isinstance(value, m.Node):
            value = next(left)
        elif type(value) is tuple and value and isinstance(value[0], m.Node):
            value = tuple([next(left) for _ in value])
        values.append(value)
    return type(node)(*values)


def structure(part: Any) -> Hashable:
    """Without what the data happens to be like. Defaults are left out, so a new field of the algebra adds nothing."""
    if isinstance(part, m.Node):
        return _structure_of_node(part)
    if isinstance(part, Step):
        return part.property, part.inverse, part.target
    if isinstance(part, Field):
        return part.property, part.language
    return tuple(map(structure, part)) if isinstance(part, tuple) else part


@m.remembered
def _structure_of_node(node: m.Node) -> Hashable:
    stated = [(name, part) for name, default in _TELLING[type(node)] if (part := getattr(node, name)) != default]
    return type(node).__name__, *[(name, structure(part)) for name, part in stated]


@m.remembered
def _rearranged(node: m.Node) -> m.Node | None:
    own = node.parts()
    parts: list[m.Node]
    if isinstance(node, m.Arithmetic) and node.operator == "product":
        *firsts, last = sorted(map(standardised, _factors(node)), key=_standing)
        parts = [reduce(lambda left, right: m.Arithmetic("product", left, right), firsts), last]
    else:
        parts = [standardised(own[place]) for place in standard_order(node)]
    return None if all(map(is_, parts, own)) else with_parts(node, parts)


def _factors(product: m.Arithmetic) -> Iterator[m.Quantity]:
    for side in (product.left, product.right):
        is_unnamed_product = isinstance(side, m.Arithmetic) and side.operator == "product" and not side.notion
        yield from _factors(side) if is_unnamed_product else [side]  # type: ignore[arg-type]


@m.remembered
def _standing(part: m.Node) -> tuple[object, ...]:
    """By its kind, and then by its properties, whether or not their steps are said as one."""
    standard = standardised(part)
    return _rank(part), _properties(standard), repr(structure(standard))


def _properties(node: m.Node) -> list[tuple[str, bool]]:
    if isinstance(node, m.Link):
        return [(step.property, step.inverse) for step in node.steps]
    found = [each for part in node.parts() for each in _properties(part)]
    return [*found, (node.field.property, False)] if isinstance(node, m.Value) else found


def _rank(part: m.Node) -> tuple[int, ...]:
    match part:
        case m.Linked(_, m.Members(_, (inner,))):
            return _rank(inner)
        case m.Linked(_, m.Named()):
            return (0,)
        case m.Equals():
            return (1,)
        case m.Flag():
            return (2,)
        case m.Either():
            return (3,)
        case m.Column(m.Value(holder=m.Link()), optional):
            return optional, _QUANTITIES.index(m.Along)
        case m.Column(quantity, optional):
            return optional, _QUANTITIES.index(type(quantity))
        case m.Statistic(function):
            return (_FUNCTIONS.index(function),)
    return (4,)
