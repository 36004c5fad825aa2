"""Sums up a player's games in one list: tallies by kind, streaks and best results."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from itertools import groupby
from typing import NamedTuple, TypeVar

from generator.analysis.ratings.history import History, Shift, Step
from generator.model.club import Event, Partners, Player

Key = TypeVar("Key", bound=Hashable)

LOSS, DRAW, WIN = range(3)
_RESULTS = {0.0: LOSS, 0.5: DRAW, 1.0: WIN}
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


class Story:
    """The statistics of one player's games in one list. A game is known by its index in `steps`.

    Among more than two sides, a win is a first place that not everyone shares.
    """

    def __init__(self, player: Player, history: History, *, all_duels: bool = False) -> None:
        """`all_duels` saves time where the whole list is known to be one against one."""
        self.player = player
        self.steps = steps = history.steps
        self.contests = contests = [step.contest for step in steps]
        self._history = history
        self.all_duels = all_duels
        self.has_fields = not all_duels and any(len(contest.sides) > 2 for contest in contests)
        self.colours = "".join([s.contest.sides[s.side].colour[:1] or "-" for s in steps])
        if self.has_fields:
            columns = map(list, zip(*map(_finish, steps), strict=True))
            self.results, self.places, self.against, self.opponents = columns
        else:
            self.results = [_RESULTS[step.actual] for step in steps]
            self.places = [1 if result else 2 for result in self.results]
            self.against = [step.side_ratings[1 - step.side] for step in steps]
            self.opponents = [step.contest.sides[1 - step.side].players for step in steps]

    def tallies(self, keys: Iterable[Key]) -> dict[Key, Tally]:
        """Returns a tally for each distinct key, in order of first use, given a key per game."""
        counts: dict[Key, list[int]] = {}
        for (key, result, place), n in Counter(
            zip(keys, self.results, self.places, strict=True)
        ).items():
            sums = counts.setdefault(key, [0, 0, 0, 0])
            sums[WIN - result] += n
            sums[3] += n * place
        return {key: Tally(*sums) for key, sums in counts.items()}

    @property
    def total(self) -> Tally:
        return _counted(self.results, self.places)

    @property
    def peak(self) -> Step | Shift | None:
        """The first game, or else shift, after which the rating was highest. None is the start."""
        after = [step.before + step.change for step in self.steps]
        best: Step | Shift = self.steps[after.index(max(after))]
        best = max([best, *self._history.shifts], key=lambda one: one.after)
        return best if best.after > self._history.start else None

    def by_colour(self) -> dict[str, Tally]:
        """Returns the tallies with `white` and with `black`, where there are such games."""
        found = self.tallies(self.colours)
        return {name: found[name[0]] for name in ("white", "black") if name[0] in found}

    def by_season(self, season_of: Mapping[str, str]) -> dict[str, Tally]:
        """Returns each season's tally, the latest first. `season_of` names each date's, if any."""
        found = self.tallies([season_of[contest.date] for contest in self.contests])
        return {name: found[name] for name in reversed(found) if name}

    def by_game_title(self) -> dict[str, Tally]:
        """Returns a tally for each title of game, the most played first."""
        titles = [contest.game_title for contest in self.contests]
        found = self.tallies(titles) if any(titles) else {}
        return {name: found[name] for name in sorted(found, key=lambda n: -found[n].games) if name}

    def by_opposition(self) -> dict[str, Tally]:
        """Returns tallies against stronger, similar and weaker opponents, as rated at the time."""
        gaps = [r - s.side_ratings[s.side] for s, r in zip(self.steps, self.against, strict=True)]
        found = self.tallies([(gap >= SIMILAR) - (gap <= -SIMILAR) for gap in gaps])
        kinds = {"stronger": 1, "similar": 0, "weaker": -1}
        return {name: found[kind] for name, kind in kinds.items() if kind in found}

    def best_wins(self, count: int) -> list[int]:
        """Returns the indices of the wins over the highest ratings, one for each opponent."""
        wins = [number for number, result in enumerate(self.results) if result == WIN]
        best: dict[Partners, int] = {}
        for number in sorted(wins, key=self.against.__getitem__, reverse=True):
            if opponents := self.opponents[number]:
                best.setdefault(opponents, number)
                if len(best) == count:
                    break
        return list(best.values())

    def streaks(self) -> dict[str, int]:
        """Returns the lengths of the `wins`, `unbeaten` and `current` streaks of 2 games or more.

        An unbeaten run counts only if draws made it longer than the longest run of wins.
        """
        wins = [result == WIN for result in self.results]
        most = longest_run(wins).length
        unbeaten = 0 if self.has_fields else longest_run(map(bool, self.results)).length
        latest, run = next(groupby(reversed(wins)))
        found = {"wins": most, "unbeaten": unbeaten * (unbeaten > most)}
        found["current"] = latest * len(list(run))
        return {name: length for name, length in found.items() if length > 1}

    def rivals(self, count: int) -> list[tuple[Player, Tally]]:
        """Returns the opponents met most often one against one, with the tally against each."""
        met = self.opponents
        if not self.all_duels:
            met = [side if c.is_duel else () for side, c in zip(met, self.contests, strict=True)]
        most = [side for side, n in Counter(met).most_common(count + 1) if side and n > 1][:count]
        games: dict[Partners, list[int]] = {side: [] for side in most}
        for number, side in enumerate(met):
            if side in games:
                games[side].append(number)
        return [(side[0], self._tally(numbers)) for side, numbers in games.items()]

    def partners(self, count: int) -> list[tuple[Player, Tally]]:
        """Returns the best partners, each with the tally of the games played together.

        They are ranked by points per game with a win and a loss added, so that luck counts less.
        """
        together: dict[Player, list[int]] = {}
        for number, step in enumerate(() if self.all_duels else self.steps):
            for partner in step.contest.sides[step.side].players:
                if partner is not self.player:
                    together.setdefault(partner, []).append(number)
        found = [
            (p, self._tally(numbers))
            for p, numbers in together.items()
            if len(numbers) >= FEWEST_TOGETHER
        ]
        found.sort(key=lambda row: -(row[1].points + 1) / (row[1].games + 2))
        return found[:count]

    def events(self) -> dict[Event, list[int]]:
        """Returns the indices of the games at each event, the most recently played event first."""
        games: dict[Event, list[int]] = {}
        for number in reversed(range(len(self.steps))):
            if event := self.contests[number].event:
                games.setdefault(event, []).append(number)
        return games

    def appearance(self, event: Event, games: list[int]) -> Appearance:
        """Returns the tally and the change of rating over the given games of an event."""
        return Appearance(event, self._tally(games), sum([self.steps[n].change for n in games]))

    def _tally(self, games: list[int]) -> Tally:
        return _counted([self.results[n] for n in games], [self.places[n] for n in games])


def _counted(results: list[int], places: list[int]) -> Tally:
    return Tally(results.count(WIN), results.count(DRAW), results.count(LOSS), sum(places))


def _finish(step: Step) -> tuple[int, int, float, Partners]:
    """Returns the result, the place, the other sides' mean rating, and the only opponent if any."""
    contest, ratings = step.contest, step.side_ratings
    place = contest.sides[step.side].place
    result = LOSS if place > 1 else WIN if contest.won_by(step.side) else DRAW
    opponents = contest.sides[1 - step.side].players if len(ratings) == 2 else ()
    return result, place, (sum(ratings) - ratings[step.side]) / (len(ratings) - 1), opponents


class Run(NamedTuple):
    """A stretch of consecutive games."""

    length: int
    start: int


def longest_run(flags: Iterable[bool]) -> Run:
    """Returns the earliest of the longest runs of true flags."""
    marks = bytes(flags)
    longest = max(re.findall(b"\x01+", marks), default=b"")
    return Run(len(longest), marks.find(longest))
