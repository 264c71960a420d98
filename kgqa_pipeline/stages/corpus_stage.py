"""The last stage: from every class's questions to the files of the corpus folder."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError

from kgqa_pipeline.artifacts.hashing import PACKAGE, code_version, digest, library_versions
from kgqa_pipeline.artifacts.store import Receipt
from kgqa_pipeline.corpus.assembly import Placed, assemble, mark_generalisation
from kgqa_pipeline.corpus.checks import CheckResult, CorpusRefusedError, CorpusToCheck, run_checks
from kgqa_pipeline.corpus.clashes import Screened, screen_rewrites
from kgqa_pipeline.corpus.diff import since_last_build
from kgqa_pipeline.corpus.drafts import TemplateDraft
from kgqa_pipeline.corpus.folder.edits import Replacement
from kgqa_pipeline.corpus.folder.files import replace_files
from kgqa_pipeline.corpus.folder.layout import DECISIONS, FILES, JSONL, REPORT, UNANSWERABLE, YAML
from kgqa_pipeline.corpus.folder.remembering import BuildOrder
from kgqa_pipeline.corpus.manifest import (
    Counts,
    Coverage,
    GraphSummary,
    LanguageCounts,
    LearnedQuestion,
    Manifest,
    UnanswerableCounts,
)
from kgqa_pipeline.corpus.no_answer import as_lines
from kgqa_pipeline.corpus.records import TemplateRecord
from kgqa_pipeline.corpus.serialising import as_heads, as_jsonl, stored_yaml
from kgqa_pipeline.corpus.sizing import cut_to, enough_drafts
from kgqa_pipeline.correcting.usage import used_terms
from kgqa_pipeline.errors import InputError, KgqaError
from kgqa_pipeline.project.project import Project
from kgqa_pipeline.questions.translating.assembly import in_languages, language_counts, screen
from kgqa_pipeline.questions.translating.unsaid import check_enough_said, lost_with_the_first, translated_word_by_word
from kgqa_pipeline.questions.unanswerable.choosing import chosen, counts_of, placed
from kgqa_pipeline.report.contents import Contents, contents_of
from kgqa_pipeline.report.page import as_html
from kgqa_pipeline.settings import Difficulty
from kgqa_pipeline.stages.coverage import History, Steps, coverage_of
from kgqa_pipeline.stages.declarations import (
    BARREN,
    CORPUS,
    FATES,
    GENERATED,
    GRAPH,
    NO_ANSWERS,
    QUESTIONS,
    STAGES,
    Stage,
)
from kgqa_pipeline.stages.freshness import StageOutcome, refresh_whole
from kgqa_pipeline.stages.idle_files import idle_files
from kgqa_pipeline.stages.learning import with_reasons, with_templates
from kgqa_pipeline.stages.plan import Plan
from kgqa_pipeline.stages.rebuilt import Ledger
from kgqa_pipeline.stages.shortfalls import lost_paraphrases, shortfalls_of
from kgqa_pipeline.stages.workers import meanwhile, worker_count


class Assembled(BaseModel):
    # Each file of the corpus by its name in the store.
    files: dict[str, str]
    yaml_lists: dict[str, str]
    heads: str
    report: str
    counts: Counts
    unanswerable: UnanswerableCounts | None
    languages: dict[str, LanguageCounts]
    coverage: Coverage
    learned: list[LearnedQuestion]
    shortfalls: list[str]
    unmatched_decisions: list[str]
    clashing_rewrites: dict[str, dict[str, str]]


def checks_of(corpus: Receipt) -> list[CheckResult]:
    return TypeAdapter(list[CheckResult]).validate_python(corpus.summary["checks"])


class CorpusStage:
    def __init__(self, project: Project, plan: Plan, outcomes: Mapping[tuple[str, str], StageOutcome]) -> None:
        self._project, self._plan, self._outcomes = project, plan, outcomes
        self._store = project.store

    def _parts(self, stage: Stage) -> list[str]:
        return [self._outcomes[stage.name, key].receipt.output for key in self._plan.partitions]

    def _drafts(self, stage: Stage) -> list[Any]:
        return [draft for part in self._parts(stage) for draft in stage.content.validate_json(self._store.get(part))]

    def inputs(self) -> dict[str, str]:
        inputs = {
            **{stage.name: digest(self._parts(stage)) for stage in (QUESTIONS, NO_ANSWERS)},
            "the classes": digest(self._plan.model_dump(exclude={"partitions"})),
        }
        inputs["the checks"] = digest(self._project.settings.checks, self._project.settings.questions.max_rows)
        settings = self._project.settings
        inputs["the size"] = digest(
            settings.questions, settings.templates.model_dump(exclude_unset=True), self._plan.scale
        )
        inputs["the proposals"] = digest(self._history())
        inputs["the decisions"] = digest(self._project.worded.review.decisions.model_dump())
        splitting = self._project.graph.splitting
        inputs["the splits"] = digest(splitting.shares, sorted(splitting.terms), sorted(splitting.instances))
        return inputs

    def assemble(self) -> StageOutcome:
        outcome = refresh_whole(self._project, CORPUS, self.inputs(), self._assemble)
        if not all(map(self._store.holds, self.contents(outcome))):
            self._assemble()
        if not all(result.passed for result in checks_of(outcome.receipt)):
            raise CorpusRefusedError(checks_of(outcome.receipt))
        return outcome

    def contents(self, outcome: StageOutcome) -> list[str]:
        assembled = self._assembled(outcome)
        return [*assembled.files.values(), *assembled.yaml_lists.values(), assembled.heads, assembled.report]

    def publish(self, outcome: StageOutcome, order: BuildOrder, replacement: Replacement, seconds: float) -> Manifest:
        project, assembled, graph = self._project, self._assembled(outcome), self._outcomes[GRAPH, ""].receipt
        dropped = sum((Counter(each.receipt.dropped) for each in self._outcomes.values()), Counter(self._plan.dropped))
        ledger = Ledger(project.folder, self._plan.partitions, self._outcomes)
        spent = dict.fromkeys((GRAPH, "plan", *(stage.name for stage in STAGES), CORPUS), 0.0)
        for each in self._outcomes.values():
            spent[each.stage] += each.seconds
        summaries = (each.receipt.summary.get("manual_combinations") for each in self._outcomes.values())
        contents = {name: self._store.get(stored) for name, stored in assembled.files.items()}
        replacement.check()
        own = {project.settings.out / name for name in (*FILES, DECISIONS)}
        summary = GraphSummary.model_validate({**graph.summary, "snapshot": graph.output})
        manifest = Manifest(
            time=datetime.now(UTC),
            versions={PACKAGE: version(PACKAGE), **library_versions(), "code": code_version()},
            settings=project.settings.model_dump(mode="json"),
            graph=summary,
            files_read=list(map(str, project.sources.files.rdf)),
            files_passed_over=[str(path) for path in project.sources.files.passed_over if path not in own],
            counts=assembled.counts,
            unanswerable=assembled.unanswerable,
            languages=assembled.languages,
            coverage=assembled.coverage,
            shortfalls=[*assembled.shortfalls, *lost_paraphrases(project.settings, dropped)],
            learned=list(with_reasons(assembled.learned, +dropped)),
            manual_combinations=dict(
                sorted(item for found in summaries if isinstance(found, dict) for item in found.items())
            ),
            dropped=dict(sorted((+dropped).items())),
            idle_files=list(idle_files(project.settings, summary, self._plan)),
            unmatched_decisions=assembled.unmatched_decisions,
            clashing_rewrites=assembled.clashing_rewrites,
            heads=assembled.heads,
            changes=since_last_build(project.settings.out, contents),
            classes=ledger.classes(),
            seconds={name: round(value, 3) for name, value in (spent | {"elapsed": seconds}).items()},
            invocation=order.arguments.model_dump(mode="json", exclude_unset=True),
            remembered=list(order.remembered),
            files=assembled.files,
            set_aside=replacement.set_aside(contents),
            copies=project.copies,
        )
        shown = Contents.model_validate_json(self._store.get(assembled.report))
        contents[REPORT] = as_html(shown, manifest, project.worded.review.decisions, project.settings)
        replace_files(project.settings.out, contents, manifest)
        ledger.note_written()
        return manifest

    def _assembled(self, outcome: StageOutcome) -> Assembled:
        return Assembled.model_validate_json(self._store.get(outcome.receipt.output))

    def _earlier_lists(self) -> dict[str, str]:
        with suppress(KgqaError, ValidationError):
            if receipt := self._store.receipt(CORPUS):
                return Assembled.model_validate_json(self._store.get(receipt.output)).yaml_lists
        return {}

    def _sift(
        self, drafts: Sequence[TemplateDraft], dropped: Counter[str]
    ) -> tuple[Screened, list[Placed], list[Placed]]:
        """What is left after the clashes of rewrites, after assembly, and after the review."""
        review = self._project.worded.review
        screened = screen_rewrites(drafts, review.decisions, dropped)
        unreviewed = assemble(screened.kept, dropped, self._project.graph.splitting, self._plan.held_out)
        return screened, unreviewed, review.accepted(unreviewed, dropped)

    def _history(self) -> History:
        def by_class(stage: Stage, key: str) -> dict[str, Any]:
            return {
                name: self._outcomes[stage.name, name].receipt.summary.get(key, {}) for name in self._plan.partitions
            }

        return History(fates=by_class(GENERATED, FATES), barren=by_class(QUESTIONS, BARREN))

    def _assemble(self) -> Receipt:
        dropped: Counter[str] = Counter()
        drafts: list[TemplateDraft] = self._drafts(QUESTIONS)
        settings, review = self._project.settings, self._project.worded.review
        total, scale = settings.questions.total, 1.0
        if total:
            scale, drafts = enough_drafts(
                drafts, self._plan.scale, total, lambda some: _size(self._sift(some, Counter())[2])
            )
        screened, unreviewed, accepted = self._sift(drafts, dropped)
        languages = self._plan.languages
        reworded_alike = screen(unreviewed, languages, self._plan.held_out, review.decisions)
        covering = {iri: term.name for term in self._plan.terms.values() for iri in term.covered_by}
        sized = cut_to(accepted, scale, total, settings.questions.weights, covering) if total else accepted
        if unreviewed and not sized:
            raise InputError(f"{self._project.settings.decisions_file}: it rejects every question of the corpus.")
        if not sized:
            raise InputError(
                "No question could be made from this graph with these settings, so the corpus was not replaced."
            )
        corpus, said = in_languages(sized, languages), language_counts(sized, languages)
        check_enough_said(said, self._plan.own_language, str(settings.out))
        mark_generalisation(corpus)
        records = [
            TemplateRecord.of(each.draft.head, each.split, each.generalisation, [q.question for q in each.questions])
            for each in corpus
        ]
        plan, history = self._plan, self._history()
        names = {iri: term.name for terms in (plan.terms, plan.words) for iri, term in terms.items()}
        dump = partial(stored_yaml, records, self._store, self._earlier_lists())
        with meanwhile(dump, worker_count(settings.workers)) as dumped:
            lines = self._store.put(as_jsonl(records))
            pool = placed(self._drafts(NO_ANSWERS), accepted, self._project.graph.splitting)
            wanted = round(settings.questions.unanswerable * _size(corpus))
            no_answers = chosen(pool, corpus, languages, review.decisions, wanted)
            further = {UNANSWERABLE: self._store.put(as_lines(no_answers))} if no_answers else {}
            shown = contents_of(corpus, names, used_terms(plan.words.values(), records), plan.lexicon, no_answers)
            report = self._store.put(shown.model_dump_json().encode())
            coverage = coverage_of(self._plan, settings, history, Steps(drafts, unreviewed, accepted, sized, corpus))
            checks = run_checks(CorpusToCheck(corpus, coverage, settings))
            whole, lists = dumped()
        unmatched = review.unmatched(unreviewed, languages, screened.set_aside)
        is_sampled = bool(GraphSummary.model_validate(self._outcomes[GRAPH, ""].receipt.summary).sampled)
        assembled = Assembled(
            files={YAML: whole, JSONL: lines, **further},
            yaml_lists=lists,
            heads=self._store.put(as_heads(records, whole)),
            report=report,
            counts=_counts(corpus),
            unanswerable=counts_of(no_answers, pool, wanted, is_sampled=is_sampled)
            if settings.questions.unanswerable
            else None,
            languages=said,
            coverage=coverage,
            learned=list(with_templates(self._plan.learned, corpus)),
            shortfalls=[
                *shortfalls_of(settings, history, sized),
                *lost_with_the_first(said),
                *translated_word_by_word(languages, plan.own_language),
            ],
            unmatched_decisions=sorted({*unmatched} - {each.question.id for each in pool}),
            clashing_rewrites=screened.clashes | reworded_alike,
        )
        output = self._store.put(assembled.model_dump_json().encode())
        summary = {
            **assembled.counts.model_dump(),
            **assembled.coverage.model_dump(include={"properties_in_use", "properties_covered"}),
            "unanswerable": len(no_answers),
            "languages": {code: each.questions for code, each in said.items()},
            "checks": [result.model_dump() for result in checks],
        }
        return Receipt(output=output, inputs={}, summary=summary, dropped=dict(+dropped))


def _size(corpus: Sequence[Placed]) -> int:
    return sum(len(template.questions) for template in corpus)


def _counts(corpus: Sequence[Placed]) -> Counts:
    families = Counter(template.draft.head.family for template in corpus for _ in template.questions)
    difficulties = Counter(template.draft.head.difficulty for template in corpus for _ in template.questions)
    return Counts(
        templates=len(corpus),
        questions=families.total(),
        classes=len({template.draft.head.class_name for template in corpus}),
        families=dict(families.most_common()),
        splits=dict(Counter(template.split for template in corpus for _ in template.questions).most_common()),
        difficulties={name: difficulties[name] for name in get_args(Difficulty) if difficulties[name]},
        composed=sum(len(template.questions) for template in corpus if template.draft.complexity.is_composed),
    )
