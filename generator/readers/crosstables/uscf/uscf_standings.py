"""Reads standings as the US Chess ratings site serves them, in JSON.

A fetched event has its `name` around them, and `sections` that each have a name and a date.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.model.problems import input_error
from generator.model.results import Entrant, Entry, Outcome, Reading
from generator.readers.containers.records.json_text import is_json
from generator.readers.crosstables.matching import (
    COLOUR_LETTERS,
    US_CODES,
    ChartRow,
    RoundCell,
    WallChart,
)
from generator.readers.crosstables.start_lists import add_crosstables
from generator.readers.file_dates import settle_dates
from generator.readers.json_records import JsonRecord, load
from generator.readers.source import Source
from generator.text.entrants import federation_ids

_OUTCOMES = {
    "Win": US_CODES["W"],
    "Draw": US_CODES["D"],
    "Loss": US_CODES["L"],
    "WinForfeit": US_CODES["X"],
    "DrawForfeit": US_CODES["Z"],
    "Forfeit": US_CODES["F"],
    "ByeFull": US_CODES["B"],
    "ByeHalf": US_CODES["H"],
    "Unpaired": US_CODES["U"],
    "NotReported": (Outcome.UNFINISHED, 0.0),
    "ReportNoResult": (Outcome.UNFINISHED, 0.0),
}
_INDEPENDENT = "Asym"
# The ways in which a round names its opponent, each with the opponent's own key.
_LINKS = {
    "opponentOrdinal": "ordinal",
    "opponentPairingNumber": "pairingNumber",
    "opponentMemberId": "memberId",
}
_PAGES_HINT = "Save every page of the standings, and paste them one after another into this file."


def recognises(source: Source) -> bool:
    """Returns whether the file is JSON with the key of a player's rounds."""
    return is_json(source.text) and '"roundOutcomes"' in source.text


def read(source: Source, reading: Reading) -> None:
    """Adds each section to `reading`. Raises `InputError` if it is damaged or lacks a page."""
    root = load(source, "the US Chess site")
    if fetched := [own for own in root.records("sections") if "items" in own]:
        dates = {own.text("endDate"): own.origin.line for own in fetched}
        moments = settle_dates(dates, source, reading.problems)
        tables = [_section(own, root, reading) for own in fetched]
        for table, own in zip(tables, fetched, strict=True):
            table.date = moments[own.text("endDate")].date
        add_crosstables(tables, reading)
        return
    last_page = root if "items" in root else [root, *root.children()][-1]
    if last_page.flag("hasNextPage"):
        message = "these standings go on to another page"
        raise input_error("cut-short", last_page.origin, message, _PAGES_HINT)
    sections: list[list[JsonRecord]] = []
    for player in _players(root):
        if not sections or player.whole("ordinal") == 1:
            sections.append([])
        sections[-1].append(player)
    add_crosstables([_table(players, reading) for players in sections], reading)


def _section(section: JsonRecord, event: JsonRecord, reading: Reading) -> WallChart:
    players = list(_players(section))
    table = _table(players, reading)
    for row, player in zip(table.rows, players, strict=True):
        # A quick or a blitz rating would be taken for the player's official regular one.
        if all(own.text("ratingSystem") != "R" for own in player.records("ratings")):
            row.entry = replace(row.entry, rating=None)
    table.event, table.section = event.text("name"), section.text("name")
    if section.text("format").endswith("RoundRobin"):
        table.all_play_all, table.columns_are_rounds = True, _pairs_by_round(table)
        for row in table.rows if not table.columns_are_rounds else ():
            row.cells = [cell for cell in row.cells if cell.outcome is not Outcome.ABSENT]
    return table


def _pairs_by_round(table: WallChart) -> bool:
    """Returns whether a game's two cells have one round. In a grid, each has its own column."""
    cells = {
        (row.entry.start_number, cell.opponent, cell.round)
        for row in table.rows
        for cell in row.cells
        if cell.opponent
    }
    return all((other, own, number) in cells for own, other, number in cells)


def _players(parent: JsonRecord) -> Iterator[JsonRecord]:
    for child in parent.children():
        yield from [child] if "roundOutcomes" in child else _players(child)


def _table(players: list[JsonRecord], reading: Reading) -> WallChart:
    numbers = [player.whole("ordinal") or index for index, player in enumerate(players, 1)]
    number_by = {
        (link, player.text(key)): number
        for player, number in zip(players, numbers, strict=True)
        for link, key in _LINKS.items()
        if player.text(key).strip("0")
    }
    table = WallChart()
    for player, number in zip(players, numbers, strict=True):
        rounds = sorted(player.records("roundOutcomes"), key=lambda one: one.whole("roundNumber"))
        row = ChartRow(_entry(player, number), [_cell(one, number_by) for one in rounds])
        row.report_unread_cells(player.export_again, reading.problems)
        table.rows.append(row)
    return table


def _entry(player: JsonRecord, number: int) -> Entry[Entrant]:
    name = f"{player.text('firstName')} {player.text('lastName')}".strip()
    if not name:
        raise player.unexpected("lastName")
    # A dual-rated event has a quick rating beside the regular one.
    ratings = sorted(player.records("ratings"), key=lambda one: one.text("ratingSystem") != "R")
    return Entry(
        origin=player.origin,
        start_number=number,
        players=(Entrant(name, federation_ids("uscf", player.text("memberId")), number),),
        spelling=name,
        state=player.text("stateRep"),
        total=player.number("score"),
        rating=(ratings[0].whole("preRating") or None) if ratings else None,
    )


def _cell(record: JsonRecord, number_by: dict[tuple[str, str], int]) -> RoundCell:
    text, column = record.text("outcome"), record.whole("roundNumber")
    if (meaning := _OUTCOMES.get(text.removesuffix(_INDEPENDENT))) is None:
        return RoundCell(text, column, None)
    found = (number_by.get((link, record.text(link))) for link in _LINKS)
    opponent = next(filter(None, found), record.whole("opponentOrdinal"))
    outcome, points = meaning
    if outcome is Outcome.UNFINISHED and not opponent:
        outcome = Outcome.ABSENT
    colour = COLOUR_LETTERS.get(record.text("color")[:1], "")
    return RoundCell(text, column, outcome, points, opponent, colour, text.endswith(_INDEPENDENT))
