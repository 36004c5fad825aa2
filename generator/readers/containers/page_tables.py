"""Finds the tables of a web page, and gives each as a grid under its headings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from lxml import etree, html

from generator.model import limits
from generator.model.problems import Origin
from generator.readers.containers.sheets import Grid, Row, TidyCells, as_sheet

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_TABLE_TAGS = {"table", "tr", "td", "th", "caption"}
_BLOCKS = {*_LEVELS, *_TABLE_TAGS, "p", "div", "br", "li", "dt", "dd", "pre", "summary", "nav"}
_MENUS = ("li", "nav")
"""The last of a row of links to each round is no title."""
_HIDDEN = re.compile(r"display:\s*none")
_LONGEST_LEAD_IN = 80
_WIDEST_CELL = 50


class Headings:
    """The headings in force at a point of a page, and the short line just before that point."""

    def __init__(self) -> None:
        self._path: dict[int, Row] = {}
        self._lead_in: Row | None = None

    def add_heading(self, level: int, line: int, text: str) -> None:
        """Ends the headings of this level and below, and starts this one."""
        if text:
            self._path = {above: row for above, row in self._path.items() if above < level}
            self._path[level], self._lead_in = Row(line, [text]), None

    def add_text(self, line: int, text: str) -> None:
        """Notes a line of text, which if short is the title of a table that comes next."""
        if text:
            self._lead_in = Row(line, [text]) if len(text) <= _LONGEST_LEAD_IN else None

    def take(self) -> list[Row]:
        """Returns the rows to put above a table that starts here."""
        rows = [*self._path.values(), *filter(None, [self._lead_in])]
        self._lead_in = None
        return [Row(row.line, list(row.cells)) for row in rows]


@dataclass(slots=True)
class _Cell:
    width: int = 1
    height: int = 1
    pieces: list[str] = field(default_factory=list)


@dataclass
class _Table:
    element: html.HtmlElement
    headings: list[Row] = field(default_factory=list)
    rows: list[tuple[int, list[_Cell]]] = field(default_factory=list)
    cell: _Cell | None = None
    """The one that text now goes into."""
    holds_tables: bool = False


def page_grids(root: html.HtmlElement, path: str) -> list[Grid]:
    """Returns the page's tables, without those that only lay it out."""
    tidied = TidyCells()
    found = ((table, _rows(table, tidied, path)) for table in _Walk(root, tidied).tables)
    kept = (table.headings + rows for table, rows in found if _holds_data(table, rows))
    return as_page_grids(kept, path)


def as_page_grids(tables: Iterable[list[Row]], path: str) -> list[Grid]:
    """Returns a grid for each filled table. Raises `InputError` if together they are too large."""
    grids, cells_used = [], 0
    for rows in tables:
        if sheet := as_sheet(rows, path):
            cells_used += len(sheet) * len(sheet[0].cells)
            limits.TABLE_CELLS.check(cells_used, Origin(path, sheet[-1].line))
            grids.append(Grid(sheet, "page"))
    return grids


def _holds_data(table: _Table, rows: list[Row]) -> bool:
    if table.holds_tables:
        return sum(len(list(filter(None, row.cells))) > 2 for row in rows) > 1
    return bool(rows)


class _Walk:
    """One pass over the page. It goes by opening tags, as old pages leave many unclosed."""

    def __init__(self, root: html.HtmlElement, tidied: TidyCells) -> None:
        self.tables = [_Table(root)]  # for a fragment's rows, which have no table around them
        self._open = self.tables[:]
        self._tidied = tidied
        self._headings = Headings()
        self._text: list[str] = []
        self._line = 0
        self._level = 0
        self._menus = 0
        self._inline: html.HtmlElement | None = None
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "end":
                self._end(element)
            elif element.tag == "head" or self._is_sort_key(element):
                walk.skip_subtree()
            else:
                self._start(element)

    def _is_sort_key(self, element: html.HtmlElement) -> bool:
        return element.tag == "span" and bool(_HIDDEN.search(element.get("style", "")))

    def _start(self, element: html.HtmlElement) -> None:
        tag, line = element.tag, element.sourceline or 0
        before = element.getprevious()
        if tag in _BLOCKS or (before is not None and not before.tail):
            self._add(" ")
        if tag in _BLOCKS and not (tag == "br" and self._level):
            self._end_line()
        self._menus += tag in _MENUS
        if tag in _LEVELS:
            self._level = _LEVELS[str(tag)]
        if tag in _TABLE_TAGS and self._inline is None:
            self._start_table_part(element, line)
        if not self._text:
            self._line = line
        self._add(element.text)

    def _start_table_part(self, element: html.HtmlElement, line: int) -> None:
        table = self._open[-1]
        if element.tag == "table" and table.cell and _only_decorates(element):
            self._inline = element
        elif element.tag == "table":
            table.holds_tables = True
            self.tables.append(_Table(element, self._headings.take()))
            self._open.append(self.tables[-1])
        elif element.tag == "caption":
            table.headings.append(Row(line, [self._tidied[" ".join(element.itertext())]]))
        else:
            if element.tag == "tr" or not table.rows:
                table.rows.append((line, []))
                table.cell = None
            if element.tag != "tr":
                table.cell = _Cell(width_of(element), _span(element, "rowspan"))
                table.rows[-1][1].append(table.cell)

    def _end(self, element: html.HtmlElement) -> None:
        table = self._open[-1]
        if element.tag in _BLOCKS and not (element.tag == "br" and self._level):
            self._add(" ")
            self._end_line()
        self._menus -= element.tag in _MENUS
        if element.tag in _LEVELS:
            self._level = 0
        if element is self._inline:
            self._inline = None
        elif element.tag in ("td", "th") and self._inline is None:
            table.cell = None
        elif element is table.element and len(self._open) > 1:
            self._open.pop()
            if sum(len(cells) for _, cells in table.rows) > 1:  # else it is a title in a box
                self._headings.take()
        self._add(element.tail)

    def _add(self, text: str | None) -> None:
        if text:
            if self._text or not text.isspace():
                self._text.append(text)
            if cell := self._open[-1].cell:
                cell.pieces.append(text)

    def _end_line(self) -> None:
        if not self._text:
            return
        text, self._text = self._tidied["".join(self._text)], []
        if self._level:
            self._headings.add_heading(self._level, self._line, text)
        elif not self._menus:
            self._headings.add_text(self._line, text)


def _only_decorates(table: html.HtmlElement) -> bool:
    """Returns whether a table in a cell only lines up a name with, say, a flag or a colour."""
    parts = [part.tag for part in islice(table.iterdescendants("tr", "td", "th", "table"), 5)]
    row = next(table.iterancestors("tr"), None)
    is_small = len(parts) < 5 and parts.count("tr") <= 1 and "table" not in parts
    return is_small and row is not None and len(list(islice(row, 3))) == 3


def width_of(cell: html.HtmlElement) -> int:
    """Returns how many columns a cell takes."""
    return min(_span(cell, "colspan"), _WIDEST_CELL)


def _span(cell: html.HtmlElement, attribute: str) -> int:
    span = cell.get(attribute, "").strip()[:9]
    return max(int(span), 1) if span.isdecimal() else 1


def _rows(table: _Table, tidied: TidyCells, path: str) -> list[Row]:
    """Returns the filled rows. A tall cell is repeated, and a wide one followed by empty cells."""
    rows: list[Row] = []
    tall: dict[int, tuple[int, list[str]]] = {}  # by column: its last row, and its cells
    cells_used = 0
    for index, (line, written) in enumerate(table.rows):
        if not written:
            continue
        tall = {column: span for column, span in tall.items() if span[0] >= index}
        cells: list[str] = []
        is_filled = False
        for cell in written:
            while len(cells) in tall:
                cells += tall[len(cells)][1]
            spread = [tidied["".join(cell.pieces)], *[""] * (cell.width - 1)]
            if cell.height > 1:
                tall[len(cells)] = index + cell.height - 1, spread
            cells += spread
            is_filled = is_filled or bool(spread[0])
        for column in sorted(tall):
            if column >= len(cells):
                cells += [""] * (column - len(cells)) + tall[column][1]
        cells_used += len(cells)
        limits.COLUMNS.check(len(cells), Origin(path, line))
        limits.TABLE_CELLS.check(cells_used, Origin(path, line))
        if is_filled:
            rows.append(Row(line, cells))
            if not table.holds_tables:
                limits.LINE_LENGTH.check(sum(map(len, cells)), Origin(path, line))
    return rows
