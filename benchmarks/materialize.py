"""Times the UI's Materialize all beside the regenerate job: python benchmarks/materialize.py GRAPH

Each starts in an empty folder with a `kgqa ui` of its own, and is launched by the request that its button sends. Then
it is launched again, with nothing to do. Materialize all also makes the dialogues and the probes.
"""

import argparse
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import requests
import yaml

Ask = Callable[[str], Any]
REPOSITORY = 'repositoryLocationName: "kgqa", repositoryName: "__repository__"'


@contextmanager
def served(graph: Path) -> Iterator[Ask]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def ask(query: str) -> Any:
        (answer,) = requests.post(f"http://127.0.0.1:{port}/graphql", json={"query": query}).json()["data"].values()
        return answer

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (config := Path(folder) / "kgqa.yaml").write_text(yaml.safe_dump({"sources": str(graph), "out": "out"}))
        command = [sys.executable, "-m", "kgqa_pipeline.cli", "ui", "--config", str(config), "--port", str(port)]
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, start_new_session=True, **quiet) as process:
            try:
                while process.poll() is None and not has_observed(ask):
                    time.sleep(1)
                yield ask
            finally:
                os.killpg(process.pid, signal.SIGKILL)


def runs(ask: Ask, job: str) -> Any:
    wanted = f'runsOrError(filter: {{pipelineName: "{job}"}})'
    return ask(f"{{ {wanted} {{ ... on Runs {{ results {{ status endTime }} }} }} }}")["results"]


def has_observed(ask: Ask) -> bool:
    with suppress(requests.ConnectionError):
        return any(run["endTime"] for run in runs(ask, "observe_inputs"))
    return False


def regenerate(ask: Ask) -> str:
    selector = f'{REPOSITORY}, jobName: "regenerate"'
    ask(f"mutation {{ launchRun(executionParams: {{selector: {{ {selector} }} }}) {{ __typename }} }}")
    return "regenerate"


def materialize_all(ask: Ask) -> str:
    selector = f'partitionSetName: "Materialize_partition_set", repositorySelector: {{ {REPOSITORY} }}'
    given = f"selector: {{ {selector} }}, allPartitions: true"
    ask(f"mutation {{ launchPartitionBackfill(backfillParams: {{ {given} }}) {{ __typename }} }}")
    return "Materialize"


def seconds(ask: Ask, launch: Callable[[Ask], str]) -> str:
    """From the click to the corpus, and to the end of the run."""
    started = time.time()
    job = launch(ask)
    while not (ended := [run for run in runs(ask, job) if (run["endTime"] or 0) > started]):
        time.sleep(1)
    if ended[0]["status"] != "SUCCESS":
        sys.exit(f"The run of {job} failed.")
    (corpus,) = ask('{ assetNodes(assetKeys: [{path: ["corpus"]}]) { assetMaterializations(limit: 1) { timestamp } } }')
    written = int(corpus["assetMaterializations"][0]["timestamp"]) / 1000
    return f"{written - started:.1f}, {ended[0]['endTime'] - started:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    graph = parser.parse_args().graph.resolve()
    print("| Seconds to the corpus, and to the run's end | First | Nothing to do |\n| --- | --- | --- |")
    for name, launch in (("`regenerate`", regenerate), ("Materialize all", materialize_all)):
        with served(graph) as ask:
            first = seconds(ask, launch)
            time.sleep(30)  # For the observation that follows, and the backfill's end.
            print(f"| {name} | {first} | {seconds(ask, launch)} |", flush=True)


if __name__ == "__main__":
    main()
