"""Finds the runs of events, such as weekly game nights, that lists fold into one entry."""

import re
from collections.abc import Sequence
from itertools import pairwise

from generator.club.events.progress import SHORT_DAYS
from generator.model.club import Event, Kind
from generator.model.dates import day_number
from generator.text.calendar_dates import parse_date

SHORTEST_RUN = 3
"""So many in one season make a run. In its other seasons, fewer belong to it too."""

_COUNTER = re.compile(r"#?\d[\d./:–-]*(?:st|nd|rd|th|e|er|º|ª)?|#|no|nr|nº")
_MARKS = "()[],.:–-"


def mark_runs(events: Sequence[Event]) -> None:
    """Sets `run` in the short events that follow each other under one name, dates apart."""
    by_stem: dict[str, list[Event]] = {}
    for event in filter(_is_short, events):
        by_stem.setdefault(_stem(event.name).casefold(), []).append(event)
    for alike in by_stem.values():
        by_season: dict[str, list[Event]] = {}
        for event in alike:
            by_season.setdefault(event.season, []).append(event)
        if any(map(_is_run, by_season.values())):
            label = _stem(alike[0].name)
            for event in alike:
                event.run = label


def _stem(name: str) -> str:
    """Returns `Blitz` for `March Blitz 2024`, `Blitz #3` and `Blitz (2024-03-14)`."""
    words = []
    for word in name.split():
        bare = word.strip(_MARKS).casefold()
        if bare and not _COUNTER.fullmatch(bare) and not _is_month(bare):
            words.append(word)
    return " ".join(words).strip(",:–-")


def _is_month(word: str) -> bool:
    return word.isalpha() and (parse_date(f"28 {word} 2024") or "").endswith("-28")


def _is_short(event: Event) -> bool:
    if event.first_date and event.last_date:
        return day_number(event.last_date) - day_number(event.first_date) <= SHORT_DAYS
    return all(section.kind in (Kind.CASUAL, Kind.MULTIPLAYER) for section in event.sections)


def _is_run(events: list[Event]) -> bool:
    """`Division 1` to `Division 3` of one weekend are played side by side, and are no run."""
    dated = sorted((event.first_date, event.last_date) for event in events if event.first_date)
    overlaps = sum(later[0] <= earlier[1] for earlier, later in pairwise(dated))
    return len(events) - overlaps >= SHORTEST_RUN
