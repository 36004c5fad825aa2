"""The ratings that a server gave the owner of an export."""

import re
from typing import NamedTuple

from generator.analysis.ratings.rating_table import History
from generator.model.club import Contest


class ServerRating(NamedTuple):
    """A player's rating at one speed on one server."""

    server: str
    speed: str
    course: list[float]
    """Before the first game, and after each."""
    dates: list[str]
    """Of each game."""


def server_change(contest: Contest, seat: int) -> int | None:
    """Returns what a game did to one side's rating on the server, if its tags say."""
    tags = contest.chess.tags if contest.chess else {}
    change = tags.get("BlackRatingDiff" if seat else "WhiteRatingDiff", "")
    return int(change) if re.fullmatch(r"[+-][0-9]{1,4}", change) else None


def server_ratings(history: History) -> list[ServerRating]:
    """Returns the ratings in the tags of a player's games, the most played first."""
    found: dict[tuple[str, str], ServerRating] = {}
    table, rows = history.table, history.rows
    games = zip(table.contest[rows], table.seat[rows].tolist(), table.date[rows], strict=True)
    for contest, seat, date in games:
        chess, rating = contest.chess, contest.sides[seat].rating
        # A variant has a rating of its own on the server.
        if chess and chess.server and chess.standard and rating:
            key = chess.server, chess.speed
            one = found.get(key) or found.setdefault(key, ServerRating(*key, [rating], []))
            one.course.append(rating + (server_change(contest, seat) or 0))
            one.dates.append(date)
    return sorted(found.values(), key=lambda one: -len(one.course))
