"""The units that a label names, by the units and currencies of everyday use that Babel knows."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from kgqa_pipeline.wording.dictionary.forms import singular
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as, share_under
from kgqa_pipeline.wording.english import is_plural
from kgqa_pipeline.wording.entries import DIMENSIONS, Dimension
from kgqa_pipeline.wording.field_senses import is_a, speaks_of
from kgqa_pipeline.wording.spelling import is_word, short_forms
from kgqa_pipeline.wording.verbs import is_participle

_LONGEST = 3
_PHRASE = r"([^\s.,;()]+(?: [^\s.,;()]+){0,2}?)(?=[.,;)]|$)"
# Babel lacks most multiples of the electrical units, and a few common spellings.
_MULTIPLIED: dict[str, Dimension | None] = {"V": "voltage", "W": "power", "Wh": "energy", "VA": None, "bps": None}
_SPELLINGS = {"pct": "%", "tonnes": "t", "rpm": "rpm", "s": "s", "h": "h", "hrs": "hours", "mins": "minutes"}
_SPELLINGS |= {"C": "°C", "F": "°F", "celsius": "°C", "degrees": "°", "deg": "°", "sqm": "m²", "kph": "km/h"}
_SPELLINGS |= {"secs": "seconds", "dB": "dB", "sqkm": "km²", "cbm": "m³"}
_MEASURABLE = ("attribute.n.02", "measure.n.02", "phenomenon.n.01", "relation.n.01", "matter.n.03")
_MEASURED: dict[Dimension | None, str] = {"length": "distance", "mass": "weight", "volume": "volume", "area": "area"}
_MEASURED |= {"energy": "energy"}
_STATISTICS = ("total", "avg", "average", "max", "maximum")


class Unit(NamedTuple):
    # As it is written after a number.
    written: str
    dimension: Dimension | None


def unit_named(text: str) -> Unit | None:
    """Letter case counts only where it tells two units apart."""
    key = "g" if text == "G" else _key(text)  # Camel case gives the gram a capital.
    # People give a symbol a plural, as in "lbs".
    one = _units().get(key[:2]) if key[2:] == "s" else None
    return _units().get(key) or _units().get(key.lower()) or (one if one and one.dimension in _MEASURED else None)


def split_unit(words: Sequence[str]) -> tuple[tuple[str, ...], str | None]:
    """The weight and the kg of "weight in kg". Plain words such as "points" and "bars" are things that are counted."""
    for cut in range(max(1, len(words) - _LONGEST), len(words)):
        before, named = tuple(words[:cut]), words[cut:]
        parts = [unit_named(part) for part in " ".join(named).split(" per ")]
        parts = parts if all(parts) else _as_a_ratio(named) or parts
        if before[-1] == "per" and all(parts):
            break
        # The "cd" of a column is a code, and no candela.
        if before[-1] in ("of", "per") or not all(parts) or " ".join(named).lower() in short_forms("last"):
            continue
        is_stated = before[-1] == "in" and cut > 1
        # Downtime is measured in hours, where engine hours are counted.
        is_counted = _is_time(named[-1]) and len(named[-1]) > 2 and not any(map(_is_time, before))
        # "Payment terms days" is no compound, and nobody counts seconds.
        is_counted = is_counted and not (is_plural(before[-1]) or _measured_in(named[-1]))
        # The "min" of "temp min" is a minimum.
        may_be_a_span = is_counted and not (is_stated or parts[1:] or named[-1] == "min")
        if may_be_a_span and parts[0] and (span := _span_of(before, parts[0])):
            return span, parts[0].written
        # The W of "power W" is a unit, and that of "team W" an initial.
        is_an_initial = _may_be_an_initial(named[-1]) and senses(before[-1]) and not is_a(before[-1], *_MEASURABLE)
        if _is_of_no_money(parts) and is_a(before[-1], "possession.n.02"):
            continue  # No rent is in pascals.
        if (
            is_stated
            or len(parts) > 1
            or _is_a_unit_of(before[-1], named[-1])
            or (_is_only_a_unit(named) and not (is_counted or is_an_initial))
        ):
            units = [*filter(None, parts)]
            # A "total km" is a total distance.
            is_bare = len(before) == len(units) == 1 and before[0] in _STATISTICS
            if is_bare and units[0].dimension == "duration" and len(named[-1]) == 2 and named[-1] != "ms":
                break  # An "avg HR" is no number of hours.
            measured = () if is_stated or units[1:] else _measure_of_a_thing(before[-1], units[0])
            if is_bare and units[0].dimension in _MEASURED:
                measured = (_MEASURED[units[0].dimension],)
            return (*before[: cut - is_stated], *measured), "/".join(unit.written for unit in units)
    return tuple(words), None


def _span_of(words: tuple[str, ...], unit: Unit) -> tuple[str, ...]:
    """The transit time of "transit days" and the term of "term months". Sick days and credit hours are counted."""
    last, is_long = words[-1], unit.written in ("weeks", "months", "years")
    if unit.dimension != "duration" or usage(f"{last} {singular(unit.written)}"):
        return ()
    if is_long and share_under(last, "time_period.n.01") > 0.05:
        return words
    is_brief = unit.written in ("seconds", "minutes") and share_as(last, "a") < 0.2 and not is_participle(last)
    span = "period" if is_long else "time"
    return (*words, span) if is_brief or (usage(f"{last} {span}") and share_as(last, "n") > 0.1) else ()


def _as_a_ratio(words: Sequence[str]) -> list[Unit | None]:
    """A name cannot hold the stroke of "g/cm3"."""
    parts = [unit_named(word) for word in words if len(word) < 4]
    dimensions = [part.dimension for part in parts if part]
    return parts if len(words) == 2 and dimensions in (["mass", "volume"], ["mass", "area"]) else []


def _measure_of_a_thing(noun: str, unit: Unit) -> tuple[str, ...]:
    """A thing has a lot area of 500 m² and a RAM size of 8 GB, not a lot or a RAM of that."""
    if unit.dimension == "area" and not is_a(noun, "area.n.06", "area.n.01", "size.n.01", "space.n.01", "extent.n.02"):
        return ("area",) if share_under(noun, "location.n.01", "artifact.n.01") > 0.1 else ()
    is_storage = speaks_of([noun, noun.upper()], "memory_device.n.01")
    return ("size",) if is_storage and re.fullmatch("[kMGTP]B", unit.written) else ()


def unit_described(comment: str, *, of_money: bool) -> str | None:
    """The kW of "Nameplate output in kW". None where the comment names several units, or only gives an example."""
    if re.search(r"(?i)\b(or|e\.g|such as|for example|usually|typically|normally|if|unless|default)\b", comment):
        return None
    named = re.findall(rf"(?:^In|\bin|\bUnits?:) {_PHRASE}", comment)
    named += re.findall(rf"(?: \(|, ){_PHRASE}(?=\)|\.?$)", comment)
    named += re.findall(r"^([A-Z]{3})(?=[.,]|$| per | \w+cluding )|(?:^P|\bas an? p)er ?cent(?:age)?\b", comment)
    # "Hours for which it stood still" are its unit, where "hours of opening" may be anything.
    named += re.findall(
        r"(?i)^(seconds|minutes|hours|days|weeks|months|years) (?:for which|between|until|since|spent)", comment
    )
    found = {_written(each or "%", of_money=of_money) for each in named} - {None}
    return found.pop() if len(found) == 1 else None


def _written(text: str, *, of_money: bool) -> str | None:
    """Money "in pounds" has no weight."""
    if is_plural(text) and share_under(singular(text), "monetary_unit.n.01") > (0 if of_money else 0.9):
        return text
    if text in ("percent", "per cent"):
        return "%"
    first, _, rest = text.partition(" ")
    # Words may narrow a unit, as in "standard cubic metres" and "pounds sterling".
    if is_plural(rest) and share_as(first, "a") > 0.3 and not unit_named(text) and unit_named(rest) and " " in rest:
        return text
    if is_plural(first) and is_a(rest, "money.n.03") and _written(first, of_money=True):
        return first
    parts = [unit_named(part) for part in re.split(" per |/", text)]
    # A place "in time" or "in second" has none.
    is_a_measure = is_plural(text) or not is_word(text) or not re.fullmatch("[a-z]*[aeiou][a-z]*", text)
    return "/".join(part.written for part in parts if part) if all(parts) and is_a_measure else None


def named_by_its_unit(words: Sequence[str]) -> tuple[tuple[str, ...], str] | None:
    """The distance and the miles of "miles driven", or of "miles" alone."""
    first, *rest = words
    if rest and (whole := unit_named(" ".join(words))) and whole.dimension in ("area", "volume"):
        return (whole.dimension,), whole.written
    if rest[:1] == ["to"] and rest[1:] and (unit := unit_named(first)) and unit.dimension == "duration":
        return ("time", *rest), unit.written
    leads_on = rest[1:] and rest[0] in ("to", "from", "under") and first.endswith("s")
    unit = (
        unit_named(first)
        if len(first) + len(rest) > 2 and (leads_on or (len(rest) < 2 and all(map(is_participle, rest))))
        else None
    )
    # People count calories as they do days.
    unit = None if unit and unit.dimension == "energy" and is_plural(first) else unit
    noun = unit and (_MEASURED.get(unit.dimension) or (None if rest else _measured_in(first)))
    return (
        ((noun, *rest), unit.written) if unit and noun and (_is_only_a_unit([first]) or _measured_in(first)) else None
    )


def _measured_in(unit: str) -> str | None:
    """Days and hours are counted, and anything briefer only measures."""
    if is_a(unit, "computer_memory_unit.n.01"):
        return "size"
    return "duration" if unit.endswith("seconds") else None


def _is_of_no_money(parts: Sequence[Unit | None]) -> bool:
    """Whether it is a symbol for something that is never owned or owed."""
    return len(parts) == 1 and parts[0] is not None and parts[0].dimension is None and parts[0].written.isalpha()


def _is_a_unit_of(quantity: str, unit: str) -> bool:
    """As knots are of speed, though they can be counted too."""
    from babel import Locale

    is_inches = unit == "in" and is_a(quantity, "dimension.n.01", "length.n.01")
    return is_inches or f"{quantity}-{unit.removesuffix('s')}" in Locale("en").unit_display_names


def _may_be_an_initial(word: str) -> bool:
    is_as_spelt = word in _SPELLINGS or (len(word) == 2 and word in _units())
    return word.isupper() and len(word) < 3 and not is_as_spelt


def _is_time(word: str) -> bool:
    return is_a(word, "time_unit.n.01", "time_period.n.01", "time_interval.n.01", "age.n.01", "length.n.01")


def _is_only_a_unit(words: Sequence[str]) -> bool:
    word = words[-1].lower()
    if len(words) > 1:  # Camel case tore it apart.
        return all(len(each) <= 2 for each in words) or len(word) > 3
    if len(word) <= 2:
        return word not in ("a", "b", "c", "f", "h", "k", "n", "s", "in") or words[-1] in ("C", "F", "s", "h")
    forms = (word, word.removesuffix("s"))
    return (
        word in _SPELLINGS
        or not any(map(senses, forms))
        or any(share_under(each, "measure.n.02", "ratio.n.01") > 0.7 for each in forms)
    )


def _key(text: str) -> str:
    return re.sub(r"[ -]|(?<=\w\w\w)(?:er|re)(?=s$)", "", normalize("NFKC", text))


@cache
def _units() -> dict[str, Unit]:
    from babel import Locale
    from babel.numbers import get_currency_symbol, get_territory_currencies
    from babel.units import format_unit

    english, found = Locale("en"), dict[str, Unit]()
    for size in ("", "k", "M", "G", "T"):
        found |= {size + unit: Unit(size + unit, dimension) for unit, dimension in _MULTIPLIED.items()}
    for code, names in english.unit_display_names.items():
        if name := names.get("long"):
            dimension = next((each for each in DIMENSIONS if code.startswith(f"{each}-")), None)
            symbol = format_unit(2, code, "short", locale=english).removeprefix("2").strip()
            is_worded = dimension == "duration" and symbol != "ms"
            unit = Unit(name if is_worded else symbol, dimension)
            found = {_key(name): Unit(symbol if symbol == "%" else name, dimension), _key(symbol): unit} | found
    # A name cannot hold the stroke of "km/h".
    found = {key.replace("/", ""): unit for key, unit in found.items() if "/" in key and len(key) > 3} | found
    for spelling, written in _SPELLINGS.items():
        known = found.get(_key(written)) or Unit("", "duration" if len(written) == 1 and written.isalpha() else None)
        found[spelling] = Unit(written, known.dimension)
    for code in sorted({code for place in english.territories for code in get_territory_currencies(str(place))}):
        for written in (code, get_currency_symbol(code, english)):
            found.setdefault(written, Unit(written, "money"))
    # Where capitals are lost, "mw" is taken for the larger unit, but "ml" never is.
    lowered = {key.lower(): unit for key, unit in sorted(found.items(), reverse=True) if not senses(key.lower(), "v")}
    return lowered | {"ml": found["mL"]} | found
