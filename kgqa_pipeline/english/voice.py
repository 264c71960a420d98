"""What one wording is made with: the lexicon's words, and its own choices among ways to say the same."""

from dataclasses import replace
from typing import TypeVar

from kgqa_pipeline.english.senses import is_evident_kind, is_vague
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.graph.vocabulary import LABEL, RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.ontology.statistics import Step
from kgqa_pipeline.wording.dictionary.forms import verb_form, verb_of
from kgqa_pipeline.wording.english import plural_of
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.predicates import CONTAIN, CONTAINMENT, HAVE, IN, POSSESSIVE, Predicate
from kgqa_pipeline.wording.verbs import is_act_of

Option = TypeVar("Option")
_THING, _NAME = Noun("thing", "things"), Noun("name", "names")


class Voice:
    """The plain voice, which names a template, has no key. `typed` says whether mentions come with their class."""

    def __init__(self, frames: Frames, lexicon: Lexicon, key: int | None = None, *, typed: bool = True) -> None:
        self.frames, self.lexicon, self.typed = frames, lexicon, typed
        self.plain, self._choices = key is None, key or 0

    def vary(self, *options: Option) -> Option:
        self._choices, chosen = divmod(self._choices, len(options))
        return options[chosen]

    def order(self, wanted: str, *verbs: str) -> str:
        """By one of the verbs that its words do not repeat, as "find the found objects" would."""
        words = {*wanted.split()}
        apt = [each for each in verbs if words.isdisjoint(_forms(each.split()[0]))]
        return f"{self.vary(*apt or verbs)} {wanted}."

    def noun(self, class_iri: str) -> Noun:
        noun = _THING if class_iri == RESOURCE else self.lexicon.noun(class_iri)
        assert noun is not None
        return noun

    def words(self, value: m.Value) -> FieldWords:
        words = self.lexicon.words_of(value)
        assert words is not None
        field = value.field
        if (
            field.property == LABEL
            and not (value.holder or field.language)
            and self.lexicon.label_is_the_name(field.owner)
        ):
            return replace(words, noun=_NAME)
        return words

    def predicate(self, link: m.Link) -> Predicate:
        first = self._predicate(link.steps[0])
        if len(link.steps) == 1:
            return replace(first, adverb="directly") if link.directly else first
        if first in CONTAINMENT and all(self._predicate(step) == first for step in link.steps[1:]):
            return first
        # Other words hold of one step alone: what is bolted to a rack in a room is not bolted to the room.
        frame = self.frames.of_link(link)
        assert frame is not None
        if frame.kind == "containment":
            return IN if frame.is_inside else CONTAIN
        return POSSESSIVE if frame.is_owned else HAVE

    def role(self, link: m.Link, *, known: bool = False) -> Noun | None:
        """What the link's targets are to its source, if that says all that their class does.

        They are `known` where the sentence goes on to something that the graph states of them.
        """
        step = link.steps[-1]
        role = self._predicate(step).role if len(link.steps) == 1 or step.target == RESOURCE else ""
        if step.target == RESOURCE:
            words = None if role else self.lexicon.property_words(step.property, "other")
            return Noun(role, plural_of(role)) if role else words.noun if words else None
        if not role and link.steps == (step,) and isinstance(step, m.Shortcut) and not step.inverse:
            words = self.lexicon.property_words(step.property, "other")
            role = words.noun.singular if words else ""
        if not role and link.steps == (step,) and not self.is_called_by_its_class(link):
            role = self.lexicon.role_noun(step) or ""
        if not role or link.any_depth:
            return None
        fills = self.lexicon.fills_role_if_known if known else self.lexicon.fills_role
        # A "hiring organization" has said its class.
        says_its_class = role.endswith(f" {self.noun(step.target).singular}")
        if (
            step.needs_type
            and not says_its_class
            and not fills(step.target, step.property, not step.inverse, step.source)
        ):
            return None
        return replace(self.noun(step.target), singular=role, plural=plural_of(role))

    def is_called_by_its_class(self, link: m.Link) -> bool:
        """As the department that one works in is "their department"."""
        is_plain = len(link.steps) == 1 and not link.directly
        return is_plain and self.lexicon.role_noun(link.steps[0]) == self.noun(link.target).singular

    def needs_no_type(self, class_iri: str) -> bool:
        """Whether a name alone says what it names."""
        noun = self.noun(class_iri)
        evident = not self.plain and (is_evident_kind(noun.singular) or is_vague(noun.singular))
        return class_iri == RESOURCE or noun.person or evident or self.lexicon.is_in_its_names(class_iri)

    def _predicate(self, step: Step) -> Predicate:
        said = self.lexicon.predicate(step)
        assert said is not None
        if (verb := _done(said)) and is_act_of(self.noun(step.source).singular, verb):
            return replace(said, participle="made") if said.preposition == "by" else Predicate("be", said.preposition)
        if verb and said.preposition in ("in", "on") and is_act_of(self.noun(step.target).singular, verb):
            return Predicate("be", said.preposition)  # Nothing is "ordered in an order".
        is_bare = said == Predicate(said.verb, tense=said.tense, inverted=said.inverted)
        if is_bare and is_act_of(self.noun(step.source if said.inverted else step.target).singular, said.verb):
            return replace(said, verb="make")
        return said


def _forms(verb: str) -> tuple[str, ...]:
    return verb, verb_form(verb, "VBZ"), verb_form(verb, "VBN")


def _done(said: Predicate) -> str:
    """The verb of a plain passive such as "are supervised by"."""
    is_plain = said == Predicate("be", said.preposition, said.participle, tense=said.tense)
    return (is_plain and said.participle and verb_of(said.participle, "VBN")) or ""
