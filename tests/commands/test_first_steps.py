"""What someone meets who has read only the README."""

import json

import pytest

from tests.support import pgn, write_files

SCORES = "Date,Game,Ann,Bob\n2025-04-03,Azul,55,61\n"


@pytest.mark.parametrize("command", ["build", "check", "init", "serve", "add", "backtest"])
def test_help_shows_no_python_types(run, command):
    text = run(command, "--help").output
    assert "<list" not in text
    assert "]...]" not in text


def test_the_advice_leads_from_a_sheet_of_scores_to_a_site(run, tmp_path):
    write_files(tmp_path, {"night.csv": SCORES})
    for command in (["build"], ["build", "night.csv"], ["check", "night.csv"]):
        assert "`clubrank init .`" in run(*command).output
    run("init", ".")
    refusal = run("build").output
    assert 'values = "scores"' in refusal
    assert "clubrank init" not in refusal
    settings = tmp_path / "content/club.toml"
    settings.write_text(settings.read_text("utf-8").replace("# values =", "values ="), "utf-8")
    assert "1 game and 2 players" in run("build").output


def test_players_are_counted_as_on_the_site(run, tmp_path):
    write_files(tmp_path, {"a.txt": "Ann 1-0 Bob\nAnn +:- Cat\n"})
    assert "1 game to rate, 2 players" in run("check", "a.txt").output


def test_an_export_of_several_speeds_has_a_list_of_all_games(run, tmp_path):
    games = (
        pgn("me", f"guest{n}", Site=f"https://lichess.org/abcdef{n:02}", TimeControl=control)
        for n, control in enumerate(["180+0", "600+5"] * 10)
    )
    write_files(tmp_path, {"mine.pgn": "".join(games)})
    run("build", "mine.pgn")
    lists = sorted((tmp_path / "site/data/lists").glob("*/ratings.json"))
    assert [json.loads(p.read_bytes())["title"] for p in lists] == ["Blitz", "All games", "Rapid"]


@pytest.mark.parametrize("command", ["build", "check"])
def test_the_invented_results_are_pointed_out_among_the_clubs_own(run, tmp_path, command):
    note = "content/results/sample.txt: note: these invented results"
    run("init", ".")
    assert note not in run(command).output
    write_files(tmp_path, {"content/results/ours.txt": "2025-05-01 Uma West 1-0 Vic Young\n"})
    done = run(command, "--strict")
    assert (note in done.output, done.exit_code) == (True, 0)
