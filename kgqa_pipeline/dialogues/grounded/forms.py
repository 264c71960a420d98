"""A meaning as a dialogue holds it: bound part by part, so that an edit keeps the values of what it leaves alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, permutations

from kgqa_pipeline.corpus.splits import Splitting
from kgqa_pipeline.graph.arrays import Ids
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.identity import id_as_ordered, template_id
from kgqa_pipeline.meanings.numbering import slots_of, with_slots
from kgqa_pipeline.meanings.order import standard_order
from kgqa_pipeline.meanings.reads import reads_of
from kgqa_pipeline.meanings.slots import Filler, Fillers, Slot
from kgqa_pipeline.settings import Split

# A longer list is a poor reply in a chat.
LONGEST_LIST = 15
# The questions that a turn can ask.
Asked = m.Listing | m.Values | m.Count | m.Measure | m.Share
# What holds its slots: the entity that it is about, or each of its conditions.
Part = m.Named | m.Condition


@dataclass(frozen=True, eq=False)
class TurnForm:
    """There is one for each meaning."""

    meaning: Asked
    template_id: str
    split: Split
    short: Callable[[str], str]

    @property
    def root(self) -> str:
        return self.meaning.things.class_iri

    @property
    def is_of_one(self) -> bool:
        """Whether it asks for a value of the entity that it names."""
        return isinstance(self.meaning.things, m.Named)

    @cached_property
    def numbered(self) -> Asked:
        return with_slots(self.meaning, self.short)

    @cached_property
    def parts(self) -> dict[Part, Part]:
        """Each with itself as it is in `numbered`, in the order of the slots."""
        return dict(zip(_parts(self.meaning), _parts(self.numbered), strict=True))

    @cached_property
    def slots(self) -> dict[Part, tuple[Slot, ...]]:
        return {part: slots_of(numbered) for part, numbered in self.parts.items()}

    @cached_property
    def named(self) -> m.Named | None:
        """The entity that it names, if that is all that it is given."""
        part, *further = self.parts.values()
        found = part.things if isinstance(part, m.Linked) else part
        return found if isinstance(found, m.Named) and not further else None

    def binding(self, given: Mapping[Part, Fillers]) -> dict[Slot, Filler]:
        """Of the parts that are given."""
        kept = (part for part in self.slots if part in given)
        return {slot: filler for part in kept for slot, filler in zip(self.slots[part], given[part], strict=True)}

    def ask(self, fillers: Fillers, roots: Ids) -> "Ask":
        left = iter(fillers)
        return Ask(self, {part: tuple(islice(left, len(slots))) for part, slots in self.slots.items()}, roots)


@dataclass(frozen=True)
class Ask:
    """A form with each part's fillers, and the things that it is then about."""

    form: TurnForm
    given: Mapping[Part, Fillers]
    roots: Ids

    @cached_property
    def fillers(self) -> Fillers:
        return tuple(filler for part in self.form.parts for filler in self.given[part])


class Forms:
    def __init__(self, in_corpus: set[str], splitting: Splitting, short: Callable[[str], str]) -> None:
        self.in_corpus, self._splitting, self._short = in_corpus, splitting, short
        self._forms: dict[Asked, TurnForm] = {}

    def of(self, meaning: Asked) -> TurnForm:
        """It has the corpus's id and split, which in a corpus of 0.2.0 go by the order of the conditions."""
        if meaning not in self._forms:
            former = map(id_as_ordered, _in_every_order(meaning))
            key = next(filter(self.in_corpus.__contains__, former), template_id(meaning))
            split = self._splitting.side(key, reads_of(meaning).terms)
            self._forms[meaning] = TurnForm(meaning, key, split, self._short)
        return self._forms[meaning]


def members_of(meaning: Asked) -> m.Members:
    """Those that it lists, counts, measures or picks from."""
    things = meaning.things.things if isinstance(meaning.things, m.Best) else meaning.things
    assert isinstance(things, m.Members)
    return things


def _parts(meaning: Asked) -> tuple[Part, ...]:
    if isinstance(meaning.things, m.Named):
        return (meaning.things,)
    members = members_of(meaning)
    conditions = (members.conditions[place] for place in standard_order(members))
    return (*conditions, *([meaning.condition] if isinstance(meaning, m.Share) else []))


def _in_every_order(meaning: Asked) -> list[Asked]:
    if isinstance(things := meaning.things, m.Named) or len(members_of(meaning).conditions) < 2:
        return [meaning]
    orders = (m.Members(things.class_iri, order) for order in permutations(members_of(meaning).conditions))
    edited = (replace(things, things=each) if isinstance(things, m.Best) else each for each in orders)
    return [replace(meaning, things=each) for each in edited]  # type: ignore[arg-type]
