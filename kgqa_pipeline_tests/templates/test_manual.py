import pytest
import rdflib
import yaml

from kgqa_pipeline import KgqaError
from kgqa_pipeline_tests.building import DATA, LIBRARY, answer, build_graph, mentions, query_step

AT = "$ObjectIdentity(0, ex:Library)"
WEIGHT = "$ValueFilter(ex:Book, ex:weight_g, xsd:integer)"
BOOKS = {
    "name": "Mine",
    "outputs": [{"name": "book", "type": "ex:Book"}],
    "sparql_template": f"?book ex:heldBy {{{AT}}} .",
    "paraphrases": [f"Which books does the library {AT} hold?"],
}


def build(folder, *templates, graph=LIBRARY, text=None):
    (path := folder / "mine.yaml").write_text(text or yaml.safe_dump(list(templates)))
    return build_graph(folder, graph, templates={"manual": path, "per_class": 0}, questions={"per_template": 20})


def answers(built):
    short = lambda row: tuple(cell and cell.removeprefix(DATA) for cell in row)  # noqa: E731
    return {
        q["question_text"]: found if isinstance(found := answer(q), bool) else list(map(short, found))
        for q in built.questions
    }


def test_a_bare_pattern_is_bound_by_its_group_by(tmp_path):
    built = build(tmp_path, BOOKS)
    assert answers(built) == {
        "Which books does the library Harbour hold?": [("b1",), ("b2",), ("b3",)],
        "Which books does the library Hill hold?": [("b4",), ("b5",)],
        "Which books does the library Meadow hold?": [("b6",), ("b7",)],
    }
    assert list(built.manifest.manual_combinations.values()) == [3]
    assert built.template("Mine")["sparql_template"] == BOOKS["sparql_template"]


def test_a_name_that_needs_its_type_gets_it_where_the_paraphrase_gives_none(tmp_path):
    texts = set(answers(build(tmp_path, BOOKS | {"paraphrases": [f"books at {AT}"]})))
    assert texts == {"books at Harbour", "books at the Hill library", "books at Meadow"}


def test_statnetts_first_spelling(tmp_path):
    text = """
- connecting_properties: []
  filters:
  - !!python/tuple [ex:Book, http://example.org/ns#weight_g, xsdinteger]
  outputs: [ex:Book]
  params: []
  paraphrases:
  - Which books weigh $ValueFilter(ex:Book,
    ex:weight_g, xsdinteger) grams?
  questions: []
  sparql_template: '?book a ex:Book ; ex:weight_g {$ValueFilter(ex:Book, ex:weight_g,
    xsdinteger)} ; .'
  template_id: template_list_0
"""
    assert answers(build(tmp_path, text=text))["Which books weigh 920 grams?"] == [("b3",), ("b4",)]


def test_other_python_tags_are_refused(tmp_path):
    with pytest.raises(KgqaError, match=r"mine.yaml, line 1.*python/object"):
        build(tmp_path, text="- !!python/object/apply:os.getcwd []")


def test_a_whole_query_keeps_its_outputs_order_and_the_sources_spelling(tmp_path):
    query = "PREFIX my: <http://example.org/ns#>\nSELECT ?book ?width { ?book a my:Book ; my:width ?width } ORDER BY DESC(?width)"
    graph = LIBRARY + ':b1 ex:width "2749.286996"^^xsd:float . :b2 ex:width "3000.50"^^xsd:float .'
    built = build(
        tmp_path, {"class": "ex:Book", "sparql_template": query, "paraphrases": ["Books by width."]}, graph=graph
    )
    assert answers(built) == {"Books by width.": [("b2", "3000.50"), ("b1", "2749.286996")]}
    assert query_step(built.questions[0])["ordered"] is True


def test_a_slot_used_only_in_a_filter_takes_the_propertys_values(tmp_path):
    template = BOOKS | {
        "sparql_template": f"?book ex:weight_g ?w FILTER(?w > {{{WEIGHT}}})",
        "paraphrases": [f"Books over {WEIGHT} g"],
    }
    assert answers(build(tmp_path, template))["Books over 310 g"] == [("b3",), ("b4",), ("b6",)]


def test_an_ask_is_answered_both_ways(tmp_path):
    book = "$ObjectIdentity(1, ex:Book)"
    template = {
        "class": "ex:Book",
        "family": "yes_no",
        "sparql_template": f"ASK {{ {{{book}}} ex:heldBy {{{AT}}} }}",
        "paraphrases": [f"Is the book {book} in the library {AT}?"],
    }
    questions = build(tmp_path, template).questions
    held = {
        ("b1", "harbour"),
        ("b2", "harbour"),
        ("b3", "harbour"),
        ("b4", "hill"),
        ("b5", "hill"),
        ("b6", "meadow"),
        ("b7", "meadow"),
    }
    assert sorted(map(answer, questions)) == [False] * 5 + [True] * 5
    assert all(answer(q) == (tuple(iri.removeprefix(DATA) for iri in mentions(q)) in held) for q in questions)


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("SELECT ?x { ?x ex:heldBy %s ; ex:isDigitised ?d } ORDER BY DESC(?d) LIMIT 1", {"Harbour", "Meadow"}),
        (
            "SELECT ?x { ?x ex:heldBy %s { SELECT ?x { ?x ex:weight_g ?w } ORDER BY ?w LIMIT 2 } }",
            {"Harbour", "Meadow"},
        ),
        ("SELECT (SAMPLE(?g) AS ?x) { [] ex:heldBy %s ; ex:genre ?g }", {"Hill", "Meadow"}),
        (
            "SELECT (GROUP_CONCAT(DISTINCT ?g; SEPARATOR=', ') AS ?x) { [] ex:heldBy %s ; ex:genre ?g }",
            {"Hill", "Meadow"},
        ),
    ],
)
def test_answers_that_hang_on_the_order_of_the_data_are_dropped(tmp_path, query, kept):
    built = build(
        tmp_path, {"class": "ex:Book", "sparql_template": query % f"{{{AT}}}", "paraphrases": [f"library {AT}"]}
    )
    assert set(answers(built)) == {f"library {name}" for name in kept}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sparql_template": f"?book ex:heldBy {{{AT}}} FILTER("}, "invalid SPARQL"),
        ({"sparql_template": f"?book nope:heldBy {{{AT}}}"}, "unknown prefix 'nope:'"),
        ({"sparql_template": f"?book ex:helbBy {{{AT}}}"}, "unknown term ex:helbBy.*Did you mean 'ex:heldBy'"),
        ({"sparql_template": f"?book ex:genre {{{AT}}}"}, "no bindings"),
        ({"sparql_template": f"?book ex:heldBy {{{AT}}} ; ex:genre 'Poetry'"}, "no bindings"),
        ({"sparql_template": f"?book ex:heldBy {{{AT}}} ; ex:weight_g '0310'^^xsd:integer"}, "does not spell"),
        ({"sparql_template": f"?item ex:heldBy {{{AT}}}"}, r"output \?book is not in the pattern"),
        ({"sparql_template": "DELETE WHERE { ?book ?p ?o }"}, "DELETE gives no table"),
        ({"sparql_template": "SERVICE <http://127.0.0.1:9/> { ?book ?p ?o }"}, "SERVICE cannot be used"),
        ({"sparql_template": "?book ex:weight_g ?v FILTER(?v<100&&RAND()>0.3)"}, "RAND cannot be used"),
        ({"sparql_template": "SELECTREDUCED ?book { ?book a ex:Book }"}, "REDUCED cannot be used"),
        ({"sparql_template": "?book a ex:Book # \\u000A FILTER(RAND() > 0.3)\n"}, "stores disagree on a .u escape"),
        (
            {"sparql_template": "SELECT ?book { ?book ex:genre ?g } GROUP BY ?g"},
            "invalid SPARQL: The SELECT contains a variable that is unbound",
        ),
        ({"sparql_template": "?book a ex:Book FILTER(STRLEN(1, 2))"}, r"invalid SPARQL: .* near .*STRLEN\(1"),
        ({"sparql_template": f"VALUES ?book {{ {{{AT}}} }}"}, r"invalid SPARQL: near .*\$ObjectIdentity"),
        ({"sparql_template": "?book a ex:Book FILTER(ex:mine(?book))"}, "ns#mine"),
        ({"sparql_template": "?book a ex:Book " + "OPTIONAL { ?a ?b ?c } " * 8000}, "the query (crashed|took)"),
        ({"sparql_template": "?book ex:heldBy {$ObjectIdentity(ex:Library)}"}, r"is not \$ObjectIdentity\(number"),
        ({"paraphrases": ["Which books are there?"]}, "slot .* is missing from the paraphrase"),
        ({"paraphrases": [f"{AT} and {WEIGHT}"]}, "but not in the query"),
        ({"paraphrases": [f"Which ex:Book is in {AT}?"]}, "prefixed name"),
        ({"paraphrases": []}, "at least one paraphrase"),
        ({"paraphrase": "x"}, "unknown key 'paraphrase'. Did you mean 'paraphrases'"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_template(tmp_path, change, cause):
    with pytest.raises(KgqaError, match=rf"mine.yaml, template 2 \('Faulty'\): .*{cause}"):
        build(tmp_path, BOOKS, BOOKS | {"name": "Faulty"} | change)


def test_tight_comparisons_and_integer_casts_are_published_as_any_store_reads_them(tmp_path):
    query = (
        f"SELECT ?x {{ ?x ex:heldBy {{{AT}}} ; ex:weight_g ?v FILTER(?v<900&&(xsd:int(?v)>240)) }} ORDER BY ?v LIMIT1"
    )
    built = build(tmp_path, {"class": "ex:Book", "sparql_template": query, "paraphrases": [f"library {AT}"]})
    assert answers(built) == {"library Harbour": [("b1",)], "library Meadow": [("b6",)]}
    graph = rdflib.Graph().parse(tmp_path / "graph.ttl")
    for question in built.questions:
        published = query_step(question)["args"]["query"]
        assert "FILTER(?v< 900&&(xsd:integer(?v)>240))" in published
        replayed = graph.query(published.replace("LIMIT1", "LIMIT 1"))
        assert [tuple(map(str, row)) for row in replayed] == answer(question)


def test_a_name_with_two_dots_is_published_in_full(tmp_path):
    graph = LIBRARY.replace("ex:weight_g", "ex:Book.net.weight")
    template = {
        "sparql_template": "SELECT (MAX(?w) AS ?x) { [] a ex:Book ; ex:Book.net.weight ?w }",
        "paraphrases": "Top?",
    }
    (path := tmp_path / "mine.yaml").write_text(yaml.safe_dump([template]))
    built = build_graph(tmp_path, graph, templates={"manual": path})
    weighing = [q for q in built.questions if "net.weight" in query_step(q)["args"]["query"]]
    assert {q["origin"] for q in weighing} == {"manual", "generated"}
    assert all("ns#Book.net.weight>" in query_step(q)["args"]["query"] for q in weighing)


def test_the_class_may_be_named_by_the_querys_own_prefix(tmp_path):
    query = "PREFIX my: <http://example.org/ns#> SELECT ?x { ?x a my:Region }"
    assert build(tmp_path, {"sparql_template": query, "paraphrases": "Regions?"}).questions[0]["class"] == "ex:Region"


# The ids are those that version 0.2.0 gave.
@pytest.mark.parametrize(
    ("query", "identity"),
    [
        ("?book ex:weight_g ?v FILTER(?v<900&&?v>100) # heavy", "0d922c25b84cd354762fabf8ce8d6f68"),
        (
            "select $book { $book ex:weight_g ?v ; ex:genre '''Craft''' filter(?v >= -1.5e0) } limit 5",
            "f0bd9baad07b147891c6453ed475b0be",
        ),
    ],
)
def test_a_template_keeps_its_id(tmp_path, query, identity):
    built = build(tmp_path, BOOKS | {"sparql_template": query, "paraphrases": "Which?"})
    assert built.templates[0]["template_id"] == f"template_list_{identity}"


def test_an_optional_template_that_does_not_fit_is_dropped_and_counted(tmp_path):
    built = build(tmp_path, BOOKS, BOOKS | {"sparql_template": f"?book ex:lentTo {{{AT}}}", "optional": True})
    assert (built.manifest.counts.templates, built.manifest.dropped["template: no sound question"]) == (1, 1)


def test_a_corpus_template_can_be_pasted_back_as_a_manual_one(tmp_path):
    generated = build_graph(tmp_path / "first").template("Which books are held by the library …?")
    pasted = build(tmp_path, generated)
    assert sorted(map(answer, pasted.questions)) == sorted(map(answer, generated["questions"]))


@pytest.mark.parametrize(("stocked", "combinations"), [(1200, 150), (3, 3)])
def test_a_large_class_is_sampled_unless_the_sample_finds_too_little(tmp_path, stocked, combinations):
    graph = "".join(
        f":l{n} a ex:Library . :b{n} a ex:Book ; ex:{'heldBy' if n < stocked else 'wantedBy'} :l{n} .\n"
        for n in range(1200)
    )
    built = build(tmp_path, BOOKS, graph=graph)
    assert list(built.manifest.manual_combinations.values()) == [combinations]
    assert all(rows == [("b" + text.split()[-2][1:],)] for text, rows in answers(built).items())


@pytest.mark.parametrize(
    ("column", "said"),
    [
        ("AVG(?w)", "440.43 g."),
        ("SUM(?w) / 7000", "0.4404."),
        ("SUM(?third)", "1,027.67."),
        ("SUM(?w) + 0.125", "3,083.125."),
    ],
)
def test_only_a_quotient_is_rounded_in_words(tmp_path, column, said):
    query = f"SELECT ({column} AS ?n) {{ ?book a ex:Book ; ex:weight_g ?w BIND(?w / 3 AS ?third) }}"
    built = build(tmp_path, {"class": "ex:Book", "sparql_template": query, "paraphrases": ["How heavy are books?"]})
    assert [question["reference_answer"] for question in built.questions] == [said]


def test_a_rewritten_query_keeps_its_former_id_even_in_a_copy_that_lacks_it(tmp_path):
    before = build(tmp_path, BOOKS).questions
    rewritten = BOOKS | {"sparql_template": f"{{{AT}}} ^ex:heldBy ?book ."}
    after = build(tmp_path, rewritten | {"former_id": before[0]["template_id"]}, rewritten | {"name": "Copy"})
    assert [each["name"] for each in after.templates] == ["Copy"]
    assert [(each["id"], each["split"]) for each in after.questions] == [(each["id"], each["split"]) for each in before]
    with pytest.raises(KgqaError, match=r"mine\.yaml.*former_id"):
        build(tmp_path, BOOKS | {"former_id": "books"})
