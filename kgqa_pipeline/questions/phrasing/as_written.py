"""Putting a name into a person's own sentence, which gets no further word for it."""

import re

from kgqa_pipeline.answers.gold import UnsoundError
from kgqa_pipeline.meanings.slots import PLURAL
from kgqa_pipeline.wording.dictionary.forms import article
from kgqa_pipeline.wording.english import PREPOSITIONS, is_plural, plural_of
from kgqa_pipeline.wording.proper_names import takes_the

_INDEFINITE = re.compile(r"\b([Aa])n? $")


def with_name(before: str, name: str, after: str) -> tuple[str, int]:
    """The text up to the end of the name, and how much of `after` that uses up."""
    name, is_several = name.strip('"'), after.startswith(PLURAL)
    if is_several and not is_plural(last := name.split()[-1].lower()):
        # A search for the name must still find it in the question.
        if not (last.isalpha() and (plural := plural_of(last)).startswith(last)):
            raise UnsoundError("a name has no plural that holds it")
        name += plural.removeprefix(last)
    before = _INDEFINITE.sub(lambda found: f"{found[1]}{article(name)[1:]} ", before)
    needs_the = takes_the(name) and before.rstrip().rpartition(" ")[2] in PREPOSITIONS
    return before + "the " * needs_the + name, len(PLURAL) * is_several
