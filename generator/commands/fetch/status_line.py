"""Shows how a fetch is getting on."""

import shutil
import sys
import time

import typer

from generator.commands.messages import harmless
from generator.fetching.fetch_progress import FetchProgress

_REDRAW_SECONDS = 0.1
_LOG_SECONDS = 30


class StatusLine(FetchProgress):
    """Rewrites one line on a terminal, and adds one to a log now and then.

    It is no bar, because servers seldom say how much is to come.
    """

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._stage, self._count, self._shown = "", "", ""
        self._total: int | None = None
        self._bytes, self._drawn = 0, time.monotonic()

    def begin(self, stage: str, total: int | None = None) -> None:
        self._stage, self._total, self._count = stage, total, ""
        self._draw(at_once=self._is_terminal)

    def reach(self, done: int, share_of_next: float = 0) -> None:
        self._count = f", {done:,} of {self._total:,}" if self._total else f", {done:,}"
        self._draw()

    def receive(self, size: int) -> None:
        self._bytes += size
        self._draw()

    def wait(self, seconds: float, host: str) -> None:
        self._erase()
        typer.echo(harmless(f"{host} is busy: waiting {seconds:.0f} s."), err=True)

    def end_source(self) -> None:
        """Makes way for what is printed of a source."""
        self._erase()
        self._bytes = 0

    def _erase(self) -> None:
        if self._shown:
            typer.echo(f"\r{' ' * len(self._shown)}\r", err=True, nl=False)
        self._shown = ""

    def _draw(self, *, at_once: bool = False) -> None:
        pause = _REDRAW_SECONDS if self._is_terminal else _LOG_SECONDS
        if not at_once and time.monotonic() - self._drawn < pause:
            return
        self._drawn = time.monotonic()
        size = f", {self._bytes // 1000:,} kB" if self._bytes >= 1000 else ""
        line = harmless(f"{self._stage}{self._count}{size} …")
        self._erase()
        if self._is_terminal:
            line = self._shown = line[: shutil.get_terminal_size().columns - 1]
        typer.echo(line, err=True, nl=not self._is_terminal)
