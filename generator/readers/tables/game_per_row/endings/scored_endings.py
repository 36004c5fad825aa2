"""Reads how a game of two sides ended from its scores or places."""

from collections import Counter

from generator.readers.source import Source
from generator.readers.tables.cells import LOST, WON, YES, Holding, kind_of
from generator.readers.tables.columns import Column
from generator.readers.tables.game_per_row.endings.ending import OPEN, WINS, Ending, RowFault
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.plan import Plan
from generator.readers.tables.scores import settle_scores
from generator.text.numbers import parse_number
from generator.text.result_words import (
    DRAW,
    UNFINISHED,
    is_walkover,
    parse_result,
)
from generator.text.scorelines import Sets, match_score, parse_sets, without_summary

_LOW_SCORING = 5
_HALF_SCORED = RowFault(
    "unreadable-result",
    "this row lacks a number for one side's score, so the game is left out",
    "Give each side its score. If a cell is a formula, open the file in a spreadsheet and save it.",
)
_WHOSE_WALKOVER = RowFault(
    "unreadable-result",
    "this walkover may have been won or given away, so it is left out",
    "Write + as the winner's score, and - as the other's.",
)


class ScoreReader:
    """Reads the scores of one table, whether each side has a column or they share a cell."""

    def __init__(self, plan: Plan, source: Source) -> None:
        self._plan = plan
        self.low_wins = source.options.low_wins or bool(plan["place1"])
        self._confirmed = source.options.values is not None
        self._figures = [plan.indexes(f"score{n}") or plan.indexes(f"place{n}") for n in (1, 2)]
        self.indexes = [*self._figures[0], *self._figures[1]]
        self._values = settle_scores(plan.region.rows, self.indexes, source)
        results = (*plan["result"], *plan["white_result"], *plan["result2"])
        self.scorelines = [column for column in results if _keeps_score(column, side_roles(plan))]
        """The columns of results in which `2-1` is a score."""
        self._nil_is_drawn = self._settle_nil()
        rows = zip(*(plan.columns[index].cells for index in self.indexes), strict=True)
        marks = {"".join(cells).lower() for cells in rows} - {""}
        self._are_ticks = len(marks) == 1 and marks <= YES
        """Whether the winner's column has a mark such as `1`, and the loser's nothing."""

    def read(self, cells: list[str]) -> Ending | RowFault:
        """Returns what the sides' own columns say."""
        texts = [(cells[a], cells[b]) for a, b in zip(*self._figures, strict=False)]
        texts = [pair for pair in texts if not all(kind_of(t) is Holding.EMPTY for t in pair)]
        if not texts:
            return _WHOSE_WALKOVER if any(is_walkover(cells[n]) for n in self.indexes) else OPEN
        pairs = [(self._values[one], self._values[other]) for one, other in texts]
        sets = tuple((one, other) for one, other in pairs if one is not None and other is not None)
        if len(sets) == len(pairs):
            return self.of_sets(sets)
        first, second = (text.lower() for text in texts[0])
        if {first, second} & WON and {first, second} & (LOST | {""}):
            return Ending(WINS[second in WON])
        if self._are_ticks and {first, second} & YES:
            return Ending(WINS[bool(second)])
        verdict = parse_result(f"{first}:{second}")
        return Ending(verdict) if verdict else _HALF_SCORED

    def of_sets(self, sets: Sets) -> Ending:
        """Returns the ending of a match with these sets, or with one score."""
        first, second = match_score(sets)
        played = without_summary(sets)
        if not played and not self._nil_is_drawn:
            message = "this game is 0-0, so it is taken as still to be played"
            hint = 'If it is a draw, give this file values = "scores" in club.toml.'
            return Ending(UNFINISHED, warning=RowFault("nil-score", message, hint))
        low_wins = self.low_wins and len(sets) == 1
        verdict = DRAW if first == second else WINS[(first < second) != low_wins]
        if self._plan["place1"]:
            return Ending(verdict)
        return Ending(verdict, (first, second), played if len(sets) > 1 else ())

    def _settle_nil(self) -> bool:
        """Returns whether 0-0 is a draw: so where games are drawn, or are won by a goal or two."""
        lines = [parse_sets(cell) for c in self.scorelines for cell in c.cells]
        pairs = [sets[0] for sets in lines if len(sets) == 1]
        if all(len(own) == 1 for own in self._figures):
            one, other = (self._plan.columns[own[0]].cells for own in self._figures)
            both = zip(map(parse_number, one), map(parse_number, other), strict=True)
            pairs += [(a, b) for a, b in both if a is not None and b is not None]
        pairs = [pair for pair in pairs if any(pair)]
        if self._confirmed or any(a == b != 0.5 for a, b in pairs):
            return True
        winning = Counter(map(max, pairs))
        return len(winning) > 1 and max(winning) <= _LOW_SCORING and winning[1] > 0


def _keeps_score(column: Column, roles: list[str]) -> bool:
    """Returns whether `2-1` is a score here. Among chess results it would be a slip."""
    lines = [cell for cell in column.cells if parse_sets(cell)]
    unlike_chess = [cell for cell in lines if parse_result(cell) is None]
    if any(parse_result(cell) is DRAW for cell in lines):
        return 2 * len(unlike_chess) > len(lines)
    if roles[0] != "white":
        return bool(unlike_chess)
    varied = len(set(unlike_chess)) > 2 or (column.noun == "score" and bool(unlike_chess))
    return 2 * len(unlike_chess) > len(lines) or (varied and 5 * len(unlike_chess) > len(lines))
