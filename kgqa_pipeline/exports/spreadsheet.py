"""CSV that a spreadsheet opens safely and whole."""

import codecs
import csv
import re
from typing import BinaryIO

from kgqa_pipeline.errors import InputError
from kgqa_pipeline.exports.rows import row_of
from kgqa_pipeline.exports.selection import ExportedQuestions

# Excel's limits. It counts a cell in UTF-16 code units.
MOST_IN_A_CELL, MOST_ROWS, MOST_COLUMNS = 32_767, 1_048_576, 16_384
# A text that starts with the guard gets one too, so that removing one leading guard always restores it.
_NEEDS_GUARD = re.compile(r"['\t\r\n]|\s*[=+\-@＝＋－＠]")


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if _NEEDS_GUARD.match(cell) else cell


def write(selection: ExportedQuestions, stream: BinaryIO) -> None:
    rows = [
        {name: _cells("" if value is None else str(value)) for name, value in row_of(line, selection.languages).items()}
        for line in selection.questions
    ]
    widths = {name: max(len(row[name]) for row in rows) for name in rows[0]}
    columns = [(name, 0) for name in widths] + [(name, n) for name, width in widths.items() for n in range(1, width)]
    if len(rows) >= MOST_ROWS or len(columns) > MOST_COLUMNS:
        raise InputError(
            f"{len(rows):,} rows of {len(columns):,} columns are more than a spreadsheet holds. "
            "Export a split or a sample, or use Parquet."
        )
    # Without the byte order mark, Excel does not read the file as UTF-8.
    table = csv.writer(codecs.getwriter("utf-8-sig")(stream), quoting=csv.QUOTE_ALL)
    table.writerow(f"{name}_{n + 1}" if n else name for name, n in columns)
    table.writerows([row[name][n] if n < len(row[name]) else "" for name, n in columns] for row in rows)


def _cells(text: str) -> list[str]:
    cells = []
    # A character takes at most two units, and one unit is kept for the guard.
    while 2 * len(text) >= MOST_IN_A_CELL:
        # Half a surrogate pair is left for the next cell.
        part = text[:MOST_IN_A_CELL].encode("utf-16-le")[: 2 * (MOST_IN_A_CELL - 1)].decode("utf-16-le", "ignore")
        cells.append(as_text(part))
        text = text[len(part) :]
    return [*cells, as_text(text)] if text or not cells else cells
