"""Fits a list's games, and gives the strengths in rating points for pages and exports."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.strength.fitting import Fit, Model, Posterior
from generator.analysis.strength.game_arrays import ELO, Games, tabulate
from generator.analysis.strength.hyperparameters import Hyperparameters, choose_hyperparameters
from generator.analysis.strength.published import calibrated
from generator.analysis.strength.timeline import Timeline
from generator.analysis.strength.uncertainty import idle_variances, variances
from generator.analysis.strength.validation import COARSE_TOLERANCE
from generator.analysis.strength.weak_links import WeakLink, weak_links
from generator.model.club import Contest, Player
from generator.model.dates import Date

_DECIMALS = 4  # Drops floating-point noise, so that equal records give equal strengths.


class Estimate(NamedTuple):
    """One player's strength on the day of the list's latest result, whenever they last played."""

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


class _Errors(NamedTuple):
    past: Floats
    """By node."""
    present: Floats
    """By player, at the latest game."""
    gap: Floats
    """By player, their part in the error of the present gap to another."""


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

    def gap_error(self, player: Player) -> float:
        """Returns the player's part in the error of a gap. Two players' parts add in squares."""
        return self._gap_errors.get(player, self.of[player].error)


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
    chosen = choose_hyperparameters(games)
    mode = _daily_mode(games, chosen)
    timeline, last = mode.posterior.timeline, mode.posterior.timeline.last
    past, present = _shown(mode, chosen.shrink, centre)
    errors = _errors(mode, chosen, past, present)
    rows = map(Estimate, present.tolist(), errors.present.tolist(), (games.group + 1).tolist())
    spans = map(slice, timeline.first.tolist(), (last + 1).tolist())
    nodes = dict(zip(games.players, spans, strict=True))
    contest = games.contest[timeline.last_appearance]
    return Strengths(
        dict(zip(games.players, rows, strict=True)),
        weak_links(games, present / ELO, (errors.present / ELO) ** 2),
        chosen.model.drift,
        chosen.shrink,
        _Curves(contests, nodes, contest, timeline.played, past, errors.past),
        dict(zip(games.players, errors.gap.tolist(), strict=True)),
    )


def fitted_strengths(
    contests: Sequence[Contest], *, centre: float, published: bool = False, handicap: float = 0
) -> dict[Player, float]:
    """Returns the same strengths as `estimate`, without the cost of computing errors."""
    games = calibrated(tabulate(contests, centre=centre, published=published, handicap=handicap))
    if not games.players:
        return {}
    chosen = choose_hyperparameters(games)
    _, present = _shown(_daily_mode(games, chosen), chosen.shrink, centre)
    return dict(zip(games.players, present.tolist(), strict=True))


def _daily_mode(games: Games, chosen: Hyperparameters) -> Fit:
    """Returns the most probable strength of each player on each day that they played."""
    timeline = Timeline(games)
    guess = timeline.resample(chosen.coarse.posterior.timeline, chosen.coarse.strength)
    return Posterior(timeline, chosen.model).mode(guess, tolerance=0.1)


def _shown(mode: Fit, shrink: float, centre: float) -> tuple[Floats, Floats]:
    """Returns the strengths as they are shown: by node, and by player at the latest game."""
    player, games = mode.posterior.timeline.player, mode.posterior.timeline.games
    mean = games.group_mean(mode.present)
    shown_mean = np.where(np.isnan(games.anchor)[games.group], centre, mean * ELO)
    past = shown_mean[player] + shrink * (mode.strength - mean[player]) * ELO
    present = shown_mean + shrink * (mode.present - mean) * ELO
    return past.round(_DECIMALS), present.round(_DECIMALS)


def _errors(mode: Fit, chosen: Hyperparameters, past: Floats, present: Floats) -> _Errors:
    """Returns the errors of the shown strengths, about each group's mean at the latest game."""
    timeline = mode.posterior.timeline
    games, player, last = timeline.games, timeline.player, timeline.last
    fit = Posterior(timeline, chosen.cautious).mean(
        mode.strength, mode.implied_lead_variance, tolerance=COARSE_TOLERANCE
    )
    variance, idle, share = variances(fit), idle_variances(fit.posterior), games.share_of_mean

    # A shown strength is nearer the group's mean than the posterior mean is: the mode already is,
    # and the shrink adds to that. The error includes this bias.
    level = np.where(share > 0, games.group_mean(fit.present - present / ELO), 0)
    bias = fit.strength - past / ELO - level[player]
    # Absent players move the group's mean too, and each takes their own share of it with them.
    past_squares = variance + bias**2 + (share * games.group_mean(idle))[player]
    present_squares = past_squares[last] + idle * (1 - 2 * share)
    # Errors about a shared mean are negatively correlated: perfectly so in a group of two.
    gap_squares = variance[last] / np.maximum(1 - share, 0.5) + idle
    return _Errors(
        (np.sqrt(past_squares) * ELO).round(_DECIMALS),
        (np.sqrt(present_squares) * ELO).round(_DECIMALS),
        chosen.shrink * np.sqrt(gap_squares) * ELO,
    )
