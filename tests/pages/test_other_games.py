"""The lists and events of clubs that don't play chess."""

import re

import pytest

from tests.support import text_of

CHESS = re.compile(r"chess|FIDE|Buchholz|Sonneborn|\b(BH|SB|DE|white|black|colours?)\b", re.I)
TABLE_TENNIS = """event,round,player1,player2,result
Cup,1,Ann,Bob,3-1
Cup,1,Cat,Dan,3-0
Cup,1,Eve,Fay,3-2
Cup,2,Ann,Cat,3-2
Cup,2,Eve,Bob,0-3
Cup,2,Dan,Fay,3-1
"""
NIGHTS = """date,1st,2nd,3rd
2024-01-03,Ann,Bob,Cat
2025-01-03,Cat,Bob,Ann
2025-01-03,Ann,Cat,Bob
"""


def cells_of(page, name):
    row = re.search(f"<tr.*>{name}</a></td>(.*)</tr>", page.read_text(encoding="utf-8"))[1]
    return [re.sub("<.*?>", "", cell) for cell in re.findall("<td.*?>(.*?)</td>", row)]


@pytest.fixture(scope="module")
def cup(build_site):
    return build_site({"results/cup.csv": TABLE_TENNIS})


@pytest.mark.parametrize(
    "address",
    ["lists/main/index", "lists/main/strength", "players", "events", "events/cup", "about"],
)
def test_table_tennis_has_no_chess_words(cup, address):
    assert CHESS.findall((cup / f"{address}.html").read_text(encoding="utf-8")) == []


def test_its_tie_breaks_have_plain_names_and_its_list_has_wins(cup):
    assert "Opp. points The opponents’ points added up." in text_of(cup / "events/cup.html")
    assert "Games Wins 1 Ann" in text_of(cup / "lists/main/index.html")
    assert cells_of(cup / "lists/main/index.html", "Bob")[-2:] == ["2", "1"]


def test_lists_give_games_wins_and_average_place_and_past_lists_their_own_periods(build_site):
    site = build_site({"club.toml": "season_month = 1", "results/a.csv": NIGHTS}) / "lists/main"
    assert cells_of(site / "index.html", "Ann")[-3:] == ["3", "2", "1.7"]
    assert cells_of(site / "history/2024.html", "Ann")[1:] == ["1", "1", "1.0"]
    assert cells_of(site / "history/2025.html", "Ann")[-3:] == ["2", "1", "2.0"]
    assert "Games (CSV)" not in text_of(site / "index.html")


def test_events_name_who_came_first_in_each_section_unless_all_are_level(build_site):
    results = """event,section,player1,player2,result
Won,,Ann,Bob,1-0
Level,,Cat,Dan,draw
Split,A,Ann,Cat,1-0
Split,B,Bob,Dan,1-0
"""
    text = text_of(build_site({"results/a.csv": results}) / "events.html")
    assert text.endswith(
        "Split 4 players · 2 games First in A: Ann First in B: Bob "
        "Level 2 players · 1 game Won 2 players · 1 game First: Ann"
    )
