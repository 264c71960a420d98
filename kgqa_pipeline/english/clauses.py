"""Clauses: what is said of a thing by its links, its class and its place."""

from dataclasses import dataclass, replace

from kgqa_pipeline.english import comparisons, things, valuations
from kgqa_pipeline.english.link_verbs import fitting, is_counted, verb_for_of
from kgqa_pipeline.english.phrases import IT, THEM, Coordinated, EnglishClause, EnglishNounPhrase, conjoined, spaced
from kgqa_pipeline.english.senses import (
    is_a_district,
    is_a_stuff,
    is_a_topic,
    names_a_sort,
)
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import reversed_link
from kgqa_pipeline.wording import kin
from kgqa_pipeline.wording.english import plural_of, with_article
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import (
    BELONG,
    CONTAIN,
    HAVE,
    IN,
    INSIDE,
    OF,
    POSSESSIVE,
    Predicate,
)

AT_ANY_DEPTH = "directly or indirectly"
_LYING = (Predicate("lie"), Predicate("be", participle="located"))


@dataclass(slots=True)
class Subject:
    """What a clause agrees with."""

    noun: Noun
    plural: bool
    # It stands within another noun's clause.
    nested: bool = False
    # Its noun is not that of its class.
    is_a_role: bool = False

    @property
    def pronoun(self) -> EnglishNounPhrase:
        return THEM if self.plural or self.noun.person else IT

    def in_role(self, predicate: Predicate) -> Predicate:
        """Several subjects are "managers of" what each has, and not "the manager of" it."""
        is_several = self.plural and predicate.role_of_other and not predicate.inverted
        return replace(predicate, complement=plural_of(predicate.role_of_other)) if is_several else predicate


def clause(said: t.Clause, voice: Voice, subject: Subject, *, leads: bool = False, last: bool = True) -> EnglishClause:
    """It `leads` if it stands right after its noun, and is the `last` if no other clause of that noun follows."""
    match said:
        case t.RelationClause():
            return relation(said, voice, subject, subject.pronoun, leads=leads, last=last)
        case t.Valuation():
            return valuations.valuation(said, voice, subject, leads=leads)
        case t.ComparisonClause():
            return comparisons.comparison(said, voice, subject)
        case t.Coordination(either, clauses):
            return Coordinated([clause(each, voice, subject, last=False) for each in clauses], either=either)
        case t.Sameness():
            predicate, end = _sameness(said, voice)
        case t.Position():
            predicate, end = voice.vary(*_LYING), EnglishNounPhrase(_position(said, voice))
        case t.Membership(class_iri, negative):
            noun = voice.noun(class_iri)
            kind = noun.plural if subject.plural else with_article(noun.singular)
            predicate, end = (
                Predicate("be", adverb="" if negative else "also", complement=kind),
                EnglishNounPhrase("", open=True),
            )
    return EnglishClause(predicate.negated if said.negative else predicate, end, subject.plural)


def relation(
    said: t.RelationClause,
    voice: Voice,
    subject: Subject,
    own: EnglishNounPhrase,
    *,
    leads: bool = False,
    last: bool = True,
) -> EnglishClause:
    link, first = said.link, said.ends[0]
    stated = fitting(said, voice, alone=leads and last, own=own)
    is_single = len(said.ends) == 1 and not (isinstance(first, t.Mentioned) and len(first.slots) > 1)
    # "That X has" serves only for an X that is named, and only as the first that is said of a thing.
    is_named = leads and is_single and not isinstance(first, t.Nominal)
    needs_a_verb = stated.verbal.possessive and (not is_named or said.negative or link.any_depth)
    counted = is_counted(first) and leads and last and not said.negative
    predicate = verb_for_of(link, voice, subject.noun, counted=counted) if needs_a_verb else stated
    if isinstance(first, t.Nominal) and not first.ranking and is_single:
        worded = _with_a_noun(said, first, predicate, voice, subject, own, alone=leads and last)
    else:
        worded = _with_a_name(said, predicate.verbal, voice, subject, own)
    if stated.verbal.possessive and not (said.negative or link.any_depth or is_counted(first)):
        worded.of = (
            as_owned(said, voice, subject, own, pooled=last).of
            if needs_a_verb
            else owned_by(worded.end, subject, link, voice).of
        )
    if not link.any_depth:
        return worded
    frame = voice.frames.of_link(link)
    return _at_any_depth(worded, is_a_hierarchy=bool(frame and (frame.outer or frame.kind in ("containment", "part"))))


def _with_a_name(
    said: t.RelationClause, predicate: Predicate, voice: Voice, subject: Subject, own: EnglishNounPhrase
) -> EnglishClause:
    link, end = said.link, _ends(said, predicate, voice, subject, own)
    worded = EnglishClause(_heavy_last(predicate, heavy=end.trails), end, subject.plural)
    if end.possessor and not link.any_depth and (turned := _from_the_pronoun(link, predicate, end, voice, subject)):
        worded = turned
    elif predicate.sole and not predicate.inverted and not link.any_depth:
        worded.whose = f"whose {predicate.role} is {'among ' * end.plural}{end.text}"
    elif predicate == HAVE and link.to_one and isinstance(first := said.ends[0], t.Mentioned) and len(said.ends) == 1:
        worded.whose = (
            f"whose {voice.noun(first.class_iri).singular} is {things.mention(first, voice, typed=False).text}"
        )
        is_apt = not (link.any_depth or voice.plain or voice.lexicon.is_in_its_names(first.class_iri))
        worded.whose *= is_apt and voice.vary(True, False)
    elif predicate == HAVE and link.to_one and isinstance(best := said.ends[0], t.Nominal) and _is_only_ranked(best):
        one = things.noun_phrase(replace(best, resumed=True), voice)
        worded.whose = f"whose {voice.noun(best.class_iri).singular} is {one.text}" * (len(said.ends) == 1)
    elif predicate.role_of_other and end.plural:
        worded.predicate = subject.in_role(predicate)
    elif predicate.role and predicate.after and len(said.ends) > 1 and not (said.either or end.open):
        worded.predicate = _of_several(predicate)
    worded.adjective = _as_a_sort(said, voice, subject)
    if adjective := _as_an_adjective(said, voice, subject):
        worded = EnglishClause(Predicate("be", complement=adjective), EnglishNounPhrase(""), subject.plural)
        worded.adjective = adjective * (" or " not in adjective)
    if said.negative:
        worded.predicate, worded.whose, worded.adjective = worded.predicate.negated, "", ""
    return worded


def _as_an_adjective(said: t.RelationClause, voice: Voice, subject: Subject) -> str:
    """The name, where people simply are that: "French painters", "who are French"."""
    link, (end, *others) = said.link, said.ends
    if others or not isinstance(end, t.Mentioned) or voice.plain or not subject.noun.person:
        return ""
    is_theirs = len(link.steps) == 1 and voice.predicate(link) == HAVE
    return " or ".join(slot.text for slot in end.slots) * (is_theirs and voice.lexicon.names_describe(link.target))


def _as_a_sort(said: t.RelationClause, voice: Voice, subject: Subject) -> str:
    """The name, if it can stand before the noun: "jazz tracks", "aspirin prescriptions"."""
    link, (end, *others) = said.link, said.ends
    if others or not isinstance(end, t.Mentioned) or len(end.slots) > 1 or len(link.steps) > 1 or not link.to_one:
        return ""
    stated = voice.predicate(link)
    noun = stated.role or voice.noun(link.target).singular * (stated in (HAVE, IN, OF, BELONG))
    if voice.plain or subject.noun.person or link.source == link.target:
        return ""
    lexicon, verbal = voice.lexicon, stated.verbal
    is_a_sort = is_a_stuff(stated.role) or (bool(noun) and names_a_sort(noun) and lexicon.has_brief_names(link.target))
    # A mere preposition says no more than standing side by side does: "Economy parcels".
    is_slight = verbal in (HAVE, Predicate("be", verbal.preposition)) and voice.is_called_by_its_class(link)
    is_a_sort = is_a_sort or (is_slight and lexicon.names_sorts(link.target))
    return end.slots[0].text * (is_a_sort and lexicon.names_can_precede(link.target, subject.noun.singular))


def _from_the_pronoun(
    link: m.Link, predicate: Predicate, pronoun: EnglishNounPhrase, voice: Voice, subject: Subject
) -> EnglishClause | None:
    """In place of "the manager of it", "regulated by it" and "whose manager is them"."""
    if role := predicate.role_of_other:
        role = f"{pronoun.possessor} {plural_of(role) if subject.plural or not link.from_one else role}"
        complement = role if subject.plural or link.from_one else f"one of {role}"
        return EnglishClause(Predicate("be", complement=complement), EnglishNounPhrase(""), subject.plural)
    if not (predicate.sole or (predicate.is_passive and predicate.preposition == "by")) or predicate.inverted:
        return None
    back = voice.predicate(reversed_link(link)).verbal
    return EnglishClause(back.turned, pronoun, subject.plural) if back.is_plain and not back.is_passive else None


def as_owned(
    said: t.RelationClause, voice: Voice, subject: Subject, own: EnglishNounPhrase, *, pooled: bool = True
) -> EnglishClause:
    """For a noun that says how the link has it: the director "of X"."""
    end = said.ends[0]
    if pooled and len(said.ends) == 1 and isinstance(end, t.Nominal) and _can_pool(end):
        said = replace(said, ends=(replace(end, plural=True, determiner="definite"),))
    return owned_by(_ends(said, POSSESSIVE, voice, subject, own), subject, said.link, voice)


def owned_by(end: EnglishNounPhrase, subject: Subject, link: m.Link, voice: Voice) -> EnglishClause:
    """The link leads to the owner. An order does not own the customer that it shares with others."""
    is_shared = link.from_one and not link.to_one and subject.noun.singular == voice.noun(link.source).singular
    owner = voice.noun(link.target)
    is_a_record = owner.kind == "event" or (owner.helper and not voice.plain)
    preposition = "for" if is_shared and not end.open and is_a_record else "of"
    if subject.plural and end.determiner == "both":
        # "The tags of both A and B" could be those of each.
        return EnglishClause(POSSESSIVE, end, plural=True, of=f"that {end.body} have in common")
    return EnglishClause(POSSESSIVE, end, subject.plural, of=f"{preposition} {end.text}")


def _ends(
    said: t.RelationClause, predicate: Predicate, voice: Voice, subject: Subject, own: EnglishNounPhrase
) -> EnglishNounPhrase:
    first, last = said.ends[0], said.ends[-1]
    if isinstance(first, t.Mentioned) and isinstance(last, t.Mentioned) and first.class_iri == last.class_iri:
        named = replace(first, slots=first.slots + last.slots) if len(said.ends) > 1 else first
        return _named(named, said, predicate, voice, subject, both=len(said.ends) > 1 and not said.either)
    ends = [_end(end, said, predicate, voice, subject, own) for end in said.ends]
    if len(ends) == 1:
        return ends[0]
    one, other = (end.text for end in ends)
    first_word, joint = ("either", "or") if said.either else ("both", "and")
    return EnglishNounPhrase(
        f"{one} {joint} {other}", first_word, plural=not said.either, open=ends[-1].open, trails=ends[-1].open
    )


def _end(
    end: t.Thing, said: t.RelationClause, predicate: Predicate, voice: Voice, subject: Subject, own: EnglishNounPhrase
) -> EnglishNounPhrase:
    if isinstance(end, t.Mentioned):
        return _named(end, said, predicate, voice, subject)
    if isinstance(end, t.Nominal) and not end.ranking:
        return things.determined(things.described(end, voice, nested=True), end.determiner, voice, own)
    return things.noun_phrase(end, voice, own)


def _named(
    end: t.Mentioned,
    said: t.RelationClause,
    predicate: Predicate,
    voice: Voice,
    subject: Subject,
    *,
    both: bool = False,
) -> EnglishNounPhrase:
    noun = voice.noun(end.class_iri)
    # A role says what its holder is, and so may a verb.
    is_about = predicate.preposition == "about" and not predicate.inverted and is_a_topic(noun.singular)
    if voice.predicate(said.link).role or predicate.tells(noun.singular) or is_about:
        return things.mention(end, voice, typed=None if both else False, both=both)
    in_doubt = (subject.nested or len(end.slots) > 1 or len(said.ends) > 1) and not voice.needs_no_type(end.class_iri)
    typed = True if (in_doubt and voice.typed) or not (predicate.names_the_role or both) else None
    if not (typed or voice.plain) and noun == subject.noun:
        typed = False  # "Parts compatible with X", where the noun has just been said.
    return things.mention(end, voice, typed=typed, owner=voice.noun(said.link.steps[-1].source), both=both)


def _with_a_noun(
    said: t.RelationClause,
    end: t.Nominal,
    stated: Predicate,
    voice: Voice,
    subject: Subject,
    own: EnglishNounPhrase,
    *,
    alone: bool,
) -> EnglishClause:
    """Where the other end is described: "have no manager", "supply more than 5 parts", "whose supplier is in X"."""
    link, counted = said.link, is_counted(end)
    by_verb = bool(stated.by and end.clauses)
    by_role = end.class_iri == link.target and not (by_verb or end.among)
    role = voice.role(link, known=any(map(_is_stated, end.clauses))) if by_role else None
    predicate = HAVE if role else stated if stated == HAVE and not end.clauses else stated.verbal
    if predicate.tells(voice.noun(end.class_iri).singular) and not predicate.inverted:
        predicate = HAVE  # Nothing is "supplied by a supplier".
    denied = said.negative and end.determiner == "indefinite"
    # "How many are in a room that is heated" would be read as how many one room holds.
    acts = predicate.inverted and not (predicate.possessive or link.any_depth or subject.nested)
    pooled = subject.plural and alone and _can_pool(end) and not denied
    # So would "the policies held by a person born in 1945", where people say "held by people".
    is_bare = pooled and not acts and (predicate in INSIDE or (link.to_one and not predicate.is_having))
    pooled = is_bare or (pooled and acts)
    # Every cheese is from somewhere, so one with "no provinces" only lacks the record.
    if denied and predicate == HAVE and not end.clauses and is_a_district(kind := voice.noun(end.class_iri).singular):
        return EnglishClause(
            HAVE, EnglishNounPhrase(f"recorded {role.singular if role else kind}", "no", open=True), subject.plural
        )
    if pooled or (denied and not (link.to_one or predicate.inverted or end.clauses or role or _is_anyone(end, voice))):
        end = replace(end, plural=True, determiner="definite" if pooled else "indefinite")
    other = things.described(end, voice, noun=role, nested=True)
    if not voice.plain:
        other = other.after(subject.noun, predicate.preposition)
    is_heavy = len(other.clauses) > 1 or any(
        each.open or each.inverted or each.predicate.after for each in other.clauses
    )
    if denied:
        says_no = predicate == CONTAIN or predicate.inverted or (predicate.is_having and not predicate.complement)
        is_anyone = not says_no and other.body() == "person"
        phrase = EnglishNounPhrase("anyone", open=True) if is_anyone else other.phrase("no" if says_no else "any")
        predicate = _heavy_last(predicate, heavy=is_heavy)
        return EnglishClause(predicate if says_no else predicate.negated, phrase, subject.plural)
    unique = end.determiner == "definite" and predicate == HAVE and not end.plural
    if end.determiner == "indefinite" and not (end.clauses or link.to_one or end.among):
        phrase = other.phrase("at least one")
    elif is_bare or (end.determiner == "definite" and predicate == HAVE and end.plural and end.clauses):
        phrase = other.phrase("")
    else:
        phrase = things.determined(other, "indefinite" if unique else end.determiner, voice, own)
    if pooled and acts and other.is_brief():
        # The verb closes it: "which departments do the people hired in 2010 work in".
        phrase.open = phrase.trails = False
    if counted and predicate.role:
        predicate = _of_several(predicate)
    is_each_ones = counted and link.from_one  # Teams are "the home team of" many matches.
    predicate = _heavy_last(predicate if is_each_ones else subject.in_role(predicate), heavy=is_heavy)
    worded = EnglishClause(predicate.negated if said.negative else predicate, phrase, subject.plural)
    askable = other.clauses and not any(each.inverted for each in other.clauses)
    if predicate == HAVE and link.to_one and askable and not (counted or said.negative or other.other or other.among):
        worded.whose = f"whose {other.noun.number(other.plural)} {conjoined(other.clauses)}"
    elif predicate.sole and end.clauses and not (counted or said.negative or predicate.inverted):
        worded.whose = f"whose {predicate.role} is {'among ' * phrase.plural}{phrase.text}"
    return worded


def _is_anyone(end: t.Nominal, voice: Voice) -> bool:
    return voice.noun(end.class_iri).singular == "person"


def _is_stated(said: t.Clause) -> bool:
    """Whether it can hold only of a thing that is the subject of some triple."""
    if isinstance(said, t.RelationClause):
        return not (said.negative or said.link.steps[0].inverse or is_counted(said.ends[0]))
    return isinstance(said, t.Valuation) and not said.negative


def _is_only_ranked(end: t.Nominal) -> bool:
    return bool(end.ranking) and not (end.plural or end.clauses or end.among)


def _of_several(predicate: Predicate) -> Predicate:
    """For several that hold its role: "as authors"."""
    return replace(predicate, after=f"as {plural_of(predicate.role)}", after_of_one="")


def _can_pool(end: t.Nominal) -> bool:
    """With more clauses, only a singular verb shows that the later ones are not the outer noun's."""
    return end.determiner == "indefinite" and len(end.clauses) == 1


def _heavy_last(predicate: Predicate, *, heavy: bool) -> Predicate:
    """As in "have as their manager a person who ...", since a role after a clause would be that clause's."""
    if not (heavy and predicate.after) or predicate.inverted or predicate.preposition or predicate.complement:
        return predicate
    return replace(
        predicate, complement=predicate.after, complement_of_one=predicate.after_of_one, after="", after_of_one=""
    )


def _at_any_depth(worded: EnglishClause, *, is_a_hierarchy: bool) -> EnglishClause:
    """The words for that follow a name, and stand before a description, which would take them for its own."""
    predicate, manner = replace(worded.predicate, adverb=""), ""
    if role := predicate.role_of_other:
        predicate = replace(predicate, complement=plural_of(role), complement_of_one=with_article(role))
    if of_kin := kin.at_any_depth(worded.predicate):
        predicate = of_kin
    elif predicate.sole and not predicate.inverted:
        chain = f"in {'their' if worded.plural else 'its'} chain of {plural_of(predicate.role)}"
        predicate = _heavy_last(Predicate("have", after=chain, negative=predicate.negative), heavy=worded.trails)
    elif not worded.open or predicate.negative:
        depth = "at any level" if is_a_hierarchy else AT_ANY_DEPTH
        predicate = replace(predicate, after=spaced(predicate.after, depth), after_of_one="")
    elif predicate.is_auxiliary:
        predicate = replace(predicate, adverb=AT_ANY_DEPTH)
    else:
        manner = AT_ANY_DEPTH
    return EnglishClause(predicate, worded.end, worded.plural, manner=manner)


def _sameness(said: t.Sameness, voice: Voice) -> tuple[Predicate, EnglishNounPhrase]:
    predicate, link = voice.predicate(said.link), said.link
    noun = voice.noun(link.target)
    if link.target == RESOURCE or predicate.role:
        predicate, noun = HAVE, voice.role(link) or Noun(predicate.role, predicate.role)
    end = EnglishNounPhrase(f"same {noun.singular} as {things.peer(said.end, voice).text}", "the")
    return BELONG if predicate.possessive else predicate, end


def _position(said: t.Position, voice: Voice) -> str:
    wholly = "entirely " * said.wholly
    landmark = things.noun_phrase(said.landmark, voice).text if said.landmark else ""
    if said.region == "inside":
        return f"{wholly}within the geographic boundary of {landmark}"
    given = said.slots[0].text
    if said.region == "near":
        return f"within {given} km of {landmark}"
    return f"{wholly}between {given}" if said.region == "box" else f"{wholly}inside the polygon with corners at {given}"
