"""Worded noun phrases and clauses, which keep the features that the words around them depend on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kgqa_pipeline.wording.dictionary.forms import verb_form
from kgqa_pipeline.wording.english import is_plural, joined
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import BELONG, CONTAIN, HAVE, IN, INCLUDE, Predicate

_SLIGHT = tuple(Predicate("be", each) for each in ("for", "of", "by", "with"))


def spaced(*words: str) -> str:
    return " ".join(filter(None, words))


@dataclass(slots=True)
class EnglishNounPhrase:
    body: str
    determiner: str = ""
    plural: bool = False
    person: bool = False
    # It ends in a common noun or that noun's clause, so a clause after it could be taken for that noun's.
    open: bool = False
    # That noun has a clause already, which an "and" could continue.
    trails: bool = False
    # An "and" with a further object cannot follow it, as after "A or B" and "A as their city".
    ends_a_list: bool = False
    # It does without its article after "with", as "blood group B+" does.
    is_a_label: bool = False
    # Its noun has a "with" of its own, so another cannot stand before it.
    has_a_with: bool = False
    # It is asked for by "who", as a firm is when it is called a supplier.
    is_a_party: bool = False
    # Only a pronoun has these: "they" and "their" for "them".
    nominative: str = ""
    possessor: str = ""

    @property
    def text(self) -> str:
        return f"{self.determiner} {self.body}" if self.determiner else self.body

    @property
    def as_subject(self) -> str:
        return self.nominative or self.text


IT = EnglishNounPhrase("it", nominative="it", possessor="its")
THEM = EnglishNounPhrase("them", plural=True, nominative="they", possessor="their")


@dataclass(slots=True)
class EnglishClause:
    """A predicate with its other end, said of a subject that is yet to come."""

    predicate: Predicate
    end: EnglishNounPhrase
    plural: bool
    # Shorter ways to say it after the noun: "of X", and "whose manager is X".
    of: str = ""
    whose: str = ""
    # Can stand before the noun in its place: "cancelled" orders.
    adjective: str = ""
    # That word takes the noun's place too: "defenders", for players who are.
    stands_for: Noun | None = None
    # An adverb before the verb.
    manner: str = ""
    # It only says when its verb happened: "were built in 1990".
    is_a_time: bool = False
    # For a superlative, the noun of the quantity that it goes by.
    ranks_by: str = ""
    # Can stand for the clause and the noun's article: "Acme's".
    owner: str = ""
    # Nothing that is named beside it has such a field, so a "with" after that name is still heard as the noun's.
    is_unmistakable: bool = False

    @property
    def inverted(self) -> bool:
        return self.predicate.inverted

    @property
    def open(self) -> bool:
        return self.end.open

    @property
    def trails(self) -> bool:
        return self.end.trails

    @property
    def can_be_asked(self) -> bool:
        """Nobody asks "which rooms does no pump feed"."""
        return not (self.inverted and self.open)

    @property
    def is_had(self) -> bool:
        """Whether it is a mere "have" with an object, for which "with" or an earlier "have" can stand."""
        predicate = self.predicate
        # In "have as their manager a person who ...", the object is not next to the verb.
        is_shifted = predicate.role and predicate.complement
        return predicate.is_having and not (predicate.inverted or predicate.negative or self.manner or is_shifted)

    @property
    def is_slight(self) -> bool:
        """It is a preposition that follows a noun well, but not "are": nobody asks which visits "are for" someone."""
        return self.predicate in _SLIGHT

    @property
    def is_a_scope(self) -> bool:
        """It only says where or whose its subject is, by a name that no further clause could narrow."""
        return not self.open and bool(self.of or self.predicate.is_place)

    @property
    def deed(self) -> str:
        """The participle of its verb, which is the same whichever end is the subject. Nothing if it says more."""
        said = self.predicate
        if (said.verb, said.complement) == ("take", "place") and not said.negative:
            return "taken place"
        if said.adverb or said.complement or said.negative:
            return ""
        return said.participle or ("" if said.verb in ("be", "have") else verb_form(said.verb, "VBN"))

    @property
    def rest(self) -> str:
        return self.predicate.rest(self.end.text, plural=self.plural)

    def finite(self) -> str:
        """As in "are in OSLO". If it is inverted, "X feeds"."""
        if self.predicate.inverted:
            return spaced(self.end.as_subject, self.manner, self.predicate.said(plural=self.end.plural))
        return spaced(self.manner, self.predicate.said(self.end.text, plural=self.plural))

    def reduced(self) -> str:
        """As in "in OSLO", where it can do without its verb."""
        predicate = self.predicate
        if self.of or predicate.inverted or predicate.negative:
            return self.of
        if self.is_had:
            had = self.end.body if self.end.is_a_label else self.rest
            return "" if self.whose or predicate.after or self.end.has_a_with else f"with {had}"
        # "Under warranty" needs no other end.
        is_whole = self.end.body or (" " in predicate.complement and not predicate.participle)
        return self.rest if is_whole and (predicate.drops_its_verb or _is_an_adjective(predicate)) else ""

    def compact(self) -> str:
        """Without a "that", for where another clause with one follows. Nothing if it cannot do without."""
        return self.reduced() or (self.participial() if self.predicate in (BELONG, CONTAIN) else "")

    def participial(self) -> str:
        """As in "feeding X", which spares a second "that" within another noun's clause."""
        predicate = self.predicate
        goes_on = predicate.is_plain and predicate.tense == "present" and not (predicate.negative or self.manner)
        if not goes_on or predicate.is_auxiliary or predicate.is_having or not self.end.body:
            return ""
        return f"{verb_form(predicate.verb, 'VBG')} {self.rest}"

    def relative(self, *, person: bool, place: bool = False) -> str:
        predicate, end = self.predicate, self.end
        if not self.inverted:
            return f"{'who' if person else 'that'} {self.finite()}"
        if end.nominative and (role := predicate.role_of_other) and not predicate.negative:
            if person:
                return f"whose {role} {end.nominative} {predicate.finite(plural=end.plural)}"
            return f"for which {self._unstranded().finite()}"
        is_where = place or (predicate.preposition == "at" and predicate.is_passive and predicate.is_past)
        if (
            is_where
            and predicate.preposition in ("in", "at")
            and not (predicate.is_place or predicate.complement_of_one)
        ):
            return f"where {self._unstranded().finite()}"
        if self._strands and self.trails:
            return f"{predicate.preposition} {'whom' if person else 'which'} {self._unstranded().finite()}"
        return self.finite() if end.nominative else f"that {self.finite()}"

    def asking(self, wh: str, *, indirectly: bool = False) -> str:
        """As in "which zones are in OSLO", and "in which year were the most orders placed"."""
        if self._strands:
            return f"{self.predicate.preposition} {self._unstranded().asking(wh, indirectly=indirectly)}"
        return f"{wh} {self.finite() if indirectly else self.after_wh()}"

    @property
    def _strands(self) -> bool:
        """Whether a long subject would leave its preposition far from the noun that it belongs to."""
        return self.inverted and self.open and self.predicate.preposition not in ("", "of") and not self.predicate.after

    def _unstranded(self) -> "EnglishClause":
        return replace(self, predicate=replace(self.predicate, preposition=""))

    def after_noun(self, *, person: bool, place: bool = False) -> str:
        reduced = self.compact() if self.trails else self.reduced()
        return reduced or self.whose or self.relative(person=person, place=place)

    def after_wh(self) -> str:
        """What follows "which zones": "are in OSLO", or "does X feed"."""
        if not self.predicate.inverted:
            return self.finite()
        auxiliary, rest = self.predicate.asked(plural=self.end.plural)
        return spaced(auxiliary, self.end.as_subject, self.manner, rest)

    def stated(self, subject: EnglishNounPhrase) -> str:
        first, second = (self.end, subject) if self.predicate.inverted else (subject, self.end)
        return spaced(first.as_subject, self.manner, self.predicate.said(second.text, plural=first.plural))

    def from_inside(self) -> "EnglishClause":
        """ "Which room is X in", for "which room contains X"."""
        return replace(self, predicate=IN.turned) if self.predicate in (CONTAIN, INCLUDE) and not self.open else self

    def at(self, time: "EnglishClause") -> "EnglishClause":
        """With the time of the same event: "were built by X in 1990"."""
        predicate = replace(self.predicate, tense=time.predicate.tense)
        if self.inverted:
            return replace(self, predicate=replace(predicate, after=time.end.text), whose="", adjective="")
        end = replace(self.end, body=f"{self.end.body} {time.end.text}", ends_a_list=True)
        return EnglishClause(predicate, end, self.plural)

    def asked(self, subject: EnglishNounPhrase) -> str:
        """For a yes or a no."""
        first, second = (self.end, subject) if self.predicate.inverted else (subject, self.end)
        auxiliary, rest = self.predicate.asked(second.text, plural=first.plural)
        return spaced(auxiliary, first.as_subject, self.manner, rest)


class Coordinated(EnglishClause):
    """Clauses of which both hold, or either."""

    def __init__(self, clauses: Sequence[EnglishClause], *, either: bool) -> None:
        super().__init__(Predicate("be"), EnglishNounPhrase("", open=True, trails=True), clauses[0].plural)
        self._clauses, self._either = clauses, either
        self._conjunction = " or " if either else " and "

    @property
    def inverted(self) -> bool:
        return not self.can_be_asked

    @property
    def can_be_asked(self) -> bool:
        return not any(clause.inverted for clause in self._clauses)

    def finite(self) -> str:
        if self.inverted:
            return f"{self._conjunction}that ".join(clause.finite() for clause in self._clauses)
        if not self._either:
            return conjoined(self._clauses)
        if all(clause.is_had and not clause.trails for clause in self._clauses):
            first, *others = self._clauses
            verb = first.predicate.finite(plural=self.plural)
            return f"{verb} either {' or '.join(clause.rest for clause in (first, *others))}"
        return "either " + " or ".join(clause.finite() for clause in self._clauses)

    def stated(self, subject: EnglishNounPhrase) -> str:
        if self.can_be_asked:
            return f"{subject.as_subject} {self.finite()}"
        return self._conjunction.join(clause.stated(subject) for clause in self._clauses)

    def asked(self, subject: EnglishNounPhrase) -> str:
        # "Is it open or is it in OSLO?" would ask which.
        return f"is it true that {self.stated(subject)}"


def having(had: str, plural: bool, whose: str = "") -> EnglishClause:
    return EnglishClause(HAVE, EnglishNounPhrase(had), plural, whose=whose)


def conjoined(clauses: Sequence[EnglishClause]) -> str:
    """As in "have a pool and no garden", where the second "have" is left out. None of them is inverted."""
    by_verb = [[clauses[0].finite()]]
    for before, clause in pairwise(clauses):
        if _share_have(before, clause) or _share_an_auxiliary(before, clause):
            by_verb[-1].append(clause.rest)
        elif _share_a_verb(before, clause):
            by_verb[-1].append(clause.end.text)
        else:
            by_verb.append([clause.finite()])
    said = [all_had(each) for each in by_verb]
    # A comma shows that the next verb is not the last noun's.
    return ", and ".join(said) if any(clause.trails for clause in clauses[:-1]) else joined(said)


def all_had(objects: Sequence[str]) -> str:
    """As in "a pool and a garden", or "a pool but no garden"."""
    first, *others = objects
    is_a_contrast = len(others) == 1 and others[0].startswith("no ") and "no" not in first.split()
    return " but ".join(objects) if is_a_contrast else joined(objects)


def _is_an_adjective(predicate: Predicate) -> bool:
    """As "compatible with" is, and "part of" and "inputs to" are not."""
    word = predicate.complement
    leads_on = predicate.verb == "be" and predicate.preposition not in ("", "of")
    return leads_on and word.isalpha() and not (predicate.complement_of_one or is_plural(word))


def _share_have(first: EnglishClause, second: EnglishClause) -> bool:
    if not (first.is_had and second.is_had) or first.trails:
        return False
    # "X as their owner and a garden" would make the garden a role.
    if first.predicate.after:
        return not first.open and (bool(second.predicate.role) or second.end.determiner == "no")
    return not first.end.ends_a_list


def _share_an_auxiliary(first: EnglishClause, second: EnglishClause) -> bool:
    """As in "were built in 1990 and sold by X"."""
    both = (first.predicate, second.predicate)
    are_passive = all(each.is_passive and not each.negative for each in both) and both[0].tense == both[1].tense
    return are_passive and not (first.open or second.manner)


def _share_a_verb(first: EnglishClause, second: EnglishClause) -> bool:
    """As in "contain a pump and a valve"."""
    is_plain = first.predicate.is_plain and not (first.predicate.negative or first.manner or second.manner)
    return first.open and second.open and not first.trails and is_plain and first.predicate == second.predicate


def relatives(clauses: Sequence[EnglishClause], *, person: bool) -> str:
    if not any(clause.inverted for clause in clauses):
        return f"{'who' if person else 'that'} {conjoined(clauses)}"
    return " and ".join(clause.relative(person=person) for clause in clauses)
