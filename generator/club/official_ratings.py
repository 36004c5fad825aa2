"""Gathers each member's official ratings, from official.csv and from the result files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.club.batches import Batch
from generator.club.identity.people import Person
from generator.club.register import Register
from generator.config.own_tables.official_file import OfficialRow
from generator.model.club import Club, Contest, Player
from generator.model.federations import FEDERATIONS, STANDARD, OfficialRating, federation_key
from generator.model.problems import InputError, Problems

HIGHEST = 4000
"""No federation's scale reaches this."""
_IN_A_HEADER = re.compile(r"fide|uscf|ecf|dwz|knsb", re.IGNORECASE)
_KINDS = {"rapid": "rapid", "blitz": "blitz", "bullet": "blitz"}


def add_official_ratings(
    club: Club,
    batches: Sequence[Batch],
    rows: Sequence[OfficialRow],
    register: Register,
    problems: Problems,
) -> None:
    """Sets the `official` ratings of the players who have a page."""
    found: dict[Player, list[OfficialRating]] = {}
    federations = {
        path: federation
        for batch in batches
        if (federation := _federation_of(batch))
        for path in {result.origin.path for result in batch.reading.results}
    }
    is_chess = club.is_chess
    for contest in {c: None for c in club.contests for side in c.sides if side.rating}:
        federation = federations.get(contest.origin.path, "")
        # In other games, a file's ratings are most likely the club's own earlier ones.
        if is_chess or federation:
            for player, rating in _published_in(contest, federation):
                found.setdefault(player, []).append(rating)
    for row in rows:
        try:
            found.setdefault(register.find(row.player, row.origin).player, []).append(row.rating)
        except InputError as error:  # No rating in any list depends on it.
            problems.extend(replace(problem, severity="warning") for problem in error.problems)
    for player, ratings in found.items():
        if player.slug:
            player.official = _changes(ratings)


def add_ids(people: Sequence[Person]) -> None:
    """Gives these people's players the ids that the site links to."""
    for person in people:
        ids = (
            (body, number) for body in FEDERATIONS for number in sorted(person.ids.get(body, ()))
        )
        person.player.ids = tuple(ids) if person.player.slug else ()


def _federation_of(batch: Batch) -> str:
    """Returns whose ratings a file has: by club.toml, its headers, or its players' ids."""
    reading = batch.reading
    if batch.file.entry.federation:
        return federation_key(batch.file.entry.federation)
    headers = (
        h for t in reading.tables for role in ("rating", "rating1") for h in t.roles.get(role, ())
    )
    if named := next(filter(None, map(_IN_A_HEADER.search, headers)), None):
        return federation_key(named[0].upper())
    if reading.format == "uscf":
        return "uscf"
    if reading.format not in ("trf", "pgn"):
        return ""
    entrants = (entrant for result in reading.results[:200] for entrant in result.players)
    bodies = {one.partition(":")[0] for entrant in entrants for one in entrant.ids}
    return bodies.pop() if len(bodies) == 1 and bodies <= FEDERATIONS.keys() else ""


def _published_in(contest: Contest, federation: str) -> Iterator[tuple[Player, OfficialRating]]:
    chess = contest.chess
    if chess and chess.server:
        return
    kind = _KINDS.get(chess.speed, STANDARD) if chess else STANDARD
    for side in contest.sides:
        if side.rating and side.rating < HIGHEST and len(side.players) == 1:
            yield side.players[0], OfficialRating(contest.date, side.rating, federation, kind)


def _changes(ratings: list[OfficialRating]) -> tuple[OfficialRating, ...]:
    """Returns the ratings by date, without repeats but the last. Of one day's, the last counts."""
    daily = {(one.federation, one.kind, one.date): one for one in ratings}
    kept = []
    for _, series in groupby((daily[key] for key in sorted(daily)), key=lambda one: one[2:]):
        runs = [list(run) for _, run in groupby(series, key=lambda one: one.rating)]
        kept += [run[0] for run in runs] + runs[-1][1:][-1:]
    return tuple(sorted(kept))
