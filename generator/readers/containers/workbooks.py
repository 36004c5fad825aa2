"""Opens spreadsheets (xlsx, xls and ods) as sheets of text cells."""

import io
import json
import re
import subprocess
import sys
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from generator.model import limits
from generator.model.problems import Origin, input_error
from generator.readers.containers.sheets import Row, Sheet, TidyCells, as_sheet

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_OPENER = Path(__file__).with_name("workbook_process.py")
_TOO_LARGE = re.compile(b"limit exceeded|memory allocation")
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_WORKBOOK_PARTS = frozenset({"xl/workbook.xml", "xl/workbook.bin", "content.xml"})


class Worksheet(NamedTuple):
    """One sheet of a workbook."""

    rows: Sheet
    hidden: bool = False
    merges: Sequence[tuple[int, int, int]] = ()
    """The first line, last line and column of each vertical merge."""
    uncomputed: Sequence[int] = ()
    """The line of each formula that was saved without its value."""

    def filled_down(self) -> Sheet:
        """Returns the rows, with a merged cell's text in each filled row that it spans."""
        if not self.merges:
            return self.rows
        rows = [Row(row.line, row.cells[:]) for row in self.rows]
        lines = [row.line for row in rows]
        for top, bottom, column in self.merges:
            first = bisect_left(lines, top)
            if lines[first : first + 1] == [top] and any(text := rows[first].cells[column:][:1]):
                for index in range(first + 1, bisect_right(lines, bottom)):
                    if rows[index].cells[column]:  # merges that overlap are filled only once
                        break
                    rows[index].cells[column] = text[0]
        return rows


class _Printed(TypedDict):
    """A sheet as `workbook_process` prints it."""

    rows: list[tuple[int, list[str]]]
    hidden: bool
    merges: list[tuple[int, int, int]]
    uncomputed: list[int]


def is_workbook(data: bytes) -> bool:
    """Returns whether the bytes are those of a spreadsheet."""
    return data.startswith(_OLD_OFFICE_MARK) or any(
        part.filename in _WORKBOOK_PARTS for part in _zipped_parts(data)
    )


def open_workbook(data: bytes, path: str) -> dict[str, Worksheet]:
    """Returns the filled sheets by name, with the spreadsheet's row numbers as lines.

    Raises `InputError` if the workbook is damaged, locked or too large.
    """
    limits.UNPACKED_SIZE.check(unpacked_size(data) / limits.MEGABYTE, Origin(path))
    tidied = TidyCells().__getitem__
    sheets = {}
    for name, found in _printed_sheets(data, Origin(path)).items():
        rows = as_sheet(
            (Row(line, list(map(tidied, cells))) for line, cells in found["rows"]), path
        )
        if rows:
            sheets[name] = Worksheet(rows, found["hidden"], found["merges"], found["uncomputed"])
    return sheets


def unpacked_size(data: bytes) -> int:
    """Returns the unpacked size that a zip declares, or 0 for any other file."""
    return sum(part.file_size for part in _zipped_parts(data))


def run_opener(data: bytes) -> subprocess.CompletedProcess[bytes]:
    """Runs `workbook_process` on a workbook."""
    command = [sys.executable, "-P", str(_OPENER), str(limits.WORKBOOK_CELLS.most)]
    return subprocess.run(command, input=data, capture_output=True, check=False)


def _printed_sheets(data: bytes, origin: Origin) -> dict[str, _Printed]:
    done = run_opener(data)
    if done.returncode and _TOO_LARGE.search(done.stderr):
        raise limits.WORKBOOK_CELLS.input_error(origin)
    if done.returncode:
        hint = "Open it in your spreadsheet program and save it as xlsx or CSV, with no password."
        raise input_error("bad-workbook", origin, "this can't be opened as a spreadsheet", hint)
    sheets: dict[str, _Printed] = json.loads(done.stdout)
    return sheets


def _zipped_parts(data: bytes) -> list[zipfile.ZipInfo]:
    if not data.startswith(ZIP_MARKS):
        return []
    try:
        return zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return []  # it is reported as a damaged archive
