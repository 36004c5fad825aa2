"""Games that take several lines each."""

import pytest

from tests.readers.support import faults, reading_of, told

WON, LOST, DRAWN = (1, 2), (2, 1), (1, 1)
NIGHTS = """\
7 March 2024, Catan
1st Ann 10 (red)
2nd Bob 8
2nd Cat 8

14 March 2024, Catan
1st Cat 10
2nd Ann 7
3rd Bob 3
"""


@pytest.mark.parametrize(
    "text",
    [
        "White: Ann\nBlack: Bob\nResult: 0-1\n\nWhite: Cat\nBlack: Ann\nResult: 1-0\n",
        "Player 1 = Ann\n\n--\n\nPlayer 2 = Bob\n\nWinner = Bob\n"
        "Player 1 = Cat\nPlayer 2 = Ann\nWinner = Cat\n",
        "Round 1\nAnn vs Bob\nBob wins 2-0\nRound 2\nCat (3 pts) vs Ann (0 pts)\nCat wins 2-1\n",
        "Ann - Bob\n0-1\n\nCat - Ann\nResult: 1 - 0\n",
    ],
)
def test_a_duel_on_several_lines(text):
    reading = reading_of(text)
    assert (told(reading), faults(reading)) == ([("Ann", "Bob", LOST), ("Cat", "Ann", WON)], [])


def test_a_pairing_is_not_joined_to_another_games_result():
    reading = reading_of("Ann - Bob\nCat - Dan 1-0\nEve 0-1 Fay\n")
    assert told(reading) == [("Cat", "Dan", WON), ("Eve", "Fay", LOST)]


def test_lists_of_places_are_games_on_a_guess():
    reading = reading_of(NIGHTS)
    assert told(reading) == [("Ann", "Bob", "Cat", (1, 2, 2)), ("Cat", "Ann", "Bob", (1, 2, 3))]
    assert [result.date for result in reading.results] == ["2024-03-07", "2024-03-14"]
    assert faults(reading) == [("warning", "guess", 2)]
    assert "not for standings" in reading.problems[0].message
    assert faults(reading_of(NIGHTS, format="finishing-order")) == []


def test_one_list_of_places_is_standings():
    assert reading_of("Final table\n1. Ann 5\n2. Bob 4\n3. Cat 1\n").results == []


def test_lists_of_scores_are_games_on_a_guess():
    reading = reading_of("Game 1\nAnn: 34\nBob: 41\nCat: 20\n\nGame 2\nCat 50\nAnn 12\n")
    assert told(reading) == [("Ann", "Bob", "Cat", (2, 1, 3)), ("Ann", "Cat", LOST)]
    assert faults(reading) == [("warning", "guess", 2)]


def test_a_stray_result_among_stanzas_is_reported():
    game = "White: {}\nBlack: {}\nResult: 1-0\n"
    text = game.format("Ann", "Bob") + "Eve v Fay\n" + game.format("Bob", "Cat")
    assert faults(reading_of(text)) == [("warning", "unreadable-line", 4)]


def test_a_programs_source_is_not_read_as_stanzas():
    game = '{\nwhite: "Ann",\nblack: "Bob",\nresult: 1,\n},\n'
    assert reading_of(f"function games() {{\n{game * 3}}}").results == []
