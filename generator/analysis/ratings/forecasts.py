"""Scores forecasts against the results (docs/methods/forecasts.md)."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from generator.analysis.ratings.history import History, win_chance
from generator.model.club import Contest, Player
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

    @property
    def loss(self) -> float:
        """The log loss, in which a draw counts as half of each outcome."""
        chance = min(max(self.expected, _MIN_CHANCE), 1 - _MIN_CHANCE)
        return -(self.actual * math.log(chance) + (1 - self.actual) * math.log(1 - chance))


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


def games_in(forecasts: Sequence[Forecast]) -> int:
    """Returns how many games the forecasts cover."""
    return round(math.fsum(forecast.weight for forecast in forecasts))


def log_loss(forecasts: Sequence[Forecast]) -> float:
    """Returns the weighted mean log loss of the forecasts."""
    total = math.fsum(forecast.weight * forecast.loss for forecast in forecasts)
    return total / math.fsum(forecast.weight for forecast in forecasts)


def calibration(forecasts: Sequence[Forecast]) -> list[CalibrationBand]:
    """Returns the favourite's mean expected and actual points, in bands of a tenth."""
    sums = [[0.0, 0.0, 0.0] for _ in range(_BANDS)]
    for expected, actual, weight in forecasts:
        if expected <= 0.5:
            expected, actual = 1 - expected, 0.5 if expected == 0.5 else 1 - actual
        band = sums[min(int(expected * 10) - 5, _BANDS - 1)]
        band[0] += weight
        band[1] += weight * expected
        band[2] += weight * actual
    return [
        CalibrationBand((5 + index) / 10, (6 + index) / 10, games, expected / games, actual / games)
        for index, (games, expected, actual) in enumerate(sums)
        if games
    ]


def own_forecasts(histories: Mapping[Player, History]) -> list[Forecast]:
    """Returns what a list's own ratings expected of each of its games, just before it."""
    early = {step.contest for one in histories.values() for step in one.steps[:EARLIER_GAMES]}
    step_of = {
        step.contest: step
        for history in histories.values()
        for step in history.steps[EARLIER_GAMES:]
        if step.contest not in early
    }
    forecasts = []
    for contest, step in step_of.items():
        ratings = step.side_ratings
        if len(ratings) == 2:
            forecasts.append(Forecast(step.expected, step.actual))
            continue
        for one, other, points, weight in pairs(contest):
            forecasts.append(Forecast(win_chance(ratings[one], ratings[other]), points, weight))
    return forecasts
