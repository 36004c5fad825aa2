"""The same results, as people and spreadsheets save them."""

import json
import unicodedata

import pytest

from tests.readers.support import faults, reading_of, told
from tests.readers.tables.saving import reading_named

WON, LOST = (1, 2), (2, 1)
RECORDS = [
    {"white": "Ann", "black": "Bob", "result": "1-0"},
    {"white": "Cat", "black": "Ann", "result": "0-1"},
]
YAML = "".join(
    f"- white: {w}\n  black: {b}\n  result: {r}\n" for w, b, r in map(dict.values, RECORDS)
)


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.json", json.dumps(RECORDS, indent=1), 4),
        ("a.jsonl", "\n".join(map(json.dumps, RECORDS)), 3),
        ("a.yaml", YAML, 3),
        ("a.csv", "white,black,result\nAnn,Bob,1-0\nCat,Ann,0-1", 4),
    ],
)
@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_a_copy_from_a_post_has_its_fence_and_its_spaces(name, text, line, space):
    reading = reading_named(name, f"\n```text\n{text.replace(' ', space)}\n```\n")
    assert (told(reading), faults(reading)) == ([("Ann", "Bob", WON), ("Cat", "Ann", LOST)], [])
    assert reading.results[0].origin.line == line


@pytest.mark.parametrize(
    "above", ["# Exported today\n# Games night\n", "Games night\n2024-03-07\n"]
)
@pytest.mark.parametrize("order", [1, -1])
def test_places_head_a_table_below_titles_and_in_either_order(above, order):
    rows = [("1st", "2nd", "3rd"), ("Bob", "Ann", "Cat"), ("Ann", "Cat", "Bob")]
    dates = ["date", "2024-03-07", "2024-03-14"]
    text = "".join(
        f"{day},{','.join(row[::order])}\n" for day, row in zip(dates, rows, strict=True)
    )
    reading = reading_of(above + text)
    assert (told(reading), faults(reading)) == ([(*row, (1, 2, 3)) for row in rows[1:]], [])


@pytest.mark.parametrize("total", ["Total,3,,,,,", "Total,,Leeds,,1-1,,York"])
def test_a_total_below_a_team_match_has_no_date(total):
    reading = reading_of(
        "date,board,home team,home player,result,away player,away team\n"
        f"2024-03-07,1,Leeds,Ann,1-0,Bob,York\n2024-03-07,2,Leeds,Cat,0-1,Dan,York\n{total}\n"
    )
    assert (told(reading), faults(reading)) == ([("Ann", "Bob", WON), ("Cat", "Dan", LOST)], [])


@pytest.mark.parametrize(
    ("first", "expected"),
    [("Ann,Bob,1-0", [("warning", "no-board", 2)]), ("Leeds,York,1½-½", [])],
)
def test_a_game_that_lacks_its_board_is_not_lost_in_silence(first, expected):
    reading = reading_of(f"board,home,away,result\n,{first}\n1,Cat,Dan,1-0\n2,Eve,Fay,½-½\n")
    assert (reading.played, faults(reading)) == (2, expected)


def test_a_result_after_away_and_home_is_a_guess():
    text = "away,home,result\nAnn,Bob,1-0\nCat,Ann,0-1\n"
    assert faults(reading_of(text)) == [("warning", "guess", 1)]
    for first, second, *names in (("away", "home", "Ann", "Bob"), ("home", "away", "Bob", "Ann")):
        named = reading_of(text, columns={"player1": first, "player2": second, "result": "result"})
        assert (told(named)[0], faults(named)) == ((*names, WON), [])


@pytest.mark.parametrize(
    "text",
    [
        "45358,Ann,Bob,1-0\n45365,Cat,Ann,0-1\n",
        'match_date,white,black,result\n"20,240,307",Ann,Bob,1-0\n"20,240,314",Cat,Ann,0-1\n',
    ],
)
def test_dates_that_became_numbers_are_not_dropped_in_silence(text):
    reading = reading_of(text)
    assert (reading.played, faults(reading)) == (2, [("warning", "unused-column", 1)])


def test_a_full_width_number_is_the_same_match():
    reading = reading_of("match,player,place\n１,Ann,1\n1,Bob,2\n2,Bob,1\n2,Cat,2\n")
    assert (told(reading), faults(reading)) == ([("Ann", "Bob", WON), ("Bob", "Cat", WON)], [])


@pytest.mark.parametrize(("name", "width"), [("Zoë Bré Müñé", 12), ("欧阳小明明", 10)])
@pytest.mark.parametrize("by_eye", [True, False])
def test_text_is_lined_up_by_eye_or_by_count(name, width, by_eye):
    stored = unicodedata.normalize("NFD", name)
    cell = stored + " " * (18 - (width if by_eye else len(stored)))
    table = reading_of(
        f"date        {cell}Bob  Cat  Dan\n"
        f"2024-03-07  {'1':18}     2\n2024-03-14  {'':18}2         1\n"
    )
    assert (told(table), faults(table)) == ([(name, "Cat", WON), ("Bob", "Dan", LOST)], [])
    chart = reading_of(
        f"No  {'Name':18}1.Rd  2.Rd\n1   {cell}2w1   3b0\n"
        f"2   {'Bob Birch':18}1b0   -1\n3   {'Cat Cedar':18}-1    1w1\n"
    )
    assert (told(chart)[0], chart.played, faults(chart)) == ((name, "Bob Birch", WON), 2, [])


def test_a_backup_of_bg_stats_may_have_a_comment():
    scores = [{"playerRefId": 1, "score": "61"}, {"playerRefId": 2, "score": "48"}]
    backup = {
        "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}],
        "games": [{"id": 7, "name": "Golf", "highestWins": False}],
        "plays": [{"playDate": "2024-03-07", "gameRefId": 7, "playerScores": scores}],
    }
    assert told(reading_of(f"// saved in March\n{json.dumps(backup)}")) == [("Ann", "Bob", LOST)]


@pytest.mark.parametrize(
    ("written", "date", "expected"),
    [("14/03/2024", "2024-03-14", []), ("soon", "", [("error", "bad-date", 1)])],
)
def test_a_fetched_event_may_have_its_date_retyped(written, date, expected):
    players = [
        {"ordinal": own, "lastName": name, "roundOutcomes": [round_]}
        for own, name, outcome in ((1, "Ash", "Win"), (2, "Birch", "Loss"))
        for round_ in [{"roundNumber": 1, "outcome": outcome, "opponentOrdinal": 3 - own}]
    ]
    reading = reading_of(json.dumps({"sections": [{"endDate": written, "items": players}]}))
    assert ([result.date for result in reading.results], faults(reading)) == ([date], expected)
