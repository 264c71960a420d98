"""How many questions each template gets.

A corpus grows with one number, the scale, which is 1 by default. Each question has a least scale at which it is made,
so a smaller corpus is part of a larger one.
"""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.meanings.complexity import Complexity
from kgqa_pipeline.meanings.slots import Fillers
from kgqa_pipeline.settings import QuestionSettings
from kgqa_pipeline.templates.allowances import Allowance
from kgqa_pipeline.templates.learning.demand import Demand
from kgqa_pipeline.templates.template import Bound, Manual, Ration, Template

SCALES = tuple(2.0**power for power in range(-6, 7))
# A template of less worth is a lesser one. There are few of those, and each gives one question.
WORTH_ASKING = 0.5
# The same for a template's appeal, which takes in a part of its worth. The usual appeal changes nothing.
LEAST_APPEAL, USUAL_APPEAL = 0.55, 0.75
# Longer questions appeal less, and a class that is short of composed ones makes do with this.
BEARABLE_APPEAL = 0.48
# The powers with which a template's questions grow: of how far its worth is above that, and of its bindings' number.
KEENNESS, KEENNESS_BY_APPEAL, GROWTH = 1.25, 1.5, 0.5
# A profile's templates are what people of its trade are known to ask, but no one of them may dominate a split.
# Those for time series have many forms each.
MANUAL_QUESTIONS, LEARNED_QUESTIONS, PROFILE_QUESTIONS = 6, 20, 50
SPARE = 2
# Only running a manual query shows whether its answer is sound, so it needs more spare bindings.
MANUAL_SPARE = 40


@dataclass(frozen=True)
class Rationing:
    settings: QuestionSettings
    allowance: Allowance
    scale: float
    seed: int
    demand: Demand

    def weight(self, family: str, complexity: Complexity) -> float:
        return self.settings.weights.get(family, 1) * self.settings.weights.get(complexity.difficulty, 1)

    def merit(self, worth: float, appeal: float | None, variety: int, *, is_composed: bool) -> float:
        """The questions that a generated template deserves: more for its worth, and for what the data offers."""
        if self.settings.per_template:
            return self.settings.per_template
        keenness = math.pow(max(worth - WORTH_ASKING, 0) / (1 - WORTH_ASKING), KEENNESS)
        if keenness and appeal is not None:
            least = BEARABLE_APPEAL if is_composed else LEAST_APPEAL
            by_appeal = math.pow(max(appeal - least, 0) / (USUAL_APPEAL - least), KEENNESS_BY_APPEAL)
            keenness = math.sqrt(keenness) * by_appeal
        return self.allowance.rate * keenness * math.pow(min(variety, self.allowance.most_variety), GROWTH)

    @property
    def manual_plenty(self) -> int:
        """The most that any manual template gets at scale 1."""
        return self.settings.per_template or PROFILE_QUESTIONS

    def _plenty_of(self, manual: Manual) -> int:
        is_known = manual.shipped and not manual.series
        usual = LEARNED_QUESTIONS if manual.learned else MANUAL_QUESTIONS
        return self.manual_plenty if is_known or self.settings.per_template else usual

    def most_bindings(self, family: str, complexity: Complexity, plenty: float, spare: int = 0) -> int:
        """Never fewer than at scale 1, since their number decides the template's part in the mix."""
        growth = max(self.scale * self.weight(family, complexity), 1)
        return (self.settings.per_template or math.ceil(plenty * growth)) + spare

    def bound(self, template: Template, complexity: Complexity, found: Sequence[Fillers]) -> Bound:
        """`found` are as many of its bindings as `most_bindings` asks for, or all that there are."""
        manual, weight = template.manual, self.weight(template.family, complexity)
        if not weight:
            return Bound(template.template_id, (), wanted=0)
        ration = Ration(
            usual=weight * min(self._plenty_of(manual) if manual else template.plenty, max(len(found), 1)),
            phase=(keyed(self.seed, template.template_id, "phase") % 1000 + 0.5) / 1000,
            entry=template.entry,
            # A manual template is always tried, so that its author hears of a mistake.
            essential=manual is not None or (template.covers and weight >= 1),
            spare=MANUAL_SPARE if manual else SPARE,
        )
        wanted = min(ration.wanted(self.scale), self.settings.per_template or sys.maxsize)
        return Bound(
            template.template_id, tuple(found[: wanted and wanted + ration.spare]), None, wanted, ration, complexity
        )
