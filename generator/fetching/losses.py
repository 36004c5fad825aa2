"""Counts the results that a new copy of a file has lost."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from generator.model.results import GAME_OUTCOMES, Reading, Result
from generator.text.spellings import name_key

ALWAYS_MANY = 20


def games_in(reading: Reading) -> list[Result]:
    """Returns a file's games. A fixture or a bye may come and go."""
    return [result for result in reading.results if result.outcome in GAME_OUTCOMES]


def count_lost(old: Sequence[Result], new: Sequence[Result]) -> int:
    """Returns how many of the old games are not among the new, even with a correction.

    So a sheet that is cleared and refilled for a new season has lost its games, though it is no
    shorter; one in which a name is respelt has not.
    """
    total, names = len(old), {name for result in new for name in _players(result)}
    old, new = _unmatched(old, new, _day_and_players), _unmatched(new, old, _day_and_players)
    # Respelling takes some of a game's names away. Most games don't change in any other way.
    respelt = sum(0 < len(own - names) < len(own) for own in map(_players, old))
    if 2 * (len(old) - respelt) > total:
        return len(old)
    old, new = _unmatched(old, new, _day_and_places), _unmatched(new, old, _day_and_places)
    # A new season may have the last one's fixtures, so only a lesser part may be dated anew.
    return len(old if 2 * len(old) > total else _unmatched(old, new, _line_and_players))


def is_many(lost: int, total: int) -> bool:
    """Returns whether the loss is more than that of a few rows typed by mistake."""
    return lost > min(max(2, total // 10), total // 2, ALWAYS_MANY)


def _unmatched(
    results: Sequence[Result], others: Sequence[Result], key: Callable[[Result], Hashable]
) -> list[Result]:
    spare, unmatched = Counter(map(key, others)), []
    for result in results:
        own = key(result)
        spare[own] -= 1
        if spare[own] < 0:
            unmatched.append(result)
    return unmatched


def _players(result: Result) -> frozenset[str]:
    return frozenset(name_key(entrant.name) for entrant in result.players)


def _day_and_players(result: Result) -> Hashable:
    return result.date, _players(result)


def _day_and_places(result: Result) -> Hashable:
    return result.date or result.origin, tuple(side.place for side in result.sides)


def _line_and_players(result: Result) -> Hashable:
    return result.origin, result.lineup, tuple(side.place for side in result.sides)
