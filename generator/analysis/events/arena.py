"""Scores a Lichess arena as Lichess does (docs/methods/events.md)."""

from generator.analysis.events.crosstable import Cell, Competitor
from generator.analysis.events.standings import Standings
from generator.model.club import Event
from generator.model.results import GAME_OUTCOMES

SHORTEST_DRAW = 20
SHORTEST_SECOND_DRAW = 60
SECOND_DRAWS_SINCE = "2020-04-21"
SHORTEST_BERSERK = 14
_PERFORMANCE_STEP = 500


def rank(final: Standings, event: Event) -> None:
    """Gives the competitors their arena points, and the standings each one's sheet as `detail`."""
    sheets = {one: _sheet(one) for one in final.competitors}
    for one, sheet in sheets.items():
        one.points = float(sum(sheet))
    final.rerank(lambda one: (-one.points, -_performance(one)))
    final.detail = sheets


def _games(competitor: Competitor) -> list[Cell]:
    return [cell for cell in competitor.cells if cell[0].outcome in GAME_OUTCOMES]


def _sheet(competitor: Competitor) -> list[int]:
    """Returns the points of each game in turn."""
    sheet, streak, has_drawn = [], 0, False
    for contest, index, _, result in _games(competitor):
        chess = contest.chess
        # With no moves to count, a game is taken to be of full length.
        plies = (chess.plies if chess else 0) or SHORTEST_SECOND_DRAW
        points = round(2 * result) * (2 if streak >= 2 else 1)
        if result == 1 and chess and plies >= SHORTEST_BERSERK:
            points += chess.tags.get(("WhiteBerserk", "BlackBerserk")[index]) == "true"
        elif result == 0.5:
            is_repeated = has_drawn and contest.date >= SECOND_DRAWS_SINCE
            points *= plies >= (SHORTEST_SECOND_DRAW if is_repeated else SHORTEST_DRAW)
        streak = streak + 1 if result == 1 else 0
        has_drawn = result == 0.5 or (has_drawn and result == 0)
        sheet.append(points)
    return sheet


def _performance(competitor: Competitor) -> float:
    """Returns the mean of the opponents' ratings, 500 more for a win and 500 less for a loss."""
    terms = [
        (contest.sides[index - 1].rating or 0) + _PERFORMANCE_STEP * (2 * result - 1)
        for contest, index, _, result in _games(competitor)
    ]
    return sum(terms) / len(terms) if terms else 0
