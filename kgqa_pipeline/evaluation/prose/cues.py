"""What frames an answer: the question's own words, denials, guesses, refusals and offers of more help.

Here and in the modules beside it, a pattern with @names is filled in by a language's `Cues`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from kgqa_pipeline.languages.replies import WORD, Cues, cues_of
from kgqa_pipeline.plumbing.language_codes import ENGLISH, known

# So many characters of a reply tell its language.
_TELLING = 2000
DENIAL = r"(?i)@denial|~~"
GUESS = r"(?i)\b@guess\b"
STATUS_LINE = r"\A\W*(?:HTTP\S* )?[45]\d\d:? (?-i:[A-Z][a-z]+ [A-Z])"
REFUSAL = rf"(?i)\b@refusal\b|{STATUS_LINE}"
# To the end of its sentence, or of the list that it opens.
OFFER = (
    r"(?im)(?:^|(?<=[.!?] ))[*_ ]{0,3}@offer\b"
    r"(?:[^.!?\n]|[.!?](?=\S))*+[.!?]?(?:(?<=:)(?:\s*\n ?(?:[-*•]|\d+[.)]) .*)+)?"
)


def language_of(reply: str, candidates: Iterable[str]) -> str:
    """The first, unless the reply has more common words of another, or of English. Many systems reply in that."""
    first, *others = dict.fromkeys([*candidates, ENGLISH])
    if not (others := [code for code in others if code in known()]):
        return first
    # A code such as AT or DE has no language.
    words = {word for word in WORD.findall(reply[:_TELLING]) if not word.isupper()}
    return max([first, *others], key=lambda code: sum(map(cues_of(code).knows, words)))


def without_offers(text: str, cues: Cues) -> str:
    return cues[OFFER].sub("", text).rstrip() or text


def without_false_stops(text: str, cues: Cues) -> str:
    """The full stop of an abbreviation ends no sentence."""
    return cues[r"(?i)\b@abbreviation"].sub(lambda found: found[0].replace(".", ""), text)


def _lowered(text: str) -> str:
    """With each letter in its place. İ is the only one whose lower case is longer."""
    return text.replace("İ", "i").lower()


class QuestionWords:
    """The question's words, which a reply may repeat without saying anything new."""

    def __init__(self, text: str, class_name: str | None, cues: Cues, as_typed: str = "") -> None:
        """`as_typed` is the question in the style in which it was put, if that differs."""
        self.text, self.cues, self.as_typed = text, cues, as_typed
        self.class_words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.split("[:/#]", class_name or "")[-1])

    @cached_property
    def stems(self) -> set[str]:
        return set(map(self.cues.stem, WORD.findall(f"{self.text} {self.class_words} {self.as_typed}")))

    def explains(self, word: str) -> bool:
        return self.cues.is_function_word(word) or self.cues.stem(word) in self.stems

    def is_new_name(self, word: str) -> bool:
        """Of a word that looks like a name: whether it is none of the question's, nor a noun that frames answers."""
        cues = self.cues
        is_noun = cues.is_capitalised_anyway(word) and cues.stem(word) in cues.stems("framing") | cues.stems("results")
        return not is_noun and not self.explains(word)

    def without_echo(self, reply: str) -> str:
        for question in filter(None, (" ".join(each.split()) for each in (self.as_typed, self.text))):
            start = _lowered(reply).find(_lowered(question))
            rest = reply[start + len(question) :]
            # A question in keywords is the start of many an honest sentence.
            if start >= 0 and (not question[-1:].isalnum() or rest.lstrip(".?*")[:1] in ("", "\n")):
                return reply[:start] + rest
        return reply

    def is_denied_by(self, word: str) -> bool:
        """Whether the word is a denial, or is one of a pair such as "inactive" and "not active"."""
        word, cues = word.casefold(), self.cues
        forms = (word, *(word.removeprefix(prefix) for prefix in cues.words("negative_prefix")))
        return bool(cues[DENIAL].fullmatch(word)) or not self._denied.isdisjoint(map(cues.stem, forms))

    @cached_property
    def only_denied(self) -> set[str]:
        """The stems that the question has only in a denial."""
        stems = list(self.cues.content(self.text))
        return {each for each in self._denied if stems.count(each) <= self._after_denials.count(each)}

    def denials(self, text: str, names: Mapping[int, str] | None = None) -> Iterator[re.Match[str]]:
        """Those that the question lacks. "Not active" only repeats a question on what is inactive.

        `names` has the words that single characters of the text stand for, by their place.
        """
        for found in self.cues[DENIAL].finditer(text):
            places = range(found.end(), min(len(text), found.end() + 60))
            after = "".join((names or {}).get(place, text[place]) for place in places)
            if next(self.cues.content(re.split("[.,:;\n]", after)[0]), None) not in self._denied:
                yield found

    @cached_property
    def _after_denials(self) -> list[str]:
        found = self.cues[DENIAL].finditer(self.text)
        return [next(self.cues.content(self.text[each.end() :]), "") for each in found]

    @cached_property
    def _denied(self) -> set[str]:
        cues = self.cues
        prefixes = cues.words("negative_prefix")
        words = WORD.findall(cues[r"\b(@negative_prefix)-"].sub(r"\1", self.text.casefold()))
        bare = (word.removeprefix(prefix) for word in words for prefix in prefixes if word.startswith(prefix))
        lacking = cues[r"\b@lacking (\w+)"].findall(self.text)
        return {*self._after_denials, *map(cues.stem, lacking), *(cues.stem(word) for word in bare if len(word) > 3)}
