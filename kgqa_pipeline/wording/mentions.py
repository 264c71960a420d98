"""The ways to mention an entity so that the words fit no other."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kgqa_pipeline.artifacts.facts import FactSource, fact
from kgqa_pipeline.graph.arrays import NO_IDS, Ids, distinct
from kgqa_pipeline.graph.endpoint.sampling.namesakes import key_of
from kgqa_pipeline.graph.terms import iri_of, is_valid_iri
from kgqa_pipeline.graph.vocabulary import RESOURCE, local_name
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.settings import MentionStyle, Settings
from kgqa_pipeline.wording.dictionary.wordnet import share_under
from kgqa_pipeline.wording.entries import Use
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.name_forms import (
    figure_in,
    is_bare_number,
    is_code,
    is_in_words,
    parts_of,
    stands_for_a_figure,
    surname_of,
    uninverted,
    unshouted,
    without_trappings,
)
from kgqa_pipeline.wording.name_index import NameIndex, is_indexed
from kgqa_pipeline.wording.own_names import ASIDES, OwnNames, is_an_address, is_squashed, letters
from kgqa_pipeline.wording.proper_names import are_ordinary
from kgqa_pipeline.wording.row_keys import RowKeys, is_a_programs_key
from kgqa_pipeline.wording.values import HTML_ENTITY, readable

LONGEST_MENTION, LONGEST_EASY_IDENTIFIER = 90, 16
# A class is judged by so many of its members.
_SOME, _SOME_VALUES = 12, 200
MACHINE_TEXT = re.compile(r"\$[A-Za-z]|\{\w*\}|\w://|urn:\w|\^\^|[\x00-\x1f\x7f-\x9f\ufffd]")
_STYLES: dict[Use, MentionStyle] = {"name": "name", "identifier": "identifier", "short_identifier": "short_identifier"}


@dataclass(frozen=True)
class Mention:
    text: str
    style: MentionStyle
    # It fits one entity of the class but others in the graph, or would be read as a number.
    needs_type: bool
    # What a search of the graph's texts finds it by, where no one text has the whole of a name.
    found_by: str = ""
    # Beside a key, the name that people know it by, which does not single it out.
    known_as: str = ""


class Names(FactSource):
    def __init__(self, inventory: Inventory, lexicon: Lexicon, settings: Settings) -> None:
        super().__init__()
        self._inventory, self._snapshot, self._lexicon = inventory, inventory.snapshot, lexicon
        self._sample = inventory.snapshot.origins.sample
        self.called = OwnNames(inventory, lexicon.glossary, settings.language)
        # No bounded query shows that a part of a name is in no other.
        self._styles = [
            each for each in settings.questions.mention_styles if each != "partial_name" or not self._sample
        ]
        self._own, self._keys = self.called.stated, RowKeys(inventory, lexicon.glossary.defaults, self.called)

    @fact
    def mentions(self, term: str, class_iri: str) -> tuple[Mention, ...]:
        """Each fits this entity alone among the members of the class, or in the graph if the class is RESOURCE."""
        entity = self._snapshot.find(term)
        if entity is None or not is_valid_iri(term):
            return ()
        candidates = [(text, style) for use, style in _STYLES.items() for text in self._own(entity, use)]
        names = self._own(entity, "name")
        is_shared = bool(names) and self._keys.uses[entity] > 1
        is_a_figure = is_shared and stands_for_a_figure(self._lexicon.glossary.defaults.noun(class_iri))
        if is_a_figure:
            candidates = [(name, "name") for name in names]
        if not names and (name := self.called.in_its_iri(entity)):
            candidates.append((name, "name"))
        if not self._own(entity, "identifier"):
            candidates += [(slug, "identifier") for slug in self.called.slugs(entity) if slug not in names]
        found = self._fitting(entity, class_iri, candidates)
        if parts := self.called.name_parts(entity):
            found = [each for mention in found for each in self._findable(mention, parts, entity, class_iri)]
        if "partial_name" in self._styles:
            found = list(dict.fromkeys(self._as_spoken(each, entity, class_iri) for each in found))
        if is_a_figure:
            found = self._by_their_figures(found, entity, class_iri) or found
        found = [
            replace(each, text=self._unshouted(each.text, class_iri)) if each.style == "name" else each
            for each in found
        ]
        local = local_name(iri_of(term))
        if not (found or names or self._own(entity, "identifier") or is_squashed(local)):
            found = self._fitting(entity, class_iri, [(local, "identifier")])
        if "name" in self._styles and self.called.has_a_name(entity) and all(each.style != "name" for each in found):
            found = [self._beside_its_name(each, names[0], class_iri) for each in found]
        return tuple(mention for mention in found if mention.style in self._styles or self._has_part(mention))

    @fact
    def partial_mention(self, term: str, class_iri: str, typed: bool) -> Mention | None:
        """A telling part of the name that no other name contains."""
        entity = self._snapshot.find(term)
        names = [mention.text for mention in self.mentions(term, class_iri) if mention.style == "name"]
        if entity is None or not names or "partial_name" not in self._styles:
            return None
        noun = self._lexicon.noun(class_iri)
        is_a_person = bool(noun and noun.person)
        for part in filter(is_indexed, [*surname_of(names[0])[:is_a_person], *parts_of(names[0])]):
            # "Leila Haddad" stands for Dr Leila Haddad, but "Neuheim City" not for its council.
            if not is_code(part) and not (is_a_person and names[0].endswith(part)):
                continue
            # "The room C300" for room_C300. Any other part could be the name of a neighbour: "the sensor fan_E17".
            by_type = typed and noun is not None and letters(names[0].replace(part, "", 1)) == letters(noun.singular)
            others = self.index.others_containing(part, entity)
            # Members that go by their IRIs have no name, but are rivals all the same.
            if not (self._any_of(others, class_iri) or (not by_type and self._any_of(others, RESOURCE))):
                return Mention(part, "partial_name", by_type)
        return None

    @fact
    def display_name(self, term: str, class_iri: str) -> str:
        """For an answer: the name, with an identifier if another member of the class shares it."""
        entity = self._snapshot.find(term)
        local = local_name(iri_of(term)) or iri_of(term)
        if entity is None:
            return local
        names = [*map(readable, self._own(entity, "name"))]
        if clear := next((name for name in names if not self._rivals(entity, name, class_iri)), None):
            return clear
        codes = self._own(entity, "short_identifier") or self._own(entity, "identifier")
        if not names:
            if not codes and is_an_address(self._inventory, entity):
                return iri_of(term)
            return codes[0] if codes and not self.called.in_its_iri(entity) else self.called.shown(entity)
        code = codes[0] if codes else self.called.shown(entity)
        return names[0] if letters(names[0]) == letters(code) else f"{names[0]} ({code})"

    @fact
    def gives_slugs(self, class_iri: str, property_iri: str) -> bool:
        """Whether the property only repeats the IRIs of the class's members, so that nobody would ask for it."""
        is_a_name = class_iri != RESOURCE and self._lexicon.glossary.naming_use(property_iri) == "name"
        return is_a_name and self.called.are_slugs(property_iri, self._inventory.typings.members(class_iri))

    @fact
    def names_of(self, term: str) -> tuple[str, ...]:
        """What an answer could call the entity, whether or not that fits others too."""
        entity = self._snapshot.find(term)
        return tuple((entity is not None and self._own(entity, "name")) or [local_name(iri_of(term))])

    @fact
    def nameability(self, class_iri: str) -> float:
        """From 0 to 1, in coarse steps: how well people could name members of the class."""
        if class_iri == RESOURCE:
            return 0.5
        members = self._inventory.typings.members(class_iri)
        some = self._snapshot.shuffled(members, 0, _SOME)
        if self.are_unknown(class_iri) or (self.called.names_things and self._keys.are_surrogates(some, class_iri)):
            return 0.1
        much_used = self._keys.much_used(members, _SOME)
        if self._are_easily_named(some, class_iri) or self._are_easily_named(much_used, class_iri):
            if borrowed := self._keys.borrowed(some):
                return 0.1 if borrowed == "wholly" else 0.5
            # Where other things have names, nobody knows these by the number that a program gave their IRIs.
            return 0.5 if self.called.names_things and all(map(self._keys.has_only_a_key, some)) else 1.0
        # People go by their names, though most share a part of theirs and so cannot be found by it.
        more = self._snapshot.shuffled(members, 0, 5 * _SOME)
        if all(map(self.called.name_parts, some)) and any(self._is_easily_named(each, class_iri) for each in more):
            return 1.0
        return 0.3 if any(self._own(entity, "name") for entity in some) else 0.1

    @fact
    def are_unknown(self, class_iri: str) -> bool:
        """Whether nobody could know a member by what it is called, so that no question may mention one."""
        some = self._some_of(class_iri)
        are_rows = self.called.names_things and (
            self._keys.number_mere_rows(some, class_iri) or self._keys.are_random(some)
        )
        return are_rows or self.is_anonymous(class_iri)

    @fact
    def go_by_keys(self, class_iri: str) -> bool:
        """Whether a question could mention its members only by what a program gave them: review30, or goal 97."""
        some = self._some_of(class_iri)
        is_raw = (self._keys.has_only_a_key(each) and " " not in self.called.shown(each) for each in some)
        if not (len(some) and self.called.names_things):
            return False
        return all(is_raw) or self._keys.only_count(some, class_iri) or self._keys.are_internal(some, class_iri)

    @fact
    def are_ordinary_values(self, property_iri: str) -> bool:
        """Whether the field's texts are words such as Black, which need no capitals, and not names such as Apple."""
        glossary = self._lexicon.glossary.defaults
        evidence = glossary.evidence(property_iri)
        members = (self._lexicon.value_words(property_iri, term, False) or "" for term in evidence.few_values())
        texts = evidence.texts[:_SOME_VALUES] or [each.strip('"') for each in members]
        return are_ordinary(texts, str(glossary.label(property_iri)))

    @fact
    def go_by_numbers(self, class_iri: str) -> bool:
        """Whether its members have only serial numbers, as WE2005 is, and no names of words."""
        return self._keys.are_serials(self._some_of(class_iri))

    @fact
    def begins_a_noun(self, word: str) -> bool:
        """Whether that of some class does so, in either number."""
        return word in self._first_words

    @cached_property
    def _first_words(self) -> set[str]:
        nouns = filter(None, map(self._lexicon.glossary.noun, self._inventory.classes))
        return {each.split()[0] for noun in nouns for each in (noun.singular, noun.plural)}

    @fact
    def are_kinds(self, class_iri: str) -> bool:
        """Whether its members' names are the dictionary's words for stuffs and creatures, as Oxygen and Otter are."""
        some = self._some_of(class_iri)
        names = [name.lower() for entity in some for name in self._own(entity, "name")[:1]]
        return sum(share_under(name, "matter.n.03", "organism.n.01") > 0.5 for name in names) > 0.6 * len(some)

    @fact
    def is_anonymous(self, class_iri: str) -> bool:
        """Whether its instances are blank, or have only made-up IRIs in a graph that gives other things names."""
        some = self._some_of(class_iri)
        if not len(some) or some.min() >= self._snapshot.first_blank:
            return bool(len(some))
        if not all(map(self.called.is_nameless, some)) or not self.called.names_things:
            return False
        return self._keys.have_made_up_iris(some, class_iri)

    def namesakes(self, entity: int, class_iri: str) -> tuple[str, Ids]:
        """The entity's name if it could be said, and every member of the class that it fits."""
        for name in self._own(entity, "name")[:1]:
            is_sayable = len(name) <= LONGEST_MENTION and not is_bare_number(name) and not re.search(r'["{}]', name)
            if is_sayable and self.is_sure(entity, name, class_iri):
                called = distinct(np.append(self.index.others_called(name, entity), entity).astype(np.int32))
                return name, called[self._inventory.typings.are_members(called, class_iri)]
        return "", NO_IDS

    def style_of(self, entity: int, words: str) -> MentionStyle:
        """How a question's words mention the entity."""
        for use, style in _STYLES.items():
            if folded(words) in map(folded, self._own(entity, use)):
                return style
        local = local_name(self._snapshot.iri(entity))
        return "name" if letters(words) == letters(local) else "partial_name"

    @property
    def index(self) -> NameIndex:
        return self.called.index

    def own_names(self, entity: int) -> list[str]:
        return self._own(entity, "name")

    def answers_to(self, entity: int, words: str) -> bool:
        """Whether they are in a name or identifier of it, or in its IRI, punctuation aside."""
        texts = (*self.index.texts_of_entity(entity), self._snapshot.terms[entity])
        return any(letters(words) in letters(text) for text in texts)

    def is_called(self, term: str, words: str) -> bool:
        """Whether the graph has the entity, and it answers to the words."""
        return (entity := self._snapshot.find(term)) is not None and self.answers_to(entity, words)

    def others_answering_to(self, entity: int, words: str) -> Ids:
        """The other entities that the words fit: in whole if they are a whole name of this one, else in part."""
        if folded(words) in self.index.texts_of_entity(entity):
            return self.index.others_called(words, entity)
        return self.index.others_containing(words, entity)

    def whole_name_in(self, text: str, entity: int, words: str) -> str:
        """A person's given name and surname, where the text has both and the words are one of them. Else the words."""
        filed = (uninverted(ASIDES.sub("", name)) for name in self._own(entity, "name"))
        for parts in (self.called.name_parts(entity), *filed):
            if words in parts and folded("".join(parts)) in folded(text):
                return " ".join(parts)
        return words

    def others_fitting(self, entity: int, words: str, class_iri: str) -> int:
        """How many of those are members of the class."""
        others = self.others_answering_to(entity, words)
        if class_iri == RESOURCE:
            return sum(map(self._goes_by_a_name, others.tolist()))
        return int(self._inventory.typings.are_members(others, class_iri).sum())

    def is_sure(self, entity: int, words: str, class_iri: str) -> bool:
        """Whether all members of the class that the words fit are at hand, as they are unless this is a sample."""
        if not self._sample:
            return True
        was_sought = class_iri in self._sample.searched_classes or self.called.states(entity, words)
        return was_sought and key_of(words) in self._sure_names

    @cached_property
    def _sure_names(self) -> frozenset[str]:
        return frozenset(self._sample.sure_names if self._sample else ())

    def prepare(self) -> None:
        self.index.prepare()

    def _some_of(self, class_iri: str) -> Ids:
        return self._snapshot.shuffled(self._inventory.typings.members(class_iri), 0, _SOME)

    def _unshouted(self, name: str, class_iri: str) -> str:
        noun = self._lexicon.glossary.defaults.noun(class_iri) if name.isupper() else None
        return unshouted(name, noun, is_a_kind=self.are_kinds(class_iri)) if noun else name

    def _are_easily_named(self, some: Ids, class_iri: str) -> bool:
        return 3 * sum(self._is_easily_named(entity, class_iri) for entity in some) >= max(len(some), 1)

    def _is_easily_named(self, entity: int, class_iri: str) -> bool:
        """An order or an invoice goes by its number, where nobody goes by a UUID."""
        numbers = [text for text in self._own(entity, "identifier") if len(text) <= LONGEST_EASY_IDENTIFIER]
        return any(
            m.style == "name" or m.text in numbers for m in self.mentions(self._snapshot.terms[entity], class_iri)
        )

    def _findable(self, mention: Mention, parts: tuple[str, ...], entity: int, class_iri: str) -> list[Mention]:
        """A joined name, with the part of it that tells the person from all others of the class."""
        if mention.style != "name" or letters(mention.text) in letters(self._snapshot.iri(entity)):
            return [mention]
        telling = self._fitting(entity, class_iri, [(part, "name") for part in reversed(parts)])
        best = sorted(telling, key=lambda each: each.needs_type)[:1]
        # A sample cannot show who else has the whole name.
        needs_type = mention.needs_type or bool(self._sample and best and best[0].needs_type)
        return [replace(mention, found_by=part.text, needs_type=needs_type) for part in best]

    def _as_spoken(self, mention: Mention, entity: int, class_iri: str) -> Mention:
        """As people say the name, unless what a search would then go by fits another member of the class."""
        if mention.style != "name" or mention.found_by:
            return mention
        noun = self._lexicon.glossary.defaults.noun(class_iri)
        if not (self.called.has_a_name(entity) or (noun and noun.person)):
            return mention
        plain = without_trappings(mention.text, noun, local_name(class_iri))
        parts = uninverted(plain) if noun and noun.person else ()
        forms = [*((" ".join(parts), part) for part in reversed(parts)), (plain, "")]
        for text, part in forms if parts or plain != mention.text else ():
            sought = part or text
            if is_indexed(sought) and not is_bare_number(sought) and self.answers_to(entity, sought):
                others = self.others_answering_to(entity, sought)
                if not self._any_of(others, class_iri):
                    rivals = self.others_answering_to(entity, text)
                    return Mention(text, "name", mention.needs_type or self._any_of(rivals, RESOURCE), part)
        return mention

    def _beside_its_name(self, mention: Mention, name: str, class_iri: str) -> Mention:
        """People tell namesakes apart so: Bella (animal 96)."""
        is_a_key = mention.style == "identifier" and len(mention.text) <= LONGEST_EASY_IDENTIFIER
        is_wanting = is_a_key and is_a_programs_key(mention.text) and is_in_words(name) and mention.text not in name
        return replace(mention, known_as=self._unshouted(name, class_iri)) if is_wanting else mention

    def _by_their_figures(self, found: list[Mention], entity: int, class_iri: str) -> list[Mention]:
        """People say "22kV" for AC-22kV, unless another name holds that too."""
        noun = self._lexicon.glossary.defaults.noun(class_iri)
        figures = dict.fromkeys(figure_in(each.text, noun) for each in found)
        if plain := [each for each in found if each.text in figures]:
            return plain
        parts = filter(is_indexed, figures) if "partial_name" in self._styles else ()
        clear = (each for each in parts if not self._any_of(self.index.others_containing(each, entity), RESOURCE))
        return [Mention(each, "name", needs_type=False) for each in clear]

    def _has_part(self, mention: Mention) -> bool:
        return mention.style == "name" and "partial_name" in self._styles and bool(parts_of(mention.text))

    def _fitting(self, entity: int, class_iri: str, candidates: list[tuple[str, MentionStyle]]) -> list[Mention]:
        return [
            Mention(text, style, is_bare_number(text) or self._needs_type(entity, text))
            for text, style in dict.fromkeys(candidates)
            if re.search(r"[^\W_]", text)
            and self.is_sure(entity, text, class_iri)
            and not (
                class_iri == RESOURCE
                and re.search(r"\d{4}|^\d+$", text)
                and text == local_name(self._snapshot.iri(entity))
            )
            and len(text) <= LONGEST_MENTION
            and not (MACHINE_TEXT.search(text) or HTML_ENTITY.search(text))
            and not re.search(r'%[0-9A-F]{2}|"|^[a-z][\w.-]*:\w', text)
            and not self._rivals(entity, text, class_iri)
        ]

    def _needs_type(self, entity: int, text: str) -> bool:
        return self._rivals(entity, text, RESOURCE) or bool(self._sample and not self.called.states(entity, text))

    def _rivals(self, entity: int, text: str, class_iri: str) -> bool:
        others = self.index.others_called(text, entity)
        # A loose row is no rival of a named thing, but it is of another such row.
        return self._any_of(others, class_iri) or bool(len(others) and self._keys.is_a_loose_row(entity))

    def _goes_by_a_name(self, entity: int) -> bool:
        """Not so a node such as name/adalovelace, whose IRI was made up from another thing's name."""
        class_iri = self._inventory.smallest_class(int(self._inventory.typings.typing_of[entity]))
        if not class_iri:
            return not self._keys.is_a_loose_row(entity)
        return not self.is_anonymous(class_iri) or bool(self._own(entity, "name"))

    def _any_of(self, others: Ids, class_iri: str) -> bool:
        if not len(others) or class_iri == RESOURCE:
            return any(map(self._goes_by_a_name, others))
        are_members = self._inventory.typings.are_members
        # Thousands may share a name, and the first few nearly always settle it.
        return bool(are_members(others[:20], class_iri).any() or are_members(others[20:], class_iri).any())
