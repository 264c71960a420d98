"""What sort of thing a class holds: by its noun's senses, weighed with its superclasses and its instances."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Literal

from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, senses, share_under
from kgqa_pipeline.wording.english import head_of
from kgqa_pipeline.wording.entries import ClassKind
from kgqa_pipeline.wording.field_senses import does
from kgqa_pipeline.wording.instances import InstanceEvidence
from kgqa_pipeline.wording.spelling import is_word

Kind = ClassKind | Literal["person", "qualifier", "thing"]

_ANCHORS: dict[Kind, tuple[str, ...]] = {
    "person": ("person.n.01", "homo.n.02", "operator.n.02"),
    "place": (
        *("region.n.01", "region.n.03", "geographic_point.n.01", "topographic_point.n.01", "structure.n.01"),
        *("facility.n.01", "geological_formation.n.01", "body_of_water.n.01", "land.n.04", "celestial_body.n.01"),
        *("state.n.04", "village.n.01"),
    ),
    "organisation": ("social_group.n.01",),
    "work": ("creation.n.02", "writing.n.02", "show.n.03", "music.n.01", "document.n.01", "album.n.01"),
    "event": ("event.n.01", "meeting.n.01"),
    "qualifier": ("category.n.02", "status.n.01", "unit_of_measurement.n.01", "currency.n.01", "function.n.03"),
}
_NAMED: dict[str, Kind] = {"person.n.01": "person", "location.n.01": "place", "topographic_point.n.01": "place"}
_NAMED |= {"organization.n.01": "organisation", "event.n.01": "event"}
# Roles that a firm fills as well as a person does.
_PARTIES = ("businessperson.n.01", "user.n.01", "owner.n.01", "owner.n.02", "holder.n.02", "maker.n.01")
# What can be dated as an event is: a claim, an invoice, a loan.
_DEALINGS = ("event.n.01", "communication.n.02", "possession.n.02")
_STOCKING = ("open.v.01", "add.v.01")
_RECORDS = ("record.n.01", "information.n.01", "value.n.01", "result.n.03", "amount.n.02", "address.n.02")
_PERSONAL = ("first_name.n.01", "surname.n.01")
_OF_A_LIFE = ("birth.n.01", "sex.n.04", "gender.n.01", "nationality.n.01", "occupation.n.01", "wage.n.01")
_POSITIONS = ("angular_distance.n.01", "address.n.02", "geometry.n.01", "coordinate.n.01")
_GENERAL = ("thing.n.01", "item.n.01", "concept.n.01", "component.n.01", "resource.n.01", "agent.n.01")
_LEGAL_FORM = re.compile(r"&| and |\b(?:Inc|Co|Corp|[B-DF-HJ-NP-TV-Z][^aeiouy\W\d]{2,3}|[A-Z]{2,4})\.?(?: \(.*\))?$")


def head_noun(noun: str) -> str:
    """The longest end of the phrase that the dictionary has: "power plant" of "nuclear power plant"."""
    words = noun.removeprefix("piece of ").split()
    words = words[: head_of(words) + 1]
    ends = (" ".join(words[start:]) for start in range(len(words)))
    return next((end for end in ends if senses(end, "n")), words[-1] if words else "")


def share_of(noun: str, kind: Kind) -> float:
    """From 0 to 1: how much of the noun's use in general English is for that kind."""
    return share_under(head_noun(noun), *_ANCHORS[kind])


def evident_kind(noun: str) -> Kind | None:
    """If the noun is the very name of a kind."""
    return next((_NAMED.get(each.concept) for each in senses(noun.rpartition(" ")[2], "n")[:1]), None)


def is_vague(noun: str) -> bool:
    """Whether it could be said of nearly anything, as "entity" and "item" can."""
    usual = [each.concept for each in senses(noun, "n")[:1]]
    return any(each in _GENERAL or len(ancestors(each)) <= 3 for each in usual) and noun != "group"


def is_a_pairing(noun: str) -> bool:
    """Whether a nameless row with this noun only ties two things. A trip or a payment is more than that."""
    ties = "relation.n.01", "relationship.n.03", "affiliation.n.01", "membership.n.02", "line.n.05", "entry.n.01"
    share = share_under(head_noun(noun), *ties, "assignment.n.03", "registration.n.01", "link.n.02", "tenure.n.01")
    # WordNet files what is owned, and all that things are made of, under relations.
    return share - share_under(head_noun(noun), "possession.n.02", "substance.n.01") > 0.04


def is_a_measurement(noun: str) -> bool:
    """Whether it names the taking of a figure, as "observation" and "weighing" do."""
    head = head_noun(noun)
    done = senses(forms.verb_of(head, "VBG") or "", "v")[:3]
    is_measuring = any("quantify.v.02" in ancestors(each.concept) for each in done)
    return is_measuring or any("measurement.n.01" in ancestors(each.concept) for each in senses(head, "n"))


def is_a_helper(noun: str, instances: InstanceEvidence) -> bool:
    """Whether people would reach one only through something else, as they do an order line or an amount."""
    names = instances.names
    is_a_record = share_under(head_noun(noun), *_RECORDS) > 0.25
    is_a_row = is_a_pairing(noun) and instances.number_of_links >= (2 if names else 1)
    return (is_a_record or is_a_row) and not _most(names, _is_a_title)


def kind_of(noun: str, above: Collection[Kind | None], instances: InstanceEvidence) -> Kind:
    """`above` has the kinds that are evident of its superclasses."""
    share = {kind: share_of(noun, kind) for kind in _ANCHORS}
    # A prescription or an account may hold a person's details without being one.
    a_record = share_under(head_noun(noun), *_DEALINGS) > 0.5
    if instances.have(*_PERSONAL) and (not a_record or _any_sense(noun, "person.n.01")):
        return "person"
    if evident := evident_kind(noun) or next((kind for kind in _ANCHORS if kind in above), None):
        return evident
    if agent := _of_an_agent(noun, instances):
        return agent
    named, dated = _most(instances.names, _is_a_title), instances.are_dated and not _is_kept(noun, instances)
    # How much of the noun's use a kind must have. The better the data bears it out, the less.
    needed: dict[Kind, float] = {
        "place": 0.25 if instances.have(*_POSITIONS) else 0.5 if named else 0.7,
        "organisation": 0.35 if named else 0.8,
        "work": 0.3 if named else 1 if dated and not instances.names else 0.8,
        "event": 0.3 if dated else 1 if instances.names else 0.7,
        "qualifier": 0.3 if instances.are_bare and " " not in head_noun(noun) else 1,
    }
    # Whatever else a match may be, one with a date and two sides is a contest.
    if dated and instances.number_of_links > 1 and share_under(head_noun(noun), "contest.n.01") > 0.1:
        needed["event"] = 0.1
    if likely := [kind for kind in needed if share[kind] > needed[kind]]:
        # A film is shown and a play performed, so works are taken for events too.
        return max(likely, key=lambda kind: share[kind] + 0.3 * (kind == "work"))
    return "event" if dated and a_record and not named else "thing"


def _is_kept(noun: str, instances: InstanceEvidence) -> bool:
    """Whether it is there long after its dates: a parcel, a file with a size, an account that was opened."""
    head = head_noun(noun)
    is_an_object = any("artifact.n.01" in ancestors(each.concept) for each in senses(head, "n")[:1])
    # A shipment is goods too, but is named for the deed.
    is_an_object = is_an_object and not head.endswith(("ment", "ion"))
    if is_an_object and share_of(noun, "event") < 0.6 and share_under(head, "contest.n.01") < 0.1:
        return True
    is_started = any(does(forms.verb_of(word, "VBN") or word, *_STOCKING) for word in instances.words_of_dates)
    return share_of(noun, "event") < 0.1 and (is_started or instances.have("size.n.01"))


def _of_an_agent(noun: str, instances: InstanceEvidence) -> Kind | None:
    """A supplier may be a person or a firm, and a controller a person or a device. Their names tell."""
    share = share_of(noun, "person")
    if share < 0.15 or share < min(0.5, max(share_of(noun, kind) for kind in _ANCHORS)):
        return None
    names, may_be_a_device = instances.names, _any_sense(noun, "instrumentality.n.03")
    is_a_party = share_under(head_noun(noun), *_PARTIES) > 0.5
    if instances.have_company_names or _most(names, is_a_firms_name, 0.25 if is_a_party else 0.6 + may_be_a_device):
        return "organisation"
    if len(names) > 3 and _most(names, _ends_in_a_common_noun, 0.7):
        return "organisation"
    # People seldom all share a surname, as "Leeds Repairs" and "York Repairs" would.
    vary = len(names) < 4 or len({name.split()[-1] for name in names}) > len(names) / 4
    if (vary and _most(names, is_a_persons_name, 0.7)) or instances.have(*_OF_A_LIFE):
        return "person"
    if share < 0.7 or may_be_a_device:
        return None
    if _most(names, lambda name: " " in name and _is_a_title(name)):
        return "organisation" if is_a_party or not vary else "person"
    return None if is_a_party or _most(names, lambda name: bool(re.match(r"[A-Z]{2,}[-_ ]\D", name))) else "person"


def _any_sense(noun: str, anchor: str) -> bool:
    return any(anchor in ancestors(each.concept) for each in senses(head_noun(noun), "n")[:5])


def _most(names: Sequence[str], test: Callable[[str], bool], share: float = 0.6) -> bool:
    return sum(map(test, names)) > share * len(names)


def _is_a_title(name: str) -> bool:
    """Made of words, as no code is."""
    return not name.isupper() and not name[0].islower() and not re.search(r"[\d_]", name)


def _ends_in_a_common_noun(name: str) -> bool:
    """As "Elmfield Brokers" does. Some surnames are such words too, but never most of a class's."""
    *before, last = name.split()
    return bool(before and _is_a_title(name) and senses(forms.singular(last.lower()), "n")) and not senses(last, "n")


def is_a_persons_name(name: str) -> bool:
    words = re.findall(r"[^\W\d_]{2,}", name)
    shaped = _is_a_title(name) and " " in name and 2 <= len(words) <= 5 and not words[0].isupper()
    proper = shaped and words[-1][0].isupper() and not all(is_word(word.lower()) for word in words)
    return proper and not is_a_firms_name(name)


def is_a_firms_name(name: str) -> bool:
    if " " not in name or re.search(r"\d", name) or name.isupper():
        return False
    last = forms.singular(name.split()[-1].lower())
    return bool(_LEGAL_FORM.search(name)) or share_under(last, "organization.n.01", "group.n.01") > 0.6
