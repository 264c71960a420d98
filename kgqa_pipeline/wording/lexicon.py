"""The words for classes, links and values, as the facts that stages read."""

from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from kgqa_pipeline.artifacts.facts import fact
from kgqa_pipeline.graph.arrays import among
from kgqa_pipeline.graph.terms import plain_value
from kgqa_pipeline.graph.vocabulary import COMMENT, LABEL, RESOURCE, SKOS, SUBCLASS, SUBPROPERTY, local_name
from kgqa_pipeline.meanings.algebra import Value
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.statistics import Field, Step
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.ontology.unit_parts import UnitParts
from kgqa_pipeline.wording.class_kinds import is_vague
from kgqa_pipeline.wording.confidence import DOUBTFUL, STATED, Confidence
from kgqa_pipeline.wording.derive_links import LinkWords, link_words
from kgqa_pipeline.wording.ends import PLACES, End
from kgqa_pipeline.wording.english import unqualified, words_of
from kgqa_pipeline.wording.entries import WORDING_KEYS
from kgqa_pipeline.wording.field_reader import FieldReader
from kgqa_pipeline.wording.field_senses import is_a, names_a_kind
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.predicates import BELONG, HAVE, INSIDE, POSSESSIVE, Pair, Predicate, parse
from kgqa_pipeline.wording.roles import done_by, implied_role, role_predicates
from kgqa_pipeline.wording.spelling import is_word
from kgqa_pipeline.wording.stances import attribute_of, stance_of
from kgqa_pipeline.wording.surroundings import TermSurroundings
from kgqa_pipeline.wording.true_units import TrueUnits
from kgqa_pipeline.wording.value_words import ValueWords

_DEEPEST_CONTAINMENT = 6
_CREATED = Predicate("be", "by", "created", tense="past")


def as_stated(step: Step) -> tuple[str, str, str, bool, bool]:
    """The step in the direction of its triples, as the facts about links take it."""
    if step.inverse:
        return step.target, step.property, step.source, step.from_one, step.to_one
    return step.source, step.property, step.target, step.to_one, step.from_one


class Lexicon(TermSurroundings):
    def __init__(self, inventory: Inventory, terms: TermFacts, glossary: Glossary) -> None:
        super().__init__(inventory, glossary)
        self._usual = cache(self._usual_classes)
        self._attribute_given = cache(self._read_attribute)
        self._terms = terms
        self._units = TrueUnits(inventory, terms, self.glossary)
        self._values = ValueWords(terms, glossary)
        self._fields = FieldReader(inventory, glossary, self._units, self._values)

    @fact
    def confidence(self, iri: str) -> Confidence:
        """In the words for a class or a property."""
        if not self.glossary.evidence(iri).is_link:
            return self._fields.confidence(iri) if self.glossary.evidence(iri).texts else self.glossary.confidence(iri)
        inventory, edges = self._inventory, self._inventory.snapshot.edges(iri)
        subject, value = (
            max(sorted(usual), key=lambda each: len(inventory.ancestors(each, SUBCLASS)), default=RESOURCE)
            for usual in map(inventory.typings.usual_classes, (edges.holders, edges.ends))
        )
        count = len(edges.sources)
        return self.link_confidence(subject, iri, value, len(edges.holders) == count, len(edges.ends) == count)

    @fact
    def link_confidence(
        self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool
    ) -> Confidence:
        """In its label, and in how that is read between these two classes."""
        in_label, label = self.glossary.confidence(property_iri), self.glossary.label(property_iri)
        if in_label == STATED or label is None:
            return in_label
        ends = self._ends(subject, property_iri, value, one_value, one_subject, self.glossary)
        reading = self._derived(property_iri, label.words, *ends).confidence
        found = in_label.at_most(reading.value, reading.evidence)
        # What has no class is asked for by the link's noun.
        words = self._fields.words(property_iri, "other") if value == RESOURCE else None
        return found.at_most(DOUBTFUL, words.doubt) if words and words.doubt else found

    @fact
    def link(self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool) -> Pair | None:
        """The predicates for a triple's subject and for its object, given the classes of the two."""
        pair = self._link(subject, property_iri, value, one_value, one_subject)
        inward = next((side for side, each in enumerate(pair or ()) if each.verbal in INSIDE), None)
        if inward is not None and self._only_cites(property_iri, value if inward else subject, backwards=bool(inward)):
            return None
        if pair is None or inward is None or not self._skips_levels(subject, property_iri, value):
            return pair
        # "In" would be taken to mean at any depth.
        direct = replace(pair[inward].verbal, adverb="directly")
        return (direct.turned, direct) if inward else (direct, direct.turned)

    def _only_cites(self, property_iri: str, inner: str, *, backwards: bool) -> bool:
        """Whether things of the class `inner` are mostly said to be part of what cites them, as another link says."""
        snapshot = self._inventory.snapshot
        if inner == RESOURCE or not self._citing or self.glossary.users_entry(property_iri).frame:
            return False
        edges = snapshot.edges(property_iri) if backwards else snapshot.edges(property_iri).reverse
        held = edges.where(self._inventory.typings.are_members(edges.targets, inner)).pairs
        return any(2 * among(held, snapshot.edges(iri).pairs).sum() > len(held) for iri in self._citing)

    @cached_property
    def _citing(self) -> list[str]:
        entries = ((iri, self.glossary.profiles_entry(iri)) for iri in self._inventory.snapshot.properties)
        return [iri for iri, entry in entries if entry.forward and parse(entry.forward) == Predicate("cite")]

    def _skips_levels(self, subject: str, property_iri: str, value: str) -> bool:
        """Whether following the link several times joins instances of the two classes that once does not."""
        inventory = self._inventory
        if value == RESOURCE or any(
            map(inventory.is_closed, {property_iri} | inventory.ancestors(property_iri, SUBPROPERTY))
        ):
            return False
        edges, are_members = inventory.snapshot.edges(property_iri), inventory.typings.are_members
        walked = direct = edges.where(are_members(edges.sources, subject))
        for _ in range(_DEEPEST_CONTAINMENT):
            walked = walked.then(edges)
            if not among(walked.where(are_members(walked.targets, value)).pairs, direct.pairs).all():
                return True
        return False

    def _link(self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool) -> Pair | None:
        ends = self._ends(subject, property_iri, value, one_value, one_subject, self.glossary)
        inverses = self._inventory.inverses(property_iri)
        if self.glossary.property_entry(property_iri).skip:
            return None
        if attribute := self._attribute_given(subject, property_iri):
            return role_predicates(attribute, *ends)
        if pair := self._stated_link(property_iri, *ends):
            return self._as_had(pair, property_iri, subject, value)
        for inverse in inverses:
            if pair := self._stated_link(inverse, *ends[::-1]):
                return self._as_had(pair, inverse, value, subject)[::-1]
        label = self.glossary.label(property_iri)
        if label is None or self._inventory.is_umbrella(property_iri):
            return None
        forward, backward = self._derived(property_iri, label.words, *ends).pair
        if self._leaves_others_out(subject, property_iri, value, one_value, one_subject):
            return None
        for inverse in inverses:
            if backward.inverted and not backward.possessive and (other := self.glossary.label(inverse)):
                candidate = link_words(other.words, *ends[::-1]).pair[0]
                backward = backward if candidate.inverted else candidate
        return forward, backward

    @fact
    def names_describe(self, class_iri: str) -> bool:
        """Whether its members' names say what people are, as a nationality's do and a language's do not."""
        noun = "" if class_iri == RESOURCE else self.singular(class_iri)
        names = [unqualified(name) for each in self._some_names(class_iri) for name in each[:1]] if noun else []
        return any(names) and stance_of(noun, [*filter(None, names)], (), (), of_people=True) == "state"

    def _is_reworded(self, property_iri: str) -> bool:
        return bool(self.glossary.users_entry(property_iri).model_fields_set & WORDING_KEYS)

    def _as_had(self, pair: Pair, property_iri: str, subject: str, value: str) -> Pair:
        """People have what describes them, though a vocabulary makes them its members."""
        if BELONG not in pair or self._is_reworded(property_iri):
            return pair
        if not self.names_describe((value, subject)[pair.index(BELONG)]):
            return pair
        return (HAVE, POSSESSIVE) if pair[0] == BELONG else (POSSESSIVE, HAVE)

    def _read_attribute(self, subject: str, property_iri: str) -> str | None:
        """A vocabulary's "category" is a sex, if all that the class has are the adjectives for that."""
        noun, snapshot = self.glossary.profiles_entry(property_iri).noun, self._inventory.snapshot
        if not (noun and names_a_kind(noun)) or self._is_reworded(property_iri) or subject == RESOURCE:
            return None
        some = snapshot.shuffled(snapshot.edges(property_iri).reach(self._inventory.typings.members(subject)), 0, 200)
        names = {plain_value(snapshot.terms[each]) for each in snapshot.edges(LABEL).reach(np.sort(some)).tolist()}
        return attribute_of(names)

    def _derived(self, property_iri: str, label: tuple[str, ...], subject: End, value: End) -> LinkWords:
        inverses = (str(self.glossary.label(iri) or "") for iri in self._inventory.inverses(property_iri))
        comment = self._terms.text(property_iri, COMMENT, SKOS + "definition") or ""
        context, own = ". ".join((comment, *inverses)), tuple(map(str.lower, words_of(local_name(property_iri))))
        found = link_words(label, subject, value, context)
        # A label may have been copied from another property. The comment tells whether the IRI has it right.
        is_borne_out = own and own != label and all(map(is_word, own)) and " ".join(own) in comment.lower()
        if found.confidence.is_doubtful and is_borne_out:
            return max(found, link_words(own, subject, value, context), key=lambda each: each.confidence.value)
        return found

    def predicate(self, step: Step) -> Predicate | None:
        """What is said of the step's source. None for a link that is skipped or has no sayable name."""
        pair = self.link(*as_stated(step))
        return pair and pair[step.inverse]

    def role_noun(self, step: Step) -> str | None:
        """What the step's target is called by its source: "their supervisor", "its department"."""
        return self.role(*as_stated(step), step.inverse)

    @fact
    def role(
        self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool, inverse: bool
    ) -> str | None:
        pair = self.link(subject, property_iri, value, one_value, one_subject)
        if pair is None:
            return None
        said = pair[inverse]
        if said.role:
            return said.role
        # A shipped noun goes with the shipped phrase, so it does not outlast the user's.
        users = self.glossary.users_entry(property_iri)
        given = None if inverse else (users if users.forward else self.glossary.property_entry(property_iri)).noun
        ends = self._ends(subject, property_iri, value, one_value, one_subject, self.glossary)
        # An article's "journal" says more than a vocabulary's "parent resource", and a loan's "book" than its "input".
        given = given if given and not is_vague(given.split()[-1]) else None
        given = "author" if given and not users.noun and said.participle == "written" else given
        is_handled = ends[0].kind == "event" and not ends[1].acts and said == Predicate(said.verb, tense="past")
        implied = implied_role(said, ends[inverse], ends[not inverse], is_only_link=ends[1].unrivalled)
        # So does a review's "film" than its "subject". A "birthplace" or a "publisher" says more than its class.
        is_outdone = given and implied == ends[1].noun and not (ends[1].acts or is_a(given, *PLACES))
        return given if given and (users.noun or not (is_handled or is_outdone)) else implied or given

    @fact
    def property_words(self, property_iri: str, kind: str) -> FieldWords | None:
        return self._fields.words(property_iri, kind)

    @fact
    def happening(self, class_iri: str, property_iri: str, kind: str) -> Predicate | None:
        return self._fields.happening(class_iri, property_iri, kind)

    @fact
    def scaled_by(self, property_iri: str) -> str | None:
        return self._fields.scaled_by(property_iri)

    @fact
    def declared_unit(self, property_iri: str) -> str | None:
        """The unit of all its values."""
        return self._units.unit(property_iri)

    @fact
    def expected_unit(self, property_iri: str) -> str | None:
        return self._units.expected(property_iri)

    @fact
    def false_units(self, property_iri: str) -> tuple[tuple[str, str], ...]:
        return tuple(self._units.false_units(property_iri).items())

    @fact
    def unit_parts(self, property_iri: str) -> UnitParts | None:
        return self._fields.unit_parts(property_iri)

    @fact
    def is_enumerated(self, term: str) -> bool:
        """Whether an IRI is said as one of a fixed set of values, and not by a name."""
        number = self._inventory.snapshot.find(term)
        return number is not None and self._inventory.is_enumerated(number)

    @fact
    def value_words(self, property_iri: str, term: str, grouped: bool) -> str | None:
        return self._values.of(property_iri, term, grouped=grouped)

    @fact
    def reworded_values(self, property_iri: str) -> tuple[tuple[str, str], ...]:
        """The words for those of its texts that are not said as they are stored."""
        return tuple(self._values.reworded(property_iri).items())

    def field(self, field: Field) -> FieldWords | None:
        words = self.property_words(field.property, field.kind)
        if words and words.happening:
            words = replace(words, happening=self.happening(field.owner, field.property, field.kind))
        return words.in_language(field.language) if words and field.language else words

    def words_of(self, value: Value) -> FieldWords | None:
        if value.path:
            # What the data says of its unit stands beside the last step.
            words, last = self.field(value.as_said.field), self.words_of(replace(value, path=""))
            if not (words and last and value.field.kind == "number"):
                return words
            return replace(words, unit=words.unit or last.unit, use="detail" if last.use == "detail" else words.use)
        words = self.field(value.field)
        if not (words and value.holder):
            return words
        if not value.named_by_link:
            # Said of the owner, these would speak of the wrong thing: a hotel is not built when its address is.
            return replace(words, stance="label", scene=None, ranks=(), happening=None)
        step = value.holder.steps[-1]
        held = self.property_words(step.property, value.field.kind)
        holder = self.noun(step.target) if self.predicate(step) == HAVE else None
        unit = self.declared_unit(value.field.property)
        use = "code" if words.use == "name" else held and held.use
        return held and replace(
            held, noun=holder or held.noun, unit=held.unit or unit, use=use or held.use, stance="label"
        )

    def _leaves_others_out(
        self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool
    ) -> bool:
        """ "The writers of X" would be taken for all who wrote it, where only some of those are of the class Writer.

        It goes by the default words, so that a class's new name takes no link away.
        """
        edges, typings = self._inventory.snapshot.edges(property_iri), self._inventory.typings
        defaults = self.glossary.defaults
        label, noun = defaults.label(property_iri), None if value == RESOURCE else defaults.noun(value)
        if not (label and noun and label.words[-1] == noun.singular):
            return False
        ends = self._ends(subject, property_iri, value, one_value, one_subject, defaults)
        if link_words(label.words, *ends).pair[0] != HAVE:
            return False
        linked = edges.targets[typings.are_members(edges.sources, subject)]
        others = linked[~typings.are_members(linked, value)]
        return any(typings.are_members(others, iri).any() for iri in typings.usual_classes(linked) - {value})

    def _stated_link(self, property_iri: str, subject: End, value: End) -> Pair | None:
        entry = self.glossary.property_entry(property_iri)
        forward, backward = (
            parse(text, of_people=end.person) if text else None
            for text, end in ((entry.forward, subject), (entry.backward, value))
        )
        # A vocabulary has one verb for whatever is made, where people have one for each kind.
        if forward == _CREATED and not self._is_reworded(property_iri):
            return done_by("create", subject, value)
        if entry.noun and (not value.nouns or not (forward and backward)):
            by_role = role_predicates(entry.noun, subject, value)
            return (by_role[0] if not value.nouns else forward or by_role[0]), backward or by_role[1]
        said = forward or backward
        if said is None:
            return None
        return forward or said.turned, backward or said.turned

    def _ends(
        self, subject: str, property_iri: str, value: str, one_value: bool, one_subject: bool, glossary: Glossary
    ) -> tuple[End, End]:
        first = self._end(subject, one_subject, self._usual(property_iri, False), glossary)
        second = self._end(value, one_value, self._usual(property_iri, True), glossary)
        unrivalled = self.is_the_only_link(subject, property_iri, value)
        return replace(first, unrivalled=unrivalled), replace(second, unrivalled=unrivalled)

    def _usual_classes(self, property_iri: str, of_values: bool) -> set[str]:
        edges = self._inventory.snapshot.edges(property_iri)
        return self._inventory.typings.usual_classes(edges.ends if of_values else edges.holders)

    def _end(self, class_iri: str, only_one: bool, usual: set[str], glossary: Glossary) -> End:
        if class_iri == RESOURCE:
            return End((), only_one)
        # What nearly all entities at this end are, the rest are too, even if the ontology forgot to say so.
        own, *others = map(glossary.noun, (class_iri, *sorted(self._inventory.ancestors(class_iri, SUBCLASS) | usual)))
        nouns = tuple(noun.singular for noun in (own, *others) if noun)
        below = (iri for iri in usual - {class_iri} if class_iri in self._inventory.ancestors(iri, SUBCLASS))
        narrower = frozenset(noun.singular for noun in map(glossary.noun, below) if noun and own) - {*nouns[:1]}
        end = End(nouns, only_one, owned=class_iri in self._inventory.owned_classes, narrower=narrower)
        if not own:
            return end
        dated, undergone = glossary.is_dated(class_iri), glossary.dated_deeds(class_iri)
        end = replace(end, logged=glossary.is_logged(class_iri))
        return replace(end, person=own.person, kind=own.kind, dated=dated, undergone=undergone)
