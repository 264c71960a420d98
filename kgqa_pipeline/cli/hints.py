"""kgqa hints"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from kgqa_pipeline.plumbing.terminal import escaped


def hints(
    question: Annotated[str, typer.Argument(help="The question to find examples for.")],
    corpus: Annotated[Path, typer.Option(help="A corpus folder.")] = Path("out"),
    top: Annotated[int, typer.Option("--top", "-k", min=1, help="How many examples.")] = 5,
    embeddings: Annotated[
        str | None,
        typer.Option(help="Match words by meaning too: an ONNX model's folder or hub name.", metavar="MODEL"),
    ] = None,
    all_splits: Annotated[
        bool, typer.Option("--all-splits", help="Show dev and test questions too. For production, not evaluation.")
    ] = False,
    language: Annotated[
        str | None, typer.Option(help="The question's language.", metavar="CODE", show_default="told from its words")
    ] = None,
    prompt: Annotated[
        bool, typer.Option("--prompt", help="Print a block for a prompt, with the linked entities and terms.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list, or with --prompt an object.")] = False,
) -> None:
    """Show the training examples that a question needs, with their SPARQL."""
    from kgqa_pipeline.hinting.search import Hints

    found = Hints(corpus, embeddings=embeddings, all_splits=all_splits, language=language).guide(question, top)
    if not found.hints:
        print("No word of the question is in the graph or in an example.", file=sys.stderr)
    if as_json:
        links, records = found.links, list(map(_record, found.hints))
        whole = {key: list(map(_record, getattr(links, key))) for key in ("entities", "values", "terms")}
        rest = {"operators": links.operators, "unlinked": links.unlinked, "prompt": found.prompt}
        print(json.dumps({"hints": records, **whole, **rest} if prompt else records, indent=1))
    elif found.hints:
        examples = (f"# {' '.join(hint.question.split())}\n{hint.sparql}" for hint in found.hints)
        print(escaped(found.prompt if prompt else "\n\n".join(examples)))


def _record(found: object) -> dict[str, object]:
    return {name.removesuffix("_name"): value for name, value in vars(found).items()}
