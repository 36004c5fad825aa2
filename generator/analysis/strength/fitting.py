"""The most probable strengths, by Newton steps with preconditioned conjugate gradients.

Rémi Coulom, "Whole-History Rating: A Bayesian Rating System for Players of Time-Varying
Strength" (2008), solved for all players at once.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg.lapack import dpttrs

from generator.analysis.strength.games import ELO, Floats
from generator.analysis.strength.numerics import chance, conjugate_gradients, dot, log_loss, pivots
from generator.analysis.strength.timeline import Timeline

_MAX_NEWTON_STEPS = 60
_STEP_ACCURACY = 0.05
_TRAIT_DEVIATION = 60 / ELO
_MOST_STRETCH = 1.15  # Beyond it, the symmetric prior holds a strength and the games don't.


@dataclass(frozen=True, slots=True)
class Model:
    """What is assumed before any game is seen, in rating points."""

    drift: float = 60.0
    """The variance of a day's change."""
    spread: float | None = 250.0
    """The deviation of first strengths. With none, Coulom's virtual win and loss stand in."""
    noise: float = 150.0
    """The deviation of a published rating from the strength on that day."""
    dispersion: float = 1.0
    """The variance of a score, beside what it would be with no draws."""
    career: tuple[float, ...] | None = None
    """The worth of each of `Timeline.career`'s traits; with none, they are fitted too."""


class Posterior:
    """Minus the log probability of a timeline's strengths, given its games."""

    def __init__(self, timeline: Timeline, model: Model) -> None:
        games = timeline.games
        self.timeline, self.model = timeline, model
        self.weight = games.weight / model.dispersion
        self.tie = ELO**2 / model.drift / np.maximum(np.diff(timeline.day), 1)
        """The precision of the change from each node to the next."""
        self.tie[timeline.last[:-1]] = 0
        self.start = 0.0 if model.spread is None else (ELO / model.spread) ** 2
        self.expected = np.nan_to_num(games.anchor)[games.group][timeline.player]
        if model.career:
            self.expected += np.einsum("k,ki", np.array(model.career) / ELO, timeline.career)
        count, self.published = timeline.published
        self.trust = count * (ELO / model.noise) ** 2
        self.prior_diagonal = np.r_[self.tie, 0] + np.r_[0, self.tie] + self.trust
        self.prior_diagonal[timeline.first] += self.start

        # Traits that are fitted too are solved for in closed form, leaving a low-rank term.
        traits = timeline.career if model.career is None else np.empty((0, timeline.size))
        self._traits = np.array([self._pull(trait) for trait in traits]).reshape(traits.shape)
        self._trait_precision = (
            np.einsum("ki,li", self._traits, traits) + np.eye(len(traits)) / _TRAIT_DEVIATION**2
        )
        self._trait_variance = np.linalg.inv(self._trait_precision)

    def _pull(self, values: Floats) -> Floats:
        """The product with the precision of the first strengths and the changes."""
        change = self.tie * (values[1:] - values[:-1])
        pull = np.zeros(len(values))
        pull[1:] = change
        pull[:-1] -= change
        first = self.timeline.first
        pull[first] += self.start * values[first]
        return pull

    def career(self, strength: Floats) -> Floats:
        """The most probable worth of the traits that are being fitted."""
        return self._trait_variance @ (self._traits @ (strength - self.expected))

    def prior_pull(self, values: Floats) -> Floats:
        pull = self._pull(values)
        if len(self._traits):
            pull -= (self._trait_variance @ (self._traits @ values)) @ self._traits
        return pull

    def at(self, strength: Floats) -> "Fit":
        timeline, games = self.timeline, self.timeline.games
        lead = timeline.sides @ strength + games.guest_lead
        unexpected, misfit = strength - self.expected, strength - self.published
        pull, drag = self.prior_pull(unexpected), self.trust * misfit
        cost = dot(self.weight, log_loss(lead, games.score))
        cost += (dot(pull, unexpected) + dot(drag, misfit)) / 2
        win = chance(lead)
        slope = pull + drag + timeline.back @ (self.weight * (win - games.score))
        bend = self.trust
        if self.model.spread is None:
            first = unexpected[timeline.first]
            cost += 2 * log_loss(first, np.full(len(first), 0.5)).sum()
            slope[timeline.first] += 2 * chance(first) - 1
            bend = bend.copy()
            bend[timeline.first] += 2 * chance(first) * chance(-first)
        return Fit(self, strength, cost, slope, self.weight * win * (1 - win), bend)

    def fit(self, guess: Floats | None = None, *, within: float = 0.01) -> "Fit":
        """Step until no strength moves by `within` rating points."""
        fit = self.at(self.expected if guess is None else guess)
        for _ in range(_MAX_NEWTON_STEPS):
            step = conjugate_gradients(fit.product, fit.solve_own, -fit.slope, _STEP_ACCURACY)
            while True:
                tried = self.at(fit.strength + step)
                if np.abs(step).max() < within / ELO:
                    return tried
                if tried.cost <= fit.cost:
                    break
                step /= 2
            fit = tried
        return fit


@dataclass(frozen=True)
class Fit:
    """Strengths by node, and the shape of the posterior there."""

    posterior: Posterior
    strength: Floats
    cost: float
    slope: Floats
    information: Floats
    """By pair, the curvature along its lead."""
    bend: Floats
    """By node, the curvature from published ratings and virtual games."""

    def product(self, values: Floats) -> Floats:
        """With the Hessian."""
        timeline = self.posterior.timeline
        result = self.posterior.prior_pull(values)
        result += timeline.back @ (self.information * (timeline.sides @ values))
        result += self.bend * values
        return result

    def solve_own(self, values: Floats) -> Floats:
        """Solve the Hessian without its terms between players, which is tridiagonal."""
        if len(values) == 1:
            return values / self.diagonal
        return np.asarray(dpttrs(*self.factors, values)[0])

    @cached_property
    def diagonal(self) -> Floats:
        posterior = self.posterior
        from_games: Floats = posterior.timeline.squares @ self.information
        return np.asarray(posterior.prior_diagonal + (self.bend - posterior.trust) + from_games)

    @cached_property
    def factors(self) -> tuple[Floats, Floats]:
        return pivots(self.diagonal, -self.posterior.tie)

    @cached_property
    def own_variance(self) -> Floats:
        """By node, with every other player's strength taken as known."""
        backward, _ = pivots(self.diagonal[::-1], -self.posterior.tie[::-1])
        return np.asarray(1 / (self.factors[0] + backward[::-1] - self.diagonal))

    @property
    def blur(self) -> float:
        """By what factor uncertainty divides a typical game's expected lead (MacKay, 1992)."""
        last = self.posterior.timeline.last
        played = self.posterior.timeline.played[last]
        variance = 2 * np.average(self.own_variance[last], weights=played)
        return float(np.sqrt(1 + np.pi * variance / 8))

    @property
    def stretch(self) -> float:
        """How much further apart strengths are on average than at their most probable."""
        return min(self.blur, _MOST_STRETCH)

    @property
    def latest(self) -> Floats:
        return np.asarray(self.strength[self.posterior.timeline.last])
