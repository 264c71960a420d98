"""The predicates of a link that is named by a noun: what its object is to its subject, such as "manager"."""

import re
from dataclasses import replace

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.bonds import CONTESTS, bond, named_for_its_class, setting, unsaid
from kgqa_pipeline.wording.class_kinds import is_vague
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.verb_use import is_told_in_the_past
from kgqa_pipeline.wording.dictionary.wordnet import concept, senses, share_under
from kgqa_pipeline.wording.ends import OCCASIONS, PLACES, End
from kgqa_pipeline.wording.english import plural_of, singular_of, with_article
from kgqa_pipeline.wording.field_senses import does, head_word, is_a
from kgqa_pipeline.wording.predicates import (
    BELONG,
    CONTAIN,
    HAVE,
    IN,
    INCLUDE,
    LOCATED,
    PART_OF,
    POSSESSIVE,
    Pair,
    Predicate,
)
from kgqa_pipeline.wording.scenes import scene_of

_LISTS = ("record.n.01", "record.n.05", "history.n.01", "list.n.01", "collection.n.01")
_DEALS = ("offer.n.02", "transaction.n.01", "contract.n.01", "bill.n.02", "order.n.07")
_WAYS = ("path.n.03", "way.n.06", "connection.n.01", "travel.n.01")


def role_predicates(role: str, subject: End, value: End) -> Pair:
    head, of, owner = role.partition(" of ")
    # Of a film, the "original language of film or TV show" is the original language.
    is_spare = any(map(subject.is_a, owner.split())) and not senses(role, "n")
    role = (head if of and value.only_one else singular_of(head)) + (of + owner) * (not is_spare)
    role = _without_its_owner(role, subject, value)
    # Each entry of an "exhibition history" is an exhibition.
    if value.unrivalled and not value.only_one and role.rpartition(" ")[0] == value.noun and is_a(role, *_LISTS):
        role = value.noun
    if value.person and not value.only_one and is_a(role, "social_group.n.01") and not is_a(role, "person.n.01"):
        role += " member"  # Of a crew.
    if pair := _of_a_whole(role, subject, value) or _of_a_scene(role, subject, value):
        return pair
    by, back = _deed(role, subject, value) or (None, None)
    # Nobody has "a funding".
    is_uncounted = forms.is_mass(role) or (forms.verb_of(role, "VBG") and not forms.is_countable(role))
    if value.nouns and value.unrivalled and not value.only_one and is_uncounted and not senses(role, "a"):
        role = value.noun
    if value.goes_by(role):
        forward, backward = named_for_its_class(role, subject, value)
        return (replace(forward, by=by or bond(role, subject, value)) if forward == HAVE else forward), backward
    # Such a role says no more than the class does.
    if not by and " " not in role and (value.is_a_kind_of(role) or is_a(role, *CONTESTS)):
        forward = named_for_its_class(value.noun or role, subject, value)[0]
        by = bond(role, subject, value) if forward == HAVE else forward
    by = by or unsaid(role, subject, value)
    if by and by.is_place and value.is_a_place and is_a(role, "collection.n.01"):  # A museum only has the collection.
        return by, POSSESSIVE
    if value.only_one:
        of_one = "" if subject.person else f"as its {role}"
        forward = Predicate("have", after=f"as their {role}", after_of_one=of_one, role=role, sole=True, by=by)
        return forward, replace(_being_the(role), by=back)
    forward = Predicate("have", after=f"as {with_article(role)}", role=role, by=by)
    return forward, replace(being(role, "of"), role_of_other=role, by=back)


def _without_its_owner(role: str, subject: End, value: End) -> str:
    """A course's "course department" is its department, and the "returned item" of a return its garment."""
    first, _, rest = role.partition(" ")
    if not (rest and value.nouns and value.unrivalled) or subject.noun == value.noun or value.is_a(role):
        return role
    verb = forms.verb_of(first, "VBN") if verbs.is_participle(first) else None
    is_its_act = verb and subject.happens and verbs.is_act_of(subject.noun, verb) and not value.acts and value.only_one
    return value.noun if is_its_act or (subject.is_a(first) and value.goes_by(rest)) else role


def implied_role(said: Predicate, subject: End, value: End, *, is_only_link: bool) -> str | None:
    """What the other end is to the subject, where the words are a verb's: its "supervisor", its "department"."""
    said = said.verbal
    if said.participle == "born" and not said.inverted:
        return "birthplace"
    # The ward that people work on is their ward. The drug that they are allergic to is not their drug.
    is_settled = said.preposition in ("in", "at", "on", "with") and not (said.is_past or said.inverted)
    # Nor is what a thing is "directly connected to" its own, which could be any that is near it.
    is_plain = not (said.complement or said.after) and (is_settled or not (subject.acts or said.adverb))
    is_theirs = is_plain or said in (HAVE, BELONG, PART_OF, being("member", "of"))
    is_telling = value.nouns and not (subject.is_a(value.noun) or is_vague(value.noun) or value.noun == "person")
    if is_telling and is_only_link and ((is_theirs and value.only_one) or said.role_of_other):
        return value.noun
    if said.is_passive and said.preposition == "by" and not (said.inverted or said.complement):
        verb = forms.verb_of(said.participle, "VBN")
    else:
        verb = said.verb if said == Predicate(said.verb, tense=said.tense, inverted=True) else None
    is_usual = verb and verbs.is_transitive(verb) and (subject.undergoes(verb) or not subject.nouns)
    doer = verbs.doer_of(verb) if verb and is_usual and value.acts else None
    return doer if doer and is_a(doer, *verbs.AGENTS) else None


def done_by(verb: str, subject: End, value: End, tense: str = "") -> Pair:
    """As in "were written by" and "wrote". A label may have its own `tense`: "is" or "was"."""
    if verb == "create" and value.acts and _is_written(subject):
        verb = "write"
    elif subject.happens and does(verb, "buy.v.01") and trades_in(subject, verb):
        verb = "place" if "place" in verbs.usual_with(head_word(subject.noun)) else "make"
    # Some ontologies start every label with "is".
    tense = "" if tense == "is" and subject.is_over else tense
    is_a_deed = (subject.happens or (value.acts and not does(verb, "control.v.01"))) and not (
        tense or subject.person or verbs.lasts(verb) or (subject.acts and verbs.competes(verb))
    )
    is_over = not tense and (
        took_part(verb, value, subject) or (subject.happened and not (verbs.is_a_state(verb) or verbs.keeps(verb)))
    )
    # A firm is run for years, and a meeting or a batch only once.
    is_brief = subject.is_over and (subject.logged or subject.is_under(*OCCASIONS))
    is_over = is_over or (not tense and is_brief and verbs.keeps(verb) and not verbs.is_a_state(verb))
    # A firm goes on supplying, where what a person donated is over.
    is_over = is_over or (
        not tense and value.person and value.only_one and verbs.transfers(verb) and not verbs.keeps(verb)
    )
    # Between things of one sort, "blocked by" and "followed by" tell how they stand.
    is_between_things = not (tense or subject.acts or value.acts or subject.nouns[-1:] == value.nouns[-1:])
    is_over = is_over or (is_between_things and is_told_in_the_past(verb) and not verbs.lasts(verb))
    once = tense == "was" or is_over or verbs.creates(verb) or (verbs.competes(verb) and not subject.acts) or is_a_deed
    once = once and (tense == "was" or subject.kind not in ("organisation", "place") or not verbs.governs(verb))
    passive = Predicate("be", "by", forms.verb_form(verb, "VBN"), tense="past" if once else "present")
    return passive, Predicate(verb, tense=passive.tense)


def trades_in(deal: End, verb: str) -> bool:
    """Whether the verb is for what is done to the goods in a deal, and not to the deal."""
    is_agreed = deal.happens and does(verb, "supply.v.01")
    return (is_agreed or does(verb, "buy.v.01")) and share_under(head_word(deal.noun), *_DEALS) > 0


def _is_written(work: End) -> bool:
    head = head_word(work.noun)
    can_be_a_text = share_under(head, "writing.n.02", "publication.n.01", "article.n.01") > 0
    return can_be_a_text and not {"write", "publish"}.isdisjoint(verbs.usual_with(head)[:3])


def took_part(verb: str, doer: End, occasion: End) -> bool:
    """Someone "attends" a school, but "attended" a hearing."""
    return doer.acts and occasion.happened and not (verbs.keeps(verb) or verbs.situates(verb))


def being(noun: str, preposition: str) -> Predicate:
    """As in "are members of" and "is a member of"."""
    return Predicate("be", preposition, complement=plural_of(noun), complement_of_one=with_article(noun))


def _being_the(role: str) -> Predicate:
    return Predicate("be", "of", complement=f"the {role}", role_of_other=role)


def _of_a_whole(role: str, subject: End, value: End) -> Pair | None:
    # What has just one member or part, and shares it, is a row that names it: a membership, a line of a parts list.
    if role in ("part", "member") and value.only_one and not subject.only_one and role in subject.noun.lower():
        return named_for_its_class(value.noun, subject, value) if value.nouns else None
    if role == "part":
        return INCLUDE, PART_OF
    if role == "member" and value.noun != role:
        return INCLUDE, replace(being(role, "of"), by=None if value.person else IN)
    return (IN, CONTAIN) if role.startswith(("super", "parent ")) and setting(role) == "in" else None


def _of_a_scene(role: str, subject: End, value: End) -> Pair | None:
    """Where the subject is, or where something happened to it: its "location", its "place of burial"."""
    if role in ("location", "current location", f"location {value.noun}") and value.noun != role:
        located = replace(LOCATED, preposition="on" if setting(value.noun) == "on" else "in")
        if subject.kind == "event":
            located = Predicate("take", setting(value.noun) or "at", complement="place")
            located = replace(located, tense="past") if subject.happened else located
        return located, located.turned
    if subject.noun == value.noun and subject.kind == "place" and is_a(role, *_WAYS):
        return (joined := Predicate("have", "to", complement=with_article(role))), joined.turned
    scene = scene_of(role, subject.nouns, of_people=subject.person)
    if scene is None:
        return None
    return scene.predicate, _being_the(role) if value.only_one else scene.predicate.turned


def _deed(role: str, subject: End, value: End) -> Pair | None:
    """The role's verb, if the role is to do that to the subject. A claim's provider does not provide the claim."""
    *before, head = role.split()
    owner = subject.noun.rpartition(" ")[2]
    if (
        (rest := head.removeprefix(owner)) and len(rest) > 4 and not verbs.deed_of(head)
    ):  # A policy's "policyholder" holds it.
        head = rest
    is_a_doer = value.acts or (
        share_under(head_word(role), *verbs.AGENTS) > 0.7 and not value.is_under("artifact.n.01")
    )
    # An adapter that the data does not show to be someone is a device.
    is_a_device = value.nouns and value.kind == "thing" and not value.person and share_under(head, "device.n.01") > 0.2
    hosts = subject.kind in ("organisation", "place") or subject.is_under("social_group.n.01", *PLACES)
    # A film's "production company" produced it.
    is_a_firm_for = len(before) == 1 and value.kind == "organisation" and is_a(head, "organization.n.01")
    if is_a_firm_for and not (hosts or subject.acts) and (work := verbs.event_in(before[0])) and verbs.creates(work):
        return done_by(work, subject, value)
    if not is_a_doer or is_a_device or (before and not subject.is_a(" ".join(before))):
        return None
    if verb := verbs.received_by(head):
        handed = Predicate("be", "to", forms.verb_form(verb, "VBN"))
        return handed, handed.turned
    verb = verbs.deed_of(head)
    if before and verb == head:  # A harbour master does not master the harbour.
        return None
    # Nobody bids a bid, or donates a donation.
    is_their_act = _is_named_for(head, owner) or (verb and verbs.is_act_of(owner, verb))
    if (subject.happens or subject.logged) and is_their_act and not verbs.creates(verb or ""):
        # A vote is conducted, but not by its voter. Only "make" suits anyone.
        apt = verbs.LIGHT if verb else ("make",)
        light = next((each for each in verbs.usual_with(owner) if each in apt), "make" if owner == verb else None)
        return done_by(light, subject, value, "was") if light and not subject.stands else None
    # Nor photographs a photo.
    if verb and any(verb in concept(each.concept).synonyms for each in senses(owner, "n")[:1]) and verb != owner:
        light = next((each for each in verbs.usual_with(owner)[:1] if each in verbs.LIGHT), None)
        if light or subject.happens:
            return done_by(light, subject, value, "was") if light else None
    if not (verb and subject.undergoes(verb)):
        return None
    is_staff = hosts and (value.person or not value.nouns) and not value.only_one
    # A firm's investors invest money, not the firm.
    is_paid = (hosts or subject.is_under("possession.n.02")) and not value.only_one and verbs.transfers(verb)
    # A player plays a match, and neither a salary nor a team.
    is_no_contest = verbs.competes(verb) and verbs.often_stands_alone(verb) and not subject.is_under(*CONTESTS)
    # The buyer in a tender or a sale buys something else.
    is_a_party = trades_in(subject, verb)
    is_apt = not (is_no_contest or is_a_party) and (verbs.creates(verb) or not (is_staff or is_paid))
    return done_by(verb, subject, value) if is_apt else None


def _is_named_for(doer: str, act: str) -> bool:
    """As a donor is for a donation and an applicant for an application, which WordNet does not record."""
    stem = re.sub(r"(er|or|ant)$", "", doer)
    return stem != doer and len(stem) > 2 and act.startswith(stem)
