"""Tells whether a difference between games is more than chance would give."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pvariance

LEAST_GAMES = 10
"""Fewer are given no percentage or median, and are never said to differ from the rest."""
_CRITICAL_Z = 2.576
"""Two-sided at 1%, as a page tries three findings."""


def means_differ(some: Sequence[float], others: Sequence[float]) -> bool:
    """Tells whether two groups' means differ: a permutation test, by its normal approximation."""
    if min(len(some), len(others)) < LEAST_GAMES:
        return False
    both = [*some, *others]
    variance = pvariance(both) * len(some) * len(others) / (len(both) - 1)
    excess = sum(some) - len(some) * fmean(both)
    return abs(excess) - 0.5 > _CRITICAL_Z * sqrt(variance)


def counts_differ(one: int, other: int) -> bool:
    """Tells whether two outcomes are not equally likely: a sign test, approximated likewise."""
    return one + other >= LEAST_GAMES and abs(one - other) - 1 > _CRITICAL_Z * sqrt(one + other)
