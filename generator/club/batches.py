"""Checks each file's dates, and fills in those that it leaves out."""

import datetime
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from generator.club.folder_names import as_title
from generator.config.finding.result_files import ResultFile
from generator.model.dates import day_number
from generator.model.problems import Origin, Problems
from generator.model.results import Reading, Result

FAR_DAYS = 300
NEAR_DAYS = 90
_DATE_HINT = "Check the date, its year above all: games are rated in the order of their dates."


class Batch(NamedTuple):
    """A result file, and what was read from it."""

    file: ResultFile
    reading: Reading

    @property
    def title(self) -> str:
        """The file's name as the name of an event."""
        return as_title(PurePosixPath(self.file.name).stem) or self.file.name


def fill_dates(batches: Sequence[Batch], problems: Problems) -> None:
    """Gives an undated result the date of the one above it, or at the top the file's first."""
    undated = []
    for file, reading in batches:
        date = next((result.date for result in reading.results if result.date), file.entry.date)
        if not date and reading.results:
            undated.append((reading.path, file.heading))
        if reading.in_rating_order:
            date = file.entry.date
        for result in reading.results:
            result.date_is_assumed = not result.date
            date = result.date = result.date or date
    if len(undated) < sum(bool(batch.reading.results) for batch in batches):
        for path, heading in undated:
            problems.warning(
                "undated",
                Origin(path),
                "this file has no dates, so its games are rated before all the others",
                f'Set `date` in its {heading} entry in club.toml: date = "2025-03-14".',
            )


def check_dates(batches: Sequence[Batch], problems: Problems) -> None:
    """Warns of dates that are in the future, or far from those around them."""
    # A day's grace, as the builder may be in another time zone than the club.
    tomorrow = (datetime.date.today() + datetime.timedelta(days=1)).isoformat()
    for batch in batches:
        # A fixture list has future dates, so only what has been played is looked at.
        dated = [result for result in batch.reading.results if result.date and result.played]
        for result in {r.date: r for r in reversed(dated) if r.date > tomorrow}.values():
            problems.warning(
                "future-date", result.origin, f"{result.date} is in the future", _DATE_HINT
            )
        _check_neighbours([r for r in dated if len(r.date) > 4 and r.date <= tomorrow], problems)


def _check_neighbours(results: Sequence[Result], problems: Problems) -> None:
    """Warns of a row whose two nearest rows are close in date to each other, but far from it."""
    days = [day_number(result.date) for result in results]
    last = len(days) - 1
    for index, day in enumerate(days if last >= 2 else ()):
        one = index - 1 if index else 2
        other = index + 1 if index < last else last - 2
        distance = abs(day - days[one])
        if distance > FAR_DAYS and abs(days[one] - days[other]) <= NEAR_DAYS:
            result = results[index]
            message = f"{result.date} is far from the dates around it, such as {results[one].date}"
            problems.warning("far-date", result.origin, message, _DATE_HINT)
