"""Replacing several files of a folder at one stroke.

A rename replaces only one file. So for a moment each name becomes a symbolic link through `current`, which leads to
the old files; one rename turns `current` to the new ones; and the links become plain files again. Wherever a process
is killed, any program reads all old files or all new ones.
"""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from kgqa_pipeline.artifacts.files import check_replaceable, writing

_WORK = ".replacing"
_CURRENT = Path(_WORK, "current")


def replace_together(folder: Path, contents: Mapping[str, bytes | None]) -> None:
    """None removes a file. One process at a time may call this for a folder."""
    new = folder / _WORK / "new"
    settle(folder)
    try:
        with writing(folder):
            new.mkdir(parents=True)
        for name, content in contents.items():
            check_replaceable(folder / name)
            if content is not None:
                with writing(folder / name), (new / name).open("wb") as stream:
                    stream.write(content)
                    stream.flush()
                    os.fsync(stream.fileno())
        # A file system without links, such as FAT, is left with the renames below.
        with suppress(OSError):
            _switch_by_links(folder, contents)
        for name in contents:
            _put_in_place(new / name, folder / name)
    finally:
        settle(folder)


def settle(folder: Path) -> None:
    """Ends a replacement that was cut short. The names keep the contents that they show."""
    with writing(folder):
        if (folder / _WORK).exists():
            for path in list(folder.iterdir()):
                if path.is_symlink() and path.readlink() == _CURRENT / path.name:
                    _put_in_place(folder / _CURRENT / path.name, path)
            shutil.rmtree(folder / _WORK)


def _switch_by_links(folder: Path, names: Collection[str]) -> None:
    def link(path: Path, target: Path) -> None:
        (draft := folder / _WORK / "link").symlink_to(target)
        draft.replace(path)

    (old := folder / _WORK / "old").mkdir()
    link(folder / _CURRENT, Path("old"))
    for name in names:
        if (folder / name).exists():
            (old / name).hardlink_to((folder / name).resolve())
        link(folder / name, _CURRENT / name)
    link(folder / _CURRENT, Path("new"))


def _put_in_place(source: Path, path: Path) -> None:
    with writing(path):
        if source.exists():
            source.replace(path)
        else:
            path.unlink(missing_ok=True)
