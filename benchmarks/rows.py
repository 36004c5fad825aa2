"""What the benchmarks have in common: their data, and the rows of their table."""

import os
import shutil
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks import federation, hugo, pgn_games
from benchmarks.measuring import Run, run


class Row(NamedTuple):
    work: str
    peer: str
    ours: float
    theirs: float
    """In seconds."""
    target: str = ""
    note: str = ""

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        faster = "faster" in self.target
        shown = f"{1 / ratio:.1f}× faster" if faster else f"{ratio:.2f}× the time"
        cells = self.work, self.peer, f"{self.ours:.2f}", f"{self.theirs:.2f}", shown, self.target
        return f"| {' | '.join(cells)} |"


class MissingPeerError(Exception):
    pass


def program(name: str) -> str:
    # Debian keeps pgn-extract among the games.
    if found := shutil.which(name) or shutil.which(name, path="/usr/games"):
        return found
    raise MissingPeerError(name)


def agree(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"The answers differ: {what}.")


@dataclass
class Bench:
    folder: Path
    players: int
    """Of S."""
    repeats: int

    @property
    def pgn_count(self) -> int:
        return self.players * 25

    def results(self, players: int) -> Path:
        """Data is kept between runs, as it takes minutes to make."""
        path = self.folder / f"swisses-{players}.csv"
        if not path.exists():
            federation.write(players, self.folder / "unfinished")
            (self.folder / "unfinished").rename(path)
        return path

    @cached_property
    def pgn(self) -> tuple[Path, Path]:
        online, offline = (self.folder / f"{name}-{self.pgn_count}.pgn" for name in ("on", "off"))
        if not online.exists():
            pgn_games.write(self.pgn_count, self.folder / "unfinished", offline)
            (self.folder / "unfinished").rename(online)
        return online, offline

    @cached_property
    def hugo_site(self) -> Path:
        hugo.write(self.players, self.folder / f"hugo-{self.players}")
        return self.folder / f"hugo-{self.players}"

    @property
    def site(self) -> Path:
        return self.folder / "site"

    def clear_site(self) -> None:
        shutil.rmtree(self.site, ignore_errors=True)
        if hasattr(os, "sync"):  # One run's writing mustn't slow the next.
            os.sync()

    def build(self, source: Path, *flags: object, warm: bool = False, weigh: bool = False) -> Run:
        arguments = "build", source, "-qo", self.site, *flags
        return self.run("stages", *arguments, warm=warm, weigh=weigh)

    def run(self, module: str, *arguments: object, warm: bool = False, weigh: bool = False) -> Run:
        cache = self.folder / "cache"
        if not warm:
            shutil.rmtree(cache, ignore_errors=True)
        self.clear_site()
        command = [sys.executable, "-m", f"benchmarks.{module}", *arguments]
        return run(command, weigh=weigh, env={**os.environ, "CLUBRANK_CACHE": str(cache)})

    def described(self, build: Run) -> str:
        size = sum(path.stat().st_size for path in self.site.rglob("*") if path.is_file())
        stages = ", ".join(build.output.splitlines())
        return f"{build.megabytes:,.0f} MB of memory, a site of {size / 1e6:,.0f} MB; {stages}"
