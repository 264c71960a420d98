"""Manual templates on a sample: their guarantees hold on the whole graph."""

import pytest
import yaml

from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.readings.query_reach import query_stays_within
from kgqa_pipeline_tests.building import DATA, EX, LIBRARY, answer, mentions
from kgqa_pipeline_tests.endpoint.ferries import FERRIES, SAMPLE, SHIPS
from kgqa_pipeline_tests.endpoint.servers import Reply
from kgqa_pipeline_tests.endpoint.test_sampling import sampled

CRATES = "\n".join(f':crate{n} a ex:Crate ; rdfs:label "C{n}x" ; ex:holds :load{n} .' for n in range(300))
COUNT = f"SELECT (COUNT(DISTINCT ?load) AS ?n) {{ ?crate a <{EX}Crate> ; <{EX}holds> ?load }}"


@pytest.fixture
def build_with(build_from, tmp_path):
    def build(server, root, query, paraphrase="How many loads are there?", **options):
        entry = {"name": "own", "class": f"<{EX}{root}>", "sparql_template": query, "paraphrases": [paraphrase]}
        (manual := tmp_path / "manual.yaml").write_text(yaml.safe_dump([entry]))
        return build_from(server, {"templates": {"manual": manual, "per_class": 1}}, **SAMPLE | options)

    return build


@pytest.mark.parametrize(
    ("doubt", "condition"),
    [
        (":load201 owl:sameAs :load202 .", "owl:sameAs duplicates are merged"),
        (":load201 owl:sameAs :hub . :load202 owl:sameAs :hub .", "owl:sameAs duplicates are merged"),
        (":crate201 ex:holds ( :load202 ) .", "the items of a list count as values"),
        ("ex:holds rdfs:domain ex:Crate . :stray ex:holds :ice .", "domains and ranges give types"),
        (":crate201 owl:deprecated true .", "deprecated entities are left out"),
    ],
)
def test_a_doubt_outside_the_sample_drops_a_question_that_reaches_there(server, build_with, doubt, condition):
    # These give each property a start of its own in the sample, far from the crates.
    elsewhere = (f":a{n} a ex:Spare ; owl:sameAs :outside{n} ; owl:deprecated false ." for n in range(9))
    server.load("\n".join([CRATES, doubt, *elsewhere]))
    built = build_with(server, "Crate", COUNT, sample_triples=200)
    assert not [each for each in built.templates if each["name"] == "own"]
    assert f"question: beyond the sample, the answer may differ if {condition}" in built.manifest.dropped


def test_a_question_that_no_reading_touches_gets_the_whole_graphs_answer(server, build_with):
    harmless = ":load7 owl:sameAs :outside . :a owl:sameAs :b . :b ex:size 1 . ex:holds rdfs:domain ex:Crate ."
    server.load(f"{CRATES}\n{harmless}")
    (question,) = build_with(server, "Crate", COUNT, sample_triples=200).template("own")["questions"]
    assert "300" in question["reference_answer"]


BY_MEANING = "question: beyond the sample, the answer may differ if values are compared by what they mean"
MARKS = "SELECT (COUNT(DISTINCT ?mark) AS ?n) { ?crate a ex:Crate ; ex:mark ?mark }"
HIGHEST = "SELECT (MAX(?mark) AS ?n) { ?crate a ex:Crate ; ex:mark ?mark }"
MARKED = "SELECT (COUNT(DISTINCT ?crate) AS ?n) { ?crate a ex:Crate ; ex:mark ?mark }"
MARK = "$ValueFilter(ex:Crate, ex:mark, xsd:string)"
SO_MARKED = f"SELECT (COUNT(DISTINCT ?crate) AS ?n) {{ ?crate a ex:Crate ; ex:mark {MARK} }}"


@pytest.fixture
def marked(server, build_with, settings_for):
    """The build's own template, and what it dropped. The crate with the odd mark is one that the sample lacks."""

    def build(usual, odd, query):
        marks = (f":crate{n} ex:mark {usual[n % len(usual)]} ." for n in range(300) if n != 201)
        server.load("\n".join([CRATES, *marks, f":crate201 ex:mark {odd} ."]))
        sample = sampled(settings_for(server, **SAMPLE | {"sample_triples": 200})).graph.snapshot
        assert not sample.objects(f"{DATA}crate201", f"{EX}mark")
        query = query.replace("ex:Crate", f"<{EX}Crate>").replace("ex:mark", f"<{EX}mark>")
        slot = MARK.replace("ex:Crate", f"<{EX}Crate>").replace("ex:mark", f"<{EX}mark>")
        built = build_with(server, "Crate", query, f"What of {slot if slot in query else 'marks'}?", sample_triples=200)
        return [each for each in built.questions if each["origin"] == "manual"], built.manifest.dropped

    return build


@pytest.mark.parametrize(
    ("usual", "odd", "query"),
    [
        (["7", "8"], '"7"', MARKS),
        (["7", "8"], "7.0", MARKS),
        (['"7"', '"8"'], '"7.0"', MARKS),
        (['"7"', '"8"'], '"10"', HIGHEST),
        (['"Åre"', '"Voss"'], '"A\u030are"', MARKS),
        (['"2020-01-05"^^xsd:date'], '"2020-01-05T10:00:00"^^xsd:dateTime', MARKS),
    ],
)
def test_a_second_spelling_outside_the_sample_drops_a_question_on_the_values(marked, usual, odd, query):
    questions, dropped = marked(usual, odd, query)
    assert (questions, BY_MEANING in dropped) == ([], True)


def test_only_the_filter_that_has_a_second_spelling_is_dropped(marked):
    questions, _ = marked(['"Voss"', '"Bergen"'], '"VOSS"', SO_MARKED)
    assert [(*each["parameter_bindings"].values(), answer(each)) for each in questions] == [("Bergen", [("149",)])]


@pytest.mark.parametrize(
    ("usual", "odd", "query", "expected"),
    [(["7", "8"], '"7"', MARKED, "300"), (list(map(str, range(250))), "999", HIGHEST, "999")],
)
def test_values_with_one_spelling_or_no_bearing_keep_the_question(marked, usual, odd, query, expected):
    assert list(map(answer, marked(usual, odd, query)[0])) == [[(expected,)]]


def test_values_that_a_server_cuts_short_cost_the_question(oxigraph, proxy, build_with):
    oxigraph.load(CRATES + LIBRARY + "".join(f":crate{n} ex:mark {n % 2} ." for n in range(300)), "")
    proxy.fault = lambda call: call.forward().with_rows(lambda _: []) if "ORDER BY STR(?o)" in call.text else None
    dropped = build_with(proxy, "Crate", f"PREFIX ex: <{EX}> {HIGHEST}", sample_triples=200).manifest.dropped
    assert "question: the endpoint could not tell whether the answer holds under every fair reading" in dropped


def test_a_question_on_too_many_values_is_dropped(marked, monkeypatch):
    monkeypatch.setattr("kgqa_pipeline.questions.endpoint_answers.MOST_VALUES", 2)
    questions, dropped = marked(["7", "8"], "9", HIGHEST)
    assert not questions
    assert "question: beyond the sample, a property has too many values to compare their spellings" in dropped


def test_a_server_that_cannot_look_for_doubts_costs_the_question_and_not_the_build(oxigraph, proxy, build_with):
    oxigraph.load(CRATES + LIBRARY, "")
    proxy.fault = lambda call: Reply(status=400) if "?twin" in call.text else None
    dropped = build_with(proxy, "Crate", COUNT, sample_triples=200).manifest.dropped
    assert "question: the endpoint could not tell whether the answer holds under every fair reading" in dropped


def test_a_question_within_the_sample_is_kept_whatever_doubts_lie_elsewhere(oxigraph, build_with):
    oxigraph.load(FERRIES, "")
    ship = f"$ObjectIdentity(0, <{EX}Ship>)"
    query = f"SELECT ?port {{ {ship} <{EX}homePort> ?port }}"
    questions = build_with(oxigraph, "Ship", query, f"Where is {ship} at home?").template("own")["questions"]
    assert questions
    assert not [iri for each in questions for iri in mentions(each) if int(iri.rpartition("ship")[2]) % 29 == 0]
    assert all(map(answer, questions))


# With whether the sample has all that it reaches, for some ships at least.
PATTERNS = {
    "SHIP ex:homePort/ex:region/ex:area_km2 ?x": True,
    "SHIP ex:homePort ?p . ?x ex:homePort ?p ; a ex:Ship": True,
    "SHIP (ex:homePort|ex:region)+ ?x": True,
    "SHIP ex:homePort ?p OPTIONAL { ?p ex:address [ ex:floor ?x ] }": True,
    "{ SHIP ex:flag ?x } UNION { SHIP ex:homePort ?x } FILTER NOT EXISTS { ?x ex:depth_m 7 }": True,
    "VALUES ?s { SHIP } ?s ex:length_m ?x": True,
    "{ SELECT ?p { SHIP ex:homePort ?p } } ?p ex:depth_m ?x": True,
    "?x a ex:Region MINUS { SHIP ex:homePort/ex:region ?x }": True,
    "SHIP ex:flag/^ex:flag ?x": False,
    "SHIP ex:length_m ?l . ?x ex:length_m ?l": False,
    "SHIP ex:flag ?x FILTER EXISTS { ?other ex:flag ?x ; ex:length_m 20 }": False,
    "SHIP ex:length_m ?x { SELECT (MAX(?l) AS ?x) { ?s ex:length_m ?l } }": False,
    "OPTIONAL { ?s ex:length_m ?x } VALUES ?s { SHIP }": False,
    "SHIP ex:flag ?f . ?x a ex:Ship": False,
}


def test_a_query_that_stays_within_the_sample_has_the_whole_graphs_answer(oxigraph, settings_for):
    oxigraph.load(FERRIES, "")
    sample, whole = (sampled(settings_for(oxigraph, **how)) for how in (SAMPLE, {"read": "whole"}))
    for pattern, may_stay in PATTERNS.items():
        ships = (iri_term(f"{DATA}ship{n}") for n in range(SHIPS))
        queries = (f"PREFIX ex: <{EX}> SELECT ?x {{ {pattern.replace('SHIP', ship)} }} ORDER BY ?x" for ship in ships)
        within = [query for query in queries if query_stays_within(sample.makers.bounds, parse(query).tree)]
        assert bool(within) == may_stay, pattern
        for query in within:
            assert sample.graph.session().run(query, 999) == whole.graph.session().run(query, 999), query
