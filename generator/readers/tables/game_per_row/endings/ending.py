"""How a game of two sides ended, or what is wrong with its row."""

from typing import NamedTuple

from generator.readers.pairings import UNKNOWN, Figures
from generator.text.result_words import (
    FIRST_WON,
    RESULT_HINT,
    SECOND_WON,
    UNFINISHED,
    Verdict,
)
from generator.text.scorelines import Sets

Sides = tuple[set[str], set[str]]
"""The folded names of each side, its team's among them."""

WINS = (FIRST_WON, SECOND_WON)


class Ending(NamedTuple):
    """How a game ended, from the first side's view, or with `by_colour` from White's."""

    verdict: Verdict
    scores: Figures = UNKNOWN
    sets: Sets = ()
    by_colour: bool = False
    warning: "RowFault | None" = None
    """What to say of the row, although it is read."""

    def reversed(self) -> "Ending":
        """Returns the same ending, told from the second side."""
        sets = tuple((second, first) for first, second in self.sets)
        return self._replace(verdict=self.verdict.reversed(), scores=self.scores[::-1], sets=sets)


class RowFault(NamedTuple):
    """What is wrong with a row."""

    kind: str
    message: str
    hint: str


OPEN = Ending(UNFINISHED)
UNREADABLE = RowFault(
    "unreadable-result", "this row's result can't be read, so the game is left out", RESULT_HINT
)
