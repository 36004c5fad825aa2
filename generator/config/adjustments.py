"""Reads adjustments.csv: ratings that the club sets or moves by hand."""

from dataclasses import dataclass
from pathlib import Path

from generator.config.csv_files import CsvRow
from generator.config.dated_rows import dated_rows, row_error
from generator.model import limits
from generator.model.dates import Date
from generator.model.problems import Origin, Problems
from generator.text.numbers import parse_number, parse_rating

COLUMNS = ("player", "date", "list", "rating", "change", "note")
_LARGEST = 100_000


@dataclass(frozen=True, slots=True)
class AdjustmentRow:
    """One row of adjustments.csv. It has either a rating or a change."""

    origin: Origin
    date: Date
    player: str
    lists: tuple[str, ...]
    """Empty for the first list."""
    rating: float | None
    change: float
    note: str


def read_adjustments(path: Path, within: Path, problems: Problems) -> list[AdjustmentRow]:
    """Returns the file's valid rows, and adds the mistakes in the others to `problems`."""
    rows = []
    for origin, cells, date in dated_rows(path, within, COLUMNS, problems):
        with problems.catching():
            rows.append(_adjustment(origin, cells, date))
    return rows


def _adjustment(origin: Origin, cells: CsvRow, date: Date) -> AdjustmentRow:
    def require(condition: object, message: str, hint: str) -> None:
        if not condition:
            raise row_error("adjustment", origin, cells, message, hint)

    limits.NAME_LENGTH.check(len(cells["player"]), origin)
    require(cells["player"], "this row names no player", "Fill in `player`.")
    require(date, "this row has no date", "Fill in `date`: it holds from the end of that day.")
    hint = "Fill in `rating` to set the rating, or `change` to move it."
    require(cells["rating"] or cells["change"], "this row changes nothing", hint)
    require(not (cells["rating"] and cells["change"]), "this row has a rating and a change", hint)
    rating = parse_rating(cells["rating"]) or parse_number(cells["rating"])
    change = parse_number(cells["change"])
    number = change if rating is None else rating
    message = f"{cells['rating'] or cells['change']} is not a number of rating points"
    hint = "Write a rating such as 1500, or a change such as -20."
    require(number is not None and abs(number) <= _LARGEST, message, hint)
    lists = tuple(name.strip().lower() for name in cells["list"].split(";") if name.strip())
    return AdjustmentRow(origin, date, cells["player"], lists, rating, change or 0, cells["note"])
