"""A list's options. With K 20, a game between equals moves 10 points."""

import pytest

from tests.support import pgn, ratings_of, read_club, rows_of, text_of

EVEN = "[lists.main]\nstart = 1000\nk = 20\n"


def expected(gap):
    return 1 / (1 + 10 ** (-gap / 400))


@pytest.fixture
def ratings(build_site):
    def rate(settings, results, name="a.txt"):
        return ratings_of(build_site({"club.toml": EVEN + settings, f"results/{name}": results}))

    return rate


def test_a_provisional_player_has_the_larger_k_until_the_set_number_of_games(build_site):
    settings = EVEN + "provisional_games = 2\nprovisional_k = 40"
    games = "Ann draw Bob\nAnn draw Bob\nAnn 1-0 Cat\n"
    site = build_site({"club.toml": settings, "results/a.txt": games})
    rows = rows_of(site / "data/lists/main/ratings.csv")
    assert [(r["player"], r["rating"], r["provisional"]) for r in rows] == [
        ("Ann", "1010.00", ""),
        ("Bob", "1000.00", ""),
        ("Cat", "980.00", "yes"),
    ]
    assert "Cat 980 ?" in text_of(site / "lists/main/index.html")


def test_the_floor_stops_a_fall(ratings):
    assert ratings("floor = 995", "Ann 1-0 Bob") == {"Ann": 1010, "Bob": 995}


def test_the_floor_lifts_nobody(ratings):
    assert ratings("floor = 1100", "Ann 1-0 Bob") == {"Ann": 1010, "Bob": 1000}


def test_the_first_move_counts_only_where_colours_are_known(ratings):
    draw = "white,black,result\nAnn,Bob,draw"
    assert ratings("advantage = 400", draw, "a.csv")["Bob"] == round(1000 + 20 * (10 / 11 - 0.5), 2)
    assert (
        ratings("advantage = 400", "player1,player2,result\nAnn,Bob,draw", "a.csv")["Bob"] == 1000
    )


def test_an_entrys_weight_multiplies_k(ratings):
    entry = '[[results]]\nfiles = "results/a.txt"\nweight = 0.5'
    assert ratings(entry, "Ann 1-0 Bob") == {"Ann": 1005, "Bob": 995}


def test_an_event_as_one_period_is_rated_when_it_ends_from_the_ratings_before(ratings):
    games = (
        "date,event,player1,player2,result\n"
        "2024-01-01,Cup,Ann,Bob,1-0\n2024-01-02,,Cat,Ann,1-0\n2024-01-03,Cup,Ann,Bob,1-0\n"
    )
    gain = 2 * 20 * (1 - expected(-10))
    assert ratings('period = "event"', games, "a.csv") == pytest.approx(
        {"Cat": 1010, "Ann": 990 + gain, "Bob": 1000 - gain}, abs=0.005
    )


@pytest.mark.parametrize(("carry", "ann"), [(1, 1010), (0.7, 1007), (0, 1000)])
def test_a_season_carries_resets_or_draws_back(ratings, carry, ann):
    games = "2024-12-30 Ann 1-0 Bob\n2025-01-02 Cat draw Dan\n"
    assert ratings(f"carry = {carry}", games)["Ann"] == ann


def test_one_season_may_have_its_own_carry_and_each_is_frozen_before_the_next_turns(build_site):
    seasons = (
        '[[seasons]]\nname = "Spring"\nfrom = "2024-01"\nto = "2024-06"\n'
        '[[seasons]]\nname = "Autumn"\nfrom = "2024-07"\nto = "2024-12"\ncarry = 0.5\n'
    )
    games = "2024-06-30 Ann 1-0 Bob\n2024-07-01 Cat draw Dan\n"
    site = build_site({"club.toml": EVEN + seasons, "results/a.txt": games})
    spring, autumn = (
        rows_of(site / f"data/lists/main/history/{s}.csv") for s in ("spring", "autumn")
    )
    assert [row["rating"] for row in spring] == ["1010.00", "990.00"]
    assert [(row["player"], row["rating"], row["rating_change"]) for row in autumn] == [
        ("Ann", "1005.00", "-5.00"),
        ("Cat", "1000.00", ""),
        ("Dan", "1000.00", ""),
        ("Bob", "995.00", "5.00"),
    ]
    assert autumn[3]["places_gained"] == "-2"
    assert "30 Jun 2024 Final" in text_of(site / "lists/main/history/spring.html")


@pytest.mark.parametrize(
    ("top", "length", "names"),
    [
        ("", "month", ["2024-03", "2024-04", "2024-09"]),
        ("", "quarter", ["2024-q1", "2024-q2", "2024-q3"]),
        ("season_month = 9\n", "season", ["2023-24", "2024-25"]),
    ],
)
def test_a_frozen_list_is_what_the_games_until_then_give(build_site, top, length, names):
    games = ["2024-03-31 Ann 1-0 Bob\n", "2024-04-01 Bob 1-0 Cat\n", "2024-09-01 Cat 1-0 Ann\n"]
    settings = f'{top}{EVEN}frozen = "{length}"'
    folder = (
        build_site({"club.toml": settings, "results/a.txt": "".join(games)}) / "data/lists/main"
    )
    assert sorted(path.stem for path in (folder / "history").iterdir()) == names
    then = build_site({"club.toml": EVEN, "results/a.txt": "".join(games[:2])})
    frozen = rows_of(folder / f"history/{names[-2]}.csv")
    assert {row["player"]: float(row["rating"]) for row in frozen} == ratings_of(then)


def test_inactivity_is_counted_from_the_latest_result(build_site):
    games = "2020-01-01 Ann 1-0 Bob\n2020-01-02 Bob draw Dan\n2020-02-01 Cat draw Eve\n"
    site = build_site({"club.toml": EVEN + "inactive_days = 30", "results/a.txt": games})
    rows = rows_of(site / "data/lists/main/ratings.csv")
    assert [(row["rank"], row["player"]) for row in rows] == [
        *[("1", "Cat"), ("1", "Eve"), ("3", "Dan"), ("4", "Bob"), ("", "Ann")]
    ]
    assert "Ann" in text_of(site / "lists/main/index.html").partition("Inactive")[2]


GAMES = (
    "date,event,game,player1,player2,result\n2023-12-31,Winter Cup,Go,Ann,Bob,1-0\n"
    "2024-01-01,Spring Cup,Hive,Ann,Cat,1-0\n2024-02-29,Ladder,Go,Ann,Dan,1-0\n"
)


@pytest.mark.parametrize(
    ("selection", "losers"),
    [
        ('from = "2024"', "Cat Dan"),
        ('to = "2024-01"', "Bob Cat"),
        ('event = "* cup"', "Bob Cat"),
        ('game = ["go"]', "Bob Dan"),
        ('game = "Go"\nfrom = 2024-01-01', "Dan"),
    ],
)
def test_a_list_that_selects_draws_on_all_results(build_site, selection, losers):
    site = build_site({"club.toml": f"{EVEN}[lists.some]\n{selection}", "results/a.csv": GAMES})
    assert sorted(ratings_of(site, "some")) == ["Ann", *losers.split()]
    assert len(ratings_of(site)) == 4


def test_someone_in_no_list_has_no_page_and_no_link(build_site):
    site = build_site({"club.toml": EVEN + 'game = "Go"', "results/a.csv": GAMES})
    assert not (site / "players/cat.html").exists()
    assert "cat.html" not in (site / "events/spring-cup.html").read_text(encoding="utf-8")


def test_a_personal_export_shows_its_speeds_apart_and_together(build_site):
    games = "".join(
        pgn("me", f"guest{n}", Site=f"https://lichess.org/game{n:04}", TimeControl=clock)
        for n, clock in enumerate(["60+0"] * 5 + ["300+0"] * 20)
    )
    site = build_site({"results/a.pgn": games})
    counts = {p.parent.name: rows_of(p)[0]["games"] for p in site.glob("data/lists/*/ratings.csv")}
    assert counts == {"main": "25", "bullet": "5", "blitz": "20"}


@pytest.mark.parametrize(
    ("settings", "severity", "words"),
    [
        ('[lists.other]\ngame = "Hivee"', "warning", ["`lists.other.game`", "`Hive`"]),
        ('[lists.other]\nspeed = "blitz"', "warning", ["`lists.other.speed`", "has a speed"]),
        ('[lists.other]\nfrom = "2030"', "warning", ["`lists.other.from`", "to 2024-02-29"]),
        ("[lists.other]", "warning", ["`lists.other`", 'list = "other"']),
        ('from = "2025"\nto = "2024"', "error", ["`lists.main.to`"]),
        ('system = "glicko2"', "warning", ["`lists.main.k` has no effect"]),
        (
            '[[seasons]]\nname = "A"\nfrom = "2023"\nto = "2024-06"\n'
            '[[seasons]]\nname = "B"\nfrom = 2024-06-30\nto = "2025"',
            "error",
            ["`seasons.from`", "A and B overlap", "after 2024-06-30"],
        ),
    ],
)
def test_a_setting_that_cannot_work_is_named(tmp_path, settings, severity, words):
    _, problems = read_club(tmp_path, {"club.toml": EVEN + settings, "results/a.csv": GAMES})
    problem = problems[0]
    assert (problem.severity, problem.origin.line > 0) == (severity, True)
    assert [word for word in words if word not in problem.message + problem.hint] == []


def test_the_about_page_names_a_lists_speeds(build_site):
    settings = EVEN + 'speed = ["bullet", "blitz"]'
    games = pgn("Ann", "Bob", TimeControl="180") + pgn("Cat", "Dan", TimeControl="900")
    site = build_site({"club.toml": settings, "results/a.pgn": games})
    assert ratings_of(site) == {"Ann": 1010, "Bob": 990}
    assert "Only these count: Bullet, Blitz." in text_of(site / "about.html")
