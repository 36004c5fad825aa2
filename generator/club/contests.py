"""A file's results as contests between the club's players, and their rating order."""

from collections.abc import Mapping, Sequence

from generator.club.batches import Batch
from generator.club.events import Part
from generator.club.identity import Mention, Person, mention
from generator.model.club import Contest, Player, Section
from generator.model.problems import Problems
from generator.model.results import Entrant, Entry, Result, StartList, round_number
from generator.readers.people import side_name


class Resolver:
    """Puts players in the place of one file's names."""

    def __init__(self, batch: Batch, people: Mapping[Mention, Person]) -> None:
        self._batch, self._people = batch, people
        self._unseated: dict[tuple[Entrant, ...], tuple[Player, ...]] = {}

    def resolve(self) -> tuple[list[Contest], list[Part]]:
        """The contests in the file's order, and the same by event."""
        reading, title = self._batch.reading, self._batch.title
        parts = {
            name: Part(name, title)
            for name in dict.fromkeys(item.event for item in reading.results)
            if name
        }
        contests = [self._contest(result) for result in reading.results]
        for result, contest in zip(reading.results, contests, strict=True):
            if result.event:
                part = parts[result.event]
                part.contests.append(contest)
                for side, written in zip(contest.sides, result.sides, strict=True):
                    if side not in part.spellings:
                        part.spellings[side] = side_name(written)
        for chart in reading.start_lists:
            if chart.event in parts:
                parts[chart.event].charts.append(self._section(chart))
        return contests, list(parts.values())

    def _side(self, side: tuple[Entrant, ...], where: Result | StartList) -> tuple[Player, ...]:
        players = self._unseated.get(side)
        if players is None:
            place = self._batch.reading.path, where.event, where.section
            players = tuple(self._people[mention(entrant, *place)].player for entrant in side)
            if not side[0].seat:
                self._unseated[side] = players
        return players

    def _contest(self, result: Result) -> Contest:
        return Contest(
            origin=result.origin,
            sides=tuple([self._side(side, result) for side in result.sides]),
            outcome=result.outcome,
            places=result.places,
            points=result.points,
            date=result.date,
            time=result.time,
            section=result.section,
            round=result.round,
            coloured=result.coloured,
            ratings=result.ratings,
            game_title=result.game_title,
            scores=result.scores,
            chess=result.chess,
            seats=tuple(side[0].seat for side in result.sides) if result.sides[0][0].seat else (),
            lists=self._batch.file.lists,
            weight=self._batch.file.entry.weight,
            file=self._batch.file.name,
        )

    def _section(self, chart: StartList) -> Section:
        entries = [
            Entry(
                origin=entry.origin,
                seat=entry.seat,
                who=self._side(entry.who, chart),
                spelling=entry.spelling,
                state=entry.state,
                total=entry.total,
                rating=entry.rating,
                provisional_games=entry.provisional_games,
                rank=entry.rank,
            )
            for entry in chart.entries
        ]
        return Section(chart.section, entries, chart.all_play_all)


def in_rating_order(batches: Sequence[Batch], by_file: Sequence[list[Contest]]) -> list[Contest]:
    """By date, time of day and round; the sort is stable, so then by file and row."""
    ordered = {batch.reading.path for batch in batches if batch.reading.in_rating_order}
    return sorted(
        (contest for contests in by_file for contest in contests),
        key=lambda c: (c.date, c.time, 0 if c.origin.path in ordered else round_number(c.round)),
    )


def check_distinct_players(contests: Sequence[Contest], problems: Problems) -> None:
    """Two spellings in one game may have turned out to be one person."""
    for contest in contests:
        if contest.is_duel and contest.sides[0] != contest.sides[1]:
            continue
        players = [player for side in contest.sides for player in side]
        if len(set(players)) < len(players):
            twice = next(player for player in players if players.count(player) > 1)
            problems.error(
                "self-play",
                contest.origin,
                f"{twice.name} plays against themselves, or is in this game twice",
                "Correct the name. If these are two people, check the aliases and ids that join "
                "them, in players.csv and in this file.",
            )
