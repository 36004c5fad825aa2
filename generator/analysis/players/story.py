"""Sums up a player's games in one list: tallies by kind, streaks and best results."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple, TypeVar

import numpy as np

from generator.analysis.ratings.rating_table import DRAW, LOSS, WIN, History, Shift
from generator.model.club import Contest, Event, Partners, Player
from generator.model.dates import Date

Key = TypeVar("Key", bound=Hashable)

SIMILAR = 100
"""Opponents rated closer than this are of similar strength."""
FEWEST_TOGETHER = 2


class Tally(NamedTuple):
    """The wins, draws and losses of some games."""

    wins: int
    draws: int
    losses: int
    places: int
    """The sum of the places taken."""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def score(self) -> float:
        """The points per game, from 0 to 1."""
        return self.points / self.games

    @property
    def average_place(self) -> float:
        return self.places / self.games


class Appearance(NamedTuple):
    """A player's results and change of rating at one event."""

    event: Event
    tally: Tally
    change: float


class Peak(NamedTuple):
    """A player's highest rating, and when a game gave it."""

    after: float
    date: Date


class Story:
    """The statistics of one player's games in one list. A game is known by its index, from 0."""

    def __init__(self, player: Player, history: History) -> None:
        self.player, self._history = player, history
        self._table, self._rows = table, rows = history.table, history.rows
        self.results, self.colours = table.result[rows], table.colour[rows]
        self.opponents, self.against = table.opponents[rows], table.against[rows]
        self._places = table.contests.place[table.side[rows]]
        self.places: list[int] = self._places.tolist()
        self.has_fields = () in self.opponents
        self.all_duels = bool(table.contests.is_duel[table.contest_index[rows]].all())

    @cached_property
    def games(self) -> list[tuple[Contest, int]]:
        """Each contest, with the index of the player's side in it."""
        table, rows = self._table, self._rows
        return list(zip(table.contest[rows], table.seat[rows].tolist(), strict=True))

    def game(self, number: int) -> tuple[Contest, int, float]:
        """Returns one of `games`, and the change of rating that it made."""
        table, row = self._table, self._history.row(number)
        return table.contest[row], table.seat.item(row), table.change.item(row)

    def tally(self, games: Sequence[int]) -> Tally:
        """Returns the tally of the games at these indices."""
        return _counted(bytes([self.results[n] for n in games]), [self.places[n] for n in games])

    def tallies(self, keys: Sequence[Key]) -> dict[Key, Tally]:
        """Returns a tally for each distinct key, in order of first use, given a key per game."""
        index = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        groups = np.fromiter(map(index.__getitem__, keys), np.intp, len(keys))
        results = np.frombuffer(self.results, np.uint8)
        counts = np.bincount(3 * groups + WIN - results, minlength=3 * len(index)).tolist()
        places = np.bincount(groups, self._places).astype(int).tolist()
        return dict(
            zip(index, map(Tally, counts[::3], counts[1::3], counts[2::3], places), strict=True)
        )

    @property
    def total(self) -> Tally:
        return _counted(self.results, self.places)

    @property
    def peak(self) -> Peak | Shift | None:
        """The first game, or else shift, after which the rating was highest. None is the start."""
        row = self._history.row(self._table.after[self._rows].argmax().item())
        best: Peak | Shift = Peak(self._table.after.item(row), self._table.date[row])
        best = max([best, *self._history.shifts], key=lambda one: one.after)
        return best if best.after > self._history.start else None

    def by_colour(self) -> dict[str, Tally]:
        """Returns the tallies with `white` and with `black`, where there are such games."""
        found = self.tallies(self.colours) if self.colours.strip("-") else {}
        return {name: found[name[0]] for name in ("white", "black") if name[0] in found}

    def by_season(self, season_of: Mapping[str, str]) -> dict[str, Tally]:
        """Returns each season's tally, the latest first. `season_of` names each date's, if any."""
        found = self.tallies(list(map(season_of.__getitem__, self._table.played[self._rows])))
        return {name: found[name] for name in reversed(found) if name}

    def by_game_title(self) -> dict[str, Tally]:
        """Returns a tally for each title of game, the most played first."""
        titles = self._table.game_title[self._rows]
        found = self.tallies(titles) if any(titles) else {}
        return {name: found[name] for name in sorted(found, key=lambda n: -found[n].games) if name}

    def by_opposition(self) -> dict[str, Tally]:
        """Returns tallies against stronger, similar and weaker opponents, as rated at the time."""
        table, rows = self._table, self._rows
        gaps = self.against - table.side_rating[table.side[rows]]
        found = self.tallies(((gaps >= SIMILAR).astype(int) - (gaps <= -SIMILAR)).tolist())
        kinds = {"stronger": 1, "similar": 0, "weaker": -1}
        return {name: found[kind] for name, kind in kinds.items() if kind in found}

    def best_wins(self, count: int) -> list[int]:
        """Returns the indices of the wins over the highest ratings, one for each opponent."""
        best: dict[Partners, int] = {}
        for number in np.argsort(-self.against, kind="stable").tolist():
            if self.results[number] == WIN and (opponents := self.opponents[number]):
                best.setdefault(opponents, number)
                if len(best) == count:
                    break
        return list(best.values())

    def streaks(self) -> dict[str, int]:
        """Returns the lengths of the `wins`, `unbeaten` and `current` streaks of 2 games or more.

        An unbeaten run counts only if draws made it longer than the longest run of wins.
        """
        results = self.results
        most = longest_run(results, WIN).length
        unbeaten = 0 if self.has_fields else longest_run(results, DRAW).length
        found = {"wins": most, "unbeaten": unbeaten * (unbeaten > most)}
        found["current"] = len(results) - len(results.rstrip(bytes([WIN])))
        return {name: length for name, length in found.items() if length > 1}

    def rivals(self, count: int) -> list[tuple[Player, Tally]]:
        """Returns the opponents met most often one against one, with the tally against each."""
        met = self.opponents
        if not self.all_duels:
            games = zip(met, self.games, strict=True)
            met = [side if contest.is_duel else () for side, (contest, _) in games]
        counts = Counter(met)
        repeated = [side for side, games in counts.items() if games > 1 and side]
        most = sorted(repeated, key=counts.__getitem__, reverse=True)[:count]
        return [(side[0], self.tally(own)) for side, own in _indices_of(most, met).items()]

    def partners(self, count: int) -> list[tuple[Player, Tally]]:
        """Returns the best partners, each with the tally of the games played together.

        They are ranked by points per game with a win and a loss added, so that luck counts less.
        """
        together: dict[Player, list[int]] = {}
        for number, (contest, seat) in enumerate(() if self.all_duels else self.games):
            for partner in contest.sides[seat].players:
                if partner is not self.player:
                    together.setdefault(partner, []).append(number)
        found = [
            (p, self.tally(numbers))
            for p, numbers in together.items()
            if len(numbers) >= FEWEST_TOGETHER
        ]
        found.sort(key=lambda row: -(row[1].points + 1) / (row[1].games + 2))
        return found[:count]

    @cached_property
    def events(self) -> list[Event]:
        """The events played in, the most recent first."""
        return list(filter(None, dict.fromkeys(reversed(self._table.event[self._rows]))))

    def appearances(self, count: int) -> list[Appearance]:
        """Returns the tally and the change of rating at each of the latest events."""
        events, changes = self._table.event[self._rows], self._table.change[self._rows].tolist()
        return [
            Appearance(event, self.tally(own), sum([changes[n] for n in reversed(own)]))
            for event, own in _indices_of(self.events[:count], events).items()
        ]


def _indices_of(wanted: Sequence[Key], keys: Sequence[Hashable]) -> dict[Key, list[int]]:
    """Returns the indices at which each of the wanted keys stands."""
    found: dict[Any, list[int]] = {key: [] for key in wanted}
    for number in compress(range(len(keys)), map(found.__contains__, keys)):
        found[keys[number]].append(number)
    return found


def _counted(results: bytes, places: list[int]) -> Tally:
    return Tally(results.count(WIN), results.count(DRAW), results.count(LOSS), sum(places))


class Run(NamedTuple):
    """A stretch of consecutive games."""

    length: int
    start: int


def longest_run(results: bytes, worst: int) -> Run:
    """Returns the earliest of the longest runs of results that are no worse than `worst`."""
    marks = results.translate(bytes(worst).ljust(256, b"\1"))
    longest = max(marks.split(b"\0"))
    return Run(len(longest), marks.find(longest))
