"""Turning a manual entry into a template, or into a mistake that names its file."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import pyoxigraph as ox

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.bindings.group_by import SAMPLE_GOES_HERE, slot_variable
from kgqa_pipeline.english import series as series_words
from kgqa_pipeline.errors import InputError, suggestion
from kgqa_pipeline.graph.guarded import engine_errors
from kgqa_pipeline.graph.prefixes import Prefixes
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import InvalidQueryError, ParsedQuery, parse
from kgqa_pipeline.graph.sparql.policy import GOLD, UnknownPrefixError
from kgqa_pipeline.graph.sparql.spelling import runnable, standard
from kgqa_pipeline.graph.sparql.tokens import Prologue, query_form, tokens, undeclared_prefixes
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.time_limit import QueryFailedError, TimeLimited
from kgqa_pipeline.graph.vocabulary import RDFS, RESOURCE, TYPE, XSD, local_name
from kgqa_pipeline.meanings.query import Output, Query, select_distinct
from kgqa_pipeline.meanings.series import FAMILY, forms_for
from kgqa_pipeline.meanings.slots import BRACED_SLOT, SLOT, Slot, entity_slot, slot_arguments, value_slot
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.templates.identity import identity_of
from kgqa_pipeline.templates.manual_files import PlacedEntry, WordsEntry
from kgqa_pipeline.templates.query_analysis import Analysis, analyse, quotients
from kgqa_pipeline.templates.query_variants import group_by, tie_probes
from kgqa_pipeline.templates.template import Manual, Template, Translation
from kgqa_pipeline.wording.mentions import MACHINE_TEXT

_SLOT_VARIABLE = re.compile(r"\?kgqa_slot\d+")
# On an empty store, a query takes this long only if it is too large to plan.
_TRIAL_SECONDS = 10


class NotInGraphError(InputError):
    """The template is sound but this graph lacks what it asks about. An optional template is then dropped."""


def class_of(placed: PlacedEntry, prefixes: Prefixes) -> str | None:
    """The partition: the class given, or that of an output, of a slot, or the first that the query names."""
    entry = placed.entry
    named = [entry.class_name] if entry.class_name else [output.type for output in entry.outputs]
    found = tokens(entry.sparql_template)  # Slots, and perhaps mistakes, keep it from being parsed.
    named += [after for (_, word, _), (_, after, _) in pairwise(found) if word in ("a", "rdf:type")]
    named += [
        slot_arguments(slot[2])[slot[1] == "ObjectIdentity"]
        for slot in SLOT.finditer(entry.sparql_template)
        if "," in slot[2]
    ]
    iris = map(Prefixes(prefixes.table | Prologue(found, {}).declared).expand, filter(None, named))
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
        self._learned = placed.learned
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
        if (language := entry.language or ENGLISH) in entry.translations:
            raise self._mistake(f"it has a translation into {language}, so give its own words' language in `language`")
        worded = {code: self._words(code, words) for code, words in entry.by_language.items()}
        own = worded.pop(ENGLISH, None) or next(iter(worded.values()))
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
            unbound=self._unbound(),
            learned=self._learned,
            translations=tuple(worded.values()),
        )
        reads, is_ordered = self._analysis.reads, bool(self._parsed.tree.order_by)
        domains = tuple((slot.class_iri, slot.property, False) for slot in self._slots if slot.property)
        template = Template(
            template_id=entry.former_id or f"template_{entry.family}_{identity_of(self._with_slots(self._written))}",
            name=own.name,
            description=own.description,
            language=own.language,
            class_iri=self._class,
            family=entry.family,
            hops=self._analysis.hops(set(columns[:1])),
            query=Query(self._with_slots(self._query), outputs, is_ordered, self._with_slots(self._bare)),
            slots=tuple(self._slots),
            paraphrases=own.paraphrases,
            reads=replace(
                reads,
                classes=(*reads.classes, *(slot.class_iri for slot in self._slots)),
                columns=reads.columns + domains,
            ),
            manual=manual,
        )
        yield from self._series(template, manual, own) if entry.series else [template]

    def _words(self, code: str, words: WordsEntry) -> Translation:
        entry = self._entry
        where = "it" if words is entry else f"its translation into {code}"
        if entry.series and not words.series:
            raise self._mistake(f"{where} needs `series`, with `quantity` and `of`")
        if not (entry.series or words.paraphrases):
            raise self._mistake(f"{where} needs at least one paraphrase")
        series = words.series if entry.series else None
        texts = (series.of,) if series else words.paraphrases
        plain = SLOT.sub("…", "".join(words.paraphrases[:1]))
        name = words.name or (entry.template_id if words is entry else None) or plain
        description = words.description or words.name or ("A manual template." if code == ENGLISH else name)
        return Translation(code, name, description, tuple(map(self._wording, texts)), series.quantity if series else "")

    def _series(self, template: Template, manual: Manual, own: Translation) -> Iterator[Template]:
        series = self._entry.series
        assert series is not None
        if series.count == 1 and len(template.query.outputs) != 2:
            raise self._mistake("a series needs two outputs: the measurement, then its identifier")
        if series.count > 1 and len(template.query.outputs) != 3:
            raise self._mistake("several series need three outputs: the measurement, its identifier, and what it is of")
        for form in forms_for(series.count):
            window = form.slots(self._class, self._terms.short(self._class))
            yield replace(
                template,
                template_id=f"template_{FAMILY}_{digest(template.template_id[-32:], *form.identity)}",
                name=f"{template.name}: {series_words.name_of(form)}",
                family=FAMILY,
                slots=template.slots + window,
                paraphrases=series_words.sentences(own.quantity, own.paraphrases[0], form, window),
                manual=replace(manual, series=form),
            )

    @cached_property
    def _bare(self) -> str:
        return "" if query_form(self._source)[0] or self._prologue.declared else self._source

    @cached_property
    def _prologue(self) -> Prologue:
        return Prologue(tokens(self._entry.sparql_template), {})

    @cached_property
    def _written(self) -> str:
        """A whole query, though the entry may have a bare pattern."""
        form, start = query_form(self._source)
        if form:
            return self._source
        outputs = [Output(name, "") for name in self._bare_outputs()]
        return self._source[:start] + select_distinct(outputs, self._source[start:]).text

    @cached_property
    def _prefixes(self) -> dict[str, str]:
        spaces = {prefix: self._terms.expand(f"{prefix}:") for prefix in undeclared_prefixes(self._source)}
        return {prefix: space for prefix, space in spaces.items() if space}

    @cached_property
    def _parsed(self) -> ParsedQuery:
        with self._as_mistakes():
            return GOLD.admit(self._written, self._prefixes)

    @cached_property
    def _query(self) -> str:
        return standard(self._parsed)

    @cached_property
    def _analysis(self) -> Analysis:
        return analyse(self._query, self._prefixes, [variable[1:] for variable in self._slots.values()])

    @contextmanager
    def _as_mistakes(self) -> Iterator[None]:
        try:
            yield
        except UnknownPrefixError as error:
            raise self._absent(str(error)) from error
        except InvalidQueryError as error:
            raise self._mistake(f"invalid SPARQL: {self._with_slots(error.args[0])}") from error
        except QueryFailedError as error:
            raise self._mistake(str(error)) from error

    def _bare_outputs(self) -> list[str]:
        present = [word[1:] for kind, word, _ in tokens(self._source) if kind == "variable"]
        present = [name for name in present if f"?{name}" not in self._slots.values()]
        names = [(output.name or local_name(output.type or "").lower()).lstrip("?") for output in self._entry.outputs]
        if not names:
            raise self._mistake("a bare pattern needs `outputs`: the variables to return")
        for name in (name for name in names if name not in present):
            raise self._mistake(f"the output ?{name} is not in the pattern.{suggestion(name, present)}".rstrip("."))
        return names

    def _unbound(self) -> str:
        query, slots = self._parsed, set(self._slots.values())
        binding = [
            *query.all(tree.TriplePattern),
            *query.all(tree.InlineData),
            *(each.variable for each in query.all(tree.Bind)),
        ]
        bound = {f"?{variable.name}" for node in binding for variable in node.all(tree.Variable)} - slots
        name = min({f"?{variable.name}" for variable in query.all(tree.Variable)} - bound - slots, default="")
        return name and f"nothing in the pattern binds {name}.{suggestion(name, bound)}"

    def _columns(self) -> list[str]:
        """The engine tries it with a term in each slot, as it will be run, and finds what the grammar allows."""
        with self._as_mistakes(), TimeLimited(_columns_of, _TRIAL_SECONDS) as limited:
            query = runnable(parse(_SLOT_VARIABLE.sub("<urn:slot>", self._query), self._prefixes))
            return _columns_of(query) if self._shipped else limited.call(query)

    def _output(self, column: str) -> Output:
        stated = next((each.type for each in self._entry.outputs if each.name == column), None)
        shown = self._analysis.properties_of(column)
        return Output(
            column,
            (stated and self._terms.expand(stated)) or self._analysis.class_of(column) or RESOURCE,
            tuple((RESOURCE, iri) for iri in (self._facts.all_properties() if shown is None else sorted(shown))),
            self._analysis.worded_as(column),
            computed="quotient" if column in quotients(self._parsed.tree) else "",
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
        own = self._prologue.declared.get(prefix)
        if (iri := self._terms.expand(name) if own is None else own + local) is None:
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
        return _SLOT_VARIABLE.sub(lambda match: slots.get(match[0], match[0]), text)

    def _mistake(self, cause: str) -> InputError:
        return InputError(self._message(cause))

    def _absent(self, cause: str) -> InputError:
        return NotInGraphError(self._message(cause))

    def _message(self, cause: str) -> str:
        return f"{self._place}: {cause}{'' if cause.endswith('?') else '.'}"


def _columns_of(query: str) -> list[str]:
    with engine_errors(query):
        result = ox.Store().query(query)
    return [variable.value for variable in result.variables] if isinstance(result, ox.QuerySolutions) else []
