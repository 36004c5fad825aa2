"""Reports whatever else looks like results in a file that is read for its wall charts."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.model.results import Reading
from generator.readers.containers.sheets import Row, Sheet
from generator.readers.crosstables.matching import PAIRED, WallChart
from generator.readers.crosstables.wall_chart.round_cells import is_lettered_pairing
from generator.readers.source import Source
from generator.text.names import fold

_HINT = (
    "If these are games, put them in a file of their own, which will be read or will say what is "
    "wrong. If not, delete them."
)
_WORD = re.compile(r"[^\W\d_½]{2,}")
_POINTS = r"(?:[01½]|0?[.,]5|1/2)"
_RESULT = re.compile(rf"(?<![^\s(]){_POINTS} ?[-–:] ?{_POINTS}(?![^\s,;).]|[.,][0-9])")
_SCORE = re.compile(r"[0-9½]{1,3} ?[-–:] ?[0-9½]{1,3}")
_GRID_CELL = re.compile(rf"{_POINTS}|[+-]")
_DIAGONAL = re.compile(r"[xX×*]{1,4}")
_PERSON = r"[^\W\d_a-z][^\s\d]*(?: [^\s\d]+){0,2}"
_GAME_LINE = re.compile(
    rf"{_PERSON} (?:[0-9]{{1,3}} ?[-–] ?[0-9]{{1,3}}|beat|drew with|lost to) {_PERSON}"
)
_LONGEST_GAME = 120
_Name = frozenset[str]


def report_unread_results(
    sheet: Sheet, tables: list[WallChart], source: Source, reading: Reading
) -> None:
    """Warns of each run of lines outside the charts that looks like a chart or a list of games.

    A list that only repeats the charts' pairings loses nothing, and passes.
    """
    charts = _Pairings(tables)
    runs: list[list[Row]] = []
    in_run = False
    for row in _other_rows(sheet, tables, source):
        lost = row is not None and (
            _is_chart_row(row)
            or ((_is_game(row) or charts.names_two(row)) and not charts.account_for(row))
        )
        if row and lost:
            if not in_run:
                runs.append([])
            runs[-1].append(row)
        in_run = lost
    for run in runs:
        reading.skipped += len(run)
        subject = (
            f"{len(run)} rows from here look like results, but aren't"
            if len(run) > 1
            else "this looks like a result, but isn't"
        )
        message = f"{subject} read with the file's wall chart"
        reading.problems.warning(
            "unread-results", source.at(run[0].line), message, _HINT, run[0].text
        )


def lists_games(sheet: Sheet, tables: list[WallChart]) -> bool:
    """Returns whether the sheet also has a game to a row, which a grid may only be summing up."""
    return sum(map(_Pairings(tables).names_two, sheet)) > 2


def _other_rows(sheet: Sheet, tables: list[WallChart], source: Source) -> Iterator[Row | None]:
    """Yields the rows and lines that are in no chart, and None for each that is in one."""
    read = Counter(player.entry.origin.line for table in tables for player in table.rows)
    names = {_words(player.entry.spelling) for table in tables for player in table.rows}
    known = {word for name in names for word in name}
    rows_on_line = Counter(row.line for row in sheet)
    for row in sheet:
        # A page may be all on one line, so there only a row's cells show that it is a player's.
        shares_line = rows_on_line[row.line] > read[row.line]
        is_other = shares_line and (_is_game(row) or known.isdisjoint(_words(row.text)))
        yield None if read[row.line] and not is_other else row
    in_cells = {_words(row.text) for row in sheet} if source.page else set()
    for number, text in () if source.is_workbook else source.shown_lines():
        if number not in rows_on_line and text.strip() and _words(text) not in in_cells:
            yield Row(number, [text.strip()])


def _is_chart_row(row: Row) -> bool:
    """Returns whether the row has cells of a Swiss or of a grid."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 1:
        cells = cells[0].split()
        if sum(map(bool, map(_WORD.fullmatch, cells))) > 5:  # a sentence
            return False
    pairings = sum(map(is_lettered_pairing, cells))
    if pairings > 1 or (pairings and len(cells) > 2 and cells[0].rstrip(".").isdecimal()):
        return True
    results = sum(map(bool, map(_GRID_CELL.fullmatch, cells)))
    marked = any(map(_DIAGONAL.fullmatch, cells)) or (cells.count("½") > 1)
    return marked and results > 1 and bool(_WORD.search(row.text))


def _is_game(row: Row) -> bool:
    """Returns whether the row has two names and a result."""
    cells = [cell for cell in row.cells if cell]
    text = " ".join(cells)
    if len(text) > _LONGEST_GAME:
        return False
    named = sum(bool(_WORD.search(cell)) for cell in cells)
    results = sum(bool(_SCORE.fullmatch(cell)) for cell in cells)
    if named > 1 and results:
        return True
    words = _WORD.findall(text)
    if _RESULT.search(text):
        return len(words) > 1 and sum(word[0].isupper() for word in words) > 1
    return len(cells) == 1 and bool(_GAME_LINE.fullmatch(text))


class _Pairings:
    """The pairings of a file's charts, each of which may be listed once more."""

    def __init__(self, tables: list[WallChart]) -> None:
        self._left: Counter[frozenset[_Name]] = Counter()
        self._by_word: dict[str, set[_Name]] = {}
        self._names = {_words(row.entry.spelling) for t in tables for row in t.rows} - {frozenset()}
        for table in tables:
            names = {row.entry.start_number: _words(row.entry.spelling) for row in table.rows}
            for row in table.rows:
                own = names[row.entry.start_number]
                self._by_word.setdefault(max(sorted(own), key=len, default=""), set()).add(own)
                self._left.update(
                    frozenset((own, names[cell.opponent]))
                    for cell in row.cells
                    if cell.outcome in PAIRED and row.entry.start_number < cell.opponent
                    if cell.opponent in names
                )

    def names_two(self, row: Row) -> bool:
        """Returns whether the row has two of the players, and something else, in its cells."""
        cells = [_words(cell) for cell in row.cells if cell]
        return len(cells) > 2 and len(self._names.intersection(cells)) == 2

    def account_for(self, row: Row) -> bool:
        """Returns whether the row names two players with a pairing left, and uses that up."""
        words = _words(row.text)
        pair = frozenset(n for word in words for n in self._by_word.get(word, ()) if n <= words)
        self._left[pair] -= 1
        return self._left[pair] >= 0


def _words(text: str) -> _Name:
    return frozenset(_WORD.findall(fold(text)))
