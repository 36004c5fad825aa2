"""Fits a list's games, and gives the strengths in rating points for pages and exports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from generator.analysis.strength.fitting import Fit, Model, Posterior
from generator.analysis.strength.game_arrays import ELO, Floats, Games, Ints, tabulate
from generator.analysis.strength.hyperparameters import choose_hyperparameters
from generator.analysis.strength.published import calibrated
from generator.analysis.strength.timeline import Timeline
from generator.analysis.strength.uncertainty import variances
from generator.analysis.strength.weak_links import WeakLink, weak_links
from generator.model.club import Contest, Player
from generator.model.dates import Date

_DECIMALS = 4  # Drops floating-point noise, so that equal records give equal strengths.


class Estimate(NamedTuple):
    """One player's strength at their latest game."""

    strength: float
    error: float
    """One standard deviation."""
    group: int
    """The number of the player's group, from 1 for the largest."""


class Point(NamedTuple):
    """One point on the curve of a player's strength over time."""

    date: Date
    games: int
    """How many games the player had played by then."""
    strength: float
    error: float


class _Curves(NamedTuple):
    contests: Sequence[Contest]
    nodes: dict[Player, slice]
    contest: Ints
    played: Ints
    strength: Floats
    error: Floats


@dataclass(frozen=True, slots=True)
class Strengths:
    """The result of `estimate` for one list."""

    of: dict[Player, Estimate]
    """The estimate of everyone but guests."""
    weak_links: list[WeakLink]
    drift: float
    """Coulom's w²: the variance of a day's change, in rating points squared."""
    shrink: float
    """The factor by which each distance from the group's mean was multiplied."""
    _curves: _Curves | None = field(default=None, repr=False, compare=False)
    _gap_errors: dict[Player, float] = field(default_factory=dict, repr=False, compare=False)

    def curve(self, player: Player) -> list[Point]:
        """Returns a point for each day played, or each stretch of undated games and the first."""
        curves = self._curves
        if curves is None or player not in curves.nodes:
            return []
        nodes = curves.nodes[player]
        dates = [curves.contests[number].date for number in curves.contest[nodes].tolist()]
        columns = (curves.played, curves.strength, curves.error)
        points = list(map(Point, dates, *(column[nodes].tolist() for column in columns)))
        if not points[0].date and points[0].games > 1:
            points.insert(0, points[0]._replace(games=1))
        return points

    def chance_stronger(self, a: Player, b: Player) -> float | None:
        """Returns the probability that `a` is stronger than `b`, or None across two groups."""
        one, other = self.of[a], self.of[b]
        if one.group != other.group:
            return None
        gap_error = math.hypot(
            self._gap_errors.get(a, one.error), self._gap_errors.get(b, other.error)
        )
        return math.erfc((other.strength - one.strength) / gap_error / math.sqrt(2)) / 2


def estimate(
    contests: Sequence[Contest], *, centre: float, published: bool = False, handicap: float = 0
) -> Strengths:
    """Returns the strengths, errors and weak links of played contests, given in date order.

    A group that no rating anchors has the mean `centre`. With `published`, the ratings in the files
    count as observations of strength. In each game, a side plays `handicap` rating points stronger
    for each unit of handicap that it received.
    """
    games = calibrated(tabulate(contests, centre=centre, published=published, handicap=handicap))
    if not games.players:
        return Strengths({}, [], Model().drift, 1.0)
    fit, shrink, strength = _fit(games, centre)
    timeline, last = fit.posterior.timeline, fit.posterior.timeline.last
    variance = variances(fit)
    # The shown strength is nearer the group's mean than the posterior mean is: the mode already
    # is, and the shrink adds to that. The error includes this bias.
    from_mean = fit.strength - games.group_mean(fit.latest)[timeline.player]
    bias = (fit.mean_over_mode - shrink) * from_mean
    error = (np.sqrt(variance + bias**2) * ELO).round(_DECIMALS)
    rows = map(Estimate, strength[last].tolist(), error[last].tolist(), (games.group + 1).tolist())
    spans = map(slice, timeline.first.tolist(), (last + 1).tolist())
    nodes = dict(zip(games.players, spans, strict=True))
    contest = games.contest[timeline.last_appearance]
    # Errors about a shared mean are negatively correlated: perfectly so in a group of two.
    gap_error = shrink * ELO * np.sqrt(variance[last] / np.maximum(1 - games.share_of_mean, 0.5))
    return Strengths(
        dict(zip(games.players, rows, strict=True)),
        weak_links(games, strength[last] / ELO, variance[last]),
        fit.posterior.model.drift,
        shrink,
        _Curves(contests, nodes, contest, timeline.played, strength, error),
        dict(zip(games.players, gap_error.tolist(), strict=True)),
    )


def fitted_strengths(
    contests: Sequence[Contest], *, centre: float, published: bool = False, handicap: float = 0
) -> dict[Player, float]:
    """Returns the same strengths as `estimate`, without the cost of computing errors."""
    games = calibrated(tabulate(contests, centre=centre, published=published, handicap=handicap))
    if not games.players:
        return {}
    fit, _, strength = _fit(games, centre)
    return dict(zip(games.players, strength[fit.posterior.timeline.last].tolist(), strict=True))


def _fit(games: Games, centre: float) -> tuple[Fit, float, Floats]:
    """Returns the day-by-day fit, the shrink factor, and each node's strength as it is shown."""
    model, shrink, coarse = choose_hyperparameters(games)
    timeline = Timeline(games)
    guess = timeline.resample(coarse.posterior.timeline, coarse.strength)
    fit = Posterior(timeline, model).fit(guess, tolerance=0.1)
    mean = games.group_mean(fit.latest)
    shown_mean = np.where(np.isnan(games.anchor)[games.group], centre, mean * ELO)
    from_mean = (fit.strength - mean[timeline.player]) * ELO
    return fit, shrink, (shown_mean[timeline.player] + shrink * from_mean).round(_DECIMALS)
