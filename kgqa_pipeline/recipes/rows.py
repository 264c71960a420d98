"""The ways from a thing through its rows, such as its memberships, to the other things that those join it to."""

from collections.abc import Iterator

from kgqa_pipeline.graph.arrays import among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.statistics import Relation, Step
from kgqa_pipeline.recipes.classes import Classes

Way = tuple[tuple[Step, ...], Relation]


def ways_through_rows(classes: Classes, start: str, max_hops: int) -> Iterator[Way]:
    """Each as the steps to its last node, and the link from there. Between two things may stand two nameless nodes."""
    facts = classes.facts

    def onward(way: tuple[Step, ...]) -> Iterator[Way]:
        taken = {step.property for step in way}
        for each in _relations(facts, way[-1]) if len(way) < max_hops else ():
            step = each.step
            is_the_other_end = not way[1:] and step.property in taken and _ties_two(facts, way[0])
            if step.target in (RESOURCE, start) or (step.property in taken and not is_the_other_end):
                continue
            if not _is_a_row(classes, step.target):
                if step.to_one and (way[1:] or not step.from_one) and each.targets > 1:
                    yield way, each
            elif len(way) == 1 and (step.to_one or step.from_one) and not is_the_other_end:
                yield from onward((*way, step))

    if not _is_a_row(classes, start):
        firsts = [each.step for each in facts.relations(start) if each.step.from_one and not each.step.to_one]
        for step in firsts:
            wider = (each.target for each in firsts if (each.property, each.inverse) == (step.property, step.inverse))
            is_the_widest = not any(step.target in facts.subclasses(iri) for iri in wider)
            if (
                step.target != RESOURCE
                and is_the_widest
                and (_is_a_row(classes, step.target) or _ties_two(facts, step))
            ):
                yield from onward((step,))
        for step in _to_untyped_rows(facts, start):
            yield from onward((step,))


def _ties_two(facts: GraphFacts, step: Step) -> bool:
    """Whether each of its targets leads back, by the same property, to its source and to one thing of another class."""
    if step.target == RESOURCE or not step.from_one:
        return False
    ends = facts.column(step.target, step.property, not step.inverse)
    return len(ends) == 2 * len(ends.holders) and len(ends.holders) == len(facts.along(step))


def _to_untyped_rows(facts: GraphFacts, start: str) -> Iterator[Step]:
    for iri in facts.properties_toward(start):
        rows = facts.column(start, iri, True)
        is_asked = iri in facts.inventory.properties and not facts.relations_by(start, iri, True)
        if is_asked and len(rows.holders) < len(rows) == len(rows.ends):
            yield Step(start, iri, True, RESOURCE, False, True, False, False)


def _relations(facts: GraphFacts, step: Step) -> Iterator[Relation]:
    """Of the nodes that the step leads to. Untyped ones have those of the properties that nothing else has."""
    if step.target != RESOURCE:
        yield from facts.relations(step.target)
        return
    rows = facts.column(RESOURCE, step.property, False).holders
    for iri in facts.all_properties():
        if iri in facts.inventory.properties and among(facts.column(RESOURCE, iri, False).holders, rows).all():
            yield from facts.relations_by(RESOURCE, iri, False)


def _is_a_row(classes: Classes, class_iri: str) -> bool:
    return classes.is_nameless(class_iri) or classes.names.go_by_keys(class_iri)
