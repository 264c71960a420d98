"""The frames of a graph's terms, as the facts that stages read. A term that cannot be said has none."""

from typing import Any

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.frames.from_words import FromWords
from kgqa_pipeline.frames.kinds import ClassFrame, End, LinkFrame, ValueFrame
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Field, Step

_Ends = tuple[str, str, bool, str, bool, bool]


class Frames(FactSource):
    def __init__(self, derivation: FromWords) -> None:
        super().__init__()
        self._derivation = derivation

    def of_class(self, class_iri: str) -> ClassFrame | None:
        return self.class_frame(class_iri)

    def of_step(self, step: Step) -> LinkFrame | None:
        return self.step_frame(*_ends(step))

    def of_link(self, link: m.Link) -> LinkFrame | None:
        """Steps that are taken for one go by the first."""
        return self.of_step(link.steps[0])

    def of_field(self, field: Field) -> ValueFrame | None:
        return self.field_frame(field.owner, field.property, field.kind, field.language)

    def of_value(self, value: m.Value) -> ValueFrame | None:
        field = (value := value.as_said).field
        if value.holder is None:
            return self.of_field(field)
        step = value.holder.steps[-1]
        return self.held_frame(field.property, field.kind, field.language, value.named_by_link, *_ends(step))

    def heard_as(self, term: Step | m.Value) -> str:
        """Equal for two terms that the lexicon says alike, so that a question about one could mean the other."""
        if isinstance(term, Step):
            return self.step_heard_as(*_ends(term))
        field = (term := term.as_said).field
        link = _ends(term.holder.steps[-1]) if term.holder and term.named_by_link else ()
        return self.value_heard_as(field.owner, field.property, field.kind, field.language, *link)

    def container_as_heard(self, step: Step) -> End | None:
        """The end that the lexicon's words make a container, whatever the frame. A reader takes that at any depth."""
        return self.step_container(*_ends(step))

    @fact
    def class_frame(self, class_iri: str) -> ClassFrame | None:
        return self._derivation.of_class(class_iri)

    @fact
    def step_frame(self, *ends: str | bool) -> LinkFrame | None:
        return self._derivation.of_step(_step(ends))

    @fact
    def field_frame(self, *field: str) -> ValueFrame | None:
        return self._derivation.of_value(m.Value(_field(field)))

    @fact
    def held_frame(self, iri: str, kind: str, language: str, named: bool, *ends: str | bool) -> ValueFrame | None:
        step = _step(ends)
        return self._derivation.of_value(m.Value(_field((step.target, iri, kind, language)), m.link_of(step), named))

    @fact
    def step_heard_as(self, *ends: str | bool) -> str:
        return self._derivation.links.step_heard_as(_step(ends))

    @fact
    def step_container(self, *ends: str | bool) -> End | None:
        return self._derivation.links.container_as_heard(_step(ends))

    @fact
    def value_heard_as(self, owner: str, iri: str, kind: str, language: str, *ends: str | bool) -> str:
        holder = m.link_of(_step(ends)) if ends else None
        return self._derivation.value_heard_as(m.Value(_field((owner, iri, kind, language)), holder, bool(ends)))

    @fact
    def role_heard_as(self, property_iri: str) -> str | None:
        """For a link whose untyped targets are asked for as values are. None if it has no such name."""
        return self._derivation.role_heard_as(property_iri)

    @fact
    def joins_by_a_row(self, key: str) -> bool:
        """Whether the rows on a path tell how its two ends stand to each other, as memberships do."""
        return self._derivation.joins_by_a_row(key)

    @fact
    def only_pairs(self, row: str, first: str, second: str) -> bool:
        """Whether the class `row` does no more than join the two others, as an order line does."""
        return self._derivation.only_pairs(row, first, second)


# A fact's arguments are scalars.


def _ends(step: Step) -> _Ends:
    return step.source, step.property, step.inverse, step.target, step.to_one, step.from_one


def _step(ends: tuple[Any, ...]) -> Step:
    source, iri, inverse, target, to_one, from_one = ends
    return Step(source, iri, inverse, target, to_one, from_one, needs_type=True)


def _field(parts: tuple[Any, ...]) -> Field:
    owner, iri, kind, language = parts
    return Field(owner, iri, kind, "", single=True, language=language)
