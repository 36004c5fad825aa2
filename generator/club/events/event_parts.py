"""The parts that files hold of an event, and how they join into one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count

from generator.club.evidence import (
    Schedule,
    differ,
)
from generator.club.folder_names import section_key, stage_of
from generator.model.club import Contest, Event, Partners, Section


@dataclass(eq=False)
class EventPart:
    """What one file, or one sheet, holds of one named event."""

    name: str
    file_title: str
    season: str = ""
    """That of its folder."""
    named_by_path: bool = False
    """Whether the name is that of its file or folder, which stands for one event."""
    event_id: str = ""
    """Its id at the service that it was fetched from, which tells it from its namesakes."""
    spellings: dict[Partners, str] = field(default_factory=dict)
    contests: list[Contest] = field(default_factory=list)
    charts: list[Section] = field(default_factory=list)
    """Its sections that have start lists."""

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule.of(self.contests)

    @property
    def is_a_season(self) -> bool:
        """Whether its folders name it and its season, so that no break divides it."""
        return self.named_by_path and bool(self.season) and self.name != self.file_title


def join_parts(name: str, parts: Sequence[EventPart]) -> Event:
    """Returns the event of these parts, with their start lists, and makes it their contests'."""
    event = Event(name)
    joined: list[EventPart] = []
    for part in parts:
        for side, spelling in part.spellings.items():
            event.spellings.setdefault(side, spelling)
        for contest in part.contests:
            contest.event = event
        new = [chart for chart in part.charts if not repeats_a_section(chart, part, joined)]
        for chart in new:
            _add_section(event, chart, part)
        if new:
            joined.append(replace(part, charts=new))
    return event


def repeats_a_section(chart: Section, part: EventPart, others: Sequence[EventPart]) -> bool:
    """Returns whether another part has this start list's section, with mostly the same players."""
    players = _sides_of(chart)
    return any(
        len(players & _sides_of(section)) * 2 > len(players)
        and not differ(section_key(section.name), section_key(chart.name))
        and not differ(_stage(other), _stage(part))
        for other in others
        for section in other.charts
    )


def _add_section(event: Event, chart: Section, part: EventPart) -> None:
    taken = {section.name for section in event.sections}
    if chart.name in taken:
        stem = f"{chart.name} {part.file_title}".strip()
        choices = chain([stem], (f"{stem} ({number})" for number in count(2)))
        name = next(name for name in choices if name not in taken)
        for contest in part.contests:
            if contest.section == chart.name:
                contest.section = name
        chart.name = name
    event.sections.append(chart)


def _sides_of(section: Section) -> set[Partners]:
    return {entry.players for entry in section.entries}


def _stage(part: EventPart) -> str:
    return stage_of(part.contests[0].origin.path)
