"""Reads a saved web page as lines of text or as a sheet, with the line numbers of the file."""

import re
from collections.abc import Iterator
from functools import cached_property

from lxml import etree, html

from generator.model import limits
from generator.model.problems import Origin
from generator.readers.containers.page_tables import page_grids, width_of
from generator.readers.containers.sheets import Grid, Row, Sheet, as_sheet
from generator.text.decoding import tidy

_OPENING = re.compile(r"\s*+<|---\n(?:(?!---)[^\n]*+\n)*+---\s*+<")  # perhaps after front matter
_SUFFIXES = (".html", ".htm", ".xhtml", ".php")
_MARKUP = re.compile(r"<(?:!doctype html|html|body|table|tr|pre)[\s>]", re.IGNORECASE)
_INVISIBLE_TAGS = ("script", "style", "select")
_HEADINGS = ("h1", "h2", "caption")
_BLOCKS = {*_HEADINGS, "h3", "h4", "title", "p", "div", "br", "li", "pre", "table", "tr"}


def is_web_page(text: str, suffix: str = "") -> bool:
    """Returns whether the text is HTML."""
    return bool((suffix in _SUFFIXES or _OPENING.match(text)) and _MARKUP.search(text))


class WebPage:
    """A parsed HTML page. Raises `InputError` if its elements are nested too deeply."""

    def __init__(self, text: str, path: str) -> None:
        self._path = path
        self._root = _parse(text)
        if too_deep := self._root.xpath("/*" * (limits.NESTING.most + 1)):
            raise limits.NESTING.input_error(Origin(path, too_deep[0].sourceline or 0))
        for line_break in self._root.iter("br"):
            line_break.text = " "
        # Blocks in a cell stand on lines of their own: `12` above `0` is not `120`.
        for block in self._root.xpath("//td/div|//td/p"):
            if not block.tail:  # lxml won't take back a tail that has a control character.
                block.tail = " "

    @cached_property
    def lines(self) -> list[tuple[int, str]]:
        """Each line that a browser shows, with its number. A table's row is one line."""
        return self._lines_of(self._root)

    def _lines_of(self, element: html.HtmlElement) -> list[tuple[int, str]]:
        lines: list[tuple[int, str]] = []
        pieces: list[str] = []
        start = 0
        for number, piece in _pieces(element):
            if piece is None:
                if start:
                    lines.append((start, "".join(pieces)))
                    limits.LINE_LENGTH.check(len(lines[-1][1]), Origin(self._path, start))
                pieces, start = [], 0
            else:
                pieces.append(piece)
                start = start or (number if piece.strip() else 0)
        return lines

    @cached_property
    def sheet(self) -> Sheet:
        """The main headings and the rows of the innermost tables, in the page's order."""
        rows = []
        for element in self._root.iter("tr", *_HEADINGS):
            if element.tag != "tr":
                rows.append(Row(element.sourceline or 0, [tidy(element.text_content())]))
            elif next(element.iterdescendants("table", *_HEADINGS), None) is None:
                rows.append(Row(element.sourceline or 0, list(_cells(element))))
        for row in rows:
            limits.LINE_LENGTH.check(len(row.text), Origin(self._path, row.line))
        return as_sheet(rows, self._path)

    @cached_property
    def grids(self) -> list[Grid]:
        """Each table, under the headings in force above it."""
        return page_grids(self._root, self._path)

    @property
    def preformatted(self) -> list[list[tuple[int, str]]]:
        """The numbered lines of each `<pre>` block."""
        blocks = (pre for pre in self._root.iter("pre") if not pre.xpath("ancestor::pre"))
        return [self._lines_of(block) for block in blocks]

    @property
    def heading(self) -> str:
        """The page's first main heading, if it has one."""
        headings = (tidy(element.text_content()) for element in self._root.iter(*_HEADINGS))
        return next(filter(None, headings), "")


def _parse(text: str) -> html.HtmlElement:
    # As bytes, because the encoding that a page declares is often wrong once it is saved.
    # At the parser's usual limits, it would silently drop the rest of a large page.
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
    try:
        root = html.document_fromstring(text.encode(errors="replace"), parser)
    except etree.ParserError:
        return html.Element("html")
    etree.strip_elements(root, etree.Comment, *_INVISIBLE_TAGS, with_tail=False)
    return root


def _cells(row: html.HtmlElement) -> Iterator[str]:
    for cell in row.iterchildren("td", "th"):
        yield tidy(cell.text_content())
        yield from [""] * (width_of(cell) - 1)


def _pieces(root: html.HtmlElement) -> Iterator[tuple[int, str | None]]:
    """Yields runs of text with their lines, and None wherever a browser starts a new line."""
    line, preformatted = 1, 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        opening = event == "start"
        if opening:
            line = max(line, element.sourceline or 0)
        if element.tag == "pre":
            preformatted += 1 if opening else -1
        if element.tag in _BLOCKS:
            yield line, None
        elif element.tag in ("td", "th"):
            yield line, " "
        if element is root and not opening:
            break
        first, *rest = ((element.text if opening else element.tail) or "").split("\n")
        yield line, first
        for piece in rest:
            line += 1
            yield line, None if preformatted else " "
            yield line, piece
    yield line, None
