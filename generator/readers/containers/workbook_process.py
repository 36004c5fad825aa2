"""A program that reads a workbook from standard input and prints its filled rows as JSON.

Calamine allocates every cell up to a sheet's farthest, and aborts the whole process when it can't.
So it runs in a process of its own, which imports nothing of ours, to start quickly.
"""

import datetime
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree import ElementTree

import python_calamine
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MEMORY = 1_000_000_000
# Newer versions must be asked for a sheet's merges, and raise an error if the file is ods.
_MERGES_ON_REQUEST = hasattr(python_calamine, "MergedCellsNotLoaded")
_ERROR_OR_BARE_FORMULA = re.compile(
    rb"""t=["']e["']|(?:f>|<f [^<>]*+(?<=/)>)\s*+(?:<v ?/>|<v></v>)?\s*+</(?:\w+:)?c>"""
)
_REFERENCE = re.compile("([A-Z]+)([0-9]+)")


@dataclass
class _Extras:
    """What Calamine doesn't tell of a sheet. Lines count from 1, and columns from 0."""

    errors: list[tuple[int, int, str]] = field(default_factory=list)
    """The line, column and text of cells such as `#N/A`."""
    uncomputed: list[int] = field(default_factory=list)
    """The line of each formula that was saved without its value."""
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    """The first line, last line and column of each vertical merge."""


def _opened(data: bytes) -> CalamineWorkbook:
    try:
        return CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        if b"content.xml" not in data:
            raise
    # Calamine says why an ods file can't be opened only if it is given a path.
    import tempfile
    from pathlib import Path

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "workbook.ods")
        path.write_bytes(data)
        return CalamineWorkbook.from_path(path)


def _sheets(data: bytes, cells_left: int) -> dict[str, dict[str, object]]:
    book = _opened(data)
    all_extras = _extras(data)
    is_ods = (
        data.startswith(b"PK") and "content.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()
    )
    options = {"load_merged_cells": not is_ods} if _MERGES_ON_REQUEST else {}
    sheets: dict[str, dict[str, object]] = {}
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name, **options)
        last_row, last_column = sheet.end or (0, 0)
        cells_left -= (last_row + 1) * (last_column + 1)
        if cells_left < 0:
            raise MemoryError
        extras = all_extras.get(about.name, _Extras())
        rows = sheet.to_python(skip_empty_area=False)
        for line, column, error in extras.errors:
            with suppress(IndexError):
                rows[line - 1][column] = error
        for (top, left), (bottom, _) in () if is_ods else sheet.merged_cell_ranges or ():
            if bottom > top:
                extras.merges.append((top + 1, bottom + 1, left))
        sheets[about.name] = {
            "rows": [
                (line, list(map(_as_text, cells)))
                for line, cells in enumerate(rows, 1)
                if cells.count("") < len(cells)
            ],
            "hidden": about.visible != SheetVisibleEnum.Visible,
            "merges": extras.merges,
            "uncomputed": extras.uncomputed,
        }
    return sheets


def _extras(data: bytes) -> dict[str, _Extras]:
    """Returns each sheet's extras, which are read from the XML of an xlsx or ods file."""
    with suppress(zipfile.BadZipFile, KeyError):  # an xls or xlsb file has no XML
        archive = zipfile.ZipFile(io.BytesIO(data))
        if "content.xml" in archive.namelist():
            return dict(_ods_extras(archive.read("content.xml")))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        extras = {}
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("*/{*}sheet"):
            if target := targets.get(_attributes(sheet).get("id")):
                part = "xl/" + target.lstrip("/").removeprefix("xl/")
                extras[sheet.get("name", "")] = _xlsx_extras(archive.read(part))
        return extras
    return {}


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    """Returns the attributes by their names without a namespace."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx_extras(xml: bytes) -> _Extras:
    extras = _Extras()
    if not _ERROR_OR_BARE_FORMULA.search(xml):
        return extras
    line = 0
    for _, row in ElementTree.iterparse(io.BytesIO(xml)):
        if row.tag.rpartition("}")[2] != "row":
            continue
        line, column = int(row.get("r", line + 1)), -1
        for cell in row:
            column += 1
            if reference := _REFERENCE.fullmatch(cell.get("r", "")):
                letters = enumerate(reversed(reference[1][:3]))
                column = sum((ord(letter) - 64) * 26**power for power, letter in letters) - 1
            kind, value = cell.get("t"), cell.findtext("{*}v")
            if kind == "e" and value:
                extras.errors.append((line, column, value))
            elif cell.find("{*}f") is not None and not value and (value is None or kind != "str"):
                extras.uncomputed.append(line)
        row.clear()
    return extras


def _ods_extras(xml: bytes) -> Iterator[tuple[str, _Extras]]:
    if b'value-type="error"' not in xml and b"number-rows-spanned" not in xml:
        return
    extras, line = _Extras(), 1
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}table"):
            yield _attributes(element).get("name", ""), extras
            extras, line = _Extras(), 1
        elif element.tag.endswith("}table-row"):
            column = 0
            for cell in element:
                about = _attributes(cell)
                repeats = int(about.get("number-columns-repeated", 1))
                if (height := int(about.get("number-rows-spanned", 1))) > 1:
                    extras.merges.append((line, line + height - 1, column))
                if about.get("value-type") == "error":
                    error = "".join(cell.itertext())
                    extras.errors += [(line, column + n, error) for n in range(repeats)]
                column += repeats
            line += int(_attributes(element).get("number-rows-repeated", 1))
            element.clear()


def _as_text(cell: object) -> str:
    """Returns a cell as text. Dates keep the year and times the seconds, so as not to be scores."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime | datetime.time):
        return str(cell.replace(microsecond=0))
    return str(cell)


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # there is a lower cap already
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


def _main() -> str | None:
    """Prints the rows. Returns the error message, or None on success."""
    _cap_memory()
    try:
        sys.stdout.write(json.dumps(_sheets(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except MemoryError:
        return "limit exceeded"
    except BaseException as error:  # Calamine's panic on a damaged file is no Exception
        return str(error) or "damaged"
    return None


if __name__ == "__main__":
    sys.exit(_main())
