"""The moods of a question, which for most follow from one noun phrase."""

from abc import ABC, abstractmethod
from dataclasses import replace

from kgqa_pipeline.english.phrases import Coordinated, EnglishClause, EnglishNounPhrase, conjoined, spaced
from kgqa_pipeline.english.things import Described
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.wording.verbs import deed_of

# For things, which are seen rather than known.
TO_SEE = ("can you show me {}?", "could you look up {}?", "I need {}.", "I'd like to see {}.")
_TO_KNOW = ("can you tell me {}?", "I need to know {}.", "I'd like to know {}.")


class EnglishAsking(ABC):
    """One question in one voice. Each mood is a method, and gives a text whose first letter is not yet a capital."""

    # Of a request, each with a gap for the topic.
    requests: tuple[str, ...] = ("can you tell me {}?", "could you look up {}?", "I need {}.", "I'd like to know {}.")

    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    @abstractmethod
    def topic(self) -> EnglishNounPhrase:
        """What is asked for."""

    @abstractmethod
    def fronted(self) -> str: ...

    def indirect(self) -> str | None:
        """As in "which room X is in", where that is plainer than the topic."""
        return None

    def question(self) -> str:
        return f"{what_is(self.topic())}?"

    def order(self) -> str:
        if indirect := self.indirect():
            return self.voice.order(indirect, "tell me", "find out")
        topic = self.topic()
        return self.voice.order(topic.text, "give me", "find", "show me", "list" if topic.plural else "tell me")

    def request(self) -> str:
        if indirect := self.indirect():
            return self.voice.vary(*_TO_KNOW).format(indirect)
        return self.voice.vary(*self.requests).format(self.topic().text)

    def search(self) -> str:
        topic = self.topic()
        return topic.body if topic.determiner == "the" else topic.text

    def elliptic(self) -> str:
        return f"and {self.topic().text}?"


class InAScene(EnglishAsking):
    """A question that comes after the things that it is about: "of the parts in X, ..."."""

    def __init__(self, preposition: str, scene: EnglishNounPhrase, asking: EnglishAsking) -> None:
        super().__init__(asking.voice)
        self._scene, self._opening, self._asking = scene, f"{preposition} {scene.text},", asking
        self._in_other_words = "out of" if preposition == "of" else "looking at"

    def topic(self) -> EnglishNounPhrase:
        return self._asking.topic()

    def question(self) -> str:
        return f"{self._opening} {self._asking.question()}"

    def order(self) -> str:
        return f"{self._opening} {self._asking.order()}"

    def fronted(self) -> str:
        return f"{self._in_other_words} {self._scene.text}, {self._asking.question()}"

    def request(self) -> str:
        indirect = self._asking.indirect()
        return f"{self._opening} {f'do you know {indirect}?' if indirect else self._asking.request()}"

    def search(self) -> str:
        asked, _, sequel = self.question().partition("?")
        return f"{self._opening} {self.topic().text}" if sequel else asked

    def elliptic(self) -> str:
        return f"and {self.question()}"


def what_is(topic: EnglishNounPhrase) -> str:
    return f"{'who' if topic.person or topic.is_a_party else 'what'} {'are' if topic.plural else 'is'} {topic.text}"


def which(wh: str, things: Described) -> str | None:
    """As in "which breakers in OSLO are open". None if no clause can be its verb."""
    things = _picking_from_its_owner(things)
    clauses, opening = things.clauses, spaced(wh, "of" if things.among else "")
    if not clauses:
        return f"{opening} {things.body()} {'are' if things.plural else 'is'} there"
    last = clauses[-1]
    if (
        _is_only_a_label(things)
        or not last.can_be_asked
        or (last.of and last.inverted and (wh != "how many" or last.open))
    ):
        return None
    if wh == "which" and (asked := who(things)):
        return f"who {asked.after_wh()}"
    if things.is_brief(-1):
        return f"{opening} {things.body(-1)} {last.after_wh()}"
    for kept in (1, 0):
        if things.is_brief(kept) and not any(clause.inverted for clause in clauses[kept:]):
            return f"{opening} {things.body(kept)} {conjoined(clauses[kept:])}"
    if len(clauses) == 2 and not clauses[0].open and not last.inverted:
        return f"{opening} {things.body(-1)} {last.after_wh()}"
    return among(wh, things)


def _is_only_a_label(things: Described) -> bool:
    """Then "the diesel cars" is plainer than any question with a verb: "which cars have the fuel diesel"."""
    last = things.clauses[-1]
    if last.is_slight or (last.owner and last.is_had and not last.predicate.role):
        return not things.among and not things.parts(-1)[1]
    return last.is_had and not (things.among or things.parts()[1])


def _picking_from_its_owner(things: Described) -> Described:
    owned = things.as_owned()
    return owned if owned and owned.clauses else things


def who(things: Described) -> EnglishClause | None:
    """What follows "who", where "which people" or "which writers" would add nothing."""
    if len(things.clauses) != 1 or things.among or things.other:
        return None
    said, noun = things.clauses[0], things.noun.singular
    if isinstance(said, Coordinated) or not said.can_be_asked:
        return None
    is_described = said.predicate.complement and not said.predicate.complement_of_one
    if said.is_had or said.of or said.predicate.role or said.predicate.role_of_other or is_described:
        return None
    is_anyone = noun == "person" or (things.noun.person and not said.open and deed_of(noun) == said.predicate.verb)
    return replace(said, plural=False) if is_anyone else None


def embedded(wh: str, things: Described) -> str | None:
    """As in "which zones X feeds", to follow "tell me". None if a verb would have to wait too long for that."""
    things = _picking_from_its_owner(things)
    if not things.clauses or (things.among and not things.owned) or not things.is_brief(-1) or _is_only_a_label(things):
        return None
    if wh == "which" and (asked := who(things)):
        return f"who {asked.finite()}"
    last = things.clauses[-1]
    is_owned = last.of and last.inverted and wh != "how many"
    # In "which ports deeper than 17 Cape Link serves", nothing shows where the subject starts.
    runs_on = last.inverted and bool(things.parts(-1)[1])
    if is_owned or runs_on or not last.can_be_asked:
        return None
    return spaced(wh, "of" * things.owned, things.body(-1), last.finite())


def among(wh: str, things: Described) -> str | None:
    """As picking by the last clause: "which of the breakers in OSLO are open". A long scope comes first."""
    things = _picking_from_its_owner(things)
    last = things.clauses[-1]
    if not last.can_be_asked or not things.plural or last.is_slight:
        return None
    scope = spaced("the" * (not things.among), things.body(-1))
    if things.is_brief(-1):
        return None if things.owned else f"{wh} of {scope} {last.after_wh()}"
    return f"of {scope}, {'which ones' if wh == 'which' else wh} {last.after_wh()}"
