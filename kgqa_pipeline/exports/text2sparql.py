"""The questions file of the TEXT2SPARQL challenge."""

from collections import Counter
from typing import BinaryIO

import pyoxigraph as ox

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.corpus.quick_yaml import write_yaml
from kgqa_pipeline.corpus.records import TemplateRecord
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.exports.selection import ExportedQuestions
from kgqa_pipeline.graph.sparql.parser import parse
from kgqa_pipeline.graph.sparql.tokens import keywords
from kgqa_pipeline.graph.sparql.tree import Iri, TriplePattern, Variable
from kgqa_pipeline.graph.vocabulary import OWL, RDF, RDFS, TYPE, local_name, namespace

PREFIX = "kgqa"
_FEATURES = (
    *("COUNT", "SUM", "AVG", "MIN", "MAX", "ROUND", "BIND", "FILTER", "EXISTS", "OPTIONAL"),
    *("UNION", "MINUS", "VALUES", "GROUP", "HAVING", "ORDER", "LIMIT", "OFFSET"),
)


def question_number(question_id: str) -> int:
    """The same in every export. Never 0, which the challenge's client takes for no id, and exact as a double."""
    return keyed("text2sparql", question_id) % (10**15 - 1) + 1


def write(selection: ExportedQuestions, stream: BinaryIO) -> None:
    numbers = Counter(question_number(line.id) for line in selection.questions)
    if len(numbers) < len(selection.questions):
        raise InputError(f"{selection.folder}: two questions would get the number {numbers.most_common(1)[0][0]}.")
    terms, features = {}, {}
    for template in selection.templates:
        terms[template.template_id] = _terms(template)
        features[template.template_id] = _features(template.questions[0].sparql)
    spaces = Counter(namespace(iri) for found in terms.values() for iris in found.values() for iri in iris)
    default = max(spaces, key=spaces.__getitem__, default="")
    short = {
        key: {
            kind: [f":{local_name(iri)}" if namespace(iri) == default else iri for iri in iris]
            for kind, iris in found.items()
        }
        for key, found in terms.items()
    }
    questions = [
        {
            "id": question_number(line.id),
            "kgqa_id": line.id,
            "question": line.texts,
            "features": features[line.template_id] + ["RESULT_ORDER_MATTERS"] * bool(line.query_step.ordered),
            **short[line.template_id],
            "query": {"sparql": line.sparql},
        }
        for line in selection.questions
    ]
    dataset = {"id": selection.dataset, "prefix": PREFIX, "defaultNamespace": default}
    write_yaml({"dataset": dataset, "questions": questions}, stream)


def _features(query: str) -> list[str]:
    words = keywords(query)
    forms = [word for word in words if word in ("SELECT", "ASK")]
    found = forms[:1] + [feature for feature in _FEATURES if feature in words]
    return found + ["SUBSELECT"] * (len(forms) > 1)


def _terms(template: TemplateRecord) -> dict[str, list[str]]:
    """`ontology_subset` describes each term. Those that the query follows, or that are declared so, are properties."""
    query = parse(template.questions[0].sparql)
    predicates = [triple.predicate for triple in query.all(TriplePattern)]
    described = list(ox.parse(template.ontology_subset, ox.RdfFormat.TURTLE, lenient=True))
    iris = {str(quad.subject)[1:-1] for quad in described}
    if any(isinstance(each, Variable) for each in predicates):
        # The subset also has the properties that the answer may show.
        iris &= {*(iri.value for iri in query.all(Iri)), *(parameter.type for parameter in template.parameters)}
    properties = {iri.value for each in predicates for iri in each.all(Iri)}
    properties |= {str(quad.subject)[1:-1] for quad in described if _declares_a_property(quad)}
    return {"classes": sorted(iris - properties), "properties": sorted(iris & properties)}


def _declares_a_property(quad: ox.Quad) -> bool:
    if quad.predicate.value == TYPE:
        return str(quad.object).startswith((f"<{RDF}", f"<{OWL}")) and str(quad.object).endswith("Property>")
    return quad.predicate.value in (RDFS + "domain", RDFS + "range")
