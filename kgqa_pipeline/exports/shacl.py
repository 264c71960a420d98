"""Query examples in the SHACL vocabulary, as SIB's sparql-examples spells them."""

from collections.abc import Iterator
from typing import BinaryIO

import pyoxigraph as ox

from kgqa_pipeline.corpus.rdf import about, node_of
from kgqa_pipeline.corpus.records import QuestionLine
from kgqa_pipeline.exports.selection import ExportedQuestions
from kgqa_pipeline.exports.triples import write_triples
from kgqa_pipeline.graph.sparql.tokens import query_form
from kgqa_pipeline.graph.vocabulary import RDFS

SH, SCHEMA = "http://www.w3.org/ns/shacl#", "https://schema.org/"


def write(selection: ExportedQuestions, stream: BinaryIO) -> None:
    endpoint = selection.manifest.settings.get("endpoint")
    address = str(endpoint["url"]) if isinstance(endpoint, dict) else selection.dataset
    target, forms = ox.NamedNode(address), {key: query_form(query)[0] for key, query in selection.queries.items()}
    triples = (triple for line in selection.questions for triple in _example(line, forms[line.template_id], target))
    write_triples(triples, {"sh": SH, "rdfs": RDFS, "schema": SCHEMA}, selection, stream)


def _example(line: QuestionLine, form: str, target: ox.NamedNode) -> Iterator[ox.Triple]:
    node = node_of("question", line.id)
    yield from about(node, SH + "SPARQLExecutable")
    yield from about(node, f"{SH}SPARQL{form.title()}Executable", SH, **{form.lower(): line.sparql})
    for code, text in line.texts.items():
        yield from about(node, "", RDFS, comment=ox.Literal(text, language=code))
    yield from about(node, "", SCHEMA, identifier=line.id, target=target)
    for keyword in filter(None, (line.family, line.class_name, line.difficulty, line.split)):
        yield from about(node, "", SCHEMA, keywords=keyword)
