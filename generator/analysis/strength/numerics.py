"""Small numerical tools on arrays."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.linalg.lapack import dpttrf

from generator.analysis.strength.games import Floats

_MAX_GRADIENT_STEPS = 200


def chance(lead: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(lead / 2)


def log_loss(lead: Floats, score: Floats) -> Floats:
    return np.asarray(np.log1p(np.exp(-np.abs(lead))) + np.maximum(lead, 0) - score * lead)


def dot(one: Floats, other: Floats) -> float:
    """Not by BLAS, whose threads would make the last digits depend on the number of cores."""
    return float(np.einsum("i,i", one, other))


def pivots(diagonal: Floats, beside: Floats) -> tuple[Floats, Floats]:
    """The LDLᵀ factors of a tridiagonal matrix."""
    return (diagonal, beside) if len(diagonal) == 1 else dpttrf(diagonal, beside)[:2]


def signs(size: int, count: int) -> Iterator[Floats]:
    """Up to 64 arrays of coin tosses, ±1, the same on every run and in every version of NumPy."""
    bits = np.random.PCG64(0).random_raw(size)
    for bit in range(count):
        yield (bits >> np.uint64(bit) & np.uint64(1)) * 2.0 - 1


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
