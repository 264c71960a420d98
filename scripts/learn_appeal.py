"""Writes the weights by which a build judges a question's appeal, and says how well they do on a graph left out.

    pip install scikit-learn
    python scripts/learn_appeal.py

In `labelled_questions.tsv.gz` a row is a question, given as its template's first wording, form and worth by the rules.
A language model labelled the questions, and wrote nearly all the graphs, without seeing this project.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from kgqa_pipeline.templates.appeal.judging import ALWAYS, WEIGHTS
from kgqa_pipeline.templates.appeal.marks import marks_of, tokens_of

LABELS = ("natural", "wanted")
# A word is an everyday one if this share of the graphs has it, and a mark gets a weight if so many graphs do.
EVERYDAY, LEAST_GRAPHS = 0.3, 3
STRENGTH = 0.05
# Readers differ in how strict they are. Each has a mark of their own, so large that its weight is hardly held back.
READER = 5


def in_graphs(rows: pd.DataFrame, found: list[set[str]], least: float) -> set[str]:
    graphs = defaultdict(set)
    for graph, marks in zip(rows.graph, found, strict=True):
        for mark in marks:
            graphs[mark].add(graph)
    return {mark for mark, those in graphs.items() if len(those) >= least}


def learned(rows: pd.DataFrame) -> dict[str, np.ndarray]:
    """For each mark, a weight for each label."""
    words = [{*map(str.lower, tokens_of(each))} for each in rows.wording]
    everyday = in_graphs(rows, words, EVERYDAY * rows.graph.nunique())
    found = [marks_of(row.wording, row.form, row.worth, everyday) for row in rows.itertuples()]
    kept, table = in_graphs(rows, found, LEAST_GRAPHS), DictVectorizer()
    given = table.fit_transform(
        {**dict.fromkeys(marks & kept, 1), f"@{reader}": READER}
        for marks, reader in zip(found, rows.reader, strict=True)
    )
    fits = [LogisticRegression(C=STRENGTH, max_iter=1000).fit(given, rows[label]) for label in LABELS]
    weights = dict(zip(table.feature_names_, np.vstack([fit.coef_ for fit in fits]).T, strict=True))
    usual_reader = READER * np.mean([weights[f"@{reader}"] for reader in rows.reader], axis=0)
    return {ALWAYS: np.hstack([fit.intercept_ for fit in fits]) + usual_reader} | {each: weights[each] for each in kept}


def appeals(rows: pd.DataFrame, weights: dict[str, np.ndarray]) -> np.ndarray:
    found = ({ALWAYS, *marks_of(row.wording, row.form, row.worth, weights)} for row in rows.itertuples())
    sums = np.array([sum(weights.get(mark, 0) for mark in marks) for marks in found])
    return (1 / (1 + np.exp(-sums))).prod(axis=1)


def main() -> None:
    rows = pd.read_csv(Path(__file__).with_name("labelled_questions.tsv.gz"), sep="\t")
    foreseen = np.zeros(len(rows))
    for seen, unseen in GroupKFold(5).split(rows, groups=rows.graph):
        foreseen[unseen] = appeals(rows.iloc[unseen], learned(rows.iloc[seen]))
    passed = rows.natural * rows.wanted
    print(f"{len(rows):,} questions of {rows.graph.nunique()} graphs; ROC area {roc_auc_score(passed, foreseen):.2f}")
    print(passed.groupby(np.floor(foreseen * 10) / 10).agg(["size", "mean"]).round(2).to_string())
    lines = ("\t".join([mark, *(str(round(1000 * each)) for each in both)]) for mark, both in learned(rows).items())
    WEIGHTS.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")


if __name__ == "__main__":
    main()
