"""Reading manual templates, in our spelling or either of Statnett's."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from kgqa_pipeline.errors import InputError
from kgqa_pipeline.plumbing.language_codes import ENGLISH, Language
from kgqa_pipeline.plumbing.user_files import UserModel, read_yaml, validated
from kgqa_pipeline.settings import FamilyName, Split, Words

# Keys of a corpus file that follow from the query, so that a template can be pasted from one.
_DERIVED_KEYS = (
    "params",
    "parameters",
    "filters",
    "connecting_properties",
    "questions",
    "ontology_subset",
    "origin",
    "hops",
    "difficulty",
    "generalisation",
    "paraphrase_authors",
)


class OutputEntry(UserModel):
    name: str | None = None
    type: str | None = None


def _outputs(given: Any) -> Any:
    listed = given if isinstance(given, list | tuple) else [given]
    return [{"type" if ":" in each else "name": each} if isinstance(each, str) else each for each in listed]


class SeriesEntry(UserModel):
    quantity: str
    of: str
    count: int = Field(default=1, ge=1)


class WordsEntry(UserModel):
    """A template's words in one language."""

    name: str | None = None
    description: str = ""
    paraphrases: Words = ()
    series: SeriesEntry | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_derived_keys(cls, given: Any) -> Any:
        return {key: given[key] for key in given if key not in _DERIVED_KEYS} if isinstance(given, dict) else given


def _words(given: Any) -> Any:
    return {"paraphrases": given} if isinstance(given, str | list) else given


class ManualEntry(WordsEntry):
    template_id: str | None = None
    former_id: str | None = Field(default=None, pattern=r"^template_[a-z_]+_[0-9a-f]{32}$")
    class_name: str | None = Field(default=None, alias="class")
    family: FamilyName = "list"
    outputs: Annotated[tuple[OutputEntry, ...], BeforeValidator(_outputs)] = ()
    sparql_template: str
    split: Split | None = None
    optional: bool = False
    # That of its own words. The plan fills it in.
    language: Language | None = None
    translations: dict[Language, Annotated[WordsEntry, BeforeValidator(_words)]] = Field(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _with_paraphrases_by_language(cls, given: Any, handler: Callable[[Any], Self]) -> Self:
        if isinstance(given, dict) and isinstance(by_code := given.get("paraphrases"), dict) and by_code:
            if given.keys() & {"language", "translations"}:
                raise ValueError("give paraphrases by language, or `language` and `translations`, but not both")
            (language, own), *others = by_code.items()
            given = {**given, "language": language, "paraphrases": own, "translations": dict(others)}
        return handler(given)

    @property
    def by_language(self) -> dict[str, WordsEntry]:
        return {self.language or ENGLISH: self} | self.translations


class PlacedEntry(UserModel):
    place: str
    entry: ManualEntry
    shipped: bool = False
    learned: bool = False


def template_files(paths: tuple[Path, ...]) -> list[Path]:
    def in_folder(folder: Path) -> list[Path]:
        # Editors keep old copies in hidden folders.
        found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir())
        return sorted(path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts))

    return list(dict.fromkeys(file for path in paths for file in (in_folder(path) if path.is_dir() else [path])))


def read_entries(path: Path, *, shipped: bool, optional: bool = False) -> Iterator[PlacedEntry]:
    given = read_yaml(path) or []
    mistakes = []
    for number, item in enumerate(given if isinstance(given, list) else [given], 1):
        if item is None:
            continue
        name = (item.get("name") or item.get("template_id")) if isinstance(item, dict) else None
        place = f"{path}, template {number}" + (f" ('{name}')" if name else "")
        try:
            entry = validated(ManualEntry, item, place)
            # A profile's templates serve many graphs, so none has to fit this one.
            entry = entry.model_copy(update={"optional": True}) if optional else entry
            yield PlacedEntry(place=place, entry=entry, shipped=shipped)
        except InputError as error:
            mistakes.append(str(error))
    if mistakes:
        raise InputError("\n".join(mistakes))
