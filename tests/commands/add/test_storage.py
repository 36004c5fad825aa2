import os
import signal
import subprocess
import sys

import pytest

from generator.commands.add import trial
from tests.commands.add.clubs import ANN_WINS, DAY, GAMES, added_contests, snapshot
from tests.support import write_files

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def start(*words, prelude=""):
    script = f"{prelude}\nfrom generator.commands import main\nmain()"
    command = [sys.executable, "-B", "-c", script, "add", *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_results_added_at_once_all_land(content):
    runs = [start(*ANN_WINS, "--event", f"Cup {number}") for number in range(4)]
    assert [run.communicate() and run.returncode for run in runs] == [0] * 4
    events = sorted(contest.event.name for contest in added_contests(content))
    assert events == [f"Cup {number}" for number in range(4)]


@pytest.mark.parametrize(
    ("function", "landed"), [("os.fsync", 0), ("os.replace", 0), ("club_files._sync_folder", 1)]
)
def test_a_kill_leaves_the_old_file_or_the_new(add, content, function, landed):
    add(*ANN_WINS)
    imports = "import os\nfrom generator.output import club_files\n"
    run = start(*ANN_WINS, prelude=f"{imports}{function} = lambda *_: os.kill(os.getpid(), 9)")
    run.communicate()
    assert run.returncode == -signal.SIGKILL
    assert len(added_contests(content)) == 1 + landed
    add(*ANN_WINS)
    assert len(added_contests(content)) == 2 + landed
    assert not list(content.glob(".*"))


def test_a_disk_that_fills_half_way_through_the_row_changes_nothing(add, content):
    add(*ANN_WINS)
    before, room = snapshot(content), (content / GAMES).stat().st_size + 20
    limit = f"import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    run = start(*ANN_WINS, prelude=limit)
    assert "Free some space" in run.communicate()[1]
    assert (run.returncode, snapshot(content)) == (1, before)


def test_an_edit_made_meanwhile_is_kept(add, content, monkeypatch):
    add(*ANN_WINS)
    edited = (content / GAMES).read_text().replace("win", "draw")
    check_with = trial.check_with
    monkeypatch.setattr(
        trial,
        "check_with",
        lambda *args: write_files(content, {GAMES: edited}) and check_with(*args),
    )
    assert "another program changed" in add("Ann Ash", "1-0", "Dan Dale", *DAY).stderr
    assert (content / GAMES).read_text() == edited


def test_the_file_keeps_its_mode(add, content):
    add(*ANN_WINS)
    (content / GAMES).chmod(0o640)
    add(*ANN_WINS)
    assert (content / GAMES).stat().st_mode & 0o777 == 0o640


def test_a_read_only_file_is_left(add, content):
    add(*ANN_WINS)
    (content / GAMES).chmod(0o444)
    if os.access(content / GAMES, os.W_OK):
        pytest.skip("this user may write any file")
    assert "can't be written" in add(*ANN_WINS).stderr
    assert len(added_contests(content)) == 1


def test_nothing_is_written_through_a_link(add, content, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (content / "results/added").symlink_to(tmp_path / "elsewhere")
    assert add(*ANN_WINS).exit_code == 1
    assert not list((tmp_path / "elsewhere").iterdir())


def test_ctrl_c_leaves_the_old_file_and_no_draft(add, content):
    add(*ANN_WINS)
    before = snapshot(content)
    run = start(
        *ANN_WINS,
        prelude="import os, signal\nos.fsync = lambda _: signal.default_int_handler(2, None)",
    )
    assert "Traceback" not in run.communicate()[1]
    assert (run.returncode > 0, snapshot(content)) == (True, before)
    assert not list(content.glob(".*"))
