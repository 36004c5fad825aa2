"""Results as a reader finds them in one file, before names are matched to players."""

import re
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Annotated, Generic, NamedTuple

from generator.model.dates import Date
from generator.model.free_text import VETTED, Vetted
from generator.model.problems import Origin, Problems
from generator.model.sides import Side, Who
from generator.model.teams import Board
from generator.model.terminations import Termination


@lru_cache(maxsize=1 << 16)
def round_number(name: str) -> float:
    """Returns a round's sort key: 10 for `Round 10`, 0 for none, infinity for one like `Final`."""
    digits = re.search("[0-9]{1,9}", name)
    return int(digits[0]) if digits else float("inf") if name else 0


class Outcome(Enum):
    """What became of a pairing or a round. Only a played one is ever rated."""

    PLAYED = "played"
    FORFEIT = "forfeit"
    """Has one side only where the file doesn't name the opponent."""
    BYE = "bye"
    """Worth 1 when the pairing gave it, ½ when the player asked for it."""
    ABSENT = "absent"
    """Not paired, and no points."""
    UNFINISHED = "unfinished"
    """Paired, but with no result that can be rated."""
    UNRATED = "unrated"
    """Counts as a game in its event but not in ratings, such as a game shorter than one move."""
    VOID = "void"
    """Struck out by a correction."""


GAME_OUTCOMES = (Outcome.PLAYED, Outcome.UNRATED)
_PLAYED = Outcome.PLAYED  # An enum is slow to look up.


class Entrant(NamedTuple):
    """A person as one file names them."""

    name: str
    ids: tuple[str, ...] = ()
    """Each with its federation in front: `fide:1503014`, `uscf:15445895`."""
    start_number: int = 0
    """Their number in the section's start list, if the file has one."""
    guest: bool = False
    """Whether they were met on a server, and are no member as far as this file shows."""


EVALUATED_PLIES = 20
"""How far into a game mistakes are looked for, and so the fewest half-moves that are kept."""
BETTER_PLIES = 6
"""The length of a line that shows a better move."""
MATE = 100_000
"""A mate in n moves counts as this many centipawns, less n."""
CLOCK_MOVE = 20
"""The move after which the clocks are read."""


@dataclass(frozen=True, slots=True)
class ChessGame:
    """What a PGN game adds to its result."""

    tags: Annotated[dict[str, str], VETTED]
    moves: tuple[Vetted, ...]
    """The main line in standard SAN, checked, up to the first illegal move."""
    uci: tuple[Vetted, ...]
    """The same in UCI, with a second part for castling (`e1g1,h1f1`) or en passant (`e5d6,d5`)."""
    fingerprint: Vetted
    """Equal for games with the same whole main line, comments aside; empty with no moves."""
    standard: bool
    """Whether it is ordinary chess from the initial position."""
    url: Vetted = ""
    """The game's own address on Lichess or Chess.com."""
    opening_only: bool = False
    """Whether only the first moves are kept, as a game with a `url` is replayed on its server."""
    server: Vetted = ""
    """`Lichess` or `Chess.com`, if it was played there. A broadcast game was not."""
    speed: Vetted = ""
    """`ultrabullet`, `bullet`, `blitz`, `rapid`, `classical`, `correspondence`, or unknown."""
    plies: int = 0
    """How many half-moves are written, kept or not."""
    termination: Termination = Termination.UNSTATED
    """How it ended, if it was played on a server."""
    starting_seconds: int = 0
    """What each clock began with, if it was played on a server and has `clocks`."""
    clocks: tuple[float, ...] = ()
    """The seconds that White and Black had left after move `CLOCK_MOVE`, if both are known."""
    evaluations: tuple[int | None, ...] = ()
    """Centipawns for White after each of the first `EVALUATED_PLIES`, from `%eval` comments, with
    None where a move has none. Empty if none of them has one, or the game isn't `standard`."""
    better_lines: Annotated[dict[int, tuple[str, ...]], VETTED] = field(default_factory=dict)
    """By a move's index, the line that a game with evaluations gives in its place: checked SAN."""
    lichess_system: Vetted = ""
    """`arena` or `swiss`, if its file is that tournament's own and not one person's export."""


@dataclass(slots=True, eq=False)
class Meeting(Generic[Who]):
    """A game, a contest of more sides, or a round that someone didn't play."""

    sides: tuple[Side[Who], ...]
    origin: Annotated[Origin, VETTED]
    outcome: Outcome = Outcome.PLAYED
    date: Date = ""
    time: Vetted = ""
    """`HH:MM:SS`."""
    section: str = ""
    round: str = ""
    """`5` or `Final`, without a board number."""
    game_title: str = ""
    """Which game was played, at a club that plays several."""
    chess: ChessGame | None = None
    date_is_assumed: bool = False
    """Whether `date` comes from club.toml or a neighbouring row, so that it may be another day."""
    weight: float = 1.0
    """How much it counts in ratings, where an ordinary game is 1."""
    board: Board | None = None

    @property
    def played(self) -> bool:
        return self.outcome is _PLAYED

    @property
    def is_duel(self) -> bool:
        """Whether it is one against one."""
        sides = self.sides
        return len(sides) == 2 and len(sides[0].players) == 1 and len(sides[1].players) == 1

    @property
    def coloured(self) -> bool:
        """Whether the first side is known to have had White."""
        return bool(self.sides[0].colour)

    @property
    def players(self) -> list[Who]:
        """Everyone in it, side after side."""
        return [player for side in self.sides for player in side.players]

    @property
    def lineup(self) -> tuple[tuple[Who, ...], ...]:
        """Each side's players."""
        return tuple([side.players for side in self.sides])

    def won_by(self, side: int) -> bool:
        """Tells whether the side of this index took a first place that not everyone shares."""
        return self.sides[side].place == 1 and self.sides[side].points > 0.5


@dataclass(slots=True, eq=False)
class Result(Meeting[Entrant]):
    """A meeting as it was read. What the file doesn't say is left empty."""

    event: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Generic[Who]):
    """One row of a start list or a wall chart, without its rounds."""

    origin: Annotated[Origin, VETTED]
    start_number: int
    players: tuple[Who, ...]
    spelling: Vetted
    """The name as the source has it."""
    state: str = ""
    """State, province or federation."""
    total: float | None = None
    rating: int | None = None
    """Before the event."""
    provisional_games: int | None = None
    rank: int | None = None
    """The final rank, if the source gives one."""


class Scoring(NamedTuple):
    """What an event awards for each result, where its file says so. Keys are 1, ½ and 0."""

    white: dict[float, float]
    black: dict[float, float]
    unplayed: dict[tuple[Outcome, float], float]

    def award(self, outcome: Outcome, points: float, colour: str) -> float:
        """Returns the event's points for a side that got 1, ½ or 0."""
        if outcome in GAME_OUTCOMES:
            return (self.black if colour == "black" else self.white).get(points, points)
        return self.unplayed.get((outcome, points), self.white.get(points, 0.0) if points else 0.0)


@dataclass(slots=True, kw_only=True)
class StartList:
    """A section's players in the file's order. Its results have the same event and section."""

    origin: Origin
    entries: list[Entry[Entrant]]
    event: str = ""
    section: str = ""
    all_play_all: bool = False
    scoring: Scoring | None = None


@dataclass(slots=True, kw_only=True)
class Understanding:
    """How one table of a file was read, or why it was left out."""

    origin: Origin
    last_line: int = 0
    layout: str = ""
    """The format's name. Empty if the table was left out."""
    roles: dict[str, list[str]] = field(default_factory=dict)
    """The columns that have each role, by header or position."""
    unused: list[str] = field(default_factory=list)
    is_guess: bool = False
    left_out_as: str = ""
    """What it was taken for, if that is certainly no results: `standings or members`."""


@dataclass(slots=True)
class Reading:
    """All that was understood of one file."""

    path: str
    format: str = ""
    results: list[Result] = field(default_factory=list)
    """Played or not, in the file's order."""
    start_lists: list[StartList] = field(default_factory=list)
    skipped: int = 0
    """How many lines or games were not understood."""
    duplicates: int = 0
    """How many results also appear elsewhere, and are counted there."""
    voided: int = 0
    in_rating_order: bool = False
    """Whether the rows are in rating order, as in games.csv, so rounds mustn't reorder them."""
    tables: list[Understanding] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)

    @property
    def played(self) -> int:
        """The number of played results."""
        return sum(result.played for result in self.results)

    @property
    def unplayed(self) -> int:
        """The number of other results, such as byes and forfeits."""
        return len(self.results) - self.played
