"""The posterior variance of each strength, including the uncertainty of the opponents.

Coulom §3.3 inverts one player's tridiagonal Hessian, with the opponents held fixed. That is done
here day by day. What the opponents add comes from inverting the whole Hessian, on a timeline coarse
enough to make that affordable.
"""

from typing import Any

import numpy as np
import scipy

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.strength.fitting import Fit, Posterior
from generator.analysis.strength.game_arrays import ELO
from generator.analysis.strength.numerics import conjugate_gradients, random_signs
from generator.analysis.strength.timeline import Timeline

_FINE_NODES = 300
_DENSE_NODES = 800
_SAMPLES = 32


def variances(fit: Fit) -> Floats:
    """Returns each node's variance: about its group's mean, or absolute in an anchored group."""
    fine = fit.posterior.timeline
    timeline = _coarsened(fine)
    coarse = Posterior(timeline, fit.posterior.model).at(
        timeline.resample(fine, fit.strength), fit.lead_variance
    )
    conditional = coarse.conditional_variance[timeline.last]
    marginal = _latest_variances(coarse)
    # In a small group a player is much of the mean, which lowers their variance about it.
    share, added = np.minimum(marginal / conditional, 1), np.maximum(marginal - conditional, 0)
    return np.asarray(fit.conditional_variance * share[fine.player] + added[fine.player])


def idle_variances(posterior: Posterior) -> Floats:
    """Returns the variance that each player's strength has gained since their last game.

    No game shows whether an absent player followed the club's trend, so all of it is in doubt.
    """
    wandering = posterior.timeline.idle_days * posterior.model.drift / ELO**2
    return np.asarray(wandering + posterior.idle_change**2)


def _coarsened(fine: Timeline) -> Timeline:
    """Returns a timeline of the same games, with periods long enough to leave few nodes."""
    games, timeline, period = fine.games, fine, 1
    span, limit = int(games.day[-1]) + 1, max(_FINE_NODES, len(games.players))
    if len(games.players) >= _FINE_NODES:
        return Timeline(games, span)
    while timeline.size > limit:
        period = min(max(2 * period, period * timeline.size // limit), span)
        timeline = Timeline(games, period)
    return timeline


def _latest_variances(fit: Fit) -> Floats:
    """Returns the marginal variance of each player's last node, from the whole Hessian."""
    posterior = fit.posterior
    timeline, games = posterior.timeline, posterior.timeline.games
    shape = (timeline.size,) * 2
    prior = scipy.sparse.diags_array(
        [-posterior.wiener_precision, posterior.prior_diagonal, -posterior.wiener_precision],
        offsets=[-1, 0, 1],
        shape=shape,
    )
    weighted = timeline.design.copy()
    weighted.data *= np.repeat(fit.information, np.diff(weighted.indptr))
    hessian = scipy.sparse.csr_array(timeline.design_t @ weighted + prior)

    group = games.group[timeline.player]
    sizes = np.bincount(group)[group]
    order = np.lexsort((group, sizes))
    share = np.zeros(timeline.size)
    share[timeline.last] = games.share_of_mean
    variance = np.zeros(timeline.size)
    for size in np.unique(sizes[sizes <= _DENSE_NODES]):
        nodes = order[sizes[order] == size]
        variance[nodes] = _exact_variances(hessian[nodes][:, nodes], share[nodes].reshape(-1, size))
    if (sizes > _DENSE_NODES).any():
        variance = np.where(
            sizes > _DENSE_NODES, _sampled_variances(fit, hessian, share, group), variance
        )
    return np.asarray(variance[timeline.last])


def _exact_variances(hessian: Any, share: Floats) -> Floats:
    """Inverts the Hessian of groups of one size. A row of `share` is a group's mean's weights."""
    count, size = share.shape
    cells = hessian.tocoo()
    blocks = np.zeros((count * size, size))
    blocks[cells.row, cells.col % size] = cells.data
    covariance = np.linalg.inv(blocks.reshape(count, size, size))
    with_mean = np.einsum("gij,gj->gi", covariance, share)
    of_mean = (with_mean * share).sum(axis=1, keepdims=True)
    return np.asarray(np.einsum("gii->gi", covariance) - 2 * with_mean + of_mean).ravel()


def _sampled_variances(fit: Fit, hessian: Any, share: Floats, group: Ints) -> Floats:
    """Estimates the variances in groups too large to invert, whose players have one node each.

    A variance is the conditional variance plus the variance of the conditional mean, and only the
    second part is sampled (Sidén and others, "Efficient Covariance Approximations for Large Sparse
    Precision Matrices", 2018).
    """
    design_t, diagonal = fit.posterior.timeline.design_t, hessian.diagonal()
    deviation = np.sqrt(np.r_[fit.posterior.prior_diagonal, fit.information])
    total = np.zeros(len(diagonal))
    for sign in random_signs(len(deviation), _SAMPLES):
        from_prior, from_pairs = np.split(deviation * sign, [len(diagonal)])
        perturbation = from_prior + design_t @ from_pairs
        sample = conjugate_gradients(
            hessian.dot, lambda values: values / diagonal, perturbation, 1e-2
        )
        conditional_mean = sample - hessian @ sample / diagonal
        total += (conditional_mean - np.bincount(group, share * sample)[group]) ** 2
    return np.asarray(1 / diagonal + total / _SAMPLES)
