"""Dates that are probably mistyped, and would put a game out of order."""

import datetime
from collections.abc import Sequence

from generator.club.batches import Batch
from generator.model.dates import day_number
from generator.model.problems import Problems
from generator.model.results import Result

FAR_DAYS = 300
NEAR_DAYS = 90
_HINT = "Check the date, its year above all: games are rated in the order of their dates."


def check_dates(batches: Sequence[Batch], problems: Problems) -> None:
    # A day's grace, as the builder may be in another time zone than the club.
    tomorrow = (datetime.date.today() + datetime.timedelta(days=1)).isoformat()
    for batch in batches:
        # A fixture list has future dates, so only what has been played is looked at.
        dated = [result for result in batch.reading.results if result.date and result.places]
        for result in {r.date: r for r in reversed(dated) if r.date > tomorrow}.values():
            problems.warning("future-date", result.origin, f"{result.date} is in the future", _HINT)
        _check_neighbours([r for r in dated if len(r.date) > 4 and r.date <= tomorrow], problems)


def _check_neighbours(results: Sequence[Result], problems: Problems) -> None:
    """A row is odd if its two nearest rows are close to each other, and far from it."""
    days = [day_number(result.date) for result in results]
    last = len(days) - 1
    for index, day in enumerate(days if last >= 2 else ()):
        one = index - 1 if index else 2
        other = index + 1 if index < last else last - 2
        distance = abs(day - days[one])
        if distance > FAR_DAYS and abs(days[one] - days[other]) <= NEAR_DAYS:
            result = results[index]
            message = f"{result.date} is far from the dates around it, such as {results[one].date}"
            problems.warning("far-date", result.origin, message, _HINT)
