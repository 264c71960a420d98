"""Each family's words against answers worked out by hand from LIBRARY."""

import re

import pytest

from kgqa_pipeline import KgqaError
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline_tests.bindings.bench import Bench, members, to_named
from kgqa_pipeline_tests.building import DATA, LIBRARY, answer, build_graph, query_step

WEIGHTS = {"b1": 310, "b2": 145, "b3": 920, "b4": 920, "b5": 233, "b6": 480, "b7": 75}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return build_graph(tmp_path_factory.mktemp("library"), templates={"per_class": 500}, questions={"per_template": 20})


def short(value):
    return value.removeprefix(DATA)


def plainest(built, family, *phrases):
    """Of the templates whose names have all these phrases, the one that adds least to them."""
    fitting = (t for t in built.templates if t["family"] == family and all(phrase in t["name"] for phrase in phrases))
    return min(fitting, key=lambda template: len(template["name"]))


def by_bindings(built, *phrases):
    template = plainest(built, *phrases)
    found = {tuple(map(short, q["parameter_bindings"].values())): answer(q) for q in template["questions"]}
    return {
        key: rows if isinstance(rows, bool) else [" ".join(map(short, row)) for row in rows]
        for key, rows in found.items()
    }


@pytest.mark.parametrize(
    ("phrases", "bindings", "expected"),
    [
        (("list", "Which books are held by libraries in the region …?"), ("south",), ["b6", "b7"]),
        (("list", "What is the region of the library …?"), ("hill",), ["north"]),
        (("list", "Which digitised books are held by the library …?"), ("harbour",), ["b1"]),
        (("attribute", "What is the weight of the book …?"), ("b6",), ["480"]),
        (("count", "How many books have the genre …?"), ("Science",), ["3"]),
        (("superlative", "What is the lightest book?"), (), ["b7"]),
        (("superlative", "three most recently opened libraries"), (), ["meadow", "hill", "harbour"]),
        (("aggregate", "What is the total weight of the books held by the library …?"), ("harbour",), ["1375"]),
        (("grouped", "How many books are there per genre?"), (), ["Craft 1", "Science 3", "Travel 2"]),
        (("negation", "Which books have no genre?"), (), ["b7"]),
        (("sibling", "Which other libraries are in the same region as"), ("mill",), ["meadow"]),
    ],
)
def test_a_familys_words_get_their_answer(library, phrases, bindings, expected):
    assert by_bindings(library, *phrases)[bindings] == expected


def test_no_superlative_is_asked_over_a_tie(library):
    names = {template["name"] for template in library.templates}
    assert "What is the lightest book?" in names
    assert not [name for name in names if re.match(r"What (is|are) the (three )?heaviest books?[?,]", name)]


def test_a_threshold_lies_between_the_values(library):
    found = by_bindings(library, "comparison", "Which books have a weight between")
    assert len(found) > 3
    for (low, high), books in found.items():
        assert not {float(low), float(high)} & set(WEIGHTS.values())
        assert books == [book for book, weight in WEIGHTS.items() if float(low) < weight < float(high)]


def test_a_union_joins_two_lists(library):
    held = {"harbour": ["b1", "b2", "b3"], "hill": ["b4", "b5"], "meadow": ["b6", "b7"]}
    ((libraries, books),) = by_bindings(library, "union", "held by the library … or …").items()
    assert books == sorted(held[libraries[0]] + held[libraries[1]])


def test_a_table_is_asked_only_where_no_row_lacks_a_column(tmp_path):
    bench = Bench(tmp_path, LIBRARY)
    columns = tuple(m.Column(bench.value("Book", name)) for name in ("weight_g", "genre"))
    table = m.Table(members("Book", to_named(bench.link("Book", "heldBy"))), columns)
    assert bench.bound(table) == {("harbour",), ("hill",)}


def test_groups_with_nothing_in_them_are_left_out_in_so_many_words(library):
    template = plainest(library, "grouped", "How many books", "each library")
    assert all(re.search("with none|that have any", wording) for wording in template["paraphrases"])


def test_yes_and_no_are_about_even_and_a_no_is_a_near_miss(library):
    answers = [answer(question) for question in library.questions if question["family"] == "yes_no"]
    assert 0.45 < sum(answers) / len(answers) < 0.55
    regions = {"harbour": "north", "hill": "north", "meadow": "south", "mill": "south"}
    for (place, region), truth in by_bindings(library, "yes_no", "Is the library … in the region").items():
        assert (region in regions.values(), truth) == (True, regions[place] == region)


def test_a_sum_counts_an_instance_once_however_many_paths_reach_it(tmp_path):
    shelves = """:s1 a ex:Shelf ; rdfs:label "S1" ; ex:region :north . :s2 a ex:Shelf ; rdfs:label "S2" ; ex:region :north .
        :s3 a ex:Shelf ; rdfs:label "S3" ; ex:region :south . :b1 ex:storedOn :s1, :s2 . :b2 ex:storedOn :s2 . :b6 ex:storedOn :s3 . :b7 ex:storedOn :s3 ."""
    graph = LIBRARY.replace("ex:heldBy", "rdfs:seeAlso") + shelves
    built = build_graph(
        tmp_path, graph, templates={"families": "aggregate", "per_class": 100}, questions={"per_template": 6}
    )
    assert by_bindings(built, "aggregate", "total weight", "stored on", "in the region")["north",] == ["455"]


def test_codes_are_not_added_up_and_floats_only_if_the_sum_is_exact(tmp_path):
    rows = [("0.1", 1, "1.5"), ("0.2", 2, "2.25"), ("0.7", 3, "4")]
    graph = " ".join(
        f':m{n} a ex:Motor ; ex:length "{a}"^^xsd:float ; ex:sequenceNumber {n} ; ex:power "{b}"^^xsd:float .'
        for a, n, b in rows
    )
    names = {t["name"] for t in build_graph(tmp_path, graph, templates={"families": "aggregate"}).templates}
    assert {name for name in names if "total" in name or "sequence" in name} == {
        "What is the total power of all motors?"
    }


def test_a_value_with_two_spellings_is_never_a_filter(tmp_path):
    spellings = [
        '"420"^^xsd:float',
        "420",
        '"132"^^xsd:float',
        '"132"^^xsd:float',
        '"16777217"^^xsd:float',
        '"16777216"^^xsd:float',
    ]
    graph = " ".join(f":c{n} a ex:Cable ; ex:voltage {value} ." for n, value in enumerate(spellings))
    built = build_graph(tmp_path, graph, templates={"families": "list", "per_class": 100})
    assert by_bindings(built, "list", "voltage") == {("132",): ["c2", "c3"]}
    assert any('"132"^^xsd:float' in query_step(question)["args"]["query"] for question in built.questions)


def test_settings_bound_the_templates(tmp_path):
    limits = {"max_hops": 1, "max_conditions": 1, "per_class": 12}
    built = build_graph(tmp_path, templates=limits, classes={"exclude": "region"}, properties={"exclude": "ex:gen*"})
    assert {template["class"] for template in built.templates} == {"ex:Book", "ex:Library"}
    assert max(template["hops"] for template in built.templates) == 1
    assert sum(template["class"] == "ex:Book" for template in built.templates) <= 12
    assert not [t for t in built.templates if "genre" in t["sparql_template"] or "ex:Region" in t["sparql_template"]]


def test_an_include_that_matches_nothing_is_a_mistake(tmp_path):
    with pytest.raises(KgqaError, match=r"classes.include: 'Bok' matches nothing.*Did you mean 'Book'"):
        build_graph(tmp_path, classes={"include": "Bok"})
