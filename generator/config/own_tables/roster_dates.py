"""Reads the dates of players.csv. No message quotes one, as a workflow's log may be public."""

import re
from collections.abc import Sequence

from generator.config.csv_files import CsvRow
from generator.model.dates import Date
from generator.model.problems import Origin, Problems
from generator.text.calendar_dates import date_meanings, evident_order, usual_meanings

DATE_COLUMNS = ("born", "left")
_LATEST_SHORT_YEAR = 2039
"""Nobody is born later than this by a year of two digits: `55` is 1955."""
_HINT = "Write year-month-day, such as 2001-12-31, or a year alone, or nothing."


class RosterDates:
    """Reads `born` and `left`, with day and month in the order that the roster shows."""

    def __init__(self, rows: Sequence[CsvRow], problems: Problems, *, hides_by_age: bool) -> None:
        self._order = evident_order(row[column] for row in rows for column in DATE_COLUMNS)
        self._problems, self._hides_by_age = problems, hides_by_age

    def born(self, row: CsvRow, origin: Origin) -> Date:
        """Returns the date of birth as far as it is certain, or ""."""
        date = self._read(row["born"], "born", origin)
        if date and int(date[:4]) > _LATEST_SHORT_YEAR and date[:4] not in row["born"]:
            return f"{int(date[:4]) - 100}{date[4:]}"
        return date

    def left(self, row: CsvRow, origin: Origin) -> Date:
        """Returns the date of leaving as far as it is certain, or ""."""
        if row["left"].lower() in ("no", "n", "false"):
            return ""
        return self._read(row["left"], "left", origin)

    def _read(self, text: str, column: str, origin: Origin) -> Date:
        # A column of years with gaps comes out of pandas as 2012.0.
        meanings = date_meanings(re.sub(r"^(\d{4})[.,]0$", r"\1", text))
        if self._order in meanings:
            return meanings[self._order].date
        dates = sorted({moment.date for moment in usual_meanings(meanings).values()})
        if not dates:
            is_needed = column == "born" and self._hides_by_age
            report = self._problems.error if is_needed else self._problems.warning
            report("roster", origin, f"`{column}` is not a date", _HINT)
            return ""
        if len(dates) > 1:
            message = f"`{column}` may have the day or the month first, so only its year counts"
            self._problems.warning("roster-date", origin, message, _HINT)
            return dates[-1][:4]
        return dates[0]
