"""The published graph, as an asset."""

import dagster as dg

from kgqa_pipeline.artifacts.hashing import code_version
from kgqa_pipeline.orchestration.resources import PIPELINE, locked_pipeline
from kgqa_pipeline.settings import Settings
from kgqa_pipeline.stages.declarations import CORPUS
from kgqa_pipeline.stages.publishing import PUBLISHED, Publication, publish


def publishing_assets(settings: Settings) -> list[dg.AssetsDefinition]:
    """None unless publishing is configured."""

    @dg.asset(
        name=PUBLISHED,
        description="The corpus in a triple store, as a named graph with PROV metadata.",
        group_name="corpus",
        deps=[CORPUS],
        code_version=code_version(),
        required_resource_keys={PIPELINE},
    )
    def published_graph(context: dg.AssetExecutionContext) -> dg.MaterializeResult[None]:
        with locked_pipeline(context) as pipeline:
            publication = publish(pipeline.project.settings)
        return dg.MaterializeResult(metadata=_metadata(publication), data_version=dg.DataVersion(publication.corpus))

    return [published_graph] if settings.publish else []


def _metadata(publication: Publication) -> dict[str, str | int | bool]:
    return {
        "endpoint": publication.url,
        "graph": publication.graph,
        "triples": publication.triples,
        "replaced": publication.replaced,
    }
