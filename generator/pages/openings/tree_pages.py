"""The pages on which a player's games, or the whole club's, are walked move by move.

A page holds the first moves. The browser works out every other position from the data scripts.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.analysis.openings.impact import OpeningScore, record
from generator.analysis.openings.opening_book import Book
from generator.analysis.openings.tree import ROOT
from generator.model import addresses
from generator.model.club import Player
from generator.model.sides import COLOURS
from generator.pages.openings import club_tree_data
from generator.pages.openings.diagram import diagram
from generator.pages.openings.filters import period_choices, speed_choices
from generator.pages.openings.repertoires import Repertoire, data_address, repertoires
from generator.pages.openings.shown_lines import ShownLine, shown_line
from generator.pages.player.tabs import player_views
from generator.render.files import WHOLE, Page, Shard, SiteFile
from generator.report import Report


class FirstMove(NamedTuple):
    """A move from the initial position, with the results of its games."""

    name: str
    line: ShownLine
    record: OpeningScore


class FirstLevel(NamedTuple):
    """The initial position of a tree."""

    colour: str
    """The player's; empty in the club's tree."""
    record: OpeningScore
    moves: list[FirstMove]
    """The commonest first."""
    line: ShownLine


def files(report: Report, shard: Shard = WHOLE) -> Iterator[SiteFile]:
    """Yields the trees of the shard's players, and in the first shard the club's with its data."""
    for player in shard.of(list(report.opening_games), lambda player: player.slug):
        yield _player_page(report, player)
    if report.opening_games and shard.number == 0:
        yield from _club_files(report)


def _club_files(report: Report) -> Iterator[SiteFile]:
    book = report.book
    as_white = Repertoire(list(range(len(book.contests))), book.scores, book.expected)
    periods = period_choices([contest.date for contest in book.contests], report.club.updated)
    data = {
        "script": club_tree_data.INDEX,
        "speeds": speed_choices(book.speeds),
        "periods": periods,
        "levels": [_first_level(book, as_white, "")],
        "plies": book.tree.max_plies,
        "diagram": diagram(),
    }
    yield Page(addresses.CLUB_OPENING_TREE, "club_tree.html", data)
    yield from club_tree_data.scripts(book, periods)


def _player_page(report: Report, player: Player) -> Page:
    book = report.book
    by_colour = repertoires(book, player, report.opening_games[player])
    games = [game for repertoire in by_colour for game in repertoire.games]
    levels = [
        _first_level(book, repertoire, colour)
        for repertoire, colour in zip(by_colour, COLOURS, strict=True)
        if repertoire.games
    ]
    data = {
        "player": player,
        "views": player_views(report, player),
        "games": len(games),
        "script": data_address(player),
        "speeds": speed_choices([book.speeds[game] for game in games]),
        "periods": period_choices([book.contests[g].date for g in games], report.club.updated),
        "levels": levels,
        "plies": book.tree.max_plies,
        "diagram": diagram(side=levels[0].colour),
    }
    return Page(addresses.opening_tree(player), "player_tree.html", data)


def _first_level(book: Book, repertoire: Repertoire, colour: str) -> FirstLevel:
    scores_by_line: dict[int, list[float]] = {}
    first_lines = book.tree.paths[repertoire.games, 0].tolist()
    for line, score in zip(first_lines, repertoire.scores, strict=True):
        scores_by_line.setdefault(line, []).append(score)
    moves = [
        FirstMove(book.tree.name(line), shown_line(book, line), _results(scores))
        for line, scores in sorted(scores_by_line.items())
    ]
    moves.sort(key=lambda move: -move.record.games)
    start = shown_line(book, ROOT, colour or "white")
    return FirstLevel(colour, _results(repertoire.scores), moves, start)


def _results(scores: Sequence[float]) -> OpeningScore:
    return record(scores, [None] * len(scores))
