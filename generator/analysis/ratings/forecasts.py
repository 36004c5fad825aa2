"""Scores forecasts against the results (docs/methods/forecasts.md)."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats
from generator.analysis.ratings.rating_table import RatingTable
from generator.analysis.ratings.rules import win_chance
from generator.model.club import Contest
from generator.model.sides import points_against

EARLIER_GAMES = 5
"""A game is forecast only if each of its players has this many earlier games."""
MIN_FORECAST_GAMES = 100
"""With fewer games forecast, the scores say too little."""
COIN_TOSS = math.log(2)
"""The log loss of forecasting every game as even."""
_BANDS = 5
_MIN_CHANCE = 1e-9


class Forecast(NamedTuple):
    """One side's expected and actual points against another."""

    expected: float
    actual: float
    weight: float = 1
    """The pairs of a contest share the weight of one game."""


Forecasts = Sequence[Forecast] | Floats
"""An array has a row for each `Forecast`."""


class CalibrationBand(NamedTuple):
    """The games whose favourite had an expected score from `low` to `high`."""

    low: float
    high: float
    games: float
    expected: float
    actual: float


def pairs(contest: Contest) -> Iterator[tuple[int, int, float, float]]:
    """Yields every two sides' indices, the first's points against the second, and a weight."""
    places = [side.place for side in contest.sides]
    weight = 2 / (len(places) * (len(places) - 1))
    for one, other in combinations(range(len(places)), 2):
        yield one, other, points_against(places[one], places[other]), weight


def games_in(forecasts: Forecasts) -> int:
    """Returns how many games the forecasts cover."""
    return round(float(_columns(forecasts)[2].sum()))


def weighted_losses(forecasts: Forecasts) -> Floats:
    """Returns each log loss times its weight. A draw counts as half of each outcome."""
    expected, actual, weight = _columns(forecasts)
    chance = np.clip(expected, _MIN_CHANCE, 1 - _MIN_CHANCE)
    return np.asarray(-weight * (actual * np.log(chance) + (1 - actual) * np.log(1 - chance)))


def log_loss(forecasts: Forecasts) -> float:
    """Returns the weighted mean log loss of the forecasts."""
    return float(weighted_losses(forecasts).sum() / _columns(forecasts)[2].sum())


def calibration(forecasts: Forecasts) -> list[CalibrationBand]:
    """Returns the favourite's mean expected and actual points, in bands of a tenth."""
    expected, actual, weight = _columns(forecasts)
    actual = np.where(expected == 0.5, 0.5, np.where(expected < 0.5, 1 - actual, actual))
    expected = np.maximum(expected, 1 - expected)
    band = np.minimum((expected * 10).astype(int) - 5, _BANDS - 1)
    sums = (np.bincount(band, weight * own).tolist() for own in (1, expected, actual))
    return [
        CalibrationBand((5 + index) / 10, (6 + index) / 10, games, forecast / games, scored / games)
        for index, (games, forecast, scored) in enumerate(zip(*sums, strict=True))
        if games
    ]


def own_forecasts(table: RatingTable) -> Floats:
    """Returns what a list's own ratings expected of each of its games, just before it."""
    rows = np.arange(len(table.player))
    row_of = np.full(len(table.contests), -1)
    np.maximum.at(row_of, table.contest_index, rows)
    is_early = rows - np.searchsorted(table.player, table.player) < EARLIER_GAMES
    row_of[table.contest_index[is_early]] = -1
    of_pairs = []
    for index in np.flatnonzero((row_of >= 0) & (table.contests.side_count > 2)).tolist():
        ratings = table.side_ratings(index)
        for one, other, points, weight in pairs(table.contests[index]):
            of_pairs.append(Forecast(win_chance(ratings[one], ratings[other]), points, weight))
    rows = row_of[(row_of >= 0) & (table.contests.side_count == 2)]
    of_two_sides = np.array([table.expected[rows], table.actual[rows], np.ones(len(rows))])
    return np.hstack([of_two_sides, _columns(of_pairs)]).T


def _columns(forecasts: Forecasts) -> Floats:
    return np.asarray(forecasts, dtype=float).reshape(-1, len(Forecast._fields)).T
