"""Splits a table that is lined up with spaces into a sheet."""

import re
from collections.abc import Iterable

from generator.model import limits
from generator.model.problems import Origin
from generator.readers.containers.alignment import Line, filled_positions, lined_up
from generator.readers.containers.sheets import Row, Sheet, as_sheet
from generator.text.decoding import tidy

_RULED_LINE = re.compile(r"[-–—=_+| ]*")
_GAP = re.compile(r"\S {2,}\S")
_FIGURE = re.compile(r"(?<!\S)\S{0,2}[0-9½]\S{0,4}(?!\S)|(?<!\S)[-+=*xX.]+(?!\S)")
_WORD = re.compile(r"[^\W\d_½](?:[^\W\d_½]|\u200b)")


def split_aligned(lines: Iterable[Line], path: str) -> Sheet:
    """Returns numbered lines as a sheet.

    Each table is cut into columns where all its lines have a space. Any other line is one cell.
    """
    kept = [line for line in lined_up(lines) if not _RULED_LINE.fullmatch(line[1])]
    rows: Sheet = []
    table: list[Line] = []
    for index, (number, text) in enumerate(kept):
        is_header = _is_header(text, [later for _, later in kept[index + 1 : index + 3]])
        in_table = is_header or _GAP.search(text) or len(_FIGURE.findall(text)) > 2
        if is_header or not in_table:
            rows += _cut_into_columns(table, path)
            table = []
        if in_table:
            table.append((number, text))
        else:
            rows.append(Row(number, [tidy(text)]))
    return as_sheet(rows + _cut_into_columns(table, path), path)


def _is_header(text: str, below: list[str]) -> bool:
    if re.findall("[0-9]+", text)[:2] == ["1", "2"] and not re.match(r" *1\W+[^\W\d]{2}", text):
        return True
    words = set(text.split())
    return (
        len(below) == 2 and not _FIGURE.search(text) and all(words & set(b.split()) for b in below)
    )


def _cut_into_columns(table: list[Line], path: str) -> Sheet:
    texts = [text for _, text in table]
    runs = _filled_spans(texts) if len(table) > 1 else []
    if not 0 < len(runs) <= limits.COLUMNS.most:  # more is a paragraph of prose
        return [Row(number, [tidy(text)]) for number, text in table]
    widest, _ = max(table, key=lambda line: len(line[1]))
    limits.TABLE_CELLS.check(len(runs) * len(table), Origin(path, widest))
    has_header = _is_header(texts[0], texts[1:3])
    columns: list[slice] = []
    for run in runs:
        column = slice(*run.span())
        if columns and run.start() == columns[-1].stop + 1:
            left, right = ([text[part] for text in texts] for part in (columns[-1], column))
            if _one_column(left, right, has_header):
                column = slice(columns.pop().start, run.end())
        columns.append(column)
    return [Row(number, [tidy(text[column]) for column in columns]) for number, text in table]


def _filled_spans(texts: list[str]) -> list[re.Match[str]]:
    """Returns the spans of character positions that are not blank in every line."""
    filled = filled_positions(texts)
    outline = "".join("x" if i in filled else " " for i in range(max(filled, default=0) + 1))
    return list(re.finditer("x+", outline))


def _one_column(left: list[str], right: list[str], has_header: bool) -> bool:
    """Returns whether the space between two columns is only the one in `Ann Ash` or in `1 ½`."""
    pairs = [
        (a, b) for a, b in zip(left[has_header:], right[has_header:], strict=True) if b.strip()
    ]
    if pairs and all(_WORD.search(a[-3:]) and _WORD.match(b) for a, b in pairs):
        return True
    if not has_header:
        return False
    bare = not pairs or not "".join(left[1:]).strip()
    if bare and _WORD.search(left[0][-2:]) and right[0][:1].strip():
        return bool(_WORD.match(right[0]))
    has_words = any(map(_WORD.search, left[1:])) or any(map(_WORD.search, right[1:]))
    return not has_words and bool(left[0].strip()) != bool(right[0].strip())
