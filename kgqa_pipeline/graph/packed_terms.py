"""A large graph's terms, read from the array that holds them.

A list would take three times the room, and each forked worker that read it would come to hold its own copy.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pyarrow as pa

# One term in so many is in a list too, which is much quicker to search.
_STRIDE = 32


class PackedTerms(Sequence[str]):
    def __init__(self, terms: "pa.LargeStringArray") -> None:
        _, offsets, text = terms.buffers()
        bounds = memoryview(offsets).cast("q")[terms.offset : terms.offset + len(terms) + 1]
        self._starts, self._ends, self._text = bounds[:-1], bounds[1:], memoryview(text)
        self._marks = [self[number] for number in range(0, len(terms), _STRIDE)]

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, number: Any) -> Any:
        """One term at a time."""
        return str(self._text[self._starts[number] : self._ends[number]], "utf-8")

    def position(self, term: str) -> int:
        """As `bisect_left`."""
        after = bisect_left(self._marks, term) * _STRIDE
        return bisect_left(self, term, max(after - _STRIDE, 0), min(after, len(self)))
