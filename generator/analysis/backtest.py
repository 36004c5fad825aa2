"""How other settings would have forecast a list's games (docs/methods/forecasts.md)."""

import datetime
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from generator.analysis import glicko2, systems
from generator.analysis.forecasts import EARLIER_GAMES, Forecast, advantage, pairs
from generator.analysis.ratings import Rules, own_starts, published_ratings, win_chance
from generator.analysis.strength import fitted_strengths
from generator.model.club import Contest, Player
from generator.model.dates import Date, first_day
from generator.model.seasons import whole_date

K_CHOICES = (10, 16, 20, 25, 32, 40, 50, 64, 100)

Figures = Callable[[Player], tuple[float, float]]
"""A player's rating and deviation at the start of a month."""


class Method(NamedTuple):
    system: str
    """A rating system, or `strength`."""
    k: float | None = None
    published: bool = False


class Month(NamedTuple):
    first_day: Date
    earlier: int
    """How many of the list's contests came before it."""
    games: list[Contest]
    """Those that can be forecast."""


def methods_to_try(contests: Sequence[Contest], own: Method) -> list[Method]:
    """The list's own comes first."""
    has_published = any(not player.guest for _, player, _ in published_ratings(contests))
    methods = [own]
    for published in (False, True) if has_published else (False,):
        methods += [Method("elo", k, published) for k in K_CHOICES]
        methods += [Method(system, None, published) for system in ("glicko2", "strength")]
    return list(dict.fromkeys(methods))


def months_to_forecast(contests: Sequence[Contest], count: int) -> list[Month]:
    """Of the `count` calendar months that end with the latest result, those with a game to try."""
    if not contests[-1].date:
        return []
    last = first_day(contests[-1].date)
    played: Counter[Player] = Counter()
    months, earlier = [], 0
    for month, group in groupby(contests, lambda contest: whole_date(contest.date)[:7]):
        games = list(group)
        day = first_day(month) if month else None
        if day and (last.year - day.year) * 12 + last.month - day.month < count:
            known = [c for c in games if all(played[p] >= EARLIER_GAMES for p in _players(c))]
            months += [Month(day.isoformat(), earlier, known)] if known else []
        played.update(p for contest in games for p in _players(contest) if not p.guest)
        earlier += len(games)
    return months


def _players(contest: Contest) -> Iterator[Player]:
    return (player for side in contest.sides for player in side)


@dataclass
class Backtest:
    contests: Sequence[Contest]
    rules: Rules
    months: list[Month]

    def forecasts(self, method: Method) -> list[list[Forecast]]:
        """By month, each made from what was known before the month began."""
        figures = self._strengths(method) if method.system == "strength" else self._ratings(method)
        rules = Rules() if method.system == "strength" else self.rules
        return [
            [forecast for game in month.games for forecast in _forecast(game, known, rules)]
            for month, known in zip(self.months, figures, strict=True)
        ]

    def _strengths(self, method: Method) -> Iterator[Figures]:
        for month in self.months:
            earlier = self.contests[: month.earlier]
            fitted = fitted_strengths(earlier, centre=self.rules.start, published=method.published)
            yield {player: (strength, 0.0) for player, strength in fitted.items()}.__getitem__

    def _ratings(self, method: Method) -> Iterator[Figures]:
        """A rating depends on earlier games alone, so one pass serves every month."""
        starts = self._starts(method.published)
        rules = replace(self.rules, system=method.system, k=method.k or 1, starts=starts)
        histories = systems.rate(self.contests, rules)

        def figures_at(day: Date) -> Figures:
            eve = (first_day(day) - datetime.timedelta(days=1)).isoformat()

            def figures(player: Player) -> tuple[float, float]:
                history = histories[player]
                games = history.games_by(eve)
                has_deviation = history.steps[0].deviation is not None
                deviation = has_deviation and glicko2.idle_deviation(history, games, day, rules)
                return history.rating_on(day, games), deviation

            return figures

        return (figures_at(month.first_day) for month in self.months)

    def _starts(self, published: bool) -> dict[Player, float]:
        """A published rating is a start only if it is out before the forecasts that it affects."""
        earlier = self.contests[: self.months[0].earlier]
        starts = own_starts(earlier, published=published)
        seen = {player for contest in earlier for player in _players(contest)}
        later = self.contests[len(earlier) :]
        for _, group in groupby(later, lambda contest: whole_date(contest.date)[:7]):
            games = list(group)
            own = own_starts(games, published=published)
            starts.update((player, start) for player, start in own.items() if player not in seen)
            seen.update(player for contest in games for player in _players(contest))
        return starts


def _forecast(contest: Contest, figures: Figures, rules: Rules) -> Iterator[Forecast]:
    teams = [list(map(figures, side)) for side in contest.sides]
    ratings = [fmean(r for r, _ in t) + advantage(contest, n, rules) for n, t in enumerate(teams)]
    variances = [fmean(deviation**2 for _, deviation in team) for team in teams]
    for one, other, score, weight in pairs(contest):
        believed = glicko2.attenuation(math.sqrt(variances[one] + variances[other]))
        chance = win_chance(believed * ratings[one], believed * ratings[other])
        yield Forecast(chance, score, weight)


def is_clear_gain(better: Sequence[Forecast], worse: Sequence[Forecast]) -> bool:
    """Whether the same games favour `better` by over two standard errors."""
    gains = [a.weight * (b.loss - a.loss) for a, b in zip(better, worse, strict=True)]
    mean = fmean(gains)
    return mean > 2 * math.sqrt(math.fsum((gain - mean) ** 2 for gain in gains)) / len(gains)
