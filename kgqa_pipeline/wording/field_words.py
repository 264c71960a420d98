"""The words for a property that holds values, and what can be said with them."""

from dataclasses import dataclass, replace

from kgqa_pipeline.wording.english import is_plural
from kgqa_pipeline.wording.entries import Use
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import Predicate
from kgqa_pipeline.wording.quantities import Quantity, comparative_of
from kgqa_pipeline.wording.scenes import Scene
from kgqa_pipeline.wording.stances import Stance


@dataclass(frozen=True)
class FieldWords:
    noun: Noun
    use: Use
    unit: str | None
    when_true: Predicate | None
    when_false: Predicate | None
    is_year: bool = False
    # What a whole number counts, where people say "12 goals" rather than "a number of goals of 12".
    counted: str | None = None
    # For a date, what happened on it, without a preposition: "were hired".
    happening: Predicate | None = None
    # For a quantity, what has the least and the most of it: "lightest" and "heaviest".
    ranks: tuple[str, ...] = ()
    # For a text, where a value stands when things are picked by it.
    stance: Stance = "label"
    # For a place, what happened there: "were born in".
    scene: Scene | None = None
    # For a number, what it measures.
    quantity: Quantity | None = None
    # Why what was made of its label cannot be trusted.
    doubt: str = ""

    def flag(self, truth: bool) -> Predicate:
        """What is said of things for which a boolean has this value: "are open"."""
        predicate = self.when_true if truth else self.when_false
        assert predicate is not None
        return predicate

    def in_language(self, code: str) -> "FieldWords | None":
        """Its "Czech label". None for a language that has no English name."""
        from babel import Locale

        name = Locale("en").languages.get(code)
        noun = Noun(f"{name} {self.noun.singular}", f"{name} {self.noun.plural}")
        return replace(self, noun=noun) if name else None

    @property
    def counts_backwards(self) -> bool:
        """Whether a higher number is an earlier time."""
        return (self.unit or "").endswith(" ago")

    @property
    def bounding(self) -> Predicate | None:
        """What happened so long ago, where that is a thing's start or its end."""
        verb = {"start": "begin", "beginning": "begin", "end": "end"}.get(self.noun.singular)
        return Predicate(verb, tense="past") if verb and self.counts_backwards else None

    @property
    def comparatives(self) -> tuple[str, ...]:
        """Beside its `ranks`: "lighter" and "heavier"."""
        return tuple(map(comparative_of, self.ranks))

    @property
    def is_plural(self) -> bool:
        """Whether the words after its number would not fit a 1."""
        return bool(self.counted) or (len(self.unit or "") > 3 and is_plural(self.unit or ""))

    @property
    def groups_digits(self) -> bool:
        return self.use in ("measure", "amount") and not self.is_year
