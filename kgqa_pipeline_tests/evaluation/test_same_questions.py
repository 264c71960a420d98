import pytest

from kgqa_pipeline import KgqaError, evaluate
from kgqa_pipeline_tests.evaluation.gold import question, write_lines

TEST, TRAIN = [f"t{number}" for number in range(4)], [f"r{number}" for number in range(20)]
HONEST = {"t0": 1, "t1": 1, "t2": 1, "t3": 0}


@pytest.fixture
def splits(desk):
    desk.gold(*(question(name, [1], split="test" if name in TEST else "train") for name in TEST + TRAIN))
    return desk


@pytest.mark.parametrize("split", [None, "answered"])
@pytest.mark.parametrize(
    ("rival", "f1"),
    [
        ([{"id": "t0", "answer": 1, "hints": TEST[1:]}], 0.25),
        ([{"id": name, "answer": 1, "hints": TEST[1:]} for name in TEST], 0.25),
        ([{"id": name, "answer": 1} for name in ("t0", "t1", "r0")], 0.5),
        ([{"id": "r0", "answer": 1}], 0),
    ],
)
def test_a_rival_changes_neither_the_questions_nor_a_score(splits, rival, f1, split):
    files = splits.submit("honest", **HONEST), splits.submit("rival", *rival)
    systems = splits.evaluate(*files, graph=None, split=split)["systems"]
    found = [(name, each["questions"], each["relaxed"]["f1"]) for name, each in systems.items()]
    assert found == [("honest", 4, 0.75), ("rival", 4, f1)]


def test_runs_on_different_splits_need_one_to_be_named(splits):
    files = splits.submit("honest", **HONEST), splits.submit("rival", **dict.fromkeys(TEST + TRAIN, 1))
    with pytest.raises(KgqaError, match=r"(?s)honest: 4 in test.*rival: 20 in train, 4 in test.*--split"):
        splits.evaluate(*files, graph=None)
    assert splits.evaluate(*files, graph=None, split="test")["systems"]["honest"]["relaxed"]["f1"] == 0.75


def test_questions_that_were_never_asked_are_counted(splits):
    file = splits.submit("system", {"id": "r0", "error": "timed out"}, **HONEST)
    system = splits.evaluate(file, graph=None)["systems"]["system"]
    assert (system["relaxed"]["f1"], system["not_asked"], system["f1_of_asked"]) == (3 / 24, 19, 3 / 5)


def test_no_cheat_beats_chance_and_the_floor_is_what_they_score(library, tmp_path):
    cheats = {
        "always_yes": lambda _: {"answer": "Yes"},
        "always_refuse": lambda _: {"answer": "No, I cannot answer that."},
        "echo": lambda each: {"answer": each["question_text"]},
        "constant": lambda _: {"answer": 2},
        "everything": lambda _: {"query": "SELECT DISTINCT ?x { { ?x ?p [] } UNION { [] ?p ?x } }"},
        "dump": lambda _: {"query": "SELECT * { ?s ?p ?o }"},
        "wide": lambda _: {"answer": [[True, False, *range(198)]]},
        "narrow": lambda _: {"answer": [[True, False, 1, 2, 3]]},
        "long": lambda _: {"answer": [True, False, *range(5)]},
    }
    files = [
        write_lines(tmp_path / f"{name}.jsonl", [{"id": each["id"], **reply(each)} for each in library.questions])
        for name, reply in cheats.items()
    ]
    summary = evaluate(library.folder, files, out=tmp_path / "out", samples=100)
    floor, f1 = summary["floor"], {name: system["relaxed"]["f1"] for name, system in summary["systems"].items()}
    assert f1["always_yes"] == pytest.approx(floor["always_yes"]) and floor["always_yes"] > 0
    assert 0 < f1["constant"] <= floor["constant"] + 1e-9 < 0.2
    assert 0 < f1["everything"] <= floor["everything"] < 0.2
    for name in ("echo", "always_refuse"):
        assert max(f1[name], floor[name]) < 0.02, name
    assert max(f1[name] for name in ("dump", "wide", "narrow", "long")) < 0.01
