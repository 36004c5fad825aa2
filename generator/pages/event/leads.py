"""Says who won an event, or who leads it while it is unfinished."""

from typing import NamedTuple

from generator.analysis.events.standings import Placing
from generator.model.club import Event, Kind, Section
from generator.model.sides import side_name
from generator.report import Report

MOST_NAMED = 3
"""If more than this share first place, none is named."""


class Lead(NamedTuple):
    """Who is first in a section. They have won it only if it is `finished`."""

    section: Section
    first: list[Placing]

    @property
    def key(self) -> str:
        """What they are called, as a catalogue key. Nobody leads a knockout."""
        if self.section.finished:
            return "event.winner"
        is_knockout = self.section.kind is Kind.KNOCKOUT or self.section.is_team_knockout
        return "knockout.still_in" if is_knockout else "event.leader"

    @property
    def names(self) -> str:
        return ", ".join(one.team or side_name(one.players) for one in self.first)


def leads(report: Report, event: Event) -> list[Lead]:
    """Returns the lead of each section that decides the event and has a clear one."""
    found = []
    for section in event.deciding:
        first = report.first_placed(event, section)
        if 0 < len(first) <= MOST_NAMED:
            found.append(Lead(section, first))
    return found
