"""Other processes to share a build's work.

On Linux a worker is forked, and so has all that was computed before it started. Elsewhere it starts
afresh and is sent its job, which must therefore be something that pickle can carry.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, Self, TypeVar

from generator.model.problems import InputError, Origin, refusal

Result = TypeVar("Result")

MOST = 4
"""Each takes memory, and with more of them the reading of the files would be most of the time."""


def cores() -> int:
    """How many processes are worth running here."""
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, MOST)


def can_fork() -> bool:
    """A fork is safe only without threads, one of which might hold a lock."""
    return sys.platform == "linux" and threading.active_count() == 1


class Workers(Generic[Result]):
    """No worker outlives the `with` block, or the process that started it."""

    def __init__(self) -> None:
        self._running: list[tuple[BaseProcess, Connection]] = []
        self._done: list[Result] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process, _pipe in self._running:
            process.kill()
        for process, pipe in self._running:
            process.join()
            pipe.close()

    def start(self, job: Callable[[], Result]) -> None:
        context = multiprocessing.get_context("fork" if can_fork() else "spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(job, theirs), daemon=True)  # type: ignore[attr-defined]
        try:
            process.start()
        except OSError:  # The system allows no more processes.
            self._done.append(job())
        else:
            self._running.append((process, ours))
        theirs.close()

    def results(self) -> Iterator[Result]:
        """Waits for each. Raises the `InputError` that stopped one."""
        yield from self._done
        for _, pipe in self._running:
            try:
                problems, result = pipe.recv()
            except (EOFError, OSError):
                hint = "If the computer ran out of memory, close other programs and build again."
                message = "one of the build's processes ended before its work was done"
                raise refusal("worker", Origin("clubrank"), message, hint) from None
            if problems:
                raise InputError(problems)
            yield result


def _work(job: Callable[[], Result], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()
    try:
        pipe.send(([], job()))
    except InputError as error:
        pipe.send((list(error.problems), None))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
