"""Ranks each player's openings by their impact on results (docs/methods/openings.md).

static/js/openings/ranking.js ranks by the same method, for the games that a reader chooses.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.analysis.openings.tree import ROOT, Indexes, OpeningTree
from generator.analysis.ratings.rules import win_chance
from generator.model.club import Contest

RatingsBefore = Callable[[Contest], list[float]]
"""Gives the club's rating of each side before a game, or nothing if it has none."""

RANKED = 5
CHANCE_DEVIATIONS = 1.96
FEWEST_TELLING_GAMES = 5


def expected_score(contest: Contest, ratings_before: RatingsBefore) -> float | None:
    """Returns White's expected score, or None without ratings.

    Both ratings come from one source, as a server's scale isn't the club's.
    """
    tagged = [side.rating for side in contest.sides if side.rating is not None]
    ratings = tagged if len(tagged) == 2 else ratings_before(contest)
    return win_chance(*ratings) if ratings else None


class OpeningScore(NamedTuple):
    """One side's results in some games, and how they compare with expectation."""

    wins: int
    draws: int
    losses: int
    above_expectation: float | None
    """Points scored above the Elo expectation, in the games whose ratings are known."""
    could_be_chance: bool
    """Whether the games are too few, or the points within the 95% range of luck."""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games


def record(scores: Sequence[float], expected: Sequence[float | None]) -> OpeningScore:
    """Returns the summary of some games, given each one's points and expected score."""
    pairs = zip(scores, expected, strict=True)
    gains = [score - share for score, share in pairs if share is not None]
    # Unrated games count as even, and draws are ignored: both overstate the variance.
    shares = [0.5 if share is None else share for share in expected]
    deviation = math.sqrt(math.fsum([share * (1 - share) for share in shares]))
    # Half a point is the continuity correction: points come in steps.
    surplus = abs(sum(scores) - math.fsum(shares)) - 0.5
    return OpeningScore(
        scores.count(1),
        scores.count(0.5),
        scores.count(0),
        math.fsum(gains) if gains else None,
        len(scores) < FEWEST_TELLING_GAMES or surplus <= CHANCE_DEVIATIONS * deviation,
    )


class Openings(NamedTuple):
    """A table of openings, by columns. A row is one position of one repertoire at one depth.

    It holds the strongest, the weakest and all others reached twice or more, by repertoire, then
    by depth, then from the highest impact down.
    """

    repertoire: Indexes
    plies: Indexes
    line: Indexes
    """The move order used most."""
    wins: Indexes
    draws: Indexes
    losses: Indexes
    impact: NDArray[np.float64]
    rank: Indexes
    """From 1 for the strongest, from −1 down for the weakest, and 0 for the rest."""


def rank_openings(
    tree: OpeningTree, repertoire: Indexes, game: Indexes, score: NDArray[np.float64]
) -> Openings:
    """Ranks the openings of all repertoires at once. Each is one player's games with one colour.

    The arrays have an entry for each game of each repertoire: the repertoire's number, the game's
    index in the tree, and the player's points.
    """
    depths = []
    for ply in range(tree.paths.shape[1]):
        line = tree.paths[game, ply]
        long_enough = line != ROOT
        depths.append(
            _rank(tree, ply + 1, repertoire[long_enough], line[long_enough], score[long_enough])
        )
    columns = [np.concatenate(parts) for parts in zip(*depths, strict=True)]
    order = np.argsort(columns[0], kind="stable")
    return Openings._make(column[order] for column in columns)


def _rank(
    tree: OpeningTree, plies: int, repertoire: Indexes, line: Indexes, points: NDArray[np.float64]
) -> Openings:
    size = len(tree.parent)
    orders, order_of_game, uses = np.unique(
        repertoire * size + line, return_inverse=True, return_counts=True
    )
    owner, line = np.divmod(orders, size)
    _, opening = np.unique(owner * size + tree.position[line], return_inverse=True)
    # Lines are numbered in the order of their text and the sort is stable, which breaks ties.
    by_use = np.lexsort((-uses, opening))
    usual = by_use[_index_in_group(opening[by_use]) == 0]
    owner, line, opening = owner[usual], line[usual], opening[order_of_game]

    wins, draws, losses = (
        np.bincount(opening[points == value], minlength=len(usual)) for value in (1, 0.5, 0)
    )
    decisive, games = wins + losses, wins + draws + losses
    impact = np.where(decisive, (decisive + draws / 2) * (wins / np.maximum(decisive, 1) - 0.5), 0)
    rounded = impact.round(9)

    rank = np.zeros_like(line)
    for sign in (-1, 1):
        order = np.lexsort((line, -games, -sign * rounded, owner))
        place = _index_in_group(owner[order])
        ranked = (place < RANKED) & (sign * rounded[order] > 0)
        rank[order[ranked]] = sign * (place[ranked] + 1)
    kept = order[(rank[order] != 0) | (games[order] > 1)]
    columns = owner, np.full_like(line, plies), line, wins, draws, losses, impact, rank
    return Openings._make(column[kept] for column in columns)


def _index_in_group(groups: Indexes) -> Indexes:
    """Returns each entry's index within its group, given sorted group numbers."""
    places: Indexes = np.arange(len(groups)) - np.searchsorted(groups, groups)
    return places
