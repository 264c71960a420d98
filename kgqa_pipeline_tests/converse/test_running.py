import gzip
import json
import re

import pytest

from kgqa_pipeline import KgqaError, run_probes, score_probes
from kgqa_pipeline.artifacts.journal import locked_journal
from kgqa_pipeline.converse.framing import Framing, read_framing
from kgqa_pipeline.converse.options import choose_options
from kgqa_pipeline.converse.prompts import make_probes
from kgqa_pipeline_tests.llm.fake_server import completion, failure, in_turn


def by_the_name(request):
    """Takes the triple as its name reads, whatever the instruction says."""
    return completion(re.findall(r"^([AB]): \(\?,", request.text, re.MULTILINE)[-1])


@pytest.fixture
def run(probes, server, tmp_path):
    def running(to="run.jsonl", setting=1, task="text2re", framing=None, **llm):
        return run_probes(probes, task, setting=setting, framing=framing, llm=server.settings(**llm), to=tmp_path / to)

    return running


@pytest.mark.parametrize("setting", [1, 4])
def test_with_the_authors_framing_the_prompts_are_theirs(data, authors, setting):
    options = choose_options("re2text", f"prompt{setting}")
    ours = make_probes(data / "convre", options, read_framing(authors(setting), options))
    theirs = json.loads(gzip.decompress(authors(setting).read_bytes())).values()
    assert [(each.prompt, each.answer) for each in ours] == [(each["prompt"], each["answer"]) for each in theirs]


@pytest.mark.parametrize("task", ["re2text", "text2re"])
@pytest.mark.parametrize(("setting", "kind", "shots"), [(8, "hard-cot", 3), (12, "regular", 6)])
def test_the_authors_examples_are_used_as_they_stand(data, task, setting, kind, shots):
    examples = json.loads((data / "convre" / f"{task}_examples.json").read_text())[kind][:shots]
    probes = make_probes(data / "convre", choose_options(task, setting), Framing(), subset=True)
    assert len(probes) == 328
    assert all("\n\n" + "\n".join(examples) + "\nInstruction: " in probe.prompt for probe in probes)


def test_a_framing_file_replaces_the_sentences_that_it_names(run, server, tmp_path):
    (framing := tmp_path / "framing.yaml").write_text("header: Choose.\ntext2re_question: Which?\n")
    run(setting=5, framing=framing)
    assert all(text.startswith(f"Choose. {Framing().hint}\n\nInstruction: ") for text in server.texts)
    assert all(text.endswith(f"\nWhich? {Framing().reminder}\nAnswer:") for text in server.texts)


def test_framing_is_not_taken_from_prompts_of_another_kind(authors):
    for options in (choose_options("text2re", 1), choose_options("re2text", 5)):
        with pytest.raises(KgqaError, match="its prompts are not those of"):
            read_framing(authors(1), options)


def test_a_model_that_goes_by_the_name_is_caught_by_the_commands(converse, probes, server, tmp_path):
    server.respond = by_the_name
    for relation in ("converse", "normal"):
        model = ("--model", "m", "--base-url", f"{server.url}/v1")
        converse("run", probes, "--task", "text2re", "--relation", relation, *model, "--to", tmp_path / relation)
    scored = converse("score", tmp_path / "converse", tmp_path / "normal")
    assert re.search(r"Accuracy +100.0% .* 0.0% ", scored)
    assert re.search(r"Ends share a type \(\*\) +100.0%", scored)
    assert "ex:hasManager, has manager *" in scored.partition("Confused")[2]


def test_a_failed_run_keeps_its_replies_and_resumes_from_the_file_alone(run, server, tmp_path):
    server.respond = in_turn(completion("A"), completion("A"), failure(401))
    with pytest.raises(KgqaError):
        run(concurrency=1)
    path, answered = tmp_path / "run.jsonl", server.texts[:2]
    with path.open("a") as file:
        file.write('{"head":"An')
    for cached in tmp_path.rglob("*.reply"):
        cached.unlink()
    assert (score_probes(path).total, score_probes(path).missing) == (2, 8)
    with pytest.raises(KgqaError, match="8 probes have no reply yet"):
        score_probes(path, mode="strict")

    server.respond, server.requests = by_the_name, []
    done = run()
    assert (done.resumed, done.calls, done.missing) == (2, 8, 0)
    assert not set(answered) & set(server.texts)
    assert [json.loads(line)["id"] for line in path.read_text().splitlines()[1:]] == list(map(str, range(10)))


def test_a_file_that_another_run_is_writing_is_refused(run, server, tmp_path):
    with locked_journal(tmp_path / "run.jsonl"), pytest.raises(KgqaError, match="another run is writing"):
        run()
    assert not server.requests
    assert run().missing == 0
    assert not list(tmp_path.glob(".*.lock"))


def test_a_fault_elsewhere_is_not_blamed_on_the_file_and_frees_it(tmp_path):
    with pytest.raises(ConnectionResetError), locked_journal(tmp_path / "run.jsonl"):
        raise ConnectionResetError
    assert not list(tmp_path.iterdir())


def test_the_call_budget_leaves_the_rest_for_the_next_run(run):
    assert [run(max_calls=6).missing, run(max_calls=6).missing] == [4, 0]


@pytest.mark.parametrize("change", [{"setting": 4}, {"model": "another"}, {"task": "re2text"}])
def test_another_runs_file_is_left_alone(run, tmp_path, change):
    run()
    before = (tmp_path / "run.jsonl").read_bytes()
    with pytest.raises(KgqaError, match="holds the predictions of another"):
        run(**change)
    assert (tmp_path / "run.jsonl").read_bytes() == before


@pytest.mark.parametrize("text", ["notes", "{}", "[]", '{"a": 1}'])
def test_a_file_that_is_no_run_is_left_alone(run, tmp_path, text):
    (tmp_path / "run.jsonl").write_text(text)
    with pytest.raises(KgqaError, match=r"run\.jsonl"):
        run()
    assert (tmp_path / "run.jsonl").read_text() == text


def test_a_prompt_that_is_too_long_stops_the_run(run, server):
    server.respond = in_turn(failure(400, "maximum context length", "context_length_exceeded"))
    with pytest.raises(KgqaError, match="context"):
        run(setting=9)
    assert all(text.count("Instruction:") == 7 for text in server.texts)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"setting": 13}, "There is no setting '13'"),
        ({"setting": 4, "shots": 0}, "not both"),
        ({"shots": 11}, "shots: Input should be less than or equal to 10"),
        ({"text_type": "easy"}, "'regular' or 'hard'"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(KgqaError, match=message):
        choose_options("re2text", **options)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("text2re_relations", "managed by [N]", "managed by N", r"has manager': hard: needs \[N\]"),
        ("text2re_relations", '"normal-wrong"', '"normal-rong"', "Did you mean 'normal-wrong'"),
        ("text2re_relations", '"regular"', '"hard"', "'hard' is given twice"),
        ("triple_dataset", '"relation": "ex:region', '"relation": "ex:regoin', "is not in text2re_relations.json. Did you"),
        ("triple_dataset", '"answer": "A"', '"answer": "C"', "answer: Input should be 'A' or 'B'"),
        ("triple_dataset", '"tail":', "tail:", "line 6: invalid JSON"),
        ("text2re_examples", '"hard"', '"tough"', "'hard' has 0 examples"),
    ],
)  # fmt: skip
def test_a_slip_in_the_files_is_named_before_any_call(run, probes, server, file, old, new, message):
    path = probes / f"{file}.json"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(KgqaError, match=f"{file}.json.*{message}"):
        run(setting=7)
    assert not server.requests
