"""A refreshed answer in words. The query tells what its columns hold, and so their units and the names of values."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from kgqa_pipeline.answers.dimensions import unit_of_result
from kgqa_pipeline.answers.gold import Gold
from kgqa_pipeline.answers.words import AnswerWriter, Numbers
from kgqa_pipeline.corpus.reading import AnyQuestion
from kgqa_pipeline.graph.engine import ResultTable
from kgqa_pipeline.graph.prefixes import Prefixes
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.terms import is_iri
from kgqa_pipeline.graph.time_limit import QueryFailedError
from kgqa_pipeline.graph.vocabulary import NUMBER_TYPES, RDFS, RESOURCE, SUBCLASS, TYPE, XSD
from kgqa_pipeline.meanings.query import Output
from kgqa_pipeline.meanings.sparql.ontology import CLASS, PROPERTY
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.templates.query_analysis import Analysis, analyse

_OPERATORS = {"-": "difference", "*": "product", "/": "ratio"}
# What stands before and after each of the ontology's own links.
_ENDS = {
    TYPE: (None, CLASS),
    SUBCLASS: (CLASS, CLASS),
    RDFS + "domain": (PROPERTY, CLASS),
    RDFS + "range": (PROPERTY, CLASS),
}


class Reworder:
    def __init__(self, writer: AnswerWriter, inventory: Inventory, prefixes: Prefixes) -> None:
        self._writer, self._inventory, self._prefixes = writer, inventory, prefixes

    def words(self, question: AnyQuestion, gold: Gold) -> str:
        analysis = Analysis([], {}, {})
        if not isinstance(table := gold.answer, ResultTable) or not table.rows:
            return self._writer.of_columns([], gold, {}, None, None, lambda: analysis).text
        with suppress(QueryFailedError):
            analysis = analyse(question.query or "", self._prefixes.table)
        binds = analysis.binds
        outputs = [
            Output(name, self._type(analysis, name, terms), worded_as=analysis.worded_as(name))
            for name, terms in zip(table.columns, zip(*table.rows, strict=True), strict=True)
        ]
        numbers = {name: self._numbers(tree.Variable(name), binds, analysis) for name in table.columns if name in binds}
        is_count = question.family == "count" and question.origin == "generated"
        counted = self._prefixes.expand(question.class_name or "") if is_count else None
        return self._writer.of_columns(outputs, gold, numbers, counted, question.family, lambda: analysis).text

    def _type(self, analysis: Analysis, column: str, terms: tuple[str | None, ...]) -> str:
        if class_iri := _sort_of_term(analysis, tree.Variable(column)) or analysis.class_of(column):
            return class_iri
        inventory = self._inventory
        numbers = [inventory.snapshot.find(term) for term in terms if term and is_iri(term)]
        known = [number for number in numbers if number is not None]
        if len(known) < len(numbers) or analysis.properties_of(column) is None:
            return RESOURCE
        if all(map(inventory.is_enumerated, known)):
            return XSD + "anyURI"
        typings = {int(inventory.typings.typing_of[number]) for number in known}
        return next((iri for iri in inventory.classes if typings <= inventory.typings.typings_of[iri]), RESOURCE)

    def _numbers(
        self, part: tree.Expression | None, binds: Mapping[str, tree.Expression], analysis: Analysis
    ) -> Numbers:
        def inner(operand: tree.Expression | None) -> Numbers:
            return self._numbers(operand, binds, analysis)

        match part:
            case tree.Variable(name) if name in binds and not analysis.worded_as(name):
                return self._numbers(binds[name], {key: binds[key] for key in binds if key != name}, analysis)
            case tree.Variable(name):
                averaged = name in binds and any(each.name == "AVG" for each in binds[name].all(tree.AggregateCall))
                return replace(self._writer.numbers_of(analysis.worded_as(name), {}), rounded=averaged)
            case tree.AggregateCall("SUM" | "AVG" | "MIN" | "MAX" as name, argument):
                found = inner(argument)
                return replace(found, rounded=found.rounded or name == "AVG")
            case tree.Call("YEAR" | "SUBSTR"):
                return Numbers(grouped=False)
            case tree.Call(name, (argument,)) if name in NUMBER_TYPES:
                return inner(argument)
            case tree.Call("/", (tree.Call("*", (tree.WrittenLiteral("100" | "100.0"), above)), below)) if inner(
                above
            ) == inner(below):
                return Numbers("%", rounded=True)
            case tree.Call("*", (tree.WrittenLiteral("1" | "1.0"), argument)):
                return inner(argument)
            case tree.Call(name, (left, right)) if name in _OPERATORS:
                first, second = inner(left), inner(right)
                unit = unit_of_result(_OPERATORS[name], first.unit, second.unit)
                return Numbers(unit, rounded=name == "/" or first.rounded or second.rounded)
        return Numbers()


def _sort_of_term(analysis: Analysis, column: tree.Variable) -> str | None:
    """Whether the column holds classes or properties."""
    for triple in analysis.triples:
        if triple.predicate == column:
            return PROPERTY
        links = [iri.value for iri in triple.predicate.all(tree.Iri)]
        ends = _ENDS.get(links[0], (None, None)) if len(links) == 1 else (None, None)
        for term, sort in zip((triple.subject, triple.object), ends, strict=True):
            if sort and term == column:
                return sort
    return None
