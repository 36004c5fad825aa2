"""Splits a grid into its tables, each with its header and the titles above it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice

from generator.readers.containers.sheets import Grid, Row
from generator.readers.tables.cells import DREW, LOST, VALUES, WON, Holding, kind_of
from generator.text.headers import parse_heading
from generator.text.names import fold
from generator.text.numbers import parse_place

_IN_A_TITLE = re.compile(r":$|\S vs?\.? \S", re.IGNORECASE)
"""`Date:` and `Leeds v York` head no columns."""
_ROWS_BELOW = 4
_MOST_TITLES = 9
_SAMPLE_ROWS = 200
_NO_NAMES = ("date", "timestamp", "result", "score", "notes")
_WORDS = (Holding.NAME, Holding.MARK, Holding.TEXT)


@dataclass(slots=True)
class Region:
    """One table of a grid."""

    header: Row | None
    rows: list[Row] = field(default_factory=list)
    """All below the header: games, but also sub-headings, totals and remarks."""
    titles: list[Row] = field(default_factory=list)

    @property
    def line(self) -> int:
        return (self.header or self.rows[0]).line


def filled(row: Row) -> int:
    """Returns how many of the row's cells hold anything."""
    return len(row.cells) - row.cells.count("")


def stacked_regions(grid: Grid, named: Collection[str]) -> list[Region]:
    """Returns the tables that stand one below the other.

    `named` are the headers that club.toml names, folded.
    """
    rows = grid.rows
    if grid.has_keys:
        return [Region(rows[0], rows[1:])] if rows[1:] else []
    regions = [Region(None)]
    is_value = _Values().__getitem__
    body, heading, next_line = regions[0].rows, None, 0
    for index, row in enumerate(rows):
        line, cells = row
        # Nearly every row of a long table has a date or a number, and needs no closer look.
        plain = line == next_line and cells[0] != heading and any(map(is_value, cells))
        if (plain and len(body) > 1) or not _is_header(rows, index, regions[-1], named):
            body.append(row)
        else:
            regions.append(_below(row, regions[-1]))
            body, heading = regions[-1].rows, cells[0] or None
        # Below a title there may be a header, even one with values such as `1st`.
        next_line = line + 1 if (plain and len(body) > _MOST_TITLES) or filled(row) > 1 else 0
    return [region for region in regions if region.rows]


class _Values(dict[str, bool]):
    def __missing__(self, text: str) -> bool:
        return self.setdefault(text, kind_of(text) in VALUES)


def _below(header: Row, earlier: Region) -> Region:
    """Returns the table that a header starts, with the titles that it takes from the one above."""
    titles: list[Row] = []
    width = filled(header)
    while earlier.rows and (
        filled(earlier.rows[-1]) == 1 or (not earlier.header and _is_preamble(earlier.rows, width))
    ):
        titles.insert(0, earlier.rows.pop())
    if earlier.header and not earlier.rows:
        titles = [*earlier.titles, earlier.header, *titles]
    if titles and _spans(titles[-1], header):
        header = _joined(titles.pop(), header)
    return Region(header, titles=titles)


def _is_preamble(rows: list[Row], width: int) -> bool:
    """A few short rows above the first header, such as `Date:, 14 March`, are titles too."""
    return len(rows) <= _MOST_TITLES and (filled(rows[-1]) < width or len(rows) == 1)


def _spans(upper: Row, lower: Row) -> bool:
    """Returns whether the upper row is the first of a header's two."""
    above = [index for index, cell in enumerate(upper.cells) if cell]
    names = [cell for cell in lower.cells if cell]
    needed = len(set(names)) < len(names) or any(not lower.cells[index] for index in above)
    is_title = any(_IN_A_TITLE.search(upper.cells[index]) for index in above)
    return upper.line + 1 == lower.line and len(above) > 1 and needed and not is_title


def _joined(upper: Row, lower: Row) -> Row:
    """A cell of the upper row heads the columns up to the next, as a merged cell does."""
    cells, span = [], ""
    has_twins = len(set(lower.cells) - {""}) < filled(lower)
    for above, own in zip(upper.cells, lower.cells, strict=True):
        # A lower header with no twin, such as `Result` after `Player 2`, stands for itself.
        is_own = lower.cells.count(own) == 1 and _is_known(own) and has_twins
        span = above or (span if own and not is_own else "")
        cells.append(own if span == own or kind_of(span) in VALUES else f"{span} {own}".strip())
    return Row(lower.line, cells)


def _is_header(rows: list[Row], index: int, region: Region, named: Collection[str]) -> bool:
    row = rows[index]
    if filled(row) < 2:
        return False
    if region.header and row.cells == region.header.cells:
        return True
    if named and sum(fold(cell) in named for cell in row.cells) >= min(len(named), 2):
        return True
    later = islice(rows, index + 1, None) if not index else iter(rows[index + 1 : index + 20])
    below = list(islice((other for other in later if filled(other) > 1), _ROWS_BELOW))
    above = next((other for other in region.rows[:-20:-1] if filled(other) > 1), None)
    kinds = list(map(kind_of, row.cells))
    neighbours = [*below[:1], *([above] if above else [])]
    known = sum(
        _is_known(cell) and not any(_is_alike(cell, other.cells[n]) for other in neighbours)
        for n, cell in enumerate(row.cells)
    )
    values = [cell for cell, kind in zip(row.cells, kinds, strict=True) if kind in VALUES]
    if not below:
        return known > 1 and not values and bool(region.rows or not region.header)
    if values:
        known -= sum(cell.lower() in WON | LOST | DREW for cell in row.cells)
        if any(
            kind is Holding.RESULT is kind_of(below[0].cells[n]) for n, kind in enumerate(kinds)
        ):
            return False  # A result above another is a game's, whatever its players are called.
        return (known > 1 and known >= len(values) - 1) or _heads_by_values(row, below[0], known)
    if _recurs(row, [*below, *region.rows[-_SAMPLE_ROWS:]], anywhere=bool(region.header)):
        return known == filled(row)
    contrasts = [
        n
        for n, kind in enumerate(kinds)
        if kind in _WORDS and any(_contrasts(kind, kind_of(other.cells[n])) for other in below)
    ]
    numbered = any(cell.endswith("1") and f"{cell[:-1]}2" in row.cells for cell in row.cells)
    opens = not index and any(
        _is_known(c) and parse_heading(c).noun in _NO_NAMES for c in row.cells
    )
    if known and (numbered or opens):  # `Red 1, Red 2, Winner`, or `Date` in the first row
        return True
    continues = above and above.line + 1 == row.line and region.header
    return known >= max(filled(row) / 2, 2) or (bool(contrasts) and (known > 0 or not continues))


def _is_known(cell: str) -> bool:
    heading = parse_heading(cell, misspelt=False)
    says_whose = bool(heading.qualifiers) and len(cell) > 1 and any(map(str.isalpha, cell))
    return heading.known and kind_of(cell) in _WORDS and bool(heading.noun or says_whose)


def _is_alike(cell: str, other: str) -> bool:
    """`Round 1` above `Round 2`, or `Won` above `Lost`, is a value and no header."""
    one, two = parse_heading(cell, misspelt=False), parse_heading(other, misspelt=False)
    return _is_known(other) and one.noun == two.noun and cell.isalpha() == other.isalpha()


def _contrasts(kind: Holding, below: Holding) -> bool:
    return below in VALUES or (kind is not Holding.MARK and below is Holding.MARK)


def _recurs(row: Row, others: list[Row], *, anywhere: bool) -> bool:
    """Returns whether a cell stands in other rows too, as a player's name does."""
    words = {(n, cell) for n, cell in enumerate(row.cells) if kind_of(cell) is Holding.NAME}
    games = [other.cells for other in others if other.cells != row.cells and filled(other) > 1]
    return any(
        cell in cells if anywhere else cell == cells[n] for n, cell in words for cells in games
    )


def _heads_by_values(row: Row, below: Row, known: int) -> bool:
    """Places counted from 1 above names, or dates above numbers, are a header too."""
    valued = [n for n, cell in enumerate(row.cells) if kind_of(cell) in VALUES]
    own, under = ({kind_of(one.cells[n]) for n in valued} - {Holding.EMPTY} for one in (row, below))
    are_ordinals = all(row.cells[n][-1].isalpha() for n in valued)
    if len(valued) < 2 or (known < filled(row) - len(valued) and not are_ordinals):
        return False
    places = [parse_place(row.cells[n]) for n in valued]
    counted = places == [*range(1, len(valued) + 1)] or (are_ordinals and bool({1, 2} & {*places}))
    return (counted and bool(under) and under <= {*_WORDS}) or (
        own == {Holding.DATE} and Holding.DATE not in under
    )


def side_by_side(grid: Grid, header: Row | None) -> Iterator[list[Grid]]:
    """Yields each way to cut the grid lengthwise: at empty columns, or where its header repeats."""
    rows, width = grid.rows, len(grid.rows[0].cells)
    if grid.has_keys:
        return
    used = [any(row.cells[n] for row in rows[:_SAMPLE_ROWS]) for n in range(width)]
    blocks = [list(block) for is_used, block in groupby(range(width), used.__getitem__) if is_used]
    if len(blocks) > 1:
        yield _cut(grid, [block[0] for block in blocks])
    cells = header.cells if header else []
    first = next((n for n, cell in enumerate(cells) if cell), 0)
    starts = [n for n, cell in enumerate(cells) if cell == cells[first]]
    if len(starts) > 1 and cells[starts[0] : starts[0] + 3] == cells[starts[1] : starts[1] + 3]:
        yield _cut(grid, starts)


def _cut(grid: Grid, starts: list[int]) -> list[Grid]:
    parts = []
    for start, stop in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        rows = [Row(row.line, row.cells[start:stop]) for row in grid.rows]
        parts.append(grid._replace(rows=[row for row in rows if any(row.cells)]))
    return parts
