import math
import random
from itertools import combinations, pairwise

import pytest

from generator.analysis.strength import estimate, fitted_strengths
from generator.analysis.strength.game_arrays import tabulate
from generator.analysis.strength.original_whr import whole_history
from generator.analysis.strength.published import rating_changes
from generator.analysis.strength.weak_links import MAX_LINKS
from generator.model.club import Player
from tests.analysis.strength.clubs import (
    chance_stronger,
    contest,
    date_of,
    game,
    people,
    play,
    simulate,
)
from tests.support import of_sides


def sensible(contests, **options):
    found = estimate(contests, centre=1500, **options)
    for player, each in found.of.items():
        assert 0 < each.strength < 3500
        last = found.curve(player)[-1]
        assert 0 < last.error < 600
        assert last.error <= each.error
        if last.date == contests[-1].date != "":
            assert last[2:] == each[:2]
    return found


def all_play_all(players, rounds=2):
    return [game(a, b, n % 2) for n in range(rounds) for a, b in combinations(players, 2)]


def test_the_plain_model_gives_the_whr_packages_figures():
    a, b = people(2)
    contests = [game(a, b), game(a, b, 0.5), game(a, b, 1, date_of(30))]
    ratings, deviations = zip(*whole_history(contests, drift=30)[a], strict=True)
    assert ratings == pytest.approx((93.16, 94.47), abs=0.01)
    assert deviations == pytest.approx((170.9, 172.6), abs=0.05)


def test_no_games():
    assert estimate([], centre=1500).of == fitted_strengths([], centre=1500) == {}


def test_a_club_of_three_with_one_who_won_everything():
    a, b, c = people(3)
    found = sensible([game(a, b), game(a, c), game(b, c)] * 40)
    assert found.of[b].strength == pytest.approx(1500)
    assert found.of[a].strength > 1800
    assert chance_stronger(found, a, b) > 0.99
    assert chance_stronger(found, a, b) + chance_stronger(found, b, a) == pytest.approx(1)


def test_equal_records_give_equal_numbers():
    a, b, c = people(3)
    found = sensible([game(a, b, date=""), game(b, c, date=""), game(c, a, date="")])
    assert found.of[a] == found.of[b] == found.of[c]
    assert chance_stronger(found, a, b) == 0.5


def test_two_players_errors_are_half_of_the_binomial_error_of_their_gap():
    a, b = people(2)
    found = sensible([game(a, b, n % 2) for n in range(400)])
    assert found.of[a].error == pytest.approx(400 / math.log(10) / math.sqrt(400 / 4) / 2, rel=0.02)


def test_the_chance_of_being_stronger_agrees_with_a_sign_test():
    a, b = people(2)
    found = sensible([game(a, b, int(n % 20 < 11)) for n in range(100)])
    assert chance_stronger(found, a, b) == pytest.approx(0.84, abs=0.02)  # 55 of 100 is 1 sigma.


def test_a_curve_has_a_point_for_each_day_played():
    a, b, c = people(3)
    dates = ["2019", "2020-03", "2020-03-07", "2020-03-07"]
    found = sensible([game(a, b, 1, ""), game(b, c, 1, ""), *(game(a, c, 1, d) for d in dates)])
    days = [("", 1), ("2019", 2), ("2020-03", 3), ("2020-03-07", 5)]
    assert [point[:2] for point in found.curve(a)] == days


def test_undated_games_show_an_improvement_by_game_number():
    a, b = people(2)
    curve = sensible([game(a, b, int(n >= 60), "") for n in range(120)]).curve(a)
    assert (curve[0].games, curve[-1].games) == (1, 120)
    assert curve[0].strength < 1450 < 1550 < curve[-1].strength


def test_weights_count_as_repeats():
    a, b, c = people(3)
    doubled = sensible([game(a, b, weight=2), game(b, c), game(c, a, weight=0)])
    repeated = sensible([game(a, b), game(a, b), game(b, c)])
    for player in (a, b, c):
        assert doubled.of[player][:2] == pytest.approx(repeated.of[player][:2], abs=3)


def test_a_contest_of_more_sides_counts_as_one_game_for_each():
    players = people(5)
    field = sensible([contest(tuple((p,) for p in players), (1, 2, 3, 4, 5))])
    pairs = sensible([game(a, b, weight=1 / 4) for a, b in combinations(players, 2)])
    for player in players:
        assert field.of[player] == pytest.approx(pairs.of[player])


def test_teams_play_at_their_mean():
    rng, players = random.Random(1), people(8)
    truth = {player: 1150 + 100 * n for n, player in enumerate(players)}
    contests = []
    for _ in range(4000):
        a, b, c, d = rng.sample(players, 4)
        won = play(rng, (truth[a] + truth[b]) / 2, (truth[c] + truth[d]) / 2)
        contests.append(contest(((a, b), (c, d)), (2 - won, 1 + won)))
    for player, each in sensible(contests).of.items():
        assert abs(each.strength - truth[player]) < 3 * each.error < 120


def test_guests_play_at_their_tags():
    (owner,), guest = people(1), Player("guest", guest=True)
    contests = [game(owner, guest, int(n % 4 > 0), ratings=(900, 2000)) for n in range(400)]
    found = sensible(contests)
    assert list(found.of) == [owner]
    assert found.of[owner].strength == pytest.approx(2000 + 400 * math.log10(3), abs=5)
    assert found.of[owner].error == pytest.approx(400 / math.log(10) / math.sqrt(75), rel=0.05)


def test_published_ratings_count_only_when_asked_for():
    a, b = people(2)
    contests = [game(a, b, 0.5, ratings=(2200, 1900))]
    assert sensible(contests).of[a].strength == 1500
    found = sensible(contests, published=True)
    assert 1900 < found.of[b].strength < 2050 < found.of[a].strength < 2200


@pytest.mark.parametrize("published", [False, True])
def test_fitted_strengths_are_the_exported_ones(published):
    contests, _ = simulate(1, 20, 400, noise=80)
    found = sensible(contests, published=published)
    exported = {player: each.strength for player, each in found.of.items()}
    assert fitted_strengths(contests, centre=1500, published=published) == exported


def test_published_ratings_of_zero_are_none():
    contests, _ = simulate(1, 10, 200)
    zeros = [
        contest(each.lineup, of_sides(each, "place"), each.date, ratings=(0, None))
        for each in contests
    ]
    assert sensible(zeros, published=True).of == sensible(contests).of


def test_separate_groups():
    small, large = people(3, "A"), people(4, "B")
    large[0].slug = ""
    found = sensible(all_play_all(small) + all_play_all(large))
    assert [found.of[p].group for p in (large[0], small[0])] == [1, 2]
    assert found.of[small[0]].group != found.of[large[0]].group
    (link,) = found.weak_links
    assert (set(link.one), set(link.other), link.games) == (set(large), set(small), 0)
    assert {a for a, _ in link.pairings} == set(large[1:])
    assert {b for _, b in link.pairings} == set(small)


@pytest.mark.parametrize("size", [8, 450])
def test_parts_joined_by_two_games_are_named_and_have_wide_errors(size):
    rng, one, other = random.Random(1), people(size + 1, "A"), people(size, "B")

    def games(players, count):
        return [game(*rng.sample(players, 2), rng.randrange(2)) for _ in range(count)]

    apart = games(one, 60 * size) + games(other, 60 * size)
    thin = sensible([*apart, game(one[0], other[0]), game(one[1], other[1], 0)])
    (link,) = thin.weak_links
    assert (set(link.one), set(link.other), link.games) == (set(one), set(other), 2)
    mixed = sensible(apart + games(one + other, 10 * size))
    assert mixed.weak_links == []
    assert thin.of[one[2]].error > mixed.of[one[2]].error


def test_five_thousand_separate_pairs():
    players = people(10_000)
    found = sensible([game(a, b) for a, b in zip(players[::2], players[1::2], strict=True)])
    assert len({each.group for each in found.of.values()}) == 5000
    assert len({each.strength for each in found.of.values()}) == 2
    assert len(found.weak_links) == MAX_LINKS


def test_a_chain_of_five_thousand():
    players = people(5000)
    found = sensible([game(a, b, 1, date_of(n)) for n, (a, b) in enumerate(pairwise(players))])
    assert found.of[players[0]].strength > found.of[players[-1]].strength


def test_one_player_with_a_hundred_thousand_games():
    rng, (hub, *others) = random.Random(1), people(51)
    contests = [
        game(hub, rng.choice(others), play(rng, 1700, 1500), date_of(n // 30))
        for n in range(100_000)
    ]
    found = sensible(contests)
    assert found.of[hub].strength - 1500 == pytest.approx(200 * 50 / 51, abs=20)
    assert found.curve(hub)[-1].games == 100_000


def test_the_drift_of_running_published_ratings_is_their_squared_change_a_day():
    a, b = people(2)
    contests = [game(a, b, n % 2, date_of(4 * n), ratings=(1000 + 20 * n,) * 2) for n in range(60)]
    assert rating_changes(tabulate(contests, centre=1500, published=True)) == (
        None,
        pytest.approx(100),
    )


def test_the_pairings_that_would_join_two_groups_are_even_games():
    one, other = people(3, "A"), people(3, "B")
    ladders = [
        game(a, b, int(n > 0))
        for group in (one, other)
        for a, b in combinations(group, 2)
        for n in range(5)
    ]
    (link,) = sensible(ladders).weak_links
    assert set(link.pairings) == set(zip(one, other, strict=True))


def test_a_newcomer_is_expected_to_be_like_those_before():
    rng, founders, (*newcomers, latest) = random.Random(1), people(10), people(41, "N")
    contests = [game(*rng.sample(founders, 2), n % 2) for n in range(300)]
    for number, newcomer in enumerate(newcomers):
        date = date_of(100 + number)
        contests += [game(newcomer, one, play(rng, 1100, 1500), date) for one in founders]
    found = sensible([*contests, game(latest, founders[0], 1, date_of(150), weight=0)])
    usual = sum(found.of[one].strength for one in newcomers) / len(newcomers)
    assert found.of[latest].strength == pytest.approx(usual, abs=40)
