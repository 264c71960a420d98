"""How many really different questions a meaning can give."""

import math

from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.recipes.survey import Survey
from kgqa_pipeline.recipes.term_worth import TRUSTED, TermWorth

# How many round thresholds, regions or parts of a name make really different questions.
FEW_CUTS = 4
# The bindings that count for a question that goes a long way round, and the terms with derived words that make it one.
FEW_REPEATS, MOST_DERIVED = 2, 2
SOME_REPEATS = 8


class Variety:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._terms = survey, survey.shared(TermWorth)

    def of(self, meaning: m.Meaning) -> int:
        """About how many bindings the data offers, as a power of two, so that an edit seldom changes it."""
        offers = map(self._offered, meaning.walk())
        most = SOME_REPEATS if self._has_a_doubtful_noun(meaning) else math.inf
        mentions_keys = any(self._terms.goes_by_keys(each.class_iri) for each in meaning.all(m.Named))
        most = FEW_REPEATS if mentions_keys or self._takes_a_key(meaning) or self._goes_a_long_way(meaning) else most
        return 1 << round(math.log2(min(max(offers, default=1), most)))

    def _takes_a_key(self, meaning: m.Meaning) -> bool:
        """Where a part's name tells its whole, a question for the whole has to give the part's identifier."""
        match meaning:
            case m.Listing(m.Members(_, (m.Linked(link, m.Named()),))) if link.from_one:
                return RESOURCE not in (link.source, link.target) and self._survey.classes.names_its_owner(*link.steps)
        return False

    def _has_a_doubtful_noun(self, meaning: m.Meaning) -> bool:
        """The largest class may be the worst worded, and would otherwise have the most questions."""
        classes = {m.root_of(meaning), *(link.target for link in meaning.all(m.Link))} - {RESOURCE}
        return any(frame and frame.confidence < TRUSTED for frame in map(self._survey.frames.of_class, classes))

    def _goes_a_long_way(self, meaning: m.Meaning) -> bool:
        """In words that were only derived, such a question mostly reads badly. It is asked, but seldom repeated."""
        if any(each.keyed for each in meaning.all(m.Members)):
            return False
        frames = [
            *map(self._survey.frames.of_link, {*meaning.all(m.Link)}),
            *map(self._terms.frame_of, {*meaning.all(m.Value)}),
        ]
        derived = sum(frame is not None and frame.confidence < 1 for frame in frames)
        if any(link.any_depth for link in meaning.all(m.Link)):
            return derived > 0
        match meaning:
            case m.Values(m.Members() | m.Best()) | m.Values(_, m.Along(quantity=m.Along())) | m.Share():
                return derived > 0
        return derived > MOST_DERIVED

    def _offered(self, node: m.Node) -> int:
        """About how many different fillers its own slots could take."""
        match node:
            case m.Linked(link, m.Named()):
                return len(self._survey.facts.along(link.steps[-1]).ends) or 1
            case m.Values(m.Named(class_iri)) | m.Table(m.Named(class_iri)):
                return self._survey.facts.size(class_iri)
            case m.Equals(m.Value() as value):
                return found.values if (found := self._terms.attribute(value)) else 1
            case m.Named() | m.Equals() | m.Compared(other=None) | m.Containing() | m.Located():
                return FEW_CUTS
        return 1
