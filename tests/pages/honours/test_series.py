from datetime import date, timedelta

import pytest

from generator.pages.honours.series_pages import MOST_COLUMNS
from tests.leagues.invented import rounds
from tests.online_games import export
from tests.pages.honours.seasons import all_play_all, club, table, texts
from tests.support import read_club

SERIES = '[[series]]\ntitle = "Grand Prix"\nevent = "Blitz*"\n'
BY_PLACE = SERIES + "points = [10, 6, 3]\n"
PAGE, EXPORT = "series/grand-prix/2024.html", "series/grand-prix/2024.csv"
BLITZES = (
    all_play_all("2024-01-05", "Blitz January", "Ann", "Bob", "Cat", "Dan"),
    all_play_all("2024-02-05", "Blitz February", "Bob", "Cat", "Ann"),
    all_play_all("2024-03-05", "Blitz March", "Cat", "Bob", "Ann"),
)
NEXT_YEAR = all_play_all("2025-01-05", "Cup", "Ann", "Bob")


def points(site):
    return [(int(rank), who, float(p), int(n)) for rank, who, p, n in table(site, EXPORT)]


def test_the_best_events_count_and_the_others_are_marked(build_site):
    site = build_site(club(*BLITZES, settings=BY_PLACE + "best = 2\n"))
    assert points(site) == [
        (1, "Bob", 10 + 6, 3),
        (1, "Cat", 10 + 6, 3),
        (3, "Ann", 10 + 3, 3),
        (4, "Dan", 0, 1),
    ]
    assert texts(site, PAGE, "//tbody/tr")[1:3] == ["1 Cat 16 (3) 6 10", "3 Ann 13 10 3 (3)"]


def test_without_a_scale_the_events_own_points_are_summed(build_site):
    site = build_site(club(*BLITZES, settings=SERIES))
    assert [row[1:3] for row in points(site)] == [("Bob", 5), ("Cat", 4), ("Ann", 3), ("Dan", 0)]


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        # Three share the places 2 to 4, of which the last has no points.
        (
            [
                "Ann,Bob,1-0",
                "Ann,Cat,1-0",
                "Ann,Dan,1-0",
                "Bob,Cat,1-0",
                "Cat,Dan,1-0",
                "Dan,Bob,1-0",
            ],
            {"Ann": 10, "Bob": 3, "Cat": 3, "Dan": 3},
        ),
        (["Ann,Bob,draw"], {"Ann": 8, "Bob": 8}),
    ],
)
def test_ties_share_their_places_points(build_site, games, expected):
    site = build_site(club(*(f"2024-01-05,Blitz,,,{game}\n" for game in games), settings=BY_PLACE))
    assert {row[1]: row[2] for row in points(site)} == expected


def test_a_pool_and_a_plate_give_no_points_for_places(build_site):
    games = (
        all_play_all("2024-01-05", "Blitz", "Ann", "Cat", section="Pool A"),
        all_play_all("2024-01-05", "Blitz", "Bob", "Dan", section="Pool B"),
        all_play_all("2024-01-06", "Blitz", "Bob", "Ann", section="Final"),
        all_play_all("2024-01-06", "Blitz", "Cat", "Dan", section="Plate"),
    )
    site = build_site(club(*games, settings=BY_PLACE))
    assert {row[1]: row[2] for row in points(site)} == {"Bob": 10, "Ann": 6, "Cat": 0, "Dan": 0}


def test_an_unfinished_event_does_not_count_and_keeps_the_series_open(build_site):
    waiting = "2024-12-05,Blitz December,,,Dan,Ann,1-0\n2024-12-05,Blitz December,,,Dan,Bob,*\n"
    site = build_site(club(BLITZES[0], waiting, NEXT_YEAR, settings=BY_PLACE))
    assert points(site)[-1] == (4, "Dan", 0, 1)
    assert texts(site, PAGE, "//main/dl") == ["Leader Ann"]


@pytest.mark.parametrize(
    ("later", "honours", "heading"),
    [
        ("", "", "Leader Bob"),
        (NEXT_YEAR, "", "Winner Bob"),
        ("", "2024,Grand Prix,1,Cat\n", "Winner Cat"),
    ],
)
def test_a_series_is_won_once_its_season_is_over_or_the_club_says_so(
    build_site, later, honours, heading
):
    stated = "season,event,place,player\n" + honours
    site = build_site(club(*BLITZES, later, settings=BY_PLACE, honours=stated))
    assert texts(site, PAGE, "//main/dl") == [heading]
    won = [row[4] for row in table(site, "honours.csv") if row[1:4] == ("Grand Prix", "", "1")]
    assert won == heading.split()[1:] * heading.startswith("Winner")


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ((1, 2, 3), [("Bob", 8 + 30), ("Ann", 10 + 20), ("Dan", 7), ("Cat", 5)]),
        # The lowest score wins, and one night's low sum is no match for two nights'.
        ((3, 2, 1), [("Ann", 10 + 20), ("Bob", 8 + 30), ("Cat", 5), ("Dan", 7)]),
    ],
)
def test_a_game_nights_season_by_scores(build_site, places, expected):
    nights = {1: {"Ann": 10, "Bob": 8, "Cat": 5}, 2: {"Bob": 30, "Ann": 20, "Dan": 7}}
    results = "date,event,game,player,score,place\n" + "".join(
        f"2024-01-0{day},Blitz {day},Catan,{name},{score},{place}\n"
        for day, scores in nights.items()
        for (name, score), place in zip(scores.items(), places, strict=True)
    )
    site = build_site({"club.toml": SERIES + 'points = "scores"\n', "results/a.csv": results})
    assert [row[1:3] for row in points(site)] == expected


@pytest.mark.parametrize("pattern", ["Bz*", "Quick Cup", "Quick Cup 2024"])
def test_an_event_matches_by_its_name_or_its_title(tmp_path, pattern):
    settings = '[[competitions]]\nevent = "Bz*"\ntitle = "Quick Cup"\n'
    settings += SERIES.replace("Blitz*", pattern)
    games = all_play_all("2024-01-05", "Bz 2024", "Ann", "Bob")
    read, problems = read_club(tmp_path, club(games, settings=settings))
    assert ([one.events for one in read.series], list(problems)) == ([read.events], [])


@pytest.mark.parametrize(
    ("settings", "line", "message"),
    [
        (SERIES.replace("Blitz", "Blizt"), 3, "no event is called Blizt*"),
        (SERIES + 'points = "scores"\n', 4, "Blitz January has none"),
    ],
)
def test_an_entry_that_can_count_nothing_is_reported(tmp_path, settings, line, message):
    _, [problem] = read_club(tmp_path, club(*BLITZES, settings=settings))
    assert (problem.severity, problem.origin.line) == ("warning", line)
    assert message in problem.message


def test_too_many_events_for_a_column_each(build_site):
    days = [date(2024, 1, 1) + timedelta(3 * n) for n in range(MOST_COLUMNS + 1)]
    nights = [all_play_all(day, f"Blitz {n}", "Ann", "Bob") for n, day in enumerate(days[1:], 2)]
    first = all_play_all(days[0], "Blitz 1", "Cat", "Ann")
    site = build_site(club(first, *nights, settings=BY_PLACE + "best = 60\n"))
    assert texts(site, PAGE, "//thead//th")[1:] == ["Player", "Points", "Events"]
    ann, _, cat = texts(site, PAGE, "//tbody/tr")
    assert (ann, cat) == ("1 Ann 600 (6)" + " 10" * 60, "3 Cat 10 10")
    assert texts(site, PAGE, "//td/a[@title='Blitz 1']") == ["(6)", "10"]


@pytest.mark.parametrize(
    ("second", "expected"),
    [("Elm-Ash 10", [(1, "Ash", 8, 1), (1, "Elm", 8, 1)]), ("Fir-Ash 11", [])],
)
def test_level_teams_share_points_and_one_teams_matches_give_none(build_site, second, expected):
    settings = BY_PLACE + '[[competitions]]\nevent = "*"\nfinished = true\n'
    files = {"club.toml": settings, "results/blitz.csv": rounds("Ash-Elm 10", second)}
    assert points(build_site(files)) == expected


def test_an_event_with_an_online_guest_gives_no_points(build_site):
    settings = BY_PLACE + '[[results]]\nfiles = "results/a.pgn"\nevent = "Blitz online"\n'
    settings += '[[results]]\nfiles = "results/games.csv"\n'
    settings += '[[competitions]]\nevent = "*"\nfinished = true\n'
    online = export((20, 1, "won on time")).replace("2025.", "2024.")
    site = build_site(club(BLITZES[1], settings=settings) | {"results/a.pgn": online})
    assert texts(site, PAGE, "//ol//a") == ["Blitz February", "Blitz online"]
    assert points(site) == [(1, "Bob", 10, 1), (2, "Cat", 6, 1), (3, "Ann", 3, 1)]
