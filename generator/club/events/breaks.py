"""Finds where, inside one file, an event ends and the next one of its name begins."""

from collections.abc import Hashable
from itertools import groupby, pairwise

from generator.club.evidence import days_apart
from generator.model.club import Contest, Partners
from generator.model.dates import Date, day_number
from generator.model.results import round_number

LONGEST_BREAK_DAYS = 200
LONGEST_HOLD_DAYS = 366
SUMMER_BREAK_DAYS = 60
SHORTEST_MONTH_DAYS = 21
"""Between two monthly events, one of which may have been moved by a week."""


def is_long_break(earlier: Date, later: Date) -> bool:
    """Returns whether no event pauses from the one date to the other."""
    if min(len(earlier), len(later)) > len("2024"):
        return day_number(later) - day_number(earlier) > LONGEST_BREAK_DAYS
    return bool(earlier) and earlier[:4] < later[:4]


def split_at_breaks(contests: list[Contest], *, at_restarts: bool) -> list[list[Contest]]:
    """Splits one name's contests at each long break and, if asked, where rounds begin again."""
    played = {(contest.date, contest.round) for contest in contests}
    dates = sorted({date for date, _ in played})
    at_restarts = at_restarts and _may_restart(played)
    if not (at_restarts or is_long_break(dates[0], dates[-1])):
        return [contests]
    pieces: list[list[Contest]] = []
    rounds, last = _Rounds(), ""
    for date, group in groupby(sorted(contests, key=lambda c: c.date), lambda c: c.date):
        day = list(group)
        paired = [c for c in day if c.round and c.is_duel] if at_restarts else []
        has_ended = pieces and is_long_break(last, date) and not _goes_on(pieces[-1], day)
        if not pieces or has_ended or rounds.begin_again(paired, last):
            pieces.append([])
            rounds = _Rounds()
        pieces[-1] += day
        rounds.add(paired)
        last = date
    return pieces if len(pieces) > 1 else [contests]


def _goes_on(earlier: list[Contest], day: list[Contest]) -> bool:
    """Returns whether the day is a knockout's next round, held over for up to a year."""
    rounds = {(contest.section, contest.round) for contest in earlier}
    sides = [(contest, side) for contest in earlier if contest.round for side in contest.sides]
    unbeaten = {(contest.section, side.players) for contest, side in sides}
    unbeaten -= {(c.section, side.players) for c, side in sides if c.played and not side.points}
    return days_apart(earlier[-1].date, day[0].date) <= LONGEST_HOLD_DAYS and all(
        contest.round
        and (contest.section, contest.round) not in rounds
        and all((contest.section, side) in unbeaten for side in contest.lineup)
        for contest in day
    )


def _may_restart(played: set[tuple[Date, str]]) -> bool:
    """Returns whether these days and rounds ever go back, or pause. Most need no closer look."""
    steps = sorted((date, round_number(name)) for date, name in played if name)
    return any(
        later < earlier or (later == earlier and days_apart(day, next_day) >= SHORTEST_MONTH_DAYS)
        for (day, earlier), (next_day, later) in pairwise(steps)
    )


def _seats(contest: Contest) -> list[tuple[Hashable, Partners]]:
    """Returns each player's place in the round, with their opponent."""
    first, second = contest.lineup
    where = contest.section, contest.round, contest.game_title
    return [((where, first), second), ((where, second), first)]


class _Rounds:
    """Who has met whom in each round of an event so far."""

    def __init__(self) -> None:
        self._opponents: dict[Hashable, Partners] = {}
        self._highest = 0.0
        self._days = 0
        self._are_stages = False
        """Whether someone had two opponents in one, as where a pool is called round 1."""

    def add(self, day: list[Contest]) -> None:
        """Notes one day's games."""
        self._days += bool(day)
        for contest in day:
            self._highest = max(self._highest, round_number(contest.round))
            for seat, opponent in _seats(contest):
                self._are_stages |= self._opponents.setdefault(seat, opponent) != opponent

    def begin_again(self, day: list[Contest], last: Date) -> bool:
        """Returns whether a day plays rounds over, and is no replay, second leg or plate."""
        seats = [pair for contest in day for pair in _seats(contest)]
        taken = [self._opponents[s] != opponent for s, opponent in seats if s in self._opponents]
        if self._are_stages or not taken or len(taken) * 2 < len(seats):
            return False
        numbers = {round_number(contest.round) for contest in day}
        pause = days_apart(last, day[0].date)
        if min(numbers) < self._highest:
            is_whole_event = len(numbers) > 1 and (self._days == 1 or min(numbers) <= 1)
            return is_whole_event or pause >= SUMMER_BREAK_DAYS
        return self._days == 1 and len(day) > 1 and any(taken) and pause >= SHORTEST_MONTH_DAYS
