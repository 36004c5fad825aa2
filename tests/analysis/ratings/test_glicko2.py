import math

import pytest
from scipy.optimize import brentq

from generator.analysis.ratings.glicko2 import Glicko2, encounter, update
from generator.analysis.ratings.rules import Rules
from generator.model.club import Event, Player
from tests.support import contest, rows_of, text_of

RULES = Rules(start=1500)


def test_glickmans_worked_example():
    games = [
        encounter(1500, 1400, 30, 1),
        encounter(1500, 1550, 100, 0),
        encounter(1500, 1700, 300, 0),
    ]
    change, deviation, volatility = update(200, 0.06, games, tau=0.5)
    assert (1500 + change, deviation) == pytest.approx((1464.0507, 151.5165), abs=1e-4)
    assert volatility == pytest.approx(0.05999598, abs=1e-8)


def test_a_run_of_upsets_raises_the_volatility():
    *_, volatility = update(50, 0.06, [encounter(2200, 1800, 50, 0)] * 10, tau=0.5)
    assert volatility == pytest.approx(0.060971, abs=1e-6)


def test_a_list_starts_at_1500_and_shows_the_deviation_grown_by_idle_months(build_site):
    games = "2024-01-15 Ann 1-0 Bob\n2025-01-14 Cat 1-0 Dan\n"
    site = build_site({"club.toml": '[lists.main]\nsystem = "glicko2"', "results/a.txt": games})
    rows = {row["player"]: row for row in rows_of(site / "data/lists/main/ratings.csv")}
    # By hand: g = 0.6691, 1/v = g²/4, phi'² = 1 / (1/4.0629 + 0.11191) = 2.7930.
    assert (rows["Cat"]["rating"], rows["Cat"]["deviation"]) == ("1662.31", "290.32")
    idle = math.sqrt(290.32**2 + 11 * (0.06 * 173.7178) ** 2)
    assert float(rows["Ann"]["deviation"]) == pytest.approx(idle, abs=0.01)
    assert "Cat 1662 ? 290" in text_of(site / "lists/main/index.html")


def test_a_contest_of_more_sides_is_a_period_of_its_pairs():
    a, b, c = map(Player, "ABC")
    rules = Rules(start=1500, starts={a: 1400, b: 1600})
    table = Glicko2().rate([contest([[a], [b], [c]], [1, 3, 1])], rules)
    pairs = [encounter(1400, 1600, 350, 1), encounter(1400, 1500, 350, 0.5)]
    change, deviation, _ = update(350, 0.06, pairs, 0.5)
    row = table.histories[a].row(0)
    assert (table.change[row], table.deviation[row]) == pytest.approx((change, deviation))
    assert table.k[row] * (table.actual[row] - table.expected[row]) == pytest.approx(change)


def test_team_members_move_by_their_own_deviation():
    a, b, c, d = map(Player, "ABCD")
    table = Glicko2().rate([contest([[a], [d]], [1, 1]), contest([[a, b], [c]], [1, 2])], RULES)
    histories, first = table.histories, table.histories[a].row(0)
    own = update(
        table.deviation[first], table.volatility[first], [encounter(1500, 1500, 350, 1)], 0.5
    )
    assert histories[a].rating - 1500 == pytest.approx(own[0])
    assert histories[b].rating == pytest.approx(1662.31, abs=0.01)
    team = math.sqrt((table.deviation[first] ** 2 + 350**2) / 2)
    assert histories[c].rating - 1500 == pytest.approx(
        update(350, 0.06, [encounter(1500, 1500, team, 0)], 0.5)[0]
    )


def test_an_event_as_one_period_shares_its_change_among_its_games():
    a, b, c = map(Player, "ABC")
    games = [contest([[a], [b]], [1, 2]), contest([[a], [c]], [1, 1])]
    games[0].event = games[1].event = Event("Cup")
    history = Glicko2().rate(games, Rules(start=1500, by_event=True)).histories[a]
    together = [encounter(1500, 1500, 350, 1), encounter(1500, 1500, 350, 0.5)]
    change = update(350, 0.06, together, 0.5)[0]
    assert history.table.change[history.rows] == pytest.approx([change, 0])


def test_the_volatility_is_the_root_of_glickmans_function_even_far_below_its_start():
    phi, sigma, tau, games = 5 / 173.7178, 1.0, 3, 40000
    variance = 4 * (1 + 3 * phi**2 / math.pi**2) / games

    def f(x):
        return -math.exp(x) / (2 * (phi**2 + variance + math.exp(x))) - x / tau**2

    *_, volatility = update(5, sigma, [encounter(1500, 1500, 5, 0.5)] * games, tau=tau)
    assert volatility == pytest.approx(math.exp(brentq(f, -50, 0) / 2), rel=1e-5)


def test_before_a_first_game_the_deviation_is_a_newcomers():
    a, b = map(Player, "AB")
    system = Glicko2(deviation=200)
    history = system.rate([contest([[a], [b]], (1, 2), date="2024-03-01")], RULES).histories[a]
    assert system.deviation_on(history, 0, "2024-02-01") == 200
