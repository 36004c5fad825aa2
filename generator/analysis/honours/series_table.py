"""Adds up a season of a series: by points for places, by the events' own points or by scores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from generator.analysis.events.standings import Placing
from generator.model.club import Contest, Event, Partners, Section
from generator.model.honours import SeriesSeason
from generator.model.ranks import shared_ranks
from generator.model.results import GAME_OUTCOMES
from generator.model.sides import side_name

Places = Callable[[Event, Section], Sequence[Placing]]
_Entrant = tuple[Partners, str]
"""One player, or a team's name."""


class SeriesRow(NamedTuple):
    """A player's or a team's season."""

    place: int
    players: Partners
    """One player, or none for a team."""
    team: str
    points: float
    by_event: dict[Event, float]
    """The points of each finished event that they took part in."""
    dropped: frozenset[Event]
    """Those beyond the best that count."""


class SeriesTable(NamedTuple):
    """A season's standings."""

    rows: list[SeriesRow]
    """Best first."""
    events: list[Event]
    """Those that are finished, and so count."""
    lowest_wins: bool


def series_table(series: SeriesSeason, places: Places) -> SeriesTable:
    """Returns the table of the finished events. `places` gives everyone's place in a section."""
    events = [event for event in series.events if event.finished]
    lowest_wins = series.by_scores and _lowest_wins(events)
    sign = 1 if lowest_wins else -1
    earned: dict[_Entrant, dict[Event, float]] = {}
    for event in events:
        for entrant, points in _points_in(event, series, places).items():
            earned.setdefault(entrant, {})[event] = points
    rows = []
    for (players, team), own in earned.items():
        best_first = [event for event, _ in sorted(own.items(), key=lambda item: sign * item[1])]
        kept = best_first[: series.best]
        total = round(fsum(own[event] for event in kept), 6)
        rows.append(SeriesRow(0, players, team, total, own, frozenset(best_first[len(kept) :])))

    def merit(row: SeriesRow) -> tuple[int, float]:
        # Where the lowest sum is best, staying away mustn't pay.
        return len(row.dropped) - len(row.by_event) if lowest_wins else 0, sign * row.points

    rows.sort(key=lambda row: (merit(row), row.team or side_name(row.players)))
    ranks = shared_ranks(list(map(merit, rows)))
    ranked = [row._replace(place=rank) for rank, row in zip(ranks, rows, strict=True)]
    return SeriesTable(ranked, events, lowest_wins)


def _points_in(event: Event, series: SeriesSeason, places: Places) -> dict[_Entrant, float]:
    points: dict[_Entrant, float] = {}

    def add(entrants: list[_Entrant], value: float) -> None:
        for entrant in entrants:
            points[entrant] = points.get(entrant, 0) + value

    for section in event.sections:
        if series.by_scores:
            for side in (side for game in _games(section) for side in game.sides):
                add(_entrants(side.players), side.score or 0)
            continue
        placings = places(event, section)
        sharing = Counter(placing.place for placing in placings)
        present = {player for game in _games(section) for player in game.players}
        for placing in placings:
            value = placing.points
            if series.scale:
                shared = series.scale[placing.place - 1 :][: sharing[placing.place]]
                value = fsum(shared) / sharing[placing.place] * (section in event.main_sections)
            if placing.team or placing.points or not present.isdisjoint(placing.players):
                add(_entrants(placing.players, placing.team), value)
    return points


def _entrants(players: Partners, team: str = "") -> list[_Entrant]:
    """Partners change from one night to the next, so each has the points for themselves."""
    return [((), team)] if team else [((player,), "") for player in players if not player.guest]


def _games(section: Section) -> Iterator[Contest]:
    return (contest for contest in section.contests if contest.outcome in GAME_OUTCOMES)


def _lowest_wins(events: list[Event]) -> bool:
    """Returns whether more games went to the lowest score than to the highest."""
    balance = 0
    for game in (game for event in events for s in event.sections for game in _games(s)):
        by_place = sorted(game.sides, key=lambda side: -side.points)
        first, last = by_place[0], by_place[-1]
        if first.score is not None and last.score is not None and first.points > last.points:
            balance += (first.score < last.score) - (first.score > last.score)
    return balance > 0
