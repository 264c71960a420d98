"""The Python API. The package exports these names; docs/python.md describes them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kgqa_pipeline.converse.api import generate_probes, run_probes, score_probes
from kgqa_pipeline.corpus import no_answer as unanswerable
from kgqa_pipeline.corpus.changes import Difference
from kgqa_pipeline.corpus.diff import compare_files
from kgqa_pipeline.corpus.folder import files
from kgqa_pipeline.corpus.folder.layout import YAML, corpus_file
from kgqa_pipeline.corpus.manifest import Manifest
from kgqa_pipeline.corpus.no_answer import Unanswerable
from kgqa_pipeline.corpus.records import TemplateRecord
from kgqa_pipeline.covering.findings import Study
from kgqa_pipeline.covering.studying import study
from kgqa_pipeline.dialogues.api import evaluate_dialogues, generate_dialogues, read_dialogues
from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.evaluation.asking import putting
from kgqa_pipeline.evaluation.evaluator import Evaluator
from kgqa_pipeline.evaluation.outputs import REPORTED
from kgqa_pipeline.evaluation.parameters import load_parameters
from kgqa_pipeline.evaluation.steps import EvaluationStep, steps_named
from kgqa_pipeline.exports.writing import Exported, export_corpus
from kgqa_pipeline.hinting.search import Hint, Hints
from kgqa_pipeline.orchestration.building import PathLike, build
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.plumbing.user_files import validated
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.correcting import WrittenLexicon, write_lexicon
from kgqa_pipeline.stages.verification import verify


def read_corpus(path: PathLike) -> list[TemplateRecord]:
    """The templates of a corpus folder or a corpus.yaml."""
    return files.read_corpus(Path(path))


def read_unanswerable(folder: PathLike) -> list[Unanswerable]:
    """The questions with no answer of a corpus folder. One that 0.2.0 built has none."""
    return unanswerable.read_unanswerable(corpus_file(Path(folder), YAML))


def export_graph(folder: PathLike, to: PathLike) -> int:
    """Writes the graph that a corpus's answers hold on as N-Triples, and returns the number of triples."""
    return files.export_graph(Path(folder), Path(to))


def lexicon(
    folder: PathLike,
    to: PathLike,
    *,
    all_terms: bool = False,
    config: PathLike | Settings | None = None,
    model: bool = True,
    language: str | None = None,
    progress: Progress = lambda *_: None,
) -> WrittenLexicon:
    """Writes the doubtful terms as a lexicon to edit, as `kgqa lexicon` does."""
    given = Path(config) if isinstance(config, str) else config
    return write_lexicon(
        Path(folder), Path(to), config=given, all_terms=all_terms, model=model, language=language, progress=progress
    )


def diff(old: PathLike, new: PathLike) -> Difference:
    """Which questions came, went or changed, as `kgqa diff` tells."""
    return compare_files(Path(old), Path(new))


def export(
    folder: PathLike,
    format: str,
    to: PathLike,
    *,
    split: str | Iterable[str] = (),
    sample: int | None = None,
    seed: int = 0,
    skip_family: str | Iterable[str] = (),
    language: str | None = None,
    style: str = "clean",
    schema: bool = False,
) -> Exported:
    """Writes a corpus, a split or a sample in another format, as `kgqa export` does."""
    return export_corpus(
        Path(folder),
        format,
        Path(to),
        split=split,
        sample=sample,
        seed=seed,
        skip_family=skip_family,
        language=language,
        style=style,
        schema=schema,
    )


def hints(
    question: str,
    corpus: PathLike = "out",
    *,
    top: int = 5,
    embeddings: PathLike | None = None,
    all_splits: bool = False,
    language: str | None = None,
) -> list[Hint]:
    """The nearest training examples, as `kgqa hints` gives them. For many questions, load `Hints` once."""
    return Hints(corpus, embeddings=embeddings, all_splits=all_splits, language=language).nearest(question, top)


def learn(
    questions: PathLike, corpus: PathLike = "out", *, timeout: float = 30, progress: Progress = lambda *_: None
) -> Study:
    """Which of a file's questions the corpus covers, and what is missing for the rest, as `kgqa learn` tells."""
    return study(Path(questions), Path(corpus), timeout, progress)


def evaluate(
    corpus: PathLike | None = None,
    submissions: PathLike | Iterable[PathLike] = (),
    *,
    params: PathLike | None = None,
    steps: str | Iterable[str] = (),
    **parameters: Any,
) -> dict[str, Any]:
    """Scores systems as `kgqa evaluate` does, and returns summary.json, or nothing if the steps stop short of it."""
    given = load_parameters(Path(params) if params else None, corpus=corpus, submissions=submissions, **parameters)
    evaluator, chosen = Evaluator(given), steps_named(steps)
    evaluator.run(chosen)
    evaluator.check_gates(chosen)
    return evaluator.outputs.read(REPORTED) if EvaluationStep.REPORT in chosen else {}


def ask(corpus: PathLike, to: PathLike, *, progress: Progress = lambda *_: None, **options: Any) -> putting.Asked:
    """Puts a split to a system as `kgqa ask` does. Questions that failed are counted, not raised."""
    return putting.ask(validated(putting.AskRequest, {"corpus": corpus, "to": to, **options}, "ask"), progress)


__all__ = [
    "Hints",
    "KgqaError",
    "Manifest",
    "Settings",
    "ask",
    "build",
    "diff",
    "evaluate",
    "evaluate_dialogues",
    "export",
    "export_graph",
    "generate_dialogues",
    "generate_probes",
    "hints",
    "learn",
    "lexicon",
    "read_corpus",
    "read_dialogues",
    "read_unanswerable",
    "run_probes",
    "score_probes",
    "verify",
]
