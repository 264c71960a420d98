"""One build: the graph, its plan, the classes, the corpus. Each step reuses whatever still holds."""

import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from filelock import FileLock, Timeout

from kgqa_pipeline.artifacts.files import NotWrittenError, writing
from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.artifacts.store import Receipt
from kgqa_pipeline.corpus.folder.edits import Replacement
from kgqa_pipeline.corpus.folder.files import tidy
from kgqa_pipeline.corpus.folder.inputs import inputs_of
from kgqa_pipeline.corpus.folder.layout import LOCK
from kgqa_pipeline.corpus.folder.remembering import BuildArguments, BuildOrder
from kgqa_pipeline.corpus.manifest import GraphSummary, Manifest, Sampled
from kgqa_pipeline.corpus.sizing import ScaleTooSmallError
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.plumbing.collecting import collecting_after
from kgqa_pipeline.plumbing.forks import give_back_spare_memory
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.project.project import Project
from kgqa_pipeline.project.sources import contents_of
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.corpus_stage import CorpusStage
from kgqa_pipeline.stages.declarations import BINDINGS, CORPUS, GENERATED, GRAPH, LAST, NO_ANSWERS, QUESTIONS, STAGES
from kgqa_pipeline.stages.freshness import ClassRefresher, StageOutcome, refresh_whole
from kgqa_pipeline.stages.learning import question_files, terms_named
from kgqa_pipeline.stages.plan import Plan, make_plan
from kgqa_pipeline.stages.scale import SCALE, first_scale, remember_scale
from kgqa_pipeline.stages.workers import run_all, worker_count
from kgqa_pipeline.templates.manual_files import template_files

PLAN = "plan"
REPLIES = "replies.sqlite"
MOST_MISTAKES_SHOWN = 20
# Up to this size, workers with their own copies of the store are quicker than sending each query to one process.
MOST_TRIPLES_TO_COPY = 500_000
OBJECTS_BETWEEN_COLLECTIONS = 200_000


class Pipeline:
    def __init__(self, given: BuildOrder | Settings, progress: Progress = lambda *_: None) -> None:
        self._order = given if isinstance(given, BuildOrder) else BuildOrder(given, BuildArguments.of(given))
        self.project = Project(self._order.settings)
        self._progress = progress
        self._outcomes: dict[tuple[str, str], StageOutcome] = {}
        self._lock = FileLock(self.project.folder / LOCK)
        self._started = time.perf_counter()

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Waits for any other build into this folder."""
        with writing(self.project.settings.out):
            if not self.project.folder.exists():
                self.check_folder()  # So that a refusal leaves nothing behind.
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                self._progress("Waiting for another build into this folder", 0, 1)
                self._lock.acquire()
                self._progress("Waiting for another build into this folder", 1, 1)
        try:
            if self._lock.lock_counter == 1:
                tidy(self.project.settings.out)
            with collecting_after(OBJECTS_BETWEEN_COLLECTIONS):
                yield
        finally:
            self._lock.release()

    def building(self) -> AbstractContextManager[None]:
        """Encloses one whole build."""
        return self.exclusively()

    def distrust_sample(self) -> None:
        """Has the server asked again for all that can change outside a sample: namesakes, and manual answers."""
        store = self.project.store
        if (receipt := store.receipt(GRAPH)) and GraphSummary.model_validate(receipt.summary).sampled:
            with writing(self.project.folder):
                store.forget(QUESTIONS.name)
                store.forget(GRAPH)

    def check_folder(self) -> None:
        """Refuses if writing the corpus would destroy something of the user's."""
        self._replacement.check()

    @cached_property
    def _replacement(self) -> Replacement:
        return Replacement(self.project.settings, inputs_of(self.project.settings, self._order.arguments.config))

    @cached_property
    def graph(self) -> StageOutcome:
        self._progress("Reading the graph", 0, 1)
        endpoint = self.project.sources.endpoint
        with endpoint.resumably(self.project.folder / REPLIES) if endpoint else nullcontext():
            outcome = refresh_whole(self.project, GRAPH, self.graph_inputs(), self._read_graph)
        if not outcome.rebuilt:
            self.project.use_stored_graph(outcome.receipt.output)
        self._outcomes[GRAPH, ""] = outcome
        self._progress("Reading the graph", 1, 1)
        return outcome

    def graph_inputs(self) -> dict[str, str]:
        if (endpoint := self.project.sources.endpoint) and endpoint.why_sampled:
            endpoint.progress, endpoint.entities = self._progress, terms_named(self.project.settings)
        return self.project.sources.inputs()

    def plan_inputs(self) -> dict[str, str]:
        options = self.project.settings.templates
        manual = [(str(path), contents_of(path)) for path in template_files(options.manual)]
        inputs = {"the graph": self._world, "a manual template": digest(manual, options.families)}
        asked = [(str(path), contents_of(path), kept) for path, kept in question_files(self.project.settings).items()]
        chosen = digest(options.max_hops, self.project.settings.questions.languages)
        return inputs | {"people's questions": digest(asked), "the settings": chosen}

    @cached_property
    def plan(self) -> Plan:
        project, inputs = self.project, self.plan_inputs()
        _ = project.graph.splitting  # A misspelt class is told now, not after every class has been built.
        outcome = self._outcomes[PLAN, ""] = refresh_whole(project, PLAN, inputs, self._make_plan)
        plan = Plan.model_validate_json(project.store.get(outcome.receipt.output))
        return plan.at(first_scale(project, plan))

    def loading_engine(self) -> AbstractContextManager[object]:
        """A large graph that has changed is loaded meanwhile, as its classes will most likely need the engine."""
        is_worth_it = self.graph.rebuilt and self._is_too_large_to_copy
        return self.project.graph.sharing_engine() if is_worth_it else nullcontext()

    @property
    def _is_too_large_to_copy(self) -> bool:
        return len(self.project.graph.snapshot) > MOST_TRIPLES_TO_COPY

    def refresher(self, key: str, last: str = LAST.name) -> ClassRefresher:
        return ClassRefresher(self.project, self._world, key, self.plan.partitions[key], last)

    def unconfirmed(self, last: str) -> Iterator[str]:
        """The classes that the store alone cannot show to be current, as far as the stage `last`."""
        return (key for key in self.plan.partitions if self.refresher(key, last).if_current() is None)

    def build_classes(self, keys: Iterable[str], last: str = LAST.name) -> None:
        """Those that this pipeline has not yet taken as far as the stage `last`."""
        if missing := [key for key in keys if (last, key) not in self._outcomes]:
            list(self.refresh(missing, last))

    @property
    def outcomes(self) -> Collection[StageOutcome]:
        """Of all that this pipeline has built or reused."""
        return self._outcomes.values()

    def refresh(self, keys: Iterable[str], last: str = LAST.name) -> Iterator[list[StageOutcome]]:
        """Brings these classes up to date as far as the stage `last`, yielding each one's outcomes when it is done."""
        keys = list(keys)
        mistakes = []
        self._progress("Building classes", 0, len(keys))
        for done, outcomes in enumerate(self._refreshed(keys, last), 1):
            self._progress("Building classes", done, len(keys))
            if isinstance(outcomes, str):
                mistakes += outcomes.split("\n")
            else:
                for outcome in outcomes:
                    self._outcomes.setdefault((outcome.stage, outcome.key), outcome)
                yield outcomes
        if mistakes := sorted(set(mistakes)):
            more = [f"... and {len(mistakes) - MOST_MISTAKES_SHOWN} more."] * (len(mistakes) > MOST_MISTAKES_SHOWN)
            raise InputError("\n".join(mistakes[:MOST_MISTAKES_SHOWN] + more))

    def corpus(self) -> tuple[StageOutcome, Manifest]:
        """Builds whatever is missing, then replaces the folder's corpus."""
        with self.exclusively():
            if not self._outcomes:
                self.check_folder()
            outcome = self.assemble()
            stage = CorpusStage(self.project, self.plan, self._outcomes)
            manifest = stage.publish(outcome, self._order, self._replacement, time.perf_counter() - self._started)
            current = [
                (SCALE, ""),
                *self._outcomes,
                *((each.name, key) for each in STAGES for key in self.plan.partitions),
            ]
            self.project.store.keep_only(current, stage.contents(outcome))
            self._progress("Writing the corpus", 1, 1)
        return outcome, manifest

    def assemble(self) -> StageOutcome:
        """Builds whatever is missing, and puts the corpus's files in the store."""
        self.build_classes(self.plan.partitions)
        while True:
            self._progress("Writing the corpus", 0, 1)
            stage = CorpusStage(self.project, self.plan, self._outcomes)
            try:
                with collecting_after(0):  # All that it makes lives until it ends.
                    outcome = self._outcomes[CORPUS, ""] = stage.assemble()
                return outcome
            except ScaleTooSmallError as error:
                scale = error.likely
            self._grow(scale)

    def _grow(self, scale: float) -> None:
        self.plan = self.plan.at(scale)
        remember_scale(self.project, self.plan)
        for outcomes in self.refresh(self.plan.partitions):
            for now in outcomes:
                before = self._outcomes[now.stage, now.key]
                both = replace(now, rebuilt=before.rebuilt or now.rebuilt, seconds=before.seconds + now.seconds)
                self._outcomes[now.stage, now.key] = both

    @cached_property
    def _world(self) -> str:
        return self.project.world(self.graph.receipt.output)

    def _read_graph(self) -> Receipt:
        snapshot = self.project.read_sources()
        endpoint = self.project.sources.endpoint
        stated = len(snapshot) if endpoint else sum(snapshot.origins.stated.values())
        summary = GraphSummary(
            hash=snapshot.triples_hash(), triples=len(snapshot), stated_triples=stated, profile=snapshot.origins.profile
        )
        if idle := snapshot.origins.idle_rules:
            summary.idle_rules = idle
        if endpoint and endpoint.why_sampled:
            summary.sampled = Sampled(reason=endpoint.why_sampled, rows_read=endpoint.sampler.requests.rows_read)
        return Receipt(
            output=self.project.store.put(snapshot.to_bytes()),
            # If the endpoint changed since it was first looked at, what was read is the later graph.
            inputs=endpoint.inputs() if endpoint else {},
            summary=summary.model_dump(mode="json", exclude_unset=True),
        )

    def _make_plan(self) -> Receipt:
        return Receipt(
            output=self.project.store.put(make_plan(self.project.makers).model_dump_json().encode()), inputs={}
        )

    def _refreshed(self, keys: list[str], last: str) -> Iterator[list[StageOutcome] | str]:
        stale = []
        for key in keys:
            refresher = self.refresher(key, last)
            if (outcomes := refresher.if_current()) is None:
                stale.append(refresher)
            else:
                yield outcomes
        if stale:
            yield from self._rebuilt(stale, needs_engine=last in (BINDINGS.name, QUESTIONS.name, NO_ANSWERS.name))

    def _rebuilt(self, stale: list[ClassRefresher], *, needs_engine: bool) -> Iterator[list[StageOutcome] | str]:
        project = self.project
        # One process keeps a language model's call budget and its limit on requests.
        workers = 1 if project.settings.llm or len(stale) == 1 else worker_count(project.settings.workers)
        shares = needs_engine and (project.graph.shares_engine or (workers > 1 and self._is_too_large_to_copy))
        with project.graph.sharing_engine() if shares else nullcontext() as engine:
            project.makers.prepare()
            # The large classes go first, so that no worker is left with one at the end.
            stale.sort(key=lambda each: -project.graph.facts.size(each.partition.iri))
            if engine:
                # Generated templates and their bindings need no engine, so they are made while it loads.
                for refresher in takewhile(lambda _: not engine.has_loaded(wait=False), stale):
                    _outcomes_or_mistakes(refresher, (GENERATED if refresher.partition.manual else BINDINGS).name)
                give_back_spare_memory()
                engine.has_loaded(wait=True)
            elif needs_engine:
                _ = project.graph.engine
            yield from run_all([partial(_outcomes_or_mistakes, refresher) for refresher in stale], workers)


def _outcomes_or_mistakes(refresher: ClassRefresher, last: str = LAST.name) -> list[StageOutcome] | str:
    """A mistake in one class does not stop the others, so that all are reported at once."""
    try:
        with collecting_after(OBJECTS_BETWEEN_COLLECTIONS):
            return refresher.refresh(last)
    except NotWrittenError:
        raise
    except InputError as error:
        return str(error)
