"""The model that suits a club, chosen from its own games."""

import math
from dataclasses import replace

import numpy as np

from generator.analysis.strength.fitting import Fit, Model, Posterior, chance, dot
from generator.analysis.strength.games import ELO, Floats, Games
from generator.analysis.strength.timeline import Timeline

_PERIODS = 16  # Trial fits take time in this many steps.
_ROUGHLY = 10.0  # Rating points: a last step this small leaves an error of a tenth as much.
_DRIFT_FACTOR = 3.0
_DRIFT_DOUBT = 1.5  # The deviation of log drift between clubs.
_DRIFT_STEPS = 5
_USUAL_PLAYERS = 4  # The usual spread counts as much as this many well-known players.
_USUAL_GAMES = 20
_ENOUGH_PAIRS = 100
_CUTS = (0.7, 0.8, 0.9, 1.0)
_KNOWN_AFTER = 5
_USUAL_SHRINK = 0.92
_SHRINK_DOUBT = 0.06


def choose(games: Games) -> tuple[Fit, float]:
    """A rough fit of the chosen model, and the share of a lead that holds in later games."""
    timeline = Timeline(games, period=int(games.day[-1]) // _PERIODS + 1)
    if len(games.score) < _ENOUGH_PAIRS:
        fit = Posterior(timeline, Model(career=())).fit(within=_ROUGHLY)
        return _refit(fit, replace(_measured(fit), career=())), _USUAL_SHRINK
    fit = Posterior(timeline, Model()).fit(within=_ROUGHLY)
    fit = _refit(fit, _measured(fit))
    career = tuple(fit.posterior.career(fit.strength) * ELO)
    fit = _best_drift(fit)
    career = tuple(fit.posterior.career(fit.strength) * ELO)
    fit = _refit(fit, replace(_measured(fit), career=career))
    return fit, _shrink(fit)


def _refit(fit: Fit, model: Model) -> Fit:
    return Posterior(fit.posterior.timeline, model).fit(fit.strength, within=_ROUGHLY)


def _measured(fit: Fit) -> Model:
    """The fit's model, with the spread of first strengths and the draws that it found."""
    posterior = fit.posterior
    timeline, model = posterior.timeline, posterior.model
    games, first = timeline.games, timeline.first
    apart = (fit.strength - posterior.expected)[first]
    if model.career is None:
        apart -= posterior.career(fit.strength) @ timeline.career[:, first]
    # MacKay's update: each player counts as far as the games have settled their strength.
    settled = (1 - fit.own_variance[first] * posterior.start).sum()
    squares = dot(apart, apart) * ELO**2 + _USUAL_PLAYERS * (Model().spread or 0) ** 2
    # A score varies by p(1 − p), less a quarter of the chance of a draw.
    drawn = games.weight[games.score == 0.5].sum()
    variance = fit.information.sum() * model.dispersion + _USUAL_GAMES / 4
    return replace(
        model,
        spread=math.sqrt(squares / (settled + _USUAL_PLAYERS)),
        dispersion=max(1 - drawn / 4 / variance, 0.25),
    )


def _surprise(fit: Fit) -> float:
    """Minus the log chance of every result given those before it, by Laplace's approximation."""
    posterior = fit.posterior
    ties = posterior.tie[posterior.tie > 0]
    unusual = math.log(posterior.model.drift / Model().drift) / _DRIFT_DOUBT
    return float(fit.cost + (np.log(fit.factors[0]).sum() - np.log(ties).sum() + unusual**2) / 2)


def _best_drift(fit: Fit) -> Fit:
    """Walk downhill from the usual drift, and end at the lowest point of a parabola."""
    model = fit.posterior.model

    def trial(near: Fit, steps: float) -> Fit:
        return _refit(near, replace(model, drift=model.drift * _DRIFT_FACTOR**steps))

    if not fit.posterior.tie.any():
        return fit
    tried, best = {0: fit}, 0
    while abs(best) < _DRIFT_STEPS:
        for steps in (best - 1, best + 1):
            if steps not in tried:
                tried[steps] = trial(tried[best], steps)
        lower, here, higher = (_surprise(tried[best + step]) for step in (-1, 0, 1))
        if here < min(lower, higher):
            return trial(tried[best], best + (lower - higher) / (lower + higher - 2 * here) / 2)
        best += -1 if lower < higher else 1
    return tried[best]


def _shrink(fit: Fit) -> float:
    """Forecast each of the last tenths of the games from those before, and scale the leads."""
    timeline = fit.posterior.timeline
    games = timeline.games
    cuts = [int(share * (games.pair_contest[-1] + 1)) for share in _CUTS]
    tests = [_forecast(fit, start, end) for start, end in zip(cuts, cuts[1:], strict=False)]
    lead, score, weight = np.concatenate(tests, axis=1)
    shrink = _USUAL_SHRINK
    for _ in range(4):
        win = chance(shrink * lead)
        slope = dot(weight * lead, win - score) + (shrink - _USUAL_SHRINK) / _SHRINK_DOUBT**2
        bend = dot(weight * lead**2, win * (1 - win)) + 1 / _SHRINK_DOUBT**2
        shrink = min(max(shrink - slope / bend, 0.5), 1.0)
    return shrink


def _forecast(fit: Fit, start: int, end: int) -> Floats:
    """Leads, scores and weights of the pairs of well-known members in a range of contests."""
    whole = fit.posterior.timeline
    games, earlier = whole.games, whole.games.before(start)
    if not earlier.players:
        return np.empty((3, 0))
    timeline = Timeline(earlier, period=int(earlier.day[-1]) // _PERIODS + 1)
    guess = timeline.carry(whole, fit.strength)
    latest = Posterior(timeline, fit.posterior.model).fit(guess, within=_ROUGHLY).latest
    strength = np.full(len(games.players), np.nan)
    strength[: len(latest)] = np.where(
        timeline.played[timeline.last] < _KNOWN_AFTER, np.nan, latest
    )
    pairs = slice(*np.searchsorted(games.pair_contest, (start, end)))
    lead = games.sides[pairs] @ strength[games.player]
    usable = ~np.isnan(lead) & (games.guest_lead[pairs] == 0)
    return np.array([lead, games.score[pairs], fit.posterior.weight[pairs]])[:, usable]
