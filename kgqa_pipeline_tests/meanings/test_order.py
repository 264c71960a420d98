"""An id does not depend on the order in which conditions and columns are said."""

from dataclasses import replace
from random import Random

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.identity import id_as_ordered, template_id
from kgqa_pipeline.meanings.numbering import slots_of, with_slots
from kgqa_pipeline.meanings.order import with_parts
from kgqa_pipeline.ontology.statistics import Field
from kgqa_pipeline_tests.building import EX, build_graph
from kgqa_pipeline_tests.meanings.random_meanings import World, short


def turned(node):
    node = with_parts(node, map(turned, node.parts()))
    match node:
        case m.Members(_, conditions):
            return replace(node, conditions=conditions[::-1])
        case m.Table(_, columns):
            return replace(node, columns=columns[::-1])
        case m.Either(first, second):
            return m.Either(second, first)
    return node


def test_any_meaning_keeps_its_id_and_its_slots_when_its_parts_are_turned():
    world, moved = World(Random(0)), 0
    for meaning in (world.question()[0] for _ in range(600)):
        other = with_slots(turned(meaning), short)
        assert (template_id(other), slots_of(other)) == (template_id(meaning), slots_of(meaning))
        moved += id_as_ordered(other) != id_as_ordered(meaning)
    assert moved > 100


def test_factors_and_statistics_may_be_turned_but_not_what_changes_the_answer():
    box = m.Members(EX + "Box")
    width, height, depth = (m.Value(Field(box.class_iri, EX + name, "number", "", True)) for name in "whd")

    def ids(*meanings):
        return len(set(map(template_id, meanings)))

    def volume(first, second, third):
        return m.Values(box, m.Arithmetic("product", m.Arithmetic("product", first, second), third, "volume"))

    assert ids(volume(width, height, depth), volume(depth, width, height), volume(height, width, depth)) == 1
    assert ids(*(m.Values(box, m.Arithmetic("ratio", *pair)) for pair in [(width, depth), (depth, width)])) == 2
    both = m.Statistic("count"), m.Statistic("total", width)
    assert ids(m.Grouped(box, depth, both), m.Grouped(box, depth, both[::-1])) == 1
    assert ids(m.Grouped(box, depth, both, places=3), m.Grouped(box, depth, both[::-1], places=3)) == 2


def products(rarer):
    """A link and a field that fewer products have come second in a question."""
    lines = [f':s{n} a ex:Supplier ; rdfs:label "{name}" .' for n, name in enumerate(["Acme", "Borg", "Crane"])]
    lines += (
        f':c{n} a ex:Category ; rdfs:label "{name}" .' for n, name in enumerate(["Tools", "Toys", "Lamps", "Mats"])
    )
    for n in range(72):
        values = {
            "supplier": f":s{n % 3}",
            "category": f":c{n % 4}",
            "weight_g": 90 + n * 37 % 101,
            "price": 5 + n * 7 % 83,
        }
        stated = "".join(f"; ex:{key} {value} " for key, value in values.items() if n < 36 or key not in rarer)
        lines.append(f':p{n} a ex:Product ; rdfs:label "Model {n}" {stated}.')
    return "\n".join(lines)


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    variants = ("supplier", "weight_g"), ("category", "price")
    return [build_graph(tmp_path_factory.mktemp("order"), products(rarer)) for rarer in variants]


def test_a_question_keeps_its_id_and_split_when_the_graph_turns_its_words(corpora):
    names = (f"What are the {pair} of the product …?" for pair in ("category and supplier", "supplier and category"))
    before, after = (built.template(name) for built, name in zip(corpora, names, strict=True))
    assert (before["template_id"], before["split"]) == (after["template_id"], after["split"])
    assert {each["id"] for each in before["questions"]} & {each["id"] for each in after["questions"]}


def test_what_an_earlier_release_made_keeps_its_id_or_is_not_made(corpora):
    """Release 0.2.0 gave these ids on the first graph, and others on the second."""
    by_two_links = "256fa99ae9f082379a0f01e3d6894f3a"
    released = {f"template_list_{by_two_links}", f"template_count_{by_two_links}"}
    first, second = ({each["template_id"] for each in built.templates} for built in corpora)
    assert first >= {*released, "template_table_4587b14c278331bb3e658fbccb6dd39b"}
    assert second.isdisjoint(released)
