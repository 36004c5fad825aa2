"""Reads an all-play-all grid: a cell has the points of its row's player against its column's."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from string import ascii_uppercase

from generator.readers.containers.sheets import Row, Sheet
from generator.readers.crosstables.matching import ChartRow, RoundCell, WallChart
from generator.readers.crosstables.wall_chart.chart_rows import (
    chart_meaning,
    column_roles,
    player_columns,
    player_entries,
    whole_number,
)
from generator.readers.crosstables.wall_chart.grid_cells import GridGame, games_in, read_grid
from generator.readers.crosstables.wall_chart.grid_guesses import guess_warning
from generator.readers.crosstables.wall_chart.name_cells import without_number
from generator.readers.crosstables.wall_chart.round_cells import is_lettered_pairing
from generator.readers.source import Source

_DIAGONAL_MARK = re.compile(r"[xX×*#\\■█•●]{1,5}")
_TEAMS = re.compile(r"\b(?:teams?|mannschaft|[eé]quipes?|equipos?|squadra)\b", re.IGNORECASE)
_MARKS = {"", "w", "l", "d", "win", "won", "loss", "lost", "draw", "drew"}
_TALLY = re.compile(r"head.?to.?head|h2h", re.IGNORECASE)


def with_grid_headers(sheet: Sheet, headers: list[int]) -> tuple[Sheet, list[int]]:
    """Puts a header above each grid that has only a marked diagonal to show for one."""
    known = set(headers)
    rows: Sheet = []
    found: list[int] = []
    reached = 0
    for index, row in enumerate(sheet):
        if index in known:
            found.append(len(rows))
        elif index >= reached and (columns := _marked_diagonal(sheet, index)):
            reached = index + len(columns)
            if known.isdisjoint(range(index - columns.start, index)):
                numbers = [
                    str(columns.index(i) + 1) if i in columns else "" for i in range(len(row.cells))
                ]
                found.append(len(rows))
                rows.append(Row(row.line, numbers))
        rows.append(row)
    return rows, found


def _marked_diagonal(sheet: Sheet, index: int) -> range:
    """Returns the columns of three or more equal marks that run down and right from this row."""
    cells = sheet[index].cells
    first = next((i for i, text in enumerate(cells) if _DIAGONAL_MARK.fullmatch(text)), 0)
    if not first:
        return range(0)
    size = 0
    for row in sheet[index : index + len(cells) - first]:
        if row.cells[first + size] != cells[first] or row.cells.count(cells[first]) > 1:
            break
        size += 1
    return range(first, first + size) if size > 2 else range(0)


def grid_columns(header: Row, rows: list[Row]) -> list[int]:
    """Returns the columns whose headers stand for players, by number, letter or name."""
    cells = header.cells
    for labels in (map(str, range(1, len(cells) + 1)), ascii_uppercase):
        found: list[int] = []
        for label in labels:
            after = range(found[-1] + 1 if found else 0, len(cells))
            column = next((i for i in after if _has_label(cells[i], label)), None)
            if column is None or (found and any(cells[found[-1] + 1 : column])):
                break
            found.append(column)
        if len(found) > 1:
            return found
    return list(_named_columns(header, rows))


def grid_table(header: Row, rows: list[Row], source: Source) -> WallChart | None:
    """Returns the rows as a chart, or None unless they have results round a diagonal."""
    starts = grid_columns(header, rows)
    if len(starts) < 2:
        return None
    span = min(after - before for before, after in pairwise(starts))
    game_columns = range(starts[0], min(starts[-1] + span, len(header.cells)))
    with_text = [row for row in rows[: 2 * len(starts)] if any(row.cells[: starts[0]])]
    columns = player_columns(header, with_text[: len(starts)], game_columns)
    if not columns:
        return None
    if {row.cells[columns["player"]].lower() for row in with_text} <= _MARKS:
        return None  # a column for each person, holding won and lost
    texts_below = (row.cells[i] for row in rows[: 2 * len(starts)] for i in game_columns)
    if sum(map(is_lettered_pairing, texts_below)) > 1:
        return None  # a Swiss, whose rounds are numbered too
    named = _player_rows(rows, columns["player"], game_columns)
    # Below the last player, a row with results is kept so that it is reported; a note is not.
    named[len(starts) :] = [
        row
        for row in named[len(starts) :]
        if any(row.cells[i] for i in game_columns)
        and all(games_in(row.cells[i]) is not None for i in game_columns)
        if not row.cells[columns["player"]].lower().startswith("total")
    ]
    legs = _legs(header, named, starts)
    for start_numbers in _numberings(header, named, starts):
        texts = {
            (start_number, other): " ".join(
                text for leg in legs for text in row.cells[start + leg : start + leg + span]
            ).strip()
            for row, start_number in zip(named, start_numbers, strict=True)
            for other, start in enumerate(starts, 1)
        }
        corner = " ".join(header.cells[: starts[0]])
        reading = read_grid(texts, corner, source.options.values == "low-scores")
        if reading is None or (reading.own_scoring and _TALLY.search(f"{source.part} {corner}")):
            continue
        if reading.guess == "scores" and len(named) != len(starts):
            continue
        table = WallChart(all_play_all=True, own_scoring=reading.own_scoring)
        table.roles = column_roles(header, columns, game_columns)
        for entry in player_entries(named, start_numbers, columns, source):
            pairs = [(entry.start_number, other) for other in range(1, len(starts) + 1)]
            cells = [c for p in pairs for c in _cells(texts[p], p[1], reading.games.get(p, []))]
            shown = replace(entry, total=None) if reading.own_scoring else entry
            table.rows.append(ChartRow(shown, cells))
        table.end_column = game_columns.stop
        of_teams = "player" not in map(chart_meaning, header.cells) and _TEAMS.search(corner)
        table.guess = guess_warning(table, reading, texts, bool(of_teams), source)
        return table
    return None


def _legs(header: Row, rows: list[Row], starts: list[int]) -> list[int]:
    """Returns how far right each leg's columns stand, where the same rows have several."""
    labels = header.cells[starts[0] : starts[-1] + 1]
    legs = [0]
    for column in range(starts[-1] + 1, len(header.cells)):
        words = (row.cells[column] for row in rows if row.cells[column][:1].isalpha())
        if any(games_in(word) is None and not _DIAGONAL_MARK.fullmatch(word) for word in words):
            break  # the names of another grid
        if header.cells[column : column + len(labels)] == labels:
            legs.append(column - starts[0])
    return legs


def _player_rows(rows: list[Row], name_column: int, games: range) -> list[Row]:
    """Returns the rows with a name. A second game on the next line is put into the row above."""
    named: list[Row] = []
    second_lines: dict[int, Row] = {}
    for above, row in zip([None, *rows], rows, strict=False):
        if row.cells[name_column]:
            named.append(row)
        elif above and above.cells[name_column] and not any(row.cells[:name_column]):
            second_lines[len(named) - 1] = row
    if second_lines.keys() <= {len(named) - 1}:  # only the columns' totals
        return named
    for index, row in second_lines.items():
        cells = list(named[index].cells)
        for column in games:
            cells[column] = f"{cells[column]} {row.cells[column]}".strip()
        named[index] = Row(named[index].line, cells)
    return named


def _has_label(header: str, label: str) -> bool:
    return header.upper() == label or str(whole_number(header)) == label


def _named_columns(header: Row, rows: list[Row]) -> dict[int, int]:
    """Returns, for each column that is headed by a player's name, that player's row."""
    best: dict[int, int] = {}
    width = len(header.cells)
    for index in range(min(width, 4)):
        rows_by_form: dict[str, list[int]] = {}
        for number, row in reversed(list(enumerate(rows[:width]))):
            for form in _short_forms(row.cells[index]):
                rows_by_form.setdefault(form, []).append(number)
        found: dict[int, int] = {}
        taken: set[int] = set()
        for column in range(index + 1, width):
            fitting = rows_by_form.get(" ".join(_words(header.cells[column])), [])
            while fitting and fitting[-1] in taken:
                fitting.pop()
            if fitting:
                found[column] = fitting[-1]
                taken.add(fitting[-1])
        best = max(best, found, key=len)
    if len(best) < 2:
        return {}
    # Where most headers are in the rows' order, the others are nicknames or misspelt.
    ((first, aligned),) = Counter(column - row for column, row in best.items()).most_common(1)
    if first > 0 and (aligned == len(best) or aligned > max(0.7 * len(best), 10)):
        count = sum(sum(map(bool, row.cells)) > 1 for row in rows[: width - first])
        last = max(max(best), first + count - 1)
        return {column: column - first for column in range(first, last + 1)}
    return best


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", without_number(name).casefold())


@lru_cache(maxsize=1 << 13)
def _short_forms(name: str) -> set[str]:
    words = _words(name)
    if not words or not words[0][0].isalpha():
        return set()
    initials = [word[0] for word in words]
    first, last = words[0], words[-1]
    return {
        *words,
        *map(" ".join, (words, words[::-1], initials, (first, last[0]), (first[0], last))),
        "".join(initials),
        first[:3],
        last[:3],
    }


def _numberings(header: Row, rows: list[Row], starts: list[int]) -> Iterator[list[int]]:
    """Yields each possible list of the rows' start numbers, which count the grid's columns."""
    in_order = list(range(1, len(rows) + 1))
    by_name = {
        row: starts.index(c) + 1 for c, row in _named_columns(header, rows).items() if c in starts
    }
    if sorted(by_name) == list(range(len(rows))):
        yield [by_name[row] for row in range(len(rows))]
        return
    columns = [[whole_number(row.cells[index]) or 0 for row in rows] for index in range(starts[0])]
    if columns and len(set(columns[0]) & set(range(1, len(starts) + 1))) == len(rows):
        yield columns[0]
    yield in_order
    yield from (numbers for numbers in columns if sorted(numbers) == in_order)


def _cells(text: str, opponent: int, games: list[GridGame] | None) -> list[RoundCell]:
    if games is None:
        return [RoundCell(text, opponent, None, opponent=opponent)]
    return [
        RoundCell(text, opponent, game.outcome, game.points, opponent, game.colour, sets=game.sets)
        for game in games
    ]
