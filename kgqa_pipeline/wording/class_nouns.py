"""The noun that counts the instances of a class."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from kgqa_pipeline.wording.class_kinds import head_noun, is_a_firms_name, is_a_persons_name, is_vague
from kgqa_pipeline.wording.confidence import STIFF, Confidence
from kgqa_pipeline.wording.dictionary import forms
from kgqa_pipeline.wording.dictionary.wordnet import ancestors, concept, senses, share_as, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, head_of, singular_of, unqualified
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.instances import InstanceEvidence
from kgqa_pipeline.wording.labels import Label, defined_as, without_having
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS, is_word

_MOST = 0.8
# WordNet's file of them.
_FOODS = 13
# What an adjective tells of people, by whom it names as a noun.
_TOLD_OF_PEOPLE = {
    "nationality": ("inhabitant.n.01", "nation.n.02", "native.n.01"),
    "religion": ("religious_person.n.01",),
}
_TABLES = ("record.n.01", "record.n.05", "master.n.06", "array.n.01", "information.n.01", "information.n.02")
_GOODS = ("artifact.n.01", "food.n.01", "food.n.02", "organism.n.01")
_DESCRIBING = ("description.n.01", "definition.n.01", "information.n.01", "table.n.01")


def class_noun(label: Label, above: Collection[str] = ()) -> str:
    """`above` has the nouns of its superclasses."""
    words = [*label.words]
    if words[1:] and words[-1] in FUNCTION_WORDS:
        return " ".join([*words[:-2], "-".join(words[-2:])])  # A check-in.
    if words[1:] == ["event"] and senses(words[0], "v") and share_under(words[0], "event.n.01") > 0.5:
        return words[0]  # A repair is an event already.
    if words[2:] and words[-1].isdigit() and words[-2].islower() and is_a_noun(words[-2]):
        words = ["type", words[-1], *words[:-1]]  # A number takes no plural.
    if words[1:] and forms.is_mass(words[-1]) and is_a(words[-1], "information.n.01") and words[-1] != "data":
        return " ".join([*words[:-1], "record"])  # Nobody counts "pieces of nutrition information".
    head = head_of(words)
    if _counted_as(words[head], above) is None:
        words[: head + 1] = singular_of(" ".join(words[: head + 1])).split()
    return ((_counted_as(words[head], above) if head == len(words) - 1 else None) or "{}").format(" ".join(words))


def row_of(label: Label, keyed: Collection[str], others: Collection[str]) -> Label:
    """The rows of a "payment history" are payments, if their key says so, and those of FOOD_DES are foods.

    `keyed` has the nouns of its keys, and `others` those of all classes.
    """
    words = label.words
    if _is_short_for_a_table(words[-1]) and singular_of(" ".join(words[:-1])) not in others:
        return replace(label, words=words[:-1])
    is_a_tag = not is_word(words[0]) or share_under(words[0], "array.n.01") > 0.3
    for rest, is_spare in ((words[:-1], _names_a_table(words[-1])), (words[1:], is_a_tag)):
        if is_spare and singular_of(" ".join(rest)) in keyed:
            is_clear = label.confidence.is_doubtful and all(map(is_word, rest))
            return Label(rest, confidence=Confidence(0.7, "from its key") if is_clear else label.confidence)
    return label


def _is_short_for_a_table(word: str) -> bool:
    full = (each for name in _DESCRIBING for each in concept(name).synonyms)
    return len(word) > 2 and not senses(word.lower(), "n") and any(each.startswith(word.lower()) for each in full)


def _names_a_table(word: str) -> bool:
    above = (ancestors(each.concept) for each in senses(forms.singular(word), "n")[:6])
    return not is_word(word) or any(not each.isdisjoint(_TABLES) for each in above)


def confidence_as_a_class(label: Label) -> Confidence:
    head = label.words[head_of(label.words)]
    if not is_a_noun(head):
        return label.confidence.at_most(0.4, f"'{head}' is no noun")
    if head.endswith("s") and forms.singular(head) != head and senses(head, "n"):
        return label.confidence.at_most(STIFF, f"'{head}' may mean something that '{forms.singular(head)}' does not")
    return label.confidence


def _counted_as(word: str, above: Collection[str]) -> str | None:
    """For a noun that is not counted, the phrase that is."""
    if share_under(word, "force.n.04") > 0.5 and not share_under(word, "military_service.n.01", "police.n.01"):
        return "{} member"
    if word.endswith("data") and is_word(word):
        return "{} record"
    if not forms.is_mass(word) or word.endswith(("us", "is")):  # Data does count statuses and analyses.
        return None
    if any(share_under(noun, "commodity.n.01") > 0.5 for noun in (word, *above)):
        return "{} item"
    if share_under(word, "animal.n.01") > 0.5:
        return "{} animal"
    if share_under(word, "artifact.n.01", "communication.n.02", "information.n.02") > 0.5:
        return "piece of {}"
    # A cuisine is a way of cooking, but is filed under foods, and its sorts are counted.
    is_done = share_under(word, "event.n.01", "process.n.06", "ownership.n.01") > 0.5
    return "{} record" if is_done and concept(senses(word, "n")[0].concept).domain != _FOODS else None


def is_a_noun(word: str) -> bool:
    """A word that the dictionary lacks may be one."""
    return word not in FUNCTION_WORDS and (not is_word(word) or bool(senses(word, "n") or forms.lemmas(word, "n")))


def as_thing(label: Label) -> Label | None:
    """What a property leads to, if its label says: the address of "has address"."""
    words = without_having(label.words)
    verb = forms.verb_of(words[0], "VBZ")
    verbal = words[0] in FUNCTION_WORDS - PREPOSITIONS or (verb and share_as(verb, "v") > 0.5)
    return replace(label, words=tuple(words)) if is_a_noun(words[-1]) and not verbal else None


def noun_in_the_data(given: str, instances: InstanceEvidence) -> tuple[str, str] | None:
    """What the instances show themselves to be, where the given noun leaves it open, and what shows it."""
    first, _, second = given.partition(" or ")
    if first == "person" and second:
        return (noun, "what most of them are") if (noun := _person_or(second, instances)) else None
    # Only beside other species are people called humans.
    if share_under(given, "homo.n.02") > 0.9 and instances.usual_nouns <= {given}:
        return "person", "their being of no wider class"
    # A table of prize winners may be called after the prize.
    if given.istitle() and " " not in given and instances.are_the_only(_have_persons_names):
        return "person", "their names"
    # Products that have a beer type, a beer rating and a beer description are beers.
    is_general = is_vague(head := given.split()[-1]) or is_a(head, "commodity.n.01")
    if is_general and (start := instances.usual_start) and start not in given.split() and is_a(start, *_GOODS):
        return start, "the names of their properties"
    if not (second or is_vague(given)):
        return None
    defined = [{defined_as(each)} if re.match(r"(?i)an? ", each) else set() for each in instances.definitions]
    # As in "Lake Chad" and "Crater Lake".
    named = [{words[0], words[-1]} if len(words := each.lower().split()) > 1 else set() for each in instances.names]
    for told, source in ((defined, "their definitions"), (named, "their names")):
        for noun, count in Counter(noun for nouns in told for noun in sorted(nouns)).most_common(1):
            if count > max(2, _MOST * len(told)) and noun and share_as(noun.split()[-1], "n") and not is_vague(noun):
                return noun, source
    return _of_a_code_list(instances) if given == "concept" else None


def _have_persons_names(names: Collection[str]) -> bool:
    return sum(map(is_a_persons_name, names)) > 0.7 * len(names)


def own_word_for(given: str, instances: InstanceEvidence, keyed: Collection[str]) -> tuple[str, str] | None:
    """What this graph calls all the instances of a widely used class. `keyed` has the nouns of their keys."""
    if given == "person":
        jobs = sorted(noun for noun in keyed if is_a(noun, "person.n.01"))
        return (jobs[0], "their key") if len(jobs) == 1 else None
    if given == "group" and (told := _told_of_members(instances.names)):
        return told, "their names"
    if found := _in_every_name(given, instances):
        return found, "their names"
    role = instances.only_role if share_under(head_noun(given), "enterprise.n.02") > 0.25 else None
    is_a_site = role and len(role.words) == 1 and is_a(str(role), "scene.n.01", "establishment.n.04")
    return (singular_of(str(role)), "the link that leads to them") if is_a_site else None


def _told_of_members(names: Collection[str]) -> str | None:
    """What groups stand for whose names are adjectives, as "French" is and "French Academy" is not."""
    adjectives = [word for name in names if share_as(word := unqualified(name), "a")]
    for noun, people in _TOLD_OF_PEOPLE.items():
        if sum(share_under(word, *people) > 0 for word in adjectives) > _MOST * len(names):
            return noun
    return None


def _in_every_name(given: str, instances: InstanceEvidence) -> str | None:
    """A vocabulary's "platforms" are monitoring stations, if all their names end so."""
    names = [name.lower().split()[1:] for name in instances.names]
    for length in (2, 1):
        noun, *others = {" ".join(name[-length:]) for name in names} or {""}
        words = noun.split()
        if len(names) > 3 and words and not others and all(map(is_word, words)):
            is_new = words[-1] not in given.split() and singular_of(noun) == noun and share_as(words[-1], "n") > 0.5
            return noun if is_new and not forms.is_mass(words[-1]) else None
    return None


def _of_a_code_list(instances: InstanceEvidence) -> tuple[str, str] | None:
    """The concepts of a scheme called "Topics" are topics, as are those that only "has topic" leads to."""
    for title in map(str.lower, instances.list_titles):
        words = title.split()
        if (
            len(words) <= 2
            and all(map(is_word, words))
            and singular_of(title) != title
            and not is_vague(singular_of(words[-1]))
        ):
            return singular_of(title), "the name of their scheme"
    role = instances.only_role and as_thing(instances.only_role)
    if role and not (role.confidence.is_doubtful or is_vague(role.words[-1])):
        return class_noun(role), "the link that leads to them"
    return None


def _person_or(body: str, instances: InstanceEvidence) -> str | None:
    """Nobody says "person or organization" of those who are nearly all the one or the other."""
    names, usual = instances.names, instances.usual_nouns
    if "person" in usual or _have_persons_names(names):
        return "person"
    return body if body in usual or sum(map(is_a_firms_name, names)) > 0.7 * len(names) else None
