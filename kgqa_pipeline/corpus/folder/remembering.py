"""What a corpus folder remembers: a build that leaves out an argument gets the one that the last build had."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from kgqa_pipeline.artifacts.files import read_sealed, write_sealed
from kgqa_pipeline.artifacts.places import is_export, state_folder
from kgqa_pipeline.corpus.folder.built import BuiltCorpus, earlier_arguments
from kgqa_pipeline.corpus.folder.layout import LAST_MANIFEST, MANIFEST, STATE
from kgqa_pipeline.corpus.folder.moves import paths_in, with_paths
from kgqa_pipeline.corpus.manifest import Manifest, is_manifest, read_manifest
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.files import rdf_in
from kgqa_pipeline.plumbing.user_files import validated
from kgqa_pipeline.settings import SAMPLE_SETTINGS, Invocation, Settings, load_settings

_AFRESH = "To start afresh, add --fresh."
_ORDERED = "ordered"
_FORMER_FAMILIES = (
    "list attribute count yes_no comparison superlative aggregate grouped table negation union sibling geo time_series"
)
_FORMER_DEFAULTS: dict[str, dict[str, object]] = {
    "templates": {"families": tuple(_FORMER_FAMILIES.split()), "max_hops": 3, "max_conditions": 2, "per_class": 150},
    "questions": {"per_template": 6},
}


class BuildArguments(Invocation):
    """The arguments of a build, as the manifest keeps them."""

    # The source, seed, size and languages that the settings gave. If these change, they count again over the arguments.
    overridden: Invocation | None = None

    @classmethod
    def of(cls, settings: Settings) -> "BuildArguments":
        """For settings whose arguments and file are not known."""
        sample, default = _sample(), Settings()
        usual = sample if settings.sources == sample.sources else default
        chosen = {key: value for key, value in settings if key != "out" and value != getattr(usual, key)}
        arguments = {key: chosen.pop(key) for key in ("sources", "seed") if key in chosen}
        return cls(**arguments, config=Settings(**chosen) if chosen else None)


class _Ordered(BaseModel):
    """Arguments that have not given a corpus yet."""

    arguments: BuildArguments
    # The time of the corpus that the folder had then. A later one has the last word.
    after: datetime | None


@dataclass(frozen=True)
class BuildOrder:
    """What to build."""

    settings: Settings
    arguments: BuildArguments
    # What came from the folder and not from the user, in words.
    remembered: tuple[str, ...] = ()
    # The files that the build reads only because the folder remembers them.
    recalled: frozenset[Path] = frozenset()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A missing file may be one that the user did not name."""
        try:
            yield
        except InputError as error:
            if any(str(error).startswith(f"{path}: ") and not path.exists() for path in self.recalled):
                error.args = (f"{error}\nThe folder remembers {', '.join(self.remembered)}. {_AFRESH}",)
            raise


def order_for(asked: Invocation, *, fresh: bool = False) -> BuildOrder:
    given = asked.configured()
    out, typed = asked.out or given.out, {*asked.sources, *asked.lexicon, *paths_in(given)}
    _refuse_corpus_as_source(asked)
    try:
        built = None if fresh else last_build(out)
        earlier = None if fresh else arguments_of(out, built)
    except InputError as error:
        raise InputError(f"{error} So the folder cannot tell what it was built from. {_AFRESH}") from error
    names_source = any((*_source(asked), *_source(given)))
    # A first command that failed is given again whole, and its mistakes must not come back with it.
    if not fresh and (built or not names_source):
        earlier = _ordered_since(out, built) or earlier
    if earlier is None:
        if not names_source:
            _refuse_sample_among_rdf(out)
        return _order(asked, given, out)
    config, remembered = asked.config or earlier.config, []
    if asked.config is None and isinstance(config, Path) and built and not config.exists():
        named = tuple(path for path in built.live_settings.lexicon if path not in earlier.lexicon)
        given = BuildArguments.of(_as_chosen(built).model_copy(update={"lexicon": named})).configured()
        earlier = earlier.model_copy(update={"seed": built.live_settings.seed or None})
        remembered.append(f"the settings of the last build, as {config} is gone")
    elif asked.config is None and config:
        given = earlier.configured()
        keys = ", ".join(sorted(given.model_fields_set - {"out"}))
        remembered.append(_argument("--config", config) if isinstance(config, Path) else f"the settings {keys}")
    now = _overridable(given)
    before = earlier.overridden or (now if config == earlier.config else Invocation())
    arguments: dict[str, Any] = {"config": config}
    for name in ("seed", "questions", "languages"):
        typed_now, typed_before, set_now, set_before = (getattr(each, name) for each in (asked, earlier, now, before))
        if typed_now is None and typed_before is not None and set_now in (None, set_before):
            arguments[name] = typed_before
            shown = ",".join(typed_before) if isinstance(typed_before, tuple) else typed_before
            remembered.append(_argument(f"--{name}", shown))
    others = [path for path in earlier.lexicon if path not in asked.lexicon]
    # One that is gone when another is named has most likely been renamed.
    kept = [path for path in others if path.exists() or not asked.lexicon]
    arguments["lexicon"] = (*kept, *asked.lexicon)
    remembered += (
        _argument("--lexicon", path) if path in kept else f"no longer the lexicon {path}, as it is gone"
        for path in others
    )
    if not any(_source(asked)):
        if any(_source(earlier)) and (not any(_source(now)) or _source(now) == _source(before)):
            arguments |= {"sources": earlier.sources, "endpoint": earlier.endpoint}
            remembered[:0] = _source_arguments(earlier)
        elif built and not any(_source(now)) and (last := built.live_settings).sources != _sample().sources:
            # The settings named the source, and no longer do.
            given = given.model_copy(update={"sources": last.sources, "endpoint": last.endpoint})
            remembered[:0] = _source_arguments(last)
    order = _order(asked.model_copy(update=arguments), given, out, tuple(remembered), now)
    return replace(order, recalled=frozenset(paths_in(order.settings)) - typed - {out})


def is_of_sample(manifest: Manifest) -> bool:
    return manifest.settings["sources"] == list(map(str, _sample().sources))


def _refuse_sample_among_rdf(out: Path) -> None:
    with suppress(OSError):
        if own := next((file for file in rdf_in(out) if not is_export(out, file)), None):
            raise InputError(
                f"{out}: no source is named, and this folder holds RDF ({own.relative_to(out)}). --out is where the "
                f"corpus goes. To build from these files: kgqa build {_argument(out)} --out FOLDER. "
                "For the bundled sample, give another --out."
            )


def note_order(order: BuildOrder) -> None:
    """So that the folder remembers it before a corpus has come of it."""
    out = order.settings.out
    built = last_build(out)
    ordered = _Ordered(arguments=order.arguments, after=built.manifest.time if built else None)
    write_sealed(state_folder(out) / _ORDERED, ordered.model_dump_json(exclude_unset=True).encode())


def note_first_attempt(order: BuildOrder) -> None:
    """Until a build has finished there is no manifest to show that the folder is for the user's own graph."""
    if order.settings.sources != _sample().sources and not (order.settings.out / MANIFEST).exists():
        note_order(order)


def _ordered_since(out: Path, built: BuiltCorpus | None) -> BuildArguments | None:
    with suppress(ValidationError):
        ordered = _Ordered.model_validate_json(read_sealed(out / STATE / _ORDERED) or b"")
        if ordered.after == (built.manifest.time if built else None):
            return with_paths(ordered.arguments, built.move.follow) if built else ordered.arguments
    return None


def _refuse_corpus_as_source(asked: Invocation) -> None:
    for source in asked.sources:
        with suppress(OSError):
            if source.is_dir() and is_manifest(source / MANIFEST) and not any(rdf_in(source)):
                raise InputError(
                    f"{source}: this is a corpus folder, and holds no RDF file. "
                    f"To build it again: kgqa build --out {_argument(source)}"
                )


def _order(
    asked: Invocation, given: Settings, out: Path, remembered: tuple[str, ...] = (), said: Invocation | None = None
) -> BuildOrder:
    settings = asked.model_copy(update={"config": given, "out": out}).settings()
    return BuildOrder(
        settings, BuildArguments(**dict(asked) | {"out": None}, overridden=said or _overridable(given)), remembered
    )


def _overridable(settings: Settings) -> Invocation:
    sources, endpoint = _source(settings)
    seed = settings.seed if "seed" in settings.model_fields_set else None
    total, languages = settings.questions.total, settings.questions.languages or None
    return Invocation(sources=sources, endpoint=endpoint, seed=seed, questions=total, languages=languages)


def _source(given: Invocation | Settings) -> tuple[tuple[Path, ...], str | None]:
    endpoint = given.endpoint
    return given.sources, endpoint if endpoint is None or isinstance(endpoint, str) else endpoint.url or None


def _source_arguments(given: Invocation | Settings) -> list[str]:
    sources, endpoint = _source(given)
    return [_argument("--endpoint", endpoint)] if endpoint else list(map(_argument, sources))


def _sample() -> Settings:
    return load_settings(SAMPLE_SETTINGS)


def _argument(*words: object) -> str:
    return shlex.join(map(str, words))


def last_build(folder: Path) -> BuiltCorpus | None:
    """By the manifest, or by its copy where that was deleted or damaged."""
    with suppress(InputError):
        return BuiltCorpus(folder)
    with suppress(InputError):
        return BuiltCorpus(folder, read_manifest(folder, LAST_MANIFEST))
    with suppress(OSError):
        if is_manifest(folder / MANIFEST) and not earlier_arguments(folder):
            read_manifest(folder)  # Says how it is damaged.
    return None


def _as_chosen(built: BuiltCorpus) -> Settings:
    """Releases up to 0.2.0 kept only the settings in force. What was their default is taken for unset."""
    settings = built.live_settings
    if built.manifest.invocation is not None:
        return settings
    parts = {}
    for key, former in _FORMER_DEFAULTS.items():
        part = getattr(settings, key)
        parts[key] = type(part)(**{name: value for name, value in part if former.get(name, ...) != value})
    return settings.model_copy(update=parts)


def arguments_of(folder: Path, built: BuiltCorpus | None) -> BuildArguments | None:
    """With its paths as they are now."""
    if built is None:
        return validated(BuildArguments, given, folder / STATE) if (given := earlier_arguments(folder)) else None
    if built.arguments is not None:
        arguments = with_paths(validated(BuildArguments, built.arguments, folder / MANIFEST), built.move.follow)
        if built.manifest.invocation is not None or not _was_overtaken(arguments, built):
            return arguments
    return BuildArguments.of(_as_chosen(built))


def _was_overtaken(arguments: BuildArguments, built: BuiltCorpus) -> bool:
    """Releases up to 0.2.0 kept the arguments of the last command, though the UI had since built from other ones."""
    with suppress(OSError, InputError):
        files = (built.folder / STATE / "invocation.json", Path(str(arguments.config)))
        if all(file.stat().st_mtime < built.manifest.time.timestamp() for file in files):
            kept, *in_force = (
                each.model_dump() for each in (arguments.settings(), built.live_settings, _as_chosen(built))
            )
            return any(all(kept[key] != each[key] for each in in_force) for key in kept.keys() - {"out"})
    return False
