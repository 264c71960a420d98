"""The verb behind a noun for where something happened to a thing: its "birth city", its "place of burial"."""

from collections.abc import Collection
from typing import NamedTuple

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.dictionary.forms import verb_form
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.predicates import FROM, WERE, Predicate

SETTLEMENTS = ("administrative_district.n.01", "geographical_area.n.01", "vicinity.n.01", "county.n.01", "state.n.04")
_ANYWHERE = ("place", "location", "")
_ORIGINS = {"beginning.n.04", "citizenship.n.01", "hometown.n.01", "nationality.n.01"}


class Scene(NamedTuple):
    predicate: Predicate
    # The sort of place, such as "city". Empty where the noun leaves that open.
    place: str


def scene_of(noun: str, owners: Collection[str], *, of_people: bool) -> Scene | None:
    """Of things that go by the nouns `owners`. The "race location" of a race is only where it is."""
    place, event = _parts(noun)
    if not (place in _ANYWHERE or (place.islower() and is_a(place, *SETTLEMENTS))) or any(
        event in owner.split() for owner in owners
    ):
        return None
    sort = "" if place in _ANYWHERE else place
    if any(each.concept in _ORIGINS for each in senses(event, "n")[:1]):
        return Scene(FROM, sort) if place or of_people else None
    if of_people and is_a(event, "residence.n.01"):
        return Scene(Predicate("live", "in"), sort)
    # A firm is not shipped in its shipping country.
    if not (place and (verb := verbs.event_in(event))) or verbs.sends(verb):
        return None
    if " " in verb or (verbs.is_transitive(verb) and not verbs.before_a_place(verb)):
        participle = verb.removeprefix("be ") if " " in verb else verb_form(verb, "VBN")
        return Scene(WERE.followed_by([participle, "in"]), sort)
    return Scene(Predicate(verb, "from" if verbs.before_a_place(verb) == "from" else "in", tense="past"), sort)


def heading_for(role: str) -> Predicate | None:
    """For a place that is the "origin" or the "destination" of a thing."""
    usual = {each.concept for each in senses(role, "n")[:1]}
    return FROM if usual & _ORIGINS else Predicate("go", "to") if "finish.n.04" in usual else None


def _parts(noun: str) -> tuple[str, str]:
    if " of " in noun:
        place, _, event = noun.partition(" of ")
    elif " " in noun:
        event, _, place = noun.rpartition(" ")
    else:
        event = noun.removesuffix("place")
        place = noun.removeprefix(event)
    return place, event
