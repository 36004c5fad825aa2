"""The most probable strengths, by Newton steps with preconditioned conjugate gradients.

Rémi Coulom, "Whole-History Rating: A Bayesian Rating System for Players of Time-Varying
Strength" (2008), solved for all players at once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg.lapack import dpttrf, dpttrs

from generator.analysis.strength.games import ELO, Floats
from generator.analysis.strength.timeline import Timeline

_MAX_NEWTON_STEPS = 60
_MAX_GRADIENT_STEPS = 200
_STEP_ACCURACY = 0.05
_TRAIT_DEVIATION = 60 / ELO


@dataclass(frozen=True, slots=True)
class Model:
    """What is assumed before any game is seen, in rating points."""

    drift: float = 60.0
    """The variance of a day's change."""
    spread: float | None = 250.0
    """The deviation of first strengths. With none, Coulom's virtual win and loss stand in."""
    noise: float = 120.0
    """The deviation of a published rating from the strength on that day."""
    dispersion: float = 1.0
    """The variance of a score, beside what it would be with no draws."""
    career: tuple[float, ...] | None = None
    """The worth of each of `Timeline.career`'s traits; with none, they are fitted too."""


def chance(lead: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(lead / 2)


def log_loss(lead: Floats, score: Floats) -> Floats:
    return np.log1p(np.exp(-np.abs(lead))) + np.maximum(lead, 0) - score * lead


def dot(one: Floats, other: Floats) -> float:
    """Not by BLAS, whose threads would make the last digits depend on the number of cores."""
    return float(np.einsum("i,i", one, other))


def pivots(diagonal: Floats, beside: Floats) -> tuple[Floats, Floats]:
    """The LDLᵀ factors of a tridiagonal matrix."""
    return (diagonal, beside) if len(diagonal) == 1 else dpttrf(diagonal, beside)[:2]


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

    def _prior_pull(self, values: Floats) -> Floats:
        pull = self._pull(values)
        if len(self._traits):
            pull -= (self._trait_variance @ (self._traits @ values)) @ self._traits
        return pull

    def at(self, strength: Floats) -> "Fit":
        timeline, games = self.timeline, self.timeline.games
        lead = timeline.sides @ strength + games.guest_lead
        unexpected, misfit = strength - self.expected, strength - self.published
        pull, drag = self._prior_pull(unexpected), self.trust * misfit
        cost = dot(self.weight, log_loss(lead, games.score))
        cost += (dot(pull, unexpected) + dot(drag, misfit)) / 2
        win = chance(lead)
        slope = pull + drag + timeline.sides.T @ (self.weight * (win - games.score))
        bend = self.trust.copy()
        if self.model.spread is None:
            first = unexpected[timeline.first]
            cost += 2 * log_loss(first, np.full(len(first), 0.5)).sum()
            slope[timeline.first] += 2 * chance(first) - 1
            bend[timeline.first] += 2 * chance(first) * chance(-first)
        return Fit(self, strength, cost, slope, self.weight * win * (1 - win), bend)

    def fit(self, guess: Floats | None = None, *, within: float = 0.01) -> "Fit":
        """Step until no strength moves by `within` rating points."""
        fit = self.at(self.expected if guess is None else guess)
        for _ in range(_MAX_NEWTON_STEPS):
            step = self._newton_step(fit)
            while True:
                tried = self.at(fit.strength + step)
                if np.abs(step).max() < within / ELO:
                    return tried
                if tried.cost <= fit.cost:
                    break
                step /= 2
            fit = tried
        return fit

    def _newton_step(self, fit: "Fit") -> Floats:
        sides = self.timeline.sides
        back, bends = sides.T, fit.bend.any()

        def product(values: Floats) -> Floats:
            result = self._prior_pull(values)
            result += back @ (fit.information * (sides @ values))
            if bends:
                result += fit.bend * values
            return result

        def own(values: Floats) -> Floats:
            if len(values) == 1:
                return values / fit.diagonal
            return np.asarray(dpttrs(*fit.factors, values)[0])

        return conjugate_gradients(product, own, -fit.slope, _STEP_ACCURACY)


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

    @cached_property
    def diagonal(self) -> Floats:
        posterior = self.posterior
        from_games: Floats = posterior.timeline.squares.T @ self.information
        return posterior.prior_diagonal + (self.bend - posterior.trust) + from_games

    @cached_property
    def factors(self) -> tuple[Floats, Floats]:
        return pivots(self.diagonal, -self.posterior.tie)

    @cached_property
    def own_variance(self) -> Floats:
        """By node, with every other player's strength taken as known."""
        backward, _ = pivots(self.diagonal[::-1], -self.posterior.tie[::-1])
        return 1 / (self.factors[0] + backward[::-1] - self.diagonal)

    @property
    def latest(self) -> Floats:
        return self.strength[self.posterior.timeline.last]


def conjugate_gradients(
    product: Callable[[Floats], Floats],
    precondition: Callable[[Floats], Floats],
    target: Floats,
    accuracy: float,
) -> Floats:
    """SciPy's costs more to set up than a small club's whole solve, and sums by BLAS."""
    found, residual = np.zeros(len(target)), target.copy()
    direction = precondition(residual)
    size = dot(residual, direction)
    enough = max(size * accuracy**2, 1e-24)
    for _ in range(_MAX_GRADIENT_STEPS):
        if size <= enough:
            break
        moved = product(direction)
        length = size / dot(direction, moved)
        found += length * direction
        residual -= length * moved
        eased = precondition(residual)
        size, before = dot(residual, eased), size
        direction *= size / before
        direction += eased
    return found
