"""The reading that goes by what values mean rather than by how they are spelled."""

import unicodedata
from collections import defaultdict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kgqa_pipeline.graph.encoding import encode_terms, merge
from kgqa_pipeline.graph.snapshot import Snapshot, rows_of
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import XSD
from kgqa_pipeline.ontology.columns import PropertyColumn

# The respellings of each property.
Spellings = dict[str, dict[str, str]]


def respellings(column: PropertyColumn, snapshot: Snapshot, *, ordered: bool) -> dict[str, str]:
    """For each term that a reader takes for another, that other. `ordered` tells that a query compares the values."""
    values = column.ends[column.ends < snapshot.first_iri]
    terms = snapshot.term_array.take(values)
    if column.kind == "date" and (XSD + "date", "") in column.tags:
        timed = terms.filter(pc.match_substring(terms, "dateTime")).to_pylist()
        return {term: f'{term[: term.index("T")]}"^^<{XSD}date>' for term in timed}
    if column.holds_numbers_as_text and ordered and not _sorts_as_text(column):
        return {term: f"{term}^^<{XSD}decimal>" for term in terms.to_pylist()}
    alike: dict[object, list[str]] = defaultdict(list)
    if column.holds_numbers_as_text:
        for term, number in zip(terms.to_pylist(), column.numbers(values).tolist(), strict=True):
            alike[number].append(term)
    else:
        for term in terms.filter(pc.invert(pc.string_is_ascii(terms))).to_pylist():
            alike[unicodedata.normalize("NFKC", term)].append(term)
    return {term: plain for group in alike.values() for term in group if term != (plain := min(group, key=len))}


def _sorts_as_text(column: PropertyColumn) -> bool:
    return bool((np.diff(column.numbers(column.ends)) > 0).all())


def respelled(graph: Snapshot, spellings: Spellings) -> Snapshot:
    by_term = {iri_term(iri): table for iri, table in spellings.items()}
    terms = graph.term_array.take(rows_of(graph.pairs).ravel()).to_pylist()
    terms[2::3] = [
        by_term.get(link, {}).get(value, value) for link, value in zip(terms[1::3], terms[2::3], strict=True)
    ]
    numbered, pairs = merge([encode_terms(pa.array(terms, pa.large_string()))])
    return Snapshot(numbered.term_array, pairs)
