"""An answerable question with a name that fits nothing in the place of a real one."""

from dataclasses import replace
from functools import cache

from kgqa_pipeline.answers.gold import UnsoundError
from kgqa_pipeline.artifacts.hashing import pick
from kgqa_pipeline.corpus.no_answer import Unanswerable
from kgqa_pipeline.graph.vocabulary import RESOURCE, TYPE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import slots_of
from kgqa_pipeline.meanings.query import group
from kgqa_pipeline.meanings.slots import Slot
from kgqa_pipeline.questions.unanswerable.asking import ClassAsker, Seed, no_rows, proof_of
from kgqa_pipeline.questions.unanswerable.made_up_names import MadeUpNames
from kgqa_pipeline.templates.template import Template

_PART = '""'


class UnknownEntity:
    def __init__(self, asker: ClassAsker, made_up: MadeUpNames) -> None:
        self._asker, self._made_up, self._search = asker, made_up, cache(self._search_of)

    def suits(self, template: Template) -> bool:
        return bool(_needed_entities(template))

    def question(self, seed: Seed) -> Unanswerable:
        asker, slot = self._asker, pick(_needed_entities(seed.template), seed.key)
        real = asker.mention_in(seed, slot)
        made_up = self._made_up.made_up_name(slot.class_iri, real.text, seed.key)
        if made_up is None:
            raise UnsoundError("no name is both like its class's and far from all")
        called = {seed.binding[slot].term: replace(real, text=made_up.name, found_by="", known_as="")}
        units = asker.units(seed.template, seed.fillers, seed.paraphrase)
        said = asker.worded(seed, seed.binding, called=called, units=units)
        # The query reads every name of the class. `made_up_name` has searched the same texts, and more, by an index.
        proof = proof_of(self._search(slot.class_iri).replace(_PART, f'"{made_up.telling}"'), no_rows("thing"))
        identity, name = seed.draft.question.id, made_up.name
        return asker.question(seed, "unknown_entity", identity, said, proof, reply={"name": name}, name=name)

    def _search_of(self, class_iri: str) -> str:
        short = self._asker.terms.short
        path = "|".join(map(short, self._made_up.naming_properties(class_iri)))
        tests = (f"CONTAINS(LCASE(STR({each})), {_PART})" for each in ("?thing", "?name")[: 1 + bool(path)])
        lines = [f"?thing {short(TYPE)} {short(class_iri)} .", path and f"OPTIONAL {{ ?thing {path} ?name }}"]
        pattern = "\n".join([*filter(None, lines), f"FILTER({' || '.join(tests)})"])
        return self._asker.terms.with_prefixes(f"SELECT DISTINCT ?thing WHERE {group(pattern)}")


def _needed_entities(template: Template) -> list[Slot]:
    """The slots without whose entities no part of the question has an answer. Of "A or B", neither is needed."""
    slots = [slot for slot in template.slots if not slot.property and slot.class_iri != RESOURCE]
    if template.meaning is None:
        is_plain = len(slots) == 1 and not (template.manual and template.manual.series)
        return slots if is_plain else []
    spared = {slot for node in template.meaning.walk() if _can_do_without(node, template) for slot in slots_of(node)}
    return [slot for slot in slots if slot not in spared]


def _can_do_without(node: m.Node, template: Template) -> bool:
    is_a_choice = isinstance(node, m.Named) and node.count > 1 and not isinstance(template.meaning, m.Contrast)
    return is_a_choice or isinstance(node, m.Either | m.Not | m.Column)
