"""PGN, from over the board, from pairing programs and from servers."""

import re
from collections import Counter

from generator.model.results import Reading, Result
from generator.readers.dates import settle_dates
from generator.readers.pgn.games import GameReader, movetext_of
from generator.readers.pgn.movetext import Movetext, locate
from generator.readers.pgn.splitting import GameText, split_games
from generator.readers.pgn.tags import date_and_time
from generator.readers.source import Source

_FIRST_TAG = re.compile(
    r'^[^\S\n]*\[ *(?:Event|Site|Date|White|Black|Result)[^\S\n]*["“”„]',
    re.MULTILINE | re.IGNORECASE,
)
_PREAMBLE_LIMIT = 100_000
_FEW_GAMES = 200
_OWNERS_SHARE = 0.9


def recognises(source: Source) -> bool:
    return bool(_FIRST_TAG.search(source.text, 0, _PREAMBLE_LIMIT))


def read(source: Source, reading: Reading) -> None:
    few = source.text.count("[White ") <= _FEW_GAMES
    reader = GameReader(source, reading.problems, check_everything=few)
    date_lines: dict[str, int] = {}
    for number, game in enumerate(split_games(source.text)):
        if number % 256 == 0:
            source.progress(game.share)
        movetext = movetext_of(game)
        _report_strays(game, movetext, source, reading)
        if not game.tags:
            continue
        if result := reader.read(game, movetext):
            result.date, result.time = date_and_time(game.tags)
            date_lines.setdefault(result.date, game.line)
            reading.results.append(result)
        else:
            reading.skipped += 1
    moments = settle_dates(date_lines, source, reading.problems)
    for result in reading.results:
        result.date = moments[result.date].date
    _forget_arenas(reading.results)
    source.progress(1.0)


def _report_strays(game: GameText, movetext: Movetext, source: Source, reading: Reading) -> None:
    """Text that belongs to no game, and brackets that never close."""
    if movetext.leftovers or (movetext.moves and not game.tags):
        down, text = locate(game.body, len(movetext.moves) + 1 if game.tags else 0)
        reading.skipped += 1
        reading.problems.warning(
            "stray-text",
            source.at(game.body_line + down),
            "this text belongs to no game, so it is left out",
            "If it is a game, give it White, Black and Result tags. Put remarks in {braces}.",
            text[:100],
        )
    if game.open_comment_line:
        reading.problems.warning(
            "open-comment",
            source.at(game.open_comment_line),
            "this comment never ends, so any moves after it are left out",
            "Close it with }.",
            source.lines[game.open_comment_line - 1].strip()[:100],
        )
    elif movetext.open_variation and game.tags and not movetext.closing:
        reading.problems.warning(
            "open-variation",
            source.at(game.line),
            "a variation in this game never ends, so the moves after it are left out",
            "Close it with ).",
        )


def _forget_arenas(results: list[Result]) -> None:
    """The tournaments in one person's export are the server's, not the club's."""
    online = [result for result in results if result.chess and result.chess.server]
    if not any(result.event for result in online):
        return
    games = Counter(side for result in online for side in result.sides)
    if max(games.values()) >= _OWNERS_SHARE * len(online):
        for result in online:
            result.event = ""
