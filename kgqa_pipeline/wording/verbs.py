"""What the dictionary says of verbs: how they behave, and which nouns are made from them."""

from collections.abc import Iterator
from functools import cache

from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.dictionary.verb_use import done_to
from kgqa_pipeline.wording.dictionary.wordnet import Part, Sense, ancestors, concept, part_of, senses, share_as

AGENTS = ("causal_agent.n.01", "social_group.n.01")
# They say only that an act was done, and its noun picks one: a payment is made, and a prescription written.
LIGHT = ("make", "write", "issue", "conduct", "take", "place")
_OCCUPATIONS = ("worker.n.01", "leader.n.01", "professional.n.01", "adjudicator.n.01")
_ACTS = ("act.n.02", "communication.n.02")
# WordNet's domains of verbs.
_COMPETITION, _CREATION, _POSSESSION, _SOCIAL, _STATIVE = 33, 36, 40, 41, 42


@cache
def likelihood(word: str, part: Part) -> float:
    """From 0 to 1: how often the word, in whatever form it has, is that part of speech."""
    parts: tuple[Part, ...] = ("n", "v", "a", "r")
    use = {each: sum(_use(lemma, each) for lemma in forms.lemmas(word, each)) for each in parts}
    return use[part] / (sum(use.values()) or 1)


@cache
def is_participle(word: str) -> bool:
    """Not one that is also a plain form, as "set" is, or a noun first, as "ground" is."""
    if forms.verb_of(word, "VBN") in (None, word):
        return False
    return word.endswith("ed") or share_as(word, "n") < 0.6 or likelihood(word, "v") > 0.8


def is_rare(verb: str) -> bool:
    return _use(verb, "v") < 3


def is_transitive(verb: str) -> bool:
    return _share_with_object(verb) >= 0.5


def needs_a_preposition(verb: str) -> bool:
    return _share_with_object(verb) < 0.25


def before_a_place(verb: str) -> str:
    """The preposition of a verb for setting out or for ending up. Empty for any other."""
    usual = [each.concept for each in senses(verb, "v")[:2]]
    above = ancestors(usual[0]) if usual and not is_transitive(verb) else frozenset()
    if above & {"exit.v.01", "originate.v.01"}:
        return "from"
    return "at" if "arrive.v.01" in above or {*usual} & {"begin.v.02", "begin.v.03", "end.v.01"} else ""


def is_passive(word: str) -> bool:
    """Before a preposition: "stored at" and "attached to" are states, where "occurred at" is a tense."""
    verb = forms.verb_of(word, "VBN")
    if not verb or not forms.verb_of(word, "VBD"):
        return bool(verb)
    return _share_with_object(verb) > (0.4 if _use(word, "a") > 1 else 0.85)


def is_phrasal(form: str, particle: str) -> bool:
    """As "carried out" is."""
    return any(senses(f"{verb} {particle}", "v") for verb in forms.lemmas(form, "v"))


def situates(verb: str) -> bool:
    """Whether it only says where a thing is, as "locate" and "contain" do."""
    placing = ("situate.v.01", "include.v.01", "hold.v.11", "lie.v.01", "fall.v.03")
    return any(each.concept in placing for each in senses(verb, "v")[:3])


def only_relates(verb: str) -> bool:
    """Whether it says no more than a preposition would, as "concern" and "denote" do."""
    return any(each.concept in ("refer.v.02", "denote.v.01") for each in senses(verb, "v")[:1])


def sends(verb: str) -> bool:
    return any(each.concept in ("transport.v.04", "deliver.v.02", "charge.v.03") for each in senses(verb, "v")[:2])


def can_stand_alone(verb: str) -> bool:
    return _share_with_object(verb) < 1


def often_stands_alone(verb: str) -> bool:
    return _share_with_object(verb) < 0.9


def is_whole_alone(past: str) -> bool:
    """Whether it needs no "were" before a preposition: people "studied at" a place, but never "located at" one."""
    verb = forms.verb_of(past, "VBD") or forms.verb_of(past, "VBN") or past
    return can_stand_alone(verb) and all(each.weight <= 1 for each in senses(past, "a"))


def creates(verb: str) -> bool:
    """Whether it often brings its object into being, which is done once."""
    return _share_in(verb, _CREATION) > 0.25


def competes(verb: str) -> bool:
    """Whether it is first of all for what is done in a contest, which is over once it is on record."""
    return any(concept(each.concept).domain == _COMPETITION for each in senses(verb, "v")[:1])


def lasts(verb: str) -> bool:
    """Whether it is mostly for a standing relation, as "own" and "manage" are."""
    return is_a_state(verb) or _share_in(verb, _POSSESSION, _SOCIAL, _STATIVE) > 0.5


def keeps(verb: str) -> bool:
    """Whether it is first of all for having a thing or being in charge of it, as "own" and "manage" are."""
    keeping = ("own.v.01", "keep.v.01", "control.v.01", "manage.v.02", "belong.v.01")
    return any(not ancestors(each.concept).isdisjoint(keeping) for each in senses(verb, "v")[:2])


def governs(verb: str) -> bool:
    """Whether, said of a firm or a place, it is for being in charge of it, as "run" and "head" are."""
    return not creates(verb) and any("direct.v.04" in ancestors(each.concept) for each in senses(verb, "v")[:5])


def is_a_state(verb: str) -> bool:
    return any(concept(each.concept).domain == _STATIVE for each in senses(verb, "v")[:1])


def transfers(verb: str) -> bool:
    """Whether it is mostly for passing something on, as "invest" and "contribute" are."""
    return _share_in(verb, _POSSESSION) > 0.5 and not is_a_state(verb)


@cache
def usual_with(noun: str) -> tuple[str, ...]:
    """The verbs that take it as their object, the likeliest first. A rare noun has those of what it is a kind of."""
    parents = (concept(name) for each in senses(noun, "n")[:1] for name in concept(each.concept).parents)
    alike = (noun, noun.rpartition(" ")[2], *(word for each in parents for word in each.synonyms))
    return tuple(next((found for found in map(done_to, alike) if found is not None), ()))


@cache
def is_act_of(noun: str, verb: str) -> bool:
    """As a bid, a viewing and a prescription are. Nobody bids a bid."""
    head = noun.rpartition(" ")[2]
    # A "director" is made from its verb too.
    is_an_act = head == verb or (head[:3] == verb[:3] and not head.endswith(("er", "or")))
    acts = (each for each in senses(head, "n") if is_an_act and not ancestors(each.concept).isdisjoint(_ACTS))
    return head == forms.verb_form(verb, "VBG") or any(verb in (head, *_verbs_from(each)) for each in acts)


@cache
def deed_of(role: str) -> str | None:
    """What one in that role does to a thing: "ship" for a shipper, and by way of "writer", "write" for an author."""
    if role.endswith("iser") and (american := deed_of(f"{role[:-3]}zer")):
        return f"{american[:-2]}se"
    doers = [each for each in senses(role, "n") if not ancestors(each.concept).isdisjoint(AGENTS)]
    if doers and "relative.n.01" in ancestors(doers[0].concept):
        return None
    main = [verb for each in doers[:1] for verb in _main_verbs_from(each)]
    if role.endswith(("er", "or")):
        own = [verb for each in senses(role, "n") for verb in _verbs_from(each) if verb[:3] == role[:3]]
        alike = (name for each in doers[:1] for name in concept(each.concept).synonyms if name.endswith("er"))
        borrowed = [*map(deed_of, alike)] if role.endswith("or") else []
        spelt = None if senses(role, "n") else forms.verb_of(f"{role[:-2]}ing", "VBG")
        # A character does not characterize, and nobody says "vend".
        stems = [verb for verb in own if len(verb) < len(role) and (_use(verb, "v") > 1 or not any(borrowed))]
        if stems and role in own:  # A skipper skippers sooner than skips.
            return None
        found: list[str | None] = [*stems] or [spelt, *(verb for verb in main if _use(verb, "v") > 4), *borrowed]
    else:
        # A pilot pilots, but a target does not target, nor a subordinate subordinate.
        is_a_job = doers and not (ancestors(doers[0].concept).isdisjoint(_OCCUPATIONS) or senses(role, "a"))
        found = [*main] if is_a_job else []
    return next((verb for verb in found if verb and is_transitive(verb)), None)


@cache
def doer_of(verb: str) -> str | None:
    """The noun for one who does it: "supervisor" for "supervise"."""
    derived = {word for sense in senses(verb, "v") for word, _ in sense.derived if word.endswith(("er", "or"))}
    # Nobody speaks of a "wanter", and a master has not mastered.
    said = sorted(word for word in derived - {verb} if usage(word))
    return max(said, key=lambda word: _use(word, "n"), default=None)


def received_by(role: str) -> str | None:
    """The verb for handing a thing to one in that role: "assign" for an assignee."""
    found = (pair for each in senses(role, "n")[:1] for pair in each.derived if role.endswith("ee"))
    handing = (verb for verb, name in found if concept(name).domain == _POSSESSION)
    # To trust is mostly to believe.
    return next((verb for verb in handing if _share_in(verb, _POSSESSION, _SOCIAL) > 0.4), None)


@cache
def event_in(noun: str) -> str | None:
    """The verb of a noun for an act or an event: "bury" for a burial, "be born" for a birth."""
    events = (each for each in senses(noun, "n")[:3] if "event.n.01" in ancestors(each.concept))
    return next((verb for each in events for verb in _verbs_from(each) if verb != noun), None)


def _main_verbs_from(noun: Sense) -> Iterator[str]:
    """Those that are mainly used in the noun's sense."""
    for verb in _verbs_from(noun):
        if any(noun.concept in dict(each.derived).values() for each in senses(verb, "v")[:1]):
            yield verb


def _verbs_from(sense: Sense) -> Iterator[str]:
    return (word for word, name in sense.derived if part_of(name) == "v" and word.removeprefix("be ").isalpha())


@cache
def _share_with_object(verb: str) -> float:
    """A verb that the dictionary lacks is taken to need one."""
    return 1 - sum(each.weight for each in senses(verb, "v") if not each.takes_object) / (_use(verb, "v") or 1)


@cache
def _share_in(verb: str, *domains: int) -> float:
    return sum(each.weight for each in senses(verb, "v") if concept(each.concept).domain in domains) / (
        _use(verb, "v") or 1
    )


def _use(lemma: str, part: Part) -> float:
    return sum(each.weight for each in senses(lemma, part))
