"""Teams, and what a source says of them beside their players' games."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from generator.model.dates import Date
from generator.model.free_text import VETTED, Vetted
from generator.model.problems import Origin

BOARD_TIEBREAKS = ("BC", "TBR", "BBE")
"""These can decide a drawn match."""
TEAM_TIEBREAKS = ("GP", "EDE", "EMMSB", "EMGSB", "EMGSB-C1", "EGMSB", "EGGSB", *BOARD_TIEBREAKS)


@dataclass(frozen=True, slots=True, kw_only=True)
class TeamEntry:
    """A team, with the totals and the rank that the source states."""

    name: str
    match_points: float | None = None
    game_points: float | None = None
    rank: int | None = None


@dataclass(slots=True, eq=False, kw_only=True)
class TeamResult:
    """A board or a whole match for which no player is named: a fixture, a default or a bye."""

    origin: Annotated[Origin, VETTED]
    teams: tuple[str, ...]
    """One team for a bye."""
    number: int = 0
    """The board's, or 0."""
    has_home: bool = False
    is_alone: bool = False
    """Whether the source shows that its match has no boards."""
    date: Date = ""
    round: str = ""
    shares: tuple[float, ...] = ()
    """1, ½ or 0 for each team, where it was decided without play."""
    game_points: tuple[float, ...] = ()
    """Each team's in the whole match, where the source states them."""


@dataclass(slots=True, eq=False, kw_only=True)
class TeamList:
    """What a source says of one section's teams."""

    entries: list[TeamEntry] = field(default_factory=list)
    results: list[TeamResult] = field(default_factory=list)
    match_points: tuple[float, ...] = ()
    """For a win, a draw and a loss, if it states them."""
    rounds: int = 0
    """How many are planned, if it says."""


class Board(NamedTuple):
    """Where a game stands in a match of two teams."""

    teams: tuple[str, ...]
    """Both, in the source's order, also where only one had a player."""
    number: int = 0
    """0 if the source has none."""
    has_home: bool = False
    """Whether the first team is known to be at home."""
    source: TeamList | None = None
    """What else the file says of the section's teams. All its boards share this."""
    day: Date = ""
    """The match's, where the game was played on another."""


class Penalty(NamedTuple):
    """Match points that the club takes from a team, or gives it."""

    team: str
    change: float
    note: str


class Team(NamedTuple):
    """A team of one event."""

    slug: Vetted
    is_own: bool
    """Whether it is one of the club's, among other clubs' teams."""
