"""The composed recipes, each with its share of a class's budget."""

from collections.abc import Iterator
from functools import wraps

from kgqa_pipeline.meanings.algebra import Meaning
from kgqa_pipeline.recipes import schema
from kgqa_pipeline.recipes.composed import (
    basics,
    essentials,
    groups,
    keyed_rows,
    lists,
    rankings,
    reports,
    staples,
    tables,
)
from kgqa_pipeline.recipes.composed.standing import least_score
from kgqa_pipeline.recipes.plain.lists import housemates
from kgqa_pipeline.recipes.recipe import Proposer, Recipe
from kgqa_pipeline.recipes.survey import Survey
from kgqa_pipeline.recipes.term_worth import PASSABLE


def _recipe(propose: Proposer, turns: int = 1) -> Recipe:
    @wraps(propose)
    def if_worth_asking(survey: Survey) -> Iterator[Meaning]:
        if survey.shared(least_score) < 1:
            yield from propose(survey)

    return Recipe(if_worth_asking, turns)


# Each proposes only a few, and they come before all others.
ESSENTIALS = (
    Recipe(essentials.by_two_links),
    Recipe(essentials.by_two_conditions),
    Recipe(essentials.overviews),
    Recipe(essentials.with_kinds),
)
# For what worth marks far down though people do ask it now and then, such as a best-of under two limits.
MODEST, SLIGHT = 0.15, 0.05
# These are bounded by the class's own links, and are asked in full of every class.
BASICS = (
    Recipe(housemates, least_worth=SLIGHT),
    Recipe(basics.directly_within, least_worth=MODEST),
    Recipe(basics.by_each_link, least_worth=SLIGHT),
    Recipe(essentials.by_two_links, least_worth=MODEST),
    Recipe(basics.by_its_code, least_worth=MODEST),
    Recipe(basics.between_two, least_worth=MODEST),
    Recipe(basics.about_what_joins),
    Recipe(keyed_rows.figures, least_worth=MODEST),
    Recipe(basics.whereabouts, least_worth=MODEST),
    Recipe(basics.lacking, least_worth=PASSABLE),
    Recipe(basics.in_each_place, least_worth=MODEST),
    Recipe(basics.any_in_a_state),
    Recipe(basics.far_places, least_worth=SLIGHT),
    Recipe(basics.line_items, least_worth=SLIGHT),
    Recipe(schema.vocabulary, least_worth=MODEST),
    *(Recipe(each, least_worth=0) for each in (schema.overview, schema.practice, schema.kind, schema.lineage)),
)
# These are bounded by the class's own measures and groups, and are asked in full where the class is central.
STAPLES = (
    Recipe(staples.measured_within, least_worth=PASSABLE),
    Recipe(staples.measured_within_wholes, least_worth=MODEST),
    Recipe(staples.flagged_within),
    Recipe(staples.sorted_within, least_worth=MODEST),
    Recipe(staples.in_two_groups, least_worth=MODEST),
    Recipe(staples.any_in_two_groups),
    Recipe(staples.near_and_far, least_worth=SLIGHT),
    Recipe(staples.counted_afar, least_worth=MODEST),
    Recipe(staples.contacts, least_worth=SLIGHT),
    Recipe(tables.contact_lists, least_worth=SLIGHT),
    Recipe(tables.with_gaps, least_worth=SLIGHT),
    Recipe(staples.linked_within, least_worth=MODEST),
    Recipe(staples.leading_groups, least_worth=PASSABLE),
    Recipe(staples.worked_out_by_group, least_worth=MODEST),
    Recipe(staples.with_their_links, least_worth=SLIGHT),
    Recipe(staples.by_their_sides, least_worth=SLIGHT),
    Recipe(basics.through_a_joint, least_worth=MODEST),
    Recipe(essentials.by_parts_of_a_name, least_worth=0),
)
# Each proposes the forms of one wide table. Worth multiplies over columns, so anything that makes sense will do.
REPORTS = tuple(Recipe(each, least_worth=0.001) for each in (reports.of_a_group, reports.of_one))
# By family: its only recipe, where few classes suit it and their budgets seldom reach it.
RARE_FAMILIES = {"contrast": _recipe(rankings.contrasts)}
RECIPES = (
    _recipe(lists.lists, 6),
    _recipe(tables.plain_tables, 3),
    _recipe(rankings.best_of_pairs, 3),
    _recipe(rankings.windows),
    _recipe(tables.narrow_tables, 2),
    _recipe(rankings.best, 3),
    _recipe(rankings.best_within_bounds),
    _recipe(groups.leagues, 3),
    _recipe(groups.leagues_within),
    _recipe(lists.counts, 3),
    _recipe(tables.tables, 3),
    _recipe(tables.directories),
    _recipe(lists.values, 3),
    _recipe(groups.breakdowns, 3),
    _recipe(groups.profiles, 3),
    _recipe(lists.searches, 4),
    _recipe(lists.roundabout, 2),
    _recipe(lists.look_ups),
    _recipe(rankings.about_the_best, 2),
    _recipe(rankings.best_few, 2),
    _recipe(rankings.figures),
    _recipe(lists.shares),
    _recipe(lists.existence),
    _recipe(lists.far_facts, 2),
    _recipe(rankings.contrasts),
    _recipe(tables.records),
)
