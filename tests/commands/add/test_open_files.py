"""`add` on Windows, beside OneDrive, a virus scanner and a spreadsheet program."""

import pytest

from tests.commands.add.clubs import ANN_WINS, GAMES, added_contests, snapshot
from tests.windows_files import FOR_GOOD


@pytest.fixture
def games(add, content, windows):
    add(*ANN_WINS)
    return content / GAMES


@pytest.mark.parametrize("scanned", [GAMES, ".clubrank-add.csv"])
def test_a_moments_scan_costs_no_result(add, content, games, windows, scanned):
    windows.flag(content, games.parent)
    windows.before_rename = lambda *_: windows.now or windows.hold(content / scanned, 1)
    assert add(*ANN_WINS).exit_code == 0
    assert windows.now >= 1
    assert len(added_contests(content)) == 2
    assert not list(content.glob(".*"))


def test_a_leftover_draft_is_in_nobodys_way_and_goes_later(add, content, games, windows):
    leftover = content / ".clubrank-add.csv"
    leftover.write_text("half a ro")
    windows.flag(leftover)
    windows.hold(leftover, FOR_GOOD)
    assert add(*ANN_WINS).exit_code == 0
    windows.release_all()
    add(*ANN_WINS)
    assert len(added_contests(content)) == 3
    assert not list(content.glob(".*"))


@pytest.mark.parametrize("cause", ["read-only", "open"])
def test_a_file_that_is_protected_or_stays_open_is_left(add, content, games, windows, cause):
    before = snapshot(content)
    if cause == "open":
        windows.hold(games, FOR_GOOD)
    else:
        windows.flag(games)
    run = add(*ANN_WINS)
    assert (run.exit_code, cause in run.stderr, snapshot(content)) == (1, True, before)


def test_what_a_spreadsheet_saves_during_the_wait_is_kept(add, games, windows):
    edited = games.read_text().replace("win", "draw")

    def save_and_close():
        windows.release_all()
        games.write_text(edited)

    windows.hold(games, FOR_GOOD)
    windows.while_waiting = save_and_close
    assert "another program changed" in add(*ANN_WINS).stderr
    assert games.read_text() == edited
