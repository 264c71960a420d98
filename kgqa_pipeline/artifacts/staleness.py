"""Whether a receipt still holds: the one test for the stages of a build and the steps of an evaluation."""

from kgqa_pipeline.artifacts.hashing import code_version
from kgqa_pipeline.artifacts.store import Receipt, Store


def readable_receipt(store: Store, stage: str, key: str = "") -> Receipt | None:
    """Stale or not, if this code wrote it. What another release kept in it may have another shape."""
    receipt = store.receipt(stage, key)
    return receipt if receipt and receipt.inputs.get("the code") == code_version() else None


def why_stale(store: Store, receipt: Receipt | None, inputs: dict[str, str]) -> str | None:
    """As far as can be told without asking its facts again."""
    if receipt is None:
        return "it has not been built"
    if changed := [name for name in inputs if inputs[name] != receipt.inputs.get(name)]:
        return f"{changed[0]} changed"
    if not receipt.final:
        return "it was left unfinished"
    intact = store.holds(receipt.output) and (not receipt.facts or store.holds(receipt.facts))
    return None if intact else "its stored result is missing or damaged"
