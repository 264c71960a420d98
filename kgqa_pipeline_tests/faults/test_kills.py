"""A build is killed or interrupted over an earlier corpus of another graph and seed."""

import os
import re
import shutil
from functools import partial
from itertools import groupby

import pyoxigraph as ox
import pytest

from kgqa_pipeline.artifacts.file_sets import replace_together, settle
from kgqa_pipeline.graph.time_limit import TimeLimited
from kgqa_pipeline.orchestration.instance import prepare_for_ui
from kgqa_pipeline.stages.declarations import CORPUS, GRAPH, STAGES
from kgqa_pipeline_tests.building import LIBRARY, PREFIXES
from kgqa_pipeline_tests.faults.processes import KILLED, at, changes_of, forked, kill, press_ctrl_c
from kgqa_pipeline_tests.faults.scene import entries, runs_in, shown
from kgqa_pipeline_tests.test_any_graph import RUNAWAY

RECEIPT = re.compile(r"rename .*/receipts/(\w+)-")


@pytest.fixture(scope="module")
def changes(scene):
    scene.put_old(out := scene.folder / "watched")
    return changes_of(partial(scene.stages, out))


def killed_at(scene, out, point):
    scene.put_old(out)
    assert forked(partial(scene.stages, out), at(point, kill)).code == KILLED
    return scene.age_of(out)


def goes_on(scene, out):
    """The classes that the next build found done."""
    classes = scene.stages(out).manifest.classes
    assert shown(out) == scene.new
    assert entries(out) == scene.clean_entries
    return classes.reused + classes.rebuilt_earlier


@pytest.mark.parametrize("stage", [GRAPH, "plan", *(stage.name for stage in STAGES), CORPUS])
def test_a_kill_in_a_stage_leaves_the_old_corpus_and_what_was_finished(scene, changes, out, stage):
    point = max(number for number, change in enumerate(changes) if RECEIPT.findall(change) == [stage])
    assert killed_at(scene, out, point) == "old"
    assert len(list(out.rglob("*.part"))) == 1
    assert len(goes_on(scene, out)) == {GRAPH: 0, "plan": 0, CORPUS: 2}.get(stage, 1)


def test_a_kill_while_the_files_are_replaced_or_the_store_is_cleared_leaves_one_corpus(scene, changes, out):
    first = 1 + max(number for number, change in enumerate(changes) if RECEIPT.match(change))
    renames = [number for number in range(first, len(changes)) if changes[number].startswith("rename")]
    ages = []
    for point in [*renames, renames[-1] + 1, len(changes) - 1]:
        ages.append(killed_at(scene, out, point))
        assert len(goes_on(scene, out)) == 2
    assert [age for age, _ in groupby(ages)] == ["old", "new"]


def test_builds_that_are_killed_again_and_again_leave_one_draft(scene, out):
    scene.put_old(out)
    for _ in range(3):
        assert forked(partial(scene.stages, out), at(f"rename {out}/.kgqa/contents", kill)).code == KILLED
    assert len(list(out.rglob("*.part"))) == 1


def test_the_workers_end_with_a_killed_build(scene, out):
    scene.put_old(out)
    assert forked(partial(scene.stages, out, workers=2), at("receipts/questions", kill)).code == KILLED
    assert scene.age_of(out) == "old"
    goes_on(scene, out)


def test_a_runaway_query_ends_with_a_killed_build():
    def run_away():
        store = ox.Store()
        store.load(PREFIXES + LIBRARY, ox.RdfFormat.TURTLE)
        kill()
        return list(store.query(f"SELECT (COUNT(*) AS ?n) {{ {RUNAWAY} }}"))

    assert forked(TimeLimited(run_away, seconds=3600).call).code == KILLED


def test_a_first_build_killed_while_dagster_makes_its_databases_is_followed_by_a_whole_one(scene, out):
    assert scene.command(out, at("index.db", kill)).code == KILLED
    assert not (out / "corpus.yaml").exists()
    assert (scene.command(out).code, scene.age_of(out), runs_in(out)[-1]) == (0, "new", "SUCCESS")


def test_the_run_of_a_killed_command_does_not_stay_in_dagsters_queue(scene, out):
    scene.put_old(out, with_dagster=True)
    for _ in range(2):
        assert scene.command(out, at("receipts/", kill)).code == KILLED
    assert runs_in(out) == ["SUCCESS", "FAILURE", "STARTED"]
    prepare_for_ui(out)
    assert runs_in(out) == ["SUCCESS", "FAILURE", "FAILURE"]
    assert (scene.age_of(out), scene.command(out).code, scene.age_of(out)) == ("old", 0, "new")


@pytest.mark.parametrize(
    ("point", "workers", "age"),
    [
        ("receipts/knowledge_graph", 1, "old"),
        ("receipts/knowledge_graph", 2, "old"),
        ("receipts/questions", 2, "old"),
        ("receipts/corpus", 2, "old"),
        ("rename {}/report.html", 1, "old"),
        ("rmdir {}/.replacing", 1, "new"),
    ],
)
def test_ctrl_c_ends_the_command_quietly(scene, out, point, workers, age):
    scene.put_old(out, with_dagster=True)
    ended = scene.command(out, at(point.format(out), press_ctrl_c), workers=workers)
    assert (ended.code, "Traceback" in ended.said, "Error" in ended.said) == (130, False, False), ended.said
    assert scene.age_of(out) == age
    assert "STARTED" not in runs_in(out)
    assert not [name for name in entries(out) if name.endswith("@")]
    scene.stages(out)
    assert (shown(out), (out / ".replacing").exists()) == (scene.new, False)


OLD, NEW = {"kept": b"1", "gone": b"2", "added": None}, {"kept": b"3", "gone": None, "added": b"4"}


def readable(folder):
    return {name: (folder / name).read_bytes() if (folder / name).exists() else None for name in OLD}


def test_a_set_of_files_is_old_or_new_after_a_kill_at_any_step_also_of_the_mending(out):
    def start():
        shutil.rmtree(out, ignore_errors=True)
        replace_together(out, OLD)

    start()
    replace, seen = partial(replace_together, out, NEW), []
    for point in range(len(changes_of(replace))):
        start()
        assert forked(replace, at(point, kill)).code == KILLED
        seen.append(found := readable(out))
        forked(partial(settle, out), at(1, kill))
        assert readable(out) == found
        settle(out)
        assert (readable(out), entries(out)) == (found, {name for name in found if found[name]})
    assert [found for found, _ in groupby(seen)] == [OLD, NEW]


@pytest.mark.parametrize("missing", ["symlink_to", "hardlink_to"])
def test_a_file_system_without_links_gets_the_new_files_too(out, monkeypatch, missing):
    def refuse(*_):
        raise PermissionError(1, os.strerror(1))

    replace_together(out, OLD)
    monkeypatch.setattr(f"pathlib.Path.{missing}", refuse)
    replace_together(out, NEW)
    assert (readable(out), entries(out)) == (NEW, {"kept", "added"})
