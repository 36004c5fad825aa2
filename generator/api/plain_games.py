"""Turns games as a caller gives them into the contests that the analyses take."""

import datetime
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import repeat
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

from generator.api.given_frames import contests_in, is_frame
from generator.model.club import Contest, Player, players_in
from generator.model.dates import Date
from generator.model.problems import Origin
from generator.model.sides import Side, placed
from generator.readers.source import Values
from generator.text.names import sort_key
from generator.text.result_words import PLAYED
from generator.text.spellings import name_key

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, slots=True)
class Game:
    """A played game of two sides or more."""

    sides: Sequence[str | Sequence[str]]
    """Each side is a player's name, or the names of partners."""
    places: Sequence[int]
    """By side: lower is better, and equal places are a tie."""
    date: datetime.date | None = None


Listed = Iterable[Game | tuple[str, str, float]]
"""A tuple is two names and the first one's points: 1, 0.5 or 0."""
Games: TypeAlias = "Listed | DataFrame"


def contests_of(games: Games, starts: Mapping[str, float], values: Values | None) -> list[Contest]:
    """Returns the games as contests in rating order. Raises `ValueError` for a malformed one."""
    if not is_frame(games):
        return _as_listed(games, starts)
    if {"sides", "places"} <= set(games.columns):
        return _as_listed(_rows_as_games(games), starts)
    contests = contests_in(games, values)
    # The frame's `Ash, Ann` has become `Ann Ash`.
    by_key = {name_key(str(name)): start for name, start in starts.items()}
    for player in players_in(contests):
        player.start = starts.get(player.name, by_key.get(name_key(player.name)))
    return contests


def _rows_as_games(frame: "DataFrame") -> Listed:
    """Takes a frame in the form of `Frames.games`."""
    import pandas as pd

    # Any other form would be a guess: pandas takes 03/04/2025 for March.
    days = pd.to_datetime(frame["date"], format="ISO8601") if "date" in frame else repeat(None)
    return map(Game, frame["sides"], frame["places"], days)


def _as_listed(games: Listed, starts: Mapping[str, float]) -> list[Contest]:
    """Returns the undated games first, then the others by date, and otherwise as given."""
    players: dict[str, Player] = {}

    def player(name: str) -> Player:
        if name not in players:
            # Only someone with a slug is ranked.
            players[name] = Player(
                name, slug=str(len(players)), start=starts.get(name), by_surname=sort_key(name)
            )
        return players[name]

    contests = []
    for given in games:
        game = given if isinstance(given, Game) else _duel(given)
        sides = [Side(tuple(map(player, partners))) for partners in _lineup(game)]
        contests.append(Contest(placed(sides, [*game.places]), Origin(""), date=_day(game)))
    contests.sort(key=lambda contest: contest.date)
    for number, contest in enumerate(contests):
        contest.number = number
    return contests


def _items(value: object) -> tuple[Any, ...]:
    """Returns what a list or an array holds. A text, or any other single value, is one item."""
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)


def _duel(given: object) -> Game:
    *names, score = _items(given) or (None,)
    if len(names) != 2:
        raise ValueError(f"a game is two names and a score, or a Game: {given!r}")
    if not isinstance(score, Hashable) or score not in PLAYED:
        raise ValueError(f"a score is 1, 0.5 or 0: {(*names, score)}")
    return Game(names, PLAYED[score].places)


def _day(game: Game) -> Date:
    if game.date and not isinstance(game.date, datetime.date):
        raise ValueError(f"a date is a datetime.date, or None: {game}")
    # A gap in pandas, NaT, is a date that doesn't equal itself.
    return game.date.isoformat()[:10] if game.date and game.date == game.date else ""


def _lineup(game: Game) -> list[Sequence[str]]:
    lineup: list[Sequence[str]] = [_items(side) for side in _items(game.sides)]
    names, places = [name for partners in lineup for name in partners], _items(game.places)
    if len(lineup) < 2 or not all(lineup):
        raise ValueError(f"a game takes two sides or more, each with a player: {game}")
    if not all(isinstance(name, str) for name in names):
        raise ValueError(f"each name must be a string: {game}")
    are_whole = all(isinstance(one, Real | Decimal) and not one % 1 for one in places)
    if len(places) != len(lineup) or not are_whole:
        raise ValueError(f"each side takes one place, a whole number: {game}")
    if len(set(names)) < len(names):
        raise ValueError(f"someone is in this game twice: {game}")
    return lineup
