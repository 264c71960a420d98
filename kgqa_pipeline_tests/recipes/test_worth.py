"""Most of a corpus is what people would ask, and the rest is there once."""

from collections import Counter

import numpy as np
import pytest

from kgqa_pipeline.bindings.thresholds import thresholds
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.reach import Reach
from kgqa_pipeline.recipes.variety import Variety
from kgqa_pipeline.recipes.worth import Worth
from kgqa_pipeline.templates.budget import WORTH_ASKING
from kgqa_pipeline_tests.bindings.bench import Bench, along, members, rows, to_named
from kgqa_pipeline_tests.building import EX, build_graph, query_step

TOWNS = ("Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch")


def mills(number):
    towns = (f':t{n} a ex:Town ; rdfs:label "{name}" .' for n, name in enumerate(TOWNS))
    rows = (
        f""":m{n} a ex:Mill ; rdfs:label "Mill {TOWNS[n % 5]} {n}" ; ex:locatedIn :t{n % 6} ; ex:heightInMetres {11 + n * 37 % 331} ;
        <http://purl.org/dc/terms/modified> "20{10 + n % 13}-03-{10 + n % 17}"^^xsd:date ;
        ex:motto "Grind {n}"@en, "Mahlen {n}"@de, "Moudre {n}"@fr, "Moler {n}"@es ."""
        for n in range(number)
    )
    return " ".join((*towns, *rows))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_graph(tmp_path_factory.mktemp("mills"), mills(120))


def asking(built, *parts):
    return [each for each in built.questions if all(part in query_step(each)["args"]["query"] for part in parts)]


def test_bookkeeping_is_covered_and_rare(built):
    assert 1 <= len(asking(built, "modified")) <= 0.03 * len(built.questions)
    assert len(asking(built, "height")) > 20 * len(asking(built, "modified"))


def test_one_question_stands_for_all_other_languages(built):
    languages = Counter({tag: len(asking(built, "motto", f'"{tag}"')) for tag in ("en", "de", "fr", "es")})
    assert languages["en"] > 5
    assert languages.total() - languages["en"] <= 1


def test_heights_are_ranked_and_cut_within_a_town_but_never_added_up(built):
    assert asking(built, "locatedIn", "height", "ORDER BY DESC")
    assert len(asking(built, "locatedIn", "height", "FILTER")) >= len(TOWNS)
    assert not asking(built, "height", "SUM(")


def test_a_good_template_grows_with_the_data_but_more_slowly(tmp_path_factory):
    def heights(number):
        corpus = build_graph(tmp_path_factory.mktemp("heights"), mills(number), templates={"families": "attribute"})
        lookups = (each for each in corpus.templates if each["family"] == "attribute" and "height" in each["name"])
        return max(len(each["questions"]) for each in lookups)

    few = heights(60)
    assert 2 * few <= heights(600) <= 5 * few


def test_thresholds_are_round_and_single_out_the_few():
    numbers = np.array([0.0002, 0.004, *np.arange(101.5, 980, 3.7)])
    found = [each.number for each in thresholds(numbers, "number", "above", 0)]
    assert all(number >= 10 and number % 10 == 0 for number in found)
    assert found[0] % 100 == 0
    assert (numbers > found[0]).mean() <= 0.6


def test_no_threshold_splits_the_month_of_a_date_that_may_lack_its_day():
    def days_between(*dates):
        numbers = np.array(dates, dtype="datetime64[D]").astype(float)
        return [each.filler.term for each in thresholds(numbers, "date", "above", 0)]

    assert days_between("1961-11-02", "1961-11-28") == ['"1961-11-15"']
    assert days_between("1961-11-01", "1961-11-28") == []


def test_a_measure_of_what_several_things_share_is_not_averaged_once_for_each(tmp_path):
    staff = {"Ironside": 75, "Foxglove": 11, "Larkspur": 18, "Millrace": 60, "Northgate": 86, "Oakum": 29}
    breweries = [f':{name} a ex:Brewery ; rdfs:label "{name}" ; ex:employees {size} .' for name, size in staff.items()]
    beers = [
        f':b{n} a ex:Beer ; rdfs:label "Beer {n}" ; ex:style "{("Stout", "Lager", "Porter")[n % 3]}" ; ex:brewedBy :{[*staff][n * n % 11 % 6]} .'
        for n in range(40)
    ]
    built = build_graph(tmp_path, "\n".join(breweries + beers), templates={"per_class": 400})
    queries = [query_step(each)["args"]["query"] for each in built.questions if each["class"] == "ex:Beer"]
    borrowing = [query for query in queries if "ex:employees" in query]
    assert borrowing
    assert [query for query in borrowing if "AVG(" in query or "SUM(" in query] == []


def test_no_threshold_keeps_all_but_the_most_negative_of_what_is_mostly_positive():
    numbers = np.array([-900.0, -300, 120, 350, 640, 880, 1300])
    assert min(each.number for each in thresholds(numbers, "number", "above", 0)) == 0
    assert min(each.number for each in thresholds(numbers, "number", "below", 0)) < 0


def test_a_minor_property_is_looked_up_and_chooses_nothing(built, tmp_path):
    (lexicon := tmp_path / "words.yaml").write_text("properties: {heightInMetres: {minor: true}}")
    minor = build_graph(tmp_path, mills(120), lexicon=lexicon)
    assert 1 <= len(asking(minor, "height")) < len(asking(built, "height")) / 4
    assert not asking(minor, "locatedIn", "height", "FILTER")


def test_less_is_asked_by_way_of_a_connector(built, tmp_path):
    (lexicon := tmp_path / "words.yaml").write_text("classes: {Town: {connector: true}}")
    joined = build_graph(tmp_path, mills(120), lexicon=lexicon)
    assert 1 <= len(asking(joined, "locatedIn")) < len(asking(built, "locatedIn")) / 3


def test_an_answer_that_nearly_all_share_is_seldom_asked_for(tmp_path):
    rows = (
        f':m{n} a ex:Mill ; rdfs:label "Mill {TOWNS[n % 5]} {n}" ; ex:colour "{"red" if n else "blue"}" ; ex:grain "{TOWNS[n % 4]}" .'
        for n in range(40)
    )
    corpus = build_graph(tmp_path, " ".join(rows), templates={"families": "attribute"})
    assert 1 <= len(asking(corpus, "colour")) < len(asking(corpus, "grain")) / 3


def test_a_family_that_is_named_is_asked_however_little_it_is_worth(tmp_path):
    corpus = build_graph(tmp_path, mills(12), templates={"families": "text"})
    assert {each["family"] for each in corpus.templates} == {"text"}


@pytest.fixture(scope="module")
def sails(tmp_path_factory):
    """Each boat has two sails, which are named after it, and each town makes eight."""
    boats = [f"Skiff{letter * 3}" for letter in "abcdefghijkl"]
    table = [(f"{boats[n // 2]} sail {n % 2}", f":{boats[n // 2]}", f":{TOWNS[n % 3]}", 5 + 3 * n) for n in range(24)]
    others = rows("Boat", "", [(each,) for each in boats]) + rows("Town", "", [(each,) for each in TOWNS[:3]])
    return Bench(tmp_path_factory.mktemp("sails"), others + rows("Sail", "belongsTo locatedIn area_m2", table))


def is_worth_asking(bench, meaning):
    return Worth(bench.project.makers.survey(m.root_of(meaning))).of(meaning) > WORTH_ASKING


@pytest.mark.parametrize(("link", "expected"), [("belongsTo", False), ("locatedIn", True)])
def test_the_two_parts_of_one_thing_are_not_ranked_averaged_or_sifted(sails, link, expected):
    scope, area = to_named(sails.link("Sail", link)), sails.value("Sail", "area_m2")
    meanings = (
        m.Listing(m.Best(members("Sail", scope), area)),
        m.Measure("average", members("Sail", scope), area),
        m.Listing(members("Sail", scope, m.Compared(area, "above"))),
    )
    assert [is_worth_asking(sails, each) for each in meanings] == [expected] * 3
    assert is_worth_asking(sails, m.Measure("total", members("Sail", scope), area))


@pytest.mark.parametrize(("function", "expected"), [("average", False), ("total", True)])
def test_groups_are_cut_by_a_total_and_seldom_by_an_average(sails, function, expected):
    town, statistic = along(sails.link("Sail", "locatedIn")), m.Statistic(function, sails.value("Sail", "area_m2"))
    assert is_worth_asking(sails, m.Grouped(members("Sail"), town, (statistic,), having="above")) == expected


def test_names_can_tell_whether_a_link_holds(sails):
    paths = sails.project.makers.survey(EX + "Sail").paths
    assert [paths.is_evident(Reach((sails.link("Sail", each),))) for each in ("belongsTo", "locatedIn")] == [
        True,
        False,
    ]


def test_a_link_of_one_small_subclass_is_asked_of_that_class(tmp_path):
    kinds = "".join(f"ex:{each} rdfs:subClassOf ex:Vehicle .\n" for each in ("Bus", "Van", "Truck"))
    others = rows("Route", "", [("Coast",), ("Hill",)])
    others += rows("Van", "", [(f"Van V{n}",) for n in range(8)]) + rows(
        "Truck", "", [(f"Truck T{n}",) for n in range(8)]
    )
    buses = rows("Bus", "serves", [(f"Bus B{n}", (":Coast", ":Hill")[n % 2]) for n in range(8)])
    bench = Bench(tmp_path, kinds + others + buses)
    lists = (m.Listing(members(each, to_named(bench.link(each, "serves")))) for each in ("Bus", "Vehicle"))
    assert [is_worth_asking(bench, each) for each in lists] == [True, False]


@pytest.mark.parametrize(
    ("kind", "plain", "roundabout"),
    [
        ("Mill", 16, 2),
        ("Mill_XQZ", 8, 2),
    ],
)
def test_what_may_read_badly_is_seldom_repeated(tmp_path, kind, plain, roundabout):
    towns = [f"{name}{end}" for name in TOWNS[:4] for end in ("by", "ton", "ford", "wick")]
    table = [(f"{TOWNS[n % 5]} {n}", f":{towns[n % 16]}", 11 + 7 * n) for n in range(48)]
    bench = Bench(tmp_path, rows("Town", "", [(each,) for each in towns]) + rows(kind, "locatedIn height", table))
    variety, in_a_town = (
        Variety(bench.project.makers.survey(EX + kind)),
        members(kind, to_named(bench.link(kind, "locatedIn"))),
    )
    assert variety.of(m.Listing(in_a_town)) == plain
    assert variety.of(m.Values(in_a_town, bench.value(kind, "height"))) == roundabout
