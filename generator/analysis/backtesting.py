"""Measures how other settings would have forecast a list's games (docs/methods/forecasts.md)."""

import datetime
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from statistics import fmean, median_low
from typing import NamedTuple

from generator.analysis.ratings.forecasts import EARLIER_GAMES, Forecast, pairs, weighted_losses
from generator.analysis.ratings.rating_system import RatingSystem
from generator.analysis.ratings.rules import Rules, own_starts, published_ratings, win_chance
from generator.analysis.strength import fitted_strengths
from generator.model.club import Contest, Player
from generator.model.dates import Date, first_day
from generator.model.seasons import whole_date

Figures = Callable[[Player], tuple[float, float]]
"""Gives a player's rating and deviation at the start of a month."""


class Method(NamedTuple):
    """A way to forecast: by a rating system, or by strength if `system` is None."""

    system: RatingSystem | None
    published: bool = False
    margin: float | None = None


class Month(NamedTuple):
    """One calendar month of a backtest."""

    first_day: Date
    earlier: int
    """How many of the list's contests came before it."""
    games: list[Contest]
    """Its games whose players all have enough earlier games to be forecast."""


def methods_to_try(
    contests: Sequence[Contest], own: Method, systems: Sequence[RatingSystem]
) -> list[Method]:
    """Returns the list's own method, each system with each choice of settings, and strength."""
    has_published = any(not player.guest for _, player, _ in published_ratings(contests))
    variants = [
        replace(system, **dict(zip(system.choices, values, strict=True)))
        for system in systems
        for values in product(*system.choices.values())
    ]
    starts = (False, True) if has_published else (False,)
    margins = dict.fromkeys([None, own.margin or usual_margin(contests)])
    rated = [Method(*choice) for choice in product(variants, starts, margins)]
    return list(dict.fromkeys([own, *rated, *(Method(None, published) for published in starts)]))


def usual_margin(contests: Sequence[Contest]) -> float | None:
    """Returns the median margin of the scored wins, or None if all are won by the same."""
    duels = (contest.sides for contest in contests if len(contest.sides) == 2)
    margins = [
        abs(one.score - other.score)
        for one, other in duels
        if one.score is not None and other.score is not None and one.score != other.score
    ]
    return median_low(margins) if len(set(margins)) > 1 else None


def months_to_forecast(contests: Sequence[Contest], count: int) -> list[Month]:
    """Returns those of the list's last `count` calendar months that have a game to forecast."""
    if not contests[-1].date:
        return []
    last = first_day(contests[-1].date)
    played: Counter[Player] = Counter()
    months, earlier = [], 0
    for month, group in groupby(contests, lambda contest: whole_date(contest.date)[:7]):
        games = list(group)
        day = first_day(month) if month else None
        if day and (last.year - day.year) * 12 + last.month - day.month < count:
            known = [c for c in games if all(played[p] >= EARLIER_GAMES for p in c.players)]
            months += [Month(day.isoformat(), earlier, known)] if known else []
        played.update(p for contest in games for p in contest.players if not p.guest)
        earlier += len(games)
    return months


@dataclass
class Backtest:
    """Forecasts some months of a list by one method after another."""

    contests: Sequence[Contest]
    rules: Rules
    months: list[Month]

    def forecasts(self, method: Method) -> list[list[Forecast]]:
        """Returns each month's forecasts, made from what was known before the month began."""
        system, published, _ = method
        figures = self._ratings(system, method) if system else self._strengths(published)
        rules = self.rules if system else Rules(handicap=self.rules.handicap)
        return [
            [forecast for game in month.games for forecast in _forecast(game, known, system, rules)]
            for month, known in zip(self.months, figures, strict=True)
        ]

    def _strengths(self, published: bool) -> Iterator[Figures]:
        for month in self.months:
            earlier = self.contests[: month.earlier]
            fitted = fitted_strengths(
                earlier, centre=self.rules.start, published=published, handicap=self.rules.handicap
            )
            yield {player: (strength, 0.0) for player, strength in fitted.items()}.__getitem__

    def _ratings(self, system: RatingSystem, method: Method) -> Iterator[Figures]:
        """Returns each month's figures from one pass: a rating depends on earlier games alone."""
        rules = replace(self.rules, starts=self._starts(method.published), margin=method.margin)
        histories = system.rate(self.contests, rules).histories

        def figures_at(day: Date) -> Figures:
            day_before = (first_day(day) - datetime.timedelta(days=1)).isoformat()

            def figures(player: Player) -> tuple[float, float]:
                history = histories[player]
                games = history.games_by(day_before)
                return history.rating_on(day, games), system.deviation_on(history, games, day) or 0

            return figures

        return (figures_at(month.first_day) for month in self.months)

    def _starts(self, published: bool) -> dict[Player, float]:
        """Returns the starting ratings.

        A published rating is a start only if it is out before the forecasts that it affects.
        """
        earlier = self.contests[: self.months[0].earlier]
        starts = own_starts(earlier, published=published)
        seen = {player for contest in earlier for player in contest.players}
        later = self.contests[len(earlier) :]
        for _, group in groupby(later, lambda contest: whole_date(contest.date)[:7]):
            games = list(group)
            month_starts = own_starts(games, published=published)
            starts.update(
                (player, start) for player, start in month_starts.items() if player not in seen
            )
            seen.update(player for contest in games for player in contest.players)
        return starts


def _forecast(
    contest: Contest, figures: Figures, system: RatingSystem | None, rules: Rules
) -> Iterator[Forecast]:
    sides = [list(map(figures, side.players)) for side in contest.sides]
    ratings = [
        fmean(r for r, _ in own) + rules.edge(side)
        for own, side in zip(sides, contest.sides, strict=True)
    ]
    variances = [fmean(deviation**2 for _, deviation in side) for side in sides]
    for one, other, points, weight in pairs(contest):
        pair, deviation = (
            (ratings[one], ratings[other]),
            math.sqrt(variances[one] + variances[other]),
        )
        chance = system.expected_score(*pair, deviation) if system else win_chance(*pair)
        yield Forecast(chance, points, weight)


def is_clear_gain(better: Sequence[Forecast], worse: Sequence[Forecast]) -> bool:
    """Tells whether `better` beats `worse` in log loss on the same games by two standard errors."""
    gains = weighted_losses(worse) - weighted_losses(better)
    return bool(gains.mean() > 2 * gains.std() / math.sqrt(len(gains)))
