"""The noun for a date, and what happened on it: "hire date" and "were hired" for a property named hiredOn."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kgqa_pipeline.wording.dictionary.forms import lemmas, verb_form, verb_of
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.dictionary.wordnet import concept, senses, share_as, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, plural_of, with_article
from kgqa_pipeline.wording.field_senses import does, head_word, is_a, is_adjective
from kgqa_pipeline.wording.predicates import ARE, DATED, TOOK_PLACE, WERE, Predicate
from kgqa_pipeline.wording.verbs import is_a_state, is_participle, is_transitive, often_stands_alone, transfers

WHEN = ("date", "year", "time", "timestamp")
# The first senses of the verbs for what is done to a record again and again.
REVISING = frozenset({"modify.v.01", "update.v.01", "edit.v.01", "change.v.01", "synchronize.v.01"})
_PARTICLES = ("in", "off", "on", "out", "up")
_AT, _BOUNDS = ("at", "on", "in"), ("from", "since", "to", "until", "through")
# WordNet's files of acts, events, processes and times; and of the verbs of thinking, saying, wishing and being.
_HAPPENINGS, _TIMES, _ATTITUDES = (4, 11, 22, 28), 28, (31, 32, 37, 42)
# Those of the verbs of contests and of social life.
_OF_PEOPLE = (33, 41)
_FORESEEING = ("plan.v.01", "plan.v.02", "expect.v.01")
# The noun of a verb with more, such as "play" or "raise", does not say what was done.
_MANY_SENSES = 12
_NOUN_ENDINGS = ("ion", "ment", "al", "ry", "th", "ence")
_ORDINALS = (["first"], ["last"])
_HAPPEN = ("event.n.01", "gathering.n.01", "geological_phenomenon.n.01", "discussion.n.02", "show.n.01")
# Acts that go on, so that a date is only some point in them.
_LASTING = ("undertaking.n.01", "occupation.n.01", "duty.n.02", "education.n.01", "service.n.01", "assignment.n.01")


def is_called_a_date(label: Sequence[str]) -> bool:
    """As "birth date" and "date start" are, and "sales to date" and "date count" are not."""
    if label[-1] == "date":
        return PREPOSITIONS.isdisjoint(label)
    return label[0] == "date" and (label[1] == "of" or bool(_verb(label, "year")) or _bounds_a_time(label[1]))


def date_noun(label: Sequence[str], kind: str) -> str:
    """As "payment date" is of "paid at", "date paid" and "paid on date"."""
    label = _without_lead(label)
    words, when, _ = _read(label, kind)
    if kind == "year":
        label, when = [kind if word == "date" else word for word in label], kind if when == "date" else when
    if "of" in label[1:-1] or not words:
        return " ".join(label).removesuffix(" ID")
    if words[0] in _AT and words[2:] and words[-1] in _BOUNDS[:2]:  # "In service since"
        return " ".join([*words[1:-1], "start", when])
    if _is_only_done(words):
        return " ".join([when, *words])
    is_of_a_thing = (
        words[1:] and senses(words[-2], "n") and not (is_adjective(words[-2]) or is_a(words[-2], "person.n.01"))
    )
    if words[-1] in _BOUNDS and is_of_a_thing:  # "Contract until"
        return " ".join([*words[:-1], "start" if words[-1] in _BOUNDS[:2] else "end", when])
    if words[-1] in _BOUNDS:
        bound = "-".join(words[-2:]) if words[1:] else "start" if words[0] in _BOUNDS[:2] else "end"
        return " ".join([*words[:-2], bound, when])
    verb = _verb(label, kind)
    if verb is None and "-" not in words[-1] and words == [*label] and is_a(words[-1], "measure.n.02"):
        return " ".join(words)
    if verb is None and share_as(words[-1], "v") == 1:  # "admit date"
        verb = next(iter(lemmas(words[-1], "v")), None)
    noun = verb and (verb != words[-1] or not senses(verb, "n")) and _noun_of(verb)
    noun = noun and verb and _as_people_date_it(noun, verb)
    is_coined = verb and (noun == verb_form(verb, "VBG") or (noun == verb != words[-1] and not usage(f"{noun} date")))
    # A "date raised" is no "raising date", nor a "date found" a "find date".
    is_odd = label[0] == when or (not usage(f"{noun} date") and len(senses(verb or "", "v")) > _MANY_SENSES)
    # Nor is a "date solved" a "solution date", since a solution is first of all something else.
    is_stray = (
        noun
        and not usage(f"{noun} date")
        and any(concept(each.concept).domain not in _HAPPENINGS for each in senses(noun, "n")[:1])
    )
    if is_stray and not words[1:] and is_participle(words[0]):
        return f"{when} {words[0]}"
    if is_coined and (words[:-1] in _ORDINALS or (is_odd and not words[1:])) and verb_of(words[-1], "VBN"):
        return " ".join([when, *words])
    is_kept = verb == words[-1] and noun == verb_form(verb, "VBG")  # An "upload date".
    return " ".join([*words[:-1], words[-1] if is_kept or not noun else noun, when])


def event_of(label: Sequence[str], owners: Collection[str], others: Collection[str]) -> Predicate | None:
    """Of things that go by the nouns `owners`, in a graph that also has the nouns `others`."""
    label = _without_lead(label)
    words, when, _ = _read(label, "date")
    heads, modifiers = {each.split()[-1] for each in owners}, {word for each in owners for word in each.split()[:-1]}
    if words[-1:] == ["since"] and len(words) == 2 and is_a(words[0], "person.n.01"):
        return Predicate(
            "become", complement=plural_of(words[0]), complement_of_one=with_article(words[0]), tense="past"
        )
    if _is_only_done(words):
        is_their_own = words[1:] and any(is_a(each, "person.n.01") for each in owners)  # People drop out.
        return None if is_their_own else replace(WERE, participle=words[0], complement=" ".join(words[1:]))
    ordinal = words[0] if words[:1] in _ORDINALS else ""
    *before, event = words[bool(ordinal) :] or [""]
    verb = _verb(label, "date")
    own_verb = verb or (event if senses(event, "v") and not senses(event, "n") else None)
    if not event or event in heads or (own_verb and heads & {own_verb, _noun_of(own_verb)}):
        if ordinal or any(is_a(each, "person.n.01") for each in owners):
            return None
        return _dealing(_noun_of(own_verb) if own_verb else event) or (None if when == "year" else DATED)
    # The order date of a shipment, or the birth date on a birth certificate, is that of something else.
    # But a found object was itself found.
    if before or (event in modifiers and verb in (None, event)) or (not verb and event in others):
        return None
    if _is_a_beginning(event) and not verb:
        is_made = any(is_a(each, "artifact.n.01") for each in owners)
        return WERE.followed_by(["created"], has_object=False) if is_made else Predicate("start")
    if event == "due":
        return ARE.followed_by([event], has_object=False)
    is_past = bool(verb and verb_of(event, "VBN")) or event.endswith("ing")
    return _said(verb or _verb_of_noun(event), event, owners, ordinal, is_past=is_past)


def own_event(noun: str) -> Predicate | None:
    """What a thing with this noun does on the one date that it has, unless it is only dated."""
    head = head_word(noun)
    happens = share_under(head, *_HAPPEN) > 0.55
    return _dealing(noun) or (TOOK_PLACE if happens and share_under(head, *_LASTING) < 0.3 else None)


def _dealing(noun: str) -> Predicate | None:
    if noun.rpartition(" ")[2] == "order":
        return replace(WERE, participle="placed")
    return (
        replace(WERE, participle="made") if is_a(noun, "transaction.n.01", "payment.n.01", "reservation.n.06") else None
    )


def _said(verb: str | None, event: str, owners: Collection[str], ordinal: str, *, is_past: bool) -> Predicate | None:
    if not verb:
        return None
    if verb in ("bear", "birth"):
        return WERE.followed_by(["born"], has_object=False)
    # A permit is not applied, but applied for.
    if _asks_for(verb) and any(is_a(each, "communication.n.02") for each in owners):
        return None
    # The date is that of the young, though it is the mother that foals.
    if any("give_birth.v.01" in concept(each.concept).parents for each in senses(verb, "v")[:2]):
        return replace(WERE, participle=verb_form(verb, "VBN"))
    found, of_people = senses(verb, "v"), any(is_a(each, "person.n.01") for each in owners)
    alone = sum(each.weight for each in found if not each.takes_object) / sum(each.weight for each in found)
    bounds = _bounds_a_time(verb)
    # "Rung" and "flown" are no past tenses, so such a label has left out its "was".
    is_undergone = is_past and not of_people and alone < 1 and verb_of(event, "VBN") and not verb_of(event, "VBD")
    # A ticket or an account does not open by itself.
    is_handled = does(verb, "open.v.01") or (does(verb, "close.v.01") and is_participle(event))
    if not (is_undergone or is_handled) and (
        alone > (0.3 if of_people else 0.6) or bounds or does(verb, "join.v.01", "close.v.01", "travel.v.01")
    ):
        # A time sheet does not work, nor a loan return. Each has the date on which someone else did.
        is_moved = does(verb, "travel.v.01") and not any(is_a(each, "vehicle.n.01") for each in owners)
        is_anothers = is_moved or concept(found[0].concept).domain in _OF_PEOPLE
        if is_anothers and not (of_people or is_past or bounds):
            return None
        # What may still lie ahead is in the present tense.
        past = is_past or of_people or verb == "die"
        return None if ordinal else Predicate(verb, tense="past" if past else "present")
    if event == verb_form(verb, "VBZ") or (ordinal and of_people and found[0].concept not in REVISING):
        return None
    passive = replace(WERE, participle=event if verb_of(event, "VBN") else verb_form(verb, "VBN"))
    return replace(passive, adverb=ordinal or "last" * (found[0].concept in REVISING))


def _is_only_done(words: Sequence[str]) -> bool:
    """As "struck off" and "requeened" are, which have no noun."""
    if len(words) == 2 and words[1] in ("off", "out", "up") and is_participle(words[0]):
        return is_transitive(verb_of(words[0], "VBN") or "")
    return len(words) == 1 and words[0].endswith("ed") and not (verb_of(words[0], "VBN") or senses(words[0], "n"))


def _bounds_a_time(word: str) -> bool:
    """As "start" and "end" do."""
    return any(concept(each.concept).domain == _TIMES for each in senses(word, "n")[:2])


def _is_a_beginning(noun: str) -> bool:
    """One that has no verb of its own, as an onset has none."""
    return not _verb_of_noun(noun) and is_a(noun, "beginning.n.01", "start.n.01")


def _asks_for(verb: str) -> bool:
    return any("request.v.01" in concept(each.concept).parents and not each.takes_object for each in senses(verb, "v"))


def _without_lead(label: Sequence[str]) -> Sequence[str]:
    """The "was" of "was born on", and the "on" of "on date"."""
    leads = label[1:] and (label[0] in ("is", "was") or (label[0] in _AT and label[1] in WHEN))
    return label[1:] if leads else label


def _read(label: Sequence[str], kind: str) -> tuple[list[str], str, bool]:
    """The words for what happened, the word for when, and whether the label is a clause, as "paid on" is."""
    words = [word for word in label if word not in (*WHEN, "of", "stamp", "ID")]
    when = next((word.removesuffix("stamp") for word in label if word in WHEN), kind)
    if len(words) > 1 and words[1] in _PARTICLES and share_as(words[0], "v") > 0.2 and senses(" ".join(words[:2])):
        words[:2] = ["-".join(words[:2])]
    if words[-2:-1] == ["valid"] and words[-1] in _BOUNDS[2:]:
        words[-2:] = ["expiry"]
    if words[-2:] == ["due", "by"]:
        words.pop()
    is_a_clause = label[-1] not in WHEN or words[-1:] in [[each] for each in _AT]
    return words[:-1] if words[1:] and words[-1] in _AT else words, when, is_a_clause


def _verb(label: Sequence[str], kind: str) -> str | None:
    """That of which the label has a form. On an "expected date", nothing was expected."""
    words, _, is_a_clause = _read(label, kind)
    last = words[-1] if words else ""
    verb = verb_of(last, "VBN") or (verb_of(last, "VBZ") if is_a_clause else None)
    if not (verb and senses(verb, "v")) or (verb == last and not is_a_clause):
        return None
    # Booking is a kind of planning, but one that is itself dated.
    if does(verb, *_FORESEEING) and not usage(f"{verb_form(verb, 'VBG')} date"):
        return None
    is_done = concept(senses(verb, "v")[0].concept).domain not in _ATTITUDES or usage(f"{verb} date")
    # What one does with no object cannot describe the date: a "qualified year" is not itself qualified.
    return verb if is_a_clause or is_done or (is_a_state(verb) and often_stands_alone(verb)) else None


def _as_people_date_it(noun: str, verb: str) -> str:
    """They have an "issue date", and no "issuing date"."""
    others = {verb, *(word for sense in senses(verb, "v") for word, _ in sense.derived if word[0] == verb[0])}
    uses = {word: found for word in sorted(others) if senses(word, "n") and (found := usage(f"{word} date"))}
    is_apt = not noun.endswith("ing") or usage(f"{noun} date")
    return noun if is_apt or not uses else max(uses, key=uses.__getitem__)


def _noun_of(verb: str) -> str:
    """For the act: "creation", "release", or failing those "bottling"."""
    derived = [each for sense in senses("be born" if verb == "bear" else verb, "v") for each in sense.derived]
    derived += [(verb, sense.concept) for sense in senses(verb, "n")]
    acts = {word: name for word, name in derived if concept(name).domain in _HAPPENINGS and senses(word, "n")}
    is_plain = (
        not _is_a_thing(verb) and share_as(verb, "a") < 0.2 and share_under(verb, "event.n.01", "measure.n.02") > 0.15
    )
    nouns = (word for word in acts if _is_made_from(word, verb) or (word == verb and is_plain))
    if noun := max(nouns, key=lambda word: sum(sense.weight for sense in senses(word, "n")), default=None):
        return noun
    gerund = verb_form(verb, "VBG")
    # Where nobody uses the gerund as a noun, there is mostly another: a description, a premiere.
    others = [word for word, _ in derived if word.endswith("ion") and word[:4] == verb[:4] and senses(word, "n")]
    if not senses(gerund, "n") and (others or share_under(verb, "event.n.01") > 0.5):
        return next(iter(others), verb)
    if gerund in acts and _is_a_thing(gerund):  # A "building" is first of all a house.
        return concept(acts[gerund]).synonyms[0]
    if verb.endswith("ify"):
        return f"{verb[:-1]}ication"
    return verb if senses(verb, "v")[0].concept in REVISING else gerund


def _is_made_from(noun: str, verb: str) -> bool:
    """As a speaker still feels it. A "junction" or a "jointure" is no joining."""
    if noun.endswith("ure"):
        return concept(senses(noun, "n")[0].concept).domain in _HAPPENINGS
    return noun.endswith(_NOUN_ENDINGS) and (noun[:2] == verb[:2] or not noun.endswith("ion"))


def _is_a_thing(noun: str) -> bool:
    return share_under(noun, "artifact.n.01") > 0.7


def _verb_of_noun(noun: str) -> str | None:
    found = senses(noun, "n")
    happenings = [each for each in found if concept(each.concept).domain in _HAPPENINGS]
    # WordNet files a notification under what is said, though it is an act too.
    happenings += found[:2] if noun.endswith("ation") else ()
    # "Expiry" has its verb by way of "expiration".
    kin = {word for each in happenings[:1] for word in concept(each.concept).synonyms if word[:5] == noun[:5]} - {noun}
    happenings += [each for word in sorted(kin) for each in senses(word, "n")[:1]]
    verbs = [word for each in happenings for word, name in each.derived if ".v." in name and word.isalpha()]
    # A "ship date" is not that of a ship.
    if share_as(noun, "v") > 0.3 or noun in verbs or (_is_a_thing(noun) and usage(f"{noun} date")) or transfers(noun):
        return noun if senses(noun, "v") else None
    return max(verbs, key=lambda verb: sum(each.weight for each in senses(verb, "v")), default=None)
