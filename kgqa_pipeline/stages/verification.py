"""Verifying a corpus: choosing the graph to hold it against, and running the checks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from kgqa_pipeline.corpus.folder import inputs
from kgqa_pipeline.corpus.folder.built import BuiltCorpus
from kgqa_pipeline.corpus.folder.layout import JSONL, YAML
from kgqa_pipeline.corpus.identity import Identity
from kgqa_pipeline.corpus.no_answer import Unanswerable, read_unanswerable
from kgqa_pipeline.corpus.reading import AnyCorpus, AnyQuestion, read_past_bad_entries
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.guarded import GuardedRunner
from kgqa_pipeline.graph.prefixes import Prefixes
from kgqa_pipeline.graph.sparql.tokens import undeclared_prefixes
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import STANDARD_PREFIXES
from kgqa_pipeline.plumbing.collecting import collecting_after
from kgqa_pipeline.plumbing.progress import Progress
from kgqa_pipeline.plumbing.user_files import UserModel, validated
from kgqa_pipeline.project.sources import GraphSources
from kgqa_pipeline.project.worded import WordedGraph
from kgqa_pipeline.settings import Address, Invocation, Location, Locations, Seconds, Settings, load_settings
from kgqa_pipeline.stages.workers import map_on_workers, worker_count
from kgqa_pipeline.verifying import proofs
from kgqa_pipeline.verifying.findings import Finding, Verification
from kgqa_pipeline.verifying.labels import LabelChecker
from kgqa_pipeline.verifying.mentions import MentionChecker
from kgqa_pipeline.verifying.placeholders import Placeholders
from kgqa_pipeline.verifying.records import identity_of, record_faults
from kgqa_pipeline.verifying.refresh import Refresher, check_target, ending_of, write_copy
from kgqa_pipeline.verifying.replay import Replayed, Replayer
from kgqa_pipeline.verifying.rewording import Reworder
from kgqa_pipeline.verifying.runners import BatchRunner, runner_on
from kgqa_pipeline.verifying.translations import TranslationChecker

REPLAYING = "Running the queries"
# Each worker comes to hold its own copy of the store.
MOST_TRIPLES_IN_COPIES = 4_000_000


class _Examined(NamedTuple):
    """All that can be told of a question without the others."""

    identity: Identity
    of_words: list[Finding]
    replayed: Replayed


class VerifyRequest(UserModel):
    corpus: Path
    sources: Locations = ()
    endpoint: Address | None = None
    config: Location | Settings | None = None
    train: Path | None = None
    refresh: Path | None = None
    timeout: Seconds = 30
    max_rows: int = Field(default=5000, ge=1, le=10_000_000)


def verify(
    corpus: str | Path,
    sources: str | Path | Iterable[str | Path] = (),
    *,
    endpoint: str | None = None,
    config: str | Path | Settings | None = None,
    train: str | Path | None = None,
    refresh: str | Path | None = None,
    timeout: float | None = None,
    max_rows: int | None = None,
    progress: Progress = lambda *_: None,
) -> Verification:
    """Checks any corpus against a graph, as `kgqa verify` does. Faults are returned, not raised."""
    graph = {"sources": sources, "endpoint": endpoint, "config": config}
    given = {"corpus": corpus, "train": train, "refresh": refresh, "timeout": timeout, "max_rows": max_rows}
    return Verifier(validated(VerifyRequest, graph | given, "verify"), progress).run()


class Verifier:
    def __init__(self, request: VerifyRequest, progress: Progress) -> None:
        self._request, self._progress = request, progress
        self._built = BuiltCorpus.at(request.corpus)
        self._settings = self._chosen_settings()

    @collecting_after(2_000_000)  # Nearly all that it makes is freed at once, or lives until it ends.
    def run(self) -> Verification:
        request, settings = self._request, self._settings
        self._progress("Reading the corpus", 0, 1)
        corpus = self._corpus
        training = read_past_bad_entries(request.train, settings.language) if request.train else None
        self._progress("Reading the corpus", 1, 1)
        if request.refresh:
            check_target(corpus, training, request.refresh)
            corpora = filter(None, [request.corpus, request.train])
            inputs.check_target(request.refresh, *corpora, inputs=inputs.inputs_of(settings, request.config))
            if self._unanswerable:
                proofs.check_copy(request.refresh, request.corpus)
        placeholders = Placeholders(self._worded.graph.snapshot if self._needs_whole_graph else None)
        checker, examined = self._mentions, []
        checks = [checker.faults, TranslationChecker(cache(self._worded.answer_writer)).faults] if checker else []
        with self._running() as (runner, run_each):
            replayer = Replayer(runner, request.max_rows, self._is_precise, self._prefixes, LabelChecker(checker))

            def examine(questions: Sequence[AnyQuestion]) -> list[_Examined]:
                found, replays = [], []
                for question in questions:
                    of_words = [finding for faults in checks for finding in faults(question)]
                    replays.append(replayer.read(question))
                    found.append(_Examined(identity_of(question, self._prefixes), of_words, replays[-1].result))
                replayer.run(replays)
                return found

            for each in run_each(examine, corpus.questions):
                examined.append(each)
                if len(examined) % 100 == 1 or len(examined) == len(corpus.questions):
                    self._progress(REPLAYING, len(examined), len(corpus.questions))
            prover = proofs.Prover(runner, request.max_rows, self._is_precise, checker.names if checker else None)
            unproved = list(filter(None, run_each(lambda some: list(map(prover.fault, some)), self._unanswerable)))
        copy = request.refresh if self._unanswerable else None
        identities, replays = [each.identity for each in examined], [each.replayed for each in examined]
        findings = list(record_faults(corpus, identities, training, self._prefixes, placeholders))
        findings += [finding for each in examined for finding in each.of_words]
        ambiguous = {each.id for each in findings if each.kind == "ambiguous_mention"}
        findings += [
            Finding.about(question, kind, detail)
            for question, replayed in zip(corpus.questions, replays, strict=True)
            for kind, detail in replayed.faults
            if kind != "ambiguous_mention" or question.id not in ambiguous
        ]
        return Verification(
            corpus=str(corpus.path),
            graph=settings.endpoint.url
            if settings.endpoint
            else ", ".join(map(str, settings.sources)) or f"the one stored in {self._built and self._built.folder}",
            questions=len(corpus.questions),
            unanswerable=len(self._unanswerable),
            not_checked=list(self._not_checked(replays)),
            refreshed=self._refresh(replays, request.refresh) if request.refresh else None,
            left_out=proofs.write_copy(self._unanswerable, unproved, copy) if copy else None,
            findings=[*findings, *unproved],
        )

    def _chosen_settings(self) -> Settings:
        request = self._request
        base = load_settings(request.config) if isinstance(request.config, Path) else request.config
        base = base or (self._built.reading_settings(request.endpoint) if self._built else Settings())
        base = base.model_copy(update={"out": self._built.folder}) if self._built else base
        if request.sources or request.endpoint or base.sources or base.endpoint:
            return Invocation(sources=request.sources, endpoint=request.endpoint, config=base).settings()
        return base

    @cached_property
    def _corpus(self) -> AnyCorpus:
        path, target = self._request.corpus, self._request.refresh
        if target and path.is_dir():
            path /= JSONL if ending_of(target) == ".jsonl" else YAML
        return read_past_bad_entries(path, self._settings.language)

    @cached_property
    def _unanswerable(self) -> list[Unanswerable]:
        return read_unanswerable(self._request.corpus)

    @cached_property
    def _worded(self) -> WordedGraph:
        self._progress("Reading the graph", 0, 1)
        if self._settings.sources or self._settings.endpoint:
            sources = GraphSources(self._settings)
            if (endpoint := sources.endpoint) and endpoint.why_sampled:
                endpoint.progress, endpoint.entities = self._progress, self._entities_to_sample()
            worded = WordedGraph(self._settings).read(sources)
        elif self._built and self._built.manifest.graph.sampled:
            url = self._built.recorded_settings.endpoint and self._built.recorded_settings.endpoint.url
            raise InputError(
                f"{self._request.corpus}: the corpus was built from a sample, so only its endpoint can verify it. "
                f"Give --endpoint {url}"
            )
        elif self._built:
            worded = WordedGraph.of(self._built, self._settings)
        else:
            raise InputError(
                f"{self._request.corpus}: no graph is stored with this corpus. Give its RDF files, or --endpoint URL."
            )
        self._progress("Reading the graph", 1, 1)
        return worded

    def _entities_to_sample(self) -> set[str]:
        """Those that are mentioned, and all of the build's own sample, which has their known namesakes."""
        iris = [mention.iri for each in self._corpus.questions for mention in each.mentions]
        found = {*map(iri_term, iris), *(iri_term(iri) for each in self._unanswerable for iri in each.mentions)}
        if self._was_sampled and self._built and self._built.stores_graph:
            stored = self._built.graph()
            found.update(stored.terms[stored.first_iri : stored.first_blank])
        return found

    @property
    def _was_sampled(self) -> bool:
        return bool(self._built and self._built.manifest.graph.sampled)

    @cached_property
    def _needs_whole_graph(self) -> bool:
        """An endpoint is read whole only to look up mentions, or prefixes that the queries leave undeclared."""
        known = {*STANDARD_PREFIXES, *self._settings.graph.prefixes}
        return not self._settings.endpoint or any(
            each.mentions or not known.issuperset(undeclared_prefixes(each.query or ""))
            for each in self._corpus.questions
        )

    @cached_property
    def _prefixes(self) -> dict[str, str]:
        table = self._worded.graph.snapshot.origins.prefixes if self._needs_whole_graph else STANDARD_PREFIXES
        return {**table, **self._settings.graph.prefixes}

    @cached_property
    def _mentions(self) -> MentionChecker | None:
        if not self._needs_whole_graph:
            return None
        worded = self._worded
        return MentionChecker(
            worded.graph.inventory, worded.lexicon, worded.names, worded.vocabulary, self._was_sampled
        )

    @property
    def _is_precise(self) -> bool:
        """A server may round its numbers."""
        return not (self._settings.endpoint or (self._built and self._built.recorded_settings.endpoint))

    @contextmanager
    def _running(self) -> Iterator[tuple[BatchRunner, Callable[..., Iterator[Any]]]]:
        """With the `map` that runs as many queries at once as it takes. Its function takes a list."""
        request = self._request
        if options := self._settings.endpoint:
            with ThreadPoolExecutor(options.concurrency) as pool:
                try:
                    runner = runner_on(self._settings, self._prefixes, request.timeout)
                    yield runner, lambda work, items: pool.map(lambda item: work([item])[0], items)
                finally:
                    pool.shutdown(cancel_futures=True)
        else:
            worded = self._worded
            workers = min(
                worker_count(self._settings.workers), max(MOST_TRIPLES_IN_COPIES // len(worded.graph.snapshot), 1)
            )
            worded.names.prepare()  # Or each worker would.
            with GuardedRunner(worded.graph.engine.store, self._prefixes, request.timeout) as guarded:

                def run_each(work: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Any]:
                    guarded.close()  # Each worker must start a process of its own for its queries.
                    return map_on_workers(work, items, workers)

                yield guarded, run_each

    def _not_checked(self, replays: list[Replayed]) -> Iterator[str]:
        questions = self._corpus.questions
        counts = {
            "the answers of {} with no query": sum(not each.query for each in questions),
            "staleness of {} with no recorded answer": sum(bool(q.query) and q.answer is None for q in questions),
            "ties, counts or labels in {} whose query could not be varied": sum(each.unprobed for each in replays),
            "the steps after the query in {}": sum(bool(q.query) and not q.ends_with_query for q in questions),
        }
        yield from (what.format(f"{n:,} question{'s' * (n > 1)}") for what, n in counts.items() if n)
        if not self._needs_whole_graph:
            yield "mentions, as the corpus records none"
        elif self._worded.graph.snapshot.origins.sample and not self._was_sampled:
            yield "whether a mention also fits something outside the sample that was read of the graph"
        if not self._request.train and not any(each.split == "train" for each in questions):
            yield "leaks, as no question is marked train (see --train)"

    def _reworder(self, code: str) -> Reworder:
        worded = self._worded
        return Reworder(worded.answer_writer(code), worded.graph.inventory, Prefixes(self._prefixes))

    def _refresh(self, replays: list[Replayed], target: Path) -> int:
        refresher = Refresher(
            cache(self._reworder),
            None if self._settings.endpoint else self._worded.graph.speller,
            self._prefixes,
        )
        # The steps that follow a time-series question's query were made from its old result.
        fresh = [
            (question, each.fresh)
            for question, each in zip(self._corpus.questions, replays, strict=True)
            if each.fresh is not None and question.ends_with_query
        ]
        for question, answer in fresh:
            refresher.refresh(question, answer)
        write_copy(self._corpus, target)
        return len(fresh)
