"""Composed meanings in English, on a small shop whose words are all derived from its labels."""

from dataclasses import replace

import pytest

from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wordings import sentence, wordings_of
from kgqa_pipeline.graph.vocabulary import LABEL, XSD
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import slots_of, with_slots
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.ontology.statistics import Field, Step
from kgqa_pipeline.project.project import Project
from kgqa_pipeline.sentences.size import reads_in_one_pass
from kgqa_pipeline.sentences.tree import Reference
from kgqa_pipeline.settings import Settings
from kgqa_pipeline_tests.building import EX, PREFIXES

SHOP = "\n".join(
    f':p{n} a ex:Pump ; rdfs:label "P{n}0" ; ex:supplier :s{n % 3} ; ex:inRoom :r{n % 2} ; ex:feeds :p{(n + 1) % 6} ; '
    f"ex:weight {n}.5 ; ex:width {n + 2}.5 ; ex:height {9 - n}.5 ; ex:pressure {n * 3}.5 ; "
    f"ex:activePower {n}.75 ; ex:reactivePower {n}.125 ; "
    f"ex:wasCopiedFrom <http://example.com/{n}> ; ex:mountedOn :x{n % 2} ; "
    f"ex:fixedInletFlow {n}.5 ; ex:outletFlow {n}.25 ; ex:certified {n % 2} ; ex:site :x{n % 2}, :x{n % 3} ; "
    f'ex:purchaseDate "201{n}-06-15"^^xsd:date .'
    f':s{n % 3} a ex:Supplier ; rdfs:label "S{n % 3}0" ; ex:country "{("Peru", "Chad", "Fiji")[n % 3]}" .'
    f':r{n % 2} a ex:Room ; rdfs:label "R{n % 2}0" ; ex:inBuilding :b{n % 2} .'
    f':b{n % 2} a ex:Building ; rdfs:label "B{n % 2}0" .'
    f':x{n % 3} a ex:Site ; rdfs:label "X{n % 3}0" ; ex:siteName "Y{n % 3}" .'
    f':t{n} a ex:Tag ; rdfs:label "T{n}0" ; ex:pump :p{n}, :p{(n + 1) % 6} .'
    f":p{n} ex:tag :t{n}, :t{(n - 1) % 6} ."
    for n in range(6)
)
PUMP, SUPPLIER, ROOM, BUILDING = (EX + name for name in ("Pump", "Supplier", "Room", "Building"))


def step(source, name, target):
    return Step(source, EX + name, False, target, to_one=True, from_one=False, needs_type=False)


def value(owner, name, kind="number", datatype="decimal"):
    return m.Value(Field(owner, EX + name, kind, XSD + datatype, single=True))


def pumps(*conditions):
    return m.Members(PUMP, conditions)


def suppliers(*conditions):
    return m.Members(SUPPLIER, conditions)


FROM, IN_ROOM = m.link_of(step(PUMP, "supplier", SUPPLIER)), m.link_of(step(PUMP, "inRoom", ROOM))
SUPPLIES, FEEDS = m.link_of(m.backwards(FROM.steps[0])), m.link_of(step(PUMP, "feeds", PUMP))
WEIGHT, WIDTH, HEIGHT, PRESSURE = (value(PUMP, name) for name in ("weight", "width", "height", "pressure"))
COUNTRY, BOUGHT = value(SUPPLIER, "country", "text", "string"), value(PUMP, "purchaseDate", "date", "date")
IN_A_ROOM, HEAVY = m.Linked(IN_ROOM, m.Named(ROOM)), m.Compared(WEIGHT, "above")
FROM_A_COUNTRY = m.Linked(FROM, suppliers(m.Equals(COUNTRY)))
ITS_SUPPLIER, ITS_PUMPS = m.Along(FROM, suppliers()), m.Summary("count", SUPPLIES, pumps())
IN_A_BUILDING = m.Linked(m.link_of(*IN_ROOM.steps, step(ROOM, "inBuilding", BUILDING)), m.Named(BUILDING))
NAMED_SO = m.Containing(m.Value(Field(PUMP, LABEL, "text", XSD + "string", single=True)))
TAGGED = m.link_of(replace(step(PUMP, "tag", EX + "Tag"), to_one=False))
AVERAGE_WEIGHT = (m.Statistic("average", WEIGHT),)
FED_BY_A_HEAVY_ONE = m.Linked(m.link_of(m.backwards(FEEDS.steps[0])), pumps(HEAVY))

CASES = {
    "Which pumps in the room … have a supplier in the country …?": m.Listing(pumps(FROM_A_COUNTRY, IN_A_ROOM)),
    "Which suppliers in the country … supply a pump with a weight above …?": m.Listing(
        suppliers(m.Linked(SUPPLIES, pumps(HEAVY)), m.Equals(COUNTRY))
    ),
    "What is the supplier of both the pumps … and …?": m.Listing(
        suppliers(m.Linked(SUPPLIES, m.Named(PUMP)), m.Linked(SUPPLIES, m.Named(PUMP)))
    ),
    "Which suppliers supply at least … and at most … pumps?": m.Listing(suppliers(m.Compared(ITS_PUMPS, "between"))),
    "Which pumps have either a weight above … or a pressure below …?": m.Listing(
        pumps(m.Either(HEAVY, m.Compared(PRESSURE, "below")))
    ),
    "Which pumps are wider than they are tall?": m.Listing(pumps(m.Compared(WIDTH, "above", HEIGHT))),
    "Which pumps are heavier than the pump …?": m.Listing(
        pumps(m.Compared(WEIGHT, "above", m.Yardstick(m.Named(PUMP), WEIGHT)))
    ),
    "Which pumps have a weight below the average for all pumps?": m.Listing(
        pumps(m.Compared(WEIGHT, "below", m.Yardstick(pumps(), WEIGHT)))
    ),
    "Which pumps feed the pump … directly or indirectly?": m.Listing(
        pumps(m.Linked(replace(FEEDS, any_depth=True), m.Named(PUMP)))
    ),
    "What is the second heaviest pump?": m.Listing(m.Best(pumps(), WEIGHT, skipped=1)),
    "Which pumps have the 6th to 10th highest pressure, highest first?": m.Listing(
        m.Best(pumps(), PRESSURE, places=5, skipped=5)
    ),
    "Of the suppliers in the country …, which one has the highest average weight across its pumps?": m.Listing(
        m.Best(suppliers(m.Equals(COUNTRY)), m.Summary("average", SUPPLIES, pumps(), WEIGHT))
    ),
    "What is the country of the supplier of the heaviest pump?": m.Values(
        m.Best(pumps(), WEIGHT), m.Along(FROM, suppliers(), COUNTRY)
    ),
    "Which pumps do the pumps in the room … feed?": m.Values(
        m.Named(ROOM), m.Along(m.link_of(m.backwards(IN_ROOM.steps[0])), pumps(), m.Along(FEEDS, pumps()))
    ),
    "Is there a pump with no supplier?": m.Exists(pumps(m.Not(m.Linked(FROM, suppliers())))),
    "What percentage of the pumps in the room … have a weight above …?": m.Share(pumps(IN_A_ROOM), HEAVY),
    "What is the average number of pumps per supplier?": m.Measure("average", suppliers(), ITS_PUMPS),
    "What is the total area (width × height) of all pumps?": m.Measure(
        "total", pumps(), m.Arithmetic("product", WIDTH, HEIGHT, "area")
    ),
    "Which pump is heavier, … or …?": m.Contrast(m.Named(PUMP, 2), WEIGHT, "higher"),
    "How many more pumps does the supplier … have than the supplier …?": m.Contrast(
        m.Named(SUPPLIER, 2), ITS_PUMPS, "difference"
    ),
    "Which pumps are in the room …? Include their supplier and weight (if available). "
    "Sort them by pressure, highest first.": m.Table(
        pumps(IN_A_ROOM), (m.Column(ITS_SUPPLIER), m.Column(WEIGHT, optional=True)), PRESSURE, descending=True
    ),
    "Which pumps are in the room …, and what is the weight of each? Put the heaviest first.": m.Table(
        pumps(IN_A_ROOM), (m.Column(WEIGHT),), WEIGHT, descending=True
    ),
    "Which suppliers supply more than … pumps? Include their country and number of pumps.": m.Table(
        suppliers(m.Compared(ITS_PUMPS, "above")), (m.Column(ITS_PUMPS), m.Column(COUNTRY))
    ),
    "Which country has the most suppliers?": m.Grouped(suppliers(), COUNTRY, places=1, shows_statistics=False),
    "How many pumps were purchased in each year?": m.Grouped(pumps(), m.Year(BOUGHT)),
    "What is the average pump weight by room?": m.Grouped(
        pumps(), m.Along(IN_ROOM, m.Members(ROOM)), (m.Statistic("average", WEIGHT),), omits_empty=True
    ),
    "Which suppliers have more than … pumps? Include the counts.": m.Grouped(pumps(), ITS_SUPPLIER, having="above"),
    "Which purchase year has the heaviest pumps on average?": m.Grouped(
        pumps(), m.Year(BOUGHT), AVERAGE_WEIGHT, places=1, shows_statistics=False
    ),
    "Which supplier has the highest average weight for pumps with a pressure above …?": m.Grouped(
        pumps(m.Compared(PRESSURE, "above")), ITS_SUPPLIER, AVERAGE_WEIGHT, places=1, shows_statistics=False
    ),
    "Which suppliers have pumps with a combined weight above …?": m.Listing(
        suppliers(m.Compared(m.Summary("total", SUPPLIES, pumps(), WEIGHT), "above"))
    ),
    'Which pumps have "…" or "…" but not "…" in their name?': m.Listing(
        pumps(m.Not(NAMED_SO), m.Either(NAMED_SO, NAMED_SO))
    ),
    'Which sites have "…" in their label?': m.Listing(
        m.Members(EX + "Site", (m.Containing(m.Value(replace(NAMED_SO.value.field, owner=EX + "Site"))),))
    ),
    "Which pumps have a certified flag of …?": m.Listing(pumps(m.Equals(value(PUMP, "certified", datatype="integer")))),
    "Which pumps are associated with the tag …?": m.Listing(pumps(m.Linked(TAGGED, m.Named(EX + "Tag")))),
    "Which pumps are fed by a pump with a weight above …?": m.Listing(pumps(FED_BY_A_HEAVY_ONE)),
    "What is the copied-from link of the pump …?": m.Values(
        m.Named(PUMP), m.Value(Field(PUMP, EX + "wasCopiedFrom", "other", "", single=True))
    ),
    "Which sites have no pumps mounted on them?": m.Listing(
        m.Members(
            EX + "Site", (m.Not(m.Linked(m.link_of(m.backwards(step(PUMP, "mountedOn", EX + "Site"))), pumps())),)
        )
    ),
    "What is the heaviest pump in the room … whose supplier is in the country …?": m.Listing(
        m.Best(pumps(IN_A_ROOM, FROM_A_COUNTRY), WEIGHT)
    ),
    "What is the average pressure of the pumps in the room … with a weight above …?": m.Measure(
        "average", pumps(HEAVY, IN_A_ROOM), PRESSURE
    ),
    'What is the total weight of the pumps in the room … with "…" in their name?': m.Measure(
        "total", pumps(NAMED_SO, IN_A_ROOM), WEIGHT
    ),
    "What is the total weight of the pumps purchased in … that feed the pump …?": m.Measure(
        "total", pumps(m.Linked(FEEDS, m.Named(PUMP)), m.Equals(m.Year(BOUGHT))), WEIGHT
    ),
    "Are there any pumps with a weight above …, a width above … and a height above …?": m.Exists(
        pumps(*(m.Compared(each, "above") for each in (WEIGHT, WIDTH, HEIGHT)))
    ),
    "In which year were the most pumps purchased, and how many?": m.Grouped(pumps(), m.Year(BOUGHT), places=1),
    "What are the lowest and highest weight of pumps for each supplier?": m.Grouped(
        pumps(), ITS_SUPPLIER, (m.Statistic("lowest", WEIGHT), m.Statistic("highest", WEIGHT))
    ),
    "Which pump has the highest density (weight over width × height)?": m.Listing(
        m.Best(pumps(), m.Arithmetic("ratio", WEIGHT, m.Arithmetic("product", WIDTH, HEIGHT, "area"), "density"))
    ),
    "How many pumps are in each room? Leave out rooms with none.": m.Grouped(
        pumps(), m.Along(IN_ROOM, m.Members(ROOM)), omits_empty=True
    ),
    "How many pumps have a weight above …, broken down by supplier?": m.Grouped(pumps(HEAVY), ITS_SUPPLIER),
    "Which pumps are in the room …, and when was each purchased?": m.Table(pumps(IN_A_ROOM), (m.Column(BOUGHT),)),
    "What is the most recently purchased pump in the room …?": m.Listing(m.Best(pumps(IN_A_ROOM), BOUGHT)),
    "What are the weight and width of each pump?": m.Table(pumps(), (m.Column(WEIGHT), m.Column(WIDTH))),
    "What is the weight of the pump …, and which pump does it feed?": m.Table(
        m.Named(PUMP), (m.Column(WEIGHT), m.Column(m.Along(FEEDS, pumps())))
    ),
    "Which pumps are in the room …? For each, give the pump it feeds, and that pump's weight.": m.Table(
        pumps(IN_A_ROOM), (m.Column(m.Along(FEEDS, pumps())), m.Column(m.Along(FEEDS, pumps(), WEIGHT)))
    ),
    "Which pumps are in the room …, and which pump does each feed?": m.Table(
        pumps(IN_A_ROOM), (m.Column(m.Along(FEEDS, pumps())),)
    ),
    "What is the total weight of the pumps that the pump … feeds, and how many such pumps are there?": m.Table(
        m.Named(PUMP),
        (m.Column(m.Summary("total", FEEDS, pumps(), WEIGHT)), m.Column(m.Summary("count", FEEDS, pumps()))),
    ),
    "Which tag has the heaviest pump?": m.Listing(
        m.Best(m.Members(EX + "Tag"), m.Along(m.link_of(step(EX + "Tag", "pump", PUMP)), pumps(), WEIGHT))
    ),
    "What are the active and reactive power of each pump?": m.Table(
        pumps(), tuple(m.Column(value(PUMP, name)) for name in ("activePower", "reactivePower"))
    ),
    "What do we know about the pump …?": m.Description(m.Named(PUMP)),
}


def load(folder, lexicon="", graph=SHOP):
    (folder / "shop.ttl").write_text(PREFIXES + graph)
    (folder / "words.yaml").write_text(lexicon or "{}")
    project = Project(Settings(sources=(folder / "shop.ttl",), out=folder / "out", lexicon=(folder / "words.yaml",)))
    project.read_sources()
    return project


def worded(project, meaning, key=0):
    return wordings_of(
        with_slots(meaning, project.graph.terms.short), project.worded.frames, project.worded.lexicon, key
    )


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return load(tmp_path_factory.mktemp("shop"))


@pytest.mark.parametrize(("name", "meaning"), CASES.items())
def test_a_composed_meaning_is_asked_plainly(shop, name, meaning):
    assert worded(shop, meaning).name == name
    assert reads_in_one_pass(meaning, shop.worded.frames)


@pytest.mark.parametrize("meaning", CASES.values(), ids=CASES)
def test_five_wordings_differ_and_each_has_every_slot_once(shop, meaning):
    slots = sorted(slot.text for slot in slots_of(with_slots(meaning, shop.graph.terms.short)))
    for key in range(8):
        paraphrases = worded(shop, meaning, key).paraphrases
        assert len(set(paraphrases)) == 5
        assert all(sorted(found[0] for found in SLOT.finditer(text)) == slots for text in paraphrases)


def test_a_chain_said_as_one_keeps_no_words_that_hold_of_its_first_step_alone(tmp_path):
    project = load(tmp_path, 'properties: {inRoom: {forward: "are bolted to the floor of {}"}}')
    assert worded(project, m.Listing(pumps(IN_A_ROOM))).name == "Which pumps are bolted to the floor of the room …?"
    assert worded(project, m.Listing(pumps(IN_A_BUILDING))).name == "Which pumps are in the building …?"


@pytest.mark.parametrize(
    ("meaning", "given", "mood", "said"),
    [
        (m.Values(m.Named(PUMP), WEIGHT), m.Named(PUMP), "question", "What is its weight?"),
        (m.Values(m.Named(PUMP), WEIGHT), m.Named(PUMP), "elliptic", "And its weight?"),
        (m.Listing(m.Best(pumps(), WEIGHT)), pumps(), "question", "Which of those is the heaviest?"),
        (m.Measure("average", pumps(), WEIGHT), pumps(), "question", "What is their average weight?"),
    ],
)
def test_what_an_earlier_turn_gave_is_a_pronoun(shop, meaning, given, mood, said):
    reference = Reference(PUMP, plural=isinstance(given, m.Members))
    assert sentence(meaning, Voice(shop.worded.frames, shop.worded.lexicon), mood, {given: reference}) == said


def test_a_clause_within_a_clause_leaves_room_for_a_condition_or_columns_but_not_both(shop):
    columns = (m.Column(WEIGHT),)
    assert reads_in_one_pass(m.Table(pumps(FROM_A_COUNTRY), columns), shop.worded.frames)
    assert not reads_in_one_pass(m.Table(pumps(FROM_A_COUNTRY, IN_A_ROOM), columns), shop.worded.frames)


@pytest.mark.parametrize(
    "things",
    [
        pumps(m.Linked(FEEDS, pumps(m.Linked(FEEDS, pumps(FROM_A_COUNTRY))))),
        pumps(m.Not(m.Linked(FEEDS, pumps(m.Not(HEAVY))))),
        pumps(m.Either(FROM_A_COUNTRY, m.Linked(FEEDS, pumps(HEAVY)))),
        pumps(m.Linked(m.link_of(m.backwards(FEEDS.steps[0])), pumps(FROM_A_COUNTRY))),
        pumps(*(m.Compared(each, "between") for each in (WEIGHT, WIDTH, HEIGHT, PRESSURE, BOUGHT)), IN_A_ROOM),
        pumps(IN_A_ROOM, FED_BY_A_HEAVY_ONE),
        pumps(IN_A_ROOM, HEAVY, FROM_A_COUNTRY),
        suppliers(m.Linked(SUPPLIES, pumps(IN_A_ROOM, HEAVY))),
        pumps(HEAVY, m.Linked(FEEDS, pumps(m.Linked(FEEDS, m.Named(PUMP))))),
    ],
    ids=[
        "too deep",
        "denied twice",
        "a choice of two long clauses",
        "a buried verb",
        "too long",
        "two to carry",
        "stacked",
        "two within",
        "a verb within a verb, and more",
    ],
)
def test_what_must_be_read_twice_is_refused(shop, things):
    assert not reads_in_one_pass(m.Listing(things), shop.worded.frames)


def test_a_word_before_one_column_is_not_left_to_cover_the_next(shop):
    table = m.Table(pumps(), tuple(m.Column(value(PUMP, name)) for name in ("fixedInletFlow", "outletFlow")))
    assert "their fixed inlet flow and their outlet flow" in worded(shop, table).description


def test_the_count_of_the_one_best_group_is_not_taken_for_that_of_all(shop):
    wordings = worded(shop, m.Grouped(suppliers(), COUNTRY, places=1)).paraphrases
    assert all("and how many" in text for text in wordings)
    assert not any("the number of suppliers" in text for text in wordings)


@pytest.mark.parametrize(
    ("meaning", "search"),
    [
        (
            m.Grouped(pumps(), ITS_SUPPLIER, AVERAGE_WEIGHT, places=3, shows_statistics=False),
            "top three suppliers by average pump weight",
        ),
        (
            m.Grouped(pumps(), ITS_SUPPLIER, AVERAGE_WEIGHT, places=3, highest=False),
            "the three suppliers with the lightest pumps on average, along with the averages, lowest first",
        ),
        (
            m.Grouped(pumps(), ITS_SUPPLIER, (m.Statistic("total", WEIGHT),), ranked=True, omits_empty=True),
            "total pump weight by supplier, from highest to lowest, excluding suppliers with none",
        ),
        (m.Contrast(m.Named(PUMP, 2), WEIGHT, "difference"), "difference in weight between … and …"),
    ],
)
def test_a_search_is_as_short_as_people_type_it(shop, meaning, search):
    assert SLOT.sub("…", worded(shop, meaning).paraphrases[-1]) == search
