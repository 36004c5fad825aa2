import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from generator.commands.init.pin import NO_PIN
from generator.commands.init.starter import STARTER
from tests.support import pgn, ratings_of, write_files

SOURCE = ["--source", "https://example.org/us/clubrank@0123abc"]
GAME = "2025-05-01 Eve Elm 1-0 Fay Fir\n"
OTHER_GAME = "2025-05-02 Gus Gum 1-0 Hal Haw\n"


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def players_built(run):
    result = run("build")
    assert result.exit_code == 0, result.output
    return {name.split()[0] for name in ratings_of(Path("site"))}


def test_a_new_club_builds_at_once_and_takes_uploads(run, monkeypatch):
    result = run("init", "clubs/st-mary's_chess", *SOURCE)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Settings > Pages" in result.stdout
    monkeypatch.chdir("clubs/st-mary's_chess")
    written = contents(".")
    assert written.keys() == contents(STARTER).keys()
    assert written["README.md"].startswith(b"# St Mary's Chess\n")
    assert (
        b"\nclubrank @ git+https://example.org/us/clubrank@0123abc\n" in written["requirements.txt"]
    )
    assert run("check", "--strict").exit_code == 0
    assert players_built(run) == {"Ann", "Bob", "Cat", "Dan"}

    write_files(Path(), {"content/results/2025/may.txt": GAME})
    Path("content/results/sample.txt").unlink()
    assert players_built(run) == {"Eve", "Fay"}


def test_every_remark_in_the_settings_works_when_taken_up(run):
    run("init", ".", *SOURCE)
    path = Path("content/club.toml")
    lines = path.read_text("utf-8").splitlines()
    uncommented = [n.removeprefix("# ") if " = " in n or "[[" in n else n for n in lines]
    write_files(Path(), {path: "\n".join(uncommented), "content/results/spring-open.txt": GAME})
    ladder = "date,event,winner,loser\n2025-05-01,Club Ladder,Eve,Fay\n"
    roster = "name,born\nEve,1990\nFay,1990\n"
    write_files(Path("content"), {"results/ladder.csv": ladder, "players.csv": roster})
    assert uncommented != lines
    assert run("check", "--strict").exit_code == 0


def test_a_folder_with_an_odd_name_has_valid_settings(run):
    run("init", 'the "$b" \\ club', *SOURCE)
    assert run("check", 'the "$b" \\ club/content').exit_code == 0


@pytest.mark.parametrize(
    ("place", "copy"),
    [
        ("may.txt", "may.txt"),
        ("2025/spring/may.txt", "2025/spring/may.txt"),
        ("Results/may.txt", "may.txt"),
        ("content/may.txt", "may.txt"),
        ("content/results/may.txt", "may.txt"),
    ],
)
def test_results_are_taken_up_instead_of_the_samples(run, place, copy):
    write_files(Path(), {place: GAME, "minutes.txt": "We met.\n", "logo.png": b"\x89PNG\0"})
    result = run("init", ".", *SOURCE)
    assert contents("content/results") == {copy: GAME.encode()}
    assert Path(place).read_text("utf-8") == GAME
    assert "minutes.txt" in result.stdout
    assert "logo.png" not in result.stdout
    assert players_built(run) == {"Eve", "Fay"}


def test_two_files_of_one_name_both_count(run):
    write_files(Path(), {"may.txt": GAME, "content/results/may.txt": OTHER_GAME})
    run("init", ".", *SOURCE)
    assert contents("content/results") == {
        "may.txt": OTHER_GAME.encode(),
        "may-2.txt": GAME.encode(),
    }


def test_a_roster_comes_along_so_that_the_hidden_stay_hidden(run):
    write_files(Path(), {"may.txt": GAME, "players.csv": "name,hidden\nFay Fir,yes\n"})
    run("init", ".", *SOURCE)
    assert players_built(run) == {"Eve"}


def test_a_roster_is_written_that_settles_nothing(run):
    online = "".join(
        pgn("owl7", f"guest{n}", Site=f"https://lichess.org/game{n:04}") for n in range(20)
    )
    games = "Jon Smith 1-0 Éva Elm\nJohn Smith 1-0 Fay Fir\nFay Firr 1-0 Fay Fir\n"
    write_files(Path(), {"may.txt": games, "online.pgn": online})
    before = json.loads(run("check", ".", "--json").stdout)["problems"]
    assert "give it a row:\n  Jon Smith\n\n" in run("init", ".", *SOURCE).stdout
    assert Path("content/players.csv").read_text("utf-8-sig").splitlines() == [
        "name,aliases,hidden,display",
        *(f"{name},,," for name in ("Éva Elm", "Fay Fir", "Fay Firr", "owl7", "John Smith")),
    ]
    after = json.loads(run("check", "--json").stdout)["problems"]
    for problems in (before, after):
        assert sum("may be the same person" in problem["message"] for problem in problems) == 1


@pytest.mark.parametrize("place", ["Players.csv", "content/PLAYERS.CSV"])
def test_a_roster_in_capitals_is_taken_up_and_no_second_is_written(run, place):
    write_files(Path(), {"may.txt": GAME, place: "name,hidden\nFay Fir,yes\n"})
    run("init", ".", *SOURCE)
    assert len(list(Path("content").glob("[Pp]*"))) == 1
    assert players_built(run) == {"Eve"}


@pytest.mark.parametrize("place", ["players.csv.txt", "content/players.xlsx", "roster.csv"])
def test_a_misnamed_roster_is_not_masked_by_a_new_one(run, place):
    write_files(Path(), {"may.txt": GAME, place: "name,hidden\nFay Fir,yes\n"})
    run("init", ".", *SOURCE)
    result = run("build")
    assert (result.exit_code, place in result.stderr) == (1, True)


def test_own_files_in_capitals_get_no_twins(run):
    write_files(Path(), {"content/Results/may.txt": GAME, "june.txt": OTHER_GAME})
    run("init", ".", *SOURCE)
    Path("content/club.toml").rename("content/Club.toml")
    run("init", ".", *SOURCE)
    assert run("add", "Eve Elm", "1-0", "Gus Gum", "--date", "2025-05-03").exit_code == 0
    assert {name.split("/")[0] for name in contents("content") if name[0] != "."} == {
        *("Club.toml", "Results", "players.csv")
    }
    assert "3 games" in run("build").stdout


def test_a_second_roster_is_not_passed_over_in_silence(run):
    rosters = {"players.csv": "name\nEve Elm\n", "juniors/players.csv": "name\nFay Fir\n"}
    write_files(Path(), rosters)
    assert "in content/:\n  juniors/players.csv\n\n" in run("init", ".", *SOURCE).stdout


def test_a_file_that_needs_a_setting_is_taken_up_and_explained(run):
    write_files(Path(), {"a.csv": "date,white,black,result\n03/04/2025,Eve Elm,Fay Fir,1-0\n"})
    run("init", ".", *SOURCE)
    assert 'dates = "dmy"' in run("build").stderr


def test_a_built_site_and_an_environment_are_not_results(run):
    write_files(Path(), {"may.txt": GAME, "env/pyvenv.cfg": "", "env/a.pgn": pgn("A", "B")})
    run("build", "may.txt")
    run("init", ".", *SOURCE)
    assert list(contents("content/results")) == ["may.txt"]


def test_a_content_folder_becomes_the_clubs(run):
    settings = 'title = "Elm Street"\n[[results]]\nfiles = "games/*.txt"\n'
    files = {"club.toml": settings, "games/may.txt": GAME, "pages/about-us.md": "# Us\n"}
    write_files(Path(), files)
    run("init", ".", *SOURCE)
    assert contents("content") == {name: text.encode() for name, text in files.items()}
    assert Path("README.md").read_text("utf-8").startswith("# Elm Street\n")
    assert players_built(run) == {"Eve", "Fay"}


def test_nothing_is_overwritten(run):
    own = {
        "README.md": "Ours\n",
        ".gitignore": "*.bak\n",
        "requirements.txt": "requests\n",
        ".github/workflows/pages.yml": "name: Ours\n",
        "content/club.toml": "title = ",
    }
    write_files(Path(), own)
    result = run("init", ".", *SOURCE)
    assert result.exit_code == 0
    assert {name: Path(name).read_text("utf-8") for name in own} == own
    assert list(contents("content")) == ["club.toml"]
    assert "Add this line to it: clubrank @ git+https://example.org/" in result.stderr


def test_a_second_run_restores_what_is_missing_but_not_the_samples(run):
    run("init", ".", *SOURCE)
    Path("content/results/sample.txt").unlink()
    write_files(Path(), {"content/results/may.txt": GAME, "may.txt": GAME, "june.txt": OTHER_GAME})
    before = contents(".")
    Path(".github/workflows/pages.yml").unlink()
    result = run("init", ".", *SOURCE)
    assert contents(".") == before
    assert "Move them into content/results/:\n  june.txt\n\n" in result.stdout


def test_with_no_source_it_says_what_to_fill_in(run, monkeypatch):
    monkeypatch.setattr("generator.commands.init.printing.installed_pin", lambda: None)
    result = run("init", ".")
    assert (result.exit_code, result.stderr.strip()) == (0, NO_PIN)
    assert all(
        line.startswith("#") for line in Path("requirements.txt").read_text("utf-8").splitlines()
    )


@pytest.mark.parametrize("obstacle", ["club", "club/content", "club/.github"])
def test_a_file_in_the_way_is_a_message(run, obstacle):
    write_files(Path(), {obstacle: "mine"})
    result = run("init", "club", *SOURCE)
    assert result.exit_code == 1
    assert result.stderr.startswith(obstacle)
    assert Path(obstacle).read_text("utf-8") == "mine"


@pytest.mark.parametrize("source", ["clubrank", "clubrank==0.1", "", "https://a.org/b\nclubrank"])
def test_a_source_that_is_no_address_is_wrong_usage(run, source):
    assert run("init", "club", "--source", source).exit_code == 2
    assert not Path("club").exists()


def test_a_wheel_carries_every_starter_file(project, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=project, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = {name.removeprefix("generator/_templates/starter/") for name in archive.namelist()}
    assert {".gitignore", ".github/workflows/pages.yml", *contents(STARTER)} <= names
