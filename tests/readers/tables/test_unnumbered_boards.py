"""A row with two names and no board number: a game, or the heading of a match between teams."""

import pytest

from tests.readers.support import faults, reading_of

HEADER = "board,home,away,result\n"
MATCH = ",Leeds,York,1-1\n1,Cat,Dan,0-1\n2,Eve,Fay,1-0\n"
NEXT_MATCH = ",Hull,York,2-0\n1,Gus,Dan,1-0\n2,Hal,Fay,1-0\n"
TEAMS = ("Leeds", "York")


def boards(text):
    """Each game's teams and number, by its first player."""
    reading = reading_of(text)
    assert not reading.problems
    return {r.sides[0].name: r.board and r.board[:2] for r in reading.results}


@pytest.mark.parametrize("result", ["1-0", "½-½", "+:-", ""])
@pytest.mark.parametrize("lacking", [1, 2])
def test_a_gap_in_the_numbers_is_the_games_board(lacking, result):
    rows = ["1,Ann,Bob,1-0", "2,Cat,Dan,0-1", "3,Eve,Fay,1-0"]
    rows[lacking - 1] = rows[lacking - 1][1:-3] + result
    found = boards(HEADER + ",Leeds,York,2-1\n" + "\n".join(rows))
    assert found == {"Ann": (TEAMS, 1), "Cat": (TEAMS, 2), "Eve": (TEAMS, 3)}


def test_a_game_with_a_score_fills_a_gap_too():
    found = boards(f"{HEADER},Leeds,York,2-1\n1,Ann,Bob,3-1\n,Cat,Dan,2-3\n3,Eve,Fay,3-0\n")
    assert found == {"Ann": (TEAMS, 1), "Cat": (TEAMS, 2), "Eve": (TEAMS, 3)}


def test_teams_on_the_first_row_reach_past_the_gap():
    found = boards(
        "home team,away team,board,home player,result,away player\n"
        "Leeds,York,1,Ann,1-0,Bob\n,,,Cat,1-0,Dan\n,,3,Eve,1-0,Fay\n"
    )
    assert found == {"Ann": (TEAMS, 1), "Cat": (TEAMS, 2), "Eve": (TEAMS, 3)}


@pytest.mark.parametrize("numbers", [("", 2, 3), (1, "", 3), (1, 2, "")])
def test_without_teams_none_are_made(numbers):
    text = HEADER + "{},Ann,Bob,1-0\n{},Cat,Dan,0-1\n{},Eve,Fay,1-0\n".format(*numbers)
    assert boards(text) == {"Ann": None, "Cat": None, "Eve": None}


@pytest.mark.parametrize("below", ["", NEXT_MATCH])
@pytest.mark.parametrize(("score", "board"), [("1-1", None), ("2-1", (TEAMS, 0))])
def test_a_game_below_a_match_is_part_of_it_if_its_score_has_room(score, board, below):
    found = boards(f"{HEADER}{MATCH.replace('1-1', score)},Ann,Bob,1-0\n{below}")
    assert (found["Ann"], found["Eve"]) == (board, (TEAMS, 2))


@pytest.mark.parametrize(
    "match",
    [
        ",Hull,York,1-0\n1,Gus,Dan,1-0\n2,Hal,Fay,1-0\n",  # York is a team above
        ",Hull,Bath,1-0\n1,Gus,Ida,\n2,Hal,Jo,1-0\n",  # the score so far
        ",Hull,Bath,1-1\n2,Hal,Jo,1-0\n3,Gus,Ida,0-1\n",  # no top board
        ",Hull,Bath,1-1\n3,Hal,Jo,1-0\n4,Gus,Ida,0-1\n",  # the numbers run on
    ],
)
def test_a_heading_is_still_one(match):
    found = boards(HEADER + MATCH + match)
    assert set(found) == {"Cat", "Eve", "Gus", "Hal"}
    assert found["Hal"][0][0] == "Hull"


@pytest.mark.parametrize("result", ["3-1", "+:-"])
def test_what_may_be_either_is_told(result):
    reading = reading_of(f"{HEADER}{MATCH},Ann,Bob,{result}\n")
    assert (len(reading.results), faults(reading)) == (2, [("warning", "no-board", 5)])
