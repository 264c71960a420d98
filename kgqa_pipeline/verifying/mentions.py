"""Whether the words for an entity fit it, and it alone."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from kgqa_pipeline.corpus.reading import AnyQuestion, EntityMention
from kgqa_pipeline.graph.prefixes import Prefixes
from kgqa_pipeline.graph.sparql.tokens import named_iris, query_form
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import RESOURCE, local_name
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.plumbing.language_codes import ENGLISH, known
from kgqa_pipeline.verifying.findings import FaultKind, Finding
from kgqa_pipeline.verifying.type_words import says_noun
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import Names

if TYPE_CHECKING:
    from kgqa_pipeline.wording.multilingual.words import Vocabulary

_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]{3,}")
_CODE = re.compile(r"\b(?=\w*\d)\w{3,}")
# Of the scripts that put spaces between words.
_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff]"
# The questions about one class name the same few entities.
_MENTIONS_REMEMBERED = 1 << 12


@dataclass(frozen=True)
class MentionChecker:
    inventory: Inventory
    lexicon: Lexicon
    names: Names
    vocabulary: Callable[[str], "Vocabulary"]
    # The build took only names that fit nothing outside its sample.
    of_a_sample: bool = False

    def faults(self, question: AnyQuestion) -> list[Finding]:
        mentions = question.mentions if question.steps else self._quoted_in(question)
        found = dict(filter(None, (self.fault(question, mention) for mention in mentions)))
        return [Finding.about(question, kind, detail) for kind, detail in found.items()]

    def namesakes_in_class(self, term: str, name: str) -> int:
        """How many other members of an entity's own class have this name."""
        entity = self.inventory.snapshot.find(term)
        return 0 if entity is None else self.names.others_fitting(entity, name, self._class_of(entity, "", ""))

    def is_naming(self, iri: str) -> bool:
        return iri in self.inventory.snapshot.properties and bool(self.lexicon.glossary.naming_use(iri))

    def fault(self, question: AnyQuestion, mention: EntityMention) -> tuple[FaultKind, str] | None:
        entity, words = self.inventory.snapshot.find(iri_term(mention.iri)), mention.words
        if entity is None:
            return "unknown_mention", f"'{words}' stands for <{mention.iri}>, which is not in the graph"
        if not self._answers_to(entity, words):
            return "unknown_mention", f"'{words}' is in no name or identifier of <{mention.iri}>"
        class_iri = self._class_of(entity, mention.class_name, question.query or "")
        typed = class_iri != RESOURCE
        if others := self._others_fitting(entity, words, class_iri):
            kind = f"members of {self._prefixes.shorten(class_iri)}" if typed else "entities"
            return "ambiguous_mention", f"'{words}' fits {others + 1:,} {kind}"
        if self.of_a_sample and mention.class_name and not self.names.is_sure(entity, words, class_iri):
            return "ambiguous_mention", f"'{words}' also fits something outside the sample, so build with --fresh"
        said = self.names.whole_name_in(question.text, entity, words)
        if (
            typed
            and mention.class_name  # Without a slot, nothing says which type the question should give.
            and (
                untyped := [each for each in question.in_each_language if not self._gives_type(each, words, class_iri)]
            )
            and (others := self._others_fitting(entity, said, RESOURCE))
        ):
            where = "the question" if untyped[0] is question else f"its text in {untyped[0].language}"
            return "ambiguous_mention", f"'{words}' fits {others + 1:,} entities, and {where} gives no type"
        return None

    def _class_of(self, entity: int, written: str, query: str) -> str:
        """That of its slot, or failing that its own."""
        typings = self.inventory.typings
        typing = int(typings.typing_of[entity])
        for iri in self._iris_in(f"{query[: query_form(query)[1]]}\n{written}"):
            if iri == RESOURCE or iri in typings.typings_of:
                return iri
        by_name = (iri for iri in typings.classes_of[typing] if local_name(iri) == written.rpartition(":")[2])
        return next(by_name, None) or self.inventory.smallest_class(typing) or RESOURCE

    def _gives_type(self, question: AnyQuestion, mention: str, class_iri: str) -> bool:
        """Leniently, since people shorten a type: "line" will do for an AC line segment."""
        text, code = question.text, question.language or ENGLISH
        if code != ENGLISH:
            theirs = self.vocabulary(code).noun(class_iri) if code in known() else None
            return theirs is None or says_noun(text.replace(mention, " ", 1), theirs)
        noun, rest = self.lexicon.noun(class_iri), folded(text).replace(folded(mention), " ", 1)
        names = [local_name(class_iri), *((noun.singular, noun.plural) if noun else ())]
        return any(folded(word) in rest for name in names for word in (name, *_WORD.findall(name)))

    def _quoted_in(self, question: AnyQuestion) -> Iterator[EntityMention]:
        """QALD and TEXT2SPARQL record no mentions: these are the query's entities whose whole name is in the text."""
        snapshot, typings = self.inventory.snapshot, self.inventory.typings
        for iri in named_iris(question.query or "", self._prefixes.table):
            entity = snapshot.find(iri_term(iri))
            if entity is not None and iri not in typings.typings_of and iri not in snapshot.properties:
                said = [name for name in self.names.own_names(entity) if _is_said(name, question.text)]
                # A code beside the name may tell it from its namesakes, as in "the U990 LCD Inductor".
                codes = [code for code in _CODE.findall(question.text) if not any(code in name for name in said)]
                if said and not any(self.names.answers_to(entity, code) for code in codes):
                    yield EntityMention(max(said, key=len), iri, "")

    @cached_property
    def _iris_in(self) -> Callable[[str], list[str]]:
        return lru_cache(_MENTIONS_REMEMBERED)(lambda text: named_iris(text, self._prefixes.table))

    @cached_property
    def _answers_to(self) -> Callable[[int, str], bool]:
        return lru_cache(_MENTIONS_REMEMBERED)(self.names.answers_to)

    @cached_property
    def _others_fitting(self) -> Callable[[int, str, str], int]:
        return lru_cache(_MENTIONS_REMEMBERED)(self.names.others_fitting)

    @cached_property
    def _prefixes(self) -> Prefixes:
        return Prefixes(self.inventory.snapshot.origins.prefixes)


def _is_said(name: str, text: str) -> bool:
    """As whole words or their plural, in any case and spacing."""
    spaced, words = r"\s*".join(map(re.escape, folded(name))), " ".join(map(folded, text.split()))
    return folded(name) in folded(text) and bool(re.search(f"(?<!{_LETTER}){spaced}s?(?!{_LETTER})", words))
