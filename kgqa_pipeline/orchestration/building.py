"""`kgqa build`. It stands apart from the rest of the API, which the command need not wait to import."""

from collections.abc import Iterable
from pathlib import Path

from kgqa_pipeline.corpus.folder.remembering import note_first_attempt, order_for
from kgqa_pipeline.corpus.manifest import Manifest, read_manifest
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.plumbing.user_files import validated
from kgqa_pipeline.settings import Invocation, Settings
from kgqa_pipeline.stages.ahead import pipeline_for

PathLike = str | Path


def build(
    sources: PathLike | Iterable[PathLike] = (),
    *,
    endpoint: str | None = None,
    config: PathLike | Settings | None = None,
    out: PathLike | None = None,
    seed: int | None = None,
    questions: int | None = None,
    languages: str | Iterable[str] | None = None,
    lexicon: PathLike | Iterable[PathLike] = (),
    fresh: bool = False,
    progress: Progress = lambda *_: None,
) -> Manifest:
    """Builds or updates a corpus, as `kgqa build` does. The folder supplies the arguments left out, unless `fresh`."""
    given = {"sources": sources, "endpoint": endpoint, "config": config, "out": out, "lexicon": lexicon}
    invocation = validated(Invocation, given | {"seed": seed, "questions": questions, "languages": languages}, "build")
    while True:
        order = order_for(invocation, fresh=fresh)
        pipeline = pipeline_for(order, progress)
        with order.explaining():
            pipeline.project.sources.check()
            with pipeline.exclusively():
                # A build that this one waited for may have changed what the folder remembers.
                if order_for(invocation, fresh=fresh).settings == order.settings:
                    note_first_attempt(order)
                    if fresh:
                        pipeline.distrust_sample()
                    with pipeline.building():
                        # Dagster is slow to import.
                        from kgqa_pipeline.orchestration.regenerating import run_regenerate

                        run_regenerate(pipeline)
                    return read_manifest(order.settings.out)
