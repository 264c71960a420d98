"""Queries derived from a written one: the search for its bindings, and the probes for ties."""

from collections.abc import Iterator, Sequence

from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import ParsedQuery, parse
from kgqa_pipeline.graph.sparql.spelling import Edit, edited


def group_by(text: str, variables: Sequence[str], domains: str = "") -> str:
    """The pattern grouped by the slots' variables. `domains` binds those that only a filter or subquery uses."""
    query = parse(text)
    where = query.tree.where
    pattern = query.text[slice(*where.inner_span)]
    if any(isinstance(part, tree.QueryTree) for part in where.parts):
        pattern = f"{{{pattern}}}"
    listed, prologue = " ".join(variables), query.text[: query.body_start]
    return f"{prologue}SELECT {listed} (COUNT(*) AS ?kgqa_count) WHERE {{\n{domains}{pattern}\n}} GROUP BY {listed}"


def tie_probes(text: str, fixed: Sequence[str]) -> tuple[str, ...]:
    """Two variants that choose oppositely wherever SPARQL leaves a choice to the store; else none."""
    query = parse(text)
    if not any([*_full_orders(query, "?any"), *_fixed_samples(query, "MIN")]):
        return ()
    variables = sorted({f"?{variable.name}" for variable in query.all(tree.Variable)} - set(fixed))
    probes = []
    for direction, extreme in (("ASC", "MIN"), ("DESC", "MAX")):
        order = " ".join(f"{direction}({variable})" for variable in variables)
        if edits := [*_full_orders(query, order), *_fixed_samples(query, extreme)]:
            probes.append(edited(query.text, edits))
    return tuple(probes)


def probes_of_skipped(text: str) -> tuple[str, ...]:
    """Tie probes for the rows that each OFFSET skips. Of three that tie, both orders put the same one second."""
    query = parse(text)
    edits = [(*each.slice_span, f" LIMIT {each.offset} ") for each in query.all(tree.QueryTree) if each.offset]
    return tie_probes(edited(query.text, edits), ()) if edits else ()


def _full_orders(query: ParsedQuery, order: str) -> Iterator[Edit]:
    for select in query.all(tree.QueryTree):
        is_cut = select.limit is not None or select.offset is not None
        if order and select.form == "SELECT" and (is_cut or (select.order_by and select is query.tree)):
            start, _ = select.slice_span
            yield start, start, f" {'' if select.order_by else 'ORDER BY '}{order} "


def _fixed_samples(query: ParsedQuery, extreme: str) -> Iterator[Edit]:
    """GROUP_CONCAT has no defined order, so like SAMPLE it is safe only over a single value."""
    for aggregate in query.all(tree.AggregateCall):
        if aggregate.name in ("SAMPLE", "GROUP_CONCAT"):
            yield *aggregate.name_span, extreme
            yield *aggregate.separator_span, ""
