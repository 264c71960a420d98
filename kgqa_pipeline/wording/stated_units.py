"""The units and currencies that the data gives beside its numbers, in properties of their own."""

import re
from dataclasses import replace
from functools import cached_property

from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.ontology.unit_parts import UnitParts, stated_parts
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.quantities import BARE_NUMBERS, by_name
from kgqa_pipeline.wording.value_words import ValueWords

_UNIT_LABEL = re.compile(r"(\w+ )?currency( code)?|(has )?unit( code| text| of measure(ment)?)?")
# UN/CEFACT's, as schema.org and GoodRelations use them.
_UNIT_CODES = {"KGM": "kg", "GRM": "g", "LBR": "lb", "TNE": "t", "MTR": "m", "CMT": "cm", "MMT": "mm", "KMT": "km"}
_UNIT_CODES |= {
    "INH": "in",
    "MTK": "m²",
    "FTK": "ft²",
    "LTR": "l",
    "MLT": "ml",
    "KWT": "kW",
    "KWH": "kWh",
    "HUR": "hours",
}


class StatedUnits:
    def __init__(self, snapshot: Snapshot, glossary: Glossary, values: ValueWords) -> None:
        self._snapshot, self._glossary, self._values = snapshot, glossary, values

    def parts(self, property_iri: str, noun: str) -> UnitParts | None:
        beside = map(self._snapshot.edges, self._properties_for(noun) - {property_iri})
        return stated_parts(self._snapshot, property_iri, beside)

    def added_to(self, words: FieldWords, property_iri: str, noun: str) -> FieldWords:
        """Numbers in several units cannot be compared."""
        if self._glossary.property_entry(property_iri).unit is not None:
            return words
        evidence, fitting = self._glossary.evidence(property_iri), self._properties_for(noun)
        for iri in self.properties:
            if (evidence.is_link or iri in fitting) and (units := evidence.values_beside(iri)):
                if len(units) > 1:
                    return replace(words, use="detail")
                unit = (self._values.of(iri, units[0], grouped=False) or "").strip('"')
                # Of the other codes, such as C62, no reader knows any.
                is_sayable = re.fullmatch(r"(?![A-Z]\d\d|\d)[\w%°/€£¥]+", unit)
                return replace(words, unit=_UNIT_CODES.get(unit, unit) if is_sayable else None)
        return words

    def _properties_for(self, noun: str) -> set[str]:
        """Those that would give the unit of a number with this name."""
        quantity = by_name(noun)
        is_bare, dimension = noun.split()[-1] in BARE_NUMBERS, quantity and quantity.dimension
        fitting = {True: dimension == "money", False: noun.split()[-1] == "quantity"}
        found = (iri for iri, is_currency in self.properties.items() if is_bare or fitting[is_currency])
        labels = {iri: str(self._glossary.label(iri)) for iri in found}
        return {
            iri for iri, label in labels.items() if _UNIT_LABEL.fullmatch(label) or label.split()[0] in noun.split()
        }

    @cached_property
    def properties(self) -> dict[str, bool]:
        """Each with whether it gives a currency."""
        labels = {iri: str(self._glossary.label(iri)) for iri in self._snapshot.properties}
        # An "ingredient unit" is that of an "ingredient amount", where a "business unit" is none.
        paired = (label.rpartition(" ") for label in labels.values())
        of_figures = {
            f"{what} {unit}" for what, _, last in paired if last in BARE_NUMBERS for unit in ("unit", "units")
        }
        units = {iri: label for iri, label in labels.items() if _UNIT_LABEL.fullmatch(label) or label in of_figures}
        return {iri: "currency" in label for iri, label in units.items()}
