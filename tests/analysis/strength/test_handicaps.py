"""A side that receives a handicap plays that much stronger, in that game alone."""

import random
import statistics

import pytest

from generator.analysis.strength import estimate, fitted_strengths
from tests.analysis.strength.clubs import date_of, game, people, play


def with_handicaps(contest, *units):
    sides = zip(contest.sides, units, strict=True)
    contest.sides = tuple(side._replace(handicap=own) for side, own in sides)
    return contest


@pytest.mark.parametrize("units", [(2, 0), (3, 1), (0, -2)])
def test_an_even_score_at_a_handicap_means_a_gap_of_what_it_is_worth(units):
    a, b = people(2)
    contests = [with_handicaps(game(a, b, n % 2), *units) for n in range(2000)]
    found = fitted_strengths(contests, centre=1500, handicap=100)
    assert found[b] - found[a] == pytest.approx(200, abs=3)
    assert fitted_strengths(contests, centre=1500) == {a: 1500, b: 1500}


@pytest.mark.parametrize("published", [False, True])
def test_a_club_whose_handicaps_make_every_game_even_keeps_its_spread(published):
    rng = random.Random(1)
    truth = {player: 1050 + 100 * n for n, player in enumerate(people(10))}
    contests = []
    for number in range(3000):
        a, b = sorted(rng.sample(list(truth), 2), key=truth.get)
        even = game(a, b, play(rng, 0, 0), date_of(number // 30), ratings=(truth[a], truth[b]))
        contests.append(with_handicaps(even, (truth[b] - truth[a]) / 100, 0))
    found = estimate(contests, centre=1500, published=published, handicap=100).of
    line = statistics.linear_regression(list(truth.values()), [found[p].strength for p in truth])
    assert line.slope == pytest.approx(1, abs=0.08)
