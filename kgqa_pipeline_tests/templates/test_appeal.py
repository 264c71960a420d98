"""Questions that readers would stumble over are few, though every term is still asked about."""

import pytest

from kgqa_pipeline.templates.appeal.judging import appeal_of
from kgqa_pipeline.templates.appeal.marks import marks_of
from kgqa_pipeline.templates.budget import BEARABLE_APPEAL, LEAST_APPEAL
from kgqa_pipeline_tests.building import build_graph, query_step

KILNS = "\n".join(
    f':k{n} a ex:Kiln ; rdfs:label "Kiln {"ABCDEFGH"[n % 8]}{n}" ; ex:weight {50 + n * 37 % 331} ; ex:width {n * 7 % 41}.5 ; '
    f"ex:builtBy :p{n % 8} ; ex:kilnReferent :w{n * 3 % 8} ; ex:P17 {n * 13 % 59} ."
    f':p{n % 8} a ex:Potter ; rdfs:label "Ann{n % 8} Lee{n % 8}" .'
    f':w{n % 8} a ex:Warden ; rdfs:label "Bo{n % 8} Roe{n % 8}" .'
    for n in range(48)
)


@pytest.mark.parametrize(
    ("plain", "stiff"),
    [
        ("Which kilns were built by …?", "Which kilns have … as their kiln referent and a firing index above …?"),
        ("When was … fired?", "What is the glaze code of the kiln of the firing with the lowest GLZ value?"),
    ],
)
def test_a_plain_question_appeals_and_a_stiff_one_does_not(plain, stiff):
    assert appeal_of(plain, "Listing/described", 0.85) > LEAST_APPEAL
    assert appeal_of(stiff, "Listing/described", 0.85) < BEARABLE_APPEAL


def test_a_graphs_own_words_count_only_by_their_sort():
    first, second = (marks_of(f"Which {noun} were built by …?", "", 1, {"which"}) for noun in ("kilns", "bridges"))
    assert first == second and "which NOUNS" in first


def test_a_stiff_term_is_asked_about_but_seldom(tmp_path):
    def questions_on(name):
        built = build_graph(tmp_path / name, KILNS.replace("ex:weight", f"ex:{name}"))
        return sum(f"ex:{name}" in query_step(each)["args"]["query"] for each in built.questions)

    assert 0 < 5 * questions_on("weightOfKilnShelves") < questions_on("shelfWeight")


def test_a_lexicon_that_comes_and_goes_leaves_the_corpus_as_it_was(tmp_path):
    def ids(built):
        return {each["id"] for each in built.questions}

    small = {"templates": {"per_class": 40}}
    before = build_graph(tmp_path, KILNS, **small)
    texts, plain_ids = before.yaml_bytes, ids(before)
    (words := tmp_path / "words.yaml").write_text("properties: {kilnReferent: {forward: 'are kept by {}'}}")
    assert ids(build_graph(tmp_path, KILNS, lexicon=words, **small)) == plain_ids
    words.write_text("properties: {P17: {noun: capacity}}")
    assert any(
        "capacity" in each["question_text"] for each in build_graph(tmp_path, KILNS, lexicon=words, **small).questions
    )
    assert build_graph(tmp_path, KILNS, **small).yaml_bytes == texts
