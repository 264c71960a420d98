"""The questions that can open a topic or be asked of one entity, by split and class."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from kgqa_pipeline.dialogues.grounded.forms import Forms, TurnForm
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.identity import template_id
from kgqa_pipeline.recipes.plain import ATTRIBUTE
from kgqa_pipeline.recipes.survey import Survey
from kgqa_pipeline.settings import Split

# Nobody asks for the name or the identifier of what they have just named.
_NAMING = ("name", "alias", "identifier", "short_identifier")


@dataclass
class Shelf:
    """One class's forms in one split."""

    # Lists with one condition, which can open a topic.
    lists: list[TurnForm] = field(default_factory=list)
    # What can be asked of one instance: a value, the one entity that a relation leads to, or the several.
    values: list[TurnForm] = field(default_factory=list)
    to_one: list[TurnForm] = field(default_factory=list)
    to_many: list[TurnForm] = field(default_factory=list)


class Repertoire:
    """It has only the templates that the corpus has in the dialogue's language, whose ids are `said`."""

    def __init__(self, surveys: Iterable[Survey], forms: Forms, said: set[str]) -> None:
        self._forms, self._said = forms, said
        self.shelves: dict[tuple[Split, str], Shelf] = defaultdict(Shelf)
        # An answer that is a row of identifiers gives the next turn nothing to speak of.
        for survey in (survey for survey in surveys if not survey.is_minor):
            self._shelve_lists(survey)
            self._shelve_values(survey)
        # A class with more to ask about is drawn more often, as a dialogue can go further with it.
        self.lots: dict[Split, list[Shelf]] = defaultdict(list)
        for (side, _), shelf in self.shelves.items():
            self.lots[side] += [shelf] * (1 + bool(shelf.values) + bool(shelf.to_one or shelf.to_many))

    def _shelve_lists(self, survey: Survey) -> None:
        for option in (*survey.options, *survey.parameters_of_subclasses):
            reach = option.reach
            if reach.spoken_hops > 1 or not (form := self._in_corpus(m.Listing(survey.things([option])))):
                continue
            if not reach.singles_out:
                self.shelves[form.split, form.root].lists.append(form)
            if option.names_an_entity and reach.end != RESOURCE:
                shelf = self.shelves[form.split, reach.end]
                (shelf.to_one if reach.singles_out else shelf.to_many).append(form)

    def _shelve_values(self, survey: Survey) -> None:
        for meaning in ATTRIBUTE.propose(survey):
            if isinstance(meaning, m.Values) and isinstance(meaning.things, m.Named):
                frames = map(survey.frames.of_value, meaning.all(m.Value))
                if any(frame and frame.use not in _NAMING for frame in frames) and (form := self._in_corpus(meaning)):
                    self.shelves[form.split, form.root].values.append(form)

    def _in_corpus(self, meaning: m.Listing | m.Values) -> TurnForm | None:
        return self._forms.of(meaning) if template_id(meaning) in self._said else None
