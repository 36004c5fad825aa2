"""Splits an event's tables and lists of games into pages of a bounded size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import quote

from generator.analysis.events.crosstable import Competitor
from generator.model.club import Contest, Event, Kind, Partners
from generator.model.dates import Date
from generator.pages.event.bracket import MOST_COLUMNS
from generator.pages.event.sections import MOST_IN_A_CELL, MOST_ROUNDS, SectionView
from generator.render.files import TablePage, paged

PAGE_BYTES = 380_000
MOST_TO_PLAY = 300
PORTRAIT_COLUMNS = 13
"""A table with more columns than this after the points is printed in landscape."""
# The most bytes of HTML that each thing takes, not counting the names in it.
_HEADING, _ROW, _COLUMN, _MARK = 1600, 130, 30, 66
_GAME, _SIDE, _NAME, _REPLAY, _SET = 100, 45, 45, 70, 12
_MOST_TIES = 2**MOST_COLUMNS


class ResultGroup(NamedTuple):
    """The results of one round or day."""

    round: str
    day: Date
    is_dated: bool
    """Whether they were on several days, so that each shows its own."""
    games: list[Contest]


class Block(NamedTuple):
    """The part of a section that is on one page: rows of its table, or some of its games."""

    view: SectionView
    rows: range
    games: Sequence[Contest]

    @property
    def ranked(self) -> list[tuple[int, int | None, Competitor]]:
        """Each of its rows, with its number and its rank."""
        final = self.view.standings
        return [(row + 1, final.ranks[row], final.competitors[row]) for row in self.rows]

    @property
    def groups(self) -> list[ResultGroup]:
        """Its games by round, or else by day."""
        by_round = 0 < len(self.view.section.rounds) <= MOST_ROUNDS
        found = []
        for key, group in groupby(self.games, attrgetter("round" if by_round else "date")):
            games = list(group)
            days = {game.date for game in games if not game.date_is_assumed}
            is_dated = len(days) > 1
            day = key if not by_round else "" if is_dated else next(iter(days), "")
            found.append(ResultGroup(key * by_round, day, is_dated, games))
        return found


@dataclass
class EventPage:
    """What one page of an event shows."""

    blocks: list[Block] = field(default_factory=list)
    corrected: Sequence[Contest] = ()

    @property
    def _tables(self) -> list[SectionView]:
        return [block.view for block in self.blocks if block.rows]

    @property
    def is_wide(self) -> bool:
        """Whether the page is printed in landscape."""
        # A column of a grid holds one letter, and is about half as wide as the others.
        return any(
            view.grid * len(view.numbers) / 2
            + len(view.rounds + view.measures + view.summary)
            + 2 * bool(view.showings)
            > PORTRAIT_COLUMNS
            for view in self._tables
        )

    @property
    def choices(self) -> list[str]:
        """The groups of columns that a reader can show alone; empty if there is no choice."""
        views = self._tables
        present = {
            "results": any(view.grid or view.rounds for view in views),
            "measures": any(
                view.measures and view.standings.table.kind.is_two_sided for view in views
            ),
            "summary": any(view.summary for view in views),
        }
        choices = [name for name, shown in present.items() if shown]
        return choices if present["results"] and len(choices) > 1 else []

    @property
    def keys(self) -> list[str]:
        """The notes on how to read the cells, as catalogue keys under `cells`."""
        keys: dict[str, None] = {}
        for view in self._tables:
            table = view.standings.table
            if view.grid:
                keys["grid"] = None
            elif view.rounds:
                keys["rounds" if table.kind.is_two_sided else "places"] = None
                if any(contest.coloured for contest in table.section.contests):
                    keys["colours"] = None
            if (view.grid or view.rounds) and _has_replays(view):
                keys["replays"] = None
        return list(keys)

    @property
    def marks(self) -> list[str]:
        """The marks that the page must explain, as catalogue keys under `mark`."""
        return sorted({mark for view in self._tables for mark in view.marks})

    @property
    def tiebreaks(self) -> list[str]:
        """The codes of the tie-breaks that have a column."""
        codes = (code for view in self._tables for code in view.measures if code.isupper())
        return list(dict.fromkeys(codes))

    @property
    def ranks_by_tiebreaks(self) -> bool:
        """Whether any table is ranked by its tie-breaks, not by the source's ranks."""
        return not all(view.standings.source_ranks for view in self._tables)

    @property
    def uses_unplayed_rules(self) -> bool:
        """Whether the rules for unplayed rounds affect a Buchholz score on the page."""
        return any("BH" in view.standings.values and view.marks for view in self._tables)


def paginate(event: Event, views: list[SectionView], address: str) -> list[TablePage[EventPage]]:
    """Splits an event into pages: tables first, then lists of games, then corrections.

    Each `TablePage` has one `EventPage` as its only row. It also fills in each view's `pages`.
    """
    paginator = _Paginator()
    # A link to a row on another page holds the event's address.
    mark_size = _MARK + len(quote(event.slug)) + len("/source-order/page/100.html")
    for view in views:
        for page, rows in paginator.place(_row_sizes(view, mark_size), _heading_size(view)):
            page.blocks.append(Block(view, rows, ()))
    for view in views:
        for page, rows in paginator.place(_game_sizes(view.games), _HEADING):
            page.blocks.append(Block(view, range(0), view.games[rows.start : rows.stop]))
    tables = [view.standings.table for view in views]
    corrected = [c for t in tables if t.corrected for c in t.section.contests if c.correction]
    for page, rows in paginator.place(_game_sizes(corrected), 0):
        page.corrected = corrected[rows.start : rows.stop]
    table_pages = list(paged(paginator.pages, address, 1))
    for table_page in table_pages:
        for block in table_page.rows[0].blocks:
            block.view.pages.extend([table_page.address] * len(block.rows))
    return table_pages


class _Paginator:
    """Fills one page after another, up to `PAGE_BYTES` each."""

    def __init__(self) -> None:
        self.pages = [EventPage()]
        self._used = 0

    def place(self, sizes: list[int], heading_size: int) -> Iterator[tuple[EventPage, range]]:
        """Takes items' sizes in bytes, and yields each page with the range of items put on it.

        The items are split only if no single page can hold them all.
        """
        if not sizes:
            return
        whole = heading_size + sum(sizes)
        if self._used and (whole if whole <= PAGE_BYTES else heading_size + sizes[0]) > self._room:
            self._new_page()
        self._used += heading_size
        start = 0
        for index, size in enumerate(sizes):
            if size > self._room and index > start:
                yield self.pages[-1], range(start, index)
                self._new_page()
                start, self._used = index, heading_size
            self._used += size
        yield self.pages[-1], range(start, len(sizes))

    @property
    def _room(self) -> int:
        return PAGE_BYTES - self._used

    def _new_page(self) -> None:
        self.pages.append(EventPage())
        self._used = 0


def _has_replays(view: SectionView) -> bool:
    return any(c.chess and c.chess.moves for c in view.standings.table.section.contests)


def _heading_size(view: SectionView) -> int:
    opponents = len(view.numbers) if view.grid else 0
    section = view.section
    waiting = sum(
        _GAME + sum(map(_link_size, game.sides)) for game in section.to_play[:MOST_TO_PLAY]
    )
    ties = section.contests[-_MOST_TIES:] if section.kind is Kind.KNOCKOUT else []
    bracket = 2 * sum(_game_sizes(ties))
    return _HEADING + _COLUMN * (opponents + len(view.rounds)) + waiting + bracket


def _row_sizes(view: SectionView, mark_size: int) -> list[int]:
    """Returns the most bytes that each row of the table takes."""
    if view.league:
        return view.league.sizes()
    columns = len(view.rounds) + (len(view.numbers) if view.grid else 0)
    figures = len(view.measures) + len(view.summary) + 2
    fixed = _ROW + _COLUMN * figures + len("<td></td>") * columns
    most_marks = MOST_IN_A_CELL * columns
    per_mark = (_COLUMN if view.grid else mark_size) + _REPLAY * _has_replays(view)
    per_mark += _COLUMN * ("for" in view.standings.values)
    if not columns:  # An arena's row has a mark for each game, and a ladder's a step.
        fixed, most_marks, per_mark = fixed + _HEADING // 4, len(view.games), _COLUMN
    # The summary of a table that is in another order than its source's has rows of its own.
    copies = 1 + bool(view.source_order)
    return [
        copies * (fixed + _link_size(line.players)) + per_mark * min(len(line.cells), most_marks)
        for line in view.numbers
    ]


def _game_sizes(contests: Sequence[Contest]) -> list[int]:
    """Returns the most bytes that each takes, with the heading of a round or day that it begins."""
    sizes, before = [], ("", "")
    link_size = cache(_link_size)
    for contest in contests:
        sides = contest.sides
        size = _GAME + _SET * len(sides[0].sets) + _SIDE * len(sides) * (1 + (len(sides) > 2))
        for side in sides:
            size += link_size(side.players)
        if contest.chess:
            size += _REPLAY
        if text := contest.game_title + (contest.correction.note if contest.correction else ""):
            size += 2 * len(text.encode())
        if before != (before := (contest.round, contest.date)):
            size += 2 * _GAME + len(contest.round.encode())
        sizes.append(size)
    return sizes


def _quoted_length(slug: str) -> int:
    return len(slug if slug.isascii() else quote(slug))


def _link_size(side: Partners) -> int:
    return sum(_NAME + _quoted_length(player.slug) + len(player.name.encode()) for player in side)
