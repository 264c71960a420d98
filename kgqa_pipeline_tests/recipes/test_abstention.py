"""What cannot be said well, or is junk, is asked about only in the simplest way and fills no corpus."""

import pytest

from kgqa_pipeline_tests.building import build_graph, query_step

TREES = ("Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch")
WINDS = ("Breeze", "Gale", "Squall", "Zephyr", "Mistral", "Tempest", "Sirocco", "Monsoon")


def boatyards():
    for n, tree in enumerate(TREES):
        yield f':t{n // 2} a ex:Town ; rdfs:label "{TREES[n // 2]}ton" .'
        yield f':yard{n} a ex:Shipyard ; ex:called "{tree} Marine" ; ex:locatedIn :t{n // 2} .'
        yield f':h{n} a ex:Harbour ; rdfs:label "{tree} Quay" ; ex:locatedIn :t{n % 3} .'
        yield f':c{n} a ex:Flag ; rdfs:label "X{n}Y" ; ex:code "X{n}Y" ; ex:description "{tree} Ensign" .'
    for n in range(48):
        yield f"""
        :b{n} a ex:Boat ; rdfs:label "{TREES[n % 6]} {WINDS[n // 6]}" ; ex:length {7 + n * 13 % 47} ;
          ex:builtBy :yard{n % 6} ; ex:objective :h{n % 5} ; ex:flies :c{n % 6} ;
          ex:ensembl :h{n * n % 6} ; ex:counterpart :b{n} ; ex:logbook <https://logs.example/{n}.pdf> ;
          ex:remark "{"..." if n % 3 else f"Refitted in spring {n}"}" ; ex:launch "{n % 20 + 10}/05/2005" .
        :voy{n} a ex:Voyage ; ex:ticket "V{900 + 7 * n}E" ; ex:sailedBy :b{n % 20} ; ex:distance {40 + n * 31 % 97} ."""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_graph(tmp_path_factory.mktemp("boats"), " ".join(boatyards()))


def asking(built, *properties):
    queries = ((each, query_step(each)["args"]["query"]) for each in built.questions if each["family"] != "schema")
    return [each for each, query in queries if all(f":{name} " in query for name in properties)]


def test_a_verb_leads_on_to_a_further_clause_and_a_bare_role_does_not(built):
    def nested(link):
        boats = (each for each in asking(built, link, "locatedIn") if each["class"].endswith("Boat"))
        return [each for each in boats if any(f"{tree}ton" in each["question_text"] for tree in TREES)]

    assert nested("builtBy")
    assert len(asking(built, "objective")) > 10
    assert all(each in nested("builtBy") for each in nested("objective"))


def test_an_awkward_link_stands_alone_and_is_not_repeated(built):
    found = asking(built, "ensembl")
    assert found
    assert len({each["template_id"] for each in found}) == len(found)
    assert not any(asking(built, "ensembl", other) for other in ("length", "builtBy", "locatedIn"))


@pytest.mark.parametrize("junk", ["counterpart", "logbook", "remark"])
def test_identities_addresses_and_placeholders_are_rare(built, junk):
    assert len(asking(built, junk)) <= 4 < len(asking(built, "length")) / 20


def test_a_day_that_is_stored_as_text_is_shown_and_seldom_matched(built):
    found = asking(built, "launch")
    assert sum("/05/2005" in each["question_text"] for each in found) <= 3 < len(found)


def test_things_go_by_their_names_and_codes_and_not_by_their_iris(built):
    texts = " ".join(each["question_text"] for each in built.questions)
    assert all(name in texts for name in ("Alder Marine", "Birch Ensign", "voyage V9"))
    assert not any(f"{key}{n}" in texts for key in ("yard", "voy") for n in range(10))
