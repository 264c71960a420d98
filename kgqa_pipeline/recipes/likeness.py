"""Meanings that a reader would take for one question, or for questions of one kind."""

from collections.abc import Hashable

from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.order import structure


def likeness(meaning: m.Meaning, frames: Frames) -> Hashable | None:
    """A role says what its holder is, so meanings that differ only in the class of a named holder are alike.

    None for a meaning that names no holder of a role.
    """
    holders = [each for each in meaning.all(m.Linked) if _names_a_holder(each, frames)]
    return _without_classes(meaning, holders) if holders else None


def _without_classes(part: object, holders: list[m.Linked]) -> Hashable:
    if isinstance(part, m.Linked) and part in holders:
        return part.link.steps[0].property, part.link.steps[0].inverse, getattr(part.things, "count", 1)
    if isinstance(part, m.Node) and not isinstance(part, (m.Link, m.Value)):
        return type(part), *(_without_classes(getattr(part, name), holders) for name in part.__match_args__)
    return tuple(_without_classes(each, holders) for each in part) if isinstance(part, tuple) else structure(part)


def _names_a_holder(linked: m.Linked, frames: Frames) -> bool:
    if not isinstance(linked.things, m.Named) or len(linked.link.steps) > 1 or linked.link.any_depth:
        return False
    frame = frames.of_link(linked.link)
    return frame is not None and frame.has_role


def shape_of(part: object) -> Hashable:
    """Equal for meanings of one kind, which differ only in their terms."""
    if isinstance(part, m.Node):
        return _shape_of_node(part)
    return tuple(map(shape_of, part)) if isinstance(part, tuple) else part


@m.remembered
def _shape_of_node(part: m.Node) -> Hashable:
    if isinstance(part, m.Link):
        return part.any_depth
    if isinstance(part, m.Value):
        return part.field.kind, bool(part.field.language)
    if isinstance(part, m.Schema):
        return part.asks
    told = [getattr(part, name) for name in part.__match_args__ if name not in ("class_iri", "constant")]
    return type(part), *map(shape_of, told)
