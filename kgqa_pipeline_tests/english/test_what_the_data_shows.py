"""Words that a label or a vocabulary gets wrong, and that the things themselves put right."""

from dataclasses import replace

import pytest

from kgqa_pipeline.graph.vocabulary import RESOURCE, SKOS
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Step
from kgqa_pipeline.wording.dates import date_noun
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline_tests.building import DATA, EX
from kgqa_pipeline_tests.english.test_deeds import all_said
from kgqa_pipeline_tests.english.test_grammar import load, step, value, worded
from kgqa_pipeline_tests.wording.test_unsaid_links import DAY, SCHEMA, said, thing

CRM, DC = "http://www.cidoc-crm.org/cidoc-crm/", "http://purl.org/dc/terms/"
MEMBER_OF, PERSON, GROUP = CRM + "P107i_is_current_or_former_member_of", CRM + "E21_Person", CRM + "E74_Group"
GRAPH = "\n".join(
    f':a{n} a <{PERSON}> ; rdfs:label "Ann {name}" ; <{MEMBER_OF}> :g{n % 3} ; <{CRM}P2_has_type> :s{n % 2} ; '
    f'ex:plays "{("bass", "piano")[n % 2]}" ; ex:livesAboard "{("Y", "N", "yes", "no")[n % 2]}" .'
    f':g{n % 3} a <{GROUP}> ; rdfs:label "{("French", "Dutch", "American, born Wales")[n % 3]}" .'
    f':s{n % 2} a <{CRM}E55_Type> ; rdfs:label "{("Male", "Female")[n % 2]}" .'
    f':map{n} a ex:Map{f", <{SKOS}Collection>" * (n > 0)} ; rdfs:label "{name} map" ; <{DC}references> :ref{n} .'
    f':ref{n} a ex:Paper ; rdfs:label "On {name}" ; <{DC}isPartOf> :map{n} ; ex:about :t{n % 2} .'
    f':key{n} a ex:Legend ; <{DC}isPartOf> :map{n} . :t{n % 2} a ex:Topic ; rdfs:label "T{n % 2}0" .'
    f':c{n} a <{SCHEMA}MusicEvent> ; rdfs:label "{name} live" ; <{SCHEMA}startDate> {DAY} ; '
    f"<{SCHEMA}eventStatus> <{SCHEMA}Event{('Cancelled', 'Scheduled')[n % 2]}> ."
    f":bill{n} a ex:Bill ; ex:dueDate {DAY} ; ex:feePaid {n}0.5 . :ParkLodge_10{n} a ex:Room ."
    for n, name in enumerate(("Ashby", "Brill", "Corfe", "Deal", "Eye", "Frome"))
)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return load(tmp_path_factory.mktemp("shown"), "properties: {}", GRAPH)


@pytest.fixture(scope="module")
def lexicon(project):
    return project.worded.lexicon


@pytest.mark.parametrize(
    ("subject", "label", "end", "expected"),
    [
        (thing("season", "event"), "school ID", thing("school", "organisation"), "are at X"),
        (thing("parcel"), "deliver to locker", thing("locker"), "are delivered to X"),
        (thing("courier", "person"), "deliver to", thing("town", "place"), "deliver to X"),
        (thing("flight", "event"), "operated with", thing("aircraft"), "were operated with X"),
        (thing("meeting", "event"), "organizer", thing("club", "organisation"), "were organized by X"),
        (thing("meeting", "event"), "apologies from", thing("member", "person"), "have apologies from X"),
        (thing("tender"), "buyer", thing("council", "organisation"), "are for X"),
        (thing("painting", "work"), "buyer", thing("collector", "person"), "were bought by X"),
    ],
)
def test_a_verb_suits_its_subject(subject, label, end, expected):
    assert said(subject, label, end) == expected


def test_people_are_french_and_do_not_belong_to_it(project, lexicon):
    link = m.link_of(Step(PERSON, MEMBER_OF, False, GROUP, to_one=True, from_one=False, needs_type=False))
    found = all_said(project, m.Members(PERSON, (m.Linked(link, m.Named(GROUP)),)))
    assert lexicon.singular(GROUP) == "nationality"
    assert "… people" in found
    assert "belong" not in found


def test_a_category_is_called_by_what_its_values_tell(lexicon):
    assert lexicon.role(PERSON, CRM + "P2_has_type", CRM + "E55_Type", True, False, False) == "sex"


def test_a_paper_is_no_part_of_what_cites_it(lexicon):
    assert lexicon.link(EX + "Paper", DC + "isPartOf", EX + "Map", True, True) is None
    assert lexicon.link(EX + "Legend", DC + "isPartOf", EX + "Map", True, True)[0].said("X") == "are part of X"


def test_a_general_class_gives_way_to_the_graphs_own(lexicon):
    assert [lexicon.noun(iri).abstract for iri in (SKOS + "Collection", EX + "Map")] == [True, False]


def test_about_needs_no_topic(project):
    about = m.Linked(m.link_of(step(EX + "Paper", "about", EX + "Topic")), m.Named(EX + "Topic"))
    found = all_said(project, m.Members(EX + "Paper", (about,)))
    assert "about …" in found
    assert "about the topic" not in found


@pytest.mark.parametrize("name", ["plays", "livesAboard"])
def test_a_verb_that_is_said_as_a_noun_is_doubtful(project, name):
    assert project.worded.frames.of_value(value(PERSON, name, "text", "string")).fluency == "awkward"


def test_dates_tell_what_happened(lexicon):
    dates = (SCHEMA + "MusicEvent", SCHEMA + "startDate"), (EX + "Bill", EX + "dueDate")
    events = [lexicon.happening(*each, "date").said() for each in dates]
    assert events == ["took place", "were due"]
    assert [date_noun([each, "on"], "date") for each in ("booked", "planned")] == ["booking date", "planned date"]


def test_a_status_does_not_repeat_its_property(lexicon):
    assert lexicon.value_words(SCHEMA + "eventStatus", f"<{SCHEMA}EventCancelled>", False) == '"cancelled"'


def test_an_iri_of_words_and_a_number_is_said_with_spaces(project):
    (mention,) = project.worded.names.mentions(f"<{DATA}ParkLodge_104>", RESOURCE)
    assert mention.text == "Park Lodge 104"


def test_a_start_so_long_ago_is_when_a_thing_began():
    start = FieldWords(Noun("start", "starts"), "measure", "million years ago", None, None)
    assert start.bounding.said() == "began"
    assert replace(start, unit="km").bounding is None


def test_what_was_paid_is_for_a_thing(project):
    fee = m.Values(m.Named(EX + "Bill"), value(EX + "Bill", "feePaid"))
    assert "fee paid for" in worded(project, fee).name


@pytest.mark.parametrize(
    ("noun", "names", "expected"),
    [
        ("Ethnicity", ("Hispanic", "Asian"), True),
        ("MaritalStatus", ("Married", "Single"), True),
        ("Language", ("French", "German"), False),
        ("HairColor", ("Black", "Brown"), False),
        ("Priority", ("High", "Low"), False),
    ],
)
def test_names_stand_as_adjectives_only_if_they_say_what_people_are(tmp_path, noun, names, expected):
    graph = "".join(f':v{n} a ex:{noun} ; rdfs:label "{name}" .' for n, name in enumerate(names))
    assert load(tmp_path, "properties: {}", graph).worded.lexicon.names_describe(EX + noun) == expected
