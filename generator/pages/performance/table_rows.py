"""The rows of the performance tables, as HTML.

They are most of a large group's pages, so they are built here instead of by Jinja, and leave out
the optional end tags.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from markupsafe import Markup, escape

from generator.analysis.performance.solving import DIGITS
from generator.model.club import Player
from generator.pages.performance.grades import GroupGrades
from generator.pages.performance.pictures import grade_sparkline
from generator.pages.performance.population_tables import (
    AnchoredRow,
    Iterates,
    MemberRow,
    row_anchor,
)
from generator.render.links import Links
from generator.render.words import Words

SPARKLINE_POINTS = 20


class PerformanceRows:
    """Writes the rows of the performance tables. Templates know it as `performance_rows`."""

    def __init__(self, words: Words) -> None:
        self._words = words
        links = Links()
        self._link = cache(lambda player: str(links(player)))
        self._name = cache(lambda player: str(escape(player.name)))
        self._cell = cache(lambda number: f"<td>{words.num(number)}")
        self._tenths = cache(lambda tenths: f"<td>{words.num(tenths / 10, 1)}")
        self._points = cache(lambda points: f"<td>{words.points(points)}")

    def members(self, rows: Iterable[MemberRow], linked: bool, targets: bool) -> Markup:
        """Returns the rows of a population's members.

        With `linked`, the names are links. With `targets`, the players' pages can lead to the rows.
        """
        name = self._link if linked else self._name
        cell, tenths, points = self._cell, self._tenths, self._points
        return _joined(
            f"{_target_row(player) if targets else '<tr>'}"
            f"<td>{name(player)}{cell(games)}{cell(grade)}{tenths(round(number * 10))}"
            f"{self._iterates(steps) if steps else ''}"
            f"{tenths(round(expected * 10))}{points(actual)}"
            for player, games, grade, number, steps, expected, actual in rows
        )

    def anchored(self, rows: Iterable[AnchoredRow], linked: bool) -> Markup:
        """Returns the rows of a population's removed players. With `linked`, names are links."""
        name = self._link if linked else self._name
        cell, tenths = self._cell, self._tenths
        return _joined(
            f"<tr><td>{name(player)}{cell(opponents)}{cell(grade)}{tenths(round(number * 10))}"
            f"{self._iterates(steps) if steps else ''}"
            for player, opponents, grade, number, steps in rows
        )

    def summary(self, table: GroupGrades, positions: Iterable[int]) -> Markup:
        """Returns the two summary rows of each player at these indexes in the group."""
        top = self._words("performance.column.anchored")
        bottom = self._words("performance.column.grade")
        return _joined(
            f'<tbody id="{row.anchor}"><tr><th rowspan="2">{self._link(row.player)}'
            f"{grade_sparkline(row, SPARKLINE_POINTS)}<th>{top}{self._cells(row.anchored)}"
            f"<tr><th>{bottom}{self._cells(row.grades)}</tbody>"
            for row in map(table.of, positions)
        )

    def columns(self, numbers: Sequence[int], indexes: Iterable[int]) -> Markup:
        """Returns a cell for the number at each index, and an empty one beyond the last."""
        return Markup(
            "".join([self._cell(numbers[n]) if n < len(numbers) else "<td>" for n in indexes])
        )

    def _cells(self, numbers: Iterable[int]) -> str:
        return "".join(map(self._cell, numbers))

    def _iterates(self, steps: Iterates) -> str:
        """Returns the iterates as HTML, with enough decimals to show that they differ."""
        whole = int(abs(steps[-1]))
        decimals = DIGITS - len(str(whole)) if whole else DIGITS + 1
        return "".join(f"<small>{self._words.num(step, decimals)}</small>" for step in steps)


def _target_row(player: Player) -> str:
    return f'<tr id="{escape(row_anchor(player))}">' if player.slug else "<tr>"


def _joined(rows: Iterable[str]) -> Markup:
    return Markup("\n".join(rows))
