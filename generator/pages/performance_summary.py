"""What a player's own page says of their grades."""

from typing import NamedTuple

from generator.model.club import Player
from generator.pages.performance_grades import GroupGrades, PlayerGrades
from generator.pages.performance_groups import overview
from generator.pages.report import ListReport


class PlayerSummary(NamedTuple):
    table: GroupGrades
    position: int
    address: str
    """Of the page with their row of the summary."""

    @property
    def row(self) -> PlayerGrades:
        return self.table.of(self.position)

    @property
    def opponents(self) -> int:
        return int(self.table.group.opponents[self.position])


def summaries(list_report: ListReport) -> dict[Player, PlayerSummary]:
    """Of everyone in one of the list's groups. No grade is looked up until it is shown."""
    return {
        view.group.players[position]: PlayerSummary(
            view.grades, position, leaf.address if view.summary_apart else page.address
        )
        for page in overview(list_report)
        for view in page.rows
        for leaf in view.summary_leaves
        for position in leaf.rows
    }
