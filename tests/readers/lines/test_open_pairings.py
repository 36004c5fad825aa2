"""`Ann v Bob` with no result: a game still to play, or words that only look like one."""

import pytest

from generator.model.results import Outcome
from tests.readers.support import faults, reading_of

PLAYED = "Ann 1-0 Bob\nCat 0-1 Dan\n"


def to_play(reading):
    waiting = [result for result in reading.results if result.outcome is Outcome.UNFINISHED]
    return [tuple(side.name for side in result.sides) for result in waiting]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        *((f"Ann {word} Dan", ("Ann", "Dan")) for word in ("v", "vs.", "VS", "gegen", "contre")),
        ("- **Ann** v Dan # at eight", ("Ann", "Dan")),
        ("Board 1: Ann (1650) v Dan (1500)", ("Ann", "Dan")),
        ("Ann v Eve", ("Ann", "Eve")),
        ("Ann + Bob v Cat + Dan", ("Ann + Bob", "Cat + Dan")),
        ("Round 2\nEve v Fay", ("Eve", "Fay")),
    ],
)
def test_players_with_no_result_are_still_to_play(line, names):
    reading = reading_of(PLAYED + line)
    assert (to_play(reading), reading.played, faults(reading)) == ([names], 2, [])


def test_it_is_what_a_tables_row_with_no_result_is():
    typed = reading_of("Round 1, 2024-03-07\nAnn 1-0 Bob\nRound 2\n2024-03-14 Bob v Cat\nAnn v BYE")
    table = reading_of(
        "date,round,player1,player2,result\n"
        "2024-03-07,1,Ann,Bob,1-0\n2024-03-14,2,Bob,Cat,\n2024-03-07,2,Ann,BYE,\n"
    )
    one, other = (
        [(r.sides, r.outcome, r.date, r.round) for r in x.results] for x in (typed, table)
    )
    assert (one, faults(typed)) == (other, [])


def test_a_draw_with_no_result_yet():
    reading = reading_of("Club cup\nSemi-finals\nAnn Ash v Bob de Wit\nCat O'Cole v Dan Dale-Day\n")
    assert to_play(reading) == [("Ann Ash", "Bob de Wit"), ("Cat O'Cole", "Dan Dale-Day")]
    assert ({result.round for result in reading.results}, faults(reading)) == ({"Semi-finals"}, [])


def test_a_postponed_game_of_an_earlier_round_keeps_the_rounds():
    reading = reading_of("Round 1\nAnn 1-0 Bob\nRound 2\nAnn 1-0 Cat\nRound 1\nCat v Dan")
    assert [result.round for result in reading.results] == ["1", "2", "1"]


@pytest.mark.parametrize(
    "text",
    [
        "Juniors v Seniors",
        "Ann v the rest",
        "Ann v Dan was a thriller",
        "Ann v Dan Postponed",
        "Come and see Ann v Dan",
        "Ann v Dan?",
        "Ann v Ann",
        "Ann v Winner",
        "Ann v TBD",
        "Ann v Deep Blue",
        "Ann v Dan\nwon on time by the former",
        "Ann v Dan\nAnn 1-0 Dan\nDan 1-0 Ann",
        "Round 2\nWinner A v Winner B",
        "Round 2\nLeeds v York\nAnn 1-0 Dan\nHull v Bath\nEve 1-0 Fay\nRound 3\nYork v Hull",
    ],
)
def test_what_may_be_something_else_is_a_warning(text):
    reading = reading_of(PLAYED + text)
    warned = {problem.origin.line for problem in reading.problems}
    assert not to_play(reading)
    assert warned >= {n for n, line in enumerate(text.split("\n"), 3) if " v " in line}


@pytest.mark.parametrize(
    "text",
    [
        "Kramer v Kramer",
        "Film night\nAlien v Predator",
        "Our talks\nwill cover\nFischer v Spassky\nKarpov v Kasparov\nand much else.",
        "07/03/2024, 19:30 - Ann: Ann v Bob\n07/03/2024, 19:31 - Ann: Cat v Dan",
    ],
)
def test_prose_gives_no_players(text):
    assert not reading_of(text).results
