"""The noun for a property that holds values, from a label that may be no noun."""

from collections.abc import Sequence

from kgqa_pipeline.wording.class_nouns import is_a_noun
from kgqa_pipeline.wording.dates import date_noun
from kgqa_pipeline.wording.dictionary.forms import singular, verb_form, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import senses, starting_with
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, plural_of
from kgqa_pipeline.wording.field_senses import does, head_word, is_a
from kgqa_pipeline.wording.labels import without_having
from kgqa_pipeline.wording.quantities import by_name, counted_things
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS
from kgqa_pipeline.wording.unit_words import split_unit, unit_named
from kgqa_pipeline.wording.verbs import competes, doer_of, is_a_state, is_participle, likelihood, situates

_COPULAS = ("is", "are", "was", "were")


def value_noun(label: Sequence[str], kind: str) -> str | None:
    words = without_having(label)
    if kind in ("boolean", "flag"):
        return " ".join(words)
    if kind in ("date", "year"):
        return date_noun(words, kind)
    if words[0] in (*_COPULAS, "can") and words[1:] and kind != "other":
        return None
    if not words[1:] and is_participle(words[0]) and does(verb_of(words[0], "VBN"), "name.v.01"):
        return "name"
    if words[1:] and words[-1] in ("text", "string") and not _is_an_adjective(words[-2]):
        words = words[:-1]
    if words[-2:-1] == ["text"] and is_a(words[-1], "statement.n.01"):
        words = words[-1:]
    # The skill that is required, for "requires skill".
    if words[1:] and _leads_as_a_verb(words, kind) and PREPOSITIONS.isdisjoint(words):
        verb = verb_of(words[0], "VBZ") or ""
        words = [verb_form(verb, "VBN"), *words[1:]] if _restricts(verb) and kind != "number" else words[1:]
    if words in (["address", "line"], ["address", "line", "1"]):
        return "street address"
    # As in schema.org's addressCountry and inLanguage.
    if words[1:] and words[0] in ("address", "in") and kind != "number" and words[1].isalpha() and words[1] != "line":
        words = words[1:]
    if len(words) == 2 and words[1] == "by" and kind != "other":
        return doer_of(verb_of(words[0], "VBN") or "")
    if kind == "number":
        words = _of_a_number(list(split_unit(words)[0]))
    return None if words[-1] in PREPOSITIONS and kind != "other" else " ".join(words)


def is_a_verb(word: str) -> bool:
    """Rather than a plural. Data has many notes and reviews, though English mostly has them as verbs."""
    least = 0.8 if is_a(singular(word), "message.n.02", "writing.n.02", "record.n.01") else 0.6
    return bool(verb_of(word, "VBZ")) and likelihood(word, "v") > least


def _leads_as_a_verb(words: Sequence[str], kind: str) -> bool:
    """A number may count what its first word names, as "calls made" and "downloads total" do."""
    if kind == "number":
        return bool(verb_of(words[0], "VBZ")) and likelihood(words[0], "v") > 0.95 and likelihood(words[-1], "n") > 0.5
    return is_a_verb(words[0]) or (bool(verb_of(words[0], "VBZ")) and likelihood(words[0], "v") > 0.75)


def _restricts(verb: str) -> bool:
    """Whether its participle is said before a noun, as in "required skill". Nobody has a "played position"."""
    return not situates(verb) and not competes(verb)


def _is_an_adjective(word: str) -> bool:
    """Nearly always, as "short" is."""
    return likelihood(word, "a") > 0.85


def flaw_of(noun: str, *, is_a_number: bool) -> str:
    """Why nobody would ask for "the ... of" a thing in these words. Empty if they would."""
    words, head = noun.split(), head_word(noun)
    if not is_a_noun(head) or ((is_a_verb(noun) or _is_an_adjective(noun)) and not is_a_number):
        return f"'{head}' is no noun"
    before, _, particle = words[-2].rpartition("-") if words[1:] else ("", "", "")
    is_a_clause = particle in FUNCTION_WORDS and before and (is_participle(before) or words[-1] == "link")
    if is_a_clause or words[0] in (*PREPOSITIONS, "how", "why") or words[-1] in FUNCTION_WORDS:
        return "its label is no noun phrase"
    if is_a_number and _is_an_adjective(noun) and not (by_name(noun) or is_a(noun, "measure.n.02", "degree.n.01")):
        return f"'{noun}' does not say what is measured"
    if is_a_number and len(words[-1]) < 3 and words[-1].isupper() and words[-1] != "ID":
        return f"'{words[-1]}' may be a symbol or a unit"
    return ""


def link_noun(label: str) -> str | None:
    """For a label that is no noun: the "derived-from link" of "was derived from"."""
    words = label.split()
    words = words[1:] if words[0] in _COPULAS else words
    if words == ["about"]:
        return "subject"
    if words in (["on"], ["to"], ["for"]):
        return "target"
    return f"{'-'.join(words)} link" if words[1:] and words[-1] in PREPOSITIONS else None


def _deed(verb: str | None) -> str | None:
    """The noun for one doing of it: a citation, a visit."""
    derived = [word for sense in senses(verb or "", "v") for word, _ in sense.derived if senses(word, "n")]
    is_one = verb in derived and not is_a(verb or "", "person.n.01", "artifact.n.01")  # A cook is no cooking.
    return next((word for word in derived if word.endswith("ion")), verb if is_one else None)


def _of_a_number(words: list[str]) -> list[str]:
    first, last = words[0], words[-1]
    if not words[1:] and not senses(singular(last), "n") and (verb := verb_of(last, "VBZ")) and is_a_state(verb):
        return [next((noun for noun in starting_with(verb) if (found := by_name(noun)) and found.dimension), last)]
    if first == "no" and len(words) == 2 and (is_participle(last) or verb_of(last, "VBG")):
        return ["number", last]
    if len(words) == 3 and first in PREPOSITIONS and by_name(last):  # An "on hand quantity".
        return [last, *words[:-1]]
    if len(words) == 2 and len(first) == 1 and first.isalpha() and is_a(last, "index.n.01", "evaluation.n.02"):
        return [f"{first}-{last}"]  # An h-index, a z-score.
    if is_plural(last) and (unit := unit_named(last)) and unit.dimension == "duration":
        words = [*words[:-1], unit.written]  # "Mins" are minutes.
    if last == "ago":
        return ["age"]
    done = last if words[:-1] == ["times"] else first if words[1:] == ["by", "count"] else ""
    if done and (deed := _deed(verb_of(done, "VBN"))):
        return ["number", "of", plural_of(deed)]
    if (
        first in ("number", "no", "n")
        and PREPOSITIONS.isdisjoint(words)
        and (is_plural(last) or is_a(last, "organism.n.01"))
    ):
        return ["number", "of", *words[1:-1], plural_of(last)]
    if first in ("maximum", "minimum", "average") and words[1:] and is_plural(last) and PREPOSITIONS.isdisjoint(words):
        is_counted = counted_things(" ".join(words[1:])) and not by_name(last)
        return [first, "number", "of", *words[1:]] if is_counted else words
    if (
        len(words) == 2
        and last in ("total", "maximum", "minimum", "average")
        # A "cost total" is a total cost, where a "line total" is the total of a line.
        and (is_plural(first) or ((found := by_name(first)) and found.use in ("measure", "amount")))
    ):
        return [last, first]
    is_stuff = not is_plural(first) and is_a(first, "substance.n.01", "substance.n.07", "energy.n.01")
    if len(words) == 2 and is_participle(last) and is_stuff:
        return ["amount", "of", *words]
    if len(words) == 2 and is_participle(first) and last in ("amount", "quantity"):
        return [last, first]
    if (
        is_a(last, "social_group.n.01")
        and not is_plural(last)
        and by_name(last) is None
        and last.islower()
        and senses(last)
        and not words[1:]
    ):
        return [last, "size"]
    if is_a(last, "measuring_instrument.n.01"):
        return [*words, "reading"]
    is_a_substance = is_a(last, "compound.n.02", "chemical_element.n.01", "flavorer.n.01", "alcohol.n.01")
    return [*words[:-1], singular(last), "content"] if is_a_substance and len(last) > 1 else words
