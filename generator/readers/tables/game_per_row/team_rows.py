"""Reads what a table's rows say of team matches: teams, boards, and results with no players."""

from functools import reduce

from generator.model.results import Outcome, Result
from generator.model.teams import Board, TeamResult
from generator.readers.containers.sheets import Row
from generator.readers.tables.cells import is_total
from generator.readers.tables.columns import Column
from generator.readers.tables.game_per_row.board_numbers import (
    OUTSIDE,
    BoardNumbers,
    board_column,
    written_result,
)
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.occasions import DASH, Titles
from generator.readers.tables.plan import Plan
from generator.text.entrants import is_defaulted, is_nobody
from generator.text.numbers import parse_number
from generator.text.result_words import UNFINISHED, parse_result
from generator.text.scorelines import parse_sets


class TeamRows:
    """Follows the matches of one table from row to row."""

    def __init__(self, plan: Plan, harvest: Harvest) -> None:
        self._plan, self._harvest = plan, harvest
        boards = board_column(plan)
        self._boards, self.has_boards = boards and BoardNumbers(plan, boards), bool(boards)
        self._columns = [*plan["team1"], *plan["team2"]]
        self._has_home = any(column.has("home") for column in self._columns)
        self._is_away_first = any(column.has("home") for column in plan["team2"])
        # In games.csv, `host` is the side whose team was at home.
        plan.give("host", [c for c in plan.columns if c.header == "host" and plan["order"]])
        plan.give("board", [boards] if boards and self._columns else [])
        self._false_teams = _false_teams(plan, boards) if boards else ()
        self._teams_above: tuple[str, ...] = ()
        self._number_above = 0
        self._fielded: set[str] = set()
        self._lone_headings: list[tuple[Result, TeamResult]] = []
        self._is_below_heading = False

    def board(self, row: Row, named: tuple[str, ...]) -> tuple[Board | None, tuple[str, ...]]:
        """Returns the row's board if it has two teams, and the team of each side of the row.

        `named` are the teams in the row itself.
        """
        number = self._boards.number(row) if self._boards else 0
        if number == OUTSIDE:
            return None, named
        teams = named
        if not any(teams) and self._boards:
            headed = self._harvest.occasions.headings.teams
            teams = named if headed in ((), self._false_teams) else headed
        if not any(teams) and number > self._number_above > 0:
            teams = self._teams_above  # Only a match's first row names them.
        self._teams_above, self._number_above = teams, number
        if not all(teams) or any(map(is_nobody, teams)):
            return None, teams
        self._fielded.update(teams)
        if self._is_below_heading:
            self._is_below_heading = False
            self._lone_headings.pop()
        host = self._plan.text(row.cells, "host")
        in_order = teams[::-1] if self._is_away_first or host == "2" else teams
        return Board(in_order, number, self._has_home or host in ("1", "2")), teams

    def add_without_players(self, row: Row, named: tuple[str, str], names: list[str]) -> bool:
        """Takes a fixture, a match's score or a board that both teams left empty.

        `names` are the cells where players would stand. Returns False for any other row.
        """
        first = next(filter(None, row.cells), "")
        if is_total(self._plan.text(row.cells, "date") if any(named) else first):
            return False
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
            if board.number:
                message = "this board names no players, so it is left out of its match"
                hint = "Fill in both names. If it was won by default, write +:- or -:+."
                self._harvest.leave_out(row, "missing-player", message, hint)
            return bool(board.number)
        if not (result.shares or result.game_points) and all(map(is_defaulted, names)):
            result.shares = (0.0, 0.0)
        if self._is_away_first:
            result.shares, result.game_points = result.shares[::-1], result.game_points[::-1]
        self._harvest.without_players.append((self._stand_in(row), result))
        return True

    def take_heading(self, row: Row) -> bool:
        """Takes the row above a match's boards, which has teams for players. Else returns False.

        If no board follows, it is all that is known of the match.
        """
        if not (self._boards and (teams := self._boards.teams_headed(row))):
            return False
        occasions = self._harvest.occasions
        occasions.take_heading(Row(row.line, ["" if cell in teams else cell for cell in row.cells]))
        occasions.headings = occasions.headings._replace(teams=teams, title="")
        result = TeamResult(origin=self._harvest.source.at(row.line), teams=teams, is_alone=True)
        self._is_below_heading = self._read_figures(row, result)
        if self._is_below_heading:
            self._lone_headings.append((self._stand_in(row), result))
        if self._boards.may_be_game(row):
            message = "this row has no board number, so it is taken for a match between teams"
            hint = "If it is a game between players, give it its board number."
            self._harvest.problems.warning("no-board", result.origin, message, hint, row.text)
        return True

    def finish(self) -> None:
        """Adds the headings that have no boards, if they name teams that have some elsewhere."""
        self._harvest.without_players += (
            pair for pair in self._lone_headings if self._fielded.issuperset(pair[1].teams)
        )

    def _stand_in(self, row: Row) -> Result:
        stand_in = Result((), self._harvest.source.at(row.line), Outcome.UNFINISHED)
        self._harvest.occasions.describe(stand_in, row.cells)
        return stand_in

    def _read_figures(self, row: Row, result: TeamResult) -> bool:
        """Returns False if the row's result can't be read."""
        text = written_result(self._plan, row)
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


def _false_teams(plan: Plan, boards: Column) -> tuple[str, ...]:
    """Returns the two parts of a title with a dash, if it stands above more than one match."""
    titles = (cell for row in plan.region.titles for cell in row.cells if DASH.search(cell))
    teams = reduce(Titles.under, titles, Titles()).teams
    if not teams or boards.numbers.count(1) < 2:
        return ()
    dates, rounds = (
        {plan.text(row.cells, role) for row in plan.region.rows} - {""}
        for role in ("date", "round")
    )
    return teams if len(dates) > 1 or len(rounds) > 2 else ()
