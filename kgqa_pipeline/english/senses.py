"""What the grammar has to know of a noun, by the dictionary."""

from functools import cache

from kgqa_pipeline.wording.dictionary.forms import is_countable, is_mass, verb_form, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as, share_under
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, with_article
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import Predicate
from kgqa_pipeline.wording.quantities import by_name
from kgqa_pipeline.wording.roles import done_by
from kgqa_pipeline.wording.verbs import AGENTS, deed_of, event_in, is_act_of, is_participle, sends

_TOLD_BY_A_UNIT = ("distance", "weight", "volume", "area", "time")


@cache
def is_evident_kind(noun: str) -> bool:
    """Whether a reader can tell one by its name alone, as with a country or a city."""
    return _usually_means(noun, "city.n.01", "town.n.01", "state.n.04", "continent.n.01")


@cache
def is_vague(noun: str) -> bool:
    """Whether it says nothing of a thing that the thing's name does not."""
    vague = ("concept.n.01", "term.n.01", "entity.n.01", "thing.n.01", "object.n.01", "topographic_point.n.01")
    return " or " in noun or _usually_means(noun, *vague)


@cache
def holds_things(noun: str) -> bool:
    """Whether things are said to be in one, as in a county, a room or a category."""
    holders = ("district.n.01", "region.n.01", "geographical_area.n.01", "room.n.01", "building.n.01")
    return is_evident_kind(noun) or _usually_means(noun, "class.n.01") or share_under(noun, *holders) > 0.5


@cache
def is_a_district(noun: str) -> bool:
    """Whether things come from one, as from a province."""
    return (
        is_evident_kind(noun)
        or _usually_means(noun, "region.n.01", "vicinity.n.01")
        or share_under(noun, "district.n.01") > 0.5
    )


@cache
def is_a_gathering(noun: str) -> bool:
    """Whether things happen "at" one, as at a meeting."""
    return share_under(noun.split()[-1], "gathering.n.01", "social_gathering.n.01", "celebration.n.01") > 0.4


@cache
def is_a_party(noun: Noun) -> bool:
    """Whether it is a body of people that goes by a word for a person, as a supplier does."""
    return noun.kind == "organisation" and share_under(noun.singular.split()[-1], "person.n.01") > 0.5


@cache
def is_a_stuff(noun: str) -> bool:
    """Whether the name of one can stand before a noun, as in "aspirin prescriptions" and "oak tables"."""
    return " " not in noun and share_under(noun, "matter.n.03", "agent.n.03") > 0.5


@cache
def names_a_sort(noun: str) -> bool:
    """Whether each one is a sort of some other thing, as a genre, a type or a status is."""
    sorts = ("kind.n.01", "class.n.01", "status.n.01", "expressive_style.n.01", "occupation.n.01")
    return is_a(noun, *sorts) or any(each.concept in sorts for each in senses(noun.split()[-1], "n")[:2])


def is_a_grade(noun: str) -> bool:
    """Whether it and a number name a sort of thing, as in "category 2 storms". A level of something is an amount."""
    is_a_sort = _usually_means(noun.split()[-1], "class.n.01", "class.n.02", "grade.n.02", "type.n.01")
    return is_a_sort or _usually_means(noun, "degree.n.01")


@cache
def is_a_topic(noun: str) -> bool:
    """Whether "about" has said what one is."""
    return _usually_means(noun, "subject.n.01")


@cache
def is_a_remark(noun: str) -> bool:
    """Whether it is made "on" a thing, as a comment is."""
    return _usually_means(noun.split()[-1], "remark.n.01", "note.n.01", "note.n.07")


@cache
def is_an_adjective(words: str) -> bool:
    """Whether they can stand before a noun, as "offline" and "part time" can."""
    return any(share_as(each, "a") >= 0.3 for each in (words, words.replace(" ", "-")))


@cache
def done_by_its(role: str, owner: Noun) -> Predicate | None:
    """ "Were composed by", for a song that has a composer. None unless people use that verb of such things."""
    verb = deed_of(role) if share_under(role, *AGENTS) > 0.7 and not owner.person else None
    subject = End((owner.singular,), only_one=False, kind=owner.kind)
    if not (verb and subject.undergoes(verb)) or is_act_of(owner.singular, verb):
        return None
    return done_by(verb, subject, End((role,), only_one=True))[0]


@cache
def sent_to(noun: str) -> tuple[Predicate, str] | None:
    """ "Were shipped to" and "city", for what has a shipping city. None unless it names where a thing is sent."""
    act, _, place = noun.partition(" ")
    place = place.removeprefix("to ")
    if not (place and (is_a_district(place) or _usually_means(place, "zip_code.n.01"))):
        return None
    verb = verb_of(act, "VBG") or event_in(act) or act
    return (Predicate("be", "to", verb_form(verb, "VBN"), tense="past"), place) if sends(verb) else None


def act_of(verb: str) -> str:
    """As "shipment" for "ship", and "hiring" for "hire"."""
    derived = (word for sense in senses(verb, "v") for word, _ in sense.derived if word.startswith(verb[:-1]))
    return next((word for word in derived if word.endswith(("ion", "ment", "al"))), verb_form(verb, "VBG"))


@cache
def opens_with_the_deed(noun: str, verb: str) -> bool:
    """As "found object" does with finding and "delivery drop" with delivering."""
    first, *rest = noun.split()
    is_a_compound = bool(rest and verb) and PREPOSITIONS.isdisjoint(rest)
    return is_a_compound and (first in (verb, verb_form(verb, "VBN")) or is_act_of(first, verb))


@cache
def as_had(noun: str) -> str:
    """A value's noun after "have": "a weight", but "overtime" and "fuel used"."""
    *before, last = noun.split()
    if len(before) == 1 and last.endswith("ed") and is_participle(last):
        return noun
    last = noun.partition(" of ")[0].split()[-1]
    is_stuff = not is_countable(last) and share_under(last, "activity.n.01", "matter.n.03", "commodity.n.01") > 0.5
    return noun if is_stuff else with_article(noun)


@cache
def amount_of(noun: str, unit: str | None) -> str:
    """What can follow an amount of it: "of RAM" after 50 GB, and "scrapped" for a quantity scrapped. Mostly nothing."""
    first, *rest = noun.split()
    is_done = bool(rest) and is_participle(rest[-1])
    if (
        is_done
        and len(rest) == 1
        and (first in ("amount", "quantity", "number") or (unit and first in _TOLD_BY_A_UNIT))
    ):
        return rest[0]
    if is_done and unit and noun.startswith("amount of "):
        return " ".join(rest)
    if is_done and len(rest) == 1 and (found := by_name(noun)) and found.dimension == "money" and unit != "%":
        return f"in {noun}" if is_plural(first) or is_mass(first) else ""
    is_had_in_units = unit and unit.isalpha() and not by_name(noun) and " " not in noun
    return f"of {noun}" if is_had_in_units and (noun.isupper() or is_mass(noun)) else ""


def _usually_means(noun: str, *concepts: str) -> bool:
    return any(sense.concept in concepts for sense in senses(noun, "n")[:1])
