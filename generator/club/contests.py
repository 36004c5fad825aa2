"""Turns a file's results into contests between the club's players, and puts them in order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast

from generator.club.batches import Batch
from generator.club.events.event_parts import EventPart
from generator.club.events.naming import folders_of, league_names
from generator.club.identity.people import Mention, Person, mention
from generator.club.server_files import server_file
from generator.model.club import Contest, Event, Kind, Partners, Player, Section
from generator.model.problems import Problems
from generator.model.results import Entrant, Entry, Outcome, Result, StartList
from generator.model.sides import Side
from generator.text.entrants import Entrants
from generator.text.round_names import round_keys


class Resolver:
    """Replaces the names in one file with the club's players."""

    def __init__(self, batch: Batch, people: Mapping[Mention, Person]) -> None:
        self._batch, self._people = batch, people
        self._partners: dict[Entrants, Partners] = {}
        self._known: dict[int, Side[Player]] = {}
        self._league_names = league_names(batch)

    def resolve(self) -> tuple[list[Contest], list[EventPart]]:
        """Returns the contests in the file's order, and the same grouped by sheet and event."""
        reading = self._batch.reading
        parts: dict[tuple[str, str], EventPart] = {}
        contests = [self._contest(result) for result in reading.results]
        pairs = zip(reading.results, contests, strict=True)
        for key, run in groupby(pairs, lambda pair: (pair[0].origin.path, pair[0].event)):
            if key[1]:
                part = parts.get(key) or parts.setdefault(key, self._part(*key))
                spellings = part.spellings
                for result, contest in run:
                    part.contests.append(contest)
                    for seat, side in enumerate(contest.sides):
                        if side.players not in spellings:
                            spellings[side.players] = result.sides[seat].name
        for chart in reading.start_lists:
            if (key := (chart.origin.path, chart.event)) in parts:
                parts[key].charts.append(self._section(chart))
        return contests, list(parts.values())

    def _part(self, path: str, event: str) -> EventPart:
        folders, file = folders_of(self._batch, path), self._batch.file
        return EventPart(
            event,
            self._batch.title,
            season=folders.season,
            named_by_path=event in (self._batch.title, folders.event, *self._league_names),
            # What club.toml gives one name is one event.
            event_id="" if event == file.entry.event else server_file(file.name).event_id,
        )

    def _players(self, entrants: Entrants, where: Result | StartList) -> Partners:
        place = self._batch.reading.path, where.event, where.section
        return tuple([self._people[mention(entrant, *place)].player for entrant in entrants])

    def _side(self, written: Side[Entrant], result: Result) -> Side[Player]:
        entrants = written.players
        if start_number := entrants[0].start_number:
            return written.with_players(self._players(entrants, result))._replace(
                start_number=start_number
            )
        # Without a start list, a name means the same player throughout the file.
        if not (players := self._partners.get(entrants)):
            players = self._partners[entrants] = self._players(entrants, result)
        side = written.with_players(players)
        if written.rating is None:  # The reader of tables makes one object of such equal sides.
            self._known[id(written)] = side
        return side

    def _contest(self, result: Result) -> Contest:
        known, file = self._known.get, self._batch.file
        sides = tuple([known(id(side)) or self._side(side, result) for side in result.sides])
        contest = Contest.of(result, sides)
        contest.lists, contest.file = file.lists, file.name
        contest.weight *= file.entry.weight
        if not file.entry.rated and contest.played:
            contest.outcome = Outcome.UNRATED
        return contest

    def _section(self, chart: StartList) -> Section:
        entries = [
            replace(cast(Entry[Player], entry), players=self._players(entry.players, chart))
            for entry in chart.entries
        ]
        kind = Kind.ALL_PLAY_ALL if chart.all_play_all else Kind.CASUAL
        return Section(chart.section, entries, kind, scoring=chart.scoring)


def in_rating_order(batches: Sequence[Batch], by_file: Sequence[list[Contest]]) -> list[Contest]:
    """Returns all contests by date, time of day and round, and then by file and row."""
    ordered = {batch.reading.path for batch in batches if batch.reading.in_rating_order}
    contests = [contest for own in by_file for contest in own]
    rounds: dict[Event | None, set[str]] = {}
    for event, name in {(contest.event, contest.round) for contest in contests}:
        rounds.setdefault(event, set()).add(name)
    keys = {event: round_keys(names) for event, names in rounds.items()}
    return sorted(
        contests,
        key=lambda c: (c.date, c.time, 0 if c.origin.path in ordered else keys[c.event][c.round]),
    )


def check_distinct_players(contests: Sequence[Contest], problems: Problems) -> None:
    """Reports a game with a player twice, as when two spellings turn out to be one person."""
    for contest in contests:
        if contest.is_duel and contest.sides[0].players != contest.sides[1].players:
            continue
        players = contest.players
        if len(set(players)) < len(players):
            twice = next(player for player in players if players.count(player) > 1)
            problems.error(
                "self-play",
                contest.origin,
                f"{twice.name} plays against themselves, or is in this game twice",
                "Correct the name. If these are two people, check the aliases and ids that join "
                "them, in players.csv and in this file.",
            )
