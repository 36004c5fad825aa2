"""A saved web page as lines of text or as sheets, with the line numbers of the file."""

import re
from collections.abc import Iterator

from lxml import etree, html

from generator.readers.decoding import tidy
from generator.readers.sheets import Row, Sheet

_MARKUP = re.compile(r"<(?:!doctype html|html|body|table|pre)[\s>]", re.IGNORECASE)
_UNSEEN = ("script", "style", "select")
_HEADINGS = ("h1", "h2", "caption")
_BLOCKS = {*_HEADINGS, "h3", "h4", "title", "p", "div", "br", "li", "pre", "table", "tr"}
_WIDEST_CELL = 50


def is_web_page(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(_MARKUP.search(text))


def page_lines(text: str) -> list[tuple[int, str]]:
    """Each line that a browser shows, after its number. A table's row is one line."""
    lines: list[tuple[int, str]] = []
    pieces: list[str] = []
    start = 0
    for number, piece in _pieces(_parse(text)):
        if piece is None:
            if start:
                lines.append((start, "".join(pieces)))
            pieces, start = [], 0
        else:
            pieces.append(piece)
            start = start or (number if piece.strip() else 0)
    return lines


def page_sheet(text: str) -> Sheet:
    """The main headings and the rows of the innermost tables, in the page's order."""
    root = _parse(text)
    for line_break in root.iter("br"):
        line_break.tail = f" {line_break.tail or ''}"
    rows = []
    for element in root.iter("tr", *_HEADINGS):
        if element.tag != "tr":
            rows.append(Row(element.sourceline or 0, [tidy(element.text_content())]))
        elif next(element.iterdescendants("table", *_HEADINGS), None) is None:
            rows.append(Row(element.sourceline or 0, list(_cells(element))))
    width = max((len(row.cells) for row in rows), default=0)
    return [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows if any(cells)]


def page_heading(text: str) -> str:
    """The page's first main heading, if it has one."""
    headings = (tidy(element.text_content()) for element in _parse(text).iter(*_HEADINGS))
    return next(filter(None, headings), "")


def _parse(text: str) -> html.HtmlElement:
    # As bytes, because the page's own word on its encoding is often stale once it is saved.
    parser = html.HTMLParser(encoding="utf-8")
    try:
        root = html.document_fromstring(text.encode(errors="replace"), parser)
    except etree.ParserError:
        return html.Element("html")
    etree.strip_elements(root, etree.Comment, *_UNSEEN, with_tail=False)
    return root


def _cells(row: html.HtmlElement) -> Iterator[str]:
    for cell in row.iterchildren("td", "th"):
        yield tidy(cell.text_content())
        span = cell.get("colspan", "")
        yield from [""] * (min(int(span), _WIDEST_CELL) - 1 if span.isdecimal() else 0)


def _pieces(root: html.HtmlElement) -> Iterator[tuple[int, str | None]]:
    """Runs of text with their lines, and None wherever a browser starts a new line."""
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
        first, *rest = ((element.text if opening else element.tail) or "").split("\n")
        yield line, first
        for piece in rest:
            line += 1
            yield line, None if preformatted else " "
            yield line, piece
    yield line, None
