"""On a large graph one process holds the store and answers every worker. Here it does so on a small one."""

import json
import multiprocessing
import os
import signal
from contextlib import closing
from functools import partial

import pytest

from kgqa_pipeline import KgqaError, Settings
from kgqa_pipeline.corpus.folder.remembering import order_for
from kgqa_pipeline.graph import snapshot
from kgqa_pipeline.graph.engine import EmbeddedEngine, TooManyRowsError
from kgqa_pipeline.graph.engine_process import EngineProcess
from kgqa_pipeline.graph.loading import load_graph
from kgqa_pipeline.graph.time_limit import QueryTimeoutError
from kgqa_pipeline.settings import SAMPLE_SETTINGS, Invocation, load_settings
from kgqa_pipeline.stages import pipeline
from kgqa_pipeline.stages.ahead import pipeline_for
from kgqa_pipeline_tests.building import LIBRARY, Built, build_graph, run_stages, write_graph
from kgqa_pipeline_tests.faults.processes import KILLED, at, forked, kill
from kgqa_pipeline_tests.faults.scene import shown
from kgqa_pipeline_tests.test_any_graph import RUNAWAY

ENDLESS = f"SELECT (COUNT(*) AS ?n) {{ {RUNAWAY} }}"


@pytest.fixture(autouse=True)
def every_graph_is_large(monkeypatch):
    monkeypatch.setattr(pipeline, "MOST_TRIPLES_TO_COPY", 0)
    monkeypatch.setattr(snapshot, "MOST_TERMS_IN_A_LIST", 0)
    monkeypatch.setattr(snapshot, "AT_ONCE", 1000)


@pytest.fixture
def load(tmp_path):
    return partial(EmbeddedEngine, load_graph([write_graph(tmp_path, LIBRARY)], Settings())[0])


def test_the_corpus_is_the_one_that_workers_with_their_own_stores_make(sample, tmp_path):
    settings = load_settings(SAMPLE_SETTINGS).model_copy(update={"out": tmp_path, "workers": 2})
    built = run_stages(settings)
    assert built.yaml_bytes == sample.yaml_bytes
    assert not built.manifest.classes.reused
    assert not multiprocessing.active_children()


def test_what_is_made_while_the_store_loads_counts_as_rebuilt(tmp_path, monkeypatch):
    alone = build_graph(tmp_path / "alone")
    monkeypatch.setattr(EngineProcess, "has_loaded", lambda *_, **__: False)
    built = build_graph(tmp_path / "shared", workers=2)
    assert (built.yaml_bytes, built.manifest.classes) == (alone.yaml_bytes, alone.manifest.classes)
    assert built.manifest.dropped == alone.manifest.dropped


def test_a_store_that_loads_during_the_plan_is_loaded_once(tmp_path, monkeypatch):
    alone, loads, start = build_graph(tmp_path / "alone"), tmp_path / "loads", EngineProcess.__init__

    def noting(engine, load):
        with loads.open("a") as stream:
            print(any((tmp_path / "out").glob("*/receipts/plan*")), file=stream)
        start(engine, load)

    monkeypatch.setattr(EngineProcess, "__init__", noting)
    settings = Settings(sources=write_graph(tmp_path, LIBRARY), out=tmp_path / "out", workers=2)
    ahead = pipeline_for(order_for(Invocation(config=settings)), lambda *_: None)
    with ahead.building():
        ahead.corpus()
    assert (Built(settings.out, None).yaml_bytes, loads.read_text()) == (alone.yaml_bytes, "False\n")
    assert any(settings.out.glob("*/receipts/plan*"))


def test_a_session_goes_on_after_each_kind_of_failure(load):
    with EngineProcess(load) as engine, closing(engine.session(0.2)) as session:
        with pytest.raises(TooManyRowsError):
            session.run("SELECT * { ?s ?p ?o }", 3)
        with pytest.raises(SyntaxError):
            session.run("SELECT", 3)
        with pytest.raises(QueryTimeoutError):
            session.run_in_time(ENDLESS, 3)
        assert session.run_in_time('ASK { ?s ?p "Moss" }', 3) is True


def test_a_runaway_manual_query_is_stopped_and_named(tmp_path):
    entry = {"name": "Everything", "class": "ex:Book", "sparql_template": ENDLESS, "paraphrases": "How many?"}
    (path := tmp_path / "mine.yaml").write_text(json.dumps([entry]))
    with pytest.raises(KgqaError, match=r"\('Everything'\): the query took more than 0.3 s"):
        build_graph(tmp_path, templates={"manual": path}, graph={"query_seconds": 0.3}, workers=2)


def test_an_engine_that_is_killed_is_named():
    with EngineProcess(lambda: os.kill(os.getpid(), signal.SIGKILL)) as engine:
        engine.has_loaded(wait=True)
        with closing(engine.session(1)) as session, pytest.raises(KgqaError, match="engine's process was killed"):
            session.run("ASK {}", 1)


def test_the_engine_ends_with_a_killed_build(scene, out):
    scene.put_old(out)
    assert forked(partial(scene.stages, out, workers=2), at("receipts/questions", kill)).code == KILLED
    assert scene.age_of(out) == "old"
    scene.stages(out, workers=2)
    assert shown(out) == scene.new
