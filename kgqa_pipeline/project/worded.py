"""A graph with its words and names, which is all that it takes to check or score a question."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from kgqa_pipeline.answers.words import AnswerWriter
from kgqa_pipeline.corpus.folder.built import BuiltCorpus
from kgqa_pipeline.corpus.review import Review
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.frames.from_words import FromWords
from kgqa_pipeline.graph.loading import load_graph
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.project.graph import LoadedGraph
from kgqa_pipeline.project.sources import GraphSources
from kgqa_pipeline.questions.audit import Audit
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.verifying.mentions import MentionChecker
from kgqa_pipeline.wording.entries import LexiconFile
from kgqa_pipeline.wording.glossary import Glossary
from kgqa_pipeline.wording.lexicon import Lexicon
from kgqa_pipeline.wording.mentions import Names
from kgqa_pipeline.wording.multilingual.vocabulary import GraphVocabulary, Vocabularies
from kgqa_pipeline.wording.multilingual.words import Vocabulary
from kgqa_pipeline.wording.sure_names import search_names

if TYPE_CHECKING:
    from kgqa_pipeline.questions.translating.translator import Translator


class WordedGraph:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.graph = settings, LoadedGraph(settings)

    @classmethod
    def of(cls, built: BuiltCorpus, settings: Settings | None = None) -> Self:
        """The graph that the corpus's answers hold on, with the settings of its build unless others are given."""
        worded = cls(settings or built.settings)
        worded.graph.hold(built.graph())
        return worded

    def read(self, sources: GraphSources | None = None) -> Self:
        sources = sources or GraphSources(self.settings)
        if endpoint := sources.endpoint:
            self.graph.hold(endpoint.snapshot())
            if endpoint.why_sampled:
                progress = partial(endpoint.progress, "Searching for namesakes")
                search_names(self.graph.inventory, self.names, endpoint.sampler.requests, progress)
        else:
            self.graph.hold(*load_graph(sources.files.rdf, self.settings))
        return self

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.lexicon_with()

    def lexicon_with(self, *more: LexiconFile) -> Lexicon:
        files: list[Path | LexiconFile] = [*self.settings.lexicon, *more]
        return Lexicon(self.graph.inventory, self.graph.terms, Glossary(self.graph.inventory, self.graph.terms, files))

    @cached_property
    def default_lexicon(self) -> Lexicon:
        """Without the user's wording, which may not change what is asked."""
        defaults = self.lexicon.glossary.defaults
        if defaults is self.lexicon.glossary:
            return self.lexicon
        default = Lexicon(self.graph.inventory, self.graph.terms, defaults)
        default.fact_prefix = "default_"
        return default

    @cached_property
    def frames(self) -> Frames:
        return Frames(FromWords(self.graph.inventory, self.default_lexicon, self.lexicon))

    @cached_property
    def names(self) -> Names:
        return Names(self.graph.inventory, self.lexicon, self.settings)

    @cached_property
    def review(self) -> Review:
        return Review(self.settings)

    @cached_property
    def audit(self) -> Audit:
        return Audit(self.graph.facts, MentionChecker(self.graph.inventory, self.lexicon, self.names, self.vocabulary))

    @property
    def own_language(self) -> str:
        """That of the graph's labels."""
        return self.lexicon.glossary.own_labels.language

    @property
    def languages(self) -> tuple[str, ...]:
        return self.settings.questions.languages or (self.own_language,)

    @property
    def plain_language(self) -> str:
        """That of a user's wordings which name none: the graph's own, if the corpus has it."""
        return self.own_language if self.own_language in self.languages else ENGLISH

    @cached_property
    def vocabularies(self) -> Vocabularies:
        return Vocabularies(self.graph.inventory, self.lexicon)

    def vocabulary(self, code: str) -> Vocabulary:
        return GraphVocabulary(code, self.vocabularies)

    def answer_writer(self, code: str) -> AnswerWriter:
        return AnswerWriter(self.lexicon, self.names) if code == ENGLISH else self.translator(code).answers

    def translator(self, code: str) -> "Translator":
        # An English corpus imports no other grammar.
        from kgqa_pipeline.languages.speakers import Sources
        from kgqa_pipeline.questions.translating.translator import Translator

        sources = Sources(self.frames, self.lexicon, self.vocabulary)
        return Translator(code, sources, self.names, self.graph.facts, self.graph.terms, self.review, self.audit)
