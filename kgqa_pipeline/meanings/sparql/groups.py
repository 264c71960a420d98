"""The text of a query: its variables, its groups of patterns, and the SELECT around a group."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from kgqa_pipeline.graph.vocabulary import RESOURCE, TEXT_TYPES, local_name
from kgqa_pipeline.meanings.query import group
from kgqa_pipeline.meanings.sparql.terms import QueryTerm, entity
from kgqa_pipeline.meanings.sparql.triples import Triple, crowding, likely_rows, selective_first

_KEPT_FOR_AGGREGATES = ("count", "total", "average", "lowest", "highest")
_LONGEST_LINE = 120


class VariableNames:
    """No name is used twice, so engines that differ on what a subquery can see still agree."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)

    def after(self, iri: str) -> str:
        stem = re.sub(r"[^a-z0-9]", "", local_name(iri).rpartition(".")[2].lower()) or "item"
        return self.fresh(stem, first=1 + (stem in _KEPT_FOR_AGGREGATES))

    def fresh(self, stem: str, first: int = 1) -> str:
        name = next(name for n in count(first) if (name := f"?{stem}{n if n > 1 else ''}") not in self.taken)
        self.taken.add(name)
        return name


@dataclass
class Group:
    # By variable: its VALUES, and a triple that is true of them all.
    listed: dict[str, tuple[str, Triple | None]] = field(default_factory=dict)
    subqueries: list["Select"] = field(default_factory=list)
    triples: list[Triple] = field(default_factory=list)
    unions: list[str] = field(default_factory=list)
    # OPTIONAL, BIND and MINUS, which act on what stands before them.
    extensions: list[str] = field(default_factory=list)
    filters: list[str] = field(default_factory=list)
    # Tests of aggregates, for the SELECT around it.
    having: list[QueryTerm] = field(default_factory=list)
    # The variables that its subqueries bind.
    given: set[str] = field(default_factory=set)
    has_subquery: bool = False
    # The thing whose summaries the SELECT around it makes, and what they are of.
    grouped_by: str = ""
    summarised: QueryTerm | None = None
    # What its subqueries have worked out for a thing.
    summaries: dict[tuple[str, object], QueryTerm] = field(default_factory=dict)
    # The one value that a subject has for a link or a field, where that has been fetched.
    fetched: dict[tuple[str, object], str] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.text(around=None, runs=1)

    def text(self, around: "Group | None", runs: int) -> str:
        """The order of the parts, and some of the DISTINCTs, change no answer. They keep rdflib from wrong ones.

        It runs a subquery for each row before it unless the subquery is DISTINCT, forgets the rows around a group that
        starts with a subquery, and loses rows at an OPTIONAL if only VALUES binds them.
        """
        values = [f"VALUES {variable} {{ {terms} }}" for variable, (terms, _) in self.listed.items()]
        alone = [test for name, (_, test) in self.listed.items() if test and self.extensions and not self._joins(name)]
        outer, is_nested = around.triples if around else [], around is not None
        known = {*self.given, *self.listed}.union(*(each.variables for each in outer))
        late = crowding(self.triples, known, runs)
        early = [each for each in (*alone, *self.triples) if each not in late]
        triples = list(map(str, selective_first(early, known)))
        # Each on its own: given two in one group, Oxigraph may read all of a class again for each row.
        filters = [*(f"FILTER EXISTS {{ {each} }}" for each in late), *dict.fromkeys(self.filters)]
        if len(self.subqueries) == 1 and not (values or triples or self.unions or self.extensions or self.filters):
            return self.subqueries[0].text(runs)
        subqueries = [
            (replace(each, distinct=True) if (place or values or is_nested) and not each.limit else each).text(runs)
            for place, each in enumerate(self.subqueries)
        ]
        joined = [*triples, *map(group, subqueries)] if is_nested else [*map(group, subqueries), *triples]
        return "\n".join([*values, *joined, *self.unions, *self.extensions, *filters])

    def add_values(self, variable: str, terms: str, test: Triple | None = None) -> None:
        self.listed[variable] = terms, test

    def add(self, triple: Triple) -> None:
        if triple not in self.triples:
            self.triples.append(triple)

    def require(self, test: str, *terms: QueryTerm) -> None:
        if any(term.aggregated for term in terms):
            read = tuple(name for term in terms for name in term.variables)
            self.having.append(QueryTerm(test, terms[0].output, read))
        else:
            self.filters.append(f"FILTER({test})")

    def add_subquery(self, select: "Select") -> None:
        self.subqueries.append(select)
        self.given.update(f"?{column.output.name}" for column in select.columns)
        self.has_subquery = True

    def once_each(self, *variables: str) -> "Group":
        """A group with one row for each combination of the variables."""
        columns = [entity(name, RESOURCE) for name in dict.fromkeys(variables) if name[0] == "?"]
        return Group(subqueries=[Select(self, columns, distinct=True)], has_subquery=True)

    def binds(self, variable: str) -> bool:
        return variable in self.given or variable in self.listed or self._joins(variable)

    def _joins(self, variable: str) -> bool:
        return any(variable in triple.variables for triple in self.triples)

    def nested(self, inner: "Group", *, runs_once: bool = False, rows: int = 1) -> str:
        """`rows` is how many this group may have, where more is known than its triples tell."""
        self.has_subquery |= inner.has_subquery
        text = inner.text(around=self, runs=1 if runs_once else max(rows, likely_rows(self.triples)))
        is_short = len(text) <= _LONGEST_LINE or not (
            inner.subqueries or inner.unions or inner.extensions or inner.filters
        )
        return "{ " + text.replace("\n", " ") + " }" if is_short and "\n " not in text else group(text)


@dataclass
class Select:
    where: Group
    columns: list[QueryTerm] = field(default_factory=list)
    distinct: bool = False
    keys: Sequence[str] = ()
    order: str = ""
    limit: int = 0
    offset: int = 0

    def __str__(self) -> str:
        return self.text(runs=1)

    def text(self, runs: int) -> str:
        # Engines spell a worked-out number differently. BIND or an aggregate tells a checker to compare it by value.
        sums_up = self.keys or any(term.aggregated for term in self.columns)
        head, binds = [], []
        for term in self.columns:
            name = f"?{term.output.name}"
            if term.compound and not sums_up:
                binds.append(f"BIND({term.text} AS {name})")
                head.append(name)
            else:
                head.append(name if term.text == name else f"({term.text} AS {name})")
        where = replace(self.where, extensions=[*self.where.extensions, *binds]) if binds else self.where
        having = " && ".join(test.text for test in self.where.having)
        clauses = {
            "GROUP BY": " ".join(self.keys),
            "HAVING": having and f"({having})",
            "ORDER BY": self.order,
            "LIMIT": self.limit,
            "OFFSET": self.offset,
        }
        tail = "".join(f"\n{keyword} {value}" for keyword, value in clauses.items() if value)
        return f"SELECT {'DISTINCT ' * self.distinct}{' '.join(head)} WHERE {group(where.text(None, runs))}{tail}"

    def group_by(self, thing: str, *terms: QueryTerm) -> None:
        """By the thing and all that the terms read of it, if any is an aggregate."""
        if self.where.having or any(term.aggregated for term in terms):
            read = (name for term in (*terms, *self.where.having) for name in term.variables)
            self.keys = list(dict.fromkeys((thing, *read)))

    def order_by(self, term: QueryTerm, descending: bool) -> None:
        key, shown = term.sortable, {f"?{column.output.name}" for column in self.columns}
        if key == term.text and term.output.type in TEXT_TYPES:
            key = f"STR({key})"  # SPARQL 1.1 does not order texts that have a language tag.
        if self.keys and not term.aggregated and not shown.issuperset(term.variables):
            key = f"{'MAX' if descending else 'MIN'}({key})"  # rdflib cannot sort groups by a key that is not shown.
        self.order = f"{'DESC' if descending else 'ASC'}({key})"

    def show(self, term: QueryTerm, names: VariableNames, stem: str = "") -> QueryTerm:
        """Adds a column, and returns the term as it is known from there on."""
        if term.is_variable and all(column.text != term.text for column in self.columns):
            self.columns.append(term)
            return term
        held = term.held_in(names.fresh(stem or term.output.name))
        self.columns.append(
            QueryTerm(term.text, held.output, term.variables, aggregated=term.aggregated, compound=term.compound)
        )
        return held
