"""The split that a template's id gives it."""

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.settings import Split, SplitSettings

_USUAL = SplitSettings()


def split_by_id(template_id: str, shares: SplitSettings = _USUAL) -> Split:
    """Choosing templates goes by the usual shares, so that a change of the shares rebuilds no class."""
    point = keyed("split", template_id) % 100
    return "train" if point < shares.train else "dev" if point < 100 - shares.test else "test"
