"""Runs several engines at once, none of which outlives the pool."""

import asyncio
import math
import signal
import threading
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import Future, as_completed
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import FrameType
from typing import Any, Self, TypeVar

from generator.engine.questions import Answer, Question
from generator.engine.uci import UciEngine, note_fault

Value = TypeVar("Value")

_NODES_WORTH_A_START = 200_000
"""An engine takes about as long to start as to search these."""


class EnginePool:
    """Up to `most` engines, started as the work calls for them. Failures are `EngineFailure`s.

    They are driven from a thread, since a notebook's main thread has an event loop of its own.
    """

    def __init__(self, program: Path, most: int) -> None:
        self._program, self._most = program, most
        self._engines: list[UciEngine] = []
        self._idle: asyncio.Queue[UciEngine] = asyncio.Queue()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(note_fault)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._cleanup.enter_context(_cleaning_up_on_termination())
        self._thread.start()
        self._cleanup.callback(self._close)
        return self

    def __exit__(self, *failure: Any) -> None:
        self._cleanup.__exit__(*failure)

    def first(self) -> UciEngine:
        """Returns an engine that is ready, to ask who it is."""
        self._submit(self._grow(1)).result()
        return self._engines[0]

    def answers(self, questions: Sequence[Question]) -> Iterator[tuple[Question, Answer]]:
        """Yields each question with its answer, in the order in which they are found."""
        worth = math.ceil(sum(question.nodes for question in questions) / _NODES_WORTH_A_START)
        self._submit(self._grow(min(self._most, len(questions), worth))).result()
        # The longest go first, so that no engine is left alone with one at the end.
        ordered = sorted(questions, key=lambda question: -question.nodes)
        asked = {self._submit(self._answer(question)): question for question in ordered}
        for future in as_completed(asked):
            yield asked[future], future.result()

    def _submit(self, work: Coroutine[Any, Any, Value]) -> Future[Value]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _grow(self, count: int) -> None:
        new = [UciEngine(self._program) for _ in range(count - len(self._engines))]
        self._engines += new
        await asyncio.gather(*(engine.start() for engine in new))
        for engine in new:
            self._idle.put_nowait(engine)

    async def _answer(self, question: Question) -> Answer:
        engine = await self._idle.get()
        answer = await engine.answer(question)
        self._idle.put_nowait(engine)
        return answer

    async def _end_engines(self) -> None:
        await asyncio.gather(*(engine.close() for engine in self._engines))
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def _close(self) -> None:
        self._submit(self._end_engines()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        # Python 3.11 waits for each process in a thread, beside which workers can't be forked.
        for thread in threading.enumerate():
            if "waitpid" in thread.name:
                thread.join(timeout=1)


class _Terminated(BaseException):
    """Carries the number of a signal that is to end this process."""


@contextmanager
def _cleaning_up_on_termination() -> Iterator[None]:
    """Lets the block clean up before SIGTERM or SIGHUP ends the process, as it does for Ctrl-C."""

    def interrupt(number: int, _: FrameType | None) -> None:
        raise _Terminated(number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    is_main = threading.current_thread() is threading.main_thread()
    taken = [number for number in numbers if is_main and signal.getsignal(number) is signal.SIG_DFL]
    for number in taken:
        signal.signal(number, interrupt)
    try:
        try:
            yield
        finally:
            for number in taken:
                signal.signal(number, signal.SIG_DFL)
    except _Terminated as terminated:
        signal.raise_signal(terminated.args[0])
        raise
