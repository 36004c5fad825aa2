"""Reads what a table's rows say of team matches: teams, boards, and results with no players."""

from generator.model.results import Outcome, Result
from generator.model.teams import Board, TeamResult
from generator.readers.containers.sheets import Row
from generator.readers.tables.columns import Column
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.plan import Plan
from generator.text.entrants import is_defaulted, is_nobody
from generator.text.numbers import parse_number, parse_whole
from generator.text.result_words import UNFINISHED, parse_result
from generator.text.scorelines import parse_sets


class TeamRows:
    """Follows the matches of one table from row to row."""

    def __init__(self, plan: Plan, harvest: Harvest, boards: Column | None) -> None:
        self._plan, self._harvest, self._boards = plan, harvest, boards
        self._columns = [*plan["team1"], *plan["team2"]]
        self._has_home = any(column.has("home") for column in self._columns)
        self._is_away_first = any(column.has("home") for column in plan["team2"])
        self._teams_above: tuple[str, ...] = ()
        self._number_above = 0

    def board(self, row: Row, named: tuple[str, ...]) -> tuple[Board | None, tuple[str, ...]]:
        """Returns the row's board if it has two teams, and the team of each side of the row.

        `named` are the teams in the row itself.
        """
        cell = row.cells[self._boards.index] if self._boards else ""
        number = parse_whole(cell.partition(" ")[0].rstrip(".")) or 0
        teams = named
        if not any(teams) and self._boards:
            teams = self._harvest.occasions.headings.teams or named
        if not any(teams) and number > self._number_above > 0:
            teams = self._teams_above  # Only a match's first row names them.
        self._teams_above, self._number_above = teams, number
        if not all(teams) or any(map(is_nobody, teams)):
            return None, teams
        return Board(teams[::-1] if self._is_away_first else teams, number, self._has_home), teams

    def add_without_players(self, row: Row, named: tuple[str, str], names: list[str]) -> bool:
        """Takes a fixture, a match's score or a board that both teams left empty.

        `names` are the cells where players would stand. Returns False for any other row.
        """
        board, _ = self.board(row, named)
        if not board or not (board.number or (self._columns and all(named))):
            return False
        result = TeamResult(
            origin=self._harvest.source.at(row.line),
            teams=board.teams,
            number=board.number,
            has_home=board.has_home,
        )
        if not self._read_figures(row, result):
            return False
        if not (result.shares or result.game_points) and all(map(is_defaulted, names)):
            result.shares = (0.0, 0.0)
        if self._is_away_first:
            result.shares, result.game_points = result.shares[::-1], result.game_points[::-1]
        occasion = Result((), result.origin, Outcome.UNFINISHED)
        self._harvest.occasions.describe(occasion, row.cells)
        self._harvest.without_players.append((occasion, result))
        return True

    def _read_figures(self, row: Row, result: TeamResult) -> bool:
        """Returns False if the row's result can't be read."""
        cells = [row.cells[at] for at in self._plan.indexes("result", "score1", "score2")]
        text = "-".join(cells) if all(cells) and len(cells) == 2 else next(iter(cells), "")
        verdict, scores = parse_result(text), parse_sets(text)
        if verdict is None and (own := parse_number(text)) in (0, 0.5, 1):
            result.shares = own, 1 - own
        elif verdict is None and len(scores) == 1 and not result.number:
            result.game_points = scores[0]
        elif verdict is None:
            return False
        elif verdict != UNFINISHED:
            result.shares = verdict.points
        return True
