"""kgqa verify"""

from pathlib import Path
from typing import Annotated

import typer

from kgqa_pipeline.errors import CheckFailedError


def verify(
    corpus: Annotated[Path, typer.Argument(help="A corpus folder, or a file: ours, Statnett's, QALD or TEXT2SPARQL.")],
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="RDF files or folders. Without any, the corpus folder's own graph.", show_default=False),
    ] = None,
    endpoint: Annotated[str | None, typer.Option(help="A SPARQL endpoint to ask instead.", metavar="URL")] = None,
    config: Annotated[Path | None, typer.Option(help="A settings file, for how the graph is read.")] = None,
    train: Annotated[Path | None, typer.Option(help="A training corpus to look for leaks against.")] = None,
    refresh: Annotated[Path | None, typer.Option(help="Write a copy with the answers that hold now.")] = None,
    timeout: Annotated[float | None, typer.Option(help="Seconds for each query.", show_default="30")] = None,
    max_rows: Annotated[int | None, typer.Option(help="Rows for each result.", show_default="5000")] = None,
    show: Annotated[int, typer.Option(help="How many faults of each kind to list.", min=0)] = 5,
    as_json: Annotated[bool, typer.Option("--json", help="Print every finding as JSON.")] = False,
) -> None:
    """Check a corpus against a graph. Exits with 1 if it has faults."""
    from kgqa_pipeline.cli.display import print_group, print_rows, progress_bars
    from kgqa_pipeline.corpus.no_answer import file_beside
    from kgqa_pipeline.stages import verification
    from kgqa_pipeline.verifying.findings import TITLES

    with progress_bars() as progress:
        found = verification.verify(
            corpus,
            paths or (),
            endpoint=endpoint,
            config=config,
            train=train,
            refresh=refresh,
            timeout=timeout,
            max_rows=max_rows,
            progress=progress,
        )
    beside = refresh and file_beside(refresh)
    if as_json:
        print(found.model_dump_json(indent=1))
    else:
        for kind, title in TITLES.items():
            print_group(title, [(each.id, each.text, each.detail) for each in found.of_kind(kind)], show)
        print_rows(
            [
                ("Corpus", f"{found.questions:,} questions in {found.corpus}"),
                ("No answer", f"{found.unanswerable:,} more, each with its proof" if found.unanswerable else ""),
                ("Graph", found.graph),
                ("Not checked", "\n".join(found.not_checked)),
                ("Refreshed", "" if found.refreshed is None else f"{found.refreshed:,}, written to {refresh}"),
                ("Left out", "" if found.left_out is None else f"{found.left_out:,} with no answer, from {beside}"),
                ("Faults", f"{len(found.findings):,}" if found.findings else "none"),
            ]
        )
    if not found.passed:
        raise typer.Exit(CheckFailedError.exit_code)
