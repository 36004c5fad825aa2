"""The book-keeping that all rating systems share: starts, periods, shifts and the floor."""

from collections import deque
from collections.abc import Iterator, Sequence

from generator.analysis.ratings.history import History, Rules, Shift
from generator.model.club import Adjustment, Contest, Event, Player
from generator.model.dates import FOR_GOOD, Date
from generator.model.seasons import Span, whole_date

RatingPeriod = Sequence[Contest]
"""Contests that are all rated from the figures before the first of them."""


class Ledger:
    """Holds the players' histories while a system rates a list, and applies the list's rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.histories: dict[Player, History] = {}

    @property
    def is_plain(self) -> bool:
        """Whether games alone move ratings, each by itself and with no regard but to its result."""
        rules = self.rules
        resets = any(self._carry(season) != 1 for season in rules.seasons)
        extras = rules.by_event, rules.advantage, rules.handicap, rules.margin, rules.adjustments
        return not (resets or any(extras)) and rules.floor is None

    def history(self, player: Player) -> History:
        """Returns a player's history, which begins at their starting rating on first use."""
        history = self.histories.get(player)
        if history is None:
            start = self.rules.starts.get(player, self.rules.start)
            history = self.histories[player] = History(start, start)
        return history

    def side_ratings(self, contest: Contest) -> tuple[float, ...]:
        """Returns each side's rating. Partners play at their mean, and a guest at the file's."""
        ratings = []
        for side in contest.sides:
            tagged = self.rules.start if side.rating is None else side.rating
            own = [tagged if p.guest else self.history(p).rating for p in side.players]
            ratings.append(sum(own) / len(own))
        return tuple(ratings)

    def with_edges(self, contest: Contest, ratings: tuple[float, ...]) -> tuple[float, ...]:
        """Returns the sides' ratings with White's advantage and any handicap added."""
        if not (self.rules.advantage or self.rules.handicap):
            return ratings
        sides = zip(ratings, contest.sides, strict=True)
        return tuple(rating + self.rules.edge(side) for rating, side in sides)

    def floored(self, rating: float, change: float) -> float:
        """Returns the change, cut short at the floor. A rating already below it is not lifted."""
        floor = self.rules.floor
        return change if floor is None else max(change, min(floor - rating, 0))

    def periods(self, contests: Sequence[Contest]) -> Iterator[tuple[Date, RatingPeriod]]:
        """Yields each rating period with its date, after the shifts that come before it.

        A season begins before its first day's games, and an adjustment follows its own day's.
        """
        rules = self.rules
        seasons = deque(season for season in rules.seasons if self._carry(season) != 1)
        playing = {p for contest in contests for p in contest.players} if rules.adjustments else ()
        waiting = deque(one for one in rules.adjustments if one.player in playing)

        def begin_seasons(day: Date) -> None:
            while seasons and seasons[0].first <= day:
                self._reset_for_season(seasons.popleft())

        def adjust_before(day: Date) -> None:
            while waiting and waiting[0].date < day:
                begin_seasons(waiting[0].date)
                self._adjust(waiting.popleft())

        for period in _by_event(contests) if rules.by_event else zip(contests):
            date = period[-1].date
            if seasons or waiting:
                adjust_before(whole_date(date))
                begin_seasons(whole_date(date))
            yield date, period
        adjust_before(FOR_GOOD)

    def _adjust(self, adjustment: Adjustment) -> None:
        history = self.history(adjustment.player)
        is_moved = adjustment.rating is None
        change = adjustment.change if is_moved else (adjustment.rating or 0) - history.rating
        _shift(history, adjustment, adjustment.date, change)

    def _carry(self, season: Span) -> float:
        return self.rules.carry if season.carry is None else season.carry

    def _reset_for_season(self, season: Span) -> None:
        for history in self.histories.values():
            change = (history.start - history.rating) * (1 - self._carry(season))
            if history.steps and (change := self.floored(history.rating, change)):
                _shift(history, season, season.first, change)


def _shift(history: History, cause: Span | Adjustment, date: Date, change: float) -> None:
    history.shifts.append(Shift(cause, date, len(history.steps), history.rating, change))
    history.rating += change


def _by_event(contests: Sequence[Contest]) -> Iterator[RatingPeriod]:
    """Yields each event as one period at its last game, and each other contest by itself.

    An event is rated when it ends, so that no rating depends on a later result.
    """
    games: dict[Event, list[Contest]] = {}
    for contest in contests:
        if contest.event:
            games.setdefault(contest.event, []).append(contest)
    for contest in contests:
        if not contest.event:
            yield (contest,)
        elif contest is games[contest.event][-1]:
            yield games[contest.event]
