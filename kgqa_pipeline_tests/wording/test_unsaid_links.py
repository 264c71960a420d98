"""What people leave unsaid: the name of the only link, a vocabulary's stiff noun, and a row's number."""

from dataclasses import replace

import pytest

from kgqa_pipeline import Settings
from kgqa_pipeline.project.worded import WordedGraph
from kgqa_pipeline.wording.derive_links import link_words
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.proper_names import takes_the
from kgqa_pipeline_tests.building import DATA, EX, write_graph

SCHEMA, SOSA, FOAF = "https://schema.org/", "http://www.w3.org/ns/sosa/", "http://xmlns.com/foaf/0.1/"
DAY = '"2024-03-01"^^<http://www.w3.org/2001/XMLSchema#date>'
TOWNS = ("Ashby", "Brill", "Corfe", "Deal", "Eye")
GRAPH = "\n".join(
    [
        *(
            f':v{n} a <{SCHEMA}EntertainmentBusiness> ; rdfs:label "Puzzle {town}" .'
            f':show{n} a ex:Show ; rdfs:label "Night in {town}" ; ex:venue :v{n % 2} .'
            f':p{n} a <{SOSA}Platform> ; rdfs:label "{town} Weather Station" .'
            f':e{n} a <{FOAF}Person> ; rdfs:label "Ann {town}" ; ex:employeeNumber "E70{n}" .'
            f':b{n} a ex:Broker ; rdfs:label "{town} Risk {("Partners", "Brokers")[n % 2]}" .'
            f':acct{n} a ex:Account ; ex:tradingName "{town} Bakery" ; ex:contactName "Bo {town}" .'
            f':plane{n} a ex:Aircraft ; ex:tailNumber "G-ABC{town[0]}" .'
            f':t{n} a ex:Trial ; rdfs:label "A study of NV-{n}70 in adults" .'
            f":r{n} a <{SCHEMA}Review> ; <{SCHEMA}itemReviewed> :show{n % 2} ."
            for n, town in enumerate(TOWNS)
        ),
        *(
            f":Batch_{n} a ex:Batch ; ex:day {DAY} ; ex:deliveredTo :acct{n % 5} . :Invoice_{n} a ex:Invoice ."
            f":Trip_{n + 7000} a ex:Trip ."
            for n in range(1, 61)
        ),
    ]
)


@pytest.fixture(scope="module")
def worded(tmp_path_factory):
    return WordedGraph(Settings(sources=write_graph(tmp_path_factory.mktemp("unsaid"), GRAPH))).read()


def thing(noun, kind="thing", *, one=True):
    return End((noun,), one, person=kind == "person", kind=kind, dated=kind == "event", unrivalled=True)


def said(subject, label, value):
    return link_words(tuple(label.split()), replace(subject, only_one=False), value).pair[0].verbal.said("X")


@pytest.mark.parametrize(
    ("subject", "label", "value", "expected"),
    [
        (thing("escape room"), "venue", thing("business", "organisation"), "are at X"),
        (thing("painting", "work"), "collection", thing("museum", "place"), "are at X"),
        (thing("race result"), "bird", thing("pigeon"), "are for X"),
        (thing("order", "event"), "customer", thing("subscriber", "person"), "are for X"),
        (thing("incident", "event"), "affected river", thing("river", "place"), "affected X"),
        (thing("painting", "work"), "exhibition history", thing("exhibition", "event", one=False), "were in X"),
        (thing("trial", "event"), "site", thing("site", "place", one=False), "are at X"),
        (thing("dataset", "work"), "license", thing("license"), "are under X"),
        (thing("admission", "event"), "consultant", thing("consultant", "person"), "are with X"),
        (thing("film", "work"), "production company", thing("company", "organisation"), "were produced by X"),
        (thing("inspection", "event"), "inspector", thing("inspector", "person"), "were conducted by X"),
        (thing("bid", "event"), "bidder", thing("firm", "organisation"), "were made by X"),
        (thing("race", "event"), "organiser", thing("club", "organisation"), "were organised by X"),
        (thing("parcel"), "destination", thing("town", "place"), "have X as their destination"),
        (thing("spill", "event"), "nearest station", thing("station", "place"), "have X as their nearest station"),
    ],
)
def test_the_only_link_between_two_classes_is_said_in_everyday_words(subject, label, value, expected):
    assert said(subject, label, value) == expected


def test_a_role_is_said_where_another_link_rivals_it():
    rivalled = replace(thing("business", "organisation"), unrivalled=False)
    assert said(thing("escape room"), "venue", rivalled) == "have X as their venue"


def test_what_was_done_to_an_entry_in_a_log_is_past(worded):
    forward, _ = worded.lexicon.link(EX + "Batch", EX + "deliveredTo", EX + "Account", True, False)
    assert forward.said("X") == "were delivered to X"


def test_a_class_says_more_than_a_vocabularys_role(worded):
    assert worded.lexicon.role(SCHEMA + "Review", SCHEMA + "itemReviewed", EX + "Show", True, False, False) == "show"


def test_a_widely_used_class_goes_by_the_graphs_own_word(worded):
    classes = SCHEMA + "EntertainmentBusiness", SOSA + "Platform", FOAF + "Person"
    assert [*map(worded.lexicon.singular, classes)] == ["venue", "weather station", "employee"]


def test_a_name_or_a_code_wins_over_the_end_of_an_iri(worded):
    for entity, class_name, expected in [("acct0", "Account", "Ashby Bakery"), ("plane0", "Aircraft", "G-ABCA")]:
        assert [each.text for each in worded.names.mentions(f"<{DATA}{entity}>", EX + class_name)] == [expected]


def test_neither_a_firms_name_nor_a_title_is_cut_short(worded):
    assert worded.lexicon.noun(EX + "Broker").kind == "organisation"
    for entity, class_name in [("b0", "Broker"), ("t1", "Trial")]:
        assert worded.names.partial_mention(f"<{DATA}{entity}>", EX + class_name, True) is None


def test_a_number_that_only_counts_rows_is_a_key(worded):
    assert [worded.names.go_by_keys(EX + each) for each in ("Batch", "Invoice", "Trip")] == [True, False, False]


def test_bodies_prizes_and_rivers_take_an_article():
    with_one = ["Department of Chemistry", "River Corve", "Critics Circle Prize", "Abbey Hotel"]
    without = ["Hartwell University", "Westford Studios", "Kim Lodge", "Head of Sales"]
    assert [name for name in with_one + without if takes_the(name)] == with_one
