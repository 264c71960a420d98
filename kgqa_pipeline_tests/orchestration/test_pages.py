"""What the pages of the assets show."""

from markdown_it import MarkdownIt

from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline.orchestration.metadata import metadata_of
from kgqa_pipeline.settings import load_settings
from kgqa_pipeline.stages.pipeline import Pipeline
from kgqa_pipeline_tests.building import LIBRARY, Built
from kgqa_pipeline_tests.orchestration.workbench import CLASSES, LONGER_SHIP, Project


def rows(table):
    return [tuple(record.data.values()) for record in table.records]


def pages_of_ship(project):
    (outcomes,) = Pipeline(load_settings(project.config)).refresh(["ex:Ship"])
    return {each.stage: metadata_of(each) for each in outcomes}


def test_the_corpus_says_what_was_rebuilt_and_what_changed_whichever_run_did_the_work(bench):
    def regenerated():
        bench.regenerate()
        shown, classes = bench.metadata("corpus"), read_manifest(bench.out).classes
        assert (shown["classes rebuilt"].value, shown["classes reused"].value) == (
            len(classes.rebuilt),
            len(classes.reused),
        )
        return shown, classes

    shown, classes = regenerated()
    assert rows(shown["what was rebuilt"]) == [(key, "it has not been built") for key in CLASSES]
    assert "questions: added" not in shown
    assert shown["report.html"].path == str(bench.out / "report.html")
    assert rows(bench.metadata("knowledge_graph")["sources"]) == [("file", str(bench.folder / "data" / "graph.ttl"))]

    bench.edit(LONGER_SHIP)
    assert pages_of_ship(bench)["questions"]["rebuilt because"].value.endswith("changed")
    assert "rebuilt because" not in pages_of_ship(bench)["questions"]
    shown, classes = regenerated()
    assert rows(shown["what was rebuilt"]) == list(classes.why.items())
    assert (classes.rebuilt, classes.rebuilt_earlier) == (["ex:Ship"], ["ex:Ship"])
    assert "ex:length_m" in classes.why["ex:Ship"]
    assert shown["questions: answer changed"].value == read_manifest(bench.out).changes.counts["answer_changed"] > 0
    assert "was 129, now 555" in dict(rows(shown["changed answers"]))
    assert "was 129, now 555" in shown["first changes"].value

    bench.edit(LIBRARY)
    shown, classes = regenerated()
    assert (classes.removed, rows(shown["what was rebuilt"])[-1][0]) == (["ex:Ship"], "ex:Ship")


def test_a_class_shows_its_fields_templates_and_answers_and_their_text_stays_text(tmp_path):
    project = Project(tmp_path)
    (tmp_path / "manual.yaml").write_text(
        "- class: ex:Ship\n"
        "  paraphrases: ['Which ![ships](x) ``` are there?']\n"
        "  sparql_template: |\n"
        '    SELECT ?ship WHERE { ?ship a ex:Ship FILTER(STR(?ship) != """\n'
        "    ```\n"
        '    <img src=x>""") }\n'
    )
    project.configure(templates={"per_class": 8, "manual": "manual.yaml"})
    pages = pages_of_ship(project)
    built = Built(project.out, Pipeline(load_settings(project.config)).corpus()[1])
    assert ("ex:length_m", "xsd:integer", 3, 3) in rows(pages["ontology_statistics"]["fields"])
    answers = {(each["question_text"], each["reference_answer"]) for each in built.questions}
    assert answers & set(rows(pages["questions"]["sample questions"]))
    assert "ex:length_m" in pages["generated_templates"]["sample templates"].value
    (block,) = MarkdownIt().parse(pages["manual_templates"]["sample templates"].value)
    assert (block.type, "<img src=x>" in block.content, "![ships]" in block.content) == ("fence", True, True)
