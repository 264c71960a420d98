import dagster as dg
import pytest

from kgqa_pipeline.corpus.checks import CHECKS
from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline_tests.building import LIBRARY, kgqa
from kgqa_pipeline_tests.orchestration.workbench import CLASS_ASSETS, CLASSES, GRAPH, LONGER_SHIP, reported

ALL_PASSED = {check.name: "SUCCEEDED" for check in CHECKS}
WAYS = pytest.mark.parametrize(
    "run",
    [
        lambda bench, **options: bench.regenerate(**options),
        lambda bench, **options: bench.materialise(["corpus"], **options),
    ],
    ids=["regenerate", "corpus asset"],
)


def errors_logged(bench, result):
    logs = bench.instance.all_logs(result.run_id)
    return [entry.user_message for entry in logs if entry.level == 40 and not entry.is_dagster_event]


@WAYS
def test_one_run_builds_everything_and_a_removed_class_leaves(bench, run):
    run(bench)
    assert (bench.partitions, bench.not_fresh(), bench.checks()) == (CLASSES, {}, ALL_PASSED)
    assert read_manifest(bench.out).classes.rebuilt == CLASSES
    bench.edit(LIBRARY)
    run(bench)
    assert (bench.partitions, bench.not_fresh()) == (CLASSES[:-1], {})
    assert "Petrel" not in (bench.out / "corpus.yaml").read_text()


@WAYS
def test_a_failing_check_is_recorded_and_keeps_the_old_corpus(bench, run):
    run(bench)
    before = [(bench.out / name).read_bytes() for name in ("corpus.yaml", "corpus.jsonl", "manifest.json")]
    narrow = {"per_class": 1, "families": ["count"]}
    bench.configure(templates=narrow, checks={"min_property_coverage": 1})
    result = run(bench, raise_on_error=False)
    assert not result.success
    assert ("corpus", None) not in reported(result)
    assert bench.checks() == ALL_PASSED | {"property_coverage": "FAILED"}
    assert "checks.min_property_coverage is 1" in errors_logged(bench, result)[0]
    assert [(bench.out / name).read_bytes() for name in ("corpus.yaml", "corpus.jsonl", "manifest.json")] == before
    bench.configure(templates=narrow)
    run(bench)
    assert (bench.checks(), bench.not_fresh()) == (ALL_PASSED, {})


def test_the_command_exits_with_1_on_a_failing_check(bench):
    bench.configure(templates={"per_class": 1}, checks={"min_property_coverage": 1})
    done = kgqa("build", "--config", bench.config)
    assert done.returncode == 1
    assert "property_coverage" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (bench.out / "corpus.yaml").exists()


def test_regenerate_reports_only_what_changed(bench):
    bench.regenerate()
    assert reported(bench.regenerate()) == set()
    bench.edit(LONGER_SHIP)
    assert {key for asset, key in reported(bench.regenerate()) if asset == "questions"} == {"ex:Ship"}
    assert bench.not_fresh() == {}


def test_chosen_classes_on_a_fresh_instance_leave_only_the_others_missing(bench):
    bench.materialise(["knowledge_graph"])
    bench.materialise(["questions"], "ex:Library", "ex:Ship")
    assert bench.not_fresh() == {(asset, "ex:Book"): "MISSING" for asset in CLASS_ASSETS} | {
        ("corpus", None): "MISSING"
    }
    assert {key for _, key in reported(bench.regenerate())} == {"ex:Book", None}


def test_assets_regenerate_and_the_command_mix_without_false_staleness(bench_on_disk):
    bench = bench_on_disk
    bench.build()
    assert (bench.partitions, bench.not_fresh(), bench.checks()) == (CLASSES, {}, ALL_PASSED)
    bench.materialise(["knowledge_graph", *CLASS_ASSETS, "corpus"], "ex:Library", "ex:Region")
    assert bench.not_fresh() == {}
    assert reported(bench.regenerate()) == set()
    bench.edit(LONGER_SHIP)
    bench.materialise(["questions"], "ex:Ship")
    assert bench.not_fresh() == {("corpus", None): "STALE"}
    assert bench.build().classes.rebuilt == []
    assert bench.not_fresh() == {}


@pytest.mark.parametrize("assets", [["knowledge_graph"], ["questions"]])
def test_after_an_edit_only_the_class_it_touches_is_stale(bench, assets):
    bench.regenerate()
    bench.edit(LONGER_SHIP)
    bench.materialise(assets, *(["ex:Book", "ex:Library"] if assets == ["questions"] else []))
    assert bench.not_fresh() == {("ontology_statistics", "ex:Ship"): "STALE", ("manual_templates", "ex:Ship"): "STALE"}
    bench.edit(GRAPH)
    bench.regenerate()
    assert bench.not_fresh() == {}


def test_a_ranged_run_of_one_stage_leaves_its_children_fresh(bench):
    bench.regenerate()
    bench.materialise(["generated_templates"], "ex:Book", "ex:Ship")
    assert bench.not_fresh() == {}


def test_regenerate_mends_wiped_assets(bench):
    bench.regenerate()
    bench.instance.wipe_assets([dg.AssetKey("generated_templates"), dg.AssetKey("knowledge_graph")])
    bench.regenerate()
    assert bench.not_fresh() == {}
    bench.instance.wipe_assets([dg.AssetKey("questions")])
    bench.regenerate()
    assert bench.not_fresh() == {}


@WAYS
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda bench: bench.edit(":a :b"), "graph.ttl: "),
        (lambda bench: bench.configure(sed=1), "kgqa.yaml: unknown key 'sed'. Did you mean 'seed'?"),
    ],
    ids=["source", "settings"],
)
def test_bad_input_fails_the_run_with_the_plain_message(bench, run, spoil, message):
    spoil(bench)
    bench.defs = bench.definitions()
    result = run(bench, raise_on_error=False)
    logged = errors_logged(bench, result)[0]
    assert not result.success
    assert logged.startswith(str(bench.folder))
    assert message in logged


def test_a_class_that_has_gone_is_named(bench):
    bench.materialise(["knowledge_graph"])
    bench.edit(LIBRARY)
    result = bench.materialise(["questions"], "ex:Ship", raise_on_error=False)
    assert errors_logged(bench, result) == ["'ex:Ship' is not a class of the graph any more. Run the regenerate job."]


def test_regenerate_clears_the_failed_status_once_a_mistake_is_undone(bench):
    bench.regenerate()
    bench.edit(":a :b")
    assert not bench.materialise(["questions"], "ex:Ship", raise_on_error=False).success
    assert not bench.materialise(["corpus"], raise_on_error=False).success
    bench.edit(GRAPH)
    assert reported(bench.regenerate()) == {("questions", "ex:Ship"), ("corpus", None)}
    assert (reported(bench.regenerate()), bench.not_fresh()) == (set(), {})
