"""Measures how well a model forecasts a club's later games from its earlier ones."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats
from generator.analysis.strength.fitting import Fit, Model, Posterior
from generator.analysis.strength.game_arrays import Games
from generator.analysis.strength.numerics import dot, log_loss, logistic
from generator.analysis.strength.timeline import Timeline

COARSE_TOLERANCE = 10.0
"""In rating points. A last Newton step this small leaves an error of about a tenth as much."""

_SHRINK_PRIOR_SD = 0.06
_PERIODS = 16
_FOLD_BOUNDS = (0.7, 0.8, 0.9, 1.0)
_MIN_EARLIER_GAMES = 5


def coarse_timeline(games: Games) -> Timeline:
    """Returns a timeline of at most `_PERIODS` periods, which is quick to fit."""
    return Timeline(games, period=int(games.day[-1]) // _PERIODS + 1)


def default_shrink(fit: Fit) -> float:
    """Returns the factor on leads that the strengths' uncertainty alone calls for.

    Uncertainty brings a forecast nearer to even. The most probable strengths already have about
    half of that effect, hence the square root.
    """
    return float(fit.attenuation**-0.5)


class ValidationScore(NamedTuple):
    """How well one model forecast the held-out games."""

    shrink: float
    """The factor on leads that forecast best."""
    loss: float
    """The total log loss with that factor."""


class ForwardValidation:
    """Forecasts each of the last three tenths of the games from all those before it."""

    def __init__(self, coarse: Fit) -> None:
        whole = coarse.posterior.timeline
        self._games = games = whole.games
        self._default_shrink = default_shrink(coarse)
        self._folds: list[tuple[Timeline, Floats, slice]] = []
        for start, end in pairwise(int(cut * (games.pair_contest[-1] + 1)) for cut in _FOLD_BOUNDS):
            earlier = games.before(start)
            if earlier.players:
                timeline = coarse_timeline(earlier)
                pairs = slice(*np.searchsorted(games.pair_contest, (start, end)))
                self._folds.append((timeline, timeline.resample(whole, coarse.strength), pairs))

    def run(self, model: Model) -> ValidationScore:
        """Returns the shrink factor that forecasts best with this model, and its log loss."""
        tests = [self._forecast(model, *fold) for fold in self._folds]
        lead, handicap, points, weight = np.concatenate([np.empty((4, 0)), *tests], axis=1)
        shrink = self._default_shrink
        for _ in range(4):
            win = logistic(shrink * lead + handicap)
            gradient = (
                dot(weight * lead, win - points)
                + (shrink - self._default_shrink) / _SHRINK_PRIOR_SD**2
            )
            curvature = dot(weight * lead**2, win * (1 - win)) + 1 / _SHRINK_PRIOR_SD**2
            shrink = min(max(shrink - gradient / curvature, 0.5), 1.0)
        return ValidationScore(shrink, dot(weight, log_loss(shrink * lead + handicap, points)))

    def _forecast(self, model: Model, timeline: Timeline, guess: Floats, pairs: slice) -> Floats:
        """Returns the leads, handicaps, points and weights of the pairs of well-known members."""
        games = self._games
        latest = Posterior(timeline, model).mode(guess, tolerance=COARSE_TOLERANCE).latest
        known = np.flatnonzero(timeline.played[timeline.last] >= _MIN_EARLIER_GAMES)
        strength = np.full(len(games.players), np.nan)
        strength[known] = latest[known]
        lead = games.design[pairs] @ strength[games.player]
        usable = ~np.isnan(lead) & (games.guest_lead[pairs] == 0)
        weight = games.weight[pairs] / model.dispersion
        return np.array([lead, games.handicap_lead[pairs], games.points[pairs], weight])[:, usable]
