"""Destinations, thresholds, pairs and figures, on a small depot whose words are all derived from its labels."""

from dataclasses import replace

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_deeds import all_said
from kgqa_pipeline_tests.english.test_grammar import load, step, value, worded
from kgqa_pipeline_tests.english.test_plain_speech import asked

DEPOT = "\n".join(
    f':p{n} a ex:Parcel ; rdfs:label "P{n}0" ; ex:shipCity "{("Lyon", "Graz")[n % 2]}" ; ex:shippedBy :c{n % 2} ; '
    f'ex:billingPostalCode "A{n % 2}" ; ex:reorderLevel {n % 2 * 5 + 5} ; ex:productCategory :k{n % 2}, :k{n % 3} .'
    f':c{n % 2} a ex:Company ; rdfs:label "C{n % 2}0" ; ex:shippingCountry "{("Peru", "Chad")[n % 2]}" .'
    f':k{n % 3} a ex:ProductCategory ; rdfs:label "{("Coil", "Gauge", "Valve")[n % 3]}" .'
    f':w{n} a ex:Cable ; rdfs:label "W{n}0" ; ex:ratedVoltage :v{n % 3} .'
    f':v{n % 3} a ex:RatedVoltage ; rdfs:label "{("AC-400V", "AC-22kV", "DC-22kV")[n % 3]}" .'
    for n in range(6)
)
PARCEL, COMPANY, CATEGORY, CABLE, VOLTAGE = (
    EX + name for name in ("Parcel", "Company", "ProductCategory", "Cable", "RatedVoltage")
)
SORTED_AS = replace(step(PARCEL, "productCategory", CATEGORY), to_one=False)


@pytest.fixture(scope="module")
def depot(tmp_path_factory):
    return load(tmp_path_factory.mktemp("depot"), 'properties: {ratedVoltage: {forward: "are at {}"}}', DEPOT)


def text(owner, name):
    return m.Equals(value(owner, name, "text", "string"))


def to(stated):
    return m.Linked(m.link_of(stated), m.Named(stated.target))


@pytest.mark.parametrize(
    ("owner", "conditions", "name"),
    [
        (PARCEL, [text(PARCEL, "shipCity")], "Which parcels were shipped to the city …?"),
        (PARCEL, [text(PARCEL, "billingPostalCode")], "Which parcels were billed to the postal code …?"),
        (
            PARCEL,
            [text(PARCEL, "shipCity"), to(step(PARCEL, "shippedBy", COMPANY))],
            "Which parcels were shipped to the city … by the company …?",
        ),
        (COMPANY, [text(COMPANY, "shippingCountry")], "Which companies have the shipping country …?"),
        (
            CATEGORY,
            [to(m.backwards(SORTED_AS))] * 2,
            "What are the product categories that the parcels … and … have in common?",
        ),
    ],
)
def test_a_condition_is_said_as_people_say_it(depot, owner, conditions, name):
    assert worded(depot, m.Listing(m.Members(owner, tuple(conditions)))).name == name


def test_a_threshold_follows_its_noun(depot):
    said = all_said(depot, m.Members(PARCEL, (m.Equals(value(PARCEL, "reorderLevel", datatype="integer")),)))
    assert "a reorder level of …" in said
    assert "… parcels" not in said


def test_a_pair_goes_without_its_type(depot):
    said = all_said(depot, m.Members(PARCEL, (to(SORTED_AS),) * 2))
    assert "both … and …" in said
    assert "both the" not in said


@pytest.mark.parametrize(("name", "said"), [("v0", "at 400V"), ("v1", "at the rated voltage AC-22kV")])
def test_a_figure_stands_alone_only_where_it_fits_one_thing(depot, name, said):
    cables = m.Members(CABLE, (to(step(CABLE, "ratedVoltage", VOLTAGE)),))
    assert [each for each in asked(depot, m.Listing(cables), name) if said not in each] == []


def test_a_column_keeps_a_link_that_its_noun_would_not_tell(tmp_path):
    project = load(tmp_path, 'properties: {mountedOn: {forward: "are directly connected to {}"}}')
    pump, site = EX + "Pump", EX + "Site"
    column = m.Column(m.Along(m.link_of(step(pump, "mountedOn", site)), m.Members(site)))
    assert all("connected" in each for each in worded(project, m.Table(m.Members(pump), (column,))).paraphrases)
