"""Reads the rows of a table whose games have more than two sides."""

from collections.abc import Callable

from generator.model.results import Outcome
from generator.readers.containers.sheets import Row
from generator.readers.placings import Finish, leave_unrated, ranked
from generator.readers.source import Source
from generator.readers.tables.cells import EVERYONE, Holding, is_marked_unrated, kind_of
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import NamedPlayers, NameReader, bare_names
from generator.readers.tables.scores import settle_scores
from generator.text.entrants import ABSENT, is_error
from generator.text.names import fold
from generator.text.numbers import parse_place
from generator.text.result_words import parse_result


class SideColumns:
    """Reads how the sides that each have their own columns finished."""

    def __init__(self, plan: Plan, names: NameReader, source: Source) -> None:
        self._plan, self._names = plan, names
        self._roles = side_roles(plan)
        scored = plan.indexes(*(f"score{n}" for n in range(1, len(self._roles) + 1)))
        self._scores = settle_scores(plan.region.rows, scored, source)
        self._is_order = plan.layout == "finishing-order" or self._roles[0] == "winner"

    def finishes(self, row: Row) -> list[Finish]:
        """Returns the row's sides."""
        return [side for number in range(len(self._roles)) for side in self._finishes(row, number)]

    def _finishes(self, row: Row, number: int) -> list[Finish]:
        plan, cells = self._plan, row.cells
        texts = [cells[index] for index in plan.indexes(self._roles[number])]
        named: list[NamedPlayers] = [
            self._names[text] for text in texts if text.lower() not in ABSENT
        ]
        score, place = (plan.text(cells, f"{noun}{number + 1}") for noun in ("score", "place"))
        value = self._scores.get(score)
        if self._is_order:
            return [
                Finish(group, place=number + 1, score=one.figure if value is None else value)
                for one in named
                for group in one.groups
            ]
        players = tuple(player for one in named for player in one.players)
        winners = set().union(*(bare_names(cells[i]) | {cells[i]} for i in plan.indexes("winner")))
        won = str(number + 1) in winners or any(fold(player.name) in winners for player in players)
        value = named[0].figure if named and not plan["score1"] and not plan["place1"] else value
        return [Finish(players, "", won, parse_place(place), value)] if players else []


class ContestReader:
    """Makes a result of each row's sides, and reports the rows that give none."""

    def __init__(
        self, plan: Plan, harvest: Harvest, finishes: Callable[[Row], list[Finish]]
    ) -> None:
        self._plan, self._harvest, self._finishes = plan, harvest, finishes
        self._is_order = bool(plan["1st"] or (plan["loser"] and not plan["player1"]))

    def read(self) -> None:
        harvest, plan = self._harvest, self._plan
        last = max(plan.indexes(*side_roles(plan), "players"))
        after = plan.columns[last + 1 : last + 2] if plan.region.header else []
        beyond = [column.index for column in after if not column.header and column in plan.unused]
        for row in self._plan.region.rows:
            sides = self._finishes(row)
            errors = [cell for cell in row.cells if is_error(cell)]
            if len(sides) < 2 and harvest.take_aside(row):
                continue
            if self._is_order and any(
                kind_of(row.cells[index]) is Holding.NAME for index in beyond
            ):
                message = f'"{row.cells[beyond[0]]}" is in a column with no header'
                hint = f"On line {plan.region.line}, give the column its place, or call it notes."
                harvest.leave_out(row, "unnamed-column", message, hint, error=True)
            elif errors:
                message = f"this row has the error {errors[0]}, so it is left out"
                harvest.leave_out(
                    row, "error-cell", message, "Mend the formula, or type the value."
                )
            elif len(sides) > 1:
                self._add(row, sides)
            elif sides:
                message = "this row names only one side, so it is left out"
                harvest.leave_out(
                    row, "lone-player", message, "Fill in the others, or delete the row."
                )

    def _add(self, row: Row, sides: list[Finish]) -> None:
        harvest, plan = self._harvest, self._plan
        low_wins = harvest.source.options.low_wins
        result = ranked(harvest.source.at(row.line), [[side] for side in sides], low_wins)
        placed, scored = (
            [getattr(s, field) is not None for s in sides] for field in ("place", "score")
        )
        won = any(side.won for side in sides)
        winner = plan.text(row.cells, "winner")
        marks = (plan.text(row.cells, role).lower() for role in ("rated", "unrated"))
        is_shared = all(side.won for side in sides) or winner.lower() in EVERYONE
        if is_shared or is_marked_unrated(*marks):
            if is_shared or not self._is_order:
                leave_unrated(result)
            else:  # Its order stands, and counts in its event.
                result.outcome = Outcome.UNRATED
            harvest.add(result, row)
        elif not self._is_order and winner and not won and not parse_result(winner):
            message = f'the winner "{winner}" is none of this row\'s players, so it is left out'
            harvest.leave_out(row, "unknown-winner", message, "Write one of their names.")
        elif any(placed) != all(placed) or (
            not (won or any(placed)) and any(scored) != all(scored)
        ):
            message = "some of this row's players have no place or score"
            hint = "Give each of them one, and take out the name of anyone who didn't play."
            harvest.leave_out(row, "unranked-player", message, hint, error=True)
        else:
            if not (won or any(placed) or any(side.score for side in sides)):
                leave_unrated(result)
            harvest.add(result, row)
