import math
import random
from statistics import fmean

import pytest

from generator.analysis.strength import Estimate, Strengths, estimate
from generator.analysis.strength.clear_leads import clear_leads
from tests.analysis.strength.clubs import game, people, simulate


@pytest.mark.parametrize("most_named", [1, 5, 400])
def test_leads_are_those_found_by_comparing_every_pair(most_named):
    rng = random.Random(most_named)
    of = {
        player: Estimate(
            rng.randrange(1000, 2000, 5),
            rng.randint(20, 60) if rng.random() < 0.1 else rng.randint(200, 400),
            rng.choice([1, 1, 1, 2]),
        )
        for player in people(400)
    }
    listed = list(of)[:350]
    leads = clear_leads(Strengths(of, [], 60, 1), listed, most_named)

    def chance(a, b):
        return (1 + math.erf((a.strength - b.strength) / math.hypot(a.error, b.error) / 2**0.5)) / 2

    for player in listed:
        rivals = [other for other in listed if of[other].group == of[player].group]
        weaker = [other for other in rivals if chance(of[player], of[other]) >= 0.95]
        weaker.sort(key=lambda other: -of[other].strength)
        assert leads[player] == (len(weaker), weaker[:most_named])


@pytest.mark.parametrize(("wins", "is_clear"), [(56, False), (61, True)])
def test_a_lead_in_one_match_is_clear_when_a_sign_test_says_so(wins, is_clear):
    by_luck = sum(math.comb(100, n) for n in range(wins, 101)) / 2**100
    assert (by_luck < 0.05) == is_clear
    a, b = people(2)
    games = [game(a, b, (n + 1) * wins // 100 - n * wins // 100) for n in range(100)]
    leads = clear_leads(estimate(games, centre=1500), [a, b], 1)
    assert (leads[a].total, leads[b].total) == (is_clear, 0)


def test_even_the_narrowest_clear_leads_are_true_19_times_in_20():
    true = []
    for seed in range(20):
        contests, truth = simulate(seed, 30, 900, drift=60, leave=0.5)
        leads = clear_leads(estimate(contests, centre=1500), list(truth), 1)
        true += [truth[a] > truth[b] for a, lead in leads.items() for b in lead.strongest]
    assert len(true) > 200
    assert fmean(true) >= 0.95
