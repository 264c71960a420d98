"""The columns that trades keep: labels that are numbers, spans of time, and amounts of what was done."""

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.recipes.plain.statistics import can_group_by
from kgqa_pipeline.wording.stances import stance_of
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, value, worded

# By property: its noun, use and unit.
NUMBERS = {
    "locker": ("locker", "detail", None),
    "volume": ("volume number", "detail", None),
    "rank": ("rank", "detail", None),
    "majority": ("majority", "measure", None),
    "firstReplyMins": ("first reply time", "measure", "minutes"),
    "transitDays": ("transit time", "measure", "days"),
    "warrantyYears": ("warranty period", "measure", "years"),
    "termMonths": ("term", "measure", "months"),
    "scoreMin": ("minimum score", "measure", None),
    "citedByCount": ("number of citations", "amount", None),
    "sickDays": ("number of sick days", "amount", None),
    "daysPastDue": ("number of days past due", "amount", None),
    "votesCast": ("number of votes cast", "amount", None),
    "missedPayments": ("number of missed payments", "amount", None),
    "calories": ("number of calories", "amount", None),
    "timesCooked": ("number of times cooked", "amount", None),
    "casingDiameterIn": ("casing diameter", "measure", "in"),
    "spindleSpeedRpm": ("spindle speed", "measure", "rpm"),
}
ROWS = """
    :t{n} a ex:Truck ; rdfs:label "T{n}" ; {numbers} ; ex:kmDriven {n}70 ; ex:fuelBurnedKg {n}5 ; ex:damagesPaid {n}00.25 ;
        ex:receivedOn {day} ; ex:writtenOffDate {day} ; ex:leaseUntil {day} ; ex:majority {wide} ;
        ex:countries "{country}" ; ex:jurisdictionDescription "{country}" .
    :a{n} a ex:Article ; rdfs:label "On Tides" ; ex:volume 4{n} .
    :b{n} a ex:BreweryProduct ; rdfs:label "B{n}" ; ex:beerType "stout" ; ex:beerRating 3.{n} ; ex:beerPopularity {n}9 .
    :c{n} a ex:Campaign ; rdfs:label "C{n}" ; ex:budget {budget} ; ex:country "{country}" .
    :p{n} a ex:Parcel ; ex:sentOn {day} . :f{n} a ex:File ; ex:date {day} ; ex:size {n} .
    :k{n} a ex:Account ; ex:openDate {day} . :s{n} a ex:Shipment ; ex:sentOn {day} .
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    rows = (
        ROWS.format(
            n=n,
            numbers=" ; ".join(f"ex:{name} {3 * n - 2}" for name in NUMBERS if name not in ("volume", "majority")),
            day=f'"20{n + 10}-03-04"^^xsd:date',
            wide=7 * n**3,
            country=("Peru", "Chile")[n % 2],
            budget=(5000, 20000)[n % 2],
        )
        for n in range(1, 15)
    )
    return load(tmp_path_factory.mktemp("trades"), graph="".join(rows))


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number_has_its_noun_use_and_unit(project, name):
    words = project.worded.lexicon.property_words(EX + name, "number")
    assert (words.noun.singular, words.use, words.unit) == NUMBERS[name]


@pytest.mark.parametrize(
    ("name", "datatype", "said"),
    [
        ("kmDriven", "integer", "… km driven"),
        ("fuelBurnedKg", "integer", "… kg of fuel burned"),
        ("damagesPaid", "decimal", "… in damages paid"),
    ],
)
def test_what_was_done_follows_its_amount(project, name, datatype, said):
    above = m.Compared(value(EX + "Truck", name, datatype=datatype), "above")
    wordings = worded(project, m.Listing(m.Members(EX + "Truck", (above,)))).paraphrases
    assert said in SLOT.sub("…", "\n".join(wordings))


@pytest.mark.parametrize(
    ("name", "kind", "noun"),
    [
        ("receivedOn", "date", "date received"),
        ("writtenOffDate", "date", "date written off"),
        ("leaseUntil", "date", "lease end date"),
        ("countries", "text", "country"),
        ("jurisdictionDescription", "text", "jurisdiction name"),
        ("beerPopularity", "number", "popularity"),
    ],
)
def test_a_field_has_a_plain_noun(project, name, kind, noun):
    assert project.worded.lexicon.property_words(EX + name, kind).noun.singular == noun


def test_a_general_class_is_called_as_its_properties_call_it(project):
    assert project.worded.lexicon.noun(EX + "BreweryProduct").plural == "beers"


@pytest.mark.parametrize(
    ("name", "kind"), [("Parcel", "thing"), ("File", "thing"), ("Account", "thing"), ("Shipment", "event")]
)
def test_what_outlasts_its_dates_is_no_event(project, name, kind):
    assert project.worded.lexicon.noun(EX + name).kind == kind


def test_nothing_is_grouped_by_a_sum_of_money(project):
    survey = project.makers.survey(EX + "Campaign")
    keys = {trait.field.property for trait in survey.own_traits if can_group_by(survey, trait.reach)}
    assert EX + "country" in keys
    assert EX + "budget" not in keys


@pytest.mark.parametrize(
    ("owner", "noun", "values", "stance"),
    [
        ("ticket", "status", ["new", "open", "pending", "closed"], "state"),
        ("house", "heating", ["gas", "oil"], "described"),
        ("lens", "coating", ["enhanced", "standard"], "described"),
        ("property", "type", ["flat", "house", "bungalow"], "calling"),
        ("patient", "primary diagnosis", ["asthma", "stroke"], "label"),
    ],
)
def test_where_a_value_stands(owner, noun, values, stance):
    assert stance_of(noun, values, {owner}, {owner}, of_people=owner == "patient") == stance


@pytest.mark.parametrize(("numbers", "noun"), [((1, 15, 28), "billing date"), ((-44, 14, 212), "billing year")])
def test_a_day_of_the_month_is_no_year(tmp_path, numbers, noun):
    graph = "".join(f":c{n} a ex:Customer ; ex:billingDate {each} ." for n, each in enumerate(numbers))
    lexicon = load(tmp_path, "properties: {}", graph).worded.lexicon
    assert lexicon.property_words(EX + "billingDate", "number").noun.singular == noun
