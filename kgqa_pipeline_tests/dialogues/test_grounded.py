import json
import re
import shutil
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import dagster as dg
import pytest
import rdflib

from kgqa_pipeline import ask, evaluate, generate_dialogues
from kgqa_pipeline.corpus.records import QuestionLine
from kgqa_pipeline.corpus.splits import Splitting
from kgqa_pipeline.dialogues.grounded.forms import Forms
from kgqa_pipeline.dialogues.grounded.ledger import TurnLedger
from kgqa_pipeline.dialogues.grounded.moves import MOVES
from kgqa_pipeline.dialogues.grounded.source import QuestionSource
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.meanings.algebra import Listing, Members
from kgqa_pipeline.meanings.identity import id_as_ordered, template_id
from kgqa_pipeline_tests.building import DATA, EX, Built, answer, build_graph, mentions, query_step, write_graph
from kgqa_pipeline_tests.dialogues.conftest import lines_of
from kgqa_pipeline_tests.oracle import assert_answer_holds
from kgqa_pipeline_tests.orchestration.workbench import Workbench

# Every library has a book called Atlas, and each other name fits one entity.
SHELVES = "\n".join(
    [f':r{n} a ex:Region ; rdfs:label "Region{n}" .' for n in range(3)]
    + [f':l{n} a ex:Library ; rdfs:label "Library{n}" ; ex:region :r{n % 3} ; ex:area_m2 {110 + n * 37} .' for n in range(9)]
    + [
        f':b{n} a ex:Book ; rdfs:label "{"Atlas" if n < 9 else f"Book{n}"}" ; ex:heldBy :l{n % 9} ; ex:weight_g {n * 173 % 997} ;'
        f' <http://www.w3.org/2004/02/skos/core#notation> "K{n}" ; ex:height_mm {100 + n * 31 % 89} ; ex:genre "{("Craft", "Science", "Travel", "Verse")[n % 4]}" .'
        for n in range(50)
    ]
)  # fmt: skip
PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}


@dataclass
class Made:
    corpus: Built
    folder: Path

    @cached_property
    def dialogues(self):
        return lines_of(self.folder / "dialogues.jsonl")

    @cached_property
    def turns(self):
        return lines_of(self.folder / "turns.jsonl")

    def following(self, *transitions):
        """Each turn that made one of these moves, after the earlier turns of its dialogue."""
        earlier, found = defaultdict(list), []
        for turn in self.turns:
            if turn["transition"] in transitions:
                found.append((list(earlier[turn["dialogue_id"]]), turn))
            earlier[turn["dialogue_id"]].append(turn)
        assert found
        return found


def make(corpus, folder, count, **options):
    generate_dialogues(folder, corpus=corpus.folder, count=count, **options)
    return Made(corpus, folder)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelves")
    return make(build_graph(folder, SHELVES), folder / "dialogues", 80)


def values(turn):
    return {value for (value,) in answer(turn)}


def given(turn):
    return set(turn["parameter_bindings"].values())


def assert_no_leaks(made):
    sides, answers = defaultdict(set), defaultdict(set)
    for line in made.corpus.questions + made.turns:
        text, result = "".join(line["question_text"].casefold().split()), answer(line)
        result = result if isinstance(result, bool) else frozenset(result)
        marks = [line["template_id"], text]
        if given(line) and '"uri"' in query_step(line)["output"] and line["family"] != "time_series":
            marks.append((frozenset(given(line)), result))
        for mark in marks:
            sides[mark].add(line["split"] == "train")
        answers[text].add(result)
    assert all(len(each) == 1 for each in (*sides.values(), *answers.values()))
    splits = {dialogue["id"]: dialogue["split"] for dialogue in made.dialogues}
    assert all(turn["split"] == splits[turn["dialogue_id"]] for turn in made.turns)
    placed = {question["template_id"]: question["split"] for question in made.corpus.questions}
    assert all(placed.get(turn["template_id"], turn["split"]) == turn["split"] for turn in made.turns)


def test_every_move_is_made_and_nothing_leaks(made):
    assert {name for dialogue in made.dialogues for name in dialogue["random_walk"]} == {*MOVES, "end"}
    assert len({dialogue["split"] for dialogue in made.dialogues}) > 1
    assert_no_leaks(made)


def test_a_turn_line_is_a_corpus_line_with_its_history(made):
    dialogues = {dialogue["id"]: dialogue["conversation"] for dialogue in made.dialogues}
    shared = made.corpus.questions[0].keys() - {"generalisation"}
    assert len({turn["id"] for turn in made.turns}) == len(made.turns)
    for turn in made.turns:
        *before, said, reply = dialogues[turn["dialogue_id"]][: 2 * turn["turn"] + 1]
        assert turn.keys() == {*shared, "dialogue_id", "turn", "transition", "utterance", "history"}
        assert turn["history"] == [{"role": each["role"], "text": each["text"]} for each in before]
        assert (said["text"], said["question"]["id"]) == (turn["utterance"], turn["id"])
        assert reply["text"].endswith(turn["reference_answer"])
        assert not re.search(r"\b(it|its|them|ones?)\b|(?<!among )those|those[.?]|\$", turn["question_text"])


def list_in_focus(earlier):
    return next(each for each in reversed(earlier) if each["family"] in ("list", "comparison"))


def test_a_figure_a_share_or_the_best_is_of_the_list_just_given(made, tmp_path):
    graph = rdflib.Graph().parse(write_graph(tmp_path, SHELVES))
    nouns = {"weight": "weight_g", "light": "weight_g", "heav": "weight_g", "height": "height_mm", "area": "area_m2"}
    nouns |= {"tall": "height_mm", "short": "height_mm"}

    def numbers(earlier, word):
        field = rdflib.URIRef(EX + nouns[word])
        return {iri: int(graph.value(rdflib.URIRef(iri), field)) for iri in values(list_in_focus(earlier))}

    def said(turn):
        return re.findall("|".join(nouns), turn["utterance"])

    def best(earlier, turn):
        measured = numbers(earlier, said(turn)[-1])
        return (min if re.search("lightest|lowest|smallest|shortest", turn["utterance"]) else max)(
            measured, key=measured.get
        )

    for earlier, turn in made.following("measure_list"):
        measured = numbers(earlier, said(turn)[0]).values()
        divisor = len(measured) if "average" in turn["utterance"] else 1
        assert float(*values(turn)) == pytest.approx(sum(measured) / divisor)
    for earlier, turn in made.following("rank_list"):
        assert values(turn) == {best(earlier, turn)}
    for earlier, turn in made.following("ask_about_best"):
        assert values(turn) <= set(map(str, graph.objects(rdflib.URIRef(best(earlier, turn)))))
    for earlier, turn in made.following("share_of_list"):
        part = float(*values(turn)) * len(values(list_in_focus(earlier))) / 100
        assert part == pytest.approx(round(part))
        assert 0 < round(part) < len(values(list_in_focus(earlier)))
        assert given(list_in_focus(earlier)) <= given(turn)


def test_a_question_of_the_corpus_keeps_its_id_whichever_condition_is_said_first(made):
    source = QuestionSource(made.corpus.folder)
    survey = source.surveys[EX + "Book"]
    pairs = [survey.things(scope) for scope in survey.combinations(2)]
    held = [things for things in pairs if template_id(Listing(things)) in source.forms.in_corpus]
    assert held
    for things in held:
        turned = Listing(Members(things.class_iri, things.conditions[::-1]))
        assert source.forms.of(turned).template_id == template_id(Listing(things))
        former = {id_as_ordered(turned)}
        assert {Forms(former, Splitting(), str).of(Listing(things)).template_id} == former


def test_narrowing_leaves_part_of_the_list_and_counting_gives_its_length(made):
    for earlier, turn in made.following("narrow_list"):
        shown = list_in_focus(earlier)
        assert values(turn) < values(shown)
        assert given(shown) <= given(turn)
    for earlier, turn in made.following("count_list"):
        assert answer(turn) == [(str(len(values(earlier[-1]))),)]


def test_an_ordinal_counts_along_the_list_as_it_was_said(made):
    for earlier, turn in made.following("pick_item"):
        shown = list_in_focus(earlier)
        said = re.split(", | and ", shown["reference_answer"].removesuffix("."))
        picked = said[PLACES[re.search("|".join(PLACES), turn["utterance"])[0]]]
        ((iri, words),) = mentions(turn).items()
        assert iri in values(shown)
        assert picked in (words, f"Atlas ({words})")


def test_it_is_the_entity_just_named_or_just_asked_about(made):
    for earlier, turn in made.following("ask_about_it", "follow_relation", "list_related"):
        last = earlier[-1]
        assert given(turn) == (given(last) if last["family"] == "attribute" else values(last))
        assert re.search(r"\bthat \w" if last["family"] != "attribute" else r"\b(it|its|that)\b", turn["utterance"])


def test_a_swap_or_a_correction_changes_one_value_and_says_it(made):
    for earlier, turn in made.following("swap_entity", "correct_oneself"):
        assert turn["template_id"] == earlier[-1]["template_id"]
        (new,) = given(turn) - given(earlier[-1])
        assert mentions(turn).get(new, new) in turn["utterance"]


def test_an_ambiguous_name_has_no_answer_until_it_is_clarified(made):
    unclear = [each["conversation"] for each in made.dialogues if each["random_walk"][0] == "use_ambiguous_name"]
    assert unclear
    for _, asked, reply, clarified, *_ in unclear:
        assert ("Atlas" in asked["text"], "question" in asked) == (True, False)
        assert sorted(asked["candidates"]) == [f"{DATA}b{n}" for n in range(9)]
        assert reply["text"] == "Which Atlas do you mean? 9 books have that name."
        assert given(clarified["question"]) == {DATA + "b" + re.search(r"Library(\d)", clarified["text"])[1]}


def test_a_chatbot_hears_the_utterances_and_is_scored_by_turn_and_by_dialogue(made, tmp_path):
    gold = {(str(turn["history"]), turn["utterance"]): json.loads(query_step(turn)["output"]) for turn in made.turns}

    def bad_at_counting(question, history):
        result = gold[str(history), question]
        return {"answer": ["many"] if result["head"]["vars"] == ["count"] else result}

    ask(made.folder / "turns.jsonl", tmp_path / "bot.jsonl", python=bad_at_counting, split="all")
    system = evaluate(made.folder / "turns.jsonl", tmp_path / "bot.jsonl", out=tmp_path / "scores")["systems"]["bot"]
    counting = {turn["dialogue_id"] for turn in made.turns if turn["family"] == "count"}
    assert system["dialogues"]["all_turns_right"] == pytest.approx(1 - len(counting) / len(made.dialogues), abs=1e-4)
    for number in range(1, 6):
        right = [turn["family"] != "count" for turn in made.turns if turn["turn"] == number]
        assert system["by"]["turn"][str(number)]["f1"] == pytest.approx(sum(right) / len(right), abs=1e-4)
    assert counting


def test_a_moved_corpus_gives_the_same_dialogues_without_those_rejected(made, tmp_path):
    moved = Built(shutil.copytree(made.corpus.folder, tmp_path / "moved"), made.corpus.manifest)
    assert make(moved, tmp_path / "same", 20).dialogues == made.dialogues[:20]
    rejected = made.turns[0]["template_id"]
    (moved.folder / "decisions.yaml").write_text(f"reject: [{rejected}]")
    assert rejected not in {turn["template_id"] for turn in make(moved, tmp_path / "fewer", 20).turns}


def test_a_held_out_class_shows_only_in_test(tmp_path):
    made = make(build_graph(tmp_path, SHELVES, splits={"hold_out_classes": "Region"}), tmp_path / "dialogues", 40)
    assert {each["split"] for each in made.dialogues if "Region" in str(each["conversation"])} == {"test"}


def test_a_users_graph_can_arrange_the_moves(made, generate):
    states = {"Start": {"ask": "Show"}, "Show": {"count_list": "Tell"}, "Tell": {"bye": "Stop"}}
    dialogues = generate({"graph": states, "functions": {"ask": "ask_for_list"}}, corpus=made.corpus.folder, count=5)
    families = [[turn["question"]["family"] for turn in each["conversation"][1:4:2]] for each in dialogues]
    assert families == [["list", "count"]] * 5


def test_a_twin_is_admitted_only_on_its_own_side(made):
    trained = QuestionLine(**next(q for q in made.corpus.questions if q["family"] == "list" and given(q)))
    trained.split = "train"
    other = QuestionLine(**next(q for q in made.corpus.questions if q["family"] == "count"))

    def admitted(line, **changes):
        return TurnLedger([trained]).admit(line.model_copy(update=changes))

    assert admitted(trained)
    assert admitted(other, split="test")
    assert not admitted(trained, split="test", question_text="Other words", parameter_bindings={"a": "b"})
    assert not admitted(trained, split="test", question_text="Other words")
    assert not admitted(trained, split="dev", parameter_bindings={"a": "b"})
    assert not admitted(other, split="train", question_text=trained.question_text.upper())


def test_a_corpus_with_nothing_to_start_from_is_refused(tmp_path):
    with pytest.raises(InputError, match="no dialogue can be made"):
        make(build_graph(tmp_path, templates={"families": "count"}), tmp_path / "dialogues", 3)


@pytest.mark.parametrize("name", ["cim", "ck25"])
def test_real_graphs_give_long_dialogues_whose_answers_hold_on_rdflib(real, name, tmp_path, term_matching):
    made = make(real(name), tmp_path, 100)
    assert len(made.turns) >= 5 * len(made.dialogues) == 500
    assert {dialogue["split"] for dialogue in made.dialogues} == {"train", "dev", "test"}
    assert_no_leaks(made)
    graph = rdflib.Graph().parse(made.corpus.folder / "graph.nt", format="nt")
    for turn in made.turns[:40]:
        assert_answer_holds(graph, turn)


def test_the_asset_writes_dialogues_beside_the_corpus(tmp_path):
    with dg.DagsterInstance.ephemeral() as instance:
        bench = Workbench(tmp_path, instance)
        bench.configure(dialogues={"count": 7})
        bench.regenerate()
        bench.materialise(["dialogues"])
        assert bench.metadata("dialogues")["questions"].value == len(lines_of(bench.out / "dialogues" / "turns.jsonl"))
    assert len(lines_of(bench.out / "dialogues" / "dialogues.jsonl")) == 7
