"""A club's own rules: K by band, margins, handicaps, unrated files and adjustments."""

import math

import pytest

import generator
from tests.support import ratings_of, read_club, rows_of, text_of, write_files

GAMES = "date,white,black,result\n2024-03-07,Ann,Bob,1-0\n2024-03-14,Bob,Ann,1-0\n"
HEADER = "date,player,list,rating,change,note\n"


def chance(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def club(settings, results=GAMES, **files):
    own = {f"{name}.csv": text for name, text in files.items()}
    return {"club.toml": f"[lists.main]\n{settings}\n", "results/a.csv": results, **own}


def near(expected):
    return pytest.approx(expected, abs=0.006)


def test_each_player_has_the_k_of_their_band(build_site):
    roster = "name,start\nAnn,2095\nBob,1900\n"
    site = build_site(club("k = [[2000, 32], [2100, 24]]", players=roster))
    gain = 32 * (1 - chance(195))  # Bob is below the lowest band, which holds for him too.
    ann, bob = 2095 + gain, 1900 - gain
    assert ann > 2100
    loss = chance(ann - bob)
    assert ratings_of(site) == near({"Ann": ann - 24 * loss, "Bob": bob + 32 * loss})
    assert "K is 32. From 2100 it is 24." in text_of(site / "about.html")


@pytest.mark.parametrize("k", ["[]", "[32, 24]", "[[2100, 24], [0, 32]]", "[[0, 0]]", '"32"', "0"])
def test_a_k_that_is_no_number_and_no_bands(tmp_path, k):
    (problem,) = generator.check(write_files(tmp_path, club(f"k = {k}"))).problems
    assert (problem.severity, problem.line) == ("error", 2)
    assert problem.message.startswith("`lists.main.k` must")


@pytest.mark.parametrize(
    ("ending", "times"),
    [("11-7", 1), ("11-1", math.log(11) / math.log(5)), ("11-10", math.log(2) / math.log(5))],
)
def test_a_win_counts_by_its_margin(build_site, ending, times):
    results = f"player1,player2,score\nAnn,Bob,{ending}\nCat,Dan,9-9\n"
    assert ratings_of(build_site(club("margin = 4", results)))["Ann"] == near(1200 + 12.5 * times)


def test_draws_and_unscored_games_count_once(build_site):
    files = club("margin = 4", "player1,player2,score\nAnn,Bob,9-9\nEve,Fay,11-2\n")
    files |= {"results/b.txt": "Cat beat Dan\n", "players.csv": "name,start\nAnn,1400\n"}
    ratings = ratings_of(build_site(files))
    assert (ratings["Ann"], ratings["Cat"]) == near((1400 + 25 * (0.5 - chance(200)), 1212.5))


@pytest.mark.parametrize(
    "results",
    [
        "black,white,handicap,result\nAnn,Bob,2,B+R\n",
        "white,black,handicap,result\nBob,Ann,2,0-1\n",
        "white,black,handicap,result\nAnn,Bob,-2,1-0\n",
        "player1,player2,handicap,result\nAnn,Bob,2,1-0\n",
        "player1,player2,handicap 1,handicap 2,result\nBob,Ann,1,3,0-1\n",
        "player1,player2,colour,handicap1,handicap2,result\nAnn,Bob,black,2,,1-0\n",
        "Pl;Name;1\n1;Ann;2+/b2\n2;Bob;1-/w2\n",
    ],
)
def test_a_handicap_counts_for_the_side_that_receives_it(build_site, results):
    site = build_site(club("handicap = 100", results))
    assert ratings_of(site)["Ann"] == near(1200 + 25 * (1 - chance(200)))


def test_without_the_keys_margins_handicaps_and_weights_change_nothing(build_site):
    results = "player1,player2,score,handicap,weight\nAnn,Bob,11-1,3,2.5\n"
    assert ratings_of(build_site(club("", results)))["Ann"] == 1212.5


def test_a_file_that_is_not_rated_still_makes_its_event(build_site):
    entries = '[[results]]\nfiles = "results/a.csv"\n[[results]]\nfiles = "results/b.csv"\n'
    files = club(f"{entries}rated = false")
    files["results/b.csv"] = "date,event,round,white,black,result\n2024-04-01,Simul,1,Bob,Ann,1-0\n"
    site = build_site(files)
    assert ratings_of(site) == ratings_of(build_site(club("")))
    assert "Bob" in text_of(site / "events/simul.html")
    assert "Unrated games These count in their events" in text_of(site / "players/ann.html")


def test_an_adjustment_follows_its_days_games_and_may_follow_the_last(build_site):
    rows = "2024-03-07,Ann,,1500,,From the old list\n2024-06-01,Bob,main,,-20,No <show>\n"
    site = build_site(club('frozen = "month"', adjustments=HEADER + rows))
    loss = 25 * chance(1500 - 1187.5)
    assert ratings_of(site) == near({"Ann": 1500 - loss, "Bob": 1187.5 + loss - 20})
    march = rows_of(site / "data/lists/main/history/2024-03.csv")
    assert float(march[1]["rating"]) == near(1187.5 + loss)
    assert "Set by the club From the old list +287.5 1500" in text_of(site / "players/ann.html")
    assert "Adjustments: −20.0." in text_of(site / "players/bob.html")
    assert "No &lt;show&gt;" in (site / "players/bob.html").read_text("utf-8")
    assert "288" not in text_of(site / "records.html") + text_of(site / "index.html")


@pytest.mark.parametrize("system", ["elo", "glicko2"])
def test_a_rating_set_before_the_first_game_works_as_a_start(build_site, system):
    rows = "2024-01-01,Ann,,1700,,\n2024-01-01,Cat,,1900,,\n"
    files = club(f'system = "{system}"', adjustments=HEADER + rows, players="name\nCat\n")
    started = club(f'system = "{system}"', players="name,start\nAnn,1700\n")
    assert ratings_of(build_site(files)) == ratings_of(build_site(started))


def test_a_new_season_comes_before_an_adjustment_in_it(build_site):
    site = build_site(club("carry = 0", adjustments=f"{HEADER}2025-01-01,Ann,,,30,\n"))
    assert ratings_of(site) == {"Ann": 1230, "Bob": 1200}


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("2024-03-07,Anne,,1500,,", "nobody is called Anne"),
        ("2024-03-07,Ann,blitz,1500,,", "no list `blitz`"),
        (",Ann,,1500,,", "no date"),
        ("2024-03-07,Ann,,1500,5,", "a rating and a change"),
        ("2024-03-07,Ann,,,,", "changes nothing"),
        ("2024-03-07,Ann,,,lots,", "lots is not a number"),
    ],
)
def test_a_faulty_adjustment_is_an_error_at_its_line(tmp_path, row, said):
    _, (problem,) = read_club(tmp_path, club("", adjustments=HEADER + row))
    assert (problem.severity, problem.origin.line) == ("error", 2)
    assert said in problem.message


@pytest.mark.parametrize("system", ["elo", "glicko2"])
def test_the_games_export_reads_back_with_every_rule(build_site, system):
    rules = f'system = "{system}"\nmargin = 3\nhandicap = 50\nadvantage = 30\n'
    entries = (
        '[[results]]\nfiles = "results/a.csv"\nweight = 0.5\n[[results]]\nfiles = "results/b*"'
    )
    files = club(
        rules + entries,
        "date,home team,away team,home,away,score,handicap\n"
        "2024-03-07,Reds,Blues,Ann,Bob,11-2,1\n2024-03-08,Reds,Blues,Cat,Bob,9-11,-2\n",
    )
    files["results/b.csv"] = "date,black,white,result,handicap\n2024-03-09,Ann,Cat,B+R,3\n"
    files["results/b.txt"] = "2024-03-10 Ann 72 Cat 80\n2024-03-11 Bob 66 Ann 66\n"
    site = build_site(files)
    export = site / "data/lists/main/games.csv"
    again = build_site(club(rules, export.read_text("utf-8")))
    assert ratings_of(again) == ratings_of(site)
    assert rows_of(again / "data/lists/main/games.csv") == rows_of(export)
    assert [rows_of(export)[0][key] for key in ("weight", "score1", "handicap1", "team2")] == [
        *("0.5", "11", "1", "Blues")
    ]


@pytest.mark.parametrize(
    "cooperative",
    [
        "date,game,Ann,Bob,Cat\n2024-03-07,Azul,W,L,L\n2024-03-08,Pandemic,W,W,W",
        "date,game,Ann,Bob,Cat\n2024-03-07,Azul,W,L,L\n2024-03-08,Pandemic,L,L,",
        "date,game,Ann,Bob,Cat\n2024-03-07,Azul,1,2,2\n2024-03-08,Pandemic,1,1,1",
        "date,game,Ann,Bob,Cat\n2024-03-07,Azul,9,5,5\n2024-03-08,Hanabi,22,22,22",
        "date,game,1st,2nd,3rd\n2024-03-07,Azul,Ann,Bob = Cat,\n"
        "2024-03-08,Pandemic,Ann = Bob = Cat,,",
        "date,game,1st,2nd,3rd\n2024-03-07,Azul,Ann,Bob = Cat,\n2024-03-08,Pandemic,Ann + Bob,,",
        'date,game,players,winner\n2024-03-07,Azul,"Ann, Bob, Cat",Ann\n'
        '2024-03-08,Pandemic,"Bob, Ann, Cat","Ann, Bob, Cat"',
        'date,game,players,winner\n2024-03-07,Azul,"Ann, Bob, Cat",Ann\n'
        '2024-03-08,Pandemic,"Bob, Ann","Ann, Bob"',
        'date,game,players,winner\n2024-03-07,Azul,"Ann, Bob, Cat",Ann\n'
        '2024-03-08,Pandemic,"Bob, Ann, Cat",everyone',
        "date,game,player,result\n2024-03-07,Azul,Ann,won\n2024-03-07,Azul,Bob,lost\n"
        "2024-03-07,Azul,Cat,lost\n2024-03-08,Pandemic,Ann,lost\n2024-03-08,Pandemic,Bob,lost",
        "date,game,player,place\n2024-03-07,Azul,Ann,1\n2024-03-07,Azul,Bob,2\n2024-03-07,Azul,Cat,2\n"
        "2024-03-08,Pandemic,Ann,1\n2024-03-08,Pandemic,Bob,1\n2024-03-08,Pandemic,Cat,1",
        "date,game,player 1,player 2,player 3,winner,co-op\n2024-03-07,Azul,Ann,Bob,Cat,Ann,no\n"
        "2024-03-08,Pandemic,Cat,Ann,Bob,Cat,yes",
        "2024-03-07 Azul: Ann > Bob = Cat\n2024-03-08 Pandemic: Ann = Bob = Cat",
    ],
)
def test_a_shared_win_or_loss_is_not_rated(tmp_path, cooperative):
    found, problems = read_club(tmp_path, {"results/a.csv": cooperative})
    assert [(contest.date, len(contest.sides)) for contest in found.contests] == [("2024-03-07", 3)]
    assert not problems.has_errors


def test_a_game_of_three_counts_once_whatever_its_margin(build_site):
    results = "game_id,player,score\n1,Ann,90\n1,Bob,40\n1,Cat,10\n"
    site = build_site(club("margin = 4", results))
    gain = 25 * (2 / 3 - 1 / 3)
    assert ratings_of(site) == near({"Ann": 1200 + gain, "Bob": 1200, "Cat": 1200 - gain})
