"""The graph encoded once: sorted terms, and for each property a sorted array of subject-object pairs."""

import io
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from pydantic import BaseModel

from kgqa_pipeline.artifacts.hashing import digest_bytes
from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Hashes, Ids, distinct, mix, unpack
from kgqa_pipeline.graph.packed_terms import PackedTerms
from kgqa_pipeline.graph.property_paths import PropertyPath
from kgqa_pipeline.graph.sample import Sample
from kgqa_pipeline.graph.terms import iri_of, iri_term
from kgqa_pipeline.graph.vocabulary import SCHEMA_NAMESPACES, TYPE

# Slow to import, and a command that has no graph never needs it.
if TYPE_CHECKING:
    import pyarrow as pa

Pairs = dict[int, Ids]
# Of terms or of lines. More are no quicker, and the allocators keep the room that they took.
AT_ONCE = 25_000
# A list is quicker to read.
MOST_TERMS_IN_A_LIST = 500_000


def rows_of(pairs: Pairs) -> Ids:
    """A subject, a property and an object in each row."""
    rows = np.empty((sum(map(len, pairs.values())), 3), np.int32)
    start = 0
    for number, of_property in pairs.items():
        part = rows[start : (start := start + len(of_property))]
        part[:, 1], (part[:, 0], part[:, 2]) = number, unpack(of_property)
    return rows


class Origins(BaseModel):
    """What is known of a graph besides its triples."""

    prefixes: dict[str, str] = {}
    stated: dict[str, int] = {}
    stated_types: list[str] = []
    profile: str | None = None
    type_property: str = TYPE
    # From an endpoint: each property's checksum when it was read.
    checksums: dict[str, int] = {}
    # By its place in graph.rules: why a rule added nothing.
    idle_rules: dict[int, str] = {}
    # Unless the snapshot is the whole graph.
    sample: Sample | None = None


class Snapshot:
    """Terms are numbered in sorted order, so the encoding depends on the triples alone."""

    def __init__(self, term_array: "pa.Array", pairs: Pairs, origins: Origins | None = None) -> None:
        self.term_array = term_array
        self.pairs = dict(sorted(pairs.items()))
        self.origins = origins or Origins()
        self._edges: dict[str, Edges] = {}

    def __len__(self) -> int:
        return sum(map(len, self.pairs.values()))

    @cached_property
    def terms(self) -> Sequence[str]:
        if len(self.term_array) > MOST_TERMS_IN_A_LIST:
            return PackedTerms(self.term_array)
        return list(self.term_array.to_pylist())

    @cached_property
    def first_iri(self) -> int:
        """Literals sort before IRIs, and blank nodes after them."""
        return self._position("<")

    @cached_property
    def first_blank(self) -> int:
        return self._position("_")

    @cached_property
    def properties(self) -> dict[str, int]:
        return {iri_of(self.term_array[number].as_py()): number for number in self.pairs}

    @cached_property
    def term_hashes(self) -> Hashes:
        from pandas.util import hash_array

        starts = range(0, len(self.term_array) + 1, AT_ONCE)
        parts = (self.term_array[start : start + AT_ONCE].to_numpy(zero_copy_only=False) for start in starts)
        return np.concatenate([hash_array(part, categorize=False) for part in parts])

    def find(self, term: str) -> int | None:
        terms = self.terms
        number = terms.position(term) if type(terms) is PackedTerms else bisect_left(terms, term)
        return number if number < len(terms) and terms[number] == term else None

    def find_iri(self, iri: str) -> int | None:
        number = self._position(term := iri_term(iri))
        return number if number < len(self.term_array) and self.term_array[number].as_py() == term else None

    def span_of(self, start: str) -> tuple[int, int]:
        """The range of the terms that begin with this text."""
        return self._position(start), self._position(start + "\U0010ffff")

    def iri(self, number: int) -> str:
        return iri_of(self.terms[number])

    def edges(self, property_iri: str) -> Edges:
        """Of a property, or from end to end of the path with this key."""
        if property_iri not in self._edges:
            path, pairs = PropertyPath.of(property_iri), self.pairs.get(self.properties.get(property_iri, -1), NO_IDS)
            self._edges[property_iri] = path.walked(self.edges, self._members) if path else Edges.of(pairs)
        return self._edges[property_iri]

    def _members(self, class_iri: str) -> Ids:
        number = self.find_iri(class_iri)
        return NO_IDS if number is None else self.types.reverse.of_node(number)

    @cached_property
    def types(self) -> Edges:
        """By the graph's type property, and by rdf:type, with which even such a graph declares its terms."""
        if self.origins.type_property == TYPE:
            return self.edges(TYPE)
        declared = self.edges(TYPE)
        schema = [number for number in declared.ends.tolist() if self.iri(number).startswith(SCHEMA_NAMESPACES)]
        declared = declared.where(np.isin(declared.targets, schema))
        return Edges.of(distinct(np.concatenate([declared.pairs, self.edges(self.origins.type_property).pairs])))

    def objects(self, subject: str, property_iri: str) -> list[str]:
        number = self.find(iri_term(subject))
        return [] if number is None else [self.terms[found] for found in self.edges(property_iri).of_node(number)]

    def fingerprint(self, first: Ids, second: Ids | None = None) -> str:
        """A hash of a set of terms or pairs that does not depend on how the terms are numbered."""
        hashes = self.term_hashes[first]
        if second is not None:
            hashes = mix(mix(hashes) + self.term_hashes[second])
        return f"{int(hashes.sum()):016x}"

    def shuffled(self, numbers: Ids, key: int, most: int) -> Ids:
        """The first few in an order that depends only on the key and on each term itself."""
        ranks = mix(self.term_hashes[numbers] ^ np.uint64(key))
        if len(numbers) > most:
            best = ranks.argpartition(most)[:most]
            numbers, ranks = numbers[best], ranks[best]
        return numbers[ranks.argsort()]

    def only(self, iris: Iterable[str]) -> "Snapshot":
        """The triples of these properties, and the rdf:type triples of these classes."""
        named = [number for iri in iris if (number := self.find_iri(iri)) is not None]
        pairs = {number: self.pairs[number] for number in named if number in self.pairs}
        if TYPE in self.properties:
            types = self.edges(TYPE)
            pairs.setdefault(self.properties[TYPE], types.where(np.isin(types.targets, named)).pairs)
        return Snapshot(self.term_array, pairs, self.origins)

    def n_triples(self) -> Iterator[bytes]:
        return self.lines(rows_of(self.pairs))

    def lines(self, rows: Ids) -> Iterator[bytes]:
        """N-Triples for rows of three term numbers."""
        import pyarrow as pa
        import pyarrow.compute as pc

        end, space = pa.scalar(".\n", pa.large_string()), pa.scalar(" ", pa.large_string())
        for start in range(0, len(rows), AT_ONCE):
            terms = map(self.term_array.take, rows[start : start + AT_ONCE].T)
            lines = pc.binary_join_element_wise(*terms, end, space)
            yield lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()].to_pybytes()

    def triples_hash(self) -> str:
        parts = [self._term_bytes(), *(b"%d:%b" % (number, pairs.tobytes()) for number, pairs in self.pairs.items())]
        return digest_bytes("".join(map(digest_bytes, parts)).encode())

    def to_bytes(self) -> bytes:
        stream = io.BytesIO()
        np.save(stream, np.frombuffer(self.origins.model_dump_json().encode(), np.uint8))
        np.save(stream, self._term_lengths())
        np.save(stream, np.frombuffer(self._term_bytes(), np.uint8))
        np.save(stream, np.array(list(self.pairs), np.int64))
        for pairs in self.pairs.values():
            np.save(stream, pairs)
        return stream.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Snapshot":
        import pyarrow as pa

        stream = io.BytesIO(content)
        origins, lengths, text, properties = (np.load(stream) for _ in range(4))
        offsets = np.concatenate([[0], lengths.cumsum()])
        terms = pa.LargeStringArray.from_buffers(len(lengths), pa.py_buffer(offsets), pa.py_buffer(text))
        pairs = {number: np.load(stream) for number in properties.tolist()}
        return cls(terms, pairs, Origins.model_validate_json(origins.tobytes()))

    def _term_lengths(self) -> Ids:
        import pyarrow.compute as pc

        return np.asarray(pc.binary_length(self.term_array))

    def _term_bytes(self) -> bytes:
        size = int(self._term_lengths().sum())
        return bytes(self.term_array.buffers()[2][:size]) if size else b""

    def _position(self, term: str) -> int:
        return bisect_left(range(len(self.term_array)), term, key=lambda number: self.term_array[number].as_py())
