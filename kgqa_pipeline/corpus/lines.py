"""Reading the records of a corpus folder."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from kgqa_pipeline.artifacts.hashing import digest_file
from kgqa_pipeline.artifacts.store import Store
from kgqa_pipeline.corpus.folder.layout import JSONL, STATE, YAML, corpus_file, file_in_force
from kgqa_pipeline.corpus.manifest import read_manifest
from kgqa_pipeline.corpus.quick_yaml import load_yaml
from kgqa_pipeline.corpus.records import QuestionLine, StoredHeads, TemplateHead, TemplateRecord
from kgqa_pipeline.errors import InputError, KgqaError
from kgqa_pipeline.plumbing.user_files import Model, read_text, validated


def read_lines(folder: Path) -> list[QuestionLine]:
    if (path := file_in_force(folder)).name == YAML:
        return [line for template in read_templates(path, TemplateRecord) for line in template.lines()]
    return read_records(path, QuestionLine, "a question of a corpus")


def read_records(path: Path, model: type[Model], what: str) -> list[Model]:
    lines = []
    for number, text in enumerate(read_text(path).split("\n"), 1):
        try:
            lines += [model.model_validate_json(text)] if text.strip() else []
        except ValidationError as error:
            problem = error.errors()[0]
            cause = ": ".join(map(str, (*problem["loc"], problem["msg"])))
            raise InputError(f"{path}, line {number}: not {what}: {cause}.") from error
    return lines


def read_templates(path: Path, model: type[Model]) -> list[Model]:
    given = load_yaml(read_text(path), path)
    if not isinstance(given, list):
        raise InputError(f"{path}: a corpus is a list of templates.")
    return [validated(model, item, f"{path}, template {number}") for number, item in enumerate(given, 1)]


def with_templates(folder: Path, lines: Sequence[QuestionLine]) -> list[TemplateRecord]:
    """The templates of these questions, each holding only those."""
    by_template = defaultdict(list)
    for line in lines:
        by_template[line.template_id].append(line)
    heads = {head.template_id: head for head in _heads(folder)}
    if missing := by_template.keys() - heads.keys():
        raise InputError(f"{folder}: {JSONL} has the template {min(missing)}, and {YAML} does not. Build it again.")
    return [
        TemplateRecord.of(heads[template_id], own[0].split, own[0].generalisation, [*own])
        for template_id, own in by_template.items()
    ]


def _heads(folder: Path) -> list[TemplateHead]:
    """YAML is slow to parse, so the build's own record stands in for a corpus.yaml that is as the build wrote it."""
    path = corpus_file(folder, YAML)
    with suppress(KgqaError):
        stored = StoredHeads.model_validate_json(Store(folder / STATE).get(read_manifest(folder).heads))
        if stored.of == digest_file(path):
            return stored.heads
    return read_templates(path, TemplateHead)
