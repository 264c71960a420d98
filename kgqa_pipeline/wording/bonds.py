"""How two things stand to each other, going by their kinds alone: on a floor, in a race, for a guest."""

from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.dictionary.verb_use import is_told_in_the_past
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, senses
from kgqa_pipeline.wording.ends import PLACES, End
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.predicates import AT, BELONG, FOR, FROM, HAVE, IN, OF, POSSESSIVE, Pair, Predicate
from kgqa_pipeline.wording.scenes import heading_for
from kgqa_pipeline.wording.verbs import deed_of, is_participle, lasts

_SERVED = ("consumer.n.01", "case.n.06", "passenger.n.01", "visitor.n.01", "enrollee.n.01")
_SERVING = ("professional.n.01", "expert.n.01", "skilled_worker.n.01", "businessperson.n.01", "operator.n.02")
_HOSTS = ("educational_institution.n.01", "financial_institution.n.01")
_DEALINGS = ("communication.n.02", "possession.n.02", "transaction.n.01", "reservation.n.06", "employment.n.03")
_MEANS = ("instrument.n.01", "tool.n.01", "method.n.01", "rule.n.03", "manner.n.01", "format.n.01")
_CAUSES = ("motivation.n.01", "origin.n.03", "natural_phenomenon.n.01")
CONTESTS = ("contest.n.01",)
INVOLVE = Predicate("involve")
_PRODUCE = ("food.n.01", "food.n.02", "commodity.n.01")
# How a thing stands to what many share, by the first that fits: on a floor, at a depot, in a department.
_SETTINGS = (
    ("on", ("floor.n.01", "island.n.01", "celestial_body.n.01", "path.n.03", "road.n.01")),
    ("in", ("living_quarters.n.01", "refrigerator.n.01", "estate.n.01", "series.n.01", "network.n.01")),
    ("in", ("room.n.01", "district.n.01", "unit.n.03", "collection.n.01", "time_period.n.01", "undertaking.n.01")),
    (
        "at",
        ("facility.n.01", "tract.n.01", "scene.n.01", "establishment.n.04", "building_complex.n.01", "building.n.01"),
    ),
    ("in", ("region.n.01", "region.n.03", "topographic_point.n.01", "landmass.n.01", "league.n.01")),
)


def named_for_its_class(role: str, subject: End, value: End) -> Pair:
    if subject.is_under(*_PRODUCE) and is_a(role, "district.n.01", "region.n.01", "region.n.03"):
        return FROM, POSSESSIVE
    # An employee is in a department that many share. A company has departments that are its alone.
    is_shared = not (subject.only_one or value.person or (subject.kind == "work" and value.kind == "place"))
    is_setting = is_shared and (value.only_one or not is_a(role, *PLACES))
    # A pump is in a pump set, but not in a limit set.
    of_others = is_a(role, "collection.n.01") and " " in role and not subject.is_a(role.split()[-2])
    # A course is in a department, which is part of something. A route is run by its agency.
    is_a_body = value.kind == "organisation" and is_a(role, "administrative_unit.n.01")
    is_run = is_a_body and not (subject.acts or is_a(role, "division.n.04"))
    if is_setting and not (of_others or is_run) and (preposition := setting(role)):
        return Predicate("be", preposition), POSSESSIVE
    if value.only_one and not subject.owned and subject.noun.startswith(f"{role} "):
        return BELONG, HAVE  # An order line and its order.
    return HAVE, POSSESSIVE


def setting(noun: str) -> str | None:
    if noun.endswith(("building", "group")):  # WordNet has these above their kinds, not among them.
        return "in"
    if any("kind.n.01" in ancestors(each.concept) for each in senses(noun, "n")[1:] if is_a(noun, "collection.n.01")):
        return None  # As "variety" is, where it names a class.
    return next((preposition for preposition, concepts in _SETTINGS if noun and is_a(noun, *concepts)), None)


def is_a_means(noun: str) -> bool:
    """Whether a thing is done with, by or because of one, and not for it."""
    return is_a(noun, *_MEANS, *_CAUSES)


def bond(role: str, subject: End, value: End) -> Predicate | None:
    """What says more than "have" of two such things, if anything is sure to."""

    def leads_to(*concepts: str) -> bool:
        return is_a(role, *concepts) or value.is_under(*concepts)

    if subject.only_one and not value.only_one:
        return None
    if value.is_under("kind.n.01") or (value.only_one and value.is_under("taxonomic_group.n.01")):
        return OF
    if (
        subject.kind == "work"
        and value.acts
        and leads_to("creator.n.02", "performer.n.01", "musical_organization.n.01")
    ):
        return Predicate("be", "by")
    if not value.only_one and subject.kind == "work" and value.kind == "event":
        return Predicate("be", "in", tense="past" if value.happened else "present")
    if not value.only_one and subject.kind == "event" and value.kind == "place" and value.unrivalled:
        return Predicate("be", setting(value.noun) or "at")
    if not value.only_one:
        return IN if value.is_under("show.n.03", "social_event.n.01") and not subject.happens else None
    if subject.person and value.is_under("organization.n.01"):
        return IN if value.is_under("party.n.01", "association.n.01") else AT
    if subject.only_one:
        return _touching(subject) if subject.happens and value.person else None
    if not (subject.happens or subject.acts) and leads_to("license.n.01", "contract.n.01"):
        return Predicate("be", "under")
    # An appointment is for its patient, and not for its doctor or its provider.
    serves = leads_to(*_SERVING) if value.person else value.acts and deed_of(role.rpartition(" ")[2])
    if subject.happens and serves and not is_a(role, *_SERVED):
        return Predicate("be", "with")
    if leads_to(*_HOSTS) or (value.kind == "event" and leads_to("gathering.n.01")):
        return AT
    if leads_to(*CONTESTS) or (value.kind == "work" and not (subject.happens or subject.acts)):
        return IN
    if value.kind == "place" and subject.kind != "work":
        return AT if subject.happens else IN
    # A goal is in a match. Only what is agreed or owed is for something.
    if subject.kind == value.kind == "event":
        return FOR if subject.is_under(*_DEALINGS) or value.is_under(*_DEALINGS) else IN
    if subject.is_under("travel.n.01") and leads_to("conveyance.n.03"):
        return Predicate("use", tense="past" if subject.happened else "present")
    # A payment is for its booking and a booking for its guest, but neither for its clerk or its currency.
    if (subject.happens or subject.logged) and (value.kind == "event" or leads_to("drug.n.01")):
        return FOR
    if subject.happens and leads_to(*_SERVED, "artifact.n.01", "event.n.01"):
        return None if is_a_means(value.noun) and not subject.is_under(*_DEALINGS) else FOR
    return _touching(subject) if subject.happens and (value.person or leads_to("animal.n.01")) else None


def unsaid(role: str, subject: End, value: End) -> Predicate | None:
    """What people say in place of a role that no other link rivals: rooms "at" their venue, a result "for" its bird.

    One that tells how the two stand, as "destination" and "nearest station" do, is always said.
    """
    *before, head = role.split()
    if len(before) == 1 and subject.happens and (touched := _touched(before[0], head, subject, value)):
        return touched
    if (
        before
        or not (value.unrivalled and value.only_one)
        or subject.only_one
        or subject.noun == value.noun
        or heading_for(role)
    ):
        return None
    if is_a(role, *_SERVED) or (is_a(role, "animal.n.01") and value.is_under("animal.n.01")):
        return None if subject.acts else FOR
    is_a_site = not value.person and (value.kind != "thing" or is_a(role, "region.n.01", "region.n.03"))
    if is_a_site and is_a(role, *PLACES, "collection.n.01") and (preposition := setting(role)):
        return Predicate("be", (value.is_a_place and setting(value.noun)) or preposition)
    return None


def _touched(participle: str, noun: str, event: End, value: End) -> Predicate | None:
    """An incident impacted its "impacted hosts", and involves its "stolen vehicle"."""
    verb = verb_of(participle, "VBN")
    if not (verb and is_participle(participle) and (noun in value.noun.split() or value.is_a_kind_of(noun))):
        return None
    if any("affect.v.01" in ancestors(each.concept) for each in senses(verb, "v")[:2]):
        return Predicate(verb, tense="past" if event.is_over else "present")
    if value.unrivalled and not value.acts and _touching(event) == INVOLVE:
        return INVOLVE
    # Parts "were replaced in" a repair.
    is_done = event.is_over and not value.only_one and is_told_in_the_past(verb) and not lasts(verb)
    return Predicate("be", "in", participle, tense="past", inverted=True) if is_done else None


def _touching(event: End) -> Predicate:
    """An accident involves someone. What is arranged or recorded is for them."""
    return INVOLVE if event.is_under("happening.n.01", "transgression.n.01") else FOR
