"""What is known of the things at one end of a link."""

from dataclasses import dataclass, replace

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.class_kinds import Kind
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_under
from kgqa_pipeline.wording.english import singular_of
from kgqa_pipeline.wording.field_senses import head_word, is_a

PLACES = ("location.n.01", "structure.n.01", "facility.n.01")
# What people come together for, and is soon over.
OCCASIONS = ("social_event.n.01", "gathering.n.01")
# What stays in force from its date on.
_STANDING = ("legal_document.n.01", "agreement.n.01", "permission.n.01", "danger.n.01")
_HAPPENINGS = ("event.n.01", "message.n.02", "document.n.01")


@dataclass(frozen=True)
class End:
    """One end of a link: the nouns of its class and superclasses, and whether the other end has only one."""

    nouns: tuple[str, ...]
    only_one: bool
    person: bool = False
    # Each is a part of something that points to it.
    owned: bool = False
    kind: Kind = "thing"
    # It has a date, or belongs to an event that has.
    dated: bool = False
    # The participles in the labels of its dates, which tell what is over.
    undergone: frozenset[str] = frozenset()
    # Each is an entry in a log: it has one date and no name, and is no physical object.
    logged: bool = False
    # No other link joins its class to that of the other end.
    unrivalled: bool = False
    # Those of its nouns that are for a subclass, to which all that the link leads to belong.
    narrower: frozenset[str] = frozenset()

    @property
    def noun(self) -> str:
        return "".join(self.nouns[:1])

    def is_a(self, role: str) -> bool:
        endings = f" {role}", f" {singular_of(role)}"
        return any(f" {noun}".endswith(endings) or noun.replace(" ", "") == role for noun in self.nouns)

    def goes_by(self, role: str) -> bool:
        """Whether its own noun says as much as the role. "Party" does not say "client"."""
        return replace(self, nouns=tuple(each for each in self.nouns if each not in self.narrower)).is_a(role)

    def undergoes(self, verb: str) -> bool:
        """Whether people use the verb with such an object: they teach a course, but do not train one."""
        nouns = (*self.nouns, *["person"] * self.person)
        # Anything can be kept or sent, any goods passed on, and any work made.
        is_goods = self.kind == "thing" and not (self.happened or self.acts)
        is_general = verbs.keeps(verb) or verbs.sends(verb) or (is_goods and verbs.transfers(verb))
        is_general = is_general or (self.kind == "work" and verbs.creates(verb))
        return is_general or any(verb in verbs.usual_with(head_word(noun)) for noun in nouns)

    def is_a_kind_of(self, noun: str) -> bool:
        """By the dictionary, as a medication is a drug."""
        return self.is_under(*(each.concept for each in senses(singular_of(noun), "n")))

    @property
    def is_a_place(self) -> bool:
        return self.kind == "place" or (self.kind == "thing" and self.is_under(*PLACES))

    def is_under(self, *concepts: str) -> bool:
        """Whether its own noun is often for a kind of one of WordNet's concepts."""
        return is_a(self.noun, *concepts)

    @property
    def acts(self) -> bool:
        """It is a person or a body of people."""
        return (
            self.person
            or self.kind == "organisation"
            or any(share_under(head_word(noun), *verbs.AGENTS) > 0.55 for noun in self.nouns)
        )

    @property
    def happens(self) -> bool:
        """It is an event, or the record of one, so that what was done to it is past."""
        return self.kind == "event" or (self.kind == "thing" and not self.acts and self.is_under(*_HAPPENINGS))

    @property
    def happened(self) -> bool:
        """It is told of in the past."""
        return self.logged or (self.dated and self.happens)

    @property
    def is_over(self) -> bool:
        return self.happened and not self.stands

    @property
    def stands(self) -> bool:
        """A licence was granted on some day, but still has its operator."""
        return share_under(head_word(self.noun), *_STANDING) > 0.15 if self.nouns else False
