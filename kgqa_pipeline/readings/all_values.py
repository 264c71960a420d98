"""The values that a written query depends on, where the server answers it and so a sample cannot vouch for them."""

from collections import Counter
from collections.abc import Collection

import pyarrow as pa

from kgqa_pipeline.graph.encoding import encode_terms, merge
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.paths import reads_any_property
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import RDF, TYPE
from kgqa_pipeline.ontology.columns import PropertyColumn
from kgqa_pipeline.ontology.literals import Literals
from kgqa_pipeline.readings.spellings import respellings

_HAS = RDF + "value"


def properties_by_value(query: tree.QueryTree) -> list[str] | None:
    """Those whose literals the query may show, match or compute with. None if that could be any."""
    uses = Counter([*query.all(tree.Variable), *query.all(tree.Blank)])
    takes_all = any(each.form == "SELECT" and not each.columns for each in query.all(tree.QueryTree)) or any(
        each.distinct and each.argument is None for each in query.all(tree.AggregateCall)
    )

    def matters(term: tree.Term) -> bool:
        return not isinstance(term, tree.Iri) and (takes_all or uses[term] != 1)

    # A path may be read backwards.
    paths = [
        each.predicate
        for each in query.all(tree.TriplePattern)
        if matters(each.object) or (isinstance(each.predicate, tree.Path) and matters(each.subject))
    ]
    if any(map(reads_any_property, paths)):
        return None
    return sorted({iri.value for path in paths for iri in path.all(tree.Iri)} - {TYPE})


class AllValues:
    """Every literal that one property has in the whole graph."""

    def __init__(self, literals: Collection[str]) -> None:
        triples = [term for literal in literals for term in (iri_term(_HAS), iri_term(_HAS), literal)]
        numbered, pairs = merge([encode_terms(pa.array(triples, pa.large_string()))])
        self._snapshot = Snapshot(numbered.term_array, pairs)
        edges = self._snapshot.edges(_HAS)
        self._column = PropertyColumn(edges, self._snapshot, Literals(self._snapshot))
        self._twins = {
            self._snapshot.terms[each] for each in edges.ends.tolist() if not self._column.has_one_spelling(each)
        }
        # Stores differ on whether typed twins are one value, wherever a query meets them.
        self._has_typed_twins = any(term.endswith(">") for term in self._twins)
        self._respelled: dict[bool, bool] = {}

    def are_in_doubt(self, given: Collection[str], *, ordered: bool) -> bool:
        """`given` are the terms in the question's slots. `ordered` tells that the query compares the values."""
        if ordered not in self._respelled:
            self._respelled[ordered] = bool(respellings(self._column, self._snapshot, ordered=ordered))
        return self._has_typed_twins or self._respelled[ordered] or not self._twins.isdisjoint(given)
