"""A pool of forked processes, which inherit all that was computed before it was made."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, Generic, Self, TypeVar

from generator.model.problems import Origin, input_error

Job = TypeVar("Job")
Done = TypeVar("Done")

MAX_PROCESSES = 4
"""The most processes to run. Each takes memory, and with more, reading the files would dominate."""

_inherited_work: Callable[[Any], Any]
"""In a worker, the function that does its jobs."""


def cores(most: int = MAX_PROCESSES) -> int:
    """Returns how many processes are worth running here."""
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, most)


def can_fork() -> bool:
    """Tells whether a fork is safe: only on Linux, and with no thread that might hold a lock."""
    return sys.platform == "linux" and threading.active_count() == 1


class Workers(Generic[Job, Done]):
    """Runs `work` on jobs in `count` processes, none of which outlives the block or its parent.

    Where no process can be forked, `submit` does the job itself.
    """

    def __init__(self, count: int, work: Callable[[Job], Done]) -> None:
        self._count, self._work = count, work
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[multiprocessing.process.BaseProcess] = set()
        self._futures: list[Future[Done]] = []
        self._done: list[Done] = []

    def __enter__(self) -> Self:
        if self._count and can_fork():
            try:
                self._fork()
            except (OSError, NotImplementedError):  # No more processes, or no semaphores.
                self._stop()
            except BaseException:
                self._stop()
                raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def submit(self, job: Job) -> None:
        """Queues a job for the next idle worker."""
        if self._pool is None:
            self._done.append(self._work(job))
            return
        with _explaining_lost_worker():
            self._futures.append(self._pool.submit(_run_job, job))

    def results(self) -> Iterator[Done]:
        """Yields the result of each job in turn. Raises the `InputError` that stopped one."""
        yield from self._done
        for future in self._futures:
            with _explaining_lost_worker():
                done = future.result()
            yield done

    def _fork(self) -> None:
        others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("fork")
        with _interrupts_held():
            try:
                self._pool = ProcessPoolExecutor(self._count, context, _start_worker, (self._work,))
                self._pool.submit(int)  # The pool forks on its first job.
            finally:
                self._processes = set(multiprocessing.active_children()) - others

    def _stop(self) -> None:
        # The pool would wait for running jobs, and for idle workers to free their memory.
        for process in self._processes:
            process.kill()
        if self._pool:
            self._pool.shutdown()
        for process in self._processes:
            process.join()
        self._pool, self._processes = None, set()


@contextmanager
def tickets(count: int) -> Iterator[Iterator[int]]:
    """Yields the numbers below `count`, a few hundred, for processes forked in the block to share.

    Each number goes to whichever process asks first. A pipe needs no lock, which a kill could keep.
    """
    source, sink = os.pipe()
    try:
        os.write(sink, b"".join(number.to_bytes(2) for number in range(count)))
        os.close(sink)
        yield map(int.from_bytes, iter(lambda: os.read(source, 2), b""))
    finally:
        os.close(source)


@contextmanager
def _explaining_lost_worker() -> Iterator[None]:
    try:
        yield
    except (BrokenExecutor, MemoryError):
        hint = "If the computer ran out of memory, close other programs and build again."
        message = "one of the build's processes ended before its work was done"
        raise input_error("worker", Origin("clubrank"), message, hint) from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Delays Ctrl-C until we know of the new workers. They inherit the hold, and never see it."""
    assert sys.platform == "linux"
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _inherited_work
    _inherited_work = work
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _run_job(job: object) -> Any:
    return _inherited_work(job)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
