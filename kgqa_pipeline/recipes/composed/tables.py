"""Tables: described things with columns that belong together, sorted or not."""

from collections.abc import Iterator
from itertools import islice

from kgqa_pipeline.bindings.soundness import MOST_ROWS_OF_A_TABLE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.composed.columns import (
    MOST_COLUMNS,
    Bundle,
    bundles_of,
    main_columns,
    sayable,
    without_fixed,
)
from kgqa_pipeline.recipes.composed.descriptions import DescribedThings, descriptions_of
from kgqa_pipeline.recipes.composed.heads import MOST_LISTED, combinations_of, narrowed, one_of_each_sort
from kgqa_pipeline.recipes.composed.panel import Panel
from kgqa_pipeline.recipes.composed.standing import can_be_listed, can_be_named
from kgqa_pipeline.recipes.composed.values import name_of
from kgqa_pipeline.recipes.recipe import in_turn
from kgqa_pipeline.recipes.survey import Survey
from kgqa_pipeline.recipes.traits import Trait

# One table in this many is sorted by its measure, and one in that many by name.
SORTED_BY_MEASURE, SORTED_BY_NAME = 2, 5
# Of conditions, links and columns together.
MOST_PARTS = 8
# Each count, total or average says what it is taken over.
MOST_SUMMARIES = 2
MOST_CONTACT_LISTS, MOST_SEARCHED_FOR_GAPS = 2, 40


def directories(survey: Survey) -> Iterator[m.Meaning]:
    """All staff with e-mail and phone, by name."""
    return _tables(survey, "directories", [each for each in survey.shared(descriptions_of) if not each.clauses])


def tables(survey: Survey) -> Iterator[m.Meaning]:
    """Lines over 100 km with their length, voltage and substations."""
    return _tables(survey, "tables", [each for each in survey.shared(descriptions_of) if each.size == 1])


def with_gaps(survey: Survey) -> Iterator[m.Meaning]:
    """All suppliers with their fax, if they have one. It is asked once for each width of table."""
    found = islice(in_turn(directories(survey), tables(survey)), MOST_SEARCHED_FOR_GAPS)
    gapped = [each for each in found if any(column.optional for column in each.all(m.Column))]
    return iter({len(each.all(m.Column)): each for each in reversed(gapped)}.values())


def contact_lists(survey: Survey) -> Iterator[m.Meaning]:
    """The staff who manage nobody, with e-mail and phone, by name."""
    contacts = [each for each in survey.shared(bundles_of) if each.sort == "contact"] if can_be_listed(survey) else []
    for bundle in contacts[:1]:
        lacking = (each for each in survey.shared(descriptions_of) if _lacks_one_link(each.things))
        for things in islice(lacking, MOST_CONTACT_LISTS):
            if columns := _new_columns(survey, things, bundle):
                yield _table(survey, things, bundle, columns)


def _lacks_one_link(things: m.Members) -> bool:
    match things.conditions:
        case (m.Not(m.Linked(_, m.Members(_, ()))),):
            return True
    return False


def plain_tables(survey: Survey) -> Iterator[m.Meaning]:
    """For each sort of clause, the things with what they were chosen by, or else with their main columns."""
    alone = (each for each in narrowed(survey) if len(each.clauses) == 1 and each.links <= 1)
    for things in one_of_each_sort(alone) if can_be_listed(survey) else ():
        (clause,) = things.clauses
        if len(clause.shows) > 1:
            yield m.Table(things.things, tuple(m.Column(each.quantity) for each in clause.shows))
        elif clause.role != "search" and not clause.is_involved and (table := main_table(survey, things)):
            yield table


def narrow_tables(survey: Survey) -> Iterator[m.Meaning]:
    """The open breakers in OSLO, with their bays. These would seldom come up among the simpler ones."""
    several = (each for each in survey.shared(descriptions_of) if len(each.clauses) > 1 or each.roles != {"search"})
    light = (each for each in several if len(each.clauses) <= 2 and not any(c.is_involved for c in each.clauses))
    return _tables(survey, "narrow tables", [each for each in light if each.size > 1])


def records(survey: Survey) -> Iterator[m.Meaning]:
    """The e-mail, phone and department of X."""
    if not can_be_named(survey):
        return
    wide = [each for each in survey.shared(bundles_of) if len(each.shown) > 1 and not (each.spreads and each.links > 1)]
    for (bundle,) in combinations_of(survey, "records", wide):
        yield m.Table(m.Named(survey.root), tuple(m.Column(each.quantity) for each in bundle.shown))


def _tables(survey: Survey, head: str, described: list[DescribedThings]) -> Iterator[m.Meaning]:
    if not can_be_listed(survey):
        return
    for things, bundle in combinations_of(survey, head, described, survey.shared(bundles_of)):
        if columns := _new_columns(survey, things, bundle):
            yield _table(survey, things, bundle, columns)


def main_table(survey: Survey, things: DescribedThings) -> m.Table | None:
    bundle = main_columns(survey, things, things.links)
    columns = sayable(survey, things.things, _new_columns(survey, things, bundle)) if bundle else ()
    return _table(survey, things, bundle, columns) if bundle and columns else None


def _new_columns(survey: Survey, things: DescribedThings, bundle: Bundle) -> tuple[m.Column, ...]:
    return without_fixed(things.things, _columns(survey, things, bundle) or ()) if _is_news(things, bundle) else ()


def _is_news(things: DescribedThings, bundle: Bundle) -> bool:
    """A column that a condition fixes says the same in every row. One that it only bounds does not."""
    if bundle.sort == "identifier" and things.roles <= {"scope", "search"}:
        return False  # People note the identifiers of what they must act on.
    return not any(bundle.is_fixed_by(clause, clause.links) for clause in things.clauses if not clause.shows)


def _columns(survey: Survey, things: DescribedThings, bundle: Bundle) -> tuple[m.Column, ...] | None:
    panel, first = survey.shared(Panel), bundle.shown[0].needs
    if things.size + things.links + len(bundle.shown) > MOST_PARTS or (first and not panel.is_its_own(first)):
        return None
    most = MOST_LISTED if not things.clauses else MOST_ROWS_OF_A_TABLE * (4 if "test" in things.roles else 1)
    columns = bundle.columns(
        panel, [cell for cell in things.cells if cell.bit_count() > 1 and panel.size(cell) <= most]
    )
    shown = {each.quantity for each in bundle.shown}
    tested = [m.Column(g.quantity) for clause in things.clauses for g in clause.shows if g.quantity not in shown]
    if not columns or len(every := (*tested, *columns)) > MOST_COLUMNS:
        return None
    return every if sum(isinstance(each.quantity, m.Summary) for each in every) <= MOST_SUMMARIES else None


def _table(survey: Survey, things: DescribedThings, bundle: Bundle, columns: tuple[m.Column, ...]) -> m.Table:
    """A whole order has no ties, so it goes by what hardly any two share."""
    gauge, name, key = bundle.gauge, name_of(survey), things.key + bundle.key
    if bundle.spreads:
        return m.Table(things.things, columns)
    if gauge and gauge.values > 0.4 * survey.size and m.Column(gauge.quantity) in columns:
        if things.clauses and key % SORTED_BY_MEASURE == 0:
            return m.Table(things.things, columns, gauge.quantity, descending=not gauge.is_moment)
    # People are looked up by name.
    elif (key % SORTED_BY_NAME == 0 or bundle.sort.startswith("contact")) and name and _orders_all(survey, name):
        return m.Table(things.things, columns, name.value)
    return m.Table(things.things, columns)


def _orders_all(survey: Survey, name: Trait) -> bool:
    return name.field.single and name.attribute.values == survey.size
