"""Finds the league and the team that each of adjustments.csv's rows for teams means."""

from collections.abc import Mapping

from generator.config.content import Content
from generator.config.own_tables.adjustments import AdjustmentRow
from generator.model.club import Event, Section
from generator.model.problems import Problems, input_error
from generator.model.teams import Penalty
from generator.text.patterns import matcher
from generator.text.suggestions import nearest


def add_penalties(own_names: Mapping[Event, str], content: Content, problems: Problems) -> None:
    """Sets the sections' `penalties`. `own_names` are the events' names before any `title`."""
    for row in content.adjustments:
        if row.team:
            with problems.catching():
                event = _event(row, own_names, content)
                team = _team(row, event)
                _section(row, event, team).penalties.append(Penalty(team, row.change, row.note))


def _event(row: AdjustmentRow, own_names: Mapping[Event, str], content: Content) -> Event:
    wanted = row.event.casefold()
    titled = [
        matcher(c.event) for c in content.settings.competitions if c.title.casefold() == wanted
    ]
    found = [e for e, name in own_names.items() if wanted in (name.casefold(), e.name.casefold())]
    found = found or [e for e, name in own_names.items() if any(fits(name) for fits in titled)]
    leagues = [event.name for event in own_names if event.teams]
    if not found:
        message = f"there is no event `{row.event}`"
        hint = (
            nearest(row.event, leagues) if leagues else "No event has teams: see docs/leagues.md."
        )
    elif found[1:]:
        message = f"several events are called `{row.event}`"
        hint = f"Write one of: {', '.join(event.name for event in found)}."
    elif not found[0].teams:
        message = f"{found[0].name} has no teams"
        hint = "Name a league. To move a player's rating, fill in `player` and `date` instead."
    else:
        return found[0]
    raise input_error("adjustment", row.origin, message, hint)


def _team(row: AdjustmentRow, event: Event) -> str:
    for team in event.teams:
        if team.casefold() == row.team.casefold():
            return team
    message = f"{event.name} has no team `{row.team}`"
    raise input_error("adjustment", row.origin, message, nearest(row.team, event.teams))


def _section(row: AdjustmentRow, event: Event, team: str) -> Section:
    own = [section for section in event.sections if team in section.team_names]
    tables = [section for section in own if not section.is_team_knockout]
    found = [s for s in tables if row.section.casefold() in ("", s.name.casefold())]
    if len(found) == 1:
        return found[0]
    names = ", ".join(section.name for section in tables)
    if not tables:
        message, hint = "a knockout has no match points", "Correct the match's result instead."
    elif found:
        message, hint = (
            f"{team} is in several sections",
            f"Add a `section` column with one of: {names}.",
        )
    else:
        message = f"{team} is not in a section `{row.section}`"
        hint = f"Use one of: {names}." if names else "Leave `section` empty."
    raise input_error("adjustment", row.origin, message, hint)
