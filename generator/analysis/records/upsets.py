"""Wins against a higher rating."""

from collections.abc import Iterable, Iterator

from generator.analysis.ratings import History, Rules
from generator.analysis.records.careers import finishes
from generator.analysis.records.podium import Feat
from generator.model.club import Player

SMALLEST_GAP = 50


def upsets(histories: Iterable[tuple[Player, History, int]], rules: Rules) -> Iterator[Feat]:
    """Among each player's steps from the given one on. The figures are the two ratings."""
    seen = set()
    for player, history, first in histories:
        # A newcomer's rating is only the list's or a server's guess: their wins surprise nobody.
        settled = 0 if player in rules.starts and not player.owner else rules.provisional_games
        for step in history.steps[max(first, settled) :]:
            side, ratings = step.side, step.side_ratings
            # A quick way past most games. Rounding may yet widen the gap by one.
            if not step.actual or max(ratings) - ratings[side] < SMALLEST_GAP - 1:
                continue
            contest = step.contest
            places, winners = contest.places, contest.sides[side]
            if not finishes(places)[side].won or not all(p.slug for p in winners):
                continue
            beaten = (other for other, place in enumerate(places) if place > places[side])
            favourite = max(beaten, key=ratings.__getitem__)
            low, high = round(ratings[side]), round(ratings[favourite])
            if high - low >= SMALLEST_GAP and (contest, side) not in seen:
                seen.add((contest, side))
                yield Feat(high - low, winners, (contest,), (low, high), contest.sides[favourite])
