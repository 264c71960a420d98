"""A link's forward and backward predicates, from its label.

Each pattern says how well the label fits it, by the dictionary and by what the link joins: about 1 where the words
fit, and more where the data bears them out. The best is taken, and its lead over the next is the confidence.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.confidence import STIFF, Confidence
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.verb_use import is_told_in_the_past
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.english import PREPOSITIONS, with_article
from kgqa_pipeline.wording.field_senses import does, is_a
from kgqa_pipeline.wording.link_labels import LinkLabel, LinkReading, Words, both_ways, is_descriptive, takes_of
from kgqa_pipeline.wording.noun_links import noun_and_preposition, role_noun
from kgqa_pipeline.wording.predicates import ARE, FOR, FROM, HAVE, MODALS, PERFECT, POSSESSIVE, WERE, Pair, Predicate
from kgqa_pipeline.wording.roles import done_by, took_part, trades_in
from kgqa_pipeline.wording.verbs import is_participle, likelihood

# Adjectives that hold both ways, and the preposition that a label leaves out. None of our dictionaries has these.
MUTUAL = {
    **dict.fromkeys(("related", "connected", "linked", "married", "adjacent", "similar", "equivalent"), "to"),
    **dict.fromkeys(("associated", "compatible", "affiliated"), "with"),
}
# Prepositions that cannot follow "are" by themselves.
_ALONE: dict[Words, Predicate] = {
    **{(each,): Predicate("go", each) for each in ("from", "to", "via")},
    ("during",): Predicate("occur", "during", tense="past"),
}


@dataclass(frozen=True)
class LinkWords:
    # For the subject of a triple, and for its object.
    pair: Pair
    confidence: Confidence


def link_words(label: Words, subject: End, value: End, context: str = "") -> LinkWords:
    link = LinkLabel.read(label, subject, value, context)
    patterns = (_verb, _past, _passive, _state, _verb_after_be, _placed, _mutual, noun_and_preposition, role_noun)
    found = sorted((each for pattern in patterns for each in pattern(link)), key=lambda each: -each.fit)
    if not found:
        return LinkWords(_plain(label), Confidence(0.2, "it reads as neither a verb nor a noun"))
    best, rivals = found[0], [each for each in found if each.pair != found[0].pair][:1]
    lead = best.fit - sum(each.fit for each in rivals)
    evidence = f"read as {best.name}" + "".join(f", but may be {each.name}" for each in rivals if lead < 0.3)
    confidence = Confidence(round(min(best.fit + 0.1, 0.5 + lead, 0.95), 2), evidence)
    # Said as a role, a label is at worst clumsy. Said as the wrong verb, it is false.
    nouns = (each.pair for each in found if each.name == "a noun" and each.fit > 0.4)
    forward, backward = next(nouns, _plain(label)) if confidence.is_doubtful else best.pair
    confidence = confidence.at_most(STIFF, best.flaw) if best.flaw else confidence
    if (
        forward.is_passive
        and forward.participle in subject.undergone
        and not verbs.keeps(forms.verb_of(forward.participle, "VBN") or "")
    ):
        forward, backward = replace(forward, tense="past"), replace(backward, tense="past")
    # "The supplier that supplies X" is the supplier of X.
    forward_tells, backward_tells = forward.tells(value.noun), backward.tells(subject.noun)
    return LinkWords((POSSESSIVE if backward_tells else forward, POSSESSIVE if forward_tells else backward), confidence)


def _plain(label: Words) -> Pair:
    """Grammatical and faithful, whatever the label is."""
    name = " ".join(label)
    return both_ways(Predicate("have", "to", complement=f'{forms.article(name)} "{name}" link'))


def _verb(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "feeds", "departs from", "covers peril" and "can replace"."""
    adverb, (first, *rest) = _adverb_and_rest(link.words)
    if first in MODALS and rest:
        yield LinkReading(0.9, "a verb", both_ways(Predicate(first).followed_by(rest)))
    verb = forms.verb_of(first, "VBZ") or (first if first in forms.lemmas(first, "v") else None)
    verb = verb or (None if rest or senses(first, "n") else forms.verb_of(first, "VBG"))  # "starring"
    # In "found in" and "award received", the participle is the verb.
    has_participle = rest and (is_participle(first) or (is_participle(rest[0]) and {*rest[1:2]} <= PREPOSITIONS))
    usage = likelihood(first, "v") if verb and senses(verb) else 1
    is_a_noun = rest[:1] == ["of"] and takes_of(first)
    if (
        link.auxiliary
        or not verb
        or verb == "have"
        or has_participle
        or is_a_noun
        or not usage
        or _is_a_bare_participle(link)
    ):
        return
    # Links are seldom named by plurals, and verbs seldom by their plain form.
    fit = 0.6 + 0.4 * usage if verb != first else 0.9 * usage**2
    fit += 0.4 * link.mentions(f"{forms.verb_form(verb, 'VBN')} by|(?:that|which|it) {re.escape(first)}")
    if rest and rest[-1] in PREPOSITIONS:
        fit *= 0 if rest == ["by"] else usage if rest == ["of"] else 1.2
    elif rest and not (link.restates(rest) or verbs.is_phrasal(first, rest[0])):
        fit *= (0.3 + 0.7 * usage) * (0.3 if senses(rest[-1]) and not senses(rest[-1], "n") else 1)
    elif not rest and (usage < 0.03 or (verb != first and _names_its_objects(link, verb))):  # As "rights" does.
        fit *= 0.4
    elif verb == first or not verbs.is_transitive(verb):
        fit *= 0.8
    if verbs.only_relates(verb) and (not rest or link.restates(rest)):
        is_a_topic = link.subject.kind == "work" or link.value.is_under("concept.n.01", "term.n.01", "subject.n.01")
        about = Predicate("be", "about") if is_a_topic else FOR
        yield LinkReading(fit, "a verb", (about, POSSESSIVE))
        return
    if verb == first and len(rest) == 1 and rest[0] in PREPOSITIONS and verbs.sends(verb) and not link.subject.acts:
        # The "deliver to" of a parcel is an order, and the parcel is what is delivered.
        sent = (WERE if link.subject.happened else ARE).followed_by([forms.verb_form(verb, "VBN"), *rest])
        yield LinkReading(1.2, "a state", both_ways(sent))
        return
    is_over = link.subject.is_over or (link.value.is_over and (link.subject.acts or link.subject.happens))
    is_past = is_over and not (verbs.lasts(verb) or verbs.situates(verb))
    # What someone does to a thing once and for all is over by the time that it is on record.
    is_final = does(verb, "kill.v.01") or (link.value.kind == "work" and verbs.creates(verb))
    is_past = is_past or (link.subject.person and is_final)
    head = Predicate(verb, tense="past" if is_past or took_part(verb, link.subject, link.value) else "present")
    reading = _by_a_verb(fit, "a verb", head, rest, link, adverb)
    is_rare = not rest and verb == first and verbs.is_rare(verb)
    yield replace(reading, flaw=f"'{first}' is seldom a verb") if is_rare else reading


def _past(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "inspected", "has won", "took place at" and "award received"."""
    words = link.words
    is_fronted = len(words) == 2 and is_participle(words[1]) and link.restates(words[:1]) and link.subject.acts
    adverb, (first, *rest) = _adverb_and_rest(words[1:] if is_fronted else words)
    verb = forms.verb_of(first, "VBD") or forms.verb_of(first, "VBN")
    if not verb or verb == first or link.auxiliary in ("is", "was") or "by" in rest or first in MUTUAL:
        return
    if rest and rest[-1] in PREPOSITIONS:
        fit = float(bool(link.auxiliary) or _is_active(link, first, verb, rest))
    else:
        # Before a noun it is as likely an adjective: "assigned driver".
        fit = 0 if rest and is_participle(first) else 0.9 * (1 - likelihood(first, "n")) + 0.4 * is_fronted
        # But whoever has an award has won or received it.
        fit = 1.3 if rest and link.restates(rest) and does(verb, "win.v.01", "receive.v.01", "gain.v.08") else fit
    if (
        rest
        and link.subject.happens
        and does(verb, "use.v.01")
        and (link.restates(rest) or link.value.noun.startswith(" ".join(rest)))
    ):
        fit, rest = 1.3, []
    is_its_act = len(verb) > 4 and link.subject.noun.rpartition(" ")[2].startswith(verb) and not link.subject.acts
    if link.subject.happens and trades_in(link.subject, verb) and (not rest or link.restates(rest)):
        yield LinkReading(1.3, "a past tense", (FOR, POSSESSIVE))  # An order buys nothing itself.
    elif not rest and is_its_act:
        yield LinkReading(fit, "a past tense", (POSSESSIVE, HAVE))  # An inspection is "of" what it has inspected.
    elif fit:
        head = PERFECT if link.auxiliary or is_fronted else Predicate(verb, tense="past")
        following = [forms.verb_form(verb, "VBN")] * (head == PERFECT) + rest
        yield _by_a_verb(fit, "a past tense", head, following, link, adverb)


def _passive(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "supplied by", "carried out by" and "voted for by"."""
    first, *rest = link.words
    if rest[-1:] == ["by"] and link.auxiliary != "has" and (verb := forms.verb_of(first, "VBN")):
        passive, active = done_by(verb, link.subject, link.value, link.auxiliary)
        between = rest[:-1]
        forward = replace(
            passive, participle=first if active.verb == verb else passive.participle, complement=" ".join(between)
        )
        if not between or between[-1] in PREPOSITIONS or verbs.is_phrasal(first, forward.complement):
            yield LinkReading(0.95, "a passive", (forward, active.followed_by(between)))
        else:
            yield LinkReading(0.95, "a passive", both_ways(forward), "it cannot be turned active")


def _state(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "stored at", "eligible for", "larger than" and "in"."""
    words, (adverb, (first, *rest)) = link.words, _adverb_and_rest(link.words)
    verb = (
        forms.verb_of(first, "VBN") if link.auxiliary or is_participle(first) or _is_a_bare_participle(link) else None
    )
    if words[-1] not in (*PREPOSITIONS, "than") or link.auxiliary == "has" or (not adverb and any(_passive(link))):
        return
    if verb and _has_an_object(first, rest) and not link.auxiliary:
        return
    if _is_a_bare_participle(link) or (words[0] in PREPOSITIONS and words[1:]):
        fit = 1.2
    elif verb:
        fit = 0.95 * bool(link.auxiliary or "by" in rest or not _is_active(link, first, verb, rest))
    elif (
        link.auxiliary
        and len(words) == 2
        and words[-1] != "of"
        and senses(first, "a")
        and not is_a(first, *verbs.AGENTS)
    ):
        fit = 1.3  # Were "subject" a noun in "is subject to", it would have an article.
    else:
        fit = min(0.95, *map(is_descriptive, (first, *words[-2:])))
    is_made = verb and not link.auxiliary and verbs.creates(verb) and words[-1] != "of"
    is_done = is_made or first == "born" or (verb and adverb in ("last", "first"))
    head = WERE if link.auxiliary == "was" or is_done or (verb and _is_over(link, verb)) else ARE
    has_no_goal = link.value.unrivalled and not link.value.is_a_place
    is_an_origin = words == ("from",) and (link.subject.acts or has_no_goal or link.value.kind == "event")
    said = (Predicate("come", "from") if is_an_origin else _ALONE.get(words)) or head.followed_by(
        ("the", *words) if first == "same" else words
    )
    if said.verb == "go" and words == ("from",):
        is_sent = link.value.acts or (link.subject.happens and not link.value.is_a_place)
        said = FROM if is_sent else Predicate("start", "at")
    if said.verb in ("go", "start") and link.subject.is_over:
        said = replace(said, tense="past")
    # Findings are simply "on" the host that they were found on.
    if (
        verb
        and rest in (["in"], ["at"], ["on"], ["for"])
        and link.value.unrivalled
        and verbs.is_act_of(link.subject.noun, verb)
    ):
        said = ARE.followed_by(rest)
    yield LinkReading(fit, "a state", both_ways(said))


def _verb_after_be(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "is taking" and "qualified to teach"."""
    first, *rest = link.words
    goes_on = link.auxiliary == "is" and forms.verb_of(first, "VBG") and (not rest or link.restates(rest))
    leads_on = len(rest) == 1 and rest[0] in PREPOSITIONS - {"of", "by"} and link.auxiliary != "has"
    if leads_on and forms.verb_of(first, "VBG") and not link.subject.is_a(first):  # "waiting for"
        yield LinkReading(0.9 * likelihood(first, "v"), "a state", both_ways(ARE.followed_by(link.words)))
    if goes_on or (rest[-2:-1] == ["to"] and rest[-1] not in PREPOSITIONS and link.auxiliary != "has"):
        said = ARE.followed_by([first] if goes_on else link.words)
        yield LinkReading(0.9 * (1 - likelihood(first, "n") / 2), "a state", both_ways(said))


def _placed(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "is contained" and "located", which leave out their "in"."""
    first, *rest = link.words
    if (
        not rest
        and is_participle(first)
        and link.auxiliary != "has"
        and verbs.situates(forms.verb_of(first, "VBN") or "")
    ):
        yield LinkReading(
            1.3 * bool(link.auxiliary or link.value.is_a_place), "a state", both_ways(ARE.followed_by([first, "in"]))
        )


def _mutual(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "related" and "compatible product"."""
    first, *rest = link.words
    if first in MUTUAL and (not rest or link.restates(rest)):
        yield LinkReading(1.3, "an adjective", both_ways(ARE.followed_by([first, MUTUAL[first]])))


def _names_its_objects(link: LinkLabel, word: str) -> bool:
    """As "sponsors" and "cosponsors" do of people, whom no bill sponsors."""
    return link.value.person and not link.subject.acts and is_a(word.removeprefix("co"), "person.n.01")


def _is_a_bare_participle(link: LinkLabel) -> bool:
    """As in "set in" and "split from". A verb in the present would have its "s"."""
    first, *rest = link.words
    return (
        len(rest) == 1
        and rest[0] in PREPOSITIONS - {"by", "of"}
        and forms.verb_of(first, "VBN") == first
        and not link.subject.acts
    )


def _is_over(link: LinkLabel, verb: str) -> bool:
    """An incident was detected at a site, though it still belongs to a case."""
    subject, value = link.subject, link.value
    was_in_it = value.is_over and value.kind == "event" and link.words[-1] in ("in", "at", "during")
    # A coin was found at a site or acquired from a dealer, where it is placed in a tray.
    has_moved = link.words[-1] == "from" or (link.words[-1] in ("at", "under") and not verbs.lasts(verb))
    is_history = has_moved and is_told_in_the_past(verb) and not (subject.acts or does(verb, "put.v.01"))
    was_in_it = (was_in_it and not subject.happens) or (is_history and not verbs.is_a_state(verb))
    stays = verbs.situates(verb) or link.words[0] in MUTUAL
    return not stays and (was_in_it or (subject.happened and not verbs.is_a_state(verb)))


def _is_active(link: LinkLabel, past: str, verb: str, rest: list[str]) -> bool:
    """Before a preposition. People work and study at places, where things are stored at them."""
    is_own_doing = link.subject.person and rest in (["at"], ["under"]) and verbs.is_whole_alone(past)
    # What neither acts nor happens has things done to it: a batch is fermented in a tank.
    undergoes = link.subject.nouns and not (link.subject.acts or link.subject.happens)
    undergoes = undergoes and verbs.is_transitive(verb)
    # A vehicle does not dock or park itself, though it arrives.
    is_put = (
        link.subject.is_under("conveyance.n.03") and rest[-1] in ("at", "in") and not verbs.needs_a_preposition(verb)
    )
    undergoes = undergoes or ((verbs.sends(verb) or verbs.keeps(verb)) and not link.subject.acts)
    undergoes = undergoes or (is_put and not verbs.before_a_place(verb))
    has_an_object = _has_an_object(past, rest) and rest[-1] != "of"
    return past not in MUTUAL and (is_own_doing or has_an_object or not (undergoes or verbs.is_passive(past)))


def _has_an_object(past: str, rest: Sequence[str]) -> bool:
    """As "changed ownership through" has, and "carried out in" has not."""
    between = rest[:-1]
    is_a_noun = between and PREPOSITIONS.isdisjoint(between) and likelihood(between[-1], "n") > 0.5
    return bool(is_a_noun) and not verbs.is_phrasal(past, rest[0])


def _adverb_and_rest(words: Words) -> tuple[str, Words]:
    leads = words[1:] and words[1] not in PREPOSITIONS and likelihood(words[0], "r") > 0.5
    # As in "last modified by".
    orders = words[2:] and words[-1] in PREPOSITIONS and senses(words[0], "r") and is_participle(words[1])
    return (words[0], words[1:]) if leads or orders else ("", words)


def _by_a_verb(fit: float, name: str, head: Predicate, rest: list[str], link: LinkLabel, adverb: str) -> LinkReading:
    said, flaw = _with_object(head, rest, link, adverb), ""
    if said.after.startswith("as "):
        flaw = "the noun after its verb is not what it leads to"
    elif not (said.preposition or said.complement or said.participle):
        # Labels leave out the preposition of "departs from" and "terminates at".
        said = replace(said, preposition=verbs.before_a_place(said.verb) if link.value.is_a_place else "")
        flaw = (
            ""
            if said.preposition or not verbs.needs_a_preposition(said.verb)
            else f"'{said.verb}' seldom takes an object"
        )
    return LinkReading(fit, name, both_ways(said), flaw)


def _with_object(head: Predicate, rest: list[str], link: LinkLabel, adverb: str) -> Predicate:
    """A noun after the verb says what its object is, or in what role: "uses tool"."""
    if head == PERFECT or not rest or rest[-1] in PREPOSITIONS:
        return replace(head.followed_by(_with_its_article(head, rest)), after=adverb)
    if rest[0] in PREPOSITIONS:
        is_its_own = verbs.needs_a_preposition(head.verb)  # "acts on property", but "precedes in time"
        return replace(head, preposition=rest[0]) if is_its_own else replace(head, after=" ".join(rest))
    if verbs.is_phrasal(head.verb, rest[0]) and senses(rest[0], "r"):  # "carries out"
        return replace(head, complement=rest[0])
    return replace(head, after=adverb if link.restates(rest) else f"as {with_article(' '.join(rest))}")


def _with_its_article(head: Predicate, rest: list[str]) -> list[str]:
    """Labels drop that of "shares a border with". "Takes part in" and "forms part of" have none."""
    if head == PERFECT or len(rest) != 2 or rest[1] == "of" or verbs.is_phrasal(head.verb, rest[0]):
        return rest
    is_counted = likelihood(rest[0], "n") > 0.5 and forms.is_countable(rest[0])
    return [*with_article(rest[0]).split(), rest[1]] if is_counted else rest
