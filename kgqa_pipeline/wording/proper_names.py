"""What the dictionary tells of names: which are ordinary words, which take an article, and where their type stands."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from kgqa_pipeline.wording.dictionary.wordnet import ancestors, concept, senses, share_under
from kgqa_pipeline.wording.english import is_plural
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.spelling import is_word
from kgqa_pipeline.wording.verbs import is_participle

_NEARLY_ALL, _MOSTLY, _OFTEN = 0.75, 0.5, 0.25
# Capitals of fewer letters may be a code.
_SHORTEST_WORD = 4
_NAMES_REMEMBERED = 1 << 12
_BODIES, _RIVER = ("organization.n.01", "body.n.02"), "river.n.01"
_POLITIES = (
    *("political_unit.n.01", "country.n.02", "form_of_government.n.01", "political_system.n.01"),
    *("island.n.01", "district.n.01"),
)
# Whatever one of these is called, its name has the article.
_EXPANSES = (_RIVER, "sea.n.01", "ocean.n.01", "gulf.n.01", "desert.n.01", "range.n.04")
# So has a name that ends in the word for one of these. That of a firm, a school or a station has none.
_WITH_THE = (
    *("award.n.01", "award.n.02", "prize.n.01", "museum.n.01", "hotel.n.01", *_EXPANSES),
    *("administrative_unit.n.01", "association.n.01", "nonprofit_organization.n.01"),
    *("party.n.01", "foundation.n.02", "fund.n.01"),
)
# As in "the Neurology department", "the Mobile App project" and "the Beverages category".
_NAMED_BEFORE = (
    *("unit.n.03", "group.n.01", "collection.n.01", "category.n.02", "facility.n.01", "office.n.01"),
    *("undertaking.n.01", "plan.n.01", "course_of_study.n.01", "program.n.05", "political_campaign.n.01"),
    *("vicinity.n.01", "region.n.01"),
)
# Of those, these go by their names alone or after their type: "Acme", "the band Static Bloom", "the county of Kent".
_NOT_NAMED_BEFORE = ("enterprise.n.02", "institution.n.01", "set.n.05", "people.n.01", "political_unit.n.01")
# A sort that is one of these keeps its capitals, as Apple does.
_BRANDED = (
    *("name.n.01", "brand.n.02", "model.n.02", "language.n.01"),
    *("organization.n.01", "person.n.01", "artifact.n.01"),
)
_JOINT = re.compile(r" (?:of|for) ")


@lru_cache(maxsize=_NAMES_REMEMBERED)
def is_common(word: str) -> bool:
    """Whether it is a word before it is a name, as Black and Finance are, and French and Leeds are not."""
    small, proper = (sum(each.weight for each in senses(form)) for form in (word.lower(), word.title()))
    return (is_word(word.lower()) or is_participle(word.lower())) and (small >= proper or not senses(word.title()))


def is_in_plain_words(name: str) -> bool:
    """As Mobile App is, which only its capitals set apart from the sentence."""
    words = re.split(r" & |[- ]", name)
    plain = [each for each in words if is_common(each) or share_under(each, "language.n.01") > _OFTEN]
    # A word that the dictionary lacks is taken to be like the others.
    are_words = all(each.isalpha() and not each.isupper() and (each in plain or not senses(each)) for each in words)
    return are_words and words[0] in plain and 2 * len(plain) >= len(words)


def as_common_words(text: str) -> str:
    """In small letters, unless some of it may be a name or a code."""
    words = re.findall(r"[^\s&/,-]+", text)
    are_common = all(is_common(each) and (not each.isupper() or len(each) >= _SHORTEST_WORD) for each in words)
    return text.lower() if are_common else text


def are_ordinary(texts: Sequence[str], noun: str) -> bool:
    """Whether the values of a field are words and no names. Beside Skyfall and Extase, Lynx is a name too."""
    ordinary = [text for text in {*texts} if all(map(is_word, re.findall(r"[^\W\d_]{3,}", text.lower())))]
    share = len(ordinary) / max(len({*texts}), 1)
    # No name is written as "Financial services" is.
    if any(re.fullmatch(r"[A-Z][a-z]+( [a-z]+)+", text) for text in ordinary):
        return share > _MOSTLY
    return share >= _NEARLY_ALL and not is_a(noun, *_BRANDED)


@cache
def follows_its_name(noun: str) -> bool:
    head = noun.split()[-1]
    is_broad = is_a(noun, "social_group.n.01", "biological_group.n.01") and not is_a(noun, "unit.n.03")
    return is_a(head, *_NAMED_BEFORE) and not (is_broad or is_a(head, *_NOT_NAMED_BEFORE))


@lru_cache(maxsize=_NAMES_REMEMBERED)
def takes_the(name: str, noun: Noun | None = None) -> bool:
    """As the United States, the UK, the University of Oslo and the Booker Prize do. `noun` says what it names."""
    if not re.fullmatch(r"(?!The )[^\W\d_a-z](?:[^\W\d_]|[ &'’])*", name) or (noun and noun.person):
        return False
    head, *rest = _JOINT.split(name, 1)
    if rest:
        return _heads_a_title(head, rest[0], noun)
    if noun and noun.kind == "work":
        return False
    if noun and not name.isupper() and is_a(noun.singular, *_EXPANSES):
        return " " not in name or not is_a(name.split()[-1].lower(), "stream.n.01") or _ends_so(name.split())
    return _ends_so(name.split()) or _is_such_a_country(name)


def _heads_a_title(head: str, rest: str, noun: Noun | None) -> bool:
    last = head.split()[-1].lower()
    if not head.istitle():
        return False
    if noun and (noun.singular.split()[-1] == last or noun.kind == "work"):
        return noun.singular.split()[-1] == last
    is_a_body = _is_a_polity(last) or share_under(head.lower(), *_BODIES) > 0
    is_a_body = is_a_body or bool(noun and share_under(last, "location.n.01", "structure.n.01") > _MOSTLY)
    if is_a_body and ((noun and noun.kind == "place") or share_under(rest, "location.n.01", "land.n.04") > 0):
        return True
    return share_under(last, "institution.n.01", *_WITH_THE) > _MOSTLY


def _ends_so(words: list[str]) -> bool:
    first, last = words[0], words[-1]
    if not (words[1:] and last.istitle()):
        return False
    # "The Security Council", but "Leeds City Council".
    if is_a(last.lower(), "council.n.01"):
        return is_common(first) or bool(senses(first, "a"))
    # "Lodge" may be a surname.
    ends_so = share_under(last.lower(), *_WITH_THE) > _OFTEN and not senses(last, "n")
    return ends_so or share_under(first.lower(), _RIVER) > _MOSTLY


def _is_such_a_country(name: str) -> bool:
    found = senses(name, "n")
    if not found or "country.n.02" not in ancestors(found[0].concept):
        return False
    synonyms = concept(found[0].concept).synonyms
    if name.isupper():
        return any(takes_the(each) for each in synonyms if " " in each and each[0] == name[0])
    # The dictionary has "Commonwealth of the Bahamas".
    has_it = any(each.lower().endswith(f"the {name.lower()}") for each in synonyms)
    return has_it or (" " in name and _is_a_polity(name.split()[-1].lower()))


def _is_a_polity(word: str) -> bool:
    return share_under(word.removesuffix("s"), *_POLITIES) > 0


def genitive(name: str, *, of_a_person: bool) -> str:
    """As in "James Jones's", "Hayes Foods'" and "McDonald's"."""
    if name.endswith(("'s", "’s")):
        return name
    last = name.split()[-1]
    return name + ("'" if not of_a_person and last.endswith("s") and is_plural(last.lower()) else "'s")


def is_a_web_address(noun: str) -> bool:
    last = noun.split()[-1]
    return last.upper() in ("URL", "URI") or any(
        share_under(each, "web_page.n.01", "web_site.n.01") > _MOSTLY for each in (noun, last)
    )
