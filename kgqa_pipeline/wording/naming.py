"""Which properties name or identify their subjects, by their labels."""

import re
from collections.abc import Collection, Sequence

from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.dictionary.wordnet import share_as, share_under
from kgqa_pipeline.wording.entries import Use
from kgqa_pipeline.wording.evidence import Evidence
from kgqa_pipeline.wording.field_senses import does, is_a
from kgqa_pipeline.wording.labels import Label, without_having

NAMES = ("name", "label", "title")
# After its class's own noun, as in "invoice number".
KEYS = ("code", "key", "number", "reference")
_PARTS_OF_A_NAME = ("first_name.n.01", "middle_name.n.01", "nickname.n.01", "maiden_name.n.01")
# In words.
LONGEST_TITLE = 8
# Capitals and digits, as on a number plate or a bill of lading.
_CODE = re.compile(r"(?=.*[A-Z])(?=.*\d)(?!\d{4}-\d\d)[A-Z\d][-/ A-Z\d]{3,15}")
_NUMBER_OR_CODE = re.compile(r"[A-Z\d][-/ A-Z\d]{2,15}")
_LETTERED_CODE = re.compile(r"(?=.*[A-Z])(?!\d{4}-\d\d)[A-Z\d][-/ A-Z\d]{2,15}")


def plain_words(words: Sequence[str]) -> list[str]:
    """Without those that only say that it is the usual name."""
    return [word for word in without_having(words) if word not in ("full", "display", "official", "preferred")]


def naming_use(label: Label, owners: Collection[str], classes: Collection[str]) -> Use | None:
    """Of the nouns of all `classes`, its subjects go by `owners`."""
    *before, last = plain_words(label.words) or [""]
    whose = " ".join(before).lower()
    # An "order ID" is a purchase order's own, unless plain orders are another class.
    own = whose in owners or (whose not in classes and any(noun.endswith(f" {whose}") for noun in owners))
    if (last in NAMES and (own or not before)) or (whose in ("", "is") and _is_a_naming(last)):
        return "name"
    identifies = last in ("identifier", "SKU") or last.endswith(("ID", "UID"))
    if (identifies and (own or not before)) or (own and last in KEYS):
        return "identifier"
    return "alias" if last in (*NAMES, "alias") or last.endswith(("name", "onym")) else None


def _is_a_naming(word: str) -> bool:
    """As "called" and "named" are."""
    return word.endswith("ed") and does(verb_of(word, "VBN"), "name.v.01")


def use_for_want_of_a_name(label: Label, use: Use | None, evidence: Evidence) -> Use | None:
    """What the property would serve as, for things that have no name."""
    if use == "alias":
        are_own = evidence.is_distinct and _are_titles(evidence.texts) and may_be_its_own_name(label.words)
        return "name" if are_own or can_serve_as_name(label) else None
    if use or not evidence.texts:
        return None
    # A table of codes often has nothing but a brief description to name each by.
    if label.words[-1] == "description":
        are_titles = _are_titles(evidence.texts) and evidence.is_distinct
        return "name" if are_titles or evidence.is_brief_and_distinct else None
    # A label that says "number" vouches for a code without a digit, as a tail number is.
    code = _LETTERED_CODE if label.words[-1] in KEYS else _CODE
    if label.words[1:] and label.words[-1] == "number" and is_a(label.words[-2], "artifact.n.01", "travel.n.01"):
        code = _NUMBER_OR_CODE  # A train or a flight is known by one of digits alone.
    are_codes = sum(bool(code.fullmatch(text)) for text in evidence.texts) > 0.9 * len(evidence.texts)
    return "identifier" if are_codes and evidence.is_distinct and not evidence.look else None


def may_be_its_own_name(words: Sequence[str]) -> bool:
    """As a "trading name" may. A "contact name" is someone else's, and a "first name" only a part."""
    *before, last = without_having(words)
    if last != "name" or len(before) != 1 or share_under(f"{before[0]} name", *_PARTS_OF_A_NAME):
        return False
    is_an_activity = share_under(before[0], "commerce.n.01", "enterprise.n.02") > 0.3
    return is_an_activity or before[0].endswith("ed") or share_as(before[0], "a") == 1


def _are_titles(texts: Sequence[str]) -> bool:
    return sum(map(_is_a_title, texts)) > 0.8 * len(texts)


def _is_a_title(text: str) -> bool:
    words = text.split()
    return 0 < len(words) <= LONGEST_TITLE and 3 * sum(word[0].isupper() for word in words) >= 2 * len(words)


def can_serve_as_name(label: Label) -> bool:
    """Whether an alias names its own subject, as "company name" does and "contact name" does not."""
    noun = " ".join(without_having(label.words))
    sort = noun.removesuffix("name").strip()
    if sort == noun or share_under(noun, *_PARTS_OF_A_NAME):
        return False
    describes = share_as(sort, "a") > 0.5 and not share_under(f"{sort} name", "trade_name.n.01")
    return " " not in noun or describes or share_under(noun, "name.n.01") > 0 or share_under(sort, "group.n.01") > 0.6
