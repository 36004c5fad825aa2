"""A player's games by colour, and the data from which the browser ranks and walks them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.analysis.openings.opening_book import Book
from generator.analysis.openings.tree import ROOT
from generator.model import addresses
from generator.model.club import Contest, Player
from generator.model.sides import COLOURS
from generator.pages.games import replay_address
from generator.render.files import Script

EXPECTED_DECIMALS = 6


class Repertoire(NamedTuple):
    """One player's games with one colour, as parallel lists, oldest first."""

    games: list[int]
    """Their indexes in the book."""
    scores: list[float]
    expected: list[float | None]


def repertoires(book: Book, player: Player, contests: Sequence[Contest]) -> list[Repertoire]:
    """Returns the player's repertoire as White, then as Black."""
    white, black = (
        [book.place[c] for c in contests if c.sides[n].players[0] is player] for n in (0, 1)
    )
    white_expected = [book.expected[game] for game in black]
    return [
        Repertoire(white, [book.scores[g] for g in white], [book.expected[g] for g in white]),
        Repertoire(
            black,
            [1 - book.scores[game] for game in black],
            [None if value is None else 1 - value for value in white_expected],
        ),
    ]


def data_address(player: Player) -> str:
    """Returns the address of the script with a player's games and their lines."""
    return addresses.openings_export(player).removesuffix("csv") + "js"


def data_script(book: Book, player: Player, by_colour: Sequence[Repertoire]) -> Script:
    """Returns that script. Its address is also its name, so that a page can load several."""
    address = data_address(player)
    return Script(address, address, _browser_data(book, by_colour))


def _browser_data(book: Book, by_colour: Sequence[Repertoire]) -> dict[str, object]:
    """Returns `OpeningData` in static/js/openings/lines.js. Lines are renumbered, in order."""
    tree = book.tree
    visited = np.sort(tree.paths[[game for one in by_colour for game in one.games]], axis=None)
    lines = np.append(ROOT, visited[np.diff(visited, prepend=ROOT) > 0])
    all_states, state_of = tree.states
    states, state = np.unique(state_of[lines], return_inverse=True)
    moves, move = np.unique(tree.move[lines], return_inverse=True)
    named = np.flatnonzero(tree.named[lines] == lines)
    reached = tree.position_at_any_ply[lines]
    _, first, position = np.unique(reached, return_index=True, return_inverse=True)
    transposed = np.flatnonzero(first[position] != np.arange(len(lines)))
    data: dict[str, object] = {
        "plies": tree.max_plies,
        "moves": [" ".join(tree.moves[index]) for index in moves.tolist()],
        "move": move.tolist(),
        "states": [all_states[index] for index in states.tolist()],
        "state": state.tolist(),
        "parentGaps": np.diff(np.searchsorted(lines, tree.parent[lines]), prepend=0).tolist(),
        "same": dict(zip(transposed.tolist(), first[position[transposed]].tolist(), strict=True)),
        "names": dict(zip(named.tolist(), map(tree.names.get, lines[named].tolist()), strict=True)),
    }
    for side, (games, scores, expected) in enumerate(by_colour):
        contests = [book.contests[game] for game in games]
        columns = (
            np.searchsorted(lines, tree.paths[games].max(axis=1)).tolist(),
            scores,
            [value and round(value, EXPECTED_DECIMALS) for value in expected],
            [book.speeds[game] for game in games],
            [contest.date for contest in contests],
            [contest.sides[1 - side].name for contest in contests],
            map(replay_address, contests),
        )
        data[COLOURS[side]] = list(zip(*columns, strict=True))
    return data
