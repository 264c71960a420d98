"""The other forms in which people say a stored name. Whether one still fits its entity alone is not asked here."""

import re

from kgqa_pipeline.wording.dictionary.forms import lemmas
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.english import PREPOSITIONS
from kgqa_pipeline.wording.field_senses import is_a, names_a_kind
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.own_names import ASIDES, letters
from kgqa_pipeline.wording.quantities import by_name
from kgqa_pipeline.wording.stored_codes import spelt_out
from kgqa_pipeline.wording.unit_words import unit_named

_FIGURE = re.compile(r"(?:[A-Za-z]+[-_ ])?(\d[\d.]* ?([A-Za-z]+))")
# A register puts its own code first: "A1021 - Torque wrench". Before a person's name it needs no dash.
_CODE_FIRST = re.compile(r"(?=\S*\d{3})[A-Z\d][-A-Z\d]*( [-–] |: | )(?=[^\W\d_])")
_SENTENCE_END = re.compile(r"(?<= [a-z]{5})\.$|(?<=[a-z]{6})\.$")
_NAME_WORD = r"[^\W\d_a-z](?:[^\W\d_]|[-'’.])*"
_INVERTED = re.compile(
    rf"((?:[a-z]{{1,3}} )*{_NAME_WORD}(?: {_NAME_WORD})?), ({_NAME_WORD}(?: {_NAME_WORD})*(?: [a-z]{{2,3}})?)"
    r"(?:, \d{3,4}\??-\d*\??)?"
)


def without_trappings(name: str, noun: Noun | None, class_name: str) -> str:
    """Without what a catalogue adds: brackets after it, its class or code before it, or the full stop of a title."""
    plain = ASIDES.sub("", name)
    if noun and noun.person:
        plain = re.sub(r"\bO(?=[A-Z][a-z]{2})", "O'", plain)  # An IRI has no apostrophe.
    heading, colon, rest = plain.partition(": ")
    if colon and letters(heading) in (letters(class_name), letters(noun.singular if noun else class_name)):
        return f"{noun.singular if noun else heading} {rest[1:]}" if re.fullmatch(r"#\d+", rest) else rest
    if (code := _CODE_FIRST.match(plain)) and (code[1] != " " or (noun and noun.person)):
        return plain[code.end() :]
    return _SENTENCE_END.sub("", plain) if plain.count(" ") > 2 and plain.split()[-1].islower() else plain


def uninverted(name: str) -> tuple[str, ...]:
    """The given names and the surname of a person who is filed as "Chen, Rosa". Empty for any other."""
    found = _INVERTED.fullmatch(name)
    # "Acme, Inc." and "Ada Okonkwo, MD" are in their order.
    is_a_suffix = found and (re.fullmatch(r"[A-Z]{2,4}|\w{2,4}\.|\w+[A-Z]", found[2]) or found[2] == "Ltd")
    return (found[2], found[1]) if found and not is_a_suffix else ()


def unshouted(name: str, noun: Noun, *, is_a_kind: bool) -> str:
    """A table may hold a category, a drug or a person in capitals, where a substation or a ship is known by them."""
    if noun.person and re.fullmatch(r"[A-Z]{2,},?( [A-Z]+\.?)+", name):
        return name.title()
    is_a_stuff = is_a_kind or is_a(noun.singular, "matter.n.03", "agent.n.03", "molecule.n.01")
    if is_a_stuff and re.fullmatch(r"[A-Z]{6,}( [A-Z]{4,})*", name):
        return name.capitalize()
    return (names_a_kind(noun.singular.split()[-1]) and spelt_out(name)) or name


def is_in_words(name: str) -> bool:
    """Whether it is brief and plain enough to stand before a number in brackets."""
    return bool(re.fullmatch(r"(?=.*[^\W\d_]{3})[^\W_](?:[^\W_]|[-'’.& ]){1,40}", name))


def stands_for_a_figure(noun: Noun | None) -> bool:
    """As a base voltage does. One that things share is given by its name, and never by an identifier."""
    return bool(noun and (quantity := by_name(noun.singular.split()[-1])) and quantity.dimension)


def figure_in(name: str, noun: Noun | None) -> str:
    """The "22kV" of a voltage called AC-22kV. Empty unless the unit measures what the noun names."""
    found = _FIGURE.fullmatch(name)
    if not (found and noun and (unit := unit_named(found[2]))):
        return ""
    quantity = by_name(noun.singular.split()[-1])
    return found[1] if quantity and quantity.dimension == unit.dimension else ""


def is_bare_number(text: str) -> bool:
    return not re.search(r"[^\W\d_]", text)


def parts_of(name: str) -> list[str]:
    """The name without its first or last words, shortest first. A part of a title would only look cut off."""
    if sum(word.isalpha() and word.islower() for word in name.split()) > 1:
        return []
    spans = [match.span() for match in re.finditer(r"[^\s_]+", name)]
    cuts = [name[:end] for _, end in spans[:-1]] + [name[start:] for start, _ in spans[1:]]
    return sorted(filter(_is_telling, cuts), key=len)


def surname_of(name: str) -> list[str]:
    """The last word of a plain personal name, unless it is also an ordinary word."""
    *given, last = name.split()
    is_plain = 1 <= len(given) <= 2 and all(word.istitle() and word.rstrip(".").isalpha() for word in (*given, last))
    return [last] if is_plain and last.isalpha() and not (senses(last.lower()) or lemmas(last.lower(), "n")) else []


def _is_telling(part: str) -> bool:
    """A code or a proper name stands for its entity. Part of an ordinary phrase means something else."""
    words = re.split(r"[\s_]+", part)
    clean = re.fullmatch(r"[^\W_][^(),\[\]]*[^\W_]", part) and not {words[0].lower(), words[-1].lower()} & PREPOSITIONS
    proper = len(words) > 1 and all(word[:1].isupper() for word in words)
    return bool(clean) and len(part) >= 4 and (is_code(part) or proper)


def is_code(part: str) -> bool:
    return part.isupper() or any(re.search(r"\d", w) and re.search(r"[^\W\d]", w) for w in re.split(r"[\s_]+", part))
