"""Which of a class's relations have words that fit them and no other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kgqa_pipeline.bindings.walker import Walker
from kgqa_pipeline.families.traits import traits_of
from kgqa_pipeline.graph.arrays import Edges, among
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.ontology.statistics import Relation
from kgqa_pipeline.wording.clauses import CONTAINMENT, INSIDE, Phrase

Chain = tuple[Relation, ...]


class Links:
    def __init__(self, walker: Walker, max_hops: int) -> None:
        self._walker, self._max_hops = walker, max_hops
        self._facts, self._lexicon = walker.facts, walker.lexicon
        self._usable: dict[str, list[Relation]] = {}
        self._by_class: dict[str, list[Relation]] = {}
        # Those that include a transitive property of the same words.
        self._complete: set[Relation] = set()

    def is_abstract(self, class_iri: str) -> bool:
        noun = self._lexicon.noun(class_iri)
        return noun is not None and noun.abstract

    def usable(self, class_iri: str) -> list[Relation]:
        """Of relations with the same words, only one that includes the others: "in" means at any depth."""
        if class_iri not in self._usable:
            self._usable[class_iri] = [each for each in self._worded(class_iri) if not self._is_outdone(each)]
        return self._usable[class_iri]

    def chains(self, chain: Chain, end: str, phrases: Sequence[Phrase]) -> Iterator[Chain]:
        visited = {end, *(relation.step.source for relation in chain)}
        for relation in self._worded(end) if len(chain) < self._max_hops else ():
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
        """Whether "in the substation" would miss what is in its voltage levels, as a longer chain of "in" adds more."""
        step, phrase = relation.step, self._lexicon.phrase(relation.step)
        if phrase not in CONTAINMENT or step.target == RESOURCE or relation in self._complete:
            return False
        chains = (
            chain
            for chain in self.chains((), step.source, INSIDE if phrase in INSIDE else (phrase,))
            if chain[-1].step.target == step.target
        )
        longer = [self.walked(chain).pairs for chain in chains if len(chain) > 1]
        return any(not among(pairs, self._facts.along(step).pairs).all() for pairs in longer)

    def _worded(self, class_iri: str) -> list[Relation]:
        if class_iri not in self._by_class:
            by_words = defaultdict(list)
            for relation in self._facts.relations(class_iri):
                if self._has_words(relation) and (phrase := self._lexicon.phrase(relation.step)):
                    by_words[phrase.verbal, relation.step.target].append((relation,))
            self._by_class[class_iri] = []
            for alike in by_words.values():
                found = self.inclusive(alike) or ()
                self._by_class[class_iri] += found
                if any(self._lexicon.is_closed(each.step.property) for (each,) in alike):
                    self._complete.update(found)
        return self._by_class[class_iri]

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
            role.noun.singular != each.words.noun.singular for each in traits_of(step.source, self._walker)
        )
