"""Gives each way to see a file as one sheet, in which to look for wall charts."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from generator.readers.containers.aligned_text import split_aligned
from generator.readers.containers.sheets import Row, Sheet, as_sheet
from generator.readers.containers.web_pages import WebPage
from generator.readers.crosstables.wall_chart.go_tables import split_go_table
from generator.readers.source import Source

# Vega gives the colour, or a forfeit, only as the class of the opponent's number.
_VEGA_OPPONENT = re.compile(r'<div class="c([wbf])">\s{0,9}([0-9]{1,4}|BYE)')
# Papi puts a table of a player's games, shown on hovering, into the cell of their name.
_PAPI_BOX = re.compile(r"(?<=papi_joueur_box)")
_HIDDEN_TABLE = re.compile(r"<table.*?(?:</table>|\Z)", re.DOTALL | re.IGNORECASE)
_UPRIGHT_RULES = str.maketrans("|│", "  ")


def candidate_sheets(source: Source, limit: int | None = None) -> Iterator[Sheet]:
    """Yields the file by its cells, as a Go table, and by aligned spaces, up to `limit` rows."""
    if source.is_workbook:
        yield from (sheet[:limit] for sheet in source.sheets)
        return
    if source.page:
        yield source.once(_page_sheet)
        lines = source.page.lines[:limit]
    else:
        if tables := [grid for grid in source.grids if grid.container == "page"]:
            rows = (Row(row.line, list(row.cells)) for grid in tables for row in grid.rows)
            yield as_sheet(rows, source.path)
        yield from (_without_padding(sheet[:limit], source) for sheet in source.sheets)
        lines = list(islice(enumerate(source.lines, 1), limit))
    yield split_go_table(lines, source.path)
    yield split_aligned([(n, text.translate(_UPRIGHT_RULES)) for n, text in lines], source.path)


def _without_padding(sheet: Sheet, source: Source) -> Sheet:
    """Drops the extra tabs that line a chart's columns up after names of different lengths."""
    lines = [source.lines[row.line - 1] for row in sheet if row.cells[0].isdigit()]
    filled = Counter(sum(bool(cell.strip()) for cell in line.split("\t")) for line in lines)
    if len({line.count("\t") for line in lines}) < 2 or max(filled.values()) < 0.9 * len(lines):
        return sheet
    return as_sheet((Row(row.line, list(filter(None, row.cells))) for row in sheet), source.path)


def _page_sheet(source: Source) -> Sheet:
    """Returns a page's rows, with what a pairing program says in markup put into their text."""
    text = _VEGA_OPPONENT.sub(_with_colour, source.text)
    first, *boxes = _PAPI_BOX.split(text)
    text = first + "".join(_HIDDEN_TABLE.sub(_line_ends, box, count=1) for box in boxes)
    page = source.page if source.page and text == source.text else WebPage(text, source.path)
    return page.sheet


def _with_colour(opponent: re.Match[str]) -> str:
    letter = "" if opponent[2] == "BYE" else opponent[1]
    return f"<div>{_line_ends(opponent)} {opponent[2]}{letter}"


def _line_ends(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
