"""Turns games as a caller gives them into the contests that the analyses take."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from generator.api.given_frames import contests_in, is_frame
from generator.model.club import Contest, Player
from generator.model.problems import Origin
from generator.model.sides import Side, placed
from generator.readers.source import Values
from generator.text.names import sort_key
from generator.text.result_words import PLAYED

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
    for player in {player for contest in contests for player in contest.players}:
        player.start = starts.get(player.name)
    return contests


def _rows_as_games(frame: "DataFrame") -> Listed:
    """Takes a frame in the form of `Frames.games`."""
    import pandas as pd

    days = pd.to_datetime(frame["date"]) if "date" in frame else [pd.NaT] * len(frame)
    for sides, places, day in zip(frame["sides"], frame["places"], days, strict=True):
        yield Game(sides, places, None if pd.isna(day) else day.date())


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
        game = given if isinstance(given, Game) else _duel(*given)
        sides = [Side(tuple(map(player, partners))) for partners in _lineup(game)]
        date = game.date.isoformat()[:10] if game.date else ""
        contests.append(Contest(placed(sides, [*game.places]), Origin(""), date=date))
    contests.sort(key=lambda contest: contest.date)
    for number, contest in enumerate(contests):
        contest.number = number
    return contests


def _duel(first: str, second: str, score: float) -> Game:
    if score not in PLAYED:
        raise ValueError(f"a score is 1, 0.5 or 0: {(first, second, score)}")
    return Game((first, second), PLAYED[score].places)


def _lineup(game: Game) -> list[Sequence[str]]:
    lineup = [(side,) if isinstance(side, str) else side for side in game.sides]
    names = [name for partners in lineup for name in partners]
    if len(lineup) < 2 or not all(lineup) or isinstance(game.sides, str):
        raise ValueError(f"a game takes two sides or more, each with a player: {game}")
    if len(game.places) != len(lineup) or any(place % 1 for place in game.places):
        raise ValueError(f"each side takes one place, a whole number: {game}")
    if len(set(names)) < len(names):
        raise ValueError(f"someone is in this game twice: {game}")
    return lineup
