"""Questions as teams keep them."""

import json
import unicodedata

import pytest

import kgqa_pipeline as kgqa
from kgqa_pipeline.corpus.reading import read_any_corpus

TEXTS = ["Who wrote Emma, and when?", 'Is "Düne" on loan?']
COUNT = "SELECT (COUNT(?s) AS ?n) WHERE { ?s a cim:Substation }"


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    return read_any_corpus(tmp_path / name).questions


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.txt", 'Who wrote Emma, and when?\nIs "Düne" on loan?'),
        ("q.TXT", '\ufeffFrom the log:\r\n\r\n1. Who wrote  Emma, and when?\r\n# Loans\r\n- Is "Düne" on loan?\r\n'),
        ("q.txt", 'Questions:\n- Who wrote Emma, and when?\n- Is "Düne" on loan?\n- Who wrote Emma, and when?\n'),
        ("q.csv", 'Question\nWho wrote Emma, and when?\n"Is ""Düne"" on loan?"\n'),
        ("q.csv", 'Questions\n\nUser;Utterance\na;Who wrote Emma, and when?\n;\nb;"Is ""Düne"" on loan?"\n'),
        ("q.json", json.dumps(TEXTS)),
        ("q.json", json.dumps([unicodedata.normalize("NFD", text) for text in TEXTS])),
        ("q.jsonl", "\n".join(json.dumps({"user": "a", "Question": text}) for text in TEXTS)),
        ("q.yaml", 'questions:\n  - Who wrote Emma, and when?\n  - question: Is "Düne" on loan?\n'),
    ],
)
def test_every_form_gives_the_same_questions_and_ids(tmp_path, name, content):
    plain = read(tmp_path, "plain.txt", "\n".join(reversed(TEXTS)))[::-1]
    assert [(each.text, each.id, each.query) for each in read(tmp_path, name, content)] == [
        (text, each.id, None) for text, each in zip(TEXTS, plain, strict=True)
    ]


def test_a_corpus_saved_as_text_is_still_a_corpus(library, tmp_path):
    for name in ("corpus.yaml", "corpus.jsonl"):
        found = read(tmp_path, "corpus.txt", (library.folder / name).read_text())
        assert [each.id for each in found] == [each["id"] for each in library.questions]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Who?,x\nWhat?,y\n", "no header line with the columns question. Add that heading"),
        ("question,sparql\nWho?,\n,ASK {}\n", "line 3: the question has no text"),
        ('question,result\nWho?,"{""head"": "\n', "line 2: answers"),
    ],
)
def test_a_bad_table_names_its_place(tmp_path, content, cause):
    with pytest.raises(kgqa.KgqaError, match=cause):
        read(tmp_path, "q.csv", content)


def test_a_table_of_queries_is_verified_and_refreshed(sample, tmp_path):
    (table := tmp_path / "q.csv").write_text(
        f"id,question,sparql\n1,How many substations?,{COUNT}\n2,Any ghosts?,SELECT ?s {{ ?s a cim:Ghost }}\n3,Why?,\n"
    )
    kgqa.export_graph(sample.folder, graph := tmp_path / "graph.nt")
    settings = kgqa.Settings(sources=(graph,), graph={"prefixes": {"cim": "https://cim.ucaiug.io/ns#"}})
    found = kgqa.verify(table, config=settings, refresh=tmp_path / "fresh.json")
    assert [(each.kind, each.id) for each in found.findings] == [("empty_answer", "2")]
    substations = graph.read_text().count("#type> <https://cim.ucaiug.io/ns#Substation>")
    counted, _, unanswered = read_any_corpus(tmp_path / "fresh.json").questions
    assert counted.answer.rows[0][0].startswith(f'"{substations}"^^')
    assert unanswered.answer is None


def test_plain_results_are_asked_and_scored(tmp_path):
    (table := tmp_path / "q.csv").write_text('question,result\nHow many?,12\nWho?,"Ada\nBo"\nIs it?,Yes\nWhere?,Oslo\n')
    replies = {"How many?": 12, "Who?": ["Bo", "Ada"], "Is it?": True, "Where?": "Bergen"}
    assert kgqa.ask(table, tmp_path / "bot.jsonl", python=lambda question: replies[question]).failed == 0
    summary = kgqa.evaluate(table, tmp_path / "bot.jsonl", out=tmp_path / "results")
    assert summary["systems"]["bot"]["relaxed"]["f1"] == 0.75


def test_shacl_examples_are_read_with_their_prefixes_and_language(tmp_path):
    (found,) = read(
        tmp_path,
        "examples.ttl",
        """PREFIX sh: <http://www.w3.org/ns/shacl#> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
        <urn:x:1> rdfs:comment "Wer?"@de, "<i>Who</i> &amp; why?"^^<http://www.w3.org/1999/02/22-rdf-syntax-ns#HTML> ;
          sh:ask "ASK { ?s ex:p ?o }" ; sh:prefixes [ sh:declare [ sh:prefix "ex" ; sh:namespace "urn:ex:" ] ] .""",
    )
    assert (found.id, found.text, found.query) == ("urn:x:1", "Who & why?", "PREFIX ex: <urn:ex:>\nASK { ?s ex:p ?o }")


def test_our_shacl_export_reads_back(library, tmp_path):
    kgqa.export(library.folder, "shacl", tmp_path / "all.ttl", split="train,dev,test")
    fields = [
        {(q.id, q.text, q.query, q.split) for q in read_any_corpus(path).questions}
        for path in (tmp_path / "all.ttl", library.folder)
    ]
    assert fields[0] == fields[1]


def test_a_published_example(data):
    (found,) = read_any_corpus(data / "formats" / "sib-sparql-example.ttl").questions
    assert found.text.endswith("for E. coli K12 and all its strains")
    assert "up:sequence" in found.query
