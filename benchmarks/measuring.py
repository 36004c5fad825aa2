"""Wall time and memory, of a function or of a command."""

import gc
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

import psutil

Answer = TypeVar("Answer")


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The most that the process and its workers held together, shared pages counted once."""
    output: str


def timed(
    work: Callable[[], Answer], repeats: int = 1, *, collecting: bool = False
) -> tuple[float, Answer]:
    """The best time. The collector is off, as it is in a build, and for the peers too."""
    best = float("inf")
    for _ in range(repeats):
        gc.collect()
        if not collecting:
            gc.disable()
        started = time.perf_counter()
        answer = work()
        best = min(best, time.perf_counter() - started)
        gc.enable()
    return best, answer


def run(command: Sequence[object], *, weigh: bool = False, **options) -> Run:
    """Memory is looked at only if asked for, and less often the more it is: looking takes time."""
    started, peak = time.perf_counter(), 0
    arguments = list(map(str, command))
    with psutil.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=max(0.5, peak / 1e9) if weigh else None)
                break
            except subprocess.TimeoutExpired:
                peak = max(peak, _held(process))
        seconds = time.perf_counter() - started
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, arguments, output)
    return Run(seconds, peak / 1e6, output)


def _held(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.Error):
        for one in (process, *process.children(recursive=True)):
            memory = one.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total
