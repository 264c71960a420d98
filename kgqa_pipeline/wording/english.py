"""English grammar: splitting names into words, plurals, articles, agreement."""

import re
from collections.abc import Sequence
from functools import cache

from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import share_under

PREPOSITIONS = frozenset(
    "about above after against along among around as at before behind below beside between by during excluding "  # noqa: SIM905
    "for from in including inside into near of on onto outside over through to towards under until upon via with "
    "within without".split()
)
AUXILIARIES = {"are": "is", "do": "does", "were": "was"} | {
    verb: verb for verb in ("can", "cannot", "did", "may", "must")
}

_WORD = re.compile(
    r"\bpH\b|[A-Z]{2,}s(?![a-z])|[A-Z]{2,}[a-z](?= )|[A-Z]+\d*(?![^\W\d_A-Z])|[A-Z]?[^\W_A-Z]+(?:[-'][^\W_]+)*"
)


def words_of(name: str) -> list[str]:
    """Splits camel case and underscores. Acronyms keep their capitals."""
    words = _WORD.findall(name)
    shouted = name.isupper() and len(words) > 1
    return [word if re.match(r"[A-Z][A-Z\d]|[A-Z]$|pH$", word) and not shouted else word.lower() for word in words]


def head_of(words: Sequence[str]) -> int:
    """Where the word that takes the plural stands in a noun phrase."""
    return next((place - 1 for place, word in enumerate(words) if place and word in PREPOSITIONS), len(words) - 1)


@cache
def plural_of(noun: str) -> str:
    words = noun.split()
    head = head_of(words)
    # The "times required", though "the newly appointed" has no other noun.
    is_done = head > 0 and forms.verb_of(words[head], "VBN") and not forms.lemmas(words[head], "n")
    head -= bool(is_done and forms.lemmas(words[head - 1], "n"))
    word = words[head]
    if not word.islower() or not word.isalpha():
        words[head] = word if word.endswith("s") else f"{word}s"
    elif forms.is_mass(word) and share_under(word, "instrumentality.n.03") > 0.5:
        return f"pieces of {noun}"
    elif not is_plural(word):
        words[head] = forms.plural(word)
    return " ".join(words)


def is_plural(word: str) -> bool:
    """A series is one and many alike, and so counts as both."""
    looks_it = word.endswith("s") and not word.endswith("ss") and word.islower()
    return forms.singular(word) != word or (looks_it and forms.plural(word) == word)


@cache
def singular_of(noun: str) -> str:
    *rest, last = noun.split()
    if last == "works" and rest and rest[-1] in ("gas", "sewage", "treatment", "water"):
        return noun
    return " ".join([*rest, forms.singular(last)])


@cache
def with_article(noun: str) -> str:
    words = noun.split()
    head = -2 if len(words) == 2 and words[1].endswith("ed") else head_of(words)  # "damages awarded"
    return f"{forms.article(noun)} {noun}" if forms.singular(words[head]) == words[head] else noun


def third_person(verb: str) -> str:
    return AUXILIARIES.get(verb) or forms.verb_form(verb, "VBZ")


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def joined(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


# The regular ways in which British and American spelling differ.
_SPELLINGS = (
    (r"(?<=\w{3}[iy])s(?=e|ation|ing)", "z"),
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w[bt])re\b", "er"),
    (r"(?<=\w{3})ence\b", "ense"),
    (r"(?<=\w{3}og)ue\b|(?<=gram)me\b|(?<=\w{3}l)l|(?<=\w)[ao](?=e\w{3})", ""),
)


def as_spoken(words: str) -> str:
    """The same for words that differ only in case, spacing, hyphens or national spelling."""
    words = words.casefold()
    for pattern, spelling in _SPELLINGS:
        words = re.sub(pattern, spelling, words)
    return folded(words).replace("-", "")


def unqualified(name: str) -> str:
    """ "American" of "American, born Scotland"."""
    return re.split(r"[-,/(]", name)[0].strip()
