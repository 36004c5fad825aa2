"""Finds rivalries and partnerships: two players' results against each other, or together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from generator.analysis.contest_table import ContestTable, starts_of
from generator.analysis.players.podium import Feat
from generator.model.club import Contest, Partners, Player

SHORTEST_RIVALRY = 3


def rivalries(table: ContestTable) -> Iterator[Feat]:
    """Yields the rivalries in duels, longest first. `figures` has the leader's wins, draws, losses.

    Rivals are a member, and a member or a guest who isn't hidden.
    """
    contests, first, second = table.duels
    has_page = np.array([bool(person.slug) for person in table.people], dtype=bool)
    is_shown = has_page | (np.arange(len(has_page)) >= len(table.members))
    counted = (has_page[first] | has_page[second]) & is_shown[first] & is_shown[second]
    pairs = (np.minimum(first, second) * len(has_page) + np.maximum(first, second))[counted]
    by_pair = contests[counted][np.argsort(pairs, kind="stable")]
    lengths = np.unique(pairs, return_counts=True)[1]
    starts = starts_of(lengths)
    for pair in np.argsort(-lengths, kind="stable")[: np.sum(lengths >= SHORTEST_RIVALRY)]:
        yield _rivalry([table[index] for index in by_pair[starts[pair] : starts[pair + 1]]])


def _rivalry(games: list[Contest]) -> Feat:
    def points_of(side: Partners) -> list[float]:
        return [game.sides[game.lineup.index(side)].points for game in games]

    leader, other = sorted(
        games[0].lineup, key=lambda side: (side[0].guest, -sum(points_of(side)), side[0].by_surname)
    )
    figures = tuple(map(points_of(leader).count, (1, 0.5, 0)))
    return Feat(len(games), leader, (games[0], games[-1]), figures, other)


def partnerships(contests: Sequence[Contest]) -> Iterator[Feat]:
    """Yields the share of their games that each two partners won. `figures` has games and wins."""
    games: Counter[tuple[Player, Player]] = Counter()
    wins: Counter[tuple[Player, Player]] = Counter()
    for contest in contests:
        for index, side in enumerate(contest.lineup):
            if len(side) > 1:
                members = sorted((p for p in side if p.slug), key=lambda p: p.name)
                for pair in combinations(members, 2):
                    games[pair] += 1
                    wins[pair] += contest.won_by(index)
    for pair, won in wins.items():
        if won:
            yield Feat(round(100 * won / games[pair]) / 100, pair, figures=(games[pair], won))
