"""A limit is one that people would draw."""

import numpy as np
import pytest

from kgqa_pipeline.bindings.thresholds import FieldSpread, bands, thresholds


def cuts(numbers, bound="above", scale="number", among=None):
    spread = among and FieldSpread.of(np.array(among, float))
    return sorted(each.number for each in thresholds(np.array(numbers, float), scale, bound, 0, spread=spread))


def test_no_threshold_keeps_nearly_everything():
    one_is_off = [0, *[299.2, 301.4] * 5]
    assert cuts(one_is_off) == [300]
    assert cuts(one_is_off, "below") == [100, 300]


@pytest.mark.parametrize(
    ("group", "field", "alone"),
    [([-900, -420], [-900, -420, 120, 350, 640, 880], -500), ([0.11, 0.23], [0.11, 0.23, 135, 300, 420], 0.2)],
)
def test_a_threshold_within_a_group_must_suit_the_whole_field(group, field, alone):
    assert cuts(group) == [alone]
    assert cuts(group, among=field) == []


def test_only_values_that_are_nearly_of_a_size_get_a_further_digit():
    assert cuts([166.5, 174.5, 183.5], among=range(150, 200)) == [170, 180]
    assert cuts([420.4, 421.7], among=[22, 132, 300, 420.4, 421.7]) == []


def test_a_rough_threshold_serves_only_where_there_is_no_round_one():
    assert cuts([157_000, 165_000, 230_000], among=range(20_000, 2_000_000, 9_000)) == [200_000]
    assert cuts([157_000, 165_000], among=range(20_000, 2_000_000, 9_000)) == [160_000]


def test_counts_go_by_fives_after_the_first_few():
    assert cuts(range(2, 13), scale="count") == [3, 4, 5, 10]


def test_a_band_holds_the_lesser_part_and_a_period_ends_on_its_last_day():
    days = np.array([f"{year}-06-15" for year in range(2010, 2016)], dtype="datetime64[D]").astype(float)
    found = list(bands(days, "date", 0, exact=True, spread=None))
    assert {(low.filler.words[:-5], high.filler.words[:-5]) for low, high in found} == {("1 January", "31 December")}
    assert {np.count_nonzero((low.number < days) & (days < high.number)) for low, high in found} == {1, 2, 3}
