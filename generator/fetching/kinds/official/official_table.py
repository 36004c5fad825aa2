"""Adds rows to official.csv in the file's own form, and leaves its bytes as they are."""

import codecs
import csv
import io
from collections.abc import Sequence

from generator.config.csv_files import CsvRow, column_names
from generator.config.own_files import OFFICIAL_FILE
from generator.fetching.answers import FetchError
from generator.model.federations import (
    STANDARD,
    OfficialRating,
    federation_key,
    federation_title,
    rating_kind,
)
from generator.readers.containers.sheets import split_text
from generator.render.data_files import FORMULA_STARTS
from generator.text.decoding import decode, fell_back

NEW_HEADER = ("date", "player", "federation", "kind", "rating")
_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class OfficialTable:
    """The file's bytes, and its form: encoding, line ends, delimiter, columns and spellings."""

    def __init__(self, data: bytes) -> None:
        self._encoding = _encoding_of(data)
        self._ending = "\r\n" if b"\r" in data else "\n"
        if not decode(data, OFFICIAL_FILE).strip():
            data += (",".join(NEW_HEADER) + self._ending).encode(self._encoding)
        self._data, text = data, decode(data, OFFICIAL_FILE)
        self._is_ended = text.endswith("\n")
        lines = text.split("\n")
        sheet = split_text(lines, OFFICIAL_FILE)
        header = next((row for row in sheet if "player" in column_names(row)), None)
        self._columns = column_names(header) if header else []
        self._delimiter = max(",;\t|", key=lines[header.line - 1].count) if header else ","
        rows = [CsvRow(zip(self._columns, row.cells, strict=False)) for row in sheet]
        self._federations = {federation_key(row["federation"]): row["federation"] for row in rows}
        self._kinds = {rating_kind(row["kind"]): row["kind"] for row in rows}

    def can_hold(self, name: str) -> bool:
        """Returns whether a name can be written here, and is no formula to a spreadsheet."""
        is_encodable = name.encode(self._encoding, "replace").decode(self._encoding) == name
        return is_encodable and not name.startswith(FORMULA_STARTS)

    def with_rows(self, rows: Sequence[tuple[str, OfficialRating]]) -> bytes:
        """Returns the file with a row for each player's rating at its end.

        Raises `FetchError` if it lacks a column for them.
        """
        needed = set(NEW_HEADER) - ({"kind"} if all(r.kind == STANDARD for _, r in rows) else set())
        if missing := sorted(needed - set(self._columns)):
            hint = "Add it to the file's first line. The club's own rows may leave it empty."
            raise FetchError(f"{OFFICIAL_FILE} has no column `{missing[0]}` for the new rows", hint)
        text = io.StringIO()
        text.write("" if self._is_ended else self._ending)
        writer = csv.writer(text, delimiter=self._delimiter, lineterminator=self._ending)
        for player, (date, rating, federation, kind) in rows:
            cells = CsvRow(date=date, player=player, rating=f"{rating:g}")
            cells["federation"] = self._federations.get(federation, federation_title(federation))
            cells["kind"] = self._kinds.get(kind, kind)
            writer.writerow(cells[column] for column in self._columns)
        return self._data + text.getvalue().encode(self._encoding)


def _encoding_of(data: bytes) -> str:
    if marked := next((name for mark, name in _ENCODINGS.items() if data.startswith(mark)), ""):
        return marked
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "cp1252" if fell_back(data) else "utf-8"
