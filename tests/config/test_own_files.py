import pytest

from generator.building import build, check
from generator.commands.serve.preview import listing
from tests.support import write_files

ROSTER = "name,hidden\nZelda Quorn,yes\n"
GAMES = "2024-03-07 Zelda Quorn 1-0 Bob Birch\n2024-03-08 Ann Ash 1-0 Bob Birch\n"
CLUB = {"club.toml": "", "results/a.txt": GAMES}
ADJUSTMENTS = "date,player,change\n2024-04-01,Ann Ash,20\n"
OFFICIAL = "date,player,federation,kind,rating\n2024-04-01,Ann Ash,fide,,1650\n"
WHOLE = {
    "club.toml": 'css = "static/a.css"\n[[results]]\nfiles = "results/*.txt"',
    "players.csv": ROSTER,
    "corrections.csv": "player1,player2,new_result\nAnn Ash,Bob Birch,0-1\n",
    "adjustments.csv": ADJUSTMENTS,
    "official.csv": OFFICIAL,
    "results/a.txt": GAMES,
    "results/added/games.csv": "date,player1,player2,result\n2024-03-09,Ann Ash,Cy Dale,1-0\n",
    "pages/about.md": "See [the news](../news/2024-04-01-a.md).",
    "news/2024-04-01-a.md": "We met.",
    "static/a.css": "p { color: red }",
    "templates/layout.html": '{% extends "layout.html" %}',
}


def in_capitals(files):
    parts = ((*name.partition("/"), text) for name, text in files.items())
    return {first.upper() + slash + rest: text for first, slash, rest, text in parts}


def problems_in(folder, files):
    findings = check([write_files(folder / "content", files)])
    return [(p.severity, p.origin.path.rpartition("/")[2]) for p in findings.problems]


def test_capitals_change_no_byte_of_the_site(tmp_path):
    sites = []
    for name, files in (("small", WHOLE), ("capital", in_capitals(WHOLE))):
        content, site = write_files(tmp_path / name / "content", files), tmp_path / name / "site"
        build([content], site, strict=True)
        sites.append({p.relative_to(site): p.read_bytes() for p in site.rglob("*.*")})
        assert len(listing([content], [])) >= len(files) + 5  # `serve` watches the folders too.
    assert sites[0] == sites[1]


def test_text_in_a_folder_in_capitals_is_searched(tmp_path):
    files = {**CLUB, "Players.csv": ROSTER, "Pages/a.md": "Zelda Quorn"}
    assert problems_in(tmp_path, files) == [("error", "a.md")]


@pytest.mark.parametrize("name", ["Players.csv", "Club.toml", "Results/b.txt"])
def test_two_that_differ_only_in_case_are_an_error(tmp_path, name):
    content = write_files(tmp_path / "content", {**CLUB, "players.csv": ROSTER})
    if (content / name.partition("/")[0]).exists():
        pytest.skip("this file system can't hold both")
    assert problems_in(tmp_path, {name: ""}) == [("error", name.partition("/")[0])]


@pytest.mark.parametrize("settings", [{"club.toml": ""}, {}])
@pytest.mark.parametrize(
    "name",
    [
        *("players.csv.txt", "Players.txt", "player.csv", "players (1).csv", "players.xlsx"),
        *("roster.csv", "../players.csv", "../Members.csv", "results/players.csv.txt"),
    ],
)
def test_a_roster_with_the_wrong_name_or_place_is_an_error(tmp_path, settings, name):
    files = {"results/a.txt": GAMES, **settings, name: ROSTER}
    assert ("error", name.rpartition("/")[2]) in problems_in(tmp_path, files)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("players (1).csv", f"{ROSTER}Ann Ash,yes"),
        ("../players.csv", f"{ROSTER}Ann Ash,yes"),
        ("static/members.csv", "name,born\nAnn Ash,2012-03-14"),
        ("corrections.csv.txt", ""),
        ("adjustment.csv", ADJUSTMENTS),
    ],
)
def test_other_files_that_would_be_passed_over(tmp_path, name, text):
    files = {**CLUB, "players.csv": ROSTER, name: text}
    assert problems_in(tmp_path, files) == [("error", name.rpartition("/")[2])]


@pytest.mark.parametrize(
    ("named", "roster", "severities"),
    [("results", ROSTER, ["error"]), ("results", "name\nAl", []), ("b.txt", ROSTER, ["warning"])],
)
def test_results_that_are_named_without_their_roster(tmp_path, named, roster, severities):
    write_files(tmp_path, {**CLUB, "b.txt": GAMES, "players.csv": roster})
    assert [problem.severity for problem in check([tmp_path / named]).problems] == severities


def test_misnamed_settings_are_an_error(tmp_path):
    files = {"clubs.toml": '[privacy]\nnames = "initial"', "results/a.txt": GAMES}
    assert problems_in(tmp_path, files) == [("error", "clubs.toml")]


def test_copies_and_other_tables_do_no_harm(tmp_path):
    others = {
        "../players.csv": ROSTER,
        "players.xlsx": b"PK",
        "officials.csv": "name,post\nAl,Chair",
    }
    assert problems_in(tmp_path, {**CLUB, "players.csv": ROSTER, **others}) == []


def test_without_settings_the_header_says_what_a_file_is(tmp_path):
    own = {"Players.csv": ROSTER, "adjustments.csv": ADJUSTMENTS, "official.csv": OFFICIAL}
    found = check([write_files(tmp_path / "a", {"a.txt": GAMES, **own})])
    content = found.content
    assert (len(content.roster), len(content.adjustments), len(content.official)) == (1, 1, 1)
    assert (len(found.readings), found.problems) == (1, [])
    games = "date,player,opponent,result,rating\n2024-03-09,Ann Ash,Cy Dale,1-0,1500\n"
    found = check([write_files(tmp_path / "b", {"a.txt": GAMES, "official.csv": games})])
    assert (len(found.club.contests), found.content.official) == (3, [])
