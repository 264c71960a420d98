"""Finding the letter that a reply chooses."""

import re

_NOISE = re.compile(r"<think>.*?(</think>|$)|</?s>|<pad>|<\|\w+\|>|[*`$]|\\boxed|\\text", re.DOTALL)
# A model that is not tuned to stop goes on with an item of its own.
_NEXT_ITEM = re.compile(r"\S\s*\nInstruction:")
_OPEN, _CLOSE = r"[\s\"'(\[{]{0,8}", r"[\"')\]}]{0,4}"
_CHOICE = r"(?i:(?:option|choice)\s)?"
_NOT_BOTH = rf"(?!{_CLOSE} ?(?:or|and|/|,) ?{_OPEN}{_CHOICE}[AB]\b)"
_NO_NOUN = "because|since|(?:as|is|and|but|not|which|rather) "
# "A" before a noun is an article, and so is "a".
_LETTER = (
    rf"{_OPEN}{_CHOICE}{_OPEN}(B|A(?! (?!{_NO_NOUN})[a-z])|[ab](?={_CLOSE}\s*(?:[.,]|$)))"
    rf"(?![\w-]){_NOT_BOTH}"
)
# In order of trust. Where one matches several times, the last is the conclusion.
_CONCLUSIONS = [
    re.compile(rf"[\"'](?i:answer)[\"']\s*:{_LETTER}"),
    re.compile(
        rf"(?i:\b(?<!wrong )(?<!incorrect )answer\s*(?::|is:?|would be|should be)"
        rf"|\b(?:correct|right|best) (?:choice|option|one) is:?|\bI (?:would )?(?:choose|pick)){_LETTER}"
        rf"|(?<!\w)(?<!\bor )(?<!\bnor )(?<!or \()([AB]){_CLOSE} is (?:the )?(?:correct|right|answer)\b"
    ),
    re.compile(rf"\A{_LETTER}(?={_CLOSE}(?:[.:,)\n]| [-(]| because|\s*\Z))"),
    re.compile(rf"[\n.] ?[(\[{{]?([AB]){_CLOSE}\.?\Z"),
]


def chosen_letter(reply: str) -> str | None:
    """None if it chooses neither, or both at once."""
    text = _NOISE.sub("", reply)
    if following := _NEXT_ITEM.search(text := re.sub(r"\s{3,}", "\n", text)):
        text = text[: following.start() + 1]
    text = text.strip()
    for pattern in _CONCLUSIONS:
        if found := list(pattern.finditer(text)):
            return next(filter(None, found[-1].groups())).upper()
    return None
