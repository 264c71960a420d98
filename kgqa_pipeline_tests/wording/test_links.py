import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgqa_pipeline.wording.derive_links import link_words
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.roles import implied_role


def ends(triple):
    """Of "subject | label | object". A star marks an end of which the other has many, a capital a person."""
    return [
        End((text.strip("*").lower(),), only_one=not text.endswith("*"), person=text[0].isupper())
        for text in triple.split(" | ")[::2]
    ]


def read(triple, context=""):
    return link_words(tuple(triple.split(" | ")[1].split()), *ends(triple), context)


def said(predicate):
    verbal = predicate.verbal
    return "of" if verbal.possessive else "turned" if verbal.inverted else verbal.said("X")


@pytest.mark.parametrize(
    ("triple", "forward", "backward"),
    [
        ("policy* | insures | car", "insure X", "turned"),
        ("gene* | upregulates | gene*", "upregulate X", "turned"),
        ("policy* | covers peril | peril*", "cover X", "turned"),
        ("kit* | consist of | part*", "consist of X", "turned"),
        ("law* | law amends | law", "amend X", "turned"),
        ("reign* | precedes in time | reign", "precede X in time", "turned"),
        ("fitter* | uses tool | chisel*", "use X", "turned"),
        ("ferry* | departs | harbour", "depart from X", "turned"),
        ("ferry* | terminates | harbour", "terminate at X", "turned"),
        ("ferry* | serves | harbour*", "serve X", "turned"),
        ("clause* | terminates | contract", "terminate X", "turned"),
        ("parish* | is contained | county", "are contained in X", "turned"),
        ("wing* | forms part of | castle", "form part of X", "turned"),
        ("loan* | is subject to | rule*", "are subject to X", "turned"),
        ("farm* | changed ownership through | auction", "changed ownership through X", "turned"),
        ("Nurse* | located at | clinic", "are located at X", "turned"),
        ("Nurse* | from | country", "come from X", "turned"),
        ("Person* | registered owner of | car*", "are registered owners of X", "have X as a registered owner"),
        ("coin* | base coin of currency | system*", "are base coins of X", "have X as a base coin"),
        ("valve* | acts on property | flow", "act on X", "turned"),
        ("account* | bank | bank", "are at X", "of"),
        ("stop* | route | route", "are on X", "of"),
        ("journey* | vehicle | vehicle", "use X", "of"),
        ("yacht* | crew | Person*", "have X as a crew member", "are crew members of X"),
        ("wine* | region | region*", "are from X", "of"),
        ("lap* | race | grand prix", "are in X", "are the race of X"),
        ("sale* | horse | horse", "are for X", "of"),
        ("accident* | horse | horse", "involve X", "of"),
        ("weighing* | concerns | horse", "are for X", "of"),
        ("final* | winner | team", "were won by X", "won X"),
        ("tunnel* | operator | company", "are operated by X", "operate X"),
        ("fair* | took place at | town", "took place at X", "turned"),
        ("Nurse* | studied at | college", "studied at X", "turned"),
        ("Nurse* | award received | award*", "have received X", "turned"),
        ("crate* | stored at | depot", "are stored at X", "turned"),
        ("claim* | approved by | Clerk", "were approved by X", "approved X"),
        ("farm* | owned by | Farmer", "are owned by X", "own X"),
        ("repair* | carried out by | Fitter", "were carried out by X", "carried out X"),
        ("town* | north of | town*", "are north of X", "turned"),
        ("map* | is or was part of | atlas", "are part of X", "include X"),
        ("order* | has shipper | shipper", "were shipped by X", "of"),
        ("bolt* | supplier | supplier*", "are supplied by X", "of"),
        ("car* | insurer | company", "have X as their insurer", "are the insurer of X"),
        ("paper* | created by | Person*", "were written by X", "wrote X"),
        ("book* | authors | Person*", "were written by X", "wrote X"),
        ("product* | product manager | Employee", "are managed by X", "manage X"),
        ("policy* | policyholder | Person", "are held by X", "hold X"),
        ("ticket* | assignee | Person", "are assigned to X", "turned"),
        ("Poet* | burial place | town", "were buried in X", "are the burial place of X"),
        ("order* | customer | Customer", "are for X", "of"),
        ("Person* | film | film*", "are in X", "of"),
        ("boat* | has type | boat type", "are of X", "of"),
        ("desk* | floor | floor", "are on X", "of"),
        ("van* | depot | depot", "are at X", "of"),
        ("widget* | vendor | company", "are sold by X", "sell X"),
        ("stay* | of guest | guest", "are for X", "of"),
        ("stay* | attending | Nurse", "have X as their attending nurse", "are the attending nurse of X"),
        ("film* | character | Person*", "have X as a character", "are characters of X"),
        ("company* | investor | Person*", "have X as an investor", "are investors of X"),
        # Each of these has a verb in the dictionary that would say something else.
        ("wage* | player | Person", "have X as their player", "are the player of X"),
        ("laptop* | adapter | adapter*", "have X", "of"),
        ("school | teacher | Person*", "have X as a teacher", "are teachers of X"),
        ("substation | transformer | transformer*", "have X", "of"),
        ("raid* | target | Person", "have X as their target", "are the target of X"),
        ("pump* | limit set | limit set", "have X", "of"),
        ("Patient* | doctor | Person", "have X as their doctor", "are the doctor of X"),
        ("Tutor* | student | Person", "have X as their student", "are the student of X"),
        ("Person* | parents | Person*", "have X as a parent", "are parents of X"),
        (
            "film* | assistant director | Person",
            "have X as their assistant director",
            "are the assistant director of X",
        ),
    ],
)
def test_a_label_is_read_by_its_words_and_its_ends(triple, forward, backward):
    words = read(triple)
    assert [*map(said, words.pair)] == [forward, backward]
    assert not words.confidence.is_doubtful


@pytest.mark.parametrize(
    ("triple", "forward"),
    [
        ("firm* | uses leased depot | site", "use X as a leased depot"),
        ("Guest* | purchased product | product*", "have X as a purchased product"),
        ("yacht* | flies | country", "fly X"),
        ("firm* | headquarter | town", "headquarter X"),
        ("trip* | plate number | van", "have X as their plate number"),
        ("route* | stop two | station", "have X as their stop two"),
        ("shop* | area served | town*", "have X as a served area"),
    ],
)
def test_words_that_nobody_would_say_are_doubted(triple, forward):
    words = read(triple)
    assert (said(words.pair[0]), words.confidence.is_doubtful) == (forward, True)


def test_a_label_that_fits_no_pattern_is_quoted_and_doubted():
    words = read("page* | see also | page*")
    assert said(words.pair[0]) == 'have a "see also" link to X'
    assert words.confidence.is_doubtful


def test_the_comment_tells_a_plural_from_a_verb():
    triple = "album | tracks | song*"
    assert said(read(triple, "A track on the album.").pair[0]) == "have X as a track"
    assert said(read("radar | tracks | plane*", "Planes are tracked by it.").pair[0]) == "track X"


WORDS = "has is was or a the been of by in to than can part place directly feeds fed set same related zzz Ø 3".split()  # noqa: SIM905


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=5), st.sampled_from([(), ("part",), ("place",)]))
def test_any_label_gives_phrases_that_hold_the_other_end_once(label, nouns):
    words = link_words(tuple(label), End(nouns, only_one=False), End(nouns, only_one=True))
    assert 0 <= words.confidence.value <= 1
    assert [each.verbal.negated.said("{}", plural=False).count("{}") for each in words.pair] == [1, 1]


@pytest.mark.parametrize(
    ("triple", "is_only_link", "role"),
    [
        ("Nurse* | supervised by | Nurse", True, "supervisor"),
        ("Nurse* | works in | ward", True, "ward"),
        ("Nurse* | works in | ward", False, None),
        ("Nurse* | works in | ward*", True, None),
        ("Nurse* | allergic to | drug", True, None),
        ("Nurse* | visited | town", True, None),
        ("Poet* | born in | town", False, "birthplace"),
        ("book* | translated by | Person", True, "translator"),
        ("river* | flows into | river", True, None),
    ],
)
def test_a_link_that_is_said_by_a_verb_has_a_role_only_where_that_means_the_same(triple, is_only_link, role):
    assert implied_role(read(triple).pair[0], *ends(triple), is_only_link=is_only_link) == role


@pytest.mark.parametrize(
    ("label", "phrase"),
    [("detected at", "were detected at X"), ("affects", "affected X"), ("belongs to", "belong to X")],
)
def test_what_a_dated_event_did_is_past_and_what_it_is_stays_present(label, phrase):
    leak, site = End(("leak",), False, kind="event", dated=True), End(("site",), True)
    assert said(link_words(tuple(label.split()), leak, site).pair[0]) == phrase


@pytest.mark.parametrize(
    ("subject", "value", "phrase"),
    [
        (("battle", "event"), ("war", "event"), "are in X"),
        (("payment", "event"), ("booking", "event"), "are for X"),
        (("visit", "event"), ("clinic", "place"), "are at X"),
        (("otter", "thing"), ("enclosure", "place"), "are in X"),
    ],
)
def test_a_link_named_for_its_class_takes_its_preposition_from_the_two_kinds(subject, value, phrase):
    many, one = End(subject[:1], False, kind=subject[1]), End(value[:1], True, kind=value[1])
    assert said(link_words(value[:1], many, one).pair[0]) == phrase
