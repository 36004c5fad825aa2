import math
import random
from itertools import chain

import pytest

from generator.analysis.backtesting import (
    Backtest,
    Method,
    is_clear_gain,
    methods_to_try,
    months_to_forecast,
)
from generator.analysis.ratings.elo import Elo
from generator.analysis.ratings.forecasts import Forecast, calibration, log_loss, pairs
from generator.analysis.ratings.glicko2 import Glicko2
from generator.analysis.ratings.rules import Rules
from generator.building import check
from tests.support import contest, player, read_club, text_of


def season(changed_from=99):
    """A year of games. From a month on, results are reversed and published ratings scrambled."""
    chance = random.Random(1)
    rows = ["date,player1,player2,result,rating1,rating2"]
    for month in range(1, 13):
        for _ in range(40):
            one, other = chance.sample(range(8 + month), 2)
            won = chance.random() < 1 / (1 + 10 ** ((other - one) * 50 / 400))
            changed = month >= changed_from
            # Each third player has no published rating until July.
            ratings = [
                "" if n % 3 == 0 and month < 7 else 2000 - 50 * n if changed else 1000 + 50 * n
                for n in (one, other)
            ]
            result = "1-0" if won != changed else "0-1"
            rows.append(f"2024-{month:02}-15,P{one},P{other},{result},{ratings[0]},{ratings[1]}")
    return "\n".join(rows)


def test_log_loss_counts_a_draw_as_half_of_each_outcome():
    forecasts = [Forecast(0.8, 1), Forecast(0.8, 0.5)]
    assert log_loss(forecasts) == pytest.approx(-(1.5 * math.log(0.8) + 0.5 * math.log(0.2)) / 2)


def test_calibration_takes_the_favourites_side():
    [band] = calibration([Forecast(0.72, 1), Forecast(0.22, 1)])
    assert band == pytest.approx((0.7, 0.8, 2, 0.75, 0.5))


def test_no_forecast_sees_its_own_month_or_a_later_one(tmp_path):
    def expectations(name, changed_from):
        club, _ = read_club(tmp_path / name, {"results/a.csv": season(changed_from)})
        backtest = Backtest(club.contests, Rules(), months_to_forecast(club.contests, 8))
        assert [month.first_day[5:7] for month in backtest.months][2] == "07"
        return {
            method: [[f.expected for f in month] for month in backtest.forecasts(method)]
            for method in methods_to_try(club.contests, Method(Elo()), [Elo(), Glicko2()])
        }

    plain, changed = expectations("plain", 99), expectations("changed", 7)
    assert Method(None, published=True) in plain
    for method, months in plain.items():
        assert changed[method][:3] == months[:3], method
        assert changed[method][3] != months[3], method


@pytest.mark.parametrize(("name", "published_loss"), [("club_a", 0.597), ("club_b", 0.568)])
def test_elo_scores_what_the_reference_says(shared, name, published_loss):
    contests = check([shared / f"corpus/history/{name}.csv"]).club.contests
    backtest = Backtest(contests, Rules(), months_to_forecast(contests, 12))
    loss = log_loss(list(chain(*backtest.forecasts(Method(Elo(k=32))))))
    assert loss == pytest.approx(published_loss, abs=0.0006)


def test_the_about_page_scores_the_games_of_established_players(build_site):
    site = build_site({"results/a.txt": "Ann draw Bob\n" * 125})
    text = text_of(site / "about.html")
    assert "the 120 games" in text
    assert "log loss is 0.693" in text
    assert "50–60% 120 50% 50%" in text


def test_the_pairs_of_a_contest_share_the_weight_of_one_game():
    found = list(pairs(contest([[player(name)] for name in "ABCD"], (1, 2, 2, 4))))
    assert [score for *_, score, _ in found] == [1, 1, 1, 0.5, 1, 1]
    assert [weight for *_, weight in found] == pytest.approx([1 / 6] * 6)


@pytest.mark.parametrize(("wins", "clear"), [(60, False), (70, True)])
def test_a_gain_is_clear_beyond_two_standard_errors(wins, clear):
    # Against a coin, 60% gains 0.182 on a win and loses 0.223 on a loss: over 100 games, the mean
    # is 1.0 standard errors with 60 wins, and 3.3 with 70.
    results = [float(game < wins) for game in range(100)]
    better, worse = ([Forecast(chance, won) for won in results] for chance in (0.6, 0.5))
    assert is_clear_gain(better, worse) == clear


def test_a_forecast_gives_white_the_lists_advantage(tmp_path):
    rows = "2024-01-15,Ann,Bob,1/2-1/2\n" * 5 + "2024-02-15,Ann,Bob,1-0\n"
    club, _ = read_club(tmp_path, {"results/a.csv": f"date,white,black,result\n{rows}"})
    test = Backtest(club.contests, Rules(advantage=100), months_to_forecast(club.contests, 1))
    ((forecast,),) = test.forecasts(Method(Elo(k=1e-9)))
    assert forecast.expected == pytest.approx(0.640, abs=0.001)
