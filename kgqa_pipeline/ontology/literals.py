"""The datatype and the numeric value of every literal, worked out once for the whole graph."""

from typing import TYPE_CHECKING, Literal

import numpy as np

from kgqa_pipeline.graph.arrays import Ids, Mask, Numbers
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.terms import datatype_and_language
from kgqa_pipeline.graph.vocabulary import (
    DATE_TYPES,
    DAY_TYPES,
    FLOATING_TYPES,
    INTEGER_TYPES,
    NUMBER_TYPES,
    TEXT_TYPES,
    XSD,
)

# Slow to import, and a command that has no graph never needs it.
if TYPE_CHECKING:
    import pyarrow as pa

ValueKind = Literal["number", "date", "boolean", "text", "enumeration", "other"]

# As data without datatypes writes them.
PLAIN_BOOLEANS = ('"false"', '"true"')
# These are truths only as a pair: alone, N may be the north and NO Norway.
PAIRED_BOOLEANS = [
    (f'"{spell(no)}"', f'"{spell(yes)}"')
    for no, yes in (("n", "y"), ("no", "yes"), ("false", "true"))
    for spell in (str.lower, str.upper, str.title)
]
_FLOATING = r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?"
# Stores need not hold more than 18 digits. Past that on either side of the point, Oxigraph no longer sees a number.
_DECIMAL = r"[+-]?(0*\d{1,18}(\.\d{0,18}0*)?|\.\d{1,18}0*)"


class Literals:
    """`numbers` has a date as its day since 1970 and a boolean as 0 or 1. Ill-typed values are NaN, and so is text
    that is no plain numeral.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        import pyarrow.compute as pc

        terms = snapshot.term_array[: snapshot.first_iri]
        halves = pc.split_pattern(terms, '"', max_splits=1, reverse=True)
        suffixes = pc.list_element(halves, 1).dictionary_encode()
        self.tag_of: Ids = suffixes.indices.to_numpy()
        self.tags = [datatype_and_language(suffix) for suffix in suffixes.dictionary.to_pylist()]
        texts = pc.utf8_slice_codeunits(pc.list_element(halves, 0), 1)
        self.lengths: Ids = pc.utf8_length(texts).to_numpy()
        self.numbers: Numbers = np.full(len(terms), np.nan)
        # The dates that lack their day. Their number is that of the first of the month.
        self.dayless: Mask = np.zeros(len(terms), bool)
        for tag, (datatype, _) in enumerate(self.tags):
            if kind_of(datatype) in ("number", "date", "boolean") or datatype == XSD + "string":
                positions = np.flatnonzero(self.tag_of == tag)
                self.numbers[positions] = _numbers(texts.take(positions), datatype)
                if datatype in DAY_TYPES:
                    self.dayless[positions] = self.lengths[positions] == len("2000-01-")
        for truth, term in (each for pair in PAIRED_BOOLEANS for each in enumerate(pair)):
            if (number := snapshot.find(term)) is not None:
                self.numbers[number] = truth
        self.numbers[np.isinf(self.numbers)] = np.nan


def kind_of(datatype: str) -> ValueKind:
    if datatype in NUMBER_TYPES:
        return "number"
    if datatype in DATE_TYPES:
        return "date"
    if datatype == XSD + "boolean":
        return "boolean"
    return "text" if datatype in TEXT_TYPES else "other"


def _numbers(texts: "pa.Array", datatype: str) -> Numbers:
    import pyarrow as pa
    import pyarrow.compute as pc

    def well_formed(pattern: str) -> pa.Array:
        return pc.if_else(pc.match_substring_regex(texts, f"^(?:{pattern})$"), texts, None)

    if datatype == XSD + "boolean":
        values = well_formed("true|false|0|1").cast(pa.bool_())
    elif datatype in DATE_TYPES:
        time = "" if datatype in DAY_TYPES else r"T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?"
        # A date that only lacks its day sorts, as text, where the first of its month does.
        texts = pc.replace_substring_regex(texts, r"^(\d{4}-\d\d-)$", r"\101") if datatype in DAY_TYPES else texts
        days = pc.utf8_slice_codeunits(well_formed(rf"[1-9]\d\d\d-\d\d-\d\d{time}(Z|[+-]\d\d:\d\d)?"), 0, 10)
        parsed = pc.strptime(days, "%Y-%m-%d", "s", error_is_null=True).cast(pa.date32())
        values = pc.if_else(pc.equal(parsed.cast(pa.large_string()), days), parsed.cast(pa.int32()), None)
    elif datatype in INTEGER_TYPES:
        values = well_formed(r"[+-]?0*\d{1,18}")
    else:
        values = well_formed(_FLOATING if datatype in FLOATING_TYPES else _DECIMAL)
    return np.asarray(values.cast(pa.float64()).to_numpy(zero_copy_only=False), np.float64)
