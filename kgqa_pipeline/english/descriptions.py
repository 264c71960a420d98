"""Questions that ask what one thing is, or how the graph is modelled."""

from typing import NamedTuple

from kgqa_pipeline.english import things
from kgqa_pipeline.english.asking import EnglishAsking
from kgqa_pipeline.english.numerals import how_many
from kgqa_pipeline.english.phrases import EnglishNounPhrase
from kgqa_pipeline.english.senses import is_vague
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.english import with_article
from kgqa_pipeline.wording.glossary import Noun


class DescriptionWords(NamedTuple):
    """These questions do not compose, so each is written out whole."""

    question: str
    # Follows "tell me" or "can you tell me".
    indirect: str
    fronted: str
    search: str


_ALL_ABOUT = DescriptionWords(
    "what do we know about {it}?",
    "everything we have on {it}",
    "what information do we have on {it}?",
    "all details of {it}",
)
_CLASSES = DescriptionWords(
    "which classes does {it} belong to, including the more general ones?",
    "all the classes that {it} belongs to",
    "what are all the types of {it}, including broader ones?",
    "all classes of {it}, including superclasses",
)
_KIND = DescriptionWords(
    "what kind of {kind} is {it}, exactly?",
    "exactly what kind of {kind} {it} is",
    "I came across {it}. What kind of {kind} is it, exactly?",
    "what kind of {kind} is {it}",
)
_BUT = "apart from those of RDF and OWL"
_SCHEMA = {
    "subclasses": DescriptionWords(
        "what are all the kinds of {kind} that the ontology defines?",
        "all the subclasses of {kind} in the ontology",
        "in the ontology, which classes come under {kind}, at any level?",
        "all subclasses of {kind}, at any level",
    ),
    "direct_subclasses": DescriptionWords(
        "what are the direct subclasses of {kind}?",
        "which classes come directly under {kind} in the ontology",
        "in the ontology, what kinds of {kind} are there, just one level down?",
        "direct subclasses of {kind}",
    ),
    "superclasses": DescriptionWords(
        "what is {one} a kind of, all the way up the hierarchy?",
        "all the more general classes that {one} falls under",
        "in the ontology, which classes are above {kind}, at any level?",
        "all superclasses of {kind}",
    ),
    "census": DescriptionWords(
        "which kinds of {kind} are there, and how many of each?",
        "which kinds of {kind} we have, and how many of each",
        "how many do we have of each kind of {kind}, including subtypes?",
        "number of {many} by subclass",
    ),
    "commonest": DescriptionWords(
        "what are the {few} most common kinds of {kind}, at any level, and how many are there of each?",
        "the {few} most common kinds of {kind}, at any level, and how many we have of each",
        "of all the subclasses of {kind}, which {few} have the most instances, and how many?",
        "top {few} subclasses of {kind} by number of instances, with counts",
    ),
    "properties": DescriptionWords(
        "what properties can {one} have, including inherited ones?",
        "which properties the ontology allows {one} to have, including inherited ones",
        "according to the ontology, what are all the properties that {one} can have?",
        "{kind} properties in the ontology, including inherited ones",
    ),
    "links": DescriptionWords(
        "what can {one} be linked to in the ontology, and by which of its properties?",
        "what the ontology lets {one} link to, and by which properties",
        "according to the ontology, what can {one} point to, and through which properties?",
        "all object properties that {one} can have, with their ranges",
    ),
    "via": DescriptionWords(
        "in the ontology, which two properties lead from {one} to {another}, and through which class?",
        "how the ontology leads from {one} to {another}, with both properties and the class in between",
        "in the ontology, which class lies between {one} and {another}, and which two properties lead there?",
        "two-step path from {kind} to {other_kind} in the ontology, with properties and middle class",
    ),
    "usage": DescriptionWords(
        "which properties do {many} actually have in the data?",
        "which properties are used to describe {many} in the data",
        "looking at the data, what properties are recorded for {many}?",
        "properties recorded for {many}",
    ),
    "modelling": DescriptionWords(
        "what specific kinds of thing are {many} linked to or from, and by which properties?",
        "which specific classes {many} are linked to or from in the data, and by which properties",
        "in the data, which specific classes are {many} linked to or from, and how?",
        "incoming and outgoing links of {many}, with the specific classes they connect to",
    ),
    "between": DescriptionWords(
        "which properties link {many} and {others} in the data?",
        "which properties connect {many} and {others} in the data",
        "how are {many} and {others} linked to each other in the data?",
        "properties that link {many} and {others}",
    ),
    "difference": DescriptionWords(
        "which properties do {many} have in the data that {others} don't, and vice versa?",
        "which properties {many} have that {others} lack, and vice versa",
        "compare {many} with {others}. Which properties does each have that the other lacks?",
        "properties recorded for {many} but not {others}, and vice versa",
    ),
    "classes": DescriptionWords(
        f"which classes does the graph use, {_BUT}, and how many instances does each have?",
        f"what kinds of things the graph holds, {_BUT}, and how many of each",
        f"{_BUT}, how many instances are there of each class in use?",
        f"number of instances per class in use, {_BUT}",
    ),
    "main_classes": DescriptionWords(
        f"{_BUT}, what are the {{several}} biggest leaf classes, and how many instances does each have?",
        f"the {{several}} biggest leaf classes, {_BUT}, and how many instances each has",
        f"which {{several}} leaf classes have the most instances, {_BUT}, and how many?",
        f"top {{several}} leaf classes by number of instances, {_BUT}, with counts",
    ),
    "vocabularies": DescriptionWords(
        f"which namespaces do the classes used in the graph come from, {_BUT}?",
        f"which vocabularies the graph takes its classes from, by namespace, {_BUT}",
        f"{_BUT}, which namespaces does the graph take its classes from?",
        f"namespaces of the classes in use, {_BUT}",
    ),
}


class WrittenOut(EnglishAsking):
    def __init__(self, voice: Voice, sayings: DescriptionWords, **words: str) -> None:
        super().__init__(voice)
        self._said = DescriptionWords(*(each.format(**words) for each in sayings))

    def topic(self) -> EnglishNounPhrase:
        return EnglishNounPhrase(self._said.indirect)

    def question(self) -> str:
        return self._said.question

    def order(self) -> str:
        return f"{self.voice.vary('tell me', 'show me')} {self._said.indirect}."

    def request(self) -> str:
        frames = ("can you tell me {}?", "could you show me {}?", "I'd like to know {}.")
        return self.voice.vary(*frames).format(self._said.indirect)

    def fronted(self) -> str:
        return self._said.fronted

    def search(self) -> str:
        return self._said.search

    def elliptic(self) -> str:
        return f"and {self.question()}"


class Portraying(WrittenOut):
    def __init__(self, voice: Voice, asked: t.Portrait) -> None:
        sayings = _CLASSES if asked.only_classes else _ALL_ABOUT
        super().__init__(voice, sayings, it=things.noun_phrase(asked.subject, voice).text)


class Classifying(WrittenOut):
    def __init__(self, voice: Voice, subject: t.Mentioned) -> None:
        noun = voice.noun(subject.class_iri)
        # "What kind of person" would ask for a character.
        kind = "thing" if voice.plain or noun.singular == "person" or is_vague(noun.singular) else _kind(noun)
        super().__init__(voice, _KIND, kind=kind, it=things.noun_phrase(subject, voice).text)


class AboutAClass(WrittenOut):
    def __init__(self, voice: Voice, asked: m.Schema) -> None:
        few, several = (how_many(t.Superlative(True, places)) for places in (m.COMMONEST_KINDS, m.COMMONEST_CLASSES))
        words = {"few": few, "several": several}
        if not asked.is_overall:
            noun, other = voice.noun(asked.class_iri), voice.noun(asked.other or asked.class_iri)
            words |= {"kind": _kind(noun), "one": with_article(noun.singular), "many": noun.plural}
            words |= {"other_kind": _kind(other), "another": with_article(other.singular), "others": other.plural}
        super().__init__(voice, _SCHEMA[asked.asks], **words)


def _kind(noun: Noun) -> str:
    """A mass noun needs no unit here: there are kinds of equipment, not kinds of piece of equipment."""
    return noun.singular.removeprefix("piece of ")
