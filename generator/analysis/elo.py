"""Elo for any number of players and teams (docs/methods/ratings.md)."""

from collections.abc import Sequence

from generator.analysis.ledger import Ledger, Period
from generator.analysis.ratings import History, Rules, Step, win_chance
from generator.model.club import Contest, Player
from generator.model.dates import Date

_WON, _DRAWN, _LOST = (1.0, 0.0), (0.5, 0.5), (0.0, 1.0)


def shares(ratings: Sequence[float], places: Sequence[int]) -> list[tuple[float, float]]:
    """Each side's actual and expected share of the contest's pairs. Either adds up to 1."""
    if len(ratings) == 2:
        expected = win_chance(ratings[0], ratings[1])
        actual = 1.0 if places[0] < places[1] else 0.5 if places[0] == places[1] else 0.0
        return [(actual, expected), (1 - actual, 1 - expected)]
    pairs = len(ratings) * (len(ratings) - 1) / 2
    # Each sum takes in the side's pair with itself, which is worth a half.
    return [
        (
            (sum((place < other) + (place == other) / 2 for other in places) - 0.5) / pairs,
            (sum(win_chance(rating, other) for other in ratings) - 0.5) / pairs,
        )
        for rating, place in zip(ratings, places, strict=True)
    ]


def k_after(games: int, rules: Rules) -> float:
    """The K of a player who has so many games behind them."""
    return (rules.provisional_k or rules.k) if games < rules.provisional_games else rules.k


def rate(contests: Sequence[Contest], rules: Rules) -> dict[Player, History]:
    """The history of everyone but guests. A team's members each get the team's whole change."""
    ledger = Ledger(rules)
    if ledger.is_plain and not rules.provisional_k:
        _rate_plainly(contests, ledger)
    else:
        for date, period in ledger.periods(contests):
            _rate_period(period, date, ledger)
    return ledger.histories


def _rate_period(period: Period, date: Date, ledger: Ledger) -> None:
    rules = ledger.rules
    for contest, ratings in [(contest, ledger.side_ratings(contest)) for contest in period]:
        scale = contest.weight * (len(ratings) - 1 if rules.scale_by_field else 1)
        outcomes = shares(ledger.with_advantage(contest, ratings), contest.places)
        for side, (actual, expected) in enumerate(outcomes):
            for player in contest.sides[side]:
                if player.guest:
                    continue
                history = ledger.histories[player]
                before, k = history.rating, scale * k_after(len(history.steps), rules)
                change = ledger.floored(before, k * (actual - expected))
                history.steps.append(
                    Step(contest, side, date, before, change, actual, expected, k, ratings)
                )
                history.rating += change


def _rate_plainly(contests: Sequence[Contest], ledger: Ledger) -> None:
    """The same numbers, several times sooner for games between two members who have played."""
    alone: dict[tuple[Player, ...], History] = {}
    usual_k = float(ledger.rules.k)
    make = tuple.__new__  # Step's own constructor would take longer than the arithmetic.
    for contest in contests:
        try:
            first, second = contest.sides
            one, other = alone[first], alone[second]
        except (ValueError, KeyError):
            _rate_period((contest,), contest.date, ledger)
            for side in contest.sides:
                if len(side) == 1 and not side[0].guest:
                    alone[side] = ledger.histories[side[0]]
            continue
        ratings = a, b = one.rating, other.rating
        place, other_place = contest.places
        score, other_score = (
            _WON if place < other_place else _LOST if place > other_place else _DRAWN
        )
        expected, date = win_chance(a, b), contest.date
        k, other_expected = usual_k * contest.weight, 1 - expected
        gain, other_gain = k * (score - expected), k * (other_score - other_expected)
        step = contest, 0, date, a, gain, score, expected, k, ratings, None, 0
        one.steps.append(make(Step, step))
        one.rating = a + gain
        step = contest, 1, date, b, other_gain, other_score, other_expected, k, ratings, None, 0
        other.steps.append(make(Step, step))
        other.rating = b + other_gain
