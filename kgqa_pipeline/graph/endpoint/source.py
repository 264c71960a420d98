"""An endpoint as the source of a build: its graph or a sample of it as a snapshot, to which nothing is added."""

from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from kgqa_pipeline.artifacts.hashing import digest
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.encoding import Batch, MalformedTermError, joined, with_own_blank_nodes
from kgqa_pipeline.graph.endpoint.dataset import Dataset
from kgqa_pipeline.graph.endpoint.errors import GraphChangedError, RefusedError, UnavailableError
from kgqa_pipeline.graph.endpoint.origins import customary_prefixes, discount_derived
from kgqa_pipeline.graph.endpoint.reading import Reader
from kgqa_pipeline.graph.endpoint.sampling.replies import ReplyStore, replies_at
from kgqa_pipeline.graph.endpoint.sampling.requests import Requests
from kgqa_pipeline.graph.endpoint.sampling.sampler import Sampler
from kgqa_pipeline.graph.loading import stated_graph
from kgqa_pipeline.graph.memory import triples_that_fit
from kgqa_pipeline.graph.snapshot import Snapshot
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.settings import EndpointSettings, Settings

MOST_READS = 4
MOST_TRIPLES_READ_WHOLE = 10_000_000
Found = TypeVar("Found")


class EndpointSource:
    def __init__(self, options: EndpointSettings, settings: Settings) -> None:
        self.dataset = Dataset(options, inference=settings.graph.inference)
        self._settings, self._options = settings, options
        self._reader = Reader(self.dataset, in_order=False)
        self._replies: ReplyStore | None = None
        self.progress: Progress = lambda *_: None
        # The entities that a sample must have, as terms.
        self.entities: Collection[str] = ()

    @contextmanager
    def resumably(self, path: Path) -> Iterator[None]:
        """A sample that is begun meanwhile goes on from the replies that an interrupted one had."""
        with ExitStack() as stack:
            self._replies = stack.enter_context(replies_at(path)) if self.why_sampled else None
            yield

    @cached_property
    def why_sampled(self) -> str:
        """Empty if the graph is read whole."""
        if self._options.read != "auto":
            return "endpoint.read is sample" * (self._options.read == "sample")
        _ = self.dataset.parameters  # Failing to find the graphs is no reason to take a sample.
        most = min(MOST_TRIPLES_READ_WHOLE, triples_that_fit())
        try:
            (size,) = self.dataset.numbers(f"SELECT (COUNT(*) AS ?n) {{ SELECT ?p {{ ?s ?p ?o }} LIMIT {most + 1} }}")
            if size > most:
                return f"the graph has over {most:,} triples"
            _ = self._reader.totals
        except (RefusedError, UnavailableError) as error:
            if isinstance(error, UnavailableError) and error.is_busy:
                raise
            self.dataset.check_server()
            return "the server did not finish a scan of the graph"
        return ""

    @cached_property
    def sampler(self) -> Sampler:
        requests, options = Requests(self.dataset, self._replies), self._options
        return Sampler(
            requests, self._encoded, self._settings.seed, options.sample_triples, self.progress, self.entities
        )

    def inputs(self) -> dict[str, str]:
        """After `snapshot`, those of the graph that it read."""
        graph = self._steadily(lambda reader: (self.sampler if self.why_sampled else reader).fingerprint)
        return {"the endpoint's graph": graph, "the settings": digest(self._settings.answerer, self._settings.graph)}

    def snapshot(self) -> Snapshot:
        if self.why_sampled:
            return self._steadily(lambda _: self.sampler.snapshot)
        whole = self._steadily(Reader.read)
        snapshot = self._encoded(*with_own_blank_nodes([joined(whole.batches)]))
        snapshot.origins.checksums = dict(sorted(whole.checksums.items()))
        return snapshot

    def _encoded(self, triples: Batch) -> Snapshot:
        snapshot, profile = stated_graph([triples], customary_prefixes(triples), self._settings)
        discount_derived(snapshot, profile, self._settings.graph.max_inferred_triples)
        return snapshot

    def _steadily(self, look: Callable[[Reader], Found]) -> Found:
        for attempt in range(1, MOST_READS + 1):
            try:
                return look(self._reader)
            except GraphChangedError as error:
                cause = str(error)
                # If a second try fails too, the fault may lie in the order of the pages.
                self._reader = Reader(self.dataset, in_order=attempt > 1)
            except (InputError, MalformedTermError) as error:
                if self._replies:
                    self._replies.forget()  # The user may now mend the graph, and they would show the old one.
                if isinstance(error, InputError):
                    raise
                raise InputError(
                    f"{self.dataset.url}: the graph holds the malformed term {error.args[0]!r}."
                ) from error
        raise GraphChangedError(
            cause
            or f"{self.dataset.url}: {MOST_READS} reads of the graph did not add up to its checksum. Either it keeps "
            "changing, or the server cuts queries short. Build when it is quiet, raise the server's time limit, or "
            "set endpoint.read to sample."
        )
