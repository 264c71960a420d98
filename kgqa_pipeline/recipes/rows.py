"""The ways from a thing through its rows, such as its memberships, to the other things that those join it to."""

from collections.abc import Iterator

from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.statistics import Relation, Step
from kgqa_pipeline.recipes.classes import Classes

Way = tuple[tuple[Step, ...], Relation]


def ways_through_rows(classes: Classes, start: str, max_hops: int) -> Iterator[Way]:
    """Each as the steps to its last node, and the link from there. Between two things may stand two nameless nodes."""
    facts = classes.facts

    def onward(way: tuple[Step, ...]) -> Iterator[Way]:
        taken = {step.property for step in way}
        for each in facts.relations(way[-1].target) if len(way) < max_hops else ():
            step = each.step
            if step.target in (RESOURCE, start) or step.property in taken:
                continue
            if not _is_a_row(classes, step.target):
                if step.to_one and (way[1:] or not step.from_one) and each.targets > 1:
                    yield way, each
            elif len(way) == 1 and (step.to_one or step.from_one):
                yield from onward((*way, step))

    if not _is_a_row(classes, start):
        firsts = [each.step for each in facts.relations(start) if each.step.from_one and not each.step.to_one]
        for step in firsts:
            wider = (each.target for each in firsts if (each.property, each.inverse) == (step.property, step.inverse))
            is_the_widest = not any(step.target in facts.subclasses(iri) for iri in wider)
            if step.target != RESOURCE and is_the_widest and _is_a_row(classes, step.target):
                yield from onward((step,))


def _is_a_row(classes: Classes, class_iri: str) -> bool:
    return classes.is_nameless(class_iri) or classes.names.go_by_keys(class_iri)
