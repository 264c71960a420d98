"""A JSON Lines file that a run adds to as its replies come, so that a later run can go on from it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from kgqa_pipeline.artifacts.files import replacing, writing
from kgqa_pipeline.errors import InputError


class Journal:
    """Lines are JSON texts without their line breaks."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def rewrite(self, lines: Iterable[str]) -> None:
        """A run begins with this, which also clears away a torn line."""
        with replacing(self.path, durable=True) as file:
            file.writelines(f"{line}\n".encode() for line in lines)

    def append(self, lines: Iterable[str]) -> None:
        with writing(self.path), self.path.open("ab") as file:
            file.writelines(f"{line}\n".encode() for line in lines)


@contextmanager
def locked_journal(path: Path) -> Iterator[Journal]:
    lock = path.with_name(f".{path.name}.lock")
    with writing(path):
        try:
            held = FileLock(lock, blocking=False).acquire()
        except Timeout:
            raise InputError(f"{path}: another run is writing it.") from None
    with held:
        try:
            yield Journal(path)
        finally:
            # While it is held: filelock refuses a file that was deleted after it had opened it.
            with suppress(OSError):
                lock.unlink()


def split_off_torn_line(text: str) -> tuple[str, str]:
    """The whole lines, and the part of a last one that a run has written if it was killed or is still going."""
    whole, _, last = text.rpartition("\n")
    try:
        json.loads(last)
    except (ValueError, RecursionError):
        return whole, last
    return text, ""
