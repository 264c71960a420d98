"""Reading a corpus folder quickly: questions from corpus.jsonl, and only the templates' heads from corpus.yaml."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from pathlib import Path

from pydantic import ValidationError

from kgqa_pipeline.corpus.layout import JSONL, YAML, corpus_file
from kgqa_pipeline.corpus.quick_yaml import load_yaml
from kgqa_pipeline.corpus.records import Question, QuestionLine, TemplateHead, TemplateRecord
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.user_files import Model, read_text, validated

_QUESTIONS = re.compile(r"^  questions:\n(?:(?:  - |    ).*+\n|\n)*+", re.MULTILINE)
_ID = re.compile(r"- template_id: (\w+)\n")


def read_lines(folder: Path) -> list[QuestionLine]:
    return read_records(corpus_file(folder, JSONL), QuestionLine, "a question of a corpus")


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


def with_templates(folder: Path, lines: Sequence[QuestionLine]) -> list[TemplateRecord]:
    """The templates of these questions, each holding only those."""
    by_template = defaultdict(list)
    for line in lines:
        by_template[line.template_id].append(line)
    heads = _heads(corpus_file(folder, YAML), by_template)
    if missing := by_template.keys() - heads.keys():
        raise InputError(f"{folder}: {JSONL} has the template {min(missing)}, and {YAML} does not. Build it again.")
    return [
        TemplateRecord(
            **heads[template_id].model_dump(exclude_unset=True),
            **own[0].model_dump(include={"split", "generalisation"}, exclude_unset=True),
            questions=[Question(**{name: getattr(line, name) for name in Question.model_fields}) for line in own],
        )
        for template_id, own in by_template.items()
    ]


def _heads(path: Path, wanted: Container[str]) -> dict[str, TemplateHead]:
    # YAML is slow to parse, so the questions and the other templates are cut out first.
    items = re.split(r"\n(?=- )", _QUESTIONS.sub("", read_text(path)))
    kept = [item for item in items if not (named := _ID.match(item)) or named[1] in wanted]
    try:
        given = load_yaml("\n".join(kept), path) or []
    except InputError as error:  # Its line numbers are not the file's.
        raise InputError(f"{path}: invalid YAML. Build the corpus again.") from error
    if not isinstance(given, list):
        raise InputError(f"{path}: a corpus is a list of templates.")
    heads = (validated(TemplateHead, item, f"{path}, a template") for item in given)
    return {head.template_id: head for head in heads}
