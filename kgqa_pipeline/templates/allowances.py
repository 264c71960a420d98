"""Each class's part of the default corpus. It moves in coarse steps, so that an edit seldom changes it."""

import math
from dataclasses import dataclass

from kgqa_pipeline.recipes.classes import Classes
from kgqa_pipeline.recipes.links import Links

PLAIN_TEMPLATES, MOST_COMPOSED_TEMPLATES, MOST_UNCOMPOSED_TEMPLATES = 150, 250, 120
# Up to this many classes each gets the most. Each doubling beyond it halves the room, down to the least.
FEW_CLASSES, LEAST_ROOM = 32, 0.15
# What is left of the further templates where room is short.
CROWDED, CROWDED_COMPOSED = 0.35, 4.4
CENTRAL, ORDINARY, HELPER = 1 / 4, 1 / 8, 1 / 32
# The part of a class that has at least so many members, and so many neighbouring classes and values.
STANDINGS = {(100, 8): 1, (30, 8): 1 / 2, (15, 5): 1 / 3, (30, 4): 1 / 3, (5, 5): CENTRAL, (30, 3): 1 / 5}
# Among many classes each has fewer templates, which give more questions.
RATE, CROWDED_RATE = 1.9, 2.8
# Composed questions for each plain one. A class that can makes up for those that cannot, which among many are most.
COMPOSED_PER_PLAIN, CROWDED_COMPOSED_PER_PLAIN = 0.9, 2.6
# With fewer neighbouring classes and values than this a class has few templates, so each gives more.
RICH, MOST_MADE_UP = 8, 3
MOST_VARIETY, CROWDED_VARIETY = 8192, 64
CHOOSY, VERY_CHOOSY = 0.14, 0.25
# Among many classes each has few templates, so less is asked of them.
CROWDED_CHOOSINESS = 0.3


@dataclass(frozen=True)
class Allowance:
    # Templates from the plain recipes; and on top of those, composed ones and others from the further recipes.
    plain: int
    composed: int
    uncomposed: int
    # What the questions of a template are multiplied by.
    rate: float
    composed_per_plain: float
    # Bindings beyond this many earn a template no more questions.
    most_variety: int
    # By how much a template must be worth more than the least, for each reason to do without it.
    choosiness: float
    # There are many classes, so a composed template that takes no entity or value counts with the uncomposed ones.
    is_crowded: bool
    # It is asked the staples in full, whatever its room.
    is_central: bool


def allowance_of(class_iri: str, classes: int, links: Links) -> Allowance:
    room = max(2.0 ** -max(math.ceil(math.log2(classes / FEW_CLASSES)), 0), LEAST_ROOM)
    features = _features(class_iri, links)
    standing = _standing(class_iri, links.classes, features)
    made_up = 1 if standing == HELPER else min(max(RICH / (features or 1), 1), MOST_MADE_UP)
    share = room * (1 if standing >= CENTRAL else 2 * HELPER if standing == HELPER else max(room, 2 * ORDINARY))
    part = min(standing, share)
    return Allowance(
        plain=PLAIN_TEMPLATES,
        composed=math.ceil(MOST_COMPOSED_TEMPLATES * part * (CROWDED_COMPOSED if room < 1 else 1)),
        uncomposed=math.ceil(MOST_UNCOMPOSED_TEMPLATES * part * (CROWDED if room < 1 else 1)),
        rate=RATE * made_up if room == 1 else CROWDED_RATE,
        most_variety=MOST_VARIETY if room == 1 else CROWDED_VARIETY,
        choosiness=(CHOOSY if standing >= CENTRAL else VERY_CHOOSY) * (CROWDED_CHOOSINESS if room < 1 else 1),
        composed_per_plain=COMPOSED_PER_PLAIN if room == 1 else CROWDED_COMPOSED_PER_PLAIN,
        is_crowded=room < 1,
        is_central=standing >= CENTRAL,
    )


def _features(class_iri: str, links: Links) -> int:
    neighbours = {relation.step.target for relation in links.usable_relations(class_iri)}
    return len(neighbours) + sum(trait.is_filter or trait.is_measure for trait in links.traits.own_traits(class_iri))


def _standing(class_iri: str, classes: Classes, features: int) -> float:
    """How much people would ask about it: most of a central class with names, and least of a helper or a heading."""
    if classes.is_minor(class_iri) or classes.is_abstract(class_iri) or classes.is_a_connector(class_iri):
        return HELPER
    size = classes.facts.size(class_iri)
    reached = (part for (members, least), part in STANDINGS.items() if size >= members and features >= least)
    return max(reached, default=ORDINARY)
