"""Finds what a new result belongs to: an open pairing, a drawn tie, a night or a ladder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.club.events.breaks import is_long_break
from generator.club.events.open_pairings import level_tie
from generator.club.events.progress import STALE_DAYS, is_open
from generator.club.evidence import days_apart, has_own_day, was_added
from generator.commands.add.request import NO_EVENT, TYPED, NewResult, quoted
from generator.model.club import Club, Contest, Event, Kind, Partners, Section
from generator.model.problems import input_error


class Occasion(NamedTuple):
    """A place in an event that a result can take."""

    what: str
    """`pairing`, `replay`, `night` or `ladder`."""
    event: Event
    section: Section
    model: Contest
    """The pairing or the drawn game, or else any game of the section: it has the lists."""
    is_paired: bool = False
    """Whether `model` is the open pairing itself. An all-play-all needs none."""
    others: int = 0
    """How many more the two have open in the event."""

    @property
    def round(self) -> str:
        return self.model.round if self.is_paired or self.what == "replay" else ""


def event_to_store(result: NewResult, club: Club) -> str:
    """Returns the event as its files call it, where it was named as the site shows it."""
    for event in named_events(result, club)[-1:]:
        if not is_year_old(event, result):
            return event.filed_as
    return "" if result.event == NO_EVENT else result.event


def named_events(result: NewResult, club: Club) -> list[Event]:
    """Returns the events that the result names, as the site or as their files call them."""
    name = result.event.casefold()
    shown = [
        event for event in club.events if event.name.casefold() == name != event.filed_as.casefold()
    ]
    return shown or [event for event in club.events if event.filed_as.casefold() == name]


def find_occasion(
    result: NewResult, lineup: Sequence[Partners], lists: Sequence[str], club: Club
) -> Occasion | None:
    """Returns the result's place, if it has one. Raises `InputError` if it has several.

    `lineup` has the club's players of each side, and `lists` are those that were asked for.
    """
    if result.event == NO_EVENT:
        return None
    if result.event:
        events = [e for e in named_events(result, club) if not is_year_old(e, result)]
        events = [e for e in events if not is_long_break(result.date, e.first_date)][-1:]
    else:
        events = [event for event in club.events if _is_under_way(event, result)]
    is_a_game = len(lineup) == 2 and not result.title
    found = [one for event in events if is_a_game for one in _open_in(event, lineup, result)]
    if not result.event:
        found = [one for one in found if _feeds(one, lists)]
        found = found or [one for one in _nights(result, lineup, club) if _feeds(one, lists)]
    if is_a_game and not found:
        ladders = (one for event in events for one in _ladder_in(event, lineup))
        found = [one for one in ladders if result.event or _feeds(one, lists)]
    rivals = list(dict.fromkeys(one.event for one in found))
    if len(rivals) > 1:
        names = " or ".join(quoted(event.name) for event in rivals)
        message = f"this game could belong to {len(rivals)} events"
        hint = f"Give its event, with `--event` or on the form: {names}."
        hint += f" For a casual game, give {quoted(NO_EVENT)}."
        raise input_error("several-events", TYPED, message, hint)
    return found[0]._replace(others=len(found) - 1) if found else None


def in_occasion(result: NewResult, lineup: Sequence[Partners], occasion: Occasion) -> NewResult:
    """Returns the result with all that a build needs to put it in its place."""
    model = occasion.model
    result = replace(result, event=occasion.event.filed_as, section=occasion.section.name)
    if occasion.what != "night":
        result = replace(result, weight=model.weight)
    if not occasion.is_paired:
        return result  # A replay has no round, or it would pass for a copy of the drawn game.
    if set(lineup[0]) != set(model.lineup[0]):
        result = result.in_order([1, 0])
    return replace(result, round=model.round, coloured=model.coloured and model.is_duel)


def _feeds(occasion: Occasion, lists: Sequence[str]) -> bool:
    return not lists or not set(lists).isdisjoint(occasion.model.lists)


def is_year_old(event: Event, result: NewResult) -> bool:
    """Tells whether the event ended a year before the result.

    An event with no dates is taken to have been played in the middle of its season's year.
    """
    year = event.season[: len("2024")]
    last = event.last_date or (f"{year}-07-01" if year.isdecimal() else "")
    return result.date > last and days_apart(last, result.date) > STALE_DAYS


def _is_under_way(event: Event, result: NewResult) -> bool:
    """A game from before the event's first is none of its own, unless all are still to come."""
    if not event.running or is_year_old(event, result):
        return False
    has_begun = any(c.played for section in event.sections for c in section.contests)
    is_far_ahead = is_long_break(result.date, event.first_date)
    return result.date >= event.first_date or not (has_begun or is_far_ahead)


def _key(lineup: Sequence[Partners]) -> set[frozenset[object]]:
    return set(map(frozenset, lineup))


def _open_in(event: Event, lineup: Sequence[Partners], result: NewResult) -> list[Occasion]:
    """Returns what the two have to play in the event: that of the day first, then by round."""
    found, pair = [], _key(lineup)
    for section in event.sections:
        meetings = [contest for contest in section.contests if _key(contest.lineup) == pair]
        listed = [game.round for game in section.to_play if _key(game.sides) == pair]
        waiting = [c for c in meetings if is_open(c) and (result.event or c.round in listed)]
        waiting.sort(key=lambda c: section.rounds.index(c.round) if section.rounds else 0)
        drawn = level_tie(meetings) if section.kind is Kind.KNOCKOUT else None
        if waiting:
            found += [Occasion("pairing", event, section, c, is_paired=True) for c in waiting]
        elif listed:
            found.append(Occasion("pairing", event, section, section.contests[0]))
        elif drawn and not _has_played_on(drawn, section):
            found.append(Occasion("replay", event, section, drawn))
    return sorted(found, key=lambda one: not _is_due(one, result))


def _is_due(occasion: Occasion, result: NewResult) -> bool:
    pairing = occasion.model
    return occasion.is_paired and has_own_day(pairing) and pairing.date == result.date


def _has_played_on(drawn: Contest, section: Section) -> bool:
    later = section.rounds[section.rounds.index(drawn.round) + 1 :]
    games = (contest for contest in section.contests if contest.round and contest.round in later)
    return any(not set(drawn.lineup).isdisjoint(game.lineup) for game in games)


def _ladder_in(event: Event, lineup: Sequence[Partners]) -> list[Occasion]:
    """Returns the event's latest ladder that both sides stand on, or else one of them."""
    for test in (all, any):
        for section in reversed(event.sections):
            if section.kind is Kind.LADDER:
                sides = _key([side for game in section.contests for side in game.lineup])
                if test(side in sides for side in _key(lineup)):
                    return [Occasion("ladder", event, section, section.contests[-1])]
    return []


def _nights(result: NewResult, lineup: Sequence[Partners], club: Club) -> Iterator[Occasion]:
    """Yields the files' events of that day alone, at which people played whom they liked."""
    players = {player for side in lineup for player in side}
    nights = []
    for event in club.events:
        if not event.first_date == event.last_date == result.date or len(event.sections) != 1:
            continue
        (section,) = event.sections
        games = [c for c in section.contests if c.played and has_own_day(c) and not was_added(c)]
        is_of_titles = any(game.game_title or not game.is_duel for game in games)
        is_free = section.kind in (Kind.CASUAL, Kind.ALL_PLAY_ALL) and not section.rounds
        if games and not section.entries and (is_of_titles or (is_free and not event.running)):
            nights.append(Occasion("night", event, section, games[0]))
    # The same result a second time would pass for a copy of the file's.
    nights = [
        one for one in nights if not any(_is_same(c, result, lineup) for c in one.section.contests)
    ]
    attended = [night for night in nights if not players.isdisjoint(night.event.players)]
    yield from attended or nights


def _is_same(game: Contest, result: NewResult, lineup: Sequence[Partners]) -> bool:
    if was_added(game) or game.game_title != result.title or _key(game.lineup) != _key(lineup):
        return False
    sides = {frozenset(side.players): side for side in game.sides}
    filed = [sides[frozenset(players)] for players in lineup]
    scores = zip(filed, result.scores, strict=False)
    is_rescored = any(side.score not in (None, score.total) for side, score in scores)
    return tuple(side.place for side in filed) == result.places and not is_rescored
