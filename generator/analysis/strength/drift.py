"""Estimates w², how fast strengths wander, and how far the club's games leave it in doubt."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats
from generator.analysis.strength.fitting import Fit, Model
from generator.analysis.strength.numerics import dot, random_signs
from generator.analysis.strength.validation import COARSE_TOLERANCE

_DRIFT_FACTOR = 3.0  # The ratio between neighbouring values of w² in the search.
_DRIFT_STEPS = (-6, 4)
_LOG_DRIFT_PRIOR_SD = 1.5  # The standard deviation of log w² between clubs.
_RULED_OUT = 2.0  # A value of w² whose log posterior is this far below the best ends the search.
_GRID_POINTS = 400
_PROBED_NODES = 4000
_MAX_PROBES = 4
_SERIES_TERMS = 8


class Drift(NamedTuple):
    """The posterior of w², in rating points squared a day."""

    mean: float
    high: float
    """The quantile that was asked for."""


def estimate_drift(fit: Fit, quantile: float) -> Drift:
    """Returns the posterior mean and a quantile of w², starting from a coarse fit.

    With few games each, the posterior is wide and skewed, and its peak lies far below its mean.
    """
    if not fit.posterior.wiener_precision.any():
        return Drift(fit.posterior.model.drift, fit.posterior.model.drift)
    tried, cost = _search(fit)
    drift = np.geomspace(tried[0] / _DRIFT_FACTOR, tried[-1], _GRID_POINTS)
    # The cost is nearly a parabola in w. In log w² it is lopsided, and a parabola peaks too low.
    curve = np.polynomial.Polynomial.fit(np.sqrt(tried), cost, deg=len(tried) - 1)
    total = curve(np.sqrt(drift)) + _prior_cost(drift)
    density = np.exp(total.min() - total)
    mean = float(np.average(drift, weights=density))
    return Drift(mean, float(np.interp(quantile, np.cumsum(density) / density.sum(), drift)))


def _search(fit: Fit) -> tuple[Floats, Floats]:
    """Returns rising values of w² around the most probable, and the results' cost at each."""
    model = fit.posterior.model
    fits: dict[int, Fit] = {}
    cost: dict[int, float] = {}
    total: dict[int, float] = {}

    def try_step(step: int, guess: Fit) -> None:
        drift = model.drift * _DRIFT_FACTOR**step
        fits[step] = guess.refit(replace(model, drift=drift), tolerance=COARSE_TOLERANCE)
        cost[step] = _results_cost(fits[step])
        total[step] = cost[step] + float(_prior_cost(np.array(drift)))

    try_step(0, fit)
    try_step(-1, fit)
    low, high = -1, 0
    while high < _DRIFT_STEPS[1] and total[high] < min(total.values()) + _RULED_OUT:
        high += 1
        try_step(high, fits[high - 1])
    while low > _DRIFT_STEPS[0] and total[low] < min(total.values()) + _RULED_OUT:
        low -= 1
        try_step(low, fits[low + 1])
    best = min(total, key=total.__getitem__)
    steps = [step for step in sorted(total) if abs(step - best) <= 2]
    return model.drift * _DRIFT_FACTOR ** np.array(steps), np.array([cost[step] for step in steps])


def _prior_cost(drift: Floats) -> Floats:
    """Returns minus the log prior: Student's t in log w², whose tails allow for a steady club."""
    z_score = np.log(drift / Model().drift) / _LOG_DRIFT_PRIOR_SD
    return np.asarray(2 * np.log1p(z_score**2 / 4))


def _results_cost(fit: Fit) -> float:
    """Returns minus the log marginal likelihood of the results, up to a constant.

    It is the variational bound. Laplace's approximation finds too little drift in few games.
    """
    precisions = fit.posterior.wiener_precision[fit.posterior.wiener_precision > 0]
    volume = _log_determinant(fit) - float(np.log(precisions).sum())
    # The averaged log loss and the determinant both count the leads' variance, so one is taken off.
    return fit.neg_log_posterior + (volume - dot(fit.information, fit.lead_variance)) / 2


def _log_determinant(fit: Fit) -> float:
    """Returns the log determinant of the Hessian.

    It is exact for each player's tridiagonal block. The terms between players are added as a power
    series, whose traces are estimated with random probes. Without them, w² comes out too low.
    """
    timeline = fit.posterior.timeline
    pivot, lower = fit.factors
    games_diagonal = timeline.design_t_squared @ fit.information
    probes = min(_PROBED_NODES // timeline.size + 1, _MAX_PROBES)
    series = 0.0
    for sign in random_signs(timeline.size, probes):
        vector = np.sqrt(pivot) * sign
        vector[1:] += lower * vector[:-1]
        solved = fit.solve_tridiagonal(vector)
        for power in range(2, _SERIES_TERMS + 1, 2):
            vector = games_diagonal * solved - timeline.design_t @ (
                fit.information * (timeline.design @ solved)
            )
            if power > 2:
                series += dot(vector, solved) / (power - 1)
            solved = fit.solve_tridiagonal(vector)
            series += dot(vector, solved) / power
    return float(np.log(pivot).sum()) - series / probes
