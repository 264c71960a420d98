"""`kgqa ui` with its real daemon, used through headless Chromium. Screenshots are left in the test's folder."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest
import requests
import yaml
from playwright.sync_api import expect
from tenacity import Retrying, retry_if_exception_type, retry_if_not_result, stop_after_delay, wait_fixed

from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline_tests.building import LIBRARY
from kgqa_pipeline_tests.orchestration.workbench import ASSETS, CLASS_ASSETS, CLASSES, Project

PATIENCE_SECONDS = 180
MARKUP = "Which <img src=x> **ships** are there?"
MANUAL = {
    "class": "ex:Ship",
    "sparql_template": "SELECT ?ship WHERE { ?ship a ex:Ship }",
    "paraphrases": [MARKUP],
    "optional": True,
}


def eventually(condition):
    retry = retry_if_not_result(bool) | retry_if_exception_type(requests.ConnectionError)
    return Retrying(retry=retry, stop=stop_after_delay(PATIENCE_SECONDS), wait=wait_fixed(0.5))(condition)


class Server(Project):
    def __init__(self, folder):
        super().__init__(folder)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def ask(self, query):
        reply = requests.post(f"{self.url}/graphql", json={"query": query}, timeout=PATIENCE_SECONDS).json()
        assert "errors" not in reply, reply
        return reply["data"]

    def succeeded(self, tag=None, value=None):
        tags = f'tags: [{{key: "{tag}", value: "{value}"}}]' if tag else ""
        runs = self.ask(f"{{ runsOrError(filter: {{ {tags} }}) {{ ... on Runs {{ results {{ status }} }} }} }}")
        statuses = [run["status"] for run in runs["runsOrError"]["results"]]
        assert "FAILURE" not in statuses
        return statuses.count("SUCCESS")

    def restart_schedule(self):
        """Left to itself, the daemon would spend one more minute noticing it."""
        name = 'repositoryLocationName: "kgqa", repositoryName: "__repository__"'
        selector = f'scheduleSelector: {{ {name}, scheduleName: "regenerate_on_schedule" }}'
        found = self.ask(f"{{ scheduleOrError({selector}) {{ ... on Schedule {{ scheduleState {{ id status }} }} }} }}")
        state = found["scheduleOrError"]["scheduleState"]
        assert state["status"] == "RUNNING"
        self.ask(f'mutation {{ stopRunningSchedule(id: "{state["id"]}") {{ __typename }} }}')
        self.ask(f"mutation {{ startSchedule({selector}) {{ __typename }} }}")

    def statuses(self):
        found = []
        for asset in ASSETS:
            field = "staleStatusByPartition" if asset in CLASS_ASSETS else "staleStatus"
            (node,) = self.ask(f'{{ assetNodes(assetKeys: [{{path: ["{asset}"]}}]) {{ {field} }} }}')["assetNodes"]
            found += node[field] if asset in CLASS_ASSETS else [node[field]]
        return found


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 2800, "height": 900})
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    return page


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    command = [sys.executable, "-m", "kgqa_pipeline.cli", "ui", "--config", server.config, "--port", str(server.port)]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True) as process:
        try:
            eventually(lambda: process.poll() is not None or server.ask("{ version }"))
            assert process.poll() is None
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_from_one_click_to_unattended_runs(page, server):
    """One test, since the server takes long to start and xdist would start one for each."""
    outside = []
    page.route(
        lambda url: not url.startswith(server.url), lambda route: (outside.append(route.request.url), route.abort())
    )
    (server.folder / "manual.yaml").write_text(yaml.safe_dump([MANUAL]))
    templates = {"per_class": 8, "manual": "manual.yaml"}
    server.configure(templates=templates)
    assert server.statuses() == ["MISSING", "MISSING"]

    page.goto(f"{server.url}/locations/kgqa/jobs/regenerate/playground")
    assert page.evaluate("JSON.parse(document.getElementById('initialization-data').text).telemetryEnabled") is False
    page.get_by_role("button", name="Launch Run").click()
    page.wait_for_url("**/runs/*")
    eventually(server.succeeded)
    assert read_manifest(server.out).classes.rebuilt == CLASSES
    assert server.statuses() == ["FRESH"] * (2 + len(CLASSES) * len(CLASS_ASSETS))

    # The schedule ticks on the minute, so it is started now and looked at last.
    every_minute = {"cron": "* * * * *", "time_zone": "Europe/Oslo"}
    unattended = {"schedule": every_minute, "sensor": {"enabled": True, "interval_seconds": 1}}
    server.configure(templates=templates, **unattended)
    server.ask('mutation { reloadRepositoryLocation(repositoryLocationName: "kgqa") { __typename } }')
    server.restart_schedule()

    # A page that is opened while the location reloads can stay empty.
    for attempt in Retrying(stop=stop_after_delay(PATIENCE_SECONDS), reraise=True):
        with attempt:
            page.goto(f"{server.url}/asset-groups")
            page.get_by_text("2 assets").first.wait_for(timeout=20_000)
    page.keyboard.press("Alt+e")
    for asset in ASSETS:
        expect(page.locator("foreignObject").get_by_text(asset, exact=True).last).to_be_visible()
    expect(page.locator("foreignObject").get_by_text("4 partitions")).to_have_count(len(CLASS_ASSETS))
    page.screenshot(path=server.folder / "lineage.png")

    page.goto(f"{server.url}/assets/questions?view=partitions&partition=ex:Ship")
    expect(page.get_by_text("rebuilt because")).to_be_visible()
    expect(page.get_by_text(MARKUP)).to_be_visible()
    page.screenshot(path=server.folder / "partition.png")
    page.goto("about:blank")
    assert outside == []

    by_sensor = partial(server.succeeded, "dagster/sensor_name", "regenerate_on_change")
    before = eventually(by_sensor)
    (server.folder / "manual.yaml").write_text("")
    server.edit(LIBRARY)
    eventually(lambda: by_sensor() > before)
    assert "ex:Ship" not in (server.out / "corpus.yaml").read_text()
    assert server.statuses() == ["FRESH"] * (2 + (len(CLASSES) - 1) * len(CLASS_ASSETS))
    eventually(lambda: server.succeeded("dagster/schedule_name", "regenerate_on_schedule"))
    assert not (server.out / ".kgqa" / "dagster" / "logs" / "event.log").exists()
