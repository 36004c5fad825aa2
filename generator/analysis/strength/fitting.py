"""Finds the posterior mode and mean of the dynamic Bradley-Terry model (Coulom §2, §3.1).

A strength is Coulom's natural rating r = ln γ. He applies Newton's method to one player at a time.
Here each Newton step moves all players at once: it is solved by conjugate gradients, with his
tridiagonal Hessians as the preconditioner. The code minimises −log p, so its gradient and Hessian
have the opposite sign to his.

With few games each, the posterior is skewed, and its mode understates how far players differ. So
hyperparameters and errors come from the Gaussian variational approximation, which takes the same
Newton steps with each game's log loss averaged over the uncertainty of its lead.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from generator.analysis.contest_table import Floats
from generator.analysis.strength.game_arrays import ELO
from generator.analysis.strength.numerics import (
    conjugate_gradients,
    dot,
    expected_log_loss,
    ldl_factors,
    log_loss,
    logistic,
)
from generator.analysis.strength.timeline import Timeline

_MAX_NEWTON_STEPS = 60
_STEP_ACCURACY = 0.05
_COEFFICIENT_PRIOR_SD = 60 / ELO


@dataclass(frozen=True, slots=True)
class Model:
    """The hyperparameters of the prior and the likelihood, in rating points."""

    drift: float = 60.0
    """w², the variance of a day's change in the Wiener process prior (Coulom §2.4)."""
    spread: float | None = 250.0
    """The standard deviation of first strengths, or None for Coulom's virtual win and loss."""
    noise: float = 150.0
    """The standard deviation of a published rating about the strength on that day."""
    dispersion: float = 1.0
    """The variance of a game's points, as a share of what it would be with no draws."""
    coefficients: tuple[float, ...] | None = None
    """The effect of each of `Timeline.covariates` on the prior mean. If None, they are fitted."""


class Posterior:
    """The posterior p(r | G) of a timeline's strengths r, given its games G (Coulom §2.3)."""

    def __init__(self, timeline: Timeline, model: Model) -> None:
        games = timeline.games
        self.timeline, self.model = timeline, model
        self.weight = games.weight / model.dispersion
        self.wiener_precision = ELO**2 / model.drift / np.maximum(np.diff(timeline.day), 1)
        """1/σ² from each node to the next, where σ² = |t₂ − t₁|·w² (Coulom A.2)."""
        self.wiener_precision[timeline.last[:-1]] = 0
        self.first_precision = 0.0 if model.spread is None else (ELO / model.spread) ** 2
        self.prior_mean = np.nan_to_num(games.anchor)[games.group][timeline.player]
        if model.coefficients:
            self.prior_mean += np.einsum(
                "k,ki", np.array(model.coefficients) / ELO, timeline.covariates
            )
        count, self.published = timeline.published
        self.published_precision = count * (ELO / model.noise) ** 2
        self.prior_diagonal = (
            np.r_[self.wiener_precision, 0]
            + np.r_[0, self.wiener_precision]
            + self.published_precision
        )
        self.prior_diagonal[timeline.first] += self.first_precision

        # Coefficients that are fitted are solved for in closed form, leaving a low-rank term.
        covariates = (
            timeline.covariates if model.coefficients is None else np.empty((0, timeline.size))
        )
        self._weighted_covariates = np.array(
            [self._precision_product(covariate) for covariate in covariates]
        ).reshape(covariates.shape)
        self._coefficient_precision = (
            np.einsum("ki,li", self._weighted_covariates, covariates)
            + np.eye(len(covariates)) / _COEFFICIENT_PRIOR_SD**2
        )
        self._coefficient_covariance = np.linalg.inv(self._coefficient_precision)

    def _precision_product(self, values: Floats) -> Floats:
        """Multiplies by the precision matrix of the first strengths and the Wiener process."""
        change = self.wiener_precision * (values[1:] - values[:-1])
        product = np.zeros(len(values))
        product[1:] = change
        product[:-1] -= change
        first = self.timeline.first
        product[first] += self.first_precision * values[first]
        return product

    def fitted_coefficients(self, strength: Floats) -> Floats:
        """Returns the covariates' most probable coefficients, where the model leaves them open."""
        return self._coefficient_covariance @ (
            self._weighted_covariates @ (strength - self.prior_mean)
        )

    def prior_product(self, values: Floats) -> Floats:
        """Returns the prior's precision matrix times `values`, allowing for fitted coefficients."""
        product = self._precision_product(values)
        if len(self._weighted_covariates):
            coefficients = self._coefficient_covariance @ (self._weighted_covariates @ values)
            product -= coefficients @ self._weighted_covariates
        return product

    @cached_property
    def idle_change(self) -> Floats:
        """By player, how far the prior mean moves from their last node to the latest game."""
        timeline = self.timeline
        if not self.model.coefficients:
            return np.zeros(len(timeline.last))
        later = timeline.covariates_on(timeline.day + timeline.idle_days[timeline.player])
        change = (later - timeline.covariates)[:, timeline.last]
        return np.asarray(np.einsum("k,ki", np.array(self.model.coefficients) / ELO, change))

    def at(self, strength: Floats, lead_variance: Floats) -> "Fit":
        """Returns −log p and its derivatives at the given strengths (Coulom, Appendix A).

        Each pair's log loss is averaged over a normal lead with its `lead_variance`. Coulom's is 0.
        """
        timeline, games = self.timeline, self.timeline.games
        lead = timeline.design @ strength + games.guest_lead + games.handicap_lead
        from_prior, from_published = strength - self.prior_mean, strength - self.published
        prior_gradient = self.prior_product(from_prior)
        published_gradient = self.published_precision * from_published
        loss, win, information = expected_log_loss(lead, lead_variance, games.points)
        neg_log_posterior = dot(self.weight, loss)
        squares = dot(prior_gradient, from_prior) + dot(published_gradient, from_published)
        neg_log_posterior += squares / 2
        gradient = (
            prior_gradient
            + published_gradient
            + timeline.design_t @ (self.weight * (win - games.points))
        )
        curvature = self.published_precision
        if self.model.spread is None:
            first = from_prior[timeline.first]
            neg_log_posterior += 2 * log_loss(first, np.full(len(first), 0.5)).sum()
            gradient[timeline.first] += 2 * logistic(first) - 1
            curvature = curvature.copy()
            curvature[timeline.first] += 2 * logistic(first) * logistic(-first)
        information *= self.weight
        return Fit(
            self, strength, lead_variance, neg_log_posterior, gradient, information, curvature
        )

    def mode(self, guess: Floats | None = None, *, tolerance: float) -> "Fit":
        """Returns the maximum, by Newton steps until none moves by `tolerance` rating points."""
        fit = self.at(self.prior_mean if guess is None else guess, np.zeros(len(self.weight)))
        for _ in range(_MAX_NEWTON_STEPS):
            fit, moved = self._newton_step(fit, tolerance)
            if moved < tolerance:
                break
        return fit

    def mean(self, guess: Floats, lead_variance: Floats, *, tolerance: float) -> "Fit":
        """Returns the normal distribution nearest to the posterior, from guesses at its moments.

        Newton steps on the means alternate with updates of the leads' variances.
        """
        fit = self.at(guess, lead_variance)
        for _ in range(_MAX_NEWTON_STEPS):
            fit = self.at(fit.strength, fit.implied_lead_variance)
            fit, moved = self._newton_step(fit, tolerance)
            if moved < tolerance:
                break
        return fit

    def _newton_step(self, fit: "Fit", tolerance: float) -> tuple["Fit", float]:
        """Returns a better fit, and the most that any strength moved, in rating points."""
        step = conjugate_gradients(
            fit.hessian_product, fit.solve_tridiagonal, -fit.gradient, _STEP_ACCURACY
        )
        while True:
            tried = self.at(fit.strength + step, fit.lead_variance)
            moved = float(np.abs(step).max()) * ELO
            if moved < tolerance or tried.neg_log_posterior <= fit.neg_log_posterior:
                return tried, moved
            step /= 2


@dataclass(frozen=True)
class Fit:
    """A strength for each node, with the value, gradient and Hessian of −log p there."""

    posterior: Posterior
    strength: Floats
    lead_variance: Floats
    """By pair, the variance of the lead over which the log loss was averaged."""
    neg_log_posterior: float
    gradient: Floats
    information: Floats
    """By pair, the Fisher information: the second derivative of −log p in the pair's lead."""
    curvature: Floats
    """By node, the second derivative that published ratings and virtual games add."""

    def refit(self, model: Model, *, tolerance: float) -> "Fit":
        """Returns the posterior mean under another model, starting from this fit."""
        posterior = Posterior(self.posterior.timeline, model)
        return posterior.mean(self.strength, self.lead_variance, tolerance=tolerance)

    def hessian_product(self, values: Floats) -> Floats:
        """Returns the whole Hessian times `values`."""
        timeline = self.posterior.timeline
        result = self.posterior.prior_product(values)
        result += timeline.design_t @ (self.information * (timeline.design @ values))
        result += self.curvature * values
        return result

    def solve_tridiagonal(self, values: Floats) -> Floats:
        """Returns H⁻¹·values, for the Hessian without its terms between players (Coulom B.1)."""
        if len(values) == 1:
            return values / self.diagonal
        return np.asarray(scipy.linalg.lapack.dpttrs(*self.factors, values)[0])

    @cached_property
    def diagonal(self) -> Floats:
        """The diagonal of the tridiagonal Hessian."""
        posterior = self.posterior
        from_games: Floats = posterior.timeline.design_t_squared @ self.information
        return np.asarray(
            posterior.prior_diagonal + (self.curvature - posterior.published_precision) + from_games
        )

    @cached_property
    def factors(self) -> tuple[Floats, Floats]:
        """The LDLᵀ factors of the tridiagonal Hessian. Coulom's Appendix B uses LU."""
        return ldl_factors(self.diagonal, -self.posterior.wiener_precision)

    @cached_property
    def conditional_variance(self) -> Floats:
        """Each node's variance with all other players held fixed (Coulom §3.3 and B.2)."""
        backward, _ = ldl_factors(self.diagonal[::-1], -self.posterior.wiener_precision[::-1])
        return np.asarray(1 / (self.factors[0] + backward[::-1] - self.diagonal))

    @property
    def attenuation(self) -> float:
        """The factor by which uncertainty divides a typical game's lead (MacKay, 1992)."""
        last = self.posterior.timeline.last
        played = self.posterior.timeline.played[last]
        variance = 2 * np.average(self.conditional_variance[last], weights=played)
        return float(np.sqrt(1 + np.pi * variance / 8))

    @property
    def implied_lead_variance(self) -> Floats:
        """By pair, the variance of the lead that this fit's own uncertainty gives."""
        return np.asarray(self.posterior.timeline.design_t_squared.T @ self.conditional_variance)

    @property
    def present(self) -> Floats:
        """Each player's strength, carried forward to the day of the latest game."""
        return self.latest + self.posterior.idle_change

    @property
    def latest(self) -> Floats:
        """Each player's strength at their last node."""
        return np.asarray(self.strength[self.posterior.timeline.last])
