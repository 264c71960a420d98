"""Numbers, dates, flags and texts are read as people who keep such data would say them."""

from itertools import chain

import pytest

from kgqa_pipeline import Settings
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.project.project import Project
from kgqa_pipeline.recipes.composed.quantities import own_gauges
from kgqa_pipeline.wording.dates import date_noun, event_of
from kgqa_pipeline.wording.english import is_plural
from kgqa_pipeline.wording.flags import flag_predicate
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.labels import Habits, Setting, read_label
from kgqa_pipeline.wording.stances import stance_of
from kgqa_pipeline.wording.unit_words import unit_described
from kgqa_pipeline_tests.building import EX, write_graph

# By property: its values, and its noun, use and unit.
NUMBERS = {
    "invoiceTotal": ("{n}.25", "invoice total", "amount", None),
    "costTotal": ("{n}.25", "total cost", "amount", None),
    "totalPrice": ("{n}.25", "total price", "amount", None),
    "listPrice": ("{n}.25", "list price", "measure", None),
    "budget": ("{n}000", "budget", "amount", None),
    "accessionNumber": ("1972.{n}", "accession number", "detail", None),
    "octaneNumber": ("{n}.5", "octane number", "measure", None),
    "ramGb": ("{n}", "RAM size", "amount", "GB"),
    "roofSqm": ("{n}0", "roof area", "amount", "m²"),
    "density_g_cm3": ("{n}.5", "density", "measure", "g/cm³"),
    "paymentTermsDays": ("{n}0", "payment terms", "measure", "days"),
    "estCost": ("{n}00", "estimated cost", "amount", None),
    "topSpeedKmh": ("{n}0", "top speed", "measure", "km/h"),
    "refillsAllowed": ("{n}", "number of refills allowed", "amount", None),
    "zScore": ("{n}.5", "z-score", "measure", None),
    "output": ("{n}50", "output", "measure", "kW"),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    numbers = " ; ".join(f"ex:{name} {values}" for name, (values, *_) in NUMBERS.items())
    rows = f"""
        :s{{n}} a ex:Server ; {numbers} ; ex:lastPatched "20{{n}}-03-04"^^xsd:date ; ex:endTime "20{{n}}-05-06"^^xsd:date .
        :p{{n}} a ex:Player ; ex:playsPosition "wing" ; ex:nationality "Spain" ; ex:citizenship "Spanish" .
        :a{{n}} a ex:Policy ; ex:premium {{n}}.25 ; ex:excess {{n}}0 .
        :b{{n}} a ex:Sale ; ex:totalPrice {{n}}.25 ; ex:quantity {{n}} .
        :c{{n}} a ex:Purchase ; ex:unitCost {{n}}.25 ; ex:quantity {{n}} .
    """
    turtle = 'ex:output rdfs:comment "What it gives at full load, in kW." .'
    turtle += "".join(rows.format(n=n) for n in range(11, 29))
    project = Project(Settings(sources=write_graph(tmp_path_factory.mktemp("fields"), turtle)))
    project.read_sources()
    return project


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number_has_its_noun_use_and_unit(project, name):
    words = project.worded.lexicon.property_words(EX + name, "number")
    assert (words.noun.singular, words.use, words.unit) == NUMBERS[name][1:]


@pytest.mark.parametrize(("name", "products"), [("Policy", 0), ("Sale", 0), ("Purchase", 1)])
def test_only_the_price_of_one_is_multiplied_and_only_by_a_count(project, name, products):
    gauges = own_gauges(project.makers.survey(EX + name))
    assert len([*chain.from_iterable(gauge.quantity.all(m.Arithmetic) for gauge in gauges)]) == products


def test_the_data_decides_what_a_label_leaves_open(project):
    words = project.worded.lexicon.property_words
    assert words(EX + "lastPatched", "date").happening.said() == "were last patched"
    assert words(EX + "endTime", "date").noun.singular == "end date"
    assert words(EX + "playsPosition", "text").noun.singular == "position"
    assert words(EX + "nationality", "text").scene.predicate.said() == "are from"
    assert words(EX + "citizenship", "text").scene is None


@pytest.mark.parametrize(
    ("comment", "of_money", "unit"),
    [
        ("Gross yearly premium in GBP.", True, "GBP"),
        ("Total value in pounds.", True, "pounds"),
        ("Percentage of the premium.", False, "%"),
        ("Hours for which it stood still.", False, "hours"),
        ("Top speed (in km/h).", False, "km/h"),
        ("Length in feet, or in metres.", False, None),
        ("Mostly in kg. Older records are in lb.", False, None),
        ("Its place in the year.", False, None),
        ("How many are in stock.", False, None),
    ],
)
def test_a_comment_gives_a_unit_only_if_it_is_sure_of_one(comment, of_money, unit):
    assert unit_described(comment, of_money=of_money) == unit


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("led to withdrawal", "led to withdrawal"),
        ("referred for review", "are referred for review"),
        ("deadline missed", "missed the deadline"),
        ("deposit paid", "have the deposit paid"),
        ("double blinded", "are double blinded"),
        ("auto renews", "auto-renew"),
        ("full time", "are full-time"),
        ("open access", "are open access"),
        ("in flood zone", "are in a flood zone"),
        ("in stock", "are in stock"),
        ("is suspected fraud", "are marked as suspected fraud"),
    ],
)
def test_a_flag_is_said_by_the_shape_of_its_label(label, said):
    assert flag_predicate(label.split(), [Noun("study", "studies")]).said() == said


@pytest.mark.parametrize(
    ("label", "owner", "noun", "event"),
    [
        ("raised on", "ticket", "date raised", "were raised"),
        ("issued date", "permit", "issue date", "were issued"),
        ("ship date", "order", "ship date", "were shipped"),
        ("onset date", "illness", "onset date", "start"),
        ("inception", "painting", "inception date", "were created"),
        ("application date", "permit", "application date", None),
    ],
)
def test_a_date_has_a_noun_and_a_verb(label, owner, noun, event):
    found = event_of(label.split(), [owner], [])
    assert (date_noun(label.split(), "date"), found and found.said()) == (noun, event)


@pytest.mark.parametrize(
    ("noun", "values", "stance"),
    [
        ("IATA code", ["FCO", "MAD"], "label"),
        ("rewash reason", ["odour", "stain"], "label"),
        ("status", ["closed to recruitment", "completed"], "label"),
        ("role", ["architect", "analyst"], "label"),
        ("phase", ["Phase I", "Phase II"], "sort"),
        ("region", ["North", "South"], "label"),
        ("operational state", ["running", "stopped"], "state"),
    ],
)
def test_only_a_value_that_describes_stands_before_the_noun(noun, values, stance):
    assert stance_of(noun, values, {"batch"}, {"batch"}, of_people=False) == stance


def test_a_column_loses_the_whole_name_of_its_table():
    columns = [EX + f"unit_class_{name}" for name in ("maker", "speed", "length", "weight", "name", "code")]
    habits = Habits.of([EX + "unit", EX + "unit_class"], columns, for_a_class=False)
    assert str(read_label(columns[0], None, None, Setting(habits))) == "maker"


def test_a_gross_is_no_plural():
    assert not is_plural("gross")
