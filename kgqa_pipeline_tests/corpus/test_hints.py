import json
import os
import sys

import pytest
from typer.testing import CliRunner

from kgqa_pipeline import Hints, KgqaError, hints
from kgqa_pipeline.cli import app
from kgqa_pipeline.hinting import indexing
from kgqa_pipeline_tests.building import kgqa, query_step, required

ASKED = "How many substations are there in the region Nowhere?"


def corpus_of(folder, questions):
    """Hints need only corpus.jsonl, and keep their index beside it."""
    folder.mkdir(exist_ok=True)
    (folder / "corpus.jsonl").write_text("".join(f"{json.dumps(question)}\n" for question in questions))
    return folder


@pytest.fixture(scope="module")
def few(sample):
    return [question for question in sample.questions if question["class"] in ("cim:Substation", "cim:Line")]


@pytest.fixture
def folder(tmp_path, few):
    return corpus_of(tmp_path / "corpus", few)


def test_most_dev_templates_get_their_family_and_class_and_only_training_examples(real):
    loaded, questions = Hints(real("cim").folder), real("cim").questions
    trained = {question["id"]: question for question in questions if question["split"] == "train"}
    right = []
    # One question of each, as a few large templates would otherwise decide the share.
    for question in {each["template_id"]: each for each in questions if each["split"] == "dev"}.values():
        found = loaded.nearest(question["question_text"])
        assert len({hint.template_id for hint in found}) == 5
        for hint in found:
            source = trained[hint.id]
            assert (hint.question, hint.sparql) == (source["question_text"], query_step(source)["args"]["query"])
        kinds = {(hint.family, hint.class_name) for hint in found}
        right.append((question["family"], question["class"]) in kinds)
    assert sum(right) / len(right) >= 0.83


def test_held_out_questions_do_not_sway_the_ranking(folder, few, tmp_path):
    alone = corpus_of(tmp_path / "alone", [question for question in few if question["split"] == "train"])
    everything = hints(ASKED, folder, top=10_000)
    assert everything == hints(ASKED, alone, top=10_000)
    assert {hint.template_id for hint in everything} == {q["template_id"] for q in few if q["split"] == "train"}
    assert [hint.score for hint in everything] == sorted((hint.score for hint in everything), reverse=True)
    assert (everything[0].family, everything[0].class_name) == ("count", "cim:Substation")


@pytest.mark.parametrize(
    ("name", "class_name"),
    [("Oslo", "cim:Town"), ("Rhine", "cim:River"), ("Bergen PU77", "cim:Pump"), ("QX-4821", "cim:Valve")],
)
def test_a_name_tells_its_class_even_if_only_its_form_is_known(tmp_path, few, name, class_name):
    names = {
        "cim:Town": ["Oslo", "Paris", "Rome"],
        "cim:River": ["Rhine", "Seine", "Tiber"],
        "cim:Pump": ["Alta PU1", "Moss PU2", "Voss PU3"],
        "cim:Valve": ["AB-1001", "CD-2002", "EF-3003"],
    }
    simple = (question for question in few if question["split"] == "train" and question["family"] == "attribute")
    model = next(question for question in simple if len(question["reference_steps"]) > 1)
    (discovery, *_), *later_steps = model["reference_steps"]
    questions = [
        model
        | {"id": each, "question_text": f"How old is {each}?", "class": kind, "template_id": kind}
        | {"parameter_bindings": {f"$ObjectIdentity(0, {kind})": (iri := f"urn:x:{each.replace(' ', '')}")}}
        | {"reference_steps": [[discovery | {"args": {"query": each}, "output": iri}], *later_steps]}
        for kind in names
        for each in names[kind]
    ]
    assert hints(f"How old is {name}?", corpus_of(tmp_path, questions))[0].class_name == class_name


def test_the_index_is_kept_until_the_corpus_changes(folder, few, monkeypatch):
    first = hints(ASKED, folder)
    with monkeypatch.context() as patch:
        patch.delattr(indexing, "index_of")
        assert hints(ASKED, folder) == first
    corpus_of(folder, [q | {"split": "test"} if q["template_id"] == first[0].template_id else q for q in few])
    assert first[0].template_id not in {hint.template_id for hint in hints(ASKED, folder, top=10_000)}
    assert len(list((folder / ".kgqa/hints").iterdir())) == 1


def test_a_damaged_or_unwritable_cache_changes_nothing(tmp_path, few):
    folder = corpus_of(tmp_path / "a", few[:60])
    first = hints(ASKED, folder)
    files = sorted((folder / ".kgqa/hints").glob("*/*"))
    assert files
    for path in files:
        whole = path.read_bytes()
        path.write_bytes(whole[: len(whole) // 2])
        assert hints(ASKED, folder) == first
        assert path.stat().st_size == len(whole)
    blocked = corpus_of(tmp_path / "b", few[:60])
    (blocked / ".kgqa").touch()
    assert hints(ASKED, blocked) == first


def test_the_command_prints_examples_without_loading_the_pipeline(folder):
    found = hints(ASKED, folder, top=2)
    done = kgqa("hints", ASKED, "--corpus", folder, "-k", 2, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout == "\n".join(f"# {hint.question}\n{hint.sparql}\n" for hint in found)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "bm25s" in imported
    assert not imported & {"pandas", "pyarrow", "dagster", "rdflib", "onnxruntime"}
    records = json.loads(kgqa("hints", ASKED, "--corpus", folder, "--top", 2, "--json").stdout)
    assert [(each["id"], each["class"]) for each in records] == [(hint.id, hint.class_name) for hint in found]


@pytest.mark.parametrize("options", [[], ["--prompt"]])
def test_the_command_shows_control_characters(tmp_path, few, options):
    marked = [each | {"question_text": each["question_text"] + "\x1b[2J\x9b"} for each in few[:60]]
    done = CliRunner().invoke(app, ["hints", ASKED, "--corpus", str(corpus_of(tmp_path, marked)), *options], color=True)
    assert "\\x1b[2J\\x9b" in done.stdout
    assert not {"\x1b", "\x9b"} & set(done.stdout)


def test_odd_questions(folder):
    loaded = Hints(folder)
    assert loaded.nearest("??? 42 zzyzx \udcff") == []
    assert loaded.nearest(ASKED.upper().replace(" ", " \t "))[0].id == loaded.nearest(ASKED)[0].id
    assert len(loaded.nearest("substation line " * 600)) == 5
    for question, top, message in ((" ", 5, "empty"), ("a" * 10_001, 5, "limit is 10,000"), (ASKED, 0, "at least one")):
        with pytest.raises(KgqaError, match=message):
            loaded.nearest(question, top)


def test_a_folder_without_training_questions_is_refused(tmp_path, few):
    with pytest.raises(KgqaError, match="no corpus here"):
        Hints(tmp_path)
    corpus_of(tmp_path, [question for question in few if question["split"] == "test"])
    with pytest.raises(KgqaError, match="no question in train"):
        Hints(tmp_path)
    with pytest.raises(KgqaError, match="Give the corpus folder"):
        Hints(tmp_path / "corpus.jsonl")


def test_embeddings_find_what_shares_no_word(tmp_path, sample):
    model = required("KGQA_TEST_EMBEDDING_MODEL", "a folder with an ONNX embedding model")
    folder = corpus_of(tmp_path, [q for q in sample.questions if q["family"] == "attribute"])
    assert hints("megawatts", folder) == []
    found = hints("megawatts", folder, embeddings=model)
    assert "power" in found[0].question
    asked = "How far does each line stretch?"
    assert not any("length" in term.name for term in Hints(folder).link(asked).terms)
    assert any("length" in term.name for term in Hints(folder, embeddings=model).link(asked).terms)
    (vectors,) = (folder / ".kgqa/hints").glob("*/vectors-*")
    written = vectors.stat().st_mtime_ns
    assert hints("megawatts", folder, embeddings=model) == found
    assert vectors.stat().st_mtime_ns == written
    vectors.write_bytes(vectors.read_bytes()[:1000].ljust(vectors.stat().st_size, b"\0"))
    assert hints("megawatts", folder, embeddings=model) == found


def test_a_missing_model_or_extra_is_named(folder, monkeypatch):
    with pytest.raises(KgqaError, match=r"(?s)cannot be loaded.*tokenizer.json and onnx/model.onnx"):
        Hints(folder, embeddings=folder)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(KgqaError, match=r"kgqa-pipeline\[embeddings\]"):
        Hints(folder, embeddings=folder)
