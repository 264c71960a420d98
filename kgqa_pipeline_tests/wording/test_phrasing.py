"""Names and values as they stand in a sentence."""

from dataclasses import replace

import pytest

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.answers.gold import UnfairError
from kgqa_pipeline.meanings.slots import Filler, Slot
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.name_forms import uninverted
from kgqa_pipeline.wording.proper_names import takes_the
from kgqa_pipeline_tests.building import DATA, EX
from kgqa_pipeline_tests.english.test_grammar import load

LABELLED = {
    "Firm": ["Hayes Foods", "University of Oslo", "Caledon Oil plc", "McDonald's", "Leeds City Council", "Acme Inc."],
    "Department": ["Research and Design", "English", "Institute of Ecology"],
    "Project": ["Mobile App", "Customer Portal"],
    "Author": ["Chen, Rosa", "Jones, Anne", "Jones, Bo", "Smith, Anne", "James Jones"],
    "Novel": ["The Chen Affair", "Golden Sea"],
    "River": ["Seine"],
    "Neighborhood": ["Lakeside"],
    "Office": ["Office: praetor"],
    "Tool": ["A1021 - Torque wrench"],
    "Permit": ["PL 416"],
}
STAFF = [("Ada", "Khan"), ("Bo", "Lund"), ("Bo", "Moss"), ("Cy", "Lund"), ("Cy", "Moss")]
RANDOM = ["00TFDc2RNW3d", "00TQcLXTEW4F", "00TM4EhFciG8", "00TaaTSM16DP", "00TPHZkjeg0e"]
COLOURS, STATES = ("Black", "Grey", "Green"), ("Shut in", "Plugged and abandoned", "Producing")
MAKES, USES = ("Apple", "Shell", "Orange"), ("Tires", "Annual inspection", "Sales")
GRAPH = "\n".join(
    [
        *(
            f':{kind}{n} a ex:{kind} ; rdfs:label "{name}" .'
            for kind, names in LABELLED.items()
            for n, name in enumerate(names)
        ),
        *(
            f':t{n} a ex:Teacher ; ex:firstName "{first}" ; ex:surname "{last}" ; ex:teacherID {n + 1} .'
            for n, (first, last) in enumerate(STAFF)
        ),
        ':s1 a ex:Student ; ex:firstName "Ada" ; ex:surname "Roe" . :s2 a ex:Student ; ex:firstName "Di" ; ex:surname "Khan" .',
        ":DrNoahGarcia a ex:Doctor . :SamuelOBrien a ex:Doctor . :Aspirin_75mg_Tablet a ex:Medicine .",
        ":Cyclic_7.Homog a ex:Ideal . :Katsura_7.Homog a ex:Ideal . :Reimer_7.Homog a ex:Ideal .",
        "<http://results.example/2016/JamesJones> ex:winner :Author4 .",
        *(f"<urn:crm:{key}> a ex:Call ; ex:minutes 5 ." for key in RANDOM),
        *(f':e{n} a ex:Assertion ; rdfs:label "Assertion: #{n + 70}" . :4_I1{n} a ex:Trip .' for n in range(4)),
        *(f':i{n} a ex:Invoice ; rdfs:label "Invoice: #{n + 70}" .' for n in range(4)),
        *(
            f':p{n} a ex:Pump ; ex:color "{COLOURS[n % 3]}" ; ex:status "{STATES[n % 3]}" ; ex:brand "{MAKES[n % 3]}" ; '
            f'ex:category "{USES[n % 3]}" .'
            for n in range(12)
        ),
    ]
)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return load(tmp_path_factory.mktemp("phrasing"), graph=GRAPH)


@pytest.mark.parametrize(
    ("periods", "said"),
    [
        (("2019", "2021"), "built from 2019 to 2021"),
        (("2019", "2019"), "built in 2019"),
        (("2019", "March 2021"), "built between the first day and the last day"),
        (("2019", ""), "built between the first day and the last day"),
    ],
)
def test_a_span_of_whole_periods_is_said_by_them(project, periods, said):
    slots = [Slot(f"$ValueFilter({n}, ex:Pump, ex:built, xsd:date)", EX + "Pump") for n in range(2)]
    fillers = map(Filler, ('"a"', '"b"'), ("the first day", "the last day"), periods)
    giveaways = Giveaways(project.worded.lexicon, project.worded.names, ())
    wording = "built between {} and {}".format(*(slot.text for slot in slots))
    filling = project.makers.instantiator(None).filling
    assert filling.fill(wording, dict(zip(slots, fillers, strict=True)), giveaways, 1).text == said


def filled(project, wording, class_name, *entities, answer=()):
    slots = [Slot(f"$ObjectIdentity({n}, ex:{class_name})", EX + class_name) for n in range(len(entities))]
    binding = {slot: Filler(f"<{DATA}{each}>") for slot, each in zip(slots, entities, strict=True)}
    giveaways = Giveaways(project.worded.lexicon, project.worded.names, answer)
    return replace(project.makers.instantiator(None).filling, styles=("name", "identifier")).fill(
        wording.format(*(slot.text for slot in slots)), binding, giveaways, 1
    )


@pytest.mark.parametrize(
    ("wording", "class_name", "entities", "said"),
    [
        ("list {}'s orders", "Firm", "Firm0", "list Hayes Foods' orders"),
        (
            "between the projects {} and {}",
            "Project",
            "Project0 Project1",
            "between the projects Mobile App and Customer Portal",
        ),
        ("list {}'s orders", "Firm", "Firm1", "list the University of Oslo's orders"),
        ("{}'s orders", "Firm", "Firm2", "Caledon Oil plc's orders"),
        ("{}'s orders", "Firm", "Firm3", "McDonald's orders"),
        ("{}'s orders", "Firm", "Firm5", "Acme Inc.'s orders"),
        ("{}'s novels", "Author", "Author4", "James Jones's novels"),
        ("{}'s budget", "Department", "Department0", "the Research and Design department's budget"),
        ("tenders for {}", "Firm", "Firm4", "tenders for Leeds City Council"),
        ("who heads {}", "Department", "Department2", "who heads the Institute of Ecology"),
        ("teachers in {}", "Department", "Department1", "teachers in the English department"),
        (
            "bugs in {} or {}",
            "Project",
            "Project0 Project1",
            "bugs in the Mobile App project or the Customer Portal project",
        ),
        ("which sea {} flows into", "River", "River0", "which sea the Seine flows into"),
        ("homes in the neighborhood {}", "Neighborhood", "Neighborhood0", "homes in the Lakeside neighborhood"),
        ("who wrote {}", "Novel", "Novel1", "who wrote Golden Sea"),
        ("novels by {}", "Author", "Author0", "novels by Rosa Chen"),
        ("novels by {}", "Author", "Author1", 'novels by "Jones, Anne"'),
        ("price of {}", "Tool", "Tool0", 'price of "Torque wrench"'),
        ("holder of {}", "Permit", "Permit0", "holder of permit PL 416"),
        ("classes of {}", "Teacher", "t0", "classes of Ada Khan"),
        ("classes of {}", "Teacher", "t1", "classes of Bo Lund (teacher 2)"),
        ("visits by {} or {}", "Doctor", "DrNoahGarcia SamuelOBrien", "visits by Dr Noah Garcia or Samuel O'Brien"),
        ("price of {}", "Medicine", "Aspirin_75mg_Tablet", "price of Aspirin 75mg Tablet"),
        ("total of {}", "Invoice", "i1", "total of invoice 71"),
    ],
)
def test_a_name_is_said_as_people_say_it(project, wording, class_name, entities, said):
    found = filled(project, wording, class_name, *entities.split())
    assert found.text == said
    names = project.worded.names
    for term, words in found.mentions.items():
        assert words in said
        assert names.is_called(term, words)
        assert not names.others_fitting(project.graph.inventory.snapshot.find(term), words, EX + class_name)


@pytest.mark.parametrize("teacher", [("t0", "Khan"), ("t1", "Lund")])
def test_a_row_number_does_not_stand_in_for_a_name_that_holds_the_answer(project, teacher):
    with pytest.raises(UnfairError):
        filled(project, "{}'s surname", "Teacher", teacher[0], answer=(f'"{teacher[1]}"',))


def test_what_only_a_program_would_call_a_thing_is_seldom_or_never_said(project):
    names = project.worded.names
    assert [each for each in ("Assertion", "Trip", "Invoice", "Permit") if names.go_by_keys(EX + each)] == [
        "Assertion",
        "Trip",
    ]
    assert names.are_unknown(EX + "Call")


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("color", "Black", "black"),
        ("status", "Shut in", "shut-in"),
        ("status", "Plugged and abandoned", "plugged and abandoned"),
        ("brand", "Apple", "Apple"),
        ("category", "Tires", "tire"),
        ("category", "Sales", "sales"),
    ],
)
def test_a_value_before_a_noun_keeps_its_capitals_only_if_it_is_a_name(project, field, value, said):
    slot = Slot(f"$ValueFilter(ex:Pump, ex:{field}, xsd:string)", EX + "Pump", EX + field)
    giveaways = Giveaways(project.worded.lexicon, project.worded.names)
    filling = project.makers.instantiator(None).filling
    found = filling.fill(f"all {slot.text} pumps", {slot: Filler(f'"{value}"', value)}, giveaways, 1)
    assert found.text == f"all {said} pumps"


def test_only_a_filed_name_is_turned_round():
    filed = {"Twain, Mark, 1835-1910": ("Mark", "Twain"), "van Gogh, Vincent": ("Vincent", "van Gogh")}
    filed |= dict.fromkeys(["Acme, Inc.", "Ada Okonkwo, MD", "Sam Davis, Jr.", "Rosa Chen"], ())
    assert {name: uninverted(name) for name in filed} == filed


def test_the_article_of_a_body_or_a_sea():
    with_one = ["Scottish National Party", "Security Council", "Arts and Leisure Committee", "North Sea"]
    without = ["Eastmere District Council", "Dunwell Academy Trust", "Lake Garda"]
    assert [name for name in with_one + without if takes_the(name, Noun("body", "bodies"))] == with_one


def test_a_part_of_an_iri_that_other_members_share_is_no_mention(project):
    names, term = project.worded.names, f"<{DATA}Cyclic_7.Homog>"
    assert names.mentions(term, EX + "Ideal")
    part = names.partial_mention(term, EX + "Ideal", True)
    assert part is None or "Cyclic" in part.text
