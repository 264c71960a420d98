"""The kinds that every class is asked in full get the answers that plain Python works out."""

from collections import Counter
from statistics import mean

import pytest

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed import basics, staples, tables
from kgqa_pipeline.recipes.plain.lists import housemates
from kgqa_pipeline_tests.bindings.bench import Bench, rows
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.recipes.trade import ORDERS, PRODUCTS, TRADE

SHELVES = {"Attic": 9, "Barn": 7, "Cellar": 7, "Depot": 4, "Garage": 3, "Loft": 2}
CRATES = rows("Room", "", [(name,) for name in SHELVES]) + rows(
    "Crate", "storedIn", [(f"{room} crate {n}", f":{room}") for room, count in SHELVES.items() for n in range(count)]
)
HOUSE = (
    rows("Floor", "", [("Ground",), ("Upper",)])
    + rows("Room", "inFloor", [("Hall", ":Ground"), ("Den", ":Ground"), ("Study", ":Upper"), ("Nursery", ":Upper")])
    + rows("Lamp", "locatedIn", [("Lamp A", ":Hall"), ("Lamp B", ":Den"), ("Lamp C", ":Study")])
    + rows("Heater", "inFloor", [("Heater A", ":Ground"), ("Heater B", ":Upper")])
)


@pytest.fixture(scope="module")
def trade(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("trade"), TRADE)


def answers(bench, recipe, class_name, wanted=lambda _: True):
    meanings = filter(wanted, recipe(bench.project.makers.survey(EX + class_name)))
    found = [each for meaning in meanings for each in bench.answers(meaning, most=3).items()]
    assert found
    return found


def reads(name):
    return lambda meaning: any(each.field.property == EX + name for each in meaning.all(m.Value))


def test_the_best_under_two_limits_is_asked_by_a_lesser_measure_too(trade):
    heaviest = answers(trade, staples.by_their_sides, "Product", reads("weight_g"))
    (meaning,) = filter(reads("weight_g"), staples.by_their_sides(trade.project.makers.survey(EX + "Product")))
    axes = [EX + name for name in ("width_mm", "height_mm", "depth_mm")]
    sides = [axes.index(each.quantity.field.property) for each in meaning.all(m.Compared)]
    for (group, *limits), found in heaviest:
        within = (each for each in PRODUCTS if group in (each.supplier.id, *each.categories))
        fit = (p for p in within if all(p.sides[at] < float(most) for at, most in zip(sides, limits, strict=True)))
        assert found == [(max(fit, key=lambda each: each.weight).id,)]


def test_the_holders_of_a_role_are_asked_for_a_whole_group(trade):
    def asks_for_managers(meaning):
        return meaning.quantity.link.target == EX + "Employee"

    for (group,), found in answers(trade, staples.linked_within, "Product", asks_for_managers):
        within = (each for each in PRODUCTS if group in (each.supplier.id, *each.categories))
        assert set(found) == {(each.manager.id,) for each in within if each.manager}


def test_those_that_lack_a_usual_link_are_listed(trade):
    found = [set(listed) for _, listed in answers(trade, basics.lacking, "Product")]
    assert {(each.id,) for each in PRODUCTS if not each.manager} in found


def test_those_that_lack_a_link_get_a_contact_list_by_name(tmp_path):
    names = ["Ada", "Bea", "Cyd", "Dov", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lev"]
    staff = [
        (name, f'"{name}@example.org"', f'"+47 555 01{n:02}"' if n % 4 else None, f":{names[n % 3]}" if n > 2 else None)
        for n, name in enumerate(names)
    ]
    bench = Bench(tmp_path, rows("Employee", "email phone hasManager", staff))
    lists = tables.contact_lists(bench.project.makers.survey(EX + "Employee"))
    (table,) = (each for each in lists if each.things.all(m.Link)[0].steps[0].inverse)
    assert table.sorted_by
    (found,) = bench.answers(table).values()
    assert [(row[0], row[-1] is None) for row in found] == [(name, not phone) for name, _, phone, _ in staff[3:]]


def test_a_derived_measure_is_averaged_by_group(trade):
    def by_supplier(meaning):
        return meaning.key.link.target == EX + "Supplier" and meaning.key.quantity is None

    ((_, found),) = answers(trade, staples.worked_out_by_group, "Product", by_supplier)
    for supplier, average in found:
        volumes = (each.volume for each in PRODUCTS if each.supplier.id == supplier)
        assert float(average) == pytest.approx(mean(volumes))


def test_wholes_are_ranked_by_the_average_of_their_lines(trade):
    def by_order_and_cost(meaning):
        return meaning.places and meaning.key.link.target == EX + "Order" and meaning.all(m.Arithmetic)

    ((_, [(order, average)]),) = answers(trade, basics.line_items, "OrderLine", by_order_and_cost)
    best = max(ORDERS, key=lambda each: each.cost / len(each.lines))
    assert (order, float(average)) == (best.id, pytest.approx(best.cost / len(best.lines)))


def test_leaders_that_tie_with_each_other_are_asked_for_in_no_order(tmp_path):
    bench = Bench(tmp_path, CRATES)
    (leaders,) = staples.leading_groups(bench.project.makers.survey(EX + "Crate"))
    assert set(*bench.answers(leaders).values()) == {(room,) for room, _ in Counter(SHELVES).most_common(3)}
    template = bench.project.makers.renderer.template(leaders, "leaders")
    assert not template.query.ordered
    assert not any("first" in each for each in template.paraphrases)


def test_leaders_that_tie_with_the_next_are_not_asked_for(tmp_path):
    bench = Bench(tmp_path, CRATES + rows("Crate", "storedIn", [(f"Spare {n}", ":Depot") for n in range(3)]))
    (leaders,) = staples.leading_groups(bench.project.makers.survey(EX + "Crate"))
    assert not bench.bindings(leaders)


def test_a_container_is_found_by_what_stands_beside_it(tmp_path):
    found = dict(answers(Bench(tmp_path, HOUSE), housemates, "Room"))
    assert set(found["Heater_B",]) == {("Study",), ("Nursery",)}


def test_what_lies_in_a_container_itself_is_told_from_what_lies_deeper(tmp_path):
    lamps = [("Lamp D", ":Ground"), ("Lamp E", ":Ground"), ("Lamp F", ":Upper")]
    bench = Bench(tmp_path, HOUSE + rows("Lamp", "locatedIn", lamps))
    (direct,) = basics.directly_within(bench.project.makers.survey(EX + "Lamp"))
    assert set(bench.answers(direct)["Ground",]) == {("Lamp_D",), ("Lamp_E",)}
    assert all(
        "directly" in each for each in bench.project.makers.renderer.template(bench.slotted(direct), "id").paraphrases
    )


def test_a_place_is_paired_with_what_lies_two_links_away(trade):
    def lists_by_category(meaning):
        return isinstance(meaning, m.Listing) and m.Named(EX + "Category") in meaning.walk()

    for (category, place), found in answers(trade, staples.near_and_far, "Supplier", lists_by_category):
        suppliers = (each.supplier for each in PRODUCTS if category in each.categories)
        assert set(found) == {(each.id,) for each in suppliers if place in (each.country, each.city)}


PORTS = ("Aden", "Bari", "Cork", "Doha")
CROSSINGS = {"Gull": (0, 1, 40), "Tern": (1, 2, 75), "Skua": (2, 3, 120), "Auk": (3, 0, 260), "Loon": (0, 2, 310)}
FERRIES = rows("Port", "", [(name,) for name in PORTS]) + rows(
    "Ferry", "connects length_m", [(name, f":{PORTS[a]}, :{PORTS[b]}", m) for name, (a, b, m) in CROSSINGS.items()]
)


def test_what_joins_two_things_is_found_by_both(tmp_path):
    for ends, [(ferry,)] in answers(Bench(tmp_path, FERRIES), basics.between_two, "Ferry"):
        assert set(ends) == {PORTS[at] for at in CROSSINGS[ferry][:2]}


def test_those_beyond_a_threshold_are_shown_with_what_they_join(tmp_path):
    def shows_ports(meaning):
        return meaning.all(m.Along) and meaning.all(m.Compared)

    for (least,), found in answers(Bench(tmp_path, FERRIES), staples.with_their_links, "Ferry", shows_ports):
        longer = {name: row for name, row in CROSSINGS.items() if row[2] > float(least)}
        assert set(found) == {(name, str(row[2]), PORTS[at]) for name, row in longer.items() for at in row[:2]}


def test_a_thing_is_placed_at_each_level_from_the_innermost(tmp_path):
    found = {lamp: row[-2:] for (lamp,), (row,) in answers(Bench(tmp_path, HOUSE), basics.whereabouts, "Lamp")}
    assert found == {"Lamp_A": ("Hall", "Ground"), "Lamp_B": ("Den", "Ground"), "Lamp_C": ("Study", "Upper")}
