"""Reads FIDE's Tournament Report File (2016 and 2026): a line for each player, in fixed columns."""

import re
from collections import Counter

from generator.model.results import Entrant, Entry, Outcome, Reading
from generator.readers.crosstables.matching import COLOUR_LETTERS, ChartRow, RoundCell, WallChart
from generator.readers.crosstables.start_lists import add_crosstable
from generator.readers.crosstables.trf.trf_dates import Written, event_dates
from generator.readers.crosstables.trf.trf_points import (
    check_total,
    point_values,
    scoring_of,
    total_of,
)
from generator.readers.crosstables.trf.trf_teams import add_teams
from generator.readers.source import Source
from generator.text.decoding import tidy
from generator.text.entrants import federation_ids
from generator.text.numbers import parse_number, parse_rating, parse_whole

_START_NUMBER, _NAME = slice(4, 8), slice(14, 47)
_RATING, _FEDERATION = slice(48, 52), slice(53, 56)
_ID, _TOTAL, _RANK = slice(57, 68), slice(80, 84), slice(85, 89)
_FIRST_ROUND, _ROUND_WIDTH = 91, 10
_LOWEST_FIDE_ID = 100_000

_CODES = {
    "1": (Outcome.PLAYED, 1.0),
    "=": (Outcome.PLAYED, 0.5),
    "½": (Outcome.PLAYED, 0.5),
    "0": (Outcome.PLAYED, 0.0),
    "W": (Outcome.UNRATED, 1.0),
    "D": (Outcome.UNRATED, 0.5),
    "L": (Outcome.UNRATED, 0.0),
    "+": (Outcome.FORFEIT, 1.0),
    "-": (Outcome.FORFEIT, 0.0),
    "U": (Outcome.BYE, 1.0),
    "F": (Outcome.BYE, 1.0),
    "H": (Outcome.BYE, 0.5),
    "Z": (Outcome.ABSENT, 0.0),
    **dict.fromkeys(" *?", (Outcome.UNFINISHED, 0.0)),
}
_PLAYER = re.compile(r"^\s*001 [ 0-9]{3}[0-9] [^\n]{70}", re.MULTILINE)
_CELL = re.compile(r"([ 0-9]{4}) ([WB -]) (.)  ")
_TAIL = re.compile(r".{33} [ 0-9]{4} .{3} .{11} .{10} (?:[ 0-9]{2}[.,][0-9]|[ 0-9]{4}) [ 0-9]{4}  ")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_ROUND_ROBIN = re.compile(r"robin|berger|all.play.all|rundenturnier", re.IGNORECASE)


def recognises(source: Source) -> bool:
    """Returns whether one of the first 500 lines is a TRF player record."""
    if source.is_workbook:
        return False
    head = [line for line in map(_clean, source.lines[:500]) if _PLAYER.match(line)]
    return any(_TAIL.match(_aligned(line), _NAME.start) for line in head)


def read(source: Source, reading: Reading) -> None:
    """Adds the tournament's start list and results to `reading`."""
    players: dict[int, str] = {}
    headers: dict[str, tuple[int, str]] = {}
    for number, line in enumerate(map(_clean, source.lines), 1):
        if line.startswith("001"):
            players[number] = _aligned(line)
        else:
            headers.setdefault(line[:3].upper(), (number, line))
    values = {record: tidy(line[4:]) for record, (_, line) in headers.items()}
    points = point_values(line for line in map(_clean, source.lines) if line[:3] != "001")
    has_exceptions = "299" in values  # points that an arbiter gave or took away
    table = WallChart(
        event=values.get("012", ""),
        all_play_all=bool(_ROUND_ROBIN.search(values.get("092", "") + values.get("192", ""))),
        columns_are_rounds=True,
        own_scoring=bool(points) or has_exceptions,
    )
    _add_dates(table, headers, source, reading)
    issuer = _id_issuer(list(players.values()), values.get("032", ""))
    for number, line in players.items():
        if row := _player(line, number, issuer, source, reading):
            table.rows.append(row)
    if table.rows and points:
        _add_with_scoring(table, points, reading, check_totals=not has_exceptions)
    elif table.rows:
        add_crosstable(table, reading)
    if "013" in headers or "310" in headers:
        add_teams(list(map(_clean, source.lines)), table, source, reading)


def _clean(line: str) -> str:
    line = _TERMINAL_COLOUR.sub("", line) if "\x1b" in line else line
    return line.replace("\xa0", " ").lstrip("\ufeff ").rstrip()


def _aligned(line: str) -> str:
    """Returns the line with its columns in place, if the name is too long or padded by bytes."""
    line = line.ljust(_FIRST_ROUND + _ROUND_WIDTH)
    if not _TAIL.match(line, _NAME.start) or not line[_NAME].isascii():
        for shift in sorted(range(-24, 25), key=abs):
            end = _NAME.stop + shift
            moved = line[: min(end, _NAME.stop)].ljust(_NAME.stop) + line[end:]
            if _TAIL.match(moved, _NAME.start) and moved[_TOTAL][2:3] in (".", ","):
                return moved
    return line


def _add_dates(
    table: WallChart, headers: dict[str, tuple[int, str]], source: Source, reading: Reading
) -> None:
    """Dates each round: by its own date if the file gives one, else by the event's first day."""
    start, end, rounds = (headers.get(record, (0, "")) for record in ("042", "052", "132"))
    first, last = (Written(tidy(line[4:]), number) for number, line in (start, end))
    days = {n: Written(tidy(text), rounds[0]) for n, text in enumerate(_rounds(rounds[1]), 1)}
    table.date, table.round_dates = event_dates(first, last, days, source, reading.problems)


def _add_with_scoring(
    table: WallChart, values: dict[str, float], reading: Reading, *, check_totals: bool
) -> None:
    scoring = scoring_of(values, table.rows)
    with_booked = {row: total_of(row.cells, scoring) for row in table.rows}
    add_crosstable(table, reading)
    for start_list in reading.start_lists:
        start_list.scoring = scoring
    for row in table.rows if check_totals else ():
        check_total(row, with_booked[row], scoring, reading.problems)


def _rounds(line: str) -> list[str]:
    starts = range(_FIRST_ROUND, len(line.rstrip()), _ROUND_WIDTH)
    return [line[start : start + _ROUND_WIDTH].ljust(_ROUND_WIDTH) for start in starts]


def _id_issuer(lines: list[str], host: str) -> str:
    """Returns the federation of the id column, or "" if the ids only hold within this file.

    A national number that was taken for a FIDE id would split its player in two.
    """
    ids = [(number, line) for line in lines if (number := parse_whole(line[_ID]))]
    if 2 * sum(number >= _LOWEST_FIDE_ID for number, _ in ids) >= len(ids):
        return "fide"
    if max(number for number, _ in ids) <= len(lines):  # the program's own numbering
        return ""
    federations = Counter(line[_FEDERATION].strip() for _, line in ids)
    issuer = host if re.fullmatch("[A-Za-z]{3}", host) else federations.most_common(1)[0][0]
    return issuer.lower()


def _player(
    line: str, number: int, issuer: str, source: Source, reading: Reading
) -> ChartRow | None:
    origin = source.at(number)
    start_number, name = parse_whole(line[_START_NUMBER]), tidy(line[_NAME])
    if not start_number or not name or not _TAIL.match(line, _NAME.start):
        hint = (
            "Export the file again, or put the number in columns 5-8, the name in 15-47, "
            "the points in 81-84 and round 1 in 92-99."
        )
        message = "this player's line isn't in the columns of a TRF file"
        reading.problems.error("bad-row", origin, message, hint, line.strip())
        reading.skipped += 1
        return None
    trusted = issuer and (issuer != "fide" or (parse_whole(line[_ID]) or 0) >= _LOWEST_FIDE_ID)
    ids = federation_ids(issuer, line[_ID]) if trusted else ()
    entry = Entry(
        origin=origin,
        start_number=start_number,
        players=(Entrant(name, ids, start_number),),
        spelling=name,
        state=line[_FEDERATION].strip(),
        total=parse_number(line[_TOTAL]),
        rating=int(parse_rating(line[_RATING]) or 0) or None,
        rank=parse_whole(line[_RANK]) or None,
    )
    row = ChartRow(entry, [_cell(text, column) for column, text in enumerate(_rounds(line), 1)])
    hint = "Write the opponent's number, w or b, and one of 1 = 0 + - W D L U F H Z, as `  12 w 1`."
    row.report_unread_cells(hint, reading.problems)
    _infer_bye_points(row)
    return row


def _cell(text: str, column: int) -> RoundCell:
    match = _CELL.fullmatch(text.upper())
    if not match or match[3] not in _CODES or " " in match[1].strip():
        return RoundCell(tidy(text), column, None)
    opponent = int(match[1].strip() or 0)
    outcome, points = _CODES[match[3]]
    if not opponent and not (match[3] == "+" and match[2] in COLOUR_LETTERS):
        outcome = Outcome.BYE if points else Outcome.ABSENT
    colour = COLOUR_LETTERS.get(match[2], "")
    # An arbiter may score a game 0-0 or ½-0, but never hands out more than a point.
    return RoundCell(tidy(text), column, outcome, points, opponent, colour, independent=points < 1)


def _infer_bye_points(row: ChartRow) -> None:
    """Gives points to byes that are written with no result, from what the total leaves over."""
    unvalued = [cell for cell in row.cells if cell.text in ("0000 -", "0000")]
    missing = (row.entry.total or 0) - sum(cell.points for cell in row.cells)
    for done, cell in enumerate(unvalued):
        if missing >= 0.5:
            cell.outcome = Outcome.BYE
            cell.points = 1.0 if missing > (len(unvalued) - done) / 2 else 0.5
            missing -= cell.points
