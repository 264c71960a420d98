"""What makes two questions the same. A build, its checks, `kgqa verify` and the dialogues all go by this."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import Any, NamedTuple, Self

from pydantic_core import from_json

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.corpus.records import Question
from kgqa_pipeline.graph.sparql.tokens import query_key
from kgqa_pipeline.ontology.columns import folded

# Marks that change nothing that is asked. Those inside a number or a name do.
IDLE_MARKS = re.compile(r"""["“”„«»¿¡]|[.,;:?!…]+(?=["“”»]?(?:\s|$))""")
_AS_JSON = json.JSONEncoder(sort_keys=True, default=str)


class Identity(NamedTuple):
    """Hashes, each empty where the question has no such thing. Twins share one of the first three."""

    text: str
    # With the steps that follow it, if there are any.
    query: str
    # Its bindings with its answer, if that names entities.
    entities: str
    answer: str

    @classmethod
    def of(
        cls,
        text: str,
        query: str | None,
        results: Any,
        bound: Iterable[str],
        later_steps: Sequence[object] = (),
        prefixes: Mapping[str, str] | None = None,
    ) -> Self:
        """`results` is SPARQL JSON, as text or parsed, or None. `later_steps` has the arguments of each later step."""
        content, names_entities = ("", False) if results is None else _content(results)
        later, values = _AS_JSON.encode(later_steps), sorted(set(bound))
        return cls(
            text=text_mark(text),
            query=digest("query", query_key(query, prefixes), later) if query else "",
            entities=digest(values, content) if values and names_entities and not later_steps else "",
            answer=content and digest(content, later),
        )

    @classmethod
    def of_record(cls, question: Question) -> Self:
        steps = [step for group in question.reference_steps for step in group]
        asked = question.query_step
        later = [step.args for step in dropwhile(lambda step: step is not asked, steps)][1:]
        return cls.of(
            question.question_text, question.sparql, asked.output, question.parameter_bindings.values(), later
        )

    def with_text(self, text: str) -> Self:
        """That of the same question in other words."""
        return self._replace(text=text_mark(text))

    @property
    def marks(self) -> list[str]:
        return [mark for mark in self[:3] if mark]

    def shared_with(self, twin: "Identity") -> str:
        """In words, for a message."""
        names = ("text", "query", "bindings and answer")
        return next(name for name, ours, theirs in zip(names, self, twin, strict=False) if ours and ours == theirs)


def text_mark(text: str) -> str:
    return digest("text", folded(IDLE_MARKS.sub("", text)))


def _content(results: Any) -> tuple[str, bool]:
    """The same for equal answers, however their rows and columns are arranged; and whether they name entities."""
    result = from_json(results, cache_strings="keys") if isinstance(results, str) else results
    if "boolean" in result:
        return str(bool(result["boolean"])), False
    rows = {tuple(sorted(map(_term, row.values()))) for row in result["results"]["bindings"]}
    return digest(sorted(rows)), any(term[0] == "uri" for row in rows for term in row)


def _term(cell: Mapping[str, str]) -> tuple[str, str, str]:
    return cell["type"], cell["value"], cell.get("datatype") or cell.get("xml:lang") or ""


def clashes(questions: Sequence[Identity]) -> Iterator[tuple[int, int]]:
    """The place of each question whose text has another answer elsewhere, and of a question that gives it."""
    by_text: dict[str, dict[str, int]] = defaultdict(dict)
    for place, each in enumerate(questions):
        if each.answer:
            by_text[each.text].setdefault(each.answer, place)
    for place, each in enumerate(questions):
        if each.answer and len(found := by_text[each.text]) > 1:
            yield place, next(other for answer, other in found.items() if answer != each.answer)


def twins(questions: Sequence[Identity], others: Sequence[Identity]) -> Iterator[tuple[int, int]]:
    """The place of each question that has a twin among the others, and the place of that twin."""
    known = {mark: place for place, each in enumerate(others) for mark in each.marks}
    for place, each in enumerate(questions):
        if found := [known[mark] for mark in each.marks if mark in known]:
            yield place, found[0]
