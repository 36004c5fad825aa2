"""Finds the wall charts in a file, and reads them.

A wall chart has a row for each player, and a cell for each round or each opponent. `swiss` and
`all_play_all` read the rows.
"""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from generator.model.problems import Problems, input_error
from generator.model.results import Reading, Understanding
from generator.readers.checks import softened
from generator.readers.containers.sheets import Row, Sheet
from generator.readers.crosstables.matching import WallChart
from generator.readers.crosstables.start_lists import add_crosstables
from generator.readers.crosstables.wall_chart.all_play_all import (
    grid_columns,
    grid_table,
    with_grid_headers,
)
from generator.readers.crosstables.wall_chart.chart_rows import chart_meaning, whole_number
from generator.readers.crosstables.wall_chart.chart_sheets import candidate_sheets
from generator.readers.crosstables.wall_chart.chart_titles import (
    FoundChart,
    date_charts,
    name_charts,
    without_repeats,
)
from generator.readers.crosstables.wall_chart.grid_cells import GRID_HINT, games_in
from generator.readers.crosstables.wall_chart.name_cells import without_number
from generator.readers.crosstables.wall_chart.round_cells import CELL_HINT, names_opponent
from generator.readers.crosstables.wall_chart.swiss import (
    has_first_round,
    round_in_header,
    swiss_tables,
)
from generator.readers.crosstables.wall_chart.unread_results import (
    lists_games,
    report_unread_results,
)
from generator.readers.source import Source

_SAMPLE_ROWS = 400
_HEADER_ROWS = 10
_CHESS_RESULTS_LIMIT = 150
_FAULTS_OF_ONE_GAME = ("bad-cell", "rows-disagree", "unknown-opponent", "self-play")


def recognises(source: Source) -> bool:
    """Returns whether the file's first rows hold a wall chart, or pairings for round 1."""
    for sheet in candidate_sheets(source, _SAMPLE_ROWS):
        if tables := [chart.table for chart in _charts(sheet, source)]:
            return not (all(table.guess for table in tables) and lists_games(sheet, tables))
        if has_first_round(sheet):
            return True
    return False


def read(source: Source, reading: Reading) -> None:
    """Adds each chart's start list and results to `reading`. Raises `InputError` if it has none."""
    for sheet in candidate_sheets(source):
        if charts := _charts(sheet, source):
            break
    else:
        hint = (
            "Give each player a row: number, name, then the rounds in order, such as 12w1 or W12, "
            "where row 12 names this player in return. In a grid the cells are 1, ½ and 0."
        )
        raise input_error("no-chart", source.at(), "this can't be read as a wall chart", hint)
    date_charts(charts, source, reading.problems)
    report_unread_results(sheet, [chart.table for chart in charts], source, reading)
    charts = without_repeats(charts, reading.problems)
    name_charts(charts, source)
    _add_tables([chart.table for chart in charts], reading)


def _add_tables(tables: list[WallChart], reading: Reading) -> None:
    found = Reading(reading.path, results=reading.results, start_lists=reading.start_lists)
    guessed = Problems(table.guess for table in tables if table.guess)
    reading.problems.extend({guess.hint: guess for guess in reversed(guessed)}.values())
    for table in tables:
        _refuse_cut_off_list(table)
        first, last = (table.rows[end].entry.origin for end in (0, -1))
        reading.tables.append(
            Understanding(
                origin=first,
                last_line=last.line,
                layout="wall-chart",
                roles=table.roles,
                is_guess=bool(table.guess),
            )
        )
        for row in table.rows:
            row.report_unread_cells(GRID_HINT if table.all_play_all else CELL_HINT, found.problems)
    add_crosstables(tables, found)
    reading.skipped += found.skipped
    slips = [problem for problem in found.problems if problem.kind in _FAULTS_OF_ONE_GAME]
    reading.problems.extend(softened(slips, found.played))
    reading.problems.extend(p for p in found.problems if p.kind not in _FAULTS_OF_ONE_GAME)


def _charts(sheet: Sheet, source: Source) -> list[FoundChart]:
    headers = [index for index in range(len(sheet)) if _is_header(sheet, index)]
    sheet, headers = with_grid_headers(sheet, headers)
    tables = _headed_tables(sheet, headers, source) or swiss_tables(None, sheet, source)
    headings = set(headers)
    others = [row for index, row in enumerate(sheet) if index not in headings]
    lines = [row.line for row in others]
    charts, position = [], 0
    for table in tables:
        first, last = (table.rows[end].entry.origin.line for end in (0, -1))
        charts.append(FoundChart(table, others[position : bisect_left(lines, first)]))
        position = max(position, bisect_right(lines, last))
    return charts


def _headed_tables(sheet: Sheet, headers: list[int], source: Source) -> list[WallChart]:
    tables: list[WallChart] = []
    bounds = [*headers, len(sheet)]
    reached = 0
    for number, (start, stop) in enumerate(pairwise(bounds)):
        header, rows = sheet[start], sheet[start + 1 : stop]
        found = [grid] if (grid := grid_table(header, rows, source)) else []
        if not found and number >= reached:
            # A header that tops each printed page doesn't end the chart.
            reached = number + 1
            while reached < len(headers) and sheet[headers[reached]].cells == header.cells:
                reached += 1
            rows = sheet[start + 1 : bounds[reached]]
            found = swiss_tables(header, rows, source)
        tables += found
        while found and (beside := _rows_beside([header, *rows], found[0].end_column)):
            header, *rows = beside
            grid = grid_table(header, rows, source)
            found = [grid] if grid else swiss_tables(header, rows, source)
            tables += found
    return tables


def _rows_beside(rows: list[Row], end_column: int) -> list[Row]:
    """Returns the header and rows of a table to the right of a chart's results and totals."""
    header = rows[0].cells
    after = range(end_column, len(header))
    start = next((i for i in after if not header[i] or chart_meaning(header[i]) == "player"), None)
    if start is None or not any(header[start:]):
        return []
    while not any(row.cells[start] for row in rows):
        start += 1
    beside = [Row(row.line, row.cells[start:]) for row in rows if any(row.cells[start:])]
    return beside if _is_header(beside, 0) else []


def _is_header(sheet: Sheet, index: int) -> bool:
    cells = [cell for cell in sheet[index].cells if cell]
    if len(cells) < 2 or any(map(names_opponent, cells)):
        return False
    numbers = [number for number in map(round_in_header, cells) if number is not None]
    meanings = (chart_meaning(cell) for cell in cells if cell.lower() != "p")  # postponed
    if numbers[:1] == [1] and not {"player", "surname"}.isdisjoint(meanings):
        return True
    if numbers[:2] == [1, 2] and not cells[0].startswith("1 "):
        return (
            numbers[2:3] in ([], [3])
            and (round_in_header(cells[0]) is None or round_in_header(cells[1]) == 2)
            and not _is_row_of_places(sheet, index)
        )
    wordy = all(without_number(cell)[0].isalpha() or cell in "#%+=-" for cell in cells[1:])
    below = sheet[index + 1 : index + 1 + len(sheet[index].cells)]
    return wordy and len(set(cells)) > 1 and _heads_grid(sheet[index], below)


def _is_row_of_places(sheet: Sheet, index: int) -> bool:
    """Returns whether a row such as `Catan,1,2,3` holds places, under names further up."""
    cells = sheet[index].cells
    numbered = [column for column, cell in enumerate(cells) if whole_number(cell) is not None]
    if any(map(chart_meaning, cells)) or len(numbered) < 2:
        return False
    if (whole_number(cells[numbered[-1]]) or 0) > len(numbered):
        return True  # the last is a total
    for row in sheet[: min(index, _HEADER_ROWS)]:
        names = {row.cells[column] for column in numbered}
        if len(names) == len(numbered) and all(n[:2].isalpha() for n in names):
            return True
    return False


def _heads_grid(header: Row, below: list[Row]) -> bool:
    """Returns whether names or letters head a grid. The row below mustn't hold more of them."""
    columns = grid_columns(header, below) if below else []
    cells = [below[0].cells[index] for index in columns]
    return len(cells) > 1 and all(len(cell) < 10 or games_in(cell) for cell in cells)


def _refuse_cut_off_list(table: WallChart) -> None:
    highest = max((cell.opponent for row in table.rows for cell in row.cells), default=0)
    if len(table.rows) == _CHESS_RESULTS_LIMIT < highest:
        last = table.rows[-1].entry
        raise input_error(
            "cut-off",
            last.origin,
            f"the list stops after {len(table.rows)} players, but games name number {highest}",
            "On Chess-Results, add &zeilen=99999 to the page's address and save it again.",
            last.spelling,
        )
