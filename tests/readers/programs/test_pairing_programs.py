import json

import pytest

from tests.readers.crosstables.charts import entries, faults, reading_of, told

NOBODY = "________DUMMY________"


def backup(*rounds, **more):
    names = {"a": "Ann", "b": "Bob", "c": "Cat"}
    players = {key: {"id": key, "firstName": name, "lastName": "X"} for key, name in names.items()}
    keys = ("whiteId", "blackId", "result")
    matches = [[dict(zip(keys, match, strict=True)) for match in one] for one in rounds]
    tournament = {"name": "Open", "date": "2024-03-07T19:00:00.000Z", "roundList": matches} | more
    return json.dumps({"players": players, "tournaments": {"t": tournament}})


def test_a_coronate_backup():
    reading = reading_of(
        backup(
            [("a", "b", "blackWon"), (NOBODY, "c", "blackWon")],
            [("b", "c", "whiteAborted"), ("a", NOBODY, "draw")],
            [("c", "a", "notSet")],
            scoreAdjustments=[["b", -0.5]],
        )
    )
    assert (reading.format, faults(reading)) == ("coronate", [])
    assert told(reading) == [
        "1 Ann-Bob played 0:1",
        "1 Cat bye 1",
        "2 Bob-Cat forfeit 0:1",
        "2 Ann bye 0.5",
        "3 Cat-Ann unfinished 0:0",
    ]
    assert [entry.total for entry in entries(reading)] == [0.5, 0.5, 2]
    assert {(result.event, result.date) for result in reading.results} == {("Open", "2024-03-07")}


@pytest.mark.parametrize(
    ("match", "kind"), [(("a", "gone", "draw"), "unknown-player"), (("a", "c", "?"), "bad-result")]
)
def test_a_coronate_game_that_cannot_be_read(match, kind):
    reading = reading_of(backup([("a", "b", "draw")], [match]))
    assert (reading.played, reading.skipped, faults(reading)) == (1, 1, [("warning", kind, 1)])


def game(number, result):
    names = {"White": "Ann", "Black": "Bob", "WhiteNr": 1, "BlackNr": 2}
    return names | {"Round": number, "Res": result}


GAMES = [game(1, "½-½"), game(2, "0-1R"), game(3, "...")]
BYE = {"Round": 1, "PlayerNr": 3, "Player": "Cat", "Reason": "Pairing alloc bye"}
BY_ROUND = [
    {"ID": n, "Date": f"0{n}/10/2025", "Game": [one], "Abs": [BYE] * (n == 1)}
    for n, one in enumerate(GAMES, 1)
]
PLAYERS = [
    {"ID": 1, "Name": "Ann", "Game": [one | {"Color": "W", "Opponent": 2} for one in GAMES]},
    {"ID": 2, "Name": "Bob", "Game": [one | {"Color": "B", "Opponent": 1} for one in GAMES]},
    {"ID": 3, "Name": "Cat", "Abs": [BYE | {"PlainScore": 0.5}]},
]
BY_PLAYER = [{"Round": 3, "Player": PLAYERS}]
LEADER = {"ID": 2, "Name": "Bob", "Pos": 1, "Score": 87.5, "IRtg": 1700, "MinorScore": "1,5-0,5"}


def export(**reports):
    ranking = [{"Round": 3, "Date": "03/10/2025", "Player": [LEADER]}]
    return json.dumps({"Name": "Keizer", "GroupReport": [{"Ranking": ranking} | reports]})


@pytest.mark.parametrize(
    ("reports", "bye", "first_day"),
    [
        ({"RoundHist": BY_ROUND}, "1", "2025-10-01"),
        ({"History": BY_PLAYER}, "0.5", "2025-10-03"),
        ({"RoundHist": BY_ROUND, "History": BY_PLAYER}, "0.5", "2025-10-01"),
    ],
)
def test_a_sevilla_export(reports, bye, first_day):
    reading = reading_of(export(**reports))
    assert (reading.format, faults(reading), reading.results[0].date) == ("sevilla", [], first_day)
    assert told(reading) == [
        "1 Ann-Bob played 0.5:0.5",
        f"1 Cat bye {bye}",
        "2 Ann-Bob forfeit 0:1",
        "3 Ann-Bob unfinished 0:0",
    ]
    leader = entries(reading)[0]
    assert (leader.spelling, leader.total, leader.rank, leader.rating) == ("Bob", 87.5, 1, 1700)


def test_sevilla_exports_that_lack_something():
    assert faults(reading_of(export())) == [("error", "no-results", 0)]
    odd = reading_of(export(RoundHist=[{"Game": [game(1, "1-0"), game(2, "won")]}]))
    assert (odd.played, faults(odd)) == (1, [("warning", "unreadable-result", 1)])


def test_sevilla_tells_namesakes_apart_by_colour():
    won = {"Round": 1, "White": "Ann", "Black": "Ann", "Res": "1-0"}
    players = [
        {"ID": 1, "Name": "Ann", "Game": [won | {"Color": "B", "Opponent": 2}]},
        {"ID": 2, "Name": "Ann", "Game": [won | {"Color": "W", "Opponent": 1}]},
    ]
    text = json.dumps({"Name": "Cup", "GroupReport": [{"History": [{"Player": players}]}]})
    [result] = reading_of(text).results
    sides = [(*side.players[0].ids, side.points) for side in result.sides]
    assert sides == [("sevilla:2", 1), ("sevilla:1", 0)]
