"""Keeping a question only if its answer is the same under every fair reading of the graph."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain

from kgqa_pipeline.answers.gold import Gold, UnfairError, UnsoundError
from kgqa_pipeline.graph.endpoint.bounding import has_open_path, read_throughout
from kgqa_pipeline.graph.engine import Answer, EmbeddedEngine, ResultTable, TooManyRowsError
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.terms import iri_of, is_iri
from kgqa_pipeline.graph.values import same_rows
from kgqa_pipeline.meanings.algebra import Schema
from kgqa_pipeline.meanings.slots import Filler, Fillers, Slot
from kgqa_pipeline.questions.endpoint_answers import EndpointAnswers
from kgqa_pipeline.readings.all_values import properties_by_value
from kgqa_pipeline.readings.bounds import Bounds
from kgqa_pipeline.readings.excerpts import BeyondError, Excerpt
from kgqa_pipeline.readings.nesting import tested_steps
from kgqa_pipeline.readings.query_excerpts import QueryExcerpt
from kgqa_pipeline.readings.query_reach import query_stays_within
from kgqa_pipeline.readings.reach import stays_within
from kgqa_pipeline.readings.sequence import NESTED, Readings, condition_of, doubts_left_by
from kgqa_pipeline.readings.signs import signs_of_doubt
from kgqa_pipeline.readings.spellings import Spellings, respelled
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.templates.query_analysis import analyse
from kgqa_pipeline.templates.query_variants import probes_of_skipped, tie_probes
from kgqa_pipeline.templates.running import runner_of
from kgqa_pipeline.templates.template import Template

BY_MEANING = "values are compared by what they mean"
# Up to here, one store for all the questions of a manual template is quicker than a walk for each.
MOST_TRIPLES_FOR_ALL_BINDINGS = 20_000


class Fairness:
    """For one template. Its query is run again only under the readings that change something that it reads."""

    def __init__(
        self,
        template: Template,
        write: Callable[[Fillers], str],
        readings: Readings,
        graph: Snapshot,
        settings: Settings,
        bounds: Bounds | None = None,
    ) -> None:
        self._bounds = bounds
        self._template, self._write, self._readings, self._graph = template, write, readings, graph
        self._settings, self._reads = settings, template.reads
        self._properties = [iri for _, iri, _ in self._reads.columns]
        # A description shows owl:sameAs or owl:deprecated without dealing with either.
        self._last = doubts_left_by([] if template.meaning else self._properties)
        self._engines: dict[str, EmbeddedEngine] = {}
        self._loaded: dict[str, Snapshot] = {}
        self._read: dict[str, Snapshot] = {}

    def check_answer(self, fillers: Fillers, gold: Gold) -> None:
        meaning, readings = self._template.meaning, self._readings
        if self.leaves_the_sample(fillers):
            raise UnsoundError("the question reaches beyond the sample")
        if self._bounds and self._burdens_the_server(self._bounds, fillers):
            raise UnsoundError("the server would go through too much of the graph")
        if isinstance(meaning, Schema) and meaning.is_observed:
            # An excerpt holds only the properties that the members have as the graph stands.
            changed = (
                (name, iri) for iri in self._reads.classes for name in readings.readings_of_class(self._last, iri)
            )
            if names := [name for name, iri in changed if readings.may_change_properties(name, iri)]:
                raise UnfairError(f"the class has other members if {condition_of(names[0])}")
        plain = self._excerpt("", fillers) if self._names else None
        for name in self._names:

            def as_read(term: str, name: str = name) -> str:
                return self._readings.entity_as_read(name, term)

            if engine := self._engine(name, fillers, plain):
                self._compare(engine, as_read, fillers, gold, condition_of(name))
        # A generated query casts or avoids such values itself.
        if self._template.manual and (spellings := self._spellings(self._write(fillers))):
            engine = self._holding(BY_MEANING, self._excerpt("", fillers), spellings)
            meanings = {term: meant for table in spellings.values() for term, meant in table.items()}
            self._compare(engine, lambda term: meanings.get(term, term), fillers, gold, BY_MEANING)

    def leaves_the_sample(self, fillers: Fillers) -> bool:
        """Whether the question may reach a part of the graph that was not read, under any reading."""
        if not (bounds := self._bounds):
            return False
        names = ("", *self._names)
        if meaning := self._template.meaning:
            return not all(stays_within(bounds, meaning, self._given(name, fillers), name) for name in names)
        query = parse(self._write(fillers)).tree
        return not all(query_stays_within(bounds, query, name) for name in names)

    def check_whole_graph(self, fillers: Fillers, server: EndpointAnswers) -> None:
        """Where no reading can be tried, none may change what the query reads."""
        assert self._bounds
        query = self._write(fillers)
        named = (each.value for each in parse(query).tree.all(tree.Iri))
        signs = signs_of_doubt(self._bounds, self._reads, named, self._last)
        conditions = chain(
            map(condition_of, self._names),
            (condition for condition, sign in signs if server.is_met(sign)),
            (BY_MEANING for is_so in _values_in_doubt(query, fillers, server) if is_so),
        )
        if condition := next(conditions, None):
            raise UnfairError(f"beyond the sample, the answer may differ if {condition}")

    def _burdens_the_server(self, bounds: Bounds, fillers: Fillers) -> bool:
        """Only the user's own template may."""
        manual, slots, query = self._template.manual, self._template.slots, self._write(fillers)
        if manual:
            is_bounded = not manual.shipped or bounds.has_all_of(self._reads)
            return not is_bounded and (all(slot.property for slot in slots) or has_open_path(query))
        entities = [iri_of(filler.term) for filler in fillers if is_iri(filler.term)]
        read = {*read_throughout(query, entities)} & {*self._reads.terms}
        return not all(map(bounds.has_whole_property, read - {self._graph.origins.type_property}))

    def check_mentions(self, binding: Mapping[Slot, Filler], mentions: Mapping[str, str]) -> None:
        """`mentions` has the words for each entity."""
        for name in self._names:
            for slot, filler in binding.items():
                words = mentions.get(filler.term)
                if words and self._readings.has_namesake(name, filler.term, words, slot.class_iri):
                    raise UnfairError(f"a mention fits two entities if {condition_of(name)}")

    @cached_property
    def _names(self) -> list[str]:
        readings, last = self._readings, self._last
        found = {name for iri in self._reads.classes for name in readings.readings_of_class(last, iri)}
        found.update(name for column in self._reads.columns for name in readings.readings_of_column(last, *column))
        found.update([NESTED] if self._tests_a_nested_place() else [])
        return sorted(found.union(readings.readings_of_anything(last) if self._reads.everything else ()))

    def _tests_a_nested_place(self) -> bool:
        meaning, site_of = self._template.meaning, self._readings.site_that_widens
        return meaning is not None and any(
            site_of(step.source, step.property, step.inverse, step.target) not in (None, asked)
            for step, asked in tested_steps(meaning)
        )

    def _engine(self, name: str, fillers: Fillers, plain: Snapshot | None) -> EmbeddedEngine | None:
        """None if the reading changes nothing that this question reaches, which as the graph stands is `plain`."""
        excerpt = self._excerpt(name, fillers)
        is_merged = any(self._readings.entity_as_read(name, each.term) != each.term for each in fillers)
        return None if _is_like(excerpt, plain) and not is_merged else self._holding(name, excerpt)

    def _holding(self, name: str, excerpt: Snapshot, spellings: Spellings | None = None) -> EmbeddedEngine:
        if not _is_like(excerpt, self._loaded.get(name)):
            graph = respelled(excerpt, spellings) if spellings else excerpt
            self._loaded[name], self._engines[name] = excerpt, EmbeddedEngine(graph)
        return self._engines[name]

    def _excerpt(self, name: str, fillers: Fillers) -> Snapshot:
        excerpt = QueryExcerpt(self._readings, name, self._graph)
        if meaning := self._template.meaning:
            return excerpt.of_meaning(meaning, self._given(name, fillers), self._reads)
        if self._reads_much:
            with suppress(BeyondError):
                return excerpt.of_query(parse(self._write(fillers)).tree, self._reads.classes)
        return self._all_that_it_reads(name)

    @cached_property
    def _reads_much(self) -> bool:
        triples = sum(len(self._readings.edges_as_read("", iri)) for iri in set(self._properties))
        return triples > MOST_TRIPLES_FOR_ALL_BINDINGS and not self._reads.everything

    def _given(self, name: str, fillers: Fillers) -> dict[Slot, str]:
        terms = (self._readings.entity_as_read(name, filler.term) for filler in fillers)
        return dict(zip(self._template.slots, terms, strict=True))

    def _all_that_it_reads(self, name: str) -> Snapshot:
        if name not in self._read:
            properties = self._readings.properties_as_read(name) if self._reads.everything else self._properties
            self._read[name] = Excerpt(self._readings, name, self._graph).of_terms(self._reads.classes, properties)
        return self._read[name]

    def _spellings(self, query: str) -> Spellings:
        doubtful = [iri for iri in self._properties if self._readings.values_as_read(iri, True)]
        ordered = _ordered_properties(query) if doubtful else ()
        return {iri: table for iri in doubtful if (table := self._readings.values_as_read(iri, iri in ordered))}

    def _compare(
        self, engine: EmbeddedEngine, as_read: Callable[[str], str], fillers: Fillers, gold: Gold, condition: str
    ) -> None:
        query = self._write(tuple(replace(filler, term=as_read(filler.term)) for filler in fillers))
        # A reading may bring a tie, which the engine could settle for the old winner.
        probes = tie_probes(query, ()) if self._template.manual or "ORDER BY" in query else ()
        with closing(engine.session(self._settings.graph.query_seconds)) as session:
            run = runner_of(self._template, session)
            try:
                same = all(
                    _is_same(gold, as_read, run(each, self._settings.questions.max_rows)) for each in probes or [query]
                )
                if same and probes and (skipped := probes_of_skipped(query)):
                    first, second = (run(each, self._settings.questions.max_rows) for each in skipped)
                    same = _is_same(Gold(first, ordered=False), str, second)
            except TooManyRowsError:
                same = False
        if not same:
            raise UnfairError(f"the answer differs if {condition}")


def _is_like(graph: Snapshot, other: Snapshot | None) -> bool:
    if other is None or graph is other or graph.pairs.keys() != other.pairs.keys():
        return graph is other
    return all(pairs.tobytes() == other.pairs[number].tobytes() for number, pairs in graph.pairs.items())


def _is_same(gold: Gold, as_read: Callable[[str], str], found: Answer) -> bool:
    if not isinstance(gold.answer, ResultTable) or not isinstance(found, ResultTable):
        return gold.answer == found
    places = [found.columns.index(name) for name in gold.answer.columns]
    expected = (tuple(term and as_read(term) for term in row) for row in gold.answer.rows)
    rows = (tuple(row[place] for place in places) for row in found.rows)
    return same_rows(expected, rows, ordered=gold.ordered, precise=True)


def _values_in_doubt(query: str, fillers: Fillers, server: EndpointAnswers) -> Iterator[bool]:
    """For each property whose values the query depends on."""
    properties, ordered = properties_by_value(parse(query).tree), _ordered_properties(query)
    if properties is None:
        raise UnfairError("beyond the sample, the values of any property may have two spellings")
    for iri in properties:
        if values := server.all_values(iri):
            yield values.are_in_doubt([filler.term for filler in fillers], ordered=iri in ordered)


def _ordered_properties(query: str) -> set[str]:
    return {iri for name in _ordered(query) for iri in analyse(query).properties_of(name) or ()}


def _ordered(query: str) -> Iterator[str]:
    """The variables whose values the query compares, sorts or adds as they stand."""
    for node in parse(query).tree.walk():
        operands: Sequence[object] = ()
        match node:
            case tree.Call(name="<" | ">" | "<=" | ">="):
                operands = node.arguments
            case tree.AggregateCall(name="MIN" | "MAX" | "SUM" | "AVG"):
                operands = [node.argument]
            case tree.OrderKey():
                operands = [node.key]
        yield from (each.name for each in operands if isinstance(each, tree.Variable))
