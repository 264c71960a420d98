"""Doubts that a standard query or a careful mention settles, so that the question stays."""

import re

import pytest
import rdflib

from kgqa_pipeline.ontology.columns import folded, meaning_of
from kgqa_pipeline.wording.english import as_spoken
from kgqa_pipeline_tests.building import DATA, PREFIXES, answer, build_graph, mentions, query_step
from kgqa_pipeline_tests.readings.test_fair_readings import FLEET, SHIPS, texts


def column(name, values):
    return "".join(f":{ship} ex:{name} {value} .\n" for ship, value in zip(SHIPS, values, strict=False))


def quoted(values):
    return [f'"{value}"' for value in values]


def test_numbers_held_as_text_are_compared_ranked_and_added_as_numbers(tmp_path):
    prices = ["900", "1000", "12000", "85", "9500", "70000", "300", "4100", "8.5"]
    turtle = FLEET + column("price", quoted(prices))
    built = build_graph(tmp_path, turtle)
    assert answer(built.template("What is the most expensive ship?")["questions"][0]) == [(f"{DATA}Fulmar",)]
    ((average,),) = answer(built.template("What is the average price of all ships?")["questions"][0])
    assert float(average) == pytest.approx(97893.5 / 9)
    above = [
        q
        for q in built.questions
        if q["family"] == "comparison" and re.search(r"\(xsd:decimal\(\?price\) > \d", query_step(q)["args"]["query"])
    ]
    unscoped = [q for q in above if not mentions(q) and q["class"] == "ex:Ship"]
    assert unscoped
    other_engine = rdflib.Graph().parse(data=PREFIXES + turtle)
    for question in unscoped:
        (bound,) = map(float, question["parameter_bindings"].values())
        expected = [(DATA + ship,) for ship, price in zip(SHIPS, prices, strict=True) if float(price) > bound]
        assert answer(question) == expected
        assert sorted((str(s),) for (s,) in other_engine.query(query_step(question)["args"]["query"])) == expected


def test_a_number_is_matched_in_all_its_spellings(tmp_path):
    grades = column("grade", quoted(["7", "07", "7.0", "8", "8", "7", "+7", "9", "9"]))
    lists = build_graph(tmp_path, FLEET + grades).template("What are the grade … ships?")["questions"]
    sizes = {(*q["parameter_bindings"].values(), len(answer(q))) for q in lists}
    assert {("7", 5)} <= sizes <= {("7", 5), ("8", 2), ("9", 2)}


@pytest.mark.parametrize("codes", [["0150", "7010", "5003"], ["20240101", "20240315", "20250101"]])
def test_codes_that_look_like_numbers_stay_text(tmp_path, codes):
    built = build_graph(tmp_path, FLEET + column("route", quoted(codes * 3)))
    queries = [query for q in built.questions if "ex:route" in (query := query_step(q)["args"]["query"])]
    assert any(f'"{code}"' in query for query in queries for code in codes)
    assert not [query for query in queries if "decimal" in query]


@pytest.mark.parametrize(
    "alike", [("1000", "1,000"), ("7", " 7.0"), ("7.5", "7,5"), ("2010-03-04", "2010-03-04T10:00:00")]
)
def test_a_text_that_means_the_same_as_another_is_no_filter(tmp_path, alike):
    assert meaning_of(alike[0]) == meaning_of(alike[1])
    built = build_graph(tmp_path, FLEET + column("route", quoted([*alike, "spare"] * 3)))
    bound = {value for q in built.questions for slot, value in q["parameter_bindings"].items() if "ex:route" in slot}
    assert bound == {"spare"}


def test_other_leaves_out_a_link_to_oneself(tmp_path):
    followed = [":Aurora", ":Borealis, :Aurora", ":Aurora", ":Egret", ":Dolphin, :Ibis", ":Egret", ":Egret", ":Dolphin"]
    escorts = column("follows", followed)
    built = build_graph(tmp_path, FLEET + escorts, templates={"per_class": 500})
    others = {q["family"]: q for q in built.questions if "other ship" in q["question_text"] and not mentions(q)}
    assert answer(others["negation"]) == [(f"{DATA}Aurora",), (f"{DATA}Ibis",)]
    assert answer(others["superlative"]) == [(f"{DATA}Egret",)]


def test_a_date_field_with_a_few_times_is_compared_by_day(tmp_path):
    days = [f'"{2000 + 2 * n}-05-01"^^xsd:date' for n in range(8)]
    built = build_graph(tmp_path, FLEET + column("launched", [*days, '"2020-05-01T12:00:00"^^xsd:dateTime']))
    queries = [query_step(q)["args"]["query"] for q in built.questions if q["family"] in ("comparison", "yes_no")]
    compared = [query for query in queries if "?launched" in query]
    assert compared
    assert all("SUBSTR(STR(?launched), 1, 10)" in query for query in compared)


@pytest.mark.parametrize(
    "twins", [("Malm\u00f6", "Malmo\u0308"), ("\ufb01ord", "fiord"), ("Skua", "Sk\u00adua"), ("\uff34\uff11", "T1")]
)
def test_names_that_differ_only_in_form_name_nothing(tmp_path, twins):
    added = "".join(
        f':x{n} a ex:Ship ; rdfs:label "{name}" ; ex:port :Mull ; ex:weight {n + 5} .' for n, name in enumerate(twins)
    )
    built = build_graph(tmp_path, FLEET + added, questions={"per_template": 20})
    assert folded(twins[0]) not in {folded(words) for q in built.questions for words in mentions(q).values()}


def test_no_question_contains_its_answer(tmp_path):
    crates = "".join(
        f':c{n} a ex:Crate ; rdfs:label "{ship} K{n} ({n + 2})" ; ex:quantity {n + 2}.0 ; ex:ship :{ship} ; ex:height {70 + n} .'
        for n, ship in enumerate(SHIPS)
    )
    built = build_graph(tmp_path, FLEET + crates)
    assert any("height of" in text for text in texts(built))
    for question in (each for each in built.questions if each["family"] != "contrast"):  # Those offer a choice.
        words = question["reference_answer"].rstrip(".")
        assert not re.search(rf"(?<![\w,.]){re.escape(words)}(?![\w,])", question["question_text"])
    assert built.manifest.dropped["question: the question would contain its answer"] > 0


def test_a_manual_question_may_offer_a_choice(tmp_path):
    (tmp_path / "templates.yaml").write_text(
        "- class: ex:Ship\n"
        "  sparql_template: SELECT ?s { VALUES ?s { <http://example.org/id/Egret> <http://example.org/id/Ibis> } ?s ex:weight ?w } ORDER BY DESC(?w) LIMIT 1\n"
        "  paraphrases: ['Which is heavier, Egret or Ibis?']\n"
    )
    built = build_graph(tmp_path, FLEET, templates={"manual": tmp_path / "templates.yaml"})
    assert [q["reference_answer"] for q in built.questions if q["origin"] == "manual"] == ["Ibis."]


def test_a_number_with_its_unit_in_a_name_is_a_giveaway(tmp_path):
    crates = "".join(
        f':c{n} a ex:Crate ; rdfs:label "{ship} {n + 3}00kg" ; ex:weight {n + 3}00 ; ex:height {n + 70} .'
        for n, ship in enumerate(SHIPS)
    )
    asked = [q["question_text"] for q in build_graph(tmp_path, crates).questions if q["family"] == "attribute"]
    assert any("height" in text for text in asked)
    assert not [text for text in asked if "weight" in text and "00kg" in text]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        *(
            (*pair.split("/"), True)
            for pair in (
                "organisation/Organization",
                "harbour/harbor",
                "data centre/data-center",
                "licence/license",
                "catalogue/catalog",
                "traveller/traveler",
                "paediatrician/pediatrician",
                "light house/lighthouse",
            )
        ),
        *((*pair.split("/"), False) for pair in ("employee/employer", "tour/tor", "prise/prize", "product/producer")),
    ],
)
def test_national_spellings_are_one_word(first, second, same):
    assert (as_spoken(first) == as_spoken(second)) == same
