import json
import re
from collections import Counter
from typing import get_args

import pytest
import rdflib

from kgqa_pipeline import KgqaError
from kgqa_pipeline.settings import FamilyName, load_settings
from kgqa_pipeline_tests.building import LIBRARY, answer, build_graph

FEW = {"per_class": 40}
# Chartbooks are books, and only they have a scale. Folios are chartbooks.
WITH_CHARTS = (
    LIBRARY
    + """
ex:Chartbook rdfs:subClassOf ex:Book . ex:Folio rdfs:subClassOf ex:Chartbook .
ex:surveyedBy rdfs:domain ex:Chartbook .
:c1 a ex:Chartbook ; rdfs:label "Fjords" ; ex:heldBy :mill ; ex:weight_g 1500 ; ex:scale 50000 ; ex:surveyedBy :mill .
:c2 a ex:Chartbook ; rdfs:label "Skerries" ; ex:heldBy :hill ; ex:weight_g 1700 ; ex:scale 25000 ; ex:surveyedBy :hill .
:c3 a ex:Folio ; rdfs:label "Straits" ; ex:heldBy :mill ; ex:weight_g 2900 ; ex:scale 10000 .
"""
)


def sides(built):
    return {template["template_id"]: template["split"] for template in built.templates}


def test_shares_are_settings_and_changing_them_rebuilds_no_class(tmp_path):
    usual = sides(build_graph(tmp_path, templates=FEW))
    built = build_graph(tmp_path, templates=FEW, splits={"train": 50, "dev": 0, "test": 50})
    halved = sides(built)
    assert built.manifest.classes.rebuilt == []
    assert set(halved.values()) == {"train", "test"}
    assert 0.35 < Counter(halved.values())["test"] / len(halved) < 0.65
    assert {halved[name] for name in usual.keys() & halved.keys() if usual[name] != "train"} == {"test"}


def test_shares_must_add_up(tmp_path):
    (path := tmp_path / "kgqa.yaml").write_text("splits: {test: 20}")
    with pytest.raises(KgqaError, match=r"kgqa.yaml: splits: train 80, dev 10 and test 20 must add up to 100"):
        load_settings(path)


def test_every_family_of_the_sample_reaches_train_and_test(sample):
    for split in ("train", "test"):
        assert {q["family"] for q in sample.questions if q["split"] == split} == set(get_args(FamilyName))
    named = [t for t in sample.templates if t["name"].startswith(("Active power of", "Number of substations inside"))]
    assert [template["split"] for template in named] == ["test"] * 8


def test_the_samples_count_inside_a_boundary_agrees_with_the_generated_list(sample):
    def by_region(name):
        return {tuple(q["parameter_bindings"].values()): answer(q) for q in sample.template(name)["questions"]}

    counts = by_region("Number of substations inside a region's boundary")
    lists = by_region("Which substations lie within the geographic boundary of the subregion …?")
    assert counts == {region: [(str(len(rows)),)] for region, rows in lists.items()}


def test_every_family_of_the_reference_graph_reaches_test(real):
    assert {q["family"] for q in real("cim").questions if q["split"] == "test"} == set(get_args(FamilyName))


def test_a_held_out_class_leaves_no_trace_outside_test(tmp_path):
    trace = re.compile(r"(?i)chartbook|folio|scale|survey|/id/c\d|Fjords|Skerries|Straits")

    def traces(built):
        return {template["split"] for template in built.templates if trace.search(json.dumps(template))}

    assert "train" in traces(build_graph(tmp_path, WITH_CHARTS, templates=FEW))
    built = build_graph(tmp_path, WITH_CHARTS, templates=FEW, splits={"hold_out_classes": "chartbook"})
    assert traces(built) == {"test"}
    assert built.manifest.dropped["question: it shows a held-out class outside test"] > 0
    assert any(q["class"] == "ex:Book" and q["split"] == "train" for q in built.questions)
    assert {q["generalisation"] for q in built.questions if q["class"] in ("ex:Chartbook", "ex:Folio")} == {"zero_shot"}

    def terms(template):
        return set(rdflib.Graph().parse(data=template["ontology_subset"], format="turtle").subjects())

    trained = {term for template in built.templates if template["split"] == "train" for term in terms(template)}
    for template in built.templates:
        level = "compositional" if terms(template) <= trained else "zero_shot"
        assert template.get("generalisation") == (None if template["split"] == "train" else level)
    assert {template.get("generalisation") for template in built.templates} == {None, "compositional", "zero_shot"}


def test_holding_out_a_class_overrides_a_manual_split(tmp_path):
    (path := tmp_path / "manual.yaml").write_text("""
- {name: Scales, class: "ex:Book", split: train, outputs: [s], sparql_template: "?b ex:scale ?s", paraphrases: Which scales are there?}
- {name: One, class: "ex:Book", split: train, outputs: [w], sparql_template: "<http://example.org/id/c1> ex:weight_g ?w", paraphrases: How heavy is it?}
- {name: Genres, class: "ex:Book", split: train, outputs: [g], sparql_template: "?b ex:genre ?g", paraphrases: Which genres are there?}
""")
    options = {"templates": {"per_class": 0, "manual": path}, "splits": {"hold_out_classes": "ex:Chartbook"}}
    built = build_graph(tmp_path, WITH_CHARTS, **options)
    assert {each["name"]: each["split"] for each in built.templates} == {"Scales": "test", "Genres": "train"}


def test_a_misspelt_class_is_refused(tmp_path):
    with pytest.raises(KgqaError, match=r"splits.hold_out_classes: 'Libary' matches nothing.*Did you mean 'Library'"):
        build_graph(tmp_path, splits={"hold_out_classes": "Libary"})
