"""Finds the opening moves that a player has made several times in one position."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from generator.analysis.openings.tree import ROOT, Indexes, OpeningTree
from generator.model.club import Contest, Player
from generator.model.results import EVALUATED_PLIES

LEAST_GAMES = 3
LEAST_GAMES_OF_FEW = 2
"""For a player with fewer games than `MANY_GAMES`."""
MANY_GAMES = 200


class Choice(NamedTuple):
    """A move in a position, whoever makes it."""

    epd: str
    san: str


class Visit(NamedTuple):
    """One time that a player had a position before them, and the move that they made."""

    contest: Contest
    line: int
    """The line of the tree that ends with their move."""
    san: str


class Habit(NamedTuple):
    """A move that a player has made often enough to be looked at."""

    player: Player
    choice: Choice
    line: int
    """One of the tree's lines that end with the move."""


class Habits:
    """The first moves of some standard games, and those among them that the players repeat."""

    def __init__(
        self, contests: Sequence[Contest], games_by_player: Mapping[Player, Sequence[Contest]]
    ) -> None:
        """`contests` are in rating order, and include all those of `games_by_player`."""
        self._contests = contests
        self.games = [contest.chess for contest in contests if contest.chess]
        self.tree = OpeningTree(self.games, EVALUATED_PLIES)
        self.position = self.tree.position_at_any_ply
        """For each line, the first line that has the same EPD."""
        self._players = list(games_by_player)
        self._number = {player: number for number, player in enumerate(self._players)}
        self._sort_moves()
        sizes = np.array([len(games) for games in games_by_player.values()])
        self.repeated = self._repeated(
            np.where(sizes < MANY_GAMES, LEAST_GAMES_OF_FEW, LEAST_GAMES)
        )

    def _sort_moves(self) -> None:
        """Lists every move of a player with a page: by player and position, and then by game."""
        sides = [side for contest in self._contests for side in contest.sides]
        movers = np.array([self._number.get(side.players[0], -1) for side in sides]).reshape(-1, 2)
        games, plies = np.nonzero(self.tree.paths)
        mover = movers[games, plies % 2]
        games, plies, mover = games[mover >= 0], plies[mover >= 0], mover[mover >= 0]
        lines = self.tree.paths[games, plies]
        keys = self._key(mover, lines)
        order = np.argsort(keys, kind="stable")
        self._keys, self._games, self._lines = keys[order], games[order], lines[order]

    def _key(self, mover: Indexes, lines: Indexes) -> Indexes:
        """Returns one number for each player and the position before a line's last move."""
        return mover * len(self.position) + self.position[self.tree.parent[lines]]

    def _repeated(self, least_games: Indexes) -> list[Habit]:
        moves = self.tree.move[self._lines]
        order = np.lexsort((moves, self._keys))  # It is stable, so games stay in order.
        keys, moves, games = self._keys[order], moves[order], self._games[order]
        new_choice = (np.diff(keys, prepend=-1) != 0) | (np.diff(moves, prepend=-1) != 0)
        new_game = new_choice | (np.diff(games, prepend=-1) != 0)
        starts = np.flatnonzero(new_choice)
        counts = np.add.reduceat(new_game.astype(np.intp), starts)
        movers = keys[starts] // len(self.position)
        enough = counts >= least_games[movers]
        lines = self._lines[order[starts[enough]]]
        epds = self.tree.epds(self.tree.parent[lines])
        return [
            Habit(self._players[mover], Choice(epd, self.san(line)), line)
            for mover, epd, line in zip(movers[enough].tolist(), epds, lines.tolist(), strict=True)
        ]

    def san(self, line: int) -> str:
        """Returns a line's last move."""
        return self.tree.moves[self.tree.move.item(line)][0]

    def visits(self, habit: Habit) -> Iterator[Visit]:
        """Yields each time that a habit's player moved in its position, oldest first."""
        (key,) = self._key(np.array([self._number[habit.player]]), np.array([habit.line]))
        rows = slice(*np.searchsorted(self._keys, [key, key + 1]))
        for game, line in zip(self._games[rows].tolist(), self._lines[rows].tolist(), strict=True):
            yield Visit(self._contests[game], line, self.san(line))

    def usual_order(self, visits: Sequence[Visit]) -> int:
        """Returns the line that led to the most of these visits; of equals, the shortest."""
        first_of_game = {visit.contest: visit.line for visit in reversed(visits)}
        counts = Counter(self.tree.parent.item(line) for line in first_of_game.values())
        return min(counts, key=lambda line: (-counts[line], line), default=ROOT)
