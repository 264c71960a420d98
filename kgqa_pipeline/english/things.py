"""Noun phrases for things: mentions, pronouns, and nouns with their clauses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from kgqa_pipeline.english import clauses as clause_words
from kgqa_pipeline.english import numerals, quantities
from kgqa_pipeline.english.genitives import owner_in
from kgqa_pipeline.english.link_verbs import is_known_by_its_role, needs_its_role
from kgqa_pipeline.english.phrases import IT, THEM, EnglishClause, EnglishNounPhrase, all_had, relatives, spaced
from kgqa_pipeline.english.senses import is_a_party, opens_with_the_deed
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.english import plural_of, with_article
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import BELONG, HAVE

_PIECES = "pieces of "


@dataclass(slots=True)
class Described:
    """A noun with its worded clauses, before it is settled which of them stand beside it and which are asked."""

    noun: Noun
    plural: bool
    clauses: Sequence[EnglishClause]
    other: bool = False
    # The words for what it picks from, which stand in the noun's place.
    among: str = ""
    # It stands within another noun's clause, or a ranking follows it, so it does without "that" if it can.
    nested: bool = False
    # What it picks from is someone's, and no earlier turn's.
    owned: bool = False

    def parts(self, count: int | None = None) -> tuple[str, str]:
        """The noun with what stands before it, and what stands after it, for its first `count` clauses."""
        adjectives, noun, clauses = self._placed(count)
        before = spaced("other" * self.other, *adjectives)
        return self.among or spaced(before, noun.number(self.plural)), self._after(clauses)

    def _placed(self, count: int | None = None) -> tuple[list[str], Noun, list[EnglishClause]]:
        """What stands before the noun, the noun, and the clauses that are left."""
        clauses = list(self.clauses[:count])
        able = [clause for clause in clauses if clause.adjective and not self.among]
        heads, able = [each for each in able if each.stands_for][:1], [each for each in able if not each.stands_for]
        # A second joins it only if it would have to name its field otherwise: "live tier 2 hosts".
        adjectives = able[:1] + [each for each in able[1:] if each.is_had][:1]
        clauses = [clause for clause in clauses if not any(clause is each for each in adjectives + heads)]
        return [each.adjective for each in adjectives], (heads and heads[0].stands_for) or self.noun, clauses

    def body(self, count: int | None = None) -> str:
        return spaced(*self.parts(count))

    def as_owned(self) -> "Described | None":
        """As picking from "Acme's open orders", if a clause names an owner."""
        owned = next((each for each in self.clauses if each.owner and not each.adjective), None)
        if not owned or self.among or self.other or not self.plural:
            return None
        rest = replace(self, clauses=[each for each in self.clauses if each is not owned])
        return replace(rest, among=f"{owned.owner} {rest.parts()[0]}", clauses=rest._placed()[2], owned=True)

    def is_brief(self, count: int | None = None) -> bool:
        """Whether a verb can follow it and be heard as its own."""
        clauses = [clause for clause in self.clauses[:count] if not clause.adjective]
        if len(clauses) != 1:
            return not clauses
        return not clauses[0].open and bool(clauses[0].reduced() or (self.nested and clauses[0].participial()))

    def phrase(self, determiner: str) -> EnglishNounPhrase:
        if determiner in ("the", "") and (owned := self.as_owned()):
            return owned.phrase(determiner)
        head, tail = self.parts()
        if determiner == "a":
            determiner, head = "", f"an{head}" if self.other else with_article(head)
        determiner = "" if self.among else determiner
        phrase = EnglishNounPhrase(
            spaced(head, tail), determiner, self.plural, self.noun.person, open=True, trails=bool(tail)
        )
        phrase.is_a_party = is_a_party(self.noun)
        phrase.has_a_with = any(each.is_had and not (each.adjective or each.of) for each in self.clauses)
        return phrase

    def after(self, noun: Noun, preposition: str) -> "Described":
        """Without repeating those: a "steam pump" has "a pump seal", and an order is for "the pump of X"."""
        own, said = self.noun.singular.split(), noun.singular.split()
        shared = min(len(own), len(said))
        repeated = " ".join(own[: shared - 1]) + " " if own != said and own[:shared] == said[:shared] else ""
        singular, plural = (each.removeprefix(repeated) for each in (self.noun.singular, self.noun.plural))
        clauses = [
            replace(each, of=f"of {each.end.text}")
            if each.of.startswith(f"{preposition} ") or (each.predicate == BELONG and preposition == "to")
            else each
            for each in self.clauses
        ]
        return replace(self, noun=replace(self.noun, singular=singular, plural=plural), clauses=clauses)

    def _after(self, clauses: list[EnglishClause]) -> str:
        person, place = self.noun.person, self.noun.kind in ("place", "organisation")
        if not clauses:
            return ""
        first, *others = clauses
        if not others:
            return (self.nested and not first.of and first.participial()) or first.after_noun(
                person=person, place=place
            )
        if len(others) == 1 and first.whose and others[0].whose and not first.trails:
            return f"{first.whose} and {others[0].whose}"
        if len(others) == 1 and first.is_had and not first.open and others[0].predicate.after and others[0].whose:
            return f"{first.after_noun(person=person)} {others[0].whose}"
        if first.open or not (opening := first.compact()):
            return relatives(clauses, person=person)
        if (
            first.is_had
            and all(each.is_had for each in others)
            and not any(each.end.ends_a_list or each.trails for each in clauses[:-1])
        ):
            return all_had([opening, *(each.rest for each in others)])
        is_clear = first.is_a_scope or others[0].is_unmistakable
        if is_clear and len(others) == 1 and others[0].is_had and not others[0].of:
            return f"{opening} {others[0].after_noun(person=person)}"
        # After any other mention, "whose" or "with" could seem to speak of the entity mentioned.
        return f"{opening} {relatives(others, person=person)}"


def described(
    nominal: t.Nominal,
    voice: Voice,
    *,
    noun: Noun | None = None,
    nested: bool = False,
    lead: EnglishClause | None = None,
) -> Described:
    """`noun` stands for the class's, and `lead` is a further clause that ties it to its owner."""
    role = None if noun or lead else _role_played(nominal, voice)
    untyped = voice.role(nominal.via) if nominal.class_iri == RESOURCE and nominal.via else None
    noun = noun or role or untyped or voice.noun(nominal.class_iri)
    if nominal.resumed and nominal.ranking:
        noun = Noun("one", "" if numerals.how_many(nominal.ranking.degree) else "ones", noun.person)
    subject = clause_words.Subject(noun, nominal.plural, nested, noun != voice.noun(nominal.class_iri))
    last = len(nominal.clauses) - 1
    clauses = [
        clause_words.clause(each, voice, subject, leads=place == 0, last=place == last)
        for place, each in enumerate(nominal.clauses)
    ]
    for each, worded in zip(nominal.clauses, clauses, strict=True):
        if isinstance(each, t.RelationClause) and not (subject.is_a_role or lead):
            worded.owner = owner_in(each, voice, alone=not (last or nested or nominal.ranking))
        elif isinstance(each, t.ComparisonClause) and not (voice.plain or nested or lead):
            worded.is_unmistakable = _is_only_its_own(each.quantity, nominal, voice)
    if role and isinstance(first := nominal.clauses[0], t.RelationClause):
        had = EnglishClause(HAVE, clauses[0].end, nominal.plural)
        clauses[0] = had if _has_many(first, voice) else clause_words.as_owned(first, voice, subject, subject.pronoun)
    elif any(each.is_slight and not each.open for each in clauses[1:]):
        clauses.sort(key=lambda each: not each.is_slight or each.open)
    elif len(clauses) > 1 and not clauses[0].compact():
        # One that needs no "that" stands next to the noun: "orders shipped in 1997 that have ...".
        clauses.sort(
            key=lambda each: (
                each.open or each.is_had or not each.compact(),
                each.open or each.inverted or bool(each.predicate.after),
            )
        )
    if lead:
        clauses.insert(len(clauses) if lead.open else 0, lead)
    # What can stand before the noun is not what is asked of it: "which open claims were made in May".
    clauses = sorted(_with_each_verb_once(clauses), key=lambda each: not each.adjective)
    if noun == voice.noun(nominal.class_iri) and not voice.plain:
        noun = _without_what_is_said(nominal, clauses, voice)
    is_ranked = bool(nominal.ranking)
    among = reference(nominal.among, voice, stressed=True).text if nominal.among else ""
    return Described(noun, nominal.plural, clauses, nominal.other, among, nested=nested or is_ranked)


def _is_only_its_own(quantity: t.Quantity, nominal: t.Nominal, voice: Voice) -> bool:
    if not (isinstance(quantity, t.OwnedValue) and isinstance(quantity.value, m.Value)):
        return False
    word = voice.words(quantity.value).noun.singular.split()[-1]
    others = (each.link.target for each in nominal.clauses if isinstance(each, t.RelationClause))
    return not any(voice.lexicon.has_one_called(each, word) for each in others)


def uncounted(nominal: t.Nominal, voice: Voice) -> Described:
    """A mass noun needs its "pieces of" only to be counted: "which equipment is in X"."""
    noun = voice.noun(nominal.class_iri)
    if voice.plain or nominal.among or not (nominal.plural and noun.plural.startswith(_PIECES)):
        return described(nominal, voice)
    mass = noun.plural.removeprefix(_PIECES)
    return described(replace(nominal, plural=False), voice, noun=replace(noun, singular=mass, plural=mass))


def _start_alike(compound: str, other: str) -> bool:
    return compound.count(" ") == other.count(" ") == 1 and compound.split()[0] == other.split()[0]


def _without_what_is_said(nominal: t.Nominal, clauses: list[EnglishClause], voice: Voice) -> Noun:
    """Found objects that were found on a train are "objects found on" it, where no other class is one of objects."""
    noun, verbs = voice.noun(nominal.class_iri), (verb_of(each.deed, "VBN") for each in clauses if each.deed)
    is_said = any(verb and opens_with_the_deed(noun.singular, verb) for verb in verbs)
    # So are "podcast episodes in the podcast series X" episodes.
    others = (voice.noun(each.link.target).singular for each in nominal.clauses if isinstance(each, t.RelationClause))
    is_said = is_said or any(each != noun.singular and _start_alike(noun.singular, each) for each in others)
    if not (is_said and " " in noun.plural and voice.lexicon.has_its_own_head(nominal.class_iri)):
        return noun
    return replace(noun, singular=noun.singular.partition(" ")[2], plural=noun.plural.partition(" ")[2])


def _with_each_verb_once(clauses: list[EnglishClause]) -> list[EnglishClause]:
    """ "Born in 1919" and "born in Oslo" are "born in Oslo in 1919". So with "sent to Oslo" and "sent by X"."""
    plain = (each for each in clauses if each.predicate.is_passive and each.predicate.is_plain)
    passives = [each for each in plain if each.deed and not (each.open or each.manner)]
    for goal, doer in permutations(passives, 2):
        if goal.deed == doer.deed and (goal.predicate.preposition, doer.predicate.preposition) == ("to", "by"):
            end = replace(goal.end, body=f"{goal.end.body} by {doer.end.text}", ends_a_list=True)
            merged = EnglishClause(goal.predicate, end, goal.plural)
            clauses = [merged if each is goal else each for each in clauses if each is not doer]
            break
    for time in (each for each in clauses if each.is_a_time and each.deed):
        for other in clauses:
            is_whole = not (other.is_a_time or other.open or other.predicate.after)
            if is_whole and other.end.body and other.deed == time.deed:
                return [each.at(time) if each is other else each for each in clauses if each is not time]
    return clauses


def noun_phrase(thing: t.Thing, voice: Voice, own: EnglishNounPhrase = IT) -> EnglishNounPhrase:
    match thing:
        case t.Mentioned():
            return mention(thing, voice)
        case t.Reference():
            return reference(thing, voice)
        case t.Nominal(ranking=t.RankingModifier()):
            return _ranked(thing, voice)
        case t.Nominal():
            return determined(described(thing, voice), thing.determiner, voice, own)
    return own


def peer(thing: t.Thing, voice: Voice) -> EnglishNounPhrase:
    """One of the kind that has just been named, which is not said again: "pumps heavier than X"."""
    return (
        mention(thing, voice, typed=False)
        if isinstance(thing, t.Mentioned) and not voice.plain
        else noun_phrase(thing, voice)
    )


def determined(things: Described, determiner: t.Determiner, voice: Voice, own: EnglishNounPhrase) -> EnglishNounPhrase:
    if isinstance(determiner, str):
        words = {"definite": "the", "indefinite": "a", "average": "the average"}
        return things.phrase(words.get(determiner, determiner))
    phrase = things.phrase(numerals.counting(determiner))
    if isinstance(determiner, t.Comparative) and determiner.than:
        phrase.body += f" than {quantities.standard(determiner.than, voice, own).text}"
    return phrase


def mention(
    named: t.Mentioned, voice: Voice, *, typed: bool | None = None, owner: Noun | None = None, both: bool = False
) -> EnglishNounPhrase:
    """With its class or without as `typed` says, and otherwise as the voice and the class have it."""
    noun = voice.noun(named.class_iri)
    names = (" and " if both else " or ").join(slot.text for slot in named.slots)
    if typed is None:
        typed = voice.typed and not voice.needs_no_type(named.class_iri)
    if not typed or named.class_iri == RESOURCE:
        said = names
    else:
        kind = noun.short if owner and noun.singular.split()[0] == owner.singular.split()[-1] else noun.singular
        said = f"the {(noun.plural if kind == noun.singular else plural_of(kind)) if both else kind} {names}"
    return EnglishNounPhrase(said, "both" * both, plural=both, person=noun.person, ends_a_list=len(named.slots) > 1)


def reference(known: t.Reference, voice: Voice, *, stressed: bool = False) -> EnglishNounPhrase:
    """It is `stressed` where something picks from it, as "them" cannot take a clause."""
    noun = voice.noun(known.class_iri)
    if known.how == "ordinal":
        return EnglishNounPhrase(f"the {'last' if known.place < 0 else numerals.ordinal(known.place + 1)} one")
    if known.how == "demonstrative":
        words = f"those {noun.plural}" if known.plural else f"that {noun.singular}"
        return EnglishNounPhrase(words, plural=known.plural, person=noun.person)
    if stressed:
        return EnglishNounPhrase("those", plural=True, person=noun.person)
    return THEM if known.plural or noun.person else IT


def pool_of(nominal: t.Nominal, voice: Voice) -> Described:
    """All that a ranking picks from."""
    return described(replace(nominal, plural=True, ranking=None), voice)


def claim_of(nominal: t.Nominal, voice: Voice) -> EnglishClause:
    assert nominal.ranking is not None
    subject = clause_words.Subject(voice.noun(nominal.class_iri), nominal.plural)
    return clause_words.clause(nominal.ranking.claim, voice, subject)


def is_a_top(nominal: t.Nominal, claim: EnglishClause) -> bool:
    """Whether it is said as "the top three pumps by pressure", which also says that they are in order."""
    return nominal.plural and bool(claim.ranks_by) and not (nominal.among or nominal.resumed)


def _ranked(nominal: t.Nominal, voice: Voice) -> EnglishNounPhrase:
    assert nominal.ranking is not None
    things, claim = described(nominal, voice), claim_of(nominal, voice)
    number, person = numerals.how_many(nominal.ranking.degree), things.noun.person
    determiner, owned = "the", [each for each in things.clauses if each.owner and not each.adjective]
    if owned and not (things.among or things.other) and (claim.adjective or is_a_top(nominal, claim)):
        determiner, things.clauses = owned[0].owner, [each for each in things.clauses if each is not owned[0]]
    deeds = [each.deed for each in things.clauses if not each.adjective] if claim.is_a_time else []
    if not things.among and claim.deed and deeds == [claim.deed]:
        # "The last person born in Oslo" has said its verb.
        body = spaced(("first", "last")[nominal.ranking.degree.highest], number, things.body())
    elif claim.adjective:
        of_what = f"of {pool_of(nominal, voice).body()}" if things.among else things.body()
        body = spaced(number, claim.adjective, of_what)
    elif is_a_top(nominal, claim):
        # After a verb, a mere "by" would name who did it.
        after = [each for each in things.clauses if not each.adjective]
        has_a_verb = not all(each.is_a_scope or (each.is_had and each.reduced()) for each in after)
        body = f"top {number} {things.body()}{', ranked' * has_a_verb} by {claim.ranks_by}"
    elif not things.among and things.is_brief():
        # After a name, "with" could seem to speak of the entity named.
        head, tail = things.parts()
        body = spaced(number, head, tail, claim.relative(person=person) if tail else claim.after_noun(person=person))
    else:
        pool = pool_of(nominal, voice)
        shortened = not (
            claim.open or pool.among or pool.other or any(each.adjective or each.of for each in pool.clauses)
        )
        among = f"those {pool.parts()[1]}" if shortened else pool.phrase("the").text
        body = spaced(number, things.noun.number(nominal.plural), claim.after_noun(person=person), "among", among)
    return EnglishNounPhrase(body, determiner, nominal.plural, person, open=True, trails=True)


def _role_played(nominal: t.Nominal, voice: Voice) -> Noun | None:
    """The noun by which "the people who are the director of X" are simply "the director of X"."""
    first = nominal.clauses[0] if nominal.clauses and not nominal.among else None
    if not isinstance(first, t.RelationClause) or first.negative or first.link.any_depth or len(first.link.steps) > 1:
        return None
    role, step = voice.predicate(first.link).role_of_other, first.link.steps[0]
    if not role or (len(nominal.clauses) > 1 and any(isinstance(end, t.Nominal) for end in first.ends)):
        return None
    # "The participants of a binding" would be those of one.
    is_bare = any(isinstance(end, t.Nominal) and not (end.clauses or end.ranking) for end in first.ends)
    if is_bare and not _has_many(first, voice):
        return None
    noun = voice.noun(nominal.class_iri)
    # Every son is a person, so that noun would leave none out.
    adds_nothing = noun.singular == "person" and is_a(role, "relative.n.01") and not voice.plain
    if not (adds_nothing or voice.lexicon.fills_role(step.source, step.property, step.inverse, step.target)):
        return None
    return replace(noun, singular=role, plural=plural_of(role))


def _has_many(said: t.RelationClause, voice: Voice) -> bool:
    """As in "landlords with more than 9 leases". Whoever has fewer may be no landlord."""
    end, link = said.ends[0], said.link
    is_above = isinstance(end, t.Nominal) and isinstance(end.determiner, t.Limit) and end.determiner.bound == "above"
    return is_above and not voice.plain and is_known_by_its_role(link, voice) and needs_its_role(link, voice)
