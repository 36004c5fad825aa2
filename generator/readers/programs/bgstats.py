"""Reads the JSON export of BG Stats (Board Game Stats)."""

import re
from collections import Counter

from generator.model.problems import input_error
from generator.model.results import Entrant, Reading, Result
from generator.readers.containers.records.json_text import is_json_object
from generator.readers.file_dates import settle_dates
from generator.readers.json_records import JsonRecord, load
from generator.readers.placings import Finish, group_into_sides, leave_unrated, ranked
from generator.readers.programs.namesakes import entrants
from generator.readers.source import Source
from generator.text.numbers import parse_number

_OWN_KEYS = re.compile(r'"(?:playerScores|isAnonymous|playerRefId|gameRefId|highestWins)"\s*:')
_TEXT_VALUE = re.compile(r'[:\[]\s*"')
_SUM = re.compile(r"[+-]?[0-9.]+(?:[+-][0-9.]+)+")


def recognises(source: Source) -> bool:
    """Returns whether the file is a JSON object with the keys of BG Stats."""
    text = source.text
    # Others call their records plays too, but then name someone in them.
    return is_json_object(text) and bool(
        _OWN_KEYS.search(text) or ('"plays"' in text and not _TEXT_VALUE.search(text))
    )


def read(source: Source, reading: Reading) -> None:
    """Adds a result to `reading` for each play. Raises `InputError` if the JSON is damaged."""
    export = load(source, "BG Stats")
    people = _people(export.records("players"))
    games = {game.text("id"): game for game in export.records("games")}
    plays = export.records("plays")
    dated: list[tuple[Result, str]] = []
    for play in plays:
        with reading.problems.catching():
            game = games.get(play.text("gameRefId")) or play.child("game")  # empty: no settings
            if result := _result(play, game, people):
                dated.append((result, play.text("playDate")))
    first_lines = {date: result.origin.line for result, date in reversed(dated)}
    moments = settle_dates(first_lines, source, reading.problems)
    for result, date in dated:
        result.date, result.time = moments[date]
        reading.results.append(result)
    reading.skipped += len(plays) - len(dated)


def _people(players: list[JsonRecord]) -> dict[str, Entrant]:
    named = entrants({player.text("id"): player.text("name") for player in players}, "bgstats")
    anonymous = {player.text("id") for player in players if player.flag("isAnonymous")}
    return {
        key: who._replace(
            name=who.name or "Anonymous player", guest=key in anonymous or not who.name
        )
        for key, who in named.items()
    }


def _result(play: JsonRecord, game: JsonRecord, people: dict[str, Entrant]) -> Result | None:
    """Returns a play's result, or None if it was logged without players."""
    origin, finishes = play.child("playerScores").origin, []
    appearances: Counter[Entrant] = Counter()
    for entry in play.records("playerScores"):
        who = people.get(entry.text("playerRefId"))
        if who is None:
            message = f"the play of {play.text('playDate')} has a player who isn't in the file"
            raise input_error("unknown-player", origin, message, play.export_again)
        appearances[who] += 1
        if who.guest and appearances[who] > 1:  # one anonymous player stands for every stranger
            who = who._replace(name=f"{who.name} {appearances[who]}")
        won = entry.flag("winner")
        partnership = entry.text("team") if play.flag("usesTeams") else ""
        if game.flag("cooperative") and not play.flag("usesTeams"):
            partnership = "winners" if won else "losers"
        rank = entry.number("rank")
        finishes.append(Finish((who,), partnership, won, rank, _score(entry.text("score"))))
    if not finishes:
        return None
    result = ranked(origin, group_into_sides(finishes), low_wins=not game.flag("highestWins", True))
    result.game_title = game.text("name")
    winners = sum(finish.won for finish in finishes)
    no_loser = winners == len(finishes) or all(side.place == 1 for side in result.sides)
    if play.flag("ignored") or no_loser or (game.flag("cooperative") and not winners):
        leave_unrated(result)
    return result


def _score(text: str) -> float | None:
    """Returns a score's value. The app keeps it as it was typed, which may be a sum: `12+7-2`."""
    text = text.replace(" ", "")
    if not _SUM.fullmatch(text):
        return parse_number(text)
    terms = [parse_number(term) for term in re.findall(r"[+-]?[0-9.]+", text)]
    return None if None in terms else sum(filter(None, terms))
