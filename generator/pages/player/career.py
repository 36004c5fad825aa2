"""A player's games in one list, as the rounded figures that their table and scripts show."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import groupby
from operator import sub
from typing import TypeVar

from generator.analysis.players.official import history_of
from generator.analysis.players.score_totals import Totals, score_totals, scores_of
from generator.analysis.players.story import Story
from generator.analysis.ratings.history import Shift, Step
from generator.analysis.strength import Point
from generator.model.club import Event, Partners, Player
from generator.model.federations import OfficialRating
from generator.model.sides import side_name
from generator.pages.games import replay_address
from generator.pages.lists.strength import INTERVAL
from generator.pages.player.tabs import Membership

Value = TypeVar("Value")

BAND_POINTS = 24
"""The most points at which the chart samples the strength's interval."""


class Career:
    """One player's games in one list, oldest first.

    For each game, `tenths` has the change of rating in tenths of a point, `after` the new rating
    and `against` the opposition's rating.
    """

    def __init__(self, player: Player, membership: Membership) -> None:
        self.player, self.list, self.ranked = player, membership.list, membership.ranked
        self.history = history = self.list.histories[player]
        self.story = Story(player, history, all_duels=self.list.all_duels)
        self.tenths = [round(step.change * 10) for step in history.steps]
        self.after = [round(step.before + step.change) for step in history.steps]
        self.against = [round(rating) for rating in self.story.against]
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
        played = len(self.history.steps)
        return [
            shift
            for shift in self.history.shifts
            if shift.games == played or (shift.games and shift.is_adjustment)
        ]

    @cached_property
    def score_totals(self) -> Totals:
        """The totals of the games of two sides that have scores, by the game's title."""
        return score_totals(self.history.steps)

    def totals_against(self, rival: Player) -> Totals:
        """Returns the same for the games against one player, one against one."""
        steps = (
            zip(self.history.steps, self.story.opponents, strict=True) if self.score_totals else ()
        )
        return score_totals(s for s, others in steps if others == (rival,) and s.contest.is_duel)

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
            "volatility": round(history.steps[-1].volatility, 6),
            "nextK": self.list.system.k_of(history.rating, len(history.steps), rules),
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
        steps, contests = self.history.steps, self.story.contests
        lines = [contest.origin.line for contest in contests]
        names: dict[Partners, int] = {}
        events: dict[Event | None, int] = {None: 0}
        columns: dict[str, object] = {
            "opponent": [names.setdefault(side, len(names)) for side in self.story.opponents],
            "result": "".join(["012"[result] for result in self.story.results]),
            "colour": self.story.colours,
            "against": self.against,
            "expected": [round(step.expected * 10_000) for step in steps],
            "tenths": self.tenths,
            "after": self.after,
            "lineGaps": list(map(sub, lines, [0, *lines])),
            "date": _run_lengths([step.date for step in steps]),
            "event": _run_lengths([events.setdefault(c.event, len(events)) for c in contests]),
            "file": _run_lengths([contest.file for contest in contests]),
            "k": [round(value, 2) for value in _run_lengths([step.k for step in steps])],
            "weight": _run_lengths([contest.weight for contest in contests]),
            "names": [side_name(side) for side in names],
            "events": [(event.name, event.slug, place_in(event)) for event in events if event],
        }
        if self.list.rules.by_event:
            columns["played"] = _run_lengths([contest.date for contest in contests])
        if self.list.rules.by_event or not self.story.all_duels:
            columns["own"] = [round(step.side_ratings[step.side]) for step in steps]
        if self.ranked.deviation:
            columns["deviations"] = [round(step.deviation or 0) for step in steps]
        return columns

    def _sparse_columns(self) -> dict[str, object]:
        """Returns the values that only some games have, by the game's index."""
        steps, rules = self.history.steps, self.list.rules
        return {
            "fields": {
                number: {
                    "side": step.side,
                    "actual": round(step.actual, 4),
                    "sides": [
                        (side.name, side.place, round(rating))
                        for side, rating in zip(step.contest.sides, step.side_ratings, strict=True)
                    ],
                    "team": len(step.contest.sides[step.side].players) > 1,
                }
                for number, step in enumerate(() if self.story.all_duels else steps)
                if not step.contest.is_duel
            },
            # The player's and the opponent's, and then theirs in each set.
            "scores": {
                number: scores for number, step in enumerate(steps) if (scores := scores_of(step))
            },
            "precise": {
                number: (round(step.k, 7), round(step.actual, 8), round(step.expected, 8))
                for number, step in enumerate(steps)
                if _is_near_a_half(step)
            },
            "floored": [
                number
                for number, step in enumerate(() if self.list.rules.floor is None else steps)
                if step.change != step.k * (step.actual - step.expected)
            ],
            "margins": {
                number: (abs(one.score - other.score), round(factor, 3))
                for number, step in enumerate(steps if rules.margin else ())
                if (factor := rules.margin_factor(step.contest)) != 1
                for one, other in [step.contest.sides]
                if one.score is not None and other.score is not None
            },
            "handicaps": {
                number: (units, rules.handicap * units)
                for number, step in enumerate(steps if rules.handicap else ())
                if (units := _net_handicap(step))
            },
            # Only the comparison page uses these, and it compares only players with a page.
            "replays": {
                number: address
                for number, contest in enumerate(self.story.contests)
                if contest.chess
                and all(side.players[0].slug for side in contest.sides)
                and (address := replay_address(contest))
            },
        }


def career_address(membership: Membership) -> str:
    """Returns the address of a career's data script, which mirrors its page's under data/."""
    return f"data/{membership.address.removesuffix('.html')}.js"


def _is_near_a_half(step: Step) -> bool:
    """Returns whether the columns' rounded figures might give another tenth than the true sum."""
    surprise = step.actual - step.expected
    # The columns have K to two decimals, and the two scores to four.
    error = step.k * 0.0001 + (0.005 if step.k % 1 else 0)
    return abs(step.k * surprise % 0.1 - 0.05) <= error


def _net_handicap(step: Step) -> float:
    """Returns how much more handicap the player's side received than the others."""
    sides = step.contest.sides
    return 2 * sides[step.side].handicap - sum(side.handicap for side in sides)


def _interval(point: Point) -> tuple[int, int, int]:
    margin = INTERVAL * point.error
    return point.games, round(point.strength - margin), round(point.strength + margin)


def _run_lengths(values: Iterable[Value]) -> list[Value | int]:
    """Returns the run-length encoding: each value, then how many times it comes in a row."""
    runs: list[Value | int] = []
    for value, run in groupby(values):
        runs += value, len(list(run))
    return runs
