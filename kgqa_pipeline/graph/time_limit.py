"""A time limit on Oxigraph, which cannot be interrupted: the work runs in a forked worker that shares the store."""

import faulthandler
import signal
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import Any, Generic, Self, TypeVar

from kgqa_pipeline.plumbing.forks import ForkedWorker

Reply = TypeVar("Reply")


class QueryFailedError(Exception):
    """The message says why, in words that can follow a question's id."""


class QueryTimeoutError(QueryFailedError):
    pass


class TimeLimited(Generic[Reply]):
    """A worker that overruns or crashes is replaced. Use it in a `with` block, from one thread."""

    def __init__(self, job: Callable[..., Reply], seconds: float) -> None:
        self._job, self._seconds = job, seconds
        self._worker: ForkedWorker | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def call(self, *arguments: Any) -> Reply:
        """Raises what the job raises, or QueryFailedError."""
        (reply,) = self.call_each([arguments])
        if isinstance(reply, Exception):
            raise reply
        return reply

    def call_each(self, calls: Sequence[tuple[Any, ...]]) -> list[Reply | Exception]:
        """Each has the whole time limit. The worker goes straight from one to the next, which is much quicker."""
        replies: list[Reply | Exception] = []
        while len(replies) < len(calls):
            worker = self._worker = self._worker or ForkedWorker(self._serve)
            try:
                worker.pipe.send(calls[len(replies) :])
                while len(replies) < len(calls):
                    replies.append(worker.pipe.recv())
            except (EOFError, ConnectionError):
                replies.append(
                    QueryTimeoutError(f"the query took more than {self._seconds:g} s")
                    if worker.wait() == -signal.SIGALRM
                    else QueryFailedError("the query crashed the engine, perhaps for lack of memory")
                )
                self.close()
        return replies

    def close(self) -> None:
        if self._worker:
            worker, self._worker = self._worker, None
            worker.close()

    def _serve(self, pipe: Connection) -> None:
        faulthandler.disable()
        # The kernel ends the worker when its time is up, whatever the job is doing.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        while True:
            for arguments in pipe.recv():
                signal.setitimer(signal.ITIMER_REAL, self._seconds)
                reply = self._reply(arguments)
                signal.setitimer(signal.ITIMER_REAL, 0)
                pipe.send(reply)

    def _reply(self, arguments: tuple[Any, ...]) -> Reply | Exception:
        try:
            return self._job(*arguments)
        except Exception as error:
            return error
