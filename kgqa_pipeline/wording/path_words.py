"""The entry for a path through nameless nodes: a lexicon's, or else one made from the words for its steps."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from kgqa_pipeline.graph.property_paths import Hop, PropertyPath
from kgqa_pipeline.graph.terms import is_literal, literal_of
from kgqa_pipeline.graph.vocabulary import RDF, local_name
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.literals import kind_of
from kgqa_pipeline.wording.confidence import STATED, UNREADABLE, Confidence
from kgqa_pipeline.wording.dictionary.forms import article, singular, verb_form, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import senses, share_as, share_under
from kgqa_pipeline.wording.english import PREPOSITIONS, words_of
from kgqa_pipeline.wording.entries import WORDING_KEYS, PropertyEntry
from kgqa_pipeline.wording.field_nouns import is_a_verb
from kgqa_pipeline.wording.field_senses import is_a
from kgqa_pipeline.wording.phrases import GAP, TURNED
from kgqa_pipeline.wording.predicates import parse
from kgqa_pipeline.wording.row_words import RowWords, verbs_behind
from kgqa_pipeline.wording.verbs import event_in, is_transitive

if TYPE_CHECKING:
    from kgqa_pipeline.wording.glossary import Glossary

_DOING = {"perform.v.01", "carry_through.v.01", "follow_through.v.02", "conduct.v.01"}
_DOER = {"actor.n.02", "agentive_role.n.01"}
_BARE = {"value.n.01", "amount.n.02"}
_SPANS = ("time_period.n.01", "time_interval.n.01")
_DERIVED, _SPELLED_OUT = 0.7, 0.5


@dataclass(frozen=True)
class PathWording:
    entry: PropertyEntry
    confidence: Confidence


_UNSAID = PathWording(PropertyEntry(skip=True), UNREADABLE)


class PathWords:
    def __init__(self, inventory: Inventory, glossary: "Glossary") -> None:
        self._snapshot, self._glossary = inventory.snapshot, glossary
        self.of, self.through_a_row = cache(self._read), cache(RowWords(inventory, glossary).of)

    def _read(self, key: str) -> PathWording | None:
        """None for the IRI of a property."""
        if not (path := PropertyPath.of(key)):
            return None
        given = self._glossary.paths.entry(path.start, path.route)
        if given and given.model_fields_set & WORDING_KEYS - {"values"}:
            return PathWording(given, STATED)
        derived, defaults = self._derived(path), self._glossary.defaults
        if derived.entry.skip and defaults is not self._glossary:  # A user's words take no path away.
            derived = PathWording(defaults.property_entry(key), defaults.confidence(key))
        return PathWording(derived.entry.overridden_by(given), derived.confidence) if given else derived

    def _derived(self, path: PropertyPath) -> PathWording:
        (first, *onward), glossary = path.hops, self._glossary
        if joined := self.through_a_row(path):
            weakest = min(glossary.confidence(hop.node) for hop in path.hops[:-1])
            return PathWording(joined, weakest.at_most(_DERIVED, "from the noun for the rows between the two"))
        rest = PropertyPath(tuple(onward)).key if onward[1:] else onward[0].property
        node, words, ends = self._node(first), self._words(rest), self._snapshot.edges(path.key).ends
        if not (node and len(ends)) or any(hop.inverse for hop in onward) or glossary.property_entry(rest).skip:
            return _UNSAID
        if is_literal(end := self._snapshot.terms[ends[0]]):
            entry, trust = self._field(node, first, rest, kind_of(literal_of(end).datatype)), _DERIVED
            trust = _SPELLED_OUT if len((entry.noun or "").split()) > 3 else trust
        elif said := self._by_its_verb(node, rest):
            entry, trust = said, _SPELLED_OUT
        elif words:
            entry, trust = _link(node, words)
        else:
            return _UNSAID
        weakest = min(glossary.confidence(first.property), glossary.confidence(rest))
        return PathWording(entry, weakest.at_most(trust, "joined from the words for the steps of a path"))

    def _by_its_verb(self, node: str, rest: str) -> PropertyEntry | None:
        """By a lexicon's verb for what follows the node. It speaks of the node, and need not be true of its owner."""
        glossary = self._glossary
        # A shipped verb counts only where no label says more.
        entry = glossary.users_entry(rest) if self._words(rest) else glossary.property_entry(rest)
        if entry.noun or not (phrase := entry.forward or entry.backward):
            return None
        said = parse(phrase) if entry.forward else parse(phrase).turned
        if said.inverted:
            clause = TURNED + said.said(plural=False)
        else:
            clause = (
                said.rest(GAP) if said.drops_its_verb and not said.negative else f"that {said.said(GAP, plural=False)}"
            )
        return PropertyEntry(forward=f"have {article(node)} {node} {clause}")

    def _field(self, node: str, first: Hop, rest: str, kind: str) -> PropertyEntry:
        """It keeps all of the last step's entry but the words."""
        last, words = self._glossary.property_entry(rest), () if rest == RDF + "value" else self._words(rest)
        if kind == "date" and words[1:] and PropertyPath.of(rest) and share_under(words[-2], *_SPANS) > 0.25:
            words = words[-1:]  # The date of a birth's span of time is that of the birth.
        words = ("date",) if kind == "date" and words == ("date", "time") else words
        entry = last.model_copy(update=dict.fromkeys(WORDING_KEYS - {"values"}))
        if kind == "number" and _is_in_a_unit(rest):
            unit = last.unit or " ".join(words).removeprefix("in ")
            return entry.overridden_by(PropertyEntry(noun=node, unit=unit, use="measure"))
        # A value that is only "in" some form, or "at" some time, is all that its node stands for.
        is_its_form = words and words[0] in PREPOSITIONS and kind != "boolean"
        if not words or is_its_form or (kind == "number" and _means(" ".join(words), _BARE)):
            return entry.overridden_by(PropertyEntry(noun=_compound(node, ("date",)) if kind == "date" else node))
        if kind == "boolean" or not (last.noun or _is_noun(words)):
            return _UNSAID.entry
        # Beside such a value, any other only qualifies it, as a margin of error does.
        if any(map(_is_in_a_unit, self._glossary.evidence(first.property).properties_of_targets())):
            entry = entry.overridden_by(PropertyEntry(use="detail"))
        return entry.overridden_by(PropertyEntry(noun=_compound(node, words)))

    def _node(self, hop: Hop) -> str:
        """What the node is to its owner. The link tells that, unless it leads to other kinds of node too."""
        words, noun = self._words(hop.property), self._glossary.noun(hop.node)
        edges = self._snapshot.edges(hop.property)
        is_role = words and not hop.inverse and (self._glossary.property_entry(hop.property).noun or _is_noun(words))
        if is_role and (edges.single_valued or not noun):
            return " ".join((*words[:-1], singular(words[-1])))
        return noun.singular if noun else ""

    def _words(self, key: str) -> tuple[str, ...]:
        noun, label = self._glossary.property_entry(key).noun, self._glossary.label(key)
        words = tuple(noun.split()) if noun else label.words if label else ()
        return words[1:] if words[1:] and words[0] in ("has", "have", "had") else words


def _is_in_a_unit(key: str) -> bool:
    """Whether the property is named for nothing but the form of its values, as `inMetres` is."""
    return not PropertyPath.of(key) and words_of(local_name(key))[:1] == ["in"]


def _link(node: str, words: tuple[str, ...]) -> tuple[PropertyEntry, float]:
    verb = event_in(node)
    verb = verb if verb and " " not in verb and is_transitive(verb) else None
    if verb and _names_the_doer(words):
        done = verb_form(verb, "VBN")
        return PropertyEntry(forward=f"were {done} by {{}}", backward=f"{verb_form(verb, 'VBD')} {{}}"), _DERIVED
    if _names_the_place(words):
        # A repository has a location, where a birth has a place.
        noun = _compound(node, words if _is_noun(words) and not is_a(node, "event.n.01") else ("place",))
        done_in = {"forward": f"were {verb_form(verb, 'VBN')} in {{}}"} if verb else {}
        return PropertyEntry.model_validate({"noun": noun, **done_in}), _DERIVED
    if _is_noun(words):
        noun = _compound(node, words)
        return PropertyEntry(noun=noun), _SPELLED_OUT if noun.count(" ") > 1 else _DERIVED
    follows_a_noun = words[0] in PREPOSITIONS or (verb_of(words[0], "VBN") and words[-1] in PREPOSITIONS)
    said = " ".join(words if follows_a_noun else ("that", *words))
    return PropertyEntry(forward=f"have {article(node)} {node} {said} {{}}"), _SPELLED_OUT


def _compound(node: str, words: tuple[str, ...]) -> str:
    noun = " ".join(words)
    if words[-1] in node.split()[:-1] or verbs_behind(words[-1]) & verbs_behind(node) - {node}:
        # The ingredient of an ingredient line, or the employer in an employment.
        return noun
    if node.split()[-1] in words:
        return " ".join((*(word for word in node.split() if word not in words), noun))
    is_phrase = PREPOSITIONS & {*node.split()} or words[:2] == ("number", "of")
    return f"{noun} of the {node}" if is_phrase else f"{node} {noun}"


def _is_noun(words: tuple[str, ...]) -> bool:
    """Going by its head, which stands before any preposition. An unknown word is taken for a noun."""
    if (
        PREPOSITIONS & {words[0], words[-1]}
        or verb_of(words[0], "VBZ") == "be"
        or verb_of(words[0], "VBD") == "be"
        or is_a_verb(words[0])
    ):
        return False
    head = next((word for word, following in pairwise(words) if following in PREPOSITIONS), None)
    head = head or words[-1]
    return share_as(singular(head), "n") > 0 or not (senses(head) or verb_of(head, "VBD") or verb_of(head, "VBZ"))


def _names_the_doer(words: tuple[str, ...]) -> bool:
    """As "carried out by" and "agent" do. One who only funds a production does not produce."""
    if words[-1] != "by":
        return len(words) == 1 and _means(words[0], _DOER)
    first, *particles = words[verb_of(words[0], "VBZ") == "be" or verb_of(words[0], "VBD") == "be" : -1] or ("",)
    return _means(" ".join((verb_of(first, "VBN") or "", *particles)), _DOING)


def _names_the_place(words: tuple[str, ...]) -> bool:
    """As "location" and "took place at" do, and "city" or "place of origin" do not."""
    said = [word for word in words if word not in PREPOSITIONS and not verb_of(word, "VBD")]
    return len(said) == 1 and _means(said[0], {"location.n.01", "topographic_point.n.01"})


def _means(word: str, concepts: set[str]) -> bool:
    return any(sense.concept in concepts for sense in senses(word))
