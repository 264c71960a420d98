"""Each kind of composed question is proposed, and gets the answer that plain Python works out."""

from collections import Counter
from itertools import combinations, islice
from statistics import mean

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import conditions, hops
from kgqa_pipeline.meanings.identity import essence, template_id
from kgqa_pipeline.recipes.composed import essentials, rankings
from kgqa_pipeline.recipes.composed.criteria import Criteria
from kgqa_pipeline.recipes.composed.descriptions import descriptions_of
from kgqa_pipeline.recipes.composed.registry import ESSENTIALS, RECIPES, STAPLES
from kgqa_pipeline.recipes.composed.scored_parts import ScoredPart, best_first
from kgqa_pipeline_tests.bindings.bench import Bench, along, members, named, rows, summary, to, to_named
from kgqa_pipeline_tests.building import EX, build_graph
from kgqa_pipeline_tests.frames.shop import loaded
from kgqa_pipeline_tests.recipes.test_plain import CHAIN
from kgqa_pipeline_tests.recipes.trade import EMPLOYEES, ORDERS, PRODUCTS, SUPPLIERS, TRADE


def proposed(project, *classes, most=150):
    surveys = map(project.makers.survey, [EX + name for name in classes] or project.graph.inventory.classes)
    recipes = (*ESSENTIALS, *STAPLES, *RECIPES)
    return [meaning for survey in surveys for recipe in recipes for meaning in islice(recipe.propose(survey), most)]


@pytest.fixture(scope="module")
def trade(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("trade"), TRADE)
    bench.proposed = proposed(bench.project)
    bench.essences = set(map(essence, bench.proposed))
    bench.supplier, bench.supplies = bench.link("Product", "hasSupplier"), bench.link("Supplier", "hasSupplier", True)
    bench.category, bench.manager = bench.link("Product", "hasCategory"), bench.link("Product", "hasManager")
    bench.country, bench.city = bench.value("Supplier", "country"), bench.value("Supplier", "city")
    bench.price = bench.value("Product", "price")
    bench.sides = [bench.value("Product", name) for name in ("width_mm", "height_mm", "depth_mm")]
    return bench


def check(bench, meaning, expected, *, in_order=False):
    """`expected` takes a binding's values, and gives rows of the answer or their only cells."""

    def cells(found):
        tidy = [tuple(map(rounded, row if isinstance(row, tuple) else (row,))) for row in found]
        return tidy if in_order else set(tidy)

    assert essence(meaning) in bench.essences
    answers = bench.answers(meaning, most=4)
    assert answers
    for values, found in answers.items():
        right = expected(*values)
        assert found is right if isinstance(right, bool) else cells(found) == cells(right)


def rounded(cell):
    try:
        return round(float(cell), 3)
    except (TypeError, ValueError):
        return cell


def of_category(name):
    return [product for product in PRODUCTS if name in product.categories]


def test_conditions_on_different_links(trade):
    things = members("Supplier", m.Equals(trade.country), to(trade.supplies, to_named(trade.category)))
    check(
        trade,
        m.Listing(things),
        lambda kind, country: [each.supplier.id for each in of_category(kind) if each.supplier.country == country],
    )


def test_one_link_twice_and_a_third_condition(trade):
    both = to_named(trade.category), to_named(trade.category)
    check(
        trade,
        m.Listing(members("Product", *both, m.Compared(trade.price, "above"))),
        lambda one, other, least: [p.id for p in of_category(one) if other in p.categories and p.price > float(least)],
    )


def test_a_condition_four_properties_away_through_blank_nodes(trade):
    products = m.link_of(*trade.link("Order", "hasOrderLine").steps, *trade.link("OrderLine", "hasProduct").steps)
    check(
        trade,
        m.Listing(members("Order", to(products, to(trade.supplier, m.Equals(trade.country))))),
        lambda country: [order.id for order in ORDERS if any(p.supplier.country == country for p, _ in order.lines)],
    )


def test_a_condition_that_is_only_a_type(trade):
    managed = trade.link("Employee", "reportsTo", True)
    check(trade, m.Listing(members("Employee", to(managed))), lambda: [each.boss for each in EMPLOYEES if each.boss])


def test_two_conditions_that_are_only_types(tmp_path):
    kinds = ["Fan Pump", "Fan", "Pump", "Valve", "Fan Pump Valve", "Valve"] * 3
    machines = rows("Machine", "", [(f"Unit {n}",) for n in range(len(kinds))])
    parts = (
        f':Unit_{n} ex:hasPart :{kind}{n} . :{kind}{n} a ex:{kind} ; rdfs:label "{kind} {n}" .'
        for n, names in enumerate(kinds)
        for kind in names.split()
    )
    bench = Bench(tmp_path, machines + "\n".join(parts))
    listings = [each for each in proposed(bench.project, "Machine") if isinstance(each, m.Listing)]
    bench.essences = set(map(essence, listings))
    both = next(each for each in listings if len(each.all(m.Members)) == 3 and not each.all(m.Not))
    wanted = {link.target.removeprefix(EX) for link in both.all(m.Link)}
    check(bench, both, lambda: [f"Unit_{n}" for n, names in enumerate(kinds) if wanted <= {*names.split()}])


def test_a_value_of_what_is_described(trade):
    things = members("Supplier", to(trade.supplies, to_named(trade.category)))
    check(trade, m.Values(things, trade.city), lambda kind: [each.supplier.city for each in of_category(kind)])


def test_something_about_the_best(trade):
    dearest = max(PRODUCTS, key=lambda each: each.price)
    meaning = m.Values(m.Best(members("Product"), trade.price), along(trade.category))
    check(trade, meaning, lambda: dearest.categories)


def test_the_second_highest(trade):
    second = sorted(PRODUCTS, key=lambda each: -each.price)[1]
    check(trade, m.Listing(m.Best(members("Product"), trade.price, skipped=1)), lambda: [second.id])


def test_a_condition_on_a_count(trade):
    sizes = Counter(each.supplier.id for each in PRODUCTS)
    things = members("Supplier", m.Compared(summary("count", trade.supplies), "above"))
    check(trade, m.Listing(things), lambda least: [name for name, size in sizes.items() if size > float(least)])


def test_a_measure_by_group(trade):
    meaning = m.Grouped(members("Product"), along(trade.category), (m.Statistic("average", trade.price),))
    kinds = {kind for each in PRODUCTS for kind in each.categories}
    check(trade, meaning, lambda: [(kind, mean(each.price for each in of_category(kind))) for kind in kinds])


def test_groups_by_year(trade):
    meaning = m.Grouped(members("Order"), m.Year(trade.value("Order", "orderDate")))
    check(trade, meaning, lambda: Counter(order.year for order in ORDERS).items())


def test_the_commonest_value(trade):
    check(trade, m.Grouped(members("Supplier"), trade.country, places=1, shows_statistics=False), lambda: ["Peru"])


def test_a_share(trade):
    fragile = m.Flag(trade.value("Product", "isFragile"), True, '"true"^^<http://www.w3.org/2001/XMLSchema#boolean>')
    meaning = m.Share(members("Product", to_named(trade.category)), fragile)
    check(trade, meaning, lambda kind: [100 * mean(each.fragile for each in of_category(kind))])


def test_two_things_compared(trade):
    prices = {each.id: each.price for each in PRODUCTS}
    check(trade, m.Contrast(named("Product", 2), trade.price, "higher"), lambda *both: [max(both, key=prices.get)])


def test_two_fields_compared(trade):
    tests = (
        each.things.conditions
        for each in trade.proposed
        if isinstance(each, m.Listing) and each.all(m.Compared) and not each.all(m.Best)
    )
    test = next(first for first, *others in tests if not others and getattr(first, "other", None) in trade.sides)
    higher, lower = trade.sides.index(test.quantity), trade.sides.index(test.other)
    check(
        trade, m.Listing(members("Product", test)), lambda: [p.id for p in PRODUCTS if p.sides[higher] > p.sides[lower]]
    )


def test_limits_on_two_sides(trade):
    listings = (each for each in trade.proposed if isinstance(each, m.Listing) and isinstance(each.things, m.Members))
    meaning = next(each for each in listings if [test.bound for test in each.all(m.Compared)] == ["below"] * 2)
    first, second = (trade.sides.index(test.quantity) for test in meaning.things.conditions)
    check(
        trade,
        meaning,
        lambda one, other: [p.id for p in PRODUCTS if p.sides[first] < float(one) and p.sides[second] < float(other)],
    )


def test_a_rule_without_an_exception_is_answered_with_no(trade):
    check(trade, m.Exists(members("Product", m.Not(to(trade.supplier)))), lambda: False)


def test_a_tiny_class_is_asked_by_two_links_to_what_few_of_the_middle_class_lead_to(tmp_path):
    graph = rows("Maker", "", [("Acme",), ("Bolt",)]) + rows("Award", "", [("Gold",), ("Silver",)])
    graph += rows("Model", "", [(f"Model {n}",) for n in range(40)])
    graph += ":Model_0 ex:hasMaker :Acme ; ex:hasAward :Gold . :Model_1 ex:hasMaker :Bolt ; ex:hasAward :Silver ."
    bench = Bench(tmp_path, graph)
    bench.essences = set(map(essence, proposed(bench.project, "Maker")))
    winners = to(bench.link("Maker", "hasMaker", True), to_named(bench.link("Model", "hasAward")))
    check(bench, m.Listing(members("Maker", winners)), lambda award: [{"Gold": "Acme", "Silver": "Bolt"}[award]])


def test_a_volume(trade):
    volume = m.Arithmetic("product", m.Arithmetic("product", *trade.sides[:2]), trade.sides[2], "volume")
    meaning = m.Listing(m.Best(members("Product", to_named(trade.category)), volume))
    check(trade, meaning, lambda kind: [max(of_category(kind), key=lambda each: each.volume).id])


def test_price_times_quantity_summed_over_lines(trade):
    price = along(trade.link("OrderLine", "hasProduct"), trade.price)
    cost = m.Arithmetic("product", price, trade.value("OrderLine", "quantity"), "cost")
    total = summary("total", trade.link("Order", "hasOrderLine"), cost)
    dearest = sorted(ORDERS, key=lambda order: -order.cost)[:3]
    meaning = m.Table(m.Best(members("Order"), total, places=3), (m.Column(total),))
    check(trade, meaning, lambda: [(order.id, order.cost) for order in dearest], in_order=True)


def test_only_what_means_something_is_multiplied(trade):
    products = {each for meaning in trade.proposed for each in meaning.all(m.Arithmetic) if each.operator == "product"}
    factors = {frozenset(value.field.property.removeprefix(EX) for value in each.all(m.Value)) for each in products}
    sides = {"width_mm", "height_mm"}
    assert factors == set(map(frozenset, [sides, {*sides, "depth_mm"}, {"price", "quantity"}]))


def test_existence(trade):
    idle = {each.id for each in SUPPLIERS} - {each.supplier.id for each in PRODUCTS}
    check(trade, m.Exists(members("Supplier", m.Not(to(trade.supplies)))), lambda: bool(idle))


def test_a_table_with_gaps_across_a_link(trade):
    email, phone = (trade.value("Employee", name) for name in ("email", "phone"))
    columns = m.Column(email), m.Column(along(trade.link("Employee", "memberOf"))), m.Column(phone, optional=True)
    table = next(
        each
        for each in trade.proposed
        if getattr(each, "columns", ()) == columns and each.things == members("Employee")
    )
    check(
        trade, table, lambda: [(each.id, f"{each.id}@example.org", each.department, each.phone) for each in EMPLOYEES]
    )


def test_a_sorted_table(trade):
    by_price = (each for each in trade.proposed if isinstance(each, m.Table) and each.sorted_by == trade.price)
    tables = islice((each for each in by_price if each.columns[0].quantity == trade.price), 5)
    answers = [found for table in tables for found in trade.answers(table, most=2).values()]
    assert answers
    for found in answers:
        prices = [int(row[1]) for row in found]
        assert prices == sorted(prices, reverse=True)


def test_part_of_a_name(trade):
    name = next(
        part.value
        for each in trade.proposed
        for part in each.all(m.Containing)
        if part.value.field.owner == EX + "Product"
    )
    meaning = m.Listing(members("Product", m.Containing(name)))
    check(trade, meaning, lambda part: [each.id for each in PRODUCTS if part.lower() in each.name.lower()])


def test_any_depth(trade):
    bosses = {each.id: each.boss for each in EMPLOYEES}

    def is_under(name, top):
        return bosses[name] is not None and (bosses[name] == top or is_under(bosses[name], top))

    deep = next(
        link for each in trade.proposed for link in each.all(m.Link) if link.any_depth and not link.steps[0].inverse
    )
    meaning = m.Listing(members("Employee", to_named(deep)))
    check(trade, meaning, lambda top: [name for name in bosses if is_under(name, top)])


def test_a_build_has_every_family_that_is_composed(tmp_path):
    built = build_graph(tmp_path, TRADE, templates={"per_class": 120}, questions={"per_template": 1})
    families = {template["family"] for template in built.templates}
    assert families >= {"text", "existence", "share", "contrast", "arithmetic", "grouped", "table", "superlative"}


@pytest.mark.parametrize("most", [2, 3, 4, 5])
def test_a_higher_max_hops_gives_longer_paths(tmp_path, most):
    assert max(map(hops, proposed(loaded(tmp_path, CHAIN, max_hops=most), "Pump"))) == most


@pytest.mark.parametrize("most", range(5))
def test_a_higher_max_conditions_gives_longer_descriptions(tmp_path, most):
    meanings = proposed(loaded(tmp_path, TRADE, max_conditions=most), "Product")
    assert max(conditions(each) for each in meanings if isinstance(each, m.Listing)) == most


def test_nothing_is_composed_on_when_a_record_was_made_or_edited(tmp_path):
    days = [[f'"{year + n % 3}-03-{n + 1:02}"^^xsd:date' for year in (1990, 2010, 2020)] for n in range(24)]
    graph = rows("Film", "releaseDate created edited", [(f"Film {n}", *dates) for n, dates in enumerate(days)])
    asked = {value.field.property for each in proposed(loaded(tmp_path, graph)) for value in each.all(m.Value)}
    assert EX + "releaseDate" in asked
    assert not asked & {EX + "created", EX + "edited"}


def test_a_small_edit_keeps_most_of_the_first_proposals(trade, tmp_path):
    more = ':extra a ex:Supplier ; rdfs:label "Yew Works" ; ex:country "Mali" ; ex:city "Gao" .'
    before, after = (
        {*map(template_id, proposed(each, most=8))} for each in (trade.project, loaded(tmp_path, TRADE + more))
    )
    assert len(before & after) > 0.85 * len(before)


def test_every_combination_that_scores_enough_comes_once():
    lists = [[ScoredPart(1 / (place + 1), f"{name}{place}") for place in range(6)] for name in "abc"]
    found = [tuple(part.sort for part in parts) for parts in best_first(lists, 5, 0)]
    assert len(found) == len(set(found)) == 6**3
    assert all(a.score * b.score * c.score >= 0.1 for a, b, c in best_first(lists, 5, 0.1))


def test_every_two_main_conditions_come_before_anything_else(trade):
    first = {essence(each) for each in essentials.by_two_conditions(trade.project.makers.survey(EX + "Product"))}
    mains = to_named(trade.category), to_named(trade.supplier), m.Compared(trade.price, "above")
    assert first >= {essence(m.Listing(members("Product", *pair))) for pair in combinations(mains, 2)}


def test_a_long_clause_is_never_one_of_three(trade):
    described = descriptions_of(trade.project.makers.survey(EX + "Product"))
    triples = [each.things for each in described if len(each.clauses) > 2]
    assert triples
    assert not any(inner.conditions for things in triples for inner in things.all(m.Members)[1:])


def test_a_window_of_ranks_over_a_whole_class_has_linked_columns(trade):
    table = next(rankings.windows(trade.project.makers.survey(EX + "Product")))
    (found,) = trade.answers(table, most=1).values()
    assert [row[0] for row in found] == [each.id for each in sorted(PRODUCTS, key=lambda each: -each.price)[5:10]]
    assert any(isinstance(column.quantity, m.Along) for column in table.columns)


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """Kit n has n + 1 of each of the items n to n + 2. The numbers are text, and one line of kit 0 has two."""
    graph = rows("Kit", "", [(f"Kit {n}",) for n in range(12)]) + rows("Item", "", [(f"Item {n}",) for n in range(14)])
    for kit in range(12):
        for item in range(kit, kit + 3):
            graph += f"""
                :Kit_{kit} ex:hasEntry :e{kit}_{item} .
                :e{kit}_{item} a ex:Entry ; ex:hasItem :Item_{item} ; ex:quantity "{kit + 1}" ."""
    bench = Bench(tmp_path_factory.mktemp("kits"), graph + ':e0_0 ex:quantity "40" .')
    bench.essences = set(map(essence, proposed(bench.project, "Kit")))
    return bench


def test_a_line_that_only_counts_an_item_goes_unsaid(kits):
    items = m.link_of(*kits.link("Kit", "hasEntry").steps, *kits.link("Entry", "hasItem").steps)
    check(
        kits,
        m.Listing(members("Kit", to_named(items))),
        lambda item: [f"Kit_{n}" for n in range(12) if 0 <= int(item.removeprefix("Item_")) - n < 3],
    )


def test_quantities_in_text_are_summed_except_where_a_line_has_two(kits):
    total = m.Values(named("Kit"), summary("total", kits.link("Kit", "hasEntry"), kits.value("Entry", "quantity")))
    check(kits, total, lambda kit: [3 * (int(kit.removeprefix("Kit_")) + 1)])
    assert {kit for (kit,) in kits.answers(total, most=20)} == {f"Kit_{n}" for n in range(1, 12)}


def test_a_rule_about_a_subclass_at_the_far_end(tmp_path):
    graph = rows("Team", "", [(f"Team {n}",) for n in range(5)]) + "ex:Coach rdfs:subClassOf ex:Person ."
    for n in range(20):
        graph += f':p{n} a ex:{"Coach" if n < 4 else "Person"} ; rdfs:label "Ada {n}" ; ex:memberOf :Team_{n % 5} .'
    bench = Bench(tmp_path, graph)
    rules = [each for each in proposed(bench.project, "Team") if isinstance(each, m.Exists) and each.all(m.Not)]
    answers = {each.all(m.Link)[0].target: [*bench.answers(each).values()] for each in rules}
    assert answers == {EX + "Coach": [True], EX + "Person": [False]}


def test_two_amounts_are_compared_though_a_stray_thing_has_two_values(tmp_path):
    shops = rows("Shop", "revenue cost", [(f"Shop {n}", 100 + 10 * n, 400 - 9 * n) for n in range(30)])
    bench = Bench(tmp_path, shops + ":Shop_3 ex:revenue 135 ; ex:cost 380 .")
    clauses = Criteria(bench.project.makers.survey(EX + "Shop")).clauses()
    assert [each.score > 0 for each in clauses if each.sort == "fields"] == [True]
