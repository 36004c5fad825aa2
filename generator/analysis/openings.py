"""Which openings serve a player best and worst. See docs/methods/openings.md."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.analysis.opening_tree import Line, OpeningTree
from generator.analysis.ratings import win_chance
from generator.model.club import Contest, Player

Colour = Literal["white", "black"]
COLOURS: tuple[Colour, Colour] = ("white", "black")
"""In the order of a game's sides."""

RatingsBefore = Callable[[Contest], tuple[float, ...]]
"""The club's rating of each side before a game; empty if it has none."""

RANKED = 5
CHANCE_DEVIATIONS = 1.96
FEWEST_TELLING_GAMES = 5


class Game(NamedTuple):
    """A game from one player's side."""

    contest: Contest
    score: float
    expected: float | None
    lines: tuple[Line, ...]


@dataclass(slots=True, eq=False)
class Opening:
    """One position, and the games in which a player reached it with one colour at one depth."""

    line: Line
    """The move order that the player used most."""
    games: list[Game]
    wins: int
    draws: int
    losses: int
    impact: float

    @property
    def name(self) -> str:
        return self.line.name or self._commonest_tag("Opening") or self._commonest_tag("ECO")

    def _commonest_tag(self, tag: str) -> str:
        values = Counter(
            chess.tags[tag]
            for game in self.games
            if (chess := game.contest.chess) and chess.tags.get(tag, "").strip("?")
        )
        return min(values, key=lambda value: (-values[value], value), default="")

    @property
    def above_expectation(self) -> float | None:
        """Points scored above the Elo expectation, in the games whose ratings are known."""
        gains = [game.score - game.expected for game in self.games if game.expected is not None]
        return math.fsum(gains) if gains else None

    @property
    def could_be_chance(self) -> bool:
        """The score is within what luck gives 19 times in 20; an unrated game counts as even.

        Draws are taken to vary as much as wins and losses do, which errs toward doubt.
        """
        if len(self.games) < FEWEST_TELLING_GAMES:
            return True
        expected = [0.5 if game.expected is None else game.expected for game in self.games]
        surplus = self.wins + self.draws / 2 - math.fsum(expected)
        deviation = math.sqrt(math.fsum(share * (1 - share) for share in expected))
        # Half a point is the continuity correction: scores come in steps.
        return abs(surplus) - 0.5 <= CHANCE_DEVIATIONS * deviation


@dataclass(slots=True, eq=False)
class Ranking:
    """A player's openings with one colour at one depth."""

    colour: Colour
    plies: int
    games: int
    """How many lasted this long."""
    strongest: list[Opening]
    """Best first."""
    weakest: list[Opening]
    """Worst first."""
    notable: list[Opening]
    """Those above and all others reached twice or more, from the highest impact down."""

    @property
    def ranked(self) -> list[Opening]:
        return self.strongest + self.weakest


def _expected_score(contest: Contest, side: int, ratings_before: RatingsBefore) -> float | None:
    # Both ratings come from one source, as a server's scale isn't the club's.
    tagged = [rating for rating in contest.ratings if rating is not None]
    ratings = tagged if len(tagged) == 2 else ratings_before(contest)
    return win_chance(ratings[side], ratings[1 - side]) if ratings else None


def _opening(games: list[Game], plies: int) -> Opening:
    lines = [game.lines[plies - 1] for game in games]
    line = lines[0]
    if lines.count(line) < len(lines):
        orders = Counter(lines)
        line = min(orders, key=lambda order: (-orders[order], order.moves))
    scores = [game.score for game in games]
    wins, draws, losses = scores.count(1.0), scores.count(0.5), scores.count(0.0)
    decisive = wins + losses
    impact = (decisive + draws / 2) * (wins / decisive - 0.5) if decisive else 0.0
    return Opening(line, games, wins, draws, losses, impact)


def _order(opening: Opening, sign: int = 1) -> tuple[float, int, tuple[str, ...]]:
    return -sign * round(opening.impact, 9), -len(opening.games), opening.line.moves


def _rank(games: list[Game], colour: Colour, plies: int) -> Ranking:
    by_position: defaultdict[int, list[Game]] = defaultdict(list)
    for game in games:
        by_position[game.lines[plies - 1].position].append(game)
    repeated = [_opening(group, plies) for group in by_position.values() if len(group) > 1]
    once = [group[0] for group in by_position.values() if len(group) == 1]

    def best(sign: int, score: float) -> list[Opening]:
        # Most deep positions arise once. They tie, so only the first few by move text can rank.
        alike = [game for game in once if game.score == score]
        alike.sort(key=lambda game: game.lines[plies - 1].moves)
        candidates = [_opening([game], plies) for game in alike[:RANKED]]
        candidates += [opening for opening in repeated if sign * opening.impact > 0]
        return sorted(candidates, key=lambda opening: _order(opening, sign))[:RANKED]

    strongest, weakest = best(1, 1), best(-1, 0)
    notable = sorted(dict.fromkeys(repeated + strongest + weakest), key=_order)
    return Ranking(colour, plies, len(games), strongest, weakest, notable)


def rank_openings(
    player: Player, contests: Iterable[Contest], tree: OpeningTree, ratings_before: RatingsBefore
) -> Iterator[Ranking]:
    """A ranking for each colour and each depth that one of the player's played games reached."""
    by_side: tuple[list[Game], list[Game]] = ([], [])
    for contest in contests:
        if contest.chess and (lines := tree.lines(contest.chess)):
            side = 0 if player in contest.sides[0] else 1
            expected = _expected_score(contest, side, ratings_before)
            by_side[side].append(Game(contest, contest.score(side), expected, lines))
    for colour, games in zip(COLOURS, by_side, strict=True):
        for plies in range(1, tree.max_plies + 1):
            games = [game for game in games if len(game.lines) >= plies]
            if not games:
                break
            yield _rank(games, colour, plies)
