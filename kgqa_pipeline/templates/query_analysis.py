"""What a written query reads and returns."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

import pyoxigraph as ox

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.sparql.paths import Predicate, may_be_empty, reads_any_property
from kgqa_pipeline.graph.sparql.tree import Iri, Path, TriplePattern, Variable, WrittenLiteral
from kgqa_pipeline.graph.vocabulary import RESOURCE, TEXT_TYPES, TYPE
from kgqa_pipeline.meanings.reads import Reads

_IS_A = Iri(TYPE)


@dataclass(frozen=True)
class Analysis:
    # Every triple pattern, those in filters, subqueries and the clauses around the pattern included.
    triples: list[TriplePattern]
    # Variables that take their value from others, unchanged or added up.
    copies: dict[str, set[str]]
    sums: dict[str, set[str]]
    # Variables that stand for a term that is put in before the query runs.
    fixed: Collection[str] = ()
    # By variable: the expression that it is bound to.
    binds: dict[str, tree.Expression] = field(default_factory=dict)

    @property
    def reads(self) -> Reads:
        classes = {iri for triple in self.triples if (iri := _class_in(triple))}
        paths = [triple.predicate for triple in self.triples if not _class_in(triple)]
        columns = sorted({(RESOURCE, iri, False) for path in paths for iri in _properties(path)})
        everything = any(map(reads_any_property, paths)) or self._matches_every_node()
        return Reads(tuple(sorted(classes)), tuple(columns), everything)

    def _matches_every_node(self) -> bool:
        """As `?a ex:p* ?b` does, unless another triple pattern binds one of its ends."""
        loose = [triple for triple in self.triples if may_be_empty(triple.predicate)]
        bound = {end for triple in self.triples if not may_be_empty(triple.predicate) for end in _ends(triple)}
        bound.update(map(Variable, self.fixed))
        return any(
            all(isinstance(end, Variable | tree.Blank) and end not in bound for end in _ends(triple))
            for triple in loose
        )

    @property
    def iris(self) -> set[str]:
        return {iri.value for triple in self.triples for iri in triple.all(Iri)}

    @property
    def typed_constants(self) -> list[tuple[set[str], str]]:
        """Each typed literal in a triple pattern, as N-Triples, with the properties that it is matched against."""
        return [
            (set(_properties(triple.predicate)), str(ox.Literal(end.value, datatype=ox.NamedNode(end.datatype))))
            for triple in self.triples
            if isinstance(end := triple.object, WrittenLiteral) and end.datatype not in TEXT_TYPES
        ]

    def class_of(self, variable: str) -> str | None:
        found = (_class_in(triple) for triple in self.triples if triple.subject == Variable(variable))
        return min(filter(None, found), default=None)

    def properties_of(self, variable: str, *, through_sums: bool = False) -> set[str] | None:
        """Those whose values the variable can take; None if that could be any."""
        sources: set[tree.Term] = set()
        waiting = [variable]
        while waiting:
            sources.add(Variable(name := waiting.pop()))
            further = self.copies.get(name, set()) | (self.sums.get(name, set()) if through_sums else set())
            waiting += (name for name in further if Variable(name) not in sources)
        paths = [triple.predicate for triple in self.triples if triple.object in sources]
        return (
            None if any(map(reads_any_property, paths)) else {iri for path in paths for iri in _last_properties(path)}
        )

    def worded_as(self, variable: str) -> str:
        """The property whose unit and value names apply to it, if there is just one."""
        found = self.properties_of(variable, through_sums=True) or set()
        return min(found) if len(found) == 1 else ""

    def hops(self, roots: set[str]) -> int:
        """The farthest that any node of the pattern lies from these variables."""
        links = [(*_ends(triple), _length(triple.predicate)) for triple in self.triples if triple.predicate != _IS_A]
        links += [(end, start, length) for start, end, length in links]
        starts: list[tree.Term] = [node for node, _, _ in links if isinstance(node, Variable) and node.name in roots]
        distance: dict[tree.Term, int] = dict.fromkeys(starts or [start for start, _, _ in links[:1]], 0)
        for _ in links:
            for start, end, length in links:
                if start in distance and distance[start] + length < distance.get(end, 1_000):
                    distance[end] = distance[start] + length
        return max(distance.values(), default=0)


def analyse(text: str, prefixes: Mapping[str, str] | None = None, fixed: Collection[str] = ()) -> Analysis:
    query = parse(text, prefixes)
    found = Analysis(query.all(TriplePattern), defaultdict(set), defaultdict(set), fixed)
    for bind in query.all(tree.Bind):
        found.binds[bind.variable.name] = bind.expression
        for name, is_added in _passed_on(bind.expression):
            (found.sums if is_added else found.copies)[bind.variable.name].add(name)
    return found


def quotients(query: tree.QueryTree) -> set[str]:
    """The variables that are worked out from a division or an average."""
    binds, found = query.all(tree.Bind), set[str]()

    def divides(node: tree.SyntaxNode) -> bool:
        match node:
            case tree.Call("/") | tree.AggregateCall("AVG"):
                return True
        return isinstance(node, Variable) and node.name in found

    while more := {bind.variable.name for bind in binds if any(map(divides, bind.expression.walk()))} - found:
        found |= more
    return found


def _passed_on(expression: tree.Expression | None, is_added: bool = False) -> Iterator[tuple[str, bool]]:
    match expression:
        case Variable(name):
            yield name, is_added
        case tree.Call("IF", (_, *choices)) | tree.Call("COALESCE", (*choices,)):
            for choice in choices:
                yield from _passed_on(choice, is_added)
        case tree.AggregateCall("MIN" | "MAX" | "SAMPLE", argument):
            yield from _passed_on(argument, is_added)
        case tree.AggregateCall("SUM" | "AVG", argument):
            yield from _passed_on(argument, is_added=True)


def _class_in(triple: TriplePattern) -> str | None:
    return triple.object.value if triple.predicate == _IS_A and isinstance(triple.object, Iri) else None


def _ends(triple: TriplePattern) -> tuple[tree.Term, tree.Term]:
    return triple.subject, triple.object


def _properties(path: Predicate) -> list[str]:
    return [iri.value for iri in path.all(Iri)]


def _last_properties(path: Predicate) -> list[str]:
    return _last_properties(path.parts[-1]) if isinstance(path, Path) and path.operator == "/" else _properties(path)


def _length(path: Predicate) -> int:
    if not isinstance(path, Path):
        return 1
    lengths = [_length(part) for part in path.parts]
    return sum(lengths) if path.operator == "/" else max(lengths, default=1)
