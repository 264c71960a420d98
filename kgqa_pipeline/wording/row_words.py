"""What a row says of two of the things that it joins: that one is a member of the other, or has bid for it.

Each pair of things is worded from one end only. A row whose noun does not tell how they stand gets no words.
"""

from collections.abc import Iterable
from functools import cache, partial
from typing import TYPE_CHECKING

from kgqa_pipeline.graph.property_paths import PropertyPath
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.bonds import CONTESTS, setting
from kgqa_pipeline.wording.class_kinds import evident_kind
from kgqa_pipeline.wording.derive_links import link_words
from kgqa_pipeline.wording.dictionary.forms import lemmas, verb_form, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, part_of, senses, share_as
from kgqa_pipeline.wording.ends import OCCASIONS, PLACES, End
from kgqa_pipeline.wording.english import PREPOSITIONS, plural_of, with_article
from kgqa_pipeline.wording.entries import PropertyEntry
from kgqa_pipeline.wording.field_nouns import is_a_verb
from kgqa_pipeline.wording.field_senses import does, head_word, is_a
from kgqa_pipeline.wording.instances import InstanceEvidence, Population
from kgqa_pipeline.wording.predicates import Predicate, parse
from kgqa_pipeline.wording.row_sides import JoiningRow, RowSide, RowSides

if TYPE_CHECKING:
    from kgqa_pipeline.wording.glossary import Glossary

# The preposition that goes with each participle. None of our dictionaries has these.
_PLACED = {
    **dict.fromkeys(("assigned", "allocated", "subscribed", "admitted"), "to"),
    **dict.fromkeys(("registered", "nominated"), "for"),
    **{"enrolled": "in", "employed": "by", "affiliated": "with"},
}
# A row that is called one of these only records that its things go together.
_RECORDS = ("assertion.n.01", "record.n.01", "information.n.01", "result.n.03")
_POSTS = ("position.n.06", "function.n.03")
_FIGURES = ("measure.n.02", "degree.n.01", "magnitude.n.01", "information.n.01")
_WHEREABOUTS = ("address.n.02", "municipality.n.01", "country.n.02", "angular_distance.n.01")
_AWARDS = ("award.n.02", "prize.n.01")
# What says when or how a row holds, and not of what.
_CIRCUMSTANCES = ("time_period.n.01", "time_interval.n.01", "state.n.02", "kind.n.01", "unit_of_measurement.n.01")
# The endings of nouns for being someone, each with that of the noun for the person.
_STATES_OF_BEING = (("ship", ""), ("ancy", "ant"), ("idency", "ident"), ("acy", "ate"))
# A championship and a scholarship do not make champions and scholars of all that they lead to.
_NO_STATES = (*CONTESTS, *_AWARDS, "gift.n.01")
_HAD = PropertyEntry(forward="have {}", backward="of {}")


class RowWords:
    def __init__(self, inventory: Inventory, glossary: "Glossary") -> None:
        self._glossary, self._row = glossary, cache(RowSides(inventory, glossary).reached_by)
        self._snapshot = inventory.snapshot
        self._instances = partial(InstanceEvidence, Population(inventory, lambda iri: glossary.label(iri)))

    def of(self, path: PropertyPath) -> PropertyEntry | None:
        """For a path from a thing to its several rows, and on to the one other thing of each."""
        first, *onward = path.hops
        edges = self._snapshot.edges(first.property)
        if len(onward) > 2 or (edges.reverse if first.inverse else edges).single_valued:
            return None
        turns_back = (first.property, first.inverse) == (onward[0].property, not onward[0].inverse)
        row = self._row(first, path.start * turns_back)
        if turns_back:
            ends = row.sides_by(first.property, owns=not first.inverse)
            return self._between(row, *ends) if len(ends) == 2 and not onward[1:] else None
        one = row.side(first.property, owns=not first.inverse)
        other = row.side(onward[0].property, owns=onward[0].inverse)
        if not (one and onward[1:]):
            return self._between(row, one, other) if one and other else None
        node = self._row(onward[0])
        beyond = node.side(onward[1].property, owns=onward[1].inverse)
        if not (beyond and beyond.is_bare):
            return None
        # Whoever holds a seat holds it in its constituency.
        if other and (said := self._bond(row, one, other, is_named=False)):
            where = setting(beyond.end.noun) or ("in" if beyond.end.is_a_place else "of")
            # Whoever was in a contest was in its election and its constituency, but not in its sponsor.
            if said.endswith(" in {}") and other.end.kind == "event":
                holds_it = beyond.end.kind == "event" or _can_be(beyond.end.noun, *PLACES, "constituency.n.01")
                return PropertyEntry(forward=said) if holds_it else None
            if _role_in(_head(row)):
                return None
            return PropertyEntry(forward=said.replace("{}", f"{with_article(other.end.noun)} {where} {{}}"))
        # A route has the stops of its trips.
        is_its_part = [side for side in row.sides if not side.end.happens] == [one] and not one.end.acts
        return _HAD if is_its_part and not other and _is_named_for(node, beyond) else None

    def _between(self, row: JoiningRow, one: RowSide, other: RowSide) -> PropertyEntry | None:
        if one.class_iri == other.class_iri:
            return None
        for say in (self._bond, self._deed, self._association):
            if said := say(row, one, other):
                return PropertyEntry(forward=said)
            if say(row, other, one):
                return None
        if len(row.sides) == 2 and _is_named_for(row, other) and (one.owns or (one.is_bare and not one.end.acts)):
            return _HAD
        said = self._spelt_out(row, one, other)
        return PropertyEntry(forward=said) if said else None

    def _bond(self, row: JoiningRow, one: RowSide, other: RowSide, *, is_named: bool = True) -> str | None:
        """How the row's own subject stands to the other thing."""
        head, noun = _head(row), other.end.noun
        verb, is_current = verbs.event_in(head) if head else None, not self._may_be_over(row)
        is_plain = other.is_bare or other.preposition or is_a(other.words[-1], *_AWARDS)
        is_plain = is_plain and other.preposition not in ("by", "from", "against")
        if one != _subject(row) or not is_plain or other.end.person or _is_hedged(row):
            return None
        is_a_record, is_a_term, role = _only_records(row, other), _can_be(head, "tenure.n.01"), _role_in(head)
        # One is at an office that has an address.
        is_held = one.end.person and _is_a_post(noun) and not self._is_located(other)
        if is_held and (is_a_record or is_a_term or _can_be(head, *_POSTS)):
            return "hold {}" if is_current else "have held {}"
        if is_a_record and _can_take_part(one.end) and not self._may_deny_it(row):
            if _can_be(noun, *_AWARDS):
                return "won {}" if _says_no_less_than_winning(one, other) and not self._is_graded(row) else None
            is_a_meeting = other.end.is_under(*CONTESTS, *OCCASIONS) or evident_kind(noun) == "event"
            return "took part in {}" if other.end.kind == "event" and is_a_meeting else None
        if other != _object(row, one):
            return None
        if is_a_term and one.end.person:
            held = "hold" if is_current else "have held"
            return f"{held} an office in {{}}" if is_named else f"{held} {{}}"
        if one.end.person and _is_a_post(head) and other.end.kind == "organisation":
            return f"{'hold' if is_current else 'have held'} {with_article(head)} in {{}}"
        # Either end of a sponsorship could be the sponsor.
        is_its_role = role in one.words or not (other.end.acts and role and verbs.deed_of(role))
        if role and one.end.acts and is_its_role:
            return _as_a(role, other.end, is_current=is_current)
        if verb and one.end.acts and (preposition := _PLACED.get(done := verb_form(verb, "VBN"))):
            return f"{'are' if is_current else 'have been'} {done} {preposition} {{}}"
        if self._may_deny_it(row):
            return None
        if one.end.acts and does(verb, "participate.v.01", "attend.v.01"):
            if self._is_graded(row):
                return None
            return "attended {}" if verbs.is_transitive(verb or "") else "took part in {}"
        return ("use {}" if is_current else "have used {}") if verb == "use" else None

    def _deed(self, row: JoiningRow, one: RowSide, other: RowSide) -> str | None:
        """The row's own verb, of the one whose link names its doer: an inspector, or whom it is "inspected by"."""
        verb = next((each for each in sorted(verbs_behind(_head(row))) if _did(one, each)), None)
        if not (verb and one.end.acts) or self._may_deny_it(row) or _is_hedged(row):
            return None
        if other.preposition and verbs.often_stands_alone(verb):
            return f"{verb_form(verb, 'VBD')} {other.preposition} {{}}"
        is_its_object = (verb_form(verb, "VBN") in other.words and PREPOSITIONS.isdisjoint(other.words)) or (
            other.is_bare and other == _object(row, one) and not other.end.acts and not verbs.often_stands_alone(verb)
        )
        return f"{verb_form(verb, 'VBD')} {{}}" if is_its_object and verbs.is_transitive(verb) else None

    def _association(self, row: JoiningRow, one: RowSide, other: RowSide) -> str | None:
        """It holds both ways, so the order of the classes picks the end that it is worded from."""
        is_plain = one.is_bare and other.is_bare and not (_is_hedged(row) or self._may_deny_it(row))
        is_one = is_plain and verbs.event_in(_head(row) or " ") == "associate" and _are_its_ends(row, one, other)
        return "are associated with {}" if is_one and one.class_iri < other.class_iri else None

    def _spelt_out(self, row: JoiningRow, one: RowSide, other: RowSide) -> str | None:
        """With the row's noun, and its link to the other thing as it stands: "have a prescription for"."""
        if not row.end.noun or len(row.end.noun.split()) > 2 or other.owns or not one.end.acts or other.end.acts:
            return None
        if self._glossary.confidence(row.class_iri).is_doubtful:
            return None
        onward, done = self._said_of(row, other), None if one.owns else self._said_of(row, one)
        if not (onward and onward.preposition) or onward != Predicate("be", onward.preposition):
            return None
        if done and done == Predicate("be", "by", done.participle, tense="past"):
            deed = verb_of(done.participle, "VBN") or ""
            verb = verb_form(deed, "VBD") if done.participle in one.words or verbs.creates(deed) else ""
            is_echoed = _head(row).startswith(done.participle[:4])
        else:
            is_theirs = one == _subject(row) and (one.owns or _undergoes(row, one) or one.words == ("person",))
            verb, is_echoed = ("had" if row.end.happened else "have") * is_theirs, False
        return f"{verb} {with_article(row.end.noun)} {onward.rest('{}')}" if verb and not is_echoed else None

    def _said_of(self, row: JoiningRow, side: RowSide) -> Predicate | None:
        if given := self._glossary.property_entry(side.link).forward:
            return parse(given)
        found = link_words(side.words, row.end, side.end)
        return None if found.confidence.is_doubtful else found.pair[0].verbal

    def _is_located(self, side: RowSide) -> bool:
        return side.end.kind == "organisation" or self._instances(side.class_iri).have(*_WHEREABOUTS)

    def _may_be_over(self, row: JoiningRow) -> bool:
        """Any date, flag or code could tell so, and so could a year, a season or a status that the row leads to."""
        said = (iri for iri in row.fields if not self._glossary.naming_use(iri))
        are_figures = (self._glossary.evidence(iri).has_numbers and not self._tells_when(iri) for iri in said)
        return not all(are_figures) or len(row.sides) > 2 or self._may_deny_it(row)

    def _tells_when(self, field: str) -> bool:
        words = self._words(field)
        is_a_time = any(is_a(word, "time_period.n.01", "point.n.06") or word in PREPOSITIONS for word in words)
        return is_a_time or self._glossary.evidence(field).holds_moments or not words

    def _may_deny_it(self, row: JoiningRow) -> bool:
        """As a flag or a status may: whoever is marked absent did not attend."""
        varied = [iri for iri in row.fields if not self._glossary.evidence(iri).is_constant]
        labels = (*map(self._words, varied), *(side.words for side in row.sides))
        has_a_status = any(is_a(word, "status.n.01") or word == "state" for words in labels for word in words)
        return has_a_status or any(self._glossary.evidence(iri).holds_truths for iri in varied)

    def _is_graded(self, row: JoiningRow) -> bool:
        """A mark, an outcome or a rank may say "absent", "nominated" or "third", whatever its field is called."""
        said = (iri for iri in row.fields if not (self._glossary.naming_use(iri) or self._tells_when(iri)))
        return any(not self._glossary.evidence(iri).is_constant for iri in said)

    def _words(self, field: str) -> tuple[str, ...]:
        label = self._glossary.label(field)
        return label.words if label else ()


def _head(row: JoiningRow) -> str:
    """Of its noun. An "authorship record" is an authorship."""
    *before, last = row.end.noun.split() or [""]
    return before[-1] if before and last == "record" and _role_in(before[-1]) else last


def _is_hedged(row: JoiningRow) -> bool:
    """A "planned inspection" or a "former membership" does not tell what its last word alone would."""
    named = {word for side in row.sides for word in side.end.noun.split()}
    modifiers = (word for word in row.end.noun.split()[:-1] if word not in named)
    return any(verbs.is_participle(word) or share_as(word, "a") > 0.5 for word in modifiers)


def _only_deals_with(row: JoiningRow, side: RowSide) -> bool:
    """Whoever "approved" a membership, or is the "reviewer of" one, points to it and is no member."""
    if not side.owns or side.shares_its_link:
        return False
    first = side.words[0]
    acts = verbs.is_participle(first) or is_a_verb(first) or (side.words[1:] and side.words[-1] in PREPOSITIONS)
    echoes = any(word[:4] == own[:4] for word in side.words for own in row.end.noun.split())
    return bool(acts) and not (echoes or "hold" in lemmas(first, "v"))


def _are_its_ends(row: JoiningRow, *pair: RowSide) -> bool:
    """Its source or its evidence is not one of the things that it joins."""
    modifiers = row.end.noun.replace("-", " ").split()[:-1]
    return len(row.sides) == 2 or all(side.shares_its_link or any(map(side.end.is_a, modifiers)) for side in pair)


def _says_no_less_than_winning(one: RowSide, award: RowSide) -> bool:
    """A nominee has not won, nor has one who is "shortlisted for" a prize."""
    is_just_the_award = award.is_bare or len(award.words) == 1
    return is_just_the_award and not one.words[-1].endswith("ee") and not _can_be(one.words[-1], "candidate.n.02")


def _as_a(role: str, other: End, *, is_current: bool) -> str:
    deed = verbs.deed_of(role)
    if deed and other.kind == "work" and verbs.creates(deed):
        return f"{verb_form(deed, 'VBD')} {{}}"
    if other.happens and is_a(role, "campaigner.n.01", "contestant.n.01"):
        return f"{'were' if other.kind == 'event' else 'have been'} {plural_of(role)} in {{}}"
    return f"{'are' if is_current else 'have been'} {plural_of(role)} of {{}}"


def _subject(row: JoiningRow) -> RowSide | None:
    """Whose row it is: of those that it plainly names, the person, or else the one that points to it."""
    plain = [side for side in row.sides if side.is_bare or "about" in side.words or _undergoes(row, side)]
    plain = [side for side in plain if not _only_deals_with(row, side)]
    people = [side for side in plain if side.end.person]
    owners = [side for side in plain if side.owns]
    served = (side for side in people if side.owns or _undergoes(row, side))
    if people:
        return _only(people) or _only(served)
    return _only(owners) or _only(side for side in plain if _can_take_part(side.end))


def _can_take_part(end: End) -> bool:
    return end.acts or end.is_under("animal.n.01")


def _undergoes(row: JoiningRow, side: RowSide) -> bool:
    """As a member, an assignee or a patient does."""
    role = side.words[-1]
    is_served = is_a(role, "consumer.n.01", "case.n.06", "enrollee.n.01", "participant.n.01", "contestant.n.01")
    return side.end.acts and (role.endswith("ee") or is_served or role == _role_in(_head(row)))


def _object(row: JoiningRow, subject: RowSide) -> RowSide | None:
    """What the row is of: the thing that it is named for, or else the only other that is no circumstance."""
    others = [side for side in row.sides if side != subject and not side.end.person and side.end.kind != "qualifier"]
    others = [side for side in others if (side.is_bare or side.preposition) and not side.end.is_under(*_CIRCUMSTANCES)]
    modifier = row.end.noun.rpartition(" ")[0]
    return _only(side for side in others if modifier and side.end.is_a(modifier)) or _only(others)


def _is_named_for(row: JoiningRow, side: RowSide) -> bool:
    """Whether it only gives a figure for the thing, as a stop time or an ingredient amount does."""
    for noun in (row.end.noun, *(" ".join(each.words) for each in row.sides if each.owns)):
        modifier, _, head = noun.rpartition(" ")
        if modifier and side.end.is_a(modifier) and (side.is_bare or side.preposition):
            return _can_be(head, *_FIGURES) and not verbs.event_in(head)
    return False


def _only_records(row: JoiningRow, side: RowSide) -> bool:
    """As a "race result" does of a race. A "nomination record" says something else of its award."""
    modifier, _, head = row.end.noun.rpartition(" ")
    is_of_it = not modifier or side.end.is_a(modifier) or (_is_a_post(modifier) and _is_a_post(side.end.noun))
    return is_of_it and (row.is_plain or _can_be(head, *_RECORDS))


def _is_a_post(noun: str) -> bool:
    """An office may be a place too, and a position anything."""
    return any(each.concept in _POSTS for each in senses(head_word(noun), "n"))


def verbs_behind(noun: str) -> set[str]:
    """Those that it comes from."""
    derived = (verb for sense in senses(noun, "n") for verb, concept in sense.derived if part_of(concept) == "v")
    return {*derived, *lemmas(noun, "v")}


def _role_in(noun: str) -> str | None:
    """The "member" of a membership, the "tenant" of a tenancy or the "candidate" of a candidacy."""
    if any(ancestors(each.concept).intersection(_NO_STATES) for each in senses(noun or " ", "n")):
        return None
    roles = (noun.removesuffix(ending) + own for ending, own in _STATES_OF_BEING if noun.endswith(ending))
    return next((role for role in roles if role and is_a(role, "person.n.01")), None)


def _did(side: RowSide, verb: str) -> bool:
    first, last = side.words[0], side.words[-1]
    if last == "by":
        return verb_of(side.words[-2] if side.words[1:] else "", "VBN") == verb
    return not side.owns and (verb == verbs.deed_of(last) or verbs.doer_of(verb) == last or first == "author")


def _can_be(noun: str, *concepts: str) -> bool:
    """By any of its first few senses. The rest of the row tells which is meant."""
    found = senses(head_word(noun), "n")[:3] if noun else ()
    return any(ancestors(each.concept).intersection(concepts) for each in found)


def _only(sides: Iterable[RowSide]) -> RowSide | None:
    found = [*sides]
    return found[0] if len(found) == 1 else None
