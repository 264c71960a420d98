"""The corpus as RDF, with PROV metadata on how it was made. docs/endpoints.md lists the vocabulary."""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from urllib.parse import quote

import pyoxigraph as ox

from kgqa_pipeline.artifacts.hashing import digest, digest_bytes
from kgqa_pipeline.corpus.manifest import Manifest
from kgqa_pipeline.corpus.records import Question, TemplateRecord
from kgqa_pipeline.graph.vocabulary import KGQA, PROV, TYPE, XSD
from kgqa_pipeline.plumbing.language_codes import ENGLISH

# Every subject lies under KGQA, which is how reading an endpoint knows to leave it out.
TERMS = KGQA + "vocabulary:"
PREFIXES = {"kgqa": TERMS, "prov": PROV, "xsd": XSD}
Value = ox.NamedNode | ox.Literal | str | int | bool | datetime | None
_TERMS = ox.NamedNode, ox.Literal
_term = cache(ox.NamedNode)


def corpus_triples(templates: Sequence[TemplateRecord], manifest: Manifest) -> Iterator[ox.Triple]:
    """No blank nodes, and no triple twice."""
    corpus = corpus_node(templates, manifest)
    questions = sum(len(template.questions) for template in templates)
    yield from about(corpus, TERMS + "Corpus", templates=len(templates), questions=questions)
    yield from _provenance(corpus, manifest)
    is_english = all([*template.wordings] == [ENGLISH] for template in templates)

    def said(text: str, code: str) -> Value:
        return text if is_english else ox.Literal(text, language=code)

    for template in templates:
        node = node_of("template", template.template_id)
        yield from about(corpus, template=node)
        yield from about(
            node,
            TERMS + "Template",
            id=template.template_id,
            name=said(template.name, template.language),
            description=said(template.description, template.language),
            className=template.class_name,
            family=template.family,
            origin=template.origin,
            hops=template.hops,
            difficulty=template.difficulty,
            split=template.split,
            generalisation=template.generalisation,
            sparqlTemplate=template.sparql_template,
        )
        for code, words in template.translations.items():
            yield from about(node, name=said(words.name, code), description=said(words.description, code))
        for code, words in template.wordings.items():
            for paraphrase in dict.fromkeys(words.paraphrases):
                yield from about(node, paraphrase=said(paraphrase, code))
        for question in template.questions:
            yield from _question(node, question, said)


def corpus_node(templates: Sequence[TemplateRecord], manifest: Manifest) -> ox.NamedNode:
    """Named by the corpus and all that its provenance says, bar the time."""
    content = [digest_bytes(template.model_dump_json().encode()) for template in templates]
    return node_of("corpus", digest(content, manifest.settings, manifest.graph.hash, manifest.versions))


def _provenance(corpus: ox.NamedNode, manifest: Manifest) -> Iterator[ox.Triple]:
    build, graph = ox.NamedNode(f"{corpus.value}:build"), node_of("graph", manifest.graph.hash)
    release = manifest.versions["kgqa-pipeline"]
    software = node_of("software", release)
    yield from about(
        corpus, PROV + "Entity", PROV, wasGeneratedBy=build, wasDerivedFrom=graph, generatedAtTime=manifest.time
    )
    started = manifest.time - timedelta(seconds=manifest.seconds["elapsed"])
    yield from about(
        build,
        PROV + "Activity",
        PROV,
        startedAtTime=started,
        endedAtTime=manifest.time,
        used=graph,
        wasAssociatedWith=software,
    )
    yield from about(build, settings=json.dumps(manifest.settings), versions=json.dumps(manifest.versions))
    yield from about(graph, PROV + "Entity", hash=manifest.graph.hash, triples=manifest.graph.triples)
    yield from about(software, PROV + "SoftwareAgent", name="kgqa-pipeline", version=release)


def _question(template: ox.NamedNode, question: Question, said: Callable[[str, str], Value]) -> Iterator[ox.Triple]:
    node, step = node_of("question", question.id), question.query_step
    yield from about(template, question=node)
    groups = question.reference_steps
    asked = next(place for place, group in enumerate(groups) if any(each is step for each in group))
    further = [[each.model_dump(exclude_unset=True) for each in group] for group in groups[asked + 1 :]]
    yield from about(
        node,
        TERMS + "Question",
        id=question.id,
        text=said(question.question_text, question.language),
        referenceAnswer=said(question.reference_answer, question.language),
        language=None if question.language == ENGLISH else question.language,
        query=question.sparql,
        result=str(step.output),
        ordered=step.ordered,
        bindings=json.dumps(question.parameter_bindings, ensure_ascii=False),
        furtherSteps=json.dumps(further, ensure_ascii=False) if further else None,
    )
    for code, text in question.translations.items():
        answer = question.answer_translations.get(code)
        yield from about(node, text=said(text, code), referenceAnswer=answer and said(answer, code))
    discoveries = (each for group in question.reference_steps for each in group if each.name == "iri_discovery")
    for place, discovery in enumerate(discoveries):
        mention = ox.NamedNode(f"{node.value}:mention{place}")
        yield from about(node, mention=mention)
        yield from about(mention, text=str(discovery.args["query"]), entity=_entity(str(discovery.output)))


def _entity(iri: str) -> Value:
    """Graphs are read leniently, so an entity's name may not be a valid IRI. It is then given as text."""
    try:
        return ox.NamedNode(iri)
    except ValueError:
        return iri


def node_of(kind: str, name: str) -> ox.NamedNode:
    return ox.NamedNode(f"{KGQA}{kind}:{quote(name, safe='')}")


def about(subject: ox.NamedNode, kind: str = "", space: str = TERMS, /, **values: Value) -> Iterator[ox.Triple]:
    if kind:
        yield ox.Triple(subject, _term(TYPE), _term(kind))
    for name, value in values.items():
        if isinstance(value, datetime):
            term = ox.Literal(value.isoformat(timespec="milliseconds"), datatype=ox.NamedNode(XSD + "dateTime"))
            yield ox.Triple(subject, _term(space + name), term)
        elif value is not None:
            given = value if isinstance(value, _TERMS) else ox.Literal(value)
            yield ox.Triple(subject, _term(space + name), given)
