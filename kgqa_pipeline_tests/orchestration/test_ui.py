"""Building through `kgqa ui` with its real daemon, in headless Chromium. Screenshots are left in the test's folder.

Each test goes a long way, since a server takes long to start.
"""

import json
from urllib.parse import urlsplit

import pytest
import yaml
from filelock import FileLock
from playwright.sync_api import expect

from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline_tests.building import LIBRARY, Built, required
from kgqa_pipeline_tests.endpoint import servers
from kgqa_pipeline_tests.orchestration.serving import Server, eventually, materialise_all, materialise_one
from kgqa_pipeline_tests.orchestration.workbench import CLASS_ASSETS, CLASSES, GRAPH, LONGER_SHIP

MARKUP = "Which <img src=x> **ships** are there?"
MANUAL = {
    "class": "ex:Ship",
    "sparql_template": "SELECT ?ship WHERE { ?ship a ex:Ship }",
    "paraphrases": [MARKUP],
    "optional": True,
}
LINEAGE = "/asset-groups"


def node(page, asset):
    return page.locator("foreignObject").filter(has=page.get_by_text(asset, exact=True)).last


@pytest.mark.long
def test_from_the_first_click_through_edits_to_unattended_runs(page, tmp_path):
    server, requested = Server(tmp_path), []
    # Not by a route, which turns off the browser's cache.
    page.on("request", lambda request: requested.append(request.url))
    (tmp_path / "manual.yaml").write_text(yaml.safe_dump([MANUAL]))
    usual = {"templates": {"per_class": 8, "manual": "manual.yaml"}, "dialogues": {"count": 2}}
    server.configure(**usual)
    with server.serving():
        server.visit(page, LINEAGE, "4 partitions")
        given = "JSON.parse(document.getElementById('initialization-data').text).telemetryEnabled"
        assert page.evaluate(given) is False
        assert server.finished("Materialize", page, materialise_all) == "SUCCESS"
        assert (read_manifest(server.out).classes.rebuilt, server.not_fresh()) == (CLASSES, {})

        # An edit shows with nothing built, and one run rebuilds just its class.
        written = read_manifest(server.out)
        server.edit(LONGER_SHIP)
        marked = {("knowledge_graph", None), ("corpus", None), *((asset, "ex:Ship") for asset in CLASS_ASSETS)}
        eventually(lambda: server.not_fresh() == dict.fromkeys(marked, "STALE"))
        server.visit(page, LINEAGE, "4 partitions")
        expect(node(page, "corpus").get_by_text("Unsynced")).to_be_visible()
        page.screenshot(path=tmp_path / "lineage.png")
        node(page, "corpus_inputs").get_by_text("corpus_inputs").click()
        expect(page.get_by_text("corpus is out of date: changes to ex:Ship", exact=True)).to_be_visible()
        server.visit(page, "/assets/questions?view=partitions&partition=ex:Ship", "Unsynced")
        expect(page.get_by_text(MARKUP)).to_be_visible()
        page.screenshot(path=tmp_path / "partition.png")
        assert read_manifest(server.out) == written
        server.visit(page, "/assets/corpus", "classes reused")
        expect(page.get_by_text("Unsynced")).to_be_visible()
        assert server.finished("Materialize", page, materialise_one) == "SUCCESS"
        assert (read_manifest(server.out).classes.rebuilt, server.not_fresh()) == (["ex:Ship"], {})

        # A class leaves, while the dialog still offers it.
        (tmp_path / "manual.yaml").write_text("")
        server.edit(LIBRARY)
        server.visit(page, LINEAGE, "4 partitions")
        assert server.finished("Materialize", page, materialise_all) == "SUCCESS"
        assert "ex:Ship" not in (server.out / "corpus.yaml").read_text()
        page.goto("about:blank")
        assert {urlsplit(url).netloc for url in requested} - {""} == {urlsplit(server.url).netloc}

        server.configure(**usual, sensor={"enabled": True, "interval_seconds": 1}, seed=1)
        server.reload()
        eventually(lambda: "SUCCESS" in server.runs(tag="dagster/sensor_name", value="regenerate_on_change"))
        eventually(lambda: server.node("questions", "partitionKeys")["partitionKeys"] == CLASSES[:-1])
        assert (read_manifest(server.out).settings["seed"], server.not_fresh()) == (1, {})
        targeting = server.node("questions", "targetingInstigators { ... on Schedule { name } ... on Sensor { name } }")
        assert {"regenerate_on_schedule", "regenerate_on_change"} <= {
            each["name"] for each in targeting["targetingInstigators"]
        }
        backfills = "{ partitionBackfillsOrError { ... on PartitionBackfills { results { status } } } }"
        assert server.ask(backfills)["partitionBackfillsOrError"]["results"] == [{"status": "COMPLETED_SUCCESS"}] * 2
        assert "FAILURE" not in server.runs()
    assert not (server.out / ".kgqa" / "dagster" / "logs" / "event.log").exists()


@pytest.mark.long
def test_a_scheduled_run_reads_an_endpoint_and_publishes_and_a_click_evaluates(page, tmp_path, shared_folder):
    with FileLock(shared_folder / "OXIGRAPH.lock"):
        store = servers.Server(required("KGQA_TEST_OXIGRAPH", "a running server"))
        source, target, server = store.load(GRAPH), servers.new_graph(), Server(tmp_path)
        (tmp_path / "bot.jsonl").touch()
        parameters = {"corpus": "out", "submissions": "bot.jsonl", "out": "results", "split": "train"}
        (tmp_path / "evaluation.yaml").write_text(yaml.safe_dump(parameters))
        server.configure(
            sources=[],
            endpoint={"url": store.url, "graphs": [source]},
            publish={"url": store.url, "graph": target},
            evaluation="evaluation.yaml",
            schedule={"cron": "* * * * *", "time_zone": "Europe/Oslo"},
        )
        with server.serving():
            eventually(lambda: "SUCCESS" in server.runs(tag="dagster/schedule_name", value="regenerate_on_schedule"))
            built = Built(server.out, read_manifest(server.out))
            assert (built.manifest.counts.classes, server.not_fresh()) == (len(CLASSES), {})
            server.visit(page, "/assets/published_graph", target)
            assert store.size(target) > built.manifest.counts.questions

            (tmp_path / "bot.jsonl").write_bytes((server.out / "corpus.jsonl").read_bytes())
            server.visit(page, "/locations/kgqa/asset-groups/evaluation", "leaderboard")
            assert server.finished("__ASSET_JOB", page, materialise_all) == "SUCCESS"
            summary = json.loads((tmp_path / "results" / "summary.json").read_text())
            assert summary["systems"]["bot"]["relaxed"]["f1"] == 1
            assert server.node("leaderboard", "staleStatus") == {"staleStatus": "FRESH"}
