"""Reads the rating report that US Chess sends a director: a line a player, in fixed columns."""

import re

from generator.model.problems import Origin
from generator.model.results import Entrant, Entry, Reading
from generator.readers.crosstables.matching import ChartRow, WallChart
from generator.readers.crosstables.start_lists import add_crosstables
from generator.readers.crosstables.uscf.uscf_cells import CELL_HINT, parse_cell
from generator.readers.file_dates import settle_dates
from generator.readers.source import Source
from generator.text.decoding import tidy
from generator.text.entrants import federation_ids
from generator.text.numbers import parse_number

_START = re.compile(r"\s*+([0-9]{8})\s++([0-9]{1,4})\s(?=\s*+[^\W\d])")
_GAME = re.compile(r"\s[WDL](?:-{3}[0-9]|--[0-9]{2}|-[0-9]{3})(?!\S)")
_FIRST_CELL = re.compile(r"\s(?:[A-Z]-{1,3}[0-9]{1,3}|[-*]{5}|B[ -]{1,3}YE|U[ -]{1,3}NP)(?!\S)")
_CELL = re.compile(r"B[ -]{1,3}YE|U[ -]{1,3}NP|\S+")
_RATING = re.compile(r"(?<=\s)(?:([0-9]{1,4})(?:\*|[/P]([0-9]{1,3}))?|(?i:unr(?:ated|\.)?))(?!\S)")
_STATE = re.compile(r"\s([A-Z]{2})$")
_NAME_WIDTH = 17
_FIELD = re.compile(r"(event name|section|event dates?|section dates?|stats): ?(.+)", re.IGNORECASE)


def recognises(source: Source) -> bool:
    """Returns whether any line is a player's row of the report."""
    if source.is_workbook or "--" not in source.text:
        return False
    return any(_START.match(line) and _GAME.search(line) for _, line in source.shown_lines())


def read(source: Source, reading: Reading) -> None:
    """Adds each section's start list and results to `reading`."""
    tables, dates, event_date = [WallChart()], {"": 0}, ""

    def next_table() -> WallChart:
        if tables[-1].rows:
            tables.append(WallChart(event=tables[-1].event, date=event_date))
        return tables[-1]

    for number, line in source.shown_lines():
        if start := _START.match(line):
            row = _row(start, line, source.at(number), reading)
            (next_table() if row.entry.start_number == 1 else tables[-1]).rows.append(row)
        elif _GAME.search(line):
            hint = "A player's row is: id, number, name, ratings, a cell for each round, total."
            message = "this row can't be read"
            reading.problems.error("bad-row", source.at(number), message, hint, tidy(line))
            reading.skipped += 1
        elif field := _FIELD.fullmatch(tidy(line)):
            table, key, value = next_table(), field[1].lower(), field[2]
            if "date" in key:
                table.date = value.rpartition(" - ")[2]
                event_date = table.date if key.startswith("event") else event_date
                dates.setdefault(table.date, number)
            elif key == "event name":
                table.event = value
            elif key == "section":
                table.section = re.sub(r"^[0-9]+ ", "", value)
            else:
                table.all_play_all = "robin" in value.lower()
    moments = settle_dates(dates, source, reading.problems)
    for table in tables:
        table.date = moments[table.date].date
    add_crosstables([table for table in tables if table.rows], reading)


def _row(start: re.Match[str], line: str, origin: Origin, reading: Reading) -> ChartRow:
    first_cell = _FIRST_CELL.search(line, start.end())
    cut = first_cell.start() if first_cell else len(line)
    about, texts = line[start.end() : cut], _CELL.findall(line, cut)
    total = parse_number(texts[-1]) if texts else None
    ratings = list(_RATING.finditer(about))
    name, state = _name_and_state(about[: ratings[0].start()] if ratings else about)
    # A lone rating is the one after the event, of a player who had none.
    before = ratings[0] if len(ratings) > 1 else None
    number = int(start[2])
    entry = Entry(
        origin=origin,
        start_number=number,
        players=(Entrant(name, federation_ids("uscf", start[1]), number),),
        spelling=name,
        state=state,
        total=total,
        rating=(int(before[1] or 0) or None) if before else None,
        provisional_games=(int(before[2] or 0) or None) if before else None,
    )
    columns = enumerate(texts if total is None else texts[:-1], 1)
    row = ChartRow(entry, [parse_cell(n, text) for n, text in columns if "*" not in text])
    row.report_unread_cells(CELL_HINT, reading.problems)
    return row


def _name_and_state(text: str) -> tuple[str, str]:
    """Splits off the state. Two capitals with an empty column after them end a name: `LEE, AL`."""
    words = text.rstrip()
    state = _STATE.search(words)
    if not state or (state.start() < _NAME_WIDTH and len(text) - len(words) > 2):
        return tidy(words).replace(" ,", ","), ""
    return tidy(words[: state.start()]).replace(" ,", ","), state[1]
