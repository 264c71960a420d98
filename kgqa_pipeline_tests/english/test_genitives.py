"""When things are said to be someone's, and how a second condition is asked of them."""

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, step, value
from kgqa_pipeline_tests.english.test_saying_it_once import all_said

AGENCY = "\n".join(
    f':p{n} a ex:Project ; rdfs:label "P{n}0" ; ex:managedBy :e{n % 2} ; ex:client :c{n % 2} ; ex:budget {n}50.5 .'
    f':e{n % 2} a ex:Employee ; rdfs:label "{("Ada Lane", "Bo Marsh")[n % 2]}" .'
    f':c{n % 2} a ex:Client ; rdfs:label "{("Alder Ltd", "Birch Ltd")[n % 2]}" .'
    f':r{n} a ex:Report ; rdfs:label "R{n}0" ; ex:writtenBy :e{n % 2} ; ex:approvedBy :e{n // 3} ; ex:budget {n}.5 .'
    f":r{n} ex:reportsOn :p{n // 2} ."
    f':t{n} a ex:Proposal ; rdfs:label "T{n}0" ; ex:assessedBy :e{n % 2} ; ex:budget {n}.5 .'
    f':s{n % 2} a ex:Supplier ; rdfs:label "S-{n % 2}0" .'
    f':v{n} a ex:Van ; rdfs:label "V{n}0" ; ex:ownedBy :s{n % 2} ; ex:budget {n}.5 .'
    f':i{n} a ex:Inspection ; rdfs:label "I{n}0" ; ex:van :v{n // 2} ; ex:date "201{n}-05-01"^^xsd:date .'
    f':w{n} a ex:Widget ; rdfs:label "W{n}0" ; ex:belongsTo :g{n % 2} .'
    f':g{n % 2} a ex:Generation ; rdfs:label "G{n % 2}0" .'
    f':k{n} a ex:Invoice ; rdfs:label "K{n}0" ; ex:widget :w{n // 2} .'
    for n in range(6)
)


@pytest.fixture(scope="module")
def agency(tmp_path_factory):
    return load(tmp_path_factory.mktemp("agency"), graph=AGENCY)


def linked(source, name, target, *more):
    link = m.link_of(step(EX + source, name, EX + target))
    return m.Members(link.source, (m.Linked(link, m.Named(link.target)), *more))


def costly(source, name, target):
    return m.Listing(linked(source, name, target, m.Compared(value(EX + source, "budget"), "above")))


def test_a_second_condition_picks_from_what_is_someones(agency):
    assert "Which of …'s projects have a budget above …?" in all_said(
        agency, costly("Project", "managedBy", "Employee")
    )


def test_a_verb_is_kept_where_it_is_in_nothings_way(agency):
    said = all_said(agency, m.Listing(linked("Project", "managedBy", "Employee")))
    assert "Which projects are managed by …?" in said
    assert not any("…'s" in each for each in said)


@pytest.mark.parametrize(
    "link",
    [
        pytest.param(("Report", "writtenBy", "Employee"), id="another link joins the two"),
        pytest.param(("Proposal", "assessedBy", "Employee"), id="the verb is not that of an owner"),
        pytest.param(("Van", "ownedBy", "Supplier"), id="the names are codes"),
    ],
)
def test_no_genitive_is_said_where_it_would_leave_a_doubt(agency, link):
    said = all_said(agency, costly(*link))
    assert not any("…'s" in each for each in said)
    assert any(each.startswith("Which of the ") for each in said)


def test_with_follows_a_name_only_if_what_is_named_has_no_such_field(agency):
    assert "proposals assessed by … with a budget over …" in all_said(
        agency, costly("Proposal", "assessedBy", "Employee")
    )
    assert not any("… with" in each for each in all_said(agency, costly("Report", "reportsOn", "Project")))


def test_a_mere_preposition_is_not_made_a_verb(agency):
    said = all_said(agency, m.Count(linked("Inspection", "van", "Van")))
    assert "How many inspections are there for …?" in said
    assert not any("are for" in each for each in said)


@pytest.mark.parametrize(
    ("link", "said"),
    [(("Widget", "belongsTo", "Generation"), "widgets in …"), (("Invoice", "widget", "Widget"), "invoices for …")],
)
def test_a_preposition_serves_for_a_verb_that_says_no_more(agency, link, said):
    assert said in all_said(agency, m.Listing(linked(*link)))


def test_what_a_record_points_to_is_asked_for_by_a_preposition(agency):
    link = m.link_of(step(EX + "Invoice", "widget", EX + "Widget"))
    asked = m.Values(m.Named(link.source), m.Along(link, m.Members(link.target)))
    assert "Which widget is … for?" in all_said(agency, asked)
