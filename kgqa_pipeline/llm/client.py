"""Answering prompts from the cache, then from the model while the call budget lasts."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from kgqa_pipeline.llm.cache import ReplyCache
from kgqa_pipeline.llm.errors import LlmError
from kgqa_pipeline.llm.messages import KeepReply, Prompt, Reply
from kgqa_pipeline.settings import LlmSettings


class _Model(Protocol):
    def answer(self, prompts: Sequence[Prompt], keep: KeepReply) -> None: ...


class LlmClient:
    """Threads may share a client, and then share its budget and its limit on concurrency."""

    def __init__(self, settings: LlmSettings, cache_folder: Path) -> None:
        self._settings = settings
        self._cache = ReplyCache(settings, cache_folder)
        self._lock = threading.Lock()
        self._model: _Model | None = None
        self.calls = 0

    def complete(self, prompts: Sequence[Prompt], on_reply: KeepReply = lambda *_: None) -> list[Reply | None]:
        """A reply for each prompt, in order; None where the budget ran out before it was asked.

        `on_reply` hears of each distinct prompt's reply as soon as there is one, possibly on another thread.
        """
        replies = {prompt: self._cache.read(prompt) for prompt in prompts}
        for prompt, cached in replies.items():
            if cached is not None:
                on_reply(prompt, cached)

        def keep(prompt: Prompt, reply: Reply) -> None:
            self._cache.write(prompt, reply)
            replies[prompt] = reply
            on_reply(prompt, reply)

        # The budget is given out before any call, so which prompts it covers does not hang on timing.
        with self._lock:
            missing = [prompt for prompt, reply in replies.items() if reply is None]
            affordable = missing[: self._settings.max_calls - self.calls]
            if affordable and self._model is None:
                self._model = _open_model(self._settings)
            self.calls += len(affordable)
        if affordable and self._model is not None:
            self._model.answer(affordable, keep)
        return [replies[prompt] for prompt in prompts]


def _open_model(settings: LlmSettings) -> _Model:
    # The openai SDK and torch take seconds to import, and a run from the cache needs neither.
    if settings.provider != "local":
        from kgqa_pipeline.llm.remote import RemoteModel

        return RemoteModel(settings)
    try:
        from kgqa_pipeline.llm.local import LocalModel
    except ModuleNotFoundError as error:
        raise LlmError(f"A local model needs {error.name}. Run: pip install 'kgqa-pipeline[local-models]'") from error
    return LocalModel(settings)
