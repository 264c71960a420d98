"""Everything that Dagster is given, for one way of making a pipeline."""

import warnings
from collections.abc import Callable
from functools import partial

import dagster as dg

from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.orchestration.automation import automation
from kgqa_pipeline.orchestration.backfills import backfilling
from kgqa_pipeline.orchestration.converse import converse_probes
from kgqa_pipeline.orchestration.dialogues import dialogues
from kgqa_pipeline.orchestration.evaluation import evaluation_assets
from kgqa_pipeline.orchestration.observing import observed_inputs
from kgqa_pipeline.orchestration.regenerating import regenerating, report_graph
from kgqa_pipeline.orchestration.resources import PIPELINE, pipeline_resource
from kgqa_pipeline.orchestration.watching import watching
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.declarations import CORPUS, STAGES_BY_NAME
from kgqa_pipeline.stages.pipeline import Pipeline

# The other assets work on the corpus that the folder has.
_READ_THE_GRAPH = (*STAGES_BY_NAME, CORPUS, converse_probes.key.to_user_string())


def make_definitions(make_pipeline: Callable[[], Pipeline]) -> dg.Definitions:
    # The minor version is pinned, so what is in beta cannot change under us.
    warnings.filterwarnings("ignore", category=dg.BetaWarning)

    def read_settings() -> Settings:
        return make_pipeline().project.settings

    settings = _settings_or_defaults(read_settings)
    building = regenerating(settings)
    (regenerate,) = building.jobs or ()
    assets = [observed_inputs(), converse_probes, dialogues, *evaluation_assets(settings)]
    rest = dg.Definitions(
        assets=assets,
        resources={PIPELINE: pipeline_resource(make_pipeline, partial(report_graph, _READ_THE_GRAPH))},
        # One process loads the graph once for all steps.
        executor=dg.in_process_executor,
    )
    unasked = watching(assets, read_settings), automation(regenerate, read_settings)
    return dg.Definitions.merge(building, backfilling(regenerate, [converse_probes, dialogues]), *unasked, rest)


def _settings_or_defaults(read_settings: Callable[[], Settings]) -> Settings:
    """Each run loads the definitions too. It must get as far as a step to show a mistake in the settings plainly."""
    try:
        return read_settings()
    except KgqaError:
        return Settings()
