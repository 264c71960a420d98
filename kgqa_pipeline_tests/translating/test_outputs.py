import base64
import gzip
import json
import re

import pytest
import rdflib

import kgqa_pipeline as kgqa
from kgqa_pipeline.corpus.reading import read_any_corpus
from kgqa_pipeline_tests.building import answer, mentions, query_step
from kgqa_pipeline_tests.review.conftest import opened, window  # noqa: F401
from kgqa_pipeline_tests.review.pages import press, saved
from kgqa_pipeline_tests.translating.library import SHELF, by_id, texts

ENGLISH_WORD = re.compile(r"(?i)\b(the|of|what|which|how|many|books?|library|libraries|and|yes|thanks?|hello)\b")
FILES = {
    "yaml": "a.yaml",
    "qald": "a.json",
    "text2sparql": "a.yml",
    "rdf": "a.ttl",
    "csv": "a.csv",
    "parquet": "a.parquet",
}


def said(questions):
    return sorted(sorted(each.items()) for each in questions)


@pytest.mark.parametrize("form", FILES)
def test_an_export_carries_every_language_or_the_chosen_one(three, tmp_path, form):
    kgqa.export(three.folder, form, path := tmp_path / FILES[form])
    read = read_any_corpus(path, "de").questions
    assert said(each.texts for each in read) == said(map(texts, three.questions))
    if form not in ("qald", "text2sparql"):
        answers = {each["id"]: each["answer_translations"]["de"] for each in three.questions if "de" in texts(each)}
        assert {each.id: each.reference_answer for each in read if each.language == "de"} == answers
    done = kgqa.export(three.folder, form, path := tmp_path / f"nb-{FILES[form]}", language="NO")
    expected = [{"nb": texts(each)["nb"]} for each in three.questions if "nb" in texts(each)]
    assert said(each.texts for each in read_any_corpus(path).questions) == said(expected)
    assert done.languages == {"nb": len(expected)}


def test_examples_to_learn_from_are_in_the_language_asked_for(three, again, tmp_path):
    train = [texts(each) for each in three.questions if each["split"] == "train"]
    kgqa.export(three.folder, "shacl", tmp_path / "a.ttl")
    comments = rdflib.Graph().parse(tmp_path / "a.ttl").objects(predicate=rdflib.RDFS.comment)
    assert {(each.language, str(each)) for each in comments} == {pair for each in train for pair in each.items()}
    kgqa.export(three.folder, "chat", tmp_path / "a.jsonl", language="de")
    asked = [json.loads(line)["messages"][1]["content"] for line in (tmp_path / "a.jsonl").read_bytes().splitlines()]
    assert asked == [each["de"] for each in train if "de" in each]
    kgqa.export(three.folder, "n-shot", tmp_path / "a.trig", language="nb")
    hints = (tmp_path / "a.trig").read_text(encoding="utf-8")
    assert "Hvor tunge er bøkene til biblioteket <<<0, ex:Library>>>?" in hints and "How heavy" not in hints
    with pytest.raises(kgqa.KgqaError, match=r"none of these questions is in German.*--languages en,nb,de"):
        kgqa.export(again("en,nb").folder, "csv", tmp_path / "a.csv", language="de")


def checked(three, path, questions, **options):
    path.write_text("".join(f"{json.dumps(each)}\n" for each in questions))
    config = kgqa.Settings(lexicon=[three.folder.parent / f"{code}.yaml" for code in ("nb", "de")])
    found = kgqa.verify(path, three.folder.parent / "graph.ttl", config=config, **options)
    return {(each.kind, each.id) for each in found.findings}


def in_bokmal(question, text):
    return question | {"translations": {"nb": text}}


def test_verify_holds_each_translation_to_the_guarantees(three, tmp_path):
    assert kgqa.verify(three.folder).findings == []
    shelf = {
        name: by_id(three)[each["id"]]
        for each in three.template("Shelf")["questions"]
        for name in mentions(each).values()
    }
    plain = [each for each in three.questions if not mentions(each) and "nb" in texts(each)]
    trained = next(each for each in plain if each["split"] == "train")
    held_out = next(each for each in plain if each["split"] != "train" and answer(each) != answer(trained))
    faulty = [
        in_bokmal(shelf["Hill"], "Hvor tungt er alt hos Hill?"),
        in_bokmal(shelf["Mill"], "Veier boka til biblioteket Mill 1 250,5 g?"),
        in_bokmal(shelf["Harbour"], "Hvor tunge er bøkene til biblioteket Havna?"),
        in_bokmal(shelf["Meadow"], "Hva er ex:weight_g i biblioteket Meadow?"),
        in_bokmal(held_out, texts(trained)["nb"]),
        trained,
    ]
    kinds = "ambiguous_mention unfaithful_translation unfaithful_translation machine_text leak".split()  # noqa: SIM905
    expected = {(kind, each["id"]) for kind, each in zip(kinds, faulty, strict=False)}
    expected |= {("one_text_two_answers", each["id"]) for each in (held_out, trained)}
    assert checked(three, tmp_path / "faulty.jsonl", faulty) == expected


def test_a_refreshed_answer_is_worded_anew_in_every_language(three, tmp_path):
    true = next(each for each in three.questions if each["reference_answer"] == "8 books.")
    stale = json.loads(json.dumps(true).replace("8 b", "7 b").replace("8 B", "7 B"))
    query_step(stale)["output"] = query_step(stale)["output"].replace('"8"', '"7"')
    assert checked(three, tmp_path / "stale.jsonl", [stale], refresh=tmp_path / "fresh.jsonl") == {
        ("stale_answer", true["id"])
    }
    assert json.loads((tmp_path / "fresh.jsonl").read_bytes()) == true


@pytest.mark.parametrize(
    ("question", "language", "operators"),
    [
        ("Hva er gjennomsnittsvekten til bøkene i Harbour?", "nb", ["average"]),
        ("Welche Bücher haben in Harbour das höchste Gewicht?", "de", ["ranked"]),
        ("bøker Harbour tyngde", "nb", []),
        ("What is the total weight of the books in Harbour?", "en", ["sum"]),
    ],
)
def test_a_question_gets_hints_in_its_own_language(three, question, language, operators):
    found = kgqa.Hints(three.folder).guide(question)
    assert [hint.question for hint in found.hints] == [texts(by_id(three)[hint.id])[language] for hint in found.hints]
    assert {"ex:Book", "ex:weight_g"} <= {term.name for term in found.links.terms}
    assert ([each.label for each in found.links.entities], found.links.operators) == (["Harbour"], operators)
    assert any("ex:weight_g" in hint.sparql for hint in found.hints)


def test_hints_take_the_language_that_they_are_told(three):
    assert {hint.language for hint in kgqa.hints("Harbour", three.folder, language="German")} == {"de"}
    with pytest.raises(kgqa.KgqaError, match="no example is in 'fr'"):
        kgqa.Hints(three.folder, language="fr")


@pytest.mark.parametrize(("language", "greeting"), [("nb", "Hei."), ("de", "Guten Tag.")])
def test_a_dialogue_is_wholly_in_one_language(three, tmp_path, language, greeting):
    kgqa.generate_dialogues(tmp_path, corpus=three.folder, language=language, count=12)
    dialogues = kgqa.read_dialogues(tmp_path)
    questions = [question for each in dialogues for question in each.questions]
    assert len(questions) > 2 * len(dialogues)
    assert {each.language for each in (*dialogues, *questions)} == {language}
    assert all(each.conversation[0].text.startswith(greeting) for each in dialogues)
    words = [turn.text for each in dialogues for turn in each.conversation] + [each.question_text for each in questions]
    assert list(filter(ENGLISH_WORD.search, words + [each.user.informations for each in dialogues])) == []


def test_the_report_lists_searches_and_rewords_each_language(three, opened, tmp_path):  # noqa: F811
    page = opened(three)
    page.locator("#search").fill("tunge bøkene meadow")
    assert page.locator("#list span[lang=en]").all_inner_texts() == ["How heavy are the books of the library Meadow?"]
    assert page.locator(".translations dd").all_inner_texts()[1] == "Left out"
    page.get_by_label("language").select_option("de")
    assert page.locator("#count").inner_text() == "0 questions"
    page.get_by_label("language").select_option("nb")
    assert page.locator("#detail h2 [lang=nb]").inner_text() == "Hvor tunge er bøkene til biblioteket Meadow?"
    press(page, "Reword")
    page.get_by_label("Wording").fill("Hva veier bøkene til biblioteket [Library]?")
    press(page, "Keep")
    (rewrite,) = saved(page, tmp_path / "decisions.yaml").rewrite
    assert (rewrite.language, rewrite.text) == ("nb", SHELF["translations"]["nb"])


def test_the_report_has_a_tables_cells_in_each_language(three):
    packed = re.search(r'id="packed"[^>]*>([^<]*)', (three.folder / "report.html").read_text(encoding="utf-8"))[1]
    tables = [
        (code, said["answer"], said["table"])
        for template in json.loads(gzip.decompress(base64.b64decode(packed)))
        if len(template["outputs"]) > 1
        for question in template["questions"]
        for code, said in {"en": question, **question.get("translations", {})}.items()
    ]
    assert {code for code, _, _ in tables} == {"en", "nb", "de"}
    assert all(cell in words for _, words, table in tables for row in table for cell in row)


def test_an_export_in_a_built_language_that_says_nothing_gives_the_causes(again, tmp_path):
    built = again("en,nb", bokmal={"language": "nb"}, manual=[])
    with pytest.raises(kgqa.KgqaError, match=r"none of these(?s:.*)has no words.*kgqa lexicon") as raised:
        kgqa.export(built.folder, "csv", tmp_path / "a.csv", language="nb", skip_family="schema")
    assert "--languages" not in str(raised.value)
