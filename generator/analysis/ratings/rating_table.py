"""What every rating system gives: a row for each member in each game, and so each one's history."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import (
    ContestTable,
    Floats,
    Ints,
    joined_ranges,
    starts_of,
    taken,
)
from generator.model.club import Adjustment, Contest, Event, Partners, Player
from generator.model.dates import Date
from generator.model.seasons import Span, whole_date

LOSS, DRAW, WIN = range(3)


class Shift(NamedTuple):
    """What a new season or an adjustment did to one player's rating."""

    cause: Span | Adjustment
    date: Date
    games: int
    """How many of the player's games came before it."""
    before: float
    change: float

    @property
    def after(self) -> float:
        return self.before + self.change

    @property
    def is_adjustment(self) -> bool:
        return isinstance(self.cause, Adjustment)


@dataclass(eq=False, kw_only=True)
class RatingTable:
    """What each game did to each member's rating, as columns.

    The rows are sorted by player and then in the order rated, so a history is a slice of them.
    """

    contests: ContestTable
    """In the order rated, in which an event that is one period stands at its last game."""
    side_rating: Floats
    """For each side in `contests`, its rating before the contest or its period."""
    histories: dict[Player, "History"]
    player: Ints
    """The index in `contests.members`."""
    side: Ints
    """The index in `contests.sides`."""
    date: list[Date]
    """When it was rated: at the end of its event, if that is one period."""
    before: Floats
    change: Floats
    """k × (actual − expected), unless the floor stopped the fall."""
    k: Floats
    actual: Floats
    expected: Floats
    deviation: Floats
    """The deviation afterwards, or 0 in a system that has none. So is `volatility`."""
    volatility: Floats

    @cached_property
    def after(self) -> Floats:
        return self.before + self.change

    @cached_property
    def contest_index(self) -> Ints:
        return self.contests.side_contest[self.side]

    @cached_property
    def contest(self) -> list[Contest]:
        return taken(self.contests, self.contest_index)

    @cached_property
    def played(self) -> list[Date]:
        """The contest's own date."""
        return taken(self.contests.date, self.contest_index)

    @cached_property
    def event(self) -> list[Event | None]:
        return taken(self.contests.column("event"), self.contest_index)

    @cached_property
    def game_title(self) -> list[str]:
        return taken(self.contests.column("game_title"), self.contest_index)

    @cached_property
    def seat(self) -> Ints:
        """The index of the player's side among the contest's own."""
        return self.side - self.contests.first_side[self.contest_index]

    @cached_property
    def result(self) -> bytes:
        """`WIN`, `DRAW` or `LOSS`. Among more sides, a win is a first place that not all share."""
        first = np.where(self.contests.points > 0.5, WIN, DRAW)
        return np.where(self.contests.place > 1, LOSS, first).astype(np.uint8)[self.side].tobytes()

    @cached_property
    def colour(self) -> str:
        """`w`, `b` or `-`."""
        letters = {"white": "w", "black": "b", "": "-"}
        by_side = "".join(map(letters.__getitem__, self.contests.side_column("colour")))
        return np.frombuffer(by_side.encode(), np.uint8)[self.side].tobytes().decode()

    @cached_property
    def opponents(self) -> list[Partners]:
        """The other side, or nobody in a contest of more than two."""
        return taken([*self.contests.partners, ()], self.contests.rival[self.side])

    @cached_property
    def against(self) -> Floats:
        """The mean rating of the other sides."""
        contests, ratings, index = self.contests, self.side_rating, self.contest_index
        others = np.bincount(contests.side_contest, ratings)[index] - ratings[self.side]
        rival = contests.rival[self.side]
        return np.where(rival < 0, others / (contests.side_count[index] - 1), ratings[rival])

    def side_ratings(self, index: int) -> list[float]:
        """Returns the rating of each side of the contest at this index."""
        first, last = self.contests.first_side[index : index + 2]
        ratings: list[float] = self.side_rating[first:last].tolist()
        return ratings

    def rows_in(self, contests: Iterable[Contest]) -> Ints:
        """Returns the rows of those of the contests that the list rates, in the table's order."""
        index_of, (rows, starts) = self.contests.index_of, self._by_contest
        indices = np.array([index_of[c] for c in contests if c in index_of], dtype=np.intp)
        return np.sort(rows[joined_ranges(starts[indices], starts[indices + 1])])

    @cached_property
    def _by_contest(self) -> tuple[Ints, Ints]:
        counts = np.bincount(self.contest_index, minlength=len(self.contests))
        return np.argsort(self.contest_index, kind="stable"), starts_of(counts)


@dataclass(slots=True, eq=False)
class History:
    """A player's rating over time: `start` plus the changes in `rows` and `shifts` is `rating`."""

    table: RatingTable
    rows: slice
    start: float
    rating: float
    shifts: list[Shift]

    @property
    def games(self) -> int:
        return int(self.rows.stop - self.rows.start)

    def row(self, game: int) -> int:
        """Returns the table's row for one of the player's games, counted from 0."""
        return int(self.rows.start + game)

    def contest(self, game: int) -> Contest:
        return self.table.contest[self.row(game)]

    def adjusted_after(self, games: int) -> float:
        """Returns the sum of the adjustments that came after more than so many games."""
        return sum(s.change for s in self.shifts if s.is_adjustment and s.games > games)

    def games_by(self, day: Date) -> int:
        """Returns how many of the player's games had been rated by the end of a day."""
        first = self.row(0)
        return bisect_right(self.table.date, day, first, self.rows.stop, key=whole_date) - first

    def rating_on(self, day: Date, games: int) -> float:
        """Returns the rating at the end of a day. `games` is what `games_by` gives for that day."""
        rating: float = self.table.after.item(self.row(games - 1)) if games else self.start
        for shift in self.shifts:
            if shift.games == games and shift.date <= day:
                rating += shift.change
        return rating
