"""Ratings stay finite and in range, past lists stay still, and odd scales get a warning."""

import random
import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.analysis.ratings.glicko2 import Glicko2
from generator.analysis.ratings.rules import Rules
from generator.model.club import Event
from tests.support import contest, pgn, player, ratings_of, read_club, rows_of, text_of, write_files

CASES = Path(__file__).with_name("cases")


@pytest.mark.parametrize("case", ["glicko-race50", "glicko-weight20", "glicko-event-period"])
def test_glicko_2_stays_in_range(tmp_path, case):
    generator.build(CASES / case, tmp_path / "site")
    assert all(0 < rating < 4000 for rating in ratings_of(tmp_path / "site").values())


@settings(max_examples=60)
@given(
    sides=st.sampled_from([2, 3, 6, 10, 20, 50]),
    weight=st.sampled_from([0.1, 1, 3, 20, 100]),
    period=st.sampled_from([1, 5, 40, 1000]),
    spread=st.sampled_from([0, 100, 300]),
    seed=st.integers(0, 10_000),
)
def test_glicko_2_stays_in_range_whatever_the_sizes_weights_and_periods(
    sides, weight, period, spread, seed
):
    """True levels lie within 1500 ± 300, and each game adds luck of about 200 points."""
    chance = random.Random(seed)
    levels = {player(str(n)): chance.uniform(-spread, spread) for n in range(sides + seed % 7)}
    events, games = [Event("") for _ in range(1500)], []
    for number in range(3000 // sides**2 + 30):
        field = chance.sample(list(levels), sides)
        keys = [-levels[one] + chance.gauss(0, 200) for one in field]
        games.append(contest(zip(field), keys, weight=weight, event=events[number // period]))
    table = Glicko2().rate(games, Rules(start=1500, by_event=period > 1))
    assert all(-500 < rating < 4000 for rating in table.after)
    assert all(0 < deviation < 400 for deviation in table.deviation)
    assert all(0 < history.rating < 4000 for history in table.histories.values())


@pytest.mark.parametrize("case", ["frozen-period-event", "frozen-published"])
def test_a_later_game_changes_no_past_list(tmp_path, case):
    pasts = []
    for stage in ("before", "after"):
        generator.build(CASES / case / stage, tmp_path / stage)
        folder = tmp_path / stage / "data/lists/main/history"
        pasts.append([rows_of(folder / f"2024-{month}.csv") for month in ("03", "04")])
    assert pasts[0] == pasts[1]
    assert [row["rating"] for row in pasts[1][0]] == ["1212.50", "1212.50", "1187.50", "1187.50"]


def test_a_past_list_counts_inactivity_to_its_last_result(build_site):
    games = ["2024-01-10,Cat,Dan", "2024-05-20,Ann,Bob", "2024-10-01,Ann,Cat"]
    site = build_site(
        {
            "club.toml": "season_month = 9\n[lists.main]\ninactive_days = 60",
            "results/a.csv": "date,winner,loser\n" + "\n".join(games),
        }
    )
    rows = rows_of(site / "data/lists/main/history/2023-24.csv")
    assert {row["player"]: row["rank"] for row in rows} == {
        "Ann": "1",
        "Bob": "2",
        "Cat": "",
        "Dan": "",
    }
    assert re.search("Inactive .* Cat .* Dan", text_of(site / "lists/main/history/2023-24.html"))


def test_a_published_rating_far_outside_the_list():
    problems = generator.check(CASES / "published-typo").problems
    assert [(one.severity, one.line, one.message.split()[2]) for one in problems] == [
        ("warning", 2, "16500"),
        ("warning", 3, "9999"),
    ]


@pytest.mark.parametrize(("start", "lines"), [(165, [12]), (900, []), (2500, []), (3650, [12])])
def test_a_start_far_from_the_others(tmp_path, start, lines):
    starts = [*range(1300, 1800, 50), start]
    files = {
        "players.csv": "name,start\n" + "".join(f"P{n},{r}\n" for n, r in enumerate(starts)),
        "results/a.txt": "".join(f"P{n} 1-0 P{n + 1}\n" for n in range(10)),
    }
    assert [problem.origin.line for problem in read_club(tmp_path, files)[1]] == lines


@pytest.mark.parametrize(("games", "kinds"), [(28, []), (29, ["long-event"])])
def test_an_event_too_long_to_rate_at_once(tmp_path, games, kinds):
    """FIDE's limit: K times the games is 700 at most, and K is 25."""
    files = {
        "club.toml": '[lists.main]\nperiod = "event"',
        "results/a.csv": "event,white,black,result\n" + "Match,Ann,Bob,1-0\n" * games,
    }
    assert [problem.kind for problem in read_club(tmp_path, files)[1]] == kinds


def export(site):
    more = {"Date": "2024.03.07", "WhiteElo": 1900, "BlackElo": 1850, "TimeControl": "300+0"}
    return "".join(pgn("annash", f"foe{n}", Site=site.format(n), **more) for n in range(20))


MIXED = {
    "results/club.csv": "date,white,black,result\n2024-03-07,annash,Bob,1-0\n",
    "results/li.pgn": export("https://lichess.org/abcdef{:02}"),
    "results/com.pgn": export("https://www.chess.com/game/live/{}").replace("foe", "rival"),
}


def test_mixed_scales_get_the_lines_that_part_them(tmp_path):
    _, (problem,) = read_club(tmp_path, MIXED)
    assert "mixes the club's and Chess.com's and Lichess's ratings" in problem.message
    lines = textwrap.dedent("\n".join(re.findall("^    .*", problem.hint, re.MULTILINE)))
    club, problems = read_club(tmp_path, {"club.toml": lines})
    assert problems == []
    assert {(one.file, one.lists) for one in club.contests} == {
        ("results/club.csv", ("main",)),
        ("results/li.pgn", ("lichess",)),
        ("results/com.pgn", ("chess-com",)),
    }


def test_scales_may_be_mixed_on_purpose(tmp_path):
    write_files(tmp_path, {**MIXED, "club.toml": '[[results]]\nfiles = "results"\nlist = "main"'})
    assert generator.check(tmp_path).problems == ()


def test_members_games_on_a_server_bring_no_scale_of_their_own(tmp_path):
    arena = pgn("annash", "Bob", Site="https://lichess.org/abcdefgh", Date="2024.03.08")
    files = {"results/club.csv": MIXED["results/club.csv"], "results/arena.pgn": arena}
    assert read_club(tmp_path, files)[1] == []
