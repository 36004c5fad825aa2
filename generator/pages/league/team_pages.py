"""The page of each of an event's teams, and the export of their tables."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.analysis.events.team_records import TeamRecord
from generator.model import addresses
from generator.model.club import Event
from generator.pages.league.league_view import LeagueView
from generator.pages.league.squads import SquadRow
from generator.render.files import Export, Page, SiteFile
from generator.report import Report

TEAM_COLUMNS = (
    *("section", "rank", "team", "played", "won", "drawn", "lost"),
    *("game_points", "match_points"),
)


class TeamInSection(NamedTuple):
    """A team's part in one section."""

    league: LeagueView
    record: TeamRecord
    squad: list[SquadRow]
    """In the order of their usual boards."""


def team_files(report: Report, event: Event, leagues: Sequence[LeagueView]) -> Iterator[SiteFile]:
    """Yields the teams' pages and teams.csv, if the event has leagues."""
    if not leagues:
        return
    parts: dict[str, list[TeamInSection]] = {}
    for league in leagues:
        squads: dict[str, list[SquadRow]] = {}
        for row in sorted(league.squads, key=_usual_board):
            squads.setdefault(row.team, []).append(row)
        for record in league.standings.teams:
            part = TeamInSection(league, record, squads.get(record.name, []))
            parts.setdefault(record.name, []).append(part)
    rated_in = next(filter(None, map(report.list_of, event.sections)), None)
    for name, own in parts.items():
        data = {"event": event, "team": name, "parts": own, "list": rated_in}
        yield Page(addresses.team(event, name), "team.html", data)
    rows = [
        (
            league.section.name,
            team.rank,
            team.name,
            *team.tally,
            team.game_points,
            team.match_points,
        )
        for league in leagues
        for team in league.standings.teams
    ]
    yield Export(addresses.event_export(event, "teams"), TEAM_COLUMNS, rows)


def _usual_board(row: SquadRow) -> float:
    return sum(row.boards) / len(row.boards) if row.boards else float("inf")
