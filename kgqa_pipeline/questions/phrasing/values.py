"""A value in its sentence. Where it describes a thing it is a word like any other, with no capitals or marks."""

from kgqa_pipeline.meanings.slots import PLURAL, Slot
from kgqa_pipeline.questions.phrasing.entities import is_only_a_noun
from kgqa_pipeline.questions.phrasing.gaps import SlotPlace
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.english import PREPOSITIONS, plural_of, singular_of
from kgqa_pipeline.wording.field_senses import is_adjective
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import Names
from kgqa_pipeline.wording.proper_names import as_common_words
from kgqa_pipeline.wording.stances import would_mislead
from kgqa_pipeline.wording.verbs import is_participle


def value_phrase(gap: SlotPlace, words: str, slot: Slot, lexicon: Lexicon, names: Names) -> str:
    text, noun = words.strip('"'), lexicon.noun(slot.class_iri)
    field = lexicon.property_words(slot.property, "text") if slot.property else None
    if not (field and noun) or gap.before.endswith(f" {field.noun.singular} "):
        stance = "label"
    elif (stance := field.stance) == "calling":
        return _calling(gap, text, noun)
    elif stance in ("state", "sort", "described"):
        is_a_name = (stance == "sort" or bool(senses(text))) and not names.are_ordinary_values(slot.property)
        return _describing(gap, text, noun, is_a_name=is_a_name)
    if gap.before.endswith(" is ") and is_adjective(text.lower()) and field and text.istitle():
        return as_common_words(text) if names.are_ordinary_values(slot.property) else words  # "Whose sex is male"
    return text if is_only_a_noun(text) or (field and field.stance == "had" and "," not in text) else words


def _calling(gap: SlotPlace, text: str, noun: Noun) -> str:
    said = text.lower() if text.istitle() else as_common_words(text)
    are_several = gap.after.startswith(PLURAL)
    if is_participle(said):  # Among what people are, there may be "retired".
        return said if gap.before.endswith((" are ", " are not ")) else f"{said} {noun.number(are_several)}"
    return plural_of(said) if are_several else said


def _describing(gap: SlotPlace, text: str, noun: Noun, *, is_a_name: bool) -> str:
    if not gap.after.startswith(f" {noun.singular[:-1]}"):
        return text if is_a_name else as_common_words(text)
    text = text.removesuffix(f" {noun.singular}")  # "Cooking cheeses", for the use "cooking cheese".
    said = as_common_words(text)
    first, *_, last = said.split() * 2
    if " " in said and said.islower() and (first in ("no", "not") or not PREPOSITIONS.isdisjoint((first, last))):
        return said.replace(" ", "-")  # "On-hold orders", "shut-in wells"
    # Without their capitals, "New Business deals" would be business deals that are new.
    if is_a_name or not said.islower() or (" " in text and text.istitle() and would_mislead(first, ())):
        return text
    # "Tire repairs" for Tires, but "sales leads".
    return said if senses(last) else singular_of(said)
