"""The stages that run once for each class. Dagster's assets and the regenerate job both derive from this list."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from pydantic import JsonValue, TypeAdapter

from kgqa_pipeline.corpus.drafts import TemplateDraft
from kgqa_pipeline.corpus.no_answer import Kind
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.ontology.statistics import ClassStatistics
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.project.project import Project
from kgqa_pipeline.questions.unanswerable.ambiguous import Ambiguous
from kgqa_pipeline.questions.unanswerable.asking import ClassAsker
from kgqa_pipeline.questions.unanswerable.choosing import NEED_THE_WHOLE_GRAPH, Draft
from kgqa_pipeline.questions.unanswerable.false_premise import FalsePremise
from kgqa_pipeline.questions.unanswerable.making import Maker, Making
from kgqa_pipeline.questions.unanswerable.no_results import NoResults
from kgqa_pipeline.questions.unanswerable.not_recorded import NotRecorded
from kgqa_pipeline.questions.unanswerable.unknown_entity import UnknownEntity
from kgqa_pipeline.questions.unit_checks import UnitChecks
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.plan import Partition
from kgqa_pipeline.stages.shortfalls import NOT_ASKED_FOR
from kgqa_pipeline.stages.summaries import links_and_fields, sample_questions, sample_templates, sample_unanswerable
from kgqa_pipeline.templates.binding import ManualBinder
from kgqa_pipeline.templates.budget import MANUAL_SPARE, Rationing
from kgqa_pipeline.templates.complexity import template_complexity
from kgqa_pipeline.templates.fates import THE_CLASS
from kgqa_pipeline.templates.generated import Generator
from kgqa_pipeline.templates.identity import identity_of
from kgqa_pipeline.templates.manual import Compiler, NotInGraphError
from kgqa_pipeline.templates.template import Bound, Template, learned_loss
from kgqa_pipeline.wording.paraphrasing import Original

GRAPH, CORPUS = "knowledge_graph", "corpus"
# In the summaries, by subject: the furthest that a proposal came, and why a template that was made gave no question.
FATES, BARREN = "fates", "barren"
Upstream = Mapping[str, Any]


@dataclass(frozen=True)
class Result:
    content: Any
    summary: dict[str, JsonValue] = field(default_factory=dict)
    dropped: Counter[str] = field(default_factory=Counter)
    # False where running again could do better, as when a model's call budget ran out.
    final: bool = True


@dataclass(frozen=True)
class Stage:
    name: str
    description: str
    # Earlier stages of the same class. The graph and the lexicon are read as facts.
    needs: tuple[str, ...]
    # Whatever else the result depends on, by the name that explains a rebuild.
    inputs: Callable[[Settings, Partition], dict[str, object]]
    run: Callable[[Project, Partition, Upstream], Result]
    content: TypeAdapter[Any]


def _statistics(project: Project, partition: Partition, _: Upstream) -> Result:
    found = project.graph.facts.statistics(partition.iri)
    counts = {"instances": found.instances, "relations": len(found.relations), "attributes": len(found.attributes)}
    return Result(found, {**counts, **links_and_fields(found, project.graph.terms.short)})


def _generated(project: Project, partition: Partition, upstream: Upstream) -> Result:
    if not partition.generated:
        return _templates_result([], Counter())
    project.graph.facts.take_statistics(upstream["ontology_statistics"])
    makers = project.makers
    survey = makers.survey(partition.iri)
    generator = Generator(
        survey, makers.binder(survey.walks), makers.renderer, _rationing(project, partition), makers.appeal
    )
    result = _templates_result(generator.templates(), generator.dropped)
    result.summary[FATES] = {subject: int(fate) for subject, fate in generator.fates.items()}
    return result


def _rationing(project: Project, partition: Partition) -> Rationing:
    return Rationing(
        project.settings.questions, partition.allowance, partition.scale, project.settings.seed, partition.demand
    )


def _manual(project: Project, partition: Partition, _: Upstream) -> Result:
    templates: dict[str, Template] = {}
    ids: dict[object, str] = {}
    dropped: Counter[str] = Counter()
    mistakes = []
    for placed in partition.manual:
        try:
            # A later template with the same query takes the earlier one's place: the user's replaces the profile's.
            for template in Compiler(placed, partition.iri, project.graph.facts, project.graph.terms).templates():
                query = template.family, identity_of(template.query.text), template.manual and template.manual.series
                template_id = ids.setdefault(query, template.template_id)
                dropped["template: replaced by one with the same query"] += template_id in templates
                templates[template_id] = replace(template, template_id=template_id)
        except InputError as error:
            if placed.learned:
                reason = str(error).removeprefix(f"{placed.place}: ").removesuffix(".")
                dropped[learned_loss(placed.entry.name or "", reason)] += 1
            elif isinstance(error, NotInGraphError) and placed.entry.optional:
                dropped["template: the graph lacks its terms"] += 1
            else:
                mistakes.append(str(error))
    if mistakes:
        raise InputError("\n".join(mistakes))
    return _templates_result(list(templates.values()), dropped)


def _templates_result(templates: list[Template], dropped: Counter[str]) -> Result:
    families = Counter(template.family for template in templates)
    summary: dict[str, JsonValue] = {
        "templates": len(templates),
        "queries": sample_templates(templates),
        "families": {**families},
    }
    return Result(templates, summary, dropped)


def _templates(upstream: Upstream) -> list[Template]:
    return [*upstream["manual_templates"], *upstream["generated_templates"]]


def _bindings(project: Project, partition: Partition, upstream: Upstream) -> Result:
    rationing, bound = _rationing(project, partition), []
    with closing(project.graph.session()) as session:
        binder = ManualBinder(project.makers.binder(project.makers.walks()), session, project.graph.speller)
        for template in _templates(upstream):
            complexity = template_complexity(template, project.graph.terms.with_prefixes)
            if template.manual:
                choices, count = binder.bindings(template, template.manual)
                most = rationing.most_bindings(template.family, complexity, rationing.manual_plenty, MANUAL_SPARE)
                found = tuple(islice(choices, most))
                bound.append(replace(rationing.bound(template, complexity, found), combinations=count))
            else:
                bound.append(rationing.bound(template, complexity, template.bindings))
    combinations = {each.template_id: each.combinations for each in bound if each.combinations is not None}
    return Result(
        bound, {"bindings": sum(len(each.bindings) for each in bound), "manual_combinations": {**combinations}}
    )


def _questions(project: Project, partition: Partition, upstream: Upstream) -> Result:
    lexicon, maker = project.worded.lexicon, project.makers.instantiator(project.sources.endpoint)
    bound: dict[str, Bound] = {each.template_id: each for each in upstream["parameter_bindings"] if each.wanted}
    wanted = (template for template in _templates(upstream) if template.template_id in bound)
    templates = list(map(UnitChecks(project.graph.facts, lexicon).reworded, wanted))
    authors: dict[str, tuple[str, ...]] = {}
    final = True
    if ENGLISH in partition.languages and project.makers.paraphraser and (noun := lexicon.noun(partition.iri)):
        places = [place for place, template in enumerate(templates) if not template.manual]
        originals = [Original(templates[place].paraphrases, (noun.singular, noun.plural)) for place in places]
        for place, rewritten in zip(places, project.makers.paraphraser.rewrite(originals), strict=True):
            templates[place] = replace(templates[place], paraphrases=rewritten.wordings)
            authors[templates[place].template_id] = rewritten.authors
            maker.dropped.update(f"paraphrase: {reason}" for reason in rewritten.rejected)
            maker.dropped[NOT_ASKED_FOR] += (not rewritten.complete) * len(rewritten.wordings)
            final &= rewritten.complete
    project.worded.review.reword(templates, authors, project.graph.terms.expand)
    drafts = maker.drafts(((each, bound[each.template_id]) for each in templates), authors, partition.languages)
    by_id = {template.template_id: template for template in templates}
    for draft in drafts:
        _label(draft, by_id[draft.head.template_id], bound[draft.head.template_id])
    barren: dict[str, JsonValue] = {
        subject: reason
        for template in templates
        if (reason := maker.barren.get(template.template_id))
        for subject in (THE_CLASS, *template.asked_terms)
    }
    summary: dict[str, JsonValue] = {
        "templates": len(drafts),
        "questions": sum(len(d.questions) for d in drafts),
        "samples": sample_questions(drafts, partition.languages),
        BARREN: barren,
    }
    return Result(drafts, summary, maker.dropped, final and (maker.endpoint is None or maker.endpoint.final))


def _label(draft: TemplateDraft, template: Template, bound: Bound) -> None:
    draft.asked = template.asked_terms
    draft.complexity, draft.head.difficulty = bound.complexity, bound.complexity.difficulty
    for number, question in enumerate(draft.questions):
        question.scale = bound.ration.least_scale(number, question.binding)
        question.essential = bound.ration.essential and number == 0 and question.binding <= bound.ration.spare


def _unanswerable(project: Project, partition: Partition, upstream: Upstream) -> Result:
    maker = project.makers.instantiator(project.sources.endpoint)
    asker = ClassAsker(maker, partition.languages)
    kinds: dict[Kind, Maker] = {
        "no_results": NoResults(asker, project.makers.vicinity),
        "unknown_entity": UnknownEntity(asker, project.makers.made_up_names),
        "not_recorded": NotRecorded(asker, project.makers.gaps, project.makers.renderer),
        "false_premise": FalsePremise(asker, project.makers.surveyor.short_links),
        "ambiguous": Ambiguous(asker, project.makers.shared_names, project.makers.made_up_names),
    }
    if project.makers.bounds:
        kinds = {kind: each for kind, each in kinds.items() if kind not in NEED_THE_WHOLE_GRAPH}
    making = Making(maker, kinds, _templates(upstream), upstream["parameter_bindings"])
    with closing(maker.session):
        drafts = making.drafts(upstream["questions"], partition.iri)
    summary: dict[str, JsonValue] = {
        "questions": len(drafts),
        "kinds": {**Counter[str](each.question.kind for each in drafts)},
        "samples": sample_unanswerable([each.question for each in drafts], partition.languages),
    }
    return Result(drafts, summary, making.failures)


def _sizes(settings: Settings, partition: Partition, scale: float) -> dict[str, object]:
    """The total counts only through the scale, so a total near the last one rebuilds no class."""
    sizing = settings.questions.model_dump(exclude={"total", "mention_styles", "languages", "unanswerable"})
    return {"the size": (sizing, partition.allowance, scale)}


_TEMPLATES = TypeAdapter(list[Template])
_TEMPLATE_STAGES = ("generated_templates", "manual_templates")

STAGES = (
    Stage(
        "ontology_statistics",
        "The class's instances, its relations to other classes and its attributes, counted in the data.",
        needs=(),
        inputs=lambda settings, partition: {},
        run=_statistics,
        content=TypeAdapter(ClassStatistics),
    ),
    Stage(
        "generated_templates",
        "Templates from the recipes, within a budget: each as SPARQL and in five wordings, with bindings from walks.",
        needs=("ontology_statistics",),
        inputs=lambda settings, partition: {
            "the settings": (
                settings.seed,
                settings.templates.model_dump(exclude={"manual", "learn"}),
                settings.questions.mention_styles,
                partition.generated,
            ),
            "people's questions": partition.demand,
            **_sizes(settings, partition, partition.scale if settings.questions.weights else max(partition.scale, 1)),
        },
        run=_generated,
        content=_TEMPLATES,
    ),
    Stage(
        "manual_templates",
        "The templates that the user and the profile wrote for the class, checked against the graph.",
        needs=(),
        inputs=lambda settings, partition: {
            "a manual template": [(each.entry, each.learned) for each in partition.manual]
        },
        run=_manual,
        content=_TEMPLATES,
    ),
    Stage(
        "parameter_bindings",
        "Each template's share of the questions, with entities and values for its slots. Manual ones run a GROUP BY.",
        needs=_TEMPLATE_STAGES,
        inputs=lambda settings, partition: {
            "the settings": (settings.seed, settings.questions.mention_styles),
            **_sizes(settings, partition, partition.scale),
        },
        run=_bindings,
        content=TypeAdapter(list[Bound]),
    ),
    Stage(
        "questions",
        "Questions in words, each with its query and the answer that the SPARQL engine gave.",
        needs=(*_TEMPLATE_STAGES, "parameter_bindings"),
        inputs=lambda settings, partition: {
            "the settings": (
                settings.seed,
                settings.questions.max_rows,
                settings.questions.mention_styles,
                settings.answerer,
                settings.llm,
            ),
            "the languages": partition.languages,
        },
        run=_questions,
        content=TypeAdapter(list[TemplateDraft]),
    ),
    Stage(
        "unanswerable_questions",
        "Questions with no answer, each made from one that has, and each with a query that proves it.",
        needs=(*_TEMPLATE_STAGES, "parameter_bindings", "questions"),
        inputs=lambda settings, partition: {
            "the settings": (
                settings.seed,
                settings.questions.unanswerable,
                settings.questions.max_rows,
                settings.questions.mention_styles,
                settings.templates.max_hops,
            ),
            "the languages": partition.languages,
        },
        run=_unanswerable,
        content=TypeAdapter(list[Draft]),
    ),
)
STAGES_BY_NAME = {stage.name: stage for stage in STAGES}
GENERATED, BINDINGS, QUESTIONS = (
    STAGES_BY_NAME[name] for name in ("generated_templates", "parameter_bindings", "questions")
)
# The last needs all the others.
NO_ANSWERS = LAST = STAGES[-1]
