"""Facts: the questions that a stage puts to the graph and the lexicon, recorded with a hash of each reply.

A stage learns about the graph only through methods marked `@fact`. Its result is still right after an edit if every
fact it read has the same hash, so staleness needs no list of dependencies kept by hand.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast

from kgqa_pipeline.artifacts.hashing import digest

# The method's name, then its arguments, which must be JSON scalars.
Read = tuple[Any, ...]
Method = TypeVar("Method", bound=Callable[..., Any])

_reads: ContextVar[dict[Read, str] | None] = ContextVar("reads", default=None)


@dataclass(slots=True)
class _Known:
    reply: Any
    hash: str = ""
    # The last recording that has it.
    recorded_in: dict[Read, str] | None = None


class FactSource:
    # It starts the names of its facts, where two sources are of one class.
    fact_prefix = ""

    def __init__(self) -> None:
        self.known_facts: defaultdict[str, dict[tuple[Any, ...], _Known]] = defaultdict(dict)

    def take(self, method: Callable[..., Any], *arguments: Any, reply: Any) -> None:
        """From now on the fact has this reply, which an earlier stage worked out."""
        known = self.known_facts[method.__name__]
        if arguments not in known or known[arguments].reply is not reply:
            known[arguments] = _Known(reply)


def fact(method: Method) -> Method:
    """Remembers the reply and records the read. A reply is hashed by its `digest`, or else by its repr."""
    name = method.__name__

    @wraps(method)
    def recorded(source: FactSource, *arguments: Any) -> Any:
        if (known := source.known_facts[name].get(arguments)) is None:
            outer = _reads.set(None)  # Only the reply matters, not what it was worked out from.
            try:
                known = source.known_facts[name][arguments] = _Known(method(source, *arguments))
            finally:
                _reads.reset(outer)
        reads = _reads.get()
        if reads is not known.recorded_in and reads is not None:
            known.hash = known.hash or (getattr(known.reply, "digest", None) or digest(known.reply))[:16]
            reads[source.fact_prefix + name, *arguments], known.recorded_in = known.hash, reads
        return known.reply

    return cast(Method, recorded)


@contextmanager
def recording() -> Iterator[dict[Read, str]]:
    reads: dict[Read, str] = {}
    outer = _reads.set(reads)
    try:
        yield reads
    finally:
        _reads.reset(outer)


def first_changed(earlier: Iterable[tuple[Read, str]], sources: Iterable[FactSource]) -> Read | None:
    """Asks again in the order first asked, so a fact about something that is gone is never reached."""
    methods = {
        source.fact_prefix + name: getattr(source, name)
        for source in sources
        for name in dir(type(source))
        if _is_fact(source, name)
    }
    with recording() as now:
        for read, known in earlier:
            if method := methods.get(read[0]):
                method(*read[1:])
            if now.get(read) != known:
                return read
    return None


def _is_fact(source: FactSource, name: str) -> bool:
    return hasattr(getattr(type(source), name), "__wrapped__")
