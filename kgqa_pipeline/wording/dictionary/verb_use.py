"""How verbs are used, as a language model has it. `scripts/distil_verb_use.py` writes the table."""

import gzip
from functools import cache
from pathlib import Path


def done_to(noun: str) -> list[str] | None:
    """The verbs that take it as their object, the likeliest first. None if the noun is rare."""
    found = _rows().get(noun)
    return None if found is None else found.split()


def is_told_in_the_past(verb: str) -> bool:
    """A thing "was" drilled by another, where it "is" powered by one."""
    return verb in _rows()["=past"].split()


@cache
def _rows() -> dict[str, str]:
    lines = gzip.decompress(Path(__file__).with_name("verb_use.tsv.gz").read_bytes()).decode().splitlines()
    return {key: verbs for key, _, verbs in (line.partition("\t") for line in lines)}
