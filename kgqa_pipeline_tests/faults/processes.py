"""Running the product in a forked process, and striking it at a chosen change to the file system.

Python's audit events tell of each change just before it is made, so a fault comes at the same point in every run.
"""

import gc
import os
import resource
import select
import signal
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from pathlib import Path

from kgqa_pipeline import KgqaError, cli

# Only a failing test waits this long.
PATIENCE_SECONDS = 60
KILLED = -signal.SIGKILL
# Each event, and which of its arguments is the path that changes.
_CHANGES = {
    **dict.fromkeys(("open", "os.remove", "os.rmdir", "os.mkdir", "sqlite3.connect"), 0),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 1),
}

# Loaded once here, rather than in every fork.
import_module("kgqa_pipeline.orchestration.regenerating")


@dataclass(frozen=True)
class Ended:
    code: int
    said: str


def forked(work, watch=None):
    """Returns when the process and all that it started have ended. `watch` is told of each change, as `rename PATH`."""
    ours, theirs = os.pipe()
    if not (pid := os.fork()):
        _run(work, watch, theirs)
    os.close(theirs)
    said = b""
    with open(ours, "rb", buffering=0) as pipe:  # noqa: PTH123
        # Every descendant holds the pipe, so it ends only with the last of them.
        while (ready := select.select([pipe], [], [], PATIENCE_SECONDS)[0]) and (chunk := pipe.read(1 << 16)):
            said += chunk
    if not ready:
        os.killpg(pid, signal.SIGKILL)
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert ready, f"A process was left running. {said.decode()}"
    return Ended(code, said.decode())


def command(*arguments, watch=None):
    """`kgqa`, without the seconds that its imports take."""

    def work():
        sys.argv = ["kgqa", *map(str, arguments)]
        cli.main()

    return forked(work, watch)


def _run(work, watch, pipe):
    code = 1
    try:
        gc.freeze()
        os.setsid()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.dup2(pipe, 1)
        os.dup2(pipe, 2)
        sys.stdout = sys.stderr = open(pipe, "w", buffering=1)  # noqa: PTH123, SIM115
        if watch:
            sys.addaudithook(lambda event, arguments: event in _CHANGES and _tell(watch, event, arguments))
        work()
        code = 0
    except SystemExit as ending:
        code = ending.code or 0
    except KgqaError as error:
        print(error)
        code = error.exit_code
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)


def _tell(watch, event, arguments):
    path = arguments[_CHANGES[event]]
    if isinstance(path, int) or (event == "open" and not arguments[2] & os.O_CREAT):
        return
    if "__pycache__" not in str(path) and not (event == "os.mkdir" and Path(path).is_dir()):
        watch(f"{event.rpartition('.')[2]} {path}")


def changes_of(work):
    """All that an undisturbed run changes, in order."""
    ended = forked(work, lambda change: print(f"\0{change}"))
    assert ended.code == 0, ended.said
    return [line[1:] for line in ended.said.splitlines() if line.startswith("\0")]


def at(point, strike):
    """Strikes once, before the change with this number, or the first that holds this text."""
    numbers, waiting = count(), [strike]

    def watch(change):
        if waiting and (next(numbers) == point if isinstance(point, int) else point in change):
            waiting.pop()()

    return watch


def kill():
    """Only the build's first process, though a worker may be the one that got to the point."""
    with suppress(ProcessLookupError):
        os.kill(os.getsid(0), signal.SIGKILL)


def press_ctrl_c():
    """A terminal signals the whole group."""
    os.killpg(os.getsid(0), signal.SIGINT)


def fill_disk():
    """From now on the kernel cuts every write to a file short after its first bytes, SQLite's too."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
