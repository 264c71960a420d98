"""Which words say a link in a given clause. Its own may be awkward with this end, or beside other clauses."""

from dataclasses import replace

from kgqa_pipeline.english.phrases import EnglishNounPhrase, spaced
from kgqa_pipeline.english.senses import (
    is_a_district,
    is_a_gathering,
    is_a_party,
    is_vague,
    names_a_sort,
    opens_with_the_deed,
)
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.graph.vocabulary import RESOURCE
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import reversed_link
from kgqa_pipeline.wording.bonds import CONTESTS, is_a_means
from kgqa_pipeline.wording.dictionary.forms import verb_form, verb_of
from kgqa_pipeline.wording.ends import PLACES, End
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.lexicon import as_stated
from kgqa_pipeline.wording.link_labels import is_descriptive
from kgqa_pipeline.wording.predicates import (
    AT,
    BELONG,
    CONTAIN,
    FOR,
    FROM,
    HAVE,
    HAVING,
    IN,
    INCLUDE,
    INSIDE,
    OF,
    PART_OF,
    POSSESSIVE,
    Predicate,
)
from kgqa_pipeline.wording.scenes import SETTLEMENTS, heading_for
from kgqa_pipeline.wording.verbs import deed_of, is_a_state, is_act_of, is_passive, situates

_ASSOCIATED, _INCLUDED = Predicate("be", "with", "associated"), Predicate("be", "in", "included")
_APPEARING, _WITH = Predicate("appear", "in"), Predicate("be", "with")
_WITHIN = Predicate("be", "within", "located")
_MEMBERS = Predicate("be", "of", complement="members", complement_of_one="a member")
_GROUPINGS = ("group.n.01", "category.n.02", "time_period.n.01")
_PAPERS = ("agreement.n.01", "legal_document.n.01", "commercial_document.n.01", "request.n.01")
# What has its items "in" it.
_LISTINGS = ("list.n.01", "collection.n.01", "section.n.01")
_HOLDING = {IN: CONTAIN, PART_OF: INCLUDE}


def fitting(said: t.RelationClause, voice: Voice, *, alone: bool, own: EnglishNounPhrase) -> Predicate:
    """The link's words, or others where those would be awkward with this end, or beside its noun's other clauses."""
    link, end, stated = said.link, said.ends[0], voice.predicate(said.link)
    is_bare = isinstance(end, t.Nominal) and not (end.clauses or end.ranking)
    if stated == OF.turned:
        return POSSESSIVE
    if stated == INCLUDE and voice.noun(link.target).person and not isinstance(end, t.Nominal) and not link.any_depth:
        back = voice.predicate(reversed_link(link)).verbal
        return back.turned if back.is_plain else stated  # Nobody asks which clubs "include" a person.
    waits = isinstance(end, t.Nominal) or (
        own.open if isinstance(end, t.Own) else isinstance(end, t.Mentioned) and not alone
    )
    if waits and stated.inverted and (passive := _passive(stated)):
        return passive
    is_nobody = is_bare and said.negative and not is_counted(end)
    if (is_nobody or (isinstance(end, t.Mentioned) and alone)) and (active := _active(stated, link, voice)):
        return active
    if link.any_depth:
        return _HOLDING.get(replace(stated.turned, adverb=""), stated)
    stated = stated.verbal if is_bare and stated.verbal.inverted else stated
    is_described = is_bare or (isinstance(end, t.Nominal) and not end.ranking and stated.turned == FOR)
    is_a_mere_preposition = stated.turned == Predicate("be", stated.preposition)
    if is_a_mere_preposition and (is_counted(end) or (is_described and not stated.turned.is_place)):
        return HAVE
    if stated.adverb and stated.inverted and (holding := _HOLDING.get(replace(stated.turned, adverb=""))):
        return replace(holding, after=stated.adverb)
    # The template's name has to tell links apart that people would say alike, such as one to a country and a field.
    if not voice.plain and (everyday := _everyday(stated, link, end, voice)):
        return everyday
    goes_on = not (stated.is_auxiliary or stated.is_past or stated.negative or stated.is_having)
    is_where = stated.is_past and stated.preposition in ("in", "at")
    is_lasting = stated.turned.is_place or (stated.is_passive and stated.preposition != "by" and not is_where)
    is_lasting = is_lasting or (goes_on and stated.turned != BELONG)
    if is_bare and stated.inverted and is_lasting and stated.preposition and not stated.after and len(said.ends) == 1:
        verb = verb_of(stated.participle, "VBN") or stated.verb
        had = voice.noun(link.target).singular
        if situates(verb) or is_act_of(had, verb) or opens_with_the_deed(had, verb):
            return HAVE  # Nor "provinces contained in them", or "admissions admitted to them".
        if not (voice.plain or stated.is_past) and voice.is_called_by_its_class(reversed_link(link)):
            return HAVE  # Where the plugin that a preset applies to is "its plugin", the plugin has presets.
        # "Rooms with no pump located in them", and not "rooms that no pump is located in".
        doing = verb_form(stated.verb, "VBG") * goes_on
        of_one = "" if voice.noun(link.source).person else spaced(doing, stated.rest("it"))
        return Predicate("have", after=spaced(doing, stated.rest("them")), after_of_one=of_one)
    if link.to_one or link.from_one or link.target == RESOURCE:
        return stated
    if stated.possessive and (frame := voice.frames.of_class(link.target)) and frame.kind == "event":
        is_someone = voice.noun(link.source).person and not voice.plain
        return (IN if is_counted(end) else stated) if is_someone else _INCLUDED
    # Where each has the other, neither is the owner.
    can_be_mutual = stated == HAVE and len(link.steps) == 1 and not (stated.by or is_bare or is_counted(end))
    return _ASSOCIATED if can_be_mutual and voice.lexicon.has_in_turn(link.target, link.source) else stated


def _everyday(stated: Predicate, link: m.Link, end: t.Thing, voice: Voice) -> Predicate | None:
    """A county "has" its farms, and they are "in" it. Nothing "has" a county, or an occasion that it shares."""
    own, other = voice.noun(link.source), voice.noun(link.target)
    holds = stated == CONTAIN or (stated.inverted and stated.turned.is_place)
    if holds and isinstance(end, t.Nominal) and not end.ranking:
        return HAVE if is_a_district(own.singular) else None
    if stated == CONTAIN.turned:
        return IN
    if stated == BELONG.turned and link.from_one and isinstance(end, t.Nominal) and not end.ranking:
        return HAVE  # Not "groups that more than 9 parts belong to".
    if is_counted(end) and _simply_has(stated, link, voice):
        return HAVE
    if is_counted(end) or (isinstance(end, t.Nominal) and not (end.clauses or end.ranking)):
        return None
    is_an_item = (
        stated.possessive and not (stated.by or link.from_one) and link.to_one and own.kind in ("thing", "work")
    )
    if is_an_item and is_a(other.singular, *_LISTINGS) and not is_a(own.singular, "statement.n.01", "act.n.02"):
        return IN
    if stated == PART_OF and other.kind == "work":
        return IN
    is_within = stated == PART_OF or (stated == _MEMBERS and not voice.lexicon.nests(link.target))
    if is_within and all(voice.lexicon.is_the_only_link(*as_stated(step)[:3]) for step in link.steps):
        return IN
    if stated.role and not (stated.by or stated.inverted) and _only_says_where(stated.role, own):
        return FROM if own.person else IN
    if stated.sole and other.kind == "place" and not stated.inverted and (heading := heading_for(stated.role)):
        return heading
    if stated == BELONG and is_a(other.singular, *(CONTESTS if other.kind == "event" else _GROUPINGS)):
        return IN if other.kind != "organisation" else None
    if stated.preposition in ("in", "at") and stated.is_plain and _is_named_for(own, stated.verb):
        return Predicate("be", stated.preposition)  # Not "actors who acted in".
    if stated != HAVE or stated.by or link.from_one or len(link.steps) > 1 or voice.lexicon.names_describe(link.target):
        return None
    if is_a_district(other.singular):
        return IN if own.kind in ("place", "event") else FROM
    if other.kind == "event" and own.kind in ("event", "thing") and link.to_one:
        return AT if is_a_gathering(other.singular) else IN
    is_only = voice.lexicon.is_the_only_link(*as_stated(link.steps[0])[:3])
    if own.kind == "event" and link.to_one and is_only and other.kind == "organisation":
        return (_WITH if deed_of(other.singular.split()[-1]) else FOR) if is_a_party(other) else AT
    is_a_record = own.helper or (is_only and (own.kind == "event" or is_a(own.singular, *_PAPERS)))
    is_its_object = other.kind in ("thing", "work") and not (names_a_sort(other.singular) or is_a_means(other.singular))
    if is_a_record and link.to_one and is_its_object:
        return FOR  # An order line and its product.
    is_a_home = other.kind == "organisation" and link.to_one and not (is_a_party(other) or own.kind == "event")
    return BELONG if is_a_home else None


def _simply_has(stated: Predicate, link: m.Link, voice: Voice) -> bool:
    """A town "has" 9 clinics sooner than it contains them, and a stadium 9 matches that it is the venue of."""
    if link.steps[1:] or link.directly:
        return False
    if stated.verbal.possessive:
        return voice.predicate(reversed_link(link)).verbal == IN
    return is_known_by_its_role(link, voice) and not needs_its_role(link, voice) and _goes_without_saying(link, voice)


def _goes_without_saying(link: m.Link, voice: Voice) -> bool:
    """A bus is a vehicle and a stadium a venue, but an index need be no benchmark."""
    own, head = voice.noun(link.source), voice.predicate(link).role_of_other.rpartition(" ")[2]
    end = End((own.singular,), only_one=True, kind=own.kind)
    is_a_site = end.is_a_place and is_a(head, *PLACES)
    return own.kind == "organisation" or is_a_site or head in own.singular.split() or end.is_a_kind_of(head)


def needs_its_role(link: m.Link, voice: Voice) -> bool:
    """Whether the source's own noun gives no hint of the role, as "company" gives none of "caterer"."""
    own, role = voice.noun(link.source), voice.predicate(link).role_of_other
    return own.person or is_vague(own.singular) or (own.kind == "organisation" and is_a(role, "person.n.01"))


def is_known_by_its_role(link: m.Link, voice: Voice) -> bool:
    """Whether each target has one source in a role, and "have" could mean nothing else. A "former" one has none."""
    stated = voice.predicate(link)
    if not (stated.role_of_other and link.from_one) or stated.by or link.steps[1:] or link.any_depth:
        return False
    is_qualified = any(is_descriptive(word) > 0.5 for word in stated.role_of_other.split()[:-1])
    kinds = {voice.noun(link.source).kind, voice.noun(link.target).kind}
    are_alike = link.source == link.target or kinds in ({"person"}, {"place"})
    return not (is_qualified or are_alike) and voice.lexicon.is_the_only_link(*as_stated(link.steps[0])[:3])


def asked_by_a_verb(link: m.Link, owner: t.Thing, voice: Voice) -> Predicate | None:
    """ "Which product is X for", since a ticket has no "product" as it has a title. The link leads from the owner."""
    stated, other = voice.predicate(link), voice.noun(link.target)
    if voice.plain or not (link.to_one and isinstance(owner, t.Mentioned)) or other.person or is_a_party(other):
        return None
    if stated.is_place and not link.steps[1:]:
        return stated.turned
    said = _everyday(stated, link, owner, voice) if stated == HAVE else None
    return said and said.turned


def _is_named_for(doer: Noun, verb: str) -> bool:
    return doer.person and doer.singular.startswith(verb) and verb not in ("be", "have")


def _only_says_where(role: str, owner: Noun) -> bool:
    """As a town's "county" does, and a job posting's "job location"."""
    *before, place = role.split()
    return {*before} <= {*owner.singular.split()} and (place == "location" or is_a(place, *SETTLEMENTS))


def _passive(said: Predicate) -> Predicate | None:
    """Rivers "affected by 9 spills", where "that 9 spills affect" would hold back the verb."""
    if said.turned != Predicate(said.verb, tense=said.tense) or said.is_auxiliary or said.turned in HAVING:
        return None
    participle = verb_form(said.verb, "VBN")
    return (
        Predicate("be", "by", participle, tense=said.tense)
        if is_passive(participle) or not is_a_state(said.verb)
        else None
    )


def _active(said: Predicate, link: m.Link, voice: Voice) -> Predicate | None:
    """Bills "that X voted for", where "voted for by X" would pile up prepositions."""
    if not (said.is_passive and said.is_plain and said.preposition == "by") or link.any_depth:
        return None
    back = voice.predicate(reversed_link(link))
    return back.turned if back.is_plain and back.preposition and said.complement.endswith(back.preposition) else None


def verb_for_of(link: m.Link, voice: Voice, noun: Noun, *, counted: bool) -> Predicate:
    """ "Of X" has no verb of its own."""
    back = voice.predicate(reversed_link(link)).verbal
    is_done_by = back.is_passive and back.preposition == "by" and not back.complement
    if is_done_by and (verb := verb_of(back.participle, "VBN")):
        return Predicate(verb, tense=back.tense)
    if back in INSIDE:
        return CONTAIN
    if back.is_plain and not (back.is_having or back.complement or link.any_depth):
        # Nobody says "customers for which 9 orders are".
        return HAVE if back == Predicate("be", back.preposition) else back.turned
    if link.any_depth and link.source != link.target:
        return POSSESSIVE
    if link.to_one or link.any_depth:
        return BELONG
    other = voice.noun(link.target)
    if link.from_one or ((noun.person or is_a_party(noun)) and other.kind != "place"):
        return HAVE
    # A recipe has its flour in it, but not its cuisine.
    is_put_in = is_a(other.singular, "direction.n.06") and is_a(noun.singular, "matter.n.03", "part.n.01", "part.n.03")
    if is_put_in or (is_a(other.singular, *_LISTINGS) and not names_a_sort(noun.singular)):
        return IN
    if other.kind == "work" and not noun.person:
        return _APPEARING
    # The skills "that more than 9 employees have".
    return POSSESSIVE if counted and back == HAVE and not voice.plain else _ASSOCIATED


def is_counted(end: t.Thing) -> bool:
    return isinstance(end, t.Nominal) and not isinstance(end.determiner, str)


def is_evident(link: m.Link, voice: Voice) -> bool:
    """Whether the noun of the link's target says how it is linked, as in "its region" and "its supplier"."""
    if link.any_depth or link.source == link.target:
        return False
    predicate = voice.predicate(link)
    is_a_home = predicate in (*INSIDE, BELONG) or predicate.is_place or predicate == _WITHIN
    if predicate in (HAVE, CONTAIN, POSSESSIVE) or (link.to_one and is_a_home):
        return True
    back = voice.predicate(reversed_link(link))
    if back.possessive or back == BELONG or (link.to_one and back == INCLUDE):
        return True
    return (predicate in HAVING and (link.to_one or link.from_one or back != PART_OF)) or voice.is_called_by_its_class(
        link
    )
