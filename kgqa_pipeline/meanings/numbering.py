"""Giving a meaning its slots. They are numbered in the standard order of its parts, as are its fillers."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from kgqa_pipeline.graph.vocabulary import AS_WKT, TYPE, WKT_LITERAL, XSD
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.order import standard_order, with_parts
from kgqa_pipeline.meanings.slots import Slot, entity_slot, value_slot

Part = TypeVar("Part", bound=m.Node)
Path = tuple[str, ...]


def with_slots(meaning: Part, short: Callable[[str], str]) -> Part:
    return _Numbering(short).filled(meaning, "", ())


@m.remembered
def slots_of(node: m.Node) -> tuple[Slot, ...]:
    found: tuple[Slot, ...] = ()
    parts = node.parts()
    for place in standard_order(node):
        found += slots_of(parts[place])
    return found + getattr(node, "slots", ())


@m.remembered
def _may_have_slots(node: m.Node) -> bool:
    return hasattr(node, "slots") or any(map(_may_have_slots, node.parts()))


class _Numbering:
    def __init__(self, short: Callable[[str], str]) -> None:
        self._short, self._entities = short, 0
        self._taken: Counter[str] = Counter()

    def filled(self, node: Part, owner: str, path: Path) -> Part:
        """`owner` is the class of the thing that the node speaks of, and `path` leads to it from the root."""
        if not _may_have_slots(node):
            return node
        owner = node.class_iri if isinstance(node, m.Members) else owner
        parts, things = list(node.parts()), getattr(node, "things", None)
        for place in standard_order(node):
            if isinstance(part := parts[place], m.Link):
                path += tuple("^" * step.inverse + step.property for step in part.hops)
            else:
                parts[place] = self.filled(part, owner, path)
                owner = getattr(part, "class_iri", owner) if part is things else owner
        return with_parts(node, parts, slots=self._slots(node, owner, path))

    def _slots(self, node: m.Node, owner: str, path: Path) -> tuple[Slot, ...]:
        match node:
            case m.Named(class_iri, count):
                self._entities += count
                numbers = range(self._entities - count, self._entities)
                return tuple(entity_slot(number, class_iri, self._short, path) for number in numbers)
            case m.Equals(m.Value(field), count):
                return tuple(self._value(field.owner, field.property, field.datatype) for _ in range(count))
            case m.Equals(m.Year(m.Value(field)), count):
                return tuple(self._value(field.owner, field.property, XSD + "integer", "year") for _ in range(count))
            case m.Containing(m.Value(field)):
                return (self._value(field.owner, field.property, XSD + "string", "part"),)
            case m.Compared(quantity, bound, None):
                return self._thresholds(quantity, bound, owner)
            case m.Grouped(having=str(bound), statistics=(first, *_)):
                return self._thresholds(first, bound, owner)
            case m.Located("box" | "polygon"):
                return (self._value(owner, AS_WKT, WKT_LITERAL),)
            case m.Located("near"):
                return (self._value(owner, AS_WKT, XSD + "decimal", "kilometres"),)
        return ()

    def _thresholds(self, quantity: m.Node, bound: str, owner: str) -> tuple[Slot, ...]:
        """Named after the first field that is measured, or the link that is counted."""
        roles = ("low", "high") if bound == "between" else ("",)
        while isinstance(quantity, m.Along | m.Summary | m.Statistic) and quantity.quantity:
            quantity = quantity.quantity
        if isinstance(quantity, m.Summary | m.Statistic):
            counted = quantity.link.hops[0].property if isinstance(quantity, m.Summary) else TYPE
            return tuple(self._value(owner, counted, XSD + "integer", role) for role in roles)
        field = next(iter(quantity.all(m.Value))).field
        datatype = XSD + ("string" if _is_a_date(quantity) else "decimal")
        return tuple(self._value(field.owner, field.property, datatype, role) for role in roles)

    def _value(self, owner: str, property_iri: str, datatype: str, role: str = "") -> Slot:
        slot = value_slot(owner, property_iri, datatype, self._short, role)
        self._taken[slot.text] += 1
        again = self._taken[slot.text]
        return slot if again == 1 else value_slot(owner, property_iri, datatype, self._short, f"{role}{again}")


def _is_a_date(quantity: m.Node) -> bool:
    """A year is a number, and so is all arithmetic."""
    if isinstance(quantity, m.Yardstick | m.Along | m.Summary) and quantity.quantity:
        return _is_a_date(quantity.quantity)
    return isinstance(quantity, m.Value) and quantity.field.kind == "date"
