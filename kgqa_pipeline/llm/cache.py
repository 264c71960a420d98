"""Replies on disk: a file each, written whole and checked when read."""

import json
from dataclasses import asdict
from pathlib import Path

from kgqa_pipeline.artifacts.files import read_sealed, write_sealed
from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.llm.messages import Prompt, Reply
from kgqa_pipeline.settings import LlmSettings


def replier(settings: LlmSettings) -> tuple[object, ...]:
    """What a reply depends on, besides its prompt."""
    return settings.provider, settings.base_url, settings.model, settings.temperature, settings.max_reply_tokens


class ReplyCache:
    def __init__(self, settings: LlmSettings, folder: Path) -> None:
        self._folder = folder
        self._model = replier(settings)

    def read(self, prompt: Prompt) -> Reply | None:
        """A damaged entry counts as missing, so it is asked for again and overwritten."""
        content = read_sealed(self._path(prompt))
        return Reply(**json.loads(content)) if content else None

    def write(self, prompt: Prompt, reply: Reply) -> None:
        write_sealed(self._path(prompt), json.dumps(asdict(reply)).encode())

    def _path(self, prompt: Prompt) -> Path:
        name = digest(self._model, [(message.role, message.content) for message in prompt])
        return self._folder / name[:2] / f"{name}.reply"
