"""One test, since the services take most of its time to start."""

import json
import shutil
import signal
import tempfile
from collections import Counter
from pathlib import Path
from urllib.request import Request, urlopen

import dagster as dg
import pytest
import yaml

from kgqa_pipeline.artifacts.store import Store
from kgqa_pipeline.corpus.folder.layout import STATE
from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline.settings import SAMPLE_SETTINGS, Invocation
from kgqa_pipeline.stages.declarations import STAGES
from kgqa_pipeline_tests.building import run_stages
from kgqa_pipeline_tests.deployment.stack import PASSWORD, Stack, wait_for

LAUNCH = """mutation { launchRun(executionParams: {selector: {
    repositoryLocationName: "kgqa", repositoryName: "__repository__", jobName: "regenerate"}})
    { __typename ... on LaunchRunSuccess { run { runId } } } }"""
CLASSES = ["Substation", "Line", "Bay", "VoltageLevel", "Breaker", "PowerTransformer", "ACLineSegment", "Terminal"]
WORKERS = ("worker-1", "worker-2")


@pytest.fixture
def stack():
    # Postgres does not run as root, and another user cannot enter pytest's folders.
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o711)
        shutil.copytree(SAMPLE_SETTINGS.parent, folder / "project")
        write_settings(folder, seed=0)
        variables = {"KGQA_PROJECT": folder / "project", "KGQA_SHARDS": 2, "KGQA_WORKER_PATIENCE": 5}
        stack = Stack(folder, COMPOSE_PROFILES="celery", **variables)
        try:
            yield stack
        finally:
            stack.down()
            for container, log in stack.logs().items():
                print(f"--- {container}\n{log[-4000:]}")


def write_settings(folder, seed):
    small = {"classes": {"include": CLASSES}, "templates": {"per_class": 12}, "seed": seed}
    (folder / "project" / "kgqa.yaml").write_text(yaml.safe_dump(yaml.safe_load(SAMPLE_SETTINGS.read_text()) | small))


class Operator:
    def __init__(self, stack, instance):
        self.stack, self.instance = stack, instance
        self.out = stack.folder / "corpus"

    def launch(self):
        address = f"http://127.0.0.1:{self.stack.ports['webserver']}/graphql"
        request = Request(address, json.dumps({"query": LAUNCH}).encode(), {"Content-Type": "application/json"})
        with urlopen(request) as reply:
            return json.load(reply)["data"]["launchRun"]["run"]["runId"]

    def finish(self, run):
        wait_for(lambda: self.instance.get_run_by_id(run).is_finished, "the run")
        return self.instance.get_run_by_id(run).status.value

    def shards_run(self, run):
        (found,) = self.instance.get_runs(dg.RunsFilter(tags={"kgqa/started_by": run}))
        return found

    def workers(self, run):
        """By step, those that took it."""
        taken = {}
        for entry in self.instance.all_logs(self.shards_run(run).run_id, dg.DagsterEventType.ENGINE_EVENT):
            if worker := entry.dagster_event.engine_event_data.metadata.get("Celery worker"):
                taken.setdefault(entry.step_key, []).append(worker.value.removeprefix("celery@"))
        return taken

    def log(self, run):
        return "\n".join(entry.to_json() for entry in self.instance.all_logs(run))

    def kill_a_worker_mid_shard(self, run, classes):
        store = Store(self.out / STATE)

        def finished():
            assert not self.instance.get_run_by_id(run).is_finished, self.log(run)
            return [key for key in classes if store.receipt("questions", key)]

        first = wait_for(finished, "a class", pause=0.01)[0]
        for worker in WORKERS:
            self.stack.signal(worker, signal.SIGSTOP)
        keys = {step: op["config"]["keys"] for step, op in self.shards_run(run).run_config["ops"].items()}
        (step,) = [step for step in keys if first in keys[step]]
        assert set(keys[step]) - set(finished())
        (victim,) = self.workers(run)[step]
        (survivor,) = set(WORKERS) - {victim}
        self.stack.kill(victim)
        self.stack.signal(survivor, signal.SIGCONT)
        return step, victim, survivor

    def one_process(self, folder):
        return run_stages(Invocation(config=self.stack.folder / "project" / "kgqa.yaml", out=folder).settings())

    def assert_equal_to(self, built):
        for name in ("corpus.yaml", "corpus.jsonl"):
            assert (self.out / name).read_bytes() == (built.folder / name).read_bytes()
        ours = read_manifest(self.out)
        assert (ours.classes, ours.dropped) == (built.manifest.classes, built.manifest.dropped)


@pytest.fixture
def operator(stack, monkeypatch):
    stack.up(*stack.services)
    environment = stack.services["code"]["environment"]
    for name in ("PGHOST", "PGPORT", "PGPASSWORD"):
        monkeypatch.setenv(name, environment[name])
    with dg.DagsterInstance.from_config(environment["DAGSTER_HOME"]) as instance:
        yield Operator(stack, instance)


@pytest.mark.long
def test_workers_build_the_one_process_corpus_even_when_killed(stack, operator, tmp_path):
    expected = operator.one_process(tmp_path)
    classes = expected.manifest.classes.rebuilt

    # One worker dies. The other finishes its shard within the run.
    run = operator.launch()
    step, victim, survivor = operator.kill_a_worker_mid_shard(run, classes)
    assert operator.finish(run) == "SUCCESS", operator.log(run)
    assert operator.workers(run)[step] == [victim, survivor]
    operator.assert_equal_to(expected)
    store, seconds = Store(operator.out / STATE), read_manifest(operator.out).seconds
    for stage in STAGES:
        by_workers = sum(store.receipt(stage.name, key).work.seconds for key in classes)
        assert seconds[stage.name] == pytest.approx(by_workers, abs=0.001)
    events = operator.instance.all_logs(run, dg.DagsterEventType.ASSET_MATERIALIZATION)
    recorded = Counter((e.dagster_event.asset_key.path[0], e.dagster_event.partition) for e in events)
    assert {pair: count for pair, count in recorded.items() if pair[1]} == {
        (stage.name, key): 1 for stage in STAGES for key in classes
    }

    # With no worker left the run fails, says why, and leaves the corpus.
    stack.kill(survivor)
    write_settings(stack.folder, seed=1)
    run = operator.launch()
    assert operator.finish(run) == "FAILURE"
    assert "No worker has answered for 5 s" in operator.log(run)
    assert (operator.out / "corpus.yaml").read_bytes() == expected.yaml_bytes

    # New workers pass over what the failed run left in the queue, and take each shard of the next once.
    stack.up("worker")
    run = operator.launch()
    changed = operator.one_process(tmp_path)
    assert operator.finish(run) == "SUCCESS", operator.log(run)
    assert [len(workers) for workers in operator.workers(run).values()] == [1, 1]
    operator.assert_equal_to(changed)

    written = [*stack.logs().values(), *(operator.log(each.run_id) for each in operator.instance.get_runs())]
    assert not any(PASSWORD[:4] in text or "p%40ss" in text for text in written)
