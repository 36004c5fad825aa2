"""Computes the site's numbers from plain games, with no files. Results are by name, best first."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real

from generator.analysis.contest_table import ContestTable
from generator.analysis.performance import performance_groups
from generator.analysis.strength import estimate
from generator.api.plain_games import Games, contests_of
from generator.config.settings import SYSTEM_KEYS, ListSettings, Settings
from generator.list_report import ListReport
from generator.model.club import players_in
from generator.readers.source import Values

# A list's other keys need what a `Game` doesn't tell, such as colours, events or seasons.
_SETTINGS = (
    *("system", "start", "floor", "provisional_games"),
    *(key for keys in SYSTEM_KEYS.values() for key in keys),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rating:
    """A player's rating after their last game."""

    rating: float
    games: int
    deviation: float | None
    """None with Elo."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Strength:
    """A player's whole-history strength on the day of the latest game."""

    strength: float
    error: float
    """One standard deviation."""
    group: int
    """From 1, the largest first. Figures from two groups can't be compared."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Performance:
    """A player's performance number and grade, which compare only within one `group`."""

    performance: float
    grade: int
    group: int


def ratings(
    games: Games,
    *,
    starts: Mapping[str, float] | None = None,
    values: Values | None = None,
    **settings: str | float,
) -> dict[str, Rating]:
    """Returns each player's Elo or Glicko-2 rating.

    `starts` has players' own first ratings, and `settings` takes keys of a list in club.toml.
    `values` says what a DataFrame has under its players' names.
    Raises `TypeError` for an unknown setting, and `ValueError` for a bad value or game.
    """
    if unknown := sorted(settings.keys() - _SETTINGS):
        raise TypeError(f"ratings() has no setting {unknown[0]!r}, only {', '.join(_SETTINGS)}")
    list_settings = ListSettings.model_validate(settings)
    contests = contests_of(games, {} if starts is None else dict(starts.items()), values)
    for player in players_in(contests):
        if player.start is not None:
            player.start = _finite(player.start, f"the start of {player.name}")
    return {
        row.player.name: Rating(rating=row.rating, games=row.games, deviation=row.deviation)
        for row in (
            ListReport("main", list_settings, Settings(), ContestTable(contests)).ranking
            if contests
            else ()
        )
    }


def strengths(
    games: Games, *, mean: float = 1200, values: Values | None = None
) -> dict[str, Strength]:
    """Returns each player's strength on the day of the latest game. Groups average `mean`."""
    found = estimate(contests_of(games, {}, values), centre=_finite(mean, "mean")).of.items()
    return {
        player.name: Strength(
            strength=estimated.strength, error=estimated.error, group=estimated.group
        )
        for player, estimated in sorted(found, key=lambda item: (item[1].group, -item[1].strength))
    }


def performances(games: Games, *, values: Values | None = None) -> dict[str, Performance]:
    """Returns performance numbers and grades over whole groups, from the one-against-one games."""
    found = {}
    for group in performance_groups(contests_of(games, {}, values), max_populations=2):
        everyone = group.populations[0]
        numbers, grades = everyone.performance.values.tolist(), everyone.grades.tolist()
        rows = zip(group.players, numbers, grades, strict=True)
        for player, number, grade in sorted(rows, key=lambda row: -row[1]):
            found[player.name] = Performance(performance=number, grade=grade, group=group.number)
    return found


def _finite(rating: object, what: str) -> float:
    if not (isinstance(rating, Real) and math.isfinite(rating)):
        raise ValueError(f"{what} must be a finite number, not {rating!r}")
    return float(rating)
