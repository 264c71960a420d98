"""Whole questions as a reader sees them, on a small clinic whose words are all derived from its labels."""

import re

import pytest

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import slots_of, with_slots
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.sentences.size import reads_in_one_pass
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, step, value, worded

CLINIC = "\n".join(
    f':v{n} a ex:Vet ; ex:firstName "Ann{n}" ; ex:surname "Lee{n}" ; ex:worksIn :d{n % 2} ; ex:supervisedBy :v{n // 3} .'
    f':d{n % 2} a ex:Department ; rdfs:label "{("Surgery", "Radiology")[n % 2]}" ; ex:reportsTo :b{n % 2} .'
    f':b{n % 2} a ex:Board ; rdfs:label "{("Surgery", "Kelso Trust")[n % 2]}" .'
    f':m{n % 2} a ex:Medication ; rdfs:label "{("meloxicam", "ketamine")[n % 2]}" .'
    f':90{n} a ex:RepeatPrescription ; ex:identifier "RX-{n}" ; ex:prescribedBy :v{n % 3} ; ex:drug :m{n % 2} ; '
    f'ex:dose {n}.5 ; ex:riskCategory {n % 2 + 1} ; ex:route "{("oral", "by needle")[n % 2]}" .'
    f':k{n} a ex:BoardingKennel ; rdfs:label "Lark Rise {"ABCDEF"[n]}" ; ex:width {n}.5 ; ex:numberOfRuns {n * 7 + 2} ; '
    f'ex:risk "{("low", "high")[n % 2]}" ; ex:builtBy :v{n % 2} ; ex:builtOn "201{n}-05-01"^^xsd:date ; ex:adjoins :k{(n + 1) % 6} .'
    for n in range(6)
)
VET, DEPARTMENT, BOARD, MEDICATION, PRESCRIPTION, KENNEL = (
    EX + name for name in ("Vet", "Department", "Board", "Medication", "RepeatPrescription", "BoardingKennel")
)
WORKS_IN, SUPERVISED = m.link_of(step(VET, "worksIn", DEPARTMENT)), m.link_of(step(VET, "supervisedBy", VET))
REPORTS_TO, DRUG = m.link_of(step(DEPARTMENT, "reportsTo", BOARD)), m.link_of(step(PRESCRIPTION, "drug", MEDICATION))
PRESCRIBED = m.link_of(step(PRESCRIPTION, "prescribedBy", VET))
DOSE, ITS_DEPARTMENT = value(PRESCRIPTION, "dose"), m.Along(WORKS_IN, m.Members(DEPARTMENT))


def to(link):
    return m.Members(link.source, (m.Linked(link, m.Named(link.target)),))


def dose_of(things):
    return m.Measure("average", things, DOSE)


def having(name, kind, datatype):
    return m.Members(PRESCRIPTION, (m.Equals(value(PRESCRIPTION, name, kind, datatype)),))


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    return load(tmp_path_factory.mktemp("clinic"), graph=CLINIC)


def asked(project, meaning, name, words=""):
    """Its five wordings, with the one slot filled."""
    (slot,) = slots_of(with_slots(meaning, project.graph.terms.short))
    term = (
        f'"{name}"'
        if words
        else next(each for each in project.graph.inventory.snapshot.terms if each.endswith(f"{name}>"))
    )
    filling, giveaways = (
        project.makers.instantiator(None).filling,
        Giveaways(project.worded.lexicon, project.worded.names),
    )
    return [
        filling.fill(text, {slot: Filler(term, words)}, giveaways, 1).text
        for text in worded(project, meaning).paraphrases
    ]


@pytest.mark.parametrize(
    ("meaning", "name", "said"),
    [
        (m.Description(m.Named(KENNEL)), "k1", " Lark Rise B"),
        (m.Values(m.Named(PRESCRIPTION), DOSE), "901", "of repeat prescription RX-1"),
        # A board is called Surgery too.
        (m.Listing(to(WORKS_IN)), "d0", "in the Surgery department"),
        (dose_of(to(DRUG)), "m0", "the meloxicam repeat prescriptions"),
        (m.Count(to(PRESCRIBED)), "v1", "made by Ann1 Lee1"),
    ],
)
def test_a_name_has_its_type_only_where_it_needs_one(clinic, meaning, name, said):
    assert [text for text in asked(clinic, meaning, name) if said not in text or "kennel" in text] == []


@pytest.mark.parametrize(
    ("things", "words", "said"),
    [
        (having("riskCategory", "number", "integer"), "2", "the risk category 2 repeat prescriptions"),
        (having("route", "text", "string"), '"by needle"', 'prescriptions with the route "by needle"'),
    ],
)
def test_a_value_stands_before_the_noun_or_after_with(clinic, things, words, said):
    assert said in asked(clinic, dose_of(things), words.strip('"'), words)[0]


@pytest.mark.parametrize(
    ("quantity", "question"),
    [
        (ITS_DEPARTMENT, "Which department does Ann4 Lee4 work in?"),
        (
            m.Along(SUPERVISED, m.Members(VET), ITS_DEPARTMENT),
            "Which department does Ann4 Lee4's supervisor work in?",
        ),
    ],
)
def test_a_links_own_verb_asks_in_every_wording(clinic, quantity, question):
    wordings = asked(clinic, m.Values(m.Named(VET), quantity), "v4")
    assert wordings[0] == question
    assert len(set(wordings)) == 5
    assert not any(re.search(r"\b(that|in which)\b", text) for text in wordings)


RUNS, BUILT = value(KENNEL, "numberOfRuns", datatype="integer"), value(KENNEL, "builtOn", "date", "date")
BUILT_BY = m.link_of(step(KENNEL, "builtBy", VET))


@pytest.mark.parametrize(
    ("meaning", "name", "question"),
    [
        (m.Values(m.Named(KENNEL), RUNS), "k1", "How many runs does Lark Rise B have?"),
        (m.Values(m.Named(KENNEL), BUILT), "k1", "When was Lark Rise B built?"),
        (
            m.Measure("total", to(BUILT_BY), RUNS),
            "v1",
            "How many runs do the boarding kennels built by Ann1 Lee1 have in total?",
        ),
        (
            m.Listing(m.Best(to(BUILT_BY), RUNS)),
            "v1",
            "Which boarding kennel built by Ann1 Lee1 has the most runs?",
        ),
        (m.Listing(m.Best(to(BUILT_BY), BUILT)), "v1", "What is the newest boarding kennel built by Ann1 Lee1?"),
        (
            m.Table(m.Named(KENNEL), (m.Column(RUNS), m.Column(BUILT))),
            "k1",
            "How many runs does Lark Rise B have, and when was it built?",
        ),
    ],
)
def test_a_value_is_asked_for_by_its_verb(clinic, meaning, name, question):
    wordings = asked(clinic, meaning, name)
    assert wordings[0] == question
    assert len(set(wordings)) == 5
    assert not any("number of" in text or "among those" in text for text in wordings)


def test_one_event_is_said_once_with_its_agent_and_its_time(clinic):
    things = m.Members(KENNEL, (m.Linked(BUILT_BY, m.Named(VET)), m.Equals(m.Year(BUILT))))
    assert worded(clinic, m.Count(things)).name == "How many boarding kennels were built by … in …?"


def test_an_adjective_stands_before_its_fields_noun(clinic):
    things = m.Members(KENNEL, (m.Equals(value(KENNEL, "risk", "text", "string")),))
    assert asked(clinic, m.Listing(things), "low", '"low"')[0] == "Which boarding kennels have low risk?"


def test_three_nouns_are_not_chained_nor_a_verb_put_after_a_described_ranking(clinic):
    supervisor = m.Along(BUILT_BY, m.Members(VET), m.Along(SUPERVISED, m.Members(VET)))
    assert reads_in_one_pass(m.Values(m.Named(KENNEL), supervisor), clinic.worded.frames)
    assert not reads_in_one_pass(m.Values(to(BUILT_BY), supervisor), clinic.worded.frames)
    adjoining = m.Along(m.link_of(step(KENNEL, "adjoins", KENNEL)), m.Members(KENNEL))
    assert reads_in_one_pass(m.Values(m.Best(m.Members(KENNEL), RUNS), adjoining), clinic.worded.frames)
    assert not reads_in_one_pass(m.Values(m.Best(to(BUILT_BY), RUNS), adjoining), clinic.worded.frames)


def test_a_clause_within_a_clause_needs_no_second_that(clinic):
    meaning = m.Listing(m.Members(VET, (m.Linked(WORKS_IN, to(REPORTS_TO)),)))
    assert all("work in departments reporting to Kelso Trust" in text for text in asked(clinic, meaning, "b1"))


def test_two_verbs_do_not_both_wait_unless_a_role_stands_for_one(clinic):
    onward = m.Along(WORKS_IN, m.Members(DEPARTMENT), m.Along(REPORTS_TO, m.Members(BOARD)))
    assert not reads_in_one_pass(m.Values(m.Named(VET), onward), clinic.worded.frames)
    by_role = m.Along(SUPERVISED, m.Members(VET), ITS_DEPARTMENT)
    assert reads_in_one_pass(m.Values(m.Named(VET), by_role), clinic.worded.frames)


def test_a_limit_is_said_by_its_verb_and_a_maximum_is_a_number_of_things(tmp_path):
    crates = (
        f':c{n} a ex:Crate ; rdfs:label "Crate {n}" ; ex:weight {n}.5 ; ex:maxBottles {n * 7} .' for n in range(6)
    )
    project, crate = load(tmp_path, graph="\n".join(crates)), EX + "Crate"
    heavy = m.Listing(m.Members(crate, (m.Compared(value(crate, "weight"), "above"),)))
    assert all("weigh more than" in each for each in worded(project, heavy).paraphrases)
    most = m.Values(m.Named(crate), value(crate, "maxBottles", datatype="integer"))
    assert worded(project, most).name == "What is the maximum number of bottles for …?"
