"""Reads adjustments.csv: ratings and teams' match points that the club moves by hand."""

from dataclasses import dataclass
from pathlib import Path

from generator.config.csv_files import CsvRow
from generator.config.own_files import header_rows
from generator.config.own_tables.dated_rows import dated_rows, row_error
from generator.model import limits
from generator.model.dates import Date
from generator.model.problems import Origin, Problems
from generator.text.numbers import parse_number, parse_rating

COLUMNS = ("player", "date", "list", "rating", "change", "note")
TEAM_COLUMNS = ("team", "event", "section")
_LARGEST = 100_000


@dataclass(frozen=True, slots=True)
class AdjustmentRow:
    """One row of adjustments.csv. It has a player or a team, and a rating or a change."""

    origin: Origin
    date: Date
    player: str
    lists: tuple[str, ...]
    """Empty for the first list."""
    rating: float | None
    change: float
    note: str
    team: str = ""
    event: str = ""
    section: str = ""


def read_adjustments(path: Path, within: Path, problems: Problems) -> list[AdjustmentRow]:
    """Returns the file's valid rows, and adds the mistakes in the others to `problems`."""
    rows = []
    headers = header_rows(path, within)
    # The first column is the one that the header must have.
    of_teams = any("team" in row for row in headers) and not any("player" in row for row in headers)
    columns = TEAM_COLUMNS + COLUMNS if of_teams else COLUMNS + TEAM_COLUMNS
    for origin, cells, date in dated_rows(path, within, columns, problems):
        with problems.catching():
            is_penalty = not cells["player"] and (of_teams or cells["team"] or cells["event"])
            rows.append(_penalty(origin, cells) if is_penalty else _adjustment(origin, cells, date))
    return rows


def _penalty(origin: Origin, cells: CsvRow) -> AdjustmentRow:
    change = parse_number(cells["change"])
    if not cells["team"]:
        message, hint = "this row names no team", "Fill in `team`, or `player` to move a rating."
    elif not cells["event"]:
        message, hint = "this row names no event", "Fill in `event` with the league's name."
    elif cells["rating"] or change is None or abs(change) > _LARGEST:
        message = "this row has no number of match points"
        hint = "Write one under `change`, such as -1, and leave `rating` empty."
    else:
        limits.NAME_LENGTH.check(max(len(cells[name]) for name in TEAM_COLUMNS), origin)
        names = (cells[name] for name in TEAM_COLUMNS)
        return AdjustmentRow(origin, "", "", (), None, change, cells["note"], *names)
    raise row_error("adjustment", origin, cells, message, hint)


def _adjustment(origin: Origin, cells: CsvRow, date: Date) -> AdjustmentRow:
    def require(condition: object, message: str, hint: str) -> None:
        if not condition:
            raise row_error("adjustment", origin, cells, message, hint)

    limits.NAME_LENGTH.check(len(cells["player"]), origin)
    require(cells["player"], "this row names no player", "Fill in `player`.")
    hint = "Give the player's rating and the team's match points a row each."
    require(date or not cells["team"], "this row names a player and a team", hint)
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
