"""The files of a corpus folder."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from kgqa_pipeline.artifacts.file_sets import replace_together, settle
from kgqa_pipeline.artifacts.files import remove_drafts, replacing_or_zipping
from kgqa_pipeline.artifacts.store import Store
from kgqa_pipeline.corpus.assembly import Placed
from kgqa_pipeline.corpus.drafts import template_yaml
from kgqa_pipeline.corpus.layout import MANIFEST, STATE, YAML, check_outside_corpus
from kgqa_pipeline.corpus.manifest import Manifest, read_manifest
from kgqa_pipeline.corpus.records import QuestionLine, TemplateRecord
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.user_files import parse_yaml, read_text, validated


def as_yaml(corpus: Sequence[Placed]) -> bytes:
    # Encoded one by one, since a single wide character would make the whole text two or four times its size.
    return b"".join(
        template_yaml(each.draft.yaml, each.split, each.generalisation, (q.yaml for q in each.questions)).encode()
        for each in corpus
    )


def as_jsonl(corpus: Sequence[Placed]) -> bytes:
    lines = BytesIO()
    for template in corpus:
        head = template.draft.head
        shared = {name: getattr(head, name) for name in ("template_id", "class_name", "family", "origin", "hops")}
        shared |= {"generalisation": template.generalisation} if template.generalisation else {}
        for draft in template.questions:
            line = QuestionLine(**dict(draft.question), **shared, split=template.split)
            # Escaped, so that a reader which splits on every Unicode line end still gets whole lines.
            lines.write(line.model_dump_json(exclude_unset=True, ensure_ascii=True).encode() + b"\n")
    return lines.getvalue()


def replace_files(folder: Path, contents: dict[str, bytes], manifest: Manifest) -> None:
    replace_together(folder, {**contents, MANIFEST: manifest.model_dump_json(indent=1).encode() + b"\n"})


def tidy(folder: Path) -> None:
    """Clears what a killed build left. Hold the folder's lock."""
    settle(folder)
    remove_drafts(folder / STATE)


def read_corpus(path: Path) -> list[TemplateRecord]:
    path = path / YAML if path.is_dir() else path
    given = parse_yaml(read_text(path), path)
    if not isinstance(given, list):
        raise InputError(f"{path}: a corpus is a list of templates.")
    return [validated(TemplateRecord, item, f"{path}, template {number}") for number, item in enumerate(given, 1)]


def export_graph(folder: Path, target: Path) -> int:
    """Writes the graph that the folder's answers hold on, and returns how many triples it has."""
    snapshot = Snapshot.from_bytes(Store(folder / STATE).get(read_manifest(folder).graph.snapshot))
    check_outside_corpus(folder, target)
    with replacing_or_zipping(target) as stream:
        for lines in snapshot.n_triples():
            stream.write(lines)
    return len(snapshot)
