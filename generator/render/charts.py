"""The geometry of inline SVG charts. Positions are percentages, so a chart fits any width."""

import datetime
import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.analysis.ratings import History
from generator.analysis.strength import Point
from generator.model.dates import day_number
from generator.pages.strength import INTERVAL
from generator.render.words import Words

MAX_POINTS = 400
"""More than a screen can show."""
BAND_POINTS = 40


class Tick(NamedTuple):
    at: float
    label: str


class Chart(NamedTuple):
    line: str
    """Points in a box of 1000 by 1000."""
    band: str
    """The outline of the strength's interval, in the same box."""
    last: tuple[float, float]
    x_ticks: list[Tick]
    y_ticks: list[Tick]


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round values at even steps that take in both ends."""
    span = max(high - low, 1e-9)
    unit = 10.0 ** math.floor(math.log10(span / most))
    step = next(unit * size for size in (1, 2, 5, 10) if span / (unit * size) <= most)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _thinned(points: Sequence[tuple[float, float]]) -> Sequence[tuple[float, float]]:
    """Keep each stretch's highest and lowest point, so that no peak is lost."""
    if len(points) <= MAX_POINTS:
        return points
    size = math.ceil(len(points) * 2 / MAX_POINTS)
    kept = [points[0]]
    for start in range(0, len(points), size):
        stretch = points[start : start + size]
        kept += sorted({min(stretch, key=lambda p: p[1]), max(stretch, key=lambda p: p[1])})
    return [*kept, points[-1]]


class RatingChart:
    def __init__(self, words: Words) -> None:
        self._words = words

    def __call__(self, history: History, strengths: Sequence[Point]) -> Chart:
        """By date, a point a day; by game number where dates are missing or all the same."""
        steps = history.steps
        points: list[tuple[float, float]]
        strengths = strengths[:: -(len(strengths) // BAND_POINTS + 1)][::-1]
        places: list[float]
        if steps[0].date and steps[0].date != steps[-1].date:
            days = {day_number(step.date): step.after for step in steps}
            places = [day_number(point.date) for point in strengths]
            first, last = min(days), max(days)
            points = [(first - (last - first) / 50 - 1, history.start), *days.items()]
            x_ticks = self._date_ticks(first, last)
        else:
            points = [(0, history.start), *((n, step.after) for n, step in enumerate(steps, 1))]
            places = [point.games for point in strengths]
            numbers = round_ticks(0, max(len(steps), 5))
            x_ticks = [Tick(n, self._words.num(n)) for n in numbers if 0 < n <= len(steps)]
        # The band runs the whole width, and rests where the first or last day leaves off.
        places = [points[0][0], *(max(x, points[0][0]) for x in places), points[-1][0]]
        along = list(zip(places, [strengths[0], *strengths, strengths[-1]], strict=True))
        band = [(x, point.strength + INTERVAL * point.error) for x, point in along]
        band += [(x, point.strength - INTERVAL * point.error) for x, point in reversed(along)]
        ratings = [rating for _, rating in points + band]
        levels = round_ticks(min(ratings) - 3, max(ratings) + 3, 4)
        left, width = points[0][0], points[-1][0] - points[0][0]
        top, height = levels[-1], levels[-1] - levels[0]
        across, down = 1000 / width, 1000 / height

        def drawn(line: Sequence[tuple[float, float]]) -> str:
            return " ".join([f"{(x - left) * across:.0f},{(top - y) * down:.0f}" for x, y in line])

        return Chart(
            drawn(_thinned(points)),
            drawn(band),
            (100.0, round((top - points[-1][1]) / height * 100, 1)),
            [Tick(round((at - left) / width * 100, 1), label) for at, label in x_ticks],
            [Tick(round((top - y) / height * 100, 1), self._words.num(y)) for y in levels],
        )

    def _date_ticks(self, first: int, last: int) -> list[Tick]:
        """At most four, on the starts of months or years if the span has room for those."""
        start, end = datetime.date.fromordinal(first), datetime.date.fromordinal(last)
        months = range(start.year * 12 + start.month - (start.day == 1), end.year * 12 + end.month)
        if len(months) < 2:
            dates = [start.isoformat(), end.isoformat()]
        else:
            steps = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 12_000, 60_000)
            step = next(step for step in steps if len(months) <= step * 4)
            starts = (f"{m // 12:04}-{m % 12 + 1:02}" for m in months if m % step == 0)
            dates = [date[:4] if step >= 12 else date for date in starts]
        return [Tick(day_number(date), self._words.day(date)) for date in dates]
