"""Progress bars and summaries."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeElapsedColumn
from rich.table import Table

from kgqa_pipeline.plumbing.terminal import escaped, escaped_line

MOST_LISTED = 8


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """On standard error. They are drawn as work is done, since a drawing thread would not survive the workers' fork."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    tasks: dict[str, TaskID] = {}
    with Progress(*columns, console=console, auto_refresh=False, disable=not console.is_terminal) as bars:

        def show(activity: str, done: int, total: int) -> None:
            if activity not in tasks:
                tasks[activity] = bars.add_task(activity)
                if not console.is_terminal:
                    console.print(activity, markup=False, highlight=False)
            bars.update(tasks[activity], completed=done, total=total, refresh=True)

        yield show


def print_rows(rows: Sequence[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for title, text in rows:
        if text:
            table.add_row(title, escaped(text))
    Console(markup=False, highlight=False, emoji=False).print(table)


def counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())


def listed(items: Sequence[str], remark: str = " (see manifest.json)") -> str:
    more = f"\nand {len(items) - MOST_LISTED:,} more{remark}" if len(items) > MOST_LISTED else ""
    return "\n".join(items[:MOST_LISTED]) + more


def print_group(title: str, questions: Sequence[tuple[str, str, str]], most: int) -> None:
    """Each is an id, a text and a remark. Lines are not folded, so that they can be searched."""
    if not questions:
        return
    lines = [f"{title}: {len(questions):,}"]
    for name, text, remark in questions[:most]:
        lines += [f"  {name}  {text}".rstrip(), *([f"      {remark}"] if remark else [])]
    if 0 < most < len(questions):
        lines.append(f"  and {len(questions) - most:,} more (see --show and --json)")
    print_lines(lines)


def print_lines(lines: Sequence[str]) -> None:
    """As a paragraph."""
    print(*map(escaped_line, lines), sep="\n", end="\n\n")
