"""Where a person's question names an entity or a value."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz

from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.wording.english import PREPOSITIONS, plural_of

_WORD = re.compile(r"\w+")
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Miss|Dr|Prof)\.? $")
# Of 100, for a word that is long enough to have a slip and still be known.
_ALIKE, _SHORTEST_WITH_A_SLIP = 85, 6


@dataclass(frozen=True)
class Naming:
    start: int
    end: int
    plural: bool = False

    def overlaps(self, other: "Naming") -> bool:
        return self.start < other.end and other.start < self.end


def name_in(text: str, names: Iterable[str]) -> Naming | None:
    """The longest run of words that are all from the names, in any order. None if a second run would stay behind."""
    whole = [_words(name) for name in names]
    known = {word for name in whole for word in name}
    found = []
    for is_known, group in groupby(_WORD.finditer(text), lambda word: bool(_as_known(word[0], known))):
        run = list(group) if is_known else []
        said = [_as_known(word[0], known) for word in run]
        if said not in whole:
            run = _trimmed(run)
        if run and (said in whole or any(_stands_out(word) for word in run)):
            found.append(run)
    if len(found) != 1:
        return None
    first, last = found[0][0], found[0][-1]
    start, end = _with_its_marks(text, first.start(), last.end())
    title = _TITLE.search(text[:start])
    plural = folded(last[0]) not in known and folded(last[0]) == plural_of(_as_known(last[0], known))
    return Naming(title.start() if title else start, end, plural)


def value_in(text: str, value: str) -> Naming | None:
    """Only as the query spells it, and only once."""
    found = list(re.finditer(rf"(?<![\w.,-]){re.escape(value)}(?![\w%-]|[.,]\d)", text, re.IGNORECASE))
    return Naming(*_with_its_marks(text, *found[0].span())) if value.strip() and len(found) == 1 else None


def says(text: str, name: str) -> bool:
    words = " ".join(_words(name))
    return len(words) > 1 and f" {words} " in f" {' '.join(_words(text))} "


def _words(text: str) -> list[str]:
    return [folded(word) for word in _WORD.findall(text)]


def _as_known(word: str, known: set[str]) -> str:
    """The word of the names that it is, or is the plural or a slip of."""
    word = folded(word)

    def candidates() -> Iterator[str]:
        yield from known & {word}
        lettered = sorted(filter(str.isalpha, known))
        yield from (each for each in lettered if plural_of(each) == word)
        yield from (
            each for each in lettered if len(each) >= _SHORTEST_WITH_A_SLIP and fuzz.ratio(each, word) >= _ALIKE
        )

    return next(candidates(), "")


def _trimmed(run: list[re.Match[str]]) -> list[re.Match[str]]:
    """A word of grammar at either end belongs to the sentence, though the name has it too."""
    own = [place for place, word in enumerate(run) if word[0] not in {*PREPOSITIONS, "the", "a", "and"}]
    return run[own[0] : own[-1] + 1] if own else []


def _stands_out(word: re.Match[str]) -> bool:
    """A part of a name is taken for one only if it has a digit, or a capital that the sentence does not call for."""
    return any(map(str.isdigit, word[0])) or (word.start() > 0 and not word[0].islower())


def _with_its_marks(text: str, start: int, end: int) -> tuple[int, int]:
    """A bracket that the name opens is closed with it."""
    return start, end + (text[start:end].count("(") > text[start:end].count(")") and text[end : end + 1] == ")")
