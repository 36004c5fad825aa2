"""What a kind of source is given, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from generator.cache import Cache
from generator.config.own_tables.roster import Member
from generator.config.settings import SourceEntry
from generator.fetching.answers import FetchError, Validators
from generator.fetching.client import Client
from generator.model.problems import Origin, Problems
from generator.model.progress import Progress


@dataclass(frozen=True)
class Download:
    """The whole new content of one file. Bytes that are stored already change nothing."""

    name: str
    """Its path in the source's folder, with forward slashes.

    A name that begins with a dot holds the kind's own notes, which no build reads. They are stored
    only if all the files before them were, and must not change while the source doesn't.
    The source `official` has one file, `official.csv`, which is the club's own.
    """
    data: bytes = field(repr=False)
    validators: Validators | None = None
    """Those of the answer that it was made from, to be given back by `Stored.validators`."""


class Stored(Protocol):
    """A source's files. Names are as in `Download`."""

    def names(self) -> list[str]:
        """Returns the names of the files of results, in natural order."""

    def read(self, name: str) -> bytes:
        """Returns a file's bytes, which are empty if there is no such file."""

    def validators(self, name: str) -> Validators | None:
        """Returns a file's validators, if it and the source's keys are as when it was stored.

        They are kept in the cache, so a new computer has none.
        """


@dataclass
class FetchJob:
    """One source to fetch."""

    entry: SourceEntry
    origin: Origin
    """The entry's place in club.toml."""
    client: Client
    stored: Stored
    roster: Sequence[Member] = ()
    problems: Problems = field(default_factory=Problems)
    progress: Progress = field(default_factory=Progress)
    folder: Path = Path()
    """The content folder."""
    cache: Cache | None = None
    hide_under: int | None = None

    def warn(self, message: str, hint: str) -> None:
        """Reports something that doesn't make the command fail."""
        self.problems.warning("fetch", self.origin, message, hint)

    def fail(self, error: FetchError) -> None:
        """Reports that a part of the source failed, for a kind that goes on with the rest."""
        self.problems.error("fetch", self.origin, error.message, error.hint)


SourceKind = Callable[[FetchJob], Iterator[Download]]
"""Yields a source's new and changed files. Those yielded before a `FetchError` are still stored.

One that is refused doesn't stop the next, so the newest file is no proof that the older are there.
"""
