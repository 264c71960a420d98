"""Which of a class's relations can be said so that no other is meant."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.frames.kinds import End, LinkFrame
from kgqa_pipeline.graph.arrays import Edges, among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.statistics import Relation, Step
from kgqa_pipeline.recipes.classes import Classes
from kgqa_pipeline.recipes.shortcuts import Shortcuts
from kgqa_pipeline.recipes.traits import Trait, Traits

Chain = tuple[Relation, ...]


class Links(FactSource):
    def __init__(self, classes: Classes, shortcuts: Shortcuts, max_hops: int) -> None:
        super().__init__()
        self.classes, self.shortcuts = classes, shortcuts
        self.traits = Traits(classes, shortcuts)
        self._facts, self._frames, self._max_hops = classes.facts, classes.frames, max_hops

    @property
    def fact_sources(self) -> list[FactSource]:
        return [self, self.classes, self.shortcuts, self.traits]

    def frame(self, step: Step) -> LinkFrame:
        """A step with no words can still lead to a nameless part that holds a value, which its owner simply has."""
        return self._frames.of_step(step) or LinkFrame("possession", "source", direct=True)

    @fact
    def usable_relations(self, class_iri: str) -> tuple[Relation, ...]:
        """Containment means at any depth, so a link is left out where a longer chain of the same sense finds more."""
        sayable = self.sayable_relations(class_iri)
        return tuple(each for each, is_closed in sayable if is_closed or not self._is_outdone(each.step))

    @fact
    def sayable_relations(self, class_iri: str) -> tuple[tuple[Relation, bool], ...]:
        """Of relations that are said alike, the one that includes the others, and whether any of them is transitive."""
        by_words = defaultdict(list)
        for relation in self.shortcuts.relations_as_said(class_iri):
            if self._can_be_said(relation.step):
                by_words[self._frames.heard_as(relation.step), relation.step.target].append((relation,))
        return tuple(
            (found[0], any(self._facts.inventory.is_closed(each.step.property) for (each,) in alike))
            for alike in by_words.values()
            if (found := self.inclusive(alike))
        )

    def echoes_a_value(self, step: Step) -> bool:
        """Whether a field is said like this link, as a country's name beside its IRI is.

        The two agree on who has any one target, but not on who has none. So such a link can only name its target.
        """
        return step.target == RESOURCE and self._said_like(step) is not None

    def containments(self, class_iri: str) -> Iterator[Chain]:
        """Chains that can be said as one step, since no other chain to the same class adds to them."""
        frames = (self.frame(each.step) for each, _ in self.sayable_relations(class_iri))
        for sense in dict.fromkeys(frame.sense for frame in frames if frame.kind == "containment"):
            by_target = defaultdict(list)
            for found in self._chains((), class_iri, partial(self._has_sense, sense)):
                by_target[found[-1].step.target].append(found)
            direct = {
                each.step.target for each in self.usable_relations(class_iri) if self._has_sense(sense, each.step)
            }
            for target, chains in by_target.items():
                if target not in direct and (chain := self.inclusive(chains)):
                    yield chain

    def walked(self, chain: Chain) -> Edges:
        walked: Edges = self._facts.along(chain[0].step)
        for relation in chain[1:]:
            walked = walked.then(self._facts.along(relation.step))
        return walked

    def inclusive(self, alike: Sequence[Chain]) -> Chain | None:
        if len(alike) == 1:
            return alike[0]
        pairs = {chain: self.walked(chain).pairs for chain in alike}
        widest = max(alike, key=lambda chain: (len(pairs[chain]), -len(chain), sum(each.stated for each in chain)))
        return widest if all(among(found, pairs[widest]).all() for found in pairs.values()) else None

    def _chains(self, chain: Chain, end: str, fits: Callable[[Step], bool]) -> Iterator[Chain]:
        visited = {end, *(relation.step.source for relation in chain)}
        for relation, _ in self.sayable_relations(end) if len(chain) < self._max_hops else ():
            step = relation.step
            if step.target not in visited and (step.to_one or step.from_one) and fits(step):
                yield (*chain, relation)
                if step.target != RESOURCE and not self.classes.is_abstract(step.target):
                    yield from self._chains((*chain, relation), step.target, fits)

    def _has_sense(self, sense: str, step: Step) -> bool:
        return self.frame(step).sense == sense

    def _containers(self, step: Step) -> set[End]:
        frame = self.frame(step)
        ends = frame.head if frame.kind == "containment" else None, self._frames.container_as_heard(step)
        return {end for end in ends if end}

    def _is_outdone(self, step: Step) -> bool:
        if step.target == RESOURCE or not (containers := self._containers(step)):
            return False
        chains = self._chains((), step.source, lambda each: bool(containers & self._containers(each)))
        longer = (self.walked(chain) for chain in chains if len(chain) > 1 and chain[-1].step.target == step.target)
        return any(not among(walked.pairs, self._facts.along(step).pairs).all() for walked in longer)

    def _can_be_said(self, step: Step) -> bool:
        frame = self._frames.of_step(step)
        if frame is None or frame.circular:
            return False
        if step.target != RESOURCE:
            return self._frames.of_class(step.target) is not None
        trait = self._said_like(step)
        return trait is None or _group_alike(self._facts.along(step), self._facts.values(trait.field))

    def _said_like(self, step: Step) -> Trait | None:
        role, traits = self._frames.role_heard_as(step.property), self.traits.own_traits(step.source)
        return next((trait for trait in traits if self._frames.heard_as(trait.value) == role), None)


def _group_alike(links: Edges, values: Edges) -> bool:
    """Whether each target has one value that is held by exactly those that link to it."""
    if not (links.single_valued and values.single_valued and among(links.holders, values.holders).all()):
        return False
    paired = links.reverse.then(values)
    one_to_one = paired.single_valued and paired.reverse.single_valued
    return one_to_one and np.array_equal(values.reverse.reach(paired.ends), links.holders)
