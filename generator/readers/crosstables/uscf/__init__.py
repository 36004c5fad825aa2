"""Reads the US Chess text crosstable: two or three lines a player, with `|` between the cells.

The format's other two forms, the rating report and the site's JSON, have their own modules.
"""

import re
from dataclasses import replace

from generator.model.results import Entry, Reading
from generator.readers.crosstables.matching import (
    COLOUR_LETTERS,
    ChartRow,
    WallChart,
)
from generator.readers.crosstables.start_lists import add_crosstables
from generator.readers.crosstables.uscf import uscf_report, uscf_standings
from generator.readers.crosstables.uscf.uscf_cells import CELL_HINT, parse_cell
from generator.readers.file_dates import settle_dates
from generator.readers.source import Source
from generator.text.decoding import tidy
from generator.text.entrants import federation_ids, parse_players
from generator.text.numbers import parse_number

_PLAYER = re.compile(r"[0-9]{1,6} ?\|\s*+[^|]++\|[^|]*+\|")
_TOTAL = re.compile(r"\|\s*+[0-9.,½]++\s*+(?=\|)")
_GAME = re.compile(r"\|\s*+[WDL]\s*+[0-9]++\s*+\|", re.IGNORECASE)
_DETAILS = re.compile(
    r"(?:(?P<id>\w*) ?/ ?)?(?:[A-Z]{1,2} ?: ?)?"
    r"(?:(?P<rating>[0-9]{1,4})(?: ?[P/](?P<games>[0-9]{1,3}))?|Unr\w*\.?)? ?(?:-+ ?>.*)?",
    re.IGNORECASE,
)
_HEADER = re.compile(r"(?:pair|num)\w* ?\|", re.IGNORECASE)
_RULED_LINE = re.compile(r"[-–—=_+| ]*")
_EVENT = re.compile(r"event:? (.+?) ?\([0-9]{12}\)|event: (.+)", re.IGNORECASE)
_SECTION = re.compile(r"section [0-9]+ ?[-–:] ?(.+)", re.IGNORECASE)
_DATES = re.compile(r"(section|event) date\(s\):? (?:(.*) thru )?(.+)", re.IGNORECASE)
_TYPE = re.compile(r"tnmt type: ?(\w)", re.IGNORECASE)


def recognises(source: Source) -> bool:
    """Returns whether the file is a crosstable of US Chess in any of its three forms."""
    return uscf_standings.recognises(source) or _has_rows(source) or uscf_report.recognises(source)


def _has_rows(source: Source) -> bool:
    if source.is_workbook or "|" not in source.text:
        return False
    return any(_has_games(line) and _PLAYER.match(tidy(line)) for _, line in source.shown_lines())


def _has_games(line: str) -> bool:
    total = _TOTAL.search(line)
    return bool(total and _GAME.search(line, total.end()))


def read(source: Source, reading: Reading) -> None:
    """Adds each section's start list and results to `reading`."""
    if uscf_standings.recognises(source):
        uscf_standings.read(source, reading)
    elif not _has_rows(source) and uscf_report.recognises(source):
        uscf_report.read(source, reading)
    else:
        _read_rows(source, reading)


def _read_rows(source: Source, reading: Reading) -> None:
    parser = _CrosstableParser(source, reading)
    for number, line in source.shown_lines():
        parser.feed(number, tidy(line))
    tables = [table for table in parser.tables if table.rows]
    moments = settle_dates(parser.dates, source, reading.problems)
    for table in tables:
        table.date = moments[table.date].date if table.date else ""
    add_crosstables(tables, reading)


class _CrosstableParser:
    """Gathers each section's headings and rows, line by line."""

    def __init__(self, source: Source, reading: Reading) -> None:
        self.source = source
        self.reading = reading
        self.tables = [WallChart()]
        self.event_date = ""
        self.dates: dict[str, int] = {}
        """Each date as written, with its line. Tables hold such text until the file is read."""
        self.is_page = source.page is not None
        self.after_header = False
        self.player_lines = 0
        """How many lines of the latest player have been read; 0 after a ruled line or prose."""

    def feed(self, number: int, text: str) -> None:
        """Reads the next line, given its number and its tidy text."""
        if not text:
            return
        cells = [cell.strip() for cell in text.removesuffix("|").split("|")]
        if _PLAYER.match(text):
            self._player(number, cells)
            self.player_lines, self.after_header = 1, False
        elif _RULED_LINE.fullmatch(text):
            self.player_lines = 0
        elif _HEADER.match(text):
            self.player_lines, self.after_header = 0, True
        elif self.player_lines and len(cells) > 1 and not _has_games(text):
            # A third line has the quick rating of a dual-rated event.
            if self.player_lines == 1:
                self._details(number, cells)
            self.player_lines += 1
        elif _has_games(text):
            hint = "A player's row is: number | name | total | a cell for each round."
            message = "this row can't be read"
            self.reading.problems.error("bad-row", self.source.at(number), message, hint, text)
            self.reading.skipped += 1
            self.player_lines = 0
        else:
            self.player_lines = 0
            self.reading.skipped += not (self._heading(number, text) or self.is_page)

    def _next_table(self) -> WallChart:
        """Returns the table that has no rows yet, starting one if necessary."""
        if self.tables[-1].rows:
            self.tables.append(WallChart(event=self.tables[-1].event, date=self.event_date))
        return self.tables[-1]

    def _heading(self, number: int, text: str) -> bool:
        """Applies a line that gives a section, dates, event or type. Returns whether it is one."""
        if match := _SECTION.fullmatch(text):
            self._next_table().section = match[1]
        elif match := _DATES.fullmatch(text):
            for date in filter(None, match.group(2, 3)):
                self.dates.setdefault(date, number)
            self._next_table().date = match[3]
            if match[1].lower() == "event":
                self.event_date = match[3]
        elif match := _EVENT.fullmatch(text):
            self._next_table().event = match[1] or match[2]
        elif match := _TYPE.search(text):
            self._next_table().all_play_all = match[1].upper() == "R"
        return match is not None

    def _player(self, number: int, cells: list[str]) -> None:
        origin = self.source.at(number)
        start_number, name, total = int(cells[0]), cells[1], parse_number(cells[2])
        # A header above number 1 starts a section; elsewhere it only tops a new page.
        table = self._next_table() if self.after_header and start_number == 1 else self.tables[-1]
        if total is None and cells[2]:
            message = f"{name}'s total is not a number"
            self.reading.problems.warning("wrong-total", origin, message, "Correct it.", cells[2])
        who = tuple(entrant._replace(start_number=start_number) for entrant in parse_players(name))
        entry = Entry(
            origin=origin, start_number=start_number, players=who, spelling=name, total=total
        )
        row = ChartRow(entry, [])
        for column, text in enumerate(cells[3:], 1):
            if text.startswith("*"):
                table.all_play_all = True
            else:
                row.cells.append(parse_cell(column, text))
        row.report_unread_cells(CELL_HINT, self.reading.problems)
        table.rows.append(row)

    def _details(self, number: int, cells: list[str]) -> None:
        """Reads a player's second line: state, id and rating, a norm, colours."""
        row = self.tables[-1].rows[-1]
        row.entry = replace(row.entry, state=cells[0])
        if match := _DETAILS.fullmatch(cells[1]):
            ids = federation_ids("uscf", match["id"] or "") if len(row.entry.players) == 1 else ()
            row.entry = replace(
                row.entry,
                players=tuple(entrant._replace(ids=ids) for entrant in row.entry.players),
                rating=int(match["rating"] or 0) or None,
                provisional_games=int(match["games"]) if match["games"] else None,
            )
        else:
            message = f"{row.entry.spelling}'s id and rating can't be read, so they are left out"
            hint = "Write them as 12345678 / R: 1500 ->1520."
            self.reading.problems.warning(
                "bad-rating", self.source.at(number), message, hint, cells[1]
            )
        colours = dict(enumerate(map(str.upper, cells[3:]), 1))
        for cell in row.cells:
            cell.colour = COLOUR_LETTERS.get(colours.get(cell.round, ""), "")
