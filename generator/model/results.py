"""Results as one file tells them, before anyone knows who is who."""

import re
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from generator.model.dates import Date
from generator.model.problems import Origin, Problems

Who = TypeVar("Who")

FIRST_WINS = (1, 2)
SECOND_WINS = (2, 1)
DRAWN = (1, 1)


@cache
def round_number(name: str) -> float:
    """`Round 10` is 10. No round sorts first, and a named one such as `Final` last."""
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
    """Counts as a game in its event but not in ratings, as one shorter than a move does."""
    VOID = "void"
    """Struck out by a correction."""


class Entrant(NamedTuple):
    """A person as one file names them."""

    name: str
    ids: tuple[str, ...] = ()
    """Each with its federation in front: `fide:1503014`, `uscf:15445895`."""
    seat: int = 0
    """Their number in the section's start list, if the file has one."""
    guest: bool = False
    """Met on a server, and no member as far as this file knows."""


@dataclass(frozen=True, slots=True)
class ChessGame:
    """What a PGN game adds to its result."""

    tags: dict[str, str]
    moves: tuple[str, ...]
    """The main line in standard SAN, checked, up to the first illegal move."""
    uci: tuple[str, ...]
    """The same in UCI, with a second part for castling (`e1g1,h1f1`) or en passant (`e5d6,d5`)."""
    fingerprint: str
    """Equal for games with the same whole main line, comments aside; empty with no moves."""
    standard: bool
    """Ordinary chess from the initial position."""
    url: str = ""
    """The game's own address on Lichess or Chess.com."""
    opening_only: bool = False
    """A game that came with a `url` is replayed on its server, so only its first moves are kept."""
    server: str = ""
    """`Lichess` or `Chess.com`, if it was played there. A broadcast game was not."""
    speed: str = ""
    """`ultrabullet`, `bullet`, `blitz`, `rapid`, `classical`, `correspondence`, or unknown."""


@dataclass(slots=True, eq=False, kw_only=True)
class Meeting(Generic[Who]):
    """A game, a contest of more sides, or a round that someone didn't play."""

    origin: Origin
    sides: tuple[tuple[Who, ...], ...]
    """Each side is one person or a team."""
    outcome: Outcome = Outcome.PLAYED
    places: tuple[int, ...] = ()
    """Of a played meeting, by side: lower is better, and equal places are a tie."""
    points: tuple[float, ...] = ()
    """Of any other meeting, by side: 1, ½ or 0."""
    date: Date = ""
    time: str = ""
    """`HH:MM:SS`."""
    section: str = ""
    round: str = ""
    """`5` or `Final`, without a board number."""
    coloured: bool = False
    """The first side is known to have had White."""
    ratings: tuple[float | None, ...] = ()
    """The rating that the file publishes for each side before the meeting."""
    game_title: str = ""
    """Which game was played, at a club that plays several."""
    scores: tuple[float | None, ...] = ()
    """By side, in the game's own units: 11 and 7 at table tennis."""
    chess: ChessGame | None = None

    @property
    def is_duel(self) -> bool:
        """One against one."""
        sides = self.sides
        return len(sides) == 2 and len(sides[0]) == 1 and len(sides[1]) == 1

    def score(self, side: int) -> float:
        """The share of the other sides that this one beat, a tie counting half."""
        places = self.places
        if not places:
            return self.points[side] if self.points else 0.0
        own = places[side]
        if len(places) == 2:
            other = places[1 - side]
            return 1.0 if own < other else 0.5 if own == other else 0.0
        beaten = sum(place > own for place in places)
        return (beaten + (places.count(own) - 1) / 2) / (len(places) - 1)


@dataclass(slots=True, eq=False, kw_only=True)
class Result(Meeting[Entrant]):
    """A meeting as it was read. What the file doesn't say is left empty."""

    event: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Generic[Who]):
    """One row of a start list or a wall chart, without its rounds."""

    origin: Origin
    seat: int
    who: tuple[Who, ...]
    """One person or a team."""
    spelling: str
    """The name as the source has it."""
    state: str = ""
    """State, province or federation."""
    total: float | None = None
    rating: int | None = None
    """Before the event."""
    provisional_games: int | None = None
    rank: int | None = None
    """The final rank, if the source gives one."""


@dataclass(slots=True, kw_only=True)
class StartList:
    """A section's players in the file's order. Its results have the same event and section."""

    origin: Origin
    entries: list[Entry[Entrant]]
    event: str = ""
    section: str = ""
    all_play_all: bool = False


@dataclass(slots=True)
class Reading:
    """All that was understood of one file."""

    path: str
    format: str = ""
    results: list[Result] = field(default_factory=list)
    """Played or not, in the file's order."""
    start_lists: list[StartList] = field(default_factory=list)
    skipped: int = 0
    """Lines or games that were not understood."""
    duplicates: int = 0
    """Results that stand elsewhere too, and count there."""
    voided: int = 0
    in_rating_order: bool = False
    """The rows are in rating order already, as in games.csv, so rounds mustn't reorder them."""
    problems: Problems = field(default_factory=Problems)

    @property
    def played(self) -> int:
        return sum(result.outcome is Outcome.PLAYED for result in self.results)

    @property
    def unplayed(self) -> int:
        return len(self.results) - self.played
