"""How far each strength may be out, with the opponents' uncertainty taken into account.

A player's own matrix is inverted day by day. What the opponents add comes from inverting the whole
matrix, with time in steps as long as it takes to make that affordable.
"""

from typing import Any

import numpy as np
from scipy import sparse

from generator.analysis.strength.fitting import Fit, Posterior
from generator.analysis.strength.games import Floats, Ints
from generator.analysis.strength.numerics import conjugate_gradients, signs
from generator.analysis.strength.timeline import Timeline

_FINE_NODES = 300
_DENSE_NODES = 800
_SAMPLES = 32


def variances(fit: Fit) -> Floats:
    """By node: about the group's mean, or about the scale itself where ratings anchor it."""
    fine = fit.posterior.timeline
    timeline = _affordable(fine)
    coarse = Posterior(timeline, fit.posterior.model).at(timeline.carry(fine, fit.strength))
    own = coarse.own_variance[timeline.last]
    whole = _latest_variances(coarse)
    # In a small group a player is much of the mean, and so is nearer to it than `own` says.
    share, added = np.minimum(whole / own, 1), np.maximum(whole - own, 0)
    return np.asarray(fit.own_variance * share[fine.player] + added[fine.player])


def _affordable(fine: Timeline) -> Timeline:
    games, timeline, period = fine.games, fine, 1
    span, limit = int(games.day[-1]) + 1, max(_FINE_NODES, len(games.players))
    if len(games.players) >= _FINE_NODES:
        return Timeline(games, span)
    while timeline.size > limit:
        period = min(max(2 * period, period * timeline.size // limit), span)
        timeline = Timeline(games, period)
    return timeline


def _latest_variances(fit: Fit) -> Floats:
    posterior = fit.posterior
    timeline, games = posterior.timeline, posterior.timeline.games
    shape = (timeline.size,) * 2
    prior = sparse.diags_array(
        [-posterior.tie, posterior.prior_diagonal, -posterior.tie], offsets=[-1, 0, 1], shape=shape
    )
    weighted = timeline.sides.copy()
    weighted.data *= np.repeat(fit.information, np.diff(weighted.indptr))
    hessian = sparse.csr_array(timeline.back @ weighted + prior)

    group = games.group[timeline.player]
    sizes = np.bincount(group)[group]
    order = np.lexsort((group, sizes))
    share = np.zeros(timeline.size)
    share[timeline.last] = games.share_of_mean
    variance = np.zeros(timeline.size)
    for size in np.unique(sizes[sizes <= _DENSE_NODES]):
        nodes = order[sizes[order] == size]
        variance[nodes] = _inverted(hessian[nodes][:, nodes], share[nodes].reshape(-1, size))
    if (sizes > _DENSE_NODES).any():
        variance = np.where(sizes > _DENSE_NODES, _sampled(fit, hessian, share, group), variance)
    return np.asarray(variance[timeline.last])


def _inverted(hessian: Any, share: Floats) -> Floats:
    """The exact variances in groups of one size, whose shares of their means are `share`'s rows."""
    count, size = share.shape
    cells = hessian.tocoo()
    blocks = np.zeros((count * size, size))
    blocks[cells.row, cells.col % size] = cells.data
    covariance = np.linalg.inv(blocks.reshape(count, size, size))
    with_mean = np.einsum("gij,gj->gi", covariance, share)
    of_mean = (with_mean * share).sum(axis=1, keepdims=True)
    return np.asarray(np.einsum("gii->gi", covariance) - 2 * with_mean + of_mean).ravel()


def _sampled(fit: Fit, hessian: Any, share: Floats, group: Ints) -> Floats:
    """For groups too large to invert, whose players have one node each.

    A player's variance is their own plus that of where the others put them, and only that second
    part is sampled (Sidén and others, "Efficient Covariance Approximations for Large Sparse
    Precision Matrices", 2018).
    """
    back, diagonal = fit.posterior.timeline.back, hessian.diagonal()
    deviation = np.sqrt(np.r_[fit.posterior.prior_diagonal, fit.information])
    total = np.zeros(len(diagonal))
    for sign in signs(len(deviation), _SAMPLES):
        from_prior, from_pairs = np.split(deviation * sign, [len(diagonal)])
        push = from_prior + back @ from_pairs
        drawn = conjugate_gradients(hessian.dot, lambda values: values / diagonal, push, 1e-2)
        placed = drawn - hessian @ drawn / diagonal
        total += (placed - np.bincount(group, share * drawn)[group]) ** 2
    return np.asarray(1 / diagonal + total / _SAMPLES)
