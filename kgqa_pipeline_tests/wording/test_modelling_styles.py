"""Graphs as different communities write them, built with no settings."""

import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from kgqa_pipeline.wording.derive_links import link_words
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.field_nouns import value_noun
from kgqa_pipeline.wording.labels import read_label
from kgqa_pipeline_tests import oracle
from kgqa_pipeline_tests.building import EX, LIBRARY, build_graph, mentions
from kgqa_pipeline_tests.wording.saying import after_a_noun


def build(folder, turtle):
    return build_graph(folder, turtle, templates={"per_class": 500}, questions={"per_template": 20})


def names(built):
    return {template["name"] for template in built.templates}


def answers(built, name):
    """In words, by the last part of each binding."""
    questions = built.template(name)["questions"]
    return {
        " ".join(value.rpartition("/")[2] for value in each["parameter_bindings"].values()): each["reference_answer"]
        for each in questions
    }


def test_wikidata_is_typed_by_p31_and_worded_from_its_property_entities(tmp_path, term_matching):
    built = build(
        tmp_path,
        """
        @prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
        @prefix wikibase: <http://wikiba.se/ontology#> .
        wd:P57 a wikibase:Property ; rdfs:label "director"@en, "Regie"@de ; wikibase:directClaim wdt:P57 .
        wd:Q11424 rdfs:label "film"@en . wd:Q202866 rdfs:label "animated film"@en ; wdt:P279 wd:Q11424 .
        wd:Q101 wdt:P31 wd:Q5 ; rdfs:label "Director North"@en . wd:Q102 wdt:P31 wd:Q5 ; rdfs:label "South"@en .
        wd:Q201 wdt:P31 wd:Q11424 ; rdfs:label "Tides"@en ; wdt:P57 wd:Q101 .
        wd:Q202 wdt:P31 wd:Q11424 ; rdfs:label "Knots"@en ; wdt:P57 wd:Q102 .
        wd:Q203 wdt:P31 wd:Q202866 ; rdfs:label "Moss"@en ; wdt:P57 wd:Q101 .
        """,
    )
    assert answers(built, "Which films were directed by …?") == {"Q101": "Moss and Tides.", "Q102": "Knots."}
    assert answers(built, "Who is the director of the film …?")["Q202"] == "South."
    assert not any("propert" in each["question_text"] for each in built.questions if each["family"] != "schema")
    graph = oracle.load_graph(built)
    for question in built.questions:
        oracle.assert_answer_holds(graph, question)


def test_any_wikibase_is_typed_by_the_property_that_it_labels_so(tmp_path):
    built = build(
        tmp_path,
        """
        @prefix e: <https://zoo.example/entity/> . @prefix t: <https://zoo.example/prop/direct/> .
        @prefix wikibase: <http://wikiba.se/ontology#> .
        e:P3 a wikibase:Property ; rdfs:label "instance of"@en ; wikibase:directClaim t:P3 .
        e:P4 a wikibase:Property ; rdfs:label "subclass of"@en ; wikibase:directClaim t:P4 .
        e:P31 a wikibase:Property ; rdfs:label "weight"@en ; wikibase:directClaim t:P31 .
        e:Q1 rdfs:label "animal"@en . e:Q2 rdfs:label "otter"@en ; t:P4 e:Q1 .
        e:Q11 a wikibase:Item ; t:P3 e:Q1 ; rdfs:label "Bramble"@en ; t:P31 40 .
        e:Q12 a wikibase:Item ; t:P3 e:Q1 ; rdfs:label "Tansy"@en ; t:P31 55 .
        e:Q13 a wikibase:Item ; t:P3 e:Q2 ; rdfs:label "Sorrel"@en ; t:P31 9 .
        """,
    )
    assert "3 animals." in {each["reference_answer"] for each in built.questions}
    assert not any("claim" in each["question_text"] for each in built.questions)
    graph = oracle.load_graph(built)
    for question in built.questions:
        oracle.assert_answer_holds(graph, question)


def test_a_directly_mapped_database_is_worded_without_its_keys(tmp_path):
    rows = [
        f'<{EX}Shops/ShopID={n}> a ex:Shops ; ex:ShopID {n} ; ex:CompanyName "{name}" .'
        for n, name in [(1, "Alder"), (2, "Birch")]
    ]
    rows += [
        f"<{EX}Orders/OrderID={n}> a ex:Orders ; ex:OrderID {n} ; ex:ref-ShopID <{EX}Shops/ShopID={1 + n % 2}> ; "
        f'ex:ContactName "Desk {n % 3}" ; ex:ItemsInBasket {n - 699} .'
        for n in range(701, 707)
    ]
    built = build(tmp_path, "\n".join(rows))
    assert answers(built, "Which orders are at the shop …?")["ShopID=2"] == "701, 703 and 705."
    assert {words for each in built.questions for words in mentions(each).values()} <= {
        "Alder",
        "Birch",
        "1",
        "2",
        *map(str, range(701, 707)),
    }
    assert not any("=" in each["question_text"] or "ref" in each["question_text"] for each in built.questions)


@pytest.fixture(scope="module")
def clubs(tmp_path_factory):
    rows = (
        f':c{n} a ex:Club ; rdfs:label "Club K{n}" ; ex:trophies {n} ; ex:founded {1898 + n} ; ex:downtime_minutes {n} .'
        for n in range(1, 7)
    )
    return build(tmp_path_factory.mktemp("clubs"), "\n".join(rows))


def test_whole_numbers_are_counted_and_compared_with_whole_numbers(clubs):
    assert answers(clubs, "Which clubs have more than … trophies?")["4"] == "Club K5 and Club K6."
    assert answers(clubs, "Which clubs have fewer than … trophies?")["3"] == "Club K1 and Club K2."
    assert not any(text in q["question_text"] for q in clubs.questions for text in (".5", " 1 trophies", " 1 minutes"))


def test_years_are_early_or_late_and_never_averaged(clubs):
    assert answers(clubs, "Which club was founded first?") == {"": "Club K1."}
    assert answers(clubs, "When was … founded?")["c2"] == "1900."
    about_years = [each["question_text"] for each in clubs.questions if "found" in each["question_text"]]
    assert any("founded after 1900" in text for text in about_years)
    assert not any("average founding" in text or "1,9" in text for text in about_years)


def products(currencies):
    return "\n".join(
        f':p{n} a ex:Product ; rdfs:label "Model M{n}" ; ex:address [ ex:city "{"Oslo" if n < 3 else "Bodø"}" ] ; '
        f'ex:weight [ a ex:QuantitativeValue ; ex:value {n * 10} ; ex:unitCode "KGM" ] ; '
        f'ex:crew [ a ex:QuantitativeValue ; ex:value {n} ] ; ex:price {n * 100} ; ex:currency "{currencies[n % len(currencies)]}" .'
        for n in range(1, 6)
    )


def test_blank_nodes_are_asked_about_through_what_has_them(tmp_path, term_matching):
    built = build(tmp_path, products(["EUR"]))
    assert answers(built, "What is the city of the product …?")["p4"] == "Bodø."
    assert answers(built, "Which products are in the city …?")["Oslo"] == "Model M1 and Model M2."
    assert answers(built, "What is the weight of the product …?")["p2"] == "20 kg."
    assert answers(built, "What is the crew size of the product …?")["p2"] == "2."
    assert answers(built, "What is the highest price among all products?") == {"": "500 EUR."}
    oracle.assert_guarantees(built)


def test_a_nameless_row_that_pairs_two_things_is_not_said(tmp_path, term_matching):
    recipes = {"Soup": ["Leek", "Salt"], "Bread": ["Flour", "Salt"], "Cake": ["Flour", "Egg"]}
    rows = [f':{name} a ex:Recipe ; rdfs:label "{name}" .' for name in recipes]
    rows += [
        f':{recipe} ex:hasIngredientLine :line-{n}-{recipe} . :{part} a ex:Ingredient ; rdfs:label "{part}" . '
        f":line-{n}-{recipe} a ex:IngredientLine ; ex:ingredient :{part} ."
        for recipe, parts in recipes.items()
        for n, part in enumerate(parts)
    ]
    built = build(tmp_path, "\n".join(rows))
    assert answers(built, "Which recipes have the ingredient …?")["Salt"] == "Bread and Soup."
    assert answers(built, "What are the ingredients of the recipe …?")["Cake"] == "Egg and Flour."
    oracle.assert_guarantees(built)


def test_a_role_stands_for_a_class_only_if_the_class_has_all_its_holders(tmp_path):
    rows = (f':{kind}{n} a ex:{kind} ; rdfs:label "Owner {kind[0]}{n}" .' for kind in ("Firm", "Trust") for n in (1, 2))
    pumps = (
        f':p{n} a ex:Pump ; rdfs:label "P{n}" ; ex:hasOwner :{owner} .'
        for n, owner in enumerate(["Firm1", "Firm1", "Firm2", "Trust1", "Trust1", "Trust2"])
    )
    found = names(build(tmp_path, "\n".join([*rows, *pumps])))
    assert "Which firm owns the pump …?" in found
    assert not any("the owner of the pump" in name for name in found)


def test_a_class_name_that_starts_every_property_is_not_repeated(tmp_path):
    codes = ["JSZ6rQgN", "A5K8rK6v", "XdzsWwpk", "gR1usCtv", "V236zA5T", "yFsPf8Fq"]
    rows = [f':party{n} a ex:Party ; ex:partyName "Union U{n}" .' for n in (0, 1)]
    rows += [
        f':{code} a ex:Mandate ; ex:mandateHasParty :party{n % 2} ; ex:mandateStartDate "201{n}-05-01"^^xsd:date .'
        for n, code in enumerate(codes)
    ]
    built = build(tmp_path, "\n".join(rows))
    assert answers(built, "How many mandates have the party …?") == {"party0": "3 mandates.", "party1": "3 mandates."}
    assert "Which mandate started most recently?" in names(built)
    assert not any(name.startswith("What is the party of the mandate") for name in names(built))


def test_the_fields_of_a_nameless_thing_with_a_life_of_its_own_are_not_its_neighbours(tmp_path):
    rows = [f':bill-{n}-x a ex:Bill ; ex:stage "Stage S{n % 2}" .' for n in range(6)]
    rows += [f':v{n} a ex:Vote ; rdfs:label "Motion M{n}" ; ex:bill :bill-{n}-x .' for n in range(4)]
    found = names(build(tmp_path, "\n".join(rows)))
    assert "What is the stage of the bill of the vote …?" in found
    assert not {"What is the stage of the vote …?", "What is the stage of …?"} & found


@pytest.mark.parametrize("role", ["department", "room", "site"])
def test_a_whole_is_not_in_the_parts_that_it_has(role):
    whole, part = End(("company",), only_one=True), End((role,), only_one=False)
    assert link_words(("has", role), whole, part).pair[0].said("{}") == "have {}"
    member, shared = End(("pump",), only_one=False), End((role,), only_one=True)
    assert link_words(("has", role), member, shared).pair[0].said("{}") in ("are in {}", "are at {}")


def test_names_that_differ_only_by_an_appended_identifier_are_one_name(tmp_path):
    labels = ["Migraine [mesh:D1]", "Migraine [mesh:D2]", "Asthma [mesh:D3]"]
    rows = (f':c{n} a ex:Condition ; rdfs:label "{label}" ; ex:prevalence {n + 5} .' for n, label in enumerate(labels))
    built = build(tmp_path, "\n".join(rows))
    assert {words for each in built.questions for words in mentions(each).values()} == {"Asthma"}


def test_a_table_name_that_starts_every_column_is_dropped(tmp_path):
    rows = (
        f':f{n} a ex:farms ; rdfs:label "farms #{n}" ; ex:farms_name "Acre A{n}" ; ex:farms_area_ha {n * 10} .'
        for n in range(1, 6)
    )
    built = build(tmp_path, "\n".join(rows))
    assert answers(built, "Which farm has the greatest area?") == {"": "Acre A5."}
    assert answers(built, "What is the total area of all farms?") == {"": "150 ha."}


def test_prices_in_several_currencies_are_looked_up_but_not_compared(tmp_path):
    built = build(tmp_path, products(["EUR", "NOK"]))
    assert {name for name in names(built) if "price" in name} == {"What is the price of the product …?"}


@pytest.mark.parametrize(
    "numbers",
    [
        [f"0.{'0' * 20}{n}" for n in range(1, 40)] + ["1.5", "2.5"],
        [f"{n}{'0' * 21}" for n in range(1, 40)] + ["1", "2"],
        [f"1.0000000{n}" for n in range(10, 40)] + ['"1"^^xsd:float', "7"],
    ],
    ids=["too fine", "too large", "equal as floats"],
)
def test_numbers_that_a_store_cannot_hold_or_order_are_not_ranked(tmp_path, numbers):
    rows = (f':u{n} a ex:Unit ; rdfs:label "Unit U{n}" ; ex:factor {number} .' for n, number in enumerate(numbers))
    built = build(tmp_path, "\n".join(rows))
    assert "superlative" not in built.manifest.counts.families
    assert "What is the factor of …?" in names(built)


@pytest.mark.parametrize(
    ("label", "forward", "backward"),
    [
        ("has a doctoral degree from", "with a doctoral degree from Y", "that X has a doctoral degree from"),
        ("is taking", "that are taking Y", "that X is taking"),
        ("is being advised by", "advised by Y", "that advise X"),
        ("was written by", "written by Y", "that wrote X"),
        ("has as a member", "that include Y", "that are members of X"),
        ("departs from", "that depart from Y", "that X departs from"),
        ("can substitute for", "that can substitute for Y", "that X can substitute for"),
        ("AFFECTS", "that affect Y", "that X affects"),
        ("qualified to teach", "qualified to teach Y", "that X is qualified to teach"),
        ("containedInPlace", "contained in Y", "that X is contained in"),
        ("in DMA", "in Y", "that X is in"),
        ("pump in", "in Y", "that X is in"),
        ("from node", "that start at Y", "that X starts at"),
        ("place of birth", "born in Y", "that are the place of birth of X"),
    ],
)
def test_labels_that_are_sentences_or_codes_keep_their_direction(label, forward, backward):
    pair = link_words(read_label(EX + "p1", label, None).words, End(("pump",), False), End(("tank",), True)).pair
    assert [*map(after_a_noun, pair, "YX")] == [forward, backward]


@pytest.mark.parametrize(
    ("label", "kind", "noun"),
    [
        ("date of death", "date", "date of death"),
        ("created_at", "date", "creation date"),
        ("population total", "number", "total population"),
        ("yearsExperience", "number", "years of experience"),
        ("fat (g)", "number", "fat content"),
        ("customer_since", "date", "customer-since date"),
        ("principal_amt", "number", "principal amount"),
        ("bandwidthMHz", "number", "bandwidth"),
        ("number_pupils", "number", "number of pupils"),
        ("POLICY", "text", "policy"),
        ("opened in year", "year", "opening year"),
        ("numChildren", "number", "number of children"),
        ("IMDb ID", "text", "IMDb ID"),
        ("can be reached at", "text", None),
    ],
)
def test_nouns_for_values(label, kind, noun):
    assert value_noun(read_label(EX + "p1", label, None).words, kind) == noun


WORDS = "has is a the of by to from in per no ID number total count name years pump owned feeds can being since date kg"
_labels = st.lists(st.sampled_from([*WORDS.split(), "(kg)", "{}"]), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=15, phases=[Phase.generate])
@given(st.lists(_labels, min_size=8, max_size=8))
def test_any_labels_give_a_sound_corpus(tmp_path_factory, labels):
    terms = ("Book", "Region", "region", "heldBy", "opened", "weight_g", "genre", "isDigitised")
    labelled = "".join(f'ex:{term} rdfs:label "{label}" .\n' for term, label in zip(terms, labels, strict=True))
    built = build_graph(tmp_path_factory.mktemp("labels"), LIBRARY + labelled, questions={"per_template": 1})
    assert not [each for each in built.questions if re.search(r"[{}]|  |\bNone\b", each["question_text"])]
