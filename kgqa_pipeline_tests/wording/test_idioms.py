"""Fields and links said as people say them, and left in full where the short form could mean something else."""

import re

import pytest
import rdflib

from kgqa_pipeline.english.phrases import EnglishClause, EnglishNounPhrase
from kgqa_pipeline.wording.dates import event_of
from kgqa_pipeline.wording.derive_links import link_words
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.field_nouns import value_noun
from kgqa_pipeline.wording.labels import read_label
from kgqa_pipeline.wording.predicates import parse
from kgqa_pipeline.wording.quantities import ranks_of
from kgqa_pipeline_tests.building import DATA, PREFIXES
from kgqa_pipeline_tests.wording.test_modelling_styles import answers, build, names

STATUSES = ("Parked", "Scrapped")


def vans(extra=""):
    return "\n".join(
        f':v{n} a ex:Van ; rdfs:label "V{n}0" ; ex:purchaseDate "20{10 + n}-06-15"^^xsd:date ; ex:weight {n * 500} ; '
        f'ex:vanStatus "{STATUSES[n % 2]}" {extra.format(n=n, reverse=9 - n, other=STATUSES[n % 3 == 0])} .'
        for n in range(1, 7)
    )


def texts(built):
    return [text for template in built.templates for text in template["paraphrases"]]


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    return build(tmp_path_factory.mktemp("fleet"), vans())


def test_a_date_is_said_as_what_happened(fleet):
    assert answers(fleet, "When was the van … purchased?")["v2"] == "15 June 2012."
    assert answers(fleet, "Which van was purchased first?") == {"": "V10."}
    assert answers(fleet, "What is the most recently purchased van?") == {"": "V60."}
    assert answers(fleet, "Which vans were purchased after …?")["2014-12-31"] == "V50 and V60."


def test_a_quantity_is_ranked_by_its_adjective_and_a_status_stands_before_the_noun(fleet):
    assert answers(fleet, "What is the heaviest van?") == {"": "V60."}
    lightest = fleet.template("What is the lightest van with the status …?")["questions"]
    assert {each["reference_answer"] for each in lightest} == {"V20.", "V10."}
    assert all("status" not in each["question_text"] for each in lightest)


def test_short_forms_give_way_where_another_field_could_be_meant(tmp_path):
    rivals = '; ex:purchaseYear 200{reverse} ; ex:grossWeight {reverse}00 ; ex:trailerStatus "{other}"'
    found = names(build(tmp_path, vans(rivals)))
    assert {"Which van has the earliest purchase date?", "Which van has the highest weight?"} <= found
    assert not any(words in name for name in found for words in ("purchased", "heaviest", "… van"))


@pytest.mark.parametrize(
    ("noun", "owner", "event"),
    [
        ("date of birth", "nurse", "were born"),
        ("order date", "purchase order", "were placed"),
        ("order date", "shipment", None),
        ("release date", "release", "are dated"),
        ("appointment date", "judge", None),
        ("appointment date", "referral", None),
        ("flight date", "flight booking", None),
        ("birth date", "birth certificate", None),
        ("release notes", "film", None),
    ],
)
def test_an_event_is_never_said_of_itself(noun, owner, event):
    assert event_of(noun.split(), [owner], ["order", "appointment"]) == (event and parse(event))


@pytest.mark.parametrize(
    ("name", "noun"),
    [
        ("check_in_date", "check-in date"),
        ("checkOut", "check-out date"),
        ("paid_at", "payment date"),
        ("departsAt", "departure date"),
        ("timeResolved", "time resolved"),
        ("priceValidUntil", "price expiry date"),
    ],
)
def test_a_dates_name_is_never_cut_short(name, noun):
    assert value_noun(read_label(f"urn:x#{name}", None, None).words, "date") == noun


def test_a_moment_on_the_day_named_is_not_after_that_day(tmp_path):
    def calls(*moments):
        return "\n".join(
            f':c{n} a ex:Call ; rdfs:label "C{n}00" ; ex:sentAt "{at}"^^xsd:dateTime .' for n, at in enumerate(moments)
        )

    built = build(tmp_path, calls("2023-06-01T09:00:00", "2024-06-01T09:00:00"))
    (question,) = built.template("Which calls were sent after …?")["questions"]
    later = rdflib.Graph().parse(data=PREFIXES + calls("2023-12-31T12:00:00", "2024-01-01T00:00:00"))
    assert "after 2023" in question["question_text"]
    assert [str(row[0]) for row in later.query(question["reference_steps"][-1][0]["args"]["query"])] == [DATA + "c1"]


@pytest.mark.parametrize(
    ("label", "subject", "value", "forward", "backward"),
    [
        ("occurred at", "fault", "site", "occurred at X", "did X occur at"),
        ("recorded for", "output record", "site", "are recorded for X", "is X recorded for"),
        ("resource supported by", "paper", "grant", "are supported by X", "support X"),
        ("diploma from", "nurse", "college", "have a diploma from X", "does X have a diploma from"),
        ("supplied by", "pump", "supplier", "are supplied by X", "does X have"),
        ("taken in", "sample", "area", "are taken in X", "is X taken in"),
        ("corrects article", "note", "article", "correct X", "does X correct"),
        ("formerly operated by", "plant", "operator", "are formerly operated by X", "is X formerly operated by"),
        ("death place", "nurse", "city", "died in X", "are the death place of X"),
    ],
)
def test_links_are_not_read_out_word_for_word(label, subject, value, forward, backward):
    ends = End((subject,), only_one=False, person=subject == "nurse"), End((value,), only_one=True)
    said = [
        EnglishClause(each, EnglishNounPhrase("X"), plural=True).after_wh()
        for each in link_words(tuple(label.split()), *ends).pair
    ]
    assert said == [forward, backward]


def paired_by(row):
    things = [
        f':{kind[0].lower()}{n} a ex:{kind} ; rdfs:label "{kind[0]}{n}00" .'
        for kind in ("Van", "Client")
        for n in range(4)
    ]
    rows = [f"<http://example.org/id/row/{n}> a ex:{row} ; ex:van :v{n % 4} ; ex:client :c{n // 2} ." for n in range(7)]
    return "\n".join(things + rows)


def test_only_a_row_that_merely_pairs_two_things_goes_unsaid(tmp_path):
    assert "What are the vans of …?" in {
        name.replace("the client ", "") for name in names(build(tmp_path / "paired", paired_by("Assignment")))
    }
    travelled = texts(build(tmp_path / "travelled", paired_by("Trip")))
    assert any("vans of the trips for" in text for text in travelled)
    assert not any(re.search(r"vans of (the client )?\$", text) for text in travelled)


def test_a_type_is_said_once_and_without_its_owner(tmp_path):
    models = [f':m{n} a ex:VanModel ; rdfs:label "M{n}00" . :x{n} a ex:Depot ; rdfs:label "M{n}00" .' for n in range(2)]
    built = build(
        tmp_path,
        "\n".join([*models, *(f':v{n} a ex:Van ; rdfs:label "V{n}0" ; ex:model :m{n % 2} .' for n in range(5))]),
    )
    asked = [each["question_text"] for each in built.questions]
    assert any("the model M100" in text for text in asked)
    assert not any("model the" in text for text in asked)


def test_a_role_is_not_answered_with_only_those_of_the_class_that_shares_its_name(tmp_path):
    people = [f':p{n} a ex:Person{", ex:Writer" * (n < 3)} ; rdfs:label "P{n}00" .' for n in range(6)]
    films = [f':f{n} a ex:Film ; rdfs:label "F{n}00" ; ex:writer :p{n}, :p{n + 3} .' for n in range(3)]
    built = build(tmp_path, "\n".join(people + films))
    asked = [name for name in names(built) if name.startswith("Who are the writers of") and name.count("…") == 1]
    assert [answers(built, name)["f0"] for name in asked] == ["P000 and P300."]


def test_one_type_serves_both_names_of_a_pair(tmp_path):
    # Each room has a site for a namesake, so its name alone is not enough.
    desks = [
        f':r{n % 4} a ex:Room ; rdfs:label "North {n % 4}" . :s{n % 4} a ex:Site ; rdfs:label "North {n % 4}" .'
        f':d{n} a ex:Desk ; rdfs:label "D{n}00" ; ex:serves :r{n % 4}, :r{(n + 1 + n // 4 % 2) % 4} .'
        for n in range(12)
    ]
    asked = " ".join(each["question_text"] for each in build(tmp_path, "\n".join(desks)).questions)
    assert re.search(r"both the rooms North \d and North \d", asked)
    assert re.search(r"the room North \d or North \d", asked)
    assert not re.search(r"(rooms|North \d or) the room", asked)


def test_a_name_that_says_what_it_is_gets_no_type(tmp_path):
    rooms = [f':room_{n} a ex:Room . :d{n} a ex:Desk ; rdfs:label "D{n}00" ; ex:room :room_{n % 2} .' for n in range(5)]
    asked = [each["question_text"] for each in build(tmp_path, "\n".join(rooms)).questions]
    assert any("in room 1" in text for text in asked)
    assert not any("room room" in text for text in asked)


@pytest.mark.parametrize(
    ("noun", "owner", "ranks"),
    [
        ("distance", "bus trip", ("shortest", "longest")),
        ("distance", "hotel", ()),
        ("height", "flight", ()),
        ("rating", "review", ()),
    ],
)
def test_an_adjective_ranks_only_what_it_can_be_said_of(noun, owner, ranks):
    assert ranks_of(noun, [owner]) == ranks


def test_words_are_dropped_only_where_they_are_spare(tmp_path):
    orders = (
        f':o{n} a ex:Order ; rdfs:label "O{n}00" ; ex:firstName "F{n}" ; ex:price {n}5 ; '
        f'ex:orderType "{("Bulk", "Retail")[n % 2]}" ; ex:type "{("Web", "Phone")[n < 2]}" ; '
        f"ex:status ex:Order{('Returned', 'Delivered')[n % 2]} ; ex:channel ex:{('OrderDesk', 'Desk')[n % 2]} ."
        for n in range(6)
    )
    built = build(tmp_path, "\n".join(orders))
    assert answers(built, "What is the cheapest order?") == {"": "O000."}
    assert answers(built, "What is the order type of the order …?")["o0"] == "Bulk."
    assert answers(built, "What is the type of the order …?")["o0"] == "Phone."
    assert answers(built, "What is the status of the order …?")["o0"].lower() == "returned."
    assert answers(built, "What is the channel of the order …?")["o0"].lower() == "order desk."
