"""Each player's personal bests."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from generator.analysis.ratings import History, Step
from generator.analysis.records.podium import Feat
from generator.analysis.streaks import longest_run
from generator.model.club import Event, Player

SHORTEST_STREAK = 2
SMALLEST_GAIN = 10


class Finish(NamedTuple):
    place: int
    """1, 2, 2, 4, however the file counts after a tie."""
    won: bool


@cache
def finishes(places: tuple[int, ...]) -> tuple[Finish, ...]:
    """By side. A win is a first place that not everyone shares."""
    ordered = sorted(places)
    return tuple(Finish(1 + ordered.index(p), p == ordered[0] < ordered[-1]) for p in places)


def personal_bests(
    histories: Mapping[Player, History], provisional_games: int
) -> Iterator[tuple[str, Feat]]:
    """Each with the kind of record that it stands for."""
    for player, history in histories.items():
        steps, who = history.steps, (player,)
        if player.slug and steps:
            yield from _ratings(who, history, provisional_games)
            yield from _results(who, steps)
            yield from _events(who, steps)


def _ratings(
    who: tuple[Player], history: History, provisional_games: int
) -> Iterator[tuple[str, Feat]]:
    steps = history.steps
    ratings = [round(history.start), *[round(step.before + step.change) for step in steps]]
    settled = max(provisional_games, 1)
    if len(steps) >= settled:
        games = ratings.index(max(ratings[settled:]), settled)
        yield "rating", Feat(ratings[games], who, (steps[games - 1].contest,))
    climbs = list(map(sub, ratings, accumulate(ratings, min)))
    if (climb := max(climbs)) >= SMALLEST_GAIN:
        top = climbs.index(climb)
        foot = top - ratings[top::-1].index(ratings[top] - climb)
        stretch = steps[foot].contest, steps[top - 1].contest
        yield "climb", Feat(climb, who, stretch, (ratings[foot], ratings[top]))


def _results(who: tuple[Player], steps: list[Step]) -> Iterator[tuple[str, Feat]]:
    places, won = zip(*[finishes(step.contest.places)[step.side] for step in steps], strict=True)
    games = len(steps)
    yield "games", Feat(games, who)
    yield "average_place", Feat(round(sum(places) / games, 2), who, figures=(games,))
    if wins := sum(won):
        yield "wins", Feat(wins, who, figures=(games,))
    for kind, flags in ("win_streak", won), ("unbeaten", [place == 1 for place in places]):
        length, start = longest_run(flags)
        if length >= SHORTEST_STREAK:
            yield kind, Feat(length, who, (steps[start].contest, steps[start + length - 1].contest))


def _events(who: tuple[Player], steps: list[Step]) -> Iterator[tuple[str, Feat]]:
    gains: dict[Event, float] = {}
    for step in steps:
        if event := step.contest.event:
            gains[event] = gains.get(event, 0) + step.change
    if len(gains) > 1:
        yield "events", Feat(len(gains), who)
    if gains and (gain := round(gains[best := max(gains, key=gains.__getitem__)])) >= SMALLEST_GAIN:
        contests = [step.contest for step in steps if step.contest.event is best]
        yield "event_gain", Feat(gain, who, (contests[-1],), (len(contests),))
