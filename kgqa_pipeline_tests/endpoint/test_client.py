import json
import threading
import traceback
from base64 import b64encode

import pytest

from kgqa_pipeline import KgqaError, build
from kgqa_pipeline.graph.endpoint import client as client_module
from kgqa_pipeline.graph.endpoint.client import Client
from kgqa_pipeline.graph.endpoint.credentials import SOURCE, read_credentials
from kgqa_pipeline.graph.endpoint.errors import RefusedError, UnavailableError
from kgqa_pipeline.settings import ConnectionSettings, Invocation, PublishSettings, load_settings
from kgqa_pipeline_tests.building import LIBRARY, kgqa
from kgqa_pipeline_tests.endpoint.servers import Reply

SECRET = "s3cr3t-Zq81"
BASIC = "Basic " + b64encode(f"reader:{SECRET}é".encode()).decode()


def client_of(server, **options):
    return Client(
        server.url, ConnectionSettings(url=server.url, max_wait_seconds=0, **options), read_credentials(SOURCE)
    )


@pytest.mark.parametrize(
    ("variables", "header"),
    [({"USER": "reader", "PASSWORD": f"{SECRET}é"}, BASIC), ({"TOKEN": f"{SECRET}\n"}, f"Bearer {SECRET}")],
)
def test_credentials_reach_the_server_and_no_file(proxy, settings_for, monkeypatch, variables, header):
    proxy.behind.load(LIBRARY, "")
    proxy.fault = lambda call: None if call.authorization == header else Reply(status=401)
    settings = settings_for(proxy, {"templates": {"per_class": 2}})
    with pytest.raises(KgqaError, match=r"refused access \(HTTP 401\). Set KGQA_ENDPOINT_USER"):
        build(config=settings)
    assert len(proxy.calls) == 1
    assert not settings.out.exists()
    for name, value in variables.items():
        monkeypatch.setenv(f"KGQA_ENDPOINT_{name}", value)
    assert build(config=settings).counts.questions
    written = b"".join(path.read_bytes() for path in settings.out.rglob("*") if path.is_file())
    assert proxy.url.encode() in written
    assert SECRET.encode() not in written
    assert header.split()[1].encode() not in written


@pytest.mark.parametrize(
    "variables", [{"USER": "u"}, {"PASSWORD": SECRET}, {"TOKEN": f"Bearer {SECRET}"}, {"USER": "u", "TOKEN": SECRET}]
)
def test_unusable_credentials_are_named_but_not_shown(monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(f"KGQA_ENDPOINT_{name}", value)
    with pytest.raises(KgqaError, match="KGQA_ENDPOINT_") as raised:
        read_credentials(SOURCE)
    assert SECRET not in str(raised.value)


@pytest.mark.parametrize("status", [400, 403, 500])
def test_a_server_that_quotes_the_credentials_is_not_quoted(proxy, monkeypatch, status):
    monkeypatch.setenv("KGQA_ENDPOINT_TOKEN", SECRET)
    proxy.fault = lambda call: Reply(f"bad: {call.authorization}".encode(), status)
    with pytest.raises(KgqaError, match=f"HTTP {status}") as raised:
        client_of(proxy).query("ASK {}")
    assert SECRET not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_credentials_do_not_follow_a_redirect(proxy, proxy_to, monkeypatch, status):
    monkeypatch.setenv("KGQA_ENDPOINT_TOKEN", SECRET)
    other = proxy_to(proxy.behind)
    proxy.fault = lambda call: Reply(status=status, headers={"Location": other.url})
    with pytest.raises(KgqaError, match=f"redirects to {other.url}"):
        client_of(proxy).query("ASK {}")
    assert other.calls == []


@pytest.mark.parametrize(
    "fault",
    [
        Reply(status=503, headers={"Retry-After": "3600"}),
        Reply(status=429),
        Reply(b'{"head": {"vars": ["s"]}, "results": {"bindings": ['),
        Reply(b'{"boolean": fa', headers={"Content-Length": "99"}),
        Reply(b'{"boolean": false}', status=206),
    ],
)
def test_a_passing_fault_is_tried_again_a_bounded_number_of_times(proxy, fault):
    proxy.fault = lambda call: fault if len(proxy.calls) < 3 else None
    assert client_of(proxy, retries=2).query("ASK {}") is True
    proxy.calls.clear()
    with pytest.raises(UnavailableError, match="attempt 2 of 2"):
        client_of(proxy, retries=1).query("ASK {}")
    assert len(proxy.calls) == 2


def test_a_silent_server_times_out(proxy):
    released = threading.Event()
    proxy.fault = lambda call: released.wait(30) and None
    with pytest.raises(UnavailableError, match=r"no whole reply in 0\.05 s"):
        client_of(proxy, timeout_seconds=0.05, retries=0).query("ASK {}")
    released.set()


def test_a_web_page_and_an_oversized_reply_are_refused_at_once(proxy, monkeypatch):
    proxy.fault = lambda call: Reply(b"<html>Sign in</html>")
    with pytest.raises(KgqaError, match="did not answer with SPARQL results"):
        client_of(proxy).query("ASK {}")
    monkeypatch.setattr(client_module, "MOST_REPLY_BYTES", 5)
    with pytest.raises(RefusedError, match="page_size"):
        client_of(proxy).query("ASK {}")
    assert len(proxy.calls) == 2


def test_a_query_is_never_sent_as_an_update(proxy):
    assert client_of(proxy).query('PREFIX a: <urn:a> ASK { FILTER("b: <c> DROP" != "") }') is True


def test_virtuosos_partial_count_is_not_taken_for_the_count(virtuoso):
    endless = "?s ?p ?o . ?a ?b ?c . ?d ?e ?f FILTER(STRLEN(CONCAT(STR(?o), STR(?c), STR(?f))) > 5)"
    with pytest.raises(UnavailableError, match="partial result"):
        client_of(virtuoso, retries=0).query(f"SELECT (COUNT(*) AS ?n) {{ {endless} }}", [("timeout", "1000")])


def test_gold_queries_overlap_up_to_one_limit_for_all_workers(proxy, build_from):
    proxy.behind.load(LIBRARY, "")
    changed, running, peak = threading.Condition(), [], [0]

    def counting(call):
        if call.is_gold:
            with changed:
                running.append(call)
                peak[0] = max(peak[0], len(running))
                changed.notify_all()
                changed.wait_for(lambda: peak[0] >= 3, timeout=0.5)
                changed.wait(0.005)  # Room for a fourth, if the limit let one in.
                running.remove(call)

    proxy.fault = counting
    build_from(proxy, {"workers": 2}, concurrency=3)
    assert peak == [3]


def test_the_command_builds_from_an_endpoint_and_explains_one_that_is_down(proxy, tmp_path):
    proxy.behind.load(LIBRARY, "")
    config = tmp_path / "kgqa.yaml"
    config.write_text(f"templates: {{per_class: 2}}\nendpoint: {{url: '{proxy.url}/old', retries: 0}}\n")
    arguments = "build", "--endpoint", proxy.url, "--config", config, "--out", tmp_path / "out"
    done = kgqa(*arguments)
    assert (done.returncode, proxy.url in done.stdout) == (0, True), done.stderr
    assert json.loads((tmp_path / "out/manifest.json").read_text())["settings"]["endpoint"]["retries"] == 0
    proxy.close()
    failed = kgqa(*arguments)
    assert failed.returncode == 2
    assert "cannot be reached" in failed.stderr
    assert "Traceback" not in failed.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"endpoint: http://me:{SECRET}@example.invalid/sparql", "no user, password or query"),
        (f"endpoint: http://example.invalid/sparql?key={SECRET}", "no user, password or query"),
        (f"publish: {{url: 'http://me:{SECRET}@example.invalid/', graph: 'urn:g'}}", "no user, password or query"),
        ("endpoint: file:///data/graph.ttl", "expected a web address"),
        ("endpoint: example.invalid:7200", "expected a web address"),
        ("endpoint: http://example.invalid:port/", "expected a web address"),
        ("endpoint: {url: 'http://example.invalid', graphs: grid}", "not a full IRI"),
        ("publish: {url: 'http://example.invalid', graph: 'urn:a> <urn:b'}", "not a full IRI"),
        ("endpoint: http://example.invalid\nsources: data", "not both"),
        ("endpoint: http://example.invalid\ngraph: {rules: a.rq}", "cannot add triples"),
        (
            "endpoint: {url: 'http://example.invalid', graphs: 'urn:g'}\n"
            "publish: {url: 'http://example.invalid', graph: '<urn:g>'}",
            "a graph of its own",
        ),
    ],
)
def test_mistaken_settings_are_explained(tmp_path, text, message):
    (path := tmp_path / "kgqa.yaml").write_text(text)
    with pytest.raises(KgqaError, match=message) as raised:
        load_settings(path)
    assert SECRET not in "".join(traceback.format_exception(raised.value))


def test_settings_may_leave_the_address_to_the_command(oxigraph, tmp_path):
    oxigraph.load(LIBRARY, "")
    (config := tmp_path / "kgqa.yaml").write_text("workers: 1\ntemplates: {per_class: 1}\nendpoint: {retries: 1}")
    options = {"config": config, "out": tmp_path / "out"}
    with pytest.raises(KgqaError, match=r"Set endpoint\.url, or give --endpoint"):
        build(**options)
    for given in ({"endpoint": oxigraph.url}, {}):
        endpoint = build(**options, **given).settings["endpoint"]
        assert (endpoint["url"], endpoint["retries"]) == (oxigraph.url, 1)


def test_arguments_choose_the_source(tmp_path):
    url = "http://example.invalid/sparql"
    (files := tmp_path / "files.yaml").write_text("sources: data\nseed: 4")
    (remote := tmp_path / "remote.yaml").write_text(f"endpoint: {url}")
    settings = Invocation(endpoint=url, config=files).settings()
    assert (settings.sources, settings.endpoint.url, settings.seed) == ((), url, 4)
    assert Invocation(endpoint=url).settings().templates.manual == ()
    assert Invocation(sources=tmp_path, config=remote).settings().endpoint is None
    with pytest.raises(KgqaError, match="not both"):
        Invocation(sources=tmp_path, endpoint=url).settings()


@pytest.mark.parametrize(
    ("path", "updates"),
    [
        ("/repositories/grid", "/repositories/grid/statements"),
        ("/repositories/query/", "/repositories/query/statements"),
        ("/query", "/update"),
        ("/sparql", "/sparql"),
    ],
)
def test_where_updates_go(path, updates):
    host = "http://example.invalid"
    assert PublishSettings(url=host + path, graph="urn:g").updates_go_to == host + updates
    assert PublishSettings(url=host + path, graph="urn:g", update_url=host).updates_go_to == host
