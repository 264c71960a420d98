"""How people take each class: as an everyday one, a mere heading, or a helper that they reach through others."""

import re
from typing import Protocol

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.graph.arrays import Edges, distinct, pack
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.statistics import Step

# An answer that this share of the things have is known before it is asked for.
FOREGONE = 0.9
LEAST_REPEATS = 5
_FIGURE = re.compile(r"(?:[$€£¥]|[A-Z]{3} )\d[\d.,]*|\d[\d.,]*(?: \D{1,3}|[%€])")
_CODE = re.compile(r"(?<![^\W_])[A-Z]+\d{2,}[A-Z]?(?![^\W_])")


class Naming(Protocol):
    def nameability(self, class_iri: str) -> float: ...
    def is_anonymous(self, class_iri: str) -> bool: ...
    def are_unknown(self, class_iri: str) -> bool: ...
    def go_by_keys(self, class_iri: str) -> bool: ...
    def go_by_numbers(self, class_iri: str) -> bool: ...
    def are_kinds(self, class_iri: str) -> bool: ...
    def display_name(self, term: str, class_iri: str) -> str: ...
    def names_of(self, term: str) -> tuple[str, ...]: ...


class Classes(FactSource):
    def __init__(self, facts: GraphFacts, frames: Frames, names: Naming) -> None:
        super().__init__()
        self.facts, self.frames, self.names = facts, frames, names

    def is_abstract(self, class_iri: str) -> bool:
        frame = self.frames.of_class(class_iri)
        return frame is not None and frame.abstract

    @fact
    def is_general(self, class_iri: str) -> bool:
        """Most of its instances would be called by the name of a subclass."""
        within = [self.facts.members(iri).ids for iri in self.facts.subclasses(class_iri)]
        return self.is_abstract(class_iri) or (
            bool(within) and 2 * len(distinct(np.concatenate(within))) > self.facts.size(class_iri)
        )

    def is_minor(self, class_iri: str) -> bool:
        """People reach its instances through something else, and would not ask for lists of them from afar."""
        frame = self.frames.of_class(class_iri)
        return (frame is not None and frame.minor) or self.is_nameless(class_iri)

    def is_a_connector(self, class_iri: str) -> bool:
        frame = self.frames.of_class(class_iri)
        return frame is not None and frame.connector

    def is_nameless(self, class_iri: str) -> bool:
        return self.names.nameability(class_iri) < 0.2

    @fact
    def is_labelled_by_figures(self, class_iri: str) -> bool:
        """Whether its members are called only by amounts, such as $139.99 or 12 kg."""
        terms, some = self.facts.snapshot.terms, self.facts.members(class_iri).ids[:5].tolist()
        return all(_FIGURE.fullmatch(name) for each in some for name in self.names.names_of(terms[each]))

    @fact
    def is_foregone(self, class_iri: str, property_iri: str, inverse: bool) -> bool:
        """Whether the property leads nearly all the members that have it to one and the same."""
        column = self.facts.column(class_iri, property_iri, inverse)
        commonest = np.unique(column.targets, return_counts=True)[1].max(initial=0)
        return bool(commonest > 1 and commonest >= FOREGONE * len(column))

    @fact
    def is_mixed(self, class_iri: str) -> bool:
        """Whether it is several lists of codes under one noun: each link to it leads to a part of its own."""
        inward = {each.step.property for each in self.facts.relations(class_iri) if each.step.inverse and each.spreads}
        parts = [self.facts.column(class_iri, iri, True).holders for iri in sorted(inward)]
        is_bare = all(each.field.kind == "text" for each in self.facts.attributes(class_iri))
        return is_bare and len(parts) > 1 and sum(map(len, parts)) == len(distinct(np.concatenate(parts)))

    @fact
    def settles(self, class_iri: str, given: str, given_inverse: bool, asked: str, asked_inverse: bool) -> bool:
        """Whether members that share the one property's value nearly always share the other's, as a town's country."""
        first = self.facts.column(class_iri, given, given_inverse)
        places, values = self.facts.column(class_iri, asked, asked_inverse).follow(first.sources)
        groups = first.targets[places]
        # Each member after its group's first either repeats a value or brings a new one.
        later = len(groups) - len(distinct(groups))
        return later >= LEAST_REPEATS and len(groups) - len(distinct(pack(groups, values))) >= FOREGONE * later

    def names_its_owner(self, step: Step, *onward: Step) -> bool:
        """Whether a target's name mostly holds the end of its source's, or the same code."""
        edges: Edges = self.facts.along(step)
        for each in onward:
            edges = edges.then(self.facts.along(each))
        snapshot = self.facts.snapshot
        pairs = list(zip(edges.sources[:5].tolist(), edges.targets[:5].tolist(), strict=True))

        def tells(*pair: int) -> bool:
            classes = zip(pair, (step.source, (step, *onward)[-1].target), strict=True)
            owner, part = (self.names.display_name(snapshot.terms[each], iri) for each, iri in classes)
            # Names are often shortened at the front, so the end of the owner's is what is looked for.
            return owner[-6:] in part or not {*_CODE.findall(owner)}.isdisjoint(_CODE.findall(part))

        return 2 * sum(max(pair) < snapshot.first_blank and tells(*pair) for pair in pairs) > len(pairs)

    def telling(self, class_iri: str) -> float:
        """From 0 to 1: how much it helps a reader to name one of its instances."""
        weight = (0.2 if self.is_general(class_iri) else 1.0) * (0.3 if self.is_minor(class_iri) else 1.0)
        return weight * self.names.nameability(class_iri)
