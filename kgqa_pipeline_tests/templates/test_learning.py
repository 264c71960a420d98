"""People's questions become templates, in their own words."""

import csv
import json

import pytest
import rdflib

import kgqa_pipeline as kgqa
from kgqa_pipeline.templates.learning.naming import name_in
from kgqa_pipeline_tests.building import build_graph, query_step, run_stages

SHOP = """
:relay a ex:Category ; rdfs:label "Relay" . :switch a ex:Category ; rdfs:label "Switch" .
:inverter a ex:Category ; rdfs:label "Inverter" . :battery a ex:Category ; rdfs:label "Battery" .
:sales a ex:Team ; rdfs:label "Sales" . :repairs a ex:Team ; rdfs:label "Repairs" .
:ada a ex:Person ; rdfs:label "Ada Holm" ; ex:team :sales ; ex:phone "111" .
:bo a ex:Person ; rdfs:label "Bo Lund" ; ex:team :repairs ; ex:phone "222" .
:p1 a ex:Part ; rdfs:label "Alpha" ; ex:category :relay ; ex:town "Oslo" ; ex:stock 5 .
:p2 a ex:Part ; rdfs:label "Beta" ; ex:category :switch ; ex:town "Bergen" ; ex:stock 12 .
:p3 a ex:Part ; rdfs:label "Gamma" ; ex:category :inverter ; ex:town "Bergen" ; ex:stock 40 .
:p4 a ex:Part ; rdfs:label "Delta" ; ex:category :battery ; ex:town "Molde" ; ex:stock 40 .
"""
PHONE = "SELECT ?n { <http://example.org/id/ada> ex:phone ?n }"
OF_RELAYS = "SELECT ?p { ?p ex:category <http://example.org/id/relay> }"


def table(path, *rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("question", "sparql", "split"), *rows])
    return path


def learned(folder, *rows, per_class=0, **settings):
    templates = {"learn": table(folder / "asked.csv", *rows), "per_class": per_class}
    return build_graph(folder, SHOP, templates=templates, **settings)


def answers(built):
    return {each["question_text"]: each["reference_answer"] for each in built.questions if each["origin"] == "learned"}


@pytest.mark.parametrize(
    ("text", "query", "expected"),
    [
        ("Phone for Ms. Holm?", PHONE, {"Phone for Ada Holm?": "111.", "Phone for Bo Lund?": "222."}),
        ("Quickly ring the person Bo Lund", PHONE.replace("ada", "bo"), {"Quickly ring the person Ada Holm": "111.", "Quickly ring the person Bo Lund": "222."}),
        ("Got any relays?", OF_RELAYS, {"Got any Relays?": "Alpha.", "Got any Switches?": "Beta.", "Got any Inverters?": "Gamma."}),
        (
            "I need a relay",
            OF_RELAYS,
            {"I need a Relay": "Alpha.", "I need a Switch": "Beta.", "I need an Inverter": "Gamma.", "I need a Battery": "Delta."},
        ),
        (
            "What is in oslo?",
            'SELECT ?p { ?p ex:town "Oslo" }',
            {"What is in Oslo?": "Alpha.", "What is in Bergen?": "Beta and Gamma.", "What is in Molde?": "Delta."},
        ),
        (
            "More than 10 left?",
            "SELECT ?p { ?p ex:stock ?n FILTER(?n > 10) }",
            {"More than 5 left?": "Beta, Delta and Gamma.", "More than 12 left?": "Delta and Gamma."},
        ),
        # The rest of the words would be false of another, or the query's constant is not what they say.
        ("Phone for Ada Holm from Sales?", PHONE, {"Phone for Ada Holm from Sales?": "111."}),
        ("Ada Holm, her phone?", PHONE, {"Ada Holm, her phone?": "111."}),
        ("Phone for our CEO Ada Holm?", PHONE, {"Phone for our CEO Ada Holm?": "111."}),
        ("Phone for our best seller, Ada Holm?", PHONE, {"Phone for our best seller, Ada Holm?": "111."}),
        ("Ring Ada Holm (the boss)?", PHONE, {"Ring Ada Holm (the boss)?": "111."}),
        ("What is in Oslo, Norway?", 'SELECT ?p { ?p ex:town "Oslo" }', {"What is in Oslo, Norway?": "Alpha."}),
        ("Under 10, the 1k band?", "SELECT ?p { ?p ex:stock ?n FILTER(?n < 10) }", {"Under 10, the 1k band?": "Alpha."}),
        *(
            (text, PHONE, {text: "111."})
            for text in (
                "What is the phone of the retired Ada Holm?",
                "Phone for welder Ada Holm?",
                "Phone for Ada Holm, the welder?",
                "What is the phone of Ada Holm from accounting?",
                "Phone for Ada Holm who resigned?",
                "Ada Holm resigned. What is the phone?",
                "Since Ada Holm moved, what is the phone?",
            )
        ),
        *(
            (text, 'SELECT ?p { ?p ex:town "Oslo" }', {text: "Alpha."})
            for text in ("What is in rainy Oslo?", "What is in the capital of Oslo?", "What is in Oslo? It is flooded.")
        ),
        ("All of type team?", "SELECT ?t { ?t rdf:type ex:Team }", {"All of type team?": "Repairs and Sales."}),
        ("Phone for the boss?", PHONE, {"Phone for the boss?": "111."}),
        ("Under 11 in pairs?", "SELECT ?p { ?p ex:stock ?n FILTER(?n * 2 < 11) }", {"Under 11 in pairs?": "Alpha."}),
    ],
)  # fmt: skip
def test_only_what_the_words_name_is_bound_afresh(tmp_path, text, query, expected):
    assert answers(learned(tmp_path, (text, query, ""))) == expected


def test_two_slots_of_a_kind_never_take_one_value(tmp_path):
    query = 'SELECT ?p { ?p ex:town ?t FILTER(?t = "Oslo" || ?t = "Molde") }'
    towns = [text[3:-1].split(" or ") for text in answers(learned(tmp_path, ("In Oslo or Molde?", query, "")))]
    assert sorted(towns) == [[a, b] for a in ("Bergen", "Molde", "Oslo") for b in ("Bergen", "Molde", "Oslo") if a != b]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Who sells the Heat Pump X-12?", "Heat Pump X-12"),
        ("Who sells the X-12 today?", "X-12"),
        ("Who sells a pump?", None),
        ("Who sells the X-12 pump and other pumps?", None),
        ("Does heat Heat Pump X-12?", None),
        ("Is the X-12 the best Heat Pump?", None),
    ],
)
def test_a_name_is_found_whole_or_not_at_all(text, said):
    found = name_in(text, ["X-12 - Heat Pump"])
    assert (found and text[found.start : found.end]) == said


def test_a_question_that_gives_none_gets_its_reason_and_stops_nothing(tmp_path):
    reasons = {
        ("Why?", ""): "it has no query",
        ("Broken?", "SELECT ?p {"): "its query cannot be used",
        ("Remote?", "SELECT ?p { SERVICE <urn:x> { ?p ex:town ?t } }"): "its query cannot be used",
        ("Colour?", "SELECT ?c { ?p a ex:Part ; ex:colour ?c }"): "unknown term ex:colour",
        ("Most in stock?", "SELECT ?p { ?p ex:stock ?n } ORDER BY DESC(?n) LIMIT 1"): "depends on the order",
        ("Lots?", "SELECT ?p { ?p ex:stock ?n FILTER(?n > 99) }"): "the answer is empty",
    }
    built = learned(tmp_path, ("Phone for Ada Holm?", PHONE, ""), *[(*asked, "") for asked in reasons])
    good, *bad = built.manifest.learned
    assert (good.questions, good.reason, good.template_id) == (2, "", built.templates[0]["template_id"])
    for question, reason in zip(bad, reasons.values(), strict=True):
        assert reason in question.reason
        assert not question.template_id


def test_what_is_kept_for_testing_teaches_nothing(tmp_path):
    held = table(tmp_path / "held.csv", ("Ring Bo Lund?", PHONE.replace("ada", "bo"), ""))
    rows = ("Phone for Ada Holm?", PHONE, "train"), ("Got any relays?", OF_RELAYS, "train")
    built = learned(tmp_path, *rows, per_class=10, splits={"hold_out_questions": held})
    assert [each.split for each in built.manifest.learned] == ["test", "train", "test"]
    kept = built.manifest.learned[0].template_id
    hints = kgqa.Hints(built.folder, all_splits=True).nearest("Phone for Ada Holm?", top=100)
    assert hints
    assert kept not in {each.template_id for each in hints}
    for name in ("chat", "n-shot", "shacl"):
        kgqa.export(built.folder, name, tmp_path / "taught", split="train,dev,test")
        taught = (tmp_path / "taught").read_text()
        assert "Got any" in taught
        assert "Phone for" not in taught
        assert "Ring " not in taught


@pytest.mark.parametrize("query", ["", PHONE.replace("ada", "bo").replace("?n }", "?n ; a ex:Person }")])
def test_a_wording_that_would_give_a_held_out_question_is_held_out_too(tmp_path, query):
    held = table(tmp_path / "held.csv", ("phone for bo lund", query, ""), ("Got any Switches?", "", ""))
    rows = ("Phone for Ada Holm?", PHONE, "train"), ("Any relay there?", OF_RELAYS, "train")
    built = learned(tmp_path, *rows, splits={"hold_out_questions": held})
    assert [each.split for each in built.manifest.learned[:2]] == ["test", "train"]


def test_no_generated_question_is_one_that_is_held_out(tmp_path):
    first = next(each for each in build_graph(tmp_path, SHOP).questions if each["split"] == "train")
    held = table(tmp_path / "held.csv", (first["question_text"].upper(), "", ""))
    texts = [
        each["question_text"] for each in build_graph(tmp_path, SHOP, splits={"hold_out_questions": held}).questions
    ]
    assert texts
    assert first["question_text"] not in texts


def test_a_question_in_a_learned_wording_gets_that_template_first(tmp_path):
    built = learned(tmp_path, ("How do I reach Ada Holm?", PHONE, "train"), per_class=20)
    assert kgqa.Hints(built.folder).nearest("how do i reach bo lund")[0].question == "How do I reach Bo Lund?"


def test_a_question_that_the_hints_were_learned_from_is_not_scored(tmp_path):
    built = learned(
        tmp_path,
        ("Phone for Ms. Holm?", PHONE, "train"),
        ("Any invertor?", OF_RELAYS.replace("relay", "inverter"), "test"),
    )
    config = kgqa.Settings(llm={"model": "none", "max_calls": 0})
    with pytest.raises(kgqa.KgqaError, match=r"asked.csv, line 2: the hints in .* were learned from this question"):
        kgqa.ask(
            tmp_path / "asked.csv",
            tmp_path / "b.jsonl",
            baseline=True,
            config=config,
            hints_from=built.folder,
            split="all",
        )
    kgqa.ask(tmp_path / "asked.csv", tmp_path / "bot.jsonl", python=lambda _: "111", split="all")
    options = {"graph": tmp_path / "graph.ttl", "out": tmp_path / "results", "split": "all"}
    kgqa.evaluate(tmp_path / "asked.csv", tmp_path / "bot.jsonl", hints=built.folder, **options)
    scored = (tmp_path / "results" / "bot" / "questions.jsonl").read_text().splitlines()
    assert [json.loads(line)["question_id"] for line in scored] == [built.manifest.learned[1].id]


def test_an_edit_of_the_file_gives_the_cold_corpus(tmp_path):
    rows = [("Phone for Ada Holm?", PHONE, "train"), ("Got any relays?", OF_RELAYS, "train")]
    before = learned(tmp_path, rows[0], per_class=10).yaml_bytes
    (cold := tmp_path / "cold").mkdir()
    assert before != learned(tmp_path, *rows, per_class=10).yaml_bytes == learned(cold, *rows, per_class=10).yaml_bytes


def test_peoples_questions_weigh_the_generated_mix(tmp_path):
    graph = "".join(
        f':p{n} a ex:Person ; rdfs:label "Name{n} Holm{n}" ; ex:phone "5{n}5" ; ex:age {n + 20} ; ex:height {n + 140} ; ex:weight {n + 50} ; ex:salary {n + 900} ; ex:rating {n} .'
        for n in range(90)
    )

    def phones(folder, split):
        asked = table(tmp_path / f"{split}.csv", ("Ring Name1 Holm1?", PHONE.replace("ada", "p1"), split))
        questions = build_graph(
            tmp_path / folder, graph, templates={"learn": asked, "families": ["attribute"]}
        ).questions
        return sum(each["origin"] == "generated" and "phone" in query_step(each)["args"]["query"] for each in questions)

    assert phones("asked", "train") > 1.5 * phones("held", "test") > 0


def test_most_of_ck25s_questions_come_through_with_right_answers(data, tmp_path):
    templates = {"learn": data / "ck25" / "questions.yml", "per_class": 0}
    built = run_stages(kgqa.Settings(sources=data / "ck25", out=tmp_path, templates=templates))
    assert sum(bool(each.template_id) for each in built.manifest.learned) >= 40
    assert all(each.template_id or each.reason for each in built.manifest.learned)
    assert len(built.questions) > 300
    graph = rdflib.Graph().parse(data / "ck25" / "prod-inst.ttl")
    phones = [each for each in built.questions if each["question_text"].startswith("What is the telephone of ")]
    assert len(phones) == 20
    for question in phones:
        person = rdflib.URIRef(*question["parameter_bindings"].values())
        assert question["question_text"][25:-1] in graph.value(person, rdflib.RDFS.label)
        assert (
            str(graph.value(person, rdflib.URIRef("http://ld.company.org/prod-vocab/phone")))
            in question["reference_answer"]
        )
