"""A template's id. Splits and review decisions hang on it, so it leaves out what the data happens to be like."""

from collections.abc import Hashable
from contextlib import suppress

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.graph.vocabulary import AS_WKT, HAS_GEOMETRY, RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.families import family_of
from kgqa_pipeline.meanings.order import standardised, structure

# The steps of a path, and the property and language of the field that it ends in.
_Reach = tuple[tuple[object, ...], object]


@m.remembered
def template_id(meaning: m.Meaning) -> str:
    return id_as_ordered(standardised(meaning))


def id_as_ordered(meaning: m.Meaning) -> str:
    """The id by which 0.2.0 knows it, with its conditions and columns as they stand."""
    family = family_of(meaning)
    if isinstance(meaning, m.Schema) and meaning.is_overall:
        return f"template_{family}_{digest(meaning.asks)}"
    # Stored corpora and decisions name a meaning that is only paths from its root by the hash of those paths.
    with suppress(_NestedError):
        return f"template_{family}_{digest(m.root_of(meaning), *_as_paths(meaning))}"
    return f"template_{family}_{digest(structure(meaning))}"


def essence(node: m.Node) -> Hashable:
    """Equal for nodes that differ only in the order of their conditions or columns."""
    return structure(standardised(node))


class _NestedError(Exception):
    pass


def _as_paths(meaning: m.Meaning) -> tuple[list[object], list[_Reach], str]:
    """Its conditions, its outputs and its form."""
    match meaning:
        case m.Listing(m.Best(things, m.Summary("count", link, m.Members(_, ()), None), True, 1, 0)):
            return _conditions(things), [(_steps(link), None)], "most"
        case m.Listing(m.Best(things, by, highest, places, 0)) if places == 1 or (highest and places == 3):
            return _conditions(things), [_reach(by)], "top_three" if places == 3 else "highest" if highest else "lowest"
        case m.Listing(things) | m.Count(things):
            extended = any(each.extended for each in things.all(m.Located))
            return _conditions(things), [], "extended" if extended else ""
        case m.Values(things, quantity):
            return _conditions(things), [_reach(quantity)], ""
        case m.Holds(things, condition):
            return [*_conditions(things), _condition(condition, ())], [], ""
        case m.Measure(function, things, quantity):
            return _conditions(things), [_reach(quantity)], function
        case m.Table(things, columns, None) if not any(column.optional for column in columns):
            return _conditions(things), [_reach(column.quantity) for column in columns], ""
        case m.Grouped(things, key, (m.Statistic("count"),), omits_empty, None, 0, False):
            return _conditions(things), [_reach(key)], "occupied" if omits_empty else "every"
    raise _NestedError


def _conditions(things: m.Things) -> list[object]:
    match things:
        case m.Named(count=1):
            return [("entity", ((), None), None)]
        case m.Members(_, conditions):
            return [_condition(each, ()) for each in conditions]
    raise _NestedError


def _condition(condition: m.Condition, before: tuple[object, ...]) -> tuple[str, _Reach, str | None]:
    match condition:
        case m.Linked(link, m.Named(_, count)):
            return "entity" if count == 1 else "either", (before + _steps(link), None), None
        case m.Linked(link, m.Members(_, (inner,))) if not isinstance(inner, m.Not | m.Sharing | m.Located):
            return _condition(inner, before + _steps(link))
        case m.Sharing(link, back):
            return "same", (_steps(link) + _steps(back), None), None
        case m.Not(m.Linked(link, m.Members(_, ()))):
            return "absent", (_steps(link), None), None
        case m.Not(m.Recorded(value)):
            return "absent", _reach(value), None
        case m.Flag(value, truth):
            return str(truth).lower(), _reach(value, before), None
        case m.Equals(value, 1):
            return "value", _reach(value, before), None
        case m.Compared(quantity, bound, None):
            return bound, _reach(quantity, before), None
        case m.Located(region, landmark):
            return region, (((HAS_GEOMETRY, False, RESOURCE),), (AS_WKT, "")), landmark.class_iri if landmark else None
    raise _NestedError


def _reach(quantity: m.Quantity, before: tuple[object, ...] = ()) -> _Reach:
    match quantity:
        case m.Value(field, holder):
            return before + (_steps(holder) if holder else ()), structure(field)
        case m.Along(link, m.Members(_, ()), onward):
            return _reach(onward, before + _steps(link)) if onward else (before + _steps(link), None)
    raise _NestedError


def _steps(link: m.Link) -> tuple[object, ...]:
    if link.any_depth:
        raise _NestedError
    return tuple(map(structure, link.steps))
