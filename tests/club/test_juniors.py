import re

import pytest

from tests.club.test_privacy import every_byte
from tests.support import pgn, read_club

SETTINGS = "[privacy]\nhide_under = 18"


def club(born, date="2024.03.14"):
    return {
        "club.toml": SETTINGS,
        "players.csv": f"name,born\nZelda Quorn,{born}\nAnn Ash,1961-07-23",
        "results/a.pgn": pgn("Zelda Quorn", "Ann Ash", Date=date),
    }


@pytest.mark.parametrize(
    ("born", "date", "hidden"),
    [
        ("2006-03-14", "2024.03.14", False),
        ("2006-03-15", "2024.03.14", True),
        ("2006-03", "2024.03.14", True),
        ("2006", "2024.12.30", True),
        ("2005", "2024.03.14", False),
        ("2006-03-14", "2024.03.??", True),
        ("2004-02-29", "2022.02.28", True),
        ("2004-02-29", "2022.03.01", False),
        ("1990", "????.??.??", True),
    ],
)
def test_age_is_judged_at_the_latest_result_and_doubt_hides(tmp_path, born, date, hidden):
    found, problems = read_club(tmp_path, club(born, date))
    assert (found.players[0].name, problems) == ("Anonymous 1" if hidden else "Zelda Quorn", [])


def test_neither_a_fixture_nor_a_mistyped_year_makes_a_junior_older(tmp_path):
    dates = ("2014.03.01", "2024.03.08", "2014.03.15")
    games = "".join(pgn("Zelda Quorn", "Ann Ash", Date=date) for date in dates)
    games += pgn("Zelda Quorn", "Ann Ash", "*", Date="2025.01.01")
    found, _ = read_club(tmp_path, club("2002") | {"results/a.pgn": games})
    assert found.players[0].name == "Anonymous 1"


@pytest.mark.parametrize(
    ("files", "severity"),
    [
        (club("Leeds"), "error"),
        (club("2012", "2924.03.14"), "error"),
        (club("") | {"players.csv": "name,dob\nZelda Quorn,2012"}, "error"),
        (club(""), "warning"),
        (club("") | {"players.csv": "name,born\nAnn Ash,1961"}, "warning"),
    ],
)
def test_an_unknown_age_is_reported(tmp_path, files, severity):
    assert [problem.severity for problem in read_club(tmp_path, files)[1]] == [severity]


def test_no_junior_and_no_date_of_birth_is_in_any_byte_of_the_site(build_site):
    files = club("2012-11-29")
    files["club.toml"] += '\n[lists.main]\n[lists.young]\nof = "main"\nunder = 70'
    text = every_byte(build_site(files))
    assert "ann ash" in text
    assert re.findall("zelda|quorn|-11-29|-07-23", text) == []


def test_many_unknown_ages_are_counted(tmp_path):
    others = [
        f"{a}{b}wick".title()
        for a, b in zip("bcdfghklmnprstvw" * 2, "a" * 16 + "o" * 16, strict=True)
    ]
    files = club("2012") | {"results/b.txt": "".join(f"Ann Ash 1-0 {name}\n" for name in others)}
    (problem,) = [one for one in read_club(tmp_path, files)[1] if "`born`" in one.message]
    named, rest = re.search(r"for (.*) and (\d+) more", problem.message).groups()
    assert named.split(", ") == others[: len(others) - int(rest)]
