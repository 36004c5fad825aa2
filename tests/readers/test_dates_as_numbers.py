"""A sub-heading whose date a spreadsheet has left as a number. Day 45292 is 1 January 2024."""

import pytest

from tests.readers.containers.test_containers import ods, xlsx
from tests.readers.support import faults, reading_of

DAYS = ["2024-03-14", "2024-03-21"]
GAMES = "white,black,result\n{}\nAnn,Bob,1-0\n{}\nCat,Ann,0-1\n"
LAYOUTS = [
    GAMES,
    "{}\nwhite,black,result\nAnn,Bob,1-0\n\n{}\nwhite,black,result\nCat,Ann,0-1\n",
    "Ann,Bob,Cat\n{}\n1,2,3\n{}\n3,2,1\n",
    "player,match,score\n{}\nAnn,1,3\nBob,1,5\n{}\nAnn,2,6\nBob,2,2\n",
    "1st,2nd,3rd\n{}\nAnn,Bob,Cat\n{}\nCat,Ann,Bob\n",
    "{}\nAnn 1-0 Bob\n{}\nCat 0-1 Ann\n",
    "{}\nName,1,2\nAnn,X,1\nBob,0,X\n\n{}\nName,1,2\nCat,X,1\nAnn,0,X\n",
]


def dates_and_faults(content, **options):
    reading = reading_of(content, **options)
    return [result.date for result in reading.results], faults(reading)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_numbers_that_bear_each_other_out_are_dates(layout):
    assert dates_and_faults(layout.format(45365, 45372)) == (DAYS, [])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_number_far_from_any_other_date_is_a_guess(layout):
    dates, found = dates_and_faults(layout.format(45365, "2026-01-01"))
    line = layout.split("\n").index("{}") + 1
    assert (dates, found) == ([DAYS[0], "2026-01-01"], [("warning", "guess", line)])


@pytest.mark.parametrize("save", [xlsx, ods])
def test_in_a_workbook(save):
    rows = [["white", "black", "result"], [45365], ["Ann", "Bob", "1-0"], [45372]]
    assert dates_and_faults(save({"S": [*rows, ["Cat", "Ann", "0-1"]]})) == (DAYS, [])


@pytest.mark.parametrize(
    "heading",
    ["Date:,45365", "Date: 45365", "Round 1,45365", "Round 1 - 45365", "20240314", "45365.8"],
)
def test_a_number_that_shows_itself_to_be_a_date(heading):
    assert dates_and_faults(GAMES.format(heading, "")) == ([DAYS[0]] * 2, [])


def test_a_match_is_dated_by_the_number_in_its_date_column():
    text = "date,board,home,away,result\n45365,,Leeds,York,2-0\n,1,Ann,Bob,1-0\n,2,Cat,Dan,1-0\n"
    assert dates_and_faults(text) == ([DAYS[0]] * 2, [])


@pytest.mark.parametrize("heading", ["21-Mar", "21 March"])
def test_a_date_with_no_year_is_told(heading):
    expected = [DAYS[0]] * 2, [("warning", "unread-date", 4)]
    assert dates_and_faults(GAMES.format(DAYS[0], heading)) == expected


def test_what_may_be_a_total_is_told_only_above_games_that_need_a_date():
    first = "player1,player2,score1,score2\nAnn,Bob,20000,9000\nCat,Ann,25365,8000\n,,45365,\n"
    assert dates_and_faults(first) == ([""] * 2, [])
    more = f"{first}Bob,Cat,7000,8000\n"
    assert dates_and_faults(more) == ([""] * 3, [("warning", "unread-date", 4)])
    assert dates_and_faults(more, is_dated=True) == ([""] * 3, [])


@pytest.mark.parametrize("title", ["12345", "Sidney OH 45365", "2024"])
def test_other_numbers_are_no_dates(title):
    assert dates_and_faults(GAMES.format(title, "")) == ([""] * 2, [])
