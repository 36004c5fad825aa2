"""A file and its settings, as the readers take them."""

import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Literal, TypeVar, cast

from generator.cache import Cache
from generator.model import limits
from generator.model.problems import Origin, Problems
from generator.readers.containers import markdown_tables
from generator.readers.containers.records import may_be_on_one_line, record_grids
from generator.readers.containers.sheets import Grid, Sheet, as_text, split_text
from generator.readers.containers.stanzas import stanza_grids
from generator.readers.containers.text_columns import column_grids
from generator.readers.containers.web_pages import WebPage, is_web_page
from generator.readers.containers.workbooks import Worksheet, is_workbook, open_workbook
from generator.text.decoding import decode
from generator.text.wrong_encodings import second_look

_LONGEST_MARKUP = limits.COLUMNS.most - 1
"""A line of this length is within the limits, however it is split."""


ColumnSetting = str | int | Sequence[str | int]
"""A header, a key or a position from 1; or several, as for partners or sets."""
Values = Literal["places", "scores", "low-scores"]
"""What the numbers under players' names are."""
Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """What club.toml says about a file that would otherwise be ambiguous, and how to read it."""

    format: str | None = None
    encoding: str | None = None
    columns: Mapping[str, ColumnSetting] = field(default_factory=dict)
    """The columns of this file that have each role, such as `player1`."""
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    values: Values | None = None
    owner: str = ""
    """Whose games these are, if the file names only their opponents."""
    is_dated: bool = False
    """club.toml gives the file a date, which then stands before any in its titles."""
    literal_names: bool = False
    """clubrank wrote the file, so a name is whatever its cell holds."""
    entry: str = "[[results]]\n{}"
    """The lines of club.toml that give this file a setting, which goes in the place of `{}`."""
    opening_plies: int = 12
    """How many half-moves to check of a game that is replayed on its server."""
    cache: Cache | None = None
    """Where checked moves are kept between builds. It never changes what is read."""
    processes: int = 1
    """How many may check moves at once."""

    @property
    def low_wins(self) -> bool:
        """Whether the lower of two numbers is the better."""
        return self.values in ("low-scores", "places")


def _ignore_progress(share: float) -> None:
    """Does nothing, for when nobody is shown the progress."""


@dataclass
class Source:
    """A file's bytes, which are decoded and split into lines or sheets on first use."""

    path: str
    """As messages show it, with forward slashes."""
    data: bytes
    options: ReadOptions = field(default_factory=ReadOptions)
    progress: Callable[[float], None] = _ignore_progress
    """A slow reader calls this now and then with the share of the file that it has read."""
    part: str = ""
    """Its name in the workbook or archive that it comes from."""
    opened: dict[str, Worksheet] | None = None
    """A workbook's sheets by name, in place of `data`."""
    warnings: Problems = field(default_factory=Problems, init=False)
    """What was noticed in decoding or unpacking it, whichever format reads it."""
    _computed: dict[object, object] = field(default_factory=dict, init=False)

    @cached_property
    def is_workbook(self) -> bool:
        return self.opened is not None or is_workbook(self.data)

    @cached_property
    def text(self) -> str:
        """The text, with `\\n` for every line end. Raises `InputError` if it is not text."""
        if self.is_workbook:
            return "\n".join(map(as_text, self.sheets))
        text = decode(self.data, self.path, self.options.encoding)
        if not self.options.encoding:
            text, warning = second_look(self.data, text, self.path, self.lines_to_set)
            self.warnings += [warning] if warning else []
        return text if self.suffix in markdown_tables.SUFFIXES else markdown_tables.unfenced(text)

    @cached_property
    def page(self) -> WebPage | None:
        """The parsed page, if the file is HTML."""
        is_page = self.suffix not in markdown_tables.SUFFIXES and is_web_page(
            self.text, self.suffix
        )
        return WebPage(self.text, self.path) if is_page else None

    @property
    def suffix(self) -> str:
        """The end of the file's name in lower case, such as `.csv`, under any `.gz`."""
        return PurePosixPath(self.path.lower().removesuffix(".gz")).suffix

    @cached_property
    def unlimited_lines(self) -> list[str]:
        """The lines with no limit on their length, for a format that may be all on one."""
        return self.text.split("\n")

    @cached_property
    def lines(self) -> list[str]:
        """The lines. Raises `InputError` if one is too long; in HTML or JSON, blanks it instead."""
        lines = self.unlimited_lines
        if self.page or may_be_on_one_line(self.text):
            return [line if len(line) <= _LONGEST_MARKUP else "" for line in lines]
        limits.check_lines(lines, self.path)
        return lines

    def shown_lines(self) -> Iterable[tuple[int, str]]:
        """Returns the numbered lines that a person sees: of a web page, those a browser shows."""
        return self.page.lines if self.page else enumerate(self.lines, 1)

    @cached_property
    def sheets(self) -> list[Sheet]:
        """The file's cells as typed. Text is one sheet. A format is given one sheet at a time."""
        if self.is_workbook:
            return [sheet.rows for sheet in self.worksheets.values() if not sheet.hidden]
        return [split_text(self.lines, self.path)]

    @cached_property
    def worksheets(self) -> dict[str, Worksheet]:
        """A workbook's filled sheets by name, hidden ones too."""
        return self.opened or open_workbook(self.data, self.path)

    @cached_property
    def grids(self) -> list[Grid]:
        """The file's tables, in its own order."""
        if self.is_workbook:
            shown = ((name, sheet) for name, sheet in self.worksheets.items() if not sheet.hidden)
            return [Grid(sheet.filled_down(), "sheet", name) for name, sheet in shown]
        if self.page:
            return self.page.grids
        if self.suffix not in markdown_tables.SUFFIXES:
            records = record_grids(self.text, self.path, self.suffix)
            if records is not None:
                return records
        if self.suffix in markdown_tables.SUFFIXES or markdown_tables.has_pipe_table(self.lines):
            in_html = WebPage(self.text, self.path).grids if "<table" in self.text else []
            in_matter = markdown_tables.front_matter_grids(self.lines, self.path)
            return in_matter + markdown_tables.markdown_grids(self.lines, self.path) + in_html
        return [Grid(rows) for rows in self.sheets if rows]

    @cached_property
    def aligned_grids(self) -> list[Grid]:
        """The tables of text that is lined up with spaces, to try where `grids` has no results."""
        if self.is_workbook:
            return []
        if self.page:
            blocks = self.page.preformatted
        elif self.suffix in markdown_tables.SUFFIXES:
            blocks = markdown_tables.fenced_blocks(self.lines)
        elif any(grid.has_keys for grid in self.grids):
            return []
        else:
            blocks = [list(enumerate(self.lines, 1))]
        return [grid for block in blocks for grid in column_grids(block, self.path)]

    @cached_property
    def stanza_grids(self) -> list[Grid]:
        """The games of text that gives each a few lines, to try where nothing else has results."""
        if self.is_workbook or self.page or any(grid.has_keys for grid in self.grids):
            return []
        return stanza_grids(enumerate(self.lines, 1), self.path)

    def once(self, compute: Callable[["Source"], Value]) -> Value:
        """Returns what `compute` gives for this file, calling it only the first time."""
        if compute not in self._computed:
            self._computed[compute] = compute(self)
        return cast(Value, self._computed[compute])

    def lines_to_set(self, *settings: str) -> str:
        """Returns the indented lines of club.toml that give this file these settings."""
        return textwrap.indent(self.options.entry.replace("{}", "\n".join(settings)), "    ")

    def at(self, line: int = 0) -> Origin:
        """Returns the origin of a line of this file, or with no line of the whole file."""
        return Origin(self.path, line)
