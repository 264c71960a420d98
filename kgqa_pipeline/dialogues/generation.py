"""Making a folder of dialogues, and judging one."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from kgqa_pipeline.artifacts.files import writing
from kgqa_pipeline.artifacts.places import state_folder
from kgqa_pipeline.corpus.folder.inputs import files_of_corpus
from kgqa_pipeline.dialogues.examples import BIKE_HIRE, BUILT_IN, GROUNDED, bike_api, graph_file
from kgqa_pipeline.dialogues.files import GRAPH, check_place, read_dialogues, write_dialogues
from kgqa_pipeline.dialogues.functions import Function, functions_of
from kgqa_pipeline.dialogues.grounded.casting import grounded_dialogues
from kgqa_pipeline.dialogues.grounded.moves import moves_of
from kgqa_pipeline.dialogues.judging import DialogueJudgement, judge, unieval_scores
from kgqa_pipeline.dialogues.model_voice import BudgetSpentError, ModelVoice
from kgqa_pipeline.dialogues.plain_voice import PlainVoice
from kgqa_pipeline.dialogues.records import Dialogue
from kgqa_pipeline.dialogues.scripted import scripted_dialogues
from kgqa_pipeline.dialogues.transitions import TransitionGraph, read_graph
from kgqa_pipeline.dialogues.walks import Walk, walks
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.llm.client import LlmClient
from kgqa_pipeline.llm.errors import LlmError
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.settings import DialogueSettings, LlmSettings


@dataclass(frozen=True)
class Generation:
    out: Path
    settings: DialogueSettings
    seed: int = 0
    graph: str | Path | None = None
    corpus: Path | None = None
    llm: LlmSettings | None = None
    functions: Mapping[str, Function] = field(default_factory=dict)

    def run(self, progress: Progress = lambda *_: None) -> DialogueJudgement:
        if self.graph is None and self.corpus is None:
            raise InputError("Give --corpus DIR for dialogues about a corpus, or --graph FILE for your own.")
        if self.corpus is None and self.settings.language not in (None, ENGLISH):
            raise InputError("Only dialogues about a corpus have a choice of language. Give --corpus DIR.")
        path, options = graph_file(self.graph) if self.graph else BUILT_IN[GROUNDED], self.settings
        graph = read_graph(path)
        check_place(self.out, path, files_of_corpus(self.corpus) if self.corpus else {})
        dialogues: list[Dialogue] = []
        with ExitStack() as serving:
            try:
                planned = list(walks(graph, options.count, self.seed, options.max_turns, cover=options.cover))
                if self.corpus:
                    made = grounded_dialogues(planned, moves_of(graph), self.corpus, options.language)
                else:
                    made = self._scripted(planned, graph, self._api_url(graph, path, serving))
            except InputError as error:
                raise InputError(f"{path}: {error}") from error
            self._make_folder()
            progress("Writing dialogues", 0, options.count)
            for dialogue in made:
                dialogues.append(dialogue)
                progress("Writing dialogues", len(dialogues), options.count)
        if len(dialogues) < options.count:
            raise BudgetSpentError(
                f"llm.max_calls ran out with {len(dialogues):,} of {options.count:,} dialogues finished. "
                "Run again, or raise it: the replies so far are cached."
            )
        write_dialogues(self.out, path, graph, dialogues)
        return judge(dialogues, graph)

    def _make_folder(self) -> None:
        """Before any call is paid for."""
        with writing(self.out):
            self.out.mkdir(parents=True, exist_ok=True)

    def _api_url(self, graph: TransitionGraph, path: Path, serving: ExitStack) -> str | None:
        if path == BUILT_IN[GROUNDED]:
            raise InputError("this graph needs --corpus DIR.")
        given = self.settings.api_url or graph.api_url
        return given or (serving.enter_context(bike_api.serving()) if path == BUILT_IN[BIKE_HIRE] else None)

    def _scripted(self, planned: list[Walk], graph: TransitionGraph, api_url: str | None) -> Iterator[Dialogue]:
        functions = functions_of(graph, self.functions, api_url, self.settings.timeout_seconds)
        if self.llm is None:
            return scripted_dialogues(planned, PlainVoice(), functions, 1)
        voice = ModelVoice(LlmClient(self.llm, state_folder(self.out) / "llm"), graph)
        return scripted_dialogues(planned, voice, functions, self.llm.concurrency)


def evaluation(path: Path, graph: str | Path | None, model: str | None, progress: Progress) -> DialogueJudgement:
    """Coverage is of the graph given, or else of the one written beside the dialogues."""
    dialogues = read_dialogues(path)
    beside = (path if path.is_dir() else path.parent) / GRAPH
    found = graph_file(graph) if graph else beside if beside.is_file() else None
    judgement = judge(dialogues, read_graph(found) if found else None)
    if model:
        try:
            from kgqa_pipeline.dialogues.unieval import YesNoModel  # torch is an extra.
        except ModuleNotFoundError as error:
            raise LlmError(f"UniEval needs {error.name}. Run: pip install 'kgqa-pipeline[local-models]'") from error
        judgement.unieval = unieval_scores(dialogues, YesNoModel(model, progress))
    return judgement
