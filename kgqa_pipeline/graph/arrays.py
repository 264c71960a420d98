"""Set operations and joins on arrays of term numbers."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]
Hashes = NDArray[np.uint64]
Numbers = NDArray[np.float64]

NO_IDS: Ids = np.empty(0, np.int64)
_MANY, _SPARSEST = 10_000, 16
_MIXING = (np.uint64(30), np.uint64(0xBF58476D1CE4E5B9)), (np.uint64(27), np.uint64(0x94D049BB133111EB))
_LAST_SHIFT = np.uint64(31)


def distinct(values: Ids) -> Ids:
    """Sorted and without repeats; several times quicker than np.unique, which hashes first."""
    if len(values) < 2:
        return values
    ordered = values.copy()
    ordered.sort()
    return ordered[starts_of_runs(ordered)]


def starts_of_runs(ordered: Ids) -> Mask:
    starts = np.empty(len(ordered), np.bool_)
    starts[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts


def among(values: Ids, ordered: Ids) -> Mask:
    if not len(ordered):
        return np.zeros(len(values), np.bool_)
    # For many values in a narrow range, a table is several times quicker than a search for each.
    if len(values) > _MANY and int(ordered[-1]) - int(ordered[0]) < _SPARSEST * len(values):
        return np.isin(values, ordered, kind="table")
    found: Mask = ordered.take(ordered.searchsorted(values), mode="clip") == values
    return found


def common(first: Ids, second: Ids) -> Ids:
    if first is second:
        return first
    small, large = (first, second) if len(first) <= len(second) else (second, first)
    return small[among(small, large)]


def without(values: Ids, ordered: Ids) -> Ids:
    return values[~among(values, ordered)]


def pack(first: Ids, second: Ids) -> Ids:
    """One number for each pair, sorting as the pairs do."""
    return (first.astype(np.int64) << 32) | second


def unpack(pairs: Ids) -> tuple[Ids, Ids]:
    return (pairs >> 32).astype(np.int32), (pairs & 0xFFFFFFFF).astype(np.int32)


def flip(pairs: Ids) -> Ids:
    first, second = unpack(pairs)
    return np.sort(pack(second, first))


def mix(hashes: Hashes) -> Hashes:
    """The finaliser of SplitMix64."""
    for shift, factor in _MIXING:
        hashes = (hashes ^ (hashes >> shift)) * factor
    return hashes ^ (hashes >> _LAST_SHIFT)


class Edges:
    """Pairs of terms, sorted by source and then by target."""

    def __init__(self, sources: Ids, targets: Ids) -> None:
        self.sources, self.targets = sources, targets

    @classmethod
    def of(cls, pairs: Ids) -> "Edges":
        return Edges(*unpack(pairs))

    def __len__(self) -> int:
        return len(self.sources)

    @property
    def pairs(self) -> Ids:
        return pack(self.sources, self.targets)

    @cached_property
    def reverse(self) -> "Edges":
        return Edges.of(np.sort(pack(self.targets, self.sources)))

    @cached_property
    def holders(self) -> Ids:
        starts = starts_of_runs(self.sources)
        return self.sources if starts.all() else self.sources[starts]

    @cached_property
    def ends(self) -> Ids:
        return distinct(self.targets)

    @property
    def single_valued(self) -> bool:
        return len(self.holders) == len(self)

    def where(self, kept: Mask) -> "Edges":
        return Edges(self.sources[kept], self.targets[kept])

    def of_node(self, node: int) -> Ids:
        # Given a Python int, searchsorted would first copy the whole array to a wider type.
        key = self.sources.dtype.type(node)
        return self.targets[self.sources.searchsorted(key) : self.sources.searchsorted(key, "right")]

    def spans(self, nodes: Ids) -> tuple[Ids, Ids]:
        """Where each node's edges start, and how many it has."""
        nodes = nodes.astype(self.sources.dtype, copy=False)
        starts = self.sources.searchsorted(nodes)
        return starts, self.sources.searchsorted(nodes, "right") - starts

    def follow(self, nodes: Ids, most_each: int | None = None) -> tuple[Ids, Ids]:
        """For every edge that leaves one of the nodes: that node's position, and the edge's target."""
        starts, counts = self.spans(nodes)
        if most_each is not None:
            counts = np.minimum(counts, most_each)
        origins = np.arange(len(nodes)).repeat(counts)
        if len(origins) == np.count_nonzero(counts):
            return origins, self.targets[starts[origins]]
        offsets = (starts - counts.cumsum() + counts).repeat(counts)
        return origins, self.targets[np.arange(len(origins)) + offsets]

    def reach(self, nodes: Ids) -> Ids:
        return self.of_node(nodes[0]) if len(nodes) == 1 else distinct(self.follow(nodes)[1])

    def then(self, onward: "Edges", most_each: int | None = None) -> "Edges":
        origins, targets = onward.follow(self.targets, most_each)
        return Edges.of(distinct(pack(self.sources[origins], targets)))
