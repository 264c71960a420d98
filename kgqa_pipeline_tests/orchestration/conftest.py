import dagster as dg
import pytest
from playwright.sync_api import expect

from kgqa_pipeline.orchestration.home import dagster_home
from kgqa_pipeline_tests.orchestration.serving import PATIENCE_SECONDS
from kgqa_pipeline_tests.orchestration.workbench import Workbench

# A spinner has the page drawn again and again for as long as a run lasts.
WITHOUT_ANIMATIONS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture
def bench(tmp_path):
    with dg.DagsterInstance.ephemeral() as instance:
        yield Workbench(tmp_path, instance)


@pytest.fixture
def bench_on_disk(tmp_path):
    """On the instance that `kgqa build` records into, opened as the UI opens it."""
    with dg.DagsterInstance.from_config(str(dagster_home(tmp_path / "out"))) as instance:
        yield Workbench(tmp_path, instance)


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 3300, "height": 1000})
    page.add_init_script(WITHOUT_ANIMATIONS)
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    yield page
    page.close()
