"""The part of a reading that a written query can reach from the terms that it names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

import numpy as np

from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Ids, common, distinct, without
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.paths import may_be_empty, reads_any_property
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.readings.excerpts import BeyondError, Excerpt

# For a variable that every solution binds: all that it can stand for in one that matters to the answer.
Known = Mapping[tree.Term, Ids]
_REQUIRED = (tree.TriplePattern, tree.GroupPattern, tree.Union, tree.InlineData, tree.QueryTree)


class QueryExcerpt(Excerpt):
    def of_query(self, query: tree.QueryTree, classes: Iterable[str]) -> Snapshot:
        """Raises BeyondError if the query may read any property."""
        self._query(query)
        return self._with_types(classes, distinct(np.concatenate(self._visited)))

    def _query(self, query: tree.QueryTree) -> Known:
        """A subquery is worked out by itself, so nothing that is known around it helps."""
        known = self._group(query.where, {})
        self._tests([*query.columns, *query.group_by, *query.having, *query.order_by], known)
        return {term: nodes for term, nodes in known.items() if term in query.columns or not query.columns}

    def _group(self, group: tree.GroupPattern, around: Known) -> Known:
        waiting: list[tree.Pattern] = [part for part in group.parts if isinstance(part, _REQUIRED)]
        known = dict(_only(around, waiting))
        while waiting:
            known |= self._take_next(waiting, known)
        for place, part in enumerate(group.parts):
            match part:
                case tree.Optional(pattern) | tree.Minus(pattern):
                    self._group(pattern, _only(known, group.parts[:place]))
                case tree.Filter() | tree.Bind():
                    self._tests([part], known if isinstance(part, tree.Filter) else _only(known, group.parts[:place]))
                case tree.Graph() | tree.Service():
                    raise BeyondError
        return known

    def _take_next(self, waiting: list[tree.Pattern], known: Known) -> Known:
        """Walks the part that is best tied to what is known, of those that can be walked."""
        for part in sorted(waiting, key=lambda each: self._looseness(each, known)):
            with suppress(BeyondError):
                found = self._part(part, known)
                waiting.remove(part)
                return {term: self._narrowed(known.get(term), nodes) for term, nodes in found.items()}
        raise BeyondError

    def _narrowed(self, before: Ids | None, nodes: Ids) -> Ids:
        """Literals that differ here may be one value in another store or reading."""
        return nodes if before is None or self._has_literals(nodes) else common(before, nodes)

    def _looseness(self, part: tree.Pattern, known: Known) -> float:
        match part:
            case tree.TriplePattern(subject, _, value):
                is_tied = subject in known or isinstance(subject, tree.Iri)
                return (
                    2
                    - is_tied
                    - (value in known or (isinstance(value, tree.Iri) and (is_tied or not self._class(part))))
                )
            case tree.InlineData():
                return 0
        return 1.5

    def _part(self, part: tree.Pattern, known: Known) -> Known:
        match part:
            case tree.TriplePattern():
                return self._triple(part, known)
            case tree.GroupPattern():
                return self._group(part, known)
            case tree.Union(branches):
                first, *others = found = [self._group(branch, known) for branch in branches]
                shared = (term for term in first if all(term in each for each in others))
                return {term: _union(each[term] for each in found) for term in shared}
            case tree.InlineData(variables, rows):
                columns = ([self._nodes(row[place], {}) for row in rows] for place in range(len(variables)))
                whole = zip(variables, columns, strict=True)
                return {term: _union(cells) for term, cells in whole if all(cell is not None for cell in cells)}
        assert isinstance(part, tree.QueryTree)
        return self._query(part)

    def _tests(self, nodes: Iterable[tree.SyntaxNode], known: Known) -> None:
        for node in nodes:
            for test in node.all(tree.ExistsTest, skipping=tree.GroupPattern):
                self._group(test.pattern, known)

    def _triple(self, triple: tree.TriplePattern, known: Known) -> Known:
        ends, path = (triple.subject, triple.object), triple.predicate
        nodes = [self._nodes(end, known) for end in ends]
        for inverse in (False, True):
            if (starts := nodes[inverse]) is not None:
                with suppress(BeyondError):
                    if inverse and (class_iri := self._class(triple)):
                        return {triple.subject: self._things(m.Members(class_iri))}
                    found = self._along(path, starts, inverse, nodes[not inverse])
                    return {ends[inverse]: self._that_lead_to(found, path, starts, inverse), ends[not inverse]: found}
        if isinstance(path, tree.Iri):
            edges = self._whole(path.value)
            both = zip(ends, (edges.holders, edges.ends), strict=True)
            return {end: found for end, found in both if isinstance(end, tree.Variable | tree.Blank)}
        if reads_any_property(path) or (may_be_empty(path) and not any(isinstance(end, tree.Iri) for end in ends)):
            raise BeyondError
        for iri in path.all(tree.Iri):
            self._whole(iri.value)
        return {}

    def _whole(self, iri: str) -> Edges:
        edges = self._edges(iri)
        self._pairs[iri].append(edges.pairs)
        self._visited += (edges.holders, edges.ends)
        return edges

    def _along(self, path: tree.Variable | tree.Iri | tree.Path, nodes: Ids, inverse: bool, ends: Ids | None) -> Ids:
        match path:
            case tree.Iri(iri):
                # A literal may have other spellings, and a sample does not know who else has it.
                if inverse and self._has_literals(nodes):
                    return self._whole(iri).holders
                return self._step(nodes, iri, inverse, None if ends is None or self._has_literals(ends) else ends)
            case tree.Path("^", (part,)):
                return self._along(part, nodes, not inverse, ends)
            case tree.Path("|", parts):
                return _union(self._along(part, nodes, inverse, ends) for part in parts)
            case tree.Path("/", parts):
                *before, last = parts[::-1] if inverse else parts
                for part in before:
                    nodes = self._along(part, nodes, inverse, None)
                return self._along(last, nodes, inverse, ends)
            case tree.Path("?", (part,)):
                return _union([nodes, self._along(part, nodes, inverse, ends)])
            case tree.Path("*" | "+", (part,)):
                return _union([nodes, *self._repeatedly(lambda each: self._along(part, each, inverse, None), nodes)])
        raise BeyondError

    def _repeatedly(self, step: Callable[[Ids], Ids], nodes: Ids) -> Iterator[Ids]:
        seen = nodes
        while len(nodes := without(step(nodes), seen)):
            seen = _union([seen, nodes])
            yield nodes

    def _that_lead_to(self, found: Ids, path: tree.SyntaxNode, starts: Ids, inverse: bool) -> Ids:
        if not isinstance(path, tree.Iri) or self._has_literals(starts):
            return starts
        edges = self._edges(path.value)
        return common(starts, (edges if inverse else edges.reverse).reach(found))

    def _nodes(self, term: tree.Term | None, known: Known) -> Ids | None:
        """None if it could be anything, or is not in the snapshot."""
        if isinstance(term, tree.Iri):
            number = self._snapshot.find(self._readings.entity_as_read(self._name, iri_term(term.value)))
            self._visited.append(found := NO_IDS if number is None else np.array([number]))
            return found if len(found) else None
        return known.get(term) if isinstance(term, tree.Variable | tree.Blank) else None

    def _class(self, triple: tree.TriplePattern) -> str | None:
        is_typing = triple.predicate == tree.Iri(self._type)
        return triple.object.value if is_typing and isinstance(triple.object, tree.Iri) else None

    def _has_literals(self, nodes: Ids) -> bool:
        return len(nodes) > 0 and nodes[0] < self._snapshot.first_iri


def _only(known: Known, parts: Sequence[tree.Pattern]) -> Known:
    """What every solution of these parts binds. Only that can be narrowed from outside them."""
    bound = _certain(tree.GroupPattern(tuple(parts)))
    return {term: nodes for term, nodes in known.items() if term in bound}


def _certain(part: tree.Pattern) -> set[tree.Term]:
    match part:
        case tree.TriplePattern(subject, _, value):
            return {subject, value}
        case tree.GroupPattern(parts):
            return set().union(*map(_certain, parts))
        case tree.Union(branches):
            return set.intersection(*map(_certain, branches))
        case tree.InlineData(variables, rows):
            return {term for place, term in enumerate(variables) if all(row[place] for row in rows)}
        case tree.QueryTree(_, columns, where):
            return {term for term in _certain(where) if term in columns or not columns}
    return set()


def _union(parts: Iterable[Ids | None]) -> Ids:
    return distinct(np.concatenate([NO_IDS, *(part for part in parts if part is not None)]))
