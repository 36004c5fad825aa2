"""Tables that fewer clubs keep, each with all that is to be read from it."""

import io

import openpyxl
import pytest

from tests.readers.support import faults, reading_of, retold
from tests.readers.tables.saving import workbook

PLAYERS = "Player 1,Player 2"
THREE = "Player 1,Player 2,Player 3"
BOARDS = "Board,Home team,Away team,Home player,Away player,Result\n1,Leeds,York,Ann,Bob,1-0\n"

# fmt: off
ENDINGS = {
    "strokes beside the winner": (
        f"{PLAYERS},Winner,Score 1,Score 2\nAnn,Bob,Ann,70,75\nCat,Ann,Ann,80,72",
        "Ann 70 > Bob 75; Ann 72 > Cat 80"),
    "scores that don't decide": (
        f"{PLAYERS},Winner,Score 1,Score 2\nAnn,Bob,Ann,70,75\nCat,Ann,Cat,80,72\nBob,Cat,Cat,9,20",
        "Ann > Bob; Cat > Ann; Cat > Bob"),
    "the loser's score first": (
        "Winner,Loser,Winner score,Loser score\nAnn,Bob,21,15\nCat,Ann,21,9\nBob,Cat,12,21",
        "Ann 21 > Bob 15; Cat 21 > Ann 9; Bob 21 > Cat 12"),
    "a walkover with a nominal score": (
        f"{PLAYERS},Result,Score 1,Score 2\nAnn,Bob,win,21,15\nCat,Ann,w/o,21,0",
        "Ann 21 > Bob 15; Cat > Ann (forfeit)"),
    "letters in the columns of scores": (
        f"{PLAYERS},Score 1,Score 2\nAnn,Bob,21,15\nCat,Ann,9,21\nBob,Cat,L,W\nAnn,Cat,21,3",
        "Ann 21 > Bob 15; Ann 21 > Cat 9; Cat > Bob; Ann 21 > Cat 3"),
    "two places": (
        f"{PLAYERS},Place 1,Place 2\nAnn,Bob,1,2\nCat,Ann,2,1\nBob,Cat,1,1",
        "Ann > Bob; Ann > Cat; Bob = Cat"),
    "a winner against the result": (
        "White,Black,Result,Winner\nAnn,Bob,1-0,Ann\nCat,Ann,1-0,Ann\nBob,Cat,0-1,Cat",
        "Ann > Bob; Cat > Bob; columns-disagree at 3"),
    "a colour against the result": (
        "White,Black,Result,Winner\nAnn,Bob,1-0,White\nCat,Ann,1-0,Black\nBob,Cat,0-1,Black",
        "Ann > Bob; Cat > Bob; columns-disagree at 3"),
    "W and B": (
        "Black,White,Winner\nAnn,Bob,B\nCat,Ann,W\nBob,Cat,D", "Ann > Bob; Ann > Cat; Cat = Bob"),
    "H and A": (
        "Home,Away,Result\nAnn,Bob,H\nCat,Ann,A\nBob,Cat,D", "Ann > Bob; Ann > Cat; Bob = Cat"),
    "home and away for unlabelled sides": (
        f"{PLAYERS},Away score,Home score\nAnn,Bob,3,11\nCat,Ann,11,5",
        "Ann 11 > Bob 3; Ann 11 > Cat 5"),
    "a word and how": (
        "Player,Opponent,Result\nAnn,Bob,Won by resignation\nAnn,Cat,Lost on time\n"
        "Ann,Dan,Won by default\nAnn,Eve,L 1-3",
        "Ann > Bob; Cat > Ann; Ann > Dan (forfeit); Eve > Ann"),
    "1, 0 and -1": (
        f"{PLAYERS},Result\nAnn,Bob,1\nCat,Ann,-1\nBob,Cat,0",
        "Ann > Bob; Ann > Cat; Bob = Cat; guess at 1"),
    "3, 1 and 0": (
        f"{PLAYERS},Result\nAnn,Bob,3\nCat,Ann,0\nBob,Cat,1",
        "Ann > Bob; Ann > Cat; Bob = Cat; guess at 1"),
    "a stray 3 among 1 and 0": (
        f"{PLAYERS},Result\n" + "Ann,Bob,1\nCat,Ann,0\n" * 4 + "Bob,Cat,3",
        "Ann > Bob; Ann > Cat; " * 4 + "unreadable-result at 10"),
    "a second 3, which leaves no doubt": (
        f"{PLAYERS},Result\nAnn,Bob,1\nCat,Ann,3\nBob,Cat,3", "Ann = Bob; Cat > Ann; Bob > Cat"),
    "a second -1, which leaves no doubt": (
        f"{PLAYERS},Result\nAnn,Bob,0\nCat,Ann,-1\nBob,Cat,-1", "Ann = Bob; Ann > Cat; Cat > Bob"),
    "a stray -1 among 1, ½ and 0": (
        f"{PLAYERS},Result\nAnn,Bob,1\nCat,Ann,0\nBob,Cat,0.5\nAnn,Cat,-1",
        "Ann > Bob; Ann > Cat; Bob = Cat; unreadable-result at 5"),
    "a stray -1 among 1 and 0": (
        f"{PLAYERS},Result\n" + "Ann,Bob,1\nCat,Ann,0\n" * 4 + "Bob,Cat,-1",
        "Ann > Bob; Ann > Cat; " * 4 + "unreadable-result at 10"),
    "a stray 2 among 1 and 0": (
        f"{PLAYERS},Result\n" + "Ann,Bob,1\nCat,Ann,0\n" * 4 + "Bob,Cat,2",
        "Ann > Bob; Ann > Cat; " * 4 + "unreadable-result at 10"),
    "a stray 2 among winners counted from 0": (
        f"{PLAYERS},Winner\n" + "Ann,Bob,0\nCat,Ann,1\n" * 4 + "Bob,Cat,2",
        "Ann > Bob; Ann > Cat; " * 4 + "guess at 1; unreadable-result at 10"),
    "a winner who didn't play": (
        f"{PLAYERS},Winner\nAnn,Bob,Ann\nCat,Ann,Bob\nBob,Cat,Cat",
        "Ann > Bob; Cat > Bob; unknown-winner at 3"),
    "sides counted from 0": (
        f"{PLAYERS},Winner\nAnn,Bob,0\nCat,Ann,1", "Ann > Bob; Ann > Cat; guess at 1"),
    "a winner's number that is no side's": (
        f"{PLAYERS},Result,Winner no\nAnn,Bob,1-0,17\nCat,Ann,0-1,17", "Ann > Bob; Ann > Cat"),
    **{
        f"the set {slip} among good ones": (
            f"{PLAYERS},Set 1,Set 2,Set 3\nAnn,Bob,11-5,11-7,\nCat,Ann,{slip},8-11,11-6\n"
            "Bob,Cat,5-11,11-7,11-2",
            f"Ann 2 > Bob 0; Bob 2 > Cat 1; {fault} at 3")
        for slip, fault in [
            ("2026-09-11", "result-as-date"), ("11-Sep", "result-as-date"),
            ("11 9", "unreadable-result"), ("119", "unreadable-result")]
    },
    "a third set that is only ever a date": (
        f"{PLAYERS},Set 1,Set 2,Set 3\nAnn,Bob,11-9,8-11,2026-06-11\nCat,Ann,5-11,11-13,",
        "Ann 2 > Cat 0; result-as-date at 2"),
    "only one set that is mostly scores": (
        f"Date,{PLAYERS},Set 1,Set 2\n2026-01-01,Ann,Bob,2026-09-11,11-8\n"
        "2026-01-01,Cat,Ann,2026-05-11,11-13\n2026-01-01,Bob,Cat,13-11,12-10",
        "Bob 2 > Cat 0; result-as-date at 2; result-as-date at 3"),
    "a retirement with a named winner": (
        "Winner,Loser,Score\nAnn,Bob,21-15 21-18\nBob,Cat,15-21 5-3 ret.\nCat,Ann,15-21 1-3 ret.",
        "Ann 2 > Bob 0; Bob 1 > Cat 1; Cat 0 > Ann 2"),
    "a retirement with none": (
        f"{PLAYERS},Score,Notes\nAnn,Bob,3-1,\nCat,Ann,21-15 5-3 ret,\nBob,Cat,3-1,Bob retired",
        "Ann 3 > Bob 1; Cat 2 > Ann 0; Bob 3 > Cat 1; retirement at 3; retirement at 4"),
    "a walkover in one side's score": (
        "Player,Games,Player,Games\nAnn,3,Bob,1\nCat,0,Ann,3\nBob,,Cat,W/O\nBob,+,Ann,-",
        "Ann 3 > Bob 1; Ann 3 > Cat 0; Bob > Ann (forfeit); unreadable-result at 4"),
    "a tie-break for a third set": (
        f"{PLAYERS},Set 1,Set 2,Tiebreak\nAnn,Bob,6-4,3-6,10-7\nCat,Ann,6-2,4-6,8-10",
        "Ann 2 > Bob 1; Ann 2 > Cat 1"),
    "a decider": (
        f"{PLAYERS},Set 1,Set 2,Decider\nAnn,Bob,6-4,3-6,10-7\nCat,Ann,6-2,4-6,8-10",
        "Ann 2 > Bob 1; Ann 2 > Cat 1"),
    "numbered scores for each side": (
        "Home,Away,Home score 1,Away score 1,Home score 2,Away score 2,Home score 3,Away score 3\n"
        "Ann,Bob,5,11,11,7,11,9\nCat,Ann,11,2,4,11,8,11",
        "Ann 2 > Bob 1; Ann 2 > Cat 1"),
    "scores with unlike headers": (
        f"{PLAYERS},Points,Total\nAnn,Bob,21,15\nCat,Ann,9,21",
        "Ann 21 > Bob 15; Ann 21 > Cat 9; guess at 1"),
    "unknown headers beside winner and loser": (
        "Winner,Loser,For,Agst\nAnn,Bob,21,15\nCat,Ann,21,9", "Ann 21 > Bob 15; Cat 21 > Ann 9"),
    "frames and points that differ": (
        "Home,Away,Home points,Away points,Home frames,Away frames\n"
        "Ann,Bob,150,170,2,1\nCat,Ann,90,160,0,2",
        "Ann 2 > Bob 1; Ann 2 > Cat 0; guess at 1"),
    "partners under a merged header": (
        "Home,,Away,,Score\nAnn,Bob,Cat,Dan,21-15\nCat,Ann,Dan,Bob,9-21\nBob,Cat,Ann,Dan,21-3",
        "Ann+Bob 21 > Cat+Dan 15; Dan+Bob 21 > Cat+Ann 9; Bob+Cat 21 > Ann+Dan 3"),
    "a handicap in words": (
        "Black,White,Handicap,Result\nAnn,Bob,2,B+R\nCat,Ann,lots,W+R\nBob,Cat,3,B+2.5",
        "Ann > Bob; Ann > Cat; Bob > Cat; bad-handicap at 3"),
    "a namesake's number": (
        "White,Black,Result\nAnn (2),Ann,1-0\nCat,Bob,0-1\nBob,Dan,1-0",
        "Ann (2) > Ann; Bob > Cat; Bob > Dan"),
    "a preamble": (
        "Venue,The Crown\nArbiter,Zed Yew\nWhite,Black,Result\nAnn,Bob,1-0\nCat,Ann,0-1",
        "Ann > Bob; Ann > Cat"),
}
MORE_SIDES = {
    "two scores for each": (
        f"{THREE},P1 points,P2 points,P3 points,P1 bonus points,P2 bonus points,P3 bonus points\n"
        "Ann,Bob,Cat,30,40,20,1,2,3\nCat,Ann,Bob,50,10,20,3,1,1",
        "Bob 40 > Ann 30 > Cat 20; Cat 50 > Bob 20 > Ann 10; guess at 1"),
    "scores in a list": (
        'Game,Players\nAzul,"Ann 34, Bob 50, Cat 20"\nCatan,"Cat 10, Ann 7, Bob 7"',
        "Bob 50 > Ann 34 > Cat 20; Cat 10 > Ann 7 = Bob 7; guess at 1"),
    "a formula's error": (
        "1st,2nd,3rd\nAnn,Bob,Cat\nCat,#REF!,Bob\nBob,Cat,Ann",
        "Ann > Bob > Cat; Bob > Cat > Ann; error-cell at 3"),
    "a score left out, and a game to come": (
        f"{THREE},Score 1,Score 2,Score 3\nAnn,Bob,Cat,3,9,5\nCat,Ann,Bob,4,,8\nBob,Cat,Ann,,,",
        "Bob 9 > Cat 5 > Ann 3; Bob = Cat = Ann (unfinished); unranked-player at 3"),
    "the highest is the winner": (
        "Game,Ann,Bob,Cat,Winner\nAzul,30,50,20,Bob\nCatan,10,7,8,Ann",
        "Bob 50 > Ann 30 > Cat 20; Ann 10 > Cat 8 > Bob 7"),
    "the lowest is the winner": (
        "Game,Ann,Bob,Cat,Winner\nHearts,30,50,20,Cat\nGolf,10,7,8,Bob",
        "Cat 20 > Ann 30 > Bob 50; Bob 7 > Cat 8 > Ann 10"),
    "a level score that the winner settles": (
        "Game,Ann,Bob,Cat,Winner\nAzul,30,50,20,Bob\nCatan,10,7,8,Ann\nAzul,9,30,40,Cat\n"
        "Azul,44,44,12,Bob",
        "Bob 50 > Ann 30 > Cat 20; Ann 10 > Cat 8 > Bob 7; Cat 40 > Bob 30 > Ann 9; "
        "Bob 44 > Ann 44 > Cat 12"),
    "a winner with no score": (
        "Game,Ann,Bob,Winner\n" + "Azul,30,50,Bob\nGo,9,7,Ann\n" * 3 + "Go,4,4,Eve\nGo,5,5,Tie",
        "Bob 50 > Ann 30; Ann 9 > Bob 7; " * 3
        + "Ann 4 = Bob 4; Ann 5 = Bob 5; unknown-winner at 8"),
    "a shared win, and a partnership's": (
        'Game,Ann,Bob,Cat + Dan,Winner\nGo,9,9,9,"Ann, Bob"\nAzul,7,3,7,Cat + Dan\nGo,1,2,,Bob\n'
        "Azul,5,4,3,Ann",
        "Ann 9 = Bob 9 > Cat+Dan 9; Cat+Dan 7 > Ann 7 > Bob 3; Bob 2 > Ann 1; "
        "Ann 5 > Bob 4 > Cat+Dan 3"),
    "a list of places": (
        'Players,Outcome\n"Ann, Bob, Cat","2, 1, 3"\n"Cat, Ann, Bob","1, 1, 3"',
        "Bob > Ann > Cat; Cat = Ann > Bob"),
    "places as a result": (
        "Game,Player,Result\nAzul,Ann,2\nAzul,Bob,1\nAzul,Cat,3\nCatan,Ann,1\nCatan,Cat,2",
        "Bob > Ann > Cat; Ann > Cat; guess at 1"),
    "scores as a result": (
        "Game,Player,Result\nAzul,Ann,20\nAzul,Bob,61\nCatan,Ann,10\nCatan,Cat,8",
        "Bob 61 > Ann 20; Ann 10 > Cat 8; guess at 1"),
    "each player's own time": (
        "Game,Time,Player,Place\nAzul,19:01,Ann,2\nAzul,19:02,Bob,1\nGo,20:10,Ann,1\nGo,20:12,Cat,2",
        "Bob > Ann; Ann > Cat"),
    "a game played again": (
        "Game,Player,Score\nAzul,Ann,20\nAzul,Bob,61\nAzul,Ann,45\nAzul,Bob,33",
        "Bob 61 > Ann 20; Ann 45 > Bob 33; guess at 1"),
    "three decimals in every score": (
        "Game,Player,Score\nAzul,Ann,1.250\nAzul,Bob,2.500", "Bob 2.5 > Ann 1.25"),
    "thousands in every score": (
        "Game;Player;Score\nAzul;Ann;1,250\nAzul;Bob;2,500", "Bob 2500 > Ann 1250"),
    "a game's number": (
        "Number of game,Player,Score\n1,Ann,20\n1,Bob,61\n2,Ann,45\n2,Bob,33",
        "Bob 61 > Ann 20; Ann 45 > Bob 33"),
}
NO_GAMES = {
    "a team match above its boards": (
        "Leeds,York,1.5-0.5\n\nWhite,Black,Result\nAnn,Bob,1-0\nCat,Dan,½-½",
        "Ann > Bob; Cat = Dan"),
    "a team match in a table of its own": (
        "<table><tr><td>Leeds<td>2-0<td>York</table>\n<table><tr><th>White<th>Black<th>Result"
        "<tr><td>Ann<td>Bob<td>1-0<tr><td>Cat<td>Dan<td>1-0</table>",
        "Ann > Bob; Cat > Dan; unread-table at 1"),
    "matches beside boards": (
        "Home,Away,Score\nLeeds,York,2-0\nHull,Leeds,1-1\n\n"
        "Board,White,Black,Result\n1,Ann,Bob,1-0\n2,Cat,Dan,1-0",
        "Ann > Bob; Cat > Dan; unread-table at 1"),
    "a ranking beside games": (
        "White,Black,Result\nAnn,Bob,1-0\nCat,Ann,0-1\n\n"
        "Date,Player,Place\n2024-03-07,Ann,1\n2024-03-07,Bob,2\n2024-03-07,Cat,3",
        "Ann > Bob; Ann > Cat; unread-table at 5"),
    "wins beside games played": (
        "Month,Ann,Bob,Played\nMarch,3,5,8\nApril,4,2,6", "no-results at 0"),
    "a league table": (
        "Date,Player,Played,Points\n2024-03-07,Ann,5,9\n2024-03-07,Bob,5,6", "no-results at 0"),
}
NAMED_COLUMNS = [
    ({"player": "Us", "player2": "Them", "score": "End"},
     "Us,Them,End\nAnn,Bob,21-15\nCat,Ann,9-21", "Ann 21 > Bob 15; Ann 21 > Cat 9"),
    ({"player1": "Us", "player2": "Them", "colour1": "As", "white_result": "End"},
     "Us,Them,As,End\nAnn,Bob,white,1-0\nAnn,Cat,black,1-0\nAnn,Dan,black,0-1",
     "Ann > Bob; Cat > Ann; Ann > Dan"),
    ({"white": 1, "black": 2, "result": 3}, "W,B,R\n101,102,1-0\n103,101,0-1",
     "101 > 102; 101 > 103"),
    ({"victor": "Us"}, "Us,Them\nAnn,Bob", "unknown-column at 0"),
]
# fmt: on
TABLES = ENDINGS | MORE_SIDES | NO_GAMES


@pytest.mark.parametrize(("text", "expected"), TABLES.values(), ids=TABLES)
def test_a_table(text, expected):
    assert retold(reading_of(text)) == expected


@pytest.mark.parametrize(("columns", "text", "expected"), NAMED_COLUMNS)
def test_named_columns(columns, text, expected):
    assert retold(reading_of(text, columns=columns)) == expected


@pytest.mark.parametrize(
    ("row", "shares", "problems"),
    [
        ("2,Leeds,York,,,1", [(1, 0)], []),
        ("2,Leeds,York,,,0", [(0, 1)], []),
        ("2,Leeds,York,Default,Default,", [(0, 0)], []),
        ("2,Leeds,York,,,3-1", [], [("warning", "missing-player", 3)]),
    ],
)
def test_a_board_without_players(row, shares, problems):
    reading = reading_of(f"{BOARDS}{row}\n3,Leeds,York,Cat,Dan,0-1\n4,Leeds,York,Eve,Fay,1-0")
    teams = reading.results[0].board.source
    assert ([own.shares for own in teams.results] if teams else []) == shares
    assert (len(reading.results), faults(reading)) == (3, problems)


def test_a_game_of_no_match_beside_columns_of_teams():
    reading = reading_of(f"{BOARDS}2,Leeds,York,Cat,Dan,0-1\n,,,Eve,Fay,2-0")
    assert retold(reading) == "Ann 1 > Bob 0; Dan 1 > Cat 0; Eve 2 > Fay 0"


def test_a_match_in_a_division_that_has_no_games():
    header = "Division,Board,Home team,Away team,Home player,Away player,Result"
    text = f"{header}\nA,1,Leeds,York,Ann,Bob,1-0\nA,2,Leeds,York,Cat,Dan,0-1\nB,,Hull,Ely,,,2-0"
    assert retold(reading_of(text)) == "Ann 1 > Bob 0; Dan 1 > Cat 0; missing-player at 4"


def test_a_sheet_of_workings_beside_the_games():
    games = [["White", "Black", "Result"], ["Ann", "Bob", "1-0"], ["Cat", "Ann", "0-1"]]
    workings = [["Lark", "Wren"], ["Ann", "Bob"], ["Bob", "Cat"], ["Cat", "Ann"]]
    reading = reading_of(workbook({"Games": games, "Lifts": workings}))
    assert retold(reading) == "Ann > Bob; Ann > Cat; unread-table at 1"


def test_opponents_by_round_are_not_taken_for_places_in_silence():
    reading = reading_of("Name,1,2,Club\nAnn,Bob,Cat,Leeds\nBob,Ann,Dan,York")
    assert faults(reading) == [("warning", "guess", 1)]


def test_a_guess_is_confirmed_with_the_columns_that_it_leaves_out():
    text = (
        "Game,Player,Result,Teacher\nGo,Ann,20,Cat\nGo,Bob,61,Ann\nAzul,Ann,9,Bob\nAzul,Cat,8,Bob"
    )
    assert 'notes = ["Teacher"]' in reading_of(text).problems[0].hint


def test_a_date_in_three_columns():
    text = "Day,Month,Year,White,Black,Result\n7,3,2024,Ann,Bob,1-0\n2,April,2024,Cat,Ann,0-1"
    assert [result.date for result in reading_of(text).results] == ["2024-03-07", "2024-04-02"]


def test_titles_that_name_sections():
    text = "Group A\nWhite,Black,Result\nAnn,Bob,1-0\nGroup B\nCat,Dan,0-1"
    assert [result.section for result in reading_of(text).results] == ["Group A", "Group B"]


def test_sets_that_dont_add_up_in_an_added_file():
    text = "player1,player2,result,score1,score2,sets\nAnn,Bob,1-0,2,0,6-4 3-6 7-5"
    assert retold(reading_of(text, literal_names=True)) == "Ann 2 > Bob 0; bad-sets at 2"


@pytest.mark.parametrize(
    ("header", "columns"),
    [("Pairing,Result", {}), ("Us,Them,End", {"white": "Us", "black": "Them", "result": "End"})],
)
def test_a_header_that_awaits_its_games(header, columns):
    reading = reading_of(f"{header}\n", columns=columns)
    assert (retold(reading), reading.tables[0].left_out_as) == ("", "it has only a header so far")


@pytest.mark.parametrize(
    ("row", "points"),
    [
        *((row, 1) for row in ("Ann,bye,bye", "BYE,Ann,Bye", "Ann,spielfrei,spielfrei")),
        *((row, 1) for row in ("bye,Ann,w/o", "Default,Ann,w/o", ",Ann,Walkover", "Ann,,w/o")),
        ("Ann,bye,0-1", 0),
        ("bye,Ann,½-½", 0.5),
    ],
)
def test_a_bye_or_a_walkover_goes_to_whoever_is_there(row, points):
    reading = reading_of(f"white,black,result\nCat,Dan,1-0\nEve,Fay,0-1\n{row}")
    [side] = reading.results[2].sides
    assert (side.name, side.points, faults(reading)) == ("Ann", points, [])


def test_a_column_of_scores_whose_header_names_nobody():
    text = "game,Ann,Bob,spare.1\n" + "Go,20,50,\n" * 3 + "Go,20,,40"
    assert retold(reading_of(text)) == "Bob 50 > Ann 20; " * 3 + "guess at 1; missing-player at 5"


SWISS = "1,2025-10-16,1,Ann,Bob,1-0\n1,2025-10-16,2,Cat,Dan,0-1\n"
SECOND_ROUND = "2,2025-10-23,1,Dan,Ann,1-0\n2,2025-10-23,2,Bob,Cat,1-0\n"


@pytest.mark.parametrize(
    ("title", "rows", "teams"),
    [
        ("Saltby Chess Club - Club Championship", SWISS, None),
        ("Saltby - Winter Shield", SWISS + SECOND_ROUND, None),
        ("Saltby - Wexcombe", SWISS, ("Saltby", "Wexcombe")),
        ("Saltby v Wexcombe", SWISS + SECOND_ROUND, ("Saltby", "Wexcombe")),
    ],
)
def test_a_dash_in_a_title_parts_teams_only_above_a_match(title, rows, teams):
    reading = reading_of(f"{title},,,,,\nRound,Date,Bd,White,Black,Result\n{rows}")
    assert {result.board and result.board.teams for result in reading.results} == {teams}


@pytest.mark.parametrize(
    ("written", "rounds"),
    [("1,,2,", "1,1,2,2"), ("1,,,2", "1,1,1,2"), ("1,1,2,", "1,1,2,"), ("Final,,,", "Final,,,")],
)
def test_a_round_that_only_its_first_row_names_holds_for_the_others(written, rounds):
    pairs = "Ann,Bob", "Cat,Dan", "Dan,Ann", "Bob,Cat"
    rows = (f"{name},{pair},1-0" for name, pair in zip(written.split(","), pairs, strict=True))
    reading = reading_of("\n".join([f"Round,{PLAYERS},Result", *rows]))
    assert ",".join(result.round for result in reading.results) == rounds


@pytest.mark.parametrize(
    ("header", "written", "expected"),
    [
        ("Event,Round", "Cup,SF|,SF|,F|Shield,F", "Cup,SF|Cup,SF|Cup,F|Shield,F"),
        ("Section,Round", "Open,1|,|Minor,1|,", "Open,1|Open,1|Minor,1|Minor,1"),
        ("Round,Date", "SF,2025-01-16|,|SF,2025-01-17|,", "SF|SF|SF|SF"),
        ("Event,Date", "Cup,2025-01-16|,|Shield,2025-01-17|,", "Cup|Cup|Shield|Shield"),
        ("Event,Date", "Cup,2025-01-16|,2025-01-17|Shield,2025-01-18|,", "Cup||Shield|"),
        ("Event,Round", "Cup,F|,|Shield,|,", "Cup,F||Shield|"),
    ],
)
def test_an_event_or_a_section_is_carried_down_unless_a_gap_may_be_a_friendly(
    header, written, expected
):
    pairs = "Ann,Bob", "Cat,Dan", "Dan,Ann", "Bob,Cat"
    rows = (f"{own},{pair},1-0" for own, pair in zip(written.split("|"), pairs, strict=True))
    results = reading_of("\n".join([f"{header},{PLAYERS},Result", *rows])).results
    told = (",".join(filter(None, (one.event, one.section, one.round))) for one in results)
    assert "|".join(told) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Hexley V Marton,,,,2024-10-16,\nBd,Hexley,Grade,Result,Marton,Grade\n"
        "1,Ann Ash,1850,1-0,Bob Birch,1790\n2,Cat Cole,1720,0-1,Dan Dale,1700",
        "Date,Home,Away,Board,Home player,Result,Away player\n"
        "2024-10-16,Hexley,Marton,1,Ann Ash,1-0,Bob Birch\n"
        "2024-10-16,Hexley,Marton,2,Cat Cole,0-1,Dan Dale",
    ],
)
def test_a_match_has_its_teams_and_its_date(text):
    found = {(result.board.teams, result.date) for result in reading_of(text).results}
    assert found == {(("Hexley", "Marton"), "2024-10-16")}


def test_a_sheet_named_after_a_month_dates_its_games():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for month in ("Oct 2026", "Sept 2026"):
        sheet = book.create_sheet(month)
        sheet.append(["White", "Black", "Result"])
        sheet.append(["Ann", "Bob", "1-0"])
    book.save(stream)
    assert [result.date for result in reading_of(stream.getvalue()).results] == [
        "2026-10",
        "2026-09",
    ]


def test_a_grid_may_mark_a_default_with_d_and_a_postponed_game_with_p():
    grid = ",Player,1,2,3,4\n1,Ann,X,1,½,P\n2,Bob,0,X,1d,½\n3,Cat,½,0d,X,0\n4,Dan,P,½,1,X"
    assert sorted(retold(reading_of(grid)).split("; ")) == [
        *("Ann = Cat", "Ann > Bob", "Bob = Dan", "Bob > Cat (forfeit)", "Dan > Cat")
    ]
