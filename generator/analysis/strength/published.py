"""Calibrates published ratings against the club's games, and measures their noise.

A rating published before a game is a forecast of it, so the games tell how such ratings err: gaps
are often overstated, most of all among low ratings, and they lag behind newcomers.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from generator.analysis.strength.game_arrays import ELO, Games
from generator.analysis.strength.numerics import logistic
from generator.analysis.strength.timeline import Timeline

_SLOPE_PRIOR_SD = 0.1
_COEFFICIENT_PRIOR_SD = 30 / ELO
_MIN_SLOPE = 0.2
_KNEE_WIDTH = 300 / ELO  # The range over which low ratings' slope blends into high ratings'.
_NEWTON_STEPS = 4
_MIN_CHANGES = 50
_REVERSAL_SHARE = 0.3  # Minus the changes' autocorrelation: ½ for noise, 0 for a random walk.
_MIN_NOISE = 10


def calibrated(games: Games) -> Games:
    """Returns the games with their published ratings rescaled. Each group keeps its mean rating.

    The scale comes from a logistic regression of results on ratings, whose prior is no change.
    """
    known = ~np.isnan(games.published)
    if not known.any():
        return games
    timeline = Timeline(games, period=30)
    group = games.group[games.player]
    from_anchor = games.published - games.anchor[group]
    hyperbola = np.hypot(from_anchor, _KNEE_WIDTH)
    terms = np.vstack(
        [
            (from_anchor - hyperbola) / 2,
            (from_anchor + hyperbola) / 2,
            timeline.covariates[:, timeline.node],
        ]
    )
    leads = np.array([games.design @ term for term in terms])
    usable = ~np.isnan(leads[0]) & (np.abs(games.design @ np.ones(len(known))) < 1e-9)
    usable &= games.guest_lead == 0
    leads, points, weight = leads[:, usable], games.points[usable], games.weight[usable]
    handicap = games.handicap_lead[usable]

    covariate_count = len(timeline.covariates)
    prior_mean = np.array([1.0] * 2 + [0.0] * covariate_count)
    precision = np.array([_SLOPE_PRIOR_SD] * 2 + [_COEFFICIENT_PRIOR_SD] * covariate_count) ** -2
    coefficients = prior_mean.copy()
    for _ in range(_NEWTON_STEPS):
        win = logistic(coefficients @ leads + handicap)
        gradient = leads @ (weight * (win - points)) + precision * (coefficients - prior_mean)
        # No game counts as all but certain, so that upsets can't make a step overshoot.
        hessian = (leads * (weight * np.maximum(win * (1 - win), 0.1))) @ leads.T
        coefficients -= np.linalg.solve(hessian + np.diag(precision), gradient)
        coefficients[:2] = np.maximum(coefficients[:2], _MIN_SLOPE)
    # The James-Stein factor leaves ratings alone unless the games clearly contradict them.
    coefficients -= prior_mean
    chi_squared = coefficients @ (hessian + np.diag(precision)) @ coefficients
    change = np.where(
        known,
        (1 - len(coefficients) / max(chi_squared, len(coefficients))) * coefficients @ terms,
        0,
    )
    mean = np.bincount(group, change) / np.maximum(np.bincount(group, known), 1)
    return replace(games, published=games.published + change - mean[group])


class RatingChanges(NamedTuple):
    """How published ratings change from one day played to the next, in rating points."""

    noise: float | None
    """Their standard deviation if each is an independent measurement; None for running ratings."""
    drift: float
    """The variance of a day's change in running ratings."""


def rating_changes(games: Games) -> RatingChanges:
    """Returns the noise of the published ratings, or else their drift.

    Independent measurements are recognised by their changes, which tend to reverse the last one.
    """
    appearances = games.rated_appearances
    same_player = np.diff(games.player[appearances]) == 0
    change = np.diff(games.published[appearances]) * ELO
    consecutive = same_player[1:] & same_player[:-1]
    if consecutive.sum() < _MIN_CHANGES:
        return RatingChanges(None, 0.0)
    reversal = -float((change[1:] * change[:-1])[consecutive].mean())
    squares = change[same_player] ** 2
    if reversal > _REVERSAL_SHARE * squares.mean() + _MIN_NOISE**2:
        return RatingChanges(reversal**0.5, 0.0)
    # The largest changes are capped, so that a mistyped rating doesn't count as drift.
    squares = np.minimum(squares, np.quantile(squares, 0.99))
    return RatingChanges(
        None, float(squares.sum() / np.diff(games.day[appearances])[same_player].sum())
    )
