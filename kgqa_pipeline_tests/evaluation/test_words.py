import csv

import pytest

from kgqa_pipeline import evaluate
from kgqa_pipeline.evaluation.prose.cues import QuestionWords
from kgqa_pipeline.languages.replies import cues_of
from kgqa_pipeline_tests.building import LIBRARY, write_graph
from kgqa_pipeline_tests.evaluation.gold import call, query_step, question, read_lines, write_lines

BOOKS = [":b1", ":b2"]
SHELVES = [[":harbour", ":b1"], [":harbour", ":b2"], [":meadow", ":b6"]]
SEQUELS = [[":b1", None], [":b2", ":b6"], [":b7", None]]
WEIGHTS = [[":b1", 310], [":b2", 145]]


@pytest.mark.parametrize(
    ("gold", "prose", "f1", "unclear"),
    [
        (BOOKS, "The Harbour library holds **Tides** and `KNOTS`.", 1, ""),
        (BOOKS, "They are:\n1. Tides (http://example.org/id/b1)\n2. Knots", 1, ""),
        (BOOKS, "I found only Tides there.", 2 / 3, ""),
        (BOOKS, "It is Moss, I believe.", 0, ""),
        (BOOKS, "Tides; Knots; Moby Dick", 0, "fits nothing"),
        (BOOKS, "It has Tides and Knots, while Moss is elsewhere.", 0, "more than the gold"),
        (BOOKS, "It does not hold Tides or Knots.", 0, "negation"),
        (BOOKS, "It is the blue one.", 0, "names nothing"),
        ([":b3"], "That would be the Atlas.", 1, ""),
        ([":b3"], "That would be the Atlas (b3).", 1, ""),
        ([":b3"], "That would be the Atlas (b4).", 0, ""),
        ([1375], "Books over 100 g weigh 1,375 g together (b1 to b3).", 1, ""),
        ([1375], "1,375", 1, ""),
        ([12.5], "12,5", 1, ""),
        ([-3.5], "It is about −3.5°C.", 1, ""),
        ([3], "There are 4 of them.", 0, ""),
        ([3], "There are three of them.", 1, ""),
        ([("1988-05-20", "date")], "It opened on May 20th, 1988.", 1, ""),
        ([("1988-05-20", "date")], "It opened on 21 May 1988.", 0, ""),
        ([("1988-05-20", "date")], "5/20/1988", 1, ""),
        ([("2004-02-11", "date")], "11.02.2004", 1, ""),
        ([("2004-02-11", "date")], "11/02/2004", 0, "names nothing"),
        (["Science"], "Its genre is science.", 1, ""),
        (True, "**Yes** – it is, with no doubt.", 1, ""),
        (False, "No one knows.", 0, ""),
        (WEIGHTS, "| Book | g |\n|---|---|\n| Tides | 310 |\n| Knots | 145 |", 1, ""),
        ([[":b1", "Tides", 310], [":b3", "Atlas", 920]], "Tides weighs 310 g, and Atlas (b3) 920 g.", 1, ""),
        ([("2020-03-03T09:56:16.008Z", "dateTime")], "On 3 March 2020 at 10:56:16 UTC+01:00.", 1, ""),
        (WEIGHTS, "Tides weighs 145 g and Knots 310 g.", 0, ""),
        (WEIGHTS, "Tides weighs 310 g, Knots 145 g and the rest 920 g.", 0, "a guess"),
        ([[":b1", 1.6475], [":b2", 1.648]], "Tides: 1.648; Knots: 1.648", 1, ""),
        (SHELVES, "Harbour: Tides, Knots; Meadow: Moss", 1, ""),
        (SHELVES, "- Harbour: Tides\n- Harbour: Knots\n- Meadow: Moss", 1, ""),
        (SHELVES, "Harbour: Tides; Meadow: Knots, Moss", 2 / 3, ""),
        (SEQUELS, "Tides: none; Knots: Moss; Wool: n/a.", 1, ""),
        (SEQUELS, "| Tides | |\n| Knots | Moss |\n| Wool | |", 1, ""),
        (SEQUELS, "Tides: Moss; Knots: none; Wool: none.", 0, "a guess"),
        (False, "No it is not.", 1, ""),
        (False, "No\n\nBooks like it are not.", 1, ""),
        (False, "That is not true.", 1, ""),
        (True, "That isn't true.", 0, ""),
        (False, "False alarms happen.", 0, "yes or no"),
        ([[":b1", True], [":b2", False]], "|Tides|true|\n|Knots|**No**|", 1, ""),
        ([3], "3. That is the count.", 1, ""),
        ([3], "There are 3:\n1. Tides\n2. Knots", 1, ""),
        ([3.5], "It is \u20133.5 degrees.", 0, ""),
        ([-1375], "It is \u20111\u2009375 g.", 1, ""),
        ([1375.5], "It is 1 375,5 g.", 1, ""),
        ([145, 310], "They weigh 145 310.", 1, ""),
        ([1_200_000], "About 1.2 million.", 1, ""),
        ([1.2], "About 1.2 million.", 0, ""),
        ([0.000012, 300], "It is 1.2 × 10^-5 S and 3·10² S.", 1, ""),
        ([310], "<think>145 or 920?</think>It weighs 310 g.", 1, ""),
        ([":b1"], "[Tides](http://example.org/id/b1)", 1, ""),
        ([("2015-09-01", "date")], "On the 1st of Sept. 2015.", 1, ""),
        ([("2015-09-01", "date")], "It opened on 2015/09/01.", 1, ""),
        ([("2015-09-01", "date")], "2015-09-01 00:00:00", 1, ""),
        ([("2015-09-01", "date")], "2015-09-01 10:00:00", 0, ""),
        (["A"], "A search gave it a grade of B.", 0, "names nothing"),
        (["A", "B"], "A and B are the grades.", 1, ""),
        (["On"], "The switch is on.", 1, ""),
    ],
)
def test_prose_answers_with_what_it_names(desk, gold, prose, f1, unclear):
    text = "What about the weight, opening, genre, grade and switch of books over 100 g in Harbour, apart from Wool?"
    line = desk.score(gold, prose, text=text)
    assert line["f1"] == pytest.approx(f1)
    assert unclear in line["note"] and bool(line["note"]) == bool(unclear)
    with (desk.out / "pool.csv").open(encoding="utf-8-sig", newline="") as sheet:
        assert (prose in [row["answer"] for row in csv.DictReader(sheet)]) == bool(unclear)


def test_what_the_question_says_is_no_answer_unless_it_offers_the_answer(desk):
    assert desk.score([":b2"], "Besides Tides there is Knots.", text="Which books are beside Tides?")["f1"] == 1
    choice = "Which is heavier, Tides or Knots?"
    assert desk.score([":b1"], "It is Tides.", text=choice)["f1"] == 1
    assert desk.score([":b1"], "It is Knots.", text=choice)["f1"] == 0
    assert desk.score([":b1"], "Knots is heavier than Tides.", text=choice)["f1"] == 0


def test_the_last_result_answers_where_the_prose_names_nothing_or_is_not_preferred(desk):
    desk.gold(question("table", BOOKS), question("said", BOOKS))
    steps = [call([":b7"]), call(BOOKS), call([":b6"], status="error")]
    blocks = [{"type": "reasoning"}, {"type": "text", "text": "It is Moss."}]
    submission = desk.submit(
        "system",
        {"question_id": "table", "actual_steps": steps, "actual_answer": "See the table."},
        {"question_id": "said", "actual_steps": steps, "actual_answer": blocks},
    )
    desk.evaluate(submission)
    assert [(line["f1"], line["source"]) for line in desk.lines().values()] == [(1, "steps"), (0, "prose")]
    desk.evaluate(submission, prefer="query")
    assert [line["f1"] for line in desk.lines().values()] == [1, 1]


def test_the_samples_own_answers_in_a_sentence_are_mostly_right_and_otherwise_pooled(sample, tmp_path):
    asked = [each for each in sample.questions[::5] if each["family"] not in ("time_series", "yes_no")]
    lines = [{"question_id": each["id"], "answer": f"I found: {each['reference_answer']}"} for each in asked]
    evaluate(sample.folder, write_lines(tmp_path / "words.jsonl", lines), split="answered", out=tmp_path / "out")
    scored = read_lines(tmp_path / "out" / "words" / "questions.jsonl")
    assert len(scored) > 500
    assert sum(line["f1"] == 1 for line in scored) > 0.9 * len(scored)
    assert sum(line["f1"] < 1 and not line["note"] for line in scored) < 0.01 * len(scored)


def test_a_common_word_does_not_name_the_entity_that_is_spelled_like_it(desk):
    codes = ':r1 a ex:Region ; rdfs:label "NO" . :r2 a ex:Region ; rdfs:label "IT" .'
    desk.graph = write_graph(desk.folder, LIBRARY + codes)
    assert desk.score([":r1"], "No region was found, and I have no data.")["f1"] == 0
    assert desk.score([":r2"], "I could not find it.")["f1"] == 0
    assert desk.score([":r1"], "It is in NO.")["f1"] == 1
    assert desk.score([":r2"], "it")["f1"] == 1


def test_rows_may_have_units_and_any_column_names(desk):
    assert desk.score(WEIGHTS, [{"head": "Tides", "results": "310 g"}, {"head": "Knots", "results": "145g"}])["f1"] == 1
    assert desk.score(WEIGHTS, [["Tides", "310 or 145"], ["Knots", "145 g"]])["f1"] == 0.5


def test_data_points_are_not_held_to_the_query_that_finds_their_series(desk):
    steps = [[query_step([":b1"])], [{"name": "retrieve_data_points"}]]
    desk.gold(*({**question(name, None), "reference_steps": steps} for name in ("text", "list", "steps", "series")))
    called = {"question_id": "steps", "actual_answer": 12.5, "actual_steps": [call([":b1"])]}
    desk.evaluate(desk.submit("system", called, text="12.5", list=[12.5, 13], series=["Tides"]))
    assert [line["f1"] for line in desk.lines().values()] == [0, 0, 1, 1]
    with (desk.out / "pool.csv").open(encoding="utf-8-sig", newline="") as sheet:
        assert [row["answer"] for row in csv.DictReader(sheet)] == ["[12.5, 13]", "12.5"]


def test_a_long_run_of_spaces_or_hyphens_is_read(desk):
    assert desk.score(BOOKS, f"{'x-' * 2000}. Tides{' ' * 150_000}and Knots")["f1"] == 1


def test_against_empty_gold_a_result_stands_in_only_for_prose_that_gives_no_answer(desk):
    replies = {"table": ("See the table.", []), "none": ("There are none.", BOOKS), "invented": ("It is Moss.", [])}
    desk.gold(*(question(name, []) for name in replies))
    lines = (
        {"question_id": name, "actual_answer": prose, "actual_steps": [call(rows)]}
        for name, (prose, rows) in replies.items()
    )
    desk.evaluate(desk.submit("system", *lines))
    assert [line["f1"] for line in desk.lines().values()] == [1, 1, 0]


@pytest.mark.parametrize(
    ("asked", "reply", "rest"),
    [
        ("Who runs it?", "İİ: who runs it? Ada", "İİ:  Ada"),
        ("Who runs İzmir?", "who runs izmir?Ada", "Ada"),
    ],
)
def test_an_echo_is_cut_out_exactly_whatever_the_letters(asked, reply, rest):
    assert QuestionWords(asked, None, cues_of("en")).without_echo(reply) == rest
