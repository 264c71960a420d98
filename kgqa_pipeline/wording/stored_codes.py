"""The words for texts that programs store in their place: FULL_TIME, a country's GH, a language's fr, a sex's F."""

import re
from collections.abc import Collection, Mapping

from kgqa_pipeline.wording.dictionary.forms import lemmas
from kgqa_pipeline.wording.dictionary.wordnet import senses

_CONSTANT = re.compile(r"[A-Z]+([_ ][A-Z]+)*|[a-z]+(_[a-z]+)+")
_SEXES = {"F": "female", "M": "male", "U": "unknown"}
# Capitals of fewer letters may be an abbreviation that happens to spell a word.
_SHORTEST_WORD = 4
_MOST = 0.6


def decoded(noun: str, texts: Collection[str]) -> Mapping[str, str]:
    """For a field that goes by this noun. Its texts are read together, so the code CASH among others stays a code."""
    standard = _standard(re.sub("(?<=sex) code|(?<=gender) code", "", noun).split()[-1], texts)
    found = {text: standard.get(text) or spelt_out(text) for text in texts}
    said = {text: words for text, words in found.items() if words}
    are_words = {*said, *(text for text in texts if text.islower() and _is_a_word(text))}
    return {**standard, **said} if said and len(are_words) > _MOST * len(texts) else {}


def standard_name(text: str, english: str, code: str) -> str | None:
    """In that language, if the text is the code of the country or the language that has this English name."""
    from babel import Locale

    ours, theirs = Locale("en"), Locale(code)
    tables = (ours.territories, theirs.territories), (ours.languages, theirs.languages)
    return next((named.get(text) for known, named in tables if known.get(text) == english), None)


def _standard(noun: str, texts: Collection[str]) -> Mapping[str, str]:
    if noun in ("sex", "gender"):
        return {text: _SEXES[text.upper()] for text in texts if text.upper() in _SEXES and len(texts) <= 3}
    if noun not in ("country", "language") or any(len(text) > 3 for text in texts):
        return {}
    from babel import Locale

    return dict(Locale("en").territories if noun == "country" else Locale("en").languages)


def spelt_out(text: str) -> str:
    """Empty unless it is ordinary words, written as a constant is."""
    words = re.split("[_ ]", text.lower())
    if len(text) < _SHORTEST_WORD or not _CONSTANT.fullmatch(text) or not all(map(_is_a_word, words)):
        return ""
    return hyphenated if senses(hyphenated := "-".join(words), "a") else " ".join(words)


def _is_a_word(word: str) -> bool:
    return len(word) <= 3 or any(senses(each) for part in ("n", "v", "a") for each in (word, *lemmas(word, part)))
