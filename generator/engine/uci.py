"""Talks to one engine process, through python-chess."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import chess
import chess.engine

from generator.engine.questions import Answer, EngineFailure, Question, Variation
from generator.model.results import BETTER_PLIES, MATE

Value = TypeVar("Value")

PATIENCE_SECONDS = 30
"""For any answer, on top of the time that the slowest computer would search."""
SLOWEST_NODES_PER_SECOND = 5_000
_OPTIONS = {"Threads": 1, "Hash": 16}
_LONGEST_GREETING = 100_000
_NO_ENGINE = "It may be no UCI chess engine"

# python-chess would print every line that it doesn't understand.
logging.getLogger("chess.engine").addHandler(logging.NullHandler())


class _Protocol(chess.engine.UciProtocol):
    """Keeps the last complaint for a message, and stops reading a program that only babbles."""

    complaint = ""
    fault: Exception | None = None
    _greeting_bytes = 0

    def error_line_received(self, line: str) -> None:
        self.complaint = line.strip() or self.complaint

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        self._greeting_bytes += 0 if self.initialized else len(data)
        if self._greeting_bytes <= _LONGEST_GREETING:
            super().pipe_data_received(fd, data)


def note_fault(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Handles the event loop's exceptions, where python-chess reports an illegal best move."""
    if isinstance(protocol := context.get("protocol"), _Protocol):
        protocol.fault = context.get("exception")


class UciEngine:
    """One process with one thread. Its methods raise `EngineFailure`, and `close` must follow."""

    def __init__(self, program: Path) -> None:
        self._program = program
        self._launch: asyncio.Task[tuple[asyncio.SubprocessTransport, _Protocol]] | None = None
        self._protocol: _Protocol

    async def start(self) -> None:
        """Starts the program, and waits until it is ready."""
        # In a group of its own, it can be ended with all that it starts. And in its own folder,
        # it can't take a club's file for its network.
        launch = _Protocol.popen(str(self._program), setpgrp=True, cwd=self._program.parent)
        self._launch = asyncio.create_task(launch)
        try:
            _, self._protocol = await asyncio.shield(self._launch)
        except OSError as error:
            raise EngineFailure(f"can't be started: {error.strerror}") from None
        try:
            await self._awaited(self._protocol.initialize(), PATIENCE_SECONDS)
        except EngineFailure as failure:
            raise EngineFailure(f"{failure}. {_NO_ENGINE}") from None
        known = {name: value for name, value in _OPTIONS.items() if name in self._protocol.options}
        await self._awaited(self._protocol.configure(known), PATIENCE_SECONDS)

    @property
    def name(self) -> str:
        """The engine's own name, such as `Stockfish 15.1`."""
        return self._protocol.id.get("name") or "UCI"

    @property
    def defaults(self) -> str:
        """Its options as it starts, which name its network."""
        return repr([(option.name, option.default) for option in self._protocol.options.values()])

    async def answer(self, question: Question) -> Answer:
        """Searches a position as if the engine had seen no other."""
        seconds = PATIENCE_SECONDS + question.nodes // SLOWEST_NODES_PER_SECOND
        return await self._awaited(self._search(question), seconds)

    async def close(self) -> None:
        """Ends the process and all that it started, whatever they are doing."""
        if self._launch is None:
            return
        try:
            transport, protocol = await self._launch
        except OSError:
            return
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(transport.get_pid(), signal.SIGKILL)
            # `transport.close` would reap it behind the back of asyncio, which then complains.
            await asyncio.wait([protocol.returncode], timeout=1)
        transport.close()
        await asyncio.wait([protocol.returncode], timeout=PATIENCE_SECONDS)

    async def _search(self, question: Question) -> Answer:
        board = chess.Board(question.epd)
        only = [board.parse_san(question.only)] if question.only else None
        width = min(question.width, board.legal_moves.count())
        analysis = await self._protocol.analysis(
            board,
            chess.engine.Limit(nodes=question.nodes),
            multipv=width,
            game=object(),  # A new game clears the hash.
            info=chess.engine.INFO_SCORE | chess.engine.INFO_PV,
            root_moves=only,
        )
        lines = [info async for info in analysis if "score" in info and info.get("pv")]
        completed = last_iteration(lines, width)
        if not completed:
            raise EngineFailure("gave no evaluation")
        if only and completed[0]["pv"][:1] != only:
            raise EngineFailure("can't search a single move (UCI's `searchmoves`)")
        return [_variation(board, info) for info in completed]

    async def _awaited(self, work: Coroutine[Any, Any, Value], seconds: int) -> Value:
        task = asyncio.create_task(work)
        try:
            # Second by second, so that the time for which the build is suspended doesn't count.
            for _ in range(seconds):
                await asyncio.wait([task], timeout=1)
                if task.done():
                    return task.result()
                if self._protocol.fault:
                    raise chess.engine.EngineError(self._protocol.fault)
                if self._protocol.returncode.done():
                    raise chess.engine.EngineTerminatedError
        except chess.engine.EngineTerminatedError:
            raise EngineFailure(self._how_it_ended()) from None
        except chess.engine.EngineError as error:
            raise EngineFailure(f"doesn't work as expected: {error}") from None
        finally:
            task.cancel()
        raise EngineFailure(f"didn't answer within {seconds} seconds")

    def _how_it_ended(self) -> str:
        transport = self._protocol.transport
        status = (transport.get_returncode() if transport else None) or 0
        how = f"by signal {-status}" if status < 0 else f"with exit status {status}"
        complaint = self._protocol.complaint[:200]
        return f"ended unexpectedly, {how}" + (f', saying "{complaint}"' if complaint else "")


def last_iteration(lines: list[chess.engine.InfoDict], width: int) -> list[chess.engine.InfoDict]:
    """Returns the lines of the last iteration that an engine completed, best first, if any.

    The limit on nodes may cut an iteration short. What the engine said during that one is left
    out, as it says more when it is slow, and the answer mustn't depend on the clock.
    """
    latest: dict[int, chess.engine.InfoDict] = {}
    by_depth: dict[int, list[chess.engine.InfoDict]] = {}
    report: list[chess.engine.InfoDict] = []
    for line in lines:
        latest[line.get("multipv", 1)] = line
        if line.get("multipv", 1) == width == len(latest):
            report = [latest[rank] for rank in sorted(latest)]
            if _is_complete(report):
                by_depth[line.get("depth", 0)] = report
    # With several lines, the last report may hold scores from a search that never ended.
    if width == 1 and _is_complete(report):
        return report
    cut_short = max((line.get("depth", 0) for line in report), default=0)
    earlier = [depth for depth in by_depth if depth < cut_short]
    return by_depth.get(max(earlier, default=cut_short), [])


def _is_complete(lines: list[chess.engine.InfoDict]) -> bool:
    """Tells whether these are exact evaluations of different moves, all at one depth."""
    return (
        not any(line.get("lowerbound") or line.get("upperbound") for line in lines)
        and len({line.get("depth") for line in lines}) == 1
        and len({line["pv"][0] for line in lines}) == len(lines)
    )


def _variation(board: chess.Board, info: chess.engine.InfoDict) -> Variation:
    board = board.copy()
    moves = tuple(board.san_and_push(move) for move in info["pv"][:BETTER_PLIES])
    return Variation(info["score"].relative.score(mate_score=MATE), moves)
