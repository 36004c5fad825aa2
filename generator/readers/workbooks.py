"""Spreadsheets (xlsx, xls and ods) as sheets of text cells."""

import datetime
import io
import zipfile

from generator.model.problems import Origin, refusal
from generator.readers.sheets import Row, Sheet, TidyCells, as_sheet

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
MAX_UNPACKED = 1 << 30
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_WORKBOOK_PARTS = frozenset({"xl/workbook.xml", "xl/workbook.bin", "content.xml"})


def is_workbook(data: bytes) -> bool:
    return data.startswith(_OLD_OFFICE_MARK) or any(
        part.filename in _WORKBOOK_PARTS for part in _zipped_parts(data)
    )


def open_workbook(data: bytes, path: str) -> dict[str, Sheet]:
    """The sheets that hold anything, by name. A row's line is its number in the spreadsheet."""
    import python_calamine

    if sum(part.file_size for part in _zipped_parts(data)) > MAX_UNPACKED:
        hint = "Save its sheets as CSV files."
        raise refusal("too-large", Origin(path), "this workbook is too large to open", hint)
    try:
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.typ == python_calamine.SheetTypeEnum.WorkSheet
        }
    except KeyboardInterrupt:
        raise
    except BaseException:  # on some damaged files the library panics, which is no Exception
        raise refusal(
            "bad-workbook",
            Origin(path),
            "this can't be opened as a spreadsheet",
            "Open it in your spreadsheet program and save it as xlsx or CSV, with no password.",
        ) from None
    tidied = TidyCells()
    sheets = {
        name: as_sheet(
            Row(line, [tidied[_as_text(cell)] for cell in cells])
            for line, cells in enumerate(grid, 1)
        )
        for name, grid in grids.items()
    }
    return {name: sheet for name, sheet in sheets.items() if sheet}


def _zipped_parts(data: bytes) -> list[zipfile.ZipInfo]:
    if not data.startswith(ZIP_MARKS):
        return []
    try:
        return zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return []  # it is reported as a damaged archive


def _as_text(cell: object) -> str:
    """A date keeps its year and a time its seconds, so that neither can pass for a score."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime | datetime.time):
        return str(cell.replace(microsecond=0))
    return str(cell)
