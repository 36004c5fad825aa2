"""The geometry of the performance charts. Populations are evenly spaced from left to right."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from operator import sub
from typing import NamedTuple

from markupsafe import Markup

from generator.analysis.performance.population import WIDEST_GAP
from generator.analysis.performance.series import even_spread
from generator.model.club import Player
from generator.pages.performance.grades import GroupGrades, PlayerGrades
from generator.pages.performance.population_tables import GapBand

SMALLEST_SPAN = 30
"""The least height of a sparkline's scale in grades, so that a steady grade looks steady."""
X_TICKS = 5
GRADE_STEPS = (5, 10, 20, 50, 100)
MOST_GRADE_TICKS = 9
OVER_AT = 58
"""Where the gaps wider than `WIDEST_GAP` are drawn on the x axis."""
GAP_AXIS = 62
"""The length of that axis."""
DOT_RADII = 2.5, 7.0


class GradeLine(NamedTuple):
    """One player's line in the chart of grades."""

    player: Player
    first: int
    last: int
    connector: str
    """The SVG path from the name to the line's start."""
    member: str
    """The path over the populations that the player is a member of."""
    anchored: str
    """The path over the rest, or empty."""


class GradeChart(NamedTuple):
    """The chart of a group's grades across its populations."""

    box: str
    """The SVG `viewBox`."""
    lines: list[GradeLine]
    x_ticks: list[tuple[float, int]]
    """Each tick's position in percent and its value, as in `y_ticks`."""
    y_ticks: list[tuple[float, int]]


class Dot(NamedTuple):
    """One band of gaps: its x, the y of its expected and actual scores, and its radius."""

    x: float
    expected: float
    actual: float
    radius: float


class GapChart(NamedTuple):
    """The chart of actual against expected scores by gap. Positions are in percent."""

    dots: list[Dot]
    even: float
    """The y of an even score, where the expected line starts."""
    certain: float
    """The x of the gap from which a win is expected."""
    over: float
    """The x of the gaps wider than that."""
    x_ticks: list[tuple[float, int]]
    y_ticks: list[tuple[float, float]]


def grade_sparkline(row: PlayerGrades, most_points: int, columns: int = 0) -> Markup:
    """Returns one player's grades as a small SVG on its own scale; empty for one population.

    It has at most `most_points` points. With `columns`, it lines up with that many table columns.
    """
    trajectory = row.trajectory
    if len(trajectory) == 1:
        return Markup()
    kept = _spread(len(trajectory), most_points)
    grades = [trajectory[index] for index in kept]
    member, anchored = _paths(grades, bisect_left(kept, len(row.grades)))
    low, high, width = min(grades), max(grades), len(grades) - 1
    span = max(high - low, SMALLEST_SPAN)
    margin = width / (columns - 1) / 2 if columns else 0
    box = f"{-margin:z.3g} {-(high + low + span) // 2} {width + 2 * margin:.3g} {span}"
    dotted = f'<path d="{anchored}"/>' if anchored else ""
    return Markup(
        f'<svg viewBox="{box}" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="{member}"/>{dotted}</svg>'
    )


@cache
def _spread(count: int, most: int) -> list[int]:
    return even_spread(list(range(count)), most)


@cache
def _step(fall: int) -> str:
    return f" 1{fall:+}".replace("+", " ")


def _paths(grades: Sequence[int], members: int) -> tuple[str, str]:
    """Returns the SVG paths as a member and afterwards. x is the index and y minus the grade."""
    steps = list(map(_step, map(sub, grades, grades[1:])))
    last = members - 1
    # A path of no length shows as a dot.
    member = f"m0 {-grades[0]}{''.join(steps[:last]) or 'h0'}"
    return member, f"m{last} {-grades[last]}{''.join(steps[last:])}" if steps[last:] else ""


def grade_chart(table: GroupGrades) -> GradeChart:
    """Returns a group's chart. Names are evenly spaced, each joined to the start of its line."""
    rows, width = table.pictured, len(table.thresholds) - 1
    low = min(min(row.trajectory) for row in rows) - 2
    high = max(max(row.trajectory) for row in rows) + 2
    span = high - low
    lines = []
    for index, row in enumerate(rows):
        level = (index + 0.5) / len(rows) * span - high
        connector = f"M{-width / 7:.3g} {level:.1f}L0 {-row.grades[0]}"
        trajectory = row.trajectory
        lines.append(
            GradeLine(
                row.player,
                trajectory[0],
                trajectory[-1],
                connector,
                *_paths(trajectory, len(row.grades)),
            )
        )
    steps = (step for step in GRADE_STEPS if span <= step * MOST_GRADE_TICKS)
    step = next(steps, 10 ** len(str(span)) // 10)
    levels = range(math.ceil(low / step) * step, high + 1, step)
    return GradeChart(
        f"0 {-high} {width} {span}",
        lines,
        [(_percent(n / width), table.thresholds[n]) for n in _spread(width + 1, X_TICKS)],
        [(_percent((high - level) / span), level) for level in levels],
    )


def gap_chart(bands: Sequence[GapBand]) -> GapChart:
    """Returns the chart of these bands, with each band drawn at its mean gap.

    There the expected line passes through the band's expected score.
    """
    floor = min(math.floor(4 * min(band.actual for band in bands)), 2) / 4
    most, (smallest, largest) = max(band.games for band in bands), DOT_RADII

    def to_x(gap: float) -> float:
        return _percent(gap / GAP_AXIS)

    def to_y(score: float) -> float:
        return _percent((1 - score) / (1 - floor))

    return GapChart(
        [
            Dot(
                to_x(OVER_AT if band.over else (2 * band.expected - 1) * WIDEST_GAP),
                to_y(band.expected),
                to_y(band.actual),
                round(max(largest * math.sqrt(band.games / most), smallest), 1),
            )
            for band in bands
        ],
        to_y(0.5),
        to_x(WIDEST_GAP),
        to_x(OVER_AT),
        [(to_x(gap), gap) for gap in range(0, WIDEST_GAP + 1, 10)],
        [(to_y(quarters / 4), quarters / 4) for quarters in range(round(floor * 4), 5)],
    )


def _percent(fraction: float) -> float:
    return round(100 * fraction, 1)
