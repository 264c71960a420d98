"""Running a slow template's queries on a store of only the triples that it reads.

A query for the few pumps in a region goes through everything in the region, and here it meets only pumps. The triples
are loaded in the same order as in the whole store, so even a sum of floats comes out the same.
"""

import time
from collections import defaultdict

import numpy as np

from kgqa_pipeline.artifacts.facts import recording
from kgqa_pipeline.graph.arrays import Ids, distinct, pack
from kgqa_pipeline.graph.engine import Answer, EmbeddedEngine, answer_of
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.vocabulary import TYPE
from kgqa_pipeline.meanings.algebra import Description, Schema
from kgqa_pipeline.meanings.reads import Reads
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.templates.running import Run
from kgqa_pipeline.templates.template import Template

# About what it takes to load a store and to free it.
SECONDS_FOR_A_STORE, SECONDS_FOR_A_TRIPLE = 0.002, 4e-6
# A query takes this long on any store.
SECONDS_FOR_A_QUERY = 0.001
MOST_TRIPLES_HELD = 200_000


class OwnStores:
    """For one class. A store is made once the queries that read the same have lost as much time as it costs."""

    def __init__(self, facts: GraphFacts) -> None:
        self._facts = facts
        self._lost: defaultdict[Reads, float] = defaultdict(float)
        self._held: dict[Reads, EmbeddedEngine] = {}

    def runner(self, template: Template, on_whole_graph: Run) -> Run:
        # These may read any property.
        if template.meaning is None or isinstance(template.meaning, Description | Schema):
            return on_whole_graph
        reads = template.reads

        def run(query: str, most_rows: int) -> Answer:
            # The stage records these facts itself. From here, the clock would decide their order.
            with recording():
                engine = self._engine(reads)
            if engine:
                return answer_of(engine.store.query(query), most_rows)
            started = time.perf_counter()
            try:
                return on_whole_graph(query, most_rows)
            finally:
                self._lost[reads] += max(time.perf_counter() - started - SECONDS_FOR_A_QUERY, 0)

        return run

    def _engine(self, reads: Reads) -> EmbeddedEngine | None:
        if reads not in self._held and (lost := self._lost[reads] - SECONDS_FOR_A_STORE) >= 0:
            size = self._size(reads)
            if size <= MOST_TRIPLES_HELD and lost >= size * SECONDS_FOR_A_TRIPLE:
                while size + sum(map(self._size, self._held)) > MOST_TRIPLES_HELD:
                    del self._held[oldest := next(iter(self._held))], self._lost[oldest]
                self._held[reads] = EmbeddedEngine(self._part(reads))
        return self._held.get(reads)

    def _size(self, reads: Reads) -> int:
        members = sum(len(self._facts.members(iri).ids) for iri in reads.classes)
        return members + sum(len(self._facts.column(*each)) for each in self._columns(reads))

    def _columns(self, reads: Reads) -> list[tuple[str, str, bool]]:
        typing = self._facts.snapshot.origins.type_property
        return [(owner, typing if iri == TYPE else iri, inverse) for owner, iri, inverse in reads.columns]

    def _part(self, reads: Reads) -> Snapshot:
        facts, snapshot = self._facts, self._facts.snapshot
        parts: defaultdict[str, list[Ids]] = defaultdict(list)
        for owner, iri, inverse in self._columns(reads):
            column = facts.column(owner, iri, inverse)
            parts[iri].append(pack(column.targets, column.sources) if inverse else column.pairs)
        typing = snapshot.origins.type_property
        for iri in reads.classes:
            if (number := snapshot.find_iri(iri)) is not None:
                parts[typing].append(pack(snapshot.edges(typing).reverse.of_node(number), np.array([number])))
        numbers = snapshot.properties
        pairs = {numbers[iri]: distinct(np.concatenate(found)) for iri, found in parts.items() if iri in numbers}
        return Snapshot(snapshot.term_array, pairs)
