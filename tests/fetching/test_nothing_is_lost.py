"""Whatever goes wrong, a stored file stays as it was, or is replaced by a whole and sound one."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.commands.add import storage
from generator.fetching import drafts, intake
from generator.fetching.answers import FetchError
from generator.fetching.job import Download
from generator.fetching.kinds import KINDS
from generator.output.failures import SITE
from generator.output.lock import locked
from tests.fetching.mock_server import Reply
from tests.fetching.sample_sources import HEADER, SIGN_IN, files_of, games, source, stored

FAR_APART = games(5) + "2025-03-01,Ann Ash,A. Ash,1-0\n"
UNDATED = "white,black,result\n" + "Ann Ash,Bob Birch,1-0\n" * 9
WEEK_ONE = "winner,loser\nAnn Ash,Bob Birch\nCat Cedar,Dan Dale\nAnn Ash,Cat Cedar\n"
ROSTER = {"players.csv": "name,aliases\nAnn Ash,A. Ash\n"}
OFFICIAL = "date,player,federation,kind,rating\n"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply("Oops", 500), "answered 500"),
        (Reply(games(9), 403), "without signing in"),
        (Reply(games(9), cut=len(games(7))), "cut short"),
        (SIGN_IN, "sign-in page"),
        ("<html><body>Down for works</body></html>", "a web page"),
        ("", "no results found"),
        (HEADER, "lacks 5 of the 5 games"),
        (games(2), "lacks 3 of the 5 games"),
        (games(6, 2024), "lacks 5 of the 5 games"),
        (games(5) + "14/03/2025,Cy,Di,1-0\n03/14/2025,Cy,Di,1-0\n", "a.csv:8: error"),
        (FAR_APART, "a.csv:7: error"),  # Only the roster shows that Ann can't play A. Ash.
    ],
)
def test_a_bad_download_leaves_the_old_file_and_stops_no_other(run, club, server, reply, cause):
    first = source(server.script("/a.csv", games(5), reply))
    second = source(server.script("/b.csv", games(1, 2020), games(2, 2020)))
    folder = club(first + second, ROSTER)
    assert run("fetch").exit_code == 0
    expected = files_of(folder)
    expected[stored(folder, "b.csv").relative_to(folder).as_posix()] = games(2, 2020).encode()
    done = run("fetch")
    assert done.exit_code == 1 and cause in done.stderr and "club.toml:2: error" in done.stderr
    assert files_of(folder) == expected and ".clubrank" not in done.output


def test_a_sign_in_page_in_place_of_a_page_is_told_as_one(run, club, server):
    folder = club(source(server.script("/table.html", SIGN_IN)))
    assert "sign-in page" in run("fetch").stderr and list(files_of(folder)) == ["club.toml"]


def test_a_refused_download_is_asked_for_again(run, club, server):
    old, new = Reply(games(9), headers={"ETag": "a"}), Reply(games(2), headers={"ETag": "b"})
    folder = club(source(server.script("/a.csv", old, new)))
    assert [run("fetch").exit_code for _ in range(3)] == [0, 1, 1]
    done = run("fetch", "--allow-smaller")
    assert done.exit_code == 0 and "7 gone" in done.stdout
    assert stored(folder).read_text() == games(2)


def test_the_flag_lets_nothing_else_through(run, club, server):
    folder = club(source(server.script("/a.csv", games(9), FAR_APART)), ROSTER)
    run("fetch")
    assert run("fetch", "--allow-smaller").exit_code == 1
    assert stored(folder).read_text() == games(9)


@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [
        (games(5), games(3), True),
        (games(3), games(1), False),
        (games(40), games(36), True),
        (games(40), games(35), False),
        (games(300), games(280), True),
        (games(300), games(279), False),
        (games(9), games(9).replace("Ann Ash", "Anne Ash"), True),
        (games(9), games(9).replace(",1-0", ",0-1"), True),
        (games(9), games(9).replace("2025", "2024", 4), True),
        (games(9), games(9).replace("2025", "2024"), False),
        (UNDATED, UNDATED.replace("Ann Ash", "Anne Ash"), True),
        (UNDATED, "white,black,result\n" + "Cat Cedar,Dan Dale,0-1\n" * 9, False),
        (games(9), games(9).replace(",1-0", ",*", 5), False),
        (games(9), games(9, 2024).replace("Ann Ash", "Cat Cedar"), False),
        (
            WEEK_ONE,
            "winner,loser\nDan Dale,Ann Ash\nBob Birch,Cat Cedar\nBob Birch,Dan Dale\n",
            False,
        ),
        (WEEK_ONE, "winner,loser\nEve Elm,Fay Fir\nGus Gum,Hal Haw\nEve Elm,Gus Gum\n", False),
        (WEEK_ONE, WEEK_ONE.replace("Ash,Cat Cedar", "Ash,Dan Dale"), True),
        (WEEK_ONE, WEEK_ONE.upper(), True),
    ],
    ids=range(18),
)
def test_a_correction_is_no_loss_and_a_few_rows_may_go(run, club, server, old, new, passes):
    folder = club(source(server.script("/a.csv", old, new)))
    run("fetch")
    assert (run("fetch").exit_code == 0) == passes
    assert stored(folder).read_text() == (new if passes else old)


def test_an_error_that_the_club_has_anyway_stops_no_fetch(run, club, server):
    folder = club(source(server.script("/a.csv", games(2))), {"results/bad.csv": "nothing\n"})
    assert run("check").exit_code == 1
    assert run("fetch").exit_code == 0 and stored(folder).read_text() == games(2)


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("adjustments.csv", "date,player,change\n2025-01-02,Ann Ash,10\n"),
        ("corrections.csv", "date,player1,player2,new_result\n2025-01-02,Ann Ash,Bob Birch,0-1\n"),
    ],
)
def test_an_error_that_a_download_causes_elsewhere_refuses_it(run, club, server, name, fix):
    changed = games(3).replace("Ann Ash", "Cat Cedar")
    folder = club(source(server.script("/a.csv", games(3), changed)), {name: fix})
    assert run("fetch").exit_code == 0
    done = run("fetch")
    assert done.exit_code == 1 and f"{name}:2: error" in done.stderr
    assert stored(folder).read_text() == games(3)


def test_a_roster_in_doubt_stops_everything(run, club, server):
    club(source(server.url), {"players.csv": "name,hiden\nAnn Ash,yes\n"})
    assert run("fetch").exit_code == 1 and not server.asked


@pytest.fixture
def kind(monkeypatch, club):
    """Makes the one source yield these downloads, and raise any exception among them."""

    def use(*items, settings='roster = "all"', files=ROSTER):
        def fetch(job):
            for item in items:
                if isinstance(item, Exception):
                    raise item
                yield Download(item[0], item[1].encode())

        for name in ("roster", "official"):
            monkeypatch.setitem(KINDS, name, fetch)
        return club(f"[[sources]]\n{settings}\n", files)

    return use


def years(count):
    return [(f"{2000 - n}.csv", games(1, 2000 - n)) for n in range(count)]


def fetched(folder):
    return {path.name for path in folder.glob("results/fetched/*/*")}


def test_many_files_take_few_checks(run, kind, monkeypatch):
    checks, check = [], drafts.check
    monkeypatch.setattr(drafts, "check", lambda paths: checks.append(1) or check(paths))
    monkeypatch.setattr(intake, "FIRST_BATCH", 2)
    folder = kind(*years(16), (".notes", "done"))
    assert run("fetch").exit_code == 0
    assert len(checks) == len([2, 2, 4, 8]) and len(fetched(folder)) == 17


def test_one_bad_file_holds_back_only_itself_and_the_notes(run, kind):
    folder = kind(*years(2), ("bad.csv", FAR_APART), ("good.csv", games(1, 2020)), (".notes", "x"))
    assert run("fetch").exit_code == 1
    assert fetched(folder) == {"2000.csv", "1999.csv", "good.csv"}


@pytest.mark.parametrize("error", [FetchError("no more"), KeyError("id")])
def test_files_before_a_failure_are_kept(run, kind, error):
    folder = kind(*years(2), error)
    assert run("fetch").exit_code == 1 and fetched(folder) == {"2000.csv", "1999.csv"}


@pytest.mark.parametrize("name", ["../a.csv", "/a.csv", "a\\b.csv", "c:a.csv", "nul.csv", "..", ""])
def test_a_name_cant_lead_out_of_its_folder(run, kind, name):
    folder = kind((name, games(1)))
    assert "a name that no file may have" in run("fetch").stderr
    assert set(files_of(folder)) == {"club.toml", "players.csv"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2025-01-01,Ann Ash,ECF,,1500\n" * 5, ""),
        ("2025-01-01,Ann Ash,ECF,,1500\n" * 4 + "2025-02-01,Ann Ash,ECF,,high\n", "official.csv:6"),
        ("2025-01-01,Ann Ash,ECF,,1500\n", "lacks 3 of the 4 ratings"),
    ],
)
def test_official_ratings_are_checked_likewise(run, kind, rows, cause):
    old = OFFICIAL + "2024-01-01,Ann Ash,ECF,,1400\n" * 4
    files = {"official.csv": old, "results/a.csv": games(1)}
    folder = kind(("official.csv", OFFICIAL + rows), settings='official = "ECF"', files=files)
    done = run("fetch")
    assert done.exit_code == bool(cause) and cause in done.stderr
    assert (folder / "official.csv").read_text() == (old if cause else OFFICIAL + rows)


def test_a_withheld_members_official_rating_is_warned_of(run, kind):
    files = {"players.csv": "name,ids,hidden\nZed Zinc,fide:77,yes\n", "results/a.csv": games(1)}
    rows = OFFICIAL + "2025-01-01,fide:77,FIDE,,1500\n"
    kind(("official.csv", rows), settings='official = "FIDE"', files=files)
    Path(".git").mkdir()
    done = run("fetch")
    assert done.exit_code == 0 and "1 withheld player (content/players.csv:2)" in done.stderr


def during_the_check(monkeypatch, action):
    check = drafts.check
    monkeypatch.setattr(drafts, "check", lambda paths: (action(), check(paths))[1])


def test_an_edit_made_meanwhile_is_kept(run, club, server, monkeypatch):
    folder = club(source(server.script("/a.csv", games(2), games(3))))
    run("fetch")
    during_the_check(monkeypatch, lambda: stored(folder).write_text(games(4)))
    assert "another program changed" in run("fetch").stderr
    assert stored(folder).read_text() == games(4)


def test_it_holds_the_lock_that_add_takes(run, club, server, monkeypatch):
    folder, free = club(source(server.script("/a.csv", games(2)))), []
    with storage.lock(folder):
        (path,) = folder.glob(".*")

    def try_the_lock():
        with locked(path, folder, SITE, wait=False) as is_free:
            free.append(is_free)

    during_the_check(monkeypatch, try_the_lock)
    run("fetch")
    try_the_lock()
    assert free == [False, True]


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_nothing_is_written_through_a_link(run, club, server, tmp_path):
    folder = club(source(server.script("/a.csv", games(2))), {"results/a.csv": games(1, 2020)})
    (tmp_path / "elsewhere").mkdir()
    (folder / "results/fetched").symlink_to(tmp_path / "elsewhere")
    done = run("fetch")
    assert done.exit_code == 1 and "won't write through it" in done.stderr
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("function", "count"), [("os.replace", 2), ("files._sync_folder", 3), ("files.Path.unlink", 3)]
)
def test_a_kill_leaves_the_old_file_or_the_new(run, club, server, project, function, count):
    everything = '[[results]]\nfiles = "**/*.csv"\n'
    folder = club(everything + source(server.script("/a.csv", games(2), games(3))))
    assert run("fetch").exit_code == 0
    script = (
        f"import os, sys; sys.path.insert(0, {str(project)!r})\n"
        "from generator.output import club_files as files\n"
        f"{function} = lambda *_: os.kill(os.getpid(), 9)\n"
        "from generator.commands import main; main()"
    )
    killed = subprocess.run([sys.executable, "-B", "-c", script, "fetch"])
    assert killed.returncode == -signal.SIGKILL and stored(folder).read_text() == games(count)
    assert f"{count} games and 2 players from 1 file." in run("build", "--strict").stdout
    assert run("fetch").exit_code == 0 and stored(folder).read_text() == games(3)
    assert not list(folder.glob(".*"))
