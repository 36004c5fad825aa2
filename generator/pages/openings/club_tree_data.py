"""The data of the club's tree, in small files, so that a reader loads only what they walk through.

static/js/openings/club-tree.js reads them, and describes each.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from generator.analysis.openings.opening_book import Book
from generator.analysis.openings.tree import ROOT, Indexes, OpeningTree
from generator.analysis.openings.visits import Visits, first_visits
from generator.model.dates import Date
from generator.pages.games import replay_address
from generator.pages.openings.filters import DateRange
from generator.render.files import Script

_FOLDER = "data/opening-tree/"
INDEX = f"{_FOLDER}index.js"
VISITS_PER_FILE = 5000
"""About 50 kB. A position is never split, so one of the first few may take more."""
GAMES_PER_FILE = 250


def scripts(book: Book, periods: Sequence[DateRange]) -> Iterator[Script]:
    """Yields the files of positions, the files of games and their index."""
    tree = book.tree
    visits = first_visits(tree)
    number = _numbers_by_branch(tree, visits)
    visits = visits._replace(position=number[visits.position])
    order = np.lexsort((visits.game, tree.move[visits.next_line], visits.ply, visits.position))
    visits = Visits._make(column[order] for column in visits)
    starts = np.unique(visits.position[::VISITS_PER_FILE]).tolist()
    bounds = [*np.searchsorted(visits.position, starts).tolist(), len(order)]
    for part, (start, stop) in enumerate(pairwise(bounds)):
        in_part = Visits._make(column[start:stop] for column in visits)
        yield _script(f"positions/{part}", _passages(tree, in_part, number))
    for part, start in enumerate(range(0, len(book.contests), GAMES_PER_FILE)):
        games = [
            (game.sides[0].name, game.sides[1].name, game.date, replay_address(game))
            for game in book.contests[start : start + GAMES_PER_FILE]
        ]
        yield _script(f"games/{part}", games)
    sizes = {"plies": tree.max_plies, "starts": starts, "gamesPerFile": GAMES_PER_FILE}
    yield _script("index", {**sizes, **_kinds(book, periods)})


def _script(name: str, value: object) -> Script:
    address = f"{_FOLDER}{name}.js"
    return Script(address, address, value)


def _numbers_by_branch(tree: OpeningTree, visits: Visits) -> Indexes:
    """Numbers each line's position, so that those of one branch mostly share a file."""
    place_by_moves = np.argsort(np.lexsort(tree.paths.T[::-1]))
    in_order = visits.position[np.lexsort((visits.ply, place_by_moves[visits.game]))]
    positions, first_seen = np.unique(in_order, return_index=True)
    number = np.zeros_like(tree.parent)
    number[positions] = np.argsort(np.argsort(first_seen))
    return number[tree.position_at_any_ply]


def _passages(tree: OpeningTree, visits: Visits, number: Indexes) -> dict[str, object]:
    """Joins the sorted visits that have the same position, ply and move."""
    keys = np.stack((visits.position, visits.ply, tree.move[visits.next_line]))
    firsts = np.flatnonzero(np.diff(keys, prepend=-1).any(axis=0))
    position, line = visits.position[firsts], visits.next_line[firsts]
    moves, move = np.unique(tree.move[line], return_inverse=True)
    named, name = np.unique(np.where(tree.named[line] == line, line, ROOT), return_inverse=True)
    game_gaps = np.diff(visits.game, prepend=0)
    game_gaps[firsts] = visits.game[firsts]
    return {
        "moves": [" ".join(tree.moves[index]).strip() for index in moves.tolist()],
        "names": [tree.names[index] for index in named.tolist()],
        "positionGaps": np.diff(position, prepend=0).tolist(),
        "ply": visits.ply[firsts].tolist(),
        "move": move.tolist(),
        "ahead": np.where(line == ROOT, 0, number[line] - position).tolist(),
        "name": name.tolist(),
        "count": np.diff(firsts, append=len(visits.game)).tolist(),
        "gameGaps": game_gaps.tolist(),
    }


def _kinds(book: Book, periods: Sequence[DateRange]) -> dict[str, object]:
    """Sorts the games into the few kinds that the filters and the scores can tell apart."""
    date_by_periods: dict[tuple[bool, ...], Date] = {}

    @cache
    def stand_in(date: Date) -> Date:
        """Returns the first date that was in the same periods."""
        within = tuple(period.first <= date <= period.last for period in periods)
        return date_by_periods.setdefault(within, date)

    dates = [stand_in(contest.date) for contest in book.contests]
    kinds: dict[tuple[float, str, Date], int] = {}
    facts = zip(book.scores, book.speeds, dates, strict=True)
    kind = [kinds.setdefault(one, len(kinds)) for one in facts]
    return {"kinds": list(kinds), "kind": kind}
