"""Exports and the browser's data, as text."""

import csv
import io
import json

from generator.pages.files import Export, Script

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_text(export: Export) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(export.header)
    # `type`, not `isinstance`: a Numeral is text that must stay a number.
    writer.writerows(
        ["'" + c if type(c) is str and c.startswith(_FORMULA_STARTS) else c for c in row]
        for row in export.rows
    )
    return text.getvalue()


def json_text(value: object) -> str:
    """Compact JSON that can't close the `<script>` element that holds it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c")


def script_text(script: Script) -> str:
    return (
        f"(window.clubrankData ??= {{}})[{json_text(script.name)}] = {json_text(script.value)};\n"
    )
