"""Finds the pipe tables of a Markdown file, and gives each as a grid under its headings.

The blocks are found line by line, because a Markdown parser drops the cells beyond a header's last
and wants a blank line or a matching rule where people leave them out.
"""

import html
import re
from contextlib import suppress
from functools import cache

from markdown_it import MarkdownIt

from generator.model.problems import InputError
from generator.readers.containers.page_tables import Headings, as_page_grids
from generator.readers.containers.records import record_grids
from generator.readers.containers.sheets import Grid, Row
from generator.text.decoding import tidy

SUFFIXES = (".md", ".markdown", ".mdx", ".rmd", ".qmd")
_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")
_HEADING = re.compile(r" {0,3}(#{1,6})\s(.*)")
_UNDERLINE = re.compile(r"(={3,}+|-{3,}+)\s*+")
_FENCE = re.compile(r"\s*+(```|~~~)")
_OPENING_FENCE = re.compile(r"\s*+```[\w ]*+(?=\n)")
_PIPE = re.compile(r"(?<!\\)\|")
_MATTER_FIELD = re.compile(r"(title|date)\s*+[:=](.*)", re.IGNORECASE)
_LISTED_RECORD = re.compile(r" *+- [^:]++: ")
_MARKUP = re.compile(r"[*_`\[<&\\]")
_BULLET = re.compile(r"\s*+[-*+>] ")
_RESULT = re.compile(
    r"(?<![\w/:.-])(?:1 ?[-–:] ?0|0 ?[-–:] ?1|(½|1/2|0[.,]5) ?[-–:] ?\1)(?![\w/:-])"
)
_LONGEST_MARKED_UP = 2000


def has_pipe_table(lines: list[str]) -> bool:
    """Returns whether the text has a Markdown heading or front matter, and a table's rule."""
    head = lines[:200]
    is_marked = head[0].strip() == "---" or any(map(_HEADING.match, head))
    return is_marked and any("|" in line and _RULE.fullmatch(line) for line in head)


def markdown_grids(lines: list[str], path: str) -> list[Grid]:
    """Returns the tables. A line outside them with a result is a row of the nearest one above."""
    matter, start = _front_matter(lines)
    lines = [""] * start + _without_code_or_comments(lines[start:])
    headings = Headings()
    tables: list[list[Row]] = []
    strays: list[Row] = []
    index = start
    while index < len(lines):
        text, below = lines[index], "".join(lines[index + 1 : index + 2])
        index += 1
        if "|" in text and _starts_table(text, below):
            rows = [Row(row.line, row.cells[:]) for row in matter] + headings.take()
            rows = sorted({row.line: row for row in rows + strays}.values())
            strays, is_framed = [], text.lstrip().startswith("|")
            # The first row may look like a heading: `# | White | Black`.
            rows += [] if _RULE.fullmatch(text) else [Row(index, _cells(text, is_framed))]
            while index < len(lines) and "|" in lines[index] and not _HEADING.match(lines[index]):
                index += 1
                if not _RULE.fullmatch(lines[index - 1]):
                    rows.append(Row(index, _cells(lines[index - 1], is_framed)))
            tables.append(rows)
        elif heading := _HEADING.match(text):
            headings.add_heading(len(heading[1]), index, as_shown(heading[2].rstrip("# ")))
        elif text.strip() and _UNDERLINE.fullmatch(below):
            headings.add_heading(1 if below[0] == "=" else 2, index, as_shown(text))
            index += 1
        elif _RESULT.search(text):
            (tables[-1] if tables else strays).append(
                Row(index, [as_shown(_BULLET.sub("", text, 1))])
            )
        elif not _RULE.fullmatch(text):
            headings.add_text(index, as_shown(text))
    return as_page_grids(tables, path)


def fenced_blocks(lines: list[str]) -> list[list[tuple[int, str]]]:
    """Returns the numbered lines of each block of code, which may be a table lined up by hand."""
    fences = [index for index, line in enumerate(lines) if _FENCE.match(line)]
    spans = zip(fences[::2], fences[1::2], strict=False)
    return [list(enumerate(lines[start + 1 : end], start + 2)) for start, end in spans]


def unfenced(text: str) -> str:
    """Blanks a code fence round the whole text, which comes with a copy from a chat or a post."""
    if not (opening := _OPENING_FENCE.match(text)):
        return text
    inside, closing, rest = text[opening.end() :].partition("\n```")
    return "\n" * opening[0].count("\n") + inside if closing and not rest.strip() else text


def front_matter_grids(lines: list[str], path: str) -> list[Grid]:
    """Returns the lists of records in a post's YAML front matter, if it is sound."""
    matter = lines[: max(_front_matter(lines)[1] - 1, 0)]
    if matter[:1] == ["---"] and any(_LISTED_RECORD.match(line) for line in matter):
        with suppress(InputError):
            return [
                grid for grid in record_grids("\n".join(matter), path, ".yaml") or () if grid.name
            ]
    return []


def _front_matter(lines: list[str]) -> tuple[list[Row], int]:
    """Returns the title and the date, and how many lines the front matter takes."""
    fence = lines[0].strip()
    ends = (index for index, line in enumerate(lines) if index and line.strip() == fence)
    if fence not in ("---", "+++") or not (end := next(ends, 0)):
        return [], 0
    rows = {
        field[1].lower(): Row(number, [tidy(field[2]).strip("\"'")])
        for number, line in enumerate(lines[:end], 1)
        if (field := _MATTER_FIELD.match(line))
    }
    return list(rows.values()), end + 1


def _without_code_or_comments(lines: list[str]) -> list[str]:
    """Blanks fenced code and comments, where a table is only an example or a draft."""
    kept, closing = [], ""
    for line in lines:
        is_hidden = True
        if closing:
            closing = "" if closing in line else closing
        elif fence := _FENCE.match(line):
            closing = "" if fence[1] in line[fence.end() :].lstrip(fence[1]) else fence[1]
        elif line.lstrip().startswith("<!--"):
            closing = "" if "-->" in line else "-->"
        else:
            is_hidden = False
        kept.append("" if is_hidden else line)
    return kept


def _starts_table(text: str, below: str) -> bool:
    """A rule under the line shows a table, as does a pipe at the start: kramdown needs no rule."""
    return text.lstrip().startswith("|") or ("|" in below and bool(_RULE.fullmatch(below)))


def _cells(line: str, is_framed: bool) -> list[str]:
    cells = _PIPE.split(line.strip())
    if not cells[-1]:
        cells.pop()
    if not cells[0] and (is_framed or line.startswith("|")):
        del cells[0]
    return [as_shown(cell) for cell in cells]


def as_shown(text: str) -> str:
    """Returns the text as it is shown, without links, emphasis or HTML."""
    if not _MARKUP.search(text) or len(text) > _LONGEST_MARKED_UP:
        return tidy(html.unescape(text))
    pieces = []
    for token in _parser().parseInline(text.strip())[0].children or ():
        if token.type in ("text", "text_special", "code_inline"):
            pieces.append(token.content)
        elif token.type == "html_inline" and token.content.lower().startswith("<br"):
            pieces.append(" ")
    return tidy("".join(pieces))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark")
