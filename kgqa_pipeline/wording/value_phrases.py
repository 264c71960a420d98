"""What is said of a field: that it has a value, lies beyond a threshold, or is the highest of all."""

from collections.abc import Callable, Sequence

from kgqa_pipeline.ontology.statistics import Field
from kgqa_pipeline.patterns.pattern import Test
from kgqa_pipeline.wording.clauses import Phrase
from kgqa_pipeline.wording.english import with_article
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.idioms import DATED
from kgqa_pipeline.wording.values import with_unit
from kgqa_pipeline.wording.word_lists import DIMENSIONS, LENGTHS, PLACES

_NUMBER_BOUNDS = {"above": ("above", "greater than", "of more than"), "below": ("below", "less than", "under")}
_DATE_BOUNDS = {"above": ("after", "later than"), "below": ("before", "earlier than")}
_COUNT_BOUNDS = {"above": "more than ", "below": "fewer than ", "between": "between ", "value": "exactly "}


def value_phrase(
    test: Test, field: Field, words: FieldWords, values: Sequence[str], vary: Callable[..., str], *, plain: bool
) -> Phrase:
    """The `plain` wording names the template."""
    if test in ("true", "false"):
        return Phrase(str(words.when_true if test == "true" else words.when_false))
    amount = with_unit(values[-1], words.unit if field.kind == "number" else None)
    noun = words.noun.singular
    if words.event:
        on = "in" if words.is_year else "" if words.event == DATED else "on"
        bound = _DATE_BOUNDS[test][0] if test in _DATE_BOUNDS else on if test == "value" else test
        return Phrase(" ".join(filter(None, (words.event, bound, " and ".join(values)))), has_value=True)
    if words.counted and words.use != "code":
        return Phrase(f"have {_COUNT_BOUNDS.get(test, '')}{' and '.join(values)} {words.counted}")
    if test == "value":
        return _equality(field, words, amount, plain=plain)
    if test == "between":
        return Phrase(f"have {with_article(noun)} between {values[0]} and {amount}")
    bound = vary(*(_DATE_BOUNDS if field.kind == "date" or words.is_year else _NUMBER_BOUNDS)[test])
    return Phrase(f"have {with_article(noun)} {bound} {amount}")


def _equality(field: Field, words: FieldWords, value: str, *, plain: bool) -> Phrase:
    noun = words.noun.singular
    if words.groups_digits and field.kind in ("number", "date"):
        return Phrase(f"have {with_article(noun)} of {value}")
    if noun in ("floor", "floor number"):
        return Phrase(f"are on floor {value}", has_value=True)
    adjective = value if words.classifies else ""
    if noun in PLACES | {"region", "province", "category"} and field.kind != "number":
        # The template's name has to tell a city from a country. A reader can.
        evident = not plain and noun in ("city", "country", "locality", "town")
        return Phrase(
            f"are in {value}" if evident else f"are in the {noun} {value}", adjective=adjective, has_value=True
        )
    whose = f"whose {noun} is {value}" if field.single and field.kind != "number" else ""
    return Phrase(f"have the {noun} {value}", whose=whose, adjective=adjective)


def extreme_word(field: Field, words: FieldWords, *, highest: bool) -> str:
    last = words.noun.singular.split()[-1]
    if field.kind == "date" or words.is_year:
        return ("earliest", "latest")[highest]
    if last in LENGTHS:
        return ("shortest", "longest")[highest]
    return (("smallest", "greatest") if last in DIMENSIONS else ("lowest", "highest"))[highest]
