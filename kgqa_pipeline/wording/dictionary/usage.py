"""How common words and pairs of words are. `scripts/distil_usage.py` writes the table, a sorted line for each."""

import gzip
from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import NamedTuple


class WordUsage(NamedTuple):
    # Its uses among a thousand million words.
    in_prose: int
    # How much schemas use it in their names, which tells the words of data from those of prose.
    in_names: int


def usage(text: str) -> WordUsage | None:
    """Of a singular word, or of two with a space between. None if it is rare."""
    return _starting(text[:1]).get(text)


@cache
def usual_words(initial: str) -> tuple[str, ...]:
    return tuple(text for text in _starting(initial) if " " not in text)


@cache
def _starting(initial: str) -> dict[str, WordUsage]:
    lines = _lines()
    rows = (line.split("\t") for line in lines[bisect_left(lines, initial) : bisect_left(lines, f"{initial}~")])
    return {text: WordUsage(int(prose), int(names)) for text, prose, names in rows}


@cache
def _lines() -> list[str]:
    return gzip.decompress(Path(__file__).with_name("usage.tsv.gz").read_bytes()).decode().splitlines()
