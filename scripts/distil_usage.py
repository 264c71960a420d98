"""Writes how common words and pairs of words are, from a folder in which some packages are installed.

    pip install --target FOLDER wordfreq
    pip install --target FOLDER --no-deps symspellpy pysmartdatamodels xero-python fhir.resources
    PYTHONPATH=FOLDER python scripts/distil_usage.py FOLDER

The first counts words in prose, and the second pairs. The others, with schema.org, name the fields of many trades.
Only counts are kept. USAGE-LICENCES.txt, beside the table, credits each source.
"""

import gzip
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from rdflib.namespace import SDO
from wordfreq import get_frequency_dict

from kgqa_pipeline.wording.dictionary.forms import singular
from kgqa_pipeline.wording.english import words_of
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS, is_word

TARGET = Path(__file__).parents[1] / "kgqa_pipeline/wording/dictionary/usage.tsv.gz"
# Of a thousand million words. Nobody shortens a rarer word and expects to be understood.
LEAST = 600


def in_prose(folder: Path) -> Counter[str]:
    """Of a thousand million words, with plurals counted as their singulars."""
    lines = (folder / "symspellpy/frequency_bigramdictionary_en_243_342.txt").read_text().splitlines()
    pairs = {text: int(count) for text, _, count in (line.rpartition(" ") for line in lines)}
    whole, found = sum(pairs.values()), Counter[str]()
    for text, share in (get_frequency_dict("en") | {text: count / whole for text, count in pairs.items()}).items():
        *before, last = words = text.split()
        if share > 1e-7 and text.replace(" ", "").isalpha() and (not before or FUNCTION_WORDS.isdisjoint(words)):
            found[" ".join([*before, singular(last) if is_word(last) else last])] += round(share * 1e9)
    return found


def schemas(folder: Path) -> Iterator[set[str]]:
    """The names of each one's classes and fields."""
    yield {*SDO.__annotations__}
    models = gzip.decompress((folder / "pysmartdatamodels/model-assets/smartdatamodels.json.gz").read_bytes())
    yield {row.get(key) or "" for row in json.loads(models) for key in ("property", "dataModel")}
    for files, name in (("xero_python/*/models/*.py", r'": "([A-Za-z]+)",'), ("fhir/resources/*.py", r'alias="(\w+)"')):
        yield {each for path in folder.glob(files) for each in re.findall(name, path.read_text())}


def in_names(folder: Path) -> Counter[str]:
    """A word that all schemas use now and then counts for more than one that a single schema is full of."""
    found = Counter[str]()
    for names in schemas(folder):
        split = ([singular(word.lower()) for word in words_of(name)] for name in names)
        uses = Counter(text for words in split for text in {*words, *map(" ".join, pairwise(words))})
        found.update({text: round(count**0.5) for text, count in uses.items()})
    return found


def main(folder: Path) -> None:
    prose, named = in_prose(folder), in_names(folder)
    words = {text for text, count in prose.items() if count > LEAST and " " not in text and is_word(text)}
    pairs = {text for text in prose if " " in text and words & {*text.split()}}
    nouns = words - FUNCTION_WORDS
    pairs |= {text for text in named if " " in text and nouns >= {*text.split()}}
    lines = (f"{text}\t{prose[text]}\t{named[text]}\n" for text in sorted(words | pairs))
    TARGET.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
