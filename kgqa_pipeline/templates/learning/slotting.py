"""Turning a query's entities and values into slots, in the query and in the words that a person asked it with."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.tokens import Prologue, string_value, tokens
from kgqa_pipeline.graph.terms import iri_term, is_literal, literal_of, plain_value
from kgqa_pipeline.graph.vocabulary import RESOURCE, SUBCLASS, TEXT_TYPES, TYPE, XSD, local_name
from kgqa_pipeline.meanings.slots import PLURAL
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.templates.learning.naming import NamingWords, name_in, proper_words, says, value_in
from kgqa_pipeline.templates.learning.remarks import GAP, TermsSay, remarks_in
from kgqa_pipeline.templates.query_analysis import analyse
from kgqa_pipeline.templates.value_sources import compared_properties
from kgqa_pipeline.wording.mentions import Names

_OF_ONE_SEX = re.compile(r"\b(?:he|she|him|his|hers?)\b", re.IGNORECASE)
# Stores differ on how a float compares with a number that is written like it.
_INEXACT = (XSD + "float", XSD + "double")
_SOME = 200
Span = tuple[int, int]


@dataclass(frozen=True)
class _Place:
    constant: tree.Iri | tree.WrittenLiteral
    slot: str
    in_words: NamingWords
    in_query: list[Span]
    # The class of the entity, or the property of the value.
    term: str


class Slotting:
    """What the words do not name stays in the query as it is, so that both still ask the same."""

    def __init__(self, text: str, query: str, parsed: tree.QueryTree, inventory: Inventory, names: Names) -> None:
        self._text, self._query, self._parsed = text, query, parsed
        self._inventory, self._snapshot, self._names = inventory, inventory.snapshot, names
        self._prefixes = inventory.prefixes.table
        self._tokens = tokens(query)

    @property
    def wording(self) -> str:
        return self._with_slots(self._places)

    def wording_of(self, translation: str) -> str | None:
        """With the same slots, if it names the same things. Whether they may vary was judged on the original."""
        other = Slotting(translation, self._query, self._parsed, self._inventory, self._names)
        ours = {(each.constant, each.slot) for each in self._places}
        places = [each for each in other._named() if (each.constant, each.slot) in ours]
        return other._with_slots(places) if len(places) == len(self._places) else None

    def _with_slots(self, places: list[_Place]) -> str:
        edits = {(each.in_words.start, each.in_words.end): each.slot + PLURAL * each.in_words.plural for each in places}
        return _replaced(self._text, edits)

    @property
    def pattern(self) -> str:
        return _replaced(self._query, {span: f"{{{each.slot}}}" for each in self._places for span in each.in_query})

    @property
    def subject(self) -> str | None:
        """The class that it is about: that of its first column, or else of the first thing that it speaks of."""
        analysis = analyse(self._query, self._prefixes)
        stated = [*map(analysis.class_of, self._parsed.column_names), *analysis.reads.classes]
        found = (self._class_at(triple) for triple in analysis.triples)
        return next(filter(None, stated), None) or next(filter(None, found), None)

    def _named(self) -> list[_Place]:
        found = [*self._entities(), *self._values()]
        return [each for each in found if sum(each.in_words.overlaps(other.in_words) for other in found) == 1]

    @cached_property
    def _places(self) -> list[_Place]:
        found = self._named()
        gaps = {(each.in_words.start, each.in_words.end): GAP for each in found}
        rest = _replaced(self._text.replace(GAP, "."), gaps)
        return [] if not found or self._says_more(rest, found) or self._has_remarks(rest, found) else found

    def _has_remarks(self, rest: str, places: list[_Place]) -> bool:
        """By the graph's own words, as a lexicon may not change which templates there are."""
        in_order = sorted(places, key=lambda each: each.in_words.start)
        kinds = [self._words_for({each.term, *self._inventory.ancestors(each.term, SUBCLASS)}) for each in in_order]
        terms = {each.value for each in self._parsed.all(tree.Iri)} & self._inventory.known_terms
        names = [name for each in self._fixed(places) for name in self._names_of(each)]
        names += (word for kind, word, _ in self._tokens if kind == "variable")
        names += (*self._words_for(terms), *chain.from_iterable(kinds), *proper_words(rest))
        query = TermsSay(names, ranks=any(each.order_by for each in self._parsed.all(tree.QueryTree)))
        return any(remarks_in(rest, query, list(map(TermsSay, kinds))))

    def _words_for(self, terms: Iterable[str]) -> list[str]:
        return [name for iri in terms for name in (local_name(iri), *self._names.names_of(iri_term(iri)))]

    def _says_more(self, rest: str, places: list[_Place]) -> bool:
        """Whether the other words hold an aside or a name that the query lacks, which may not hold of another."""
        slotted = {span[0] for each in places for span in each.in_query}
        kept = [(kind, word) for kind, word, start in self._tokens if start not in slotted]
        unnamed = [each for each in self._fixed(places) if not any(says(rest, name) for name in self._names_of(each))]
        known = folded(" ".join([*(word for _, word in kept), *(each.slot for each in places)]))
        known += folded(" ".join(name for each in self._fixed(places) for name in self._names_of(each)))
        strange = [word for word in proper_words(rest) if not all(folded(part) in known for part in _parts(word))]
        # "A Polish supplier" may stand for a constant that goes by another name.
        return "(" in rest or len(strange) > len(unnamed)

    def _fixed(self, places: list[_Place]) -> list[tree.Iri | tree.WrittenLiteral]:
        """The entities and texts that stay in the query."""
        taken = {each.constant for each in places}
        nodes = {node for node in self._parsed.walk() if isinstance(node, tree.Iri | tree.WrittenLiteral)} - taken
        return [each for each in nodes if self._is_an_entity(each) or getattr(each, "datatype", "") in TEXT_TYPES]

    def _is_an_entity(self, constant: tree.Iri | tree.WrittenLiteral) -> bool:
        is_there = isinstance(constant, tree.Iri) and self._snapshot.find_iri(constant.value) is not None
        return is_there and constant.value not in self._inventory.known_terms and constant.value != TYPE

    def _names_of(self, constant: tree.Iri | tree.WrittenLiteral) -> tuple[str, ...]:
        return self._names.names_of(iri_term(constant.value)) if isinstance(constant, tree.Iri) else (constant.value,)

    @cached_property
    def _constants(self) -> list[tree.Iri | tree.WrittenLiteral]:
        """A variable cannot stand in VALUES, so bindings cannot be sought for what does."""
        nodes = (node for node in self._parsed.walk() if isinstance(node, tree.Iri | tree.WrittenLiteral))
        listed = {cell for values in self._parsed.all(tree.InlineData) for row in values.rows for cell in row}
        return [node for node in dict.fromkeys(nodes) if node not in listed]

    def _entities(self) -> Iterator[_Place]:
        prologue, numbers = Prologue(self._tokens, self._prefixes), Counter[str]()
        for iri in (each.value for each in self._constants if self._is_an_entity(each)):
            entity = self._snapshot.find_iri(iri)
            assert entity is not None
            naming = name_in(self._text, self._called(entity))
            if naming and not self._is_described(entity, naming):
                class_iri = self._class_of(entity) or RESOURCE
                spans = [
                    (start, start + len(word))
                    for kind, word, start in self._tokens[prologue.length :]
                    if kind in ("iri", "name") and prologue.iri(word) == iri
                ]
                slot = f"$ObjectIdentity({numbers[class_iri]}, <{class_iri}>)"
                yield _Place(tree.Iri(iri), slot, naming, spans, class_iri)
                numbers[class_iri] += 1

    def _is_described(self, entity: int, naming: NamingWords) -> bool:
        """Whether words such as "from Sales" tell more of it than the query does, which would not hold of others."""
        rest = f"{self._text[: naming.start]} , {self._text[naming.end :]}"
        in_query = {name.casefold() for each in self._constants for name in self._names_of(each)}
        links = (self._snapshot.edges(iri) for iri in self._snapshot.properties if iri != TYPE)
        known = (name for edges in links for end in edges.of_node(entity)[:_SOME] for name in self._called(int(end)))
        return bool(_OF_ONE_SEX.search(rest)) or any(
            says(rest, name) for name in known if name.casefold() not in in_query
        )

    def _called(self, number: int) -> list[str]:
        term = self._snapshot.terms[number]
        return (
            [plain_value(term)] if is_literal(term) else self._names.own_names(number) or [*self._names.names_of(term)]
        )

    def _values(self) -> Iterator[_Place]:
        numbers = Counter[str]()
        for value in (each for each in self._constants if isinstance(each, tree.WrittenLiteral)):
            spans, properties = self._spans_of(value), compared_properties(self._parsed, value)
            naming = value_in(self._text, value.value)
            if naming and len(spans) == len(properties) == 1 and self._stands_for_a_value(value):
                (iri,) = properties
                datatype, holder = self._datatype_of(iri), self._holder_of(iri)
                if holder and datatype and (datatype in TEXT_TYPES) == (value.datatype in TEXT_TYPES):
                    role = f", value{numbers[iri] + 1}" * bool(numbers[iri])
                    yield _Place(value, f"$ValueFilter(<{holder}>, <{iri}>, <{datatype}>{role})", naming, spans, iri)
                    numbers[iri] += 1

    def _stands_for_a_value(self, value: tree.WrittenLiteral) -> bool:
        """It is matched, or compared with a bare variable. A bound on a sum is none of the graph's values."""
        tests = [call for call in self._parsed.all(tree.Call) if value in call.arguments]
        return all(isinstance(each, tree.Variable | tree.WrittenLiteral) for call in tests for each in call.arguments)

    def _spans_of(self, value: tree.WrittenLiteral) -> list[Span]:
        spans = []
        for place, (kind, word, start) in enumerate(self._tokens):
            if value.value == (string_value(word) if kind == "string" else word if kind == "number" else None):
                match self._tokens[place + 1 : place + 3]:
                    case [("language", last, at), *_] | [(_, "^^", _), (_, last, at)]:
                        spans.append((start, at + len(last)))
                    case _:
                        spans.append((start, start + len(word)))
        return spans

    def _datatype_of(self, property_iri: str) -> str | None:
        terms = [self._snapshot.terms[end] for end in self._snapshot.edges(property_iri).ends[:_SOME]]
        datatypes = {literal_of(term).datatype for term in terms if is_literal(term)}
        return datatypes.pop() if len(datatypes) == 1 and datatypes.isdisjoint(_INEXACT) else None

    def _class_at(self, triple: tree.TriplePattern) -> str | None:
        if (
            isinstance(triple.subject, tree.Iri)
            and (entity := self._snapshot.find_iri(triple.subject.value)) is not None
        ):
            return self._class_of(entity)
        return next(filter(None, (self._holder_of(iri.value) for iri in triple.predicate.all(tree.Iri))), None)

    def _class_of(self, entity: int) -> str | None:
        return self._inventory.smallest_class(int(self._inventory.typings.typing_of[entity]))

    def _holder_of(self, property_iri: str) -> str | None:
        """The class of most that have the property."""
        counts = self._inventory.typings.count_by_typing(self._snapshot.edges(property_iri).holders)
        classes = map(self._inventory.smallest_class, sorted(counts, key=lambda typing: -counts[typing]))
        return next(filter(None, classes), None)


def _replaced(text: str, edits: dict[Span, str]) -> str:
    for (start, end), new in sorted(edits.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _parts(word: str) -> list[str]:
    """Of "15x15", its numbers."""
    return re.findall(r"\d+", word) if re.fullmatch(r"\d+(x\d+)+", word) else [word]
