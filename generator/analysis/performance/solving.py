"""Finds performance numbers, by solving their linear system or by classical iteration.

Both ways take `numbers` and `free`: the free players' numbers are found, and the others' are held
fixed.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

from generator.analysis.contest_table import Floats, Mask
from generator.analysis.performance.opponent_graph import OpponentGraph

WIN = 50
"""What a win adds to the opponent's number, and a loss takes off."""
DIGITS = 11

_DENSE_PLAYERS = 64  # Up to here, setting up a sparse solve costs more than a dense one.
_DIAGONAL_STEPS = 150  # Needing more shows that the games form a long thin graph.
_FEW_OPPONENTS = 16
_PASS_TOLERANCE = 1e-8
_LAST_CORRECTION = 1e-5  # A pass gains some 8 digits, so one this small leaves about 1e-13.
_MAX_PASSES = 6
_NOISE = 1e-12


@dataclass(frozen=True, slots=True)
class Numbers:
    """The performance number of each player."""

    values: Floats
    earlier: tuple[Floats, ...] = ()
    """After classical steps, the two iterates before `values`, oldest first."""

    def unsettled(self) -> Mask:
        """Marks the players whose earlier iterates differ in the first 11 significant digits."""
        differs = np.zeros(len(self.values), dtype=bool)
        for iterate in self.earlier:
            magnitude = np.floor(np.log10(np.maximum(np.abs(self.values), _NOISE)))
            half_digit = 0.5 * 10 ** (magnitude + 1 - DIGITS)
            differs |= np.abs(iterate - self.values) > np.maximum(half_digit, _NOISE)
        return differs


def iterate(graph: OpponentGraph, numbers: Floats, free: Mask, steps: int) -> Numbers:
    """Returns the numbers after exactly `steps` classical steps, the free ones starting from 0."""
    played: Any = graph.matrix(graph.games)
    if graph.size <= _DENSE_PLAYERS:
        played = played.toarray()
    games, bonus = graph.total(graph.games), WIN * graph.total(graph.net)
    latest = deque([np.where(free, 0.0, numbers)], maxlen=3)
    for _ in range(steps):
        latest.append(np.where(free, (played @ latest[-1] + bonus) / games, numbers))
    values = latest.pop()
    return Numbers(values, tuple(latest))


def solve(graph: OpponentGraph, numbers: Floats, free: Mask) -> Numbers:
    """Solves the linear system that the steps approach, with `numbers` as the first guess.

    Where nobody is held, the mean over all games is 0.
    """
    games, bonus = graph.total(graph.games), WIN * graph.total(graph.net)
    # Adding games·gamesᵀ/Σgames to the singular matrix makes it definite, and fixes the mean.
    centring = games / np.sqrt(games.sum()) if free.all() else np.zeros(free.sum())
    inner = graph.among(free)
    solver = _dense_solver if inner.size <= _DENSE_PLAYERS else _sparse_solver
    correction_for = solver(inner, games[free], centring)
    values = numbers.copy()
    for _ in range(_MAX_PASSES):
        # Summing differences keeps the digits that a matrix product of large numbers would lose.
        residual = (bonus - graph.total(graph.games * graph.leads(values)))[free]
        correction = correction_for(residual)
        values[free] += correction
        if free.all():
            values -= games @ values / games.sum()
        if np.abs(correction).max() <= _LAST_CORRECTION:
            break
    return Numbers(values)


def _dense_solver(graph: OpponentGraph, games: Floats, centring: Floats) -> Callable[[Floats], Any]:
    matrix = np.diag(games) + np.outer(centring, centring)
    matrix[graph.own, graph.other] -= graph.games
    return lambda residual: np.linalg.solve(matrix, residual)


def _sparse_solver(
    graph: OpponentGraph, games: Floats, centring: Floats
) -> Callable[[Floats], Any]:
    """Returns a solver by conjugate gradients, preconditioned by the diagonal until too slow."""
    played = graph.matrix(graph.games)

    def operator(product: Callable[[Floats], Any]) -> Any:
        return scipy.sparse.linalg.LinearOperator(played.shape, matvec=product, dtype=float)

    system = operator(lambda x: games * x - played @ x + centring * (centring @ x))
    preconditioner = operator(lambda x: x / games)
    limit: int | None = _DIAGONAL_STEPS

    def correction_for(residual: Floats) -> Any:
        nonlocal preconditioner, limit
        found, failed = scipy.sparse.linalg.cg(
            system, residual, rtol=_PASS_TOLERANCE, maxiter=limit, M=preconditioner
        )
        if failed and limit:
            preconditioner, limit = operator(_thin_factors(graph, games).solve), None
            found, _ = scipy.sparse.linalg.cg(
                system, residual, rtol=_PASS_TOLERANCE, M=preconditioner
            )
        return found

    return correction_for


def _thin_factors(graph: OpponentGraph, games: Floats) -> Any:
    """Factorises the system without its games between two players of many opponents.

    Chains and ladders, which are slow to iterate over, factorise in linear time. A well-mixed
    core would fill the factors in, and needs no more than its diagonal.
    """
    few = graph.opponents() <= _FEW_OPPONENTS
    diagonal = games.copy()
    diagonal[0] += 1  # With no game left out and nobody held, the matrix would be singular.
    thin = scipy.sparse.diags(diagonal) - graph.matrix(
        graph.games * (few[graph.own] | few[graph.other])
    )
    thin.eliminate_zeros()
    return scipy.sparse.linalg.splu(
        thin.tocsc(),
        permc_spec="MMD_AT_PLUS_A",
        diag_pivot_thresh=0,
        options={"SymmetricMode": True},
    )
