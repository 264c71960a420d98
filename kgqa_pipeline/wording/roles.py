"""The predicates of a link that is named by a noun: what its object is to its subject, such as "manager"."""

from dataclasses import dataclass, replace

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.class_kinds import Kind, is_vague
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_under
from kgqa_pipeline.wording.english import plural_of, singular_of, with_article
from kgqa_pipeline.wording.field_senses import does, head_word, is_a
from kgqa_pipeline.wording.predicates import (
    BELONG,
    CONTAIN,
    HAVE,
    IN,
    INCLUDE,
    LOCATED,
    OF,
    PART_OF,
    POSSESSIVE,
    WERE,
    Predicate,
)

Pair = tuple[Predicate, Predicate]

PLACES = ("location.n.01", "structure.n.01", "facility.n.01")
_OCCASIONS = ("event.n.01", "message.n.02", "document.n.01")
_WAYS = ("path.n.03", "way.n.06", "connection.n.01", "travel.n.01")
_SERVED = ("consumer.n.01", "case.n.06", "passenger.n.01", "visitor.n.01", "enrollee.n.01")
_HOSTS = ("educational_institution.n.01", "financial_institution.n.01")
_DEALINGS = ("communication.n.02", "possession.n.02", "transaction.n.01", "reservation.n.06", "employment.n.03")
_CONTESTS = ("contest.n.01",)
_PRODUCE = ("food.n.01", "food.n.02", "commodity.n.01")
# How a thing stands to what many share, by the first that fits: on a floor, at a depot, in a department.
_SETTINGS = (
    ("on", ("floor.n.01", "island.n.01", "celestial_body.n.01", "path.n.03", "road.n.01")),
    ("in", ("party.n.01", "association.n.01")),
    ("in", ("room.n.01", "district.n.01", "unit.n.03", "collection.n.01", "time_period.n.01", "undertaking.n.01")),
    (
        "at",
        ("facility.n.01", "tract.n.01", "scene.n.01", "establishment.n.04", "building_complex.n.01", "building.n.01"),
    ),
    ("in", ("region.n.01", "region.n.03", "topographic_point.n.01", "landmass.n.01", "league.n.01")),
)


@dataclass(frozen=True)
class End:
    """One end of a link: the nouns of its class and superclasses, and whether the other end has only one."""

    nouns: tuple[str, ...]
    only_one: bool
    person: bool = False
    # Each is a part of something that points to it.
    owned: bool = False
    kind: Kind = "thing"
    # An event with a date.
    happened: bool = False

    @property
    def noun(self) -> str:
        return "".join(self.nouns[:1])

    def is_a(self, role: str) -> bool:
        endings = f" {role}", f" {singular_of(role)}"
        return any(f" {noun}".endswith(endings) or noun.replace(" ", "") == role for noun in self.nouns)

    def is_a_kind_of(self, noun: str) -> bool:
        """By the dictionary, as a medication is a drug."""
        return self.is_under(*(each.concept for each in senses(singular_of(noun), "n")))

    @property
    def is_a_place(self) -> bool:
        return self.kind == "place" or (self.kind == "thing" and self.is_under(*PLACES))

    def is_under(self, *concepts: str) -> bool:
        """Whether its own noun is often for a kind of one of WordNet's concepts."""
        return is_a(self.noun, *concepts)

    @property
    def acts(self) -> bool:
        """It is a person or a body of people."""
        return (
            self.person
            or self.kind == "organisation"
            or any(share_under(head_word(noun), *verbs.AGENTS) > 0.55 for noun in self.nouns)
        )

    @property
    def happens(self) -> bool:
        """It is an event, or the record of one, so that what was done to it is past."""
        return self.kind == "event" or (self.kind == "thing" and not self.acts and self.is_under(*_OCCASIONS))


def role_predicates(role: str, subject: End, value: End) -> Pair:
    head, _, owner = role.partition(" of ")
    # Of a film, the "original language of film or TV show" is the original language.
    role = singular_of(head if any(map(subject.is_a, owner.split())) else role)
    if value.person and not value.only_one and is_a(role, "social_group.n.01") and not is_a(role, "person.n.01"):
        role += " member"  # Of a crew.
    if pair := _of_a_whole(role, subject, value) or _of_a_scene(role, subject, value):
        return pair
    by, back = _deed(role, subject, value) or (None, None)
    if value.is_a(role):
        forward, backward = _named_for_its_class(role, subject, value)
        return (replace(forward, by=by or _bond(role, subject, value)) if forward == HAVE else forward), backward
    # Such a role says no more than the class does.
    if not by and " " not in role and (value.is_a_kind_of(role) or is_a(role, *_CONTESTS)):
        forward = _named_for_its_class(value.noun or role, subject, value)[0]
        by = _bond(role, subject, value) if forward == HAVE else forward
    if value.only_one:
        of_one = "" if subject.person else f"as its {role}"
        forward = Predicate("have", after=f"as their {role}", after_of_one=of_one, role=role, sole=True, by=by)
        return forward, replace(_being_the(role), by=back)
    forward = Predicate("have", after=f"as {with_article(role)}", role=role, by=by)
    return forward, replace(being(role, "of"), role_of_other=role, by=back)


def implied_role(said: Predicate, subject: End, value: End, *, is_only_link: bool) -> str | None:
    """What the other end is to the subject, where the words are a verb's: its "supervisor", its "department"."""
    said = said.verbal
    if said.participle == "born" and not said.inverted:
        return "birthplace"
    # The ward that people work on is their ward. The drug that they are allergic to is not their drug.
    is_settled = said.preposition in ("in", "at", "on", "with") and not (said.is_past or said.inverted)
    is_plain = not (said.complement or said.after) and (is_settled or not subject.acts)
    is_theirs = is_plain or said in (HAVE, BELONG, PART_OF, being("member", "of"))
    is_telling = value.nouns and not (subject.is_a(value.noun) or is_vague(value.noun) or value.noun == "person")
    if is_telling and is_only_link and ((is_theirs and value.only_one) or said.role_of_other):
        return value.noun
    if said.is_passive and said.preposition == "by" and not (said.inverted or said.complement):
        verb = forms.verb_of(said.participle, "VBN")
    else:
        verb = said.verb if said == Predicate(said.verb, tense=said.tense, inverted=True) else None
    doer = verbs.doer_of(verb) if verb and value.acts else None
    return doer if doer and is_a(doer, *verbs.AGENTS) else None


def done_by(verb: str, subject: End, value: End, tense: str = "") -> Pair:
    """As in "were written by" and "wrote". A label may have its own `tense`: "is" or "was"."""
    is_a_deed = (subject.happens or (value.acts and not does(verb, "control.v.01"))) and not (
        tense or subject.person or verbs.lasts(verb)
    )
    is_over = subject.happened and not (tense or verbs.is_a_state(verb))
    once = tense == "was" or is_over or verbs.creates(verb) or verbs.competes(verb) or is_a_deed
    passive = Predicate("be", "by", forms.verb_form(verb, "VBN"), tense="past" if once else "present")
    return passive, Predicate(verb, tense=passive.tense)


def being(noun: str, preposition: str) -> Predicate:
    """As in "are members of" and "is a member of"."""
    return Predicate("be", preposition, complement=plural_of(noun), complement_of_one=with_article(noun))


def _being_the(role: str) -> Predicate:
    return Predicate("be", "of", complement=f"the {role}", role_of_other=role)


def _of_a_whole(role: str, subject: End, value: End) -> Pair | None:
    if role == "part":
        return INCLUDE, PART_OF
    if role == "member" and value.noun != role:
        return INCLUDE, replace(being(role, "of"), by=None if value.person else IN)
    return (IN, CONTAIN) if role.startswith(("super", "parent ")) and _setting(role) == "in" else None


def _of_a_scene(role: str, subject: End, value: End) -> Pair | None:
    """Where the subject is, or where something happened to it: its "location", its "place of burial"."""
    if role in ("location", f"location {value.noun}") and value.noun != role:
        located = replace(LOCATED, preposition="on" if _setting(value.noun) == "on" else "in")
        if subject.kind == "event":
            located = Predicate("take", _setting(value.noun) or "at", complement="place")
        return located, located.turned
    if subject.noun == value.noun and subject.kind == "place" and is_a(role, *_WAYS):
        return (joined := Predicate("have", "to", complement=with_article(role))), joined.turned
    event = role.removeprefix("place of ").removesuffix("place").removesuffix(" location").strip()
    if event in (role, "") or subject.is_a(event) or not (verb := verbs.event_in(event)):
        return None
    participle = verb.removeprefix("be ") if " " in verb else verbs.is_transitive(verb) and forms.verb_form(verb, "VBN")
    happened = WERE.followed_by([participle, "in"]) if participle else Predicate(verb, "in", tense="past")
    return happened, _being_the(role)


def _deed(role: str, subject: End, value: End) -> Pair | None:
    """The role's verb, if the role is to do that to the subject. A school's teachers do not teach the school."""
    *before, head = role.split()
    owner = subject.noun.rpartition(" ")[2]
    if (rest := head.removeprefix(owner)) and len(rest) > 4:  # A policy's "policyholder" holds it.
        head = rest
    is_a_doer = value.acts or (
        share_under(head_word(role), *verbs.AGENTS) > 0.7 and not value.is_under("artifact.n.01")
    )
    # An adapter that the data does not show to be someone is a device.
    is_a_device = value.nouns and value.kind == "thing" and not value.person and share_under(head, "device.n.01") > 0.2
    if not is_a_doer or is_a_device or (before and not subject.is_a(" ".join(before))):
        return None
    if verb := verbs.received_by(head):
        handed = Predicate("be", "to", forms.verb_form(verb, "VBN"))
        return handed, handed.turned
    verb = verbs.deed_of(head)
    hosts = subject.kind in ("organisation", "place") or subject.is_under("social_group.n.01", *PLACES)
    is_staff = hosts and (value.person or not value.nouns) and not value.only_one
    # A firm's investors invest money, not the firm.
    is_paid = (hosts or subject.is_under("possession.n.02")) and not value.only_one and verbs.transfers(verb or "")
    # A player plays a match, and neither a salary nor a team.
    is_no_contest = (
        verb and verbs.competes(verb) and verbs.often_stands_alone(verb) and not subject.is_under(*_CONTESTS)
    )
    is_apt = verb and not is_no_contest and (verbs.creates(verb) or not (is_staff or is_paid))
    return done_by(verb, subject, value) if verb and is_apt else None


def _named_for_its_class(role: str, subject: End, value: End) -> Pair:
    if subject.is_under(*_PRODUCE) and is_a(role, "district.n.01", "region.n.01", "region.n.03"):
        return Predicate("be", "from"), POSSESSIVE
    # An employee is in a department that many share. A company has departments that are its alone.
    is_shared = not (subject.only_one or value.person or (subject.kind == "work" and value.kind == "place"))
    is_setting = is_shared and (value.only_one or not is_a(role, *PLACES))
    # A pump is in a pump set, but not in a limit set.
    of_others = is_a(role, "collection.n.01") and " " in role and not subject.is_a(role.split()[-2])
    if is_setting and not of_others and (preposition := _setting(role)):
        return Predicate("be", preposition), POSSESSIVE
    if value.only_one and not subject.owned and subject.noun.startswith(f"{role} "):
        return BELONG, HAVE  # An order line and its order.
    return HAVE, POSSESSIVE


def _setting(noun: str) -> str | None:
    if noun.endswith(("building", "group")):  # WordNet has these above their kinds, not among them.
        return "in"
    return next((preposition for preposition, concepts in _SETTINGS if noun and is_a(noun, *concepts)), None)


def _bond(role: str, subject: End, value: End) -> Predicate | None:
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
    if not value.only_one:
        return IN if value.is_under("show.n.03", "social_event.n.01") and not subject.happens else None
    if subject.person and value.is_under("organization.n.01"):
        return Predicate("be", "at")
    if subject.only_one:
        return Predicate("involve") if subject.happens and value.person else None
    if leads_to(*_HOSTS) or (value.kind == "event" and leads_to("gathering.n.01")):
        return Predicate("be", "at")
    if leads_to(*_CONTESTS) or (value.kind == "work" and not (subject.happens or subject.acts)):
        return IN
    if value.kind == "place" and subject.kind != "work":
        return Predicate("be", "at") if subject.happens else IN
    # A goal is in a match. Only what is agreed or owed is for something.
    if subject.kind == value.kind == "event" and not (subject.is_under(*_DEALINGS) or value.is_under(*_DEALINGS)):
        return IN
    if subject.is_under("travel.n.01") and leads_to("conveyance.n.03"):
        return Predicate("use", tense="past" if subject.happened else "present")
    # A payment is for its booking and a booking for its guest, but neither for its clerk or its currency.
    if subject.happens and leads_to(*_SERVED, "artifact.n.01", "event.n.01"):
        return Predicate("be", "for")
    return Predicate("involve") if subject.happens and (value.person or leads_to("animal.n.01")) else None
