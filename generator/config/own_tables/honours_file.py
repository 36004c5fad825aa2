"""Reads honours.csv: the places that the club states, with or without the games behind them."""

from pathlib import Path
from typing import NamedTuple

from generator.config.csv_files import CsvRow, read_rows
from generator.config.own_files import HONOURS_FILE, has_header_of
from generator.config.own_tables.dated_rows import row_error
from generator.config.paths import read_text, shown_path
from generator.model import limits
from generator.model.problems import Origin, Problems
from generator.text.ordinals import parse_ordinal

REQUIRED = ("season", "event", "place", "player")
COLUMNS = (*REQUIRED, "section")


class HonourRow(NamedTuple):
    """One row of honours.csv."""

    origin: Origin
    season: str
    event: str
    section: str
    place: int
    player: str
    """A name, an id, partners or a team."""


def read_honours(path: Path, within: Path, problems: Problems) -> list[HonourRow]:
    """Returns the file's good rows, and adds its mistakes to `problems`."""
    rows = []
    with problems.catching():
        if read_text(path, within).strip() and not has_header_of(HONOURS_FILE, path, within):
            # Not an error: the club may keep a table of its own under this name.
            message = f"this file is not read, as it lacks one of the columns {', '.join(REQUIRED)}"
            hint = f"Begin it with the line {','.join(REQUIRED)}, and give each honour a row."
            problems.warning("honour", Origin(shown_path(path), 1), message, hint)
            return []
        for origin, cells in read_rows(path, within, COLUMNS, problems):
            with problems.catching():
                rows.append(_row(origin, cells))
    return rows


def _row(origin: Origin, cells: CsvRow) -> HonourRow:
    limits.NAME_LENGTH.check(max(len(cells[name]) for name in COLUMNS), origin)
    for column in REQUIRED:
        if not cells[column].strip("+ "):
            message, hint = f"this row has no {column}", f"Fill in `{column}`, or delete the row."
            raise row_error("honour", origin, cells, message, hint)
    place = parse_ordinal(cells["place"])
    if place is None:
        hint = "Write it as 1, 1st or =2nd."
        raise row_error("honour", origin, cells, f"{cells['place']} is not a place", hint)
    season, event, section = cells["season"], cells["event"], cells["section"]
    return HonourRow(origin, season, event, section, place, cells["player"])
