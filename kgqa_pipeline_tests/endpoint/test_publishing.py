import json
from datetime import datetime, timedelta

import dagster as dg
import pytest

from kgqa_pipeline import KgqaError, Settings, build, read_corpus
from kgqa_pipeline.corpus.rdf import PREFIXES, corpus_triples
from kgqa_pipeline.settings import Invocation
from kgqa_pipeline.stages.publishing import PUBLISHED, publish
from kgqa_pipeline_tests.building import LIBRARY, build_graph, query_step, run_stages
from kgqa_pipeline_tests.endpoint.servers import Reply
from kgqa_pipeline_tests.orchestration.workbench import LONGER_SHIP, Workbench, reported

GRAPH = "urn:test:corpus"
PROLOGUE = "".join(f"PREFIX {prefix}: <{space}> " for prefix, space in PREFIXES.items())
ODD_LIBRARY = LIBRARY.replace('"North"', r'"Blå } ; DROP ALL \\u0022 😀"')


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    options = {"templates": {"per_class": 12}}
    return [build_graph(tmp_path_factory.mktemp("corpus"), ODD_LIBRARY, seed=n, **options) for n in (0, 1)]


def target(server, **options):
    return {"url": server.url, "graph": GRAPH, "max_wait_seconds": 0, "retries": 1, **options}


def publish_to(server, built, **options):
    return publish(Settings(out=built.folder, publish=target(server, **options)))


def held(server):
    """Enough to tell one whole corpus from another, or from a mixture."""
    return server.size(GRAPH), server.rows(PROLOGUE + "SELECT ?c { ?c a kgqa:Corpus }", GRAPH)


def staging_graphs(server):
    return server.rows('SELECT DISTINCT ?g { GRAPH ?g { ?s ?p ?o } FILTER(STRSTARTS(STR(?g), "urn:kgqa:")) }')


def test_the_store_holds_each_question_and_how_the_corpus_was_made(server, corpora):
    built = corpora[0]
    publication = publish_to(server, built)
    assert held(server) == (publication.triples, [(publication.corpus,)])
    pattern = "?c kgqa:template/kgqa:question [ kgqa:id ?id ; kgqa:text ?text ; kgqa:query ?query ; kgqa:result ?rows ]"
    pages = (f"{PROLOGUE} SELECT ?id ?text ?query ?rows {{ {pattern} }} LIMIT 90 OFFSET {n}" for n in (0, 90, 180))
    steps = ((question, query_step(question)) for question in built.questions)
    expected = {(each["id"], each["question_text"], step["args"]["query"], step["output"]) for each, step in steps}
    assert {row for page in pages for row in server.rows(page, GRAPH)} == expected
    assert any("DROP ALL \\u0022 😀" in text for _, text, _, _ in expected)
    made = "?c prov:generatedAtTime ?t ; prov:wasGeneratedBy [ a prov:Activity ; kgqa:settings ?s ; prov:used/kgqa:hash ?h ]"
    ((time, settings, graph_hash),) = server.rows(f"{PROLOGUE} SELECT ?t ?s ?h {{ {made} }}", GRAPH)
    assert abs(datetime.fromisoformat(time) - built.manifest.time) < timedelta(seconds=1)
    assert (json.loads(settings), graph_hash) == (built.manifest.settings, built.manifest.graph.hash)


def test_a_new_corpus_replaces_the_last_and_the_same_one_is_left_alone(server, corpora):
    publish_to(server, corpora[0])
    second = publish_to(server, corpora[1])
    assert second.replaced
    assert held(server) == (second.triples, [(second.corpus,)])
    assert staging_graphs(server) == []
    assert not publish_to(server, corpora[1]).replaced
    server.update(f"{PROLOGUE} DELETE WHERE {{ GRAPH <{GRAPH}> {{ ?s kgqa:split ?o }} }}")
    assert publish_to(server, corpora[1]).replaced


@pytest.mark.parametrize("failure", ["the server goes down", "a batch is silently lost", "the swap is refused"])
def test_a_failure_midway_leaves_the_last_graph_whole(server, proxy_to, corpora, failure):
    publish_to(server, corpora[0])
    before, proxy = held(server), proxy_to(server)

    def failing(call):
        batches = sum(each.text.startswith("INSERT") for each in proxy.calls)
        return {
            "the server goes down": Reply(status=503) if batches > 1 else None,
            "a batch is silently lost": Reply() if batches == 2 and call.text.startswith("INSERT") else None,
            "the swap is refused": Reply(status=400) if call.text.startswith("COPY") else None,
        }[failure]

    proxy.fault = failing
    with pytest.raises(KgqaError):
        publish_to(proxy, corpora[1])
    assert held(server) == before
    assert bool(staging_graphs(server)) == (failure == "the server goes down")
    second = publish_to(server, corpora[1])
    assert held(server) == (second.triples, [(second.corpus,)])
    assert staging_graphs(server) == []


def test_a_swap_whose_reply_is_lost_can_be_repeated(server, proxy_to, corpora):
    publish_to(server, corpora[0])
    proxy = proxy_to(server)

    def losing(call):
        if " TO <" in call.text[:200]:
            proxy.fault = lambda call: None
            call.forward()
            return Reply(status=504)
        return None

    proxy.fault = losing
    second = publish_to(proxy, corpora[1])
    assert sum(" TO <" in call.text[:200] for call in proxy.calls) == 2
    assert held(server) == (second.triples, [(second.corpus,)])


def test_a_graph_of_other_data_is_not_overwritten(server, corpora):
    size = server.size(server.load(LIBRARY, GRAPH))
    with pytest.raises(KgqaError, match="holds other data"):
        publish_to(server, corpora[0])
    assert server.size(GRAPH) == size


def test_the_published_graph_is_never_read_back(server, settings_for, build_from, tmp_path):
    server.load(LIBRARY)
    settings = settings_for(server, {"publish": target(server)})
    first = build(config=settings)
    assert server.rows(PROLOGUE + "SELECT ?n { ?c kgqa:questions ?n }") == [(str(first.counts.questions),)]
    assert build(config=settings).classes.rebuilt == []
    unaware = build_from(server, {"out": tmp_path / "other"})
    assert unaware.manifest.graph.hash == first.graph.hash
    assert unaware.yaml_bytes == (settings.out / "corpus.yaml").read_bytes()


def test_the_sources_credentials_go_to_no_other_address(proxy, proxy_to, corpora, monkeypatch):
    def sent(source):
        proxy.calls.clear()
        publish(Settings(out=corpora[0].folder, endpoint=source.url, publish=target(proxy)))
        return {call.authorization for call in proxy.calls}

    monkeypatch.setenv("KGQA_ENDPOINT_TOKEN", "for-reading")
    assert sent(proxy_to(proxy.behind)) == {None}
    assert sent(proxy) == {"Bearer for-reading"}
    monkeypatch.setenv("KGQA_PUBLISH_TOKEN", "for-writing")
    assert sent(proxy) == {"Bearer for-writing"}


def test_the_asset_exists_only_when_configured_and_waits_for_the_checks(oxigraph, tmp_path):
    with dg.DagsterInstance.ephemeral() as instance:
        bench = Workbench(tmp_path, instance)
        assert not bench.defs.resolve_asset_graph().has(dg.AssetKey(PUBLISHED))
        bench.configure(publish=target(oxigraph))
        bench.defs = bench.definitions()
        assert (PUBLISHED, None) in reported(bench.regenerate())
        first = held(oxigraph)
        assert bench.metadata(PUBLISHED)["triples"].value == first[0]
        bench.regenerate()
        assert not bench.metadata(PUBLISHED)["replaced"].value

        bench.edit(LONGER_SHIP)
        one_family = {"per_class": 8, "families": ["list"]}
        bench.configure(publish=target(oxigraph), templates=one_family, checks={"min_property_coverage": 1})
        assert not bench.regenerate(raise_on_error=False).success
        assert not bench.materialise(["corpus", PUBLISHED], raise_on_error=False).success
        assert "FAILED" in bench.checks().values()
        assert held(oxigraph) == first

        bench.configure(publish=target(oxigraph))
        assert (PUBLISHED, None) in reported(bench.materialise(["corpus", PUBLISHED]))
        assert held(oxigraph) != first


def test_the_rdf_has_no_triple_twice_and_keeps_the_time_series_steps(tmp_path):
    sample = run_stages(Invocation(config=Settings(templates={"families": "time_series"}), out=tmp_path).settings())
    triples = list(corpus_triples(read_corpus(sample.folder), sample.manifest))
    assert len(set(triples)) == len(triples)
    assert all(triple.subject.value.startswith("urn:kgqa:") for triple in triples)
    further = [json.loads(each.object.value) for each in triples if each.predicate.value.endswith(":furtherSteps")]
    series = [each["reference_steps"] for each in sample.questions if each["family"] == "time_series"]
    assert [steps[-1] for steps in further] == [steps[-1] for steps in series] != []
