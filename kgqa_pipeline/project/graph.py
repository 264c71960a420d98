"""A graph in memory, with its statistics and the engine that answers queries on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from kgqa_pipeline.bindings.spelling import Speller
from kgqa_pipeline.corpus.splits import Splitting, holding_out
from kgqa_pipeline.graph.engine import EmbeddedEngine, Session
from kgqa_pipeline.graph.engine_process import EngineProcess
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.ontology.graph_facts import GraphFacts
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.ontology.term_facts import TermFacts
from kgqa_pipeline.settings import Settings


class LoadedGraph:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._snapshot: Snapshot | Callable[[], Snapshot] | None = None
        self._engine: EmbeddedEngine | None = None
        self._shared_engine: EngineProcess | None = None

    def hold(self, snapshot: Snapshot | Callable[[], Snapshot], engine: EmbeddedEngine | None = None) -> None:
        """A function is called only if the graph is needed, which a build with nothing to do never finds."""
        self._snapshot, self._engine = snapshot, engine

    @property
    def snapshot(self) -> Snapshot:
        if callable(self._snapshot):
            self._snapshot = self._snapshot()
        assert self._snapshot is not None
        return self._snapshot

    @property
    def engine(self) -> EmbeddedEngine:
        if self._engine is None:
            self._engine = EmbeddedEngine(self.snapshot)
        return self._engine

    def session(self) -> Session:
        return (self._shared_engine or self.engine).session(self.settings.graph.query_seconds)

    @property
    def shares_engine(self) -> bool:
        return self._shared_engine is not None

    @contextmanager
    def sharing_engine(self) -> Iterator[EngineProcess]:
        """Meanwhile one process answers the queries of this one and of all that it forks."""
        if self._shared_engine:
            yield self._shared_engine
            return
        _ = self.snapshot
        with EngineProcess(lambda: self.engine) as self._shared_engine:
            try:
                yield self._shared_engine
            finally:
                self._shared_engine = None

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(self.snapshot, self.settings)

    @cached_property
    def facts(self) -> GraphFacts:
        return GraphFacts(self.inventory)

    @cached_property
    def terms(self) -> TermFacts:
        return TermFacts(self.inventory)

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.facts)

    @cached_property
    def splitting(self) -> Splitting:
        splits = self.settings.splits
        return holding_out(splits, self.inventory) if splits.hold_out_classes else Splitting(splits)
