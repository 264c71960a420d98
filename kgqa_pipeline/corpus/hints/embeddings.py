"""Embeddings from an ONNX model: the `embeddings` extra."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kgqa_pipeline.artifacts.files import read_sealed, write_sealed
from kgqa_pipeline.artifacts.hashing import digest, digest_file
from kgqa_pipeline.corpus.hints.linking.catalogue import Term
from kgqa_pipeline.errors import InputError

Floats = NDArray[np.float32]
FILES = ("tokenizer.json", "onnx/model.onnx")
MOST_TOKENS, BATCH = 256, 32
# The cosines of two such words, and how well the second pair is taken to fit.
UNRELATED, SYNONYM, BEST_FIT = 0.35, 0.75, 0.85


class Encoder:
    def __init__(self, model: str) -> None:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        try:
            import onnxruntime
            import tokenizers
            from huggingface_hub import hf_hub_download
        except ImportError as error:
            raise InputError("Embeddings need an extra: pip install 'kgqa-pipeline[embeddings]'") from error
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # More threads gain nothing on single words, and take the cores from the chatbot beside them.
        options.intra_op_num_threads = 1
        folder = Path(model).expanduser()
        try:
            paths = [folder / name if folder.is_dir() else Path(hf_hub_download(model, name)) for name in FILES]
            self.name = digest(*map(digest_file, paths), onnxruntime.__version__, tokenizers.__version__)
            self._tokenizer = tokenizers.Tokenizer.from_file(str(paths[0]))
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(MOST_TOKENS)
            self._session = onnxruntime.InferenceSession(str(paths[1]), options, providers=["CPUExecutionProvider"])
        except Exception as error:  # These libraries' errors have no common base.
            raise InputError(
                f"{model}: cannot be loaded: {str(error).strip().splitlines()[0]}\n"
                f"Give a folder or a Hugging Face model that has {' and '.join(FILES)}."
            ) from error

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors: the mean over each text's tokens."""
        encoded = [self._tokenizer.encode(text).ids for text in texts]
        # Texts of like length share a batch, so little of it is padding.
        order = np.argsort(list(map(len, encoded)), kind="stable")
        batches = np.array_split(order, -(-len(texts) // BATCH))
        vectors = np.concatenate([self._summed([encoded[number] for number in batch]) for batch in batches])
        units: Floats = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True))[np.argsort(order)]
        return units

    def _summed(self, encoded: list[list[int]]) -> Floats:
        lengths = np.array(list(map(len, encoded)))
        mask = np.arange(lengths.max()) < lengths[:, None]
        ids = np.zeros(mask.shape, np.int64)
        ids[mask] = np.concatenate(encoded)
        inputs = {"input_ids": ids, "attention_mask": mask.astype(np.int64), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {each.name: inputs[each.name] for each in self._session.get_inputs()})[0]
        summed: Floats = (tokens * mask[:, :, None]).sum(axis=1)
        return summed


class Thesaurus:
    """Finds the words of terms that are near a word in meaning. Comparing whole questions gave no better hints."""

    def __init__(self, terms: Sequence[Term], model: str, place: Path) -> None:
        self._encoder = Encoder(model)
        self._words = sorted({word for term in terms for said in term.words for word in said}) or [""]
        path = place / f"vectors-{self._encoder.name}"
        if stored := read_sealed(path):
            self._vectors: Floats = np.load(io.BytesIO(stored))
        else:
            self._vectors = self._encoder.encode(self._words)
            np.save(stream := io.BytesIO(), self._vectors)
            with suppress(InputError):
                write_sealed(path, stream.getvalue())
        self.words_like = lru_cache(1 << 14)(self._words_like)

    def _words_like(self, word: str) -> dict[str, float]:
        cosines = np.einsum("wd,d->w", self._vectors, self._encoder.encode([word])[0])
        fits = np.interp(cosines, (UNRELATED, SYNONYM), (0, BEST_FIT))
        return {self._words[number]: float(fits[number]) for number in np.flatnonzero(fits)}
