"""The geometry of a player's rating chart. Positions are relative, so it fits any width."""

import datetime
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from generator.model.dates import day_number
from generator.model.federations import OfficialRating
from generator.pages.player.career import Career
from generator.pages.player.server_ratings import ServerRating
from generator.render.ticks import round_ticks
from generator.render.words import Words

MAX_POINTS = 400
"""A longer line is thinned to about this many points, which is more than a screen can show."""

Line = Sequence[tuple[float, float]]


class Tick(NamedTuple):
    """A label on an axis, and its position in percent."""

    at: float
    label: str


class Chart(NamedTuple):
    """A rating chart as the `line_chart` macro draws it."""

    line: str
    """The rating's SVG points, in a box of 1000 by 1000."""
    band: str
    """The outline of the strength's interval, in the same box."""
    official: str
    """The official rating's points, in the same box; empty if there are none."""
    last: tuple[float, float]
    """The position of the latest rating, in percent."""
    x_ticks: list[Tick]
    y_ticks: tuple[Tick, ...]


def _thinned(points: Line) -> Line:
    """Returns fewer points, keeping each stretch's highest and lowest so that no peak is lost."""
    if len(points) <= MAX_POINTS:
        return points
    size = math.ceil(len(points) * 2 / MAX_POINTS)
    kept = [points[0]]
    for start in range(0, len(points), size):
        stretch = points[start : start + size]
        kept += sorted({min(stretch, key=lambda p: p[1]), max(stretch, key=lambda p: p[1])})
    return [*kept, points[-1]]


def _staircase(
    ratings: Sequence[OfficialRating], left: float, right: float
) -> list[tuple[float, float]]:
    """Returns a line on which each rating holds until the next. Later ones stand at its end."""
    levels = {min(max(day_number(one.date), left), right): one.rating for one in ratings}
    ends = [*list(levels)[1:], right]
    return [
        (x, y) for (start, y), end in zip(levels.items(), ends, strict=False) for x in (start, end)
    ]


class RatingChart:
    """Lays out a player's rating chart. Templates call it as `rating_chart`."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._y_ticks = cache(self._level_ticks)

    def __call__(self, career: Career) -> Chart:
        """Returns a chart with a point a day, or a point a game if dates are missing or equal."""
        history = career.history
        dates = history.table.date[history.rows]
        xs: Sequence[int]
        official = []
        if dates[0] and dates[0] != dates[-1]:
            xs = list(map(day_number, dates))
            turns = [(max(day_number(one.date), xs[one.games - 1]), one) for one in career.jumps]
            right = max([xs[-1], *(x for x, _ in turns)])
            left = xs[0] - (right - xs[0]) / 50 - 1
            x_ticks = self._date_ticks(xs[0], right)
            official = _staircase(career.official_history, left, right)
        else:
            xs, left = range(1, history.games + 1), 0
            turns = [(shift.games, shift) for shift in career.jumps]
            x_ticks = self._game_ticks(history.games)
        jumps = [(x, round(y)) for x, shift in turns for y in (shift.before, shift.after)]
        played = dict(zip(xs, career.after, strict=True)).items()
        first = history.table.before.item(history.row(0))
        points = sorted([(left, first), *played, *jumps], key=lambda point: point[0])
        if points[-1][1] != round(history.rating):
            # A game followed a jump on the last day.
            points.append((points[-1][0], round(history.rating)))
        # The first interval is repeated at the left edge, so that the band spans the whole width.
        intervals = [(left, low, high) for _, low, high in career.band[:1]]
        intervals += [(xs[games - 1], low, high) for games, low, high in career.band]
        band = [(x, high) for x, _, high in intervals] + [
            (x, low) for x, low, _ in reversed(intervals)
        ]
        return self._scaled(points, x_ticks, band, official)

    def on_server(self, rating: ServerRating) -> Chart:
        """Returns a chart of a server's own rating, laid out in the same way."""
        xs: Sequence[int]
        if rating.dates[0] and rating.dates[0] != rating.dates[-1]:
            xs = [day_number(date) for date in rating.dates]
            x_ticks = self._date_ticks(xs[0], xs[-1])
        else:
            xs = range(1, len(rating.course))
            x_ticks = self._game_ticks(len(xs))
        played = dict(zip(xs, rating.course[1:], strict=True))
        return self._scaled([(xs[0] - 1, rating.course[0]), *played.items()], x_ticks)

    def _scaled(
        self, points: Line, x_ticks: list[Tick], band: Line = (), official: Line = ()
    ) -> Chart:
        """Turns days or games, and ratings, into positions in the chart's box."""
        left = points[0][0]
        ratings = [rating for _, rating in (*points, *band, *official)]
        levels = round_ticks(min(ratings) - 3, max(ratings) + 3, 4)
        width = points[-1][0] - left
        top, height = levels[-1], levels[-1] - levels[0]
        x_scale, y_scale = 1000 / width, 1000 / height

        def svg_points(line: Line) -> str:
            return " ".join(
                [f"{round((x - left) * x_scale)},{round((top - y) * y_scale)}" for x, y in line]
            )

        return Chart(
            svg_points(_thinned(points)),
            svg_points(band),
            svg_points(official),
            (100, round((top - points[-1][1]) / height * 100, 1)),
            [Tick(round((at - left) / width * 100), label) for at, label in x_ticks],
            self._y_ticks(*levels),
        )

    def _level_ticks(self, *levels: float) -> tuple[Tick, ...]:
        top, height = levels[-1], levels[-1] - levels[0]
        return tuple(Tick(round((top - y) / height * 100, 1), self._words.num(y)) for y in levels)

    def _game_ticks(self, games: int) -> list[Tick]:
        numbers = round_ticks(0, max(games, 5))
        return [Tick(n, self._words.num(n)) for n in numbers if 0 < n <= games]

    def _date_ticks(self, first: int, last: int) -> list[Tick]:
        """Returns at most four ticks, on the starts of months or years if the span has room."""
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
