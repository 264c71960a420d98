"""Where a named party can stand before a noun as its owner: "Acme's orders", for the orders that Acme placed."""

from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings.slots import GENITIVE
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.field_senses import does
from kgqa_pipeline.wording.lexicon import as_stated
from kgqa_pipeline.wording.predicates import BELONG, FOR, HAVE, POSSESSIVE, Predicate
from kgqa_pipeline.wording.verbs import creates, is_participle, keeps

_DOING = ("perform.v.01", "carry_through.v.01", "make.v.01")


def genitive_of(owner: t.Thing, voice: Voice) -> str:
    """What a named person has is "Ada's", and not "of Ada"."""
    return _genitive(owner, voice) if isinstance(owner, t.Mentioned) and voice.noun(owner.class_iri).person else ""


def owner_in(said: t.RelationClause, voice: Voice, *, alone: bool) -> str:
    """A genitive does not say how a thing is someone's, so there may be only one way, and an obvious one.

    A verb is kept if the clause is `alone`, since it is then in no other's way.
    """
    link, (end, *others), step = said.link, said.ends, said.link.steps[0]
    own, other = voice.noun(link.source), voice.noun(link.target)
    if others or said.negative or link.steps[1:] or not link.to_one or link.from_one or link.directly:
        return ""
    if not isinstance(end, t.Mentioned) or not (other.person or other.kind == "organisation"):
        return ""
    if own.singular == "person" or (own.person and other.person) or own.kind == other.kind == "organisation":
        return ""
    role, stated = voice.predicate(link).role, voice.predicate(link).verbal
    verb = verb_of(stated.participle, "VBN") if stated.is_passive and stated.preposition == "by" else None
    is_theirs = bool(verb and not alone and (creates(verb) or keeps(verb) or does(verb, *_DOING)))
    is_theirs = is_theirs or bool(verb and not alone and own.kind == "event" and other.singular == role)
    # Its "previous employer" or its "target branch" does not have a thing.
    is_held = stated.sole and (" " not in role or (other.person and not is_participle(role.split()[0])))
    if not (is_theirs or is_held or stated in (HAVE, FOR, BELONG, POSSESSIVE, Predicate("be", "by"))):
        return ""
    is_clear = voice.lexicon.is_the_only_link(*as_stated(step)[:3]) and voice.lexicon.has_names_in_words(link.target)
    return _genitive(end, voice) * is_clear


def _genitive(owner: t.Mentioned, voice: Voice) -> str:
    return f"{owner.slots[0].text}{GENITIVE}" if len(owner.slots) == 1 and not (voice.plain or voice.typed) else ""
