"""What the words of a property's label mean, by the dictionary."""

from collections.abc import Sequence
from functools import cache

from kgqa_pipeline.wording.dictionary.forms import lemmas, singular
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, senses, share_as, share_under
from kgqa_pipeline.wording.english import head_of
from kgqa_pipeline.wording.verbs import is_participle

_USUAL = 0.4
_SHORTEST_PART = 3


@cache
def head_word(noun: str) -> str:
    """As the dictionary has it: "postal code" of "ship postal code", "time" of "runtime", "fee" of "fees paid"."""
    words = noun.partition(" per ")[0].split() or [""]
    words = words[:-1] if len(words) > 1 and is_participle(words[-1]) else words
    *before, head = words[: head_of(words) + 1]
    tails = (head[cut:] for cut in range(_SHORTEST_PART, len(head) - _SHORTEST_PART) if senses(head[:cut]))
    guesses = (" ".join([*before[-1:], head]), head, singular(head), head.lower(), head.upper(), *tails)
    return next((each for each in guesses if senses(each, "n")), head)


@cache
def is_a(noun: str, *concepts: str) -> bool:
    """Whether the noun phrase commonly names a kind of one of the concepts."""
    return bool(noun) and share_under(head_word(noun), *concepts) >= _USUAL


def speaks_of(words: Sequence[str], *concepts: str) -> bool:
    return any(is_a(word, *concepts) for word in words)


def does(verb: str | None, *concepts: str) -> bool:
    """Whether the verb's commonest sense is a way of doing one of these."""
    return any(not ancestors(each.concept).isdisjoint(concepts) for each in senses(verb or "", "v")[:1])


def is_adjective(word: str) -> bool:
    """Whether it can follow "are" by itself."""
    unknown = not senses(word) and not lemmas(word, "n")
    return is_participle(word) or share_as(word, "a") >= 0.3 or (unknown and word.endswith(("ed", "able", "ic", "ous")))


def names_a_kind(noun: str) -> bool:
    """Whether it is a word such as "type" or "status", which needs no other to say of what."""
    return share_under(noun, "kind.n.01", "status.n.01") > 0.2 or share_under(noun, "class.n.01") > 0.7


def names_a_quality(noun: str) -> bool:
    """Whether it is made from an adjective, as "severity" and "hardness" are."""
    stem = noun.removesuffix("ness") if noun.endswith("ness") else noun.removesuffix("ity")
    return stem != noun and any(senses(each, "a") for each in (stem, f"{stem}e", stem.replace("bil", "ble")))
