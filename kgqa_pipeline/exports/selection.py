"""The part of a corpus that an export holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from kgqa_pipeline.corpus.folder.built import BuiltCorpus
from kgqa_pipeline.corpus.lines import read_lines, with_templates
from kgqa_pipeline.corpus.manifest import Manifest, read_manifest
from kgqa_pipeline.corpus.records import QuestionLine, TemplateRecord
from kgqa_pipeline.corpus.sampling import balanced_sample
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.vocabulary import KGQA
from kgqa_pipeline.plumbing.language_codes import Language, name_of
from kgqa_pipeline.plumbing.user_files import UserModel
from kgqa_pipeline.questions.translating.unsaid import causes_in_words
from kgqa_pipeline.settings import FamilyName, Split
from kgqa_pipeline.styles import Style


def _names(given: Any) -> Any:
    """A name, several with commas between, or a list of either."""
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [name.strip().lower() for item in items for name in str(item).split(",")]


class ExportOptions(UserModel):
    split: Annotated[tuple[Split, ...], BeforeValidator(_names)] = ()
    skip_family: Annotated[tuple[FamilyName, ...], BeforeValidator(_names)] = ()
    sample: int | None = Field(default=None, ge=1)
    seed: int = 0
    language: Language | None = None
    style: Style = Style.CLEAN


@dataclass(frozen=True)
class ExportedQuestions:
    folder: Path
    questions: list[QuestionLine]
    # The ending of the file to write, without `.gz` or the dot.
    ending: str
    with_schema: bool = False

    @cached_property
    def templates(self) -> list[TemplateRecord]:
        return [each.in_languages(self.languages) for each in with_templates(self.folder, self.questions)]

    @cached_property
    def queries(self) -> dict[str, str]:
        """One for each template id. A template's others differ from it only in the terms in their slots."""
        return {line.template_id: line.sparql for line in reversed(self.questions)}

    @cached_property
    def languages(self) -> list[str]:
        """The questions' own, and then those of their translations."""
        return list(dict.fromkeys(code for line in self.questions for code in line.texts))

    @cached_property
    def manifest(self) -> Manifest:
        return read_manifest(self.folder)

    @property
    def dataset(self) -> str:
        """An IRI for the graph that the questions are about."""
        return f"{KGQA}graph:{self.manifest.graph.hash}"


def chosen_questions(folder: Path, choice: ExportOptions, *, to_teach: bool) -> list[QuestionLine]:
    """No system is taught what a person asked and is kept for testing, whichever splits are named."""
    questions = [
        line
        for line in read_lines(folder)
        if (not choice.split or line.split in choice.split) and line.family not in choice.skip_family
        if not (to_teach and line.origin == "learned" and line.split != "train")
    ]
    if not questions:
        where = f" in {' or '.join(choice.split)}" if choice.split else ""
        but = f" outside {' and '.join(choice.skip_family)}" if choice.skip_family else ""
        raise InputError(f"{folder}: the corpus has no question{where}{but}, so nothing was written.")
    if choice.language:
        questions = _in_language(questions, choice.language, folder)
    if choice.sample:
        questions = balanced_sample(questions, choice.sample, choice.seed)
    if choice.style == Style.CLEAN:
        return questions
    from kgqa_pipeline.styles.styler import Styler  # Slow to import.

    return list(map(Styler(folder, choice.style, choice.seed).restyled, questions))


def _in_language(questions: list[QuestionLine], code: str, folder: Path) -> list[QuestionLine]:
    if said := list(filter(None, (line.in_languages([code]) for line in questions))):
        return said
    lead = f"{folder}: none of these questions is in {name_of(code)}, so nothing was written."
    languages = built.manifest.languages if (built := BuiltCorpus.at(folder)) else {}
    if code in languages:
        raise InputError("\n".join([lead, *causes_in_words(code, languages[code], str(folder))]))
    present = languages or dict.fromkeys(each for line in questions for each in line.texts)
    raise InputError(f"{lead} To add it: kgqa build --out {folder} --languages {','.join([*present, code])}")
