"""SPARQL 1.1's query grammar, by recursive descent.

It leaves to the engine what needs no tree: which variables a grouped query may select, and a function's arity.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NoReturn, TypeVar

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.tokens import (
    AGGREGATES,
    FUNCTIONS,
    LONGEST_NAMESPACE,
    QUERIES_REMEMBERED,
    QUERY_FORMS,
    UPDATE_FORMS,
    Prologue,
    Token,
    string_value,
    tokens,
    undeclared_in,
    with_code_points,
)
from kgqa_pipeline.graph.sparql.tree import Kind, SyntaxNode
from kgqa_pipeline.graph.time_limit import QueryFailedError
from kgqa_pipeline.graph.vocabulary import RDF, TYPE, XSD

LONGEST_QUERY, DEEPEST_NESTING = 200_000, 100
Item = TypeVar("Item")

_COMPARING = 3
_PRECEDENCE = {"||": 1, "&&": 2, "+": 4, "-": 4, "*": 5, "/": 5} | dict.fromkeys(
    ("=", "!=", "<", ">", "<=", ">=", "IN", "NOT"), _COMPARING
)
_CALLS = AGGREGATES | FUNCTIONS | {"EXISTS", "NOT"}
_AFTER_TRIPLES = frozenset({".", "}", "{", "OPTIONAL", "MINUS", "GRAPH", "SERVICE", "FILTER", "BIND", "VALUES"})
_PATH_MARKS = frozenset("/|*+?")
_VALID_ESCAPES = re.compile(r"""(?:[^\\]++|\\[tbnrf"'\\]|\\u[0-9A-Fa-f]{4}|\\U00(?:0[0-9A-Fa-f]|10)[0-9A-Fa-f]{4})*+""")
_NOT_IN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\]')
_SURROGATE = re.compile("[\ud800-\udfff]")
_IS_A, _FIRST, _REST, _NIL = map(tree.Iri, (TYPE, RDF + "first", RDF + "rest", RDF + "nil"))


class QueryRefusedError(QueryFailedError):
    """The query was never run."""


class InvalidQueryError(QueryFailedError):
    """The text is not SPARQL 1.1. The argument says where and why."""

    def __str__(self) -> str:
        return f"the query is not valid SPARQL: {self.args[0]}"


class UpdateError(QueryRefusedError):
    """The argument is the update's keyword."""

    def __str__(self) -> str:
        return f"{self.args[0]} opens an update, and only queries are run"


@dataclass(frozen=True)
class ParsedQuery:
    # What the places in the tree and in the tokens count in.
    text: str
    tree: tree.QueryTree
    tokens: Sequence[Token]
    prologue: Prologue

    @cached_property
    def nodes(self) -> list[SyntaxNode]:
        return list(self.tree.walk())

    def all(self, kind: type[Kind]) -> list[Kind]:
        """As `tree.all`, with one walk for every call."""
        return [node for node in self.nodes if type(node) is kind]

    @cached_property
    def undeclared_prefixes(self) -> list[str]:
        return undeclared_in(self.tokens)

    @property
    def unknown_prefixes(self) -> list[str]:
        """Neither declared nor given. In the tree, a name with such a prefix is an `Iri` of the name as written."""
        return [prefix for prefix in self.undeclared_prefixes if not self.prologue.knows(prefix)]

    @property
    def body_start(self) -> int:
        """Where the prologue ends."""
        return self.tokens[self.prologue.length][2]


def parse(text: str, prefixes: Mapping[str, str] | None = None) -> ParsedQuery:
    """`prefixes` serve where the query declares none. Raises InvalidQueryError or QueryRefusedError."""
    if len(text) > LONGEST_QUERY:
        raise QueryRefusedError(f"the query is longer than {LONGEST_QUERY:,} characters")
    if not text.isascii() and _SURROGATE.search(text):
        raise InvalidQueryError("it has half of a surrogate pair")
    found = tokens(text)
    if "\\" in text and any(word == "\\" for _, word, _ in found):  # A \u escape may stand outside strings and IRIs.
        found = tokens(text := with_code_points(text))
    needed = tuple((each, prefixes[each]) for each in undeclared_in(found) if each in prefixes) if prefixes else ()
    return _parsed(text, needed)


@lru_cache(maxsize=QUERIES_REMEMBERED)
def _parsed(text: str, prefixes: tuple[tuple[str, str], ...]) -> ParsedQuery:
    prologue = Prologue(found := tokens(text), dict(prefixes))
    return ParsedQuery(text, _Parser(text, found, prologue).whole(), found, prologue)


class _Parser:
    def __init__(self, text: str, found: Sequence[Token], prologue: Prologue) -> None:
        self._text, self._prologue = text, prologue
        self._coming = iter([*found[prologue.length :], ("end", "", len(text))])
        self._kind, self._word, self._start = next(self._coming)
        self._previous, self._previous_start = "", 0
        self._depth = self._blanks = 0

    def whole(self) -> tree.QueryTree:
        if self._word in UPDATE_FORMS:
            raise UpdateError(self._word)
        if self._word in ("PREFIX", "BASE"):
            self._take()
            self._fail(f"'PREFIX name: <IRI>' or 'BASE <IRI>', of at most {LONGEST_NAMESPACE:,} characters")
        if self._word not in QUERY_FORMS:
            self._fail("SELECT, ASK or CONSTRUCT")
        if _NOT_IN_IRI.search(self._prologue.base):
            self._fail("a valid IRI after BASE")
        query = self._query(is_whole=True)
        if self._kind != "end":
            self._fail("the end of the query")
        return query

    # Tokens

    def _take(self) -> str:
        self._previous, self._previous_start = self._word, self._start
        self._kind, self._word, self._start = next(self._coming)
        return self._previous

    def _taken(self, word: str) -> bool:
        return self._word == word and bool(self._take())

    def _expect(self, word: str) -> None:
        if self._word != word:
            self._fail(f"'{word}'")
        self._take()

    @property
    def _end(self) -> int:
        """Of the token that was taken last."""
        return self._previous_start + len(self._previous)

    def _deeper(self) -> None:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise QueryRefusedError(f"the query has brackets or operators more than {DEEPEST_NESTING} deep")

    def _open(self, bracket: str) -> None:
        self._expect(bracket)
        self._deeper()

    def _close(self, bracket: str) -> None:
        self._expect(bracket)
        self._depth -= 1

    def _separated(self, item: Callable[[], Item], mark: str) -> tuple[Item, ...]:
        items = [item()]
        while self._taken(mark):
            items.append(item())
        return tuple(items)

    def _fail(self, expected: str) -> NoReturn:
        if self._kind == "end":
            raise InvalidQueryError(f"expected {expected}, but the query ends")
        before = self._text[max(0, self._start - 40) : self._start].rpartition("\n")[2]
        after = self._text[self._start : self._start + 40].splitlines()[0]
        found = after[: len(self._word)] if after.isprintable() else ascii(self._word[:40])[1:-1]
        raise InvalidQueryError(f"near '{(before + after).strip()}': expected {expected}, not '{found}'")

    # Clauses

    def _query(self, *, is_whole: bool) -> tree.QueryTree:
        form = self._take()
        distinct = form == "SELECT" and self._taken("DISTINCT")
        reduced = form == "SELECT" and not distinct and self._taken("REDUCED")
        columns = self._columns() if form == "SELECT" else ()
        template = self._group() if form == "CONSTRUCT" and self._word == "{" else None
        if form == "DESCRIBE" and not self._taken("*"):
            while self._kind in ("variable", "iri", "name"):
                self._take()
        datasets = []
        while is_whole and self._taken("FROM"):
            named = self._taken("NAMED")
            datasets.append(tree.From(self._iri(), named))
        has_pattern = self._taken("WHERE") or form != "DESCRIBE" or self._word == "{"
        where = self._group() if has_pattern else tree.GroupPattern(())
        constructed = tuple((template or where).all(tree.TriplePattern)) if form == "CONSTRUCT" else ()
        group_by = self._keys("GROUP", self._group_key)
        having = self._keys("HAVING", self._constraint)
        order_by = self._keys("ORDER", self._order_key)
        slice_start, counts = self._end, {}
        while self._word in ("LIMIT", "OFFSET") and self._word not in counts:
            clause = self._take()
            if not (self._kind == "number" and self._word.isdecimal() and len(self._word) <= 20):
                self._fail("a whole number")
            counts[clause] = int(self._take())
        slice_span = (slice_start, self._end)
        values = self._values() if self._taken("VALUES") else None
        return tree.QueryTree(
            *(form, columns, where, distinct, reduced, group_by, having, order_by),
            *(counts.get("LIMIT"), counts.get("OFFSET"), values, tuple(datasets), constructed, slice_span),
        )

    def _columns(self) -> tuple[tree.Variable | tree.Bind, ...]:
        if self._taken("*"):
            return ()
        columns: list[tree.Variable | tree.Bind] = []
        while self._kind == "variable" or self._word == "(":
            columns.append(self._bind() if self._word == "(" else self._variable())
        return tuple(columns) or self._fail("a variable, '*' or (... AS ?name)")

    def _bind(self) -> tree.Bind:
        self._open("(")
        expression = self._expression()
        self._expect("AS")
        bind = tree.Bind(expression, self._variable())
        self._close(")")
        return bind

    def _keys(self, clause: str, key: Callable[[], Item]) -> tuple[Item, ...]:
        if not self._taken(clause):
            return ()
        if clause != "HAVING":
            self._expect("BY")
        keys = [key()]
        while self._kind in ("variable", "iri", "name") or self._word in _CALLS or self._word in ("(", "ASC", "DESC"):
            keys.append(key())
        return tuple(keys)

    def _group_key(self) -> tree.Expression | tree.Bind:
        if self._word != "(":
            return self._variable() if self._kind == "variable" else self._constraint()
        self._open("(")
        expression = self._expression()
        key = tree.Bind(expression, self._variable()) if self._taken("AS") else expression
        self._close(")")
        return key

    def _order_key(self) -> tree.OrderKey:
        if self._word in ("ASC", "DESC"):
            descending = self._take() == "DESC"
            return tree.OrderKey(self._bracketed(), descending)
        return tree.OrderKey(self._variable() if self._kind == "variable" else self._constraint())

    def _values(self) -> tree.InlineData:
        is_table = self._word == "("
        variables = self._row(self._variable) if is_table else (self._variable(),)
        self._expect("{")
        rows = []
        while not self._taken("}"):
            rows.append(self._row(self._cell) if is_table else (self._cell(),))
        return tree.InlineData(variables, tuple(rows))

    def _row(self, item: Callable[[], Item]) -> tuple[Item, ...]:
        self._expect("(")
        items = []
        while not self._taken(")"):
            items.append(item())
        return tuple(items)

    def _cell(self) -> tree.Iri | tree.WrittenLiteral | None:
        return None if self._taken("UNDEF") else self._constant("an IRI, a literal or UNDEF")

    # Patterns

    def _group(self) -> tree.GroupPattern:
        self._open("{")
        start = self._end
        parts: list[tree.Pattern] = [self._query(is_whole=False)] if self._word == "SELECT" else [*self._parts()]
        group = tree.GroupPattern(tuple(parts), (start, self._start))
        self._close("}")
        return group

    def _parts(self) -> Iterator[tree.Pattern]:
        while self._word != "}":
            if self._word in _AFTER_TRIPLES and self._word != ".":
                yield self._compound()
            else:
                triples: list[tree.TriplePattern] = []
                subject = self._node(triples)
                if not triples or self._word not in _AFTER_TRIPLES:
                    self._properties(subject, triples)
                if self._word not in _AFTER_TRIPLES:
                    self._fail("'.' or '}'")
                yield from triples
            self._taken(".")

    def _compound(self) -> tree.Pattern:
        if self._word == "{":
            branches = self._separated(self._group, "UNION")
            return tree.Union(branches) if len(branches) > 1 else branches[0]
        match self._take():
            case "FILTER":
                return tree.Filter(self._constraint())
            case "OPTIONAL":
                return tree.Optional(self._group())
            case "MINUS":
                return tree.Minus(self._group())
            case "BIND":
                return self._bind()
            case "VALUES":
                return self._values()
            case "GRAPH":
                return tree.Graph(self._variable() if self._kind == "variable" else self._iri(), self._group())
        self._taken("SILENT")
        return tree.Service(self._variable() if self._kind == "variable" else self._iri(), self._group())

    def _properties(self, subject: tree.Term, triples: list[tree.TriplePattern]) -> None:
        while True:
            predicate = self._variable() if self._kind == "variable" else self._path()
            while True:
                at = len(triples)
                triples.insert(at, tree.TriplePattern(subject, predicate, self._node(triples)))
                if not self._taken(","):
                    break
            if self._word != ";":
                return
            while self._taken(";"):
                pass
            if self._word in _AFTER_TRIPLES or self._word == "]":
                return

    def _node(self, triples: list[tree.TriplePattern]) -> tree.Term:
        """Adds the triples that `[ ]` or `( )` stands for."""
        if self._kind == "variable":
            return self._variable()
        if self._kind == "blank":
            return tree.Blank(self._take()[2:])
        if self._word == "[":
            self._open("[")
            blank = self._new_blank()
            if self._word != "]":
                self._properties(blank, triples)
            self._close("]")
            return blank
        if self._word != "(":
            return self._constant("a variable, an IRI or a literal")
        self._open("(")
        members = []
        while self._word != ")":
            members.append(self._node(triples))
        self._close(")")
        cells: list[tree.Term] = [*(self._new_blank() for _ in members), _NIL]
        for cell, member, rest in zip(cells, members, cells[1:], strict=False):
            triples += (tree.TriplePattern(cell, _FIRST, member), tree.TriplePattern(cell, _REST, rest))
        return cells[0]

    def _new_blank(self) -> tree.Blank:
        self._blanks += 1
        return tree.Blank(f"#{self._blanks}")  # No written label has that mark.

    def _path(self) -> tree.Iri | tree.Path:
        first = self._path_step()
        if self._word not in _PATH_MARKS:
            return first
        branches = [[first]]
        while self._word in ("/", "|"):
            if self._take() == "|":
                branches.append([])
            branches[-1].append(self._path_step())
        choices = tuple(tree.Path("/", tuple(steps)) if len(steps) > 1 else steps[0] for steps in branches)
        return tree.Path("|", choices) if len(choices) > 1 else choices[0]

    def _path_step(self) -> tree.Iri | tree.Path:
        step: tree.Iri | tree.Path
        is_inverse = self._taken("^")
        if self._word == "(":
            self._open("(")
            step = self._path()
            self._close(")")
        elif self._taken("!"):
            is_set = self._taken("(")
            if is_set and self._word == ")":
                step = tree.Path("!", ())
            else:
                step = tree.Path("!", self._separated(self._excluded, "|") if is_set else (self._excluded(),))
            if is_set:
                self._expect(")")
        else:
            step = self._property()
        if self._word in ("*", "+", "?"):
            step = tree.Path(self._take(), (step,))
        return tree.Path("^", (step,)) if is_inverse else step

    def _excluded(self) -> tree.Iri | tree.Path:
        return tree.Path("^", (self._property(),)) if self._taken("^") else self._property()

    def _property(self) -> tree.Iri:
        return _IS_A if self._taken("a") else self._iri("a property")

    # Expressions

    def _constraint(self) -> tree.Expression:
        if self._word == "(":
            return self._bracketed()
        if self._word not in _CALLS and self._kind not in ("iri", "name"):
            self._fail("'(' or a function")
        call = self._primary()
        return self._fail("'('") if isinstance(call, tree.Iri) else call

    def _bracketed(self) -> tree.Expression:
        self._open("(")
        expression = self._expression()
        self._close(")")
        return expression

    def _expression(self, above: int = 0) -> tree.Expression:
        """Takes the operators that bind more tightly than `above`."""
        depth = self._depth
        left = tree.Call(self._take(), (self._primary(),)) if self._word in ("!", "+", "-") else self._primary()
        while (precedence := _PRECEDENCE.get(self._word, 0)) > above:
            self._deeper()
            operator = self._take()
            if operator == "NOT":
                self._expect("IN")
                operator = "NOT IN"
            operands = [left, *(self._arguments() if operator.endswith("IN") else [self._expression(precedence)])]
            while precedence < _COMPARING and self._taken(operator):
                operands.append(self._expression(precedence))
            left = tree.Call(operator, tuple(operands))
            if precedence == _COMPARING and _PRECEDENCE.get(self._word, 0) >= _COMPARING:
                self._fail("'&&', '||' or ')'")
        self._depth = depth
        return left

    def _primary(self) -> tree.Expression:
        if self._kind == "variable":
            return self._variable()
        if self._word == "(":
            return self._bracketed()
        span = (self._start, self._start + len(self._word))
        if self._word in FUNCTIONS:
            return tree.Call(self._take(), self._arguments(), span)
        if self._word in AGGREGATES:
            return self._aggregate(span)
        if self._word in ("EXISTS", "NOT"):
            negated = self._taken("NOT")
            self._expect("EXISTS")
            return tree.ExistsTest(self._group(), negated)
        term = self._constant("an expression")
        is_call = isinstance(term, tree.Iri) and self._word == "("
        return tree.Call(term.value, self._arguments(), span) if is_call else term

    def _arguments(self) -> tuple[tree.Expression, ...]:
        self._open("(")
        arguments = () if self._word == ")" else self._separated(self._expression, ",")
        self._close(")")
        return arguments

    def _aggregate(self, name_span: tree.Span) -> tree.AggregateCall:
        name = self._take()
        self._open("(")
        distinct = self._taken("DISTINCT")
        argument = None if name == "COUNT" and self._taken("*") else self._expression()
        start, separator = self._end, None
        if name == "GROUP_CONCAT" and self._taken(";"):
            self._expect("SEPARATOR")
            self._expect("=")
            separator = self._string()
        aggregate = tree.AggregateCall(name, argument, distinct, separator, name_span, (start, self._end))
        self._close(")")
        return aggregate

    # Terms

    def _variable(self) -> tree.Variable:
        if self._kind != "variable":
            self._fail("a variable")
        return tree.Variable(self._take()[1:])

    def _iri(self, expected: str = "an IRI") -> tree.Iri:
        if self._kind != "name" and self._kind != "iri":
            self._fail(expected)
        if _NOT_IN_IRI.search(iri := self._prologue.iri(self._word)) and iri != self._word:
            self._fail("a valid IRI")
        self._take()
        return tree.Iri(iri)

    def _string(self) -> str:
        if self._kind != "string" or not _VALID_ESCAPES.fullmatch(self._word):
            self._fail("a string with valid escapes")
        return string_value(self._take())

    def _constant(self, expected: str) -> tree.Iri | tree.WrittenLiteral:
        if self._kind == "string":
            value = self._string()
            if self._kind == "language":
                return tree.WrittenLiteral(value, RDF + "langString", self._take()[1:].lower())
            return tree.WrittenLiteral(value, self._iri().value) if self._taken("^^") else tree.WrittenLiteral(value)
        if self._kind == "number":
            number = self._take()
            datatype = "double" if "e" in number.lower() else "decimal" if "." in number else "integer"
            return tree.WrittenLiteral(number, XSD + datatype)
        if self._word in ("TRUE", "FALSE"):
            return tree.WrittenLiteral(self._take().lower(), XSD + "boolean")
        return self._iri(expected)
