"""The page itself. It holds no time of the run, so the same corpus gives the same bytes."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePath
from typing import get_args

from kgqa_pipeline.artifacts.hashing import digest_bytes
from kgqa_pipeline.corpus.folder.layout import DECISIONS, REPORT
from kgqa_pipeline.corpus.identity import IDLE_MARKS
from kgqa_pipeline.corpus.manifest import Manifest
from kgqa_pipeline.corpus.review import LONGEST_WORDING, Decisions
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.ontology.inventory import REPEATED
from kgqa_pipeline.plumbing.language_codes import name_of
from kgqa_pipeline.questions.translating.unsaid import causes_in_words
from kgqa_pipeline.report.contents import Contents
from kgqa_pipeline.report.rendering import ASSETS, render
from kgqa_pipeline.settings import Settings, Split
from kgqa_pipeline.wording.mentions import MACHINE_TEXT


def as_html(contents: Contents, manifest: Manifest, decisions: Decisions, settings: Settings) -> bytes:
    splits = manifest.counts.splits
    languages = {code: name_of(code) for code in manifest.languages}
    return render(
        ASSETS / REPORT,
        contents=contents,
        manifest=manifest,
        source=settings.endpoint.url if settings.endpoint else ", ".join(path.name for path in settings.sources[:3]),
        splits={name: splits[name] for name in get_args(Split) if name in splits},
        left_out=_by_reason(manifest.coverage.classes_left_out),
        languages=languages,
        spoken={code: counts.questions for code, counts in manifest.languages.items()},
        unsaid=[
            line for code, counts in manifest.languages.items() for line in causes_in_words(code, counts, "FOLDER")
        ],
        terms=[term.model_dump() for term in contents.terms],
        review={
            "build": {
                "corpus": digest_bytes(contents.packed.encode()),
                "file": PurePath(settings.decisions_file or DECISIONS).name,
                "decisions": decisions.model_dump(),
                "unmatched": manifest.unmatched_decisions,
                "clashes": manifest.clashing_rewrites,
                "lexicon": contents.lexicon.model_dump(),
            },
            "languages": list(languages.items()),
            # The page checks a rewrite by the build's own patterns.
            "slot": SLOT.pattern,
            "machineText": MACHINE_TEXT.pattern,
            "idleMarks": IDLE_MARKS.pattern,
            "longestWording": LONGEST_WORDING,
        },
    )


def _by_reason(reasons: Mapping[str, str]) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for name, reason in reasons.items():
        if reason.startswith(REPEATED):
            grouped[f"{REPEATED} another class"].append(f"{name} ={reason.removeprefix(REPEATED)}")
        else:
            grouped[reason].append(name)
    return dict(sorted(grouped.items(), key=lambda item: (-len(item[1]), item[0])))
