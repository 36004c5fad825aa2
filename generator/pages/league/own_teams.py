"""Tells how the club's own teams stand in a league."""

from typing import NamedTuple

from generator.analysis.events.standings import Placing
from generator.model.club import Event, Section, TeamMatch
from generator.report import Report


class OwnTeam(NamedTuple):
    """One of the club's teams in one section."""

    section: Section
    placing: Placing
    teams: int
    """How many the section has."""
    next_match: TeamMatch | None


def own_teams(report: Report, event: Event) -> list[OwnTeam]:
    """Returns the club's teams by section and place. Without visitors, there are none."""
    if not any(team.is_own for team in event.teams.values()):
        return []
    found = []
    for section in event.sections:
        placings = report.placings(event, section)
        fixtures = [] if section.finished else [m for m in section.matches if not m.has_result]
        for placing in placings:
            if placing.team and event.teams[placing.team].is_own:
                coming = next((match for match in fixtures if placing.team in match.teams), None)
                found.append(OwnTeam(section, placing, len(placings), coming))
    return found
