"""`kgqa ui` is killed and started again, in headless Chromium. Screenshots are left in the test's folder."""

import signal
import subprocess
import sys
import time

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline_tests.orchestration.serving import Server, eventually
from kgqa_pipeline_tests.orchestration.workbench import CLASSES, GRAPH, LONGER_SHIP

MARKUP = "Which <img src=x> **ships** ``` are there?"
MANUAL = f"- {{class: ex:Ship, sparql_template: 'SELECT ?ship {{ ?ship a ex:Ship }}', paraphrases: ['{MARKUP}']}}"
SETTINGS = {"sensor": {"enabled": True, "interval_seconds": 1}, "templates": {"per_class": 8, "manual": "manual.yaml"}}


def ticks(server, sensor):
    """The latest first."""
    place = f'repositoryLocationName: "kgqa", repositoryName: "__repository__", sensorName: "{sensor}"'
    fields = "sensorState { ticks(limit: 20) { status timestamp skipReason } }"
    found = server.ask(f"{{ sensorOrError(sensorSelector: {{ {place} }}) {{ ... on Sensor {{ {fields} }} }} }}")
    return found["sensorOrError"].get("sensorState", {}).get("ticks", [])


def shoot(page, server, name):
    page.screenshot(path=server.folder / f"{name}.png")


def no_run_piles_up_behind_a_slow_one_and_it_is_left_alive(server):
    eventually(lambda: server.runs("regenerate") == ["STARTED"])
    since = time.time()
    server.edit(GRAPH + "\n")
    eventually(lambda: any("not ended" in str(each["skipReason"]) for each in ticks(server, "regenerate_on_change")))
    server.configure(**SETTINGS, schedule={"cron": "every night"})
    server.reload()
    eventually(lambda: any(t["timestamp"] > since and t["skipReason"] for t in ticks(server, "fail_dead_runs")))
    assert server.runs("regenerate")[0] == "STARTED"
    assert "QUEUED" not in server.runs()


def a_bad_cron_shows(server, page):
    server.visit(page, "/locations/kgqa/schedules/regenerate_on_schedule", "'every night' names no time")
    shoot(page, server, "schedule")
    eventually(lambda: ticks(server, "check_settings")[0]["status"] == "FAILURE")
    server.visit(page, "/locations/kgqa/sensors/check_settings", "Failure")
    page.get_by_text("View", exact=True).first.click()
    expect(page.get_by_role("dialog")).to_contain_text("'every night' names no time")


def the_pages_show_what_was_made(server, page):
    server.visit(page, "/assets/knowledge_graph", str(server.folder / "data" / "graph.ttl"))
    ship = "?view=partitions&partition=ex:Ship"
    server.visit(page, f"/assets/ontology_statistics{ship}", "distinct values")
    expect(page.get_by_role("row", name="ex:length_m xsd:integer 3 3", exact=True)).to_be_visible()
    server.visit(page, f"/assets/manual_templates{ship}", "sample templates")
    expect(page.get_by_text(f"# {MARKUP} SELECT ?ship")).to_be_visible()
    shoot(page, server, "templates")
    server.visit(page, f"/assets/questions{ship}", "sample questions")
    expect(page.get_by_role("row", name=f"{MARKUP} Fulmar, Gannet and Petrel.", exact=True)).to_be_visible()


def the_corpus_tells_of_an_edit(server, page):
    eventually(lambda: read_manifest(server.out).classes.rebuilt == ["ex:Ship"])
    why = read_manifest(server.out).classes.why["ex:Ship"]
    server.visit(page, "/assets/corpus", "was 129, now 555")
    expect(page.get_by_role("row", name=f"ex:Ship {why}", exact=True)).to_be_visible()
    expect(page.get_by_text(str(server.out / "report.html"))).to_be_visible()
    shoot(page, server, "corpus")


def kill_a_command_in_its_run(server):
    # It dies as the run ends its last step, so that the moment does not hang on the machine's speed.
    program = (
        "import os, kgqa_pipeline as kgqa; "
        "kgqa.build(out='out', progress=lambda *told: told == ('Writing the corpus', 1, 1) and os.kill(os.getpid(), 9))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=server.folder, check=False).returncode == -signal.SIGKILL


@pytest.mark.long
def test_a_killed_ui_goes_on_with_the_users_graph(page, tmp_path):
    """One test, since the server takes long to start and xdist would start one for each."""
    server = Server(tmp_path)
    page.set_viewport_size({"width": 1440, "height": 1400})
    (tmp_path / "manual.yaml").write_text(MANUAL)
    server.configure(**SETTINGS)
    (server.out / ".kgqa").mkdir(parents=True)
    # The sensor's first run waits for the folder, as behind a long build, and dies there with the UI.
    with FileLock(server.out / ".kgqa" / "lock"), server.serving():
        no_run_piles_up_behind_a_slow_one_and_it_is_left_alive(server)
        a_bad_cron_shows(server, page)
        page.goto("about:blank")
    server.configure(**SETTINGS)

    with server.serving("out"):
        assert server.runs("regenerate")[-1] == "FAILURE"
        by_sensor = {"tag": "dagster/sensor_name", "value": "regenerate_on_change"}
        eventually(lambda: server.runs(**by_sensor) == ["SUCCESS", "FAILURE"])
        assert read_manifest(server.out).classes.rebuilt == CLASSES

        kill_a_command_in_its_run(server)
        server.edit(LONGER_SHIP)
        the_pages_show_what_was_made(server, page)
        the_corpus_tells_of_an_edit(server, page)
        eventually(lambda: server.runs(tag="kgqa/build_into", value="this folder")[0] == "FAILURE")
