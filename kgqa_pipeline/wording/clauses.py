"""A property's phrase, and the clauses that it makes with the words for its other end."""

import re
from dataclasses import dataclass

from kgqa_pipeline.wording.english import AUXILIARIES, PREPOSITIONS, third_person
from kgqa_pipeline.wording.word_lists import IRREGULAR_PARTICIPLES

LONGEST_SHORT_PHRASE = 6
_PLACES = ("are in {}", "are at {}", "are on {}", "are located in {}", "are located on {}")


@dataclass(frozen=True)
class Clause:
    """The forms of "are in OSLO"."""

    relative: str  # that are in OSLO
    reduced: str  # in OSLO
    after_which: str  # are in OSLO; or, inverted, does OSLO have
    statement: tuple[str, str]  # what stands before and after the subject
    question: tuple[str, str]  # the same, asking yes or no
    inverted: bool = False
    possessive: bool = False
    place: bool = False


@dataclass(frozen=True)
class Phrase:
    """A verb phrase for a plural subject, with {} for the other end.

    An `inverted` phrase is said of the other end: "feed {}" then makes "the zones that X feeds".
    """

    many: str
    one: str = ""
    inverted: bool = False
    # Stands for "that have {} as their manager" where "whose manager is {}" reads better.
    whose: str = ""
    # Stands for both where the other end is named or described: "were directed by {}".
    by: str = ""
    # The "manager" of "have {} as their manager", and of "are the manager of {}".
    role: str = ""
    role_of_other: str = ""

    @classmethod
    def parse(cls, text: str) -> "Phrase":
        return POSSESSIVE if text == "of {}" else cls(text)

    @property
    def possessive(self) -> bool:
        return self == POSSESSIVE

    @property
    def verbal(self) -> "Phrase":
        return Phrase(self.by) if self.by else self

    @property
    def can_nest(self) -> bool:
        """Whether a long description can stand for the other end without burying the verb."""
        return self.possessive or (self.is_plain and not self.is_long)

    @property
    def is_plain(self) -> bool:
        """The subject comes first and the other end last."""
        return not self.inverted and self.many.endswith("{}")

    @property
    def takes_quantifiers(self) -> bool:
        """Whether "the most ..." or "not any ..." can stand for the other end and still be read at once."""
        return self.is_plain and not self.is_long and not self.many.endswith(" than {}")

    @property
    def is_long(self) -> bool:
        return len(self.many.split()) > LONGEST_SHORT_PHRASE

    @property
    def names_the_role(self) -> bool:
        """False where only the other end's type says what is had: "have the supplier X", never "have X"."""
        return self.inverted or self.many != "have {}"

    def clause(self, other: str = "", *, plural: bool) -> Clause:
        if self.inverted:
            return self._inverted_clause(other)
        verb, rest = self._split(plural)
        predicate = f"{verb} {rest}".strip().replace("{}", other)
        relative = self.whose.replace("{}", other) or f"that {predicate}"
        lead, body = self._question_parts(plural)
        return Clause(
            relative=relative,
            reduced=relative if self.whose else self._reduced(rest, other) or relative,
            after_which=predicate,
            statement=("", f" {predicate}"),
            question=(f"{lead} ", f" {body.replace('{}', other)}"),
            place=self.many in _PLACES,
        )

    def negated(self) -> "Phrase":
        verb, _, rest = self.many.partition(" ")
        if self._is_auxiliary(verb, rest):
            return Phrase(f"{verb} not {rest}")
        return Phrase(f"do not {self.many}")

    def _inverted_clause(self, other: str) -> Clause:
        verb, rest = self._split(plural=False)
        lead, body = self._question_parts(plural=False)
        said, asked = f"{other} {verb} {rest}".strip(), f"{lead} {other} {body}"
        relative = f"of {other}" if self.possessive else f"that {_without_gap(said)}"
        before, _, after = said.partition("{}")
        opening, _, closing = asked.partition("{}")
        return Clause(
            relative=relative,
            reduced=relative,
            after_which=_without_gap(asked),
            statement=(before, after),
            question=(opening, closing),
            inverted=True,
            possessive=self.possessive,
        )

    def _split(self, plural: bool) -> tuple[str, str]:
        verb, _, rest = (self.many if plural else self.one or self.many).partition(" ")
        if plural or self.one:
            return verb, rest
        return third_person(verb), re.sub(r"\btheir\b", "its", rest)

    def _question_parts(self, plural: bool) -> tuple[str, str]:
        verb, rest = self._split(plural)
        base, _, plural_rest = self.many.partition(" ")
        if self._is_auxiliary(base, plural_rest):
            return verb, rest
        return "do" if plural else "does", f"{base} {rest}".strip()

    def _reduced(self, rest: str, other: str) -> str | None:
        verb, first = self.many.partition(" ")[0], re.sub(r"^(directly|not) ", "", rest).partition(" ")[0]
        if (
            verb in ("are", "were")
            and "{}" in rest
            and (first in PREPOSITIONS | IRREGULAR_PARTICIPLES or first.endswith("ed"))
        ):
            return rest.replace("{}", other)
        if verb == "have" and not self._is_auxiliary(verb, rest):
            return f"with {rest}".replace("{}", other)
        return None

    @staticmethod
    def _is_auxiliary(verb: str, rest: str) -> bool:
        return verb in AUXILIARIES or (
            verb == "have" and re.match(r"been |not |(\w+(ed|en)|built|made) \{\}", rest) is not None
        )


HAVE = Phrase("have {}")
POSSESSIVE = Phrase("have {}", inverted=True)
BELONG = Phrase("belong to {}")
HAVING = tuple(map(Phrase, ("have {}", "contain {}", "include {}")))
# Said twice over, each of these still means the same.
CONTAINMENT = tuple(map(Phrase, ("are in {}", "contain {}", "are part of {}")))


def _without_gap(text: str) -> str:
    return text.replace(" {}", "")
