"""Where a value stands when things are picked by it. People seldom say the name of the field."""

import re
from collections.abc import Callable, Collection
from typing import Literal

from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, concept, kinds_of, senses, share_as, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, singular_of
from kgqa_pipeline.wording.field_senses import head_word, is_a, names_a_kind, names_a_quality
from kgqa_pipeline.wording.scenes import SETTLEMENTS
from kgqa_pipeline.wording.spelling import is_word
from kgqa_pipeline.wording.verbs import is_participle, likelihood

Stance = Literal[
    "state",  # Part-time jobs, and jobs that are part-time.
    "sort",  # Software jobs.
    "grade",  # Shift C technicians.
    "calling",  # People who are accountants, and vehicles that are vans.
    "described",  # Changes with high risk.
    "had",  # Recipes with salmon.
    "label",  # Jobs with the reference A7.
]

_NEARLY_ALL = 0.75
_SORTS = ("kind.n.01", "class.n.01", "status.n.01", "color.n.01", "badness.n.02", "matter.n.03", "agent.n.03")
# A value of these is no sort of thing: it is someone, somewhere, a time, or how another value is to be read.
_NO_SORTS = (
    *SETTLEMENTS,
    "person.n.01",
    "location.n.01",
    "measure.n.02",
    "language_unit.n.01",
    "symbol.n.01",
    "consequence.n.01",
    "result.n.03",
    "weather.n.01",
    "description.n.01",
    "answer.n.01",
    "remark.n.01",
    "request.n.01",
    "clue.n.02",
    "key.n.01",
)
# People are sorted by their line of work, as "cardiology consultants" are.
_LINES_OF_WORK = {"specialization.n.02", "trade.n.02", "sector.n.02", "industry.n.01", "discipline.n.01"}
_PLACES = (*SETTLEMENTS, "location.n.01")
_HAD = ("component.n.03", "benefit.n.01", "covering.n.02", "equipment.n.01", "symptom.n.01")
_QUALIFIED = ("natural_process.n.01", "body_covering.n.01", "treatment.n.01", "coating.n.01", "earth.n.02")
_QUALIFIER = re.compile(r"[a-z]+([ -][a-z]+)?")
_EVASIONS = frozenset({"all", "any", "both", "none", "other", "same", "some", "unknown"})
_VAGUE = frozenset({"first", "last", "medium", "more", "most", "no", "not", "yes"})
_BRIEF = re.compile(r"(?!.*_)(?=.*[^\W\d])(?=.{3})\w[\w.+'-]*( \w[\w.+'-]*){0,2}")
_GRADE = re.compile(r"[A-Z]\d?|[IVX]+")


def stance_of(
    noun: str, values: Collection[str], owners: Collection[str], others: Collection[str], *, of_people: bool
) -> Stance:
    """`values` are all that it has, in words, or none if they are many. `others` are the nouns of all classes."""

    values = [each for each in values if not is_an_evasion(each)]

    def mostly(test: Callable[[str], object]) -> bool:
        return bool(values) and sum(map(bool, map(test, values))) >= _NEARLY_ALL * len(values)

    is_a_sort = is_a(noun, *_SORTS, "taxonomic_group.n.01") or any(
        each.concept == "sex.n.02" for each in senses(noun, "n")
    )
    if of_people and mostly(_is_a_calling) and not is_a_sort:
        return "calling"
    may_name_them = is_a_sort and owners and values[1:] and not of_people
    if may_name_them and mostly(lambda each: all(_is_a_kind_of(each, owner) for owner in owners)):
        return "calling"
    # The type of a van's incident is no type of van.
    is_anothers = names_a_kind(noun.rpartition(" ")[2]) and noun.rpartition(" ")[0] in {*others} - {*owners}
    if singular_of(noun) != noun or noun.startswith(("how ", "why ")) or is_anothers:
        return "label"
    # A house has oil heating, and is no oil house.
    are_nouns = mostly(lambda each: _QUALIFIER.fullmatch(each) and senses(each, "n"))
    if " " not in noun and is_a(noun, *_QUALIFIED) and are_nouns and not names_a_kind(noun):
        return "described"
    if is_a(noun, *_HAD) and not is_a_sort:
        return "described" if mostly(_is_an_adjective) else "had"
    if " " not in noun and mostly(_GRADE.fullmatch):
        return "grade"
    if " " not in noun and mostly(lambda each: each.lower().startswith(f"{noun} ")):
        return "sort"  # Phase II trials.
    # There are lameness visits, but no odour batches for those that were washed again for it.
    if (is_a(noun, "motivation.n.01") and " " in noun) or (mostly(_is_a_calling) and is_a(noun, "function.n.03")):
        return "label"  # Why it was done, or as what, does not describe it.
    describe, rivals = mostly(_describes), {*others} - {*owners}
    # A person with black hair is no black person.
    # The values show that an operational state is no place.
    is_no_place = is_a(noun, *_PLACES) and mostly(lambda each: each.islower() and _is_an_adjective(each))
    is_a_sort = is_a_sort or is_no_place
    names_no_sort = (" " in noun and is_a(noun, "color.n.01")) or (is_a(noun, *_NO_SORTS) and not is_a_sort)
    names_no_sort = names_no_sort or mostly(lambda each: each.istitle() and is_a(each, *SETTLEMENTS))
    # "Status FRF" can be read, where "FRF tickets" cannot. A make or a model is known by its capitals.
    is_coded = mostly(str.isupper) and is_a(noun.removesuffix(" code"), "status.n.01", "state.n.02")
    is_coded = is_coded or (noun.split()[-1] in ("code", "ID", "number") and not mostly(str.islower))
    # The name of an age says what a thing is like: Georgian costumes.
    is_an_age = is_a(noun, "time_period.n.01") and mostly(lambda each: each.istitle() and _is_an_adjective(each))
    names_no_sort = (names_no_sort and not is_an_age) or is_coded
    # Beside "open" and "closed", "new" is a state like them.
    is_a_state = is_a(noun, "status.n.01", "condition.n.01")
    telling = (each for each in values if not (is_a_state and _grades(each.lower(), "age.n.01")))
    if mostly(_BRIEF.fullmatch) and not (names_no_sort or any(would_mislead(each, rivals) for each in telling)):
        # A dwelling of the type flat is not flat, nor is a tender open that went by the open procedure.
        is_a_type = is_a(noun, "kind.n.01") and any(share_as(each.lower(), "n") for each in values)
        if describe and not is_a_type and (is_a_sort or names_a_quality(noun) or not of_people):
            return "state"
        # There are oak tables and diesel cars, but no peanut patients.
        sorts_people = is_a(noun, "class.n.01", "kind.n.01") or (
            any(each.concept in _LINES_OF_WORK for each in senses(noun, "n")[:3]) and bool({*owners} - {"person"})
        )
        if not of_people or (sorts_people and not mostly(str.isupper)):
            return "sort"
    is_a_place = is_a(noun, *_PLACES) and mostly(str.istitle)
    return "described" if can_describe(noun, values) and not is_a_place else "label"


def can_describe(noun: str, values: Collection[str]) -> bool:
    """Whether they can stand before their field's noun: "high risk", "a wye winding connection"."""
    *before, last = noun.split()
    # A noun would stand on the wrong side of the adjective, in a "stroke primary diagnosis".
    is_led = any(share_as(word, "a") > 0.6 and not word.endswith(("ing", "ed")) for word in before[:1])
    is_a_compound = bool(before) and PREPOSITIONS.isdisjoint(before) and not is_led
    takes_nouns = is_a_compound and likelihood(last, "n") > 0.5 and not names_a_kind(last)

    def can(value: str) -> bool:
        is_plain = value.islower() and all(map(is_word, value.split("-"))) and not is_plural(value)
        return _is_an_adjective(value) or (is_plain and (takes_nouns or "-" in value))

    return bool(values) and sum(map(can, values)) >= _NEARLY_ALL * len(values) and "no" not in map(str.lower, values)


def mostly_describe(values: Collection[str]) -> bool:
    return 2 * sum(_is_an_adjective(each) for each in values if each) > len(values)


def attribute_of(values: Collection[str]) -> str | None:
    """What several adjectives all tell, as "male" and "female" do a sex."""
    usual = [senses(each.lower(), "a")[:1] for each in values if not is_an_evasion(each)]
    scales = [{pole for each in found for pole in concept(each.concept).poles} for found in usual]
    shared = sorted(set.intersection(*scales)) if scales[1:] else []
    return concept(shared[0]).synonyms[0] if shared else None


def is_an_evasion(value: str) -> bool:
    """Whether it only says that no other value fits. Nobody picks things by that."""
    return value.strip('"').lower() in _EVASIONS


def _is_a_calling(value: str) -> bool:
    head = singular_of(value.lower()).split()[-1]
    return share_under(head, "person.n.01") > 0.5 and share_as(head, "a") < 0.3


def _is_a_kind_of(value: str, noun: str) -> bool:
    """As a van is of vehicle, so that nobody says "van vehicles"."""
    head, general = head_word(value.lower()), [each.concept for each in senses(head_word(noun), "n")[:3]]
    is_counted = not (forms.is_mass(head) or is_plural(head)) and share_as(head, "a") < 0.3
    # The dictionary does not file houses and flats under what is owned.
    if any("real_property.n.01" in (each, *kinds_of(each)) for each in general):
        return not is_plural(head) and any("structure.n.01" in ancestors(each.concept) for each in senses(head, "n"))
    return is_counted and any(not ancestors(each.concept).isdisjoint(general) for each in senses(head, "n")[:5])


def _is_an_adjective(value: str) -> bool:
    last = value.lower().split()[-1]
    is_one = is_participle(last) or any(share_as(each, "a") >= 0.2 for each in (last, last.title()))
    return is_one and not last.isdigit()


def _describes(value: str) -> bool:
    """Whether it can follow "are", as "cancelled" and "on hold" can."""
    first, *rest = value.lower().split()
    is_under_way = not rest and forms.verb_of(first, "VBG") and likelihood(first, "v") > 0.8 and not senses(first, "n")
    return bool(_is_an_adjective(value) or first in PREPOSITIONS or is_under_way)


def would_mislead(value: str, nouns: Collection[str]) -> bool:
    """Before a noun, as in "high tickets", "new tickets" and "poor flights", or as the name of another class."""
    said = value.lower()
    is_relative = _grades(said.split()[-1], "degree.n.01", "age.n.01", "quality.n.01", "position.n.01")
    return (
        is_relative
        or said in _VAGUE
        or said in PREPOSITIONS
        # As in "closed to recruitment trials".
        or not (PREPOSITIONS - {"of"}).isdisjoint(said.split()[1:-1])
        or said in nouns
        or (value == said and forms.singular(said) != said and not senses(said))
    )


def _grades(adjective: str, *scales: str) -> bool:
    return any({*scales} & {*concept(each.concept).poles} for each in senses(adjective, "a")[:1])
