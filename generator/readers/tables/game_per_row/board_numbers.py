"""Numbers a table's boards, and tells a match's heading from a game that lacks its number."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.readers.containers.sheets import Row
from generator.readers.tables.cells import Holding
from generator.readers.tables.columns import Column
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.plan import Plan
from generator.text.numbers import parse_number, parse_whole
from generator.text.result_words import parse_result
from generator.text.scorelines import parse_sets

OUTSIDE = -1
"""The number of a game that stands below a match, whose score leaves no room for it."""


class _Run(NamedTuple):
    """Rows with two names and no board number, and the numbered rows on either side of them."""

    rows: list[Row]
    above: list[Row]
    below: list[Row]


def board_column(plan: Plan) -> Column | None:
    """Returns the column that numbers the boards, if there is one."""
    return next(filter(_numbers_boards, plan.columns), None)


def _numbers_boards(column: Column) -> bool:
    """With no header, boards are small numbers that start again after a row that has none."""
    if column.header or column.index:
        return column.noun == "board"
    cells = [cell for cell in column.cells if parse_whole(cell) is None or cell == "1"]
    starts = sum(before != "1" == after for before, after in pairwise(cells))
    return starts == column.cells.count("1") > 0 and column.holds(Holding.NUMBER)


def written_result(plan: Plan, row: Row) -> str:
    """Returns the row's result or score as one text."""
    cells = [row.cells[at] for at in plan.indexes("result", "score1", "score2")]
    return "-".join(cells) if all(cells) and len(cells) == 2 else next(iter(cells), "")


class BoardNumbers:
    """What the column of boards says of each row. Rows are known by their `id`."""

    def __init__(self, plan: Plan, column: Column) -> None:
        self._plan, self._column = plan, column
        roles = side_roles(plan)
        self._sides = [] if roles == ["pairing"] else [plan[role][0].index for role in roles]
        self._team_cells = plan.indexes("team1", "team2")
        self._found: dict[int, int] = {}
        """The board of each game that has none written, or 0 if its place doesn't tell."""
        self._headings: dict[int, bool] = {}
        """Whether each heading is surely one."""
        self._heading: Row | None = None
        runs = list(self._runs()) if self._sides and column.numbers else []
        self._teams = {
            name
            for run in runs
            for row in run.rows[-1:]
            if self._first(run.below) == 1 and self._total(row) > 1
            for name in self._names(row)
        }
        for run in runs:
            self._judge(run)

    def number(self, row: Row) -> int:
        """Returns the row's board number, 0 if it is unknown, or `OUTSIDE`."""
        return self._written(row) or self._found.get(id(row), 0)

    def teams_headed(self, row: Row) -> tuple[str, ...]:
        """Returns the teams that stand in the players' columns, if the row heads a match."""
        return self._names(row) if id(row) in self._headings else ()

    def may_be_game(self, heading: Row) -> bool:
        """Returns whether nothing in the table shows that a heading is no game."""
        return not self._headings[id(heading)]

    def _written(self, row: Row) -> int:
        return parse_whole(row.cells[self._column.index].partition(" ")[0].rstrip(".")) or 0

    def _names(self, row: Row) -> tuple[str, ...]:
        return tuple(row.cells[index] for index in self._sides)

    def _beside(self, row: Row) -> set[str]:
        """Returns the teams in the row's own columns for them."""
        return {row.cells[index] for index in self._team_cells} - {""}

    def _first(self, boards: list[Row]) -> int:
        return self._written(boards[0]) if boards else 0

    def _runs(self) -> Iterator[_Run]:
        at, rows = self._column.index, self._plan.region.rows
        cells = {row.cells[at] for row in rows}
        numbers = {cell for cell in cells if parse_whole(cell.rstrip(".")) is not None}
        if numbers == cells:
            return
        rows = [row for row in rows if row.cells[at] in numbers or all(self._names(row))]
        groups = [list(own) for _, own in groupby(rows, lambda row: row.cells[at] in numbers)]
        for above, own, below in zip([[], *groups], groups, [*groups[1:], []], strict=False):
            if own[0].cells[at] not in numbers:
                yield _Run(own, above, below)

    def _judge(self, run: _Run) -> None:
        last, following = self._first(run.above[-1:]), self._first(run.below)
        goes_on = following > last > 0
        lacking = range(last + 1 if goes_on else 1, following)
        # Where the numbers start again, the first row may be the heading of the boards below.
        is_headed = not goes_on and not self._is_game(run.rows[0], below=[])
        in_gap = zip(run.rows[is_headed:][::-1], lacking[::-1], strict=False)
        numbers = {id(row): number for row, number in in_gap}
        is_full = self._is_full(run.above)
        nearest = next((row for row in run.rows[::-1] if id(row) not in numbers), None)
        for row in run.rows:
            below = run.below if row is nearest or id(row) in numbers else []
            if id(row) in numbers and not self._are_teams(row):
                self._found[id(row)] = numbers[id(row)]
            elif self._is_game(row, below):
                self._found[id(row)] = (
                    OUTSIDE if is_full and not (goes_on or self._beside(row)) else 0
                )
            else:
                is_full, self._heading = False, row
                total = self._total(row)
                is_likely = not total or (total > 1 and bool(below)) or self._adds_up(row, below)
                self._headings[id(row)] = is_likely or self._are_teams(row)

    def _is_full(self, boards: list[Row]) -> bool:
        """Returns whether the score of the latest match is that of so many boards."""
        return bool(self._heading and self._total(self._heading) == self._first(boards[-1:]) > 0)

    def _is_game(self, row: Row, below: list[Row]) -> bool:
        """Returns whether its cells show the row to be a game, and no heading of `below`."""
        names = set(self._names(row))
        beside = self._beside(row)
        if not self._players.isdisjoint(names) or (beside and beside != names):
            return True
        if beside or self._are_teams(row):
            return False
        if self._teams_in_columns:
            return True
        text = written_result(self._plan, row)
        verdict = parse_result(text)
        is_one_game = len(parse_sets(text)) > 1 or (
            self._total(row) == 1 and (not verdict or verdict.played)
        )
        return is_one_game and not below

    def _are_teams(self, row: Row) -> bool:
        return any(
            name in self._teams or name in self._teams_in_columns for name in self._names(row)
        )

    def _adds_up(self, row: Row, boards: list[Row]) -> bool:
        """Returns whether the row has the score of a match in which only one board is over."""
        results = [written_result(self._plan, board) for board in boards]
        decided = [text for text, board in zip(results, boards, strict=True) if self._total(board)]
        return len(boards) > 1 and decided == [written_result(self._plan, row)]

    def _total(self, row: Row) -> float:
        """Returns the points that the row's result shares out."""
        text = written_result(self._plan, row)
        if verdict := parse_result(text):
            return sum(verdict.points)
        return 1 if parse_number(text) in (0, 0.5, 1) else sum(map(sum, parse_sets(text)[:1]))

    @cached_property
    def _players(self) -> set[str]:
        at = self._column.index
        rows = (row for row in self._plan.region.rows if row.cells[at][:1].isdigit())
        return {name for row in rows if len(row.cells[at]) < 4 for name in self._names(row)}

    @cached_property
    def _teams_in_columns(self) -> set[str]:
        return set().union(*map(self._beside, self._plan.region.rows))
