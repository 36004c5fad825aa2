"""The one page that replays any game, and the games' data in files of a bounded size."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from generator.model.club import Contest, Player
from generator.model.results import ChessGame
from generator.pages import addresses
from generator.pages.diagram import diagram
from generator.pages.files import WHOLE, Page, Script, Share, SiteFile
from generator.pages.game_links import game_id
from generator.pages.opening_book import book_of
from generator.pages.report import Report, per_report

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


def files(report: Report, share: Share = WHOLE) -> Iterator[SiteFile]:
    parts = _parts(report)
    if not parts:
        return
    if share.number == 0:
        data = {"folder": FOLDER, "parts": len(parts), "diagram": diagram()}
        yield Page(addresses.GAME, "game.html", data)
    openings, side = _openings(report), cache(_side)
    for number in share.of(range(len(parts))):
        games = {own: _game(c, openings.get(c, ""), side) for own, c in parts[number].items()}
        yield Script(f"{FOLDER}{number}.js", f"games/{number}", games)


@per_report
def _openings(report: Report) -> dict[Contest, str]:
    book = book_of(report)
    return dict(zip(book.contests, book.families.names, strict=True))


@per_report
def _parts(report: Report) -> list[dict[str, Contest]]:
    """Each file's games by their ids."""
    games = {own: contest for contest in report.club.contests if (own := game_id(contest))}
    parts: list[dict[str, Contest]] = [{} for _ in range(-(-len(games) // GAMES_PER_FILE))]
    for own, contest in games.items():
        # static/replay.js finds the file in the same way.
        parts[int(own[:8], 16) % len(parts)][own] = contest
    return parts


def _side(players: tuple[Player, ...]) -> object:
    return [(player.name, player.slug and addresses.player(player)) for player in players]


def _game(
    contest: Contest, opening: str, side: Callable[[tuple[Player, ...]], object]
) -> dict[str, object]:
    """`StoredGame` in static/replay.js."""
    game, event = contest.chess, contest.event
    assert game
    ratings = zip(("WhiteElo", "BlackElo"), contest.ratings, strict=False)
    tags = {tag: str(round(rating)) for tag, rating in ratings if rating}
    tags |= _harmless(*map(game.tags.get, _HARMLESS))
    if opening:
        tags["Opening"] = opening
    if not game.standard:
        tags |= _set_up(game)
    return {
        "sides": list(map(side, contest.sides)),
        "event": event and (event.name, event.slug and addresses.event(event)),
        "date": contest.date,
        "round": contest.round,
        "result": _RESULTS[contest.score(0)],
        "tags": tags,
        "moves": " ".join(game.moves),
        "changes": " ".join(game.uci),
    }


@lru_cache(maxsize=1 << 12)
def _harmless(*values: str | None) -> dict[str, str]:
    """Given each of `_HARMLESS`, those that have its form."""
    pairs = zip(_HARMLESS.items(), values, strict=True)
    return {tag: value for (tag, form), value in pairs if value and form.fullmatch(value)}


def _set_up(game: ChessGame) -> dict[str, str]:
    """The position as the reader understood it, written afresh as tags."""
    # Here, so that a club without PGN never loads them.
    import chess

    from generator.readers.pgn.checking import CHESS960
    from generator.readers.pgn.tags import start

    variant, fen = start(game.tags)
    if not fen:
        return {}
    board = chess.Board(fen)
    board.chess960 = variant == CHESS960 or board.has_chess960_castling_rights()
    return ({"Variant": "Chess960"} if board.chess960 else {}) | {"SetUp": "1", "FEN": board.fen()}
