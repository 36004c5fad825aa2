"""Elo for any number of players and teams (docs/methods/ratings.md)."""

from collections.abc import Iterable, Mapping, Sequence

from generator.analysis.ratings import History, Step, guest_rating, win_chance
from generator.model.club import Contest, Player


def shares(ratings: Sequence[float], places: Sequence[int]) -> list[tuple[float, float]]:
    """Each side's actual and expected share of the contest's pairs. Either adds up to 1."""
    if len(ratings) == 2:
        expected = win_chance(ratings[0], ratings[1])
        actual = 1.0 if places[0] < places[1] else 0.5 if places[0] == places[1] else 0.0
        return [(actual, expected), (1 - actual, 1 - expected)]
    pairs = len(ratings) * (len(ratings) - 1) / 2
    # Each sum takes in the side's pair with itself, which is worth a half.
    return [
        (
            (sum((place < other) + (place == other) / 2 for other in places) - 0.5) / pairs,
            (sum(win_chance(rating, other) for other in ratings) - 0.5) / pairs,
        )
        for rating, place in zip(ratings, places, strict=True)
    ]


def rate(
    contests: Iterable[Contest],
    *,
    start: float,
    k: float,
    starts: Mapping[Player, float] | None = None,
    scale_by_field: bool = False,
) -> dict[Player, History]:
    """The history of everyone but guests. A team's members each get the team's whole change."""
    histories: dict[Player, History] = {}
    starts = starts or {}

    def rating_of(player: Player, contest: Contest, side: int) -> float:
        if player.guest:
            return guest_rating(contest, side, start)
        if player not in histories:
            first = starts.get(player, start)
            histories[player] = History(first, first)
        return histories[player].rating

    for contest in contests:
        ratings = tuple(
            sum(rating_of(player, contest, side) for player in team) / len(team)
            for side, team in enumerate(contest.sides)
        )
        factor = k * (len(ratings) - 1) if scale_by_field else k
        for side, (actual, expected) in enumerate(shares(ratings, contest.places)):
            change = factor * (actual - expected)
            for player in contest.sides[side]:
                if not player.guest:
                    history = histories[player]
                    history.steps.append(
                        Step(
                            contest, side, history.rating, change, actual, expected, factor, ratings
                        )
                    )
                    history.rating += change
    return histories
