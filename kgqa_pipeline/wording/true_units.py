"""The unit that can truly be said of a property's numbers."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from kgqa_pipeline.graph.property_paths import PropertyPath
from kgqa_pipeline.graph.vocabulary import COMMENT, LABEL, SKOS, SUBPROPERTY, local_name
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.magnitudes import Magnitudes
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.ontology.unit_parts import UnitParts, reached, stated_parts
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.field_senses import head_word, is_a
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.quantities import by_name, counted_things
from kgqa_pipeline.wording.unit_words import split_unit, unit_described

_SHARES = (
    "percentage.n.01",
    "probability.n.01",
    "interest_rate.n.01",
    "tax_rate.n.01",
    "inflation_rate.n.01",
    "unemployment_rate.n.01",
    "inflation.n.01",
    "unemployment.n.01",
)
# How large a usual one of each sort of thing can be, in the units that vocabularies prescribe.
_SIZES = {
    "m": (
        (("person.n.01", "animal.n.01"), 0, 30),
        (("car.n.01", "furniture.n.01", "commodity.n.01", "painting.n.01"), 0, 15),
        (("stream.n.01", "highway.n.01"), 2000, np.inf),
    ),
    "m²": ((("administrative_district.n.01", "body_of_water.n.01"), 500_000, np.inf),),
}


class TrueUnits:
    def __init__(self, inventory: Inventory, terms: TermFacts, glossary: Glossary) -> None:
        self._inventory, self._terms, self._glossary = inventory, terms, glossary
        self.parts = cache(self._parts)

    def unit(self, property_iri: str) -> str | None:
        """That of all its values."""
        if path := PropertyPath.of(property_iri):
            return self._of_a_path(path)
        parts = self.parts(property_iri)
        return None if parts and not parts.keeps_unit else self.expected(property_iri)

    def _of_a_path(self, path: PropertyPath) -> str | None:
        """Its values are those of its last step, and so is what is known of their unit."""
        chosen, last = self._glossary.users_paths.entry(path.start, path.route), path.hops[-1].property
        if chosen and chosen.unit is not None:
            return chosen.unit or None
        parts = self.parts(last)
        return None if parts and not parts.keeps_unit else self.expected(last) or self.expected(path.key)

    def expected(self, property_iri: str) -> str | None:
        """The first that is given: by the user, the ontology, the profile, or its name, comment or values."""
        glossary = self._glossary
        customary, label = glossary.property_entry(property_iri).unit, glossary.label(property_iri)
        if glossary.users_entry(property_iri).unit is not None:
            return customary or None
        if customary and not self._inventory.profile and self._is_belied(property_iri, customary):
            customary = None
        named = label and (label.unit or self._in_name(property_iri, label.words))
        in_brackets = named if (self._terms.text(property_iri, LABEL) or "").endswith((")", "]")) else None
        declared = self._terms.unit(property_iri)
        if declared and customary not in (None, declared) and self._terms.leaves_multiplier_open(property_iri):
            return None
        told = self._by_its_values(property_iri)
        given = (
            declared,
            in_brackets,
            told if customary else None,
            customary,
            named,
            self._in_comment(property_iri),
            told,
        )
        return next((unit for unit in given if unit is not None), None) or None

    def _by_its_values(self, property_iri: str) -> str | None:
        """Where only one unit could give such figures: nobody is 175 m tall, or pays four times a loan as interest."""
        glossary = self._glossary.defaults
        noun, numbers = str(glossary.label(property_iri) or ""), glossary.evidence(property_iri).numbers
        if not (noun and len(numbers)) or self._inventory.profile:
            return None
        middle = numbers[len(numbers) // 2]
        if noun.removeprefix("has ") == "height" and glossary.is_of_people(property_iri):
            return "cm" if 130 < middle < 220 else "m" if 1.3 < middle < 2.2 else None
        is_a_share = any(each.concept in _SHARES for each in senses(head_word(noun), "n")[:1])
        return "%" if is_a_share and middle > 1 and numbers[-1] <= 100 else None

    def _is_belied(self, property_iri: str, unit: str) -> bool:
        """People borrow a vocabulary's property without its unit, and give rivers in kilometres for its metres."""
        glossary = self._glossary.defaults
        numbers = glossary.evidence(property_iri).numbers
        owners = ["person" if each.person else each.singular for each in glossary.holders(property_iri)]
        return len(numbers) > 0 and any(
            not least <= np.median(numbers) <= most and any(is_a(owner, *concepts) for owner in owners)
            for concepts, least, most in _SIZES.get(unit, ())
        )

    def _in_comment(self, property_iri: str) -> str | None:
        """A count says its things already, and a profile knows its vocabulary's units better than a comment does."""
        label, comment = (
            self._glossary.label(property_iri),
            self._terms.text(property_iri, COMMENT, SKOS + "definition"),
        )
        if not (label and comment and len(self._glossary.evidence(property_iri).numbers)) or self._inventory.profile:
            return None
        quantity = by_name(str(label))
        of_money = quantity is not None and quantity.dimension == "money"
        return None if counted_things(str(label)) else unit_described(comment, of_money=of_money)

    def _in_name(self, property_iri: str, words: Sequence[str]) -> str | None:
        is_worded = self._glossary.defaults.property_entry(property_iri).noun
        if is_worded or not self._glossary.evidence(property_iri).has_numbers:
            return None
        return " ".join(words).replace("s of ", " ") if words[-1] == "ago" else split_unit(words)[1]

    def false_units(self, property_iri: str) -> dict[str, str]:
        """The ways to write a unit that would be false of it, each with the true unit or ""."""
        profile, glossary = self._inventory.profile, self._glossary
        expected, true = self.expected(property_iri), self.unit(property_iri)
        parts, supposed = self.parts(property_iri), {expected, glossary.profiles_entry(property_iri).unit} - {None, ""}
        quantities = (profile.quantity(local_name(property_iri), unit) for unit in supposed if unit and profile)
        sizes = {unit: size for quantity in quantities if quantity for unit, size in quantity.units.items()}

        def size(unit: str | None) -> object:
            return sizes.get(unit or "", unit)

        known = sorted({*sizes, *filter(None, supposed)})
        if true:
            return {unit: true for unit in known if size(unit) != size(true)}
        if not parts and self._terms.unit(property_iri) is None:
            return {}
        # Where one unknown unit holds throughout, whoever writes a template may know which.
        mixed = parts and parts.are_several
        return {unit: "" for unit in known if mixed or size(unit) in map(size, supposed)}

    def _parts(self, property_iri: str) -> UnitParts | None:
        snapshot, profile = self._inventory.snapshot, self._inventory.profile
        if profile and (paths := profile.units_stated_by.get(local_name(property_iri))):
            holders = snapshot.edges(property_iri).holders
            return stated_parts(snapshot, property_iri, (reached(snapshot, holders, path) for path in paths))
        return self._inherited_parts(property_iri) or self._magnitudes.parts(property_iri)

    def _inherited_parts(self, property_iri: str) -> UnitParts | None:
        """Where it gathers the values of sub-properties that have different units."""
        snapshot = self._inventory.snapshot
        below = snapshot.edges(SUBPROPERTY).reverse.of_node(snapshot.properties.get(property_iri, -1))
        units = {
            iri: unit for iri in map(snapshot.iri, below) if iri in snapshot.properties and (unit := self.expected(iri))
        }
        order = sorted({*units.values()})
        if len(order) < 2:
            return None
        holders = [snapshot.edges(iri).holders for iri in units]
        parts = np.repeat([1 + order.index(unit) for unit in units.values()], list(map(len, holders)))
        return UnitParts.of(snapshot, np.concatenate(holders), parts)

    @cached_property
    def _magnitudes(self) -> Magnitudes:
        """A unit in the user's lexicon is taken on trust."""
        judged = self._inventory.snapshot.properties if self._inventory.profile else ()
        by_a_path = self._glossary.shipped_paths.units()
        own = (iri for iri in judged if not self._glossary.users_entry(iri).unit)
        units = {iri: self.expected(iri) or by_a_path.get(iri) for iri in own}
        return Magnitudes(self._inventory, {iri: unit for iri, unit in units.items() if unit})
