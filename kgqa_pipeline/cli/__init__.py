"""The kgqa command. Each subcommand imports its stage only when it runs."""

import gc
import sys
from typing import Annotated

import typer

from kgqa_pipeline.cli import ask, build, converse, dialogues, diff, evaluate, export, hints, learn, lexicon, ui, verify
from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.plumbing.terminal import escaped

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command()(build.build)
app.command()(lexicon.lexicon)
app.command()(export.export)
app.command()(verify.verify)
app.command()(diff.diff)
app.command()(hints.hints)
app.command()(learn.learn)
app.command()(ask.ask)
app.command()(evaluate.evaluate)
app.command()(ui.ui)
app.add_typer(converse.app, name="converse")
app.add_typer(dialogues.app, name="dialogues")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"kgqa {version('kgqa-pipeline')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Makes questions with verified answers from a knowledge graph."""


def main() -> None:
    # Importing makes many objects and no garbage. Collecting at the usual rate slows a short command.
    gc.set_threshold(200_000)
    try:
        app(prog_name="kgqa")
    except KgqaError as error:
        print(escaped(f"Error: {error}"), file=sys.stderr)
        sys.exit(error.exit_code)
    finally:
        gc.freeze()  # Or all are visited once more on the way out.
