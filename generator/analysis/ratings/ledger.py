"""The book-keeping that all rating systems share: starts, periods, shifts and the floor."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from generator.analysis.contest_table import ContestTable, starts_of, taken
from generator.analysis.ratings.rating_table import History, RatingTable, Shift
from generator.analysis.ratings.rules import Rules
from generator.model.club import Adjustment, Contest, Event, Player
from generator.model.dates import FOR_GOOD, Date
from generator.model.seasons import Span, whole_date

_FIGURES = ("before", "change", "k", "actual", "expected", "deviation", "volatility")


class Ledger:
    """Keeps the ratings while a system rates a list, and applies the list's rules.

    A *step* is one member's part in one contest. Steps, sides and players are known by their
    numbers, which index the ledger's lists.
    """

    def __init__(self, contests: Sequence[Contest], rules: Rules) -> None:
        self.rules = rules
        self.contests, self._lengths = _in_periods(contests, by_event=rules.by_event)
        table = self.contests
        self._starts = [rules.starts.get(player, rules.start) for player in table.members]
        self._shifts: list[list[Shift]] = [[] for _ in table.members]
        self._player, self._side = table.player[table.is_member], table.side[table.is_member]
        self._figures = {name: np.zeros(len(self._side)) for name in _FIGURES}
        self._side_ratings = np.zeros(len(table.sides))
        edges = np.zeros(len(table.sides))
        if rules.advantage or rules.handicap:
            edges[:] = list(map(rules.edge, table.sides))
        weights = table.weight * (list(map(rules.margin_factor, table)) if rules.margin else 1)

        # By player.
        self.rating, self.games = list(self._starts), [0] * len(self._starts)
        # By side. A rating is noted when its period begins.
        self.side_rating, self.edge = _listed(self._side_ratings), _listed(edges)
        self.place, self.points = _listed(table.place), _listed(table.points)
        self.rival, self.weight = _listed(table.rival), _listed(weights[table.side_contest])
        # By step. A system that has deviations and volatilities fills them in.
        self.player, self.side = _listed(self._player), _listed(self._side)
        self._before, self._change, self._k, self._actual, self._expected, *own = map(
            _listed, self._figures.values()
        )
        self.deviation, self.volatility = own

    def periods(self) -> Iterator[tuple[Date, range]]:
        """Yields each rating period's date and steps, which are all rated from the same figures."""
        table, rating, side_rating = self.contests, self.rating, self.side_rating
        bounds = table.first_side[starts_of(self._lengths)]
        steps = pairwise(_listed(np.searchsorted(self._side, bounds)))
        lone = np.full(len(table.sides), -1)
        lone[self._side] = self._player
        alone = _listed(np.where(table.side_size == 1, lone, -1))
        numbers = {player: number for number, player in enumerate(table.members)}
        for date, (side, end), (first, last) in zip(
            self._after_shifts(numbers), pairwise(_listed(bounds)), steps, strict=True
        ):
            while side < end:
                if (player := alone[side]) >= 0:
                    side_rating[side] = rating[player]
                else:  # Partners play at their mean, and a guest at the file's rating.
                    own = table.sides[side]
                    tagged = self.rules.start if own.rating is None else own.rating
                    each = [tagged if p.guest else rating[numbers[p]] for p in own.players]
                    side_rating[side] = sum(each) / len(each)
                side += 1
            yield date, range(first, last)

    def sides_with(self, side: int) -> range:
        """Returns all the sides of this one's contest."""
        contest = self.contests.side_contest[side]
        return range(*self.contests.first_side[contest : contest + 2])

    def enter(self, step: int, k: float, actual: float, expected: float) -> None:
        """Moves the step's player by k × (actual − expected), or as far as the floor."""
        player, change = self.player[step], k * (actual - expected)
        before = self._before[step] = self.rating[player]
        if self.rules.floor is not None:
            change = self._floored(before, change)
        self._change[step], self._k[step] = change, k
        self._actual[step], self._expected[step] = actual, expected
        self.rating[player] = before + change
        self.games[player] += 1

    def table(self) -> RatingTable:
        """Returns all that was entered."""
        # Short integers sort in linear time.
        rows = np.argsort(self._player.astype(np.min_scalar_type(len(self.games))), kind="stable")
        side = self._side[rows]
        last_of_period = np.repeat(np.cumsum(self._lengths) - 1, self._lengths)
        rated_with = last_of_period[self.contests.side_contest[side]]
        table = RatingTable(
            contests=self.contests,
            side_rating=self._side_ratings,
            histories={},
            player=self._player[rows],
            side=side,
            date=taken(self.contests.date, rated_with),
            # Zeros that nothing has written to take no memory.
            **{name: own[rows] if own.any() else own for name, own in self._figures.items()},
        )
        bounds = pairwise(starts_of(np.array(self.games, dtype=np.intp)).tolist())
        for n, (player, own) in enumerate(zip(self.contests.members, bounds, strict=True)):
            figures = self._starts[n], self.rating[n], self._shifts[n]
            table.histories[player] = History(table, slice(*own), *figures)
        return table

    def _floored(self, rating: float, change: float) -> float:
        """Returns the change, cut short at the floor. A rating already below it is not lifted."""
        floor = self.rules.floor
        return change if floor is None else max(change, min(floor - rating, 0))

    def _after_shifts(self, numbers: dict[Player, int]) -> Iterator[Date]:
        """Yields each period's date, after making the shifts that come before it.

        A season begins before its first day's games, and an adjustment follows its own day's.
        """
        seasons = deque(season for season in self.rules.seasons if self._carry(season) != 1)
        waiting = deque(one for one in self.rules.adjustments if one.player in numbers)

        def begin_seasons(day: Date) -> None:
            while seasons and seasons[0].first <= day:
                self._reset_for_season(seasons.popleft())

        def adjust_before(day: Date) -> None:
            while waiting and waiting[0].date < day:
                begin_seasons(waiting[0].date)
                self._adjust(numbers[waiting[0].player], waiting.popleft())

        for date in taken(self.contests.date, np.cumsum(self._lengths) - 1):
            if seasons or waiting:
                adjust_before(whole_date(date))
                begin_seasons(whole_date(date))
            yield date
        adjust_before(FOR_GOOD)

    def _adjust(self, player: int, adjustment: Adjustment) -> None:
        target = adjustment.rating
        change = adjustment.change if target is None else target - self.rating[player]
        self._shift(player, adjustment, adjustment.date, change)

    def _carry(self, season: Span) -> float:
        return self.rules.carry if season.carry is None else season.carry

    def _reset_for_season(self, season: Span) -> None:
        for player, (start, rating) in enumerate(zip(self._starts, self.rating, strict=True)):
            change = (start - rating) * (1 - self._carry(season))
            if self.games[player] and (change := self._floored(rating, change)):
                self._shift(player, season, season.first, change)

    def _shift(self, player: int, cause: Span | Adjustment, date: Date, change: float) -> None:
        shift = Shift(cause, date, self.games[player], self.rating[player], change)
        self._shifts[player].append(shift)
        self.rating[player] += change


def _listed(column: NDArray[Any]) -> list[Any]:
    """Returns a view of the column that is nearly as quick as a list, and takes no memory."""
    return cast(list[Any], column.data)


def _in_periods(
    contests: Sequence[Contest], *, by_event: bool
) -> tuple[ContestTable, NDArray[np.intp]]:
    """Returns the contests in the order to rate them, and how many each period has.

    With `by_event`, an event is one period at its last game, so that no rating depends on a later
    result. Any other contest is a period by itself.
    """
    if not by_event:
        return ContestTable.of(contests), np.ones(len(contests), dtype=np.intp)
    periods: dict[Event | Contest, list[Contest]] = {}
    for contest in contests:
        key = contest.event or contest
        periods[key] = periods.pop(key, [])  # Its latest game so far moves it to the end.
        periods[key].append(contest)
    return ContestTable(chain(*periods.values())), np.fromiter(map(len, periods.values()), np.intp)
