import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from kgqa_pipeline import Settings, export_graph
from kgqa_pipeline.settings import Invocation
from kgqa_pipeline_tests.building import Built, required, run_stages

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Emulating a graphics card takes more time than all else that the browser does. No other host can be found.
CHROMIUM = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def pytest_configure():
    gc.set_threshold(100_000)  # Much as the command does. At the usual rate, reading a corpus takes twice as long.


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """xdist gives each worker an equal stretch of the tests. The long ones begin those, so that none is left to last."""
    workers = getattr(config, "workerinput", {}).get("workercount")
    if not workers:
        return
    long = [item for item in items if item.get_closest_marker("long")]
    ordered = [item for item in items if not item.get_closest_marker("long")]
    start = 0
    for worker in range(workers):
        ordered[start:start] = long[worker::workers]
        start += (len(items) - start) // (workers - worker)
    items[:] = ordered


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def no_outer_dagster_home(monkeypatch):
    monkeypatch.delenv("DAGSTER_HOME", raising=False)


@pytest.fixture(scope="session")
def data():
    return Path(required("KGQA_TEST_DATA", "the folder of real graphs")).resolve()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all of xdist's workers. A second build into a folder waits for the first and reuses it."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base


def _with_graph(built):
    export_graph(built.folder, built.folder / "graph.nt")
    return built


@pytest.fixture(scope="session")
def sample(shared_folder):
    """The bundled sample's corpus under default settings, with its graph.nt. Tests must not change it."""
    return _with_graph(run_stages(Invocation(out=shared_folder / "sample").settings()))


@pytest.fixture(scope="session")
def real(data, shared_folder):
    """`real("cim")` is that graph's corpus under default settings, with its graph.nt. Tests must not change it."""
    built: dict[str, Built] = {}

    def corpus_of(name):
        if name not in built:
            built[name] = _with_graph(run_stages(Settings(sources=data / name, out=shared_folder / name)))
        return built[name]

    return corpus_of


@pytest.fixture
def browser():
    # Playwright runs an event loop in this thread, which must be gone before another test starts its own.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=required("KGQA_TEST_CHROMIUM", "Chromium"), args=CHROMIUM)
        yield browser
        browser.close()


@pytest.fixture
def term_matching(monkeypatch):
    """Makes rdflib keep literals as spelled, as GraphDB and Jena do."""
    monkeypatch.setattr("rdflib.NORMALIZE_LITERALS", False)
