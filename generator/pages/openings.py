"""A player's strongest and weakest openings, with the board and the CSV."""

from collections.abc import Iterable, Iterator

from generator.analysis.opening_tree import Line, OpeningTree
from generator.analysis.openings import COLOURS, Ranking, rank_openings
from generator.model.club import Player
from generator.pages import addresses
from generator.pages.diagram import diagram
from generator.pages.files import Export, Page, SiteFile, fixed
from generator.pages.report import Report

DEFAULT_PLIES = 4
COLUMNS = ("colour", "plies", "moves", "epd", "name", "wins", "draws", "losses", "impact")


def files(report: Report) -> Iterator[SiteFile]:
    games = report.opening_games
    tree = OpeningTree(
        (contest.chess for contests in games.values() for contest in contests if contest.chess),
        report.settings.openings.max_plies,
    )
    for player, contests in games.items():
        rankings = list(rank_openings(player, contests, tree, report.ratings_before))
        yield _page(player, len(contests), rankings, tree.root)
        yield Export(addresses.openings_export(player), COLUMNS, _rows(rankings))


def _page(player: Player, games: int, rankings: list[Ranking], root: Line) -> Page:
    # White at the default depth, unless another choice has more to show.
    default = min(rankings, key=lambda r: (not r.ranked, abs(r.plies - DEFAULT_PLIES)))
    first = default.ranked[0] if default.ranked else None
    line = first.line if first else root
    depths = range(1, max(ranking.plies for ranking in rankings) + 1)
    reached = {(ranking.colour, ranking.plies): ranking for ranking in rankings}
    shown = (opening.line for ranking in rankings for opening in ranking.ranked)
    data = {
        "player": player,
        "games": games,
        "colours": COLOURS,
        "depths": depths,
        "choices": [(c, plies, reached.get((c, plies))) for c in COLOURS for plies in depths],
        "default": default,
        "first": first,
        "diagram": diagram(line.fen, line.uci, default.colour),
        "positions": _positions([root, *shown]),
    }
    return Page(addresses.openings(player), "openings.html", data)


def _positions(lines: Iterable[Line]) -> dict[str, tuple[str, str]]:
    """The last move and the FEN of these lines and of all that lead to them, by `Line.key`."""
    positions: dict[str, tuple[str, str]] = {}
    line: Line | None
    for line in lines:
        while line and (key := line.key) not in positions:
            positions[key] = (line.moves[-1] if line.moves else "", line.fen)
            line = line.parent
    return positions


def _rows(rankings: list[Ranking]) -> Iterator[tuple[object, ...]]:
    for ranking in rankings:
        for opening in ranking.notable:
            line = opening.line
            yield (
                *(ranking.colour, ranking.plies, " ".join(line.moves), line.epd, opening.name),
                *(opening.wins, opening.draws, opening.losses, fixed(opening.impact, 4)),
            )
