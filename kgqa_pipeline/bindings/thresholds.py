"""Round thresholds that lie well between the data's values, so that no engine's rounding moves an answer."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache, partial
from itertools import combinations
from typing import Any, Literal

import numpy as np

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.bindings.filled import Choice, Choices
from kgqa_pipeline.graph.arrays import Numbers
from kgqa_pipeline.graph.vocabulary import XSD
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.wording.values import EPOCH, MONTHS, date_words, day_of, is_sayable, number_words

# Far above the 6e-8 by which single precision rounds.
RELATIVE_MARGIN = 1e-5
# Time zones move a moment by up to a day and two hours.
DAYS_MARGIN = 1.5
MOST_GAPS = 12
# In significant digits, of which a last 5 is half. Rougher thresholds serve only where there is no round one.
ROUND_ENOUGH, ROUGHEST, MOST_DIGITS = 1.5, 2, 3
# How many rough thresholds are given, and how many round ones are paired as bounds.
FEW_CUTS, MOST_BOUNDS_PAIRED = 2, 5
# Up to this, any whole number is round. Of counts, people say the first few and then go by fives.
DOZEN, FEW_COUNTED = 12, 5
# People ask for the exceptions. A threshold that keeps most things comes last, and one that keeps nearly all is none.
MOST_KEPT, NEARLY_ALL = 0.6, 0.85
# Of the usual size of the values.
NEGLIGIBLE = 0.02
Scale = Literal["number", "count", "year", "date"]


@dataclass(frozen=True)
class FieldSpread:
    """Of all the values that a field takes. It decides what people find a natural limit, among however few of them."""

    median: float
    # Most are nearly of a size, as people's heights are, so it takes one more digit to part them.
    is_narrow: bool

    @classmethod
    def of(cls, numbers: Numbers) -> "FieldSpread":
        values = np.unique(numbers)
        low, median, high = (float(values[len(values) * tenths // 10]) for tenths in (1, 5, 9))
        return cls(median, 0 < high < 2 * low)


def numeral(number: Decimal) -> str:
    """As a term, in its plainest spelling."""
    text = number_words(number, grouped=False)
    return f'"{text}"^^<{XSD}{"decimal" if "." in text else "integer"}>'


def clearly_apart(low: Any, high: Any, kind: str) -> Any:
    """Of two numbers, or of each pair if either is an array."""
    return high - low > (DAYS_MARGIN if kind == "date" else RELATIVE_MARGIN * (abs(low) + abs(high)))


def thresholds(
    numbers: Numbers, scale: Scale, bound: str, key: int, *, exact: bool = True, spread: FieldSpread | None = None
) -> list[Choice]:
    """Each splits the numbers. Only `exact` numbers may themselves be a threshold.

    Only the roundest are given. First come those that single out the lesser part, and of these those at a wide break.
    """
    if len(values := np.unique(numbers)) < 2:
        return []
    spread = spread or FieldSpread.of(values)
    whole = exact and bool((values == values.round()).all())
    between = partial(_round_day, bound) if scale == "date" else partial(_round_number, scale, bound, whole)
    gaps = ((place, between(float(values[place]), float(values[place + 1]))) for place in _places(values, scale))
    found = [(place, *each) for place, each in gaps if each]
    if scale == "date":
        found = [each for each in found if not _splits_a_vague_month(each[2].number, values)]
    else:
        found = [each for each in found if _means_something(each[2].number, bound, values[0], spread)]

    def kept(place: int) -> float:
        above = np.count_nonzero(numbers > values[place]) / len(numbers)
        return float({"above": above, "below": 1 - above}.get(bound, 0))

    def rank(place: int, roughness: float, threshold: Choice) -> tuple[bool, float, bool, int]:
        is_a_break = (values[place + 1] - values[place]) * len(values) >= values[-1] - values[0]
        return kept(place) > MOST_KEPT, roughness, not is_a_break, keyed(key, threshold.filler.term)

    found = sorted((each for each in found if kept(each[0]) <= NEARLY_ALL), key=lambda each: rank(*each))
    leeway = scale == "number" and spread.is_narrow
    if round_ones := [each[2] for each in found if each[1] <= ROUND_ENOUGH + leeway / 2]:
        return round_ones
    least = min((each[1] for each in found), default=0)
    is_bearable = scale != "number" or least <= ROUGHEST + leeway
    return [each[2] for each in found if is_bearable and each[1] == least][:FEW_CUTS]


def bands(numbers: Numbers, scale: Scale, key: int, *, exact: bool, spread: FieldSpread | None) -> Iterator[Choices]:
    """Pairs of bounds that hold the lesser part of the numbers."""
    cuts = partial(thresholds, numbers, scale, key=key, exact=exact, spread=spread)
    for pair in combinations(cuts("between")[:MOST_BOUNDS_PAIRED], 2):
        low, high = sorted(pair, key=lambda each: each.number)
        if np.count_nonzero((low.number < numbers) & (numbers < high.number)) <= MOST_KEPT * len(numbers):
            yield low, as_an_end(high, numbers) if scale == "date" else high


def as_an_end(bound: Choice, days: Numbers) -> Choice:
    """A period ends on the last day of a month or a year, and not on the first of the next."""
    last = bound.number - 1
    if day_of(bound.number).day > 1 or np.abs(days - last).min() <= DAYS_MARGIN:
        return replace(bound, filler=replace(bound.filler, period=""))
    day = day_of(last)
    filler = Filler(f'"{day.isoformat()}"', date_words(day), _period(day, is_a_year=day.month == 12))
    return replace(bound, filler=filler, number=last)


def _means_something(threshold: float, bound: str, lowest: float, spread: FieldSpread) -> bool:
    if not threshold:
        return lowest < 0  # "More than 0" is an odd way to say "any".
    # Where a negative value is the exception, nobody asks for all but the most negative.
    if threshold < 0 < spread.median and bound != "below":
        return False
    # Among thousands, nobody draws the line at a hundredth.
    return abs(threshold) >= NEGLIGIBLE * abs(spread.median)


def _places(values: Numbers, scale: Scale) -> list[int]:
    """Of the values after which a threshold is sought: evenly spread, near the ends, and before a round number."""
    if len(values) <= MOST_GAPS:
        return list(range(len(values) - 1))
    shares = [round(gap * ((len(values) - 2) / (MOST_GAPS - 1))) for gap in range(MOST_GAPS)]
    # On a large class, only the gaps near the ends give a short answer.
    from_ends = [2, 9, 30, len(values) - 32, len(values) - 11, len(values) - 4]
    spread = [place for place in (*shares, *from_ends) if 0 <= place < len(values)]
    rounded = [_new_year(each) if scale == "date" else float(f"{each:.0e}") for each in values[spread].tolist()]
    before = (np.searchsorted(values, rounded) - 1).tolist()
    return sorted({place for place in (*spread, *before) if 0 <= place < len(values) - 1})


def _splits_a_vague_month(day: float, values: Numbers) -> bool:
    """A date on the first of a month may stand for any day of it."""
    is_the_last = day_of(day + 1).day == 1
    return not is_the_last and (day_of(day).replace(day=1) - EPOCH).days in values


def _new_year(day: float) -> float:
    return (day_of(day).replace(month=1, day=1) - EPOCH).days


@lru_cache(maxsize=4096)
def _round_number(scale: Scale, bound: str, whole: bool, low: float, high: float) -> tuple[float, Choice] | None:
    margin = max(RELATIVE_MARGIN * max(abs(low), abs(high)), (high - low) * 0.001)
    # Nobody asks for what is above -0.001 when they mean what is not negative.
    if not math.isfinite(margin) or high - low <= 2 * margin or (high == 0 and low > -1):
        return None
    number = next(_multiples(low + margin, high - margin), None)
    if number is None:
        return None
    said = number
    if whole and high - low == 1:
        # "More than 8", not 8.5. Only "between" leaves a reader in doubt about the bound itself.
        if bound == "between":
            return None
        said = Decimal(low if bound == "above" else high)
    elif whole and bound != "between":
        said = min(said, Decimal(low if bound == "above" else high), key=partial(_roughness, scale))
    digits = _roughness(scale, said)
    if digits > MOST_DIGITS or not is_sayable(said) or (scale == "count" and said == 1):
        return None
    return digits, Choice(filler=Filler(numeral(said), number_words(said, grouped=scale != "year")), number=float(said))


def _roughness(scale: Scale, number: Decimal) -> float:
    digits = number.normalize().as_tuple().digits
    if scale == "year":
        return 1 if number % 5 == 0 or number > 2000 else MOST_DIGITS
    if scale == "count" and FEW_COUNTED < number <= DOZEN and number % 5:
        return ROUGHEST
    return 1 if number % 1 == 0 and abs(number) <= DOZEN else len(digits) - (digits[1:] == (5,)) / 2


def _multiples(low: float, high: float) -> Iterator[Decimal]:
    """The multiple nearest the middle, for ever finer round steps."""
    if low < 0 < high:
        yield Decimal(0)
    top = math.floor(math.log10(max(abs(low), abs(high))))
    # Nobody could say a number beyond these, and near the ends of a double's range the arithmetic fails.
    for exponent in range(top, top - 6, -1) if abs(top) < 30 else ():
        for step in (Decimal(5).scaleb(exponent), Decimal(1).scaleb(exponent)):
            if low < (nearest := step * round((low + high) / 2 / float(step))) < high:
                yield nearest


def _round_day(bound: str, low: float, high: float) -> tuple[float, Choice] | None:
    middle = day_of((low + high) // 2)
    candidates = [date(min(middle.year + later, 9999), 1, 1) for later in (0, 1)] + [middle.replace(day=1), middle]
    for roughness, start in zip((1, 1, 3, 4), candidates, strict=True):
        # What lies after 2019 is after its last day.
        day = start - timedelta(days=bound == "above" and start.day == 1 and start > date.min)
        if low + DAYS_MARGIN < (number := (day - EPOCH).days) < high - DAYS_MARGIN:
            period = "" if start.day > 1 else _period(day, is_a_year=start.month == 1)
            return roughness, Choice(filler=Filler(f'"{day.isoformat()}"', date_words(day), period), number=number)
    return None


def _period(day: date, *, is_a_year: bool) -> str:
    return str(day.year) if is_a_year else f"{MONTHS[day.month - 1]} {day.year}"


def sums_exactly(numbers: Numbers, *, floating: bool) -> bool:
    """Whether the sum is the same in any order and in single precision. Integers and decimals always add exactly."""
    if np.abs(numbers).max(initial=0) >= 1e15:
        return False
    if not floating:
        return bool(np.abs(numbers).sum() < 1e15)
    scaled = (numbers * 2**bits for bits in range(9))
    return any((each == each.round()).all() and np.abs(each).sum() < 2**24 for each in scaled)
