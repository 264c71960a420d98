"""Turning a manual entry into a template, or into a mistake that names its file."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import pyoxigraph as ox

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.bindings.group_by import SAMPLE_GOES_HERE, slot_variable
from kgqa_pipeline.errors import InputError, suggestion
from kgqa_pipeline.families import time_series
from kgqa_pipeline.graph.prefixes import Prefixes
from kgqa_pipeline.graph.sparql_text import keywords, prefixes_in, tokens
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import RDFS, RESOURCE, TYPE, XSD, local_name
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.patterns.slots import BRACED_SLOT, SLOT, Slot, entity_slot, slot_arguments, value_slot
from kgqa_pipeline.patterns.sparql import Output, Query, select_distinct
from kgqa_pipeline.templates.manual_files import PlacedEntry
from kgqa_pipeline.templates.query_analysis import Analysis, analyse
from kgqa_pipeline.templates.query_variants import group_by, is_ordered, query_form, tie_probes
from kgqa_pipeline.templates.template import Manual, Template
from kgqa_pipeline.wording.mentions import MACHINE_TEXT

_REFUSED = {
    "SERVICE": "the answer must come from this graph",
    **dict.fromkeys(("GRAPH", "FROM"), "named graphs are merged into one"),
    **dict.fromkeys(("RAND", "NOW", "UUID", "STRUUID", "BNODE", "REDUCED"), "the answer must be the same on every run"),
}


class NotInGraphError(InputError):
    """The template is sound but this graph lacks what it asks about. An optional template is then dropped."""


def class_of(placed: PlacedEntry, prefixes: Prefixes) -> str | None:
    """The partition: the class given, or that of an output, of a slot, or the first that the query names."""
    entry = placed.entry
    named = [entry.class_name] if entry.class_name else [output.type for output in entry.outputs]
    found = tokens(entry.sparql_template)
    named += [after[0] for token, after in pairwise(found) if token[0] in ("a", "rdf:type")]
    named += [
        slot_arguments(slot[2])[slot[1] == "ObjectIdentity"]
        for slot in SLOT.finditer(entry.sparql_template)
        if "," in slot[2]
    ]
    iris = (prefixes.expand(name) for name in named if name)
    return next((iri for iri in iris if iri and not iri.startswith((XSD, RDFS))), None)


def wording_fault(wording: str, slots: Iterable[Slot], expand: Callable[[str], str | None]) -> str | None:
    """Why a paraphrase that a person wrote cannot be used for a query with these slots."""
    used, wanted = {match[0] for match in SLOT.finditer(wording)}, {slot.text for slot in slots}
    if missing := wanted - used:
        return f"the slot {min(missing)} is missing from the paraphrase '{wording}'"
    if extra := used - wanted:
        return f"the slot {min(extra)} is in the paraphrase '{wording}' but not in the query"
    plain = SLOT.sub("X", wording)
    prefixed = (name for name in re.findall(r"\b[\w-]+:\w", plain) if expand(name))
    if found := MACHINE_TEXT.search(plain) or next(prefixed, None):
        shown = found if isinstance(found, str) else found[0]
        return f"the paraphrase '{wording}' shows an IRI, a prefixed name or a placeholder at '{shown}'"
    return None


class Compiler:
    def __init__(self, placed: PlacedEntry, class_iri: str, facts: GraphFacts, terms: TermFacts) -> None:
        self._entry, self._place, self._class = placed.entry, placed.place, class_iri
        self._facts, self._terms, self._shipped = facts, terms, placed.shipped
        self._slots: dict[Slot, str] = {}
        text = BRACED_SLOT.sub(r"\1", self._entry.sparql_template.strip())
        # With a variable for each slot, it is SPARQL that a parser reads.
        self._source = SLOT.sub(
            lambda match: self._slots.setdefault(self._slot(match), slot_variable(len(self._slots))), text
        )

    def templates(self) -> Iterator[Template]:
        entry, variables = self._entry, list(self._slots.values())
        columns = self._columns()
        self._check_terms()
        outputs = tuple(map(self._output, columns))
        identity = [token[0] for token in tokens(self._with_slots(self._query))]
        manual = Manual(
            self._place,
            entry.optional,
            searches=tuple(
                self._declared(group_by(self._query, variables, known))
                for known in (SAMPLE_GOES_HERE, self._domains())
                if variables
            ),
            probes=tuple(map(self._with_slots, tie_probes(self._query, variables))),
            split=entry.split,
            shipped=self._shipped,
        )
        reads = self._analysis.reads
        domains = tuple((slot.class_iri, slot.property, False) for slot in self._slots if slot.property)
        template = Template(
            template_id=f"template_{entry.family}_{digest(identity)}",
            name=entry.name or entry.template_id or SLOT.sub("…", "".join(entry.paraphrases[:1])),
            description=entry.description or entry.name or "A manual template.",
            class_iri=self._class,
            family=entry.family,
            hops=self._analysis.hops(set(columns[:1])),
            query=Query(self._with_slots(self._query), outputs, is_ordered(self._query), self._with_slots(self._bare)),
            slots=tuple(self._slots),
            paraphrases=tuple(map(self._wording, entry.paraphrases)),
            reads=replace(
                reads,
                classes=(*reads.classes, *(slot.class_iri for slot in self._slots)),
                columns=reads.columns + domains,
            ),
            manual=manual,
        )
        if entry.series:
            yield from self._series(template, manual)
        elif not entry.paraphrases:
            raise self._mistake("it needs at least one paraphrase")
        else:
            yield template

    def _series(self, template: Template, manual: Manual) -> Iterator[Template]:
        series = self._entry.series
        assert series is not None
        if len(template.query.outputs) != 2:
            raise self._mistake("a series needs two outputs: the measurement, then its identifier")
        for aggregates, words in time_series.FORMS.items():
            window = time_series.window_slots(self._class, self._terms.short(self._class), aggregates)
            yield replace(
                template,
                template_id=f"template_{time_series.NAME}_{digest(template.template_id[-32:], aggregates)}",
                name=f"{template.name}: {words or 'data points'}",
                family=time_series.NAME,
                slots=template.slots + window,
                paraphrases=time_series.sentences(series.quantity, self._wording(series.of), aggregates, window),
                manual=replace(manual, aggregates=aggregates),
            )

    @cached_property
    def _bare(self) -> str:
        form, start = query_form(self._source)
        return "" if form or (start and "PREFIX" in keywords(self._source)) else self._source

    @cached_property
    def _query(self) -> str:
        form, start = query_form(self._source)
        if form not in ("", "SELECT", "ASK"):
            raise self._mistake(f"{form} gives no table or yes/no answer. Write a SELECT or ASK query")
        if refused := sorted(keywords(self._source) & _REFUSED.keys()):
            raise self._mistake(f"{refused[0]} cannot be used: {_REFUSED[refused[0]]}")
        if unknown := [prefix for prefix in prefixes_in(self._source) if not self._terms.expand(f"{prefix}:")]:
            raise self._absent(f"unknown prefix '{unknown[0]}:'. Add a PREFIX line, or set graph.prefixes")
        if form:
            return self._source
        outputs = [Output(name, "") for name in self._bare_outputs()]
        return self._source[:start] + select_distinct(outputs, self._source[start:]).text

    @cached_property
    def _analysis(self) -> Analysis:
        try:
            return analyse(self._declared(self._query))
        except Exception as error:  # rdflib raises plain Exceptions as well as pyparsing's.
            raise self._mistake(f"invalid SPARQL: {error}") from error

    def _bare_outputs(self) -> list[str]:
        present = [token[0][1:] for token in tokens(self._source) if token.lastgroup == "variable"]
        present = [name for name in present if f"?{name}" not in self._slots.values()]
        names = [(output.name or local_name(output.type or "").lower()).lstrip("?") for output in self._entry.outputs]
        if not names:
            raise self._mistake("a bare pattern needs `outputs`: the variables to return")
        for name in (name for name in names if name not in present):
            raise self._mistake(f"the output ?{name} is not in the pattern.{suggestion(name, present)}".rstrip("."))
        return names

    def _columns(self) -> list[str]:
        """Tried with a term in each slot, as it will be run."""
        query = re.sub(r"\?kgqa_slot\d+", "<urn:slot>", self._query)
        try:
            result = ox.Store().query(query, prefixes={p: str(self._terms.expand(f"{p}:")) for p in prefixes_in(query)})
        except (SyntaxError, RuntimeError) as error:
            raise self._mistake(f"invalid SPARQL: {_brief(error, query)}") from error
        return [variable.value for variable in result.variables] if isinstance(result, ox.QuerySolutions) else []

    def _output(self, column: str) -> Output:
        stated = next((each.type for each in self._entry.outputs if each.name == column), None)
        shown = self._analysis.properties_of(column)
        return Output(
            column,
            (stated and self._terms.expand(stated)) or self._analysis.class_of(column) or RESOURCE,
            tuple((RESOURCE, iri) for iri in (self._facts.all_properties() if shown is None else sorted(shown))),
            self._analysis.worded_as(column),
        )

    def _check_terms(self) -> None:
        if not self._entry.optional:  # One for many graphs may name alternatives that this graph lacks.
            for iri in sorted(self._analysis.iris | {self._class}):
                self._known(iri)
        for properties, constant in self._analysis.typed_constants:
            value = self._facts.snapshot.find(constant) if self._terms.occurs(constant) else None
            columns = [self._facts.column(RESOURCE, iri, False) for iri in sorted(properties)]
            if columns and (value is None or not any(value in c.ends and c.has_one_spelling(value) for c in columns)):
                raise self._absent(
                    f"the graph does not spell {constant} that way throughout, so stores would disagree. "
                    "Compare by value instead: FILTER(?x = ...)"
                )

    def _domains(self) -> str:
        """Patterns that bind each slot to all that it could be."""
        is_a = self._terms.short(TYPE)
        lines = (
            f"?kgqa_owner{number} {is_a} <{slot.class_iri}> ; <{slot.property}> {variable} ."
            if slot.property
            else f"{variable} {is_a} <{slot.class_iri}> ."
            for number, (slot, variable) in enumerate(self._slots.items())
        )
        return "".join(
            f"{{ SELECT DISTINCT {variable} WHERE {{ {line} }} }}\n"
            for variable, line in zip(self._slots.values(), lines, strict=True)
        )

    def _slot(self, match: re.Match[str]) -> Slot:
        arguments, short = slot_arguments(match[2]), self._terms.short
        if match[1] == "ObjectIdentity" and len(arguments) == 2 and arguments[0].isdecimal():
            return entity_slot(int(arguments[0]), self._term(arguments[1]), short)
        if match[1] == "ValueFilter" and len(arguments) in (3, 4):
            datatype = self._expanded(re.sub(r"^xsd:?", "xsd:", arguments[2]))
            return value_slot(
                self._term(arguments[0]), self._term(arguments[1]), datatype, short, "".join(arguments[3:])
            )
        raise self._mistake(
            f"{match[0]} is not $ObjectIdentity(number, class) or $ValueFilter(class, property, datatype)"
        )

    def _wording(self, text: str) -> str:
        wording = SLOT.sub(lambda match: self._slot(match).text, BRACED_SLOT.sub(r"\1", " ".join(text.split())))
        if fault := wording_fault(wording, self._slots, self._terms.expand):
            raise self._mistake(fault)
        return wording

    def _term(self, name: str) -> str:
        return self._known(self._expanded(name))

    def _expanded(self, name: str) -> str:
        prefix, _, local = name.partition(":")
        own = re.search(rf"(?i)\bPREFIX\s+{re.escape(prefix)}:\s*<([^>]*)>", self._entry.sparql_template)
        if (iri := own[1] + local if own else self._terms.expand(name)) is None:
            raise self._absent(f"unknown prefix in '{name}'. Add a PREFIX line, or set graph.prefixes")
        return iri

    def _known(self, iri: str) -> str:
        if iri != RESOURCE and not self._terms.occurs(iri_term(iri)):
            name, inventory = self._terms.short(iri), self._facts.inventory
            hint = (
                "" if self._entry.optional else suggestion(name, map(inventory.prefixes.shorten, inventory.known_terms))
            )
            raise self._absent(f"unknown term {name}: the graph does not use it.{hint}".rstrip("."))
        return iri

    def _declared(self, query: str) -> str:
        return self._terms.with_prefixes(query)

    def _with_slots(self, text: str) -> str:
        slots = {variable: slot.in_query() for slot, variable in self._slots.items()}
        return re.sub(r"\?kgqa_slot\d+", lambda match: slots[match[0]], text)

    def _mistake(self, cause: str) -> InputError:
        return InputError(self._message(cause))

    def _absent(self, cause: str) -> InputError:
        return NotInGraphError(self._message(cause))

    def _message(self, cause: str) -> str:
        return f"{self._place}: {cause}{'' if cause.endswith('?') else '.'}"


def _brief(error: Exception, query: str) -> str:
    """Oxigraph's list of what it expected can run to pages. The line itself says more."""
    place = re.search(r"at (\d+):\d+: ", str(error))
    if not place:
        return str(error)
    lines = query.split("\n")
    return f"near '{lines[min(int(place[1]), len(lines)) - 1].strip()}': {str(error)[place.end() :][:100]}"
