from kgqa_pipeline.meanings.sparql.groups import Group
from kgqa_pipeline.meanings.sparql.triples import Triple, crowding

TESTS = Triple("?part", "a", "ex:Part", 300), Triple("?spare", "a", "ex:Part", 300)
LINK = Triple("?part", "ex:spare", "?spare")


def test_a_link_to_a_named_entity_leaves_room_for_both_class_tests():
    assert crowding([Triple("?part", "ex:kit", "ex:k1"), LINK, *TESTS], set(), 1) == []


def test_a_value_from_a_list_does_not():
    tests = Triple("?part", "a", "ex:Part", 250), Triple("?spare", "a", "ex:Part", 1000)
    assert crowding([Triple("?part", "ex:colour", "?colour"), LINK, *tests], set(), 1) == [tests[1]]


def test_nor_does_a_link_from_a_named_entity():
    assert crowding([Triple("ex:k1", "ex:holds", "?part"), LINK, *TESTS], set(), 1) == [TESTS[1]]


def test_the_things_on_the_way_from_what_is_given_are_tried_with_each_member():
    links = Triple("?line", "ex:part", "?part"), Triple("?line", "ex:order", "?order")
    test = Triple("?order", "a", "ex:Order", 800)
    assert crowding([*links, test], {"?part"}, 80) == [test]
    assert crowding([*links, test], {"?part"}, 1) == []


def test_a_link_to_a_named_entity_may_leave_much_of_a_large_class():
    tests = Triple("?spare", "a", "ex:Part", 2000), Triple("?part", "a", "ex:Part", 800)
    assert crowding([Triple("?part", "ex:kit", "ex:k1"), LINK, *tests], set(), 1) == [tests[0]]


def test_a_small_class_beyond_a_large_one_is_tested_late_with_it():
    links = Triple("?order", "ex:by", "?clerk"), Triple("?order", "ex:line", "?line"), Triple("?line", "ex:of", "?part")
    tests = [Triple("?part", "a", "ex:Part", 80), Triple("?line", "a", "ex:Line", 2000)]
    assert crowding([*links, *tests], {"?clerk"}, 1) == tests


def test_a_nested_group_keeps_the_line_separators_in_its_literals():
    inner = Group(triples=[Triple("?part", "ex:note", '"a\u2028b\x85c"'), LINK])
    assert '"a\u2028b\x85c"' in (text := Group().nested(inner))
    assert "\n" not in text
