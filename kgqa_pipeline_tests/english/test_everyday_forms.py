"""The short forms that people use where a longer one would say the same."""

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, step, value, worded
from kgqa_pipeline_tests.english.test_plain_speech import asked

FIRM = "\n".join(
    f':e{n} a ex:Employee ; ex:firstName "Ann{n}" ; ex:surname "Lee{n}" ; ex:birthDate "197{n}-03-09"^^xsd:date ; '
    f'ex:occupation "{("welder", "painter")[n % 2]}" ; ex:memberOf :t{n % 2} ; ex:bornIn :c{n % 2} ; ex:annualSalary {n}1000 .'
    f':t{n % 2} a ex:Team ; rdfs:label "{("Falcons", "Otters")[n % 2]}" .'
    f':c{n % 2} a ex:City ; rdfs:label "{("Lima", "Oslo")[n % 2]}" ; ex:country "{("Peru", "Norway")[n % 2]}" .'
    f':y{n} a ex:Payment ; rdfs:label "Y{n}00" ; ex:amount {n}5.25 ; ex:paidBy :e{n % 2} ; ex:paymentDate "202{n}-04-05"^^xsd:date .'
    f':b{n} a ex:Box ; rdfs:label "B{n}00" ; ex:weight {n}.5 ; ex:service :s{n % 2} ; ex:destinationCity "{("Lima", "Oslo")[n % 2]}" .'
    f':s{n % 2} a ex:Service ; rdfs:label "{("Economy", "Express")[n % 2]}" .'
    for n in range(6)
)
EMPLOYEE, TEAM, CITY, PAYMENT, BOX = (EX + name for name in ("Employee", "Team", "City", "Payment", "Box"))
BORN, SALARY = value(EMPLOYEE, "birthDate", "date", "date"), value(EMPLOYEE, "annualSalary", datatype="integer")
IN_A_TEAM = m.Linked(m.link_of(step(EMPLOYEE, "memberOf", TEAM)), m.Named(TEAM))
COUNTRY = m.Along(m.link_of(step(EMPLOYEE, "bornIn", CITY)), m.Members(CITY), value(CITY, "country", "text", "string"))
PAID = value(PAYMENT, "paymentDate", "date", "date")
BY_A_SERVICE = m.Linked(m.link_of(step(BOX, "service", EX + "Service")), m.Named(EX + "Service"))

CASES = {
    "Who is the youngest employee?": m.Listing(m.Best(m.Members(EMPLOYEE), BORN)),
    "What is the latest payment?": m.Listing(m.Best(m.Members(PAYMENT), PAID)),
    "Which employees are in …?": m.Listing(m.Members(EMPLOYEE, (IN_A_TEAM,))),
    "What is …'s annual salary?": m.Values(m.Named(EMPLOYEE), SALARY),
    "Which country was … born in?": m.Values(m.Named(EMPLOYEE), COUNTRY),
    "Which payments are over …?": m.Listing(m.Members(PAYMENT, (m.Compared(value(PAYMENT, "amount"), "above"),))),
    "What is the weight of the heaviest box?": m.Measure("highest", m.Members(BOX), value(BOX, "weight")),
    "How many payments are there per year?": m.Grouped(m.Members(PAYMENT), m.Year(PAID)),
    "Count the … boxes.": m.Count(m.Members(BOX, (BY_A_SERVICE,))),
    "Which boxes go to …?": m.Listing(m.Members(BOX, (m.Equals(value(BOX, "destinationCity", "text", "string")),))),
    "…, along with the salaries": m.Table(m.Members(EMPLOYEE, (m.Compared(SALARY, "above"),)), (m.Column(SALARY),)),
}


@pytest.fixture(scope="module")
def firm(tmp_path_factory):
    return load(tmp_path_factory.mktemp("firm"), graph=FIRM)


@pytest.mark.parametrize("said", CASES)
def test_it_is_said_the_short_way(firm, said):
    assert said in SLOT.sub("…", "\n".join(worded(firm, CASES[said]).paraphrases))


def test_a_calling_takes_the_place_of_its_noun(firm):
    welders = m.Members(EMPLOYEE, (m.Equals(value(EMPLOYEE, "occupation", "text", "string")),))
    assert asked(firm, m.Measure("average", welders, SALARY), "welder", "welder")[0] == (
        "What is the average annual salary of the welders?"
    )
    assert asked(firm, m.Listing(m.Best(welders, BORN)), "welder", "welder")[0] == "Who is the youngest welder?"


@pytest.mark.parametrize(
    ("rival", "said"),
    [
        (":e{0} ex:age 3{0} .", "Who is the youngest employee?"),
        (":e{0} ex:inTeam :t0 .", "Which employees are in …?"),
    ],
)
def test_a_short_form_gives_way_where_another_term_could_be_meant(tmp_path, rival, said):
    project = load(tmp_path, graph=FIRM + " ".join(map(rival.format, range(6))))
    assert said not in SLOT.sub("…", "\n".join(worded(project, CASES[said]).paraphrases))


def test_a_past_tense_in_a_lexicon_is_what_people_did(tmp_path):
    project = load(tmp_path, "properties: {memberOf: {forward: 'performed with {}'}}", FIRM)
    asked_for = worded(project, CASES["Which employees are in …?"]).paraphrases[0]
    assert SLOT.sub("…", asked_for) == "Which employees performed with …?"


@pytest.mark.parametrize(("other", "said"), [("Theft", "fire"), ("Skyfallo", "Fire")])
def test_a_sort_loses_its_capital_only_among_ordinary_words(tmp_path, other, said):
    sorts = " ".join(f':b{n} ex:category "{("Fire", other)[n % 2]}" .' for n in range(6))
    boxes = m.Members(BOX, (m.Equals(value(BOX, "category", "text", "string")),))
    assert f"Count the {said} boxes." in asked(load(tmp_path, graph=FIRM + sorts), m.Count(boxes), "Fire", "Fire")
