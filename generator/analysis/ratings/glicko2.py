"""Glicko-2, after Glickman's "Example of the Glicko-2 system" (docs/methods/ratings.md)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from generator.analysis.ratings.ledger import Ledger
from generator.analysis.ratings.rating_system import RatingSystem, Wording
from generator.analysis.ratings.rating_table import History, RatingTable
from generator.analysis.ratings.rules import Rules, win_chance
from generator.model.club import Contest, Player
from generator.model.dates import Date, first_day
from generator.model.sides import points_against

SCALE = 173.7178
GUEST_DEVIATION = 60.0
"""A guest's deviation. Servers don't export it, and this is usual for a regular there."""
MOST_OPPONENTS = 9
"""A place among more sides counts as this many games. Its pairs all hang on one performance, and
taken as independent they would make ordinary luck look like a change of strength."""
_MOST_VOLATILE = 3
"""How many times a newcomer's volatility anyone's may be. A higher one feeds on its own swings."""
_SAFE_CHANGE = 0.5
"""On Glickman's scale. No smaller change can overshoot much."""
_MOST_OVERSHOOT = 1.5
_MOST_BY_WEIGHT = 350 / SCALE
"""How far weights may stretch a change. Beyond it, players leap past each other ever further."""
_TOLERANCE = 1e-6


class Encounter(NamedTuple):
    """One side's game against one other side, in Glickman's terms g, E and s."""

    g: float
    expected: float
    score: float
    weight: float = 1


def attenuation(deviation: float) -> float:
    """Returns Glickman's g: the factor that discounts a rating gap of this deviation."""
    return 1 / math.sqrt(1 + 3 * (deviation / SCALE / math.pi) ** 2)


def encounter(
    rating: float, opponent: float, deviation: float, score: float, weight: float = 1
) -> Encounter:
    """Returns the terms of a game against an opponent of the given deviation (step 2)."""
    g = attenuation(deviation)
    return Encounter(g, win_chance(g * rating, g * opponent), score, weight)


def update(
    deviation: float,
    volatility: float,
    games: Sequence[Encounter],
    tau: float,
    most_volatility: float = math.inf,
) -> tuple[float, float, float]:
    """Returns a period's change of rating, new deviation and new volatility (steps 3 to 7)."""
    phi = deviation / SCALE
    variance = 1 / max(_information(games), 1e-12)
    volatility = _volatility(phi, volatility, variance, variance * _residual(games), tau)
    volatility = min(volatility, most_volatility)
    prior = phi**2 + volatility**2
    posterior = 1 / (1 / prior + _information(games))
    change = posterior * _residual(games)
    if abs(change) > _SAFE_CHANGE and _overshoots(change, prior, games):
        change = _likeliest_change(change, prior, games)
        posterior = 1 / (1 / prior + _information(_after(change, games)))
    if abs(change) > _MOST_BY_WEIGHT and any(x.weight > 1 for x in games):
        once = [x._replace(weight=min(x.weight, 1)) for x in games]
        most = max(
            abs(update(deviation, volatility, once, tau, volatility)[0]) / SCALE, _MOST_BY_WEIGHT
        )
        change = math.copysign(min(abs(change), most), change)
    return SCALE * change, SCALE * math.sqrt(posterior), volatility


def _information(games: Sequence[Encounter]) -> float:
    return sum(x.weight * x.g**2 * x.expected * (1 - x.expected) for x in games)


def _residual(games: Sequence[Encounter]) -> float:
    return sum(x.weight * x.g * (x.score - x.expected) for x in games)


def _after(change: float, games: Sequence[Encounter]) -> list[Encounter]:
    """Returns the games with the expectations of a rating that has changed so."""
    odds = [x.expected * math.exp(min(x.g * change, 100)) for x in games]
    return [
        x._replace(expected=own / (own + (1 - x.expected)) if own else 0.0)
        for x, own in zip(games, odds, strict=True)
    ]


def _overshoots(change: float, prior: float, games: Sequence[Encounter]) -> bool:
    """Returns whether the change is over half as large again as the likeliest.

    Glickman's change is one step of Newton's method, which many lopsided games throw far out.
    """
    return change * _slope(change / _MOST_OVERSHOOT, prior, games) < 0


def _slope(change: float, prior: float, games: Sequence[Encounter]) -> float:
    """Returns the slope of the log posterior, which is 0 at the likeliest change."""
    return _residual(_after(change, games)) - change / prior


def _likeliest_change(too_far: float, prior: float, games: Sequence[Encounter]) -> float:
    near, far = 0.0, too_far
    while abs(far - near) > _TOLERANCE:
        middle = (near + far) / 2
        near, far = (middle, far) if too_far * _slope(middle, prior, games) > 0 else (near, middle)
    return near


def _volatility(phi: float, volatility: float, variance: float, delta: float, tau: float) -> float:
    """Returns the new volatility, by the Illinois method (step 5)."""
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


class _Doubt(NamedTuple):
    """A player's deviation and volatility after their latest period, and its date."""

    deviation: float
    volatility: float
    date: Date = ""


@dataclass(frozen=True)
class Glicko2(RatingSystem):
    """Each player has a deviation and a volatility too. Partners move by their own deviations."""

    deviation: Annotated[float, Field(ge=10, le=1000)] = 350
    volatility: Annotated[float, Field(ge=0.001, le=0.5)] = 0.06
    tau: Annotated[float, Field(ge=0.1, le=2)] = 0.5

    name = "glicko2"
    title = "Glicko-2"
    usual_start = 1500
    has_deviation = True
    # One game moves the volatility too little to show in a tenth of a point, so that is left out.
    next_game = f"""
        scale: {SCALE},
        g(deviation) {{ return 1 / Math.sqrt(1 + 3 * (deviation / this.scale / Math.PI) ** 2); }},
        chance(lead) {{ return 1 / (1 + 10 ** (-lead / 400)); }},
        expected(one, other, lead) {{
          return this.chance(this.g(Math.hypot(one.deviation, other.deviation)) * lead);
        }},
        change(one, other, lead, score) {{
          const g = this.g(other.deviation);
          const expected = this.chance(g * lead);
          const variance = (one.deviation / this.scale) ** 2 + one.volatility ** 2;
          const k = (this.scale * g) / (1 / variance + g ** 2 * expected * (1 - expected));
          return k * (score - expected);
        }},
    """

    def rate(self, contests: Sequence[Contest], rules: Rules) -> RatingTable:
        ledger = Ledger(contests, rules)
        members = ledger.contests.members
        doubts = dict.fromkeys(members, _Doubt(self.deviation, self.volatility))
        for date, period in ledger.periods():
            steps: dict[Player, list[int]] = {}
            for step in period:
                steps.setdefault(members[ledger.player[step]], []).append(step)
            deviations = {player: self._grown(doubts[player], date) for player in steps}
            for player, own in steps.items():
                games = {step: _encounters(ledger, ledger.side[step], deviations) for step in own}
                before = deviations[player], doubts[player].volatility
                doubts[player] = _Doubt(*self._enter_period(ledger, games, *before), date)
        return ledger.table()

    def deviation_on(self, history: History, games: int, day: Date) -> float:
        if not games:
            return self.deviation
        table, row = history.table, history.row(games - 1)
        doubt = _Doubt(table.deviation.item(row), table.volatility.item(row), table.date[row])
        return self._grown(doubt, day)

    def expected_score(self, rating: float, opponent: float, deviation: float) -> float:
        g = attenuation(deviation)
        return win_chance(g * rating, g * opponent)

    def explanation(self, words: Wording) -> str:
        return words("about.glicko2")

    def described_settings(self, words: Wording) -> list[str]:
        deviation, tau = words.points(self.deviation), words.points(self.tau)
        volatility = words.num(self.volatility, 3)
        return [
            words("about.glicko2_settings", deviation=deviation, volatility=volatility, tau=tau)
        ]

    def _grown(self, doubt: _Doubt, day: Date) -> float:
        """Returns the deviation, grown by an idle period per whole month since the last game."""
        if not doubt.date or doubt.date == day:
            return doubt.deviation
        then, now = first_day(doubt.date), first_day(day)
        months = (now.year - then.year) * 12 + now.month - then.month - (now.day < then.day)
        grown = math.sqrt(doubt.deviation**2 + max(months, 0) * (SCALE * doubt.volatility) ** 2)
        return min(grown, max(self.deviation, doubt.deviation))

    def _enter_period(
        self, ledger: Ledger, steps: dict[int, list[Encounter]], deviation: float, volatility: float
    ) -> tuple[float, float]:
        """Enters each step's term of one player's change. Returns the deviation and volatility."""
        games = [one for own in steps.values() for one in own]
        most = self.volatility * _MOST_VOLATILE
        whole, deviation, volatility = update(deviation, volatility, games, self.tau, most)
        residual = _residual(games)
        factor = whole / residual if abs(residual) > _TOLERANCE else deviation**2 / SCALE
        for step, games in steps.items():
            total_g = sum(x.g for x in games)
            actual = sum(x.g * x.score for x in games) / total_g
            expected = sum(x.g * x.expected for x in games) / total_g
            ledger.enter(step, factor * total_g * games[0].weight, actual, expected)
            ledger.deviation[step], ledger.volatility[step] = deviation, volatility
        return deviation, volatility


def _encounters(ledger: Ledger, side: int, deviations: dict[Player, float]) -> list[Encounter]:
    """Returns a side's games against each other side of its contest."""
    others = [other for other in ledger.sides_with(side) if other != side]
    weight = ledger.weight[side] * min(1, MOST_OPPONENTS / len(others))
    rating, games = ledger.side_rating[side] + ledger.edge[side], []
    for other in others:
        partners = ledger.contests.sides[other].players
        variance = sum(deviations.get(p, GUEST_DEVIATION) ** 2 for p in partners) / len(partners)
        opponent = ledger.side_rating[other] + ledger.edge[other]
        score = points_against(ledger.place[side], ledger.place[other])
        games.append(encounter(rating, opponent, math.sqrt(variance), score, weight))
    return games
