"""All events, and each one's crosstables and summary."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.analysis.crosstable import Cell, Crosstable, Line, crosstable
from generator.model.club import Contest, Event
from generator.model.results import Outcome
from generator.pages import addresses
from generator.pages.contests import RESULT_NAMES, Finisher, colour_of, finishing_order
from generator.pages.files import Export, Page, SiteFile, paged
from generator.pages.report import Report

ROWS_PER_PAGE = 300
SUMMARY_COLUMNS = (
    "player_name",
    "state",
    "total_points",
    "pre_rating",
    "average_opponent_pre_rating",
)
SUMMARY_DOWNLOAD = "chess_tournament_players.csv"


class EventRow(NamedTuple):
    event: Event
    players: int
    games: int


class Mark(NamedTuple):
    """One game or unplayed round in a crosstable's cell."""

    kind: str
    """Its key in the catalogue under `mark`."""
    points: float
    opponent: Line | None
    opponent_number: int
    colour: str


class TableRow(NamedTuple):
    number: int
    line: Line
    by_round: list[list[Mark]]
    by_opponent: list[list[Mark]]


class SectionView(NamedTuple):
    table: Crosstable
    rows: list[TableRow]
    has_ratings: bool
    has_states: bool
    marks: list[str]
    """The kinds that occur, for the key."""
    games: list[tuple[Contest, list[Finisher]]]
    """Where no crosstable shows them."""


def event_row(event: Event) -> EventRow:
    contests = [contest for section in event.sections for contest in section.contests]
    players = {player for contest in contests for side in contest.sides for player in side}
    return EventRow(event, len(players), sum(c.outcome is Outcome.PLAYED for c in contests))


def files(report: Report) -> Iterator[SiteFile]:
    rows = [event_row(event) for event in reversed(report.club.events)]
    for leaf in paged(rows, addresses.EVENTS, ROWS_PER_PAGE):
        yield Page(leaf.address, "events.html", {"leaf": leaf, "total": len(rows)})
    for row in rows:
        tables = [crosstable(row.event, section) for section in row.event.sections]
        export = _summary_export(row.event, tables)
        data = {
            **row._asdict(),
            "sections": [_section_view(table) for table in tables],
            "corrected": [c for s in row.event.sections for c in s.contests if c.correction],
            "summary_export": export.address,
            "summary_download": SUMMARY_DOWNLOAD,
        }
        yield Page(addresses.event(row.event), "event.html", data)
        yield export


def _summary_export(event: Event, tables: list[Crosstable]) -> Export:
    rows = (
        (
            line.spelling,
            line.entry.state if line.entry else "",
            round(float(line.points), 4),
            line.rating,
            line.average_opponent,
        )
        for table in tables
        for line in table.lines
    )
    return Export(addresses.event_export(event, "players"), SUMMARY_COLUMNS, rows)


def _section_view(table: Crosstable) -> SectionView:
    lines = sorted(table.lines, key=lambda line: -line.points)
    numbers = {line: number for number, line in enumerate(lines, 1)}
    rows, kinds = [], set()
    for line in lines:
        by_round: dict[str, list[Mark]] = {name: [] for name in table.rounds}
        by_opponent: dict[Line, list[Mark]] = {o: [] for o in lines} if table.all_play_all else {}
        for cell in line.cells if by_round or by_opponent else ():
            number = numbers[cell.opponent] if cell.opponent else 0
            colour = colour_of(cell.contest, cell.side)
            mark = Mark(_kind(cell), cell.points, cell.opponent, number, colour)
            kinds.add(mark.kind)
            if by_round:
                by_round[cell.contest.round].append(mark)
            if by_opponent and cell.opponent:
                by_opponent[cell.opponent].append(mark)
        rows.append(TableRow(numbers[line], line, [*by_round.values()], [*by_opponent.values()]))
    played = (c for c in table.section.contests if c.outcome is Outcome.PLAYED)
    return SectionView(
        table,
        rows,
        has_ratings=any(line.rating is not None for line in lines),
        has_states=any(line.entry and line.entry.state for line in lines),
        marks=sorted(kinds - set(RESULT_NAMES.values())),
        games=[]
        if table.rounds or table.all_play_all
        else [(c, finishing_order(c)) for c in played],
    )


def _kind(cell: Cell) -> str:
    outcome = cell.contest.outcome
    if cell.is_game:
        return RESULT_NAMES[cell.points]
    if outcome is Outcome.FORFEIT:
        return f"forfeit_{RESULT_NAMES.get(cell.points, 'draw')}"
    if outcome is Outcome.BYE:
        return "bye" if cell.points >= 1 else "half_bye" if cell.points else "absent"
    return str(outcome.value)
