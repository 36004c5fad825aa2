"""Glicko-2, after Glickman's "Example of the Glicko-2 system" (docs/methods/ratings.md)."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.analysis.ledger import Ledger, Period
from generator.analysis.ratings import History, Rules, Step, win_chance
from generator.model.club import Contest, Player
from generator.model.dates import Date, first_day

SCALE = 173.7178
GUEST_DEVIATION = 60.0
"""Servers don't export theirs; this is usual for a regular there."""
_TOLERANCE = 1e-6


class Game(NamedTuple):
    """One pair of a contest, from one side."""

    g: float
    expected: float
    score: float
    weight: float = 1


def attenuation(deviation: float) -> float:
    """g: how much of a rating gap is believed, when it is this uncertain."""
    return 1 / math.sqrt(1 + 3 * (deviation / SCALE / math.pi) ** 2)


def game(rating: float, opponent: float, deviation: float, score: float, weight: float = 1) -> Game:
    """Step 2, against an opponent of the given deviation."""
    g = attenuation(deviation)
    return Game(g, win_chance(g * rating, g * opponent), score, weight)


def update(
    deviation: float, volatility: float, games: Sequence[Game], tau: float
) -> tuple[float, float, float]:
    """Steps 3 to 6 of one period: the change of rating, the new deviation, the new volatility."""
    phi = deviation / SCALE
    information = sum(x.weight * x.g**2 * x.expected * (1 - x.expected) for x in games)
    surprise = sum(x.weight * x.g * (x.score - x.expected) for x in games)
    variance = 1 / max(information, 1e-12)
    volatility = _volatility(phi, volatility, variance, variance * surprise, tau)
    squared = 1 / (1 / (phi**2 + volatility**2) + information)
    return SCALE * squared * surprise, SCALE * math.sqrt(squared), volatility


def _volatility(phi: float, volatility: float, variance: float, delta: float, tau: float) -> float:
    """Step 5, by the Illinois method."""
    start, spread = math.log(volatility**2), phi**2 + variance

    def f(x: float) -> float:
        grown = math.exp(x)
        fit = grown * (delta**2 - spread - grown) / (2 * (spread + grown) ** 2)
        return fit - (x - start) / tau**2

    a, b = start, start - tau
    if delta**2 > spread:
        b = math.log(delta**2 - spread)
    else:
        while f(b) < 0:
            b -= tau
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)


def idle_deviation(history: History, games: int, date: Date, rules: Rules) -> float:
    """After so many games, grown by an idle period for each whole month up to `date`."""
    if not games:
        return rules.deviation
    last = history.steps[games - 1]
    deviation = last.deviation or rules.deviation
    if not last.date or last.date == date:
        return deviation
    then, now = first_day(last.date), first_day(date)
    months = (now.year - then.year) * 12 + now.month - then.month - (now.day < then.day)
    grown = math.sqrt(deviation**2 + max(months, 0) * (SCALE * last.volatility) ** 2)
    return min(grown, max(rules.deviation, deviation))


class _Part(NamedTuple):
    """A player's part in one contest."""

    contest: Contest
    side: int
    ratings: tuple[float, ...]
    games: list[Game]


def rate(contests: Sequence[Contest], rules: Rules) -> dict[Player, History]:
    """The history of everyone but guests. A team's members each move by their own deviation."""
    ledger = Ledger(rules)
    for date, period in ledger.periods(contests):
        deviations = {
            player: idle_deviation(
                history := ledger.history(player), len(history.steps), date, rules
            )
            for contest in period
            for team in contest.sides
            for player in team
            if not player.guest
        }
        parts: dict[Player, list[_Part]] = {player: [] for player in deviations}
        for part in _parts(period, ledger, deviations):
            for player in part.contest.sides[part.side]:
                if not player.guest:
                    parts[player].append(part)
        for player, own in parts.items():
            _move(ledger.histories[player], deviations[player], own, date, ledger)
    return ledger.histories


def _parts(period: Period, ledger: Ledger, deviations: dict[Player, float]) -> Iterator[_Part]:
    for contest in period:
        ratings = ledger.side_ratings(contest)
        played = ledger.with_advantage(contest, ratings)
        spreads = [
            math.sqrt(sum(deviations.get(p, GUEST_DEVIATION) ** 2 for p in team) / len(team))
            for team in contest.sides
        ]
        for side, place in enumerate(contest.places):
            games = [
                game(played[side], played[n], spreads[n], _score(place, other), contest.weight)
                for n, other in enumerate(contest.places)
                if n != side
            ]
            yield _Part(contest, side, ratings, games)


def _score(place: int, other: int) -> float:
    return 1.0 if place < other else 0.5 if place == other else 0.0


def _move(
    history: History, deviation: float, parts: list[_Part], date: Date, ledger: Ledger
) -> None:
    """The period's change is a sum over its games, so each contest gets its own term of it."""
    rules = ledger.rules
    volatility = history.steps[-1].volatility if history.steps else rules.volatility
    games = [one for part in parts for one in part.games]
    _, deviation, volatility = update(deviation, volatility, games, rules.tau)
    for contest, side, ratings, games in parts:
        believed = sum(x.g for x in games)
        actual = sum(x.g * x.score for x in games) / believed
        expected = sum(x.g * x.expected for x in games) / believed
        before, k = history.rating, deviation**2 / SCALE * believed * contest.weight
        change = ledger.floored(before, k * (actual - expected))
        figures = before, change, actual, expected, k
        history.steps.append(Step(contest, side, date, *figures, ratings, deviation, volatility))
        history.rating += change
