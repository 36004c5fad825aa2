"""Ordering tied players by their games with each other: article 6 of FIDE's C.07."""

from itertools import groupby

from generator.analysis.crosstable import GAME_OUTCOMES, Line
from generator.model.results import Outcome


def direct_encounter(
    tied: list[Line], worth: dict[float, float], *, forfeits_count: bool
) -> list[list[Line]]:
    """The players in groups that are still tied, best first."""
    counted = (*GAME_OUTCOMES, Outcome.FORFEIT) if forfeits_count else GAME_OUTCOMES
    settled: list[list[Line]] = []
    waiting = [tied]
    while waiting:
        group = waiting.pop()
        parts = _split(group, worth, counted) if len(group) > 1 else [group]
        if len(parts) == 1:
            settled.append(group)
        else:
            waiting += reversed(parts)
    return settled


def _split(
    tied: list[Line], worth: dict[float, float], counted: tuple[Outcome, ...]
) -> list[list[Line]]:
    members = set(tied)
    scored: dict[Line, float] = {}
    at_most: dict[Line, float] = {}
    for line in tied:
        results: dict[Line, list[float]] = {}
        for contest, _, opponent, score in line.cells:
            if opponent in members and contest.outcome in counted:
                results.setdefault(opponent, []).append(worth[score])
        # Two who met more than once count the average of their games.
        scored[line] = round(sum([sum(r) / len(r) for r in results.values()]), 9) if results else 0
        at_most[line] = scored[line] + worth[1] * (len(tied) - 1 - len(results))
    order = sorted(tied, key=scored.__getitem__, reverse=True)
    if at_most == scored:
        return [list(group) for _, group in groupby(order, scored.__getitem__)]
    # Not all met: a player goes ahead only if no result of the missing games could catch them.
    clear = 0
    while clear < len(order) - 1 and all(
        at_most[other] < scored[order[clear]] for other in order[clear + 1 :]
    ):
        clear += 1
    return [*([line] for line in order[:clear]), order[clear:]]
