"""Judges whether two files' records of a pairing, in one event, are one game."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache

from generator.club.evidence import (
    FEW_GAMES,
    Account,
    Schedule,
    Timing,
    certainly_distinct,
    dates_agree,
    has_own_day,
    is_day,
    is_from_grid,
    moves_differ,
    result_of,
    rounds_differ,
    sections_differ,
    timing,
    urls_differ,
    was_added,
)
from generator.model.club import Contest, Event
from generator.model.results import Outcome

_Part = tuple[Event | None, str]
"""An event, and the path of one of its files."""


def event_key(contest: Contest) -> Hashable:
    """Returns what two records of one game in an event share. Outside events it is empty."""
    return contest.event and (contest.event, frozenset(contest.lineup), contest.game_title)


class EventFiles:
    """What each file holds of each event."""

    def __init__(self, contests: Sequence[Contest]) -> None:
        self._contests: dict[_Part, list[Contest]] = {}
        self._loosely_dated: set[Event] = set()
        for contest in contests:
            if contest.event:
                self._contests.setdefault(_part(contest), []).append(contest)
                if contest.round or is_from_grid(contest) or not has_own_day(contest):
                    self._loosely_dated.add(contest.event)
        self._schedule = cache(lambda part: Schedule.of(self._contests[part]))
        self._results = cache(lambda part: Counter(map(result_of, self._contests[part])))
        self._repeated = cache(self._count_repeated)

    def has_loose_dates(self, contest: Contest) -> bool:
        """Returns whether a game of its event might be on record under two dates."""
        return contest.event in self._loosely_dated

    def same(self, one: Contest, other: Contest, same_file: bool) -> bool:
        """Returns whether two records with one `event_key` are certainly one game."""
        if same_file or (was_added(one) and was_added(other)):
            return False
        for added, filed in ((one, other), (other, one)):
            # It fills the pairing later, and keeps its own line, date and score.
            if was_added(added) and (
                filed.outcome is Outcome.UNFINISHED or _rescored(added, filed)
            ):
                return False
        if any(apart(one, other) for apart in _SIGNS_OF_TWO_GAMES):
            return False
        # An all-play-all grid has no rounds, but it holds every game between its players.
        if (one.round and other.round) or is_from_grid(one) or is_from_grid(other):
            is_fixture = Outcome.UNFINISHED in (one.outcome, other.outcome)
            return is_fixture or timing(self._record(one), self._record(other)) is not Timing.OTHER
        alike = dates_agree(one, other) and result_of(one) == result_of(other)
        return alike and not certainly_distinct(one, other) and self._is_no_rematch(one, other)

    def _is_no_rematch(self, one: Contest, other: Contest) -> bool:
        """Returns whether more than a result ties together two records with no round to compare."""
        same_day = one.date == other.date and is_day(one.date)
        if same_day and (was_added(one) or was_added(other)):
            return True
        # A day singles a game out only where the event has several.
        several_days = not all(self._record(c).schedule.has_one_date for c in (one, other))
        if several_days and has_own_day(one) and has_own_day(other):
            return True
        repeated = self._repeated(self._known_part(one), self._known_part(other))
        # A club keeps the moves of some of the games that it lists.
        supplies_moves = bool(one.chess) != bool(other.chess)
        return repeated >= (1 if same_day or supplies_moves else FEW_GAMES)

    def _count_repeated(self, one: _Part, other: _Part) -> int:
        """Returns the number of results in the smaller part if the larger has them all, else 0."""
        smaller, larger = sorted((self._results(one), self._results(other)), key=len)
        for some, every in ((smaller, larger), (larger, smaller)):
            if all(every[result] >= count for result, count in some.items()):
                return some.total()
        return 0

    def _known_part(self, contest: Contest) -> _Part:
        part = _part(contest)
        self._contests.setdefault(part, [contest])  # A merge may have given it its event.
        return part

    def _record(self, contest: Contest) -> Account:
        return Account(contest, self._schedule(self._known_part(contest)))


_SIGNS_OF_TWO_GAMES = (rounds_differ, urls_differ, moves_differ, sections_differ)


def _rescored(added: Contest, filed: Contest) -> bool:
    """Returns whether only their scores can tell two games apart, and do."""
    scores = [{side.players: side.score for side in game.sides} for game in (added, filed)]
    are_known = all(None not in own.values() for own in scores)
    return are_known and scores[0] != scores[1] and not (added.round or is_from_grid(filed))


def _part(contest: Contest) -> _Part:
    return contest.event, contest.origin.path
