"""The Python API for dialogues. The package exports these names; docs/dialogues.md describes them."""

from collections.abc import Mapping
from pathlib import Path

from kgqa_pipeline.dialogues import files
from kgqa_pipeline.dialogues.environment import model_from_environment
from kgqa_pipeline.dialogues.functions import Function
from kgqa_pipeline.dialogues.generation import Generation, evaluation
from kgqa_pipeline.dialogues.judging import DialogueJudgement
from kgqa_pipeline.dialogues.records import Dialogue
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.plumbing.user_files import validated
from kgqa_pipeline.settings import DialogueSettings, Settings, load_settings

PathLike = str | Path


def generate_dialogues(
    out: PathLike,
    *,
    graph: PathLike | None = None,
    corpus: PathLike | None = None,
    language: str | None = None,
    count: int | None = None,
    seed: int | None = None,
    config: PathLike | Settings | None = None,
    max_turns: int | None = None,
    cover: bool | None = None,
    api_url: str | None = None,
    use_llm: bool = True,
    functions: Mapping[str, Function] | None = None,
    progress: Progress = lambda *_: None,
) -> DialogueJudgement:
    """Writes dialogues, as `kgqa dialogues generate` does. Arguments override the settings."""
    settings = config if isinstance(config, Settings) else load_settings(Path(config)) if config else Settings()
    given = {"count": count, "max_turns": max_turns, "cover": cover, "api_url": api_url, "language": language}
    overrides = {key: value for key, value in given.items() if value is not None}
    # The setting is for dialogues about a corpus, so it does not stand in the way of others.
    chosen = dict(settings.dialogues) | ({} if corpus else {"language": None})
    options = validated(DialogueSettings, chosen | overrides, "dialogues")
    llm = None
    if use_llm and corpus is None:
        llm = settings.llm or model_from_environment(Path(".env"), 2 * options.count * options.max_turns)
    return Generation(
        out=Path(out),
        settings=options,
        seed=settings.seed if seed is None else seed,
        graph=graph,
        corpus=None if corpus is None else Path(corpus),
        llm=llm,
        functions=functions or {},
    ).run(progress)


def evaluate_dialogues(
    path: PathLike, *, graph: PathLike | None = None, model: str | None = None, progress: Progress = lambda *_: None
) -> DialogueJudgement:
    """As `kgqa dialogues evaluate`. UniEval's scores are added if a model is named."""
    return evaluation(Path(path), graph, model, progress)


def read_dialogues(path: PathLike) -> list[Dialogue]:
    """The dialogues of a folder or a dialogues.jsonl."""
    return files.read_dialogues(Path(path))
