"""A command without a path finds its club from any of the club's folders."""

import json
from pathlib import Path

import pytest

from tests.support import ratings_of, write_files

OURS = {"club.toml": "", "results/2025/may.txt": "2025-05-01 Eve Elm 1-0 Fay Fir\n"}
EXAMPLE = {"club.toml": "", "results/a.txt": "2025-05-02 Gus Gum 1-0 Hal Haw\n"}
SOURCE = ["--source", "https://example.org/us/clubrank@0123abc"]


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def files_read(run):
    return [file["path"] for file in json.loads(run("check", "--json").stdout)["files"]]


@pytest.fixture
def top(tmp_path):
    write_files(tmp_path / "club/content", OURS)
    return write_files(tmp_path / "club", {"minutes/may.md": "We met.\n"})


def test_the_site_is_the_same_and_in_the_same_place_from_any_folder(run, top, monkeypatch):
    monkeypatch.chdir(top)
    assert run("build").stderr == ""
    expected = files_in(top)
    for inner in ["content", "content/results/2025", "minutes"]:
        (top / "site/index.html").unlink()
        monkeypatch.chdir(top / inner)
        result = run("build")
        assert result.stderr == f"Using the club in {top / 'content'}\n"
        opened = result.stdout.partition("Open ")[2].partition(" in a browser")[0]
        assert Path(opened).samefile(top / "site/index.html")
        assert files_in(top) == expected


def test_a_named_output_starts_where_the_command_runs(run, top, monkeypatch):
    monkeypatch.chdir(top / "minutes")
    assert run("build", "-q", "-o", "out").output == ""
    assert (top / "minutes/out/index.html").exists()
    assert not (top / "site").exists()


def test_the_other_commands_find_it_too(run, top, monkeypatch):
    monkeypatch.chdir(top / "content/results")
    served = []
    monkeypatch.setattr(
        "generator.commands.serve.loop.serve_until_stopped", lambda paths, *_: served.extend(paths)
    )
    run("serve")
    assert [path.resolve() for path in served] == [top / "content"]
    assert run("add", "Eve Elm", "draw", "Fay Fir", "--date", "2025-05-03").exit_code == 0
    assert files_read(run) == ["results/2025/may.txt", "results/added/games.csv"]
    assert run("backtest").exit_code == 0
    assert "Nothing to fetch" in run("fetch").stdout


def test_a_content_folder_of_another_name_is_its_own_top(run, tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path / "chess", OURS) / "results")
    assert run("build").exit_code == 0
    assert set(ratings_of(tmp_path / "chess/site")) == {"Eve Elm", "Fay Fir"}


def test_a_nearer_content_folder_is_read_though_it_has_no_settings(run, top, monkeypatch):
    monkeypatch.chdir(write_files(top / "minutes", {"content/b.txt": "Ann 1-0 Bob\n"}))
    assert files_read(run) == ["content/b.txt"]


def test_a_club_around_another_repository_is_not_its_club(run, top, monkeypatch):
    monkeypatch.chdir(write_files(top / "minutes", {".git/HEAD": ""}))
    assert "no such file or folder" in run("check").output
    assert run("init", ".", *SOURCE).exit_code == 0


def test_inside_a_club_nothing_advises_a_second(run, top, monkeypatch):
    monkeypatch.chdir(top / "content")
    output = run("build", "missing.pgn").output
    assert "To use club.toml, run the command without a path." in output
    assert "init" not in output


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ("content", "."),
        ("content/results", "."),
        ("content/results", ".."),
        ("content", "new"),
        ("minutes", "."),
        (".", "content"),
        ("..", "club/content/results/new"),
    ],
)
def test_init_starts_no_club_inside_a_club(run, top, monkeypatch, inside, named):
    before = sorted(top.rglob("*"))
    monkeypatch.chdir(top / inside)
    result = run("init", named, *SOURCE)
    assert result.exit_code == 1
    assert f"part of the club in {top}," in result.stderr
    assert sorted(top.rglob("*")) == before


def test_a_club_started_by_name_beside_anothers_content_is_its_own(run, top, monkeypatch):
    monkeypatch.chdir(top)
    assert "`clubrank serve`" in run("init", "juniors", *SOURCE).stdout
    monkeypatch.chdir("juniors/content")
    assert files_read(run) == ["results/sample.txt"]


def test_a_forks_own_folder_comes_first_once_it_has_settings(run, tmp_path, monkeypatch):
    write_files(Path("content"), EXAMPLE)
    write_files(Path("club-content"), {"results/2025/may.txt": OURS["results/2025/may.txt"]})
    assert files_read(run) == ["results/a.txt"]
    write_files(Path("club-content"), {"Club.toml": ""})
    for inner in [".", "content", "club-content/results"]:
        monkeypatch.chdir(tmp_path / inner)
        assert files_read(run) == ["results/2025/may.txt"]


def test_init_gives_a_forks_club_no_second_content_folder(run):
    write_files(Path("club-content"), OURS)
    result = run("init", ".", *SOURCE)
    assert (result.exit_code, "aren't read" in result.stdout) == (0, False)
    assert not Path("content").exists()


def test_clubranks_repository_never_has_the_forks_folder(project):
    assert not (project / "club-content").exists()
