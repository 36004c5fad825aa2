"""Compares two records of a meeting: their dates, rounds, sections, moves and results."""

from collections.abc import Hashable, Sequence
from enum import Enum
from typing import NamedTuple

from generator.club.folder_names import section_key, stage_of
from generator.config.finding.added_files import ADDED_FOLDER
from generator.model.club import Contest
from generator.model.dates import Date, day_number
from generator.model.results import round_number

WEEK = 7
FEW_GAMES = 3
"""Fewer results than this may well be the same by chance."""
MANY_GAMES = 10
"""So many results are never all the same by chance."""


class Timing(Enum):
    """How the dates of two records bear on their being one game."""

    SAME = "same"
    """They are equal as far as both are known."""
    POSSIBLE = "possible"
    """One is the whole event's date, and the other fits an event of that date."""
    DOUBTFUL = "doubtful"
    """One is the whole event's date, and the other is far from it."""
    OTHER = "other"


class Schedule(NamedTuple):
    """When one file says that an event was played."""

    first: Date
    last: Date
    rounds: int
    """How many it has. A grid has those that its players would need."""

    @classmethod
    def of(cls, contests: Sequence[Contest]) -> "Schedule":
        """Returns the schedule of what one file holds of one event."""
        dates = {contest.date for contest in contests}
        rounds = len({contest.round for contest in contests})
        if is_from_grid(contests[0]):
            rounds = len({side for contest in contests for side in contest.lineup})
        return cls(min(dates), max(dates), rounds)

    @property
    def has_one_date(self) -> bool:
        return self.first == self.last


class Account(NamedTuple):
    """A contest, with its file's schedule of the event."""

    contest: Contest
    schedule: Schedule

    @property
    def has_nominal_date(self) -> bool:
        """Whether its date only stands in for the day of play, as a crosstable's one date does."""
        contest = self.contest
        return contest.date_is_assumed or (
            is_from_crosstable(contest) and self.schedule.has_one_date
        )


def timing(one: Account, other: Account) -> Timing:
    """Returns how the dates of two records, of events with one name, compare."""
    if dates_agree(one.contest, other.contest):
        return Timing.SAME
    if _fits_event_date(one, other) or _fits_event_date(other, one):
        return Timing.POSSIBLE
    is_nominal = one.has_nominal_date or other.has_nominal_date
    return Timing.DOUBTFUL if is_nominal else Timing.OTHER


def _fits_event_date(event: Account, game: Account) -> bool:
    """Returns whether the first has the date of a whole event, in which the second may lie."""
    date, own = event.contest.date, game.schedule
    covers_rounds = event.schedule.has_one_date and event.schedule.rounds > 1
    if event.contest.date_is_assumed and not event.schedule.has_one_date:
        return days_apart(date, game.contest.date) < WEEK * max(event.schedule.rounds, 4)
    if (event.has_nominal_date or covers_rounds) and not own.has_one_date:
        nearest = min(days_apart(date, own.first), days_apart(date, own.last))
        if own.first <= date <= own.last or nearest < WEEK:
            return True
    if not event.has_nominal_date:
        return False
    days = day_number(game.contest.date) - day_number(date)
    if game.has_nominal_date and game.schedule.rounds == 1 == event.schedule.rounds:
        return False
    if own.has_one_date and own.rounds > 1:
        return abs(days) < WEEK  # A whole event on another day.
    # The date is the event's first day or its last, and a club plays a round a week.
    number, rounds = round_number(game.contest.round), event.schedule.rounds
    before, after = (number, rounds - number + 1) if 0 < number <= rounds else (rounds, rounds)
    return -WEEK * after < days < WEEK * before


def days_apart(one: Date, other: Date) -> int:
    """Returns the days between two dates, or 0 if either is unknown."""
    return abs(day_number(one) - day_number(other)) if one and other else 0


def dates_agree(one: Contest, other: Contest) -> bool:
    """Returns whether the dates are equal as far as both go: `2024-03` agrees with `2024-03-07`."""
    return one.date.startswith(other.date) or other.date.startswith(one.date)


def is_day(date: Date) -> bool:
    """Returns whether a date is known to the day."""
    return len(date) == len("2024-03-07")


def has_own_day(contest: Contest) -> bool:
    """Returns whether its file gives the very day."""
    return is_day(contest.date) and not contest.date_is_assumed


def is_from_crosstable(contest: Contest) -> bool:
    """Returns whether its file has a start list."""
    return bool(contest.sides[0].start_number)


def is_from_grid(contest: Contest) -> bool:
    """Returns whether it is from an all-play-all grid, which has every game but no rounds."""
    return is_from_crosstable(contest) and not contest.round


def was_added(contest: Contest) -> bool:
    """Returns whether `clubrank add` entered it, so that it is no part of a copied file."""
    return contest.file.startswith(f"{ADDED_FOLDER}/")


def result_of(contest: Contest) -> Hashable:
    """Returns who got which points, in no order."""
    return frozenset((side.players, side.points) for side in contest.sides)


def differ(one: str, other: str) -> bool:
    """Returns whether both are known, and not the same."""
    return bool(one and other) and one != other


def round_key(name: str) -> Hashable:
    """Returns what is the same in `3` and `Round 3`."""
    number = round_number(name)
    return number if number < float("inf") else name.casefold()


def rounds_differ(one: Contest, other: Contest) -> bool:
    """Returns whether both have a round, and not the same one."""
    return differ(one.round, other.round) and round_key(one.round) != round_key(other.round)


def sections_differ(one: Contest, other: Contest) -> bool:
    """Returns whether they name two sections, or their files are named after two stages."""
    if one.section and other.section:
        return differ(section_key(one.section), section_key(other.section))
    return differ(stage_of(one.origin.path), stage_of(other.origin.path))


def urls_differ(one: Contest, other: Contest) -> bool:
    """Returns whether they have two addresses on a server."""
    return bool(one.chess and other.chess and differ(one.chess.url, other.chess.url))


def moves_differ(one: Contest, other: Contest) -> bool:
    """Returns whether both have moves, and neither's are the beginning of the other's."""
    if not (one.chess and other.chess and differ(one.chess.fingerprint, other.chess.fingerprint)):
        return False
    own, its = one.chess.moves, other.chess.moves
    return len(own) == len(its) or any(a != b for a, b in zip(own, its, strict=False))


def certainly_distinct(one: Contest, other: Contest) -> bool:
    """Returns whether moves, addresses or times of day show two games."""
    return moves_differ(one, other) or urls_differ(one, other) or differ(one.time, other.time)
