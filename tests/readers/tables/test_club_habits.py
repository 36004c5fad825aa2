"""Ways of keeping results that real clubs have, with invented names."""

import json

import pytest

from tests.readers.support import faults, reading_of, told

WON, LOST, DRAWN = (1, 2), (2, 1), (1, 1)


def kinds(reading):
    return [problem.kind for problem in reading.problems]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        pytest.param(
            "p1,p2,set1,set2,tiebreak\nAnn,Bob,4:0,3:4,5:7\nAnn,Cat,4:1,4:2,",
            [("Ann", "Bob", LOST), ("Ann", "Cat", WON)],
            id="a deciding set with its own header",
        ),
        pytest.param(
            "team_1_1,team_1_2,team_2_1,team_2_2,score_1,score_2\n"
            "Ann,Bob,Cat,Dan,6,4\nAnn,Cat,Bob,Dan,3,6\nAnn,Ann,Dan,Dan,6,0",
            [
                ("Ann & Bob", "Cat & Dan", WON),
                ("Ann & Cat", "Bob & Dan", LOST),
                ("Ann", "Dan", WON),
            ],
            id="partners' columns, with a single in both",
        ),
        pytest.param(
            "p1,c1,p2,c2,winner\nAnn,Knight,Bob,Witch,p1\nBob,Witch,Ann,Knight,p1",
            [("Ann", "Bob", WON), ("Bob", "Ann", WON)],
            id="a character beside each name",
        ),
        pytest.param(
            'Team 1,Team 2,Winner\n"Ann, Bob","Cat, Dan",2',
            [("Ann & Bob", "Cat & Dan", LOST)],
            id="teams as lists",
        ),
        pytest.param(
            "good 1,good 2,evil 1,winner\nAnn,Bob,Cat,evil\nCat,Ann,Bob,good",
            [("Ann & Bob", "Cat", LOST), ("Cat & Ann", "Bob", WON)],
            id="a winner that names a side's header",
        ),
        pytest.param(
            "Start,Player 1,Player 2,Sets\n18:30,Ann,Bob,1-3\n19:15,Cat,Ann,3-2",
            [("Ann", "Bob", LOST), ("Cat", "Ann", WON)],
            id="times that look like scores",
        ),
        pytest.param(
            "white,black,result\nAnn,Bob,\ufffd-\ufffd\nCat,( half point bye ),½\nDan,Eve,1-F",
            [("Ann", "Bob", DRAWN), ("Cat", (0.5,)), ("Dan", "Eve", (1.0, 0.0))],
            id="a garbled half, a bye in brackets and a forfeit",
        ),
        pytest.param(
            ",Name,R1,R2\n1,Ann Ash,2,3\n2,Bob Birch,-1,4\n3,Cat Cedar,4,-1\n4,Dan Dale,-3,-2",
            [
                ("Ann Ash", "Bob Birch", WON),
                ("Cat Cedar", "Dan Dale", WON),
                ("Ann Ash", "Cat Cedar", WON),
                ("Bob Birch", "Dan Dale", WON),
            ],
            id="a Go list with a minus for a loss",
        ),
        pytest.param(
            "Player,Name,AA,BB\n1,Ann Ash,,1\n2,Bob Birch,0,",
            [("Ann Ash", "Bob Birch", WON)],
            id="a grid whose start numbers are headed Player",
        ),
        pytest.param(
            ",Name,,1,2\n1,Ann,Ashby,X,1\n2,Bob,Birch,0,X",
            [("Ann Ashby", "Bob Birch", WON)],
            id="a grid with surnames in a column of their own",
        ),
        pytest.param(
            "p1,p2,result\nAnn Ash [1] / Bob Birch,Cat Cedar / Dan Dale,6-1 6-2",
            [("Ann Ash & Bob Birch", "Cat Cedar & Dan Dale", WON)],
            id="fixed pairs of full names, one of them seeded",
        ),
        pytest.param(
            "white_id,result,black_id\nP01,1.0,P02\nP02,0.5,P03",
            [("P01", "P02", WON), ("P02", "P03", DRAWN)],
            id="players known only by a code",
        ),
        pytest.param(
            "Timestamp,Rencontre\ntoday,Ann - Bob 6:1 6:1\nlater,Cat - Ann 0:6 3:6",
            [("Ann", "Bob", WON), ("Cat", "Ann", LOST)],
            id="a sentence in a cell",
        ),
        pytest.param(
            "ASH, Ann (3) 1 : 0 BIRCH, Bob (2,5)",
            [("ASH, Ann", "BIRCH, Bob", WON)],
            id="points so far with a decimal comma",
        ),
        pytest.param(
            "* Ann *(1750)* `0 - 1` **Bob *(1304)***",
            [("Ann", "Bob", LOST)],
            id="emphasis within emphasis",
        ),
    ],
)
def test_it_is_read_with_no_warning(text, games):
    reading = reading_of(text)
    assert (sorted(told(reading)), faults(reading)) == (sorted(games), [])


def test_a_score_beside_winner_and_loser_is_the_winners():
    reading = reading_of("Winner,Loser,Score\nAnn,Bob,5-3\nCat,Ann,2-6\nBob,Cat,2024-04-03")
    assert [[side.score for side in r.sides] for r in reading.results] == [
        [5, 3],
        [6, 2],
        [None] * 2,
    ]
    assert faults(reading) == [("warning", "result-as-date", 4)]


def test_people_named_in_the_headers_of_their_scores():
    reading = reading_of("AnnCorp,AnnScore,BobCorp,BobScore\nMars,80,Venus,95", values="scores")
    assert (told(reading), faults(reading)) == ([("Ann", "Bob", LOST)], [])


def test_a_log_of_opponents_is_its_owners():
    log = "Opponent,Result\nBob Birch (12345678),Win\nCat Cedar (23456789),Loss"
    games = [("Ann", "Bob Birch", WON), ("Ann", "Cat Cedar", LOST)]
    guessed, named = reading_of(f"Player: Ann\n\n{log}"), reading_of(log, owner="Ann")
    assert (told(guessed), kinds(guessed)) == (games, ["guess"])
    assert 'owner = "Ann"' in guessed.problems[0].hint
    assert (told(named), kinds(named)) == (games, [])


def test_standings_with_user_names_are_no_games():
    rows = [("Ann", "ann1", 3, 4), ("Bob", "Bob", 1, 4)]
    table = [
        {
            "name": name,
            "username": user,
            "points": points,
            "games": games,
            "wins": points,
            "losses": 1,
        }
        for name, user, points, games in rows
    ]
    assert kinds(reading_of(json.dumps(table))) == ["no-results"]


def test_a_podium_beside_the_games_is_left_out_and_named():
    games = [{"white": "Ann", "black": "Bob", "result": "1-0"}]
    podium = [
        {"event": "Cup", "place": n, "name": name} for n, name in enumerate(("Ann", "Bob"), 1)
    ]
    reading = reading_of(json.dumps({"games": games, "podium": podium}))
    assert (told(reading), kinds(reading)) == ([("Ann", "Bob", WON)], ["unread-table"])


def test_equal_scores_in_a_finishing_order_are_a_guess():
    reading = reading_of("1st,1st score,2nd,2nd score,3rd,3rd score\nAnn,10,Bob,5,Cat,5")
    assert (told(reading), kinds(reading)) == ([("Ann", "Bob", "Cat", (1, 2, 3))], ["guess"])


@pytest.mark.parametrize(
    ("written", "dates", "kind"),
    [
        (
            ("01/02/2024", "08/02/2024", "09/02/2024"),
            ["2024-02-01", "2024-02-08", "2024-02-09"],
            "guess",
        ),
        (
            ("02/01/2024", "02/08/2024", "02/09/2024"),
            ["2024-02-01", "2024-02-08", "2024-02-09"],
            "guess",
        ),
        (("01.02.2024",), ["2024-02-01"], "guess"),
        (("01/02/2024", "03/04/2024"), ["", ""], "ambiguous-date"),
        (("01-11", "03-11"), ["", ""], "bad-date"),
    ],
)
def test_dates_that_prove_no_order(written, dates, kind):
    reading = reading_of(
        "date,white,black,result\n" + "".join(f"{d},Ann,Bob,1-0\n" for d in written)
    )
    assert ([result.date for result in reading.results], kinds(reading)) == (dates, [kind])
    assert reading.problems.has_errors == (kind == "ambiguous-date")


def test_named_columns_come_before_a_grid():
    text = "Name,1,2\nAnn,Bob,1\nBob,Ann,0"
    reading = reading_of(text, columns={"player1": "Name", "player2": "1", "result": "2"})
    assert (told(reading), faults(reading)) == ([("Ann", "Bob", WON), ("Bob", "Ann", LOST)], [])


def test_a_game_with_no_winner_is_drawn_only_if_its_row_says_so():
    rows = "Ann,Bob,Ann,mate\nCat,Dan,,{}\nBob,Cat,Cat,resign"
    said, unsaid = (
        reading_of(f"white,black,winner,status\n{rows.format(s)}") for s in ("draw", "")
    )
    assert (told(said)[1], kinds(said)) == (("Cat", "Dan", DRAWN), [])
    assert (unsaid.played, kinds(unsaid)) == (2, ["guess"])


def test_a_match_as_games_won_lost_and_drawn():
    reading = reading_of("p1,p2,result\nAnn,Bob,2-1-0\nCat,Dan,1-1-1\nAnn,Cat,0-2-0")
    assert told(reading) == [("Ann", "Bob", WON), ("Cat", "Dan", DRAWN), ("Ann", "Cat", LOST)]


def test_an_unnamed_partner_makes_no_game_of_singles():
    header = "home 1,home 2,away 1,away 2,home score,away score"
    reading = reading_of(f"{header}\nAnn,Bob,Cat,Dan,6,4\nAnn,Cat,Bob,(),6,0")
    assert (reading.played, faults(reading)) == (1, [("warning", "missing-player", 3)])


def test_a_winner_with_no_score_may_have_had_a_walkover():
    rows = "p1,p2,score,winner\n" + "Ann,Bob,6-1 6-2,Ann\n" * 5 + "Cat,Dan,{},Dan"
    empty, marked = reading_of(rows.format("")), reading_of(rows.format("w/o"))
    assert (empty.played, faults(empty)) == (6, [("warning", "no-score", 7)])
    assert (told(marked)[-1], faults(marked)) == (("Cat", "Dan", (0.0, 1.0)), [])


def test_one_name_under_two_ids_is_told():
    players = [{"id": key, "name": name} for key, name in enumerate(("Ann", "Ann", "Bob"), 1)]
    games = [{"whiteId": key, "blackId": 3, "result": "1-0"} for key in (1, 2)]
    reading = reading_of(json.dumps({"players": players, "games": games}))
    assert (reading.played, kinds(reading)) == (2, ["namesakes"])


def test_a_first_game_with_odd_cells_is_no_header():
    reading = reading_of(
        "round,white,black,result,rating1\nFinal,Ann,=1+1,draw,1500\n,Ann,Bob,1-0,"
    )
    assert (told(reading), faults(reading)) == ([("Ann", "=1+1", DRAWN), ("Ann", "Bob", WON)], [])


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            "white,black,white user,black user,winner\nAnn,Bob,aa1,knight,knight\n"
            "Cat,Ann,kit,aa1,kit\n",
            id="a winner by user name",
        ),
        pytest.param("p1name,p2name,p1wins,p2wins\nAnn,Bob,1,2\nCat,Ann,2,0", id="games won"),
        pytest.param(
            "home,result,away\n100001A Ann,0-1,100002B Bob\n100003C Cat,1-0,100001A Ann",
            id="membership numbers before the names",
        ),
        pytest.param(
            "home,away,set 1,set 2,tie\nAnn,Bob,6-4,4-6,8-10\nCat,Ann,6-1,6-2,\nBob,Cat,0,0,",
            id="a tie-break called tie, and a row with no sets",
        ),
        pytest.param(
            "players,winner,runner-up\nAnn vs Bob,Bob,\nCat vs Ann,Cat,Ann",
            id="both sides under one header",
        ),
        pytest.param(
            "Semi-final: Ann lost to Bob 1-2. Bob goes on.\nFinal: Cat beat Ann 2-0! What a game.",
            id="a sentence after the score",
        ),
        pytest.param(
            "1,,Ann,-,IM,Bob,0 - 1\n2,FM,Cat,-,,Ann,1 - 0", id="titles in columns of their own"
        ),
        pytest.param("Home,HW,AW,Away\nAnn,,1,Bob\nCat,1,,Ann\n", id="a mark beside the winner"),
        pytest.param(
            "Player1,Player2,HasResult,ResultText\nAnn,Bob,true,Bob won\nCat,Ann,true,Cat won\n",
            id="a column that only says that there is a result",
        ),
    ],
)
def test_other_ways_to_tell_two_games(text):
    assert told(reading_of(text)) == [("Ann", "Bob", LOST), ("Cat", "Ann", WON)]


def test_singles_and_doubles_in_columns_of_their_own():
    records = [
        {"players": ["Ann", "Bob"], "winner": "A"},
        {"teams": [["Ann", "Cat"], ["Bob", "Dan"]], "winner": "B"},
        {"players": ["Cat", "Ann"], "winner": "B"},
        {"teams": [["Ann", "Bob"], ["Cat", "Dan"]], "winner": "A"},
        {"players": ["Bob", "Cat"], "winner": "A"},
    ]
    reading = reading_of(json.dumps(records, indent=1))
    assert told(reading) == [
        ("Ann", "Bob", WON),
        ("Ann & Cat", "Bob & Dan", LOST),
        ("Cat", "Ann", LOST),
        ("Ann & Bob", "Cat & Dan", WON),
        ("Bob", "Cat", WON),
    ]
    assert faults(reading) == []


def test_records_of_names_and_points_under_their_team():
    boards = [{"Ann": 1, "Bob": 0}, {"Cat": 0.5, "Dan": 0.5}, {"Eve": 0, "Fay": 1}]
    reading = reading_of(json.dumps({"team": "Millbrook A", "boards": boards}))
    assert told(reading) == [("Ann", "Bob", WON), ("Cat", "Dan", DRAWN), ("Eve", "Fay", LOST)]


@pytest.mark.parametrize("title", ["Games night", "Best of three", "Count", "Score"])
def test_a_dated_game_is_no_total_whatever_its_title(title):
    text = f"date,game,Ann,Bob,Cat\n2024-03-07,Azul,1,2,3\n2024-03-14,{title},3,1,2\n,Total,4,3,5"
    reading = reading_of(text)
    assert [own[-1] for own in told(reading)] == [(1, 2, 3), (3, 1, 2)]
    assert faults(reading) == []


@pytest.mark.parametrize(
    ("row", "said"), [("3,Best,Bob,10-", [("warning", 5)]), ("3,Default,Default,0-0", [])]
)
def test_a_row_that_gives_no_game_counts_as_skipped(row, said):
    text = f"round,white,black,result\n1,Ann,Bob,1-0\n2,Bob,Cat,0-1\n2,Dan,Ann,0-1\n{row}"
    reading = reading_of(text)
    assert ([fault[::2] for fault in faults(reading)], reading.skipped) == (said, 1)


def test_a_status_says_which_games_were_not_played():
    rows = [
        "white,black,winner,status",
        "Ann,Bob,white,mate",
        "Bob,Cat,black,noStart",
        "Cat,Ann,,stalemate",
        "Bob,Ann,black,cancelled",
        "Ann,Cat,black,resign",
    ]
    reading = reading_of("\n".join(rows))
    outcomes = [result.outcome.value for result in reading.results]
    assert outcomes == ["played", "forfeit", "played", "unfinished", "played"]
    assert (told(reading)[2][2], faults(reading)) == (DRAWN, [])


def test_level_scores_beside_a_winner_are_a_draw_with_a_warning():
    reading = reading_of("winner,loser,winner score,loser score\nAnn,Bob,12,8\nCat,Ann,9,9")
    assert told(reading) == [("Ann", "Bob", WON), ("Cat", "Ann", DRAWN)]
    assert faults(reading) == [("warning", "columns-disagree", 3)]


def test_games_that_refer_to_players_by_their_joined_names():
    reading = reading_of(
        '<?xml version="1.0"?><Tournament><Players><Player firstName="Ann" name="Ash"/>'
        '<Player firstName="Bob" name="De Birch"/></Players><Games>'
        '<Game blackPlayer="ASHANN" result="RESULT_BLACKWINS" whitePlayer="DEBIRCHBOB"/>'
        '<Game blackPlayer="DEBIRCHBOB" result="RESULT_WHITEWINS" whitePlayer="ASHANN"/>'
        "</Games></Tournament>"
    )
    assert told(reading) == [("Bob De Birch", "Ann Ash", LOST), ("Ann Ash", "Bob De Birch", WON)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann & Bob (1) beat Cat & Dan (4) 3-0\nBob & Cat (2) lost to Dan & Ann (3) 1-3",
        "1) Ann, Bob Vs. Cat, Dan: 21-13\n2) Bob, Cat Vs. Dan, Ann: 9-21",
    ],
)
def test_partners_with_seeds_or_commas(text):
    reading = reading_of(text)
    games = [("Ann & Bob", "Cat & Dan", WON), ("Bob & Cat", "Dan & Ann", LOST)]
    assert (told(reading), faults(reading)) == (games, [])


def test_a_list_of_plays_need_not_be_from_bg_stats():
    results = [{"player": name, "classement": n} for n, name in enumerate(("Ann", "Bob", "Cat"), 1)]
    plays = [{"game": "Azul", "date": f"2024-03-0{day}", "results": results} for day in (1, 8)]
    assert told(reading_of(json.dumps({"plays": plays}))) == [("Ann", "Bob", "Cat", (1, 2, 3))] * 2


@pytest.mark.parametrize("faulty", ["Cat,Ann,Dan,Bob,10,#REF!", "Cat,12,Dan,Bob,10,3"])
def test_one_faulty_row_does_not_change_who_are_partners(faulty):
    header = "red_1,red_2,blue_1,blue_2,red_score,blue_score"
    reading = reading_of(f"{header}\nAnn,Bob,Cat,Dan,10,6\n{faulty}")
    assert told(reading) == [("Ann & Bob", "Cat & Dan", WON)]
    assert [fault[::2] for fault in faults(reading)] == [("warning", 3)]


CARD = "Ewan McLeod,1-0,Pat Quinn\nFran Muller,0-1,Rob Stone"


@pytest.mark.parametrize("teams", [("Thornby B", "Castleford"), ("Thornby 2", "Thornby 1")])
def test_a_teams_letter_or_number_is_not_that_of_a_side(teams):
    reading = reading_of(f"{teams[0]},Result,{teams[1]}\n{CARD}")
    games = [("Ewan McLeod", "Pat Quinn", WON), ("Fran Muller", "Rob Stone", LOST)]
    assert (told(reading), faults(reading)) == (games, [])


@pytest.mark.parametrize("header", ["B Team,Result,A Team", "Player 2,Result,Player 1"])
def test_a_result_between_sides_that_are_numbered_backwards_is_a_guess(header):
    assert kinds(reading_of(f"{header}\n{CARD}")) == ["guess"]
