"""Which word a short form stands for: by how people shorten words, how common each is, and what stands beside it.

A wrong word is worse than none, so one is given only where it is far likelier than all others and than an acronym.
"""

import math
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from kgqa_pipeline.wording.dictionary.forms import is_mass, singular
from kgqa_pipeline.wording.dictionary.usage import usage, usual_words
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, as_spoken, plural_of
from kgqa_pipeline.wording.field_senses import names_a_kind
from kgqa_pipeline.wording.matching.words import stem_of
from kgqa_pipeline.wording.quantities import by_name
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS, is_word
from kgqa_pipeline.wording.verbs import is_participle, likelihood

# What a property's values are. A class holds instances.
Held = Literal["number", "money", "date", "flag", "instance", "person", "other"]

_FIGURES = ("number", "money")
_VOWELS = "aeiouy"
# The chance of a short form that keeps a word's start or all its consonants. Below it, letters match by luck.
_REGULAR = 0.02
# The share of the weight that a word needs. A few consonants are in more words than the dictionary can rank.
_SURE, _SURE_OF_A_FEW = 0.75, 0.82
# What the letters weigh as an acronym, by their number, on the scale of `_weight`.
_AS_AN_ACRONYM = {2: 1500.0, 3: 60.0, 4: 2.0}


@dataclass(frozen=True)
class Neighbours:
    """Of a short form in a term's name."""

    before: str = ""
    after: str = ""
    held: Held = "other"
    # A few of the term's values.
    texts: Sequence[str] = ()
    # The words for the classes that it joins, and those that any name of the graph has in full.
    ends: Collection[str] = ()
    known: Collection[str] = ()
    # For a class, what follows the same letters in the names of properties.
    followers: Collection[str] = ()


def among(short: str, candidates: Iterable[str]) -> str | None:
    """The one word among these that it starts, or whose consonants it keeps, as "mgr" does of "manager"."""
    found = {singular(word) for word in candidates if chance(short, word) >= _REGULAR and is_word(word)}
    found = {word for word in found if len(word) > len(short) + bool(re.search("[aeiou]", short[1:]))}
    return found.pop() if len(found) == 1 else None


def likeliest(short: str, around: Neighbours, *, doubt: float = 1.0) -> str | None:
    """`doubt` says how much likelier than usual it is that the letters stand for no one word."""
    if found := _likeliest(short, around, doubt):
        return found
    is_a_plural = len(short) > 3 and short.endswith("s") and not is_word(short)
    one = _likeliest(short[:-1], around, 5 * doubt) if is_a_plural else None
    return one and (plural_of(one) if likelihood(one, "n") > 0.3 else None)


def _likeliest(short: str, around: Neighbours, doubt: float) -> str | None:
    is_whole = is_word(short)
    found = ((word, weight) for word, weight in _candidates(short) if word.startswith(short) or not is_whole)
    weights = {word: weight * _in_its_place(word, around) * _by_the_values(word, around) for word, weight in found}
    best = max(weights, key=weights.__getitem__, default=None)
    if best is None or (is_whole and _stem(best) == _stem(short)):
        return None
    # Before "cost", the dictionary's EST is less likely than the start of a set phrase.
    is_an_acronym = len(short) > 2 and not is_whole and senses(short.upper()) and not _as_a_phrase(best, around.after)
    as_it_is = _AS_AN_ACRONYM.get(len(short), 1.0) * doubt * (15 if is_an_acronym else 1)
    if is_whole:
        as_it_is += _as_a_word(short, best, around)
    close = sum(
        weight for word, weight in weights.items() if 50 * weight > weights[best] and _mean_the_same(word, best)
    )
    # Nobody drops only the last sound of a short word, so LOA is no load.
    is_no_saving = best[:-1] == short and not best.endswith("e")
    if len(short) < 4 and (is_no_saving or _is_a_guess(best, around)):
        return None
    needed = _SURE if best.startswith(short) or len(short) > 4 else _SURE_OF_A_FEW
    return best if close > needed * (sum(weights.values()) + as_it_is) else None


def _is_a_guess(word: str, around: Neighbours) -> bool:
    """Many words share three letters, so one needs a schema, this graph or the values to speak for it."""
    is_in_names = (found := usage(word)) and found.in_names
    return not (is_in_names or word in FUNCTION_WORDS or word in around.known or _by_the_values(word, around) >= 30)


def _as_a_word(word: str, longer: str, around: Neighbours) -> float:
    """A rig is no right. It takes a phrase that schemas use, a table's noun, or a sort, as the "cat" of an item is."""
    pairs = f"{around.before} {longer}", f"{longer} {around.after}".lower()
    is_named_so = any((found := usage(pair)) and found.in_names for pair in pairs)
    is_named_so = is_named_so or (bool(around.followers) and likelihood(longer, "n") > 0.8)
    is_named_so = is_named_so or (around.held in _FIGURES and share_under(longer, "sum.n.02", "sum.n.05") > 0.5)
    if around.before and names_a_kind(longer):
        return _weight(word) * _in_its_place(word, around)
    return 5 * (_weight(word) + 200) * _in_its_place(word, around) if is_named_so else math.inf


@cache
def chance(short: str, word: str) -> float:
    """About how often one who shortens the word writes these letters."""
    if not (1 < len(short) < len(word) and short.isalpha() and re.match(".*".join(short), word)):
        return 0.0
    if word.startswith(short):
        # One letter less is no saving, and a first syllable ends in a consonant.
        is_hardly_shorter = len(word) == len(short) + 1 and not (word.endswith("e") and len(short) > 2)
        saving = 0.03 if is_hardly_shorter or short[-1] in "aeiou" else 0.15 if len(word) == len(short) + 1 else 1.0
        return saving * (0.4 if len(short) > 2 else 0.1)
    # Who keeps a vowel is writing the word's start, and then only its last sounds: "dept", "maintnc".
    start = re.match(r"(.*[aeiou](.)\2?(?=.))|.", short)
    kept = start[0] if start and word.startswith(start[0]) else ""
    if not kept or re.search("[aeiou].", short[len(kept) :]):
        return 0.03 * _from(short[1:], word, 1) * (len(short) > 3)
    # Acronyms end in vowels and double their letters.
    if re.search(r"[aiou]$|(.)\1" if len(short) < 5 else "[aiou]$", short[len(kept) :]) or (
        short[-1] == "e" != word[-1]
    ):
        return 0.0
    return _from(short[len(kept) :], word, len(kept)) * (0.5 if kept[1:] else 1.0)


def _from(rest: str, word: str, place: int) -> float:
    """The chance that the word, from this place on, leaves these letters."""
    if not rest:
        is_all_said = re.fullmatch(f"{word[place - 1]}?[aeiouy]*", word[place:])
        return 0.8 if is_all_said else 0.15 if re.fullmatch("ed|ing|[ae]?t?ion", word[place:]) else 0.025
    if place == len(word):
        return 0.0
    kept = _from(rest[1:], word, place + 1) if word[place] == rest[0] else 0.0
    return max(kept, _dropping(word, place) * _from(rest, word, place + 1))


def _dropping(word: str, place: int) -> float:
    before, letter, after = word[place - 1], word[place], word[place + 1 : place + 2]
    if letter in _VOWELS or letter == before or "ck" in (letter + after, before + letter):
        return 0.95
    # A consonant is hardly missed before another, or in an ending: "pmt", "bkg", "wgt", "rgstn".
    if (letter == "n" and after in ("t", "g", "d")) or "gh" in (letter + after, before + letter):
        return 0.7
    if word[:place].rstrip(_VOWELS).endswith(letter):  # It is heard twice, and written once.
        return 0.7
    is_weak = letter in "hlnr" and (after not in _VOWELS or before not in _VOWELS)
    return 0.2 if is_weak or word[place:] == "tion" else 0.04


@cache
def _candidates(short: str) -> tuple[tuple[str, float], ...]:
    """A short word seldom needs shortening."""
    letters = re.compile(".*".join(map(re.escape, short)))
    words = filter(letters.match, usual_words(short[0]))
    return tuple(
        (word, odds * _weight(word) * (0.3 if len(word) < 5 else 1.0))
        for word in words
        if (odds := chance(short, word)) > 1e-3
    )


def _weight(word: str) -> float:
    """Prose has words that no column is called by."""
    prose, names = usage(word) or (0, 0)
    return float(prose**0.4 * (1 + 3 * names) ** 1.2)


def _in_its_place(word: str, around: Neighbours) -> float:
    before, after = around.before, around.after
    if word in FUNCTION_WORDS:  # As in "price excluding tax".
        return 3000.0 if word in PREPOSITIONS and before and after and by_name(before) and by_name(after) else 0.0
    leads = [before] if before else around.ends
    phrases = max((_as_a_phrase(each, word) for each in leads), default=0) + min(
        2, sum(_as_a_phrase(word, each) for each in {after, *around.followers})
    )
    describes = likelihood(word, "a") + is_participle(word) + word.endswith("ing")
    # As in "quantity ordered" and "date paid".
    if is_participle(word) and not after and around.held in (*_FIGURES, "date") and before and by_name(before):
        return 30.0 * 12.0**phrases
    can_describe = around.held == "flag" or after
    is_apt = min(1.0, 0.03 + 2 * likelihood(word, "n") + describes * (0.7 if can_describe else 0.1))
    return float(12**phrases) * is_apt * (6 if word in around.known else 1)


def _by_the_values(word: str, around: Neighbours) -> float:
    kinds = [each.concept for each in senses(word, "n")[:4]]
    if 2 * sum(share_under(text, *kinds) > 0.5 for text in around.texts) > len(around.texts):
        return 300.0
    if around.held == "date":
        happens = likelihood(word, "v") + likelihood(word, "n") * share_under(word, "event.n.01")
        is_an_event = happens > 0.2 or is_participle(word)
        return 1.0 if is_an_event or word.endswith("ive") or not around.after else 0.02
    if around.held == "person" and not around.after:
        return 30.0 if share_under(word, "person.n.01") > 0.5 else 0.3
    if around.held in ("instance", "person"):
        return 1.0 if around.after or not is_mass(word) else 0.2
    if around.held == "flag" or (around.held in _FIGURES and around.after and is_participle(word)):
        return 3.0 if is_participle(word) or likelihood(word, "a") > 0.5 else 1.0
    quantity = None if around.after else by_name(word)
    if around.held == "money" and quantity and share_under(word, "possession.n.02") > 0.1:
        return 30.0
    is_measured = quantity is not None and quantity.use in ("measure", "amount")
    return 4.0 if is_measured and around.held in _FIGURES else 0.2 if quantity and quantity.dimension else 1.0


def _as_a_phrase(first: str, second: str) -> float:
    """1 for a usual pair, and a little more if both prose and schemas have it."""
    phrase = f"{first} {singular(second)}".lower()
    used = usage(phrase)
    return 1.25 if used and all(used) else float(bool(first and second and (used or senses(phrase, "n"))))


def _mean_the_same(one: str, other: str) -> bool:
    """As "created" and "creation" do, or "expiry" and "expiration"."""
    concepts = [{each.concept for each in senses(word)} for word in (one, other)]
    return _stem(one) == _stem(other) or bool(concepts[0] & concepts[1])


def _stem(word: str) -> str:
    return stem_of(as_spoken(word))
