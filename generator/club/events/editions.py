"""Decides which results belong to one event.

A name is not enough: a club holds its "Club Championship" every year, and its blitz every month.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from generator.club.events.breaks import is_long_break, split_at_breaks
from generator.club.events.comparison import Pairings
from generator.club.events.event_parts import EventPart, join_parts, repeats_a_section
from generator.club.events.progress import STALE_DAYS, is_open
from generator.club.evidence import (
    days_apart,
    differ,
    was_added,
)
from generator.config.settings import Competition
from generator.model.club import Contest, Event, Partners
from generator.model.dates import Date
from generator.model.problems import Problems
from generator.text.patterns import matcher

MOST_COMPARED = 8
"""How many earlier events of its name a part is held against."""


@dataclass
class _Edition:
    """One of the events that share a name, such as one year's championship."""

    parts: list[EventPart] = field(default_factory=list)
    pairings: Pairings = field(default_factory=Pairings)
    last_date: Date = ""
    season: str = ""
    event_id: str = ""

    def is_open_to(self, part: EventPart) -> bool:
        """Returns whether no long break, nor another season's folder, lies before the part."""
        if differ(self.event_id, part.event_id):
            return False
        if differ(self.season, part.season) and not (self.last_date and part.schedule.first):
            return False
        return part.is_a_season or not is_long_break(self.last_date, part.schedule.first)

    def is_followed_by(self, part: EventPart) -> bool:
        """Returns whether the part is a later crosstable of the same players."""
        later = part.schedule.first > self.last_date > ""
        return later and any(repeats_a_section(own, part, self.parts) for own in part.charts)

    def add(self, part: EventPart) -> None:
        """Makes the part one of this edition's."""
        self.parts.append(part)
        self.pairings.add(part)
        self.last_date = max(self.last_date, part.schedule.last)
        self.season = self.season or part.season
        self.event_id = self.event_id or part.event_id


def link_events(
    parts: Sequence[EventPart], competitions: Sequence[Competition], problems: Problems
) -> list[Event]:
    """Sets each contest's event. Returns the events, with start lists but no contests yet."""
    by_name: dict[str, list[EventPart]] = {}
    # A ladder has one starting order, so it goes on after any break.
    ladders = [matcher(entry.event) for entry in competitions if entry.order]
    for part in parts:
        is_ladder = any(matches(part.name) for matches in ladders)
        by_name.setdefault(part.name.casefold(), []).extend([part] if is_ladder else _pieces(part))
    events = []
    for namesakes in by_name.values():
        namesakes, followers = _without_followers(namesakes)
        order = {part: (part.schedule[:2], index) for index, part in enumerate(namesakes)}
        for edition in _editions(namesakes, problems):
            in_order = sorted(edition.parts, key=order.__getitem__)
            events.append(join_parts(namesakes[0].name, in_order))
        for result, pairing in followers.items():
            result.event = pairing.event
    return events


def _without_followers(parts: list[EventPart]) -> tuple[list[EventPart], dict[Contest, Contest]]:
    """Takes out each added result that was given a round or a section, and maps it to a game there.

    It is of that game's event however late it was played, and is no sign of another edition.
    """
    placed = [c for part in parts for c in part.contests if was_added(c) and (c.round or c.section)]
    games: dict[frozenset[Partners], list[Contest]] = {}
    for game in (c for part in parts if placed for c in part.contests if not was_added(c)):
        for key in (game.lineup, *([side] for side in game.lineup)):
            games.setdefault(frozenset(key), []).append(game)
    followers = {}
    for result in placed:
        own = games.get(frozenset(result.lineup if result.round else result.lineup[:1]), [])
        fitting = [
            game
            for game in own
            if (game.round == result.round if result.round else game.section == result.section)
        ]
        if fitting:
            followers[result] = min(fitting, key=partial(_distance, result))
    if not followers:
        return parts, {}
    rests = (replace(p, contests=[c for c in p.contests if c not in followers]) for p in parts)
    return [part for part in rests if part.contests], followers


def _distance(result: Contest, game: Contest) -> tuple[bool, bool, int]:
    """Ranks an open pairing first, unless it is another year's."""
    days = days_apart(result.date, game.date)
    return days > STALE_DAYS, not is_open(game), days


def _editions(namesakes: Sequence[EventPart], problems: Problems) -> list[_Edition]:
    editions: list[_Edition] = []
    # A whole event comes before an extract of it, which alone might pass for more of the last one.
    for part in sorted(
        namesakes, key=lambda p: (p.schedule.first, not p.event_id, -len(p.contests))
    ):
        edition = _edition_of(part, editions[-MOST_COMPARED:], problems)
        if edition is None:
            editions.append(edition := _Edition())
        edition.add(part)
    return editions


def _pieces(part: EventPart) -> list[EventPart]:
    if part.charts or part.is_a_season or part.event_id:
        return [part]
    pieces = split_at_breaks(part.contests, at_restarts=not part.named_by_path)
    return [replace(part, contests=contests) for contests in pieces]


def _edition_of(
    part: EventPart, editions: Sequence[_Edition], problems: Problems
) -> _Edition | None:
    """Returns the edition whose games the part repeats, or else the latest if it continues that."""
    compared = [
        (one, one.pairings.compare(part)) for one in reversed(editions) if one.is_open_to(part)
    ]
    for edition, comparison in compared:
        if part.event_id and edition.event_id:  # They are equal, as the edition is open to it.
            return edition
        if comparison.same_pairings and comparison.shows_one_event:
            return edition
    if compared and compared[0][0] is editions[-1] and not part.event_id:
        latest, comparison = compared[0]
        if comparison.shows_one_event and not latest.is_followed_by(part):
            return latest
    for _, comparison in compared:
        if comparison.is_close_call:
            own, earlier = comparison.examples[0]
            problems.warning(
                "same-event",
                own,
                f"this pairing is also at {earlier}, but dates or results differ, so "
                f'these are two events called "{part.name}", and both games count',
                "If they are one event, make the files agree on its dates and pairings, or remove "
                'one. If they are two, give each its own name: event = "…" in club.toml.',
            )
            break
    return None
