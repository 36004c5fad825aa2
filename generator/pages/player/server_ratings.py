"""The ratings that a server gave the owner of an export."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.analysis.ratings.history import Step


class ServerRating(NamedTuple):
    """A player's rating at one speed on one server."""

    server: str
    speed: str
    course: list[float]
    """Before the first game, and after each."""


def server_ratings(steps: Iterable[Step]) -> list[ServerRating]:
    """Returns the ratings in the tags of a player's games, the most played first."""
    courses: dict[tuple[str, str], list[float]] = {}
    for step in steps:
        chess, rating = step.contest.chess, step.contest.sides[step.side].rating
        # A variant has a rating of its own on the server.
        if chess and chess.server and chess.standard and rating:
            gain = chess.tags.get("BlackRatingDiff" if step.side else "WhiteRatingDiff", "")
            known = gain[1:].isascii() and gain[1:].isdigit() and gain[0] in "+-" and len(gain) < 6
            after = rating + (int(gain) if known else 0)
            courses.setdefault((chess.server, chess.speed), [rating]).append(after)
    found = [ServerRating(*key, course) for key, course in courses.items()]
    return sorted(found, key=lambda one: -len(one.course))
