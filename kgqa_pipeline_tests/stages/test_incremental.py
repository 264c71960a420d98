import random
import threading

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from kgqa_pipeline import KgqaError
from kgqa_pipeline.artifacts.store import Store
from kgqa_pipeline_tests.building import LIBRARY, build_graph
from kgqa_pipeline_tests.random_graphs import as_turtle, graphs, statements

PLANTS = ':fern a ex:Plant ; rdfs:label "Fern" ; ex:height 3 . :oak a ex:Plant ; rdfs:label "Oak" ; ex:height 20 .'
ALL = ["ex:Book", "ex:Library", "ex:Plant", "ex:Region"]


def rebuilt_like_cold(folder, turtle, **options):
    warm = build_graph(folder, turtle, **options)
    assert warm.yaml_bytes == build_graph(folder / "cold", turtle, **options).yaml_bytes
    classes = warm.manifest.classes
    return [key for key in classes.rebuilt if key not in classes.rebuilt_earlier]


def reason(folder, stage, key):
    return Store(folder / "out" / ".kgqa").receipt(stage, key).reason


@pytest.fixture
def folder(tmp_path):
    assert build_graph(tmp_path, LIBRARY + PLANTS).manifest.classes.rebuilt == ALL
    return tmp_path


def test_with_nothing_changed_nothing_is_parsed_or_rebuilt(folder, monkeypatch):
    monkeypatch.setattr("pyoxigraph.parse", None)
    monkeypatch.setattr("pyoxigraph.Store", None)
    classes = build_graph(folder, LIBRARY + PLANTS).manifest.classes
    assert (classes.rebuilt, classes.why, classes.reused) == ([], {}, ALL)


def test_a_value_rebuilds_only_the_classes_that_read_it(folder):
    assert rebuilt_like_cold(folder, LIBRARY + PLANTS.replace("20", "25")) == ["ex:Plant"]
    for stage in ("generated_templates", "questions"):
        assert reason(folder, stage, "ex:Plant") == "the data of ex:Plant, ex:height changed"


def test_a_name_that_makes_a_mention_ambiguous_rebuilds_those_who_mention_it(folder):
    assert "ex:Plant" in rebuilt_like_cold(
        folder, LIBRARY + PLANTS + ':north <http://www.w3.org/2004/02/skos/core#altLabel> "OAK" .'
    )


def test_the_ontology_and_the_lexicon_rebuild_only_what_they_word(folder):
    assert rebuilt_like_cold(folder, LIBRARY + PLANTS + 'ex:height rdfs:comment "From the ground." .') == ["ex:Plant"]
    (words := folder / "words.yaml").write_text("properties: {height: {unit: m}}")
    assert rebuilt_like_cold(
        folder, LIBRARY + PLANTS + 'ex:height rdfs:comment "From the ground." .', lexicon=words
    ) == ["ex:Plant"]


def test_editing_a_manual_template_rebuilds_one_class(folder):
    path = folder / "mine.yaml"
    for wording in ("Any plants?", "Name the plants."):
        templates = [
            {"outputs": ["ex:Plant"], "sparql_template": "?plant ex:height []", "paraphrases": wording},
            {"outputs": ["ex:Book"], "sparql_template": "?book ex:genre []", "paraphrases": "Books with a genre"},
        ]
        path.write_text(yaml.safe_dump(templates))
        rebuilt = rebuilt_like_cold(folder, LIBRARY + PLANTS, templates={"manual": path})
    assert rebuilt == ["ex:Plant"]


def test_a_setting_or_the_code_rebuilds_everything(folder, monkeypatch):
    assert rebuilt_like_cold(folder, LIBRARY + PLANTS, seed=5) == ALL
    monkeypatch.setattr("kgqa_pipeline.stages.freshness.code_version", lambda: "another")
    assert build_graph(folder, LIBRARY + PLANTS, seed=5).manifest.classes.rebuilt == ALL


def test_a_removed_class_leaves_the_corpus_and_the_store(folder):
    # The largest class asks which classes the graph uses.
    assert rebuilt_like_cold(folder, LIBRARY) == ["ex:Book"]
    naming = [path for path in (folder / "out").rglob("*") if path.is_file() and b"Plant" in path.read_bytes()]
    # The manifest says that a row of that answer went.
    assert {path.name for path in naming} == {"manifest.json", "last-manifest.json"}


def test_damaged_stored_files_are_made_again(folder):
    before = (folder / "out" / "corpus.yaml").read_bytes()
    stored = sorted(path for part in ("contents", "receipts") for path in (folder / "out" / ".kgqa" / part).iterdir())
    for seed in range(4):
        for path in random.Random(seed).sample(stored, len(stored) // 3):
            path.write_bytes(path.read_bytes()[:-3] + b"123")
        assert build_graph(folder, LIBRARY + PLANTS).yaml_bytes == before


def test_a_failed_build_keeps_the_last_corpus_and_what_it_finished(folder):
    before = (folder / "out" / "corpus.yaml").read_bytes()
    (path := folder / "mine.yaml").write_text(
        "- {outputs: [ex:Book], sparql_template: '?book ex:nope []', paraphrases: Books}"
    )
    with pytest.raises(KgqaError):
        build_graph(folder, LIBRARY + PLANTS, seed=9, templates={"manual": path})
    assert (folder / "out" / "corpus.yaml").read_bytes() == before
    assert rebuilt_like_cold(folder, LIBRARY + PLANTS, seed=9) == ["ex:Book"]


def test_two_builds_into_one_folder_leave_one_whole_corpus(tmp_path):
    expected = {seed: build_graph(tmp_path / str(seed), seed=seed).yaml_bytes for seed in (1, 2)}
    results = []
    builds = [
        threading.Thread(
            target=lambda s=seed: results.append(build_graph(tmp_path / str(s), seed=s, out=tmp_path / "out"))
        )
        for seed in expected
    ]
    for thread in builds:
        thread.start()
    for thread in builds:
        thread.join()
    last = max(results, key=lambda built: built.manifest.time)
    assert len(results) == 2
    assert last.yaml_bytes == expected[last.manifest.settings["seed"]]


@settings(max_examples=10, phases=[Phase.generate])
@given(graphs, st.lists(statements | st.integers(0, 1000), min_size=3, max_size=3))
def test_after_random_edits_the_corpus_equals_a_cold_build(tmp_path_factory, graph, edits):
    folder, options = tmp_path_factory.mktemp("edited"), {"templates": {"per_class": 25}}
    build_graph(folder, as_turtle(graph), **options)
    for edit in edits:
        graph = graph ^ {sorted(graph)[edit % len(graph)] if isinstance(edit, int) else edit}
        cold = build_graph(tmp_path_factory.mktemp("cold"), as_turtle(graph), **options)
        assert build_graph(folder, as_turtle(graph), **options).yaml_bytes == cold.yaml_bytes
