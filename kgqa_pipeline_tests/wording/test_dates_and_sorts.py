"""What a field's words claim is borne out by the class that has it, its neighbours and its values."""

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.wording.dates import date_noun, event_of
from kgqa_pipeline.wording.flags import flag_predicate
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.stances import stance_of
from kgqa_pipeline.wording.stored_codes import decoded
from kgqa_pipeline.wording.unit_words import split_unit, unit_described
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, value
from kgqa_pipeline_tests.english.test_picking_by_values import counted

ROWS = """
    :deal{n} a ex:Opportunity ; ex:closeDate "2020-01-1{n}"^^xsd:date ; ex:isClosed {truth} .
    :case{n} a ex:Case ; ex:closedOn "2024-01-1{n}"^^xsd:date .
    :trial{n} a ex:Trial ; ex:completionDate "2021-01-1{n}"^^xsd:date ; ex:status "{status}" .
    :grant{n} a ex:Grant ; ex:awardDate "2019-01-1{n}"^^xsd:date ; ex:endDate "202{n}-06-01"^^xsd:date .
    :card{n} a ex:Card, owl:NamedIndividual ; ex:expiryDate "203{n}-01-01"^^xsd:date .
    :loan{n} a ex:Loan ; ex:dueDate "201{n}-01-01"^^xsd:date ; ex:interestRate {n}.5 ; ex:taxRate 0.{n} .
    :meeting{n} a ex:Meeting ; ex:startDate "2020-02-1{n}"^^xsd:date ; ex:finishDate "2020-02-1{n}"^^xsd:date .
    :fair{n} a ex:Tournament ; ex:startDate "2020-02-1{n}"^^xsd:date ; ex:finishDate "2020-03-1{n}"^^xsd:date .
    :visit{n} a ex:Inspection ; ex:date "2020-02-1{n}"^^xsd:date ; ex:weightKg {n}.5 .
    :talk{n} a ex:Lecture ; ex:startsAt "2020-02-1{n}T09:00:00"^^xsd:dateTime ; ex:doorsOpen "08:{n}0" .
    :pay{n} a ex:Payment ; ex:date "2020-02-1{n}"^^xsd:date .
    :invoice{n} a ex:Invoice ; ex:date "2020-02-1{n}"^^xsd:date ; ex:shippingCountry "{country}" .
    :album{n} a ex:Album ; ex:year 199{n} .
    :vet{n} a ex:Nurse ; ex:qualifiedYear 199{n} ; ex:birthdate 196{n} ; ex:height 17{n} .
    :host{n} a ex:Finding ; ex:firstSeen "2020-02-1{n}"^^xsd:date .
    :account{n} a ex:Account ; ex:billingCountry "{country}" ; ex:Region__c "{country}" .
    :pet{n} a ex:Animal ; ex:species "{species}" ; ex:massKg {n}.5 .
    :coat{n} a ex:Coat ; ex:designer "{country}wear" ; ex:color "{color}" .
    :food{n} a ex:FOOD_DES . :test{n} a ex:SyntaxTest11 . :diet{n} a ex:NutritionInformation . :c{n} a ex:Cuisine .
    :won{n} a ex:Pulitzer ; rdfs:label "{name} Okonjo" .
"""
PAIRS = {
    "truth": ("true", "false"),
    "status": ("completed", "recruiting"),
    "country": ("Peru", "Japan"),
    "species": ("Dog", "Rabbit"),
    "color": ("Rust", "Navy"),
    "name": ("Ada", "Ngozi"),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    rows = (ROWS.format(n=n, **{key: pair[n % 2] for key, pair in PAIRS.items()}) for n in range(1, 9))
    start = '@prefix owl: <http://www.w3.org/2002/07/owl#> . ex:year rdfs:comment "The release year of an album." .'
    return load(tmp_path_factory.mktemp("dated"), graph=start + "".join(rows))


def words(project, owner, name, kind):
    return project.worded.lexicon.words_of(m.Value(value(EX + owner, name, kind, "date").field))


@pytest.mark.parametrize(
    ("owner", "name", "said"),
    [
        ("Opportunity", "closeDate", None),
        ("Trial", "completionDate", None),
        ("Grant", "endDate", None),
        ("Grant", "awardDate", "were awarded"),
        ("Case", "closedOn", "were closed"),
        ("Card", "expiryDate", "expire"),
        ("Loan", "dueDate", "were due"),
        ("Meeting", "startDate", "took place"),
        ("Tournament", "startDate", "started"),
        ("Lecture", "startsAt", "took place"),
        ("Inspection", "date", "took place"),
        ("Payment", "date", "were made"),
        ("Invoice", "date", "are dated"),
        ("Finding", "firstSeen", "were first seen"),
    ],
)
def test_a_date_has_only_a_verb_that_is_true_of_all_its_values(project, owner, name, said):
    event = words(project, owner, name, "date").happening
    assert (event and event.said()) == said


@pytest.mark.parametrize(
    ("owner", "name", "noun", "said"),
    [
        ("Album", "year", "release year", "were released"),
        ("Nurse", "qualifiedYear", "year qualified", "qualified"),
        ("Nurse", "birthdate", "birth year", "were born"),
    ],
)
def test_a_number_may_be_the_year_of_something(project, owner, name, noun, said):
    found = words(project, owner, name, "number")
    assert (found.is_year, found.noun.singular, found.happening.said()) == (True, noun, said)


def test_only_what_has_a_body_is_heavy(project):
    assert words(project, "Inspection", "weightKg", "number").ranks == ()
    assert words(project, "Animal", "massKg", "number").ranks == ("lightest", "heaviest")


def test_values_may_leave_only_one_unit(project):
    units = [project.worded.lexicon.declared_unit(EX + name) for name in ("interestRate", "taxRate", "height")]
    assert units == ["%", None, "cm"]


@pytest.mark.parametrize(
    ("comment", "unit"),
    [
        ("Annual rate, per cent.", "%"),
        ("Given as a percentage of sales.", "%"),
        ("Length of the quay (m).", "m"),
        ("Net oil in standard cubic metres.", "standard cubic metres"),
        ("In pounds sterling.", "pounds"),
        ("The price, rounded.", None),
        ("The number of bag(s).", None),
        ("Time on task, days, nights and weekends.", None),
    ],
)
def test_a_comment_names_a_unit(comment, unit):
    assert unit_described(comment, of_money=False) == unit


@pytest.mark.parametrize(
    ("owner", "name", "text", "question"),
    [
        ("Account", "billingCountry", "Peru", "How many accounts have the billing country Peru?"),
        ("Invoice", "shippingCountry", "Peru", "How many invoices were shipped to Peru?"),
        ("Animal", "species", "Dog", "How many animals are dogs?"),
        ("Coat", "designer", "Peruwear", "How many coats were designed by Peruwear?"),
        ("Coat", "color", "Rust", "How many coats are in rust?"),
    ],
)
def test_things_are_picked_by_a_value(project, owner, name, text, question):
    assert question in counted(project, owner, name, text)


@pytest.mark.parametrize(
    ("owner", "noun", "values", "stance"),
    [
        ("dwelling", "type", ["detached", "terraced", "flat"], "sort"),
        ("vehicle", "type", ["van", "truck"], "calling"),
        ("breed", "species", ["cat", "rabbit"], "sort"),
        ("visit", "reason", ["lameness", "ear infection"], "sort"),
        ("viewing", "feedback", ["keen", "too small", "needs work"], "label"),
        ("hearing", "courtroom", ["Court 1", "Court 2"], "sort"),
        ("van", "incident kind", ["collision", "theft"], "label"),
        ("consultant", "specialty", ["cardiology", "geriatrics"], "sort"),
    ],
)
def test_where_a_sort_stands(owner, noun, values, stance):
    assert stance_of(noun, values, {owner}, {owner, "incident"}, of_people=owner == "consultant") == stance


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("internet facing", "are internet-facing"),
        ("revenue generating", "are revenue-generating"),
        ("floor heating", "have floor heating"),
        ("has opted out of email", "have opted out of email"),
        ("patch available", "have a patch available"),
        ("parking available", "have parking available"),
        ("is SME", "are SMEs"),
        ("is by election", "are by-elections"),
        ("remote controlled", "are remote controlled"),
    ],
)
def test_what_a_flag_says(label, said):
    assert flag_predicate(label.split(), [Noun("site", "sites")]).said() == said


@pytest.mark.parametrize(
    ("name", "plural"),
    [
        ("FOOD_DES", "foods"),
        ("SyntaxTest11", "type 11 syntax tests"),
        ("NutritionInformation", "nutrition records"),
        ("Cuisine", "cuisines"),
        ("Pulitzer", "people"),
    ],
)
def test_a_table_is_called_after_its_rows(project, name, plural):
    assert project.worded.lexicon.noun(EX + name).plural == plural


def test_nobody_picks_things_by_a_time_that_is_stored_as_text(project):
    assert words(project, "Lecture", "doorsOpen", "text").use == "detail"


def test_a_date_has_no_noun_or_verb_that_means_something_else():
    assert date_noun(["solved", "at"], "date") == "date solved"
    assert event_of(["return", "date"], ["loan"], []) is None
    assert event_of(["arrival", "date"], ["parcel"], []).said() == "arrive"


def test_a_symbol_that_lost_its_capitals_is_the_usual_unit_or_none():
    assert [split_unit(each)[1] for each in (["volume", "ml"], ["power", "mw"], ["group", "cd"])] == ["mL", "MW", None]


def test_a_constant_among_plain_words_is_spelt_out():
    assert decoded("status", ["available", "for_sale", "workshop"]) == {"for_sale": "for sale"}


def test_a_mark_on_a_custom_field_is_no_word(project):
    assert words(project, "Account", "Region__c", "text").noun.singular == "region"
