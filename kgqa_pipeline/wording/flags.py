"""What is said of the things for which a flag is true."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kgqa_pipeline.wording.dictionary.forms import is_countable, lemmas, verb_of
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as, starting_with
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, plural_of, with_article
from kgqa_pipeline.wording.field_senses import does, is_a, is_adjective
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import ARE, HAVE, PERFECT, Predicate
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS, is_word
from kgqa_pipeline.wording.verbs import is_participle, is_passive, is_phrasal, is_transitive, likelihood

_PEOPLE = ("person.n.01", "social_group.n.01")
_BINDING = {"compulsory.a.01", "optional.a.01"}


def flag_predicate(label: Sequence[str], owners: Collection[Noun] = ()) -> Predicate | None:
    """Of things that go by the nouns `owners`. None where the label's shape does not tell."""
    words = _without_flag(label)
    first, *rest = words
    if rest and first in ("has", "have"):
        acts = is_participle(rest[0]) and (
            len(rest) == 1 or rest[0] == "been" or rest[1] in PREPOSITIONS or is_phrasal(*rest[:2])
        )
        return PERFECT.followed_by(rest, has_object=False) if acts else _with_object(HAVE.verb, rest)
    if rest and first in ("is", "are", "was", "were"):
        is_a_noun = rest[0] in PREPOSITIONS and share_as("-".join(rest), "n") == 1  # A by-election.
        said = _membership(["-".join(rest)]) if is_a_noun else _state(rest) or _membership(rest)
        return replace(said, tense="past") if said and said.participle and first in ("was", "were") else said
    if rest and first in ("can", "may", "must"):
        return Predicate(first, complement=" ".join(rest))
    if rest and (verb := verb_of(first, "VBZ")) and share_as(verb, "v") > 0.4 and not is_participle(rest[-1]):
        return _with_object(verb, rest)
    if len(rest) == 1 and _is_a_prefix(first) and likelihood(rest[0], "v") > 0.9 and (verb := _plain_verb(rest[0])):
        return Predicate(f"{first}-{verb}")
    if rest[1:] and rest[0] in PREPOSITIONS and (deed := _own_deed(first)):
        return replace(deed, complement=" ".join(rest))
    is_one_word = senses("-".join(words), "a") or senses("".join(words), "a") or first == "off"
    if len(rest) == 1 and is_one_word and not any(map(is_participle, words)):
        return ARE.followed_by(["-".join(words)], has_object=False)
    if rest and verb_of(first, "VBG") and likelihood(first, "v") > 0.9 and is_plural(rest[-1]):
        return ARE.followed_by(words, has_object=False)
    if len(rest) == 1 and _tells_what_it_does(first, rest[0]):
        return ARE.followed_by(["-".join(words)], has_object=False)
    if first == "no" and senses("-".join(words), "n"):
        return _membership(["-".join(words)])
    if not rest and is_a(first.title(), "day_of_the_week.n.01"):
        return Predicate("apply", complement=f"on {first.title()}s")
    if rest and is_participle(words[-1]) and share_as(first, "a") + share_as(first, "r") < 0.5:
        verb = verb_of(words[-1], "VBN") or ""
        if does(verb, "permit.v.01", "let.v.01", "necessitate.v.01", "include.v.01", "accept.v.01"):
            return _with_object(verb, words[:-1])
        if _is_done_to_a_limit(verb):
            return Predicate(verb, tense="past", complement=" ".join(["the", *words[:-1]]))
        # Papers are "peer reviewed" and people "DBS checked", where a booking has its deposit paid.
        is_set = senses("-".join(words), "a") or (usage(" ".join(words)) or (0,))[0]
        is_set = is_set or share_as(first, "a") > 0.3  # "Double blinded"
        is_set = is_set or _tells_how(first)
        if not is_plural(first) and (is_set or (first.isupper() and any(each.person for each in owners))):
            return ARE.followed_by(words, has_object=False)
        is_one = len(words) == 2 and first.islower() and is_countable(first) and not is_plural(first)
        return Predicate("have", complement=" ".join(["the"] * is_one + words))
    if rest and likelihood(words[-2], "n") + words[-2].endswith("ing") > 0.5 and (had := _said_of_the_noun(words)):
        return had
    return (None if rest else _own_deed(first)) or _state(words) or _of_a_noun(words, owners)


def _plain_verb(word: str) -> str | None:
    return verb_of(word, "VBZ") or (word if senses(word, "v") and not is_participle(word) else None)


def _own_deed(word: str) -> Predicate | None:
    """A test has "passed" and a fall has "led to" something, where a door "is closed"."""
    verb = verb_of(word, "VBD") if is_participle(word) else None
    return Predicate(verb, tense="past") if verb and not (share_as(word, "a") or is_passive(word)) else None


def _tells_what_it_does(noun: str, form: str) -> bool:
    """As "customer facing" and "fee paying" do. Schemas name things that are had by "heating" and "tracking"."""
    verb, used = verb_of(form, "VBG"), usage(form)
    is_no_noun = likelihood(form, "v") > 0.9 and not (used and used.in_names > 2)
    return (
        bool(verb and is_transitive(verb)) and is_no_noun and share_as(noun, "a") < 0.3 and not senses(f"{noun} {form}")
    )


def _tells_how(word: str) -> bool:
    """As "hand" does, which the dictionary has before several participles."""
    return sum(is_participle(each.partition("-")[2]) for each in starting_with(f"{word}-")) > 2


def _is_a_prefix(word: str) -> bool:
    """As "auto" and "self" are, which start many words."""
    return sum(is_word(each.removeprefix(word).lstrip("-")) for each in starting_with(word) if " " not in each) > 30


def _is_done_to_a_limit(verb: str) -> bool:
    """Whether it is what a thing itself does to a rule or a limit."""
    return does(verb, "transgress.v.01", "violate.v.01", "exceed.v.01", "miss.v.01", "meet.v.01", "reach.v.01")


def _without_flag(label: Sequence[str]) -> list[str]:
    return list(label[:-1] if label[1:] and is_a(label[-1], "flag.n.01", "index.n.02") else label)


def _said_of_the_noun(words: list[str]) -> Predicate | None:
    """In "parking available" it is the parking that is, where in "dog friendly" it is the thing."""
    usual = {each.concept for each in senses(words[-1], "a")[:2]}
    if usual & {"available.a.01", "present.a.02"}:
        return Predicate("have", complement=f"{_with_object('have', words[:-1]).complement} {words[-1]}")
    return Predicate("have", complement=" ".join([words[-1], *words[:-1]])) if usual & _BINDING else None


def _of_a_noun(words: list[str], owners: Collection[Noun]) -> Predicate | None:
    """A supplier can be a wholesaler, where a pool can only have a lifeguard."""
    noun, last, kinds = " ".join(words), words[-1], {each.kind for each in owners}
    if any(each.singular.split()[-1] == last for each in owners):
        return _membership(words)
    if is_a(noun, "person.n.01") or ("person" in kinds and last.endswith("er") and verb_of(f"{last[:-2]}ing", "VBG")):
        if not owners or kinds & {"person", "organisation"} or any(is_a(each.singular, *_PEOPLE) for each in owners):
            return _membership(words)
        if not words[1:] and "place" not in kinds:  # A wine is "vegan".
            return ARE.followed_by(words, has_object=False) if lemmas(last, "a") else None
        return _with_object("have", words)
    if is_a(noun, "artifact.n.01") or (words[1:] and is_participle(words[0])):
        return _with_object("have", words)
    # A paper is "open access" and a task "high priority", where a place has what it offers.
    is_set = len(words) == 2 and share_as(words[0], "a") > 0.3 and usage(noun) and not is_plural(last)
    if is_set and is_a(last, "attribute.n.02", "right.n.01") and kinds and not kinds & {"place", "organisation"}:
        return ARE.followed_by(words, has_object=False)
    if is_a(noun, "permission.n.01", "acceptance.n.04", "approval.n.04"):
        return Predicate("have", complement=noun)
    # What a place offers is had, though it is no object: wifi, parking, wheelchair access.
    is_offered = kinds & {"place", "organisation"} or (words[1:] and kinds and "person" not in kinds)
    is_uncounted = last.endswith("ing") or not is_countable(last) or not is_word(last)
    is_a_noun = likelihood(last, "n") > 0.5 or senses(last, "n") or not is_word(last)
    return _with_object("have", words) if is_offered and is_uncounted and is_a_noun and last.islower() else None


def marked_as(label: Sequence[str]) -> Predicate:
    """Grammatical whatever the label."""
    words = _without_flag(label[1:] if label[1:] and label[0] in ("is", "are") else label)
    return Predicate("be", participle="marked", complement=f"as {' '.join(words)}")


def _state(words: Sequence[str]) -> Predicate | None:
    """ "Open", "wheelchair accessible", "in stock", "referred for fraud", "open 24 hours"."""
    leads_on = is_adjective(words[0]) and any(
        word in PREPOSITIONS or word.isdigit() or word.istitle() for word in words[1:2]
    )
    # One that has an adverb does not qualify a participle: nothing "is normal enabled".
    is_stacked = (
        words[1:] and is_participle(words[-1]) and senses(f"{words[0]}ly", "r") and share_as(words[0], "a") > 0.7
    )
    is_stacked = is_stacked and not senses("-".join(words), "a")
    leads_on = leads_on or (len(words) == 2 and is_participle(words[0]) and is_phrasal(*words))
    is_one = (is_adjective(words[-1]) and not is_stacked) or words[0] in PREPOSITIONS or leads_on
    if words[0] in PREPOSITIONS and words[2:] and words[1] not in FUNCTION_WORDS and _is_one_place(words[-1]):
        words = [words[0], *with_article(" ".join(words[1:])).split()]  # "In stock", but "in a flood zone".
    return ARE.followed_by(words, has_object=False) if is_one else None


def _is_one_place(word: str) -> bool:
    return not is_plural(word) and is_a(word, "location.n.01")


def _membership(words: Sequence[str]) -> Predicate | None:
    noun = " ".join(words)
    if not (share_as(words[-1], "n") or words[-1].isupper()) or PREPOSITIONS.intersection(words):
        return None
    if is_participle(words[0]) and words[1:] and not is_countable(words[-1]) and is_a(noun, "act.n.02"):
        return marked_as(words)  # Claims are not "suspected frauds".
    return Predicate("be", complement=plural_of(noun), complement_of_one=with_article(noun))


def _with_object(verb: str, words: Sequence[str]) -> Predicate:
    noun = " ".join(words)
    # A word that the dictionary lacks is most often a feature, as in "have wifi".
    is_one = (is_countable(words[-1]) and words[-1].islower() and share_as(words[-1], "n")) or is_a(
        noun, "artifact.n.01", "assets.n.01", "fund.n.01", "legal_document.n.01", "license.n.03"
    )
    takes_article = is_one and not words[-1].endswith("ing") and words[0] not in PREPOSITIONS
    return Predicate(verb, complement=with_article(noun) if takes_article else noun)
