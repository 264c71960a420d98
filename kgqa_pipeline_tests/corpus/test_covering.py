import csv
import json
import shutil

import pytest

from kgqa_pipeline import KgqaError, learn
from kgqa_pipeline.covering import studying
from kgqa_pipeline_tests.building import build_graph, kgqa

SCHEMA = """
ex:author owl:inverseOf ex:wrote .
ex:Book rdfs:subClassOf ex:Work .
ex:isbn a owl:DatatypeProperty .
ex:attic a ex:Room ; rdfs:label "Attic" .
ex:cellar a ex:Room ; rdfs:label "Cellar" .
"""
WRITERS = ["Ada Marsh", "Ben Okoro", "Cleo Varga", "Dan Ito"]
TITLES = ["Amber", "Basalt", "Cobalt", "Dolomite", "Emerald", "Flint", "Garnet", "Hematite"]
GRAPH = (
    SCHEMA
    + "".join(f'ex:w{n} a ex:Writer ; rdfs:label "{name}" ; ex:age {30 + 7 * n} .\n' for n, name in enumerate(WRITERS))
    + "".join(
        f'ex:b{n} a ex:Book ; rdfs:label "{title}" ; ex:author ex:w{n % 4} ; ex:pages {100 + 13 * n} ; ex:rating {n} .\n'
        for n, title in enumerate(TITLES)
    )
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build_graph(
        tmp_path_factory.mktemp("covering"),
        GRAPH,
        classes={"exclude": ["ex:Room"]},
        properties={"exclude": ["ex:rating"]},
        templates={"families": ["list", "attribute", "count"], "max_hops": 1},
    ).folder


def file_of(place, rows):
    with (path := place / "questions.csv").open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([("id", "question", "sparql"), *((n, *row) for n, row in enumerate(rows))])
    return path


def verdicts(found):
    return [
        (each.verdict, *sorted(f"{g.kind} {g.name}".strip() for g in found.groups if place in g.questions))
        for place, each in enumerate(found.questions)
    ]


def test_a_query_gets_an_exact_verdict(folder, tmp_path):
    covered = ("covered",)
    expected = {
        "SELECT ?w { ex:b1 ex:author ?w }": covered,
        "SELECT ?n { ?w ex:wrote ex:b1 ; a ex:Writer ; rdfs:label ?n }": covered,
        "SELECT ?p { ?b a/rdfs:subClassOf* ex:Work ; ex:pages ?p }": covered,
        "SELECT ?p { ?b a ?c ; ex:pages ?p . ?c rdfs:subClassOf* ex:Work }": covered,
        "SELECT ?n { ex:b1 rdfs:label|skos:prefLabel ?n }": covered,
        "SELECT (COUNT(*) AS ?n) { ex:w1 ex:author ?w }": covered,
        "SELECT ?r { ex:b1 ex:rating ?r }": ("not_covered", "property ex:rating"),
        "SELECT ?r { ?r a ex:Room }": ("not_covered", "class ex:Room"),
        "SELECT (AVG(?r) AS ?a) { ?b ex:rating ?r }": ("not_covered", "operator average", "property ex:rating"),
        "SELECT * { ex:b1 ?p ?o }": ("not_covered", "operator any_property"),
        "SELECT * { ?b ex:pages ?p ; ex:author/ex:age ?a }": ("not_covered", "combination ex:author, ex:pages"),
        "SELECT ?i { ex:b1 ex:isbn ?i }": ("unanswerable", "unknown_term ex:isbn"),
        "ASK { ?f a ex:Film }": ("unanswerable", "unknown_term ex:Film"),
        "ASK { ex:b99 ex:pages ?p }": ("unanswerable", "unknown_entity ex:b99"),
        "SELECT ?p { VALUES ?b { ex:b1 ex:b99 } ?b ex:pages ?p }": ("unanswerable", "unknown_entity ex:b99"),
        "SELECT ?b { ?b ex:pages 1 }": ("unanswerable", "empty"),
        "SELECT (MAX(?p) AS ?m) { ex:w1 ex:pages ?p }": ("unanswerable", "empty"),
        "SELECT ?b { ?b ex:pages": ("unanswerable", "failed"),
        "DESCRIBE ex:b1": ("unsure", "not_run DESCRIBE"),
        "DELETE WHERE { ?s ?p ?o }": ("unanswerable", "failed"),
        "SELECT * { SERVICE <urn:elsewhere> { ?s ?p ?o } }": ("unanswerable", "failed"),
    }
    found = learn(file_of(tmp_path, [("Well?", query) for query in expected]), folder)
    assert dict(zip(expected, verdicts(found), strict=True)) == expected
    assert not any(found.estimated.values())
    assert found.questions[0].needs == found.questions[1].needs == ["ex:author"]
    assert "SERVICE cannot be used" in found.questions[-1].detail
    sizes = [len(group.questions) for group in found.groups]
    assert sizes == sorted(sizes, reverse=True)
    reasons = {group.name: group.reason for group in found.groups}
    assert (reasons["ex:Room"], reasons["ex:rating"]) == ("excluded by the settings", "excluded by properties.exclude")


def test_a_slow_query_is_unsure_and_the_next_still_runs(folder, tmp_path):
    patterns = " ".join(f"?s{n} ?p{n} ?o{n} ." for n in range(8))
    rows = [("Slow?", f"SELECT (COUNT(*) AS ?n) {{ {patterns} }}"), ("Quick?", "SELECT ?w { ex:b1 ex:author ?w }")]
    assert verdicts(learn(file_of(tmp_path, rows), folder, timeout=1)) == [("unsure", "slow"), ("covered",)]


def test_words_get_an_estimate_that_claims_no_more_than_it_knows(folder, tmp_path):
    expected = {
        "Who is the author of Basalt?": ("covered",),
        "What is the average age of the writers?": ("not_covered", "operator average"),
        "What is the salary of Ada Marsh?": ("unanswerable", "unknown_word salary"),
        "What is the age of Zoltan Kiprop?": ("unanswerable", "unknown_word Zoltan Kiprop"),
        # These may need more than their words are linked to.
        "I want a report on the author of Basalt": ("unsure", "unclear"),
        "Which books have the author Ada Marsh abroad?": ("unsure", "unclear"),
        # The graph has these, though no question does.
        "Where is the cellar?": ("unsure", "unclear"),
        "Wie viele Seiten hat Basalt?": ("unsure", "unclear"),
        "???": ("unsure", "unclear"),
        "why " * 3000: ("unsure", "unclear"),
    }
    found = learn(file_of(tmp_path, [(text, "") for text in expected]), folder)
    assert dict(zip(expected, verdicts(found), strict=True)) == expected
    assert found.estimated == found.counts


def test_a_corpus_covers_its_own_questions_by_query_and_by_text(folder, tmp_path):
    found = learn(folder, folder)
    assert {(each.verdict, *each.example.besides) for each in found.questions} == {("covered",)}
    texts = [each.text for each in found.questions]
    assert [each.example.text for each in learn(file_of(tmp_path, [(t, "") for t in texts]), folder).questions] == texts


def test_a_moved_folder_gets_only_the_cache_of_the_hints(folder, tmp_path):
    moved = shutil.copytree(folder, tmp_path / "moved", ignore=shutil.ignore_patterns("hints*"))

    def contents():
        files = (path for path in moved.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files if "hints-all-splits" not in path.parts}

    before = contents()
    rows = [("Who is the author of Basalt?", ""), ("Who?", "SELECT ?w { ex:b1 ex:author ?w }")]
    assert learn(file_of(tmp_path, rows), moved).counts["covered"] == 2
    assert contents() == before


def test_the_command_prints_text_as_text_and_exits_with_0(folder, tmp_path):
    path = file_of(
        tmp_path, [("[bold]Rated\x1b[2J?", "SELECT ?r { ex:b1 ex:rating ?r }"), ("Salary of Ada Marsh?", "")]
    )
    done = kgqa("learn", path, "--corpus", folder)
    assert done.returncode == 0, done.stderr
    assert "No question uses the property ex:rating: 1\n    Why: excluded by properties.exclude" in done.stdout
    assert "- [bold]Rated\\x1b[2J?" in done.stdout
    assert "~ Salary of Ada Marsh?" in done.stdout
    assert "is an estimate" in done.stdout
    assert json.loads(kgqa("learn", path, "--corpus", folder, "--json").stdout) == learn(path, folder).model_dump()


def test_an_entry_that_cannot_be_read_is_listed(folder, tmp_path):
    entries = [{"question": "Who?", "sparql": "SELECT ?w { ex:b1 ex:author ?w }"}, {"question": "What?", "sparql": [1]}]
    (path := tmp_path / "questions.json").write_text(json.dumps(entries))
    found = learn(path, folder)
    assert verdicts(found) == [("covered",)]
    assert ["question 2" in each for each in found.unreadable] == [True]


def test_bad_input_is_refused(folder, tmp_path, monkeypatch):
    path = file_of(tmp_path, [("Who?", ""), ("What?", "")])
    with pytest.raises(KgqaError, match="no corpus here"):
        learn(path, tmp_path)
    with pytest.raises(KgqaError, match="timeout is 0"):
        learn(path, folder, timeout=0)
    monkeypatch.setattr(studying, "MOST_QUESTIONS", 1)
    with pytest.raises(KgqaError, match=r"2 questions\. The limit is 1"):
        learn(path, folder)
