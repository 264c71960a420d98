"""Round thresholds that lie well between the data's values, so that no engine's rounding moves an answer."""

import math
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any, Literal

import numpy as np

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.bindings.filled import Choice
from kgqa_pipeline.graph.arrays import Numbers
from kgqa_pipeline.graph.vocabulary import XSD
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.wording.values import EPOCH, MONTHS, date_words, day_of, is_sayable, number_words

# Far above the 6e-8 by which single precision rounds.
RELATIVE_MARGIN = 1e-5
# Time zones move a moment by up to a day and two hours.
DAYS_MARGIN = 1.5
MOST_GAPS = 12
# In significant digits, of which a last 5 is half. Rougher thresholds only make up the few that there should be.
ROUND_ENOUGH, MOST_DIGITS, FEW_CUTS = 1.5, 3, 3
# Up to this, any whole number is round.
DOZEN = 12
# People ask for the exceptions, so a threshold that keeps more than this share of the things comes last.
MOST_KEPT = 0.6
# Of the usual size of the values.
NEGLIGIBLE = 0.02
Scale = Literal["number", "count", "year", "date"]


def numeral(number: Decimal) -> str:
    """As a term, in its plainest spelling."""
    text = number_words(number, grouped=False)
    return f'"{text}"^^<{XSD}{"decimal" if "." in text else "integer"}>'


def clearly_apart(low: Any, high: Any, kind: str) -> Any:
    """Of two numbers, or of each pair if either is an array."""
    return high - low > (DAYS_MARGIN if kind == "date" else RELATIVE_MARGIN * (abs(low) + abs(high)))


def thresholds(numbers: Numbers, scale: Scale, bound: str, key: int, *, exact: bool = True) -> list[Choice]:
    """Each splits the numbers. Only `exact` numbers may themselves be a threshold.

    Only the roundest are given. First come those that single out the lesser part, and of these those at a wide break.
    """
    values = np.unique(numbers)
    whole = exact and bool((values == values.round()).all())
    between = partial(_round_day, bound) if scale == "date" else partial(_round_number, scale, bound, whole)
    gaps = ((place, between(float(values[place]), float(values[place + 1]))) for place in _places(values, scale))
    found = [(place, *each) for place, each in gaps if each]
    # "More than 0" is an odd way to say "any".
    found = [each for each in found if each[2].number or values[0] < 0]
    # Where a negative value is the exception, nobody asks for all but the most negative.
    if bound != "below" and scale == "number" and len(values) and values[len(values) // 2] > 0:
        found = [each for each in found if each[2].number >= 0]
    if scale == "date":
        found = [each for each in found if not _splits_a_vague_month(each[2].number, values)]
    # Among thousands, nobody draws the line at a hundredth.
    least = NEGLIGIBLE * abs(values[len(values) // 2]) if scale != "date" and found else 0
    found = [each for each in found if not 0 < abs(each[2].number) < least]

    def rank(place: int, roughness: float, threshold: Choice) -> tuple[bool, float, bool, int]:
        above = np.count_nonzero(numbers > values[place]) / len(numbers)
        is_most = {"above": above, "below": 1 - above}.get(bound, 0) > MOST_KEPT
        is_a_break = (values[place + 1] - values[place]) * len(values) >= values[-1] - values[0]
        return bool(is_most), roughness, not is_a_break, keyed(key, threshold.filler.term)

    found.sort(key=lambda each: rank(*each))
    round_ones = [each for each in found if each[1] <= ROUND_ENOUGH]
    roughest = max(2, min((each[1] for each in found), default=0))
    rough = [each for each in found if ROUND_ENOUGH < each[1] <= roughest]
    return [each[2] for each in round_ones + rough[: max(FEW_CUTS - len(round_ones), 0)]]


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
            period = "" if start.day > 1 or bound == "between" else _period(day, is_a_year=start.month == 1)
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
