"""Reads all the games of a PGN file, and reports text that belongs to none."""

import re
from collections import Counter
from contextlib import closing
from itertools import islice

from generator.model import limits
from generator.model.problems import Origin
from generator.model.results import Reading, Result
from generator.readers.file_dates import settle_dates
from generator.readers.pgn.main_lines import MainLine
from generator.readers.pgn.movetext import locate, variation_depth
from generator.readers.pgn.one_game import GameReader
from generator.readers.pgn.runs import main_lines, runs
from generator.readers.pgn.servers import server_and_url
from generator.readers.pgn.splitting import GameText, split_games
from generator.readers.pgn.tags import date_and_time, time_of_day
from generator.readers.source import Source

_FEW_GAMES = 200
_OWNERS_SHARE = 0.9


def read_games(source: Source, reading: Reading) -> None:
    """Adds each game's result to `reading`, with any problems."""
    reader = GameReader(source, reading.problems, check_everything=_has_few_games(source.text))
    date_lines: dict[str, int] = {}
    is_time_told = False
    in_runs = [
        [(game, server_and_url(game.tags)) for game in run]
        for run in runs(split_games(source.text))
    ]
    written = [[reader.main_line_input(*one) for one in run] for run in in_runs]
    with closing(main_lines(written, source.options.cache, source.options.processes)) as checked:
        for run, lines in zip(in_runs, checked, strict=True):
            for (game, address), line in zip(run, lines, strict=True):
                if game.body.count("(") > limits.NESTING.most:
                    limits.NESTING.check(variation_depth(game.body), source.at(game.line))
                _report_strays(game, line, source, reading)
                if not game.tags:
                    continue
                if result := reader.read(game, line, address):
                    result.date, written_time = date_and_time(game.tags)
                    if (time := time_of_day(written_time)) is None and not is_time_told:
                        _report_time(written_time, source.at(game.line), reading)
                        is_time_told = True
                    result.time = time or ""
                    date_lines.setdefault(result.date, game.line)
                    reading.results.append(result)
                else:
                    reading.skipped += 1
            source.progress(game.share)
    moments = settle_dates(date_lines, source, reading.problems)
    for result in reading.results:
        result.date = moments[result.date].date
    _clear_server_events(reading.results)
    source.progress(1.0)


def _report_time(written: str, origin: Origin, reading: Reading) -> None:
    message = "this is no time of day, so a game with such a time counts first on its day"
    hint = "Write it as 19:30:00, or take the tag out."
    reading.problems.warning("bad-time", origin, message, hint, written[:100])


def _has_few_games(text: str) -> bool:
    return next(islice(re.finditer(r"\[White ", text), _FEW_GAMES, None), None) is None


def _report_strays(game: GameText, line: MainLine, source: Source, reading: Reading) -> None:
    """Warns of text that belongs to no game, and of brackets that never close."""
    if line.leftovers or (line.length and not game.tags):
        offset, text = locate(game.body, line.length + 1 if game.tags else 0)
        reading.skipped += 1
        reading.problems.warning(
            "stray-text",
            source.at(game.body_line + offset),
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
            source.unlimited_lines[game.open_comment_line - 1][:1000].strip()[:100],
        )
    elif line.open_variation and game.tags and not line.closing:
        reading.problems.warning(
            "open-variation",
            source.at(game.line),
            "a variation in this game never ends, so the moves after it are left out",
            "Close it with ).",
        )


def _clear_server_events(results: list[Result]) -> None:
    """Clears the events in one person's export: they are the server's, not the club's."""
    online = [r for r in results if r.chess and r.chess.server and not r.chess.lichess_system]
    if not any(result.event for result in online):
        return
    games = Counter(side.players for result in online for side in result.sides)
    if max(games.values()) >= _OWNERS_SHARE * len(online):
        for result in online:
            result.event = ""
