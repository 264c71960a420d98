"""Which of a class's relations have words that fit them and no other."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.bindings.walker import Walker
from kgqa_pipeline.families.traits import traits_of
from kgqa_pipeline.graph.arrays import Edges, among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.statistics import Relation
from kgqa_pipeline.wording.clauses import CONTAINMENT, INSIDE, Phrase
from kgqa_pipeline.wording.lexicon import Lexicon

Chain = tuple[Relation, ...]


class Links(FactSource):
    def __init__(self, facts: GraphFacts, lexicon: Lexicon, walker_of: Callable[[str], Walker], max_hops: int) -> None:
        super().__init__()
        self._facts, self._lexicon, self._walker_of, self._max_hops = facts, lexicon, walker_of, max_hops

    def is_abstract(self, class_iri: str) -> bool:
        noun = self._lexicon.noun(class_iri)
        return noun is not None and noun.abstract

    @fact
    def usable(self, class_iri: str) -> tuple[Relation, ...]:
        """ "In" means at any depth, so a link is left out where a longer chain of the same words finds more."""
        return tuple(each for each, is_closed in self.worded(class_iri) if is_closed or not self._is_outdone(each))

    @fact
    def worded(self, class_iri: str) -> tuple[tuple[Relation, bool], ...]:
        """Of relations with the same words, the one that includes the others, and whether any of them is transitive."""
        by_words = defaultdict(list)
        for relation in self._facts.relations(class_iri):
            if self._has_words(relation) and (phrase := self._lexicon.phrase(relation.step)):
                by_words[phrase.verbal, relation.step.target].append((relation,))
        return tuple(
            (found[0], any(self._facts.inventory.is_closed(each.step.property) for (each,) in alike))
            for alike in by_words.values()
            if (found := self.inclusive(alike))
        )

    def chains(self, chain: Chain, end: str, phrases: Sequence[Phrase]) -> Iterator[Chain]:
        visited = {end, *(relation.step.source for relation in chain)}
        for relation, _ in self.worded(end) if len(chain) < self._max_hops else ():
            step = relation.step
            if step.target not in visited and (step.to_one or step.from_one) and self._lexicon.phrase(step) in phrases:
                yield (*chain, relation)
                if step.target != RESOURCE and not self.is_abstract(step.target):
                    yield from self.chains((*chain, relation), step.target, phrases)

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

    def _is_outdone(self, relation: Relation) -> bool:
        step, phrase = relation.step, self._lexicon.phrase(relation.step)
        if phrase not in CONTAINMENT or step.target == RESOURCE:
            return False
        chains = (
            chain
            for chain in self.chains((), step.source, INSIDE if phrase in INSIDE else (phrase,))
            if chain[-1].step.target == step.target
        )
        longer = [self.walked(chain).pairs for chain in chains if len(chain) > 1]
        return any(not among(pairs, self._facts.along(step).pairs).all() for pairs in longer)

    def _has_words(self, relation: Relation) -> bool:
        step = relation.step
        phrase, own = self._lexicon.phrase(step), self._lexicon.noun(step.source)
        if phrase is None or (
            own and phrase.many.startswith("are the ") and phrase.many.endswith(f" {own.singular} of {{}}")
        ):
            return False  # "Managers that are the product manager of X"
        if step.target != RESOURCE:
            return self._lexicon.noun(step.target) is not None
        role = self._lexicon.property_words(step.property, "other")
        return not role or all(
            role.noun.singular != each.words.noun.singular
            for each in traits_of(step.source, self._walker_of(step.source))
        )
