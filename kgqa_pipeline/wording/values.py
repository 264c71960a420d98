"""Writing numbers and dates as people do."""

import re
from datetime import date, timedelta
from decimal import Decimal

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
EPOCH = date(1970, 1, 1)
# Bio2RDF ends every label with the entity's prefixed name: "Migraine [mesh:D008881]".
TRAILING_IDENTIFIER = r" \[[a-z][-_.a-z0-9]*:[^ \]]+\]$"


def number_words(number: Decimal, *, grouped: bool = True) -> str:
    text = format(number, ",f" if grouped else "f")
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text


def is_sayable(number: Decimal) -> bool:
    """Whether a person would type it in full."""
    if not number.is_finite() or (number and not -4 <= number.adjusted() <= 12):
        return False
    return len(number.normalize().as_tuple().digits) <= (9 if number == number.to_integral_value() else 6)


def with_unit(words: str, unit: str | None) -> str:
    if not unit:
        return words
    return f"{words}{unit}" if unit in ("%", "°") else f"{words} {unit}"


def day_of(number: float) -> date:
    return EPOCH + timedelta(days=number)


def date_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def without_identifier(label: str) -> str:
    return re.sub(TRAILING_IDENTIFIER, "", label)


def quoted(text: str) -> str:
    """In quotation marks if it could be taken for part of the sentence."""
    words = text.split()
    prose = any(word.islower() and word.isalpha() for word in words) or any(mark in text for mark in ",;:?!")
    return f'"{text}"' if prose or text.endswith(".") else text
