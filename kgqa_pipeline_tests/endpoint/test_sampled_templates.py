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
