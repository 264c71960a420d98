"""`kgqa ui` with its real daemon, and what a user does to it in a browser."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import requests
from tenacity import Retrying, retry_if_exception_type, retry_if_not_result, stop_after_delay, wait_fixed

from kgqa_pipeline_tests.orchestration.workbench import CLASS_ASSETS, Project

PATIENCE_SECONDS = 300


def eventually(condition):
    retry = retry_if_not_result(bool) | retry_if_exception_type(requests.ConnectionError)
    return Retrying(retry=retry, stop=stop_after_delay(PATIENCE_SECONDS), wait=wait_fixed(1))(condition)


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

    def runs(self, job=None, tag=None, value=None):
        """Their statuses, the latest first."""
        wanted = (f'pipelineName: "{job}"' if job else "") + (
            f' tags: [{{key: "{tag}", value: "{value}"}}]' if tag else ""
        )
        runs = self.ask(f"{{ runsOrError(filter: {{ {wanted} }}) {{ ... on Runs {{ results {{ status }} }} }} }}")
        return [run["status"] for run in runs["runsOrError"]["results"]]

    def reload(self):
        self.ask('mutation { reloadRepositoryLocation(repositoryLocationName: "kgqa") { __typename } }')

    def node(self, asset, fields):
        return self.nodes({asset: fields})[asset]

    def nodes(self, fields):
        """Both are by asset. In one request, as each costs the server much."""
        parts = (f'{asset}: assetNodes(assetKeys: [{{path: ["{asset}"]}}]) {{ {fields[asset]} }}' for asset in fields)
        return {asset: node for asset, (node,) in self.ask(f"{{ {' '.join(parts)} }}").items()}

    def not_fresh(self):
        wanted = dict.fromkeys(("knowledge_graph", "corpus"), "staleStatus")
        nodes = self.nodes(wanted | dict.fromkeys(CLASS_ASSETS, "partitionKeys staleStatusByPartition"))
        found = {(asset, None): nodes[asset]["staleStatus"] for asset in wanted}
        for asset in CLASS_ASSETS:
            keys, statuses = nodes[asset].values()
            found |= {(asset, key): status for key, status in zip(keys, statuses, strict=False)}
        return {place: status for place, status in found.items() if status != "FRESH"}

    @contextmanager
    def serving(self, *arguments):
        command = [sys.executable, "-m", "kgqa_pipeline.cli", "ui", "--port", str(self.port)]
        command += arguments or ["--config", self.config]
        with subprocess.Popen(command, cwd=self.folder, start_new_session=True) as process:
            try:
                eventually(lambda: process.poll() is not None or self.ask("{ version }"))
                assert process.poll() is None
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    def visit(self, page, path, text):
        """A page that is opened while the location reloads can stay empty."""
        for attempt in Retrying(stop=stop_after_delay(PATIENCE_SECONDS), reraise=True):
            with attempt:
                page.goto(self.url + path)
                page.get_by_text(text).first.wait_for(timeout=40_000)

    def finished(self, job, page, launch):
        """The status that the job's run ends with, after `launch` has started one from the page."""
        before = len(self.runs(job))
        launch(page)
        eventually(lambda: self.runs(job)[::-1][before:])
        page.goto("about:blank")  # An open page keeps the server busy.
        return eventually(lambda: next((s for s in self.runs(job)[::-1][before:] if s in ("SUCCESS", "FAILURE")), None))


def materialise_one(page):
    """On an asset's page."""
    page.get_by_role("button", name="Materialize").first.click()


def materialise_all(page):
    """On a lineage page."""
    page.get_by_text("Materialize all").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="All", exact=True).click()
    dialog.get_by_role("button", name="Launch").click()
    dialog.wait_for(state="hidden")
