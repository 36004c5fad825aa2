"""The ratings that a server gave the owner of an export."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.analysis.ratings.history import Step


class ServerRating(NamedTuple):
    """A player's rating at one speed on one server."""

    server: str
    speed: str
    course: list[float]
    """Before the first game, and after each."""
    dates: list[str]
    """Of each game."""


def server_change(step: Step) -> int | None:
    """Returns what a game did to the player's rating on the server, if its tags say."""
    tags = step.contest.chess.tags if step.contest.chess else {}
    change = tags.get("BlackRatingDiff" if step.side else "WhiteRatingDiff", "")
    return int(change) if re.fullmatch(r"[+-][0-9]{1,4}", change) else None


def server_ratings(steps: Iterable[Step]) -> list[ServerRating]:
    """Returns the ratings in the tags of a player's games, the most played first."""
    found: dict[tuple[str, str], ServerRating] = {}
    for step in steps:
        chess, rating = step.contest.chess, step.contest.sides[step.side].rating
        # A variant has a rating of its own on the server.
        if chess and chess.server and chess.standard and rating:
            key = chess.server, chess.speed
            one = found.setdefault(key, ServerRating(*key, [rating], []))
            one.course.append(rating + (server_change(step) or 0))
            one.dates.append(step.date)
    return sorted(found.values(), key=lambda one: -len(one.course))
