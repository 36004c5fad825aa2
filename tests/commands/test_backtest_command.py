import random

import pytest

from tests.analysis.test_backtest import season
from tests.support import write_files


def test_the_best_settings_are_named_as_club_toml_takes_them(run, tmp_path):
    write_files(tmp_path, {"a.csv": season()})
    result = run("backtest", "a.csv")
    assert result.exit_code == 0
    for words in ("Elo, K 25 (in use)", "Glicko-2", "Strength", "Calibration", "[lists.main]"):
        assert words in result.stdout
    # The files publish the very strengths that the games were drawn from.
    assert "published = true" in result.stdout


def test_a_small_club_is_told_that_it_has_too_few_games(run, tmp_path):
    write_files(tmp_path, {"a.txt": "Ann 1-0 Bob\n"})
    result = run("backtest", "a.txt")
    assert (result.exit_code, "too few games to tell" in result.stdout) == (0, True)


def scored_season(margins_tell):
    """Wins by a level gap and luck. Their margins follow the same, or are drawn from a hat."""
    chance, rows = random.Random(3), ["date,player1,player2,score1,score2"]
    for month in range(1, 13):
        # New players keep coming, so that it pays to learn quickly.
        levels = [random.Random(n).gauss(0, 1.5) for n in range(month * 20, month * 20 + 60)]
        for _ in range(200):
            one, other = chance.sample(range(60), 2)
            lead = levels[one] - levels[other] + chance.gauss(0, 1.5)
            margin = 1 + round(10 * abs(lead)) if margins_tell else chance.choice([1, 1, 2, 900])
            scores = f"{margin},0" if lead > 0 else f"0,{margin}"
            rows.append(f"2024-{month:02}-10,P{month * 20 + one},P{month * 20 + other},{scores}")
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("margins_tell", "verdict"), [(True, "helps"), (False, "makes the forecasts worse")]
)
def test_the_backtest_says_whether_a_margin_helps(run, tmp_path, margins_tell, verdict):
    write_files(tmp_path, {"a.csv": scored_season(margins_tell)})
    printed = run("backtest", "a.csv", "--months", "6").stdout
    assert f"Counting the margin of a win {verdict}:" in printed
    assert ("  margin = " in printed) == margins_tell
