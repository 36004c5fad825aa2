"""Writes a result as a row, and appends that row to a file's bytes."""

import codecs
import csv
import io
import re
from collections.abc import Mapping, Sequence

from generator.commands.add.request import TIE, NewResult
from generator.config.finding.added_files import GAMES_FILE, NIGHT_FILE
from generator.model.sides import PARTNERS
from generator.readers.containers.sheets import Sheet, split_text
from generator.render.data_files import FORMULA_STARTS
from generator.text.decoding import decode
from generator.text.numbers import ordinal
from generator.text.result_words import DRAW, FIRST_WON, SECOND_WON
from generator.text.scorelines import write_sets

ISSUE_COLUMN = "issue"
USUAL_PLACES = 6
# Words, because a spreadsheet makes a date of 1-0.
_RESULTS = {FIRST_WON.places: "win", DRAW.places: "draw", SECOND_WON.places: "loss"}
_DELIMITER = re.compile(r"[,;\t|]")


def file_name(result: NewResult) -> str:
    """Returns the name of the file that the result belongs in.

    One game title or one side of partners makes events of all a file's days, so those go apart.
    """
    is_plain = len(result.names) == 2 and (result.coloured or not result.title)
    return GAMES_FILE if is_plain else NIGHT_FILE


def as_stored(result: NewResult) -> NewResult:
    """Returns the result with its sides in the order that its file gives them."""
    if file_name(result) == GAMES_FILE:
        return result
    return result.in_order(sorted(range(len(result.sides)), key=result.places.__getitem__))


def cells_of(result: NewResult) -> dict[str, str]:
    """Returns the row's cells by column, in the order of a new file's header."""
    sides = [PARTNERS.join(side) for side in result.sides]
    if file_name(result) == GAMES_FILE:
        cells = {"player1": sides[0], "result": _RESULTS[result.places], "player2": sides[1]}
        cells["colour1"] = "white" if result.coloured else ""
    else:
        placed = list(zip(sides, result.places, strict=True))
        cells = {
            ordinal(place): TIE.join(side for side, own in placed if own == place)
            for place in range(1, max(USUAL_PLACES, *result.places) + 1)
        }
    about = {"event": result.event, "game": result.title, ISSUE_COLUMN: result.issue}
    return {"date": result.date, **cells, **about, **_further_cells(result)}


def _further_cells(result: NewResult) -> dict[str, str]:
    """Returns the cells whose columns a file gains only when a row needs them."""
    # Each score has its own column, because a spreadsheet makes a date of 11-7.
    numbers = (1, 2) if file_name(result) == GAMES_FILE else result.places
    scores = {f"score{n}": f"{s.total:.12g}" for n, s in zip(numbers, result.scores, strict=False)}
    cells = {
        **scores,
        "sets": write_sets(*(one.sets for one in result.scores)) if len(result.scores) == 2 else "",
        "section": result.section,
        "round": result.round,
        "weight": "" if result.weight == 1 else f"{result.weight:.12g}",
        "rated": "" if result.rated else "no",
    }
    return {column: cell for column, cell in cells.items() if cell}


def with_row(
    data: bytes, cells: Mapping[str, str], path: str, encoding: str | None
) -> tuple[bytes, int]:
    """Returns the bytes with the row appended in the file's own layout, and the row's line."""
    text = decode(data, path, encoding)
    lines = text.removesuffix("\n").split("\n")
    if not (sheet := split_text(lines, path)):
        lines = [",".join(cells)]
        sheet = split_text(lines, path)
    top, columns = _header(sheet)
    delimiter = next(iter(_DELIMITER.findall(lines[top])), ",")
    if missing := [column for column, cell in cells.items() if cell and column not in columns]:
        # A row may be longer than the header, and its last cells mustn't gain a meaning.
        gap = [""] * (len(columns) - lines[top].count(delimiter) - 1)
        lines[top] = delimiter.join([lines[top], *gap, *missing])
    lines.append(_line([cells.get(column, "") for column in (*columns, *missing)], delimiter))
    ending = "\r\n" if b"\r" in data else "\n"
    written = "".join(line + ending for line in lines).encode()
    # If the file had another encoding, a byte order mark tells Excel and overrules club.toml.
    is_plain = not encoding and _is_unmarked_utf8(data)
    return (b"" if is_plain else codecs.BOM_UTF8) + written, len(lines)


def line_of_issue(issue: str, text: str, path: str) -> int:
    """Returns the line of the row that came from this issue, or 0."""
    sheet = split_text(text.split("\n"), path)
    return next((row.line for row in sheet if issue in row.cells), 0)


def _header(sheet: Sheet) -> tuple[int, list[str]]:
    """Returns the header's index among the lines, and its columns. A title may stand above it."""
    rows = [(row.line - 1, [cell.lower() for cell in row.cells]) for row in sheet[:30]]
    return next((row for row in rows if {"player1", "1st"} & set(row[1])), rows[0])


def _line(cells: Sequence[str], delimiter: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="")
    writer.writerow("'" + cell if cell.startswith(FORMULA_STARTS) else cell for cell in cells)
    return text.getvalue()


def _is_unmarked_utf8(data: bytes) -> bool:
    is_utf8 = data.decode(errors="ignore").encode() == data
    return is_utf8 and b"\0" not in data and not data.startswith(codecs.BOM_UTF8)
