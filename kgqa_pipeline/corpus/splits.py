"""Which split a template goes to, and what holding out a class takes with it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from kgqa_pipeline.corpus.drafts import TemplateDraft
from kgqa_pipeline.corpus.records import Question
from kgqa_pipeline.graph.arrays import among, distinct
from kgqa_pipeline.graph.sparql.tokens import named_iris
from kgqa_pipeline.graph.vocabulary import RDFS, SUBCLASS, TYPE
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.selection import matching
from kgqa_pipeline.settings import Split, SplitSettings
from kgqa_pipeline.templates.splits import split_by_id


@dataclass(frozen=True)
class Splitting:
    shares: SplitSettings = field(default_factory=SplitSettings)
    # The held-out classes and the terms that would give them away, each by IRI and by prefixed name.
    terms: frozenset[str] = frozenset()
    instances: frozenset[str] = frozenset()

    def split_of(self, draft: TemplateDraft) -> Split:
        head = draft.head
        terms = (head.class_name, *draft.terms, *(output.type for output in head.outputs))
        return self.side(head.template_id, terms, draft.split)

    def side(self, template_id: str, terms: Iterable[str] = (), chosen: Split | None = None) -> Split:
        """Neither the seed nor any other template plays a part, so a template never changes side."""
        if not self.terms.isdisjoint(terms):
            return "test"
        return chosen or split_by_id(template_id, self.shares)

    def shows_held_out(self, question: Question) -> bool:
        """As a question about all equipment does, if a held-out breaker is in its answer."""
        return bool(self.terms) and self.shows(iris_in(question.sparql, json.loads(str(question.query_step.output))))

    def shows(self, iris: Iterable[str]) -> bool:
        return bool(self.terms) and any(iri in self.instances or iri in self.terms for iri in iris)


def iris_in(query: str, result: Any) -> Iterator[str]:
    """`result` is its SPARQL JSON."""
    yield from named_iris(query, {})
    for row in result.get("results", {}).get("bindings", ()):
        yield from (cell["value"] for cell in row.values() if cell["type"] == "uri")


def holding_out(settings: SplitSettings, inventory: Inventory) -> Splitting:
    snapshot, typings = inventory.snapshot, inventory.typings
    named = matching(settings.hold_out_classes, typings.typings_of, inventory.prefixes, "splits.hold_out_classes")
    classes = named | {iri for iri in inventory.known_terms if named & inventory.ancestors(iri, SUBCLASS)}
    members = distinct(np.concatenate([typings.members(iri) for iri in sorted(classes & typings.typings_of.keys())]))
    classes |= {iri for iri in typings.typings_of if among(typings.members(iri), members).all()}
    spelled = {f"<{iri}>" for iri in classes}

    def belongs(iri: str) -> bool:
        edges = snapshot.edges(iri)
        declared = {term for link in ("domain", "range") for term in snapshot.objects(iri, RDFS + link)}
        return bool(declared & spelled) or any(among(ends, members).all() for ends in (edges.sources, edges.targets))

    terms = classes | {iri for iri in snapshot.properties if iri != TYPE and belongs(iri)}
    return Splitting(
        settings,
        frozenset({*terms, *map(inventory.prefixes.shorten, terms)}),
        frozenset(map(snapshot.iri, members[members < snapshot.first_blank])),
    )
