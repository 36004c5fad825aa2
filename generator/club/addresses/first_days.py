"""Finds the days that could have been a player's or an event's first, had fewer results come in."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter

from generator.model.club import Contest, Player
from generator.model.dates import FOR_GOOD, Date
from generator.text.slugs import digest

DAYS_KEPT = 3
"""Of each file. More than one, in case a forgotten game is typed in above the first."""


def by_file(contests: Iterable[Contest]) -> list[list[Contest]]:
    """Returns each file's contests in the order of its lines."""
    files: dict[str, list[Contest]] = {}
    for contest in contests:
        files.setdefault(contest.origin.path, []).append(contest)
    return [sorted(own, key=attrgetter("origin.line")) for own in files.values()]


def first_days(days: Iterable[Date]) -> list[Date]:
    """Takes one file's days in order. Returns the first few, and each earlier than all above it."""
    kept: list[Date] = []
    earliest = ""
    for day in dict.fromkeys(days):
        if len(kept) < DAYS_KEPT or day < earliest:
            earliest = min(earliest, day) if kept else day
            kept.append(day)
    return kept


def first_game_marks(contests: Sequence[Contest]) -> dict[Player, list[str]]:
    """Returns the marks that tell each player's address from a namesake's.

    A mark stands for a game that could have been their first. It has three words: the day, their
    place among the players whom the file names on that day, and a hash of the event's name. None of
    them tells of the player's name.
    """
    marks: dict[Player, list[str]] = {}
    hashed = cache(digest)
    for in_file in by_file(contests):
        named: dict[Date, int] = {}
        places: dict[Player, dict[Date, str]] = {}
        settled_from: dict[Player, Date] = {}  # No day from this one on can count any more.
        for contest in in_file:
            day, place = contest.date, named.get(contest.date, 0)
            for side in contest.sides:
                for player in side.players:
                    place += 1
                    if day < settled_from.get(player, FOR_GOOD):
                        event = hashed(contest.event.name.casefold() if contest.event else "")
                        own = places.setdefault(player, {})
                        own.setdefault(day, f"{day} {place} {event}")
                        if len(own) >= DAYS_KEPT:
                            settled_from[player] = day if player in settled_from else min(own)
            named[day] = place
        for player, by_day in places.items():
            marks.setdefault(player, []).extend(by_day[day] for day in first_days(by_day))
    return {player: sorted(set(own)) for player, own in marks.items()}
