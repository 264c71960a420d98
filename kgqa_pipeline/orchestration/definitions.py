"""Everything that Dagster is given, for one way of making a pipeline."""

import warnings
from collections.abc import Callable

import dagster as dg

from kgqa_pipeline.errors import KgqaError
from kgqa_pipeline.orchestration.assets import all_assets
from kgqa_pipeline.orchestration.automation import automation
from kgqa_pipeline.orchestration.converse import converse_probes
from kgqa_pipeline.orchestration.dialogues import dialogues
from kgqa_pipeline.orchestration.evaluation import evaluation_assets
from kgqa_pipeline.orchestration.jobs import regenerate
from kgqa_pipeline.orchestration.publishing import publishing_assets
from kgqa_pipeline.orchestration.resources import PIPELINE, pipeline_resource
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.pipeline import Pipeline


def make_definitions(make_pipeline: Callable[[], Pipeline]) -> dg.Definitions:
    # The minor version is pinned, so what is in beta cannot change under us.
    warnings.filterwarnings("ignore", category=dg.BetaWarning)

    def read_settings() -> Settings:
        return make_pipeline().project.settings

    settings = _settings_or_defaults(read_settings)
    work = dg.Definitions(
        assets=[*all_assets(), converse_probes, dialogues, *publishing_assets(settings), *evaluation_assets(settings)],
        jobs=[regenerate],
        resources={PIPELINE: pipeline_resource(make_pipeline)},
        # One process loads the graph once for all steps.
        executor=dg.in_process_executor,
    )
    return dg.Definitions.merge(work, automation(regenerate, read_settings))


def _settings_or_defaults(read_settings: Callable[[], Settings]) -> Settings:
    """Each run loads the definitions too. It must get as far as a step to show a mistake in the settings plainly."""
    try:
        return read_settings()
    except KgqaError:
        return Settings()
