"""Writes exports as CSV, and the browser's data as JSON and scripts."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import cast

from pydantic_core import to_json

from generator.render.files import Columns, Export, Numeral, Script, batched

_ROWS_AT_ONCE = 2000
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NEEDS_QUOTES = re.compile(r'[",\r\n]')
_TEXTS = {str, type(None)}
_NUMBERS = {int, float, type(None)}


def csv_bytes(export: Export) -> bytes:
    """Returns the export as CSV, with a quote before any text that would run as a formula."""
    parts = [",".join(map(_text_cell, export.header)).encode()]
    for columns in _blocks(export.rows):
        if columns[0]:
            lines = map(",".join, zip(*map(_column_cells, columns), strict=True))
            parts.append("\n".join(lines).encode())
    return b"\n".join([*parts, b""])


def _blocks(rows: Iterable[Sequence[object]]) -> Iterable[Sequence[Sequence[object]]]:
    if isinstance(rows, Columns):
        return rows.blocks
    return (list(zip(*batch, strict=True)) for batch in batched(rows, _ROWS_AT_ONCE))


def _column_cells(values: Sequence[object]) -> Iterable[str]:
    """Returns a column's cells. One of a single type is written at once, which is quicker."""
    kinds = set(map(type, values))
    if kinds <= _NUMBERS:
        return to_json(values).decode()[1:-1].replace("null", "").split(",")
    if kinds == {Numeral}:
        return cast(Sequence[str], values)
    if kinds <= _TEXTS:
        return map(_text_cell, values)
    return map(_cell, values)


def _cell(value: object) -> str:
    """Returns one value as CSV. Only the few that need quoting go through the csv module."""
    if type(value) is str and value.startswith(FORMULA_STARTS):
        value = f"'{value}"
    cell = "" if value is None else str(value)
    if not _NEEDS_QUOTES.search(cell):
        return cell
    text = io.StringIO()
    csv.writer(text, lineterminator="", quoting=csv.QUOTE_ALL).writerow([cell])
    return text.getvalue()


_text_cell = lru_cache(maxsize=1 << 16)(_cell)


def json_text(value: object) -> str:
    """Returns compact JSON that can't close the `<script>` element that holds it."""
    return to_json(value).decode().replace("<", "\\u003c")


def script_text(script: Script) -> str:
    """Returns JavaScript that stores the script's value in `clubrankData`, under its name."""
    return (
        f"(window.clubrankData ??= {{}})[{json_text(script.name)}] = {json_text(script.value)};\n"
    )
