"""The rows of an event's standings and crosstables, as HTML.

A club's events have hundreds of thousands of cells, which is too many for a template's loops. The
optional end tags and quotes are left out, as they would be a fifth of the bytes.
"""

import posixpath
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from urllib.parse import quote

from markupsafe import Markup, escape

from generator.analysis.events import us_tiebreaks
from generator.analysis.events.crosstable import Cell, Competitor
from generator.model.club import Contest
from generator.model.results import Outcome
from generator.pages.event.pagination import Block
from generator.pages.event.sections import MOST_IN_A_CELL, SectionView, mark_of
from generator.pages.games import RESULT_NAMES, replay_address
from generator.pages.results_as_text import scoreline
from generator.render.links import Links, url
from generator.render.words import Words, trend

_RESULT_CLASSES = {"win": " class=w", "draw": "", "loss": " class=l"}
_DECIMALS = {"SB": 2} | dict.fromkeys(("BH-C1", "BH", "average_place", *us_tiebreaks.CODES), 1)
_SCORES = ("for", "against", "DIFF")


class CrosstableRows:
    """Writes the rows of a section's table. Templates call it as `crosstable_rows`."""

    def __init__(self, words: Words) -> None:
        self._words = words
        links = Links()
        self._link = cache(lambda side: str(links(side)))
        self._points = cache(words.points)
        self._decimal_points = cache(lambda points: words.num(points, 2))
        self._mark = cache(lambda kind: f"<b class={kind}>{words(f'mark.{kind}')}</b>")
        self._results = {
            points: f"<b{_RESULT_CLASSES[kind]}>{words(f'mark.{kind}')}</b>"
            for points, kind in RESULT_NAMES.items()
        }
        self._colours = {c: f"<i>{words(f'colour.short_{c}')}</i>" for c in ("white", "black")}
        self._change_cell = cache(
            lambda n: "<td class=c>" if n is None else f'<td class="c {trend(n)}">{words.signed(n)}'
        )
        self._number_cell: Callable[[str, int], Callable[[float | None], str]] = cache(
            lambda css_class, decimals: cache(
                lambda n: f"<td class={css_class}>{'' if n is None else words.num(n, decimals)}"
            )
        )

    def __call__(self, block: Block) -> Markup:
        """Returns the block's rows as HTML, built column by column."""
        view, part = block.view, slice(block.rows.start, block.rows.stop)
        standings, numbers = view.standings, range(part.start + 1, part.stop + 1)
        lines = standings.competitors[part]
        points = self._points if standings.table.kind.is_two_sided else self._decimal_points
        columns: list[Iterable[str]] = [
            [
                f'<tr id={view.anchor}{number}><td class="n rank">{rank or ""}'
                f"<td class=name>{self._link(line.players)}"
                f'<td class="n figure">{points(line.points)}'
                for number, rank, line in zip(numbers, standings.ranks[part], lines, strict=True)
            ]
        ]
        showings = [view.showings.get(line) for line in lines] if view.showings else []
        if showings:
            columns.append([self._change_cell(one and round(one.change)) for one in showings])
        if view.shows_numbers:
            columns.append([f"<td class=no>{number}" for number in view.labels[part]])
        if view.grid:
            columns.append([self._by_opponent(view, line) for line in lines])
        elif view.rounds:
            columns.append(self._by_round(view, lines, view.pages[part.start]))
        for name in view.measures:
            number_cell = self._number_cell("m", _DECIMALS.get(name, 0))
            cell = partial(self._score_cell, name) if name in _SCORES else number_cell
            columns.append(map(cell, standings.values[name][part]))
        if showings:
            number_cell = self._number_cell("p", 0)
            columns.append([number_cell(one and one.performance) for one in showings])
        if "state" in view.summary:
            states = (escape(line.entry.state) if line.entry else "" for line in lines)
            columns.append([f"<td class=s>{state}" for state in states])
        number_cell = self._number_cell("s", 0)
        if "pre_rating" in view.summary:
            columns.append([number_cell(line.rating) for line in lines])
        if "average_opponent" in view.summary:
            columns.append([number_cell(line.average_opponent) for line in lines])
        return Markup("\n".join(map("".join, zip(*columns, strict=True))))

    def _score_cell(self, name: str, total: float | None) -> str:
        plus = "+" if name == "DIFF" and (total or 0) > 0 else ""
        return f"<td class=m>{plus}{self._points(total or 0)}"

    def _by_round(self, view: SectionView, lines: list[Competitor], page: str) -> list[str]:
        """Returns each row's cells, one for each round. `page` is the address that they are on."""
        paths = {other: _relative_link(page, other) for other in set(view.pages)}
        numbers, labels, pages, anchor = view.numbers, view.labels, view.pages, view.anchor
        results, two_sided = self._results, view.standings.table.kind.is_two_sided
        colours = self._colours["white"], self._colours["black"]
        column_of = {name: index for index, name in enumerate(view.rounds)}
        rows = []
        for line in lines:
            texts = [""] * len(column_of)
            for contest, side, opponent, points in line.cells:
                if not two_sided:
                    text = self._place(contest, side)
                elif contest.played:
                    text = (
                        self._with_replay_link(contest, results[points])
                        if contest.chess
                        else results[points]
                    )
                else:
                    text = self._mark(mark_of(contest, points))
                if opponent and two_sided:
                    n = numbers[opponent]
                    text = f"{text}<a href={paths[pages[n - 1]]}#{anchor}{n}>{labels[n - 1]}</a>"
                    if contest.coloured and (contest.outcome is not Outcome.FORFEIT):
                        text += colours[side]
                    if contest.sides[0].score is not None:
                        text += self._score(contest, side)
                index = column_of[contest.round]
                texts[index] = f"{texts[index]} {text}" if texts[index] else text
            # A quick test of whether any one round can have too many games.
            if len(line.cells) > MOST_IN_A_CELL + len(texts) - texts.count("") - 1:
                self._total_crowded_rounds(texts, line, column_of)
            rows.append(f"<td>{'<td>'.join(texts)}")
        return rows

    def _total_crowded_rounds(
        self, texts: list[str], line: Competitor, column_of: dict[str, int]
    ) -> None:
        """Replaces the text of each round that has too many games with their total."""
        by_round: dict[str, list[Cell]] = {}
        for cell in line.cells:
            by_round.setdefault(cell[0].round, []).append(cell)
        for name, cells in by_round.items():
            if len(cells) > MOST_IN_A_CELL:
                texts[column_of[name]] = self._total(cells)

    def _by_opponent(self, view: SectionView, line: Competitor) -> str:
        """Returns one row's cells in an all-play-all grid, one for each opponent."""
        met: dict[Competitor | None, list[Cell]] = {}
        for cell in line.cells:
            if cell[0].outcome is not Outcome.ABSENT:
                met.setdefault(cell[2], []).append(cell)
        return "".join(
            [
                "<td class=own>" if other is line else self._opponent_cell(met.get(other, ()))
                for other in (*view.numbers, *[None] * len(view.rounds))
            ]
        )

    def _opponent_cell(self, cells: Sequence[Cell]) -> str:
        if len(cells) > MOST_IN_A_CELL:
            return f"<td>{self._total(cells)}"
        marks = [
            self._with_replay_link(contest, self._results[points]) + self._score(contest, side)
            if contest.played
            else self._mark(mark_of(contest, points))
            for contest, side, _, points in cells
        ]
        return f"<td>{''.join(marks)}"

    def _score(self, contest: Contest, side: int) -> str:
        """Returns a game's scores with this side's first, or "" if it has none."""
        if contest.sides[0].score is None:
            return ""
        return f"<small>{scoreline(self._words, contest, side)}</small>"

    def _with_replay_link(self, contest: Contest, mark: str) -> str:
        """Returns a result's mark, linked to the game if it can be replayed."""
        address = contest.chess and replay_address(contest)
        if not address:
            return mark
        return f'<a href="{url(address)}" title="{self._words("replay.link")}">{mark}</a>'

    def _total(self, cells: Sequence[Cell]) -> str:
        """Returns the points of these games and their number, as text."""
        games = sum(cell[0].outcome not in (Outcome.VOID, Outcome.UNFINISHED) for cell in cells)
        points = self._points(sum(cell[3] for cell in cells))
        return str(self._words("event.score", points=points, n=games))

    def _place(self, contest: Contest, side: int) -> str:
        """Returns a side's place in a contest of more than two sides: `2/5`."""
        if not contest.played:
            return self._mark(mark_of(contest, contest.sides[side].points))
        return f"<b>{contest.sides[side].place}</b><i>/{len(contest.sides)}</i>"


def _relative_link(page: str, other: str) -> str:
    """Returns the shortest link from one page of an event to another."""
    if other == page:
        return ""
    return quote(posixpath.relpath(f"/{other}", f"/{posixpath.dirname(page)}"))
