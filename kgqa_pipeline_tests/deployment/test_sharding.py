"""Shards built by pipelines that share only the store, as workers do."""

import os
import subprocess
import sys

import dagster as dg
import pytest
from filelock import FileLock, Timeout

from kgqa_pipeline import Settings, build
from kgqa_pipeline.errors import InputError, KgqaError
from kgqa_pipeline.orchestration.cluster import cluster_from_environment
from kgqa_pipeline.orchestration.resources import PIPELINE, pipeline_resource
from kgqa_pipeline.stages import sharding
from kgqa_pipeline.stages.pipeline import Pipeline
from kgqa_pipeline.stages.sharding import build_shard, deal
from kgqa_pipeline_tests.building import LIBRARY, Built, build_graph, write_graph
from kgqa_pipeline_tests.llm.fake_server import FakeServer

CLASSES = ["ex:Book", "ex:Library", "ex:Region"]


def pipeline_for(folder, turtle=LIBRARY, **settings):
    return Pipeline(Settings(sources=write_graph(folder, turtle), out=folder / "out", workers=1, **settings))


def finish(pipeline):
    return Built(pipeline.project.settings.out, pipeline.corpus()[1])


def build_in_shards(folder, turtle=LIBRARY, **settings):
    pipeline = pipeline_for(folder, turtle, **settings)
    with pipeline.exclusively():
        for shard in deal(pipeline, 2):
            build_shard(shard)
        return finish(pipeline)


def test_shards_rebuild_and_reuse_what_one_process_would(tmp_path):
    edited = LIBRARY.replace("ex:weight_g 75", "ex:weight_g 76")
    rebuilt = []
    for turtle in (LIBRARY, edited, edited):
        shared, alone = build_in_shards(tmp_path / "shared", turtle), build_graph(tmp_path / "alone", turtle)
        assert shared.yaml_bytes == alone.yaml_bytes
        assert shared.manifest.classes == alone.manifest.classes
        rebuilt.append(shared.manifest.classes.rebuilt)
    assert (rebuilt[0], "ex:Book" in rebuilt[1], rebuilt[2]) == (CLASSES, True, [])


def test_each_stale_class_is_dealt_once_and_no_shard_is_empty(tmp_path):
    assert [shard.keys for shard in deal(pipeline_for(tmp_path), 8)] == [[key] for key in CLASSES]
    build_graph(tmp_path)
    assert deal(pipeline_for(tmp_path), 8) == []


def test_a_shard_that_is_built_twice_still_counts_as_rebuilt(tmp_path):
    (shard,) = deal(pipeline := pipeline_for(tmp_path), 1)
    spent = sum(outcome.seconds for outcome in build_shard(shard) if outcome.stage == "questions")
    build_shard(shard)
    manifest = finish(pipeline).manifest
    assert (manifest.classes.rebuilt, manifest.seconds["questions"]) == (CLASSES, pytest.approx(spent, abs=0.001))


def test_the_next_build_goes_on_from_the_shards_that_finished(tmp_path):
    first, *_ = deal(pipeline_for(tmp_path), 3)
    build_shard(first)
    built = build_in_shards(tmp_path)
    assert built.manifest.classes.rebuilt_earlier == first.keys
    assert built.yaml_bytes == build_graph(tmp_path / "alone").yaml_bytes


def test_shards_use_the_builds_graph_though_the_sources_change(tmp_path):
    (shard,) = deal(pipeline := pipeline_for(tmp_path), 1)
    write_graph(tmp_path, "this is not Turtle")
    build_shard(shard)
    assert finish(pipeline).yaml_bytes == build_graph(tmp_path / "alone").yaml_bytes


def test_a_shard_of_an_abandoned_build_leaves_a_later_one_alone(tmp_path):
    (shard,) = deal(pipeline_for(tmp_path, seed=1), 1)
    build_graph(tmp_path)
    with pytest.raises(KgqaError, match="the build is over"):
        build_shard(shard)
    assert build_graph(tmp_path).manifest.classes.rebuilt == []


def test_a_run_keeps_the_folder_locked_between_its_steps(tmp_path):
    pipeline = pipeline_for(tmp_path)
    other_build = FileLock(pipeline.project.folder / "lock", blocking=False)

    @dg.asset(required_resource_keys={PIPELINE})
    def idle():
        with pytest.raises(Timeout):
            other_build.acquire()

    assert dg.materialize([idle], resources={PIPELINE: pipeline_resource(lambda: pipeline)}).success
    with other_build:
        assert other_build.is_locked


def test_a_worker_with_other_code_is_refused(tmp_path, monkeypatch):
    (shard,) = deal(pipeline_for(tmp_path), 1)
    monkeypatch.setattr(sharding, "code_version", lambda: "another")
    with pytest.raises(KgqaError, match="another version"):
        build_shard(shard)


def test_shards_do_not_multiply_a_models_call_budget(tmp_path):
    with FakeServer() as server:
        built = build_in_shards(tmp_path, llm=server.settings(max_calls=3))
    assert len(server.requests) == 3
    assert built.manifest.classes.rebuilt == CLASSES


def test_the_build_command_does_not_use_the_workers(tmp_path, monkeypatch):
    monkeypatch.setenv("KGQA_BROKER", "refused if it were read")
    assert build(write_graph(tmp_path, LIBRARY), out=tmp_path / "out").classes.rebuilt == CLASSES


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"KGQA_BROKER": "redis://:secret@redis:6379"}, "goes in KGQA_BROKER_PASSWORD"),
        ({"KGQA_BROKER": "redis:6379"}, "must be a Redis address"),
        ({"KGQA_BROKER": "redis://redis", "KGQA_SHARDS": "0"}, "KGQA_SHARDS: .* 1"),
        ({"KGQA_BROKER": "redis://redis", "KGQA_WORKER_PATIENCE": "soon"}, "KGQA_WORKER_PATIENCE: .* number"),
    ],
)
def test_a_bad_variable_is_named(monkeypatch, variables, message):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=message) as refusal:
        cluster_from_environment()
    assert "secret" not in str(refusal.value)


def test_a_worker_without_a_broker_says_how_to_get_one():
    command = [sys.executable, "-m", "kgqa_pipeline.orchestration.celery_worker"]
    done = subprocess.run(command, env=os.environ | {"KGQA_BROKER": ""}, capture_output=True, text=True, check=False)
    assert (done.returncode, "COMPOSE_PROFILES=celery" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
