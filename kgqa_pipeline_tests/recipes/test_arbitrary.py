"""What goes together in a question, and what is an arbitrary choice."""

from itertools import combinations

import pytest
import yaml

from kgqa_pipeline.graph.vocabulary import XSD
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed import basics
from kgqa_pipeline.recipes.worth import Worth
from kgqa_pipeline_tests.bindings.bench import Bench, along, members, rows, summary, to, to_named
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.recipes.test_worth import is_worth_asking

PORTS = [f"{name}{end}" for name in ("Alder", "Birch", "Cedar", "Elm") for end in ("by", "ton", "ford", "wick")]
COUNTRIES = ("Peru", "Chile", "Ghana", "Kenya")
LEXICON = """
properties:
  inCountry: {forward: "are in {}", backward: "contain {}"}
  locatedIn: {forward: "are in {}", backward: "contain {}"}
  connects: {forward: "connect {}", backward: "are connected by {}"}
  power: {noun: power, unit: kW, use: amount, frame: power}
  voltage: {noun: voltage, unit: V, use: measure}
  length: {noun: length, unit: m, use: measure}
  width: {noun: width, use: measure, frame: width}
  price: {noun: price, unit: EUR, use: measure, frame: money}
"""


def day(year):
    return f'"{year}-05-17"^^xsd:date'


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    places = rows("Country", "", zip(COUNTRIES))
    places += rows("Port", "inCountry", [(name, f":{COUNTRIES[n % 4]}") for n, name in enumerate(PORTS)])
    ships = [
        (
            *(f"Skiff {PORTS[n % 7]} {chr(65 + n // 7)}", f":{PORTS[n % 16]}", 90 + 37 * n, (110, 230, 400)[n % 3]),
            *(11 + 3 * n, 2 + n, 900 * n + 70, day(1990 + n % 9), day(2001 + n % 11), str(n % 5 == 0).lower()),
        )
        for n in range(160)
    ]
    sailors = [
        (f"{PORTS[n % 16]} {PORTS[n // 16]}", f":{COUNTRIES[n % 4]}", day(1960 + n % 30), day(2000 + n % 17))
        for n in range(64)
    ]
    pairs = list(combinations(PORTS, 2))[::4]
    routes = [(f"Lane {PORTS[n % 5]} {n}", f":{a}, :{b}", 40 + 13 * n) for n, (a, b) in enumerate(pairs)]
    turtle = places + rows("Ship", "locatedIn power voltage length width price launchDate saleDate isDamaged", ships)
    turtle += rows("Employee", "inCountry birthDate hireDate", sailors) + rows("Route", "connects length", routes)
    return Bench(tmp_path_factory.mktemp("fleet"), turtle, yaml.safe_load(LEXICON))


def backwards(link):
    return m.link_of(m.backwards(link.steps[0]))


def in_a_port(fleet, *conditions):
    return members("Ship", to_named(fleet.link("Ship", "locatedIn")), *conditions)


@pytest.mark.parametrize(("field", "expected"), [("length", True), ("power", False), ("voltage", False)])
def test_what_flows_and_standard_sizes_are_not_averaged(fleet, field, expected):
    assert is_worth_asking(fleet, m.Measure("average", in_a_port(fleet), fleet.value("Ship", field))) == expected


@pytest.mark.parametrize(
    ("field", "bound", "expected"),
    [("length", "below", True), ("price", "between", True), ("length", "between", False)],
)
def test_only_some_figures_come_in_bands(fleet, field, bound, expected):
    things = in_a_port(fleet, m.Compared(fleet.value("Ship", field), bound))
    assert is_worth_asking(fleet, m.Listing(things)) == expected


def test_a_limit_without_its_unit_is_worth_less(fleet):
    worth = Worth(fleet.project.makers.survey(EX + "Ship"))
    limits = (m.Compared(fleet.value("Ship", each), "above") for each in ("length", "width"))
    with_a_unit, without = (worth.of(m.Listing(in_a_port(fleet, each))) for each in limits)
    assert without < 0.7 * with_a_unit


def test_a_count_is_limited_from_below_and_only_among_many_groups(fleet):
    ships = summary("count", fleet.link("Port", "locatedIn", inverse=True))
    staff = summary("count", backwards(fleet.link("Employee", "inCountry")))
    limits = ("Port", ships, "above"), ("Port", ships, "below"), ("Country", staff, "above")
    lists = [m.Listing(members(name, m.Compared(count, bound))) for name, count, bound in limits]
    assert [is_worth_asking(fleet, each) for each in lists] == [True, False, False]


def test_a_share_is_of_a_large_group(fleet):
    damaged = m.Flag(fleet.value("Ship", "isDamaged"), True, f'"true"^^<{XSD}boolean>')
    assert is_worth_asking(fleet, m.Share(members("Ship"), damaged))
    assert not is_worth_asking(fleet, m.Share(in_a_port(fleet), damaged))
    assert not is_worth_asking(fleet, m.Share(members("Ship"), to_named(fleet.link("Ship", "locatedIn"))))


def test_a_date_goes_with_a_place_but_not_with_another_date(fleet):
    launched, sold = m.Equals(m.Year(fleet.value("Ship", "launchDate"))), fleet.value("Ship", "saleDate")
    assert is_worth_asking(fleet, m.Listing(in_a_port(fleet, m.Compared(sold, "above"))))
    assert not is_worth_asking(fleet, m.Listing(members("Ship", launched, m.Compared(sold, "above"))))


@pytest.mark.parametrize(("field", "expected"), [("hireDate", True), ("birthDate", False)])
def test_a_group_is_not_sifted_by_births(fleet, field, expected):
    conditions = to_named(fleet.link("Employee", "inCountry")), m.Compared(fleet.value("Employee", field), "above")
    assert is_worth_asking(fleet, m.Listing(members("Employee", *conditions))) == expected


def test_a_thing_with_a_name_is_not_pointed_at_by_one_of_its_parts(fleet):
    country = fleet.link("Employee", "inCountry")
    by_a_port = to(country, to_named(backwards(fleet.link("Port", "inCountry"))))
    by_a_country = to(fleet.link("Ship", "locatedIn"), to_named(fleet.link("Port", "inCountry")))
    assert not is_worth_asking(fleet, m.Listing(members("Employee", by_a_port)))
    assert is_worth_asking(fleet, m.Listing(members("Ship", by_a_country)))


def test_a_table_has_at_most_one_tail(fleet):
    length, port = fleet.value("Ship", "length"), fleet.link("Ship", "locatedIn")
    country = along(port, along(fleet.link("Port", "inCountry")))
    ships = members("Ship", m.Compared(length, "above"))
    tidy, involved = (m.Column(length), m.Column(along(port))), (m.Column(length, optional=True), m.Column(country))
    assert [is_worth_asking(fleet, m.Table(ships, each)) for each in (tidy, involved)] == [True, False]


def test_what_joins_two_things_is_asked_for_its_figures(fleet):
    end, length = to_named(fleet.link("Route", "connects")), fleet.value("Route", "length")
    asked = m.Values(members("Route", end, end), length)
    assert asked in basics.about_what_joins(fleet.project.makers.survey(EX + "Route"))
    assert is_worth_asking(fleet, asked)


def test_many_groups_are_checked_for_a_state_with_either_answer(tmp_path):
    valves = [(f"Valve {n}", f":{PORTS[n % 16]}", str(n < 8).lower()) for n in range(48)]
    bench = Bench(tmp_path, rows("Port", "", zip(PORTS)) + rows("Valve", "locatedIn isOpen", valves))
    checks = basics.any_in_a_state(bench.project.makers.survey(EX + "Valve"))
    any_open = next(each for each in checks if each.all(m.Flag)[0].truth)
    answers = list(bench.answers(any_open).values())
    assert (answers.count(True), answers.count(False)) == (8, 8)
