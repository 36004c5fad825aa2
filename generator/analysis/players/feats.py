"""Finds each player's personal bests and upsets, as candidates for a list's records."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

import numpy as np

from generator.analysis.contest_table import Floats, joined_ranges
from generator.analysis.players.podium import Feat
from generator.analysis.players.story import longest_run
from generator.analysis.ratings.rating_table import DRAW, WIN, History, RatingTable
from generator.analysis.ratings.rules import Rules
from generator.model.club import Event, Player

SHORTEST_STREAK = 2
SMALLEST_GAIN = 10
SMALLEST_GAP = 50


def personal_bests(
    histories: Mapping[Player, History], provisional_games: int
) -> Iterator[tuple[str, Feat]]:
    """Yields the best feats of each player who has a page, each with its kind of record."""
    for player, history in histories.items():
        if player.slug:
            yield from _ratings((player,), history, provisional_games)
            yield from _results((player,), history)
            yield from _events((player,), history)


def _ratings(
    who: tuple[Player], history: History, provisional_games: int
) -> Iterator[tuple[str, Feat]]:
    after = history.table.after[history.rows].round()
    first = max(provisional_games - 1, 0)
    if history.games > first:
        game = first + int(after[first:].argmax())
        yield "rating", Feat(int(after[game]), who, (history.contest(game),))
    # An adjustment is no climb, so each begins a new stretch.
    starts = {0: history.start} | {s.games: s.after for s in history.shifts if s.is_adjustment}
    climbs = (
        _best_climb(who, history, first, np.append(round(starts[first]), after[first:last]))
        for first, last in pairwise([*starts, history.games])
    )
    if best := max(filter(None, climbs), key=lambda feat: feat.value, default=None):
        yield "climb", best


def _best_climb(who: tuple[Player], history: History, first: int, ratings: Floats) -> Feat | None:
    """`ratings` has the one before game `first`, and then the one after each game of a stretch."""
    climbs = ratings - np.minimum.accumulate(ratings)
    top = int(climbs.argmax())
    if climbs[top] < SMALLEST_GAIN:
        return None
    bottom = top - int(ratings[top::-1].argmin())
    stretch = history.contest(first + bottom), history.contest(first + top - 1)
    return Feat(int(climbs[top]), who, stretch, (int(ratings[bottom]), int(ratings[top])))


def _results(who: tuple[Player], history: History) -> Iterator[tuple[str, Feat]]:
    table, games = history.table, history.games
    results, places = table.result[history.rows], table.contests.place[table.side[history.rows]]
    yield "games", Feat(games, who)
    yield "average_place", Feat(round(int(places.sum()) / games, 2), who, figures=(games,))
    if wins := results.count(WIN):
        yield "wins", Feat(wins, who, figures=(games,))
    for kind, worst in ("win_streak", WIN), ("unbeaten", DRAW):
        length, start = longest_run(results, worst)
        if length >= SHORTEST_STREAK:
            stretch = history.contest(start), history.contest(start + length - 1)
            yield kind, Feat(length, who, stretch)


def _events(who: tuple[Player], history: History) -> Iterator[tuple[str, Feat]]:
    events, gains = history.table.event[history.rows], dict[Event, float]()
    for event, change in zip(events, history.table.change[history.rows].tolist(), strict=True):
        if event:
            gains[event] = gains.get(event, 0) + change
    if len(gains) > 1:
        yield "events", Feat(len(gains), who)
    if gains and (gain := round(gains[best := max(gains, key=gains.__getitem__)])) >= SMALLEST_GAIN:
        last = history.contest(history.games - 1 - events[::-1].index(best))
        yield "event_gain", Feat(gain, who, (last,), (events.count(best),))


def upsets(
    table: RatingTable, histories: Iterable[tuple[Player, History, int]], rules: Rules
) -> Iterator[Feat]:
    """Yields the wins over a much higher rating, greatest first, with both ratings as `figures`.

    Each item of `histories` is a player, their history, and the first game to search.
    """
    bounds = []
    for player, history, first in histories:
        # A newcomer's rating is only the list's or a server's guess: their wins surprise nobody.
        is_known = player in rules.starts and not player.owner
        first = min(max(first, 0 if is_known else rules.provisional_games), history.games)
        bounds.append((history.row(first), history.rows.stop))
    rows = joined_ranges(*np.array(bounds, dtype=np.intp).reshape(-1, 2).T)
    sides = table.side[rows[np.frombuffer(table.result, np.uint8)[rows] == WIN]]
    if not len(sides):
        return
    contests = table.contests
    beaten = np.where(contests.place > 1, table.side_rating, -np.inf)
    highest = np.maximum.reduceat(beaten, contests.first_side[:-1])
    gaps = highest[contests.side_contest[sides]].round() - table.side_rating[sides].round()
    by_gap = np.argsort(-gaps, kind="stable")
    # Partners have a row each, and one side.
    for side in dict.fromkeys(sides[by_gap[gaps[by_gap] >= SMALLEST_GAP]].tolist()):
        if all(player.slug for player in contests.sides[side].players):
            index = contests.side_contest[side]
            start, stop = contests.first_side[index : index + 2]
            favourite = start + beaten[start:stop].argmax()
            low, high = (round(table.side_rating.item(one)) for one in (side, favourite))
            winners, losers = contests.sides[side].players, contests.sides[favourite].players
            yield Feat(high - low, winners, (contests[index],), (low, high), losers)
