"""A player's games in one list, as the rounded figures that their table and scripts show."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import groupby
from operator import sub
from typing import TypeVar

import numpy as np

from generator.analysis.contest_table import Floats, taken
from generator.analysis.players.official import history_of
from generator.analysis.players.score_totals import Totals, score_totals, scores_of
from generator.analysis.players.story import Story
from generator.analysis.ratings.rating_table import Shift
from generator.analysis.strength import Point
from generator.list_report import ListReport
from generator.model.club import Contest, Event, Partners, Player
from generator.model.federations import OfficialRating
from generator.model.sides import side_name
from generator.pages.games import replay_address
from generator.pages.lists.strength import INTERVAL
from generator.pages.player.tabs import Membership

Value = TypeVar("Value")

BAND_POINTS = 24
"""The most points at which the chart samples the strength's interval."""
_DIGITS = bytes.maketrans(bytes(range(3)), b"012")


class RowFacts:
    """For each row of a list's rating table, its game's file and line, and whether it is plain."""

    def __init__(self, rating_list: ListReport) -> None:
        contests, index = rating_list.ratings.contests, rating_list.ratings.contest_index
        self.file: list[str] = taken(contests.column("file"), index)
        self.line = np.array(contests.column("origin.line"), dtype=np.intp)[index]
        has_more = [c.chess or c.correction or c.sides[0].score is not None for c in contests]
        self.is_plain = (contests.is_duel & ~np.fromiter(map(bool, has_more), bool))[index]
        """A plain game is a duel with no moves, score or correction."""


class Career:
    """One player's games in one list, oldest first.

    For each game, `tenths` has the change of rating in tenths of a point, `after` the new rating
    and `against` the opposition's rating.
    """

    def __init__(self, player: Player, membership: Membership, facts: RowFacts) -> None:
        self.player, self.list, self.ranked = player, membership.list, membership.ranked
        self.history = history = self.list.histories[player]
        self._table, self._rows, self._facts = history.table, history.rows, facts
        self.story = Story(player, history)
        self.tenths = _rounded(history.table.change[history.rows] * 10)
        self.after = _rounded(history.table.after[history.rows])
        self.against = _rounded(self.story.against)
        numbers = np.flatnonzero(~facts.is_plain[history.rows]).tolist()
        self.detailed = {number: self.story.games[number] for number in numbers}
        """Those of the story's `games` that aren't plain, by index."""
        curve = self.list.strengths.curve(player) if "strength" in self.list.tabs else []
        self.band = [_interval(point) for point in curve[:: -(len(curve) // BAND_POINTS + 1)][::-1]]
        """The strength's interval at sample points: (games played, low, high)."""

    @property
    def changes(self) -> dict[str, float]:
        """The total change of rating from `games`, and from any `seasons` and `adjustments`."""
        shifted: dict[str, float] = {}
        for shift in self.history.shifts:
            cause = "adjustments" if shift.is_adjustment else "seasons"
            shifted[cause] = shifted.get(cause, 0) + shift.change
        return {
            "games": self.history.rating - self.history.start - sum(shifted.values()),
            **shifted,
        }

    @property
    def jumps(self) -> list[Shift]:
        """The shifts that a chart draws: adjustments, and new seasons since the last game."""
        played = self.history.games
        return [
            shift
            for shift in self.history.shifts
            if shift.games == played or (shift.games and shift.is_adjustment)
        ]

    @cached_property
    def score_totals(self) -> Totals:
        """The totals of the games of two sides that have scores, by the game's title."""
        return score_totals(self.detailed.values())

    def totals_against(self, rival: Player) -> Totals:
        """Returns the same for the games against one player, one against one."""
        games, opponents = self.detailed if self.score_totals else {}, self.story.opponents
        return score_totals(
            g for n, g in games.items() if opponents[n] == (rival,) and g[0].is_duel
        )

    @property
    def official_history(self) -> list[OfficialRating]:
        """The dated ratings behind the official one that the list shows."""
        latest = self.list.official.get(self.player)
        return history_of(self.player, latest) if latest else []

    def for_scripts(self, place_in: Callable[[Event], str]) -> dict[str, object]:
        """Returns the data that static/js/player/career.js unpacks."""
        return {**self._standing(), **self._columns(place_in), **self._sparse_columns()}

    def _standing(self) -> dict[str, object]:
        """Returns where the player stands now, and the list's rules."""
        rules, history = self.list.rules, self.history
        boosted, by_field, by_rating = self.list.system.k_rules(rules)
        strength = self.list.strengths.of[self.player] if "strength" in self.list.tabs else None
        return {
            "name": self.player.name,
            "start": round(history.start),
            "rating": round(history.rating, 2),
            "shownRating": round(self.ranked.rating),
            "deviation": self.ranked.deviation and round(self.ranked.deviation, 2),
            "volatility": round(self._table.volatility.item(history.row(history.games - 1)), 6)
            or 0,
            "nextK": self.list.system.k_of(history.rating, history.games, rules),
            "strength": strength and (round(strength.strength), strength.group),
            "rules": {
                "advantage": rules.advantage,
                "floor": rules.floor,
                "boosted": boosted,
                "byEvent": rules.by_event,
                "byField": by_field,
                "byRating": by_rating,
                "margin": rules.margin,
            },
            "turns": [(shift.games, round(shift.after)) for shift in history.shifts],
            "jumps": [
                (
                    shift.games,
                    shift.date,
                    round(shift.before),
                    round(shift.after),
                    "adjusted" if shift.is_adjustment else "new_season",
                )
                for shift in self.jumps
            ],
            "official": [(one.date, round(one.rating)) for one in self.official_history],
            "band": self.band,
        }

    def _columns(self, place_in: Callable[[Event], str]) -> dict[str, object]:
        """Returns the values that every game has, as one column each."""
        table, rows, story = self._table, self._rows, self.story
        lines = self._facts.line[rows].tolist()
        names: dict[Partners, int] = {
            side: n for n, side in enumerate(dict.fromkeys(story.opponents))
        }
        events = {event: n for n, event in enumerate(dict.fromkeys([None, *table.event[rows]]))}
        columns: dict[str, object] = {
            "opponent": list(map(names.__getitem__, story.opponents)),
            "result": story.results.translate(_DIGITS).decode(),
            "colour": story.colours,
            "against": self.against,
            "expected": _rounded(table.expected[rows] * 10_000),
            "tenths": self.tenths,
            "after": self.after,
            "lineGaps": list(map(sub, lines, [0, *lines])),
            "date": _run_lengths(table.date[rows]),
            "event": _run_lengths(map(events.__getitem__, table.event[rows])),
            "file": _run_lengths(self._facts.file[rows]),
            "k": [round(value, 2) for value in _run_lengths(table.k[rows].tolist())],
            "weight": _run_lengths(table.contests.weight[table.contest_index[rows]].tolist()),
            "names": list(map(side_name, names)),
            "events": [(event.name, event.slug, place_in(event)) for event in events if event],
        }
        if self.list.rules.by_event:
            columns["played"] = _run_lengths(table.played[rows])
        if self.list.rules.by_event or not self.list.all_duels:
            columns["own"] = _rounded(table.side_rating[table.side[rows]])
        if self.ranked.deviation:
            columns["deviations"] = _rounded(table.deviation[rows])
        return columns

    def _sparse_columns(self) -> dict[str, object]:
        """Returns the values that only some games have, by the game's index."""
        table, rows, rules, detailed = self._table, self._rows, self.list.rules, self.detailed
        k, actual, expected = table.k[rows], table.actual[rows], table.expected[rows]
        unfloored = k * (actual - expected)
        return {
            "fields": {
                number: self._field(number, contest, seat)
                for number, (contest, seat) in detailed.items()
                if not contest.is_duel
            },
            # The player's and the opponent's, and then theirs in each set.
            "scores": {n: scores for n, game in detailed.items() if (scores := scores_of(*game))},
            "precise": {
                n: (round(k.item(n), 7), round(actual.item(n), 8), round(expected.item(n), 8))
                for n in _near_a_half(unfloored, k)
            },
            "floored": np.flatnonzero(table.change[rows] != unfloored).tolist(),
            "margins": {
                number: (abs(one.score - other.score), round(factor, 3))
                for number, (contest, _) in (detailed.items() if rules.margin else ())
                if (factor := rules.margin_factor(contest)) != 1
                for one, other in [contest.sides]
                if one.score is not None and other.score is not None
            },
            "handicaps": {
                number: (units, rules.handicap * units)
                for number, game in enumerate(self.story.games if rules.handicap else ())
                if (units := _net_handicap(*game))
            },
            # Only the comparison page uses these, and it compares only players with a page.
            "replays": {
                number: address
                for number, (contest, _) in detailed.items()
                if contest.chess
                and all(side.players[0].slug for side in contest.sides)
                and (address := replay_address(contest))
            },
        }

    def _field(self, number: int, contest: Contest, seat: int) -> dict[str, object]:
        table, row = self._table, self.history.row(number)
        sides = zip(contest.sides, table.side_ratings(table.contest_index.item(row)), strict=True)
        return {
            "side": seat,
            "actual": round(table.actual.item(row), 4),
            "sides": [(side.name, side.place, round(rating)) for side, rating in sides],
            "team": len(contest.sides[seat].players) > 1,
        }


def career_address(membership: Membership) -> str:
    """Returns the address of a career's data script, which mirrors its page's under data/."""
    return f"data/{membership.address.removesuffix('.html')}.js"


def _rounded(column: Floats) -> list[int]:
    whole: list[int] = np.rint(column).astype(np.int64).tolist()
    return whole


def _near_a_half(changes: Floats, k: Floats) -> list[int]:
    """Returns the games whose rounded figures might give another tenth than the true change."""
    # The columns have K to two decimals, and the two scores to four.
    error = k * 0.0001 + 0.005 * (k % 1 > 0)
    games: list[int] = np.flatnonzero(np.abs(changes % 0.1 - 0.05) <= error).tolist()
    return games


def _net_handicap(contest: Contest, seat: int) -> float:
    """Returns how much more handicap one side received than the others."""
    return 2 * contest.sides[seat].handicap - sum(side.handicap for side in contest.sides)


def _interval(point: Point) -> tuple[int, int, int]:
    margin = INTERVAL * point.error
    return point.games, round(point.strength - margin), round(point.strength + margin)


def _run_lengths(values: Iterable[Value]) -> list[Value | int]:
    """Returns the run-length encoding: each value, then how many times it comes in a row."""
    runs: list[Value | int] = []
    for value, run in groupby(values):
        runs += value, len(list(run))
    return runs
