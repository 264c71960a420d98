"""Writes what is done to each common noun, and which verbs are told in the past, as BERT fills gaps in sentences.

    pip install torch transformers
    python scripts/distil_verb_use.py

It downloads the model, and takes about ten minutes on one core. The package itself runs no model for this.
"""

import gzip
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.dictionary.forms import plural, singular, verb_form
from kgqa_pipeline.wording.dictionary.usage import usage, usual_words
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as

TARGET = Path(__file__).parents[1] / "kgqa_pipeline/wording/dictionary/verb_use.tsv.gz"
MODEL = "google-bert/bert-base-uncased"
FOR_A_VERB = (
    "the {} was [MASK] by john smith.",
    "each {} is [MASK] by a company.",
    "the person who [MASK] the {} is unknown.",
)
FOR_A_NOUN = ("the [MASK] was {} by john smith.", "each [MASK] is {} by one person.")
FOR_A_PLURAL = "a list of [MASK] {} by the company."
FOR_A_TENSE = ("it [MASK] {} by the company.", "they [MASK] {} by him.", "the unit [MASK] {} by another one.")
# Of the chance of the verb given the noun, times that of the noun given the verb. Either alone favours common words.
LEAST = 10**-5.7
# Stands for the chance of a participle that the model has no single token for.
UNKNOWN = 10**-3.5
MOSTLY = 0.85
# In uses among a thousand million words. A rarer noun is kept if schemas use it.
COMMON = 8000
BATCH = 128


class Gaps:
    def __init__(self) -> None:
        self._tokenizer, self._model = AutoTokenizer.from_pretrained(MODEL), AutoModelForMaskedLM.from_pretrained(MODEL)
        self.tokens: dict[str, int] = self._tokenizer.get_vocab()

    def chances(self, frame: str, given: Sequence[str], fillers: Sequence[str]) -> torch.Tensor:
        """A row for each given word, and a column for each filler."""
        columns, rows = [self.tokens.get(each, self._tokenizer.unk_token_id) for each in fillers], []
        for start in range(0, len(given), BATCH):
            texts = [frame.format(each) for each in given[start : start + BATCH]]
            batch = self._tokenizer(texts, return_tensors="pt", padding=True)
            gaps = self._model.bert(**batch).last_hidden_state[batch.input_ids == self._tokenizer.mask_token_id]
            rows.append(self._model.cls(gaps).softmax(-1)[:, columns])
        return torch.cat(rows)


def usual_verbs(words: Sequence[str]) -> list[str]:
    return [word for word in words if senses(word, "v") and verbs.is_transitive(word) and not verbs.is_rare(word)]


def objects(gaps: Gaps, words: Sequence[str]) -> Iterator[str]:
    """Each noun with its verbs, the likeliest first. Only the verbs that a role's name suggests are tried."""
    common = (word for word in words if (used := usage(word)) and (used.in_prose > COMMON or used.in_names > 1))
    nouns = [word for word in common if word in gaps.tokens and share_as(word, "n") > 0.15 and singular(word) == word]
    roles = [*words, *(f"{verb_form(verb, 'VBG')[:-3]}er" for verb in usual_verbs(words))]
    deeds = sorted({*filter(None, map(verbs.deed_of, roles)), *verbs.LIGHT})
    done = [verb_form(verb, "VBN") for verb in deeds]
    of_verb = sum(gaps.chances(frame, nouns, done) for frame in FOR_A_VERB) / len(FOR_A_VERB)
    of_verb[:, [each not in gaps.tokens for each in done]] = UNKNOWN
    of_noun = sum(gaps.chances(frame, done, nouns) for frame in FOR_A_NOUN)
    of_noun = (of_noun + gaps.chances(FOR_A_PLURAL, done, [*map(plural, nouns)])) / (len(FOR_A_NOUN) + 1)
    for noun, chances, fits in zip(nouns, of_verb.tolist(), (of_verb * of_noun.T).tolist(), strict=True):
        ranked = sorted(zip(chances, fits, deeds, strict=True), reverse=True)
        yield f"{noun}\t{' '.join(verb for _, fit, verb in ranked if fit >= LEAST)}"


def told_in_the_past(gaps: Gaps, words: Sequence[str]) -> Iterator[str]:
    known = [verb for verb in usual_verbs(words) if verb_form(verb, "VBN") in gaps.tokens]
    done = [verb_form(verb, "VBN") for verb in known]
    tenses = (gaps.chances(frame, done, ("was", "were", "is", "are")) for frame in FOR_A_TENSE)
    shares = sum(each[:, :2].sum(1) / each.sum(1) for each in tenses) / len(FOR_A_TENSE)
    return (verb for verb, share in zip(known, shares.tolist(), strict=True) if share >= MOSTLY)


@torch.no_grad()
def main() -> None:
    gaps, words = Gaps(), [word for initial in ascii_lowercase for word in usual_words(initial)]
    lines = [f"=past\t{' '.join(told_in_the_past(gaps, words))}", *objects(gaps, words)]
    TARGET.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
