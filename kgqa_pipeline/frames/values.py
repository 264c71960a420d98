"""The frames of values, from their default words."""

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.frames.bookkeeping import Bookkeeping
from kgqa_pipeline.frames.kinds import Scale, Topic, ValueFrame
from kgqa_pipeline.frames.shapes import Shapes
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.wording.confidence import DOUBTFUL, UNWORDED
from kgqa_pipeline.wording.dictionary.forms import lemmas
from kgqa_pipeline.wording.entries import DIMENSIONS, Dimension, Use
from kgqa_pipeline.wording.field_senses import is_a, speaks_of
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.quantities import BARE_NUMBERS, by_name
from kgqa_pipeline.wording.scenes import SETTLEMENTS

_BARE_TEXTS = ("name", "label", "title")


class ValueFrames:
    def __init__(self, default: Lexicon, spoken: Lexicon, bookkeeping: Bookkeeping, shapes: Shapes) -> None:
        self._default, self._spoken, self._bookkeeping = default, spoken, bookkeeping
        self._glossary, self._shapes = default.glossary, shapes

    def of_value(self, value: m.Value) -> ValueFrame | None:
        field, words = value.field, self._default.words_of(value)
        if self._spoken.words_of(value) is None:
            return None
        if words is None:
            return self._neutral(value)
        noun, whose = words.noun.singular, self._default.singular(field.owner)
        *before, last = noun.split()
        is_number = field.kind == "number"
        fillers = {*whose.split(), "currency", "monetary", "numeric", "numerical"}
        bare = last in BARE_NUMBERS and {*before} <= fillers if is_number else last in _BARE_TEXTS
        false = words.when_false and words.flag(False)
        is_place = field.kind == "text" and words.use in ("code", "detail") and self._is_place(field.property, noun)
        links = value.holder.steps if value.holder else ()
        of_records = self._bookkeeping.includes(field.property, field.owner) or any(
            self._bookkeeping.includes(step.property) for step in links
        )
        # A bare amount is whatever its owner is.
        quantity = (bare and whose and not words.unit and by_name(whose)) or words.quantity
        entry, confidence = self._glossary.property_entry(field.property), self._default.confidence(field.property)
        return ValueFrame(
            words.use,
            "year" if words.is_year else "flag" if words.when_true else _scale(field.kind, counts=words.is_plural),
            words.unit,
            self._stated_dimension(value) or (quantity.dimension if is_number and quantity else None),
            topic=self._topic(noun, whose, field.property, is_place=is_place),
            is_place=is_place,
            classifies=words.stance in ("state", "sort", "calling"),
            needs_its_name=words.stance == "label" and not (is_place or words.scene or noun == "language"),
            is_incidental=last == "unit" or (is_number and not words.is_year and is_a(last, "time_unit.n.01")),
            event=words.happening is not None,
            inevitable=words.happening is not None and words.happening.participle == "born",
            bookkeeping=words.use == "short_identifier" or of_records,
            minor=entry.minor or self._glossary.evidence(field.property).look == "url",
            averages=is_number and not words.is_year and (words.quantity is None or words.quantity.averages),
            scaled_by=self._default.scaled_by(field.property) if is_number else None,
            extreme=_is_superlative(noun.split()[0]),
            bare=bare,
            circular=whose.rpartition(" ")[2] == last in ("name", "geometry"),
            when_false=("denial" if false.negative else "opposite") if false else None,
            holds_figures=field.kind == "text" and not entry.use and self._shapes.holds_figures(field.property),
            # A user who has said what it is for will have mended its words too.
            fluency="idiomatic"
            if entry.use
            else "awkward"
            if words.doubt
            else "stiff"
            if confidence.is_doubtful
            else "idiomatic",
            sense=digest(noun),
            length=len((words.when_true.said() if words.when_true else noun).split()),
            confidence=min(confidence.value, DOUBTFUL if words.doubt else 1.0),
        )

    def _stated_dimension(self, value: m.Value) -> Dimension | None:
        named = value.holder.steps[-1] if value.holder and value.named_by_link else value.field
        stated = self._glossary.property_entry(named.property).frame
        return next((each for each in DIMENSIONS if each == stated), None)

    def _neutral(self, value: m.Value) -> ValueFrame:
        field = value.field
        by_kind: Use = "measure" if field.kind in ("number", "date") else "detail" if field.kind == "other" else "code"
        entry = self._glossary.property_entry(field.property)
        return ValueFrame(
            entry.use or by_kind,
            _scale(field.kind, counts=False),
            self._default.declared_unit(field.property),
            self._stated_dimension(value),
            bookkeeping=bool(entry.bookkeeping),
            minor=entry.minor,
            when_false="denial" if field.kind == "boolean" else None,
            sense=digest(field.property),
            length=2,
            confidence=UNWORDED,
        )

    def _is_place(self, property_iri: str, noun: str) -> bool:
        """By its noun, or by values that the dictionary knows as countries or towns. A state may also be "open"."""
        texts = self._glossary.evidence(property_iri).texts[:50]
        known = sum(text.istitle() and is_a(text, *SETTLEMENTS) for text in texts)
        is_named = noun.split()[-1].islower() and is_a(noun, *SETTLEMENTS) and not any(map(str.islower, texts))
        return (is_named and (known > 0 or not is_a(noun, "state.n.01"))) or known > max(2, 0.6 * len(texts))

    def _topic(self, noun: str, owner: str, property_iri: str, *, is_place: bool) -> Topic | None:
        words, label = noun.split(), self._glossary.label(property_iri)
        if noun in _BARE_TEXTS:
            return "name"
        looks = self._glossary.evidence(property_iri).look
        if looks in ("email", "phone") or speaks_of(words, "electronic_mail.n.01", "telephone.n.01"):
            return "contact"
        if is_a(noun, "angular_distance.n.01"):
            return "coordinates"
        if is_place or "address" in (*words, *owner.split()[-1:], *(label.words if label else ())):
            return "address"
        return "name" if "name" in words else "description" if "description" in words else None


def _is_superlative(word: str) -> bool:
    return word.endswith("st") and any(lemma != word for lemma in lemmas(word, "a"))


def _scale(kind: str, *, counts: bool) -> Scale:
    if kind == "number":
        return "count" if counts else "number"
    return "date" if kind == "date" else "flag" if kind == "boolean" else "text"
