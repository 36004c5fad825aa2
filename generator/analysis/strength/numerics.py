"""The logistic function and the linear algebra that the fit needs, with repeatable results."""

from collections.abc import Callable, Iterator

import numpy as np
import scipy

from generator.analysis.contest_table import Floats

_MAX_GRADIENT_STEPS = 200


def logistic(lead: Floats) -> Floats:
    """Returns the Bradley-Terry win chance γᵢ / (γᵢ + γⱼ) for a lead rᵢ − rⱼ (Coulom §2.2)."""
    return 0.5 + 0.5 * np.tanh(lead / 2)


def log_loss(lead: Floats, points: Floats) -> Floats:
    """Returns minus the log likelihood of each result. A draw is half of each outcome."""
    return np.asarray(np.log1p(np.exp(-np.abs(lead))) + np.maximum(lead, 0) - points * lead)


def expected_log_loss(
    lead: Floats, variance: Floats, points: Floats
) -> tuple[Floats, Floats, Floats]:
    """Returns the means of the log loss, the win chance p and p(1 − p) over normal leads.

    The means are by three-point Gauss-Hermite quadrature.
    """
    reach = np.sqrt(3 * variance)
    loss, win, information = -points * lead, np.zeros(len(lead)), np.zeros(len(lead))
    for share, at in ((2 / 3, lead), (1 / 6, lead - reach), (1 / 6, lead + reach)):
        chance = logistic(at)
        loss += share * (np.maximum(at, 0) - np.log(np.maximum(chance, 1 - chance)))
        win += share * chance
        information += share * chance * (1 - chance)
    return loss, win, information


def dot(one: Floats, other: Floats) -> float:
    """Returns the dot product without BLAS, whose last digits depend on the number of threads."""
    return float(np.einsum("i,i", one, other))


def ldl_factors(diagonal: Floats, off_diagonal: Floats) -> tuple[Floats, Floats]:
    """Returns the diagonal of D and the subdiagonal of L, for a tridiagonal matrix LDLᵀ."""
    return (
        (diagonal, off_diagonal)
        if len(diagonal) == 1
        else scipy.linalg.lapack.dpttrf(diagonal, off_diagonal)[:2]
    )


def random_signs(size: int, count: int) -> Iterator[Floats]:
    """Yields up to 64 arrays of random ±1, the same on every run and in every version of NumPy."""
    bits = np.random.PCG64(0).random_raw(size)
    for bit in range(count):
        yield (bits >> np.uint64(bit) & np.uint64(1)) * 2.0 - 1


def conjugate_gradients(
    product: Callable[[Floats], Floats],
    precondition: Callable[[Floats], Floats],
    target: Floats,
    accuracy: float,
) -> Floats:
    """Returns the x for which `product(x)` is `target`, to the relative `accuracy`.

    SciPy's solver costs more to set up than a small club's whole solve, and it sums with BLAS.
    """
    solution, residual = np.zeros(len(target)), target.copy()
    direction = precondition(residual)
    squared_norm = dot(residual, direction)
    threshold = max(squared_norm * accuracy**2, 1e-24)
    for _ in range(_MAX_GRADIENT_STEPS):
        if squared_norm <= threshold:
            break
        image = product(direction)
        step = squared_norm / dot(direction, image)
        solution += step * direction
        residual -= step * image
        preconditioned = precondition(residual)
        squared_norm, before = dot(residual, preconditioned), squared_norm
        direction *= squared_norm / before
        direction += preconditioned
    return solution
