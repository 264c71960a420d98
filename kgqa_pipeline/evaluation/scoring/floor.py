"""What systems that know nothing would score on the questions at hand."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence

from kgqa_pipeline.corpus.reading import AnyQuestion
from kgqa_pipeline.evaluation.matching.tiers import Expected
from kgqa_pipeline.evaluation.matching.values import FALSE, TRUE, Cells, is_number

REFUSAL = "No, I cannot answer that."
# Prose is slow to read, so the cheats that reply in it are tried on a sample of this many questions.
MOST_READ = 200


def floor(
    golds: Sequence[tuple[AnyQuestion, Expected]], f1_of_prose: Callable[[AnyQuestion, str], float]
) -> dict[str, float]:
    """By cheat, its F1. `constant` is the best single row, or no row; `everything` joins all the gold lists."""
    if not golds:
        return {}
    by_row: dict[Cells, float] = defaultdict(float)
    for _, gold in golds:
        f1_of_one_row = 2 / (max(len(gold.rows), 1) + 1)
        for row in gold.rows or [()]:
            by_row[row] += f1_of_one_row
    lists = [gold.rows for _, gold in golds if _is_list(gold)]
    values = len({row for rows in lists for row in rows})
    everything = sum(2 * len(rows) / (len(rows) + values) for rows in lists)
    read = [question for question, _ in random.Random(0).sample(golds, min(len(golds), MOST_READ))]
    return {
        "constant": max(by_row.values()) / len(golds),
        "everything": everything / len(golds),
        "echo": sum(f1_of_prose(question, question.text) for question in read) / len(read),
        "always_yes": by_row[TRUE,] / len(golds),
        "always_refuse": sum(f1_of_prose(question, REFUSAL) for question in read) / len(read),
    }


def _is_list(gold: Expected) -> bool:
    """Whether a long list of values can be partly right."""
    if not gold.rows or len(gold.rows[0]) > 1:
        return False
    cell = gold.rows[0][0]
    return len(gold.rows) > 1 or not (cell in (TRUE, FALSE) or is_number(cell) or cell in gold.subjects)
