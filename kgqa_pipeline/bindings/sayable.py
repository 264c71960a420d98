"""The entities, values and thresholds that a question can give beyond doubt."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

import numpy as np

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.bindings.filled import Choice, Choices
from kgqa_pipeline.bindings.measured import Agreement, Measured
from kgqa_pipeline.bindings.texts import searchable_parts
from kgqa_pipeline.bindings.thresholds import FieldSpread, Scale, bands, numeral, thresholds
from kgqa_pipeline.bindings.walks import WITNESSES, Walks
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.graph.arrays import Ids, Numbers
from kgqa_pipeline.graph.terms import plain_value, speaks
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.ontology.statistics import Field
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import Names
from kgqa_pipeline.wording.stances import is_an_evasion

# Another limit to the same count or total is hardly another question.
MOST_LIMITS_TO_A_SUMMARY = 3


class Sayable:
    def __init__(self, walks: Walks, frames: Frames, lexicon: Lexicon, names: Names) -> None:
        self._walks, self._frames, self._lexicon, self._names = walks, frames, lexicon, names
        self._terms = walks.snapshot.terms
        self._known: dict[tuple[m.Value | str, int], Choice | None] = {}
        self._parts: dict[bytes, list[str]] = {}
        self._spreads: dict[Field, FieldSpread] = {}

    def entity(self, class_iri: str, entity: int) -> Choice | None:
        if (key := (class_iri, entity)) not in self._known:
            term = self._terms[entity]
            is_named = self._names.mentions(term, class_iri)
            self._known[key] = Choice(filler=Filler(term), number=entity) if is_named else None
        return self._known[key]

    def entities(self, class_iri: str, entities: Sequence[int]) -> Iterator[Choice]:
        """Those that have a name of their own before those that go by an id."""
        by_id = []
        for choice in filter(None, (self.entity(class_iri, each) for each in entities)):
            if any(each.style == "name" for each in self._names.mentions(choice.filler.term, class_iri)):
                yield choice
            else:
                by_id.append(choice)
        yield from by_id

    def value(self, value: m.Value, term: int) -> Choice | None:
        if (key := (value, term)) not in self._known:
            filler = self._filler(value, term)
            self._known[key] = Choice(filler=filler, number=term) if filler else None
        return self._known[key]

    @staticmethod
    def years(numbers: Numbers, key: int) -> Iterator[Choice]:
        for year in sorted(map(int, np.unique(numbers)), key=lambda year: keyed(key, year)):
            yield Choice(filler=Filler(numeral(Decimal(year)), str(year)), number=year)

    def parts(self, texts: Ids, key: int) -> Iterator[Choice]:
        if (known := texts.tobytes()) not in self._parts:
            terms = [self._terms[text] for text in texts.tolist()]
            # A word of another language means nothing in an English question.
            english = [term for term in terms if speaks(term.rpartition('"@')[2], "en")]
            self._parts[known] = searchable_parts(map(plain_value, english or terms))
        for part in sorted(self._parts[known], key=lambda part: keyed(key, part)):
            yield Choice(filler=Filler(f'"{part.lower()}"', part))

    def limits(self, quantity: m.Node, measured: Measured, bound: m.Bound, key: int) -> Iterator[Choices]:
        """One threshold at a time, or for "between" two."""
        if not measured.is_comparable:
            return
        scale = "date" if measured.kind == "date" else self.scale(quantity)
        exact, spread = measured.agreement == Agreement.EXACT, self._spread(quantity)
        if bound == "between":
            yield from bands(measured.numbers, scale, key, exact=exact, spread=spread)
        else:
            found = thresholds(measured.numbers, scale, bound, key, exact=exact, spread=spread)
            yield from zip(found[: MOST_LIMITS_TO_A_SUMMARY if isinstance(quantity, m.Summary | m.Statistic) else None])

    def _spread(self, quantity: m.Node) -> FieldSpread | None:
        """None for what is worked out."""
        match quantity:
            case m.Along(quantity=onward) if onward:
                return self._spread(onward)
            case m.Value(field) if field.kind == "number":
                if field not in self._spreads:
                    column = self._walks.facts.values(field)
                    self._spreads[field] = FieldSpread.of(column.numbers(column.ends))
                return self._spreads[field]
        return None

    def scale(self, quantity: m.Node) -> Scale:
        match quantity:
            case m.Value():
                frame = self._frames.of_value(quantity)
                return frame.scale if frame and frame.scale in ("year", "count") else "number"
            case m.Year():
                return "year"
            case m.Along(quantity=onward) | m.Summary(quantity=onward) | m.Statistic(quantity=onward) if onward:
                return self.scale(onward)
            case m.Summary("count") | m.Statistic("count"):
                return "count"
        return "number"

    def _filler(self, value: m.Value, number: int) -> Filler | None:
        field, term, spoken = value.field, self._terms[number], self._lexicon.words_of(value)
        term = numeral(Decimal(plain_value(term))) if field.respelled else term
        words = self._lexicon.value_words(field.property, term, spoken is not None and spoken.groups_digits)
        if words is None or not (field.respelled or self._walks.facts.values(field).has_one_spelling(number)):
            return None
        if field.kind != "number":
            return None if is_an_evasion(words) or self._shares_its_words(field, number, words) else Filler(term, words)
        amount = Decimal(plain_value(term)).normalize()
        # Nobody looks something up by a value such as 251.115, and the words of a count are in the plural.
        odd = amount != round(amount, 2 if abs(amount) < 100 else 1) if amount % 1 else False
        return None if odd or (amount == 1 and self.scale(value) == "count") else Filler(term, words)

    def _shares_its_words(self, field: Field, value: int, words: str) -> bool:
        """Two members of an enumeration can have one label, and a lexicon can give two texts one name."""
        values = self._walks.facts.values(field).ends
        if len(values) > WITNESSES:
            return field.kind == "enumeration"
        others = (self._lexicon.value_words(field.property, self._terms[v], False) for v in values if v != value)
        return any(other and other.casefold() == words.casefold() for other in others)
