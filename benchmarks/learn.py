"""How the estimates of `kgqa learn` agree with its exact verdicts: python benchmarks/learn.py DIR FILE

FILE has questions with queries, or is a CSV file with the columns `question` and `covered`, which is yes or no.
"""

import csv
import json
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from kgqa_pipeline import learn


def main(folder: str, file: str) -> None:
    rows = list(csv.DictReader(Path(file).read_text("utf-8").splitlines())) if file.endswith(".csv") else []
    if rows and "covered" in rows[0]:
        right = [(row["question"], "covered" if row["covered"] == "yes" else "not_covered") for row in rows]
    else:
        right = [(each.text, each.verdict) for each in learn(file, folder).questions]
    with TemporaryDirectory() as scratch:
        texts = Path(scratch, "texts.json")
        texts.write_text(json.dumps([{"id": number, "question": text} for number, (text, _) in enumerate(right)]))
        estimates = learn(texts, folder).questions
    pairs = Counter((verdict, each.verdict) for (_, verdict), each in zip(right, estimates, strict=True))
    for (verdict, estimate), count in sorted(pairs.items()):
        print(f"{verdict}, estimated as {estimate}: {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
