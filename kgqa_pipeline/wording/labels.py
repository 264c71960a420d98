"""Reading a term's label, name or comment as the words that a person would say."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from urllib.parse import unquote

from kgqa_pipeline.graph.vocabulary import local_name
from kgqa_pipeline.wording.confidence import STIFF, Confidence
from kgqa_pipeline.wording.dictionary.forms import singular
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, plural_of, words_of
from kgqa_pipeline.wording.field_senses import names_a_kind
from kgqa_pipeline.wording.quantities import by_name
from kgqa_pipeline.wording.shortenings import Held, Neighbours, among, likeliest
from kgqa_pipeline.wording.spelling import (
    ASIDE,
    FUNCTION_WORDS,
    as_written,
    clipped_parts,
    is_common,
    is_sayable,
    is_word,
    may_be_cut_short,
    short_forms,
    unglued,
    with_prefixes_joined,
    words_in,
)
from kgqa_pipeline.wording.unit_words import named_by_its_unit, split_unit, unit_named
from kgqa_pipeline.wording.verbs import is_participle

LONGEST_LABEL = 7
# E22_, P108i_, BFO_0000050_, 010_
_CODE = re.compile(r"(?:[A-Za-z]{1,4}|[A-Za-z]+[_:](?=\d{4})|(?=0))\d+(?:\.\d+)?[a-z]?[-_ .:]+(?=[^\W\d])")
_DEFINED = re.compile(
    r"(?:this is |an? |the )*([a-z][a-z -]*?)(?: (?:of|for|from|that|which|in|at|to|is|with) |[.,;(]|$)"
)


@dataclass(frozen=True)
class Label:
    words: tuple[str, ...]
    unit: str | None = None
    confidence: Confidence = field(default=Confidence(0.9, "from its label"), compare=False)

    def __str__(self) -> str:
        return " ".join(self.words)


@dataclass(frozen=True)
class Habits:
    """How the terms of one vocabulary are named."""

    # They start with a code. Among other terms, the start of "PM10_Level" is a word.
    coded: bool = False
    # What most start with and no reader knows: the "Ifc" of IfcWall.
    prefix: str = ""
    # No name shows where its words break.
    glued: bool = False
    # Those in the names of its classes, which a property's may shorten.
    words: frozenset[str] = frozenset()
    # Many of its names have a part that is no word, so a short or rare word may be one only by chance.
    clipped: bool = False
    # What some name has in capitals, and another may start with in lower case.
    acronyms: frozenset[str] = frozenset()
    # The names of its classes, if most properties start with one: the Teams of Teams_park.
    tables: frozenset[str] = frozenset()
    # Most names are all capitals, so capitals mark no acronym.
    shouted: bool = False
    # The words that any name has in full.
    known: frozenset[str] = frozenset()
    # The first two words of each property's name.
    starts: frozenset[tuple[str, ...]] = frozenset()

    @classmethod
    def of(cls, classes: Collection[str], properties: Collection[str], *, for_a_class: bool) -> "Habits":
        names = {iri: _name_of(iri) for iri in (*classes, *properties)}
        split = {iri: [*map(str.lower, words_of(name))] for iri, name in names.items()}
        alike = classes if for_a_class else properties
        starts = Counter(split[iri][0] for iri in alike if len(split[iri]) > 1)
        shared = (start for start, count in starts.most_common(1) if count > max(2, len(alike) / 3))
        tables = frozenset(names[iri] for iri in classes)
        columns = sum(bool(_table_of(names[iri], tables)) for iri in properties)
        return cls(
            2 * sum(bool(_CODE.match(name)) for name in names.values()) > len(names),
            next((start for start in shared if not _is_explained(start) and not senses(start.upper())), ""),
            len(names) > 5 and all(len(words) == 1 for words in split.values()),
            frozenset(word for iri in classes for word in split[iri]),
            3 * sum(any(map(_is_clipped, words)) for words in split.values()) > len(names) > 5,
            frozenset(
                word
                for name in names.values()
                if not name.isupper()
                for word in re.findall(r"[A-Z]{2,}(?![a-z])", name)
            ),
            tables if 2 * columns > len(properties) > 5 else frozenset(),
            2 * sum(map(str.isupper, names.values())) > len(names) > 5,
            frozenset(singular(word) for words in split.values() for word in words if is_word(word)),
            frozenset(tuple(split[iri][:2]) for iri in properties if split[iri][1:]),
        )


@dataclass(frozen=True)
class Setting:
    """What the graph shows around a term."""

    habits: Habits = field(default_factory=Habits)
    is_class: bool = False
    # The words for the classes that a property joins.
    ends: Callable[[], Iterable[str]] = tuple
    is_number: Callable[[], bool] = lambda: True
    # Those for all the classes of its namespace.
    classes: Callable[[], Iterable[str]] = tuple
    # What its values are, and a few of them.
    values: Callable[[], tuple[Held, Sequence[str]]] = lambda: ("other", ())


def read_label(iri: str, label: str | None, comment: str | None, setting: Setting | None = None) -> Label | None:
    """None where neither the label, the name nor the head of the comment is something a person would say."""
    name, setting = _name_of(iri), setting or Setting()
    prose = " ".join(text for text in (label, comment) if text and not (setting.habits.shouted and text.isupper()))
    told = re.findall(r"[^\W\d_]+", prose) + [
        each for each in words_in(name) if not (name.isupper() and setting.habits.shouted)
    ]

    def read(text: str, confidence: Confidence) -> Label | None:
        return _read(text, confidence, setting, told)

    # Some labels only repeat the IRI, whole or with a prefix.
    repeats = not label or re.split(r"[:/#]", label)[-1] in (name, local_name(iri))
    labelled = None if repeats else read(label or "", Confidence(0.9, "from its label"))
    named = read(name, Confidence(0.8, "from its IRI"))
    if str(labelled or named) in ("date", "year") and (dated := _what_it_dates(comment or "")):
        return read(dated, Confidence(0.8, "from its comment"))
    # A label may leave out the noun that a menu makes obvious: "Stereo" for StereoGroup.
    if labelled and named and name[0].isupper() and named.words[:-1] == labelled.words:
        return named
    if labelled and named and labelled.confidence.is_doubtful and not named.confidence.is_doubtful:
        return named
    return labelled or named or read(defined_as(comment or ""), Confidence(0.6, "from the start of its comment"))


def defined_as(definition: str) -> str:
    """The "time period" of "A time period from 66 to 23 million years ago". Empty if it starts otherwise."""
    head = _DEFINED.match(definition.lower())
    return head[1] if head and len(head[1].split()) <= 5 else ""


def _what_it_dates(comment: str) -> str:
    """The "release date" of "The release date of an album", and of "The date on which it was released"."""
    if done := re.fullmatch(r"(?i)(?:the )?(date|year) (?:[a-z]+ ){1,6}?was ([a-z]+)\.?", comment.strip()):
        return f"{done[1]} {done[2]}".lower() if is_participle(done[2]) else ""
    *before, last = defined_as(comment).split() or [""]
    is_a_deed = len(before) == 1 and share_under(before[0], "act.n.02", "happening.n.01") > 0.2
    return f"{before[0]} {last}" if is_a_deed and last in ("date", "year") else ""


def _name_of(iri: str) -> str:
    # CIM puts the class before a dot, and the direct mapping of a database starts a foreign key with "ref-".
    name = re.split(r"\.(?=\D)", unquote(local_name(iri)))[-1].removeprefix("ref-")
    name = re.sub(r"__[a-z]$", "", name)  # Salesforce marks what its users add.
    return name if "_" in name else name.replace("-", " ")


def _table_of(column: str, tables: Collection[str]) -> str:
    """The longest that it starts with, since unit_class_name is no column of the table unit."""
    starts = (column[: mark.start()] for mark in re.finditer("_", column))
    return max((start for start in starts if start in tables), key=len, default="")


def _read(text: str, confidence: Confidence, setting: Setting, told: list[str]) -> Label | None:
    habits, unit = setting.habits, None
    if aside := ASIDE.search(text):
        text, unit = text[: aside.start()], aside[1] if all(map(unit_named, aside[1].split("/"))) else None
    if (code := _CODE.match(text)) and (habits.coded or re.search(r"\d{3}", code[0])):
        text = text[code.end() :]
    table = _table_of(text, habits.tables)
    is_a_column = words_in(text.removeprefix(table)) and not setting.is_class
    words = words_in(text)[len(words_in(table)) if is_a_column else 0 :]
    words = words[1:] if words[1:] and words[0].lower() == habits.prefix else words
    if " " not in text:
        words = [part for word in words for part in unglued(word, always=habits.glued or text.isupper())]
    if habits.shouted and text.isupper():
        words = [word.lower() if word.isalpha() and word[1:] else word for word in words]
    if habits.clipped and len(words) == 1:
        words = clipped_parts(words[0])
    if not unit and words and (measured := named_by_its_unit(words) or split_unit(words))[1] and setting.is_number():
        words, unit = [*measured[0]], measured[1]
    if len(words) == 2 and _is_postposed(words[0], words[1], setting):
        words.reverse()
    if len(words) == 2 and is_plural(words[0]) and _is_time(singular(words[0])) and share_as(words[1], "n") > 0.5:
        words.insert(1, "of")
    words = with_prefixes_joined(words)
    given = [*words]
    for place in (*reversed(range(len(words))), *range(1, len(words))):  # Each word is evidence for its neighbours.
        words[place] = _written_out([*words[:place], given[place], *words[place + 1 :]], place, setting, told)
    # Among names that are written out, a few consonants are the trade's own acronym: CTR, MSRP.
    is_unread = re.fullmatch("[a-z]{3,4}", text) and "".join(words).lower() == text and _is_cryptic(given)
    if is_unread and len(habits.known) > 10 and not habits.clipped:
        given = words = [text.upper()]
    if _is_cryptic(given) and not (habits.clipped and any(map(is_word, words))):
        return None
    listed = {*short_forms("anywhere"), *short_forms("last"), *short_forms("measured")}
    for clipped, word in zip(given, words, strict=True):
        if len(word) > len(clipped) and clipped not in listed:
            confidence = confidence.at_most(0.7, f"'{clipped}' is taken for '{word}'")
    words = " ".join(words).split()
    strange = [word for word in words if not is_sayable(word)]
    if unknown := [word for word in strange if word.islower() and len(word) > 1]:
        confidence = confidence.at_most(0.5 if len(words) > len(strange) else 0.3, f"'{unknown[0]}' is no English word")
    elif strange:
        # Those who use the data know its acronyms, so long as a noun after one says what sort of thing is meant.
        confidence = confidence.at_most(
            0.5 if words[-1] in (*strange, *PREPOSITIONS) else 0.7, f"'{strange[-1]}' is not explained"
        )
    # Capitals that the name itself lacks are only a guess.
    short = (
        word
        for word in words
        if len(word) < 4 and (word.islower() or word not in text or habits.shouted) and word != "ID"
    )
    if habits.clipped and (scraps := [word for word in short if not is_common(word)]):
        confidence = confidence.at_most(0.5, f"'{scraps[0]}' may be short for another word")
    guessed = (word.lower() for word in strange if word.isupper() and word not in (*told, *habits.acronyms))
    if cut_short := next(filter(may_be_cut_short, guessed), None):
        confidence = confidence.at_most(0.5, f"'{cut_short}' may be short for another word")
    if not setting.is_class and words[1:] and words[-1][0].isdigit() and setting.is_number():
        confidence = confidence.at_most(STIFF, f"'{words[-1]}' stands between the noun and its figure")
    said = words[words.index("has", 1) + 1 :] if "has" in words[1:-1] else words  # Its owner's name is dropped.
    if sum(word not in FUNCTION_WORDS for word in said) > 3 + setting.is_class:
        confidence = confidence.at_most(0.5, "it is longer than people would say")
    return Label(tuple(words), unit, confidence) if len(words) <= LONGEST_LABEL else None


def _is_postposed(noun: str, adjective: str, setting: Setting) -> bool:
    """As in "name first" and "price net", which sort well and are never said."""
    if adjective in FUNCTION_WORDS or (usage(f"{noun} {adjective}") and not usage(f"{adjective} {noun}")):
        return False
    is_a_name = share_under(noun, "name.n.01") > 0.5
    describes = share_as(adjective, "a") > 0.5 and not is_participle(adjective) and share_as(noun, "n") > 0.5
    return not setting.is_class and describes and (is_a_name or bool(by_name(noun) and setting.is_number()))


def _is_time(word: str) -> bool:
    return share_under(word, "time_period.n.01", "time_unit.n.01") > 0.6


def _is_explained(word: str) -> bool:
    return is_sayable(word) or word in short_forms("anywhere")


def _is_clipped(word: str) -> bool:
    return not is_sayable(word) or (len(word) == 2 and word.isalpha() and word != "id" and not is_word(word))


def _is_cryptic(words: Sequence[str]) -> bool:
    """Whether it is only a code or a symbol, as "P2067" and "x0" are."""
    text = "".join(words)
    if re.search(r"\d{4}", text):
        return not any(map(is_word, words))
    if any(_is_explained(word) and not word.isdigit() and len(word) > 1 for word in words):
        return False
    symbol = len(text) < 2 or (text.islower() and (len(text) == 2 or not re.search("[aeiouy]", text)))
    return bool(re.search(r"\d", text)) or (symbol and text.isascii())


def _written_out(words: Sequence[str], place: int, setting: Setting, told: list[str]) -> str:
    word, after = words[place], words[place + 1 :]
    listed = short_forms("anywhere")
    if ((place and not after) or [*after[:1]] == ["of"]) and not setting.is_class:
        listed = listed | short_forms("last")
    if word in short_forms("measured") and {*after} <= listed.keys() and setting.is_number():
        listed = listed | short_forms("measured")
    if place and words[place - 1] == "per" and not is_word(word) and (unit := unit_named(word)):
        return unit.written
    may_be_short = word.islower() and word.isascii() and word.upper() not in (*told, *setting.habits.acronyms)
    if may_be_short and listed.get(word, word).islower() and (found := _in_full(words, place, setting, told, listed)):
        return found
    if word in listed:
        return listed[word]
    is_a_capital = setting.habits.shouted and len(word) < 5 and not is_sayable(word)
    if (
        word.islower()
        and not is_word(word)
        and (is_a_capital or (len(word) == 2 and (setting.habits.shouted or not words[1:])))
    ):
        return word.upper()
    written = as_written(word, (*told, *setting.habits.acronyms))
    # A code is called after the body or the scheme that gives it.
    is_a_scheme = (
        len(word) < 6 and not is_sayable(written) and after and share_under(after[-1], "code.n.02", "code.n.03") > 0.1
    )
    return word.upper() if is_a_scheme and word.islower() else written


def _in_full(
    words: Sequence[str], place: int, setting: Setting, told: list[str], listed: Mapping[str, str]
) -> str | None:
    """By the term's own words, or else the usual short forms, or else by what is likeliest."""
    word, habits = words[place], setting.habits
    before, after = " ".join(words[:place]).rpartition(" ")[2], " ".join(words[place + 1 :]).partition(" ")[0]
    is_strange = len(word) > 2 and not is_word(word)
    if word in FUNCTION_WORDS or not (is_strange or (habits.clipped and 1 < len(word) < 5)):
        return None
    ends, (held, texts) = [each.lower() for each in setting.ends()], setting.values()
    # Another class is named first or last. Between two words, the "inc" of "amount inc VAT" is no incident.
    classes = () if before and after else ends
    # A class that keeps its short form keeps it in its properties too.
    if word in (*ends, *setting.classes()) or (word in listed and not is_strange):
        return None
    if word in habits.words and len(found_in := {each for each in setting.classes() if each.startswith(word)}) == 1:
        return found_in.pop()
    # Two letters start many words, so they are a class's only in its key or its name.
    is_its_key = not after or after.lower() in ("id", "name", "number")
    is_a_class = is_strange or word in habits.words or (not is_word(word) and is_its_key)
    if own := among(word, (*map(str.lower, told if is_strange else ()), *(classes if is_a_class else ()))):
        return own
    unit = unit_named(word)
    if unit and unit.dimension == "duration" and len(word) > 2 and word not in listed and held in ("number", "money"):
        return unit.written
    if word in listed or (len(word) > 4 and is_sayable(word)) or (len(word) > 2 and unit and unit.dimension != "money"):
        return None
    # A class that the property does not join is sure only in a key: a "comp date" need be no company's.
    is_a_key = not before and after.lower() in ("", "id", "name")
    if is_a_key and is_a_class and (found := among(word, (*habits.words, *setting.classes()))):
        return found
    known = () if before and after else habits.known - {word}
    is_pooled = setting.is_class or (is_strange and not (before and after))
    followers = [second for first, second in habits.starts if first == word and is_pooled]
    followers = [short_forms("last").get(each) or short_forms("anywhere").get(each, each) for each in followers]
    around = Neighbours(before, after, held, texts, ends, known, followers)
    return likeliest(word, around, doubt=1.0 if habits.clipped else 20.0)


def without_having(words: Sequence[str]) -> list[str]:
    """Of "has as a member", the member."""
    if words[0] not in ("has", "have") or len(words) == 1:
        return list(words)
    return list(dropwhile(("as", "a", "an", "the").__contains__, words[1:])) or list(words[1:])


def without_owner(label: Label, owners: Collection[str]) -> Label:
    """Some vocabularies start each property with its class: "bill has sponsor", "person date of birth"."""
    words = label.words
    if "has" in words[1:-1]:
        return replace(label, words=words[words.index("has", 1) :])
    # As D2RQ starts a label with its table's name, and some databases a column with the table's initials.
    tables = {*map(plural_of, owners)} - {*owners}
    if not is_sayable(words[0]) or len(words[0]) == 1:
        tables |= {"".join(word[0] for word in owner.split()) for owner in owners}
    for cut in range(len(words) - 1, 0, -1):
        start, rest = " ".join(words[:cut]).lower(), words[cut:]
        # One word mostly makes a compound with the class's noun, as "order date" does.
        is_general = names_a_kind(" ".join(rest)) or _is_a_size(" ".join(rest))
        of_its_kind = is_general and any(f" {owner}".endswith(f" {start}") for owner in owners)
        spare = start in tables or (start in owners and (len(rest) > 1 or _stands_alone(rest[0]))) or of_its_kind
        if spare and rest[0] not in PREPOSITIONS and rest[0].isalpha():
            return replace(label, words=rest)
    return label


def _is_a_size(noun: str) -> bool:
    found = None if " " in noun else by_name(noun)
    return found is not None and found.dimension in ("length", "width", "height", "depth", "mass")


def _stands_alone(word: str) -> bool:
    general = "measure.n.02", "magnitude.n.01", "communication.n.02", "possession.n.02", "group.n.01", "relation.n.01"
    return is_word(word) and share_under(word, *general, "key.n.01", "concept.n.01") < 0.4
