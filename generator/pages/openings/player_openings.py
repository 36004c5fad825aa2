"""A player's strongest and weakest openings, with the board, the games and the CSV."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from generator.analysis.openings.impact import Openings, OpeningScore, rank_openings, record
from generator.analysis.openings.opening_book import Book
from generator.analysis.openings.tree import ROOT
from generator.model import addresses
from generator.model.club import Player
from generator.model.sides import COLOURS
from generator.pages.openings.filters import period_choices, speed_choices
from generator.pages.openings.mistakes_page import games_with
from generator.pages.openings.repertoires import Repertoire, data_script, repertoires
from generator.pages.openings.shown_lines import ShownLine, line_diagram, numbered, shown_line
from generator.pages.player.tabs import player_views
from generator.render.files import WHOLE, Export, Page, Shard, SiteFile, fixed
from generator.report import Report

DEFAULT_PLIES = 4
COLUMNS = ("colour", "plies", "moves", "epd", "name", "wins", "draws", "losses", "impact")


class Card(NamedTuple):
    """One of a player's strongest or weakest openings."""

    name: str
    line: ShownLine
    impact: float
    record: OpeningScore


# Fills the <template> that the browser copies for each card.
_BLANK = Card(
    "", ShownLine(ROOT, "", "", "", ""), 0, OpeningScore(0, 0, 0, None, could_be_chance=False)
)


def files(report: Report, shard: Shard = WHOLE) -> Iterator[SiteFile]:
    """Yields the openings page, its data script and its CSV for each player of the shard."""
    games_by_player = shard.of(list(report.opening_games.items()), lambda one: one[0].slug)
    if not games_by_player:
        return
    book = report.book
    players = {player: repertoires(book, player, games) for player, games in games_by_player}
    all_repertoires = [repertoire for by_colour in players.values() for repertoire in by_colour]
    table = rank_openings(
        book.tree,
        np.repeat(np.arange(len(all_repertoires)), [len(one.games) for one in all_repertoires]),
        np.array([game for one in all_repertoires for game in one.games]),
        np.array([score for one in all_repertoires for score in one.scores]),
    )
    bounds = np.searchsorted(
        table.repertoire, range(0, len(all_repertoires) + 1, len(COLOURS))
    ).tolist()
    for (player, by_colour), start, stop in zip(players.items(), bounds, bounds[1:], strict=False):
        player_table = Openings._make(column[start:stop] for column in table)
        script = data_script(book, player, by_colour)
        yield _page(report, player, by_colour, player_table, script.address)
        yield script
        yield Export(addresses.openings_export(player), COLUMNS, _export_rows(book, player_table))


def _page(
    report: Report, player: Player, by_colour: list[Repertoire], table: Openings, script: str
) -> Page:
    """Returns the page, showing one colour and depth. The browser ranks the other choices."""
    book = report.book
    games = [game for repertoire in by_colour for game in repertoire.games]
    depth = int(np.count_nonzero(book.tree.paths[games].any(axis=0)))
    side, plies = _default_choice(table, by_colour, depth)
    repertoire = by_colour[side]
    chosen = (table.repertoire % len(COLOURS) == side) & (table.plies == plies)
    rows = sorted(np.flatnonzero(chosen & (table.rank != 0)), key=lambda row: abs(table.rank[row]))
    lines = book.tree.paths[repertoire.games, plies - 1]
    reached = book.tree.position[lines]

    def card(line: int, impact: float) -> Card:
        matching = np.flatnonzero(reached == book.tree.position[line]).tolist()
        results = record(
            [repertoire.scores[n] for n in matching], [repertoire.expected[n] for n in matching]
        )
        return Card(book.tree.name(line), shown_line(book, line, COLOURS[side]), impact, results)

    cards = list(map(card, table.line[rows].tolist(), table.impact[rows].tolist()))
    strongest, weakest = ([card for card in cards if sign * card.impact > 0] for sign in (1, -1))
    first = next(iter(strongest + weakest), None)
    mistakes = report.mistakes.get(player, [])
    data = {
        "player": player,
        "views": player_views(report, player),
        "games": len(games),
        "script": script,
        "depths": range(1, depth + 1),
        "speeds": speed_choices([book.speeds[game] for game in games]),
        "periods": period_choices([book.contests[g].date for g in games], report.club.updated),
        "colour": COLOURS[side],
        "plies": plies,
        "games_at_depth": int(np.count_nonzero(lines)),
        "strongest": strongest,
        "weakest": weakest,
        "first": first,
        "blank": _BLANK,
        "mistakes": mistakes,
        "mistake_games": games_with(mistakes),
        "costliest": mistakes and numbered([mistakes[0].played], len(mistakes[0].moves)),
        "diagram": line_diagram(book, first.line if first else None, COLOURS[side]),
    }
    return Page(addresses.openings(player), "openings.html", data)


def _default_choice(table: Openings, by_colour: list[Repertoire], depth: int) -> tuple[int, int]:
    """Returns the side and plies nearest the default depth with a ranked opening, White first."""
    ranked = table.rank != 0
    sides = table.repertoire[ranked] % len(COLOURS)
    choices = set(zip(sides.tolist(), table.plies[ranked].tolist(), strict=True))
    return min(
        choices,
        key=lambda choice: (abs(choice[1] - DEFAULT_PLIES), choice),
        default=(0 if by_colour[0].games else 1, min(DEFAULT_PLIES, depth)),
    )


def _export_rows(book: Book, table: Openings) -> Iterator[tuple[object, ...]]:
    tree = book.tree
    return zip(
        [COLOURS[side] for side in (table.repertoire % len(COLOURS)).tolist()],
        table.plies.tolist(),
        map(tree.text, table.line.tolist()),
        tree.epds(table.line),
        map(tree.names.__getitem__, tree.named[table.line].tolist()),
        table.wins.tolist(),
        table.draws.tolist(),
        table.losses.tolist(),
        map(cache(partial(fixed, decimals=4)), table.impact.tolist()),
        strict=True,
    )
