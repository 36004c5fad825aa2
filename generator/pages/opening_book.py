"""The club's standard games and their tree, worked out once for the pages that show openings."""

from functools import cached_property
from typing import NamedTuple

from generator.analysis.opening_families import Families
from generator.analysis.opening_tree import OpeningTree
from generator.analysis.openings import expected_score
from generator.pages.diagram import Diagram, diagram
from generator.pages.report import Report, per_report

ANALYSIS = "https://lichess.org/analysis/pgn/"


class ShownLine(NamedTuple):
    """A line as a page shows it, and as its board plays it."""

    number: int
    key: str
    """`e2e4-e7e5`: stable between builds, and safe in an address."""
    text: str
    """`1. e4 e5 2. Nf3`."""
    steps: str
    """Each move's SAN, change and state (see `OpeningTree.states`), joined by `|`."""
    analysis: str
    """Its address on Lichess's analysis board."""


class Book:
    """A game is known by its place in `contests`, which is its place in the tree too."""

    def __init__(self, report: Report) -> None:
        wanted = {contest for games in report.opening_games.values() for contest in games}
        self.contests = [contest for contest in report.club.contests if contest in wanted]
        self.place = {contest: place for place, contest in enumerate(self.contests)}
        games = [contest.chess for contest in self.contests if contest.chess]
        self.tree = OpeningTree(games, report.settings.openings.max_plies)
        self.speeds = [game.speed for game in games]
        self.scores = [contest.score(0) for contest in self.contests]
        """White's, as `expected` is."""
        self.expected = [expected_score(c, report.ratings_before) for c in self.contests]

    @cached_property
    def families(self) -> Families:
        return Families(self.tree)

    def shown(self, line: int, colour: str = "white") -> ShownLine:
        tree = self.tree
        path = tree.path(line)
        moves = [tree.moves[move] for move in tree.move[path].tolist()]
        states, state_of = tree.states
        steps = zip(moves, state_of[path].tolist(), strict=True)
        sans = [san for san, _ in moves]
        plain = "_".join([san.rstrip("+#") for san in sans])
        return ShownLine(
            line,
            "-".join([change.partition(",")[0] for _, change in moves]),
            " ".join([san if n % 2 else f"{n // 2 + 1}. {san}" for n, san in enumerate(sans)]),
            "|".join([f"{san} {change} {states[state]}" for (san, change), state in steps]),
            f"{ANALYSIS}{plain}?color={colour}",
        )

    def diagram(self, line: ShownLine | None, colour: str = "white") -> Diagram:
        """The position after a line, or the initial one."""
        if line is None:
            return diagram(side=colour)
        return diagram(self.tree.fen(line.number), line.key.rpartition("-")[2], colour)


book_of = per_report(Book)
