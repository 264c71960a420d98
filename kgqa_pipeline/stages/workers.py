"""Running jobs on forked workers, which share the loaded graph with their parent."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.plumbing.forks import forked_pool

Item = TypeVar("Item")
Reply = TypeVar("Reply")
ITEMS_A_JOB = 100
MOST_BY_DEFAULT = 8
KILLED = "A worker was killed, perhaps for lack of memory. Build again, or lower `workers`."

# Set in a worker only. Jobs are inherited rather than sent, since they hold the graph.
_jobs: Sequence[Callable[[], Any]] = ()


def worker_count(setting: int | None) -> int:
    """Forking is unsafe on macOS."""
    if sys.platform != "linux":
        return 1
    return setting or min(len(os.sched_getaffinity(0)), MOST_BY_DEFAULT)


def run_all(jobs: Sequence[Callable[[], Reply]], workers: int) -> Iterator[Reply]:
    """Replies come as they are ready."""
    if workers == 1 or len(jobs) < 2:
        yield from (job() for job in jobs)
        return
    with _pool(jobs, workers) as pool:
        started = [pool.submit(_run, place) for place in range(len(jobs))]
        yield from (future.result() for future in as_completed(started))


def map_on_workers(
    work: Callable[[Sequence[Item]], list[Reply]], items: Sequence[Item], workers: int
) -> Iterator[Reply]:
    """As `map`, for many small items, of which `work` takes several at a time."""
    jobs = [partial(work, items[start : start + ITEMS_A_JOB]) for start in range(0, len(items), ITEMS_A_JOB)]
    if workers == 1 or len(jobs) < 2:
        yield from chain.from_iterable(job() for job in jobs)
        return
    with _pool(jobs, workers) as pool:
        yield from chain.from_iterable(pool.map(_run, range(len(jobs))))


@contextmanager
def meanwhile(job: Callable[[], Reply], workers: int) -> Iterator[Callable[[], Reply]]:
    """Runs the job beside the block, if there is a worker to spare. Gives the function that waits for its reply."""
    if workers == 1:
        yield job
        return
    with _pool([job], 1) as pool:
        yield pool.submit(_run, 0).result


@contextmanager
def _pool(jobs: Sequence[Callable[[], Any]], workers: int) -> Iterator[ProcessPoolExecutor]:
    pool = forked_pool(min(workers, len(jobs)), partial(_inherit, jobs))
    try:
        yield pool
    except BrokenProcessPool as error:
        raise KgqaError(KILLED) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _inherit(jobs: Sequence[Callable[[], Any]]) -> None:
    global _jobs
    _jobs = jobs


def _run(place: int) -> Any:
    return _jobs[place]()
