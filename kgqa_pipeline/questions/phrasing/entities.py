"""A mention in its sentence: with its type or without, and with the article and the quotation marks that it needs."""

import re
from dataclasses import dataclass, replace

from kgqa_pipeline.answers.gold import UnsoundError
from kgqa_pipeline.english.senses import is_a_district, is_evident_kind, is_vague
from kgqa_pipeline.graph.vocabulary import local_name
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.questions.phrasing.gaps import SlotPlace
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.ends import PLACES
from kgqa_pipeline.wording.english import PREPOSITIONS, plural_of
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.mentions import Mention
from kgqa_pipeline.wording.name_forms import figure_in
from kgqa_pipeline.wording.proper_names import (
    as_common_words,
    follows_its_name,
    genitive,
    is_common,
    is_in_plain_words,
    takes_the,
)
from kgqa_pipeline.wording.row_keys import is_a_programs_key
from kgqa_pipeline.wording.values import quoted

UNNAMED = "an entity has no mention that fits it alone"
# The dictionary lacks the words of grammar, most of which are shorter than this.
_SHORTEST_TERM = 6
_CODE = re.compile(r"(?=.*\d)(?:[-./_A-Z\d]+(?: [A-Z\d]{1,4})?|[-.\w]*_[-.\w]*)|[A-Z]{2,3}")
# The capitals show where "Port of Durban" ends.
_TITLED = re.compile(r"([A-Z][a-z]+ ){1,2}of( [A-Z][a-z]+){1,2}")
# Small words may join the parts of a name, or end that of a firm.
_PROPER = re.compile(r"[^\W_a-z][^\s,:;?!]*( (?:[^\s,:;?!a-z][^\s,:;?!]*|[a-z]{1,3}\b))*")
_BRIEF = re.compile(r"(?!The )[A-Z][a-z]+( (?:and |& )?[A-Z][a-z]+){0,2}|[a-z]+")
_WORD = re.compile(r"[^\W\d_]{3}")
_PERSONAL = re.compile(r"[^\W\d_a-z][^\s,:;?!]*( [^\s,:;?!]+){1,6}")


@dataclass(frozen=True)
class SoFar:
    """A question up to the end of a slot, and what that slot hands on to the B of "A or B"."""

    text: str
    # A type stands before it, and holds for B too. After "and", only a plural does.
    shares_its_type: bool = False
    in_the_plural: bool = False
    # It has a type that does not, so B gets its own.
    keeps_its_type: bool = False
    stands_alone: bool = False


class EntityPhrase:
    """For a slot of the class. `lead` is the A of "A or B". A `terse` one adds no type merely to read better,
    and in a wording that `is_fixed` a type stays before the name."""

    def __init__(
        self, gap: SlotPlace, class_iri: str, noun: Noun | None, lead: SoFar | None, *, terse: bool, is_fixed: bool
    ) -> None:
        self._gap, self._noun, self._lead, self._terse = gap, noun, lead, terse
        self._is_fixed = is_fixed
        self._kind = _type_ending(gap.before, class_iri, noun)
        shares = lead and lead.shares_its_type and (lead.in_the_plural or gap.before.endswith(" or "))
        self.is_typed = bool(self._kind or shares)

    def said(self, mention: Mention, *, is_a_sort: bool) -> SoFar:
        """It `is_a_sort` if its class is a short list of ordinary words."""
        gap, noun, kind, text = self._gap, self._noun, self._kind, mention.text
        if noun is None:
            if mention.needs_type and not self.is_typed:
                raise UnsoundError(UNNAMED)
            return bare(gap, quoted(text), self._lead)
        if figure_in(text, noun) not in ("", text):
            mention = replace(mention, needs_type=True)  # "At 420kV", but "at the base voltage AC-420kV".
        is_a_sort = (is_a_sort or (text[1:].islower() and " " in text)) and is_in_plain_words(text)
        if is_a_sort and gap.describes_a_noun and not (mention.needs_type or self.is_typed):
            return SoFar(gap.filled(as_common_words(text)))  # "Solar installation permits"
        name = self._written(text, noun)
        # The wording's own type can be left out or moved only if it is a phrase of its own.
        is_loose = kind.startswith(("the ", "both ")) and gap.before.lower().endswith(f"{kind.lower()} ")
        if is_loose:
            gap = replace(gap, before=gap.before[: -len(kind) - 1] + "both " * kind.startswith("both "))
        is_had = is_loose and gap.is_had
        if mention.known_as:
            known, lead = self._written(mention.known_as, noun), self._lead
            said = bare(self._gap if is_had else gap, self._ended(known), lead, noun, known)
            return replace(said, text=f"{said.text} ({noun.singular} {text})")
        if gap.before.endswith(f" the {noun.plural} ") and gap.after.startswith(" and $"):  # "The pumps A and B"
            return SoFar(gap.before + name, shares_its_type=True, in_the_plural=True)
        if self.is_typed and not is_loose:
            return SoFar(gap.filled(self._ended(name)), shares_its_type=True)
        # "Order 10306" and "the Long Gallery" have said their type.
        has_said_it = _is_numbered(text, noun) or (_tells(text, noun) and not (mention.needs_type or is_had))
        if not has_said_it and (kind or self._wants_its_type(mention, noun)):
            return self._with_its_type(gap, name, noun)
        return bare(gap, self._ended(name), self._lead, noun, text)

    def _wants_its_type(self, mention: Mention, noun: Noun) -> bool:
        gap, text, lead = self._gap, mention.text, self._lead
        # A bare identifier says nothing of what it is.
        if mention.needs_type or mention.style.endswith("identifier") or (lead and lead.keeps_its_type):
            return True
        if self._terse or not gap.stands_alone or noun.singular in gap.before.lower() or is_vague(noun.singular):
            return False
        # A code takes a brief type, and a longer one if it has no word in it.
        if _is_a_code(text, noun):
            is_due = " " not in noun.singular + text or (not _WORD.search(text) and noun.singular.count(" ") < 2)
            return (is_due or is_a_programs_key(text)) and not (lead or figure_in(text, noun))
        # Ordinary words could be read as they stand: "stories in Mobile App", "products in Gauge".
        if not is_in_plain_words(text) or takes_the(text, noun) or gap.before.endswith(" as "):
            return False
        return _is_named_before(text, noun) or (gap.before.endswith(" in ") and not (" " in text or senses(text)))

    def _with_its_type(self, gap: SlotPlace, name: str, noun: Noun) -> SoFar:
        kind, before, text = self._kind.removeprefix("both ").removeprefix("the "), gap.before, name.strip('"')
        if before.endswith(f"{noun.plural} "):  # "The pumps A and B"
            return SoFar(before + name, shares_its_type=True, in_the_plural=True)
        # "Incident INC-233" and "agent Ada Okonkwo's" need no article.
        is_a_title = (_is_a_code(text, noun) and not (self._kind and (text.isalpha() or gap.is_had))) or text.isdigit()
        if before.endswith("both "):
            said = f"{before}{'the ' * (not is_a_title)}{kind or noun.plural} {name}"
            return SoFar(said, shares_its_type=True, in_the_plural=True)
        kind = kind or noun.singular
        if is_a_title or gap.describes_a_noun or (noun.person and gap.is_a_genitive):
            return SoFar(gap.filled(f"{kind} {self._ended(name)}"), shares_its_type=True)
        if _is_named_before(text, noun) and not (self._is_fixed and self._kind):
            return SoFar(f"{before}the {self._ended(f'{text} {kind}')}", keeps_its_type=True)
        before += f"the {kind} "
        return SoFar(before + _of(before, name) + self._ended(name), shares_its_type=True)

    def _written(self, text: str, noun: Noun) -> str:
        """In quotation marks, unless it is clear where it begins and ends."""
        is_a_party = noun.person or noun.kind in ("organisation", "place")
        if self._gap.is_a_genitive and is_a_party and not re.search(r"[:;?!]", text):
            return text
        is_one_of_two = bool(self._lead) or self._gap.after.startswith((" or $", " and $"))
        is_proper = is_a_party and _PROPER.fullmatch(text) and not (is_one_of_two and " and " in text)
        is_clear = is_proper or (noun.person and _PERSONAL.fullmatch(text)) or _TITLED.fullmatch(text)
        return text if is_clear or _is_numbered(text, noun) or is_only_a_noun(text) else quoted(text)

    def _ended(self, words: str) -> str:
        is_a_person = bool(self._noun and self._noun.person)
        return genitive(words, of_a_person=is_a_person) if self._gap.is_a_genitive else words


def bare(gap: SlotPlace, words: str, lead: SoFar | None, noun: Noun | None = None, name: str = "") -> SoFar:
    """With no type but the wording's, and with the article that its `name` takes where it stands alone."""
    name = (name or words).strip('"')
    alone = lead.stands_alone if lead and not lead.keeps_its_type else gap.stands_alone
    if noun is None and gap.is_a_genitive:
        words = genitive(words, of_a_person=False)
    # "The award Critics Circle Award" has said its noun.
    if " " in name and gap.before.endswith(stutter := f" the {name.rpartition(' ')[2].lower()} "):
        return SoFar(f"{gap.before.removesuffix(stutter)} the {words}")
    if alone and (takes_the(name, noun) or (noun and _describes_itself(name, noun))):
        return SoFar(f"{gap.before}the {words.replace(chr(34), '')}", stands_alone=True)
    return SoFar(gap.filled(_of(gap.before, words) + words), stands_alone=alone)


def _of(before: str, name: str) -> str:
    """It is "the pump Alpha", but "the province of Potenza"."""
    kind = re.search(r"\bthe (\w+) $", before)
    is_a_place_name = name.strip('"')[:2].istitle() and not re.search(r"\d", name) and name.strip('"')[1:2].islower()
    return "of " * bool(kind and is_a_place_name and is_a_district(kind[1]))


def is_only_a_noun(text: str) -> bool:
    """Whether it is one word that cannot be taken for part of the sentence."""
    is_a_term = text.isalpha() and len(text) >= _SHORTEST_TERM and text.lower() not in PREPOSITIONS
    return is_a_term and senses(text) == senses(text, "n")


def _type_ending(text: str, class_iri: str, noun: Noun | None) -> str:
    """The words for the class that the text ends in, with their article."""
    kinds = [local_name(class_iri)]
    if noun:
        pairs = [f"both the {each}" for each in (noun.plural, plural_of(noun.short))]
        kinds = [*pairs, f"the {noun.singular}", f"the {noun.short}", noun.singular, f"{noun.singular} is", *kinds]
    before = folded(text)
    return next((kind for kind in kinds if before.endswith(folded(kind))), "")


def _is_named_before(name: str, noun: Noun) -> bool:
    if not _BRIEF.fullmatch(name):
        return False
    if is_a_district(noun.singular) and not is_a(noun.singular, "vicinity.n.01"):  # "The Eastern region"
        return not is_evident_kind(noun.singular) and is_in_plain_words(name)
    return follows_its_name(noun.singular) and not _ends_in_a_type(name)


def _ends_in_a_type(name: str) -> bool:
    """As Design Team does, so that a second would stutter."""
    return " " in name and is_a(name.split()[-1].lower(), "unit.n.03", "fund.n.01", "undertaking.n.01", "plan.n.01")


def _is_a_code(name: str, noun: Noun) -> bool:
    return bool(_CODE.fullmatch(name)) and not (name.isalpha() and (noun.person or takes_the(name)))


def _is_numbered(name: str, noun: Noun) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z ]* [A-Z\d][-.A-Z\d]*", name)) and f"{noun.singular} " in name


def _describes_itself(name: str, noun: Noun) -> bool:
    """As "Lisbon office" and "Leeds Branch" do, which take "the" and need no quotation marks."""
    *proper, last = name.split()
    if not (proper and proper[0] != "The" and all(each[0].isupper() and each.isalnum() for each in proper)):
        return False
    is_its_type = last.lower() == noun.singular.split()[-1]
    if not last.islower():
        return is_its_type and is_a(noun.singular, "division.n.04", "team.n.01", "undertaking.n.01")
    is_its_type = is_its_type and (noun.kind in ("place", "organisation") or not is_common(proper[0]))
    return is_its_type or (noun.kind == "place" and is_a(last, *PLACES, "office.n.01"))


def _tells(name: str, noun: Noun) -> bool:
    """Whether the name says what it is, so that "the room room 4" or "the gallery Long Gallery" would stutter."""
    words, kind = (f" {re.sub('[-_]', ' ', each.casefold())} " for each in (name, noun.singular))
    return words != kind and (words.startswith(kind) or words.endswith(kind))
