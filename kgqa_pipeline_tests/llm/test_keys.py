import logging
import traceback

import pytest

from kgqa_pipeline.errors import InputError
from kgqa_pipeline.llm.errors import LlmError
from kgqa_pipeline.llm.keys import read_key
from kgqa_pipeline.settings import LlmSettings, load_settings
from kgqa_pipeline_tests.llm.fake_server import completion, failure, in_turn

KEY = "sk-made-up-for-this-test"


def test_openai_gets_its_key_by_default(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    assert read_key(LlmSettings(model="any")) == KEY


@pytest.mark.parametrize("provider", ["openai", "azure"])
def test_another_server_does_not_get_the_key_meant_for_openai(server, ask, monkeypatch, provider):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for name in ("OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}")
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "azure-secret")
    assert ask("a", provider=provider) == ["re: a"]
    assert KEY not in str(server.requests)


@pytest.mark.parametrize("status", [400, 401, 500])
def test_a_key_that_the_server_quotes_reaches_no_error_or_log(server, ask, monkeypatch, caplog, status):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("MY_KEY", KEY)
    server.respond = in_turn(failure(status, f"Wrong key {KEY}"))
    with pytest.raises(LlmError) as raised:
        ask("a", api_key_variable="MY_KEY", retries=1)
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_a_key_in_a_reply_does_not_reach_the_cache(server, ask, monkeypatch, tmp_path):
    monkeypatch.setenv("MY_KEY", KEY)
    server.respond = in_turn(completion(f"You sent {KEY}"))
    assert ask("a", api_key_variable="MY_KEY") == ["You sent [key]"]
    [entry] = tmp_path.rglob("*.reply")
    assert KEY not in entry.read_text()


@pytest.mark.parametrize(("value", "message"), [("", "MY_KEY is not set"), (f"{KEY}\nx", "MY_KEY holds a space")])
def test_an_unusable_key_is_reported_before_any_call(server, ask, monkeypatch, value, message):
    monkeypatch.setenv("MY_KEY", value)
    with pytest.raises(LlmError, match=message):
        ask("a", api_key_variable="MY_KEY")
    assert not server.requests


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"api_key_variable: {KEY}", "not the key"),
        (f"api_key: {KEY}", "api_key_variable"),
        (f"base_url: https://me:{KEY}@example.org/v1", "no password"),
        (f"base_url: https://example.org/v1?key={KEY}", "no password or query"),
        ("base_url: localhost:8080", "must be a web address"),
        ("provider: azure", "Azure needs base_url"),
    ],
)
def test_bad_settings_are_refused_without_showing_a_key(tmp_path, line, message):
    path = tmp_path / "kgqa.yaml"
    path.write_text(f"llm:\n  model: any\n  {line}\n")
    with pytest.raises(InputError, match=message) as raised:
        load_settings(path)
    assert KEY not in str(raised.value)
