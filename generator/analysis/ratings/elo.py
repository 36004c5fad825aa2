"""Elo for any number of players and partners (docs/methods/ratings.md)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, ClassVar, TypeGuard, cast

from pydantic import Field, PlainValidator

from generator.analysis.ratings.ledger import Ledger
from generator.analysis.ratings.rating_system import USUAL_K, KRules, RatingSystem, Wording
from generator.analysis.ratings.rating_table import RatingTable
from generator.analysis.ratings.rules import Rules, win_chance
from generator.model.club import Contest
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

    def rate(self, contests: Sequence[Contest], rules: Rules) -> RatingTable:
        ledger = Ledger(contests, rules)
        ratings, edges, points = ledger.side_rating, ledger.edge, ledger.points
        sides, rivals, weights, enter = ledger.side, ledger.rival, ledger.weight, ledger.enter
        fixed_k = 0 if self.provisional_k or isinstance(self.k, tuple) else self.k
        for _, steps in ledger.periods():
            opening: dict[int, float] = {}
            for step in steps:
                side = sides[step]
                other, scale = rivals[side], weights[side]
                if other < 0:
                    actual, expected = _shares(ledger, side)
                    scale *= len(ledger.sides_with(side)) - 1 if self.scale_by_field else 1
                else:
                    own, others = ratings[side] + edges[side], ratings[other] + edges[other]
                    actual = points[side]
                    # One chance serves both sides, so that one gains exactly what the other loses.
                    expected = (
                        win_chance(own, others) if side < other else 1 - win_chance(others, own)
                    )
                if not (k := fixed_k):
                    player = ledger.player[step]
                    rating = opening.setdefault(player, ledger.rating[player])
                    k = self.k_of(rating, ledger.games[player], rules)
                enter(step, scale * k, actual, expected)
        return ledger.table()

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


def _shares(ledger: Ledger, side: int) -> tuple[float, float]:
    """Returns a side's actual and expected share of its contest's pairs. Each kind sums to 1."""
    field = ledger.sides_with(side)
    ratings = {one: ledger.side_rating[one] + ledger.edge[one] for one in field}
    actual = sum(points_against(ledger.place[side], ledger.place[one]) for one in field)
    expected = sum(win_chance(ratings[side], other) for other in ratings.values())
    # Each sum takes in the side's pair with itself, which is worth a half.
    pairs = len(field) * (len(field) - 1) / 2
    return (actual - 0.5) / pairs, (expected - 0.5) / pairs
