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
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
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
        for worker in self._running:
            _stop(*worker)

    def start(self, job: Callable[[], Result]) -> None:
        forked = can_fork()
        context = multiprocessing.get_context("fork" if forked else "spawn")
        try:
            ours, theirs = context.Pipe()
            arguments = (job if forked else None, theirs)
            process = context.Process(target=_work, args=arguments, daemon=True)  # type: ignore[attr-defined]
            with theirs, _interrupts_held(forked=forked):
                process.start()
                self._running.append((process, ours))
        except OSError:  # The system allows no more processes.
            self._done.append(job())
            return
        # As an argument, a large job would have us wait for ever on a worker that died starting.
        if not forked:
            with suppress(OSError):  # `results` tells of that death.
                ours.send(job)

    def busy(self) -> int:
        """How many are still at work. The others are let go, and their memory with them."""
        for worker in [worker for worker in self._running if worker[1].poll()]:
            self._finish(*worker)
        return len(self._running)

    def results(self) -> list[Result]:
        """Waits for them all."""
        for worker in list(self._running):
            self._finish(*worker)
        return self._done

    def _finish(self, process: BaseProcess, pipe: Connection) -> None:
        """Raises the `InputError` that stopped a worker."""
        try:
            problems, result = pipe.recv()
        except (EOFError, OSError):
            hint = "If the computer ran out of memory, close other programs and build again."
            message = "one of the build's processes ended before its work was done"
            raise refusal("worker", Origin("clubrank"), message, hint) from None
        if problems:
            raise InputError(problems)
        self._done.append(result)
        _stop(process, pipe)
        self._running.remove((process, pipe))


def _stop(process: BaseProcess, pipe: Connection) -> None:
    process.kill()
    process.join()
    pipe.close()


@contextmanager
def _interrupts_held(*, forked: bool) -> Iterator[None]:
    """Ctrl-C waits until we know of the new worker, which inherits this and so never sees it."""
    if sys.platform == "win32":
        yield
        return
    if not forked:
        resource_tracker.ensure_running()  # Started along with the worker, it would lift the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(job: Callable[[], Result] | None, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()
    # Either the parent is gone, or it will say what became of us.
    with suppress(ConnectionError, MemoryError):
        try:
            pipe.send(([], (job or _sent_job(pipe))()))
        except InputError as error:
            pipe.send((list(error.problems), None))


def _sent_job(pipe: Connection) -> Callable[[], object]:
    try:
        job: Callable[[], object] = pipe.recv()
    except (EOFError, OSError):
        sys.exit(1)
    return job


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
