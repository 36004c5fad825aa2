"""Elo for any number of players and partners (docs/methods/ratings.md)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, ClassVar, TypeGuard, cast

from pydantic import Field, PlainValidator

from generator.analysis.ratings.history import History, Rules, Step, win_chance
from generator.analysis.ratings.ledger import Ledger, RatingPeriod
from generator.analysis.ratings.rating_system import USUAL_K, KRules, RatingSystem, Wording
from generator.model.club import Contest, Partners, Player
from generator.model.dates import Date
from generator.model.sides import points_against

K = Annotated[float, Field(gt=0, le=1000)]
Bands = tuple[tuple[float, float], ...]
"""Ratings in rising order, each with the K that holds from it upward."""


def _k_or_bands(value: object) -> float | Bands:
    def is_number(one: object) -> TypeGuard[float]:
        return type(one) in (int, float) and math.isfinite(cast(float, one))

    if is_number(value):
        if not 0 < value <= 1000:
            raise ValueError("must be greater than 0, and 1000 at most")
        return float(value)
    pairs = value if isinstance(value, list) else []
    if not pairs or not all(
        isinstance(pair, list) and len(pair) == 2 and all(map(is_number, pair)) for pair in pairs
    ):
        raise ValueError("must be a number, without quotes, or bands: [[0, 32], [2100, 24]]")
    if any(lower[0] >= higher[0] for lower, higher in pairwise(pairs)):
        raise ValueError("must have the lowest rating first, as [[0, 32], [2100, 24]] does")
    if not all(0 < k <= 1000 for _, k in pairs):
        raise ValueError("must give each band a rating and then a K above 0, and 1000 at most")
    return tuple((float(rating), float(k)) for rating, k in pairs)


@dataclass(frozen=True)
class Elo(RatingSystem):
    """A rating moves by K × (actual − expected). Partners each get their side's whole change."""

    k: Annotated[float | Bands, PlainValidator(_k_or_bands)] = USUAL_K
    provisional_k: K | None = None
    scale_by_field: bool = False

    name = "elo"
    title = "Elo"
    choices: ClassVar = {"k": (10, 16, 20, 25, 32, 40, 50, 64, 100)}
    next_game = """
        expected(one, other, lead) { return 1 / (1 + 10 ** (-lead / 400)); },
        change(one, other, lead, score) {
          return one.nextK * (score - this.expected(one, other, lead));
        },
    """

    def rate(self, contests: Sequence[Contest], rules: Rules) -> dict[Player, History]:
        ledger = Ledger(rules)
        if ledger.is_plain and not self.provisional_k and not isinstance(self.k, tuple):
            self._rate_fast(contests, ledger, float(self.k))
        else:
            for date, period in ledger.periods(contests):
                self._rate_period(period, date, ledger)
        return ledger.histories

    def k_of(self, rating: float, games: int, rules: Rules) -> float:
        if self.provisional_k and games < rules.provisional_games:
            return self.provisional_k
        if not isinstance(self.k, tuple):
            return self.k
        # Bands go by the rating as it is shown, and the lowest also holds below itself.
        reached = [k for lowest, k in self.k if round(rating) >= lowest]
        return reached[-1] if reached else self.k[0][1]

    def k_rules(self, rules: Rules) -> KRules:
        boosted = rules.provisional_games if self.provisional_k else 0
        return KRules(boosted, self.scale_by_field, isinstance(self.k, tuple))

    def explanation(self, words: Wording) -> str:
        return words("about.elo")

    def described_settings(self, words: Wording) -> list[str]:
        (_, lowest), *higher = self.k if isinstance(self.k, tuple) else ((0, self.k),)
        k = words("about.k", k=words.points(lowest))
        for rating, own in higher:
            k += " " + words("about.k_from", rating=words.num(rating), k=words.points(own))
        if self.provisional_k:
            k += " " + words("about.provisional_k", k=words.points(self.provisional_k))
        return [k, words("about.scale_by_field")] if self.scale_by_field else [k]

    def _rate_period(self, period: RatingPeriod, date: Date, ledger: Ledger) -> None:
        rated = [(contest, ledger.side_ratings(contest)) for contest in period]
        opening: dict[Player, float] = {}
        for contest, ratings in rated:
            scale = ledger.rules.weight(contest) * (len(ratings) - 1 if self.scale_by_field else 1)
            places = [side.place for side in contest.sides]
            outcomes = shares(ledger.with_edges(contest, ratings), places)
            for side, (actual, expected) in enumerate(outcomes):
                for player in contest.sides[side].players:
                    if player.guest:
                        continue
                    history = ledger.histories[player]
                    before = history.rating
                    band_rating = opening.setdefault(player, before)
                    k = scale * self.k_of(band_rating, len(history.steps), ledger.rules)
                    change = ledger.floored(before, k * (actual - expected))
                    history.steps.append(
                        Step(contest, side, date, before, change, actual, expected, k, ratings)
                    )
                    history.rating += change

    def _rate_fast(self, contests: Sequence[Contest], ledger: Ledger, usual_k: float) -> None:
        """Gives the same numbers as `_rate_period`, several times faster for members' duels."""
        solo_histories: dict[Partners, History] = {}
        make = tuple.__new__  # Step's own constructor would take longer than the arithmetic.
        for contest in contests:
            try:
                first, second = contest.sides
                one, other = solo_histories[first.players], solo_histories[second.players]
            except (ValueError, KeyError):
                self._rate_period((contest,), contest.date, ledger)
                for players in contest.lineup:
                    if len(players) == 1 and not players[0].guest:
                        solo_histories[players] = ledger.histories[players[0]]
                continue
            ratings = a, b = one.rating, other.rating
            points, other_points = first.points, second.points
            expected, date = win_chance(a, b), contest.date
            k, other_expected = usual_k * contest.weight, 1 - expected
            gain, other_gain = k * (points - expected), k * (other_points - other_expected)
            step = contest, 0, date, a, gain, points, expected, k, ratings, None, 0
            one.steps.append(make(Step, step))
            one.rating = a + gain
            step = (
                contest,
                1,
                date,
                b,
                other_gain,
                other_points,
                other_expected,
                k,
                ratings,
                None,
                0,
            )
            other.steps.append(make(Step, step))
            other.rating = b + other_gain


def shares(ratings: Sequence[float], places: Sequence[int]) -> list[tuple[float, float]]:
    """Returns each side's actual and expected share of a contest's pairs. Each kind sums to 1."""
    if len(ratings) == 2:
        actual, expected = points_against(places[0], places[1]), win_chance(ratings[0], ratings[1])
        return [(actual, expected), (1 - actual, 1 - expected)]
    pairs = len(ratings) * (len(ratings) - 1) / 2
    # Each sum takes in the side's pair with itself, which is worth a half.
    return [
        (
            (sum(points_against(place, other) for other in places) - 0.5) / pairs,
            (sum(win_chance(rating, other) for other in ratings) - 0.5) / pairs,
        )
        for rating, place in zip(ratings, places, strict=True)
    ]
