"""The fields of a class that have words, and what each is good for."""

from collections import Counter
from dataclasses import dataclass, replace

from kgqa_pipeline.bindings.walker import Walker
from kgqa_pipeline.graph.vocabulary import LABEL, RESOURCE
from kgqa_pipeline.ontology.statistics import Attribute, Field, Relation
from kgqa_pipeline.patterns.pattern import Path, Reach
from kgqa_pipeline.wording.clauses import HAVE
from kgqa_pipeline.wording.lexicon import LONGEST_VALUE, FieldWords
from kgqa_pipeline.wording.word_lists import BARE_VALUES


@dataclass(frozen=True)
class Trait:
    attribute: Attribute
    words: FieldWords
    # Of the class's instances, those that have it.
    share: float
    # The step to a node that only holds the value, as a price holds its amount.
    path: Path = ()

    @property
    def field(self) -> Field:
        return self.attribute.field

    @property
    def reach(self) -> Reach:
        return Reach(self.path, self.field, as_one=bool(self.path))

    @property
    def is_filter(self) -> bool:
        found = self.attribute
        if (
            self.words.use not in ("code", "measure", "amount")
            or len(found.languages) > 1
            or self.field.kind == "other"
        ):
            return False
        nearly_unique = found.holders > 12 and found.values > 0.8 * found.holders
        if self.field.kind == "text":
            return found.longest <= LONGEST_VALUE and not nearly_unique
        return not (nearly_unique and self.field.kind == "number" and self.words.groups_digits)

    @property
    def is_measure(self) -> bool:
        ordered = self.field.kind in ("number", "date") and self.words.use in ("measure", "amount")
        return ordered and self.field.single and self.attribute.values > 1


def traits_of(class_iri: str, walker: Walker) -> list[Trait]:
    """Fields that would share a noun are left out, as the words could mean either. So is a label beside a name."""
    size = walker.facts.size(class_iri)
    found = [
        Trait(attribute, words, attribute.holders / size)
        for attribute in walker.facts.attributes(class_iri)
        if (words := walker.lexicon.field(attribute.field))
    ]
    if any(trait.words.use == "name" and trait.field.property != LABEL for trait in found):
        found = [trait for trait in found if trait.field.property != LABEL]
    if walker.facts.is_blank(class_iri):  # Their names mention nobody, and are values like any other.
        found = [replace(t, words=replace(t.words, use="code")) if t.words.use == "name" else t for t in found]
    uses = Counter(trait.words.noun.singular for trait in found)
    clear = (trait for trait in found if uses[trait.words.noun.singular] == 1)
    return sorted(clear, key=lambda trait: (-round(trait.share, 1), trait.attribute.values == 1))


def held_value(relation: Relation, walker: Walker) -> Trait | None:
    """People say "the price of X", where a graph has the amount of the price of X."""
    step = relation.step
    if not (step.to_one and step.from_one) or step.inverse or step.target == RESOURCE:
        return None
    phrase, holder = walker.lexicon.phrase(step), walker.lexicon.noun(step.target)
    if not (phrase and holder) or not (phrase == HAVE or (phrase.whose and walker.names.nameability(step.target) < 1)):
        return None
    numbers = (t for t in traits_of(step.target, walker) if t.field.kind == "number" and t.field.single)
    measures = [trait for trait in numbers if _is_bare(trait.words.noun.singular, holder.singular)]
    if len(measures) != 1 or measures[0].attribute.values == 1:
        return None
    words = walker.lexicon.reach_words(Reach((step,), measures[0].field, as_one=True))
    share = relation.sources / walker.facts.size(step.source)
    return Trait(measures[0].attribute, words, share, (step,)) if words else None


def _is_bare(noun: str, holder: str) -> bool:
    """As "amount" is, or "rating value" of a rating."""
    *before, last = noun.split()
    return last in BARE_VALUES and {*before} <= {*holder.split(), "numeric", "numerical"}
