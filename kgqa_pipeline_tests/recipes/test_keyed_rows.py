"""Figures of rows, asked for by the rows' keys."""

import re
from itertools import product

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.recipes.composed.keyed_rows import figures
from kgqa_pipeline_tests import oracle
from kgqa_pipeline_tests.bindings.bench import Bench
from kgqa_pipeline_tests.building import EX, build_graph

TOWNS = ("Cardiff", "Newport", "Swansea", "Wrexham")
SOSA = "http://www.w3.org/ns/sosa/"
PLACES = "".join(f':{each} a ex:District ; rdfs:label "{each}" .\n' for each in TOWNS)


def cube(cells):
    facts = (f'ex:area :{town} ; ex:period "{year}"^^xsd:gYear' for town, year in cells)
    rows = (f":e{n} a ex:Estimate ; {each} ; ex:lifeExpectancy {70 + n / 4} .\n" for n, each in enumerate(facts))
    return PLACES + "".join(rows)


def readings():
    kinds = "".join(f':{each} a ex:Analyte ; rdfs:label "{each}" .\n' for each in ("nitrate", "iron"))
    rows = (
        f":o{n} a <{SOSA}Observation> ; <{SOSA}hasFeatureOfInterest> :{town} ; <{SOSA}observedProperty> :{kind} ; "
        f'<{SOSA}resultTime> "2024-0{month}-05"^^xsd:date ; <{SOSA}hasSimpleResult> {n * 7 % 31}.5 .\n'
        for n, (town, kind, month) in enumerate(product(TOWNS, ("nitrate", "iron"), (1, 3, 5)))
    )
    return kinds + "".join(rows)


CELLS = [*product(TOWNS, range(2015, 2020))]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_graph(tmp_path_factory.mktemp("keys"), cube(CELLS) + readings())


@pytest.mark.parametrize(
    "words",
    [
        r"life expectancy in [A-Z]\w+ in 20\d\d",
        r'(highest|lowest) "?(nitrate|iron)"? result in [A-Z]',
    ],
)
def test_a_figure_is_asked_for_by_its_key_alone(built, words):
    assert any(re.search(words, each["question_text"]) for each in built.questions)


def test_the_answers_are_those_of_the_graph(built, term_matching):
    oracle.assert_guarantees(built)


@pytest.mark.parametrize(("cells", "expected"), [(CELLS, [m.Values]), (CELLS + CELLS[:1], [])])
def test_dimensions_that_two_rows_share_are_no_key(tmp_path, cells, expected):
    survey = Bench(tmp_path, cube(cells)).project.makers.surveyor.survey(EX + "Estimate")
    assert [type(each) for each in figures(survey)] == expected


@pytest.mark.parametrize(("prefix", "expected"), [(":", []), (":North", [m.Values])])
def test_a_key_is_none_if_another_class_gives_the_figure_for_the_same_things(tmp_path, prefix, expected):
    targets = (f"[] a ex:Target ; ex:area {prefix}{town} ; ex:lifeExpectancy 90.5 .\n" for town in TOWNS)
    survey = Bench(tmp_path, cube(CELLS) + "".join(targets)).project.makers.surveyor.survey(EX + "Estimate")
    assert [type(each) for each in figures(survey)] == expected


@pytest.mark.parametrize(
    ("plain", "telling", "words"),
    [
        ("area", "measuredAt", "life expectancy in … in …"),
        ("area", "destination", "destination|goes to"),
        ("area", "partnerDistrict", "partner"),
        ("area", "birthplace", "born in"),
        ("period", "yearBuilt", "built in"),
    ],
)
def test_a_part_of_a_key_is_said_if_it_tells_more_than_where_or_when(tmp_path, plain, telling, words):
    bench = Bench(tmp_path, cube(CELLS).replace(f"ex:{plain}", f"ex:{telling}"))
    (meaning,) = figures(bench.project.makers.surveyor.survey(EX + "Estimate"))
    wording = bench.project.makers.renderer.template(bench.slotted(meaning)).paraphrases[0]
    assert re.search(words, SLOT.sub("…", wording))
