"""Whether strengths and their errors are right: in simulation, and on real clubs' histories."""

import statistics

import pytest

from generator.analysis.ratings.rules import win_chance
from generator.analysis.strength import estimate, fitted_strengths
from tests.analysis.strength.clubs import elo, forecasts, history, log_loss, simulate
from tests.support import of_sides


@pytest.mark.parametrize(
    ("clubs", "size", "games", "options", "least", "most"),
    [
        (120, 10, 60, {"drift": 60}, 93, 97),
        (120, 10, 60, {}, 93, 99.8),
        (40, 30, 900, {"drift": 60}, 93, 97),
        (40, 30, 900, {}, 93, 99.7),
        (40, 30, 900, {"drift": 60, "draws": 0.4}, 93, 97),
        (40, 30, 900, {"draws": 0.4}, 93, 99.8),
        (6, 200, 1000, {"drift": 60}, 93, 97),
        (6, 200, 1000, {}, 93, 99.2),
        (6, 200, 2000, {"drift": 60}, 93, 97),
        (6, 200, 2000, {}, 93, 98.5),
        (6, 200, 3000, {"drift": 60}, 93, 97),
        (6, 200, 3000, {}, 93, 98.5),
        (3, 200, 12_000, {"drift": 60}, 93, 97),
        (3, 200, 12_000, {}, 93, 97.5),
        (40, 30, 600, {"drift": 60, "noise": 100}, 93, 97),
        (40, 30, 600, {"noise": 100}, 93, 97),
        (40, 30, 900, {"drift": 60, "leave": 0.5}, 93, 97),
        (40, 30, 900, {"leave": 0.5}, 93, 99.5),
        (6, 200, 3000, {"drift": 60, "leave": 0.5}, 93, 97),
        (40, 30, 900, {"drift": 15}, 93, 97),
        (6, 200, 2000, {"drift": 15}, 93, 98),
        (40, 30, 900, {"drift": 200}, 93, 97),
        (6, 200, 2000, {"drift": 200}, 93, 97),
        (40, 30, 900, {"drift": 200, "leave": 0.5}, 93, 97),
    ],
)
def test_how_often_95_per_cent_intervals_hold_the_truth(clubs, size, games, options, least, most):
    """The aim is 93% to 97%. It is more where the games can't show how little players change."""
    published, covered = "noise" in options, []
    for seed in range(clubs):
        contests, truth = simulate(seed, size, games, **options)
        found = estimate(contests, centre=statistics.fmean(truth.values()), published=published)
        covered += [abs(e.strength - truth[p]) < 1.96 * e.error for p, e in found.of.items()]
    assert least <= 100 * statistics.fmean(covered) <= most


@pytest.mark.parametrize("name", ["club_a", "club_b"])
def test_strength_beats_elo_and_the_official_ratings(shared, name):
    contests = history(shared / "corpus/history" / f"{name}.csv")

    def tried(rate):
        return list(forecasts(contests, rate, "2014-01"))

    by_elo = tried(elo)
    from_games = tried(lambda games: fitted_strengths(games, centre=1500))
    assert log_loss(from_games) <= log_loss(by_elo) - 0.02
    official = [
        (each, win_chance(*of_sides(each, "rating")))
        for each, _ in by_elo
        if all(of_sides(each, "rating"))
    ]
    published = tried(lambda games: fitted_strengths(games, centre=1500, published=True))
    assert log_loss([row for row in published if all(of_sides(row[0], "rating"))]) <= log_loss(
        official
    )
