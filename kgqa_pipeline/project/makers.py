"""What makes templates, bindings and questions from a worded graph."""

from functools import cache, cached_property, partial

from kgqa_pipeline.artifacts.facts import FactSource
from kgqa_pipeline.bindings.binder import Binder
from kgqa_pipeline.bindings.series import Series
from kgqa_pipeline.bindings.walks import Walks
from kgqa_pipeline.corpus.folder.layout import STATE
from kgqa_pipeline.graph.endpoint.source import EndpointSource
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.project.worded import WordedGraph
from kgqa_pipeline.questions.endpoint_answers import EndpointAnswers
from kgqa_pipeline.questions.filling import Filling
from kgqa_pipeline.questions.instantiation import Instantiator
from kgqa_pipeline.questions.own_stores import OwnStores
from kgqa_pipeline.questions.unanswerable.gaps import Gaps
from kgqa_pipeline.questions.unanswerable.made_up_names import MadeUpNames
from kgqa_pipeline.questions.unanswerable.shared_names import SharedNames
from kgqa_pipeline.questions.unanswerable.vicinity import Vicinity
from kgqa_pipeline.readings.bounds import Bounds
from kgqa_pipeline.readings.reach import stays_within
from kgqa_pipeline.readings.sequence import Readings
from kgqa_pipeline.recipes.classes import Classes
from kgqa_pipeline.recipes.links import Links
from kgqa_pipeline.recipes.shortcuts import Shortcuts
from kgqa_pipeline.recipes.survey import Survey, Surveyor
from kgqa_pipeline.templates.appeal.judging import Appeal
from kgqa_pipeline.templates.rendering import Renderer
from kgqa_pipeline.wording.paraphrasing import Paraphraser
from kgqa_pipeline.wording.path_entries import PathEntries
from kgqa_pipeline.wording.vocabularies import shipped_lexicons


class Makers:
    def __init__(self, worded: WordedGraph) -> None:
        self.settings, self.graph, self.worded = worded.settings, worded.graph, worded

    @cached_property
    def series(self) -> Series:
        return Series(self.settings.time_series, self.graph.inventory.profile)

    @cached_property
    def paraphraser(self) -> Paraphraser | None:
        return Paraphraser(self.settings.llm, self.settings.out / STATE / "llm") if self.settings.llm else None

    @cached_property
    def usable_links(self) -> Links:
        classes = Classes(self.graph.facts, self.worded.frames, self.worded.names)
        shipped = PathEntries(self.graph.inventory, shipped_lexicons(self.graph.inventory))
        hops = self.settings.templates.max_hops
        return Links(classes, Shortcuts(classes, self.worded.lexicon.glossary.paths, shipped, hops), hops)

    @cached_property
    def surveyor(self) -> Surveyor:
        return Surveyor(self.usable_links, self.settings.templates, self.walks, self.settings.language)

    @cached_property
    def readings(self) -> Readings:
        return Readings(
            self.graph.facts, self.worded.lexicon.glossary, self.worded.frames, self.worded.names, self.settings.graph
        )

    @cached_property
    def bounds(self) -> Bounds | None:
        """None unless the snapshot is a sample."""
        sample = self.graph.snapshot.origins.sample
        return Bounds(self.graph.facts, self.readings, sample) if sample else None

    @cached_property
    def made_up_names(self) -> MadeUpNames:
        return MadeUpNames(self.graph.facts, self.worded.names, self.worded.lexicon.glossary)

    @cached_property
    def shared_names(self) -> SharedNames:
        return SharedNames(self.graph.facts, self.worded.names, self.readings, self.worded.lexicon.glossary)

    @cached_property
    def gaps(self) -> Gaps:
        return Gaps(self.graph.facts, self.worded.frames, self.worded.names, self.worded.lexicon.glossary)

    @cached_property
    def vicinity(self) -> Vicinity:
        return Vicinity(self.graph.facts)

    @property
    def fact_sources(self) -> list[FactSource]:
        graph, worded = self.graph, self.worded
        return [
            *(graph.facts, graph.terms, worded.lexicon, worded.vocabularies, worded.names, self.readings, worded.audit),
            *(self.made_up_names, self.shared_names, self.gaps, self.vicinity, *filter(None, [self.bounds])),
            *(worded.frames, self.surveyor, *self.usable_links.fact_sources, self.series, worded.review),
            worded.default_lexicon,
        ]

    def walks(self) -> Walks:
        return Walks(self.graph.facts, self.settings.seed)

    def survey(self, class_iri: str) -> Survey:
        return self.surveyor.survey(class_iri)

    def binder(self, walks: Walks) -> Binder:
        within = partial(stays_within, self.bounds) if self.bounds else None
        return Binder(walks, self.worded.frames, self.worded.lexicon, self.worded.names, within)

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.worded.frames, self.worded.lexicon, self.graph.terms.short, self.graph.facts.size)

    @cached_property
    def appeal(self) -> Appeal:
        return Appeal(self.worded.frames, self.worded.default_lexicon)

    def instantiator(self, endpoint: EndpointSource | None) -> Instantiator:
        return Instantiator(
            self.graph.facts,
            self.graph.terms,
            Filling(self.worded.lexicon, self.worded.names, self.graph.terms, self.settings.questions.mention_styles),
            self.worded.answer_writer(ENGLISH),
            self.series,
            self.graph.session(),
            OwnStores(self.graph.facts),
            self.graph.speller,
            self.readings,
            self.worded.audit,
            self.binder(self.walks()),
            self.settings,
            cache(self.worded.translator),
            EndpointAnswers(endpoint.dataset, self.graph.snapshot.origins) if endpoint else None,
            self.bounds,
        )

    def prepare(self) -> None:
        """Builds the indexes that every class uses, so that forked workers share them."""
        for class_iri in self.graph.inventory.classes:
            self.graph.facts.statistics(class_iri)
            self.worded.names.nameability(class_iri)
        self.worded.names.prepare()
        self.readings.prepare()
        _ = self.series, self.bounds and self.bounds.doubtful_nodes()
