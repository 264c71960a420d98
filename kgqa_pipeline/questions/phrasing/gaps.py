"""What the words on either side of a slot ask of whatever fills it."""

import re
from dataclasses import dataclass
from functools import cache

from kgqa_pipeline.meanings.slots import GENITIVE
from kgqa_pipeline.wording.dictionary.forms import article, verb_of
from kgqa_pipeline.wording.dictionary.wordnet import senses
from kgqa_pipeline.wording.english import is_plural
from kgqa_pipeline.wording.spelling import FUNCTION_WORDS

_DETERMINERS = frozenset({"the", "a", "an", "each", "every", "all", "any", "many", "no", "which", "what"})
# After these a field's noun does without an article: "with status Open".
_HAVING = frozenset({"with", "has", "have", "had"})
_BEFORE_A_SUBJECT = frozenset({"whether", "if", "that", "when", "does", "did", "is", "was"})
# In words.
_LONGEST_NOUN = 3
_LAST_WORDS = re.compile(rf"(?:[\w'-]+ ){{1,{_LONGEST_NOUN + 1}}}$")


@dataclass(frozen=True)
class SlotPlace:
    """`before` is the question so far, and `after` the rest of its wording, with any further slots."""

    before: str
    after: str
    # The next word could be a class's noun, though "orders" may also be a verb.
    is_before_a_noun: bool = False

    @property
    def is_a_genitive(self) -> bool:
        return self.after.startswith(GENITIVE)

    @property
    def is_had(self) -> bool:
        return self._last_word in _HAVING

    @property
    def describes_a_noun(self) -> bool:
        """As in "how many aspirin prescriptions" and "the Annex room"."""
        last = self._last_word
        return last in _DETERMINERS or (self.is_before_a_noun and last not in _BEFORE_A_SUBJECT)

    @property
    def stands_alone(self) -> bool:
        """Whether it is a whole noun phrase, and so brings its own article. Not so in "with the country X"."""
        if self.describes_a_noun:
            return False
        for count, word in enumerate(reversed(self._last_words)):
            if word in ("which", "what", "many"):  # The subject follows the noun in "which country X is in".
                return True
            if word in _DETERMINERS or (count and word in _HAVING):
                return False
            if not _may_be_of_a_noun(word, is_last=not count):
                break
        return True

    def filled(self, words: str) -> str:
        """The question up to the end of the words."""
        if self.before.endswith(" a "):
            return f"{self.before[:-2]}{article(words.strip(chr(34)))} {words}"
        return self.before + words

    @property
    def _last_word(self) -> str:
        return self.before[-20:].lower().rstrip().rpartition(" ")[2]

    @property
    def _last_words(self) -> list[str]:
        found = _LAST_WORDS.search(self.before[-60:].lower())
        return found[0].split() if found else []


@cache
def _may_be_of_a_noun(word: str, *, is_last: bool) -> bool:
    """Of a singular one, with its adjectives."""
    if word in FUNCTION_WORDS or is_plural(word) or verb_of(word, "VBZ"):
        return False
    return not is_last or not (verb_of(word, "VBD") or verb_of(word, "VBN")) or bool(senses(word, "n"))
