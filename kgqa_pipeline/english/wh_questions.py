"""Asking for a quantity by a verb or an adjective, as people do: "how many beds does X have", "when was X born"."""

from dataclasses import replace
from typing import NamedTuple

from kgqa_pipeline.english import clauses, quantities, things
from kgqa_pipeline.english.asking import who
from kgqa_pipeline.english.link_verbs import asked_by_a_verb
from kgqa_pipeline.english.phrases import IT, EnglishClause, EnglishNounPhrase
from kgqa_pipeline.english.senses import is_a_party, is_evident_kind
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import OWN, reversed_link
from kgqa_pipeline.wording.english import plural_of
from kgqa_pipeline.wording.predicates import ARE, DATED, HAVE, IN, Predicate

_OVERALL = {"total": "in total", "average": "on average"}
_BY_DIMENSION = {
    "weight": ("how much", Predicate("weigh")),
    "price": ("how much", Predicate("cost")),
    "length": ("how long", ARE),
    "width": ("how wide", ARE),
    "depth": ("how deep", ARE),
}


class WhQuestion(NamedTuple):
    # "Which department does X work in", and after "tell me", "which department X works in".
    direct: str
    indirect: str
    # A noun phrase says it as briefly.
    is_a_noun_too: bool = False

    @classmethod
    def of(cls, wh: str, said: EnglishClause) -> "WhQuestion":
        return cls(f"{wh} {said.after_wh()}", f"{wh} {said.finite()}", bool(said.reduced()))


def wh_question(quantity: t.Quantity, voice: Voice, own: EnglishNounPhrase = IT) -> WhQuestion | None:
    """None if only a noun can ask for it. `own` stands for an owner that the tree leaves open."""
    match quantity:
        case t.Onward() if asked := _of_a_wider_place(quantity, voice, own):
            return asked
        case t.Onward(holder, inner) if is_brief(holder, voice) and not _pools(holder, inner):
            return wh_question(inner, voice, _closed(quantities.term(holder, voice, own).phrase()))
        case t.Related():
            return _of_a_link("which", quantity, voice, own)
        case t.Aggregate(_, t.Related() as related, None) if not own.plural or own.possessor:
            return _of_a_link("how many", related, voice, own)
        case t.Aggregate(function, over, t.OwnedValue(m.Value() as value)) if function in _OVERALL:
            return _of_all_together(_OVERALL[function], over, value, voice, own)
        case t.Aggregate("highest" | "lowest" as end, t.Nominal() as over, t.OwnedValue(m.Value() as value)):
            return _of_the_first_or_last(over, value, voice, last=end == "highest")
        case t.Aggregate("count", over, t.OwnedValue(m.Value() as value)):
            wh, among = f"how many different {voice.words(value).noun.plural}", quantities.standard(over, voice, own)
            return WhQuestion(f"{wh} are there among {among.text}", f"{wh} there are among {among.text}")
        case t.OwnedValue(m.Value() as value, owner) if is_brief(owner, voice):
            return _of_a_field(value, _closed(things.noun_phrase(owner, voice, own)), voice)
    return None


def by_noun(topic: EnglishNounPhrase) -> WhQuestion:
    """Its verb waits only for a short one."""
    asked = _of("who" if topic.person or topic.is_a_party else "what", ARE, topic)
    return WhQuestion(asked.direct, topic.text if topic.trails else asked.indirect, is_a_noun_too=True)


def by_adjective(quantity: t.Quantity, voice: Voice) -> WhQuestion | None:
    """As in "how wide is X", for which "the width of X" does as well."""
    if not (isinstance(quantity, t.OwnedValue) and isinstance(quantity.value, m.Value)):
        return None
    words, owner = voice.words(quantity.value), things.noun_phrase(quantity.owner, voice)
    if not (words.ranks and words.noun.singular in _BY_DIMENSION) or owner.open:
        return None
    wh, verb = _BY_DIMENSION[words.noun.singular]
    return _of(wh, verb, owner)


def is_brief(subject: t.Thing | t.Related, voice: Voice) -> bool:
    """Whether it has no verb of its own, so that it can stand before that of a question."""
    if isinstance(subject, t.Related):
        is_tied = voice.role(subject.link) or tie(subject, voice, IT).reduced()
        return bool(is_tied) and not (subject.things.clauses or isinstance(subject.owner, t.Nominal))
    if not isinstance(subject, t.Nominal):
        return True
    claim = things.claim_of(subject, voice) if subject.ranking else None
    if claim and not claim.adjective:
        return bool(claim.reduced()) and not (subject.clauses or claim.open)
    # "Which rooms are all pumps in" would ask for those that hold every one.
    return subject.determiner != "all" and things.described(subject, voice).is_brief()


def tie(related: t.Related, voice: Voice, own: EnglishNounPhrase) -> EnglishClause:
    """What is said of the related things to tie them to their owner."""
    subject = clauses.Subject(voice.noun(related.things.class_iri), related.things.plural)
    return clauses.relation(
        t.RelationClause(reversed_link(related.link), (related.owner,)), voice, subject, own, leads=True
    )


def _of_a_field(value: m.Value, owner: EnglishNounPhrase, voice: Voice) -> WhQuestion | None:
    words, found = voice.words(value), quantities.field_term(value, voice)
    if words.happening and words.happening != DATED:
        return _of("when", words.happening, owner)._replace(is_a_noun_too=True)
    if words.bounding:
        return _of("when", words.bounding, owner)
    if words.scene and words.scene.place:
        wh = f"which {plural_of(words.scene.place) if found.plural or owner.plural else words.scene.place}"
        return _of(wh, words.scene.predicate, owner)._replace(is_a_noun_too=True)
    if words.noun.singular == "language" and owner.person and not voice.plain:
        return _of(f"which {words.noun.number(found.plural or owner.plural)}", Predicate("speak"), owner)
    if found.is_had and not (owner.plural or found.plural):
        return _of(f"how many {found.counted}", HAVE, owner)
    # The template's name has to tell a link to a country from a field that names one. A film is not "in" its country.
    stands_there = voice.noun(value.field.owner).kind in ("place", "organisation", "event", "person")
    stands_there = stands_there and not value.holder
    if stands_there and is_evident_kind(words.noun.singular) and not voice.plain:
        return _of(f"which {words.noun.number(found.plural or owner.plural)}", IN, owner)
    return None


def _of_a_wider_place(onward: t.Onward, voice: Voice, own: EnglishNounPhrase) -> WhQuestion | None:
    """As in "which country was X born in", for the country of X's birthplace."""
    holder, inner = onward.related, onward.quantity
    way, said = voice.frames.of_link(holder.link), voice.predicate(holder.link).verbal
    if voice.plain or not (way and way.site == "target" and holder.link.to_one) or holder.things.clauses:
        return None
    if isinstance(inner, t.Related) and inner.link.to_one and not inner.things.clauses:
        place = voice.noun(inner.link.target).singular
    elif isinstance(inner, t.OwnedValue) and isinstance(inner.value, m.Value):
        place = voice.words(inner.value).noun.singular
    else:
        return None
    is_a_site = voice.noun(holder.link.target).kind == "place" and said.is_plain and said.preposition in ("in", "at")
    has_its_own = voice.lexicon.has_one_called(holder.link.source, place)
    if not (is_a_site and is_evident_kind(place) and is_brief(holder.owner, voice)) or has_its_own:
        return None
    owner = _closed(things.noun_phrase(holder.owner, voice, own))
    return _of(f"which {plural_of(place) if owner.plural else place}", replace(said, preposition="in"), owner)


def _of_all_together(
    overall: str, over: t.Thing | t.Related, value: m.Value, voice: Voice, own: EnglishNounPhrase
) -> WhQuestion | None:
    found = quantities.field_term(value, voice)
    if isinstance(over, t.Nominal) and over.determiner == "all":
        over = replace(over, determiner="definite")
    if not (found.is_had and is_brief(over, voice)):
        return None
    return _of(f"how many {found.counted}", replace(HAVE, after=overall), quantities.standard(over, voice, own))


def _of_the_first_or_last(over: t.Nominal, date: m.Value, voice: Voice, *, last: bool) -> WhQuestion | None:
    """As in "when was the first pump installed", for the earliest of their dates."""
    event, described = voice.words(date).happening, things.described(replace(over, plural=False), voice)
    if voice.plain or not event or event == DATED or event.adverb or over.among or over.ranking:
        return None
    if not described.is_brief() or any(each.deed for each in described.clauses if not each.adjective):
        return None
    which = ("oldest", "youngest") if event.participle == "born" else ("first", "last")
    return _of(
        "when", event, EnglishNounPhrase(f"{which[last]} {described.body()}", "the", person=described.noun.person)
    )


def _of_a_link(wh: str, related: t.Related, voice: Voice, own: EnglishNounPhrase) -> WhQuestion | None:
    owner, link = related.owner, related.link
    if isinstance(owner, t.Nominal) and is_brief(owner, voice):
        owner, own = OWN, _closed(things.noun_phrase(owner, voice))
    lead, described = tie(replace(related, owner=owner), voice, own), things.described(related.things, voice)
    role = voice.role(link) if wh == "which" else None
    is_done = not (lead.inverted or lead.predicate.verb in ("be", "have") or link.source == link.target)
    # "Who is the supplier of X" is natural, and "what is the winner of X" is not.
    is_by_its_role = role and not (is_done and (voice.predicate(link).by or not (role.person or is_a_party(role))))
    if is_by_its_role or not (lead.can_be_asked and described.is_brief()):
        return None
    if lead.of and wh == "which":
        verb = asked_by_a_verb(link, related.owner, voice)
        return WhQuestion.of(f"which {described.body()}", EnglishClause(verb, lead.end, plural=False)) if verb else None
    if link.to_one and not voice.plain:
        lead = lead.from_inside()
    if wh == "which" and (asked := who(replace(described, clauses=[*described.clauses, lead]))):
        return WhQuestion.of("who", asked)
    return WhQuestion.of(f"{wh} {described.body()}", lead)


def _pools(holder: t.Related, inner: t.Quantity) -> bool:
    """Whether a number is asked of each of several, where "how many" would add them up."""
    return holder.things.plural and isinstance(inner, t.Aggregate)


def _of(wh: str, verb: Predicate, subject: EnglishNounPhrase) -> WhQuestion:
    return WhQuestion.of(wh, EnglishClause(verb.turned, subject, plural=False))


def _closed(subject: EnglishNounPhrase) -> EnglishNounPhrase:
    """The verb that follows shows where it ends."""
    return replace(subject, open=False, trails=False)
