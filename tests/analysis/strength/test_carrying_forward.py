"""Strengths, errors and chances are those of the day of the list's latest result."""

import math
import random
import statistics
from itertools import combinations

import pytest

from generator.analysis.strength import estimate
from tests.analysis.strength.clubs import chance_stronger, date_of, game, people, play, simulate

DEFAULT_DRIFT = 60


def test_the_variance_of_someone_away_grows_by_the_drift_of_each_day():
    away, *others = people(4)
    first_day = [game(a, b, 0.5) for a, b in combinations([away, *others], 2)] * 10
    a_year_on = game(others[0], others[1], 0.5, date_of(365))
    found = estimate([*first_day, a_year_on], centre=1500)
    # About the mean of four, a player keeps ¾ of their own change and takes ¼ of each other's.
    # The curve's error already has the mean's part, which is (¼)² of their own.
    gained = found.of[away].error ** 2 - found.curve(away)[-1].error ** 2
    assert gained == pytest.approx(DEFAULT_DRIFT * 365 * (0.75**2 - 0.25**2), rel=1e-4)
    assert found.of[away].strength == 1500


def test_a_regular_who_left_a_year_ago_is_less_sure_than_those_who_play_on():
    rng, (regular, *others) = random.Random(1), people(9)
    contests = [game(regular, rng.choice(others), n % 2, date_of(n // 10)) for n in range(300)]
    contests += [game(*rng.sample(others, 2), n % 2, date_of(30 + n)) for n in range(365)]
    found = estimate(contests, centre=1500)
    assert min(found.of, key=lambda player: found.curve(player)[-1].error) is regular
    assert max(found.of, key=lambda player: found.of[player].error) is regular


def test_an_old_lead_is_less_sure_by_the_drift_of_both_players():
    a, b, c, d = people(4)
    match = [game(a, b, int(n % 3 > 0)) for n in range(90)]
    then = estimate([*match, game(c, d)], centre=1500)
    now = estimate([*match, game(c, d, date=date_of(730))], centre=1500)

    def gap_variance(found):
        gap = (found.of[a].strength - found.of[b].strength) / found.shrink
        return (gap / statistics.NormalDist().inv_cdf(chance_stronger(found, a, b))) ** 2

    gained = gap_variance(now) - gap_variance(then)
    assert gained == pytest.approx(2 * DEFAULT_DRIFT * 730, rel=0.01)


def test_chances_of_being_stronger_come_true_where_players_leave():
    said, true = [], []
    for seed in range(20):
        contests, truth = simulate(seed, 30, 900, drift=60, leave=0.5)
        found = estimate(contests, centre=1500)
        for a, b in combinations(sorted(truth, key=lambda p: -found.of[p].strength), 2):
            if 0.7 < (chance := chance_stronger(found, a, b)) < 0.95:
                said.append(chance)
                true.append(truth[a] > truth[b])
    assert -0.01 < statistics.fmean(true) - statistics.fmean(said) < 0.06


def test_where_newcomers_improve_with_the_years_one_who_is_away_is_expected_to():
    rng, founders, newcomers = random.Random(1), people(10), people(30, "N")
    joined = {player: 100 + 30 * n for n, player in enumerate(newcomers)}
    away, contests = newcomers[0], []
    for day in range(0, 1500, 10):
        contests.append(game(*rng.sample(founders, 2), rng.randrange(2), date_of(day)))
        for player, since in joined.items():
            if day >= since and (player is not away or day < 300):
                score = play(rng, 1200 + 300 * math.log1p((day - since) / 365), 1500)
                contests.append(game(player, rng.choice(founders), score, date_of(day)))
    found = estimate(contests, centre=1500)
    true_gain = 300 * (math.log1p(1390 / 365) - math.log1p(190 / 365))
    assert 0.2 * true_gain < found.of[away].strength - found.curve(away)[-1].strength < true_gain
    assert statistics.fmean(each.strength for each in found.of.values()) == pytest.approx(1500)
