"""Chooses w² and the model's other hyperparameters from the club's own games."""

import math
from dataclasses import replace
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats
from generator.analysis.strength.drift import estimate_drift
from generator.analysis.strength.fitting import Fit, Model, Posterior
from generator.analysis.strength.game_arrays import ELO, Games
from generator.analysis.strength.numerics import dot
from generator.analysis.strength.published import rating_changes
from generator.analysis.strength.timeline import Timeline
from generator.analysis.strength.validation import (
    COARSE_TOLERANCE,
    ForwardValidation,
    coarse_timeline,
    default_shrink,
)

_PRIOR_PLAYERS = 4  # The default spread has the weight of this many well-known players.
_PRIOR_GAMES = 20
_CAUTION = (0.75, 0.9)  # The quantiles of w² and the spread that errors may use.
_SETTLED = (0.8, 0.6)  # How far the games have settled first strengths at those two quantiles.
_MIN_PAIRS = 100
_NOISE_RANGE = (30, 1000)
_CLEAR_GAIN = 2.0  # The least fall in total log loss that justifies another noise.


class Hyperparameters(NamedTuple):
    """The chosen model and shrink factor, with a fit that was made on the way."""

    model: Model
    shrink: float
    """The factor on leads that best forecasts later games."""
    cautious: Model
    """The model for errors, whose w² and spread are toward the top of what the games allow."""
    coarse: Fit
    """A fit on a coarse timeline, as the first guess for the day-by-day fit."""


def choose_hyperparameters(games: Games) -> Hyperparameters:
    """Returns the hyperparameters that suit the games. With few games, most keep their defaults."""
    timeline = coarse_timeline(games)
    if len(games.points) < _MIN_PAIRS:
        fit = _first_fit(timeline, Model(coefficients=()))
        model = _reestimated(fit)
        return Hyperparameters(model, default_shrink(fit), model, fit)
    changes = rating_changes(games)
    fit = _first_fit(timeline, Model(noise=changes.noise or Model().noise))
    fit = _refit(fit, _reestimated(fit))
    fit = _refit(fit, _reestimated(fit))
    quantile = _cautious_quantile(fit)
    found = estimate_drift(fit, quantile)
    drift = max(found.mean, changes.drift)
    fit = _refit(fit, replace(_reestimated(fit), drift=drift))
    coefficients = tuple((fit.posterior.fitted_coefficients(fit.strength) * ELO).tolist())
    model = replace(_reestimated(fit), coefficients=coefficients)

    validation = ForwardValidation(fit)
    best = validation.run(model)
    if len(games.rated_appearances) and changes.noise is None:
        # A running rating's errors are correlated, so only forecasts can measure its noise.
        for factor in (2, 0.5):
            while _NOISE_RANGE[0] < model.noise * factor < _NOISE_RANGE[1]:
                other = replace(model, noise=model.noise * factor)
                outcome = validation.run(other)
                if outcome.loss > best.loss - _CLEAR_GAIN:
                    break
                model, best = other, outcome
            if model.noise != Model().noise:
                break
    spread_doubt = NormalDist().inv_cdf(quantile) * _log_spread_deviation(fit)
    cautious = replace(
        model,
        drift=max(drift, found.high),
        spread=(model.spread or 0) * math.exp(spread_doubt),
    )
    return Hyperparameters(model, best.shrink, cautious, fit)


def _first_fit(timeline: Timeline, model: Model) -> Fit:
    posterior = Posterior(timeline, model)
    certain = np.zeros(len(posterior.weight))
    return posterior.mean(posterior.prior_mean, certain, tolerance=COARSE_TOLERANCE)


def _refit(fit: Fit, model: Model) -> Fit:
    return fit.refit(model, tolerance=COARSE_TOLERANCE)


def _settled(fit: Fit) -> Floats:
    """Returns, by player, the share of the first strength's variance that the games removed."""
    posterior = fit.posterior
    variance = fit.conditional_variance[posterior.timeline.first]
    return np.asarray(1 - variance * posterior.first_precision)


def _cautious_quantile(fit: Fit) -> float:
    """Returns the quantile of w² and of the spread at which errors are worked out.

    Too low a value narrows every interval of the club at once. The less the games have settled,
    the more the intervals rest on these two figures, so the higher the quantile.
    """
    return float(np.interp(_settled(fit).mean(), _SETTLED[::-1], _CAUTION[::-1]))


def _log_spread_deviation(fit: Fit) -> float:
    """Returns the standard deviation of the spread's logarithm, from its Fisher information."""
    settled = _settled(fit)
    return 1 / math.sqrt(2 * (dot(settled, settled) + _PRIOR_PLAYERS))


def _reestimated(fit: Fit) -> Model:
    """Returns the fit's model, with `spread` and `dispersion` estimated from the fit."""
    posterior = fit.posterior
    timeline, model = posterior.timeline, posterior.model
    games, first = timeline.games, timeline.first
    residual = (fit.strength - posterior.prior_mean)[first]
    if model.coefficients is None:
        residual -= posterior.fitted_coefficients(fit.strength) @ timeline.covariates[:, first]
    # MacKay's update: each player counts as far as the games have settled their strength.
    effective_players = _settled(fit).sum()
    squares = dot(residual, residual) * ELO**2
    squares += _PRIOR_PLAYERS * (Model().spread or 0) ** 2
    # The variance of a game's points is p(1 − p), less a quarter of the chance of a draw.
    drawn = float(games.weight[games.points == 0.5].sum())
    variance = float(fit.information.sum()) * model.dispersion + _PRIOR_GAMES / 4
    return replace(
        model,
        spread=math.sqrt(squares / (effective_players + _PRIOR_PLAYERS)),
        dispersion=max(1 - drawn / 4 / variance, 0.25),
    )
