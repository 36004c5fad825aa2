"""Lists the positions that each game went through, and what was played there.

static/js/openings/player-tree.js does the same for one player's games.
"""

from typing import NamedTuple

import numpy as np

from generator.analysis.openings.tree import ROOT, Indexes, OpeningTree


class Visits(NamedTuple):
    """A table by columns, with a row for the first time that a game reached a position."""

    game: Indexes
    position: Indexes
    """As in `OpeningTree.position_at_any_ply`."""
    ply: Indexes
    """The half-moves that the game took to get there."""
    next_line: Indexes
    """The game's line after its next move. `ROOT` if it ended here, or the tree does."""


def first_visits(tree: OpeningTree) -> Visits:
    """Returns the visits of all the tree's games, the initial position included."""
    padded = np.pad(tree.paths, ((0, 0), (1, 1)), constant_values=ROOT)
    lines, next_lines = padded[:, :-1], padded[:, 1:]
    was_reached = lines != ROOT
    was_reached[:, 0] = True
    game, ply = np.nonzero(was_reached)
    position = tree.position_at_any_ply[lines[game, ply]]
    _, first = np.unique(game * len(tree.parent) + position, return_index=True)
    return Visits(game[first], position[first], ply[first], next_lines[game, ply][first])
