"""What a literal property is taken for, from its name and its values alone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgqa_pipeline.wording.dates import event_of
from kgqa_pipeline.wording.field_nouns import value_noun
from kgqa_pipeline.wording.flags import flag_predicate
from kgqa_pipeline.wording.quantities import counted_things, ranks_of
from kgqa_pipeline.wording.unit_words import split_unit
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.frames.shop import field, loaded, step

DAY = '"20{n:02}-03-04"^^xsd:date'
MOMENT = '"20{n:02}-03-04T10:11:12"^^xsd:dateTime'
GRAPH = {
    "Ferry": {
        "ticketPrice": "{n}.5",
        "insurancePremium": "{n}00.5",
        "tare_kg": "{n}50",
        "cabins": "{n}",
        "berth": "{third}",
        "rank": "{n}",
        "latitude": "{n}.25",
        "costPerMile": "{n}.75",
        "scrapped": "{half}",
        "lifeboats": "{half}",
        "registry": '"{country}"',
        "bridge": '"b{n}@example.org"',
        "zork": "{truth}",
        "launchedOn": DAY,
        "lastOilChange": DAY,
        "createdAt": MOMENT,
        "modifiedAt": MOMENT,
        "importedAt": '"2020-01-01T10:11:{n:02}"^^xsd:dateTime',
        "sortOrder": "{n}0",
        "rowVersion": "{third}",
        "tint": '"#aabb{n:02}"',
        "sourceSystem": '"ERP"',
        "powerSource": '"diesel"',
        "dataSource": ":erp",
    },
    "Complaint": {"createdAt_": MOMENT, "version": '"1.{n}.0"'},
    "Route": {"source": ":Ferry{n}", "target": ":Ferry{third}"},
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    def values(n):
        country = ("France", "Peru", "Kenya", "Chile")[n % 4]
        return {"n": n, "half": n % 2, "third": n % 3 + 1, "truth": str(n < 5).lower(), "country": country}

    things = [
        f':{kind}{n} a ex:{kind} ; rdfs:label "{kind[0]}{n}x" ; '
        + " ; ".join(f"ex:{name} {value.format(**values(n))}" for name, value in properties.items())
        + " ."
        for kind, properties in GRAPH.items()
        for n in range(1, 13)
    ]
    stops = [
        f":s{n} a ex:Stop ; ex:route :Route{n // 3 + 1} ; ex:leg {n % 3} ; ex:pier {n % 2 + 1} ." for n in range(12)
    ]
    return loaded(
        tmp_path_factory.mktemp("ferries"), "\n".join([*things, *stops, ':erp a ex:System ; rdfs:label "ERP" .'])
    )


def frame(project, name, owner="Ferry"):
    return project.worded.frames.of_field(field(project, owner, name))


@pytest.mark.parametrize(
    ("name", "use", "dimension", "averages"),
    [
        ("ticketPrice", "measure", "money", True),
        ("insurancePremium", "amount", "money", True),
        ("tare_kg", "amount", "mass", True),
        ("cabins", "amount", "items", True),
        ("costPerMile", "measure", None, True),
        ("rank", "detail", None, False),
        ("berth", "code", None, False),
        ("latitude", "detail", None, False),
    ],
)
def test_what_can_be_done_with_a_number(project, name, use, dimension, averages):
    found = frame(project, name)
    assert (found.use, found.dimension, found.averages) == (use, dimension, averages)


def test_zero_and_one_are_a_flag_only_under_a_flags_name(project):
    assert [frame(project, name).scale for name in ("scrapped", "lifeboats")] == ["flag", "count"]


def test_values_tell_what_a_name_does_not(project):
    assert frame(project, "registry").is_place
    assert (frame(project, "bridge").use, frame(project, "bridge").topic) == ("detail", "contact")


def test_a_flag_that_cannot_be_read_gets_a_plain_form_and_little_trust(project):
    assert project.worded.lexicon.field(field(project, "Ferry", "zork")).flag(True).said() == "are marked as zork"
    assert frame(project, "zork").confidence < 0.6 <= frame(project, "scrapped").confidence


def test_facts_of_the_record_are_told_from_facts_of_the_thing(project):
    def of_records(owner):
        fields = (each.field for each in project.graph.facts.attributes(EX + owner))
        return {each.property.removeprefix(EX) for each in fields if project.worded.frames.of_field(each).bookkeeping}

    stamps = {"createdAt", "modifiedAt", "importedAt"}
    assert of_records("Ferry") == {*stamps, "sortOrder", "rowVersion", "tint", "sourceSystem"}
    assert of_records("Complaint") == set()
    assert of_records("Stop") == {"leg"}
    assert project.worded.frames.of_step(step(project, "Ferry", "dataSource")).bookkeeping
    assert not project.worded.frames.of_step(step(project, "Route", "source")).bookkeeping


def test_a_lexicon_has_the_last_word_on_bookkeeping(tmp_path):
    turtle = "\n".join(f":f{n} a ex:Ferry ; ex:sortOrder {n} ; ex:cabins {n} ." for n in range(5))
    entries = {"sortOrder": {"bookkeeping": False}, "cabins": {"bookkeeping": True}}
    project = loaded(tmp_path, turtle, {"properties": entries})
    assert [frame(project, name).bookkeeping for name in entries] == [False, True]


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("pets allowed", "allows pets"),
        ("is freighter", "is a freighter"),
        ("has paid", "has paid"),
        ("needs pilot", "needs a pilot"),
        ("certified hull", "has a certified hull"),
        ("wheelchair accessible", "is wheelchair accessible"),
        ("referred for repair", "is referred for repair"),
        ("sunday", "applies on Sundays"),
        ("retired flag", "is retired"),
    ],
)
def test_what_a_flag_says(label, said):
    assert flag_predicate(label.split()).said(plural=False) == said


@pytest.mark.parametrize(
    ("label", "noun", "said"),
    [
        ("shipped date", "date shipped", "were shipped"),
        ("edited", "edit date", "were last edited"),
        ("inspection date", "inspection date", "were inspected"),
        ("delivered at", "delivery date", "were delivered"),
        ("year built", "construction year", "were built"),
        ("expiry date", "expiry date", "expire"),
        ("required date", "required date", None),
        ("last oil change", "last oil change date", None),
    ],
)
def test_a_dates_noun_and_verb(label, noun, said):
    event = event_of(label.split(), ["crate"], [])
    assert (value_noun(label.split(), "date"), event and event.said()) == (noun, said)


@pytest.mark.parametrize(
    ("label", "rest", "unit"),
    [
        ("draught in feet", "draught", "feet"),
        ("budget sek", "budget", "SEK"),
        ("output k wh", "output", "kWh"),
        ("salt g per l", "salt", "g/L"),
        ("delay minutes", "delay", "minutes"),
        ("engine hours", "engine hours", None),
        ("bonus points", "bonus points", None),
        ("price per kg", "price per kg", None),
        ("vitamin a", "vitamin a", None),
    ],
)
def test_a_unit_at_the_end_of_a_name(label, rest, unit):
    assert split_unit(label.split()) == (tuple(rest.split()), unit)


WORDS = (
    "has is can flag of by at on in per until valid last date year total number count kg paid born ends zork X 24 ago"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4))
def test_any_label_gives_words_or_none(label):
    said = [each.said() for each in (flag_predicate(label), event_of(label, ["crate"], [])) if each]
    for kind in ("number", "date", "year", "text"):
        if (noun := value_noun(label, kind)) is not None:
            said += [noun, *ranks_of(noun, []), *filter(None, [counted_things(noun)])]
    assert all(words and words == " ".join(words.split()) for words in said)


def test_the_data_and_the_owner_choose_among_a_numbers_senses(tmp_path):
    rows = (
        f":b{n} a ex:Bridge ; ex:span {n}0 ; ex:powerLoss {n}.5 ; ex:charge {n}.25 ; ex:fishKilled {n * 7} ."
        for n in range(2, 9)
    )
    project = loaded(tmp_path, "\n".join(rows))
    found = [frame(project, name, "Bridge").dimension for name in ("span", "powerLoss", "charge", "fishKilled")]
    assert found == ["length", "power", "money", "items"]


def test_a_quantity_whose_size_goes_by_a_category_is_scaled_by_it(tmp_path):
    rows = (
        f":p{n} a ex:Prescription ; ex:drug :d{n % 3} ; ex:dose_mg {20 ** (n % 3) * (1 + n % 2)} ; "
        f"ex:weight_g {n + 1} ; ex:cost {20 ** (n % 3)} ."
        for n in range(24)
    )
    project = loaded(tmp_path, "\n".join(rows))
    found = [frame(project, name, "Prescription").scaled_by for name in ("dose_mg", "weight_g", "cost")]
    assert found == [EX + "drug", None, None]


def test_dates_are_past_unless_they_run_beyond_all_that_was_done(tmp_path):
    days = {"signedOn": 2020, "startDate": 2019, "expiryDate": 2030}
    said = " ; ".join(f'ex:{name} "{year}-01-0{{0}}"^^xsd:date' for name, year in days.items())
    project = loaded(tmp_path, "\n".join(f":l{n} a ex:Lease ; {said.format(n)} ." for n in range(1, 5)))
    found = [project.worded.lexicon.field(field(project, "Lease", name)).happening.said() for name in days]
    assert found == ["were signed", "started", "expire"]


@pytest.mark.parametrize(
    ("label", "kind", "noun"),
    [("weighs", "number", "weight"), ("IMO", "number", "IMO"), ("since", "date", "start date")],
)
def test_the_noun_for_a_label_that_is_none(label, kind, noun):
    assert value_noun([label], kind) == noun
