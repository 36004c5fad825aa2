"""A repeated mistake as its card shows it, with all that a board which knows no rules needs."""

from collections.abc import Sequence
from typing import NamedTuple

import chess

from generator.model.mistakes import Mistake
from generator.model.sides import COLOURS
from generator.pages.games import RESULT_NAMES, replay_address
from generator.pages.openings.diagram import Diagram, diagram
from generator.pages.openings.shown_lines import analysis_address, line_key, numbered
from generator.readers.pgn.checking import extended_uci

MOST_GAMES = 30
"""How many of a mistake's games are linked: the latest."""


class LinkedGame(NamedTuple):
    """A game in which the mistake was made, from the player's side."""

    result: str
    opponent: str
    date: str
    address: str
    """Of its replay, at the position if the site replays it."""


class MistakeCard(NamedTuple):
    """A mistake, with its moves as text and its position."""

    mistake: Mistake
    change: int
    """Of the winning chance, in points, between the two percentages that the card shows."""
    key: str
    """The moves up to and with the mistake, in a form that is safe in an address."""
    text: str
    played: str
    better: str
    analysis: str
    """The position's address on Lichess's analysis board."""
    diagram: Diagram
    games: list[LinkedGame]
    legal: dict[str, str]
    """What each legal move changes, by its SAN."""
    for_scripts: dict[str, object]
    """`RepeatedMistake` in static/js/mistakes/review.js."""


def mistake_card(mistake: Mistake) -> MistakeCard:
    """Replays a mistake's moves, and lists the legal moves of its position for practice."""
    board, colour, ply = chess.Board(), COLOURS[mistake.side], len(mistake.moves)
    before = _played_on(board, mistake.moves)
    legal = {board.san(move): extended_uci(board, move) for move in board.legal_moves}
    for_scripts = {
        "side": colour,
        "name": mistake.name,
        "before": before,
        "played": mistake.played,
        "better": _played_on(board.copy(stack=False), mistake.better),
        "legal": legal,
        "good": mistake.good,
        "allGoodKnown": mistake.all_good_known,
    }
    changes = [change for _, change in before]
    return MistakeCard(
        mistake,
        round(100 * mistake.chance) - round(100 * mistake.best_chance),
        line_key([*changes, legal[mistake.played]]),
        numbered(mistake.moves),
        numbered([mistake.played], ply),
        numbered(mistake.better, ply),
        analysis_address(mistake.moves, colour),
        diagram(board.fen(), changes[-1][:4] if changes else "", colour),
        _linked_games(mistake),
        legal,
        for_scripts,
    )


def _played_on(board: chess.Board, sans: Sequence[str]) -> list[tuple[str, str]]:
    """Makes the moves, and returns each one's SAN with what it changed."""
    steps = []
    for san in sans:
        move = board.parse_san(san)
        steps.append((san, extended_uci(board, move)))
        board.push(move)
    return steps


def _linked_games(mistake: Mistake) -> list[LinkedGame]:
    view = f"&side={COLOURS[mistake.side]}&ply={len(mistake.moves)}"
    games = []
    for contest in mistake.games[::-1][:MOST_GAMES]:
        own, other = contest.sides[mistake.side], contest.sides[1 - mistake.side]
        address = replay_address(contest)
        if address and not (contest.chess and contest.chess.url):
            address += view
        games.append(LinkedGame(RESULT_NAMES[own.points], other.name, contest.date, address))
    return games
