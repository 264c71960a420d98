"""What a query that someone else wrote may do. One that is admitted is run as `spelling.runnable` writes it."""

from collections.abc import Mapping
from dataclasses import dataclass

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import ParsedQuery, QueryRefusedError, UpdateError, parse
from kgqa_pipeline.graph.sparql.tokens import query_key, with_code_points

_SAME_EVERY_RUN = "the result must be the same on every run"
_JUDGED = frozenset({tree.Service, tree.Call, tree.QueryTree, tree.Graph, tree.From})


class UnknownPrefixError(QueryRefusedError):
    pass


@dataclass(frozen=True)
class Policy:
    """No policy allows an update or SERVICE."""

    forms: tuple[str, ...]
    # How it words a refusal, with {} for the keyword.
    wrong_form: str
    wrong_keyword: str = "{} cannot be used"
    # Its result must be the same on every run.
    repeatable: bool = False
    # Its result is published as an answer, which must hold on any store of the merged graph.
    portable: bool = False

    def admit(self, text: str, prefixes: Mapping[str, str]) -> ParsedQuery:
        """Raises InvalidQueryError, or QueryRefusedError or one of its kinds."""
        try:
            query = parse(text, prefixes)
        except UpdateError as error:
            raise QueryRefusedError(self.wrong_form.format(*error.args)) from None
        if query.tree.form not in self.forms:
            raise QueryRefusedError(self.wrong_form.format(query.tree.form))
        for keyword, reason in filter(
            None, map(self._refusal, (each for each in query.nodes if type(each) in _JUDGED))
        ):
            raise QueryRefusedError(f"{self.wrong_keyword.format(keyword)}: {reason}")
        if self.portable and query_key(with_code_points(query.text)) != query_key(query.text):
            raise QueryRefusedError(
                "stores disagree on a \\u escape that stands for a quote, a backslash or a line break, "
                'or follows a backslash. Write \\", \\\\ or \\n, or the character itself'
            )
        if unknown := query.unknown_prefixes:
            raise UnknownPrefixError(f"unknown prefix '{unknown[0]}:'. Add a PREFIX line, or set graph.prefixes")
        return query

    def _refusal(self, node: tree.SyntaxNode) -> tuple[str, str] | None:
        match node:
            case tree.Service():
                return "SERVICE", "the result must come from this graph"
            case tree.Call("RAND" | "NOW" | "UUID" | "STRUUID" as name) if self.repeatable:
                return name, _SAME_EVERY_RUN
            case tree.Call("BNODE") if self.portable:
                return "BNODE", _SAME_EVERY_RUN
            case tree.QueryTree(reduced=True) if self.portable:
                return "REDUCED", _SAME_EVERY_RUN
            case tree.Graph() | tree.From() if self.portable:
                return type(node).__name__.upper(), "named graphs are merged into one"
        return None


# A query of a corpus that is verified, or of a system that is scored.
READING = Policy(("SELECT", "ASK"), "only SELECT and ASK queries are run")
RULE = Policy(("CONSTRUCT",), "a rule must be a CONSTRUCT query", "a rule cannot use {}", repeatable=True)
GOLD = Policy(
    ("SELECT", "ASK"), "{} gives no table or yes/no answer. Write a SELECT or ASK query", repeatable=True, portable=True
)
