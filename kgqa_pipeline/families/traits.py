"""The fields of a class that have words, and what each is good for."""

from collections import Counter
from dataclasses import dataclass, replace

from kgqa_pipeline.bindings.walker import Walker
from kgqa_pipeline.graph.vocabulary import LABEL, RESOURCE
from kgqa_pipeline.ontology.statistics import Attribute, Field, Relation, Step
from kgqa_pipeline.patterns.pattern import Path, Reach
from kgqa_pipeline.wording.clauses import HAVE
from kgqa_pipeline.wording.field_words import LONGEST_VALUE, FieldWords
from kgqa_pipeline.wording.word_lists import BARE_VALUES, NAMES, SUPERLATIVES

MOST_SCATTERED_VALUES = 30


@dataclass(frozen=True)
class Trait:
    attribute: Attribute
    words: FieldWords
    # Of the class's instances, those that have it.
    share: float
    # The step to a node that only holds the value, as a price holds its amount.
    path: Path = ()
    named_by_link: bool = False

    @property
    def field(self) -> Field:
        return self.attribute.field

    @property
    def reach(self) -> Reach:
        return Reach(self.path, self.field, bool(self.path), self.named_by_link)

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
        # Nobody asks what weighs exactly 12,209.8 kg, unless such values are standard ones that many share.
        scattered = nearly_unique or (found.values > MOST_SCATTERED_VALUES and 4 * found.values > found.holders)
        return not (scattered and self.field.kind == "number" and self.words.groups_digits)

    @property
    def is_extreme(self) -> bool:
        """Nobody asks for the highest longest runway."""
        return self.words.noun.singular.split()[0] in SUPERLATIVES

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


def held_traits(relation: Relation, walker: Walker) -> list[Trait]:
    """The fields of a node that only holds values for its one owner, which people ask of the owner.

    They say "the price of X" for the amount of its price, and "the postcode of X" for that of its address.
    """
    step = relation.step
    if not (step.to_one and step.from_one) or step.inverse or step.target == RESOURCE:
        return []
    phrase, holder = walker.lexicon.phrase(step), walker.lexicon.noun(step.target)
    anonymous = walker.names.is_anonymous(step.target)
    if not (phrase and holder) or not (phrase == HAVE or (phrase.whose and anonymous)):
        return []
    share, traits = relation.sources / walker.facts.size(step.source), traits_of(step.target, walker)
    bare = [trait for trait in traits if _is_the_value(trait, holder.singular, alone=anonymous and len(traits) == 1)]
    if len(bare) == 1:
        held = Trait(bare[0].attribute, bare[0].words, share, (step,), named_by_link=True)
        words = walker.lexicon.reach_words(held.reach)
        return [replace(held, words=words)] if words else []
    # Of a "billing address" or an "author", the role has to be said.
    if not anonymous or holder.person or not {*phrase.role.split()} <= {*holder.singular.split()}:
        return []
    own = {trait.words.noun.singular for trait in traits_of(step.source, walker)}
    clear = all(trait.words.noun.singular not in own | NAMES for trait in traits) and _is_a_mere_part(step, walker)
    return [replace(trait, share=share * trait.share, path=(step,)) for trait in traits] if clear else []


def _is_a_mere_part(step: Step, walker: Walker) -> bool:
    """Whether the targets have no life of their own: each has an owner by this link alone, and no parts."""
    facts = walker.facts
    owned = len(facts.column(step.target, step.property, True).holders) == facts.size(step.target)
    links = (relation.step for relation in facts.relations(step.target))
    return owned and all(link.to_one and (not link.inverse or link.property == step.property) for link in links)


def _is_the_value(trait: Trait, holder: str, *, alone: bool) -> bool:
    """As "amount" is, or "rating value" of a rating, or the name of a brand that has nothing else."""
    *before, last = trait.words.noun.singular.split()
    if not trait.field.single or trait.attribute.values == 1:
        return False
    if trait.field.kind != "number":
        return alone and last in NAMES
    return last in BARE_VALUES and {*before} <= {*holder.split(), "currency", "monetary", "numeric", "numerical"}
