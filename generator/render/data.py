"""Exports and the browser's data, as text."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from pydantic_core import to_json

from generator.pages.files import Export, Numeral, Script

_ROWS_AT_ONCE = 2000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NEEDS_QUOTES = re.compile('[",\r\n]')
_NUMBERS = {int, float, type(None)}


def csv_text(export: Export) -> str:
    """Made column by column, which is three times as quick as the csv module's cell by cell."""
    lines = [",".join(map(_cell, export.header))]
    rows = iter(export.rows)
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        lines += map(",".join, zip(*map(_column, zip(*some, strict=True)), strict=True))
    return "\n".join(lines) + "\n"


def _column(values: Sequence[object]) -> Iterable[str]:
    kinds = set(map(type, values))
    if kinds <= _NUMBERS:
        return to_json(values).decode()[1:-1].replace("null", "").split(",")
    if kinds == {str}:
        return map({value: _cell(value) for value in set(values)}.__getitem__, values)
    return map(_cell, values)


def _cell(value: object) -> str:
    if isinstance(value, Numeral) or not isinstance(value, str):
        return "" if value is None else str(value)
    if value.startswith(_FORMULA_STARTS):
        value = f"'{value}"
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value


def json_text(value: object) -> str:
    """Compact JSON that can't close the `<script>` element that holds it."""
    return to_json(value).decode().replace("<", "\\u003c")


def script_text(script: Script) -> str:
    return (
        f"(window.clubrankData ??= {{}})[{json_text(script.name)}] = {json_text(script.value)};\n"
    )
