"""Finds each player's personal bests and upsets, as candidates for a list's records."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, pairwise
from operator import sub

from generator.analysis.players.podium import Feat
from generator.analysis.players.story import longest_run
from generator.analysis.ratings.history import History, Rules, Step
from generator.model.club import Event, Player

SHORTEST_STREAK = 2
SMALLEST_GAIN = 10
SMALLEST_GAP = 50


def personal_bests(
    histories: Mapping[Player, History], provisional_games: int
) -> Iterator[tuple[str, Feat]]:
    """Yields the best feats of each player who has a page, each with its kind of record."""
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
    first_established = max(provisional_games, 1)
    if len(steps) >= first_established:
        games = ratings.index(max(ratings[first_established:]), first_established)
        yield "rating", Feat(ratings[games], who, (steps[games - 1].contest,))
    # An adjustment is no climb, so each begins a new stretch.
    starts = {0: ratings[0]} | {s.games: round(s.after) for s in history.shifts if s.is_adjustment}
    climbs = (
        _best_climb(who, [starts[first], *ratings[first + 1 : last + 1]], steps[first:last])
        for first, last in pairwise([*starts, len(steps)])
    )
    if best := max(filter(None, climbs), key=lambda feat: feat.value, default=None):
        yield "climb", best


def _best_climb(who: tuple[Player], ratings: list[int], steps: list[Step]) -> Feat | None:
    climbs = list(map(sub, ratings, accumulate(ratings, min)))
    if (climb := max(climbs)) < SMALLEST_GAIN:
        return None
    top = climbs.index(climb)
    bottom = top - ratings[top::-1].index(ratings[top] - climb)
    stretch = steps[bottom].contest, steps[top - 1].contest
    return Feat(climb, who, stretch, (ratings[bottom], ratings[top]))


def _results(who: tuple[Player], steps: list[Step]) -> Iterator[tuple[str, Feat]]:
    places = [step.contest.sides[step.side].place for step in steps]
    won = [step.contest.won_by(step.side) for step in steps]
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


def upsets(histories: Iterable[tuple[Player, History, int]], rules: Rules) -> Iterator[Feat]:
    """Yields the wins over a much higher rating, with the two ratings as `figures`.

    Each item of `histories` is a player, their history, and the first step to search.
    """
    seen = set()
    for player, history, first in histories:
        # A newcomer's rating is only the list's or a server's guess: their wins surprise nobody.
        first_established = (
            0 if player in rules.starts and not player.owner else rules.provisional_games
        )
        for step in history.steps[max(first, first_established) :]:
            side, ratings = step.side, step.side_ratings
            # This skips most games cheaply. It allows for rounding, which may widen the gap by one.
            if not step.actual or max(ratings) - ratings[side] < SMALLEST_GAP - 1:
                continue
            contest = step.contest
            winners = contest.sides[side].players
            if not contest.won_by(side) or not all(p.slug for p in winners):
                continue
            beaten = (index for index, other in enumerate(contest.sides) if other.place > 1)
            favourite = max(beaten, key=ratings.__getitem__)
            low, high = round(ratings[side]), round(ratings[favourite])
            if high - low >= SMALLEST_GAP and (contest, side) not in seen:
                seen.add((contest, side))
                yield Feat(high - low, winners, (contest,), (low, high), contest.lineup[favourite])
