import socket
from pathlib import Path

import dagster as dg
import pytest
import yaml

from kgqa_pipeline import build
from kgqa_pipeline.cli.ui import ui
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.orchestration.home import dagster_home, workspace_file
from kgqa_pipeline_tests.building import settings_for
from kgqa_pipeline_tests.orchestration.workbench import LONGER_SHIP, Project

SNAPSHOT = Path(__file__).with_name("definitions.yaml")


def outline(definitions):
    repository = definitions.get_repository_def()
    graph = repository.asset_graph
    return {
        "assets": {
            node.key.to_user_string(): {
                "group": node.group_name,
                "by class": node.is_partitioned,
                "parents": sorted(key.to_user_string() for key in node.parent_keys),
                "checks": sorted(key.name for key in node.check_keys),
            }
            for node in graph.asset_nodes
        },
        "jobs": sorted(job.name for job in repository.get_all_jobs() if not job.name.startswith("__")),
        "schedules": {
            each.name: [each.job_name, each.cron_schedule, each.execution_timezone, each.default_status.value]
            for each in repository.schedule_defs
        },
        "sensors": {
            each.name: [*(target.job_name for target in each.targets), each.default_status.value]
            for each in repository.sensor_defs
        },
    }


def test_the_definitions_are_as_recorded(bench):
    dg.Definitions.validate_loadable(bench.defs)
    assert outline(bench.defs) == yaml.safe_load(SNAPSHOT.read_text())
    assert all(node.description for node in bench.defs.resolve_asset_graph().asset_nodes)


def test_the_settings_turn_the_schedule_and_sensor_on(tmp_path):
    project = Project(tmp_path)
    project.configure(schedule={"cron": "30 6 * * 1", "time_zone": "Europe/Oslo"}, sensor={"enabled": True})
    found = outline(project.definitions())
    assert found["schedules"] == {"regenerate_on_schedule": ["regenerate", "30 6 * * 1", "Europe/Oslo", "RUNNING"]}
    assert found["sensors"]["regenerate_on_change"] == ["regenerate", "RUNNING"]


def test_the_sensor_asks_once_for_each_change_when_it_has_settled(bench):
    files = {name: bench.folder / name for name in ("words.yaml", "rule.rq", "series.csv", "manual/first.yaml")}
    (bench.folder / "manual").mkdir()
    for path in files.values():
        path.touch()
    watched = {
        "lexicon": "words.yaml",
        "graph": {"rules": "rule.rq"},
        "templates": {"manual": "manual"},
        "time_series": {"catalogue": "series.csv"},
    }
    bench.configure(**watched)
    sensor, cursor = bench.defs.resolve_sensor_def("regenerate_on_change"), None

    def runs_in(ticks):
        nonlocal cursor
        for _ in range(ticks):
            tick = sensor.evaluate_tick(dg.build_sensor_context(bench.instance, cursor=cursor, definitions=bench.defs))
            cursor = tick.cursor
            yield len(tick.run_requests)

    changes = [
        lambda: None,
        lambda: bench.edit(LONGER_SHIP + "\n"),
        (bench.folder / "data" / "more.nt").touch,
        (bench.folder / "data" / "more.nt").unlink,
        (bench.folder / "manual" / "second.yaml").touch,
        *(lambda path=path: path.write_text("# edited") for path in files.values()),
        lambda: bench.configure(**watched, seed=1),
        lambda: bench.configure(**watched, seed="many"),
        lambda: bench.configure(**watched),
    ]
    for change in changes:
        change()
        assert list(runs_in(3)) == [0, 1, 0]
    (bench.folder / "data" / "notes.txt").touch()
    assert list(runs_in(2)) == [0, 0]


def test_the_ui_continues_the_folders_last_build_with_the_file_read_afresh(bench):
    bench.build()
    bench.configure(seed=7)
    settings = settings_for(None, bench.out)
    assert (settings.sources, settings.seed, settings.out) == ((bench.folder / "data",), 7, bench.out)
    assert settings_for(bench.config, None).out == bench.out
    assert settings_for(None, bench.folder / "new").sources[0].parent.name == "sample"


@pytest.mark.parametrize(
    ("schedule", "message"),
    [
        ({"cron": "every night"}, "schedule.cron: 'every night' names no time"),
        ({"cron": "0 0 31 2 *"}, "names no time"),
        ({"time_zone": "europe/olso"}, "schedule.time_zone: unknown time zone 'europe/olso'. .* 'Europe/Oslo'"),
    ],
)
def test_the_ui_refuses_a_bad_schedule(tmp_path, monkeypatch, schedule, message):
    monkeypatch.delattr("os.execve")
    project = Project(tmp_path)
    project.configure(schedule=schedule)
    with pytest.raises(InputError, match=message):
        ui(config=project.config)


def test_the_ui_refuses_a_port_in_use(tmp_path, monkeypatch):
    monkeypatch.delattr("os.execve")
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match=r"in use\. .* --port"):
        ui(tmp_path, port=taken.getsockname()[1])


def test_a_users_own_instance_settings_are_kept_and_used(tmp_path, monkeypatch):
    home, project = tmp_path / "home", Project(tmp_path)
    home.mkdir()
    (home / "dagster.yaml").write_text(own := f"storage:\n  sqlite:\n    base_dir: {tmp_path / 'elsewhere'}\n")
    monkeypatch.setenv("DAGSTER_HOME", str(home))
    build(config=project.config)
    assert (dagster_home(project.out) / "dagster.yaml").read_text() == own
    with dg.DagsterInstance.from_config(str(home)) as instance:
        assert instance.get_latest_materialization_event(dg.AssetKey("corpus"))


def test_the_repositorys_workspace_is_the_one_that_the_ui_loads(tmp_path):
    given = Path(__file__).parents[2] / "workspace.yaml"
    assert yaml.safe_load(workspace_file(tmp_path).read_text()) == yaml.safe_load(given.read_text())
