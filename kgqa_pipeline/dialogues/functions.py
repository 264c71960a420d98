"""What a transition can call: a Python function, `select_i`, or an HTTP API."""

import json
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import requests
import urllib3
from pydantic import JsonValue, TypeAdapter, ValidationError

from kgqa_pipeline.artifacts.hashing import pick
from kgqa_pipeline.dialogues.transitions import TransitionGraph
from kgqa_pipeline.errors import InputError, reported, suggestion

SELECT, RESULTS, SELECTED = "select_i", "search_result", "selected_element"
MOST_REPLY_BYTES = 1_000_000

Knowledge = dict[str, JsonValue]
# From the user's words and a copy of the dialogue's knowledge, to what is merged into that knowledge.
Function = Callable[[str, Knowledge], Mapping[str, JsonValue] | None]

_KNOWLEDGE: TypeAdapter[Knowledge] = TypeAdapter(Knowledge)


class CallError(Exception):
    """A function failed. The dialogue goes on, and its turn records the message."""


def selection(knowledge: Knowledge, key: int) -> Knowledge:
    """Chosen before the user speaks, so the words follow the choice and nothing is read back from them."""
    results = knowledge.get(RESULTS)
    if not isinstance(results, list) or not results:
        raise CallError(f"{SELECT} found no list in {RESULTS}")
    return {SELECTED: pick(results, key)}


def call(function: Function, text: str, knowledge: Knowledge) -> Knowledge:
    try:
        learnt = function(text, json.loads(json.dumps(knowledge)))
    except CallError:
        raise
    except Exception as error:
        raise CallError(reported(error)) from error
    try:
        return _KNOWLEDGE.validate_python({} if learnt is None else learnt)
    except ValidationError as error:
        raise CallError("the function returned something other than a mapping of JSON values") from error


@dataclass(frozen=True)
class Api:
    url: str
    timeout_seconds: float

    def __call__(self, text: str, knowledge: Knowledge) -> Knowledge:
        """Never sent twice, since a call may book or pay."""
        try:
            return _KNOWLEDGE.validate_json(self._post({"input_text": text, "knowledge": knowledge}))
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            raise CallError(f"{self.url} gave no reply in {self.timeout_seconds:g} s") from None
        except (requests.RequestException, urllib3.exceptions.HTTPError):
            raise CallError(f"{self.url} cannot be reached") from None
        except ValidationError:
            raise CallError(f"{self.url} sent something other than a JSON object") from None

    def _post(self, body: JsonValue) -> bytes:
        deadline, content = time.monotonic() + self.timeout_seconds, b""
        with requests.Session() as session:
            session.trust_env = False  # Or the passwords in .netrc would go to whatever address a graph names.
            response = session.post(
                self.url, json=body, timeout=self.timeout_seconds, allow_redirects=False, stream=True
            )
            with response:
                if not 200 <= response.status_code < 300:
                    raise CallError(f"{self.url} answered HTTP {response.status_code}")
                while part := response.raw.read1(65_536, decode_content=True):
                    if len(content := content + part) > MOST_REPLY_BYTES:
                        raise CallError(f"{self.url} sent more than {MOST_REPLY_BYTES:,} bytes")
                    if time.monotonic() > deadline:
                        raise requests.Timeout
        return content or b"{}"


def functions_of(
    graph: TransitionGraph, registered: Mapping[str, Function], api_url: str | None, timeout_seconds: float
) -> dict[str, Function]:
    """By transition, for all but those that select."""
    found: dict[str, Function] = {}
    for transition, name in graph.functions.items():
        if name.startswith("/"):
            if api_url is None:
                raise InputError(f"functions.{transition}: '{name}' needs an address. Give api_url, or --api-url.")
            if not re.fullmatch(r"[!-~]+", name):
                raise InputError(f"functions.{transition}: a path may hold no spaces. Percent-encode it.")
            found[transition] = Api(api_url.rstrip("/") + name, timeout_seconds)
        elif name in registered:
            found[transition] = registered[name]
        elif name != SELECT:
            hint = suggestion(name, [SELECT, *registered]) or (
                f" Give {SELECT}, a path under api_url such as /search, or a function registered in Python."
            )
            raise InputError(f"functions.{transition}: unknown function.{hint}")
    return found
