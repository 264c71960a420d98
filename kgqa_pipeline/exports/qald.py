"""QALD JSON, as QALD-10 spells it."""

from typing import BinaryIO

from pydantic_core import from_json, to_json

from kgqa_pipeline.corpus.records import QuestionLine
from kgqa_pipeline.exports.selection import ExportedQuestions
from kgqa_pipeline.graph.sparql.tokens import keywords

_AGGREGATING = {"COUNT", "SUM", "AVG", "MIN", "MAX", "GROUP", "LIMIT"}


def write(selection: ExportedQuestions, stream: BinaryIO) -> None:
    aggregates = {key: not _AGGREGATING.isdisjoint(keywords(query)) for key, query in selection.queries.items()}
    questions = [_question(line, aggregates[line.template_id]) for line in selection.questions]
    document = {"dataset": {"id": selection.dataset}, "questions": questions}
    stream.write(to_json(document, indent=1) + b"\n")


def _question(line: QuestionLine, aggregates: bool) -> dict[str, object]:
    return {
        "id": line.id,
        "aggregation": aggregates,
        "question": [{"language": code, "string": text} for code, text in line.texts.items()],
        "answers": [from_json(str(line.query_step.output))],
        "query": {"sparql": line.sparql},
        "ordered": bool(line.query_step.ordered),
        **line.labels,
    }
