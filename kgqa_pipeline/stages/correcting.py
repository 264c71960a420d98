"""`kgqa lexicon`: a corpus's doubtful terms as a lexicon to edit, which a model may fill in."""

import shlex
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kgqa_pipeline.artifacts.files import replacing, writing
from kgqa_pipeline.artifacts.hashing import code_version
from kgqa_pipeline.artifacts.places import OverwriteError, state_folder
from kgqa_pipeline.corpus.folder.built import BuiltCorpus
from kgqa_pipeline.corpus.folder.inputs import LEXICON, check_target
from kgqa_pipeline.corpus.folder.remembering import order_for
from kgqa_pipeline.corpus.lines import read_lines, with_templates
from kgqa_pipeline.correcting.in_use import entries_in_use
from kgqa_pipeline.correcting.judging import Judge
from kgqa_pipeline.correcting.present import PresentWords, occurrences, present_words, said_paths
from kgqa_pipeline.correcting.proposals import Proposal, ask_for_words, description_of
from kgqa_pipeline.correcting.sheet import as_sheet, is_unedited
from kgqa_pipeline.correcting.usage import UsedTerm, in_order, used_terms
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.llm.client import LlmClient
from kgqa_pipeline.plumbing.language_codes import ENGLISH, code_of, known
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.project.makers import Makers
from kgqa_pipeline.project.worded import WordedGraph
from kgqa_pipeline.settings import Invocation, LlmSettings, Settings


@dataclass(frozen=True)
class WrittenLexicon:
    # Those that the file offers for correction, in its order within each section.
    terms: list[UsedTerm]
    # How many terms the questions use, and how many entries came from the lexicons in use.
    used: int
    kept: int
    # By the terms' names. Empty if no model was asked.
    proposals: dict[str, Proposal]
    calls: int
    # Builds the corpus with the file.
    command: str
    # The corpus was worded by other code, so its questions may have other words than the file shows.
    outdated: bool


def write_lexicon(
    folder: Path,
    target: Path,
    *,
    config: Path | Settings | None,
    all_terms: bool,
    model: bool,
    language: str | None,
    progress: Progress,
) -> WrittenLexicon:
    built = BuiltCorpus(folder)
    code = built.languages[0] if language is None else _code_of(language)
    _check_place(target, folder)
    next_build = order_for(Invocation(out=folder)).settings
    llm = _model_of(config, next_build) if model else None
    # The files as they are now, so that an edit which no build has read yet is kept too.
    files = next_build.lexicon if all(map(Path.is_file, next_build.lexicon)) else built.settings.lexicon
    makers = Makers(WordedGraph.of(built, built.settings.model_copy(update={"lexicon": files})))
    words = present_words(makers.graph.facts, makers.worded.lexicon, makers.usable_links.shortcuts)
    used = used_terms(words.values(), with_templates(folder, read_lines(folder)), _left_out(built, words))
    used = used if code == ENGLISH else _translated(used, words, makers, code)
    terms = [term for term in used if all_terms or term.doubtful]
    # The model's words are judged against a term's present ones.
    asked = [term for term in terms if not (term.path or term.is_wordless)]
    proposals, calls = _filled_in(asked, words, makers, llm, progress, code) if llm and asked else ({}, 0)
    in_use = entries_in_use(makers.worded.lexicon.glossary, makers.graph.inventory, code)
    added = [] if code in built.languages else ["--languages", ",".join((*built.languages, code))]
    command = shlex.join(["kgqa", "build", "--out", str(folder), "--lexicon", str(target), *added])
    _check_place(target, folder)  # A model takes long enough for someone to start editing.
    with replacing(target) as stream:
        stream.write(as_sheet(terms, in_use, proposals, command, code))
    return WrittenLexicon(
        terms=terms,
        used=sum(bool(term.questions) or not term.is_wordless for term in used),
        kept=len(in_use.classes) + len(in_use.properties) + len(in_use.paths),
        proposals=proposals,
        calls=calls,
        command=command,
        outdated=built.manifest.versions.get("code") != code_version(),
    )


def _code_of(language: str) -> str:
    if (code := code_of(language)) not in known():
        raise InputError(
            f"--language: questions cannot be worded in '{language}'. The languages are: {', '.join(known())}."
        )
    return code


def _left_out(built: BuiltCorpus, words: dict[str, PresentWords]) -> dict[str, int]:
    """By term. A question is counted for the first term that it lacks, so any other term may be in it too."""
    first = built.manifest.languages.get(built.languages[0])
    counted = first.terms_without_words if first else {}
    return {term.name: counted.get(term.name, 0) for term in words.values()} if counted else {}


def _translated(used: list[UsedTerm], words: dict[str, PresentWords], makers: Makers, code: str) -> list[UsedTerm]:
    from kgqa_pipeline.correcting.other_languages import in_language  # An English build loads none of this.

    facts, lexicon, keys = makers.graph.facts, makers.worded.lexicon, {term.name: key for key, term in words.items()}
    found = occurrences(facts, lexicon) | said_paths(facts, lexicon, makers.usable_links.shortcuts)
    asked = ((term, keys[term.name]) for term in used if not term.is_wordless)
    return in_order(in_language(term, key, found[key], makers.worded.vocabularies, code) for term, key in asked)


def _check_place(target: Path, folder: Path) -> None:
    check_target(target, folder, own_kind=LEXICON)
    with writing(target):
        if target.exists() and target.stat().st_size and not is_unedited(target):
            raise OverwriteError(
                f"{target}: this file was edited, or is not from this command, so it is not replaced. "
                "Give another name."
            )


def _model_of(config: Path | Settings | None, next_build: Settings) -> LlmSettings | None:
    if config is None:
        return next_build.llm
    if llm := Invocation(config=config).configured().llm:
        return llm
    place = config if isinstance(config, Path) else "config"
    raise InputError(f"{place}: it has no llm section, which is all that this command reads of it. See docs/llm.md.")


def _filled_in(
    terms: list[UsedTerm],
    words: dict[str, PresentWords],
    makers: Makers,
    llm: LlmSettings,
    progress: Progress,
    code: str,
) -> tuple[dict[str, Proposal], int]:
    """With the number of calls that it took."""
    from kgqa_pipeline.correcting.other_languages import OtherJudge

    found = occurrences(makers.graph.facts, makers.worded.lexicon)
    iris = {term.name: iri for iri, term in words.items()}
    descriptions = {
        term.name: description_of(found[iris[term.name]], makers.graph.terms, makers.worded.lexicon) for term in terms
    }
    client = LlmClient(llm, state_folder(makers.settings.out) / "llm")
    asked = ask_for_words(
        terms, descriptions, client, llm.max_reply_tokens, partial(progress, "Asking the model"), code
    )
    said = {iri: words[iri] for iri in found}
    grounds = makers.graph.facts, makers.worded.frames, makers.worded.lexicon_with, said, found
    judge = Judge(*grounds, makers.worded.lexicon) if code == ENGLISH else OtherJudge(*grounds, code)
    judged = judge.judged({iris[term.name]: asked[term.name] for term in terms})
    return {words[iri].name: proposal for iri, proposal in judged.items()}, client.calls
