"""Each export is read back by a library that did not write it."""

import gzip
import io
import json
import re
import shutil
from collections import Counter

import duckdb
import pandas as pd
import pytest
import rdflib
import yaml
from rdflib.query import Result

from kgqa_pipeline import KgqaError, export
from kgqa_pipeline.exports import Format
from kgqa_pipeline_tests.building import answer, build_graph, kgqa, query_step

SH, SCHEMA = rdflib.SH, rdflib.Namespace("https://schema.org/")
QA, OURS = rdflib.Namespace("https://www.statnett.no/Talk2PowerSystem/qa#"), rdflib.Namespace("urn:kgqa:vocabulary:")
FORMULAS = ["=1+1", "+2+2", "-3+3", "@SUM(A1)", "'quoted", 'a "b", c\\\nd <e>']
LONG = "=😀" * 30_000


@pytest.fixture
def written(sample, tmp_path):
    def write(name, file="export", folder=sample.folder, **options):
        export(folder, name, tmp_path / file, **options)
        return tmp_path / file

    return write


@pytest.fixture(scope="module")
def held_out(sample):
    return {question["id"]: question for question in sample.questions if question["split"] == "test"}


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """Answers that look like formulas, and one too long for a cell."""
    folder = tmp_path_factory.mktemp("awkward")
    (folder / "manual.yaml").write_text(
        '- {class: "ex:Note", split: train, outputs: [t], sparql_template: "{$ObjectIdentity(0, ex:Note)} ex:text ?t",'
        ' paraphrases: ["$ObjectIdentity(0, ex:Note): what does it say?", "- what is in $ObjectIdentity(0, ex:Note)?"]}'
    )
    texts = [json.dumps(text, ensure_ascii=False) for text in (*FORMULAS, LONG)]
    graph = "".join(f':n{n} a ex:Note ; rdfs:label "Leaf{n}" ; ex:text {text} .\n' for n, text in enumerate(texts))
    templates = {"per_class": 0, "manual": folder / "manual.yaml"}
    built = build_graph(folder, graph, templates=templates, questions={"per_template": 10})
    assert {answer(question)[0][0] for question in built.questions} == {*FORMULAS, LONG}
    return built


def sparql(question):
    return query_step(question)["args"]["query"]


def ids_in(path):
    return [question["id"] for question in json.loads(path.read_bytes())["questions"]]


def test_yaml_is_the_corpus_own_format(written, sample, awkward):
    assert yaml.load(written("yaml", split="test").read_bytes(), yaml.CSafeLoader) == [
        template for template in sample.templates if template["split"] == "test"
    ]
    assert written("yaml", folder=awkward.folder).read_bytes() == awkward.yaml_bytes


def test_qald_has_the_published_keys_and_answers_that_rdflib_reads(written, held_out, data):
    ours = json.loads(written("qald", split="test").read_bytes())
    theirs = json.loads((data / "formats/qald10-sample.json").read_bytes())
    assert ours["dataset"].keys() == theirs["dataset"].keys()
    assert [each["id"] for each in ours["questions"]] == list(held_out)
    for each in ours["questions"]:
        source = held_out[each["id"]]
        assert each.keys() >= theirs["questions"][0].keys()
        assert each["question"] == [{"language": "en", "string": source["question_text"]}]
        assert each["query"] == {"sparql": sparql(source)}
        assert each["answers"] == [json.loads(query_step(source)["output"])]
        result = Result.parse(io.StringIO(json.dumps(each["answers"][0])), format="json")
        assert result.askAnswer == answer(source) if result.type == "ASK" else len(result) == len(answer(source))
    assert {each["aggregation"] for each in ours["questions"] if each["family"] == "count"} == {True}
    # The value that is asked for may itself be a count or a total.
    attributes = [each for each in ours["questions"] if each["family"] == "attribute"]
    sums_up = [bool(re.search(r"\b(COUNT|SUM|AVG|MIN|MAX)\(", each["query"]["sparql"])) for each in attributes]
    assert [each["aggregation"] for each in attributes] == sums_up
    assert not all(sums_up)


def test_text2sparql_has_the_published_keys_and_lasting_numbers(written, held_out, data):
    ours = yaml.load(written("text2sparql", split="test").read_bytes(), yaml.CSafeLoader)
    theirs = yaml.safe_load((data / "formats/text2sparql-ck25-sample.yml").read_bytes())
    assert ours["dataset"].keys() == theirs["dataset"].keys()
    numbers = {each["kgqa_id"]: each["id"] for each in ours["questions"]}
    assert list(numbers) == list(held_out)
    assert len(set(numbers.values())) == len(numbers)
    assert all(type(number) is int and 0 < number < 2**53 for number in numbers.values())
    assert ours["dataset"]["defaultNamespace"] == "https://cim.ucaiug.io/ns#"
    for each in ours["questions"]:
        source = held_out[each["kgqa_id"]]
        assert each.keys() == theirs["questions"][0].keys() | {"kgqa_id"}
        assert (each["question"], each["query"]) == ({"en": source["question_text"]}, {"sparql": sparql(source)})
        assert ("ASK" in each["features"]) == isinstance(answer(source), bool)
        assert ("RESULT_ORDER_MATTERS" in each["features"]) == query_step(source).get("ordered", False)
        # CIM names a property Class.property.
        assert not any("." in name for name in each["classes"] if name.startswith(":"))
        named = set(re.findall(r"(?<=\bcim):\w+\.\w+", sparql(source)))
        assert {name for name in each["properties"] if name.startswith(":")} <= named
        assert each["classes"] or (source["family"] == "schema" and each["properties"])
        assert each["properties"] or source["hops"] == 0 or source["family"] in ("description", "schema")
    few = yaml.safe_load(written("text2sparql", split="test", sample=5).read_bytes())["questions"]
    assert {each["kgqa_id"]: each["id"] for each in few}.items() < numbers.items()


def test_shacl_examples_are_found_as_the_published_ones_are(written, held_out, data):
    def examples(path):
        graph = rdflib.Graph().parse(path, format="turtle")
        rows = graph.query("""SELECT ?text ?query {
            ?example a sh:SPARQLExecutable ; rdfs:comment ?text ; schema:target [] .
            { ?example a sh:SPARQLSelectExecutable ; sh:select ?query } UNION { ?example a sh:SPARQLAskExecutable ; sh:ask ?query }
        }""")
        return graph, {str(text): str(query) for text, query in rows}

    assert len(examples(data / "formats/sib-sparql-example.ttl")[1]) == 1
    graph, found = examples(written("shacl", split="test"))
    assert found == {question["question_text"]: sparql(question) for question in held_out.values()}
    asking = {str(graph.value(node, SCHEMA.identifier)) for node in graph.subjects(SH.ask)}
    assert asking == {name for name, question in held_out.items() if isinstance(answer(question), bool)}
    assert {held_out[name]["family"] for name in asking} >= {"yes_no", "existence"}


def n_shot(path):
    dataset = rdflib.Dataset()
    dataset.parse(data=gzip.decompress(path.read_bytes()), format="trig")
    graph = dataset.graph(rdflib.URIRef("https://www.statnett.no/Talk2PowerSystem/qa_dataset"))
    return {
        node.partition("/QA/Template_")[2]: (
            str(graph.value(node, QA.querySparql)),
            [str(graph.value(each, QA.question)) for each in sorted(graph.objects(node, QA.paraphrase))],
        )
        for node in graph.subjects(rdflib.RDF.type, QA.Template)
    }


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_n_shot_holds_train_with_statnetts_slots(written, sample):
    found = n_shot(written("n-shot", "hints.trig.gz", skip_family="yes_no,superlative,aggregate,sibling,count,table"))
    templates = {each["template_id"]: each for each in sample.templates if each["split"] == "train"}
    skipped = {templates[name]["family"] for name in templates.keys() - found.keys()}
    assert skipped == {"yes_no", "superlative", "aggregate", "sibling", "count", "table"}
    seen = set()
    for name, (query, wordings) in found.items():
        template = templates[name]
        assert len(wordings) == len(template["paraphrases"])
        for wording, source in zip(wordings, template["paraphrases"], strict=True):
            marks, slots = re.findall("<<<.*?>>>", wording), re.findall(r"\$\w+\(.*?\)", source)
            assert len(set(marks)) == len(set(slots))
            # Filling the query from any wording's marks gives the template's query back.
            filled = query
            for mark, slot in zip(marks, slots, strict=True):
                filled = filled.replace(mark, f"{{{slot}}}")
            assert filled == template["sparql_template"]
            seen.update(marks)
    assert seen >= {"<<<0, cim:Substation>>>", "<<<float>>>", "<<<string>>>", "<<<float 1>>>", "<<<float 2>>>"}


def conversations(path):
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert all(list(line) == ["messages"] for line in lines)
    assert all([each["role"] for each in line["messages"]] == ["system", "user", "assistant"] for line in lines)
    return [[each["content"] for each in line["messages"]] for line in lines]


def test_chat_holds_train_and_tells_every_entity_that_a_query_names(written, sample):
    said = conversations(written("chat"))
    train = [each for each in sample.questions if each["split"] == "train"]
    assert [each[1:] for each in said] == [[each["question_text"], query_step(each)["args"]["query"]] for each in train]
    told = 0
    for (system, question, _), record in zip(said, train, strict=True):
        entities = {iri: json.loads(name) for name, iri in re.findall(r'(?m)^(".*"): <(.*)>$', system)}
        assert {*entities} == {iri for slot, iri in record["parameter_bindings"].items() if "ObjectIdentity" in slot}
        assert all(name in question for name in entities.values())
        assert "Schema:" not in system
        told += len(entities)
    assert told > 100


def test_chat_gives_each_question_its_schema_if_asked(sample, held_out, tmp_path):
    done = kgqa(
        "export", sample.folder, "--format", "chat", "--split", "test", "--schema", "--to", tmp_path / "t.jsonl"
    )
    assert "(test " in done.stdout
    schemas = {each["template_id"]: each["ontology_subset"] for each in sample.templates}
    for (system, *_), record in zip(conversations(tmp_path / "t.jsonl"), held_out.values(), strict=True):
        assert schemas[record["template_id"]].strip() in system
    with pytest.raises(KgqaError, match="Only chat takes that option"):
        export(sample.folder, "csv", tmp_path / "t.csv", schema=True)


@pytest.mark.parametrize(("name", "key"), [("n-shot", "template_id"), ("shacl", "id")])
def test_hints_hold_only_train_unless_asked(written, sample, name, key):
    def ids_with(**options):
        return set(re.findall(r"(?:template_[a-z_]+|question)_[0-9a-f]{32}", written(name, **options).read_text()))

    assert ids_with() == {each[key] for each in sample.questions if each["split"] == "train"}
    assert ids_with(split="dev,test") == {each[key] for each in sample.questions if each["split"] != "train"}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("file", ["c.ttl", "c.nt", "c.rdf", "c.jsonld"])
def test_rdf_counts_what_it_holds_and_tells_its_origin(written, sample, held_out, file):
    graph = rdflib.Graph().parse(written("rdf", file, split="test", sample=20))
    (corpus,) = graph.subjects(rdflib.RDF.type, OURS.Corpus)
    questions = list(graph.objects(corpus, OURS.template / OURS.question))
    assert graph.value(corpus, OURS.questions).value == len(questions) == 20
    assert str(graph.value(corpus, rdflib.PROV.wasDerivedFrom / OURS.hash)) == sample.manifest.graph.hash
    for node in questions:
        source = held_out[str(graph.value(node, OURS.id))]
        assert str(graph.value(node, OURS.query)) == sparql(source)
        assert str(graph.value(node, OURS.result)) == query_step(source)["output"]
        assert str(graph.value(node, ~OURS.question / OURS.generalisation)) == source["generalisation"]


def test_parquet_loses_nothing(written, sample):
    table = duckdb.read_parquet(str(written("parquet")))
    rows = [dict(zip(table.columns, row, strict=True)) for row in table.fetchall()]
    for row, source in zip(rows, sample.questions, strict=True):
        row |= {key: json.loads(row[key]) for key in ("parameter_bindings", "reference_steps")}
        row |= {"question_text": row["question"], "reference_answer": row["answer"]}
        assert {key: row[key] for key in source} == source
        assert (row["sparql"], row["result"]) == (sparql(source), query_step(source)["output"])


def test_csv_cells_are_no_formulas_fit_excel_and_lose_nothing(written, awkward):
    path = written("csv", folder=awkward.folder)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    table = pd.read_csv(path, dtype=str, keep_default_na=False)
    cells = table.to_numpy().ravel()
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    assert 32_000 < max(len(cell.encode("utf-16-le")) // 2 for cell in cells) <= 32_767

    def whole(row, name):
        return "".join(cell.removeprefix("'") for key, cell in row.items() if re.fullmatch(rf"{name}(_\d+)?", key))

    for row, source in zip(table.to_dict("records"), awkward.questions, strict=True):
        assert [whole(row, name) for name in ("id", "question", "answer", "sparql", "result")] == [
            *(source[key] for key in ("id", "question_text", "reference_answer")),
            sparql(source),
            query_step(source)["output"],
        ]


def test_a_sample_is_balanced_seeded_and_the_same_in_every_format(written, sample):
    by_id = {question["id"]: question for question in sample.questions}
    drawn = ids_in(written("qald", sample=200))
    assert len(set(drawn)) == 200
    families, classes, templates = (Counter(by_id[n][key] for n in drawn) for key in ("family", "class", "template_id"))
    assert families.keys() == sample.manifest.counts.families.keys()
    assert max(families.values()) - min(families.values()) <= 1
    assert classes.keys() == {question["class"] for question in sample.questions}
    # Time series are all about one class, and geography about three.
    assert sorted(classes.values())[-2] <= 1.5 * 200 / len(classes) + 1
    repeating = {(by_id[n]["family"], by_id[n]["class"]) for n in drawn if templates[by_id[n]["template_id"]] > 1}
    assert {q["template_id"] for q in sample.questions if (q["family"], q["class"]) in repeating} <= templates.keys()
    assert list(pd.read_csv(written("csv", sample=200))["id"]) == drawn
    assert set(ids_in(written("qald", sample=50))) < set(drawn)
    # Where a class has only a few questions of a family, any seed draws the same ones.
    offered = Counter((q["family"], q["class"]) for q in sample.questions)
    by_chance = {n for n in drawn if offered[by_id[n]["family"], by_id[n]["class"]] >= 5}
    assert len(by_chance) >= 50
    assert len(set(ids_in(written("qald", sample=200, seed=1))) & by_chance) < 0.3 * len(by_chance)


def test_the_command_tells_what_it_wrote(sample, held_out, tmp_path):
    options = "--format", "QALD", "--to", tmp_path / "q.json", "--split", "test", "--sample", 100_000
    done = kgqa("export", sample.folder, *options, "--skip-family", "geo,list")
    kept = [name for name, question in held_out.items() if question["family"] not in ("geo", "list")]
    assert (done.returncode, ids_in(tmp_path / "q.json")) == (0, kept)
    assert f"Wrote {len(kept)} questions" in done.stdout
    assert "all were taken" in done.stdout
    assert "only the query that finds the series" in done.stdout


@pytest.mark.parametrize(
    ("name", "file", "options", "message"),
    [
        ("xlsx", "x", {}, "unknown format 'xlsx'"),
        ("csv", "x", {"split": "validation"}, "split.0: Input should be 'train', 'dev' or 'test'"),
        ("csv", "x", {"split": "test"}, "no question in test, so nothing was written"),
        ("csv", "x", {"sample": 0}, "sample: Input should be greater"),
        ("graph", "x", {"split": "test"}, "takes no split"),
        ("yaml", "corpus.yaml", {"sample": 1}, "one of the corpus's own files"),
        ("graph", ".kgqa/lock", {}, "corpus's own files"),
        ("csv", ".", {}, "this is a folder"),
    ],
)
def test_a_bad_request_writes_nothing(awkward, name, file, options, message):
    before = {path: path.read_bytes() for path in awkward.folder.iterdir() if path.is_file()}
    with pytest.raises(KgqaError, match=message):
        export(awkward.folder, name, awkward.folder / file, **options)
    assert before == {path: path.read_bytes() for path in awkward.folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("name", Format)
def test_an_export_is_the_same_each_time_and_with_other_line_ends(written, awkward, tmp_path, name):
    copy = shutil.copytree(awkward.folder, tmp_path / "copy")
    for file in ("corpus.yaml", "corpus.jsonl"):
        (copy / file).write_bytes(b"\xef\xbb\xbf" + (copy / file).read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert written(name, "a.gz", copy).read_bytes() == written(name, "b.gz", awkward.folder).read_bytes()


def test_templates_come_from_corpus_yaml_once_it_is_edited(written, awkward, tmp_path, monkeypatch):
    copy = shutil.copytree(awkward.folder, tmp_path / "copy")
    with monkeypatch.context() as patch:
        patch.setattr("kgqa_pipeline.corpus.lines.load_yaml", None)
        assert written("yaml", folder=copy).read_bytes() == awkward.yaml_bytes
    edited = [template | {"name": "Edited"} for template in awkward.templates]
    (copy / "corpus.yaml").write_text(yaml.safe_dump(edited, default_flow_style=True))
    assert yaml.safe_load(written("yaml", folder=copy).read_bytes()) == edited


def test_a_damaged_folder_is_named(written, awkward, tmp_path):
    copy = shutil.copytree(awkward.folder, tmp_path / "copy")
    (copy / "corpus.yaml").write_text("[]")
    with pytest.raises(KgqaError, match="the corpus has no question"):
        written("yaml", folder=copy)
    (copy / "corpus.yaml").write_bytes(awkward.yaml_bytes)
    (copy / "corpus.jsonl").write_text(
        (copy / "corpus.jsonl").read_text().replace('"template_id":"', '"template_id":"x')
    )
    with pytest.raises(KgqaError, match=r"corpus.jsonl has the template xtemplate_\w+, and corpus.yaml does not"):
        written("yaml", folder=copy)
    (copy / "corpus.jsonl").write_bytes((copy / "corpus.jsonl").read_bytes()[:-20])
    with pytest.raises(KgqaError, match=r"corpus.jsonl, line 7: not a question"):
        written("csv", folder=copy)
    with pytest.raises(KgqaError, match="no corpus here"):
        written("csv", folder=tmp_path)
    assert not (tmp_path / "export").exists()
