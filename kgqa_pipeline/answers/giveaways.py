"""Whether words give a question's answer away, as "What is the quantity of the part N664 (5)?" does."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

from kgqa_pipeline.answers.gold import Gold, UnfairError
from kgqa_pipeline.answers.words import moment_words
from kgqa_pipeline.graph.engine import ResultTable
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.terms import iri_of, is_iri, plain_value
from kgqa_pipeline.graph.vocabulary import XSD
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.query import Output
from kgqa_pipeline.meanings.slots import Fillers
from kgqa_pipeline.meanings.sparql.ontology import CLASS
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.templates.template import Template
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import Names
from kgqa_pipeline.wording.values import is_missing, number_words

_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+")
# As in 132kV or OSLO300, but not within a hash.
_BESIDE_LETTERS = re.compile(r"(?<![^\W_])([^\W\d_]*)(\d+(?:[.,]\d+)*)([^\W\d_]*)(?![^\W_])")
_NUMERAL = re.compile(r"[+-]?\d{1,18}(\.\d+)?([eE][+-]?\d)?")


@dataclass(frozen=True)
class Giveaways:
    lexicon: Lexicon
    names: Names
    # The terms of an answer of one column.
    terms: tuple[str, ...] = ()
    output: Output | None = None
    # The values that a yes-or-no question asks about.
    claimed: tuple[str, ...] = ()
    # The ways to say a term in the question's language, where that is not English.
    spelled: Callable[[str, Output], Iterator[str]] | None = None

    @classmethod
    def of(
        cls, template: Template, query: str, gold: Gold, fillers: Fillers, lexicon: Lexicon, names: Names
    ) -> "Giveaways":
        outputs = template.query.outputs
        if not isinstance(gold.answer, ResultTable):
            # To know that something has a value is not yet to know that anything meets all the conditions.
            claimed = () if isinstance(template.meaning, m.Exists) else (filler.words for filler in fillers)
            return cls(lexicon, names, claimed=tuple(filter(None, claimed)))
        if len(outputs) > 1:
            return cls(lexicon, names)
        terms = tuple(term for (term,) in gold.answer.rows if term)
        return cls(lexicon, names, () if _offers_a_choice(template, query, terms) else terms, outputs[0])

    def are_in_mention(self, mention: str) -> bool:
        """One of several values is too much already, while a list of entities may well hold one namesake."""
        return any(_holds(mention, text) for text in self._values) or self.are_in(mention)

    def are_in(self, text: str) -> bool:
        return bool(self.terms) and all(any(_holds(text, each) for each in self._words(term)) for term in self.terms)

    @cached_property
    def _values(self) -> set[str]:
        return {*self.claimed, *(text for term in self.terms if not is_iri(term) for text in _spellings(term))}

    def _words(self, term: str) -> Iterator[str]:
        if not is_iri(term):
            yield from _spellings(term)
        elif self.output and self.output.type == XSD + "anyURI":
            yield self.lexicon.value_words(self.output.worded_as, term, False) or ""
        else:
            yield from self.names.names_of(term)
            if self.output and self.output.type == CLASS and (noun := self.lexicon.noun(iri_of(term))):
                yield from (noun.singular, noun.plural)
        if self.spelled and self.output:
            yield from self.spelled(term, self.output)


def check_telling(outputs: Sequence[Output], gold: Gold, names: Names) -> None:
    """Of a generated query. An answer of "nan", or of labels that repeat their IRIs, tells nobody anything."""
    columns = zip(*gold.answer.rows, strict=True) if isinstance(gold.answer, ResultTable) else ()
    for output, cells in zip(outputs, columns, strict=True):
        if output.shows and all(not cell or is_missing(plain_value(cell)) for cell in cells):
            raise UnfairError("the answer only says that a value is missing")
        if output.shows and all(names.gives_slugs(*column) for column in output.shows):
            raise UnfairError("the answer only repeats an IRI")


def _offers_a_choice(template: Template, query: str, answer: tuple[str, ...]) -> bool:
    """Such a question has to name its answer."""
    if not template.manual:
        return isinstance(template.meaning, m.Contrast) and template.meaning.asks != "difference"
    constants = {node.value for node in parse(query).tree.walk() if isinstance(node, tree.Iri | tree.WrittenLiteral)}
    return all(plain_value(term) in constants for term in answer)


@lru_cache(maxsize=1 << 14)
def _spellings(literal: str) -> frozenset[str]:
    found = [text := plain_value(literal)]
    if _NUMERAL.fullmatch(text):
        found += (number_words(Decimal(text), grouped=grouped) for grouped in (False, True))
    with suppress(ValueError):
        found += [moment_words(text)] if "-" in text else []
    return frozenset(found)


def _holds(text: str, value: str) -> bool:
    """As whole words. The letter A is not the article."""
    if len(value) > 2 * len(text):
        return False
    exact = len(value) == 1
    parted = not exact and bool(_NUMERAL.fullmatch(value))
    (wanted, bare_value), (words, bare_text) = _read(value, exact, False), _read(text, exact, parted)
    return not wanted.isspace() and (wanted in words or bare_text == bare_value)


@lru_cache(maxsize=1 << 14)
def _read(text: str, exact: bool, parted: bool) -> tuple[str, str]:
    """Its words between spaces, and the whole of it as a reader would match it. `parted` sets numbers apart."""
    text = _BESIDE_LETTERS.sub(r"\1 \2 \3", text) if parted else text
    plain = unicodedata.normalize("NFKC", text)
    return f" {' '.join(_WORD.findall(plain if exact else plain.casefold()))} ", folded(text)
