"""Deriving the words for a property that holds values, from its entry, its label and those values."""

from dataclasses import replace
from functools import cache

from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.unit_parts import UnitParts
from kgqa_pipeline.wording.class_kinds import share_of
from kgqa_pipeline.wording.confidence import DOUBTFUL, Confidence
from kgqa_pipeline.wording.dates import is_called_a_date
from kgqa_pipeline.wording.dictionary.forms import singular, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, senses, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, plural_of
from kgqa_pipeline.wording.field_nouns import flaw_of, link_noun, value_noun
from kgqa_pipeline.wording.field_senses import is_a, is_adjective, names_a_kind
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.flags import flag_predicate, marked_as
from kgqa_pipeline.wording.glossary import Glossary, Noun
from kgqa_pipeline.wording.happenings import Happenings
from kgqa_pipeline.wording.labels import read_label, without_having
from kgqa_pipeline.wording.naming import KEYS
from kgqa_pipeline.wording.predicates import FROM, Predicate, parse
from kgqa_pipeline.wording.quantities import by_name, counted_things, quantity_of, ranks_of
from kgqa_pipeline.wording.scenes import scene_of
from kgqa_pipeline.wording.stances import mostly_describe
from kgqa_pipeline.wording.stated_units import StatedUnits
from kgqa_pipeline.wording.true_units import TrueUnits
from kgqa_pipeline.wording.unit_words import unit_named
from kgqa_pipeline.wording.value_words import ValueWords
from kgqa_pipeline.wording.verbs import is_participle, likelihood

# Texts that are read, and never matched: prose, the ways to reach someone, and what identifies.
_DETAILS = (
    "statement.n.01",
    "note.n.01",
    "text.n.01",
    "address.n.01",
    "phone_number.n.01",
    "telephone.n.01",
    "electronic_mail.n.01",
    "photograph.n.01",
    "identifier.n.01",
    "positive_identification.n.01",
)


class FieldReader:
    def __init__(self, inventory: Inventory, glossary: Glossary, units: TrueUnits, values: ValueWords) -> None:
        self._glossary, self._evidence, self._units, self._values = glossary, glossary.evidence, units, values
        self._happenings = Happenings(inventory, glossary)
        self._stated_units = StatedUnits(inventory.snapshot, glossary, values)
        self.words = cache(self._words)

    def _words(self, property_iri: str, kind: str) -> FieldWords | None:
        """A link that is asked for as a number leads to a node that holds one."""
        entry, kind = self._glossary.property_entry(property_iri), self._true_kind(property_iri, kind)
        noun = self._noun(property_iri, kind) or (kind in ("boolean", "flag") and entry.when_true)
        if entry.skip or not noun:
            return None
        words = FieldWords(_noun(noun), "code", self._units.unit(property_iri), None, None, is_year=kind == "year")
        if kind in ("boolean", "flag"):
            words = self._of_a_flag(property_iri, words)
        elif kind in ("date", "year"):
            words = replace(words, use="measure", happening=self._happenings.of(property_iri))
        elif kind == "number":
            words = self._of_a_number(property_iri, words)
        elif kind == "other" and not self._evidence(property_iri).holds_truths:
            happening = self._happenings.of(property_iri) if self._evidence(property_iri).holds_years else None
            words = replace(words, use="detail", noun=_noun(link_noun(noun) or noun), happening=happening)
            words = replace(words, is_year=self._evidence(property_iri).holds_years)
        else:
            words = self._of_a_text(property_iri, words)
        is_a_deed = words.happening and noun.startswith(("date ", "year "))
        if not (words.when_true or words.counted or words.doubt or is_a_deed):
            words = replace(words, doubt=flaw_of(words.noun.singular, is_a_number=kind == "number"))
        if kind == "flag":
            # Its values are no truths, so where they are shown it needs a noun.
            words = replace(words, noun=_noun(f"{noun.removeprefix('is ').removesuffix(' flag')} flag"))
        if entry.noun or entry.plural:
            words = replace(words, noun=Noun(noun, entry.plural or plural_of(noun)), doubt="")
        return replace(words, use=self._glossary.naming_use(property_iri) or entry.use or words.use)

    def happening(self, class_iri: str, property_iri: str, kind: str) -> Predicate | None:
        words = self.words(property_iri, kind)
        event = words.happening if words else None
        return event and self._happenings.to_a(class_iri, property_iri, event)

    def confidence(self, property_iri: str) -> Confidence:
        """In its label, and in what was made of it."""
        found, evidence = self._glossary.confidence(property_iri), self._evidence(property_iri)
        words = self.words(property_iri, "boolean" if evidence.holds_truths else evidence.apparent_kind)
        return found.at_most(DOUBTFUL, words.doubt) if words and words.doubt else found

    def _true_kind(self, property_iri: str, kind: str) -> str:
        """A number may be a "year", or a "flag" of 0 and 1."""
        label = self._glossary.label(property_iri)
        if kind != "number" or not label or self._glossary.property_entry(property_iri).use:
            return kind
        dated = is_participle(label.words[-1]) or {"year", "in", "since"} & {*label.words}
        evidence = self._evidence(property_iri)
        is_a_time = by_name(str(label)) in (None, by_name("time")) or share_under(str(label), "age.n.01") > 0.1
        measures = label.unit or is_plural(label.words[-1]) or not is_a_time
        if evidence.holds_years and (
            dated or (not measures and len(evidence.texts) > 5 and evidence.numbers[0] > 1700)
        ):
            return "year"
        # Those of antiquity have fewer digits, or a sign. A number up to 31 is sooner a day of the month.
        if (
            evidence.is_whole
            and 31 < abs(evidence.numbers).max() < 2200
            and is_called_a_date(without_having(label.words))
        ):
            return "year"
        return "flag" if self._is_a_flag(property_iri) else kind

    def _is_a_flag(self, property_iri: str) -> bool:
        evidence, label = self._evidence(property_iri), self._glossary.label(property_iri)
        if not label or evidence.numbers.tolist() != [0, 1]:
            return False
        first, last = label.words[0], label.words[-1]
        return first in ("is", "has", "can") or last == "flag" or is_adjective(last)

    def _of_a_flag(self, property_iri: str, words: FieldWords) -> FieldWords:
        entry, label = self._glossary.property_entry(property_iri), self._glossary.label(property_iri)
        named = words.noun.singular.split() if entry.noun or not label else label.words
        said = (
            parse(entry.when_true) if entry.when_true else flag_predicate(named, self._glossary.holders(property_iri))
        )
        when_true = said or marked_as(named)
        return replace(
            words,
            when_true=when_true,
            when_false=parse(entry.when_false) if entry.when_false else when_true.negated,
            doubt="" if said else "its label does not tell what is true of a thing",
        )

    def _of_a_number(self, property_iri: str, words: FieldWords) -> FieldWords:
        noun, evidence = words.noun.singular, self._evidence(property_iri)
        are_few = evidence.is_whole and 0 <= evidence.numbers[0] <= 10 and evidence.numbers[-1] < 150
        counted = None if words.unit else counted_things(noun, are_few=are_few)
        if words.unit and noun.startswith("number of "):
            words = replace(words, doubt="its label gives both a count and a unit")
        if noun.endswith(" content") and self._glossary.is_of_people(property_iri):
            words = replace(words, noun=_noun(noun := f"{noun.removesuffix('content')}level"))
        if not words.unit and self._is_its_place_in_a_series(property_iri, noun):
            return replace(words, noun=_noun(f"{noun} number"), use="detail")
        # Hours and calories are counted, fractions and all.
        are_units = counted and any(is_plural(word) and unit_named(word) for word in counted.split())
        if counted and (noun.startswith("number of ") or evidence.counts or are_units):
            words = replace(words, noun=_noun(f"number of {noun}" if counted == noun else noun), counted=counted)
        elif not words.unit:
            by_default = self._noun(property_iri, "number", by_default=True)
            words = self._stated_units.added_to(words, property_iri, by_default or noun)
        is_solid = any(is_a(owner, "artifact.n.01") for owner in self._glossary.owners(property_iri))
        quantity = quantity_of(noun, words.unit, evidence, counts=bool(words.counted), is_solid=is_solid)
        if not words.unit and self._is_a_key(property_iri, noun):
            return replace(
                words,
                noun=_noun(f"{noun.removesuffix(' number')} number"),
                use="detail",
                doubt="it only numbers what it names",
            )
        is_a_reference = (
            quantity.use == "measure" and evidence.is_whole and noun.rpartition(" ")[2] in KEYS and quantity.averages
        )
        # Nobody adds up the weights of people.
        if quantity.dimension in ("mass", "length") and self._glossary.is_of_people(property_iri):
            quantity = replace(quantity, use="measure")
        return replace(
            words,
            use="detail" if words.use == "detail" or noun.endswith(" ID") or is_a_reference else quantity.use,
            quantity=quantity,
            ranks=self._ranks(property_iri, noun),
        )

    def _is_its_place_in_a_series(self, property_iri: str, noun: str) -> bool:
        """The volume of a paper is one of a journal's, and no size."""
        is_a_publication = any("publication.n.01" in ancestors(each.concept) for each in senses(noun, "n")[:4])
        holders = self._glossary.holders(property_iri)
        are_works = any(each.kind == "work" or share_of(each.singular, "work") > 0.5 for each in holders)
        return is_a_publication and are_works and self._evidence(property_iri).is_whole

    def _is_a_key(self, property_iri: str, noun: str) -> bool:
        """A table's foreign key is often kept as a number, beside the link that was made of it."""
        glossary = self._glossary.defaults
        label, links = (
            glossary.label(property_iri),
            filter(lambda iri: self._evidence(iri).is_link, glossary.beside(property_iri)),
        )
        is_plain = self._evidence(property_iri).is_whole and glossary.is_guessed(property_iri)
        return is_plain and not is_plural(noun) and label in map(glossary.label, links)

    def scaled_by(self, property_iri: str) -> str | None:
        """What its numbers must share to be comparable, as doses must their drug. Money and counts always are."""
        words = None if self._glossary.property_entry(property_iri).use else self.words(property_iri, "number")
        if not (words and words.quantity and words.groups_digits) or words.quantity.dimension in ("money", "items"):
            return None
        sorts = (iri for iri in self._glossary.beside(property_iri) if not self._evidence(iri).has_numbers)
        return next(filter(self._evidence(property_iri).is_scaled_by, sorted(sorts)), None)

    def _of_a_text(self, property_iri: str, words: FieldWords) -> FieldWords:
        noun, evidence = words.noun.singular, self._evidence(property_iri)
        if evidence.holds_truths:  # In several spellings, so that a test for one would miss the others.
            state = noun.removeprefix("is ").removeprefix("been ").removesuffix(" flag")
            status = noun if names_a_kind(noun) else f"{state} status"
            doubt = "" if status == noun else "its label tells what is true of a thing, and names nothing"
            return replace(words, use="detail", noun=_noun(status), doubt=doubt)
        if evidence.holds_years and (happening := self._happenings.of(property_iri)):
            return replace(words, is_year=True, happening=happening)
        # A quantity that is stored as text can be neither compared nor matched safely.
        is_a_quantity = evidence.has_numbers and (found := by_name(noun)) and found.use != "code"
        is_free = evidence.look or evidence.holds_times or evidence.holds_lists or evidence.holds_phrases(of_words=4)
        *before, last = noun.split()
        is_read = is_a(last, *_DETAILS) or is_a(noun, *_DETAILS) or last in ("ID", "number")
        if last == "code" and before and not is_free and self._needs_no_code(property_iri, before):
            *before, last = before
            words = replace(words, noun=_noun(noun := " ".join([*before, last])))
            is_read = False
        if last == "description" and before and not is_free and self._spells_out_a_code(property_iri, before):
            last = "name"
            words, is_read = replace(words, noun=_noun(noun := " ".join([*before, last]))), False
        # Each value is one of them.
        is_a_plain_plural = evidence.is_shared and senses(singular(last), "n") and likelihood(last, "v") < 0.5
        is_one_each = PREPOSITIONS.isdisjoint(before) if before else is_a_plain_plural
        one = _noun(" ".join([*before, singular(last)])) if is_one_each else words.noun
        if is_free or is_a_quantity or (is_read and (evidence.holds_phrases(of_words=3) or not evidence.is_shared)):
            return replace(words, use="detail", noun=one if evidence.holds_lists else words.noun)
        # Were "plays" a plural, each value would be several.
        if not before and evidence.is_shared and verb_of(last, "VBZ") and likelihood(last, "v") > 0.5 and not is_read:
            words = replace(words, doubt=f"'{last}' may be a verb")
        glossary = self._glossary
        scene = scene_of(noun, glossary.owners(property_iri), of_people=glossary.is_of_people(property_iri))
        # One is from Spain, but not from Spanish.
        scene = None if scene and scene.predicate == FROM and mostly_describe(evidence.texts) else scene
        stance = self._values.stance(property_iri, one.singular if before else noun)
        return replace(words, noun=one, stance=stance, scene=scene)

    def _spells_out_a_code(self, property_iri: str, before: list[str]) -> bool:
        """As a "jurisdiction description" does that holds only the names of a few countries."""
        evidence, is_its_own = self._evidence(property_iri), " ".join(before) in self._glossary.owners(property_iri)
        return evidence.is_shared and not is_its_own and all(map(str.istitle, evidence.texts))

    def _needs_no_code(self, property_iri: str, before: list[str]) -> bool:
        """People ask for the status, not the status code, unless the things have both."""
        glossary = self._glossary
        is_a_sort = names_a_kind(before[-1]) or self._values.reworded(property_iri)
        labels = (label.words for label in map(glossary.label, glossary.beside(property_iri)) if label)
        return bool(is_a_sort) and self._evidence(property_iri).is_shared and (*before,) not in labels

    def unit_parts(self, property_iri: str) -> UnitParts | None:
        """By the units or currencies that the data gives beside the numbers, or else by their magnitudes."""
        noun = self._stated_units.properties and self._noun(property_iri, "number", by_default=True)
        if noun and not self._evidence(property_iri).is_link and not self._units.expected(property_iri):
            return self._stated_units.parts(property_iri, noun) or self._units.parts(property_iri)
        return self._units.parts(property_iri)

    def _ranks(self, property_iri: str, noun: str) -> tuple[str, ...]:
        """None where another quantity could be meant: a trip is long by its distance or by its duration."""
        ranks = ranks_of(noun, self._glossary.owners(property_iri))
        others = (self._noun(iri, "number") for iri in self._glossary.beside(property_iri))
        rivals = (ranks_of(other.split()[-1], ()) for other in others if other)
        return () if not ranks or any({*ranks} & {*rival} for rival in rivals) else ranks

    def _noun(self, property_iri: str, kind: str, *, by_default: bool = False) -> str | None:
        glossary = self._glossary.defaults if by_default else self._glossary
        labels = glossary.label(property_iri), read_label(property_iri, None, None)
        if labels[0] and self._evidence(property_iri).holds_moments and kind in ("text", "other"):
            # Nothing is compared, but "built" still needs the noun of a date.
            is_a_clause = flaw_of(str(labels[0]), is_a_number=False)
            kind = kind if not is_a_clause else "year" if self._evidence(property_iri).holds_years else "date"
        kind = "flag" if kind in ("text", "other") and self._evidence(property_iri).holds_truths else kind
        nouns = (value_noun(label.words, kind) for label in labels if label and labels[0])
        noun = glossary.property_entry(property_iri).noun or next(filter(None, nouns), None)
        evidence = self._evidence(property_iri)
        if (
            noun
            and noun.endswith(" time")
            and kind == "date"
            and evidence.holds_days
            and glossary.is_guessed(property_iri)
        ):
            return f"{noun.removesuffix('time')}date"
        if noun == f"{labels[0]} size" and len(evidence.numbers) and not evidence.is_whole:
            return str(labels[0])  # A commission of 2.5 is no body of people.
        return noun or self._glossary.property_entry(property_iri).noun


def _noun(singular: str) -> Noun:
    return Noun(singular, plural_of(singular))
