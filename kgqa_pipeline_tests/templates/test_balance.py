"""How a class shares its questions between plain and composed templates."""

import pytest

from kgqa_pipeline.templates.balance import Balance, Claim, Supply
from kgqa_pipeline_tests.building import build_graph


def claim(bindings, merit, composed=False, can_wait=True):
    return Claim(Supply(lambda: ((n,) for n in range(bindings)), can_wait), composed, merit)


def settled(claims, reserve=()):
    balance, reserve = Balance(), iter(reserve)
    balance.settle(claims, reserve, composed_per_plain=1)
    return [balance.gives(each) for each in claims], len(list(reserve))


@pytest.mark.parametrize("can_wait", [True, False])
def test_a_search_goes_on_where_it_stopped(can_wait):
    supply = claim(5, 1, can_wait=can_wait).supply
    assert (supply.first(2), supply.promises(9)) == (((0,), (1,)), 9)
    assert (supply.first(9), supply.promises(9)) == (tuple((n,) for n in range(5)), 5)


def test_composed_templates_make_up_for_one_that_runs_out_by_their_merits():
    composed = [claim(3, 8, True), claim(500, 8, True), claim(500, 2, True), claim(500, 0, True)]
    (plain, spent, better, worse, lesser), left = settled([claim(500, 100), *composed], [claim(9, 1, True)])
    assert (plain, spent, lesser, left) == (100, 3, 1, 1)
    assert better == pytest.approx(4 * worse, abs=1)
    assert 100 <= spent + better + worse + lesser <= 120


def test_no_composed_template_is_repeated_far_beyond_its_merit_or_more_than_any_plain_one():
    (*_, best, barely), _ = settled([*(claim(500, 40) for _ in range(9)), claim(500, 20, True), claim(500, 0.1, True)])
    assert (best, round(barely)) == (60, 6)


def test_only_as_much_of_the_reserve_is_made_as_is_needed():
    assert settled([claim(20, 20)], [claim(10, 5, True) for _ in range(5)]) == ([20], 3)


def test_the_most_repeated_plain_templates_give_way_last():
    (often, seldom, *composed), _ = settled([claim(500, 120), claim(500, 10), claim(20, 9, True), claim(20, 9, True)])
    assert (seldom, composed) == (10, [20, 20])
    assert 0.35 < 40 / (40 + often + seldom) < 0.5


def test_a_class_of_which_nothing_is_composed_keeps_all_its_questions():
    assert settled([claim(500, 120), claim(500, 60)]) == ([120, 60], 0)


def test_a_graph_that_allows_few_composed_questions_says_so(tmp_path):
    words = "".join(f':w{n} a ex:Word ; rdfs:label "Word {n}" ; ex:meaning "Sense {n}" .\n' for n in range(9))
    assert build_graph(tmp_path, words).manifest.shortfalls == [
        "0% of the generated questions are composed, where the aim is 35%. "
        "The recipes find too few that are sound and worth asking for ex:Word."
    ]
