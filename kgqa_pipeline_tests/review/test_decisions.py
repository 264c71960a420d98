import pytest
import yaml

from kgqa_pipeline import KgqaError, read_corpus
from kgqa_pipeline.corpus import serialising
from kgqa_pipeline.corpus.review import read_decisions
from kgqa_pipeline_tests.building import LIBRARY, build_graph, kgqa

SLOT = "$ObjectIdentity(0, ex:Library)"
MANUAL = {
    "name": "Shelf",
    "class": "ex:Library",
    "sparql_template": f"SELECT ?weight WHERE {{ ?book ex:heldBy {{{SLOT}}} ; ex:weight_g ?weight }}",
    "paraphrases": [f"How heavy are the books of the library {SLOT}?"],
    "split": "train",
}


class Reviewed:
    def __init__(self, folder):
        self.folder, self.file = folder, folder / "decisions.yaml"
        (folder / "manual.yaml").write_text(yaml.safe_dump([MANUAL]))
        self.first = self.build({})
        self.shelf = self.first.template("Shelf")
        self.count = next(
            t
            for t in self.first.templates
            if (t["class"], t["family"]) == ("ex:Book", "count") and not t["parameters"] and not t["filters"]
        )
        self.ids = ids(self.first)

    def build(self, decisions, turtle=LIBRARY, under="", **settings):
        self.file.write_text(yaml.safe_dump(decisions))
        templates = {"per_class": 18, "manual": self.folder / "manual.yaml"}
        return build_graph(self.folder / under, turtle, decisions=self.file, templates=templates, **settings)

    def like_cold(self, decisions, **settings):
        warm = self.build(decisions, **settings)
        assert warm.yaml_bytes == self.build(decisions, under="cold", **settings).yaml_bytes
        return warm


def ids(built):
    return {question["id"] for question in built.questions}


def rewrite(template, wording, number=1):
    return {"template": template["template_id"], "paraphrase": number, "wording": wording}


@pytest.fixture
def review(tmp_path):
    return Reviewed(tmp_path)


def test_what_is_rejected_stays_out_and_nothing_else_moves(review):
    question, whole = review.shelf["questions"][0]["id"], {each["id"] for each in review.count["questions"]}
    decisions = {"reject": [question, {"id": review.count["template_id"], "note": "dull"}]}
    built = review.like_cold(decisions)
    assert ids(built) == review.ids - whole - {question}
    assert built.manifest.classes.rebuilt == built.manifest.unmatched_decisions == []
    assert built.manifest.dropped["review: question rejected"] == len(whole) + 1

    edited = review.build(decisions, LIBRARY.replace("310", "311"))
    assert "ex:Library" in edited.manifest.classes.rebuilt
    assert edited.manifest.unmatched_decisions == [] and not ids(edited) & {question, *whole}
    assert ids(review.build({})) == review.ids


def test_a_rewrite_rebuilds_its_class_alone_and_keeps_the_ids(review):
    built = review.like_cold(
        {"rewrite": [rewrite(review.shelf, "Weigh the stock of the library {$ObjectIdentity(0,ex:Library)}.")]}
    )
    shelf = built.template("Shelf")
    assert built.manifest.classes.rebuilt == ["ex:Library"]
    assert (shelf["paraphrases"], shelf["paraphrase_authors"]) == (
        [f"Weigh the stock of the library {SLOT}."],
        ["reviewer"],
    )
    assert "Weigh the stock of the library Harbour." in [each["question_text"] for each in shelf["questions"]]
    assert ids(built) == review.ids
    assert review.build({}).manifest.classes.rebuilt == ["ex:Library"]


def test_a_rewrite_outlives_the_wording_that_it_replaced(review):
    (words := review.folder / "words.yaml").write_text("classes: {Book: volume}")
    built = review.build({"rewrite": [rewrite(review.count, "How large is the stock?", 2)]}, lexicon=words)
    (template,) = [each for each in built.templates if each["template_id"] == review.count["template_id"]]
    assert "volume" in template["paraphrases"][0]
    assert template["paraphrases"][1] == "How large is the stock?"
    assert template["paraphrase_authors"] == ["lexicon", "reviewer", "lexicon", "lexicon", "lexicon"]


def test_a_rewrite_to_the_text_of_another_question_gives_way_and_is_named(review):
    (own,), other = review.count["questions"], review.shelf["questions"][0]
    number = review.count["paraphrases"].index(own["question_text"]) + 1
    decisions = {"rewrite": [rewrite(review.count, other["question_text"].upper().replace("?", "."), number)]}
    built, name = review.like_cold(decisions), f"{review.count['template_id']} paraphrase {number}"
    assert ids(built) == review.ids - {own["id"]}
    assert built.manifest.clashing_rewrites == {name: {own["id"]: other["id"]}}
    assert built.manifest.unmatched_decisions == []

    replaced = review.build(decisions | {"reject": [other["id"]]})
    assert ids(replaced) == review.ids - {other["id"]}
    assert (replaced.manifest.clashing_rewrites, replaced.manifest.unmatched_decisions) == ({}, [])
    assert replaced.manifest.dropped["review: question rejected"] == 1


def test_two_rewrites_to_one_text_are_both_named(review):
    pair = [t for t in review.first.templates if not t["parameters"] and not t["filters"]][:2]
    built = review.build({"rewrite": [rewrite(t, "What is there?", n) for t in pair for n in range(1, 6)]})
    one, other = (template["questions"][0]["id"] for template in pair)
    assert ids(built) == review.ids - {one, other}
    assert sorted(built.manifest.clashing_rewrites.values(), key=str) == sorted([{one: other}, {other: one}], key=str)


def test_a_rewrite_dumps_only_its_class_again(review, monkeypatch):
    dumped, as_yaml = [], serialising.as_yaml
    monkeypatch.setattr(serialising, "as_yaml", lambda own: dumped.append(own[0].class_name) or as_yaml(own))
    built = review.build({"rewrite": [rewrite(review.shelf, f"Weigh the stock of the library {SLOT}.")]})
    assert dumped == ["ex:Library"]
    assert built.yaml_bytes == as_yaml(read_corpus(built.folder))


def test_a_faulty_rewrite_is_named_and_the_corpus_stays(review):
    for wording, cause in [
        ("How heavy are they?", "is missing"),
        (f"{SLOT} or $ObjectIdentity(1, ex:Library)?", "not in the query"),
        (f"ex:weight_g of {SLOT}", "prefixed name"),
        (f"See http://example.org for {SLOT}", "an IRI"),
    ]:
        with pytest.raises(KgqaError, match=rf"decisions.yaml: paraphrase 1 of template_\w+: .*{cause}"):
            review.build({"rewrite": [rewrite(review.shelf, wording)]})
    with pytest.raises(KgqaError, match=r"decisions\.yaml: it rejects every question"):
        review.build({"reject": sorted(review.ids)})
    assert ids(review.first) == review.ids and "Shelf" in review.first.yaml_bytes.decode()


def test_the_command_finds_the_file_beside_the_corpus_and_reports_what_matches_nothing(tmp_path):
    first = build_graph(tmp_path)
    rejected, template = first.questions[0]["id"], first.templates[-1]
    text = yaml.safe_dump({"reject": [rejected, "question_gone"], "rewrite": [rewrite(template, "Sixth?", 6)]})
    (file := first.folder / "decisions.yaml").write_text(text)
    done = kgqa("build", tmp_path / "graph.ttl", "--out", first.folder)
    assert done.returncode == 0 and "question_gone: no longer in the corpus" in done.stdout
    assert rejected not in first.yaml_bytes.decode() and file.read_text() == text
    manifest = yaml.safe_load((first.folder / "manifest.json").read_text())
    assert manifest["unmatched_decisions"] == ["question_gone", f"{template['template_id']} paraphrase 6"]


@pytest.mark.parametrize(
    "text",
    [b"reject: q", b"\xef\xbb\xbfreject:\r\n- ' q '\r\n-\r\nrewrite:\r\n", b"# Mine\nreject: {id: q, note: 12}"],
)
def test_a_file_as_people_type_it(tmp_path, text):
    (file := tmp_path / "d.yaml").write_bytes(text)
    decisions = read_decisions(file)
    assert decisions.rejects("t", "q") and decisions.rejects("q", "other") and not decisions.rejects("t", "other")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot be read"),
        ("rejects: [q]", "Did you mean 'reject'"),
        ("- q", "expected 'key: value' lines"),
        ("rewrite: [{template: t, wording: A}]", "rewrite.0.paraphrase"),
        ("rewrite: [{template: t, paraphrase: 1, wording: ' '}]", "rewrite.0.wording"),
        ("rewrite: [{template: t, paraphrase: 1, wording: A}, {template: t, paraphrase: 1, wording: B}]", "two ways"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(tmp_path, text, cause):
    if text:
        (tmp_path / "d.yaml").write_text(text)
    with pytest.raises(KgqaError, match=rf"d\.yaml.*{cause}"):
        read_decisions(tmp_path / "d.yaml")
