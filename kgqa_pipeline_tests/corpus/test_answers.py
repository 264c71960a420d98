"""The question stage on nested meanings: which it refuses, and how it words the answers of the rest."""

import pytest

from kgqa_pipeline import Settings
from kgqa_pipeline.answers.gold import UnsoundError
from kgqa_pipeline.graph.vocabulary import XSD
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.families import family_of
from kgqa_pipeline.meanings.numbering import slots_of, with_slots
from kgqa_pipeline.meanings.reads import reads_of
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.meanings.sparql.rendering import query_of
from kgqa_pipeline.project.project import Project
from kgqa_pipeline.questions.unit_checks import UnitChecks
from kgqa_pipeline.templates.template import Template
from kgqa_pipeline_tests.bindings.bench import Bench, along, named
from kgqa_pipeline_tests.building import DATA, EX, build_graph, write_graph

SHOP = """
@prefix qudt: <http://qudt.org/schema/qudt/> . @prefix unit: <http://qudt.org/vocab/unit/> .
ex:width qudt:unit unit:CentiM . ex:height qudt:unit unit:CentiM . ex:depth qudt:unit unit:MilliM .
ex:weight qudt:unit unit:GM .
ex:FruitCrate rdfs:subClassOf ex:Crate . ex:ToolCrate rdfs:subClassOf ex:Crate .
:north a ex:Depot ; rdfs:label "North" . :south a ex:Depot ; rdfs:label "South" .
:c1 a ex:FruitCrate ; rdfs:label "Alder" ; ex:depot :north ; ex:width 30 ; ex:height 20 ; ex:depth 400 ; ex:weight 1000 ;
  ex:price 10 ; ex:currency "EUR" ; ex:spares 0 ; ex:load 1.5e0 ; ex:made "2021-03-04"^^xsd:date ; ex:colour "red" ;
  ex:material ex:MaterialKind.wood .
:c2 a ex:FruitCrate ; rdfs:label "Birch" ; ex:depot :north ; ex:width 40 ; ex:height 50 ; ex:depth 300 ; ex:weight 1500 ;
  ex:price 20 ; ex:currency "EUR" ; ex:spares 2 ; ex:load "INF"^^xsd:double ; ex:made "2021-07-09"^^xsd:date .
:c3 a ex:ToolCrate ; rdfs:label "Cedar" ; ex:depot :south ; ex:width 55 ; ex:height 10 ; ex:depth 250 ; ex:weight 1501 ;
  ex:price 300 ; ex:currency "NOK" ; ex:spares 4 ; ex:made "2023-01-15"^^xsd:date .
"""
CRATE, DEPOT = EX + "Crate", EX + "Depot"
CRATES, ONE, TWO = m.Members(CRATE), m.Named(CRATE), m.Named(CRATE, 2)


class Shop:
    def __init__(self, folder):
        self.project = Project(Settings(sources=write_graph(folder, SHOP), questions={"mention_styles": ["name"]}))
        self.project.read_sources()
        facts = self.project.graph.facts
        self.depot = m.link_of(next(each.step for each in facts.relations(CRATE) if each.step.target == DEPOT))
        self.holds = m.link_of(m.backwards(self.depot.steps[0]))
        for each in facts.attributes(CRATE):
            setattr(self, each.field.property.rpartition("#")[2], m.Value(each.field))

    def ask(self, meaning, *given, words="Tell"):
        meaning = with_slots(meaning, self.project.graph.terms.short)
        slots, query = slots_of(meaning), query_of(meaning, self.project.graph.terms.short)
        wording = " ".join([words, *(slot.text for slot in slots)])
        kind = family_of(meaning)
        template = Template(
            "t", "", "", m.root_of(meaning), kind, 1, query, slots, (wording,), reads_of(meaning), meaning=meaning
        )
        fillers = tuple(
            Filler(f"<{DATA}{each}>") if isinstance(each, str) else Filler(f'"{each}"^^<{XSD}integer>', str(each))
            for each in given
        )
        template = UnitChecks(self.project.graph.facts, self.project.worded.lexicon).reworded(template)
        return self.project.makers.instantiator(None).question(template, fillers, template.paraphrases[0])[0]

    def answer(self, meaning, *given, **options):
        return self.ask(meaning, *given, **options).reference_answer


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return Shop(tmp_path_factory.mktemp("shop"))


def test_computed_numbers_have_their_units_and_are_rounded(shop):
    area = m.Arithmetic("product", shop.width, shop.height, "area")
    assert shop.answer(m.Values(ONE, area), "c1") == "600 cm²."
    assert shop.answer(m.Values(ONE, m.Arithmetic("ratio", shop.weight, area)), "c1") == "1.667 g/cm²."
    assert shop.answer(m.Values(ONE, m.Arithmetic("product", shop.width, shop.weight)), "c1") == "30,000."
    assert shop.answer(m.Values(ONE, m.Arithmetic("difference", shop.width, shop.height)), "c2") == "-10 cm."
    assert shop.answer(m.Contrast(TWO, shop.weight, "difference"), "c2", "c1") == "500 g."
    assert shop.answer(m.Measure("average", CRATES, shop.weight)) == "1,333.67 g."
    assert shop.answer(m.Share(CRATES, m.Linked(shop.depot, m.Named(DEPOT))), "north") == "66.67%."


def test_tables_with_gaps_years_and_several_statistics(shop):
    table = m.Table(CRATES, (m.Column(shop.colour, optional=True),), shop.weight, descending=True)
    assert shop.answer(table) == "Cedar: none; Birch: none; Alder: red."
    statistics = m.Statistic("count"), m.Statistic("total", shop.weight)
    assert shop.answer(m.Grouped(CRATES, m.Year(shop.made), statistics)) == "2021: 2, 2,500 g; 2023: 1, 1,501 g."


def test_an_answers_cells_stand_in_the_order_that_the_question_says_them(shop):
    table = m.Table(CRATES, (m.Column(shop.colour, optional=True), m.Column(shop.weight)))
    assert shop.answer(table) == "Alder: 1,000 g, red; Birch: 1,500 g, none; Cedar: 1,501 g, none."


def test_cells_that_no_first_cell_tells_apart_say_what_they_are(shop):
    depot = m.Column(m.Along(shop.depot, m.Members(DEPOT)))
    assert shop.answer(m.Table(ONE, (depot, m.Column(shop.colour))), "c1") == "depot: North; colour: red."
    assert shop.answer(m.Table(ONE, (m.Column(shop.width), depot)), "c1") == "width: 30 cm; depot: North."
    total, held = m.Summary("total", shop.holds, CRATES, shop.weight), m.Along(shop.holds, CRATES)
    assert (
        shop.answer(m.Table(m.Named(DEPOT), (m.Column(total), m.Column(held))), "north")
        == "total weight: 2,500 g; crate: Alder; crate: Birch."
    )
    assert shop.answer(m.Grouped(CRATES, m.Year(shop.made), places=1)) == "2021: 2."


def test_classes_and_properties_go_by_their_nouns(shop):
    assert shop.answer(m.Schema(CRATE, "census")) == "fruit crate: 2; tool crate: 1."
    assert shop.answer(m.Values(ONE, m.Kind()), "c3") == "tool crate."
    said = (
        shop.answer(m.Description(ONE, shop.project.graph.facts.properties_in_use(CRATE)), "c1").rstrip(".").split("; ")
    )
    assert {"weight: 1,000 g", "depot: North", "type: fruit crate", "price: 10", "material: wood"} <= {*said}


def test_nothing_is_computed_across_units_at_any_depth(shop):
    total = m.Summary("total", shop.holds, CRATES, shop.price)
    dearest = m.Linked(shop.holds, m.Best(CRATES, shop.price))
    for meaning, *given in [
        (m.Values(ONE, m.Arithmetic("difference", shop.width, shop.depth)), "c1"),
        (m.Values(ONE, m.Arithmetic("product", shop.width, shop.depth, "area")), "c1"),
        (m.Count(m.Members(CRATE, (m.Compared(shop.width, "below", shop.depth),))),),
        (m.Listing(m.Best(m.Members(DEPOT), total)),),
        (m.Listing(m.Members(DEPOT, (dearest,))),),
        (m.Listing(m.Members(CRATE, (m.Compared(shop.price, "above", m.Yardstick(ONE, shop.price)),))), "c1"),
        (m.Contrast(TWO, shop.price, "higher"), "c1", "c3"),
        (m.Grouped(CRATES, m.Year(shop.made), (m.Statistic("average", shop.price),)),),
    ]:
        with pytest.raises(UnsoundError, match="different units"):
            shop.ask(meaning, *given)
    assert shop.answer(m.Contrast(TWO, shop.price, "higher"), "c1", "c2") == "Birch."
    assert shop.answer(m.Values(m.Named(DEPOT), total), "north") == "30."
    assert shop.answer(m.Count(m.Members(CRATE, (m.Compared(shop.width, "above", shop.height),)))) == "2 crates."


def test_an_infinite_result_and_an_empty_column_are_refused(shop):
    with pytest.raises(UnsoundError, match="not finite"):
        shop.ask(m.Measure("total", CRATES, shop.load))
    southern = m.Members(CRATE, (m.Linked(shop.depot, m.Named(DEPOT)),))
    with pytest.raises(UnsoundError, match="column of the answer is empty"):
        shop.ask(m.Table(southern, (m.Column(shop.colour, optional=True),)), "south")


def test_words_that_hold_the_answer_are_refused(shop):
    with pytest.raises(UnsoundError, match="contain its answer"):
        shop.ask(m.Values(ONE, m.Kind()), "c3", words="What is the tool crate")
    with pytest.raises(UnsoundError, match="contain its answer"):
        shop.ask(m.Count(m.Members(CRATE, (m.Compared(shop.spares, "below"),))), 1)
    assert shop.answer(m.Count(m.Members(CRATE, (m.Compared(shop.spares, "below"),))), 3) == "2 crates."


def test_a_threshold_on_a_computed_quantity_gets_its_unit(shop):
    area = m.Arithmetic("product", shop.width, shop.height, "area")
    question = shop.ask(m.Listing(m.Members(CRATE, (m.Compared(area, "between"),))), 580, 1000)
    assert (question.question_text, question.reference_answer) == ("Tell 580 1000 cm²", "Alder.")


def test_a_description_says_a_link_in_words(tmp_path):
    built = build_graph(tmp_path, templates={"families": ["description"]})
    said = "\n".join(question["reference_answer"] for question in built.questions)
    assert "holder: " in said
    assert "heldBy" not in said


def test_a_term_without_words_goes_by_its_local_name_and_a_zone_is_no_time_of_day(tmp_path):
    graph = """@prefix o: <http://example.org/> .
    :saw a ex:Tool, o:xq ; rdfs:label "Saw" ; o:sppl "Borg" ; ex:made "2021-03-04+01:00"^^xsd:date .
    :awl a ex:Tool ; rdfs:label "Awl" ; o:sppl "Dahl" ; ex:made "2022-05-06Z"^^xsd:date ."""
    project = Project(Settings(sources=write_graph(tmp_path, graph)))
    project.read_sources()
    facts, makers, tool = project.graph.facts, project.makers, EX + "Tool"

    def answer(meaning, *names):
        template = makers.renderer.template(with_slots(meaning, project.graph.terms.short))
        fillers = tuple(Filler(f"<{DATA}{name}>") for name in names)
        return makers.instantiator(None).question(template, fillers, template.paraphrases[0])[1]

    description = m.Description(m.Named(tool), facts.properties_in_use(tool))
    saw, awl = answer(description, "saw"), answer(description, "awl")
    assert ["sppl", "Borg"] in saw.table
    assert "http" not in saw.text
    assert "4 March 2021" in dict(saw.table).values()
    assert "6 May 2022" in dict(awl.table).values()


def test_a_thing_in_an_answer_goes_by_its_role_or_else_by_its_class(tmp_path):
    graph = """:ada a ex:Person ; rdfs:label "Ada" ; ex:birthplace :oslo ; ex:memberOf :choir ; ex:mentor :bo .
    :bo a ex:Person ; rdfs:label "Bo" ; ex:birthplace :voss ; ex:memberOf :band ; ex:age 50 . :ada ex:age 30 .
    :oslo a ex:Town ; rdfs:label "Oslo" . :voss a ex:Town ; rdfs:label "Voss" .
    :choir a ex:Club ; rdfs:label "Cantus" . :band a ex:Club ; rdfs:label "Brass" ."""
    bench = Bench(tmp_path, graph)
    makers, age = bench.project.makers, bench.value("Person", "age")

    def answer(*shown):
        template = makers.renderer.template(bench.slotted(m.Table(named("Person"), tuple(map(m.Column, shown)))))
        return makers.instantiator(None).question(template, (Filler(f"<{DATA}ada>"),), template.paraphrases[0])[1].text

    birthplace, club, mentor = (bench.link("Person", name) for name in ("birthplace", "memberOf", "mentor"))
    assert answer(along(birthplace), along(club)) == "birthplace: Oslo; club: Cantus."
    assert answer(age, along(mentor, age)) == "age: 30; age (mentor): 50."
