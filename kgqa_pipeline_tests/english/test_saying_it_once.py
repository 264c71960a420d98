"""Words that a noun or a vocabulary would repeat or blur, on a railway whose words are all derived."""

from dataclasses import replace

import pytest

from kgqa_pipeline.english.wordings import wordings_of
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import with_slots
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.wording.predicates import parse
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load, step, value

USED = "http://www.w3.org/ns/prov#used"
RAILWAY = "\n".join(
    f':o{n} a ex:FoundObject ; rdfs:label "O{n}0" ; ex:foundOn :l{n % 2} ; ex:dateFound "201{n}-05-01"^^xsd:date .'
    f':l{n % 2} a ex:Line ; rdfs:label "L{n % 2}0" .'
    f':d{n} a ex:DeliveryVan ; rdfs:label "D{n}0" ; ex:deliveredTo :l{n % 2} .'
    f':v{n} a ex:RepairVan ; rdfs:label "V{n}0" ; ex:contains :u{n}, :u{n // 2} .'
    f':f{n} a ex:Fare ; rdfs:label "F{n}0" ; ex:appliesTo :l{n % 2} .'
    f':u{n} a ex:Uniform ; rdfs:label "U{n}0" ; ex:period "{("Victorian", "Edwardian")[n % 2]}" .'
    f':h{n} a ex:HireEvent ; <{USED}> :u{n // 2} ; ex:startDate "201{n}-05-01"^^xsd:date .'
    f':Q{n} a ex:RacingPigeon ; rdfs:label "Blue {"ABCDEF"[n]}" .'
    f':Q2{n % 2} a ex:PigeonRace ; rdfs:label "{("Kelso", "Elgin")[n % 2]} Cup" ; ex:date "201{n % 2}-05-01"^^xsd:date .'
    f":Q1{n} a ex:RaceResult ; ex:bird :Q{n // 2} ; ex:race :Q2{n % 2} ."
    f":R10{n} a ex:Room ; ex:width {n}.5 ."
    for n in range(6)
)
OBJECT, LINE, UNIFORM, HIRE, RESULT = (
    EX + name for name in ("FoundObject", "Line", "Uniform", "HireEvent", "RaceResult")
)
FOUND = value(OBJECT, "dateFound", "date", "date")


@pytest.fixture(scope="module")
def railway(tmp_path_factory):
    return load(tmp_path_factory.mktemp("railway"), graph=RAILWAY)


def to(source, name, target):
    link = m.link_of(step(EX + source, name, EX + target))
    return m.Members(link.source, (m.Linked(link, m.Named(link.target)),))


def with_many(source, name, target, *, to_one=True):
    link = m.link_of(m.backwards(replace(step(EX + source, name, EX + target), to_one=to_one)))
    return m.Listing(m.Members(link.source, (m.Compared(m.Summary("count", link, m.Members(link.target)), "above"),)))


def all_said(project, meaning):
    slotted, worded = with_slots(meaning, project.graph.terms.short), project.worded
    found = (wordings_of(slotted, worded.frames, worded.lexicon, key).paraphrases for key in range(20))
    return {SLOT.sub("…", text) for each in found for text in each}


@pytest.mark.parametrize(
    ("meaning", "question"),
    [
        (m.Listing(to("FoundObject", "foundOn", "Line")), "Which objects were found on …?"),
        # There are other vans.
        (m.Listing(to("DeliveryVan", "deliveredTo", "Line")), "Which delivery vans are delivered to …?"),
        (m.Count(m.Members(OBJECT, (m.Equals(m.Year(FOUND)),))), "How many objects were found in …?"),
        (m.Values(m.Named(OBJECT), FOUND), "When was … found?"),
        (
            m.Measure("lowest", m.Members(HIRE), value(HIRE, "startDate", "date", "date")),
            "When did the first hire event start?",
        ),
        (with_many("FoundObject", "foundOn", "Line"), "Which lines have more than … found objects?"),
        (with_many("Fare", "appliesTo", "Line"), "Which lines have more than … fares?"),
        (with_many("RepairVan", "contains", "Uniform", to_one=False), "Which uniforms are in more than … repair vans?"),
        (m.Count(m.Members(UNIFORM, (m.Equals(value(UNIFORM, "period", "text", "string")),))), "Count the … uniforms."),
        (m.Listing(to("RaceResult", "race", "PigeonRace")), "Which race results are in …?"),
    ],
)
def test_a_thing_is_said_once_and_by_the_plainest_word(railway, meaning, question):
    assert question in all_said(railway, meaning)


def test_an_order_does_not_open_with_a_verb_that_it_repeats(railway):
    openings = {text.split()[0] for text in all_said(railway, m.Listing(m.Members(OBJECT)))}
    assert "List" in openings
    assert "Find" not in openings


def test_a_date_keeps_its_label_where_nobody_uses_the_noun(railway):
    assert railway.worded.lexicon.words_of(FOUND).noun.singular == "date found"


def test_what_an_event_used_goes_by_its_class(railway):
    assert railway.worded.lexicon.role_noun(replace(step(HIRE, "", UNIFORM), property=USED)) == "uniform"


def test_a_running_number_is_no_name_where_others_of_its_series_have_names(railway):
    assert railway.worded.names.is_anonymous(RESULT)
    assert not railway.worded.names.is_anonymous(EX + "Room")


def test_a_participle_before_a_noun_does_not_stand_for_its_verb():
    said = parse("are scaled versions of {}")
    assert said.said("X", plural=False) == "is a scaled version of X"
    assert not said.drops_its_verb
