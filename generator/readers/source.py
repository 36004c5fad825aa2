"""A file as readers see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from generator.model.problems import Origin
from generator.readers.decoding import decode
from generator.readers.sheets import Sheet, split_text


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """What club.toml says about a file that would otherwise be ambiguous."""

    format: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """A meaning, such as `player1`, and the header that has it in this file."""
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    values: Literal["places", "scores", "low-scores"] | None = None
    opening_plies: int = 12
    """How much to check of a game that is replayed on its server."""


def _unwatched(share: float) -> None:
    """Nobody is shown the progress."""


@dataclass
class Source:
    path: str
    """As messages show it, with forward slashes."""
    data: bytes
    options: ReadOptions = field(default_factory=ReadOptions)
    progress: Callable[[float], None] = _unwatched
    """A slow reader tells, now and then, what share of the file it has read."""

    @cached_property
    def text(self) -> str:
        """Decoded, with `\\n` for every line end. Raises `InputError` if it is not text."""
        return decode(self.data, self.path, self.options.encoding)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def sheets(self) -> list[Sheet]:
        """The file as tables. Text is one sheet."""
        return [split_text(self.lines)]

    def at(self, line: int = 0) -> Origin:
        return Origin(self.path, line)
