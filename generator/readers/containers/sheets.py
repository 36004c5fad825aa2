"""Splits delimited text into a sheet of rows, from which the table layouts are read."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from generator.model import limits
from generator.model.problems import Origin
from generator.text.decoding import tidy

# In a tie the earlier wins: names and numbers hold commas more often than the others.
_DELIMITERS = "\t;|,"
_SAMPLE_LINES = 60
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_COMMENT = re.compile(r"#++(?! *+[,;|\t])")
_RULED_LINE = re.compile(r":?-{3,}:?|={3,}|\+?[-=]{3,}+(?:\+[-=]++)*+\+?")


class Row(NamedTuple):
    """A row's cells, with the number of its first line in the file."""

    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        """The row as a message shows it."""
        return ", ".join(filter(None, self.cells))


Sheet = list[Row]
"""Rows of which none is empty, all are equally wide, and every cell is tidy."""


class Grid(NamedTuple):
    """One container's cells: a CSV file, a sheet, a table of a page, or a list of records."""

    rows: Sheet
    """Never empty. The headings above a page's table come first, each as a row of one cell."""
    container: Literal["text", "sheet", "page", "records"] = "text"
    name: str = ""
    """A sheet's name, or the keys that lead to a list of records, joined by dots."""
    doubt: str = ""
    """What was guessed in making a grid of the file, as a clause."""

    @property
    def has_keys(self) -> bool:
        """Whether the first row is certainly the header, and all the others are records."""
        return self.container == "records"


class TidyCells(dict[str, str]):
    """Maps a raw cell to its tidy text. Most cells are repeats, so each is tidied only once."""

    def __missing__(self, raw: str) -> str:
        if raw.isdigit():
            self[raw] = raw
            return raw
        cell = tidy(raw)
        if cell.startswith(("'=", "'+", "'-", "'@")):  # how exports keep text from being a formula
            cell = cell[1:]
        self[raw] = "" if _RULED_LINE.fullmatch(cell) else cell
        return self[raw]


def split_text(lines: list[str], path: str) -> Sheet:
    """Returns delimited text as a sheet. The delimiter is detected, unless `sep=` declares it."""
    if declared := _DECLARED_DELIMITER.fullmatch(lines[0]):
        delimiter, lines = declared[1], ["", *lines[1:]]
    else:
        sample = _sample(lines)
        delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(sample, candidate))
    return as_sheet(_split(lines, delimiter), path)


def as_text(sheet: Sheet) -> str:
    """Returns the sheet as tab-separated text, each row on the line of its number."""
    lines = {row.line: "\t".join(row.cells).rstrip() for row in sheet}
    return "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))


def as_sheet(ragged: Iterable[Row], path: str) -> Sheet:
    """Returns the filled rows, padded to one width. Raises `InputError` if it is too large."""
    rows = [row for row in ragged if any(row.cells)]
    width = max((len(row.cells) for row in rows), default=0)
    widest = Origin(path, next((row.line for row in rows if len(row.cells) == width), 0))
    limits.COLUMNS.check(width, widest)
    limits.TABLE_CELLS.check(width * len(rows), widest)
    for row in rows:
        if len(row.cells) < width:
            row.cells.extend([""] * (width - len(row.cells)))
    return rows


def _sample(lines: list[str]) -> list[str]:
    """Returns the first filled lines, without comments. A header may start with `#,` or `#;`."""
    uncommented = (line for line in lines if line.strip() and not _COMMENT.match(line))
    return list(islice(uncommented, _SAMPLE_LINES)) or lines[:_SAMPLE_LINES]


def _regularity(sample: list[str], delimiter: str) -> int:
    """Counts the rows that the delimiter splits, plus those of them with the commonest width."""
    found = [len(row.cells) for row in _split(sample, delimiter)]
    if len(found) > 2 and found[0] < min(found[1:]):
        del found[0]  # a title, whose commas say nothing of the table
    widths = Counter(width for width in found if width > 1)
    return widths.total() + max(widths.values(), default=0)


def _split(lines: list[str], delimiter: str) -> list[Row]:
    tidied = TidyCells().__getitem__
    new = tuple.__new__  # twice as quick as `Row()`
    try:
        return [new(Row, (n, [*map(tidied, cells)])) for n, cells in _records(lines, delimiter)]
    except csv.Error:
        # A stray quotation mark mustn't swallow the rows below it.
        return [
            Row(line, list(map(tidied, _lone_record(text, delimiter))))
            for line, text in enumerate(lines, 1)
        ]


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yields each record with its first line: a quoted cell may run over several."""
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _lone_record(text: str, delimiter: str) -> list[str]:
    try:
        return next(_records([text], delimiter))[1]
    except csv.Error:
        return [cell.strip().strip('"') for cell in text.split(delimiter)]
