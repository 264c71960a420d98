"""A link is said from each end, with a name and with a count, as people in its trade would say it."""

from dataclasses import replace

import pytest

from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wordings import sentence
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import with_slots
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, value

LINKS = """Lease landlord Person, Clinic town Town, Match venue Stadium, Match homeTeam Team, Match awayTeam Team,
Order purchasedBy Customer, Order purchased Garment, Director directed Movie, Book creator Person, Pipe fromNode Node,
Movie screenplayBy Person, Photo photographer Person, Observation telescope Telescope, Route agency Agency,
Candidate previousEmployer Company, Vehicle model VehicleModel, Candidacy standingFor Party, Stand estate Estate,
Pipe toNode Node, Fund benchmark Index, Hotel amenity Amenity,
Album masteredBy Person, Coin acquiredFrom Dealer, Person father Person, LossEvent lossEventHasWeatherCondition Weather"""
PEOPLE = ("Person", "Customer", "Director", "Candidate")
FIELDS = {
    **dict.fromkeys(("Order", "Observation", "Match"), 'ex:date "201{}-03-01"^^xsd:date'),
    **dict.fromkeys(PEOPLE, 'ex:firstName "Ann{}" ; ex:surname "Lee"'),
    "VehicleModel": 'ex:seats {} ; ex:make "Fiat"',
    "Movie": 'ex:director "Ann Lee{}"',
    "Course": 'ex:trainer "Ann Lee{}"',
}
TRIPLES = [each.split() for each in LINKS.split(",")]
CLASSES = sorted({each for source, _, target in TRIPLES for each in (source, target)} | {*FIELDS})
NAMES = ("Alder", "Brayton", "Corvin", "Dunmore", "Elwick", "Farley")
GRAPH = "\n".join(
    [f":{source}{n} ex:{link} :{target}{5 - n // 2} ." for source, link, target in TRIPLES for n in range(6)]
    + [
        f':{each}{n} a ex:{each} ; rdfs:label "{name} Holm{at}x" ; {FIELDS.get(each, "").format(n)} .'
        for at, each in enumerate(CLASSES)
        for n, name in enumerate(NAMES)
    ]
)


@pytest.fixture(scope="module")
def trades(tmp_path_factory):
    return load(tmp_path_factory.mktemp("trades"), graph=GRAPH)


def step_of(project, name):
    source = next(source for source, link, _ in TRIPLES if link == name)
    steps = (each.step for each in project.graph.facts.relations(EX + source))
    return next(each for each in steps if each.property == EX + name and not each.inverse)


def said(project, meaning):
    voice = Voice(project.worded.frames, project.worded.lexicon, 0, typed=False)
    return SLOT.sub("…", sentence(with_slots(meaning, project.graph.terms.short), voice))


def to_a_name(step):
    return m.Listing(m.Members(step.source, (m.Linked(m.link_of(step), m.Named(step.target)),)))


def of_a_name(step):
    return m.Values(m.Named(step.source), m.Along(m.link_of(step), m.Members(step.target)))


def with_many(step, bound="above"):
    count = m.Summary("count", m.link_of(m.backwards(step)), m.Members(step.source))
    return m.Listing(m.Members(step.target, (m.Compared(count, bound),)))


@pytest.mark.parametrize(
    ("link", "ask", "expected"),
    [
        ("landlord", with_many, "Which landlords have more than … leases?"),
        ("landlord", lambda step: with_many(step, "below"), "Which people are the landlord of fewer than … leases?"),
        ("town", with_many, "Which towns have more than … clinics?"),
        ("town", of_a_name, "Which town is … in?"),
        ("venue", with_many, "Which stadiums have more than … matches?"),
        ("homeTeam", with_many, "Which teams are the home team of more than … matches?"),
        ("previousEmployer", with_many, "Which companies are the previous employer of more than … candidates?"),
        ("purchasedBy", to_a_name, "Which orders were placed by …?"),
        ("purchased", to_a_name, "What are the orders for …?"),
        ("directed", of_a_name, "Which movie did … direct?"),
        ("creator", to_a_name, "Which books were written by …?"),
        ("fromNode", to_a_name, "Which pipes start at …?"),
        ("screenplayBy", with_many, "Which people wrote the screenplay of more than … movies?"),
        ("photographer", to_a_name, "Which photos were taken by …?"),
        ("telescope", to_a_name, "Which observations have the telescope …?"),
        ("agency", to_a_name, "Which routes belong to …?"),
        ("standingFor", to_a_name, "Which candidacies are standing for …?"),
        ("estate", to_a_name, "Which stands are in …?"),
        ("masteredBy", of_a_name, "Who mastered …?"),
        ("acquiredFrom", to_a_name, "Which coins were acquired from …?"),
        ("father", of_a_name, "Who is …'s father?"),
        (
            "amenity",
            lambda step: with_many(replace(step, to_one=False)),
            "What are the amenities that more than … hotels have?",
        ),
        ("benchmark", with_many, "Which indexes are the benchmark of more than … funds?"),
    ],
)
def test_a_link_is_said_in_everyday_words(trades, link, ask, expected):
    assert said(trades, ask(step_of(trades, link))) == expected


def test_a_thing_has_what_its_model_has(trades):
    step = step_of(trades, "model")
    make = m.Along(m.link_of(step), m.Members(step.target), value(step.target, "make", "text", "string"))
    assert said(trades, m.Values(m.Named(step.source), make)) == "What is the make of …?"


@pytest.mark.parametrize(
    ("owner", "field", "expected"),
    [
        ("Movie", "director", "Which movies were directed by …?"),
        ("Course", "trainer", "Which courses have the trainer …?"),
    ],
)
def test_a_text_field_has_a_verb_only_if_that_takes_such_objects(trades, owner, field, expected):
    things = m.Members(EX + owner, (m.Equals(value(EX + owner, field, "text", "string")),))
    assert said(trades, m.Listing(things)) == expected


def test_a_label_is_measured_without_its_owners_name(trades):
    assert not trades.worded.lexicon.confidence(EX + "lossEventHasWeatherCondition").is_doubtful
