import gzip
import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from typing import get_args

import pyoxigraph as ox
import pytest
import rdflib
import yaml

from kgqa_pipeline import Settings
from kgqa_pipeline.settings import FamilyName
from kgqa_pipeline_tests.building import answer, query_step, required, run_stages

# These programs keep nearly all that they read, and would spend much of their time in looking for garbage.
RUN_SCRIPT = "import gc, runpy, sys; gc.set_threshold(200_000); runpy.run_path(sys.argv.pop(1), run_name='__main__')"
SCORE_GOLD = """
import asyncio, gc, sys, yaml
from datetime import datetime
from graphrag_eval import run_evaluation
import json

def as_taken(number, step):
    taken = {"id": str(number), "status": "success", "execution_timestamp": datetime.now(), **step}
    if step["name"] != "iri_discovery":
        return taken
    found = {"results": {"bindings": [{"iri": {"type": "uri", "value": step["output"]}}]}}
    return taken | {"name": "autocomplete_search", "output": json.dumps(found)}

gc.set_threshold(200_000)
corpus = yaml.load(open(sys.argv[1], "rb"), yaml.CSafeLoader)
responses = {
    q["id"]: {"question_id": q["id"], "actual_steps": [as_taken(*each) for each in enumerate(sum(q["reference_steps"], []))]}
    for template in corpus for q in template["questions"]
}
scores = [result["steps_score"] for result in asyncio.run(run_evaluation(corpus, responses))]
print(len(scores), min(scores))
"""


@pytest.mark.long
def test_cim_is_large_varied_and_covering(real):
    manifest = real("cim").manifest
    counts, coverage = manifest.counts, manifest.coverage
    assert counts.templates >= 5000
    assert counts.questions >= 15000
    assert counts.classes >= 140
    assert counts.composed >= 0.35 * counts.questions
    # Few of the grid's numbers add up or multiply to something that people ask for.
    usual = set(get_args(FamilyName)) - {"arithmetic"}
    assert all(30 <= counts.families[family] <= 0.45 * counts.questions for family in usual)
    assert coverage.properties_covered >= 0.95 * coverage.properties_in_use
    answers = Counter(answer(question) for question in real("cim").questions if question["family"] == "yes_no")
    assert 0.45 < answers[True] / answers.total() < 0.55
    assert (
        len(
            {
                q["template_id"]
                for q in real("cim").questions
                if q["origin"] == "manual" and q["family"] != "time_series"
            }
        )
        >= 10
    )


@pytest.mark.parametrize(("name", "families"), [("cim", 14), ("ck25", 11), ("brick", 6), ("unesco", 6)])
def test_the_outside_check_finds_no_fault(real, data, name, families):
    folder = real(name).folder
    check = [
        sys.executable,
        "-c",
        RUN_SCRIPT,
        data.parent / "tools" / "check_corpus.py",
        folder / "corpus.yaml",
        "--graph",
        folder / "graph.nt",
        "--replay",
        "70",
    ]
    done = subprocess.run(check, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert len(report["families"]) >= families
    assert report["questions"] >= 300


def test_graphrag_eval_scores_the_gold_answers_1(real):
    python = required("KGQA_TEST_GRAPHRAG_PYTHON", "a Python 3.12 with graphrag-eval")
    done = subprocess.run(
        [python, "-c", SCORE_GOLD, real("cim").folder / "corpus.yaml"], capture_output=True, text=True, check=False
    )
    assert done.stdout.split() == [str(real("cim").manifest.counts.questions), "1.0"], done.stderr


def test_ontology_subsets_are_turtle(real):
    templates = [template for name in ("ck25", "brick", "unesco") for template in real(name).templates]
    # A question about the whole graph, such as which classes it uses, names no term.
    assert {template["family"] for template in templates if not template["ontology_subset"].strip()} <= {"schema"}
    subsets = {template["ontology_subset"] for template in templates if template["ontology_subset"].strip()}
    assert all(len(rdflib.Graph().parse(data=subset, format="turtle")) for subset in subsets)


def test_statnetts_answers_hold_on_our_graph(real, data):
    store = ox.Store()
    store.load(path=real("cim").folder / "graph.nt")
    prefixes = {
        "cim": "https://cim.ucaiug.io/ns#",
        "cimr": "https://cim.ucaiug.io/rules#",
        "nc": "https://cim4.eu/ns/nc#",
        "eu": "https://cim.ucaiug.io/ns/eu#",
    }
    prefixes |= {
        "cimd": "https://cim.ucaiug.io/diagrams#",
        "geo": "http://www.opengis.net/ont/geosparql#",
        "dcat": str(rdflib.DCAT),
        "xsd": str(rdflib.XSD),
    }
    theirs = yaml.load(gzip.decompress((data / "statnett" / "corpus-2026-02.yaml.gz").read_bytes()), yaml.CSafeLoader)
    holding = 0
    for question in (question for template in theirs for question in template["questions"]):
        found = store.query(query_step(question)["args"]["query"], prefixes=prefixes)
        holding += {tuple(term.value for term in row) for row in found} == set(answer(question))
    assert holding >= 5030


def test_the_descriptions_two_templates_work_as_they_stand(data, tmp_path):
    description = (data.parent / "background" / "corpus-generation.txt").read_text()
    (path := tmp_path / "pasted.yaml").write_text(
        "\n".join(re.findall(r"(?ms)^- connecting_properties:.*?template_id: \w+", description))
    )
    sources = [data / "cim" / "nordic44", data / "cim" / "ontology"]
    built = run_stages(
        Settings(
            sources=sources,
            out=tmp_path / "out",
            templates={"manual": path, "families": []},
            questions={"per_template": 100},
        )
    )
    assert sorted(built.manifest.manual_combinations.values()) == [1, 80]
    assert sorted(len(template["questions"]) for template in built.templates) == [1, 80]
    (worked,) = [
        q
        for q in built.questions
        if "urn:uuid:f1769a2e-9aeb-11e5-91da-b8763fd99c5f" in q["parameter_bindings"].values()
    ]
    assert " 1183" in worked["question_text"]
    assert answer(worked) == [("urn:uuid:f1769a2b-9aeb-11e5-91da-b8763fd99c5f",)]


def test_one_changed_value_rebuilds_few_classes_and_keeps_the_ids(real, data, tmp_path):
    before = real("cim")
    shutil.copytree(before.folder / ".kgqa", tmp_path / "out" / ".kgqa")
    shutil.copytree(data / "cim", tmp_path / "cim", copy_function=shutil.copyfile)
    equipment = tmp_path / "cim" / "nordic44" / "Nordic44-HV_EQ.trig"
    equipment.write_text(re.sub(r'(maxOperatingP\s+")\d+', r"\g<1>1234", equipment.read_text(), count=1))
    after = run_stages(Settings(sources=tmp_path / "cim", out=tmp_path / "out"))
    assert "cim:GeneratingUnit" in after.manifest.classes.rebuilt
    assert len(after.manifest.classes.rebuilt) <= 0.25 * after.manifest.counts.classes
    assert len({q["id"] for q in before.questions} & {q["id"] for q in after.questions}) >= 0.99 * len(before.questions)
