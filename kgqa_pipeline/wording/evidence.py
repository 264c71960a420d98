"""What the data shows of a property, where its name leaves its meaning open."""

import re
from functools import cached_property
from itertools import islice
from typing import Literal

import numpy as np

from kgqa_pipeline.graph.arrays import Ids, Numbers, among, distinct, pack
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.terms import is_literal, literal_of
from kgqa_pipeline.graph.vocabulary import INTEGER_TYPES

_YEAR = re.compile(r"1\d{3}|20\d\d")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_CLOCK = re.compile(r"\d?\d:\d\d(:\d\d)?")
_NUMERAL = re.compile(r"\s*[-+]?[\d.,]*\d\.?([eE][-+]?\d+)?\s*")
_ROW_LABEL = re.compile(r'"\w+ #\S+"')
# Terms sort by their text, so an even spread over them sees every form of value that is at all common.
_SPREAD = 500
_FEW = 30
_NEARLY_ALL = 0.9

Look = Literal["email", "phone", "url", "file", "timestamp", "colour", "key", "prose"]
# The first that most values match counts.
_LOOKS: dict[Look, re.Pattern[str]] = {
    "email": re.compile(r"(mailto:)?[^\s@]+@[^\s@]+\.\w+"),
    "url": re.compile(r"(\w+://|www\.)\S+"),
    "file": re.compile(r"\S*[\w-]{2}\.[a-z][a-z\d]{2,3}|[a-z]+/[a-z][\w.+-]+"),
    "timestamp": re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d\S*"),
    "phone": re.compile(r"(tel:|\+|\(\d+\)|0[\d.]+[ .-])[\d ()./+-]{6,}"),
    "colour": re.compile(r"#[\da-fA-F]{3,8}|rgba?\(.*"),
    "key": re.compile(r"(?i)(\w+:)*_?(?=.*[a-f])[\da-f-]{24,}"),
    "prose": re.compile(r"(?s)(\S+\s+){8}.*"),
}


def evenly_spread(length: int, most: int) -> Ids:
    """At most so many places in an array of this length."""
    return np.linspace(0, length - 1, min(length, most)).astype(int)


class Evidence:
    def __init__(self, snapshot: Snapshot, property_iri: str) -> None:
        self._snapshot, self._edges = snapshot, snapshot.edges(property_iri)

    @property
    def is_link(self) -> bool:
        return len(self._edges) > 0 and self._edges.ends[0] >= self._snapshot.first_iri

    @property
    def counts(self) -> bool:
        """Whether its values are whole numbers, by their datatype."""
        return all(is_literal(term) and literal_of(term).datatype in INTEGER_TYPES for term in self._values())

    @property
    def has_links(self) -> bool:
        return len(self._edges) > 0 and self._edges.ends[-1] >= self._snapshot.first_iri

    @property
    def has_numbers(self) -> bool:
        """Whether any of its values is one, though it may be stored as text."""
        return any(map(_NUMERAL.fullmatch, self.texts))

    @cached_property
    def texts(self) -> list[str]:
        """An even spread of its literals."""
        return [literal_of(term).text.strip() for term in self._values() if is_literal(term)]

    @cached_property
    def numbers(self) -> Numbers:
        """The same in order, if all are numbers."""
        try:
            return np.sort(np.array(self.texts, np.float64))
        except ValueError:
            return np.empty(0)

    @cached_property
    def look(self) -> Look | None:
        enough = 0.7 * len(self.texts) or 1
        return next(
            (look for look, form in _LOOKS.items() if sum(map(bool, map(form.fullmatch, self.texts))) >= enough), None
        )

    @property
    def is_whole(self) -> bool:
        """Whether its values are whole numbers, whatever their datatype."""
        return len(self.numbers) > 0 and bool((self.numbers == self.numbers.round()).all())

    @property
    def is_in_cents(self) -> bool:
        """Whether its values have two decimal places and no more, as sums of money do."""
        return max((len(text.partition(".")[2].rstrip("0")) for text in self.texts), default=0) == 2

    @property
    def is_dense(self) -> bool:
        """Whether its values are whole numbers that follow each other, with few gaps."""
        return self.is_whole and bool(np.ptp(self.numbers) < 1.2 * len(self._edges.ends))

    @property
    def is_distinct(self) -> bool:
        return len(self._edges.ends) >= _NEARLY_ALL * len(self._edges) > 3

    @property
    def is_shared(self) -> bool:
        """Whether a few brief values go round, as categories do."""
        return 1 < len(self._edges.ends) <= min(_FEW, len(self._edges) / 2) and all(
            len(text) < _FEW for text in self.texts
        )

    @property
    def is_a_scale(self) -> bool:
        """Whether many things share a few whole numbers in a row, as they do grades or floors."""
        return self.is_dense and 1 < len(self._edges.ends) <= min(12, len(self._edges) / 3)

    @property
    def is_constant(self) -> bool:
        """Whether nearly all of many things have the same value."""
        counts = np.unique(self._edges.targets, return_counts=True)[1]
        return len(self._edges) >= 10 and bool(counts.max() >= _NEARLY_ALL * len(self._edges))

    @property
    def holds_lists(self) -> bool:
        """Whether some values join others, as "brown, white" does. A test for "brown" would miss those."""
        lists = [re.split(r"\s*[,;|]\s*", text) for text in self.texts]
        alone = {items[0] for items in lists if len(items) == 1}
        return sum(len(items) > 1 and not alone.isdisjoint(items) for items in lists) > 0.4 * len(lists)

    @property
    def is_of_one_sitting(self) -> bool:
        """Whether many things all have it within a day, as when a program stamps its output."""
        return len(self._edges) >= 10 and self.look == "timestamp" and len({text[:10] for text in self.texts}) == 1

    @property
    def numbers_parts(self) -> bool:
        """Whether it runs from 0 or 1 within each parent that some link gives its holders."""
        edges = self._edges
        if not (self.is_dense and edges.single_valued and self.numbers[0] <= 1 < len(edges.ends) < len(edges) / 2):
            return False
        snapshot = self._snapshot
        links = (each for each in map(snapshot.edges, snapshot.properties) if each.ends[-1] >= snapshot.first_iri)
        for link in (way for each in links for way in (each, each.reverse)):
            places, parents = link.follow(edges.sources)
            if len(places) == len(edges) == len(distinct(pack(parents, edges.targets[places]))):
                # Then the largest family uses every number, and there are as many firsts as families.
                sizes, uses = (np.unique(ids, return_counts=True)[1] for ids in (parents, edges.targets))
                if sizes.max() == len(uses) and uses.max() == len(sizes):
                    return True
        return False

    def is_scaled_by(self, other: str) -> bool:
        """Whether the other property sorts its numbers into sizes that lie orders of magnitude apart."""
        edges, sorting = self._edges, self._snapshot.edges(other)
        if not (len(self.numbers) and self.numbers[0] > 0 and sorting.single_valued):
            return False
        some = evenly_spread(len(edges), _SPREAD)
        places, sorts = sorting.follow(edges.sources[some])
        _, groups, sizes = np.unique(sorts, return_inverse=True, return_counts=True)
        if len(places) < _NEARLY_ALL * len(some) or not 1 < len(sizes) <= len(places) / 4:
            return False
        terms = (self._snapshot.terms[value] for value in edges.targets[some][places].tolist())
        texts = [literal_of(term).text if is_literal(term) else "" for term in terms]
        if not all(re.fullmatch(r"\+?\d*\.?\d+([eE][-+]?\d+)?", text) for text in texts):
            return False
        logs = np.log10(np.array(texts, np.float64).clip(1e-300, 1e300))
        means = np.bincount(groups, logs) / sizes
        return bool(np.ptp(means) >= 2 and np.var(logs - means[groups]) < (1 - _NEARLY_ALL) * np.var(logs))

    def properties_of_targets(self) -> list[str]:
        snapshot = self._snapshot
        return [iri for iri in snapshot.properties if among(self._edges.ends, snapshot.edges(iri).holders).any()]

    @property
    def holds_truths(self) -> bool:
        """Whether it says yes or no, in any spelling. Alone, N may be the north."""
        said = {*map(str.lower, self.texts)}
        return said in ({"y", "n"}, {"yes", "no"}) or (bool(said) and said <= {"true", "false"})

    def holds_phrases(self, of_words: int) -> bool:
        """Whether most values are that long, and written as a remark is and no name."""
        split = [text.split() for text in self.texts]
        return 2 * sum(len(words) >= of_words and words[-1].islower() for words in split) > len(split)

    @property
    def holds_years(self) -> bool:
        return bool(self.texts) and all(map(_YEAR.fullmatch, self.texts))

    @property
    def holds_days(self) -> bool:
        """With no time of day."""
        return bool(self.texts) and all(map(_DAY.fullmatch, self.texts))

    @property
    def holds_times(self) -> bool:
        """Days or times of day, whatever their datatype."""
        return bool(self.texts) and all(_DAY.match(text) or _CLOCK.fullmatch(text) for text in self.texts)

    @property
    def holds_moments(self) -> bool:
        return self.holds_years or any(map(_DAY.match, self.texts[:1]))

    @property
    def apparent_kind(self) -> str:
        """The kind of field that its values look like, whatever their datatype."""
        return "number" if len(self.numbers) else "date" if self.holds_moments else "other"

    @property
    def is_brief_and_distinct(self) -> bool:
        brief = bool(self.texts) and all(len(text.split()) <= 4 and not text.endswith(".") for text in self.texts)
        return brief and len(self._edges.ends) == len(self._edges)

    @property
    def numbers_rows(self) -> bool:
        """Whether nearly all its values are like "POLICY #700079", which D2RQ makes up for each row."""
        values = self._values()
        return sum(bool(_ROW_LABEL.match(term)) for term in values) > 0.8 * len(values)

    def shares_holders_with(self, other: str) -> bool:
        """Whether most of those that have it also have the other property."""
        return 2 * int(among(self._edges.holders, self._snapshot.edges(other).holders).sum()) > len(self._edges.holders)

    def few_values(self) -> list[str]:
        """All its values, or none where there are many."""
        return self._values() if len(self._edges.ends) <= _FEW else []

    def values_beside(self, other: str) -> list[str]:
        """At most two of the other property's values on the nodes that hold this one's numbers.

        One value is given only if every node has it.
        """
        nodes: Ids = self._edges.ends if self.is_link else self._edges.holders
        origins, values = self._snapshot.edges(other).follow(nodes)
        found = [self._snapshot.terms[value] for value in islice(distinct(values), 2)]
        stated = len(distinct(origins))
        return found if stated == len(nodes) or (len(found) > 1 and 2 * stated > len(nodes)) else []

    def _values(self) -> list[str]:
        ends = self._edges.ends
        return [self._snapshot.terms[value] for value in ends[evenly_spread(len(ends), _SPREAD)].tolist()]
