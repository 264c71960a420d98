"""Spending a class's budget: first each property once, then what is worth asking, and last a few lesser kinds."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import get_args

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.bindings.binder import Binder
from kgqa_pipeline.bindings.effort import MOST_ROWS_ONCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import Complexity, complexity_of
from kgqa_pipeline.meanings.families import family_of
from kgqa_pipeline.meanings.identity import essence, template_id
from kgqa_pipeline.meanings.numbering import slots_of, with_slots
from kgqa_pipeline.meanings.order import standardised
from kgqa_pipeline.meanings.reads import reads_of
from kgqa_pipeline.recipes import plain, schema
from kgqa_pipeline.recipes.composed import registry as composed
from kgqa_pipeline.recipes.likeness import likeness, shape_of
from kgqa_pipeline.recipes.recipe import Recipe
from kgqa_pipeline.recipes.survey import Survey
from kgqa_pipeline.recipes.variety import Variety
from kgqa_pipeline.recipes.worth import Worth
from kgqa_pipeline.sentences.size import reads_in_one_pass
from kgqa_pipeline.settings import FamilyName
from kgqa_pipeline.templates.appeal.judging import Appeal
from kgqa_pipeline.templates.balance import Balance, Claim, Supply
from kgqa_pipeline.templates.budget import BEARABLE_APPEAL, LEAST_APPEAL, SCALES, WORTH_ASKING, Rationing
from kgqa_pipeline.templates.fates import MOST_CONDITIONS, MOST_HOPS, THE_CLASS, Fate, Fates
from kgqa_pipeline.templates.rendering import Chosen, Renderer
from kgqa_pipeline.templates.splits import split_by_id
from kgqa_pipeline.templates.template import Template

FURTHER_RECIPES = (*plain.FURTHER, *composed.RECIPES)
# A recipe gives up on a class after this many meanings in a row that cannot be bound or find no room.
PLAIN_PATIENCE, FURTHER_PATIENCE = 25, 30
# A class that suits a rare family gets so many templates of it, if need be beyond its default budget.
LEAST_OF_A_RARE_FAMILY = 6
# A class gets one lesser template for so many questions of its others, and the first of a kind before any second.
# Among many classes, others have the kinds that one lacks.
QUESTIONS_FOR_A_LESSER, CROWDED_QUESTIONS_FOR_A_LESSER = 30, 36
_ALL_FAMILIES = set(get_args(FamilyName))
# How many more composed templates may be made, and how many others. The plain recipes are counted from outside.
Room = dict[bool, int]


class Generator:
    def __init__(
        self, survey: Survey, binder: Binder, renderer: Renderer, rationing: Rationing, appeal: Appeal
    ) -> None:
        self._survey, self._binder, self._renderer, self._rationing = survey, binder, renderer, rationing
        self._appeal = appeal
        self._appeals: dict[str, float | None] = {}
        self._limits = survey.limits
        self._tried: set[str] = set()
        self._likenesses: set[Hashable] = set()
        self._worth, self._variety = survey.shared(Worth), Variety(survey)
        # What is set aside as not worth asking, by id, and the families and shapes of what was made.
        self._aside: dict[str, tuple[float, m.Meaning]] = {}
        self._kinds: Counter[Hashable] = Counter()
        self._claims: dict[str, Claim] = {}
        self._balance = Balance()
        self.dropped: Counter[str] = Counter()
        self.fates = Fates()

    def templates(self) -> list[Template]:
        """One that is worded like an earlier one keeps its place in the budget, so words decide nothing else."""
        chosen = self._chosen() if self._limits.per_class != 0 else []
        by_name: dict[str, Template] = {}
        for template in self._renderer.templates(list(map(self._supplied, chosen))):
            assert template.meaning is not None
            is_new = by_name.setdefault(template.name, template) is template
            self.dropped["template: worded like another"] += not is_new
            self._note(template.meaning, Fate.MADE if is_new else Fate.WORDED_ALIKE)
        return list(by_name.values())

    def _supplied(self, template: Chosen) -> Chosen:
        claim = self._claims[template.template_id]
        plenty = self._balance.plenty(claim)
        if demand := self._rationing.demand:
            plenty *= demand.factor(template.family, template.asked_terms)
        most = self._rationing.most_bindings(template.family, complexity_of(template.meaning), plenty)
        return replace(template, bindings=claim.supply.first(most), plenty=plenty)

    def _chosen(self) -> list[Chosen]:
        allowance = self._rationing.allowance
        if most := self._limits.per_class:
            chosen = list(self._covering(most))
            # A third is kept for the further recipes, and what they leave goes back to the plain ones.
            chosen += self._plain(most - most // 3 - len(chosen))
            chosen += islice(chain(self._further(most, most // 6), self._of_the_schema()), most - len(chosen))
            chosen += self._plain(most - len(chosen))
            chosen += islice(self._lesser(), most - len(chosen))
            return self._balanced(chosen, iter(()))
        chosen = list(self._covering(None))
        chosen += self._plain(allowance.plain - len(chosen))
        chosen += self._in_turn(composed.STAPLES, _ample_room()) if allowance.is_central else ()
        chosen += chain(self._further(allowance.composed, allowance.uncomposed), self._of_the_schema())
        chosen += self._in_turn(composed.BASICS, _ample_room())
        for recipe in composed.REPORTS if allowance.is_central or not allowance.is_crowded else ():
            chosen += self._until_one_is_in_train(recipe)
        for family, recipe in composed.RARE_FAMILIES.items():
            lacking = LEAST_OF_A_RARE_FAMILY - sum(each.family == family for each in chosen)
            chosen += islice(self._accepted(recipe, _ample_room()), max(lacking, 0))
        chosen += self._uncovered(chosen, lambda _: True)
        # Hints and training see only train, so a property that is asked about only outside it gets an example there.
        chosen += self._uncovered(chosen, _is_in_train)
        chosen += list(self._asked_of_all(chosen))
        chosen = self._balanced(chosen, self._reconsidered(self._can_make_up))
        questions = sum(self._balance.gives(self._claims[each.template_id]) for each in chosen)
        lesser = round(questions / (CROWDED_QUESTIONS_FOR_A_LESSER if allowance.is_crowded else QUESTIONS_FOR_A_LESSER))
        # Whoever names the families wants some of them, however little they are worth.
        wanted = set(self._limits.families)
        chosen += islice(self._lesser(), len(wanted) if wanted < _ALL_FAMILIES and not chosen else lesser)
        # Each doubling of the scale adds as many again.
        for scale in (int(each) for each in SCALES if 1 < each <= self._rationing.scale):
            plain_ones, composed_ones, others = (
                each * scale // 2 for each in (allowance.plain, allowance.composed, allowance.uncomposed)
            )
            lesser_ones = islice(self._lesser(), lesser * scale // 2)
            added = chain(self._plain(plain_ones), self._further(composed_ones, others), lesser_ones)
            chosen += (replace(template, entry=scale) for template in added)
        return chosen

    def _balanced(self, chosen: list[Chosen], reserve: Iterator[Chosen]) -> list[Chosen]:
        """With as many of the reserve as it takes to have enough composed questions."""
        taken: list[Chosen] = []

        def further() -> Iterator[Claim]:
            for template in reserve:
                taken.append(template)
                yield self._claims[template.template_id]

        if not self._rationing.settings.per_template:
            claims = [self._claims[each.template_id] for each in chosen]
            self._balance.settle(claims, further(), self._rationing.allowance.composed_per_plain)
        return chosen + taken

    def _can_make_up(self, meaning: m.Meaning) -> bool:
        """It is worth asking, and was set aside only for its likeness to others."""
        is_composed = complexity_of(meaning).is_composed
        if not (is_composed and (worth := self._worth.of(meaning)) > WORTH_ASKING and self._takes_fillers(meaning)):
            return False
        return reads_in_one_pass(meaning, self._survey.frames) and self._appeals_by(BEARABLE_APPEAL, meaning, worth)

    def _appeal_of(self, meaning: m.Meaning, worth: float) -> float | None:
        if (key := template_id(meaning)) not in self._appeals:
            self._appeals[key] = self._appeal.of(with_slots(meaning, self._renderer.short), worth)
        return self._appeals[key]

    def _appeals_by(self, least: float, meaning: m.Meaning, worth: float) -> bool:
        return (appeal := self._appeal_of(meaning, worth)) is None or appeal >= least

    def _plain(self, most: int) -> Iterator[Chosen]:
        return islice(self._in_turn(plain.RECIPES, None), max(most, 0))

    def _of_the_schema(self) -> Iterator[Chosen]:
        return self._in_turn(schema.RECIPES, _ample_room())

    def _further(self, composed_ones: int, others: int) -> Iterator[Chosen]:
        """After the essentials each class starts with another recipe, so that small budgets pass over none."""
        first = keyed(self._survey.root) % len(FURTHER_RECIPES)
        room = {True: composed_ones, False: others}
        rotated = FURTHER_RECIPES[first:] + FURTHER_RECIPES[:first]
        for template in chain(self._in_turn(composed.ESSENTIALS, room), self._in_turn(rotated, room)):
            yield template
            if not any(room.values()):
                self.fates.note((MOST_HOPS, MOST_CONDITIONS), Fate.NOT_REACHED)
                return

    def _until_one_is_in_train(self, recipe: Recipe) -> Iterator[Chosen]:
        for template in self._accepted(recipe, _ample_room()):
            yield template
            if _is_in_train(template.template_id):
                return

    def _lesser(self) -> Iterator[Chosen]:
        """Of what was set aside: the best of each family that the class lacks, then of each kind, then the rest."""
        for kind_of in (family_of, shape_of, template_id):
            yield from self._reconsidered(lambda meaning: kind_of(meaning) not in self._kinds)  # noqa: B023

    def _uncovered(self, chosen: Sequence[Chosen], counts: Callable[[str], bool]) -> Iterator[Chosen]:
        """For the properties that no template asks about, of those whose id counts."""
        covered = {iri for each in chosen if counts(each.template_id) for iri in _covered_by(each)}

        def is_needed(meaning: m.Meaning) -> bool:
            lacking = sorted(_properties(meaning) - covered)
            return any(map(self._survey.mainly_holds, lacking)) and counts(template_id(meaning))

        for template in self._reconsidered(is_needed):
            covered.update(_covered_by(template))
            yield replace(template, covers=True)

    def _asked_of_all(self, chosen: Sequence[Chosen]) -> Iterator[Chosen]:
        """For a field that train still lacks, its plainest question is also asked of the whole class."""
        trained = {iri for each in chosen if _is_in_train(each.template_id) for iri in each.asked_terms}
        everything = m.Members(self._survey.root)
        for meaning in (each.meaning for each in chosen if each.covers):
            if isinstance(meaning, m.Values) and any(
                map(self._survey.mainly_holds, sorted(_properties(meaning) - trained))
            ):
                forms = m.Table(everything, (m.Column(meaning.quantity),)), m.Values(everything, meaning.quantity)
                usable = (form for form in forms if _is_in_train(template_id(form)))
                made = (self._attempt(form, None, at_any_worth=True, is_lesser=True) for form in usable)
                yield from islice((replace(each, covers=True) for each in made if isinstance(each, Chosen)), 1)

    def _reconsidered(self, is_wanted: Callable[[m.Meaning], bool]) -> Iterator[Chosen]:
        for key, (worth, meaning) in sorted(self._aside.items(), key=lambda each: -each[1][0]):
            if worth and is_wanted(meaning):
                del self._aside[key]
                if isinstance(made := self._attempt(meaning, None, at_any_worth=True), Chosen):
                    yield made

    def _covering(self, most: int | None) -> Iterator[Chosen]:
        covered: set[str] = set()
        taken = 0
        for meaning in (each for recipe in plain.COVERING for each in recipe.propose(self._survey)):
            if isinstance(meaning, m.Listing) and not _is_by_one_link(meaning):
                continue
            subject_matter = _properties(meaning.quantity if isinstance(meaning, m.Values) else meaning)
            if subject_matter and subject_matter <= covered:
                continue
            # However little a property is worth, the classes that mainly have it ask about it.
            is_needed = not subject_matter or any(map(self._survey.mainly_holds, sorted(subject_matter)))
            made = self._attempt(meaning, {True: 0, False: 0} if taken == most else None, at_any_worth=is_needed)
            if isinstance(made, Chosen):
                covered |= _properties(meaning)
                taken += 1
                yield replace(made, covers=True)

    def _in_turn(self, recipes: Sequence[Recipe], room: Room | None) -> Iterator[Chosen]:
        waiting = deque((recipe.turns, self._accepted(recipe, room)) for recipe in recipes)
        while waiting:
            turns, stream = waiting.popleft()
            taken = 0
            for template in islice(stream, turns):
                taken += 1
                yield template
            if taken == turns:
                waiting.append((turns, stream))

    def _accepted(self, recipe: Recipe, room: Room | None) -> Iterator[Chosen]:
        failures, patience = 0, FURTHER_PATIENCE if room else PLAIN_PATIENCE
        for meaning in recipe.propose(self._survey):
            if recipe in plain.RECIPES and standardised(meaning) is not meaning:
                # 0.2.0 had these recipes, and hashed the parts in their order. Nothing that it made may get a new id.
                self._tried.add(template_id(meaning))
                continue
            made = self._attempt(meaning, room) if recipe.least_worth is None else self._staple(meaning, recipe, room)
            if isinstance(made, Chosen):
                failures = 0
                yield made
            elif made in (Fate.UNBOUND, Fate.NOT_WORTH, Fate.OVER_BUDGET) and (failures := failures + 1) == patience:
                return

    def _staple(self, meaning: m.Meaning, recipe: Recipe, room: Room | None) -> Chosen | None:
        """One that is asked only so that its kind is not missing gives one question."""
        made, key = self._attempt(meaning, room), template_id(meaning)
        if key in self._aside and self._worth.of(meaning) >= (recipe.least_worth or 0):
            del self._aside[key]
            made = self._attempt(meaning, room, at_any_worth=True, is_lesser=True)
        return made if isinstance(made, Chosen) else None

    def _attempt(
        self, meaning: m.Meaning, room: Room | None, *, at_any_worth: bool = False, is_lesser: bool = False
    ) -> Chosen | Fate | None:
        """None for a meaning that has been tried, or is like one that was made."""
        if (key := template_id(meaning)) in self._tried or key in self._aside:
            return None
        family, complexity = family_of(meaning), complexity_of(meaning)
        fate, worth = self._obstacle(family, complexity), self._worth.of(meaning)
        if not (fate or at_any_worth) and worth < self._least_worth(meaning, complexity):
            return self._set_aside(meaning, key, worth)
        is_fruitful = bool(room) and complexity.is_composed and self._is_fruitful(meaning)
        if not fate and room and not room[is_fruitful]:
            self._note(meaning, Fate.OVER_BUDGET)
            return Fate.OVER_BUDGET
        if (alike := likeness(meaning, self._survey.frames)) in self._likenesses:
            return None
        if not fate and not reads_in_one_pass(meaning, self._survey.frames):
            fate = Fate.TOO_LONG
            self.dropped["template: too long to read in one pass"] += 1
        # However a term is worded, it is asked about in each simple way, or a user's lexicon would have little to mend.
        is_simple = complexity.hops <= 1 and not complexity.is_composed and len(_properties(meaning)) <= 1
        is_simple = is_simple or (family == "geo" and not complexity.is_composed)  # A place's two hops are not said.
        if not (fate or at_any_worth or is_simple or self._appeals_by(LEAST_APPEAL, meaning, worth)):
            return self._set_aside(meaning, key, worth * (self._appeal_of(meaning, worth) or 1))
        self._tried.add(key)
        if not fate and (template := self._bound(meaning, key, 0 if is_lesser else worth)):
            self._kinds.update((family, shape_of(meaning), _rows(meaning)))
            self._likenesses |= {alike} - {None}
            if room:
                room[is_fruitful] -= 1
            return template
        self._note(meaning, fate or Fate.UNBOUND)
        return fate or Fate.UNBOUND

    def _set_aside(self, meaning: m.Meaning, key: str, rank: float) -> Fate:
        self._aside[key] = rank, meaning
        self._note(meaning, Fate.NOT_WORTH)
        return Fate.NOT_WORTH

    def _least_worth(self, meaning: m.Meaning, complexity: Complexity) -> float:
        """More is asked of a kind that the class has already, and of a template that gives only one question."""
        # Among many classes few can be composed, so those make up for the rest.
        is_scarce = complexity.is_composed and self._rationing.allowance.is_crowded
        doubts = (not is_scarce and shape_of(meaning) in self._kinds) + (self._variety.of(meaning) == 1)
        # The same rows with yet other columns are hardly another question.
        doubts += self._kinds[_rows(meaning)] if isinstance(meaning, m.Table) else 0
        return WORTH_ASKING + doubts * self._rationing.allowance.choosiness

    def _bound(self, meaning: m.Meaning, key: str, worth: float) -> Chosen | None:
        is_composed = complexity_of(meaning).is_composed
        appeal = self._appeal_of(meaning, worth) if worth > WORTH_ASKING else None
        meaning, rationing = with_slots(meaning, self._renderer.short), self._rationing
        search = partial(self._binder.bindings, meaning, self._survey.key(key), rationing.settings.max_rows)
        supply = Supply(search, can_wait=self._survey.size <= MOST_ROWS_ONCE)
        if supply.first(1):
            merit = rationing.merit(worth, appeal, self._variety.of(meaning), is_composed=is_composed)
            self._claims[key] = Claim(supply, is_composed, merit)
            return Chosen(meaning, key, family_of(meaning))
        self.dropped["template: no binding gives a sound question"] += 1
        return None

    def _is_fruitful(self, composed_one: m.Meaning) -> bool:
        """Where room is short, that for composed templates is kept for those that can give several questions."""
        return not self._rationing.allowance.is_crowded or self._takes_fillers(composed_one)

    def _takes_fillers(self, meaning: m.Meaning) -> bool:
        return bool(slots_of(with_slots(meaning, self._renderer.short)))

    def _obstacle(self, family: str, complexity: Complexity) -> Fate | None:
        if family not in self._limits.families or not self._rationing.weight(family, complexity):
            return Fate.UNWANTED
        if complexity.hops > self._limits.max_hops or complexity.conditions > self._limits.max_conditions:
            return Fate.TOO_DEEP
        return None

    def _note(self, meaning: m.Meaning, fate: Fate) -> None:
        asked = () if isinstance(meaning, m.Description | m.Schema) else reads_of(meaning).columns
        self.fates.note((THE_CLASS, *(iri for _, iri, _ in asked)), fate)
        complexity = complexity_of(meaning)
        if complexity.hops == self._limits.max_hops:
            self.fates.note([MOST_HOPS], fate)
        if complexity.conditions == self._limits.max_conditions:
            self.fates.note([MOST_CONDITIONS], fate)


def _is_in_train(key: str) -> bool:
    return split_by_id(key) == "train"


def _covered_by(template: Chosen) -> set[str]:
    """A path that is said as one link counts as a property beside its steps."""
    return {*template.asked_terms, *(step.property for link in template.meaning.all(m.Link) for step in link.steps)}


def _rows(meaning: m.Meaning) -> Hashable:
    return essence(meaning.things) if isinstance(meaning, m.Table) else None


def _ample_room() -> Room:
    return {True: sys.maxsize, False: sys.maxsize}


def _is_by_one_link(listing: m.Listing) -> bool:
    match listing.things:
        case m.Members(_, ()) | m.Members(_, (m.Linked(m.Link((_,)), m.Named()),)):
            return True
    return False


@m.remembered
def _properties(node: m.Node) -> frozenset[str]:
    links = (step.property for link in node.all(m.Link) for step in link.steps)
    return frozenset({*links, *(value.field.property for value in node.all(m.Value))})
