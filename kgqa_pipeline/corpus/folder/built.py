"""A corpus folder that a build wrote, wherever it is now. Every command opens one through this module."""

from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Self

from kgqa_pipeline.artifacts.files import replacing
from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.artifacts.store import Store
from kgqa_pipeline.corpus.folder.layout import JSONL, MANIFEST, STATE, YAML
from kgqa_pipeline.corpus.folder.moves import FolderMove, paths_in, with_paths
from kgqa_pipeline.corpus.manifest import Manifest, is_manifest, read_manifest
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.files import find_files
from kgqa_pipeline.graph.profile import profile_files
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.plumbing.user_files import read_json, read_text, validated
from kgqa_pipeline.settings import Settings

if TYPE_CHECKING:
    from kgqa_pipeline.graph.snapshot import Snapshot

# The settings whose files decide how the graph is read and spoken of. The manifest holds a copy of each.
_COPIED = ("lexicon", "graph", "decisions")


def copies_of(settings: Settings) -> dict[str, str]:
    named = (path for key in _COPIED for path in paths_in(getattr(settings, key)))
    return {str(path): read_text(path) for path in (*named, *profile_files(settings.profile))}


def earlier_arguments(folder: Path) -> dict[str, Any]:
    """Those of the last `kgqa build`, as releases up to 0.2.0 kept them."""
    with suppress(InputError):
        if isinstance(given := read_json(folder / STATE / "invocation.json"), dict):
            return given
    return {}


class BuiltCorpus:
    def __init__(self, folder: Path, manifest: Manifest | None = None) -> None:
        self.manifest = manifest or read_manifest(folder)
        self.folder = folder.resolve()

    @classmethod
    def at(cls, path: Path) -> Self | None:
        """For a corpus folder or one of its two corpus files. None for anything else."""
        folder = path if path.is_dir() else path.parent
        with suppress(OSError):
            if (path.is_dir() or path.name in (YAML, JSONL)) and is_manifest(folder / MANIFEST):
                return cls(folder)
        return None

    @property
    def languages(self) -> tuple[str, ...]:
        """That of `question_text`, and then those of `translations`."""
        return tuple(self.manifest.languages) or (ENGLISH,)

    @cached_property
    def move(self) -> FolderMove:
        config = (self.arguments or {}).get("config")
        read = [*self.manifest.files_read, *self.manifest.copies, *([config] if isinstance(config, str) else [])]
        return FolderMove(
            self.recorded_settings.out, self.folder, [*paths_in(self.recorded_settings), *map(Path, read)]
        )

    @cached_property
    def arguments(self) -> dict[str, Any] | None:
        """Those of the build. None if the settings in the manifest say all that is known."""
        if self.manifest.invocation is not None:
            return self.manifest.invocation
        earlier = earlier_arguments(self.folder)
        return earlier if isinstance(earlier.get("config"), str) else None

    @cached_property
    def recorded_settings(self) -> Settings:
        """With the paths of the day of the build."""
        return validated(Settings, self.manifest.settings, self.folder / MANIFEST)

    @cached_property
    def live_settings(self) -> Settings:
        """With the paths at which the build's files are now, whatever has become of their contents."""
        return with_paths(self.recorded_settings, self.move.follow).model_copy(update={"out": self.folder})

    @cached_property
    def settings(self) -> Settings:
        """For making more of the corpus's kind, in the words of its build. They name no source and no server."""
        copied = {key: with_paths(getattr(self.recorded_settings, key), self._as_built) for key in _COPIED}
        for was, now in zip(self.recorded_settings.lexicon, copied["lexicon"], strict=True):
            if not now.is_file():
                raise InputError(
                    f"{self.folder}: the corpus was worded with the lexicon {was}, which is not there or at the same "
                    f"place from this folder, {self.move.along(was)}. Put it at either. A new build stores a copy."
                )
        copied["profile"] = with_paths(self.recorded_settings.profile, self._folder_as_built)
        unused = ("sources", "endpoint", "publish", "llm", "time_series")
        return self.live_settings.model_copy(update=copied | {key: getattr(Settings(), key) for key in unused})

    def reading_settings(self, endpoint: str | None = None) -> Settings:
        """Only those by which the build read and named its graph, so that they serve for another graph too."""
        built, built_from = self.settings, self.recorded_settings.endpoint
        return Settings(
            out=self.folder,
            language=built.language,
            seed=built.seed,
            profile=built.profile,
            lexicon=built.lexicon,
            graph=built.graph.model_copy(update={"rules": ()}) if endpoint else built.graph,
            endpoint=built_from if built_from and built_from.url == endpoint else None,
        )

    @property
    def stores_graph(self) -> bool:
        """A clone from git does not."""
        return Store(self.folder / STATE).path(self.manifest.graph.snapshot).is_file()

    def graph(self) -> "Snapshot":
        """The one that the answers hold on: as stored, or else from the source files if they still give that one."""
        from kgqa_pipeline.graph.snapshot import Snapshot  # With it comes numpy, which most exports do without.

        if self.stores_graph:
            return Snapshot.from_bytes(Store(self.folder / STATE).get(self.manifest.graph.snapshot))
        from kgqa_pipeline.graph.loading import load_graph  # Slow to import, and seldom needed.

        cause = "it came from an endpoint"
        if sources := self.live_settings.sources:
            try:
                snapshot = load_graph(find_files(sources, self.folder).rdf, self.reading_settings())[0]
            except InputError as error:
                cause = f"its sources cannot be read ({str(error).rstrip('.')})"
            else:
                if snapshot.triples_hash() == self.manifest.graph.hash:
                    return snapshot
                cause = "its sources now give another"
        raise NoGraphError(
            f"{self.folder}: no graph is stored with this corpus, and {cause}. "
            f"Build it again with: kgqa build --out {self.folder}"
        )

    def _as_built(self, path: Path) -> Path:
        """Releases up to 0.2.0 kept no copies, so there the file itself has to serve."""
        copies = {Path(name).resolve(): text for name, text in self.manifest.copies.items()}
        if path not in copies:
            places = self.move.follow(path), path, self.move.along(path)
            return next(filter(Path.is_file, places), places[0])
        return _written({Path(path.name): copies[path]}) / path.name

    def _folder_as_built(self, folder: Path) -> Path:
        inside = {Path(name): text for name, text in self.manifest.copies.items() if folder in Path(name).parents}
        return _written({path.relative_to(folder.parent): text for path, text in inside.items()}) / folder.name


class NoGraphError(InputError):
    """The folder lacks its graph, and cannot get it back."""


def _written(texts: dict[Path, str]) -> Path:
    """A folder that holds them."""
    folder = Path(_scratch().name, digest(sorted((str(path), text) for path, text in texts.items()))).resolve()
    for path, text in texts.items():
        # A manifest may come from anyone.
        if folder in (copy := (folder / path).resolve()).parents:
            with replacing(copy) as stream:
                stream.write(text.encode())
    return folder


@cache
def _scratch() -> TemporaryDirectory[str]:
    """A corpus folder may be read-only."""
    return TemporaryDirectory(prefix="kgqa-copy-from-manifest-")
