"""What a number measures and what can be done with it, by the dictionary's senses of its noun."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from kgqa_pipeline.wording.dictionary.forms import is_mass, singular, verb_of
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, concept, senses, share_under
from kgqa_pipeline.wording.english import head_of, plural_of
from kgqa_pipeline.wording.entries import Dimension, Use
from kgqa_pipeline.wording.evidence import Evidence
from kgqa_pipeline.wording.field_senses import head_word, is_a, is_adjective, speaks_of
from kgqa_pipeline.wording.unit_words import unit_named
from kgqa_pipeline.wording.verbs import is_participle

# A sense with less of a word's use than this is too rare to go by: a gate is no sum of money.
_RARE, _RARE_FOR_MONEY = 0.04, 0.15
BARE_NUMBERS = ("amount", "value")
_PHYSICAL = ("phenomenon.n.01", "matter.n.03", "physical_property.n.01")
_STATISTICS = ("statistic.n.01", "extremum.n.02")


@dataclass(frozen=True)
class Quantity:
    use: Use
    dimension: Dimension | None = None
    averages: bool = True


_CODE, _DETAIL = Quantity("code", averages=False), Quantity("detail", averages=False)
_MEASURE, _AMOUNT, _ITEMS = Quantity("measure"), Quantity("amount"), Quantity("amount", "items")
_PRICE = Quantity("measure", "money")
_OF_LENGTH, _OF_TIME = Quantity("measure", "length"), Quantity("measure", "duration")
# A sense goes by the nearest of these that it is a kind of.
_KINDS = {
    **dict.fromkeys(("possession.n.02", "fund.n.01"), Quantity("amount", "money")),
    "monetary_value.n.01": _PRICE,
    **dict.fromkeys(("mass.n.01", "weight.n.01"), Quantity("amount", "mass")),
    **dict.fromkeys(("length.n.01", "distance.n.01"), Quantity("amount", "length")),
    **dict.fromkeys(("dimension.n.01", "diameter.n.01", "radius.n.01", "elevation.n.05"), _OF_LENGTH),
    "width.n.01": Quantity("measure", "width"),
    "height.n.01": Quantity("measure", "height"),
    "depth.n.01": Quantity("measure", "depth"),
    "area.n.06": Quantity("amount", "area"),
    "volume.n.01": Quantity("amount", "volume"),
    "power.n.02": Quantity("amount", "power"),
    "energy.n.01": Quantity("amount", "energy"),
    "voltage.n.01": Quantity("measure", "voltage"),
    "duration.n.01": Quantity("amount", "duration"),
    **dict.fromkeys(("time_period.n.01", "time_interval.n.01"), _OF_TIME),
    **dict.fromkeys(("count.n.01", "quantity.n.02", "stock.n.01"), _ITEMS),
    **dict.fromkeys(("population.n.01", "capacity.n.03", "size.n.01", "sum.n.02", "consumption.n.03"), _AMOUNT),
    **dict.fromkeys(("magnitude_relation.n.01", "rate.n.02", "share.n.01", "evaluation.n.02"), _MEASURE),
    **dict.fromkeys(("fundamental_quantity.n.01", "age.n.01", "value.n.01", "index.n.01"), _MEASURE),
    "angle.n.01": Quantity("measure", averages=False),
    **dict.fromkeys(("angular_distance.n.01", "coordinate.n.01", "page.n.01", "telephone.n.01"), _DETAIL),
    **dict.fromkeys(("kind.n.01", "class.n.01", "status.n.01", "ordering.n.01", "position.n.01"), _CODE),
    **dict.fromkeys(("written_communication.n.01", "symbol.n.01", "number.n.01", "floor.n.02"), _CODE),
    **dict.fromkeys(("time_unit.n.01", "year.n.01", "calendar_month.n.01", "week.n.01", "season.n.01"), _CODE),
}


def quantity_of(noun: str, unit: str | None, evidence: Evidence, *, counts: bool, is_solid: bool = False) -> Quantity:
    """`is_solid` where its owners are physical things."""
    words, named = noun.split(), unit and unit_named(unit)
    found = _ITEMS if counts else _borne_out(noun, evidence, is_solid=is_solid)
    if unit:
        dimension = named.dimension if named else None
        # Pounds are money too.
        is_a_coin = found and found.dimension == "money" and share_under(singular(unit), "monetary_unit.n.01") > 0
        dimension = "money" if is_a_coin else dimension
        if found is None or found.use in ("code", "detail"):
            found = _AMOUNT if dimension in ("mass", "energy", "volume", "area", "money") else _MEASURE
        is_an_axis = dimension == "length" and found.dimension in ("width", "height", "depth")
        found = found if is_an_axis else replace(found, dimension=dimension)
    elif not counts and _identifies(noun, found, evidence):
        found = _DETAIL
    elif found is None and "per" not in words and _numbers_things(words[head_of(words)], evidence):
        found = _DETAIL if evidence.is_distinct else _CODE
    elif found == _CODE and words[0] == "average":
        found = _MEASURE
    elif words[0] == "number" and is_participle(words[-1]):
        found = _ITEMS
    elif found is None or (found == _CODE and (not evidence.is_whole or is_a(noun, "degree.n.01"))):
        found = _CODE if evidence.is_a_scale else Quantity("measure", averages=not evidence.holds_years)
    elif found == _OF_TIME and len(words) == 1 and evidence.is_a_scale:  # Which semester, not how long.
        found = _CODE
    elif found == _CODE and evidence.is_distinct:
        # "The highest rank" could be the first or the last.
        is_ordered = is_a(noun, "status.n.01") and not _is_a_rank(noun)
        found = (
            Quantity("measure", averages=False) if is_ordered else _MEASURE if _are_sizes(noun, evidence) else _DETAIL
        )
    is_a_fraction = not evidence.is_whole and 0 < evidence.numbers[-1:].sum() <= 1
    is_a_share = unit == "%" or (is_a_fraction and not unit and found.dimension in (None, "money"))
    if found.use == "amount" and ("per" in words or is_a_share):
        return _MEASURE
    if "per" in words:
        return replace(found, dimension=None)
    if found.use in ("amount", "measure") and (speaks_of(words, *_STATISTICS) or words[0] == "unit"):
        return replace(found, use="measure")
    if found.dimension == "money" and "total" in words:
        return replace(found, use="amount")
    # A list price is that of one item, though the dictionary files it under what is paid.
    return replace(found, use="measure") if by_name(words[-1]) == _PRICE and found.dimension == "money" else found


def _borne_out(noun: str, evidence: Evidence, *, is_solid: bool) -> Quantity | None:
    """A rarer sense, where the data points to it: a bridge's span is a length, and a charge of 12.50 is money."""
    found, others = by_name(noun), [kind for kind, _ in _senses(noun)]
    dimension = found and found.dimension
    if (is_solid and dimension == "duration") or (found is None and evidence.is_in_cents):
        wanted = "length" if found else "money"
        return next((each for each in others if each.dimension == wanted), found)
    return found


def _is_a_rank(noun: str) -> bool:
    return any(each.concept == "rank.n.02" for each in senses(head_word(noun), "n")[:2])


@cache
def by_name(noun: str) -> Quantity | None:
    """The commonest sense of its head that a number can have."""
    if noun.startswith("amount of "):
        return _AMOUNT
    if " number of " in noun:
        return _MEASURE
    head, kinds = head_word(noun), _senses(noun)
    named = (kind for kind, _ in kinds if kind.dimension == head)
    likely = (kind for kind, share in kinds if share >= (_RARE_FOR_MONEY if kind.dimension == "money" else _RARE))
    found = next(named, None) or next(likely, None)
    # A loss is only sometimes money, and a loss of power or of heat is not.
    changed = noun.split()[-2:-1] if share_under(head, "possession.n.02", "monetary_value.n.01") < 0.6 else []
    if found and found.dimension == "money" and changed and head not in BARE_NUMBERS:
        of_what = by_name(changed[0])
        return of_what if of_what and of_what.dimension else _MEASURE if speaks_of(changed, *_PHYSICAL) else found
    return found


def _senses(noun: str) -> list[tuple[Quantity, float]]:
    """Those of its head that a number can have, each with its share of the word's use."""
    head = head_word(noun)
    found = senses(head, "n") + senses(head.upper(), "n")
    whole = sum(each.weight for each in found)
    return [(kind, each.weight / whole) for each in found if (kind := _kind(each.concept))]


def _are_serials(evidence: Evidence) -> bool:
    """Sizes of a million or more seldom all have the same number of digits."""
    return len({*map(len, evidence.texts)}) == 1 and len(evidence.texts[0]) > 6


def _are_sizes(noun: str, evidence: Evidence) -> bool:
    """As an estimate or a majority is, though its noun could also be that of a label."""
    is_a_label = share_under(head_word(noun), "symbol.n.01", "ordering.n.01") > 0.05 or "number" in noun.split()
    return not (is_a_label or _is_a_rank(noun) or evidence.is_dense) and evidence.numbers[-1] > max(
        10_000, 10 * evidence.numbers[0]
    )


def _numbers_things(noun: str, evidence: Evidence) -> bool:
    """A gate, a locker or a lot has its number. A screen of 55 does not, since such numbers start near 1."""
    if (
        not (evidence.is_whole and evidence.numbers[0] >= 0 and noun.islower() and senses(noun, "n"))
        or singular(noun) != noun
    ):
        return False
    least, most = evidence.numbers[[0, -1]]
    is_a_thing = share_under(noun, "artifact.n.01", "location.n.01") > 0.5 and not is_mass(noun)
    is_numbered = (used := usage(f"{noun} number")) and used.in_names and not is_adjective(noun)
    return bool(is_numbered or (is_a_thing and (least <= 2 or 10 * least <= most)))


def _identifies(noun: str, found: Quantity | None, evidence: Evidence) -> bool:
    """An inventory number does, even as 1972.11, and so does a ticket number that several payments share."""
    if evidence.is_whole and evidence.is_distinct:
        return any(kind == _DETAIL for kind, _ in _senses(noun)) or (found is None and _are_serials(evidence))
    # A Mach number is small, and there are few shirt numbers.
    return noun.endswith(" number") and len(evidence.texts) > 12 and evidence.numbers[:1].sum() >= 1000


@cache
def _kind(name: str) -> Quantity | None:
    inherited = next(filter(None, map(_kind, concept(name).parents)), None)
    # An excess or a shortfall is a quantity, but of anything.
    return _KINDS.get(name) or (_AMOUNT if inherited == _ITEMS and "count.n.01" not in ancestors(name) else inherited)


def counted_things(noun: str, *, are_few: bool = False) -> str | None:
    """What a whole number with this name counts: the goals of "goals", "number of goals" or "goal count".

    Losses and payments are money, unless there `are_few`.
    """
    words = noun.split()
    if words[:2] == ["number", "of"]:
        return " ".join(words[2:]) or None
    if speaks_of(words, *_STATISTICS):
        return None
    if len(words) > 1 and words[-1] == "count":
        return None if senses(noun) else plural_of(" ".join(words[:-1]))
    words = words[words[0] == "total" :] or words
    if is_a(singular(words[0]), "time_unit.n.01") and singular(words[0]) != words[0]:  # "Days past due"
        return " ".join(words)
    # After a plural, "cast" and "run" are participles too.
    is_done = len(words) > 1 and (is_participle(words[-1]) or _is_a_plain_participle(*words[-2:]))
    things = words[words.index("per") - 1 if "per" in words[1:] else head_of(words[:-1] if is_done else words)]
    # "Fish killed" and "staff employed" have no plural to show it.
    are_many = singular(things) != things or (
        is_done and is_a(things, "organism.n.01", "social_group.n.01", "people.n.01")
    )
    is_measured = is_a(things, "linear_unit.n.01") or (is_a(things, "possession.n.02") and not are_few)
    return " ".join(words) if are_many and not is_measured else None


def _is_a_plain_participle(noun: str, word: str) -> bool:
    return singular(noun) != noun and verb_of(word, "VBN") == word and not is_a(word, "possession.n.02")


# The dictionary gives no adjectives for these.
_RANKS = {
    **dict.fromkeys(("cost", "price"), ("cheapest", "most expensive")),
    "rating": ("lowest-rated", "highest-rated"),
    "population": ("least populous", "most populous"),
}
_RANKED_AS = {"mass": "weight", "duration": "length"}
_OF_BODIES = ("mass", "width", "height", "depth")


def ranks_of(noun: str, owners: Collection[str]) -> tuple[str, ...]:
    """The adjectives for what has the least and the most of it, if there are any."""
    *before, head = noun.split()
    quantity = by_name(head)

    def are(*concepts: str) -> bool:
        return any(is_a(owner, *concepts) for owner in owners)

    # A review gives a rating, and has none.
    gives = are("appraisal.n.01", "monetary_value.n.01", "specification.n.01") or head in owners
    if gives or quantity in (None, _CODE, _DETAIL) or {*before} - {"total", "unit", "average", "aggregate"}:
        return ()
    if head in _RANKS:
        return _RANKS[head]
    if is_a(head, "distance.n.01"):  # A trip is long by it, and a hotel is not.
        return ranks_of("length", ()) if are("event.n.01", "way.n.06", "path.n.03") and head == "distance" else ()
    # The weight that is recorded on a visit is that of the patient.
    if quantity and quantity.dimension in _OF_BODIES and owners and all(map(_has_no_body, owners)):
        return ()
    attribute = _RANKED_AS.get(head, head)
    pairs = [pair for each in senses(attribute, "n")[:3] for pair in _superlatives(each.concept)]
    # Of living things, English has its own words: tall and young, where a shelf is high and new.
    if are("organism.n.01") or (head == "height" and are("artifact.n.01", "geological_formation.n.01")):
        return pairs[-1] if pairs and head in ("height", "age") else next(iter(pairs), ())
    return () if head == "height" else next(iter(pairs), ())


def _has_no_body(noun: str) -> bool:
    head = head_word(noun)
    is_abstract = share_under(head, "event.n.01", "communication.n.02", "cognition.n.01") > 0.6
    return is_abstract and share_under(head, "physical_entity.n.01") < 0.2


def _superlatives(attribute: str) -> list[tuple[str, ...]]:
    import lemminflect

    poles = (name.partition(".")[0] for name in concept(attribute).poles)
    forms = [lemminflect.getAllInflections(pole, "ADJ").get("JJS", ("",))[0] for pole in poles]
    pairs = zip(forms[1::2], forms[::2], strict=False)
    return [pair for pair in pairs if all(pair) and not any(each.startswith("matur") for each in pair)]


def comparative_of(superlative: str) -> str:
    degree, _, adjective = superlative.partition(" ")
    if adjective:
        return f"{'more' if degree == 'most' else 'less'} {adjective}"
    return "er".join(superlative.rsplit("est", 1))
