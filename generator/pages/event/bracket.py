"""Lays a knockout's ties out in columns, so that each stands between the two that led to it."""

from itertools import takewhile
from typing import NamedTuple

from generator.analysis.events.knockout import Bracket, KnockoutTie
from generator.model.club import Partners

MOST_COLUMNS = 6
"""Earlier rounds are listed below, as the first column doubles with each."""
MOST_IN_A_COLUMN = 2 ** (MOST_COLUMNS - 1)
"""A round with more ties is listed below too, even if it is the latest so far."""


class BracketColumn(NamedTuple):
    """One round."""

    name: str
    slots: list[KnockoutTie | None]
    """None leaves a gap. Each column has twice as many as the next."""
    leading_on: set[KnockoutTie]
    """The ties from which someone is in a later round."""


def drawn_rounds(bracket: Bracket) -> list[str]:
    """Returns the names of the rounds that have a column, the latest first."""
    latest = list(bracket.rounds)[::-1][:MOST_COLUMNS]
    return list(takewhile(lambda name: len(bracket.rounds[name]) <= MOST_IN_A_COLUMN, latest))


def bracket_columns(bracket: Bracket) -> list[BracketColumn]:
    """Returns the last rounds, from the earliest of them."""
    columns: list[BracketColumn] = []
    later: list[Partners | None] = []
    for name in drawn_rounds(bracket):
        ties = bracket.rounds[name]
        waiting = dict.fromkeys(ties)
        tie_of = {side: tie for tie in ties for side in tie.sides}
        slots: list[KnockoutTie | None] = []
        for side in later:
            tie = tie_of.get(side) if side else None
            slots.append(tie if tie in waiting else None)
            if tie:
                waiting.pop(tie, None)
        columns.insert(0, BracketColumn(name, [*slots, *waiting], set(ties) - waiting.keys()))
        # Whoever has no tie in this round passed through it.
        sides = [t.sides if t else (side,) for t, side in zip(slots, later, strict=True)]
        later = [side for own in (*sides, *(t.sides for t in waiting)) for side in (*own, None)[:2]]
    last = max((-(-len(one.slots) // 2**n) for n, one in enumerate(columns[::-1])), default=0)
    for n, column in enumerate(reversed(columns)):
        column.slots.extend([None] * (last * 2**n - len(column.slots)))
    return columns
