"""kgqa evaluate"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from kgqa_pipeline.errors import InputError
from kgqa_pipeline.evaluation.steps import Step, steps_named

_Paths = list[Path] | None


def _option(text: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=text, **{"show_default": False, **more})


def evaluate(
    submissions: Annotated[
        _Paths, typer.Argument(help="A file for each system, or a folder.", show_default=False)
    ] = None,
    corpus: Annotated[Path | None, _option("The gold: a corpus folder, or any corpus file.")] = None,
    out: Annotated[Path | None, _option("The folder for the results.", show_default="evaluation")] = None,
    params: Annotated[Path | None, _option("A parameter file. Arguments override it.")] = None,
    step: Annotated[list[Step] | None, _option("Run only this step, on what the last one kept.")] = None,
    split: Annotated[
        list[str] | None, _option("A split, all, or answered.", show_default="the splits that have answers")
    ] = None,
    graph: Annotated[_Paths, _option("RDF files, or a corpus folder, to run queries and look up names in.")] = None,
    endpoint: Annotated[str | None, _option("A SPARQL endpoint to copy the graph from.", metavar="URL")] = None,
    language: Annotated[str | None, _option("Of the questions.", show_default="en")] = None,
    hints: Annotated[_Paths, _option("What the systems were given as hints; those questions do not count.")] = None,
    decisions: Annotated[Path | None, _option("A review's decisions; rejected questions do not count.")] = None,
    keep_stale: Annotated[bool | None, _option("Count answers that the graph no longer gives.", "--keep-stale")] = None,
    skip_invalid: Annotated[bool | None, _option("Leave out faulty lines and go on.", "--skip-invalid")] = None,
    prefer: Annotated[str | None, _option("prose or query, for a response with both.", show_default="prose")] = None,
    tolerance: Annotated[float | None, _option("How near a number must be, as a share.", show_default="0.001")] = None,
    query_seconds: Annotated[float | None, _option("The time limit of a query.", show_default="10")] = None,
    max_rows: Annotated[int | None, _option("The row limit of an answer.", show_default="10000")] = None,
    seed: Annotated[int | None, _option("Of the resampling.", show_default="0")] = None,
    assessments: Annotated[_Paths, _option("The pool's sheet with the verdicts filled in.")] = None,
    metric: Annotated[str | None, _option("The score to rank and gate by.", show_default="f1")] = None,
    fail_under: Annotated[float | None, _option("Exit with 1 if a system scores less.")] = None,
) -> None:
    """Score systems against a corpus, and write a leaderboard."""
    given = {name: value for name, value in locals().items() if name not in ("params", "step")}
    if not (params or (corpus and submissions)):
        raise InputError("Give --corpus and at least one submission, or a parameter file in --params.")
    from kgqa_pipeline.evaluation.evaluator import Evaluator
    from kgqa_pipeline.evaluation.outputs import REPORTED
    from kgqa_pipeline.evaluation.parameters import load_parameters

    evaluator = Evaluator(load_parameters(params, **given))
    evaluator.run(steps := steps_named(step or ()))
    if Step.REPORT in steps:
        _print_summary(evaluator.outputs.read(REPORTED), evaluator.parameters.out)
    print(f"Written to {evaluator.parameters.out}")
    evaluator.check_threshold(steps)


def _print_summary(summary: Mapping[str, Any], folder: Path) -> None:
    from kgqa_pipeline.cli.display import counted

    rows: list[tuple[str, ...]] = [
        ("System", "Answered", "F1", "95% interval", "Strict F1", "Exact", "Steps", "Assessed")
    ]
    remarks: list[str] = []
    for name, system in summary["systems"].items():
        relaxed, interval = system["relaxed"], system["intervals"]["relaxed"].get("f1") or ()
        f1, *others = (
            "" if score is None else f"{score:.4f}"
            for score in (
                *(relaxed.get("f1"), system["strict"].get("f1"), relaxed.get("exact_match")),
                *(system["steps_score"], system["corpus_score"]),
            )
        )
        spread = " to ".join(f"{end:.3f}" for end in interval)
        rows.append((name, f"{system['answered']:,} of {system['questions']:,}", f1, spread, *others))
        remarks += [f"{name}: {side} not counted: {counted(why)}" for side, why in system["dropped"].items()]
        remarks += [f"{name}: {system['invalid_lines']:,} faulty lines left out"] * bool(system["invalid_lines"])
        if (dialogues := system.get("dialogues")) is not None:
            remarks.append(f"{name}: all turns right in {dialogues['all_turns_right']:.1%} of the dialogues")
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    for row in zip(*columns, strict=True):
        print("  ".join(cell.ljust(max(map(len, column))) for cell, column in zip(row, columns, strict=True)).rstrip())
    print(f"\nSplit: {', '.join(summary['split'])}", *remarks, sep="\n")
    if all(2 * each["answered"] < each["questions"] for each in summary["systems"].values()):
        print("Unanswered questions count as wrong. To score only those that were asked, use --split answered.")
    if summary["assessments"]:
        print(f"Pool: {counted(summary['assessments']).replace('_', ' ')}")
    elif summary["pool"]["items"]:
        print(f"Answers for assessors in {folder / summary['pool']['sheet']}: {summary['pool']['items']:,}")
