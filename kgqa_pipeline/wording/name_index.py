"""Every text that could be taken to name an entity, folded, as arrays."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kgqa_pipeline.graph.arrays import NO_IDS, Edges, Ids, distinct, pack
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.graph.terms import literal_of
from kgqa_pipeline.ontology.columns import folded
from kgqa_pipeline.wording.near_texts import NearTexts, is_near_one
from kgqa_pipeline.wording.substrings import WINDOW, SubstringIndex
from kgqa_pipeline.wording.values import TRAILING_IDENTIFIER, readable, without_identifier

# A part of a name is never all hexadecimal, so UUIDs, which are most of the text, need not be searched for one.
_HEXADECIMAL = r"^[-_0-9a-f]+$"
# They are searched for a made-up code, which is this long at least.
_LONG_PART = 8
_PARTS_REMEMBERED = 256
# A word and a key, as in order-10306.
SLUG = r"([A-Za-z]+)[-_]([A-Z0-9][-.A-Z0-9]*)"


class NameIndex:
    """Names, aliases and identifiers in any language, the local names of IRIs, and first names joined to surnames."""

    def __init__(self, snapshot: Snapshot, naming: Iterable[Edges], personal: tuple[Edges, Edges]) -> None:
        named = [edges.where(edges.targets < snapshot.first_iri) for edges in naming]
        literals = distinct(np.concatenate([np.empty(0, np.int32), *(edges.targets for edges in named)]))
        iris = np.arange(snapshot.first_iri, snapshot.first_blank)
        local = pc.replace_substring_regex(
            snapshot.term_array[snapshot.first_iri : snapshot.first_blank], "^.*[#/:]|>$", ""
        )
        local = _folded(local, local, folded)
        terms = snapshot.term_array.take(literals)
        quoted = pc.utf8_slice_codeunits(
            pc.list_element(pc.split_pattern(terms, '"', max_splits=1, reverse=True), 0), 1
        )
        quoted = pc.replace_substring_regex(quoted, TRAILING_IDENTIFIER, "")
        texts = _folded(quoted, terms, lambda term: folded(readable(without_identifier(literal_of(term).text))))
        holders = np.concatenate([iris, *(edges.sources for edges in named)])
        written = pa.concat_arrays([local, *(texts.take(literals.searchsorted(edges.targets)) for edges in named)])
        # A slug is also said with a space, which folding takes out.
        slugs = np.flatnonzero(pc.match_substring_regex(written, f"^{SLUG.lower()}$"))
        spoken = pc.replace_substring_regex(written.take(slugs), "[-_]", "", max_replacements=1)
        first, last = personal
        places, surnames = last.follow(first.sources)
        parts = (texts.take(literals.searchsorted(each)) for each in (first.targets[places], surnames))
        joined = pc.binary_join_element_wise(*parts, pa.scalar("", texts.type))
        encoded = pa.concat_arrays([written, pc.replace_substring(local, "_", ""), spoken, joined]).dictionary_encode()
        owners = np.concatenate([holders, iris, holders[slugs], first.sources[places]])
        self._texts = encoded.dictionary
        self._codes = Edges.of(distinct(pack(owners, encoded.indices.to_numpy())))
        self._entities = self._codes.reverse
        are_codes = pc.match_substring_regex(self._texts, _HEXADECIMAL).to_numpy(zero_copy_only=False)
        self._indexed, self._hexadecimal = np.flatnonzero(~are_codes), np.flatnonzero(are_codes)

    def others_called(self, text: str, entity: int) -> Ids:
        """The other entities that share one of this entity's own texts."""
        wanted = folded(text)
        codes = [code for code in self._codes.of_node(entity).tolist() if self._texts[code].as_py() == wanted]
        found = self._entities.of_node(codes[0]) if codes else NO_IDS
        return found[found != entity] if len(found) > 1 else NO_IDS

    def texts_of_entity(self, entity: int) -> list[str]:
        return [self._texts[code].as_py() for code in self._codes.of_node(entity).tolist()]

    def called(self, text: str) -> list[int]:
        """The entities that have this folded text."""
        code = self.codes_by_text.get(text)
        return [] if code is None else list(self._entities.of_node(code).tolist())

    @cached_property
    def codes_by_text(self) -> dict[str, int]:
        return {text: code for code, text in enumerate(self._texts.to_pylist())}

    def others_containing(self, part: str, entity: int) -> Ids:
        found = self._containing(folded(part))
        at = int(found.searchsorted(found.dtype.type(entity)))
        return np.delete(found, at) if at < len(found) and found[at] == entity else found

    @cached_property
    def _containing(self) -> Callable[[str], Ids]:
        """A part that thousands of names have is asked about for each of them."""
        return lru_cache(_PARTS_REMEMBERED)(lambda wanted: self._entities.reach(self._holding(wanted)))

    def _holding(self, wanted: str) -> Ids:
        if is_indexed(wanted):
            return self._indexed[self._substrings.holding(wanted)]
        if len(wanted) < _LONG_PART:
            return np.flatnonzero(pc.match_substring(self._texts, wanted).to_numpy(zero_copy_only=False))
        in_names, in_codes = self._substrings.holding(wanted), self._hexadecimal_substrings.holding(wanted)
        return np.concatenate([self._indexed[in_names], self._hexadecimal[in_codes]])

    def has_one_near(self, text: str, slips: int) -> bool:
        """Whether some text differs from this one by no more than so many slips of typing."""
        wanted = folded(text)
        if (stride := (len(wanted) + 1) // (slips + 1)) <= _LONG_PART:
            return self._near.has_one_near(wanted, slips)
        # Of parts with a character between them, a slip spoils one at most.
        parts = (wanted[place * stride : (place + 1) * stride - 1] for place in range(slips + 1))
        likely = self._texts.take(np.concatenate(list(map(self._holding, parts))))
        return is_near_one(wanted, likely.to_pylist(), slips)

    def prepare(self) -> None:
        _ = self._substrings, self._hexadecimal_substrings

    @cached_property
    def _near(self) -> NearTexts:
        return NearTexts(self._texts)

    @cached_property
    def _substrings(self) -> SubstringIndex:
        return SubstringIndex(self._texts.take(self._indexed).to_pylist())

    @cached_property
    def _hexadecimal_substrings(self) -> SubstringIndex:
        return SubstringIndex(self._texts.take(self._hexadecimal).to_pylist(), _LONG_PART - WINDOW + 1)


def is_indexed(part: str) -> bool:
    return len(folded(part)) >= WINDOW and not re.match(_HEXADECIMAL, folded(part))


def _folded(texts: pa.Array, sources: pa.Array, fold: Callable[[str], str]) -> pa.Array:
    """Plain ASCII is folded in bulk, and the rest one by one from its source."""
    awkward = pc.or_(pc.invert(pc.string_is_ascii(texts)), pc.match_substring_regex(texts, r"[\\&]"))
    exact = pa.array(map(fold, sources.filter(awkward).to_pylist()), pa.large_string())
    return pc.replace_with_mask(pc.replace_substring(pc.ascii_lower(texts), " ", ""), awkward, exact)
