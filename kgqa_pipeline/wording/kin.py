"""What a link between generations is called when it is followed any number of times."""

from dataclasses import replace

from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.predicates import Predicate
from kgqa_pipeline.wording.roles import being

# By the first that a role is a kind of. Fathers of fathers are only some of the ancestors, so the line is said.
_ELDERS = {
    **dict.fromkeys(("father.n.01", "sire.n.03"), "in the male line"),
    **dict.fromkeys(("mother.n.01", "dam.n.03"), "in the female line"),
    "parent.n.01": "",
}
_YOUNG = ("child.n.02", "offspring.n.01")


def at_any_depth(said: Predicate) -> Predicate | None:
    """ "Descend from X" for "have X as a parent", and "are ancestors of X" for "are parents of X"."""
    role = said.role or said.role_of_other
    concepts = [each.concept for each in senses(role, "n")[:3]]
    line = next((line for concept, line in _ELDERS.items() if concept in concepts), None)
    if said.inverted or (line is None and {*concepts}.isdisjoint(_YOUNG)):
        return None
    is_the_elder = bool(said.role_of_other) == (line is not None)
    far = being("ancestor", "of") if is_the_elder else Predicate("descend", "from")
    return replace(far, after=line or "", negative=said.negative)
