"""Each player's record for each team of a league."""

from dataclasses import dataclass, field

from generator.analysis.events.crosstable import Crosstable
from generator.analysis.events.rating_changes import Showing, showings
from generator.analysis.events.team_records import board_award
from generator.model.club import Contest, Event, Partners
from generator.model.results import GAME_OUTCOMES, Outcome
from generator.report import Report


@dataclass(eq=False, slots=True)
class SquadRow:
    """What a player, or partners, did for one team."""

    players: Partners
    team: str
    results: list[float] = field(default_factory=list)
    """1, ½ or 0 for each game played."""
    points: float = 0.0
    """The game points that they earned, by default too."""
    boards: list[int] = field(default_factory=list)
    showing: Showing | None = None


def squad_rows(event: Event, table: Crosstable, report: Report) -> list[SquadRow]:
    """Returns the rows by points and then by fewer games, with the club's own teams first."""
    section = table.section
    rows: dict[tuple[Partners, str], SquadRow] = {}
    games: dict[SquadRow, list[Contest]] = {}
    for contest in (one for one in section.contests if one.outcome is not Outcome.ABSENT):
        for index, side in enumerate(contest.sides):
            team = side.team if side.team in event.teams else ""
            row = rows.setdefault((side.players, team), SquadRow(side.players, team))
            row.points += board_award(table, contest, index)
            if contest.outcome in GAME_OUTCOMES:
                row.results.append(side.points)
            if contest.board and contest.board.number:
                row.boards.append(contest.board.number)
            games.setdefault(row, []).append(contest)
    if rating_list := report.list_of(section):
        for row, own in games.items():
            row.showing = showings(rating_list.ratings, own).get(row.players[0])
    own_teams = {name for name, team in event.teams.items() if team.is_own}
    return sorted(
        rows.values(),
        key=lambda r: (r.team not in own_teams, -r.points, len(r.results), r.players[0].by_surname),
    )
