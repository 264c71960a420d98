"""Reading a profile's own schema language: its rules restate it in RDFS and OWL, and plain literals get their types."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kgqa_pipeline.graph.arrays import Edges, Ids, unpack
from kgqa_pipeline.graph.encoding import Batch, merge
from kgqa_pipeline.graph.engine import EmbeddedEngine
from kgqa_pipeline.graph.profile import Profile
from kgqa_pipeline.graph.rules import apply_rules
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import RDFS
from kgqa_pipeline.settings import GraphSettings

_SHARED_WITH_RDFS = (RDFS + "domain", RDFS + "Literal")


def with_joined_identifiers(document: Batch, profile: Profile) -> Batch:
    terms = document.terms
    for pattern, replacement in profile.xml_identifiers:
        terms = pc.replace_substring_regex(terms, pattern, replacement)
    return replace(document, terms=terms)


def with_schemas_applied(snapshot: Snapshot, profile: Profile, options: GraphSettings) -> Snapshot:
    language = snapshot.origins.prefixes.get(profile.schema_prefix or "", " ")
    own = [iri for iri in snapshot.properties if iri.startswith(language)]
    numbers = [snapshot.properties[iri] for iri in (*own, *_SHARED_WITH_RDFS) if iri in snapshot.properties]
    schema = Snapshot(snapshot.term_array, {number: snapshot.pairs[number] for number in numbers}, snapshot.origins)
    axioms = apply_rules(profile.schema_rules, schema, EmbeddedEngine(schema), options) if own else []
    if not any(len(batch.rows) for batch in axioms):
        return snapshot
    datatypes = {
        subject: value
        for batch in axioms
        for subject, link, value in np.array(batch.terms.to_pylist())[batch.rows].tolist()
        if link == iri_term(RDFS + "range")
    }
    triples = [
        _triples(snapshot, number, pairs, datatypes.get(snapshot.term_array[number].as_py()))
        for number, pairs in snapshot.pairs.items()
    ]
    numbered, pairs = merge([*triples, *axioms])
    return Snapshot(numbered.term_array, pairs, snapshot.origins)


def _triples(snapshot: Snapshot, number: int, pairs: Ids, datatype: str | None) -> Batch:
    """One property's triples, with the datatype added to each plain literal. Its spelling stays."""
    edges = Edges(*unpack(pairs))
    values = snapshot.term_array.take(edges.ends)
    if datatype:
        suffix, nothing = pa.scalar(f"^^{datatype}", pa.large_string()), pa.scalar("", pa.large_string())
        plain = pc.and_(pc.ends_with(values, '"'), pc.not_equal(values, '""'))
        values = pc.if_else(plain, pc.binary_join_element_wise(values, suffix, nothing), values)
    terms = pa.concat_arrays([snapshot.term_array.take([number]), snapshot.term_array.take(edges.holders), values])
    subjects = 1 + edges.holders.searchsorted(edges.sources)
    objects = 1 + len(edges.holders) + edges.ends.searchsorted(edges.targets)
    return Batch(terms, np.stack([subjects, np.zeros_like(subjects), objects], axis=1))
