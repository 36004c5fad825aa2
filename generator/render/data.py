"""Exports and the browser's data, as text."""

import csv
import io
import json
from collections.abc import Sequence
from itertools import islice

from generator.pages.files import Export, Script

_ROWS_AT_ONCE = 2000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_text(export: Export) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(export.header)
    rows = iter(export.rows)
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        writer.writerows(zip(*map(_without_formulas, zip(*some, strict=True)), strict=True))
    return text.getvalue()


def _without_formulas(column: Sequence[object]) -> Sequence[object]:
    """Looking at each distinct text of a column is many times quicker than at each cell."""
    # `type`, not `isinstance`: a Numeral is text that must stay a number.
    if str not in map(type, column):
        return column
    if not any(isinstance(c, str) and c.startswith(_FORMULA_STARTS) for c in set(column)):
        return column
    return ["'" + c if type(c) is str and c.startswith(_FORMULA_STARTS) else c for c in column]


def json_text(value: object) -> str:
    """Compact JSON that can't close the `<script>` element that holds it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c")


def script_text(script: Script) -> str:
    return (
        f"(window.clubrankData ??= {{}})[{json_text(script.name)}] = {json_text(script.value)};\n"
    )
