"""Running the regenerate job in this process, recorded in the instance that the UI reads."""

from uuid import uuid4

import dagster as dg

from kgqa_pipeline.orchestration.home import LOCATION
from kgqa_pipeline.orchestration.instance import with_instance
from kgqa_pipeline.orchestration.jobs import regenerate
from kgqa_pipeline.orchestration.liveness import command_tags, sign_of_life
from kgqa_pipeline.orchestration.resources import PIPELINE
from kgqa_pipeline.stages.pipeline import Pipeline

# The UI lists a job's runs by this tag, which it sets on those that it launches.
_IN_THE_UI = {".dagster/repository": f"__repository__@{LOCATION}"}
_IN_THIS_PROCESS = {"build_classes": {"config": {"on_workers": False}}}


def run_regenerate(pipeline: Pipeline) -> None:
    out = pipeline.project.settings.out

    def run(instance: dg.DagsterInstance) -> None:
        with sign_of_life(instance, run_id := str(uuid4())):
            regenerate.execute_in_process(
                run_id=run_id,
                run_config={"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}, "ops": _IN_THIS_PROCESS},
                instance=instance,
                resources={PIPELINE: pipeline},
                tags=_IN_THE_UI | command_tags(out),
            )

    with pipeline.exclusively():
        with_instance(out, run)
