"""Tells a game that is still to play, `Ann v Bob`, from a title or prose with the same word."""

import re
from collections.abc import Sequence
from itertools import pairwise

from generator.model.sides import PARTNERS
from generator.readers.lines.headings import Subheading, split_start
from generator.readers.lines.typed_game import Form, TypedGame
from generator.readers.lines.typed_names import is_plain_name, name_key, split_notes
from generator.readers.lines.vocabulary import CHANGES_RESULT, CHATTER
from generator.text.entrants import is_bye, is_defaulted
from generator.text.headers import parse_heading
from generator.text.names import PARTICLES
from generator.text.result_words import UNFINISHED, parse_result

PAIRING_HINT = "A game that is still to play is `Ann v Bob *`."

# Not the dash, which also parts a title, or stands where a result was forgotten.
_AGAINST = re.compile(r" (?:v\.?|[vV][sS]\.?|versus|gegen|contre|contra) ")
_NAME_WORD = re.compile(r"[^\W\d_][^\W\d_.'’-]*+(?:[.'’-][^\W\d_]*+)*+,?")
_LONGEST = 200


def parse_pairing(text: str, above: Subheading) -> TypedGame | None:
    """Returns the game that a line such as `Ann v Bob` would be, if its names are players'."""
    if len(text) > _LONGEST or not _AGAINST.search(text) or text.startswith("#"):
        return None
    start, rest = split_start(text)
    names = _AGAINST.split(rest)
    if len(names) != 2 or not all(map(is_plain_name, names)) or any(map(is_defaulted, names)):
        return None
    date, round_name = start.date or above.date, start.round or above.round
    return TypedGame(Form.PAIRING, names, UNFINISHED, date=date, round=round_name, text=text)


def clear_pairings(
    pairings: list[TypedGame], games: list[TypedGame], prose: Sequence[int], lines: Sequence[int]
) -> list[TypedGame]:
    """Returns the pairings that the file shows to be games to play.

    `lines` are the numbers of all its lines but remarks, and `prose` of those that give nothing.
    """
    below, unread = dict(pairwise(lines)), set(prose)
    players = {player for game in games for player in _players(game)}
    last_met = {(game.round, _players(game)): game.line for game in games}
    # A result may follow in words that can't be read, or as the games of a match.
    pairings = [
        one
        for one in pairings
        if below.get(one.line) not in unread
        and last_met.get((one.round, _players(one)), 0) < one.line
        and len(_players(one)) == sum(name.count(PARTNERS) + 1 for name in one.names)
    ]
    is_draw = not games and len(pairings) > max(len(prose), 1)
    has_teams = _has_teams(pairings, games, players, below)
    sizes = {player.count(" ") > 0 for player in players}

    def is_clear(pairing: TypedGame) -> bool:
        names = [name for side in pairing.names for name in split_notes(side).name.split(PARTNERS)]
        new = [name for name in names if name.casefold() not in players and not is_bye(name)]
        if not all(map(is_written_as_a_name, new)):
            return False
        if not games:
            return is_draw
        is_placed = not players.isdisjoint(_players(pairing)) or (pairing.round and not has_teams)
        return bool(is_placed) and all((" " in name) in sizes for name in new)

    return list(filter(is_clear, pairings))


def _players(game: TypedGame) -> frozenset[str]:
    return frozenset(name for side in game.names for name in name_key(side).split(PARTNERS))


def _has_teams(
    pairings: list[TypedGame], games: list[TypedGame], players: set[str], below: dict[int, int]
) -> bool:
    """Returns whether games stand under a line such as `Leeds v York`, which opens their round."""
    played = {game.line for game in games}
    listed = played | {one.line for one in pairings}
    within = {below.get(line) for line in listed}
    return any(game.teams for game in games) or any(
        one.line not in within and below.get(one.line) in played and not players & _players(one)
        for one in pairings
    )


def is_written_as_a_name(name: str) -> bool:
    """Returns whether a name that no result bears out is capitalised, and no `Winner A`."""
    words = [word for word in name.split() if word not in PARTICLES]
    return (
        bool(words)
        and all(_NAME_WORD.fullmatch(word) and not word.islower() for word in words)
        and not parse_heading(words[0], misspelt=False).known
        and not any(word.lower() in CHATTER or parse_result(word) for word in words[1:])
        and not CHANGES_RESULT.search(name)
    )
