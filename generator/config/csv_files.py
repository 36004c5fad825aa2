"""Reads the club's own CSV files, whose columns have fixed names."""

import re
from collections.abc import Callable
from pathlib import Path

from generator.config.paths import read_text, shown_path
from generator.model import limits
from generator.model.problems import Origin, Problem, Problems, input_error
from generator.readers.containers.sheets import Row, Sheet, split_text
from generator.text.suggestions import nearest

ColumnCheck = Callable[[str, list[str], Origin], Problem | None]
"""Judges an unknown column, given its name, the whole header and the header's place."""


class CsvRow(dict[str, str]):
    """A row by column name, in the file's order. A column that the file lacks is empty."""

    header: tuple[str, ...] = ()
    """The file's columns, with "" for one that has no name."""
    delimiter = ","

    def __missing__(self, column: str) -> str:
        return ""


def column_names(header: Row) -> list[str]:
    """Returns a header's cells as columns are named: `New Player 2` is `new_player2`."""
    return [re.sub(r" (?=\d)", "", cell.lower()).replace(" ", "_") for cell in header.cells]


def read_rows(
    file: Path,
    within: Path,
    columns: tuple[str, ...],
    problems: Problems,
    *,
    check_unknown: ColumnCheck | None = None,
    quoting: bool = True,
) -> list[tuple[Origin, CsvRow]]:
    """Returns each row with its origin. Raises `InputError` if no header has `columns[0]`.

    Without `quoting`, no message shows what a row holds.
    """
    lines, path = read_text(file, within).split("\n"), shown_path(file)
    limits.check_lines(lines, path)
    sheet = split_text(lines, path)
    if not sheet:
        return []
    headers = (n for n, row in enumerate(sheet) if columns[0] in column_names(row))
    top = next(headers, None)
    if top is None:
        hint = f"Begin the file with a line of column names: {','.join(columns)}"
        message = f"there is no `{columns[0]}` column"
        text = sheet[0].text if quoting else ""
        raise input_error("no-header", Origin(path, sheet[0].line), message, hint, text)
    header, rows = sheet[top], sheet[top + 1 :]
    names, origin = column_names(header), Origin(path, header.line)
    for index, name in enumerate(names):
        if not name:
            _report_stray_cells(rows, index, path, problems, quoting=quoting)
        elif name in names[:index]:
            problems.error("column", origin, f"there are two `{name}` columns", "Keep one.")
        elif name not in columns and check_unknown:
            problems.extend(filter(None, [check_unknown(name, names, origin)]))
        elif name not in columns:
            problems.append(_unknown_column(name, names, origin, columns))
    layout = tuple(names), max(",;\t|", key=lines[header.line - 1].count)
    records = []
    for row in rows:
        cells = CsvRow(zip(names, row.cells, strict=True))
        cells.header, cells.delimiter = layout
        records.append((Origin(path, row.line), cells))
    return records


def _report_stray_cells(
    rows: Sheet, index: int, path: str, problems: Problems, *, quoting: bool
) -> None:
    hint = 'Put a name that holds a comma in quotes: "Hua, Gary".'
    for row in (row for row in rows if row.cells[index]):
        cell = f"`{row.cells[index]}`" if quoting else f"cell {index + 1}"
        text = row.text if quoting else ""
        message = f"{cell} stands under no column"
        problems.error("stray-cell", Origin(path, row.line), message, hint, text)


def _unknown_column(
    name: str, header: list[str], origin: Origin, columns: tuple[str, ...]
) -> Problem:
    if guess := nearest(name, [c for c in columns if c not in header], listing=False):
        return Problem("error", "column", origin, f"unknown column `{name}`", guess)
    hint = f"The columns that are read: {', '.join(columns)}."
    return Problem("warning", "column", origin, f"the column `{name}` is not used", hint)
