"""The one page that replays any game, and the games' data in files of a bounded size."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from generator.model import addresses
from generator.model.club import Contest, Partners
from generator.model.results import ChessGame
from generator.pages.games import game_id
from generator.pages.openings.diagram import diagram
from generator.render.files import WHOLE, Page, Script, Shard, SiteFile
from generator.report import Report
from generator.text.result_words import RESULT_TEXT

FOLDER = "data/games/"
GAMES_PER_FILE = 64
"""The average, which makes a file of about 60 kB."""

# The only tags copied from the file, and only in these forms: free text could name someone.
_SAFE_TAGS = {
    "ECO": re.compile(r"[A-E]\d\d", re.ASCII),
    "TimeControl": re.compile(r"[\d/+:*]{1,30}", re.ASCII),
    "Termination": re.compile("normal|time forfeit|adjudication|rules infraction", re.IGNORECASE),
}


def files(report: Report, shard: Shard = WHOLE) -> Iterator[SiteFile]:
    """Yields the shard's files of games, and in the first shard the replay page."""
    parts = report.once(_games_by_file)
    if not parts:
        return
    if shard.number == 0:
        data = {"folder": FOLDER, "parts": len(parts), "diagram": diagram()}
        yield Page(addresses.GAME, "game.html", data)
    openings, side, safe_tags = report.once(_opening_names), cache(_side), cache(_safe_tags)
    for number in shard.of(range(len(parts)), str):
        games = {
            replay_id: _game(contest, openings.get(contest, ""), side, safe_tags)
            for replay_id, contest in parts[number].items()
        }
        yield Script(f"{FOLDER}{number}.js", f"games/{number}", games)


def _opening_names(report: Report) -> dict[Contest, str]:
    book = report.book
    return dict(zip(book.contests, book.families.names, strict=True))


def _games_by_file(report: Report) -> list[dict[str, Contest]]:
    """Returns, for each data file, its games by their ids."""
    games = {
        replay_id: contest for contest in report.club.contests if (replay_id := game_id(contest))
    }
    parts: list[dict[str, Contest]] = [{} for _ in range(-(-len(games) // GAMES_PER_FILE))]
    for replay_id, contest in games.items():
        # static/js/board/replay.page.js finds the file in the same way.
        parts[int(replay_id[:8], 16) % len(parts)][replay_id] = contest
    return parts


def _side(players: Partners) -> object:
    return [(player.name, player.slug and addresses.player(player)) for player in players]


def _game(
    contest: Contest,
    opening: str,
    side: Callable[[Partners], object],
    safe_tags: Callable[..., dict[str, str]],
) -> dict[str, object]:
    """Returns a `StoredGame`, as in static/js/board/replay.page.js."""
    game, event = contest.chess, contest.event
    assert game
    ratings = zip(("WhiteElo", "BlackElo"), [one.rating for one in contest.sides], strict=True)
    tags = {tag: str(round(rating)) for tag, rating in ratings if rating}
    tags |= safe_tags(*map(game.tags.get, _SAFE_TAGS))
    if opening:
        tags["Opening"] = opening
    if not game.standard:
        tags |= _start_position_tags(game)
    return {
        "sides": list(map(side, contest.lineup)),
        "event": event and (event.name, event.slug and addresses.event(event)),
        "date": contest.date,
        "round": contest.round,
        "result": RESULT_TEXT[contest.sides[0].points],
        "tags": tags,
        "moves": " ".join(game.moves),
        "changes": " ".join(game.uci),
        **({"cutShort": True} if game.plies > len(game.moves) else {}),
    }


def _safe_tags(*values: str | None) -> dict[str, str]:
    """Takes a value for each of `_SAFE_TAGS`, and returns the tags whose values match."""
    pairs = zip(_SAFE_TAGS.items(), values, strict=True)
    return {tag: value for (tag, form), value in pairs if value and form.fullmatch(value)}


def _start_position_tags(game: ChessGame) -> dict[str, str]:
    """Returns tags for a game's start position, rewritten from the parsed board, not copied."""
    # Imported late, so that a club without PGN never loads them.
    import chess

    from generator.readers.pgn.checking import CHESS960
    from generator.readers.pgn.tags import start

    variant, fen = start(game.tags)
    if not fen:
        return {}
    board = chess.Board(fen)
    board.chess960 = variant == CHESS960 or board.has_chess960_castling_rights()
    return ({"Variant": "Chess960"} if board.chess960 else {}) | {"SetUp": "1", "FEN": board.fen()}
