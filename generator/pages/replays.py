"""The one page that replays any game, and the games' data in files of a bounded size."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import chess

from generator.analysis.move_changes import changes
from generator.model.club import Contest
from generator.model.results import ChessGame
from generator.pages import addresses
from generator.pages.diagram import diagram
from generator.pages.files import Page, Script, SiteFile
from generator.pages.game_links import game_id
from generator.pages.opening_book import book_of
from generator.pages.report import Report
from generator.readers.pgn.checking import CHESS960
from generator.readers.pgn.tags import start

FOLDER = "data/games/"
GAMES_PER_FILE = 64
"""On average, which makes about 60 kB."""

_RESULTS = {1.0: "1-0", 0.5: "1/2-1/2", 0.0: "0-1"}
# The only tags copied from the file, and only in these forms: free text could name someone.
_HARMLESS = {
    "ECO": re.compile(r"[A-E]\d\d", re.ASCII),
    "TimeControl": re.compile(r"[\d/+:*]{1,30}", re.ASCII),
    "Termination": re.compile("normal|time forfeit|adjudication|rules infraction", re.IGNORECASE),
}


class _SetUp(NamedTuple):
    fen: str = ""
    passant: str = ""
    chess960: bool = False


def files(report: Report) -> Iterator[SiteFile]:
    games = {own: contest for contest in report.club.contests if (own := game_id(contest))}
    if not games:
        return
    parts: list[list[str]] = [[] for _ in range(-(-len(games) // GAMES_PER_FILE))]
    for own in games:
        # static/replay.js finds the file in the same way.
        parts[int(own[:8], 16) % len(parts)].append(own)
    yield Page(
        addresses.GAME, "game.html", {"folder": FOLDER, "parts": len(parts), "diagram": diagram()}
    )
    book = book_of(report)
    openings = {contest: book.families.name_of(place) for contest, place in book.place.items()}
    for number, part in enumerate(parts):
        data = {own: _game(games[own], openings.get(games[own], "")) for own in part}
        yield Script(f"{FOLDER}{number}.js", f"games/{number}", data)


def _game(contest: Contest, opening: str) -> dict[str, object]:
    """`StoredGame` in static/replay.js."""
    game, event = contest.chess, contest.event
    assert game
    set_up = _set_up(game)
    tags = {
        f"{colour}Elo": f"{rating:.0f}"
        for colour, rating in zip(("White", "Black"), contest.ratings, strict=False)
        if rating
    }
    for tag, form in _HARMLESS.items():
        if tag in game.tags and form.fullmatch(game.tags[tag]):
            tags[tag] = game.tags[tag]
    if opening:
        tags["Opening"] = opening
    if set_up.chess960:
        tags["Variant"] = "Chess960"
    if set_up.fen:
        tags |= {"SetUp": "1", "FEN": set_up.fen}
    made = changes(game.moves, game.uci, passant=set_up.passant, chess960=set_up.chess960)
    return {
        "sides": [[(p.name, p.slug and addresses.player(p)) for p in s] for s in contest.sides],
        "event": event and (event.name, event.slug and addresses.event(event)),
        "date": contest.date,
        "round": contest.round,
        "result": _RESULTS[contest.score(0)],
        "tags": tags,
        "moves": " ".join(game.moves),
        "changes": " ".join(made),
    }


def _set_up(game: ChessGame) -> _SetUp:
    """The position as the reader understood it, written afresh."""
    if game.standard:
        return _SetUp()
    variant, fen = start(game.tags)
    if not fen:
        return _SetUp()
    board = chess.Board(fen)
    board.chess960 = variant == CHESS960 or board.has_chess960_castling_rights()
    passant = "" if board.ep_square is None else chess.square_name(board.ep_square)
    return _SetUp(board.fen(), passant, board.chess960)
