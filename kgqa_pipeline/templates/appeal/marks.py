"""What a reader notices of a question's wording. A graph's own words count only by their sort, so that a mark such as
"whose NOUN" holds on every graph."""

import re
from collections.abc import Container
from functools import cache
from itertools import pairwise

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.wording.dictionary.forms import singular
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS, is_word
from kgqa_pipeline.wording.verbs import is_participle, likelihood

# It stands for a slot.
GAP = "…"
_TOKEN = re.compile(rf"[^\W\d_]+|[,?.:({GAP}]")
_LENGTHS, _WORTHS = (6, 9, 12, 15, 18, 22, 26), (0.3, 0.5, 0.6, 0.7, 0.8, 0.9)
# Words that start alike for this long sound like one word said twice.
_STEM = 5


def tokens_of(wording: str) -> list[str]:
    return _TOKEN.findall(wording)


def form_of(meaning: m.Meaning) -> str:
    """What it asks, and of what. Its other wordings follow from that."""
    if isinstance(meaning, m.Schema):
        return "Schema"
    if isinstance(things := meaning.things, m.Members):
        return f"{type(meaning).__name__}/{'described' if things.conditions else 'any'}"
    return f"{type(meaning).__name__}/{'best' if isinstance(things, m.Best) else 'named'}"


def marks_of(wording: str, form: str, worth: float, everyday: Container[str]) -> set[str]:
    """`worth` is by the rules. The `everyday` words are those that questions on any graph have."""
    tokens = tokens_of(wording)
    words = [each.lower() for each in tokens]
    sorts = [word if word in everyday else _sort_of(token) for token, word in zip(tokens, words, strict=True)]
    found = {f"form:{form}", *sorts, *map(" ".join, pairwise(["^", *sorts]))}
    found |= {f"length>{most}" for most in _LENGTHS if len(tokens) > most}
    found |= {f"worth>{least}" for least in _WORTHS if worth > least}
    stems = [singular(word)[:_STEM] for word in words if len(word) > 2 and word not in FUNCTION_WORDS]
    found |= {"word:repeated"} if len({*stems}) < len(stems) else set()
    for (first, one), (second, other) in pairwise(zip(words, sorts, strict=True)):
        if one.isupper() and other.isupper():
            found.add("pair:usual" if usage(f"{first} {singular(second)}") else "pair:rare")
    return found


@cache
def _sort_of(token: str) -> str:
    word = token.lower()
    if not word.isalpha() or word in FUNCTION_WORDS:
        return word
    if not is_word(word) or (token.isupper() and len(token) > 1):
        return "CODE"
    if is_participle(word):
        return "DONE"
    if word.endswith("ing") and likelihood(word, "v") > 0.5:
        return "DOING"
    if likelihood(word, "v") > 0.7:
        return "VERB"
    return "ADJECTIVE" if likelihood(word, "a") > 0.7 else "NOUN" if singular(word) == word else "NOUNS"
