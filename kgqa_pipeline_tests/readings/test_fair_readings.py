"""Each case has a graph as it comes, and the same graph as someone could fairly read it, written out in full."""

import sys
from contextlib import closing
from typing import get_args

import pyoxigraph as ox
import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from kgqa_pipeline import Settings
from kgqa_pipeline.graph.engine import EmbeddedEngine
from kgqa_pipeline.graph.loading import load_graph
from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.sparql.spelling import runnable
from kgqa_pipeline.questions import fairness, own_stores
from kgqa_pipeline.questions.fairness import Fairness
from kgqa_pipeline.readings.query_excerpts import QueryExcerpt
from kgqa_pipeline.readings.sequence import doubts_left_by
from kgqa_pipeline.settings import FamilyName
from kgqa_pipeline_tests.building import DATA, EX, PREFIXES, answer, build_graph, mentions, query_step, write_graph
from kgqa_pipeline_tests.frames.shop import loaded
from kgqa_pipeline_tests.random_graphs import as_turtle, graphs

SHIPS = ["Aurora", "Borealis", "Cygnet", "Dolphin", "Egret", "Fulmar", "Gannet", "Heron", "Ibis"]
PORTS = ["Leith", "Mull", "Nairn"]
FLEET = "".join(f':{name} a ex:Port ; rdfs:label "{name}" .\n' for name in PORTS) + "".join(
    f':{name} a ex:Ship ; rdfs:label "{name}" ; ex:port :{PORTS[n % 3]} ; ex:weight {100 + 150 * n} .\n'
    for n, name in enumerate(SHIPS)
)
JAEGER = ':Jaeger rdfs:label "Jaeger" ; ex:port :Mull ; ex:weight 9000'
KITE = ':Kite a ex:Ship ; rdfs:label "Kite" ; ex:weight 40 ; ex:port'
SAME, LISTS, TYPES, TWINS, DEPRECATED = "owl:sameAs", "items of a list", "domains and ranges", "one word", "deprecated"
# The reason for the drops, what is added to the fleet, and what a fair reading adds instead.
CASES = {
    "a duplicate": (
        SAME,
        ':A2 a ex:Ship ; rdfs:label "Dawn" ; ex:port :Leith ; ex:weight 100 ; owl:sameAs :Aurora .',
        "",
    ),
    "duplicates by way of outside data": (
        SAME,
        f':L2 a ex:Port ; rdfs:label "Edinburgh" ; owl:sameAs <urn:x> . :Leith owl:sameAs <urn:x> . {KITE} :L2 .',
        f"{KITE} :Leith .",
    ),
    "classes that are the same": (TWINS, f"{JAEGER} ; a <urn:other#Ship> .", f"{JAEGER} ; a ex:Ship ."),
    "classes said to be the same": (
        SAME,
        f"{JAEGER} ; a ex:Boat . ex:Boat owl:sameAs ex:Ship .",
        f"{JAEGER} ; a ex:Ship, ex:Boat .",
    ),
    "twin classes with twin properties": (
        TWINS,
        ':Jaeger a <urn:other#Ship> ; rdfs:label "Jaeger" ; <urn:other#weight> 9000 .',
        ':Jaeger a ex:Ship ; rdfs:label "Jaeger" ; ex:weight 9000 .',
    ),
    "a list": (LISTS, f"{KITE} ( :Leith :Mull ) .", f"{KITE} :Leith, :Mull ."),
    "a sequence": (LISTS, f"{KITE} [ a rdf:Seq ; rdf:_1 :Leith ; rdf:_2 :Mull ] .", f"{KITE} :Leith, :Mull ."),
    "a bag in a list": (LISTS, f"{KITE} ( [ a rdf:Bag ; rdfs:member :Leith ] ) .", f"{KITE} :Leith ."),
    "a list with a loop": (LISTS, f"{KITE} _:l . _:l rdf:first :Mull ; rdf:rest _:l .", f"{KITE} :Mull ."),
    "a domain": (TYPES, f"{JAEGER} . ex:port rdfs:domain ex:Ship .", f"{JAEGER} ; a ex:Ship ."),
    "the domain of a subclass": (
        TYPES,
        f"{JAEGER} ; ex:sails 3 . ex:sails rdfs:domain ex:Yawl . ex:Yawl rdfs:subClassOf ex:Ship .",
        f"{JAEGER} ; a ex:Ship ; ex:sails 3 .",
    ),
    "a range": (TYPES, f"{KITE} :Oban . ex:port rdfs:range ex:Port .", f"{KITE} :Oban . :Oban a ex:Port ."),
    "a range in a list": (
        TYPES,
        f"{KITE} ( :Oban ) . ex:port rdfs:range ex:Port .",
        f"{KITE} :Oban . :Oban a ex:Port .",
    ),
    "a deprecated ship": (DEPRECATED, f"{JAEGER} ; a ex:Ship ; owl:deprecated true .", ""),
    "deprecated, as text": (DEPRECATED, f'{JAEGER} ; a ex:Ship ; owl:deprecated "true" .', ""),
}
MERGED = {f"{DATA}A2": f"{DATA}Aurora", f"{DATA}L2": f"{DATA}Leith"}


def run_on(turtle, query):
    store = ox.Store()
    store.load(PREFIXES + turtle, ox.RdfFormat.TURTLE)
    result = store.query(query)
    return (
        bool(result) if isinstance(result, ox.QueryBoolean) else sorted(tuple(t.value for t in row) for row in result)
    )


def reasons(built):
    return [reason for reason in built.manifest.dropped if " if " in reason]


def texts(built):
    return {question["question_text"] for question in built.questions}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return build_graph(tmp_path_factory.mktemp("clean"), FLEET)


@pytest.mark.parametrize("case", CASES)
def test_every_answer_holds_on_the_graph_as_read(tmp_path, clean, case):
    reason, stated, as_read = CASES[case]
    built = build_graph(tmp_path, FLEET + stated)
    for question in built.questions:
        query, gold = query_step(question)["args"]["query"], answer(question)
        # The corrected graphs lack the second vocabulary, which a store would keep.
        names_the_other = "urn:other" in query or gold == [("http://example.org/ns#",), ("urn:other#",)]
        if not names_the_other and "ex:Boat" not in query and "rdfs:label" not in query:
            for duplicate, entity in MERGED.items():
                query = query.replace(duplicate, entity)
            gold = gold if isinstance(gold, bool) else sorted(tuple(MERGED.get(c, c) for c in row) for row in gold)
            assert run_on(FLEET + as_read, query) == gold, question["question_text"]
    assert any(reason in each for each in reasons(built))
    assert len(built.questions) > 0.5 * len(clean.questions)


@pytest.mark.parametrize(
    "harmless",
    [
        "".join(f":{name} owl:sameAs <https://outside.example/{name}> ." for name in SHIPS + PORTS),
        "".join(f"<https://outside.example/{name}> owl:sameAs :{name} ." for name in SHIPS),
        "".join(
            f":{name} owl:sameAs <http://a.example/{n}> ; rdfs:seeAlso <http://a.example/{n}> ."
            for n, name in enumerate(SHIPS)
        ),
        "ex:Ship owl:deprecated true . ex:weight owl:deprecated true . :Egret owl:deprecated false .",
        "ex:weight rdfs:domain ex:Ship, ex:Cargo .",
    ],
)
def test_what_leaves_no_doubt_costs_no_question(tmp_path, harmless):
    # These show the added triples themselves.
    families = [family for family in get_args(FamilyName) if family not in ("description", "schema")]
    clean = build_graph(tmp_path / "clean", FLEET, templates={"families": families})
    built = build_graph(tmp_path, FLEET + harmless, templates={"families": families})
    assert not reasons(built)
    assert {q["id"] for q in built.questions} == {q["id"] for q in clean.questions}


def test_a_tie_that_only_a_reading_has_is_found(tmp_path):
    built = build_graph(
        tmp_path, FLEET + "ex:weight rdfs:domain ex:Ship . :Jaeger ex:weight 1300 . :Ark ex:weight 100 ."
    )
    assert not [
        q for q in built.questions if q["family"] == "superlative" and q["class"] == "ex:Ship" and not mentions(q)
    ]


def test_a_name_that_an_untyped_member_shares_is_no_mention(tmp_path):
    built = build_graph(tmp_path, FLEET + 'ex:weight rdfs:domain ex:Ship . :E2 rdfs:label "Egret" ; ex:weight 7 .')
    assert not [text for text in texts(built) if "Egret" in text]
    assert "question: a mention fits two entities if domains and ranges give types" in built.manifest.dropped


def with_manual(folder, turtle, query):
    template = {"name": "mine", "class": "ex:Ship", "sparql_template": query, "paraphrases": ["Which do I mean?"]}
    (path := folder / "templates.yaml").write_text(yaml.dump([template]))
    built = build_graph(folder, turtle, templates={"manual": path})
    return [answer(q) for q in built.questions if q["origin"] == "manual"], built.manifest.dropped


RETIRED = f"{JAEGER} ; a ex:Ship ; owl:deprecated true ."
CREWS = ':Aurora ex:crew "9" . :Borealis ex:crew "12" . :Cygnet ex:crew "09" .'
LAUNCHES = ':Aurora ex:launched "2001-05-01"^^xsd:date . :Egret ex:launched "2004-05-01T10:00:00"^^xsd:dateTime . :Ibis ex:launched "2009-05-01"^^xsd:date .'


@pytest.mark.parametrize(
    ("stated", "query", "expected"),
    [
        (RETIRED, "SELECT (COUNT(?s) AS ?n) { ?s a ex:Ship }", None),
        (RETIRED, "SELECT (COUNT(?s) AS ?n) { ?s a ex:Ship FILTER NOT EXISTS { ?s owl:deprecated true } }", [("9",)]),
        (RETIRED, "SELECT ?s { ?s a ex:Ship ; owl:deprecated true }", [(f"{DATA}Jaeger",)]),
        (RETIRED, "SELECT (MIN(?w) AS ?n) { ?s ex:weight ?w }", [("100",)]),
        (RETIRED, "SELECT (COUNT(?p) AS ?n) { ?s ?p <http://example.org/id/Mull> }", None),
        (CREWS, "SELECT ?s { ?s ex:crew ?c } ORDER BY DESC(?c) LIMIT 1", None),
        (CREWS, "SELECT ?s { ?s ex:crew ?c } ORDER BY DESC(xsd:integer(?c)) LIMIT 1", [(f"{DATA}Borealis",)]),
        (CREWS, 'SELECT ?s { ?s ex:crew "9" }', None),
        (CREWS, 'SELECT ?s { ?s ex:crew "12" }', [(f"{DATA}Borealis",)]),
        (LAUNCHES, 'SELECT ?s { ?s ex:launched ?d FILTER(?d > "2002-01-01"^^xsd:date) }', None),
        (':Aurora ex:flag "Malm\u00f6" . :Ibis ex:flag "Malmo\u0308" .', 'SELECT ?s { ?s ex:flag "Malm\u00f6" }', None),
    ],
)
def test_a_manual_query_is_kept_only_if_it_holds_or_settles_the_doubt(tmp_path, monkeypatch, stated, query, expected):
    monkeypatch.setattr(fairness, "MOST_TRIPLES_FOR_ALL_BINDINGS", 0)
    answers, dropped = with_manual(tmp_path, FLEET + stated, query)
    assert answers == ([expected] if expected else [])
    assert any(reason.startswith("manual template 'mine': the answer differs if") for reason in dropped) == (
        not expected
    )


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    return loaded(tmp_path_factory.mktemp("fleet"), FLEET)


@pytest.mark.parametrize(
    "pattern",
    [
        ":Aurora ex:port/^ex:port ?x",
        ":Aurora (ex:port|^ex:port)* ?x . ?x a ex:Ship",
        ":Aurora ex:port ?p OPTIONAL { ?x ex:port ?p ; ex:weight ?w FILTER(?w > 200) }",
        "?x a ex:Ship FILTER NOT EXISTS { ?x ex:port :Mull }",
        "?x a ex:Ship MINUS { :Aurora ex:port/^ex:port ?x }",
        "{ :Aurora ex:weight ?w } UNION { :Ibis ex:weight ?w } ?x ex:weight ?w",
        "VALUES ?x { :Aurora :Ibis } ?x ex:weight ?w { SELECT (AVG(?v) AS ?a) { ?s ex:weight ?v } } FILTER(?w > ?a)",
        "OPTIONAL { ?x ex:weight ?w FILTER(?w > 200) } :Aurora ex:port ?p . ?x ex:port ?p",
        "?x ex:port/rdfs:label ?name",
    ],
)
def test_a_written_query_has_the_same_answer_on_what_it_can_reach(fleet, pattern):
    snapshot = fleet.graph.snapshot
    parsed = parse(f"SELECT ?x {{ {pattern} }} ORDER BY ?x", snapshot.origins.prefixes | {"": DATA, "ex": EX})
    excerpt = QueryExcerpt(fleet.makers.readings, "", snapshot).of_query(parsed.tree, [EX + "Ship"])
    found, expected = (EmbeddedEngine(each).session(5).run(runnable(parsed), 99) for each in (excerpt, snapshot))
    assert (found, len(excerpt) < len(snapshot), bool(expected.rows)) == (expected, True, True)


NODES = st.sampled_from([":h0", ":h1", ":u0", ":u1", ":u2", ":p0", ":p1", ":x"])
DOUBTS = st.one_of(
    st.tuples(NODES, st.just("owl:sameAs"), NODES),
    st.tuples(NODES, st.just("owl:deprecated"), st.just("true")),
    st.tuples(NODES, st.sampled_from(["ex:hub", "ex:owner"]), st.sampled_from(["( :h0 :h2 )", "()", ":x"])),
    st.tuples(
        st.sampled_from(["ex:weight", "ex:hub"]), st.just("rdfs:domain"), st.sampled_from(["ex:Pump", "ex:Unit"])
    ),
    st.tuples(NODES, st.just("a"), st.just("<urn:other#Hub>")),
)


@settings(max_examples=8, phases=[Phase.generate])
@given(graphs, st.sets(DOUBTS, min_size=2, max_size=4), DOUBTS)
def test_excerpts_and_reuse_change_nothing(tmp_path_factory, graph, doubts, further):
    """The corpus is the one that a cold build gives when it runs every query on the whole of every reading."""
    folder, last = tmp_path_factory.mktemp("doubts"), doubts_left_by([])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(own_stores, "SECONDS_FOR_A_STORE", -60)  # So every template that can gets one at once.
        build_graph(folder, as_turtle(graph | doubts))
        warm = build_graph(folder, turtle := as_turtle(graph | doubts | {further}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(own_stores, "MOST_TRIPLES_HELD", -1)
        patch.setattr(Fairness, "_names", [last[: n + 1] for n in range(len(last))])
        patch.setattr(Fairness, "_engine", lambda self, name, *_: EmbeddedEngine(self._readings._reading(name).graph))
        assert build_graph(folder / "cold", turtle).yaml_bytes == warm.yaml_bytes


def test_a_closed_session_lets_go_of_its_store_at_once(tmp_path):
    """A reading's excerpts would otherwise pile up, as a build collects garbage seldom."""
    engine = EmbeddedEngine(load_graph([write_graph(tmp_path, FLEET)], Settings())[0])
    before = sys.getrefcount(engine.store)
    with closing(engine.session(5)) as session:
        assert session.run("ASK { ?s ?p ?o }", 1) is True
    del session
    after = sys.getrefcount(engine.store)
    assert after == before


def test_a_doubt_that_a_question_does_not_reach_loads_no_store(tmp_path, monkeypatch):
    found, load = {}, Fairness._engine

    def noted(self, name, fillers, *others):
        engine = load(self, name, fillers, *others)
        if self._template.family == "attribute" and len(fillers) == 1:
            found.setdefault(fillers[0].term, set()).add(engine is not None)
        return engine

    monkeypatch.setattr(Fairness, "_engine", noted)
    build_graph(tmp_path, FLEET + CASES["a duplicate"][1] + ":A2 ex:weight 101 .", workers=1)
    untouched = [loads for term, loads in found.items() if term not in (f"<{DATA}Aurora>", f"<{DATA}A2>")]
    assert untouched
    assert all(loads == {False} for loads in untouched)


def test_a_namesake_is_joined_though_it_is_the_graphs_first_term(tmp_path):
    project = loaded(tmp_path, ":Aurora a ex:Ship . :Borealis a <http://a.example/Ship> .")
    assert project.graph.facts.snapshot.find_iri("http://a.example/Ship") == 0
    assert len(project.makers.readings.members_as_read(doubts_left_by([]), EX + "Ship").ids) == 2
