"""Dead runs, runs that would pile up, and mistakes in the schedule and the sensor. test_ui_runs.py has the daemon."""

import multiprocessing
import os
import signal
from contextlib import contextmanager

import dagster as dg
import pytest
from filelock import FileLock

from kgqa_pipeline.orchestration.liveness import STARTED_BY, command_tags, end_dead_runs, sign_of_life

Status = dg.DagsterRunStatus


def started(instance, tags=None, status=Status.STARTED, job="regenerate"):
    return instance.add_run(dg.DagsterRun(job, status=status, tags=tags)).run_id


@contextmanager
def running(instance, run_id):
    """A process that is killed at the end."""
    ready = (forking := multiprocessing.get_context("fork")).Event()

    def run():
        with sign_of_life(instance, run_id):
            ready.set()
            signal.pause()

    (process := forking.Process(target=run)).start()
    try:
        assert ready.wait(60)
        yield process.pid
    finally:
        process.kill()
        process.join()


@pytest.mark.parametrize("status", [Status.STARTED, Status.CANCELING])
def test_a_run_and_those_that_it_started_fail_when_its_process_dies_and_not_before(bench_on_disk, status):
    instance, out = bench_on_disk.instance, bench_on_disk.out
    run = started(instance, status=status)
    inner = started(instance, {STARTED_BY: run})
    with running(instance, run) as pid:
        os.kill(pid, signal.SIGSTOP)
        assert end_dead_runs(instance, out, patience=0) == []
    assert set(end_dead_runs(instance, None)) == {run, inner}
    assert {each.status for each in instance.get_runs()} == {Status.FAILURE}


def test_a_run_without_a_sign_fails_only_if_it_is_this_folders_and_silent_and_the_folder_is_free(bench_on_disk):
    instance, out = bench_on_disk.instance, bench_on_disk.out
    ours = started(instance, command_tags(out))
    started(instance, dict.fromkeys(command_tags(out), "another folder"))
    started(instance, job="of_another_project")
    assert end_dead_runs(instance, out) == []
    with FileLock(out / ".kgqa" / "lock"):
        assert end_dead_runs(instance, out, patience=0) == []
    assert end_dead_runs(instance, out, patience=0) == [ours]


def schedule_tick(bench):
    context = dg.build_schedule_context(bench.instance, repository_def=bench.defs.get_repository_def())
    return bench.defs.resolve_schedule_def("regenerate_on_schedule").evaluate_tick(context)


def sensor_tick(bench, name, cursor=None):
    context = dg.build_sensor_context(bench.instance, cursor=cursor, definitions=bench.defs)
    return bench.defs.resolve_sensor_def(name).evaluate_tick(context)


def test_no_run_is_asked_for_behind_another_and_a_change_is_not_lost(bench_on_disk):
    bench, run = bench_on_disk, started(bench_on_disk.instance)
    started(bench.instance, job="of_another_project")
    tick = sensor_tick(bench, "regenerate_on_change", sensor_tick(bench, "regenerate_on_change").cursor)
    assert tick.skip_message == schedule_tick(bench).skip_message == f"Run {run[:8]} has not ended yet."
    bench.instance.report_run_failed(bench.instance.get_run_by_id(run))
    assert len(sensor_tick(bench, "regenerate_on_change", tick.cursor).run_requests) == 1
    assert len(schedule_tick(bench).run_requests) == 1


@pytest.mark.parametrize(
    ("settings", "message", "sensor"),
    [
        ({"schedule": {"cron": "every night"}}, "schedule.cron: 'every night' names no time", "RUNNING"),
        ({"schedule": {"cron": ""}}, "schedule.cron: '' names no time", "RUNNING"),
        ({"schedule": {"time_zone": "Oslo"}}, "unknown time zone 'Oslo'", "STOPPED"),
        ({"sensor": {"enabled": True, "interval_seconds": 0}}, "sensor.interval_seconds", "STOPPED"),
    ],
)
def test_a_mistake_shows_before_and_after_a_reload_and_its_mending_asks_for_one(bench, settings, message, sensor):
    assert sensor_tick(bench, "check_settings").skip_message == "The settings are in force."
    bench.configure(**{"sensor": {"enabled": True}} | settings)
    with pytest.raises(dg.Failure, match=message):
        sensor_tick(bench, "check_settings")
    bench.defs = bench.definitions()
    assert message in bench.defs.resolve_schedule_def("regenerate_on_schedule").description
    assert bench.defs.resolve_sensor_def("regenerate_on_change").default_status.value == sensor
    with pytest.raises(dg.Failure, match=message):
        sensor_tick(bench, "check_settings")
    bench.configure()
    with pytest.raises(dg.Failure, match="Reload definitions"):
        sensor_tick(bench, "check_settings")
