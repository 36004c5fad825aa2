"""Reads those of the club's own CSV files that have a `date` column."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.config.csv_files import CsvRow, read_rows
from generator.config.paths import shown_path
from generator.model.dates import Date
from generator.model.problems import InputError, Origin, Problems, input_error
from generator.readers.file_dates import settle_dates
from generator.readers.source import Source

_DATE_HINT = "Write this file's dates as year-month-day, such as 2024-03-07."


def dated_rows(
    path: Path, within: Path, columns: tuple[str, ...], problems: Problems
) -> Iterator[tuple[Origin, CsvRow, Date]]:
    """Yields each row with its date, which may be empty. A row with a wrong one is reported."""
    with problems.catching():
        records = read_rows(path, within, columns, problems)
        lines = {cells["date"]: origin.line for origin, cells in reversed(records)}
        found = Problems()
        dates = settle_dates(lines, Source(shown_path(path), b""), found)
        # club.toml can give an order of day and month only to result files.
        problems.extend(replace(p, hint=_DATE_HINT) if "club.toml" in p.hint else p for p in found)
        for origin, cells in records:
            if (date := dates[cells["date"]].date) or not cells["date"]:
                yield origin, cells, date


def row_error(kind: str, origin: Origin, cells: CsvRow, message: str, hint: str) -> InputError:
    """Returns an error that shows the whole row."""
    return input_error(kind, origin, message, hint, ", ".join(filter(None, cells.values())))
