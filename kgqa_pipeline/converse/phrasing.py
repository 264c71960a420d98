"""Two ways to say a relation, each of which tells its direction without the help of types."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from kgqa_pipeline.converse.layout import TAIL, Re2Text, Relation, Text2Re
from kgqa_pipeline.wording.clauses import BELONG, HAVE, Phrase
from kgqa_pipeline.wording.english import plural_of, words_of
from kgqa_pipeline.wording.word_lists import LINKING

# Converses in any graph. The first is used unless the lexicon gives another of them.
_CONVERSES = {
    "are in {}": ("contain {}",),
    "are located in {}": ("contain {}",),
    "are located on {}": ("are the location of {}",),
    "are located at {}": ("are the location of {}", "are the site of {}"),
    "are at {}": ("are the location of {}",),
    "are on {}": ("carry {}",),
    "are part of {}": ("include {}",),
    "are responsible for {}": ("are the responsibility of {}",),
    "belong to {}": ("have {}", "include {}"),
    "contain {}": ("are in {}",),
    "have {}": ("belong to {}",),
    "include {}": ("are part of {}",),
}
# A role that is also the name of a type is said by its verb.
_ROLE_VERBS = {
    "author": ("write", "written"),
    "creator": ("create", "created"),
    "employer": ("employ", "employed"),
    "maintainer": ("maintain", "maintained"),
    "manager": ("manage", "managed"),
    "manufacturer": ("make", "made"),
    "operator": ("operate", "operated"),
    "owner": ("own", "owned"),
    "producer": ("produce", "produced"),
    "provider": ("provide", "provided"),
    "publisher": ("publish", "published"),
    "supervisor": ("supervise", "supervised"),
    "supplier": ("supply", "supplied"),
    "teacher": ("teach", "taught"),
}
_MUTUAL = re.compile(
    rf"\b({'|'.join(LINKING)}|attached|equal|identical|next|near|close|same|match|matches|border|neighbour|sibling"
    r"|spouse|friend|partner|colleague|connect|overlap)\b"
)


@dataclass(frozen=True)
class Wordings:
    # Said of the head, with {} for the tail.
    literal: Phrase
    # Said of the tail. Without one, the literal wording is turned round by grammar alone.
    turned: Phrase | None

    def statement(self, head: str, tail: str) -> str:
        return f"{head} {self.literal.clause(tail, plural=False).after_which}"

    def asking_for_head(self, *, literally: bool) -> str:
        if literally:
            return _find(self.literal)
        if self.turned:
            return _find(self.turned, as_object=True)
        return f"Find an entity such that {TAIL} is the one {_relative(self.literal, 'it', as_object=True)}."

    def asking_for_tail(self, *, literally: bool) -> str:
        if literally:
            return _find(self.literal, as_object=True)
        if self.turned:
            return _find(self.turned)
        return f"Find an entity that is the one {_relative(self.literal, TAIL, as_object=True)}."

    def entries(self, name: str, *, same_type: bool | None = None, iri: str | None = None) -> dict[str, Relation]:
        """By task. The paper calls a Re2Text choice regular, but a Text2Re question hard, if it is literal."""
        normal, converse = (f"(x, {name}, y) means that {self.statement(*ends)}." for ends in ("xy", "yx"))
        shared = dict(Relation(normal=normal, converse=converse, same_type=same_type, property=iri))
        forwards, backwards = f"(?, {name}, {TAIL})", f"({TAIL}, {name}, ?)"
        return {
            "re2text": Re2Text(
                **shared,
                normal_regular=self.asking_for_head(literally=True),
                normal_hard=self.asking_for_head(literally=False),
                converse_regular=self.asking_for_tail(literally=True),
                converse_hard=self.asking_for_tail(literally=False),
            ),
            "text2re": Text2Re(
                **shared,
                hard=self.asking_for_head(literally=True),
                regular=self.asking_for_head(literally=False),
                normal_correct=forwards,
                normal_wrong=backwards,
                converse_correct=backwards,
                converse_wrong=forwards,
            ),
        }


def choose_wordings(forward: Phrase, backward: Phrase, name: str, types: Collection[str]) -> Wordings | str:
    """From the lexicon's phrases for a relation, whose ends have these types. A text says why there are none."""
    if forward == backward or (_MUTUAL.search(forward.many) and not forward.many.endswith(" by {}")):
        return "its words read the same both ways"
    by_role = forward == HAVE or (forward.many.startswith("have {} as ") and _tells_a_type(forward, types))
    if by_role and (verb := _ROLE_VERBS.get(name.split()[-1])):
        return Wordings(Phrase(f"are {verb[1]} by {{}}"), Phrase(f"{verb[0]} {{}}"))
    if by_role:
        return Wordings(HAVE, BELONG)
    if forward.possessive:
        return Wordings(BELONG, HAVE)
    if forward.inverted:
        return "the lexicon has no forward phrase for it"
    if _tells_a_type(forward, types):
        return "its words name the type of an end"
    if known := _CONVERSES.get(forward.many):
        return Wordings(forward, backward if backward.many in known and not backward.inverted else Phrase(known[0]))
    usable = _is_plainly_converse(forward, backward) and not _tells_a_type(backward, types)
    return Wordings(forward, backward if usable else None)


def _is_plainly_converse(forward: Phrase, backward: Phrase) -> bool:
    """In a question, types tell "registered for" from "registered as", or "represent" from "act as". Here none do."""
    if backward.inverted or backward == HAVE:
        return False
    if forward.many.endswith(" than {}"):
        return backward.many.endswith(" than {}")
    if len(forward.many.split()) == 2:
        return backward.many.endswith(" by {}")
    if forward.many.startswith("are "):
        return not backward.many.startswith("are ")
    return True


def names_a_type(text: str, types: Collection[str]) -> bool:
    said = _spaced(text)
    return any(_spaced(form) in said for noun in types for form in (noun, plural_of(noun)))


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} ".casefold()


def _tells_a_type(phrase: Phrase, types: Collection[str]) -> bool:
    # The first word is a verb, even if a type is called the same.
    return names_a_type(phrase.many.partition(" ")[2], types)


def _relative(phrase: Phrase, other: str, *, as_object: bool = False) -> str:
    clause = Phrase(phrase.many, phrase.one, inverted=as_object).clause(other, plural=False)
    # A question would say "of X" for what X has, which does not tell who has whom.
    return f"that {other} has" if clause.possessive else clause.relative


def _find(phrase: Phrase, *, as_object: bool = False) -> str:
    if as_object and phrase.many.endswith(" by {}") and not phrase.many.startswith(("are ", "were ")):
        # "That N concerns equipment operated by" loses the reader.
        return f"Find an entity such that {TAIL} {phrase.clause('it', plural=False).after_which}."
    return f"Find an entity {_relative(phrase, TAIL, as_object=as_object)}."
