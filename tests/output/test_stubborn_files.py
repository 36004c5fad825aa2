"""Builds in a OneDrive folder and beside a virus scanner."""

import os
import shutil
from types import SimpleNamespace

import pytest

from generator.output.stubborn_files import discard, move
from tests.output.test_swap import NEW, OLD, OWN, contents, publish, put, refused
from tests.platforms import needs_symlinks
from tests.windows_files import FOR_GOOD

THIRD = {"index.html": b"third"}


@pytest.fixture
def site(tmp_path, windows):
    publish(tmp_path / "site", OLD)
    put(tmp_path / "site", OWN)
    return tmp_path / "site"


def is_alone(site):
    return list(site.parent.iterdir()) == [site]


def hold_when_renamed(windows, page, seconds, *, before, times=0):
    """Opens the index.html with these bytes once, round a renaming of its folder."""
    renamings = []

    def scan(source, target):
        index = (source if before else target) / "index.html"
        if index.is_file() and index.read_bytes() == page:
            if len(renamings) == times:
                windows.hold(index, seconds)
            renamings.append(source)

    setattr(windows, "before_rename" if before else "after_rename", scan)
    return renamings


def test_every_build_in_onedrive_works_and_leaves_nothing(site, windows):
    # OneDrive gets to the work folder too.
    windows.before_rename = lambda *_: windows.flag(*filter(os.path.isdir, site.parent.rglob("*")))
    for files in (NEW, THIRD):
        windows.flag_all(site)
        publish(site, files)
        assert contents(site) == files | OWN
        assert is_alone(site)
    assert windows.now == 0
    assert windows.is_read_only(site / "players/photo.jpg")


def test_the_read_only_leftovers_of_an_earlier_version_are_cleared(site, windows):
    work = site.with_name(".site.clubrank")
    put(work, {"spent/players/ann.html": b"", "new/a.html": b"", "lock": b""})
    windows.flag_all(work)
    publish(site, NEW)
    assert contents(site) == NEW | OWN
    assert is_alone(site)


@pytest.mark.parametrize("before", [True, False])
@pytest.mark.parametrize("page", [b"old", b"new"])
def test_a_moments_scan_costs_no_build(site, windows, page, before):
    renamings = hold_when_renamed(windows, page, 0.5, before=before)
    publish(site, NEW)
    assert renamings
    assert contents(site) == NEW | OWN
    assert is_alone(site)


def test_the_old_site_stays_in_place_while_the_new_one_is_scanned(site, windows):
    hold_when_renamed(windows, b"new", 3, before=True)
    seen = []
    windows.while_waiting = lambda: seen.append(contents(site) == OLD | OWN)
    publish(site, NEW)
    assert set(seen) == {True}


def test_a_users_own_file_is_waited_for(site, windows):
    def scan(source, target):
        if source == site:
            windows.hold(target / "players/photo.jpg", 1)

    windows.after_rename = scan
    publish(site, NEW)
    assert contents(site) == NEW | OWN


@pytest.mark.parametrize(("page", "times"), [(b"old", 0), (b"new", 0), (b"new", 1)])
def test_a_file_that_stays_open_leaves_the_old_site_and_says_so_soon(site, windows, page, times):
    hold_when_renamed(windows, page, FOR_GOOD, before=True, times=times)
    assert "no other program has it open" in refused(site, NEW).hint
    assert contents(site) == OLD | OWN
    assert windows.now < 10
    if page == b"new":
        publish(site, THIRD)  # The draft's page is still open.
        assert contents(site) == THIRD | OWN
    windows.release_all()
    publish(site, NEW)
    assert is_alone(site)


def test_an_old_site_that_can_be_neither_replaced_nor_put_back_returns_later(site, windows):
    def scan(source, target):
        for index in target.parent.glob("*/index.html") if source == site else ():
            windows.hold(index, FOR_GOOD)

    windows.after_rename = scan
    assert "safe in the hidden folder" in refused(site, NEW).hint
    windows.release_all()
    refused(site, {"": b""})
    assert contents(site) == OLD | OWN
    assert is_alone(site)


def test_leftovers_fail_no_build_and_never_come_back(site, windows):
    for page, files in ((b"old", NEW), (b"new", THIRD)):
        hold_when_renamed(windows, page, FOR_GOOD, before=False)
        publish(site, files)
        assert contents(site) == files | OWN
    left = contents(site.with_name(".site.clubrank")).values()
    assert sorted(filter(None, left)) == [b"new", b"old"]
    assert windows.now < 5
    shutil.rmtree(site)
    windows.release_all()
    publish(site, {"other.html": b""})
    assert contents(site) == {"other.html": b""}
    assert is_alone(site)


def test_a_leftover_mark_condemns_no_later_site(site, windows):
    put(site.parent, {".site.clubrank/old.spent": b""})
    windows.hold(site.parent / ".site.clubrank/old.spent", FOR_GOOD)
    publish(site, NEW)
    assert contents(site) == NEW | OWN


def test_a_read_only_file_is_replaced(tmp_path, windows):
    put(tmp_path, {"draft": b"new", "games.csv": b"old"})
    windows.flag_all(tmp_path)
    windows.hold(tmp_path / "games.csv", 2)
    move(tmp_path / "draft", tmp_path / "games.csv")
    assert contents(tmp_path) == {"games.csv": b"new"}


@needs_symlinks
def test_no_flag_is_cleared_through_a_link(tmp_path, windows):
    mine, junk = tmp_path / "mine", tmp_path / "junk"
    put(tmp_path, {"mine/thesis.txt": b"years", "junk/a/page.html": b"", "draft": b""})
    (junk / "folder").symlink_to(mine, target_is_directory=True)
    (junk / "file").symlink_to(mine / "thesis.txt")
    (junk / "hard").hardlink_to(mine / "thesis.txt")
    windows.flag(mine, mine / "thesis.txt", junk / "a", junk / "folder", junk / "file")
    with pytest.raises(PermissionError):
        move(tmp_path / "draft", junk / "file")
    discard(junk / "folder", junk)
    assert not (junk / "a").exists()
    assert contents(mine) == {"thesis.txt": b"years"}
    assert windows.is_read_only(mine) and windows.is_read_only(mine / "thesis.txt")


@pytest.mark.parametrize(("tag", "is_kept"), [(0xA0000003, True), (0x9000601A, False)])
def test_a_junction_is_a_link_and_a_cloud_folder_is_not(
    tmp_path, windows, monkeypatch, tag, is_kept
):
    """To `lstat` on Windows, both are folders with a reparse tag."""
    folder, lstat = tmp_path / "folder", os.lstat

    def tagged(path, **options):
        status = lstat(path, **options)
        fields = {name: getattr(status, name) for name in dir(status) if name.startswith("st_")}
        return SimpleNamespace(**fields | {"st_reparse_tag": tag}) if path == folder else status

    put(folder, {"thesis.txt": b"years"})
    windows.flag_all(folder)
    monkeypatch.setattr(os, "lstat", tagged)
    discard(folder)
    assert windows.is_read_only(folder / "thesis.txt") is is_kept
    assert folder.exists() is is_kept
