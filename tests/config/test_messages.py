"""Each slip in the club's own files is told with its file, its line and what to do."""

import pytest

from generator.building import check
from tests.support import write_files

CLUB = {"club.toml": "", "results/a.txt": "2024-03-07 Ann Ash 1-0 Bob Birch\n"}
FILES = "[[results]]\nfiles = "
ANY = '[[competitions]]\nevent = "*"\n'


def told(folder, files):
    """Each problem as `file:line: severity: message | hint`."""
    content = write_files(folder / "content", CLUB | files)
    return [
        f"{p.origin.path.rpartition('/')[2]}:{p.origin.line}: {p.severity}: {p.message} | {p.hint}"
        for p in check([content]).problems
    ]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('[[seasons]]\nname = "W"\nfrom = 2025-03-01\nto = 2025-01-01', 4, "in W | Swap them."),
        ('[lists.main]\nfrom = "2025-02-30"', 2, "must be a date such as 2025-03-14"),
        ("[lists.main]\nfrom = 2030-01-01", 1, "no list has a game | Widen"),
        ("[lists.con]", 1, "on Windows, so try con-list"),
        (f"[lists.{'a' * 41}]", 1, "use 40 letters at most"),
        ("[[lists]]\nk = 30", 1, "in single brackets: [lists.main]."),
        ("k = 30", 1, "Put `k` under a list's heading"),
        ('[lists.main]\nlanguage = "de"', 2, "Move `language` to the top of the file"),
        ('[openings]\nengine = "./fish"', 2, "only with --engine"),
        (ANY + "points = [0, 1, 3]", 3, "a win, a draw and a loss, such as [3, 1, 0]"),
        (ANY + "match_points = [2, 1]", 3, "a win, a draw and a loss"),
        (ANY + "points = 3", 3, "must be a list | Put its values in square brackets"),
        ('[results]\nfiles = "results"', 1, "in double brackets: [[results]]."),
        (FILES + '"results"\ncolumns = { player1 = 0 }', 3, "a position from 1"),
        (FILES + r'"results\a.txt"', 2, "Write paths with forward slashes"),
        (FILES + r'"results\round1.txt"', 2, "Write paths with forward slashes"),
        (FILES + '["results", "old"]', 2, "no result files in old | Put a file in it"),
        ('title\xa0= "Ours"', 1, "one is a non-breaking space"),
        ('\ntitle = "Ours\\u0000"', 2, "Take out the \\u0000."),
    ],
)
def test_settings(tmp_path, text, line, said):
    (error,) = [
        one for one in told(tmp_path, {"club.toml": text, "old/.keep": ""}) if ": error: " in one
    ]
    assert error.startswith(f"club.toml:{line}: ") and said in error


@pytest.mark.parametrize(
    ("text", "start", "said"),
    [
        ("player1,player2,note,note", "corrections.csv:1: error", "two `note` columns | Keep one"),
        ("player1,player2,new_reslt", "corrections.csv:1: error", "Did you mean `new_result`?"),
        ("player1,player2,referee", "corrections.csv:1: warning", "that are read: player1,"),
        ("year,winner\n1999,Al", "honours.csv:1: warning", "line season,event,place,player,"),
        ("date,player,federation,rating\n,Ann Ash,fide,1500", "official.csv:2: error", "in `date`"),
        ("date,player,federation,rating\n2024,,fide,1500", "official.csv:2: error", "in `player`"),
        ("name,slug\nAnn Ash,a\nBob Birch,a", "players.csv:3: error", "a is Ann Ash's already"),
    ],
)
def test_own_tables(tmp_path, text, start, said):
    (problem,) = told(tmp_path, {start.partition(":")[0]: text})
    assert problem.startswith(start) and said in problem


@pytest.mark.parametrize(
    ("files", "start"),
    [
        ({"players.csv/a": ""}, "error: this is not a file"),
        ({"../players.csv": "name\nAnn Ash"}, "error: this roster is not read here | Put its rows"),
        (
            {"players.csv": "name\nAnn Ash", "../players.csv": "name\nAnn Ash\nBob Birch"},
            "warning: this roster is not read, and says more than",
        ),
    ],
)
def test_a_roster_that_is_not_read(tmp_path, files, start):
    (problem,) = told(tmp_path, files)
    assert problem.startswith(f"players.csv:0: {start}")


def test_the_rosters_slips_are_told_along_with_broken_settings(tmp_path):
    problems = told(tmp_path, {"club.toml": "title =", "players.csv": "name,start\nAnn Ash,high"})
    assert sorted(one.partition(": ")[0] for one in problems) == ["club.toml:1", "players.csv:2"]


def test_a_clubs_folder_is_not_combined_with_other_paths(tmp_path):
    content = write_files(tmp_path, CLUB)
    (problem,) = check([content, content / "results/a.txt"]).problems
    assert (problem.kind, problem.origin.path[-9:]) == ("mixed-paths", "club.toml")
