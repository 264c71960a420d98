"""The readings of a link's label as a noun."""

import re
from collections.abc import Iterator, Sequence

from kgqa_pipeline.wording import verbs
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_under
from kgqa_pipeline.wording.ends import PLACES, End
from kgqa_pipeline.wording.english import PREPOSITIONS, head_of, is_plural, singular_of, with_article
from kgqa_pipeline.wording.field_senses import head_word, is_a
from kgqa_pipeline.wording.link_labels import SIGNS, LinkLabel, LinkReading, both_ways, is_descriptive, takes_of
from kgqa_pipeline.wording.naming import KEYS
from kgqa_pipeline.wording.predicates import BELONG, HAVE, POSSESSIVE, Predicate
from kgqa_pipeline.wording.roles import being, role_predicates
from kgqa_pipeline.wording.verbs import is_participle, likelihood

_CALLINGS = (*verbs.AGENTS, "object.n.01", "relation.n.01")


def noun_and_preposition(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "member of", "reply to" and "has a degree from"."""
    *before, preposition = link.words
    if not before or preposition not in PREPOSITIONS or before[0] in PREPOSITIONS:
        return
    noun = " ".join(before)
    ends_in_a_noun = is_descriptive(before[-1]) <= 0.5
    fit = 0.9 * (1 - is_descriptive(before[-1 if ends_in_a_noun else 0])) * (0.7 if is_plural(before[-1]) else 1)
    fit *= 1 if senses(before[-1]) or forms.lemmas(before[-1], "n") or preposition == "of" else 0.4
    # Then a participle is an adjective: "registered owner of".
    names_the_subject = preposition == "of" and (link.subject.is_a(before[-1]) or is_a(before[-1], *verbs.AGENTS))
    if not (link.auxiliary or (names_the_subject and is_participle(before[0]))) and (
        preposition != "of" or is_plural(before[0]) or not senses(before[0], "n")
    ):
        # A plural seldom starts a compound, so "forms" in "forms part of" is the verb.
        fit *= 0.3 if before[1:] and forms.verb_of(before[0], "VBZ") else 1 - likelihood(before[0], "v")
    # A person is a member of a club, but has a diploma from a college.
    is_had = link.subject.person and preposition != "of" and not (link.auxiliary or is_a(noun, *verbs.AGENTS))
    # One meeting is not several "apologies from" someone.
    is_had = is_had or (is_plural(before[-1]) and preposition != "of" and not link.auxiliary)
    if link.auxiliary == "has" or is_had or preposition == "by" or not ends_in_a_noun:
        is_one = ends_in_a_noun and not (forms.is_mass(before[-1]) or is_plural(before[-1]))
        had = with_article(noun).split() if is_one else before
        forward = HAVE.followed_by([*had, preposition])
        made = _making(noun) if preposition == "by" and is_one else None
        yield LinkReading(fit, "a thing had", (forward, made or forward.turned))
    elif preposition == "of":
        backward, forward = role_predicates(noun, link.value, link.subject)
        is_shared = forward.possessive and not (link.value.only_one or link.subject.acts)
        pair = BELONG if is_shared else forward, backward
        yield LinkReading(fit, "a noun", pair, _flaw_of_role(before, link.subject))
    else:
        yield LinkReading(fit, "a noun", both_ways(being(singular_of(noun), preposition)))


def _making(noun: str) -> Predicate | None:
    """Whoever a film has a screenplay by "wrote the screenplay of" it."""
    verb = next((each for each in verbs.usual_with(head_word(noun))[:5] if each in verbs.LIGHT), None)
    return Predicate(verb, "of", complement=f"the {noun}", tense="past") if verb else None


def role_noun(link: LinkLabel) -> Iterator[LinkReading]:
    """As in "manager", "has part", "previous" and "work performed"."""
    words, value = link.words, link.value
    if words[-1] in (*PREPOSITIONS, "than") or words[0] in PREPOSITIONS:
        return
    if link.auxiliary in ("is", "was"):
        # As in "is sex" and "is type". Whoever "is manager" holds that role themselves.
        if value.is_a(role := " ".join(words)) and not (value.acts or link.subject.is_a(role)):
            yield LinkReading(1.0, "a noun", role_predicates(role, link.subject, value))
        return
    # The "items ordered" of an order are simply its items.
    if words[1:] and link.subject.happens and is_participle(words[-1]) and value.is_a(" ".join(words[:-1])):
        pair = role_predicates(" ".join(words[:-1]), link.subject, value) if value.is_a_place else (HAVE, POSSESSIVE)
        yield LinkReading(1.4, "a noun", pair)
        return
    if is_turned := words[1:] and is_participle(words[-1]) and likelihood(words[-1], "n") < 0.5:
        words = (words[-1], *words[:-1])
    last = words[-1]
    is_an_adjective = forms.lemmas(last, "a") and not senses(last, "n") and not forms.lemmas(last, "v")
    # No person is an "attending", though a thing may be a "fitting".
    if (
        not words[1:]
        and value.nouns
        and not value.is_a(last)
        and (is_an_adjective or (value.person and forms.verb_of(last, "VBG")))
    ):
        words = (last, value.noun)
    role, usage = " ".join(words), likelihood(words[-1], "n")
    if value.is_a(role):
        fit = 1.4
    elif link.auxiliary or not (usage or senses(words[-1]) or forms.lemmas(words[-1], "v")):
        fit = 0.4 if is_participle(words[-1]) and not usage else 0.85
    elif words[1:2] == ("of",) and takes_of(words[0]):
        fit = 0.9
    elif words[1:]:
        fit = (0.9 if usage else 0.55) * (1 - likelihood(words[0], "v") if is_plural(words[0]) or not usage else 1)
    elif not is_plural(last):
        # A word that is mostly a verb, or that no person can be, makes a poor name for a role.
        is_odd = usage < 0.1 or (value.person and not share_under(last, *_CALLINGS))
        fit = (0.45 if is_odd and last not in forms.lemmas(last, "a") else 0.7 + 0.25 * usage) if usage else 0.0
    else:
        # A plural is a noun if it says what the objects are, as "authors" does of people.
        suits = any(value.is_under(*each) and is_a(singular_of(last), *each) for each in (verbs.AGENTS, PLACES))
        fit = usage * (1.3 if suits else 0.45 if forms.verb_of(last, "VBZ") else 0.9)
        fit += 0.4 * link.mentions(f"^(?:an?|the) (?:{re.escape(singular_of(last))}|{re.escape(last)})")
    if fit:
        # Customers have purchased products, and may as well have been assigned them.
        may_be_a_deed = (
            words[1:] and is_participle(words[0]) and link.subject.acts and not (value.only_one or value.is_a(role))
        )
        flaw = "its participle may be a verb" if is_turned or may_be_a_deed else _flaw_of_role(words, value)
        yield LinkReading(fit, "a noun", role_predicates(role, link.subject, value), flaw)


def _flaw_of_role(words: Sequence[str], holder: End) -> str:
    """Why nobody would call the holder by these words."""
    role, head = " ".join(words), words[head_of(words)]
    if holder.is_a(role) or holder.is_a(head):
        return ""
    if likelihood(head, "a") > 0.8 or (words[1:] and forms.verb_of(head, "VBZ") and likelihood(head, "v") > 0.5):
        return f"'{head}' is seldom a noun"
    if holder.person and senses(head, "n") and not (words[1:] or share_under(head, *_CALLINGS)):
        return f"no person is {with_article(head)}"
    is_a_key = holder.nouns and not holder.is_under(*SIGNS) and (head in KEYS or is_a(head, *SIGNS))
    return f"{with_article(holder.noun)} is no {head}" if is_a_key else ""
