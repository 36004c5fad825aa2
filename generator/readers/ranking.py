"""Sides and places from what is known of each person in a game."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.model.problems import Origin
from generator.model.results import Outcome, Result
from generator.readers.people import Side


class Showing(NamedTuple):
    """How one person, or one team, did."""

    side: Side
    team: str = ""
    won: bool = False
    place: float | None = None
    score: float | None = None


def competition_places(keys: Sequence[tuple[float, ...]]) -> tuple[int, ...]:
    """1, 2, 2, 4: the lowest key is first, and equal keys share a place."""
    ranking = sorted(keys)
    return tuple(bisect_left(ranking, key) + 1 for key in keys)


def teams_of(showings: Iterable[Showing]) -> list[list[Showing]]:
    """Whoever has no team is a side alone."""
    teams: dict[str | int, list[Showing]] = {}
    for index, showing in enumerate(showings):
        teams.setdefault(showing.team.casefold() or index, []).append(showing)
    return list(teams.values())


def ranked(origin: Origin, teams: list[list[Showing]], low_wins: bool) -> Result:
    """Winners come first. Places order the sides next; without places, scores order the losers."""
    won = [any(member.won for member in team) for team in teams]
    places = [min((m.place for m in team if m.place), default=float("inf")) for team in teams]
    scores = _team_scores(teams)
    losers_scores = [0.0 if first else score for first, score in zip(won, scores, strict=True)]
    if min(places) == float("inf") and None not in losers_scores:
        places = [(score or 0) * (1 if low_wins else -1) for score in losers_scores]
    return Result(
        origin=origin,
        sides=tuple(tuple(who for member in team for who in member.side) for team in teams),
        places=competition_places([(not w, place) for w, place in zip(won, places, strict=True)]),
        scores=tuple(scores) if any(score is not None for score in scores) else (),
    )


def leave_unrated(result: Result) -> None:
    result.outcome, result.places = Outcome.UNFINISHED, ()
    result.points = (0.0,) * len(result.sides)


def _team_scores(teams: list[list[Showing]]) -> list[float | None]:
    """Team-mates all carry their team's score, or else each their own part of it."""
    scores = [[member.score for member in team if member.score is not None] for team in teams]
    shared = all(len(set(team)) <= 1 for team in scores)
    return [None if not team else team[0] if shared else sum(team) for team in scores]
