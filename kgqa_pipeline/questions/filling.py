"""Filling a paraphrase's slots with mentions and values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.answers.gold import UnfairError, UnsoundError
from kgqa_pipeline.artifacts.hashing import pick
from kgqa_pipeline.english.senses import is_a_district, is_vague
from kgqa_pipeline.graph.vocabulary import local_name
from kgqa_pipeline.meanings.slots import PLURAL, SLOT, Filler, Slot
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.questions.as_written import with_name
from kgqa_pipeline.settings import MentionStyle
from kgqa_pipeline.templates.learning.naming import says
from kgqa_pipeline.wording.dictionary.forms import article
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as
from kgqa_pipeline.wording.ends import PLACES
from kgqa_pipeline.wording.english import PREPOSITIONS, capitalised, is_plural, plural_of, singular_of
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import MACHINE_TEXT, Mention, Names, figure_in
from kgqa_pipeline.wording.proper_names import takes_the
from kgqa_pipeline.wording.values import quoted
from kgqa_pipeline.wording.verbs import is_participle

# People who have a name to hand seldom look up an identifier.
STYLE_WEIGHTS: dict[MentionStyle, int] = {"name": 130, "partial_name": 20, "short_identifier": 2, "identifier": 1}
_IDENTIFIERS: tuple[MentionStyle, ...] = ("identifier", "short_identifier")
# After these a name stands alone, and so takes its own article.
_LEADING = PREPOSITIONS | {"is", "does", "has", "have", "than", "both", "either", "whether", "if", "that"}
# The dictionary lacks the words of grammar, most of which are shorter than this.
_SHORTEST_TERM = 6
# Capitals of fewer letters may be a code.
_SHORTEST_WORD = 4
_CODE = re.compile(r"(?=.*\d)[-./_A-Z\d]+|[A-Z]{2,3}")
# As in "the Neurology department" and "the Beverages category".
_NAMED_BEFORE = ("unit.n.03", "collection.n.01", "category.n.02", "facility.n.01")
# The capitals show where "Port of Durban" ends.
_TITLED = re.compile(r"([A-Z][a-z]+ ){1,2}of( [A-Z][a-z]+){1,2}")
_BOUND = re.compile(r"(?<! or )\b(after|before) $")
# A sort that is one of these keeps its capitals, as Apple does.
_BRANDED = ("name.n.01", "brand.n.02", "model.n.02", "organization.n.01", "person.n.01", "artifact.n.01")
_GIVEN_AWAY = "the question would contain its answer"


@dataclass(frozen=True)
class Filled:
    text: str
    # By term.
    chosen: dict[str, Mention]

    @property
    def mentions(self) -> dict[str, str]:
        """Each entity with the words that a search finds it by."""
        return {term: mention.found_by or mention.text for term, mention in self.chosen.items()}


@dataclass(frozen=True)
class _Said:
    """A question up to the end of a slot, and how that slot was said."""

    text: str
    slot_class: str | None = None
    typed: bool = False
    # Its type is a plural, for it and the next.
    pair: bool = False
    alone: bool = False


@dataclass(frozen=True)
class Filling:
    lexicon: Lexicon
    names: Names
    terms: TermFacts
    styles: tuple[MentionStyle, ...]
    # The sentence is a person's own, and gets no type or article beside a name.
    as_written: bool = False

    def fill(self, paraphrase: str, binding: Mapping[Slot, Filler], giveaways: Giveaways, key: int) -> Filled:
        by_text = {slot.text: (slot, filler) for slot, filler in binding.items()}
        mentions: dict[str, Mention] = {}
        text, done, last = "", 0, _Said("")
        for match in SLOT.finditer(paraphrase):
            slot, filler = by_text[match[0]]
            between, done = paraphrase[done : match.start()], match.end()
            text += between
            # What stands before A in "the pump A or B" holds for B too.
            lead = last if between in (" or ", " and ") and last.slot_class == slot.class_iri else None
            if self.as_written:
                name = filler.words or self._plain_mention(slot, filler.term, paraphrase, giveaways, key, mentions)
                text, used = with_name(text, name, paraphrase[done:])
                last, done = _Said(text), done + used
            elif filler.period and _BOUND.search(text):
                last = _Said(text + filler.period)
            elif filler.words:
                last = _said(text, self._value(filler.words, slot, text, paraphrase[done:]), slot, lead)
                done += len(PLURAL) * paraphrase.startswith(PLURAL, done)
            else:
                noun = self.lexicon.noun(slot.class_iri)
                kind = _type_ending(text, slot, noun)
                typed = bool(kind) or bool(lead and lead.typed and (between == " or " or lead.pair))
                mention = self.mention(slot, filler.term, typed, giveaways, key)
                mentions[filler.term] = mention
                if figure_in(mention.text, noun) not in ("", mention.text):
                    mention = replace(mention, needs_type=True)  # "At 420kV", but "at the base voltage AC-420kV".
                last = _named(text, mention, slot, noun, kind, paraphrase[done:], typed=typed, lead=lead)
            text = last.text
        # The full stop of "Inc." also ends the sentence.
        text += paraphrase[done:].removeprefix("." if text.endswith(".") else "")
        if paraphrase[0].isupper():
            text = capitalised(text)
        if MACHINE_TEXT.search(text) or any(
            self.terms.expand(f"{prefix}:") for prefix in re.findall(r"([\w-]+):\w", text)
        ):
            raise UnsoundError("the question would show machine text")
        if giveaways.are_in(text):
            raise UnfairError(_GIVEN_AWAY)
        return Filled(text, mentions)

    def _plain_mention(
        self, slot: Slot, term: str, paraphrase: str, giveaways: Giveaways, key: int, mentions: dict[str, Mention]
    ) -> str:
        noun = self.lexicon.noun(slot.class_iri)
        typed = bool(noun and says(SLOT.sub(",", paraphrase), noun.singular))
        mention = self.mention(slot, term, typed, giveaways, key)
        if mention.needs_type and not typed:
            raise UnsoundError("an entity has no mention that fits it alone")
        mentions[term] = mention
        return mention.text

    def _value(self, words: str, slot: Slot, before: str, following: str) -> str:
        """A few words need no quotation marks before a noun that they describe, nor does one that is only a noun."""
        bare, noun = words.strip('"'), self.lexicon.noun(slot.class_iri)
        field = self.lexicon.property_words(slot.property, "text") if slot.property else None
        stance = field.stance if field else "label"
        if stance == "calling" and field and noun and not before.endswith(f" {field.noun.singular} "):
            said = bare.lower() if bare.istitle() else _as_common_words(bare)
            are_several = following.startswith(PLURAL)
            if is_participle(said):  # Among what people are, there may be "retired".
                return said if before.endswith((" are ", " are not ")) else f"{said} {noun.number(are_several)}"
            return plural_of(said) if are_several else said
        if stance in ("state", "sort", "described") and field and not before.endswith(f" {field.noun.singular} "):
            # "Cooking cheeses", for the use "cooking cheese".
            is_before_it = noun and following.startswith(f" {noun.singular[:-1]}")
            said = bare.removesuffix(f" {noun.singular}") if noun and is_before_it else bare
            if is_before_it and said.lower().partition(" ")[0] in PREPOSITIONS:
                return _as_common_words(said).replace(" ", "-")  # "On-hold orders"
            are_names = is_a(field.noun.singular, *_BRANDED) or not self.lexicon.has_ordinary_values(slot.property)
            return said if stance == "sort" and are_names else _as_common_words(said)
        return bare if _is_only_a_noun(bare) or (stance == "had" and "," not in bare) else words

    def mention(self, slot: Slot, term: str, typed: bool, giveaways: Giveaways, key: int) -> Mention:
        found = self.names.mentions(term, slot.class_iri)
        # "What is the name of OSLO?" gives its answer away.
        telling = {mention.style for mention in found if giveaways.are_in_mention(mention.text)}
        telling |= {"partial_name"} if "name" in telling else {"short_identifier"} if "identifier" in telling else set()
        styles = [style for style in dict.fromkeys(self.styles) if style not in telling]
        if "name" in styles and any(mention.style == "name" for mention in found):
            # Nobody knows a row's number who knows its name.
            found = tuple(each for each in found if each.style == "name" or not each.text.split()[-1].isdigit())
        while styles:
            style = pick(_lots(tuple(styles)), key, term, len(styles))
            styles.remove(style)
            partial = self.names.partial_mention(term, slot.class_iri, typed) if style == "partial_name" else None
            if options := [partial] if partial else [mention for mention in found if mention.style == style]:
                return pick(options, key, term)
        raise UnfairError(_GIVEN_AWAY) if telling else UnsoundError("an entity has no mention that fits it alone")


@cache
def _lots(styles: tuple[MentionStyle, ...]) -> list[MentionStyle]:
    return [style for style in styles for _ in range(STYLE_WEIGHTS[style])]


def _type_ending(text: str, slot: Slot, noun: Noun | None) -> str:
    """The words for the slot's class that the text ends in, with their article."""
    kinds = [local_name(slot.class_iri)]
    if noun:
        pairs = [f"both the {each}" for each in (noun.plural, plural_of(noun.short))]
        kinds = [*pairs, f"the {noun.singular}", f"the {noun.short}", noun.singular, f"{noun.singular} is", *kinds]
    before = folded(text)
    return next((kind for kind in kinds if before.endswith(folded(kind))), "")


def _said(before: str, name: str, slot: Slot, lead: _Said | None) -> _Said:
    """With the article that it takes where it stands alone."""
    alone = lead.alone if lead else _stands_alone(before)
    bare = name.strip('"')
    if before.endswith(" a "):
        before = f"{before[:-2]}{article(bare)} "
    # "The award Critics Circle Award" has said its noun.
    if before.endswith(stutter := f" the {bare.rpartition(' ')[2].lower()} ") and " " in bare:
        before = f"{before.removesuffix(stutter)} the "
    text = f"{before}the {bare}" if alone and takes_the(bare) else _after_its_type(before, name)
    return _Said(text, slot.class_iri, alone=alone)


def _named(
    before: str,
    mention: Mention,
    slot: Slot,
    noun: Noun | None,
    kind: str,
    after: str,
    *,
    typed: bool,
    lead: _Said | None,
) -> _Said:
    """`kind` is the type that `before` ends in. The mention is `typed` by that, or by an earlier one."""
    text, pair = mention.text, kind.startswith("both ")
    # A bare identifier says nothing of what it is.
    needs_type = mention.needs_type or mention.style in _IDENTIFIERS
    # Nor does an ordinary word in "the products in Gauge".
    needs_type = needs_type or (
        before.endswith(" in ") and " " not in text and _is_ordinary(text) and not (noun and is_vague(noun.singular))
    )
    if noun is None:
        if mention.needs_type and not typed:
            raise UnsoundError("an entity has no mention that fits it alone")
        return _said(before, quoted(text), slot, lead)
    if not (typed or mention.needs_type) and _stands_alone(before) and _describes_itself(text, noun):
        return _Said(f"{before}the {text}", slot.class_iri)
    is_numbered = bool(re.fullmatch(r"[a-z][a-z ]* [A-Z\d][-.A-Z\d]*", text)) and f"{noun.singular} " in text
    is_personal = noun.person and text[0].isupper() and bool(re.fullmatch(r"[^\s,:;?!]+( [^\s,:;?!]+){1,3}", text))
    is_clear = is_numbered or is_personal or _is_only_a_noun(text) or _TITLED.fullmatch(text)
    name = text if is_clear else quoted(text)
    can_drop = (kind.startswith("the ") or pair) and before.lower().endswith(f"{kind.lower()} ")
    without = before[: -len(kind) - 1] + "both " * pair if can_drop else before
    # "Order 10306" and "the Long Gallery" have said their type, and "order 7" needs no article.
    is_had = without.endswith((" has ", " have ", " with "))
    if (can_drop or not kind) and (is_numbered or (_tells(text, noun) and not (mention.needs_type or is_had))):
        return _said(without, name, slot, None)
    if text.isdigit() and not pair and (can_drop or not typed):
        return _Said(f"{without}{kind.removeprefix('the ') or noun.singular} {name}", slot.class_iri, typed=True)
    if typed and can_drop and not pair and _is_named_before(name, noun, after):
        return _Said(f"{before[: -len(kind) + len('the')]}{name} {kind.removeprefix('the ')}", slot.class_iri)
    if typed:
        return _Said(_after_its_type(before, name), slot.class_iri, typed=True, pair=pair)
    # A code that stands alone takes a brief type, though it needs none.
    is_bare_code = _is_a_code(text, noun) and not lead and _stands_alone(before) and " " not in noun.singular
    if needs_type or (is_bare_code and noun.singular not in before.lower()):
        return _with_its_type(before, name, after, slot, noun)
    return _said(before, name, slot, lead)


def _with_its_type(before: str, name: str, after: str, slot: Slot, noun: Noun) -> _Said:
    if before.endswith(f"{noun.plural} "):  # "The pumps A and B"
        return _Said(before + name, slot.class_iri, typed=True, pair=True)
    if before.endswith("both "):
        return _Said(f"{before}the {noun.plural} {name}", slot.class_iri, typed=True, pair=True)
    if _is_a_code(name, noun):  # "Incident INC-233"
        return _Said(f"{before}{noun.singular} {name}", slot.class_iri, typed=True)
    the = "" if re.search(r"(?i)\b(the|an?)\s+$", before) or _starts_with_a_noun(after) else "the "
    if _is_named_before(name, noun, after):
        return _Said(f"{before}{the}{name} {noun.singular}", slot.class_iri)
    return _Said(_after_its_type(f"{before}{the}{noun.singular} ", name), slot.class_iri, typed=True)


def _is_named_before(name: str, noun: Noun, after: str) -> bool:
    """A type after the name would not hold for a second name."""
    if not (name.isalpha() and name.istitle()) or after.startswith((" or $", " and $")):
        return False
    if is_a_district(noun.singular):  # "The Eastern region"
        return _is_ordinary(name) and share_as(name.lower(), "a") > 0.5
    return is_a(noun.singular, *_NAMED_BEFORE)


def _after_its_type(before: str, name: str) -> str:
    """It is "the pump Alpha", but "the province of Potenza"."""
    kind = re.search(r"\bthe (\w+) $", before)
    is_a_place_name = name.strip('"')[:2].istitle() and not re.search(r"\d", name) and name.strip('"')[1:2].islower()
    return f"{before}{'of ' * bool(kind and is_a_place_name and is_a_district(kind[1]))}{name}"


def _as_common_words(value: str) -> str:
    """In small letters, unless some of it may be a name or a code."""
    words = value.split()
    are_common = all(
        _is_ordinary(each.title()) and (not each.isupper() or len(each) >= _SHORTEST_WORD) for each in words
    )
    return value.lower() if are_common else value


def _is_ordinary(name: str) -> bool:
    return bool(senses(name.lower()) or is_participle(name.lower())) and not senses(name)


def _is_a_code(name: str, noun: Noun) -> bool:
    return bool(_CODE.fullmatch(name)) and not (name.isalpha() and (noun.person or takes_the(name)))


def _stands_alone(before: str) -> bool:
    return before[-12:].lower().rstrip().rpartition(" ")[2] in _LEADING


def _starts_with_a_noun(text: str) -> bool:
    """Then a name before it may only describe that noun, as in "how many aspirin prescriptions"."""
    word = re.match(r" ([a-z]{4,})\b", text)
    return bool(word and is_plural(word[1]) and share_as(singular_of(word[1]), "n") > 0.7)


def _is_only_a_noun(text: str) -> bool:
    """Whether it is one word that cannot be taken for part of the sentence."""
    is_a_term = text.isalpha() and len(text) >= _SHORTEST_TERM and text.lower() not in PREPOSITIONS
    return is_a_term and senses(text) == senses(text, "n")


def _describes_itself(name: str, noun: Noun) -> bool:
    """As "Lisbon office" does, which takes "the" and needs no quotation marks."""
    *proper, last = name.split()
    if not (proper and last.islower() and all(each[0].isupper() and each.isalnum() for each in proper)):
        return False
    return last == noun.singular.split()[-1] or (noun.kind == "place" and is_a(last, *PLACES, "office.n.01"))


def _tells(name: str, noun: Noun) -> bool:
    """Whether the name says what it is, so that "the room room 4" or "the gallery Long Gallery" would stutter."""
    words, kind = (f" {re.sub('[-_]', ' ', each.casefold())} " for each in (name, noun.singular))
    return words != kind and (words.startswith(kind) or words.endswith(kind))
