"""Reads the terms on which a game of two sides was played: its handicap and its weight."""

from generator.model.results import Result
from generator.readers.containers.sheets import Row
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.plan import Plan
from generator.text.entrants import ABSENT
from generator.text.numbers import parse_number

_NONE = ABSENT | {"even", "none", "no"}
_MOST = 10_000


class TermsReader:
    """Gives the games of one table their handicaps and weights."""

    def __init__(self, plan: Plan, harvest: Harvest) -> None:
        self._plan, self._harvest = plan, harvest
        self.indexes = plan.indexes("handicap", "handicap1", "handicap2", "weight")

    def apply(self, result: Result, row: Row, *, swapped: bool) -> None:
        """Sets what the row says. With `swapped`, the result has the row's second side first."""
        received = [self._number(row, f"handicap{number}") for number in (1, 2)]
        received = received[::-1] if swapped else received
        if shared := self._number(row, "handicap"):
            # Black takes the handicap at Go. With no colours the first name does.
            receiver = int(result.coloured) ^ (shared < 0)
            received[receiver] += abs(shared)
        if any(received):
            sides = zip(result.sides, received, strict=True)
            result.sides = tuple(side._replace(handicap=units) for side, units in sides)
        result.weight = self._number(row, "weight", lowest=0) or 1.0

    def _number(self, row: Row, role: str, lowest: float = -_MOST) -> float:
        text = self._plan.text(row.cells, role)
        if text.lower() in _NONE:
            return 0
        number = parse_number(text.lstrip("Hh"))
        if number is not None and lowest < number < _MOST:
            return number
        noun = role.rstrip("12")
        origin = self._harvest.source.at(row.line)
        message = f"this is not a {noun}, so the game is read without it"
        self._harvest.problems.warning(f"bad-{noun}", origin, message, "Write a number.", text)
        return 0
