"""What is left of a meaning's worth for how well its terms can be said."""

from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import is_composed
from kgqa_pipeline.recipes import forms
from kgqa_pipeline.recipes.term_worth import FAIR, GOOD, POOR, TermWorth


def fluency(meaning: m.Meaning, links: set[m.Link], values: set[m.Value], terms: TermWorth) -> float:
    """The worse a term can be said, the simpler the question must be."""
    grades = {term: terms.fluency(term) for term in (*links, *values)}
    if "awkward" in grades.values():
        return POOR if len(grades) == 1 and not is_composed(meaning) else 0.0
    stiff = {term for term, grade in grades.items() if grade == "stiff"}
    if not stiff:
        return 1.0
    # A role that is only shown, or is "of" a named thing, is a plain noun.
    clauses = [each for each in meaning.all(m.Linked) if not terms.is_a_role_of_one(each)]
    nested = (each for each in clauses if forms.is_described(each.things))
    if any(not stiff.isdisjoint(each.all(m.Link) + each.all(m.Value)) for each in nested):
        return 0.0
    if not stiff.isdisjoint(values) and (is_composed(meaning) or meaning.all(m.Along)):
        return POOR
    if stiff.isdisjoint([each.link for each in clauses] + [each.link for each in meaning.all(m.Summary)]):
        return 1.0
    return POOR if is_composed(meaning) else GOOD if len(links) == 1 else FAIR
