"""What two players have done against each other, or together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.analysis.records.careers import finishes
from generator.analysis.records.podium import PLACES, Feat
from generator.model.club import Contest, Player

SHORTEST_RIVALRY = 3


def rivalries(contests: Sequence[Contest]) -> Iterator[Feat]:
    """The longest, one against one. The figures are the leader's wins, draws and losses."""
    met: dict[tuple[tuple[Player, ...], ...], list[Contest]] = {}
    for contest in contests:
        if len(sides := contest.sides) == 2:
            (met.get(sides[::-1]) or met.setdefault(sides, [])).append(contest)
    long = [games for games in met.values() if len(games) >= SHORTEST_RIVALRY and _public(games[0])]
    shortest = min(sorted(map(len, long))[-PLACES:], default=0)
    for games in long:
        if len(games) >= shortest:
            yield _rivalry(games)


def _public(contest: Contest) -> bool:
    """A member's rival may be a guest, but not someone hidden."""
    first, second = contest.sides[0][0], contest.sides[1][0]
    return contest.is_duel and bool(
        (first.slug and (second.slug or second.guest)) or (second.slug and first.guest)
    )


def _rivalry(games: list[Contest]) -> Feat:
    def scores(side: tuple[Player, ...]) -> list[float]:
        return [game.score(game.sides.index(side)) for game in games]

    leader, other = sorted(
        games[0].sides, key=lambda side: (side[0].guest, -sum(scores(side)), side[0].by_surname)
    )
    figures = tuple(map(scores(leader).count, (1, 0.5, 0)))
    return Feat(len(games), leader, (games[0], games[-1]), figures, other)


def partnerships(contests: Sequence[Contest]) -> Iterator[Feat]:
    """The share of their games on one side that two players won. The figures: games and wins."""
    games: Counter[tuple[Player, Player]] = Counter()
    wins: Counter[tuple[Player, Player]] = Counter()
    for contest in contests:
        for side, finish in zip(contest.sides, finishes(contest.places), strict=True):
            if len(side) > 1:
                members = sorted((p for p in side if p.slug), key=lambda p: p.name)
                for pair in combinations(members, 2):
                    games[pair] += 1
                    wins[pair] += finish.won
    for pair, won in wins.items():
        if won:
            yield Feat(round(100 * won / games[pair]) / 100, pair, figures=(games[pair], won))
