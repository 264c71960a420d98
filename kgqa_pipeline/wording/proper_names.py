"""What the dictionary tells of names: which take an article, and which say what they name."""

from functools import lru_cache

from kgqa_pipeline.wording.dictionary.wordnet import ancestors, concept, senses, share_under

_MOSTLY = 0.5
_BODIES, _RIVER = ("organization.n.01", "body.n.02"), "river.n.01"
# A name that ends in the word for one of these has the article. That of a firm, a school or a station has none.
_WITH_THE = (
    *("award.n.01", "award.n.02", "prize.n.01", "museum.n.01", "hotel.n.01", _RIVER),
    *("administrative_unit.n.01", "association.n.01", "nonprofit_organization.n.01"),
)


@lru_cache(maxsize=1 << 12)
def takes_the(name: str) -> bool:
    """As the United States, the UK, the University of Oslo and the Booker Prize do."""
    words = name.split()
    if not name[:1].isupper() or not name.replace(" ", "").isalpha() or words[0] == "The":
        return False
    head, of, place = name.partition(" of ")
    kinds = (
        "political_unit.n.01",
        "country.n.02",
        "form_of_government.n.01",
        "political_system.n.01",
        "island.n.01",
        "district.n.01",
    )
    is_a_polity = share_under(head.split()[-1].lower().removesuffix("s"), *kinds) > 0
    if of:
        last = head.split()[-1].lower()
        is_a_body = is_a_polity or share_under(head.lower(), *_BODIES) > 0
        is_of_a_place = is_a_body and share_under(place, "location.n.01", "land.n.04") > 0
        return is_of_a_place or share_under(last, "institution.n.01", *_WITH_THE) > _MOSTLY
    # "Lodge" may be a surname.
    ends_so = share_under(words[-1].lower(), *_WITH_THE) > _MOSTLY and not senses(words[-1], "n")
    if words[1:] and name.istitle() and (ends_so or share_under(words[0].lower(), _RIVER) > _MOSTLY):
        return True
    found = senses(name, "n")
    if not found or "country.n.02" not in ancestors(found[0].concept):
        return False
    synonyms = concept(found[0].concept).synonyms
    if name.isupper():
        return any(takes_the(each) for each in synonyms if " " in each and each[0] == name[0])
    # The dictionary has "Commonwealth of the Bahamas".
    return (len(words) > 1 and is_a_polity) or any(each.lower().endswith(f"the {name.lower()}") for each in synonyms)


def is_a_web_address(noun: str) -> bool:
    last = noun.split()[-1]
    return last.upper() in ("URL", "URI") or any(
        share_under(each, "web_page.n.01", "web_site.n.01") > _MOSTLY for each in (noun, last)
    )
