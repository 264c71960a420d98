"""What English says of a thing that has a link, a flag or a date, in parts that a grammar can inflect."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Literal

from kgqa_pipeline.wording import phrases
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.english import PREPOSITIONS, head_of, is_plural, singular_of, third_person, with_article
from kgqa_pipeline.wording.verbs import (
    deed_of,
    is_participle,
    is_passive,
    is_phrasal,
    is_whole_alone,
)

GAP, MODALS = phrases.GAP, phrases.MODALS
_ADVERBS = ("directly", "last")
_PARTICLES = ("off", "out", "up", "down", "back")
# No space stands before these, as in "use {}'s harbour".
_CLINGING = ("'", "’", ",", "-")
_BE = {"present": ("is", "are"), "past": ("was", "were")}


@dataclass(frozen=True)
class Predicate:
    """Its words stand in this order: verb, adverb, participle, complement, preposition, the other end, after.

    "Were last modified on" is the verb "be" in the past, an adverb, a participle and a preposition.
    """

    # The plain form of the verb that agrees with the subject: "be", "have", "feed", "can".
    verb: str
    preposition: str = ""
    # With "be" it makes a passive. In the perfect it follows "have".
    participle: str = ""
    # "Responsible" in "are responsible for", "members" in "are members of", "a pool" in "have a pool".
    complement: str = ""
    # "As their manager" in "have X as their manager".
    after: str = ""
    adverb: str = ""
    tense: Literal["present", "past", "perfect"] = "present"
    negative: bool = False
    # For a singular subject, where they differ: "a member", "as its manager".
    complement_of_one: str = ""
    after_of_one: str = ""
    # The other end is the subject: "feed" then makes "the zones that X feeds".
    inverted: bool = False
    # What the other end is to this one: the "manager" of "have X as their manager".
    role: str = ""
    # Only one fills that role, so "whose manager is X" can be said.
    sole: bool = False
    # What this end is to the other: the "manager" of "are the manager of X".
    role_of_other: str = ""
    # Reads better where the other end is named or described: "were directed by" for "have as their director".
    by: "Predicate | None" = field(default=None, compare=False)

    @property
    def verbal(self) -> "Predicate":
        return self.by or self

    @cached_property
    def turned(self) -> "Predicate":
        """The same words, for the other end of the link."""
        return replace(self, inverted=not self.inverted)

    @property
    def negated(self) -> "Predicate":
        if not self.negative and self.complement.startswith("no "):
            return replace(self, complement=_affirmed(self.complement), complement_of_one="")
        return replace(self, negative=not self.negative, sole=False, by=self.by and self.by.negated)

    @property
    def possessive(self) -> bool:
        """Said as "of X"."""
        return self == POSSESSIVE

    @property
    def is_having(self) -> bool:
        """Its verb is the "have" that "with" can stand for."""
        return self.verb == "have" and self.tense == "present"

    @property
    def is_passive(self) -> bool:
        return self.verb == "be" and bool(self.participle)

    @property
    def is_past(self) -> bool:
        return self.tense == "past"

    @property
    def is_place(self) -> bool:
        """It only says where its subject is."""
        where = self.preposition in ("in", "at", "on") and self.participle in ("", "located")
        return where and self == Predicate("be", self.preposition, self.participle)

    @property
    def is_plain(self) -> bool:
        """The subject comes first and the other end last."""
        return not self.inverted and not self.after

    @property
    def names_the_role(self) -> bool:
        """False where only the other end's type says what is had: "have the supplier X", never "have X"."""
        return self not in (HAVE, OF)

    @property
    def is_auxiliary(self) -> bool:
        """Whether its verb takes "not", and goes before the subject of a question, without the help of "do"."""
        return self.verb in ("be", *MODALS) or self.tense == "perfect"

    @property
    def drops_its_verb(self) -> bool:
        """Whether it can follow a noun without "that are", given an other end: "parts supplied by X"."""
        leads_on = self.participle or not self.complement or self.complement.split()[0] in PREPOSITIONS
        return self.verb == "be" and bool(leads_on) and not self.role_of_other

    def followed_by(self, following: Sequence[str], *, has_object: bool = True) -> "Predicate":
        """This verb with the words that come after it, each in its part."""
        words = list(following)
        adverb = words.pop(0) if words[1:] and words[0] in _ADVERBS else ""
        takes_participle = self.verb == "be" or self.tense == "perfect"
        participle = words.pop(0) if takes_participle and words and _can_be_participle(words) else ""
        preposition = words.pop() if has_object and words and words[-1] in (*PREPOSITIONS, "than") else ""
        complement = " ".join(words)
        return replace(
            self,
            adverb=adverb,
            participle=participle,
            complement=complement,
            complement_of_one=_of_one(complement),
            preposition=preposition,
        )

    def tells(self, noun: str) -> bool:
        """Whether its verb says what the other end is, as "are supplied by" does of a supplier."""
        if not noun or self.preposition != "by" or self.complement or not self.is_passive:
            return False
        return deed_of(noun.split()[-1]) == (forms.verb_of(self.participle, "VBN") or "")

    def finite(self, *, plural: bool = True) -> str:
        """The verb as it stands in a positive statement."""
        if self.verb == "be":
            return _BE[self.tense][plural]
        if self.is_past:
            return forms.verb_form(self.verb, "VBD")
        return self.verb if plural else third_person(self.verb)

    def rest(self, other: str = "", *, plural: bool = True) -> str:
        """All that follows the verb."""
        complement = self.complement if plural else self.complement_of_one or self.complement
        after = self.after if plural else self.after_of_one or self.after
        if other in ("it", "them") and complement in _PARTICLES and not (self.preposition or self.participle):
            return _spaced(self.adverb, other, complement, after)  # "signed it off"
        before = _spaced(self.adverb, self.participle, complement, self.preposition, other)
        return before + after if after.startswith(_CLINGING) else _spaced(before, after)

    def asked(self, other: str = "", *, plural: bool = True) -> tuple[str, str]:
        """What stands before and after the subject of a question: "does" and "feed X"."""
        rest, negation = self.rest(other, plural=plural), "not" * self.negative
        if self.is_auxiliary:
            return self.finite(plural=plural), _spaced(negation, rest)
        return "did" if self.is_past else "do" if plural else "does", _spaced(negation, self.verb, rest)

    def said(self, other: str = "", *, plural: bool = True) -> str:
        """What follows the subject of a statement: "feeds X". If it is `inverted`, that subject is the other end."""
        if not self.negative:
            return _spaced(self.finite(plural=plural), self.rest(other, plural=plural))
        auxiliary, rest = self.asked(other, plural=plural)
        return f"{auxiliary}{'' if auxiliary == 'can' else ' '}{rest}"


# For the subject of a triple, and for its object.
Pair = tuple[Predicate, Predicate]

ARE = Predicate("be")
WERE = Predicate("be", tense="past")
HAVE = Predicate("have")
PERFECT = Predicate("have", tense="perfect")
POSSESSIVE = HAVE.turned
BELONG = Predicate("belong", "to")
CONTAIN = Predicate("contain")
INCLUDE = Predicate("include")
HAVING = (HAVE, CONTAIN, INCLUDE)
IN = Predicate("be", "in")
AT = Predicate("be", "at")
OF = Predicate("be", "of")
FROM = Predicate("be", "from")
FOR = Predicate("be", "for")
LOCATED = Predicate("be", "in", "located")
PART_OF = Predicate("be", "of", complement="part")
# Said twice over, each of these still means the same.
INSIDE = (IN, PART_OF, LOCATED)
CONTAINMENT = (*INSIDE, CONTAIN)
# The event of a date that is only called a date. It takes no "on".
DATED = Predicate("be", participle="dated")
TOOK_PLACE = Predicate("take", complement="place", tense="past")


@cache
def parse(text: str, *, of_people: bool = False) -> Predicate:
    """From a lexicon file's words for a plural subject: "are in {}", "of {}", or for a flag, "are open"."""
    if text == f"of {GAP}":
        return POSSESSIVE
    if text.startswith(phrases.TURNED):
        return parse(phrases.turned_round(text)).turned
    before, gap, after = (part.strip() for part in text.partition(GAP))
    head, words = _verb_group(before.split(), has_object=bool(gap), of_people=of_people)
    said = replace(head.followed_by(words, has_object=bool(gap)), after=after, after_of_one=_of_one(after))
    is_being = (said.verb, said.participle) in (("be", ""), ("have", "been"))
    one = singular_of(said.complement) if is_being and said.complement else ""
    if one in ("", said.complement) or words[0] in PREPOSITIONS:
        return said
    return replace(said, complement_of_one=one if words[0] == "the" else with_article(one))  # "are members of"


def _verb_group(words: list[str], *, has_object: bool, of_people: bool) -> tuple[Predicate, list[str]]:
    """The verb with its tense and negation, and the words that are left."""
    first, *rest = ["can", "not", *words[1:]] if words[0] == "cannot" else words
    negative = rest[:1] == ["not"]
    rest = rest[negative:]
    if first in ("do", "did") and rest and (negative or first == "did"):
        return Predicate(rest[0], tense="past" if first == "did" else "present", negative=negative), rest[1:]
    if first in ("are", "were"):
        return Predicate("be", tense="past" if first == "were" else "present", negative=negative), rest
    if first not in forms.lemmas(first, "v") and (verb := forms.verb_of(first, "VBD") or forms.verb_of(first, "VBN")):
        leads_on = has_object and rest and rest[0] in PREPOSITIONS
        # "Stored in {}" has only left out its "are". "Studied at {}" is whole, as people's "performed at {}" is.
        is_their_doing = of_people and not senses(first, "a")
        if leads_on and is_passive(first) and not (is_whole_alone(first) or is_their_doing):
            return Predicate("be", negative=negative), [first, *rest]
        return Predicate(verb, tense="past", negative=negative), rest
    # Before a noun a participle is an adjective: "have heated seats".
    acts = (
        rest
        and is_participle(rest[0])
        and (len(rest) == 1 or (has_object and (rest[1] in (*PREPOSITIONS, "a", "an") or is_phrasal(*rest[:2]))))
    )
    perfect = first == "have" and (negative or acts or rest[:1] == ["been"])
    return Predicate(first, tense="perfect" if perfect else "present", negative=negative), rest


def _can_be_participle(words: Sequence[str]) -> bool:
    """ "Run" is one only before "by", and in "scaled versions of" there is none."""
    if len(words) == 3 and words[2] == "of" and is_plural(words[1]) and words[0] != "been":
        return False
    return is_participle(words[0]) or ("by" in words[1:2] and bool(forms.verb_of(words[0], "VBN")))


def _affirmed(denial: str) -> str:
    """ "Gluten" for "no gluten", "a roof" for "no roof", and "still open" for "no longer open"."""
    first, *rest = words = denial.split()[1:]
    if first == "longer" or "than" in rest:
        return " ".join(["still", *rest] if first == "longer" else words)
    noun = " ".join(words)
    return with_article(noun) if singular_of(noun) == noun and forms.is_countable(words[head_of(words)]) else noun


def _of_one(words: str) -> str:
    return " ".join("its" if word == "their" else word for word in words.split()) if "their" in words.split() else ""


def _spaced(*words: str) -> str:
    return " ".join(filter(None, words))
