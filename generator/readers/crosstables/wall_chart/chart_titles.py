"""Names and dates a file's wall charts by the rows above them, and finds those that repeat."""

import re
from collections import Counter
from dataclasses import dataclass, field

from generator.model.problems import Problems
from generator.model.results import Outcome
from generator.readers.containers.sheets import Row
from generator.readers.crosstables.matching import WallChart
from generator.readers.file_dates import settle_dates, warn_of_lone_numbers
from generator.readers.source import Source
from generator.text.calendar_dates import is_date, is_date_number
from generator.text.entrants import is_bye

_LONGEST_TITLE = 120
_VIEWS = 4
"""How many charts of the same players a chart is compared with."""
_DATE_LINE = re.compile(
    r"(?:dates?|datum|fecha|data|дата)\b[ :,]*(.+?)(?: (?:to|bis|al?|au|till?|по|[-–]) .+)?", re.I
)
_NO_TITLE = re.compile(
    r"chess-results|cross ?table$|^(?:starting|final) rank|kreuztabelle|^last update"
    r"|^#|^```|^\W*$|\w ?: ",
    re.IGNORECASE,
)
_UNNAMED_SHEET = re.compile(
    r"(?:sheet|tabelle|feuille?|hoja|blad|foglio) ?1?|(?:cross ?)?table|results|standings|grid",
    re.IGNORECASE,
)


@dataclass(slots=True)
class FoundChart:
    """A chart with its place in the file."""

    table: WallChart
    above: list[Row] = field(default_factory=list)
    """The rows between the previous chart and this one's header."""


def _stands_alone(row: Row) -> bool:
    """Returns whether the row is one cell, or one that a comma has cut in two."""
    filled = [index for index, cell in enumerate(row.cells) if cell]
    return filled[-1] - filled[0] < 2


def _titles(chart: FoundChart) -> list[str]:
    lone = [row.text for row in chart.above if _stands_alone(row)]
    return [
        text
        for text in lone
        if len(text) <= _LONGEST_TITLE
        if not (_NO_TITLE.search(text) or is_date(text) or _date_in(text))
    ]


def name_charts(charts: list[FoundChart], source: Source) -> None:
    """Sets events and sections: each sheet is an event, and its charts are its sections.

    Charts that share a player are events of their own, as nobody has two rows in one event.
    """
    titles = _titles(charts[0])
    titled_sections = len(charts) > 1 and bool(_titles(charts[1]))
    if titled_sections:
        titles = titles[:-1]  # the last is the first section's
    event = titles[0] if titles else ""
    if source.page:
        event = source.page.heading
    sheet_name = source.part if source.is_workbook else ""
    if sheet_name.casefold() not in event.casefold() and not _UNNAMED_SHEET.fullmatch(sheet_name):
        event = f"{event} {sheet_name}".strip()
    for chart in charts:
        chart.table.event = event
        if titled_sections:
            chart.table.section = chart.table.section or "".join(_titles(chart)[-1:])
    entered = Counter(name for chart in charts for name in _names(chart.table))
    if max(entered.values(), default=0) > 1:
        _make_events([chart.table for chart in charts], event)


def _names(table: WallChart) -> frozenset[str]:
    names = (row.entry.spelling.casefold() for row in table.rows)
    return frozenset(name for name in names if not is_bye(name))


def _make_events(tables: list[WallChart], event: str) -> None:
    shared = "" if event == tables[0].section else event
    names = [f"{shared} {table.section or table.date}".strip() for table in tables]
    counts = Counter(names)
    for number, (table, name) in enumerate(zip(tables, names, strict=True), 1):
        table.event = name if name and counts[name] == 1 else f"{name or 'Table'} {number}"
        table.section = ""


def without_repeats(charts: list[FoundChart], problems: Problems) -> list[FoundChart]:
    """Returns the charts but for second views of one: by rank, as a grid, at an earlier round."""
    kept: dict[tuple[frozenset[str], str], list[WallChart]] = {}
    repeats = set()
    for table in sorted((c.table for c in charts), key=lambda t: (t.all_play_all, -_size(t))):
        others = kept.setdefault((_names(table), table.date), [])
        first = next((other for other in others[-_VIEWS:] if _repeats(table, other)), None)
        if first is None:
            others.append(table)
            continue
        repeats.add(id(table))
        if table.all_play_all == first.all_play_all:
            problems.warning(
                "repeated-chart",
                table.rows[0].entry.origin,
                f"this chart repeats the games of the one on line "
                f"{first.rows[0].entry.origin.line}, so they are counted once",
                "Delete it. If they are other games, put a line with its date above each chart.",
            )
    return [chart for chart in charts if id(chart.table) not in repeats]


def _size(table: WallChart) -> int:
    return _games(table, False).total()


def _repeats(table: WallChart, other: WallChart) -> bool:
    if table.has_rounds:
        return _games(table, True) <= _games(other, True)
    return _games(table, False) == _games(other, False)


def _games(table: WallChart, by_round: bool) -> Counter[object]:
    names = {row.entry.start_number: row.entry.spelling.casefold() for row in table.rows}
    return Counter(
        (names[row.entry.start_number], names.get(c.opponent), c.points, by_round and c.round)
        for row in table.rows
        for c in row.cells
        if c.outcome is Outcome.PLAYED
    )


def _date_in(text: str) -> str:
    """Returns the first day in a line such as `Date: 2024/03/01 to 2024/03/07`, or ""."""
    if len(text) > _LONGEST_TITLE:
        return ""
    date = match[1] if (match := _DATE_LINE.fullmatch(text)) else text
    return date if (len(date) > 5 and is_date(date)) or is_date_number(date) else ""


def date_charts(charts: list[FoundChart], source: Source, problems: Problems) -> None:
    """Gives each chart the date above it, or else that of the chart before."""
    dated = [
        next(((date, row.line) for row in chart.above if (date := _date_in(row.text))), None)
        for chart in charts
    ]
    moments = settle_dates(dict(filter(None, dated)), source, problems)
    alone = {row.text: row.line for chart in charts for row in chart.above}
    warn_of_lone_numbers(alone, moments, source, problems)
    date = ""
    for chart, found in zip(charts, dated, strict=True):
        chart.table.date = date = moments[found[0]].date if found else date
