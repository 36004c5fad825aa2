"""Reads official.csv: the ratings that federations have published for the members."""

from dataclasses import dataclass
from pathlib import Path

from generator.config.csv_files import CsvRow
from generator.config.own_tables.dated_rows import dated_rows, row_error
from generator.model import limits
from generator.model.federations import OfficialRating, federation_key, rating_kind
from generator.model.problems import Origin, Problems
from generator.text.numbers import means_unrated, parse_rating

COLUMNS = ("player", "date", "federation", "kind", "rating")


@dataclass(frozen=True, slots=True)
class OfficialRow:
    """One row of official.csv."""

    origin: Origin
    player: str
    """A name, or an id such as `fide:1503014`."""
    rating: OfficialRating


def read_official(path: Path, within: Path, problems: Problems) -> list[OfficialRow]:
    """Returns the rows that have a rating, and adds the file's mistakes to `problems`."""
    rows = []
    for origin, cells, date in dated_rows(path, within, COLUMNS, problems):
        with problems.catching():
            if rating := _rating(origin, cells):
                federation, kind = federation_key(cells["federation"]), rating_kind(cells["kind"])
                official = OfficialRating(date, rating, federation, kind)
                rows.append(OfficialRow(origin, cells["player"], official))
    return rows


def _rating(origin: Origin, cells: CsvRow) -> float | None:
    limits.NAME_LENGTH.check(max(map(len, cells.values())), origin)
    # The ECF writes a category after the number: 1650K.
    rating = parse_rating(cells["rating"].rstrip("AKPakp"))
    for column in ("player", "date"):
        if not cells[column]:
            message, hint = f"this row has no {column}", f"Fill in `{column}`."
            raise row_error("official", origin, cells, message, hint)
    if rating is None and not means_unrated(cells["rating"]):
        hint = "Write a number such as 1650, or nothing."
        raise row_error("official", origin, cells, f"{cells['rating']} is not a rating", hint)
    return rating
