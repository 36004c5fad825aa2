import itertools
import textwrap

import pytest

from generator.club.identity import similar_names
from tests.support import pgn, read_club


def games(one, other):
    return {"results/a.pgn": pgn(one, "Xavier Quill") + pgn(other, "Yolanda Reed")}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jon Smith", "John Smith"),
        ("Müller", "Muller"),
        ("Hans Müller", "Hans Mueller"),
        ("Carlsen,M", "Magnus Carlsen"),
        ("Ding, Liren", "Ding Liren"),
        ("Gary Hua", "Gary D. Hua"),
        ("Ann Ash-Birch", "Ann Ash Birch"),
        ("Ann Birhc", "Ann Birch"),
        ("Mary Ann Birch", "Ann Birch"),
        ("A. Birhc", "Ann Birch"),
        ("Ann Birch", "Burch, A"),
    ],
)
def test_a_lookalike_is_a_warning_whose_roster_line_merges_them(tmp_path, one, other):
    club, [problem] = read_club(tmp_path, games(one, other))
    assert (len(club.players), problem.severity) == (4, "warning")
    roster = textwrap.dedent("\n".join(problem.hint.split("\n")[1:3]))
    club, problems = read_club(tmp_path, {"players.csv": roster})
    assert (len(club.players), problems) == (3, [])
    club, problems = read_club(tmp_path, {"players.csv": f'name\n"{one}"\n"{other}"'})
    assert (len(club.players), problems) == (4, [])


def test_the_line_fits_the_roster_that_is_there(tmp_path):
    roster = {"players.csv": "start,name,aliases\n1500,Jon Smith,Jonno"}
    _, [problem] = read_club(tmp_path, games("Jon Smith", "John Smith") | roster)
    assert "1500,Jon Smith,Jonno; John Smith" in problem.hint


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("P0001", "P0002"),
        ("Player 1", "Player 12"),
        ("Player A", "Player B"),
        ("John Smith Jr", "John Smith Sr"),
        ("Jim", "Tim"),
        ("Ann Smith", "Bob Smith"),
        ("John A Smith", "John B Smith"),
        ("B. Birhc", "Ann Birch"),
        ("A. Hall", "Ann Hill"),
    ],
)
def test_names_that_differ_on_purpose_are_not_suggested(tmp_path, one, other):
    assert read_club(tmp_path, games(one, other))[1] == []


def test_two_who_have_met_or_have_different_ids_are_not_suggested(tmp_path):
    met = pgn("Jon Smith", "John Smith")
    ids = pgn("Ann Birch", "X", WhiteFideId=1) + pgn("Anna Birch", "Y", WhiteFideId=2)
    assert read_club(tmp_path, {"results/a.pgn": met + ids})[1] == []


def test_a_row_that_matches_nobody_is_told_of_the_name_that_played(tmp_path):
    files = games("Ann Birch", "Bob Ash") | {"players.csv": "name,start\nAnn Brich,1500\nCy Dale,"}
    _, problems = read_club(tmp_path, files)
    [problem] = (problem for problem in problems if problem.kind == "lookalike")
    assert (problem.severity, problem.origin.line) == ("warning", 2)
    assert "Ann Brich,1500,Ann Birch" in problem.hint


@pytest.mark.parametrize(
    ("aliases", "warnings"),
    [("Annie, AA", 2), ("Annie / AA", 2), ("Ash, Annie", 1), ("Ash, Ann", 0)],
)
def test_aliases_that_are_parted_by_commas_are_warned_of(tmp_path, aliases, warnings):
    results = "Ann Ash 1-0 Cy\nAnnie 1-0 Cy\nAA 1-0 Cy\nAnn 1-0 Cy\n"
    roster = f'name,aliases\nAnn Ash,"{aliases}"\nCy,\nAnn,'
    _, problems = read_club(tmp_path, {"players.csv": roster, "results/a.txt": results})
    assert [(p.kind, p.severity) for p in problems] == [("aliases", "warning")] * warnings


def test_visitors_are_parted_without_a_row_that_would_make_them_members(tmp_path):
    files = games("Jon Smith", "John Smith") | {
        "results/b.txt": "Ann Birch 1-0 Jon Smith\nAnn Birhc 1-0 Jon Smith",
        "players.csv": "name\nJon Smith",
        "club.toml": 'members = "roster"',
    }
    _, [problem] = read_club(tmp_path, files)
    files["club.toml"] += "\n[privacy]\n" + problem.hint.split("\n")[-1]
    assert read_club(tmp_path, files)[1] == []


def test_many_names_are_not_all_compared(tmp_path, monkeypatch):
    compared = []
    monkeypatch.setattr(similar_names, "alike", lambda *pair: compared.append(pair))
    words = [
        "".join(p) for p in itertools.product(["ka", "lo", "mi", "tu", "ser", "bon"], repeat=3)
    ]
    names = [f"{first} {last}" for first in words[:20] for last in words[:100]]
    lines = (f"{a} 1-0 {b}" for a, b in zip(names[::2], names[1::2], strict=True))
    club, _ = read_club(tmp_path, {"results/a.txt": "\n".join(lines)})
    assert len(club.players) == 2000
    assert len(compared) < 2000 * 5
