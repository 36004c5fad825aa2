"""`clubrank fetch`, as a club uses it, with plain files and Google Sheets."""

import gzip
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.fetching.mock_server import Reply, redirect
from tests.fetching.sample_sources import HEADER, SIGN_IN, files_of, games, source, stored
from tests.support import pgn, uscf

SHEET = "https://docs.google.com/spreadsheets"


def rated(run):
    done = run("check", "--json", "--games")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)["games"]


@pytest.mark.parametrize("files", [{"club.toml": ""}, {"a.csv": games(1)}])
def test_no_sources_is_no_failure(run, club, files):
    folder = club("", files)
    if "club.toml" not in files:
        (folder / "club.toml").unlink()
    done = run("fetch")
    assert (done.exit_code, done.output.count("\n")) == (0, 1)
    assert "Nothing to fetch" in done.stdout


def test_a_missing_folder_is(run):
    done = run("fetch", "nowhere")
    assert done.exit_code == 1 and "nowhere: error: no such folder" in done.stderr


def test_a_new_club_is_told_to_fetch_and_then_builds(run, club, server):
    club(source(server.script("/Spring_Cup.csv", games(3))))
    assert "Run clubrank fetch" in run("check").output
    done = run("fetch")
    assert done.exit_code == 0 and "Spring-Cup.csv, with 3 new games" in done.stdout
    assert "3 games" in run("build", "--strict").stdout
    assert len(server.asked) == 1


def test_an_unchanged_source_changes_nothing_whatever_its_etag(run, club, server):
    tags = ['"1"', '"1"', '"2"', '"2"']
    replies = [Reply(games(3), headers={"ETag": tag}) for tag in tags]
    folder = club(source(server.script("/a.csv", *replies)))
    run("fetch")
    before, written = files_of(folder), stored(folder).stat().st_mtime_ns
    for _ in range(3):
        assert "nothing new" in run("fetch").stdout
    assert (files_of(folder), stored(folder).stat().st_mtime_ns) == (before, written)
    assert [asked.headers["If-None-Match"] for asked in server.asked] == [None, *tags[:3]]


@pytest.mark.parametrize("change", ["deleted", "edited"])
def test_validators_are_not_sent_for_a_file_that_is_no_longer_as_stored(run, club, server, change):
    reply = Reply(games(3), headers={"Last-Modified": "Fri, 14 Mar 2025 12:00:00 GMT"})
    folder = club(source(server.script("/a.csv", reply)))
    run("fetch"), run("fetch")
    stored(folder).unlink() if change == "deleted" else stored(folder).write_text(games(1))
    run("fetch")
    assert ["If-Modified-Since" in asked.headers for asked in server.asked] == [False, True, False]
    assert stored(folder).read_text() == games(3)


def page(count, made):
    rows = (row.replace(",", "<td>") for row in games(count).splitlines())
    return f"<html><body><!-- {made} --><table><tr><td>{'<tr><td>'.join(rows)}</table>"


def archive(count, made):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        file.writestr(zipfile.ZipInfo("a.csv", (2025, 1, made, 0, 0, 0)), games(count))
    return packed.getvalue()


def gzipped(count, made):
    return gzip.compress(games(count).encode(), mtime=made)


@pytest.mark.parametrize(("wrap", "suffix"), [(page, ".html"), (archive, ".zip"), (gzipped, ".gz")])
def test_the_time_in_a_wrapping_is_no_change(run, club, server, wrap, suffix):
    folder = club(source(server.script("/get", wrap(3, 1), wrap(3, 2), wrap(4, 3))))
    run("fetch")
    before = files_of(folder)
    assert "nothing new" in run("fetch").stdout and files_of(folder) == before
    assert "1 new game" in run("fetch").stdout
    assert stored(folder).name == f"results{suffix}" and len(rated(run)) == 4


def test_each_source_has_its_own_keys_whatever_results_lists(run, club, server):
    odd = "When,Us,Them,How\n03/04/2025,Cat Cedar,Dan Dale,1-0\n"
    columns = 'columns = { date = "When", player1 = "Us", player2 = "Them", result = "How" }'
    club(
        '[lists.main]\n[lists.away]\n[[results]]\nfiles = "results/**/*.csv"\nevent = "Home"\n'
        + source(server.script("/a.csv", odd), columns, 'dates = "mdy"', 'list = "away"')
        + source(server.script("/b.pgn", pgn("Eve Elm", "Fay Fir", Date="2025.05.01"))),
        {"results/home.csv": games(1)},
    )
    assert run("fetch").exit_code == 0
    found = [(game["date"], game["event"], game["sides"][0][0]) for game in rated(run)]
    assert found == [
        ("2025-01-01", "Home", "Ann Ash"),
        ("2025-03-04", "", "Cat Cedar"),
        ("2025-05-01", "", "Eve Elm"),
    ]
    assert run("build", "--strict").exit_code == 0
    away = Path("site/data/lists/away/ratings.csv").read_text()
    assert "Cat Cedar" in away and "Eve Elm" not in away


def test_an_entry_within_fetched_adds_its_keys(run, club, server):
    url = server.script("/a.csv", HEADER + "03/04/2025,Ann Ash,Bob Birch,1-0\n")
    club(source(url, 'dates = "mdy"') + '[[results]]\nfiles = "results/fetched"\nevent = "Cup"\n')
    assert run("fetch").exit_code == 0
    assert [(game["date"], game["event"]) for game in rated(run)] == [("2025-03-04", "Cup")]


def test_advice_on_a_fetched_file_is_about_its_source(run, club, server):
    tags = {"Site": "https://lichess.org/abcdefgh", "WhiteElo": "1500", "BlackElo": "1500"}
    online = source(server.script("/a.pgn", pgn("cat", "dan", **tags)))
    settings = "[lists.main]\npublished = true\n"
    club(settings + online, {"results/home.csv": games(1)})
    assert run("fetch").exit_code == 0
    said = run("check").output
    assert "Set `date` in its [[sources]] entry" in said and "[[results]]" not in said
    assert 'list = "lichess"' in said and "[lists.lichess]" in said
    club(settings + "[lists.lichess]\n" + online + 'list = "lichess"\ndate = "2025"\n')
    assert run("check", "--strict").exit_code == 0


def test_a_sources_folder_names_no_event(run, club, server):
    rounds = "round,white,black,result\n1,Ann Ash,Bob Birch,1-0\n2,Bob Birch,Ann Ash,1-0\n"
    club(source(server.script("/results.csv", rounds)))
    run("fetch")
    assert {game["event"] for game in rated(run)} == {"Results"}


def test_a_first_date_leaves_out_older_results_and_crosstables(run, club, server):
    chart = uscf(
        ("CAT CEDAR", "10000001", "1500", "1.0", ["W   2"]),
        ("DAN DALE", "10000002", "1500", "0.0", ["L   1"]),
    )
    rows = games(4) + ",Eve Elm,Ann Ash,1-0\n"
    club(
        source(server.script("/a.csv", rows), "from = 2025-01-03")
        + source(server.script("/old-open.txt", chart), 'from = "2025"', 'date = "2024-12"')
    )
    assert run("fetch").exit_code == 0
    assert [game["line"] for game in rated(run)] == [4, 5, 6]
    assert run("build", "--strict").exit_code == 0
    assert not list(Path().glob("site/events/*open*"))


def test_a_removed_sources_files_are_kept_and_told(run, club, server):
    folder = club(source(server.script("/a.csv", games(2))))
    run("fetch")
    club("")
    for command in ("fetch", "check"):
        done = run(command)
        assert done.exit_code == 0 and "no longer has the source" in done.output
    assert len(rated(run)) == 2
    club(f'[[results]]\nfiles = "results/fetched/{stored(folder).parent.name}"')
    assert run("check", "--strict").exit_code == 0


def test_a_clubs_own_folder_called_fetched_is_read_as_ever(run, club):
    club("", {"results/fetched/spring/a.csv": games(2)})
    assert run("check", "--strict").exit_code == 0 and len(rated(run)) == 2


@pytest.mark.parametrize(
    ("address", "path", "query"),
    [
        ("/d/1Ab-_c/edit?gid=5#gid=77", "/d/1Ab-_c/export", {"format": "csv", "gid": "77"}),
        ("/u/1/d/1Ab/edit?usp=sharing", "/d/1Ab/export", {"format": "csv"}),
        (
            "/d/e/2PACX-1v/pubhtml?gid=9&single=true",
            "/d/e/2PACX-1v/pub",
            {"gid": "9", "single": "true", "output": "csv"},
        ),
        ("/d/e/2PACX-1v/pubhtml", "/d/e/2PACX-1v/pub", {"output": "csv"}),
    ],
)
def test_a_sheet_is_asked_for_as_csv(run, club, server, address, path, query):
    server.script(f"/spreadsheets{path}", redirect(server.script("/doc-0s", games(2)), 307))
    folder = club(source(SHEET + address))
    assert run("fetch").exit_code == 0
    assert server.asked[0].query == query and stored(folder).read_text() == games(2)


@pytest.mark.parametrize(
    ("reply", "remedy"),
    [
        (Reply(SIGN_IN, 401), "Anyone with the link"),
        (redirect("/ServiceLogin"), "Anyone with the link"),
        (Reply("", 400), "copy its address again"),
    ],
)
def test_a_sheet_that_cant_be_opened_has_a_remedy(run, club, server, reply, remedy):
    server.script("/spreadsheets/d/1Ab/export", reply)
    server.script("/ServiceLogin", SIGN_IN)
    folder = club(source(f"{SHEET}/d/1Ab/edit"))
    done = run("fetch")
    assert done.exit_code == 1 and remedy in done.stderr
    assert list(files_of(folder)) == ["club.toml"]


@pytest.mark.parametrize("path", ["/s/x7Gq2LmP/get?key=x7Gq2LmP", "/x7Gq2LmP.csv"])
def test_a_secret_link_shows_nowhere(run, club, server, path):
    server.script(path.partition("?")[0], games(2), Reply("", 500))
    folder = club(source(server.url + path))
    said = "".join(run(command).output for command in ("fetch", "fetch", "build"))
    assert "500" in said and "x7gq2" not in said.lower()
    written = files_of(folder / "results") | files_of(Path("site"))
    assert not [n for n, data in written.items() if b"x7gq2" in (n.encode() + data).lower()]


@pytest.mark.parametrize(
    ("settings", "roster", "in_git", "warns"),
    [
        ("", "name,hidden\nZed Zinc,\nAnn Ash,yes\n", True, True),
        ("", "name,display,aliases\nZed Zinc,,\nAnnabel Oak,Bel,Ann Ash\n", True, True),
        ("privacy.hide_under = 18\n", "name,born\nZed Zinc,1950\nAnn Ash,2015\n", True, True),
        ("", "name,hidden\nZed Zinc,\nAnn Ash,yes\n", False, False),
        ("", "name,hidden\nZed Zinc,yes\nAnn Ash,\n", True, False),
    ],
)
def test_a_withheld_member_in_a_repository_is_warned_of(
    run, club, server, settings, roster, in_git, warns
):
    club(settings + source(server.script("/a.csv", games(2))), {"players.csv": roster})
    if in_git:
        Path(".git").mkdir()
    done = run("fetch")
    assert done.exit_code == 0 and "Ann" not in done.output
    assert ("1 withheld player (content/players.csv:3)" in done.stderr) == warns
    assert ("withheld" in done.stderr) == warns


def test_github_gets_annotations_and_a_summary(run, club, server, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    club("\n" + source(server.url + "/gone.csv"))
    assert "\n::error file=content/club.toml,line=3," in run("fetch").stdout
    assert "404 Not Found" in Path("summary.md").read_text()


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["build"], {"httpx", "generator.fetching"}),
        (["fetch", "--help"], {"httpx", "generator.building", "generator.config"}),
    ],
)
def test_only_a_fetch_loads_the_client(run, club, server, project, words, unwanted):
    club(source(server.script("/a.csv", games(2))))
    run("fetch")
    script = (
        f"import sys; sys.path.insert(0, {str(project)!r})\n"
        "def refuse(event, _):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo'): raise SystemExit(event)\n"
        "sys.addaudithook(refuse)\n"
        "from generator.commands import app\n"
        f"assert not app({words}, standalone_mode=False)\n"
        "print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    loaded = set(done.stdout.splitlines()[-1].split())
    assert "typer" in loaded and not unwanted & loaded
