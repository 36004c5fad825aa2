"""Reads a Swiss wall chart, in which each round's cell names the opponent by number."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, groupby, pairwise
from typing import NamedTuple

from generator.model.results import Outcome
from generator.readers.containers.sheets import Row
from generator.readers.crosstables.matching import ChartRow, RoundCell, WallChart
from generator.readers.crosstables.wall_chart.chart_rows import (
    chart_meaning,
    column_roles,
    player_columns,
    player_entries,
    whole_number,
)
from generator.readers.crosstables.wall_chart.name_cells import leading_number, rating_among
from generator.readers.crosstables.wall_chart.player_lines import continues_player, ways_to_join
from generator.readers.crosstables.wall_chart.round_cells import (
    Notation,
    is_lettered_pairing,
    names_opponent,
    split_cell,
)
from generator.readers.source import Source

_ROUND_HEADER = re.compile(r"\D{0,8}([0-9]{1,3})\D{0,8}")
_HEADER_ROWS = 10
_MOST_LINES = 3
_FEW_PLAYERS = 99
_LATE_ENTRY = re.compile(r"[0-9]{1,4}[A-Za-z]")
_BARE_FIGURES = re.compile(r"[0-9½ :/.,()]*")
_COLOUR_AND_OPPONENT = re.compile(r"[^\W\d_½] ?[0-9]{1,4} [xXfF]?[0-9.,½]{1,5}")


class _Mirror(NamedTuple):
    """How well the cells of a reading bear each other out. The greater is the better reading."""

    agreeing: int
    """Cells whose opponent names the player in return, with the opposite result."""
    returned: int
    """Cells whose opponent names the player in return."""
    coloured: int
    unreturned: int


class _SectionReading(NamedTuple):
    mirror: _Mirror
    start_numbers: list[int]
    cells: list[list[RoundCell]]


def round_in_header(header: str) -> int | None:
    """Returns the number in a header such as `1.Rd`, `Round 1` or `1`, or None."""
    match = _ROUND_HEADER.fullmatch(header.removesuffix(".0"))
    return int(match[1]) if match and not names_opponent(header) else None


def swiss_tables(header: Row | None, rows: list[Row], source: Source) -> list[WallChart]:
    """Returns the sections in these rows, or none unless most opponents name each other."""
    if header:
        header, rows = _one_column_a_round(header, rows)
    rounds = _round_columns(header, rows)
    paired = [row for row in rows if any(_is_pairing(row.cells[i]) for i in rounds)]
    columns = player_columns(header, paired, rounds) if paired else {}
    if not columns:
        return []
    lines = _player_lines(rows, columns["player"], rounds)
    tables, mirrors = [], []
    for section, members in _sections(lines, columns):
        mirror, start_numbers, cells = max(
            _readings(members, columns["player"], rounds), key=lambda reading: reading.mirror[:3]
        )
        entries = player_entries([own[0] for own in members], start_numbers, columns, source)
        for index, own in enumerate(members):
            below = " ".join(" ".join(row.cells[: rounds.start]) for row in own[1:])
            if below and not entries[index].rating:
                entries[index] = replace(entries[index], rating=rating_among(below.split()[::-1]))
        table = WallChart(section=section, rows=list(map(ChartRow, entries, cells)))
        table.roles = column_roles(header, columns, rounds)
        table.end_column = rounds.stop
        tables.append(table)
        mirrors.append(mirror)
    if all(_BARE_FIGURES.fullmatch(row.cells[index]) for row in paired for index in rounds):
        # Scores such as 2:1 look the same, and a few of them may mirror each other by chance.
        return tables if sum(m.agreeing - m.unreturned for m in mirrors) > 4 else []
    return tables if sum(m.returned - m.unreturned for m in mirrors) > 0 else []


def _is_pairing(text: str) -> bool:
    if names_opponent(text) or _COLOUR_AND_OPPONENT.fullmatch(text):
        return True
    written = split_cell(text)
    return bool(written and written.opponent and written.mark == "B")  # Black, if not a bye


def _one_column_a_round(header: Row, rows: list[Row]) -> tuple[Row, list[Row]]:
    """Joins the columns of a round whose opponent, colour and result each have their own."""
    filled = [index for index, text in enumerate(header.cells) if text]
    spans: list[range] = []
    for start, stop in pairwise([*filled, len(header.cells)]):
        if round_in_header(header.cells[start]) == len(spans) + 1:
            spans.append(range(start, min(stop, start + 3)))
        elif len(spans) > 1:
            break
    width = min(map(len, spans), default=1)
    if width == 1:
        return header, rows
    starts = {span.start for span in spans}
    inner = {start + step for start in starts for step in range(1, width)}

    def joined(row: Row) -> Row:
        cells = [
            " ".join(filter(None, row.cells[index : index + width])) if index in starts else text
            for index, text in enumerate(row.cells)
            if index not in inner
        ]
        return Row(row.line, cells)

    return joined(header), list(map(joined, rows))


def _player_lines(rows: list[Row], name_column: int, rounds: range) -> list[list[Row]]:
    """Returns each player's row, with any rows below it that add to it."""
    lines: list[list[Row]] = []
    open_to_more = False
    for row in rows:
        name = row.cells[name_column]
        if open_to_more and _adds_to(lines[-1], row, name_column, rounds):
            lines[-1].append(row)
            continue
        open_to_more = bool(name) and _is_player(row, rounds)
        if open_to_more:
            lines.append([row])
    return lines


def _adds_to(above: list[Row], row: Row, name_column: int, rounds: range) -> bool:
    if len(above) == _MOST_LINES or not continues_player(row, name_column, rounds):
        return False
    if leading_number(row.cells[name_column]) and not rating_among(
        row.cells[name_column].split()[:1]
    ):
        return False
    # Words under a name are a club or a town only beside running totals. Else they are a player
    # who has had only byes.
    has_totals = any("." in row.cells[index] for index in rounds)
    return not row.cells[name_column][:1].isalpha() or has_totals


def _readings(lines: list[list[Row]], name_column: int, rounds: range) -> Iterator[_SectionReading]:
    """Yields each way to read a section's numbers and cells."""
    numberings = list(_numberings([own[0] for own in lines], name_column, rounds))
    late_entries = {label: n for _, late in numberings for label, n in late.items()}
    for texts in ways_to_join(lines, rounds):
        for mark_first in (False, True):
            notation = Notation((text for own in texts for text in own), mark_first, late_entries)
            cells = [[notation.cell(text, n) for n, text in enumerate(own, 1)] for own in texts]
            for numbers, _ in numberings:
                yield _SectionReading(_mirror(numbers, cells), numbers, cells)


def has_first_round(rows: list[Row]) -> bool:
    """Returns whether pairings stand under a header for round 1, even if they make no chart."""
    for index, header in enumerate(rows[:_HEADER_ROWS]):
        for column, text in enumerate(header.cells):
            if round_in_header(text) == 1 and not whole_number(text):
                cells = [row.cells[column] for row in rows[index + 1 :]]
                paired = sum(map(is_lettered_pairing, cells))
                if 2 * paired > len(cells) > 1:
                    return True
    return False


def _round_columns(header: Row | None, rows: list[Row]) -> range:
    counts = Counter(i for row in rows for i, text in enumerate(row.cells) if _is_pairing(text))
    if not counts:
        return range(0)
    if header is None:
        found = [
            index
            for index in counts
            if 2 * sum(_fits(row.cells[index], len(rows)) for row in rows) > len(rows)
        ]
        return range(min(found), max(found) + 1) if found else range(0)
    numbers = [*map(round_in_header, header.cells), None]
    runs = [
        range(start, next(i for i in range(start, len(numbers)) if numbers[i] != i - start + 1))
        for start, number in enumerate(numbers)
        if number == 1
    ]
    totals = [sum(counts[index] for index in run) for run in runs]
    # Of charts side by side, the first. A tie-break such as TB1 has few pairings, if any.
    full = (run for run, total in zip(runs, totals, strict=True) if 9 * total > max(totals))
    return next(full, range(0))


def _fits(text: str, players: int) -> bool:
    """Returns whether the text could be a round's cell, as the rating `1603*` could not."""
    written = split_cell(text)
    return written is not None and written.opponent <= max(2 * players, _FEW_PLAYERS)


def _is_player(row: Row, rounds: range) -> bool:
    """Returns whether the row is a player's, and not a title, a note or a repeated header."""
    numbered = any(map(whole_number, row.cells[: rounds.start]))
    if numbered or any(_is_pairing(row.cells[index]) for index in rounds):
        return True
    cells = [row.cells[index] for index in rounds]
    return any(cells) and all(map(split_cell, cells)) and not any(map(chart_meaning, row.cells))


def _sections(
    lines: list[list[Row]], columns: dict[str, int]
) -> Iterator[tuple[str, list[list[Row]]]]:
    """Yields each run of players that is numbered from 1, with its name if a column gives one."""
    rows = [own[0] for own in lines]
    firsts = [
        [whole_number(row.cells[index]) for row in rows] for index in range(columns["player"])
    ]
    firsts.append([whole_number(leading_number(row.cells[columns["player"]])) for row in rows])
    restarts = next((found for found in map(_restarts, firsts) if found[:1] == [0]), [0])
    for start, stop in zip(restarts, [*restarts[1:], len(rows)], strict=True):
        part = rows[start:stop]
        names = [row.cells[columns["section"]] for row in part] if "section" in columns else [""]
        runs = [name for name, _ in groupby(filter(None, names))]
        yield (runs[0] if len(runs) == 1 else ""), lines[start:stop]


def _restarts(numbers: list[int | None]) -> list[int]:
    """Returns the indexes where the numbers begin 1, 2, even if one of the two is missing."""
    return [
        index
        for index, pair in enumerate(pairwise(numbers))
        if pair in ((1, 2), (1, None))
        or (pair == (None, 2) and (not index or (numbers[index - 1] or 0) > 2))
    ]


def _numberings(
    rows: list[Row], name_column: int, rounds: range
) -> Iterator[tuple[list[int], dict[str, int]]]:
    """Yields each possible list of start numbers: a column's, then the rows' own order.

    Late entries such as `14A` are numbered after the rest, and come with it by their labels.
    """
    columns = [[row.cells[index] for row in rows] for index in range(rounds.start)]
    columns[name_column : name_column + 1] = [
        [leading_number(row.cells[name_column]) for row in rows]
    ]
    for labels in columns:
        numbers = [whole_number(label) or 0 for label in labels]
        highest = max(numbers, default=0)
        late = dict(zip(filter(_LATE_ENTRY.fullmatch, labels), count(highest + 1)))
        numbers = [late.get(label, number) for label, number in zip(labels, numbers, strict=True)]
        if highest and all(numbers):
            yield numbers, late
    yield list(range(1, len(rows) + 1)), {}


def _mirror(start_numbers: list[int], cells: list[list[RoundCell]]) -> _Mirror:
    by_number = dict(zip(start_numbers, cells, strict=True))
    agreeing = returned = coloured = unreturned = 0
    for number, own in by_number.items():
        for column, cell in enumerate(own):
            if cell.opponent not in by_number:
                continue
            reply = by_number[cell.opponent][column]
            if reply is cell or reply.opponent != number:
                unreturned += 1
                continue
            returned += 1
            coloured += cell.colour != reply.colour
            if cell.outcome is reply.outcome:
                agreeing += cell.outcome is Outcome.UNFINISHED or cell.points + reply.points == 1
    return _Mirror(agreeing, returned, coloured, unreturned)
