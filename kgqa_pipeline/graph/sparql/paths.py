"""What the predicate of a triple pattern can match."""

from kgqa_pipeline.graph.sparql.tree import Iri, Path, Variable

Predicate = Variable | Iri | Path


def reads_any_property(path: Predicate) -> bool:
    return isinstance(path, Variable) or any(part.operator == "!" for part in path.all(Path))


def may_be_empty(path: Predicate) -> bool:
    if not isinstance(path, Path) or path.operator == "!":
        return False
    return path.operator in "*?" or (any if path.operator == "|" else all)(map(may_be_empty, path.parts))
