"""A file with only a header is an event that has not begun."""

import pytest

import generator
from tests.support import read_club, text_of, write_files

PLAYED = {"results/games.csv": "date,white,black,result\n2025-01-09,Ann Ash,Bob Birch,1-0\n"}
HEADER = "round,date,white,black,result\n"
ROW = "1,2025-03-06,Ann Ash,Bob Birch,1-0\n"
LAST_YEAR = {"results/2024/cup.csv": HEADER + ROW.replace("2025", "2024")}
NAMED = '[[results]]\nfiles = "results/x.csv"\nevent = "Shield"\n[[results]]\nfiles = "results"\n'


@pytest.mark.parametrize(
    ("path", "others", "name", "slug"),
    [
        ("spring-cup.csv", {}, "Spring cup", "spring-cup"),
        ("2025/u1400swiss/pairings.csv", {}, "U1400swiss 2025", "u1400swiss-2025"),
        ("2025/cup/pool1/games.csv", {}, "Cup 2025", "cup-2025"),
        ("x.csv", {"club.toml": NAMED}, "Shield", "shield"),
        ("2025/cup.csv", LAST_YEAR, "Cup (2025)", "cup-2025"),
    ],
)
def test_it_has_the_name_and_address_that_it_keeps(tmp_path, path, others, name, slug):
    for text, has_begun in ((HEADER, False), (HEADER + ROW, True)):
        files = {"club.toml": "", **PLAYED, **others, f"results/{path}": text}
        club, problems = read_club(tmp_path, files)
        event = club.events[-1]
        assert not problems
        assert (event.name, event.slug, bool(event.sections)) == (name, slug, has_begun)
        assert has_begun or (event.running and not event.first_date and not event.finished)


@pytest.mark.parametrize(
    ("text", "is_event"),
    [
        ("Datum;Weiß;Schwarz;Ergebnis\n;;;\n", True),
        ("date,winner,loser", True),
        ("date,player,opponent,result", True),
        ("date,game,player,place", True),
        ("date,1st,2nd,3rd", True),
        ("no,name,R1,R2,R3,total", True),
        ("date,home team,away team,board,home player,away player,result", True),
        ("", False),
        ("name,rating,email", False),
        ("rank,player,played,wins,points", False),
        ("first name,last name,born", False),
        ("apples,pears", False),
    ],
)
def test_only_a_header_of_results_is_one(tmp_path, text, is_event):
    files = {"club.toml": "", **PLAYED, "results/2025/cup/games.csv": text}
    club, problems = read_club(tmp_path, files)
    assert [event.name for event in club.events] == ["Cup 2025"] * is_event
    assert [problem.kind for problem in problems] == ["no-results"] * (not is_event)


@pytest.mark.parametrize(
    "files",
    [
        {"results/added/games.csv": "date,player1,result,player2,colour1,event,game,issue\n"},
        {"results/2026.csv": "date,white,black,result\n"},
        {"results/cup/round1.csv": HEADER + ROW, "results/cup/round2.csv": HEADER},
    ],
)
def test_a_header_that_announces_nothing_new(tmp_path, files):
    club, problems = read_club(tmp_path, {"club.toml": "", **PLAYED, **files})
    assert not problems
    assert all(event.sections for event in club.events)


def test_its_page_has_its_title_and_rules(tmp_path):
    toml = '[[competitions]]\nevent = "Cup*"\ntitle = "Shield"\npage = "pages/rules.md"\n'
    files = {"club.toml": toml, "pages/rules.md": "# Rules\n\nNo clocks.", **PLAYED}
    write_files(tmp_path / "c", files | {"results/2025/cup/pairings.csv": HEADER})
    generator.build(tmp_path / "c", tmp_path / "site", strict=True)
    text = text_of(tmp_path / "site/events/cup-2025.html")
    assert all(words in text for words in ("Shield 2025", "Not begun yet", "No clocks."))


def test_its_name_may_not_be_a_withheld_one(tmp_path):
    files = {"club.toml": "", "players.csv": "name,hidden\nBob Birch,yes\n", **PLAYED}
    _, problems = read_club(tmp_path, files | {"results/bob-birch-cup.csv": HEADER})
    assert [problem.kind for problem in problems] == ["withheld-name"]


@pytest.mark.parametrize(
    ("rows", "shown"), [("", "Not begun yet"), ("1,,Ann Ash,Bob Birch,\n1,,Cat,Dan,\n", "Ann Ash")]
)
def test_a_club_needs_no_played_game(tmp_path, rows, shown):
    write_files(tmp_path / "c", {"club.toml": "", "results/cup.csv": HEADER + rows})
    generator.build(tmp_path / "c", tmp_path / "site", strict=True)
    assert shown in text_of(tmp_path / "site/events/cup.html")
    assert "Cup" in text_of(tmp_path / "site/index.html")


def test_a_header_without_rounds_says_how_its_games_become_an_event(tmp_path):
    header = {"results/spring-cup.csv": HEADER.removeprefix("round,")}
    club, problems = read_club(tmp_path, PLAYED | header)
    (note,) = problems.suggestions
    assert ([event.name for event in club.events], note.origin.line) == (["Spring cup"], 1)
    assert 'write event = "Spring cup" in its [[results]] entry' in note.hint
