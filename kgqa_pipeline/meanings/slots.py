"""Slots: the places in a template's query and wordings that a binding fills."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

# The review page uses it too, so it keeps to what JavaScript's patterns have.
SLOT = re.compile(r"\$(ObjectIdentity|ValueFilter)\(([^()<>]*(?:<[^<>]*>[^()<>]*)*)\)")
# After a slot in a wording, it puts the filler's words in the plural.
PLURAL = "(s)"
# After a slot, it is fitted to the name: "Hayes Foods'".
GENITIVE = "'s"
BRACED_SLOT = re.compile(rf"\{{\s*({SLOT.pattern})\s*\}}")


@dataclass(frozen=True)
class Slot:
    """An entity of `class_iri`, or if there is a property, a value that members of the class have for it."""

    text: str
    class_iri: str
    property: str = ""
    datatype: str = ""
    path: tuple[str, ...] = ()

    def in_query(self) -> str:
        return f"{{{self.text}}}"


def takes_a_part(slot: Slot) -> bool:
    """Whether it is for a piece of a text, which is searched for."""
    return slot.text.rstrip("0123456789)").endswith(", part")


@dataclass(frozen=True)
class Filler:
    """What a slot is bound to: an N-Triples term, and its words unless it is an entity, which gets a mention."""

    term: str
    words: str = ""
    # The year or the month that a threshold begins or ends, which is all that need be said of it.
    period: str = field(default="", repr=False)


Fillers = tuple[Filler, ...]


def slot_arguments(text: str) -> list[str]:
    return re.findall(r"<[^<>]*>|[^,\s]+", text)


def entity_slot(number: int, class_iri: str, short: Callable[[str], str], path: tuple[str, ...] = ()) -> Slot:
    return Slot(f"$ObjectIdentity({number}, {short(class_iri)})", class_iri, path=path)


def value_slot(class_iri: str, property_iri: str, datatype: str, short: Callable[[str], str], role: str = "") -> Slot:
    arguments = [*map(short, (class_iri, property_iri, datatype)), *([role] if role else [])]
    return Slot(f"$ValueFilter({', '.join(arguments)})", class_iri, property_iri, datatype)
