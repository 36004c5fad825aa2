"""The club: every file's results as one history, with each person known once."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.dates import Date
from generator.model.names import surname_order
from generator.model.results import Entry, Meeting


@dataclass(slots=True, eq=False)
class Player:
    """One person. Compared by identity, so a set of players has no stable order: use a dict."""

    name: str
    """The name to show; no two players share one."""
    slug: str = ""
    """Empty for someone with no page and no place in a list."""
    start: float | None = None
    """Their own first rating, from the roster."""
    guest: bool = False
    """An online opponent, who plays at the rating in the game's tags."""
    owner: bool = False
    """Has a personal online export among the files."""
    filed_as: str = ""
    """A spelling that shows the surname better than `name` does: `Alsina Leal, Daniel`."""

    @property
    def by_surname(self) -> tuple[str, ...]:
        """The key for sorting by name."""
        return (*surname_order(self.filed_as or self.name), self.name)


class Correction(NamedTuple):
    """What corrections.csv changed in a contest."""

    changes: tuple[str, ...]
    """Any of `void`, `result` and `player`."""
    note: str


@dataclass(slots=True, eq=False, kw_only=True)
class Contest(Meeting[Player]):
    """A meeting between the club's players, played or not."""

    number: int = 0
    """Its place in rating order, from 0."""
    event: "Event | None" = None
    seats: tuple[int, ...] = ()
    """Each side's number in the section's start list, where there is one."""
    lists: tuple[str, ...] = ()
    """The rating lists that count it."""
    weight: float = 1.0
    """How much it counts in ratings, beside an ordinary game."""
    file: str = ""
    """What the site calls its file. `origin` is for messages: it may show the builder's folders."""
    correction: Correction | None = None


@dataclass(slots=True, eq=False)
class Section:
    """Those who played among themselves at an event. Often the only one, with no name."""

    name: str
    entries: list[Entry[Player]] = field(default_factory=list)
    """The source's start list, if it has one."""
    all_play_all: bool = False
    """The source says so."""
    contests: list[Contest] = field(default_factory=list)
    """Played or not, in rating order."""


@dataclass(slots=True, eq=False)
class Event:
    """A tournament, a match or a game night."""

    name: str
    slug: str = ""
    first_date: Date = ""
    last_date: Date = ""
    sections: list[Section] = field(default_factory=list)
    spellings: dict[tuple[Player, ...], str] = field(default_factory=dict)
    """Each side as the source writes it, in the source's order."""


@dataclass(slots=True)
class Club:
    players: list[Player]
    """Guests too, in the order of their first appearance."""
    contests: list[Contest]
    """The played ones, in rating order."""
    events: list[Event]
    """Oldest first."""
    voided: list[Contest] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)
    """Those that have a game, in club.toml's order."""

    @property
    def updated(self) -> Date:
        """The date of the latest result."""
        return self.contests[-1].date if self.contests else ""
