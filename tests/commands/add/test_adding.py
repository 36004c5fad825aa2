import datetime

import pytest

from generator.building import check
from tests.commands.add.clubs import (
    ANN_WINS,
    DAY,
    GAMES,
    HEADER,
    NIGHT,
    added_contests,
    placings,
    snapshot,
)
from tests.support import of_sides, pgn, uscf, write_files

LISTS = """
[lists.main]
k = 20
[lists.blitz]
title = "Quick, quick"
k = 40
[lists.azul]
game = "Azul"
"""


def lines(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_a_result_is_stored_and_its_changes_are_shown(add, content):
    result = add(*ANN_WINS)
    assert (content / GAMES).read_text() == f"{HEADER}2025-03-14,Ann Ash,win,Bob Birch,,,,\n"
    # Between equals, a win is worth half of k.
    assert {"Ann Ash 1200.0 1210.0 +10.0", "Bob Birch 1200.0 1190.0 -10.0"} < set(lines(result))
    assert f"delete line 2 of content/{GAMES}" in result.stdout
    assert result.exit_code == 0


def test_the_date_is_today_unless_given(add, content):
    first = datetime.date.today().isoformat()
    add("Ann Ash", "½-½", "Bob Birch")
    (contest,) = added_contests(content)
    assert first <= contest.date <= datetime.date.today().isoformat()
    assert of_sides(contest, "place") == (1, 1)


@pytest.mark.parametrize("event", ["", "Ladder"])
def test_the_same_result_twice_in_a_day_is_two_games(add, content, event):
    results = [add(*ANN_WINS, "--event", event) for _ in range(2)]
    gain = 20 * (1 - 1 / (1 + 10 ** (-20 / 400)))
    assert f"Ann Ash 1210.0 {1210 + gain:.1f} +{gain:.1f}" in lines(results[1])
    assert len(added_contests(content)) == 2
    assert not check([content]).problems


@pytest.mark.parametrize("event", ["", "Ladder"])
def test_the_same_result_in_two_lists_is_two_games(add, content, event):
    write_files(content, {"club.toml": LISTS})
    for name in ("main", "blitz"):
        add(*ANN_WINS, "--event", event, "--list", name)
    assert sorted(c.lists for c in added_contests(content)) == [("blitz",), ("main",)]


def test_repeating_another_files_only_game_makes_two(add, content):
    write_files(content, {"results/one.txt": "2025-03-14 Ann Ash 1-0 Bob Birch"})
    add(*ANN_WINS)
    assert len(check([content]).club.contests) == 4


def test_a_rematch_of_another_files_game_counts_with_a_warning(add, content):
    result = add("Ann Ash", "draw", "Bob Birch", "--date", "2025-01-02")
    assert "may be a rematch" in result.stderr
    assert "clubrank-add" not in result.stderr
    assert len(added_contests(content)) == 1


def test_places_teams_and_ties(add, content):
    add("--places", "Dan Dale", "Ann Ash + Eve Elm = Bob Birch", "Cat Cedar", "--new", *DAY)
    add("Ann Ash + Bob Birch", "0-1", "Cat Cedar + Dan Dale", *DAY)
    first, second = added_contests(content)
    assert placings(first) == {
        "Dan Dale": 1,
        "Ann Ash + Eve Elm": 2,
        "Bob Birch": 2,
        "Cat Cedar": 4,
    }
    assert placings(second) == {"Cat Cedar + Dan Dale": 1, "Ann Ash + Bob Birch": 2}
    assert first.event is second.event
    assert first.event.name == "Games night 2025-03-14"


def test_the_header_grows_for_a_long_finishing_order(add, content):
    add("--places", "Ann Ash", "Bob Birch", "Dan Dale", *DAY)
    names = [f"Player {number}" for number in range(1, 23)]
    add("--places", *names, "--new", *DAY)
    assert (content / NIGHT).read_text().split("\n")[0].endswith("19th,20th,21st,22nd")
    short, long = added_contests(content)
    assert of_sides(short, "place") == (1, 2, 3)
    assert placings(long) == {name: place for place, name in enumerate(names, 1)}


def test_names_are_joined_as_a_build_joins_them(add, content):
    roster = "name,aliases,ids,start\nAnn Ash,Annie,lichess:aa99,\nEve Elm,,,1600\n"
    write_files(content, {"players.csv": roster})
    add("annie", "1-0", "cat  cedar", *DAY)
    result = add("Elm, Eve", "1-0", "AA99", *DAY)
    rows = (content / GAMES).read_text().splitlines()[1:]
    assert [row.split(",")[1:4:2] for row in rows] == [
        ["Ann Ash", "Cat Cedar"],
        ["Eve Elm", "Ann Ash"],
    ]
    assert any(line.startswith("Eve Elm 1600.0") for line in lines(result))
    assert "New to the club" not in result.stdout


def test_a_newcomer_takes_new(add):
    result = add("Ann Ash", "0-1", "Eve Elm", "--new", *DAY)
    assert {"New to the club: Eve Elm.", "Eve Elm 1200.0 1210.0 +10.0"} < set(lines(result))


def test_an_online_opponent_is_no_member(add, content):
    games = "".join(
        pgn("Ann Ash", f"foe{n}", Site=f"https://lichess.org/{n:08}") for n in range(20)
    )
    write_files(content, {"results/ann.pgn": games})
    assert "player 2 is not known" in add("Ann Ash", "1-0", "foe1").stderr


def test_namesakes_take_an_alias(add, content):
    chart = uscf(
        ("GARY HUA", 11111111, 1500, "1.0", ["W   2"]),
        ("GARY HUA", 22222222, 1400, "0.0", ["L   1"]),
    )
    write_files(content, {"results/open.txt": chart})
    assert "several people share" in add("Gary Hua", "1-0", "Ann Ash").stderr
    roster = "name,aliases,ids\nGary Hua,Big Gary,11111111\nGary Hua,,22222222\n"
    write_files(content, {"players.csv": roster})
    assert add("big gary", "1-0", "Ann Ash").exit_code == 0
    assert len(check([content]).club.players) == 6


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["Ann Ahs", "1-0", "Bob Birch"], "Did you mean `Ann Ash`?"),
        (["Ann Ash", "1-0", "birch"], "Did you mean `Bob Birch`?"),
        (["Ann Ash", "1-0", "Zyx Qwv"], "Check the spelling."),
        (["Ann Ash", "1-0", "ASH, ANN"], "players 1 and 2 are one person"),
        (["Ann Ash", "2-", "Bob Birch"], "not the result of a played game"),
        (["Ann Ash", "+:-", "Bob Birch"], "not the result of a played game"),
        (["Ann Ash", "1-0", "BYE", "--new"], "a bye is not a game"),
        (["Ann Ash", "1-0", " ", "--new"], "a side is missing"),
        (["Ann Ash", "1-0", "x" * 201, "--new"], "longer than 200"),
        (["Ann Ash", "1-0", "Bad\udcffbyte", "--new"], "isn't text"),
        (["--places", "Ann Ash"], "a side is missing"),
        (["--places", "1. Ann Ash", "2. Bob Birch", "--new"], "more than names"),
        (["--places", "Ann Ash", "Bob Birch", "X", "--new"], "not be read as it was meant"),
        (["Ann Ash", "1-0", "'=Eve", "--new"], "not be read as it was meant"),
        ([*ANN_WINS, "--date", "03/04/2025"], "either way round"),
        ([*ANN_WINS, "--date", "2025-02-30"], "not a day"),
        ([*ANN_WINS, "--date", "2025-02"], "not a day"),
        ([*ANN_WINS, "--date", "2925-02-01"], "in the future"),
        ([*ANN_WINS, "--game", "1830"], "a bare number"),
        ([*ANN_WINS, "--list", "../up"], "Use one of: `main`."),
        ([*ANN_WINS, "--content", "nowhere"], "no club.toml here"),
    ],
)
def test_a_refusal_changes_nothing(add, content, words, said):
    before = snapshot(content)
    result = add(*words)
    assert (result.exit_code, snapshot(content)) == (1, before)
    assert said in result.stderr


@pytest.mark.parametrize("words", [[], ["Ann", "Ash", "1-0", "Bob"], ["Ann", "--form", "e.json"]])
def test_wrong_usage(add, words):
    assert add(*words).exit_code == 2


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"club.toml": "titel = 1"}, "club.toml:1"),
        ({"results/old.csv": b"\x00\x01\x02 not text"}, "old.csv"),
        ({"results/bad.csv": "date,white,black,result\nsoon,Al,Bo,1-0\n"}, "bad.csv:2"),
        # It builds today, but this correction would then fit two games.
        ({"corrections.csv": "player1,player2,new_result\nAnn Ash,Bob Birch,0-1\n"}, "ions.csv:2"),
        (
            {"corrections.csv": "player1,player2,nth,new_result\nAnn Ash,Bob Birch,2,0-1\n"},
            "would change this result",
        ),
        (
            {"results/cup.pgn": pgn("Ann Ash", "Bob Birch", Event="Cup", Date="2025.03.14")},
            "has this game already",
        ),
    ],
)
def test_nothing_is_written_unless_the_club_would_build_with_it(add, content, files, said):
    before = snapshot(write_files(content, files))
    result = add(*ANN_WINS, "--event", "Cup")
    assert (result.exit_code, snapshot(content)) == (1, before)
    assert said in result.stderr


def test_every_list_that_counts_it_is_shown(add, content):
    old = "date,game,1st,2nd\n2025-01-03,Azul,Cat Cedar = Dan Dale,\n"
    write_files(content, {"club.toml": LISTS, "results/azul.csv": old})
    result = add(*ANN_WINS, "--game", "AZUL", "--list", "quick, quick", "--list", "main")
    assert [line for line in lines(result) if line.startswith(("Ann", "main", "Q", "azul"))] == [
        "main before after change",
        "Ann Ash 1200.0 1210.0 +10.0",
        "Quick, quick before after change",
        "Ann Ash 1200.0 1220.0 +20.0",
        "azul before after change",
        "Ann Ash 1200.0 1212.5 +12.5",
    ]
    assert ",Azul," in (content / "results/added/main+blitz/games-night.csv").read_text()


def test_naming_a_list_that_selects_leaves_it_its_other_games(add, content):
    old = "date,game,1st,2nd\n2025-01-03,Azul,Cat Cedar,Dan Dale\n"
    write_files(content, {"club.toml": LISTS, "results/azul.csv": old})
    assert "`azul` would not count it" in add(*ANN_WINS, "--list", "azul").stderr
    add(*ANN_WINS, "--list", "azul", "--game", "Azul")
    lists = [c.lists for c in check([content]).club.contests if c.game_title]
    assert lists == [("main", "azul"), ("azul",)]


def test_an_earlier_date_moves_later_opponents_too(add):
    add("Ann Ash", "1-0", "Dan Dale", *DAY)
    assert (
        "1 other rating moves" in add("Ann Ash", "1-0", "Bob Birch", "--date", "2025-02-01").stdout
    )


def test_the_first_player_has_white_where_the_list_knows_colours(add, content):
    add(*ANN_WINS)
    write_files(content, {"results/a.pgn": pgn("Ann Ash", "Dan Dale", Date="2025.01.05")})
    assert "Bob Birch (White) lost to Ann Ash" in add("Bob Birch", "0-1", "Ann Ash", *DAY).stdout
    add("--places", "Ann Ash", "Bob Birch", *DAY)
    add(*ANN_WINS, "--game", "Go")
    assert sorted(c.coloured for c in added_contests(content)) == [False, False, False, True]


@pytest.mark.parametrize("settings", ["", '[[results]]\nfiles = "results"'])
def test_it_may_be_a_clubs_first_result(add, tmp_path, settings):
    folder = write_files(tmp_path / "empty", {"club.toml": settings})
    assert add(*ANN_WINS, "--new", "--content", folder).exit_code == 0
    assert len(added_contests(folder)) == 1
