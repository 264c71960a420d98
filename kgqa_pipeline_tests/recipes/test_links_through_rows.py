"""Rows between things, such as memberships and votes, said as links between those things."""

import re

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline_tests import oracle
from kgqa_pipeline_tests.building import DATA, EX, build_graph
from kgqa_pipeline_tests.recipes.test_shortcuts import links, listed, loaded, values

PEOPLE = ("Ada Lovelace", "Alan Turing", "Grace Hopper", "Edsger Dijkstra")
OTHERS = ("Northern Star", "Blue Harbour", "Old Mill")
SINCE = 'ex:startDate "201{n}-03-04"^^xsd:date'


def graph(row, person_link, other_link, other, more=""):
    """Ada has rows with the first two of the others, and Alan with the last two."""
    lines = [f':p{n} a ex:Person ; rdfs:label "{name}" .' for n, name in enumerate(PEOPLE)]
    lines += [f':o{n} a ex:{other} ; rdfs:label "{name}" .' for n, name in enumerate(OTHERS)]
    for n, (person, thing) in enumerate(((0, 0), (0, 1), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0))):
        node, facts = f":row-{n}-a", [f"a ex:{row}"] * bool(row) + [f"ex:{other_link} :o{thing}"]
        facts += [more.format(n=n, odd=str(n % 2 == 1).lower())] * bool(more)
        tie = f":p{person} ex:{person_link[1:]} {node}" if "^" in person_link else f"{node} ex:{person_link} :p{person}"
        lines.append(f"{node} {' ; '.join(facts)} . {tie} .")
    return "\n".join(lines)


def shortcuts(project, name="Person"):
    return {words: step for words, step in links(project, name).items() if isinstance(step, m.Shortcut)}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (("Membership", "member", "club", "Club"), "are members of X"),
        (("Membership", "^hasMembership", "club", "Club", SINCE), "have been members of X"),
        (("Enrollment", "person", "course", "Course", 'ex:statusCode "S{n}"'), "have been enrolled in X"),
        (("Assignment", "assignee", "onProject", "Project", "ex:percentage {n}"), "are assigned to X"),
        (("PostAssertion", "isAboutPerson", "hasOffice", "Office", SINCE), "have held X"),
        (("Incumbency", "^hasIncumbency", "position", "Position", SINCE), "have held X"),
        (("Vote", "voter", "onMotion", "Motion", SINCE), "voted on X"),
        (("Inspection", "inspectedBy", "bridge", "Bridge", SINCE), "inspected X"),
        (("Attendance", "person", "course", "Course", SINCE), "attended X"),
        (("", "athlete", "medal", "Award"), "won X"),
        (("AwardRecord", "person", "award", "Award", 'ex:year "201{n}"^^xsd:gYear'), "won X"),
        (("Candidacy", "candidate", "election", "Election", SINCE), "have been candidates in X"),
        (("Tenancy", "tenant", "flat", "Flat", SINCE), "have been tenants of X"),
        (("Authorship", "relates", "relates", "Book"), "wrote X"),
        (("Position", "relates", "relates", "Company", SINCE), "have held a position in X"),
        (("Nomination", "person", "award", "Award", SINCE), "have been nominated for X"),
    ],
)
def test_a_row_is_said_by_its_noun_and_in_the_perfect_if_it_may_be_over(tmp_path, row, expected):
    project = loaded(tmp_path, graph(*row))
    assert {words: step.target for words, step in shortcuts(project).items()} == {expected: EX + row[3]}
    assert [step.target for step in shortcuts(project, row[3]).values()] == [EX + "Person"]


@pytest.mark.parametrize(
    ("row", "untrue"),
    [
        (("Attendance", "person", "course", "Course", "ex:present {odd}"), "attended"),
        (("Attendance", "person", "course", "Course", 'ex:mark "M{odd}"'), "attended"),
        (("AwardRecord", "person", "award", "Award", 'ex:outcome "R{odd}"'), "won"),
        (("AwardResult", "person", "award", "Award", "ex:rank {n}"), "won"),
        (("NominationRecord", "person", "award", "Award", SINCE), "won"),
        (("", "nominee", "award", "Award"), "won"),
        (("", "person", "nominatedForAward", "Award"), "won"),
        (("PlannedInspection", "inspector", "bridge", "Bridge", SINCE), "inspected"),
        (("FormerMembership", "member", "club", "Club"), "are members"),
        (("Scholarship", "person", "university", "University"), "scholars of"),
        (("Sponsorship", "person", "company", "Company"), "sponsors of"),
        (("Membership", "^approved", "club", "Club"), "members of"),
        (("Q123", "person", "award", "Award"), "won"),
        (("Nomination", "person", "by", "Club"), "nominated for"),
        (("Membership", "person", "P12", "Club"), "members of"),
        (("Application", "person", "position", "Position", SINCE), "held"),
        (("Membership", "approvedBy", "club", "Club", SINCE), "members of"),
        (("Inspection", "inspector", "checklistUsed", "Checklist", SINCE), "inspected"),
    ],
)
def test_no_more_is_said_than_the_row_tells(tmp_path, row, untrue):
    project = loaded(tmp_path, graph(*row))
    assert links(project, "Person") or row[0] in ("", "Q123")
    assert not [words for words in shortcuts(project) if untrue in words]


def test_one_property_may_lead_to_both_ends_of_a_named_row(tmp_path):
    turtle = graph("Association", "refersTo", "refersTo", "Disease", 'rdfs:label "Finding of study {n}x"')
    project = loaded(tmp_path, turtle.replace("ex:Person", "ex:Gene"))
    (step,) = shortcuts(project, "Disease").values()
    several = m.Linked(m.link_of(step), m.Members(EX + "Gene"))
    assert shortcuts(project, "Disease").keys() == {"are associated with X"}
    assert listed(project, m.Listing(m.Members(EX + "Disease", (several,)))) == ["o0", "o1", "o2"]


def test_nodes_that_several_properties_share_out_are_passed_through(tmp_path):
    lines = [f':n{n} a ex:DateTimeValue ; ex:dateTime "201{n}-01-01T00:00:00"^^xsd:dateTime .' for n in range(6)]
    lines += [f':b{n} a ex:Book ; rdfs:label "{OTHERS[n]}" ; ex:dateTimeValue :n{n} .' for n in range(3)]
    lines += [f':f{n} a ex:Festival ; rdfs:label "{OTHERS[n]} Days" ; ex:start :n{n + 3} .' for n in range(3)]
    project = loaded(tmp_path, "\n".join(lines))
    assert (values(project, "Book").keys(), values(project, "Festival").keys()) == ({"date"}, {"start date"})


def test_a_node_that_is_labelled_by_its_figure_is_that_figure(tmp_path):
    lines = [f':b{n} a ex:Tent ; rdfs:label "{name}" ; ex:listPrice :c{n} .' for n, name in enumerate(OTHERS)]
    lines += [f':c{n} a ex:UnitPrice ; rdfs:label "$1{n}.99" ; ex:price 1{n}.99 .' for n in range(3)]
    assert values(loaded(tmp_path, "\n".join(lines)), "Tent").keys() == {"list price"}


def test_a_route_has_the_stops_of_its_trips(tmp_path):
    lines = [f':r{n} a ex:Route ; rdfs:label "{name}" .' for n, name in enumerate(OTHERS)]
    lines += [f':s{n} a ex:Stop ; rdfs:label "{name} Square" .' for n, name in enumerate(PEOPLE)]
    lines += [f":trip-{n}-a a ex:Trip ; ex:route :r{n % 2} ." for n in range(4)]
    lines += [
        f"[] a ex:StopTime ; ex:trip :trip-{n % 4}-a ; ex:stop :s{n % 2 + n // 4} ; ex:wait {n} ." for n in range(8)
    ]
    project = loaded(tmp_path, "\n".join(lines))
    has_stops = m.Linked(m.link_of(shortcuts(project, "Route")["have X"]), m.Members(EX + "Stop"))
    assert listed(project, m.Listing(m.Members(EX + "Route", (m.Not(has_stops),)))) == ["r2"]


@pytest.mark.parametrize(
    ("row", "more", "is_unknown"),
    [
        ("PostAssertion", 'rdfs:label "Post Assertion: #1{n}"', True),
        ("Activity", 'rdfs:label "CHEM_ACT_2042{n}"', True),
        ("Claim", f'rdfs:label "Claim #1{{n}}" ; {SINCE}', False),
        ("Sensor", 'rdfs:label "Sensor 1{n}"', False),
    ],
)
def test_a_row_that_is_labelled_by_its_number_has_no_name(tmp_path, row, more, is_unknown):
    names = loaded(tmp_path, graph(row, "person", "office", "Office", more)).worded.names
    assert names.are_unknown(EX + row) == is_unknown


def test_several_nodes_that_each_stand_for_a_text_are_one_field(tmp_path):
    value = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#value>"
    books = (
        f':b{n} a ex:Book ; rdfs:label "{name}" ; ex:subject [ {value} "Sea" ], [ {value} "Topic {n}" ] .'
        for n, name in enumerate(OTHERS)
    )
    assert values(loaded(tmp_path, "\n".join(books)), "Book").keys() == {"subject"}


def test_things_that_are_filed_as_subclasses_are_still_asked_about(tmp_path):
    races = (f':e{n} a ex:Race ; rdfs:label "{name}" ; rdfs:subClassOf :Running .' for n, name in enumerate(OTHERS))
    assert loaded(tmp_path, "\n".join(races)).graph.inventory.classes == [EX + "Race"]


@pytest.mark.parametrize(("lengths", "unit"), [((54_000, 180_000, 920_000), "m"), ((54, 180, 920), None)])
def test_a_vocabularys_unit_is_said_only_if_the_values_bear_it_out(tmp_path, lengths, unit):
    length = "http://dbpedia.org/ontology/length"
    rivers = (f':r{n} a ex:River ; rdfs:label "{OTHERS[n]}" ; <{length}> {each} .' for n, each in enumerate(lengths))
    assert loaded(tmp_path, "\n".join(rivers)).worded.lexicon.declared_unit(length) == unit


def test_amounts_beside_several_units_of_their_own_are_not_added_up(tmp_path):
    more = 'ex:doseAmount {n} ; ex:doseUnit "u{odd}" ; ex:netAmount {n}.5'
    lexicon = loaded(tmp_path, graph("Usage", "person", "drug", "Drug", more)).worded.lexicon
    assert lexicon.property_words(EX + "doseAmount", "number").use == "detail"
    assert lexicon.property_words(EX + "netAmount", "number").use == "amount"


def test_a_label_that_only_puts_its_table_before_the_name_is_not_said(tmp_path):
    names = loaded(tmp_path, ':o a ex:Office ; rdfs:label "Office: consul" ; ex:name "consul" .').worded.names
    assert names.names_of(f"<{DATA}o>") == ("consul",)


def test_a_vehicle_is_known_by_its_number(tmp_path):
    more = 'ex:vehicleNumber "441 10{n}"'
    assert (
        loaded(tmp_path, graph("Trainset", "keeper", "depot", "Depot", more)).worded.names.nameability(EX + "Trainset")
        == 1
    )


def test_a_corpus_asks_about_the_things_and_mentions_no_row(tmp_path, term_matching):
    turtle = graph("Membership", "^hasMembership", "club", "Club", SINCE)
    built = build_graph(tmp_path, turtle)
    texts = [each["question_text"] for each in built.questions if each["family"] != "schema"]
    assert any(re.search(r"has \w+ \w+ been a member of|\w+ has been a member of", text) for text in texts)
    assert not [text for text in texts if "row-" in text or "memberships" in text]
    oracle.assert_guarantees(built)
