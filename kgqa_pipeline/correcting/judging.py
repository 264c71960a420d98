"""Judging a model's words: their form, their grammar, their direction, and whether another term has them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from kgqa_pipeline.correcting.present import Occurrence, PresentWords
from kgqa_pipeline.correcting.proposals import Proposal
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wordings import sentence
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.numbering import with_slots
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.statistics import Field, Step
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.english import PREPOSITIONS, as_spoken, head_of, plural_of
from kgqa_pipeline.wording.entries import LexiconFile
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.phrases import as_noun, as_verb_phrase
from kgqa_pipeline.wording.predicates import GAP, HAVE, HAVING, INSIDE, Predicate, parse

_MOST_WORDS = 7
_WORDS = re.compile(r"[^\W_]+(?:[ '’/-][^\W_]+)*")
# Camel case, and a term's code such as P131.
_FROM_A_SCHEMA = re.compile(r"[a-z]{2}[A-Z]|^[A-Za-z]\d+[a-z]? ")


@dataclass(frozen=True)
class Grounds:
    """What words are judged by, in any language."""

    facts: GraphFacts
    frames: Frames
    # The lexicon with one more file.
    amended: Callable[[LexiconFile], Lexicon]
    # These two by IRI, for every term of the graph.
    terms: Mapping[str, PresentWords]
    occurrences: Mapping[str, Occurrence]


@dataclass(frozen=True)
class Judge(Grounds):
    lexicon: Lexicon

    def judged(self, proposals: Mapping[str, Proposal]) -> dict[str, Proposal]:
        """By IRI. Words that two terms are given tell neither from the other, so both lose them."""
        said = {iri: [_heard(each.words for each in term.phrases.values())] for iri, term in self.terms.items()}
        offered = {iri: each.words for iri, each in proposals.items() if each.is_taken}
        for iri, words in offered.items():
            said[iri].append(_heard(words.values()))
        judged = dict(proposals)
        for iri, words in offered.items():
            present, proposed = said[iri]
            judged[iri] = (
                Proposal() if proposed == present else Proposal(words, next(self._faults(iri, words, said), ""))
            )
        return judged | dict(self._in_sentences({iri: each for iri, each in judged.items() if each.is_taken}))

    def _faults(self, iri: str, words: Mapping[str, str], said: Mapping[str, list[tuple[str, ...]]]) -> Iterator[str]:
        """Each check takes it that the earlier ones passed."""
        occurrence = self.occurrences[iri]
        for key, text in words.items():
            yield from faults_of_form(key, text)
            is_noun = key in ("singular", "plural", "noun")
            yield from _faults_of_noun(key, text, words) if is_noun else _faults_of_verb(text)
        if "forward" in words and isinstance(occurrence, Step):
            yield from self._faults_of_direction(occurrence, parse(words["forward"]), parse(words["backward"]))
        if "when_true" in words and isinstance(occurrence, Field):
            yield from self._faults_of_truth(occurrence, parse(words["when_true"]), parse(words["when_false"]))
        heard = _heard(words.values())
        if "noun" in words and isinstance(occurrence, Field) and heard[0] in said[occurrence.owner][0]:
            yield "it only repeats what has the value"
        for other in self._rivals(iri):
            if any(heard[0] == theirs[0] for theirs in said[other]):
                yield f"{self.terms[other].name} has the same words"

    def _faults_of_direction(self, step: Step, forward: Predicate, backward: Predicate) -> Iterator[str]:
        symmetric = any(each.symmetric for each in self.facts.relations(step.source) if each.step == step)
        if _relation(forward) == _relation(backward):
            if not symmetric:
                yield "it says the same in both directions"
        elif self._is_turned(forward, step) or self._is_turned(backward, m.backwards(step)):
            yield "forward and backward seem swapped"

    def _is_turned(self, proposed: Predicate, step: Step) -> bool:
        """Whether it says of the step's source what the present words, or the name of its class, say of the target."""
        own, other = self.lexicon.predicate(step), self.lexicon.predicate(m.backwards(step))
        target = self.lexicon.noun(step.target)
        assert own
        assert other
        assert target
        if _relation(proposed) in (_relation(own), _relation(own.verbal)):
            return False
        # As in "pumps are the supplier of a supplier".
        is_one = proposed.verb == "be" and proposed.complement.endswith((target.singular, target.plural))
        if is_one and proposed.preposition == "of" and step.source != step.target:
            return True
        return _relation(proposed) in (_relation(other), _relation(other.verbal))

    def _faults_of_truth(self, field: Field, when_true: Predicate, when_false: Predicate) -> Iterator[str]:
        present = self.lexicon.field(field)
        if when_true == when_false:
            yield "it says the same for true and false"
        elif present and (when_true == present.when_false or when_false == present.when_true):
            yield "true and false seem swapped"

    def _rivals(self, iri: str) -> Iterator[str]:
        """The terms that a question could be taken to mean, were they said alike."""
        sort, holders = self.terms[iri].sort, self._holders
        others = (other for other, term in self.terms.items() if other != iri and term.sort == sort)
        return (other for other in others if sort == "class" or holders[iri] & holders[other])

    @cached_property
    def _holders(self) -> dict[str, set[tuple[str, str]]]:
        """For each property: the classes that have it, each with the class that it leads to."""
        found = defaultdict(set)
        for iri in self.facts.inventory.classes:
            for attribute in self.facts.attributes(iri):
                found[attribute.field.property].add((iri, RESOURCE))
            for step in (each.step for each in self.facts.relations(iri) if not each.step.inverse):
                found[step.property].add((iri, step.target))
        return found

    def _in_sentences(self, proposals: Mapping[str, Proposal]) -> Iterator[tuple[str, Proposal]]:
        file: dict[str, dict[str, dict[str, str]]] = {"classes": {}, "properties": {}}
        for iri, proposal in proposals.items():
            file[self.terms[iri].section][iri] = proposal.words
        lexicon = self.amended(LexiconFile.model_validate(file))
        voice, short = Voice(self.frames, lexicon), self.facts.inventory.prefixes.shorten
        for iri, proposal in proposals.items():
            meanings = trials(self.occurrences[iri])
            said = tuple(SLOT.sub("X", sentence(with_slots(each, short), voice)) for each in meanings)
            if stutter := re.search(r"\b(\w+) \1\b", " ".join(said)):
                yield iri, replace(proposal, fault=f"a question would say '{stutter[0]}'")
            else:
                yield iri, replace(proposal, sentences=said)


def trials(occurrence: Occurrence) -> list[m.Meaning]:
    """The simplest questions that say each of its phrases."""
    if isinstance(occurrence, str):
        return [m.Count(m.Members(occurrence))]
    if isinstance(occurrence, Step):
        if occurrence.target == RESOURCE:
            return [m.Values(m.Named(occurrence.source), m.Along(m.link_of(occurrence), m.Members(RESOURCE)))]
        steps = occurrence, m.backwards(occurrence)
        return [m.Listing(m.Members(each.source, (m.Linked(m.link_of(each), m.Named(each.target)),))) for each in steps]
    value = m.Value(occurrence)
    if occurrence.kind == "boolean":
        return [m.Listing(m.Members(occurrence.owner, (m.Flag(value, truth, ""),))) for truth in (True, False)]
    return [m.Values(m.Named(occurrence.owner), value)]


def _heard(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(as_spoken, phrases))


def faults_of_form(key: str, text: str) -> Iterator[str]:
    gaps = int(key in ("forward", "backward"))
    if text.count(GAP) != gaps or text.startswith(GAP):
        yield f"'{key}' needs a verb and then one {GAP}" if gaps else f"'{key}' takes no {GAP}"
    if not _WORDS.fullmatch(text.replace(GAP, "X")) or _FROM_A_SCHEMA.search(text):
        yield f"'{key}' is not plain words"
    if len(text.split()) > _MOST_WORDS:
        yield f"'{key}' has more than {_MOST_WORDS} words"


def _faults_of_noun(key: str, text: str, entry: Mapping[str, str]) -> Iterator[str]:
    words = text.split()
    head = words[head_of(words)]
    # A word that the dictionary lacks may be a trade's own noun.
    other_part = not forms.lemmas(head, "n") and any(forms.lemmas(head, part) for part in ("v", "a", "r"))
    leads = as_noun(text.lower()) != text.lower() or words[0].lower() in ("is", "has")
    if leads or {words[0], words[-1]} & PREPOSITIONS or other_part:
        yield f"'{text}' is no bare noun"
    if key == "singular" and forms.singular(head) != head:
        yield f"'{text}' is no singular"
    if key == "plural":
        in_the_singular = " ".join(forms.singular(word) if word == head else word for word in words)
        if text != plural_of(entry["singular"]) and (in_the_singular != entry["singular"] or text == in_the_singular):
            yield f"'{text}' is not the plural of '{entry['singular']}'"


def _faults_of_verb(text: str) -> Iterator[str]:
    predicate = parse(text)
    if predicate.possessive:
        return
    is_verb = predicate.is_auxiliary or predicate.verb in forms.lemmas(predicate.verb, "v")
    # A person's slip is mended. A model's shows that it did not follow the task.
    if not is_verb or as_verb_phrase(text) != text:
        yield f"'{text}' does not begin with a verb for a plural subject"
    if GAP in text and predicate.verb == "be" and not (predicate.preposition or predicate.after):
        yield f"'{text}' lacks a preposition"


def _relation(predicate: Predicate) -> tuple[str, bool]:
    """What it says, and whether its subject is the one that does or holds. "Are fed by" is "feed" the other way."""
    plain, direct = replace(predicate, inverted=False, adverb="", tense="present"), not predicate.inverted
    if plain in HAVING and plain != HAVE:
        return "contain", direct
    if plain in INSIDE:
        return "contain", not direct
    if plain.participle and not plain.complement:
        verb = forms.verb_of(plain.participle, "VBN") or plain.participle
        if plain.is_passive and plain.preposition == "by":
            return verb, not direct
        if not plain.is_passive:
            return f"{verb} {plain.preposition}".strip(), direct
    return plain.said(), direct
