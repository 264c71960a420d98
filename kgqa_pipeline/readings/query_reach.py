"""Whether all that a written query can reach lies within the sample. `reach.py` tells the same of a meaning."""

from kgqa_pipeline.graph.arrays import Edges
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.readings.bounds import Bounds
from kgqa_pipeline.readings.excerpts import BeyondError
from kgqa_pipeline.readings.query_excerpts import QueryExcerpt
from kgqa_pipeline.readings.reach import SampleReach


def query_stays_within(bounds: Bounds, query: tree.QueryTree, reading: str = "") -> bool:
    return _QueryReach(bounds, reading, {}).holds_of_query(query)


class _QueryReach(SampleReach, QueryExcerpt):
    def holds_of_query(self, query: tree.QueryTree) -> bool:
        return self._holds(lambda: self._query(query))

    def _whole(self, iri: str) -> Edges:
        if not self._bounds.has_whole_property(iri):
            raise BeyondError
        return super()._whole(iri)
