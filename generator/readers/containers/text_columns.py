"""Splits text with no delimiter into a grid: by drawn boxes, by alignment, or at every space.

`aligned_text` does the like for wall charts, whose cells are often only one space apart.
"""

import re
from collections import Counter
from itertools import groupby, pairwise

from generator.model import limits
from generator.model.problems import Origin
from generator.readers.containers.alignment import Line, filled_positions, lined_up
from generator.readers.containers.sheets import Grid, Row, TidyCells, as_sheet

_Cells = dict[int, list[str]]
"""The cells of each line that is part of a table, by its number."""

_RULE = re.compile(r"[-–—=_+|:\s\u2500-\u257f]*+")
_UPRIGHT = re.compile("[|│┃║┆┊]")
_GAP = re.compile(r" {2,}")
_COMMENT = re.compile(r"\s*+(?:#+ ?[^\s#]|//)")
_DATE_OR_RESULT = re.compile(r"[\d½]++(?:[-–/.:][\d½]++)++")
_WORD = re.compile(r"[^\W\d_][^\d]++")
_LONGEST_ROW = 1000
"""A longer line is prose."""


def column_grids(lines: list[Line], path: str) -> list[Grid]:
    """Returns the text as one grid, if it holds a table. Any other line is a row of one cell."""
    kept = lined_up(line for line in lines if not _RULE.fullmatch(line[1]))
    short = [line for line in kept if len(line[1]) <= _LONGEST_ROW]
    cells = _boxed(short) or _aligned(short, path) or _spaced(short)
    if not cells:
        return []
    tidied = TidyCells().__getitem__
    rows = (Row(number, list(map(tidied, cells.get(number, [text])))) for number, text in kept)
    return [Grid(sheet)] if (sheet := as_sheet(rows, path)) else []


def _boxed(lines: list[Line]) -> _Cells:
    cells = {}
    for number, text in lines:
        if len(parts := _UPRIGHT.split(text)) > 2:
            cells[number] = parts if parts[-1] else parts[:-1]
    if len(cells) < 2:
        return {}
    is_framed = not any(parts[0].strip() for parts in cells.values())
    return {number: parts[is_framed:] for number, parts in cells.items()}


def _has_gap(text: str) -> bool:
    return "  " in text.lstrip() and not _COMMENT.match(text)


def _aligned(lines: list[Line], path: str) -> _Cells:
    """Cuts the lines that have wide gaps: all alike if they line up, else each run by itself."""
    table = [line for line in lines if _has_gap(line[1])]
    if len(table) < 2 or len(table) * 2 < len(_spaced(lines)):
        return {}
    runs = [list(run) for is_table, run in groupby(lines, lambda x: _has_gap(x[1])) if is_table]
    columns = _columns(table, path)
    # A title may have a gap too, so the columns must give as many cells as the gaps do.
    if len(columns) < _usual_width(table):
        cells: _Cells = {}
        for run in runs:
            cells |= _cut_run(run, path)
        return cells
    return {
        number: [text[column] for column in columns]
        for number, text in lines
        if _has_gap(text) or _fits(text, columns)
    }


def _cut_run(run: list[Line], path: str) -> _Cells:
    columns = _columns(run, path)
    if len(columns) < _usual_width(run):
        return {number: _GAP.split(text.strip()) for number, text in run}
    return {number: [text[column] for column in columns] for number, text in run}


def _usual_width(table: list[Line]) -> int:
    return Counter(len(_GAP.split(text.strip())) for _, text in table).most_common(1)[0][0]


def _columns(table: list[Line], path: str) -> list[slice]:
    """Returns the spans between the positions where every line has a space."""
    texts = [text for _, text in table]
    filled = filled_positions(texts)
    starts = sorted(i for i in filled if i - 1 not in filled)
    limits.TABLE_CELLS.check(len(starts) * len(texts), Origin(path, table[0][0]))
    starts = [0, *(at for at in starts[1:] if at - 2 not in filled or _parts_cells(texts, at))]
    return [slice(start, end) for start, end in pairwise([*starts, None])]


def _parts_cells(texts: list[str], start: int) -> bool:
    """Returns whether the single space before `start` is more than the one in `Ann Ash`."""
    figures = []
    for text in texts:
        before, after = text[: start - 1], text[start:]
        if before.endswith(" ") and after[:1].strip():
            return True
        if after.startswith(" ") and after[:4].strip()[:1].isdigit():  # aligned to the right
            return True
        if before[-1:].strip() and after[:1].strip():
            words = before.rpartition(" ")[2], after.partition(" ")[0]
            figures.append(sum(bool(_DATE_OR_RESULT.fullmatch(word)) for word in words) == 1)
    return sum(figures) * 2 > len(figures)


def _fits(text: str, columns: list[slice]) -> bool:
    """Returns whether a line with no wide gap fills every column, as the longest names do."""
    return not _COMMENT.match(text) and all(
        text[column].strip() and (not column.start or text[column.start - 1] == " ")
        for column in columns
    )


def _spaced(lines: list[Line]) -> _Cells:
    """Splits at every space, if all the lines but titles and comments then have as many fields."""
    fields = {number: text.split() for number, text in lines if not _COMMENT.match(text)}
    widths = Counter(len(row) for row in fields.values() if len(row) > 1)
    if not widths:
        return {}
    width, count = widths.most_common(1)[0]
    if count < 2 or widths.total() - count > max(1, count // 10):
        return {}
    cells = {number: row for number, row in fields.items() if len(row) == width}
    return {} if _splits_names(list(cells.values())) else cells


def _splits_names(rows: list[list[str]]) -> bool:
    """Returns whether two pairs of columns may be first names and surnames, and not four people."""
    columns = [set(column) for column in zip(*rows, strict=True)]
    wordy = [all(map(_WORD.fullmatch, column)) for column in columns]
    pairs = [
        index
        for index in range(len(columns) - 1)
        if wordy[index] and wordy[index + 1] and columns[index].isdisjoint(columns[index + 1])
    ]
    return bool(pairs) and pairs[-1] - pairs[0] > 1
