import multiprocessing

import pyoxigraph as ox
import pytest

from kgqa_pipeline.graph.engine import TooManyRowsError
from kgqa_pipeline.graph.guarded import GuardedRunner, admitted
from kgqa_pipeline.graph.terms import plain_value
from kgqa_pipeline.graph.time_limit import QueryFailedError, QueryTimeoutError
from kgqa_pipeline.graph.vocabulary import XSD

COUNT = "SELECT (COUNT(*) AS ?n) { ?s n:p ?o }"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p }"


def runner(seconds=60):
    store = ox.Store()
    store.load("".join(f"<urn:n:{n}> <urn:n:p> {n} ." for n in range(300)), ox.RdfFormat.TURTLE)
    return GuardedRunner(store, {"n": "urn:n:", "xsd": XSD}, seconds)


def value(answer):
    return plain_value(answer.rows[0][0])


def test_a_query_that_overruns_is_ended_and_the_next_one_runs():
    before = set(multiprocessing.active_children())
    with runner(seconds=1) as guarded:
        with pytest.raises(QueryTimeoutError, match="more than 1 s"):
            guarded.run(ENDLESS, 1)
        assert value(guarded.run(COUNT, 1)) == "300"
        texts = COUNT, ENDLESS, "SELECT * { ?s ?p ?o }", COUNT
        first, slow, long, last = guarded.run_each([(admitted(each, {"n": "urn:n:"}), 1) for each in texts])
        assert (value(first), type(slow), type(long), value(last)) == (
            "300",
            QueryTimeoutError,
            TooManyRowsError,
            "300",
        )
    assert set(multiprocessing.active_children()) == before


def test_the_row_limit_and_what_real_corpora_rely_on():
    with runner() as guarded:
        assert len(guarded.run("SELECT * { ?s ?p ?o }", 300).rows) == 300
        with pytest.raises(TooManyRowsError):
            guarded.run("SELECT * { ?s ?p ?o }", 299)
        assert value(guarded.run('SELECT (xsd:int("40") + xsd:long(2.7) AS ?n) {}', 1)) == "42"
        assert guarded.run('ASK { ?service n:inService "SERVICE" ; <urn:n:delete> 1 } # DROP', 1) is False
        with pytest.raises(QueryFailedError, match="not valid SPARQL"):
            guarded.run("SELECT ?x {", 1)
        with pytest.raises(QueryFailedError, match="only SELECT and ASK"):
            guarded.run("CLEAR ALL", 1)
        assert value(guarded.run(COUNT, 1)) == "300"
