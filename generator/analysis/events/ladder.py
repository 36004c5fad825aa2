"""Plays a challenge ladder through, from its starting order."""

from statistics import mode
from typing import NamedTuple

from generator.analysis.events.standings import Standings
from generator.model.club import Contest, Event, Partners
from generator.model.results import GAME_OUTCOMES, Outcome

MOST_POSITIONS = 100
"""One win may move everyone, so a side's whole history would grow with everyone's games."""


class Ladder(NamedTuple):
    """A ladder's history."""

    rule: str
    moves: dict[Contest, tuple[int, int]]
    """The games that changed the order, each with its winner's position before and after."""
    positions: dict[Partners, list[tuple[int, int]]]
    """Each side's positions, from 1, each with the number of `moves` that had been made.

    Past `MOST_POSITIONS` they are thinned out. The first and the last two always stay.
    """


def rank(final: Standings, event: Event) -> None:
    """Ranks by position, and gives the standings their `Ladder` as `detail`.

    Whoever isn't in the starting order joins at the foot, in the order of a game's names. A ladder
    is of singles or of pairs, as its order or else most of its games are. Other games move nobody.
    """
    contests = final.table.section.contests
    sizes = [len(side.players) for contest in contests for side in contest.sides]
    size = mode([len(side) for side in event.terms.order if len(side) in sizes] or sizes)
    order = [side for side in event.terms.order if len(side) == size]
    ladder = Ladder(event.terms.ladder, {}, {side: [(0, n)] for n, side in enumerate(order, 1)})
    for contest in (c for c in contests if all(len(side) == size for side in c.lineup)):
        for side in contest.lineup:
            if side not in ladder.positions:
                order.append(side)
                ladder.positions[side] = [(len(ladder.moves), len(order))]
        if len(contest.sides) == 2 and contest.outcome in (*GAME_OUTCOMES, Outcome.FORFEIT):
            _challenge(contest, order, ladder)
    final.keep_to(order)
    final.rerank(lambda competitor: (ladder.positions[competitor.players][-1][1],))
    final.detail = ladder


def _challenge(contest: Contest, order: list[Partners], ladder: Ladder) -> None:
    """Only a win by the lower side changes the order."""
    defender, challenger = sorted(contest.sides, key=lambda s: ladder.positions[s.players][-1][1])
    if challenger.points <= defender.points:
        return
    upper, lower = (ladder.positions[side.players][-1][1] - 1 for side in (defender, challenger))
    if ladder.rule == "swap" or lower - upper == 1:
        order[upper], order[lower] = order[lower], order[upper]
    elif ladder.rule == "leapfrog":
        order.insert(upper, order.pop(lower))
    else:  # The winner goes halfway up, and the loser drops one.
        order.insert((upper + lower) // 2, order.pop(lower))
        order[upper], order[upper + 1] = order[upper + 1], order[upper]
    ladder.moves[contest] = lower + 1, order.index(challenger.players, upper) + 1
    for index in range(upper, lower + 1):
        if (own := ladder.positions[order[index]])[-1][1] != index + 1:
            own.append((len(ladder.moves), index + 1))
            if len(own) > MOST_POSITIONS:
                own[1:-2] = _thinned(own[1:-2], len(ladder.moves))


def _thinned(positions: list[tuple[int, int]], moves: int) -> list[tuple[int, int]]:
    """Returns the last position in each of 40 to 80 equal stretches of the moves."""
    # With powers of two, earlier stretches lie wholly within later ones.
    stretch = 2 ** (moves // 80).bit_length()
    return list({one[0] // stretch: one for one in positions}.values())
