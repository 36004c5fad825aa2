import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator.model.problems import InputError
from generator.output.draft import _write_file
from generator.output.ownership import MANIFEST
from generator.output.swap import replacing_site
from tests.platforms import needs_symlinks

OLD = {"index.html": b"old", "players/ann.html": b"Ann", "events/2023/open.html": b"Open"}
NEW = {"index.html": b"new", "players/bob.html": b"Bob", "news/first.html": b"News"}
OWN = {
    ".gitignore": b"*",
    ".git/HEAD": b"main",
    "players/photo.jpg": b"photo",
    "events/2023/notes.txt": b"notes",
    "news/draft.txt": b"draft",
}


def publish(target, files, inputs=()):
    with replacing_site(target, inputs) as draft:
        for address, data in files.items():
            draft.write(address, data)


def put(folder, files):
    for address, data in files.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_bytes(data)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refused(*arguments):
    with pytest.raises(InputError) as caught:
        publish(*arguments)
    (problem,) = caught.value.problems
    return problem


@pytest.fixture
def site(tmp_path):
    publish(tmp_path / "site", OLD)
    put(tmp_path / "site", OWN)
    return tmp_path / "site"


def test_a_build_replaces_its_own_files_and_keeps_all_others(site):
    publish(site, NEW)
    assert contents(site) == NEW | OWN
    assert list(site.parent.iterdir()) == [site]


def test_an_exception_leaves_the_old_site(site):
    with pytest.raises(FileNotFoundError), replacing_site(site, []) as draft:
        draft.write("index.html", b"new")
        raise FileNotFoundError
    assert contents(site) == OLD | OWN
    assert list(site.parent.iterdir()) == [site]


def test_the_manifest_ignores_the_order_of_writing(tmp_path):
    publish(tmp_path / "a", NEW)
    publish(tmp_path / "deep/b", dict(reversed(NEW.items())))
    assert (tmp_path / "a" / MANIFEST).read_bytes() == (tmp_path / "deep/b" / MANIFEST).read_bytes()


def test_the_site_is_as_readable_as_any_new_folder(site, tmp_path):
    (tmp_path / "plain").mkdir()
    assert site.stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_a_fresh_checkout_is_taken(tmp_path):
    checkout = {".gitignore": b"*", ".git/HEAD": b"main", "CNAME": b"club.example"}
    put(tmp_path / "site", checkout)
    publish(tmp_path / "site", NEW)
    assert contents(tmp_path / "site") == NEW | checkout


@pytest.mark.parametrize("extra", [{}, {MANIFEST: b"{"}, {MANIFEST: b'{"files": 1}'}])
def test_a_folder_of_someones_own_is_refused(tmp_path, extra):
    put(tmp_path / "mine", {"thesis.txt": b"years"} | extra)
    assert "thesis.txt" in refused(tmp_path / "mine", NEW).text
    assert contents(tmp_path) == {"mine/thesis.txt": b"years"}


@pytest.mark.parametrize("target", ["file", "file/site"])
def test_a_file_is_no_place_for_a_site(tmp_path, target):
    put(tmp_path, {"file": b"mine"})
    assert "-o" in refused(tmp_path / target, NEW).hint
    assert contents(tmp_path) == {"file": b"mine"}


@pytest.mark.parametrize("address", ["players/photo.jpg", "news", "events", ".gitignore/x"])
def test_someones_file_is_never_overwritten(site, address):
    assert refused(site, {address: b"ours"}).kind == "output-not-ours"
    assert contents(site) == OLD | OWN


def test_an_identical_file_stays_its_owners(site):
    publish(site, {"players/photo.jpg": b"photo"})
    publish(site, NEW)
    assert contents(site) == NEW | OWN


@pytest.mark.parametrize("target", [".", "content", "content/site", "link", "link/site"])
@needs_symlinks
def test_a_target_that_overlaps_the_input_is_refused(tmp_path, target):
    (tmp_path / "content").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "content")
    assert refused(tmp_path / target, NEW, [tmp_path / "content"]).kind == "output-overlaps-input"
    assert not list((tmp_path / "content").iterdir())


def test_a_target_beside_the_input_is_fine(site):
    publish(site, NEW, [site.parent / "club.toml", site.parent / "site-results"])
    assert contents(site) == NEW | OWN


def test_the_working_directory_is_not_pulled_away(site, monkeypatch):
    monkeypatch.chdir(site / "players")
    assert refused(Path(".."), NEW).kind == "output-in-use"


@needs_symlinks
def test_a_link_to_the_site_stays_a_link(site, tmp_path):
    (tmp_path / "link").symlink_to(site)
    publish(tmp_path / "link", NEW)
    assert (tmp_path / "link").is_symlink()
    assert contents(site) == NEW | OWN


@needs_symlinks
def test_links_in_the_site_are_kept_and_never_followed(site, tmp_path):
    shutil.move(site / "events", tmp_path / "moved")
    (site / "events").symlink_to(tmp_path / "moved")
    before = contents(tmp_path / "moved")
    publish(site, NEW)
    assert refused(site, OLD).kind == "output-not-ours"
    assert (site / "events").is_symlink()
    assert contents(tmp_path / "moved") == before


@pytest.mark.parametrize(
    "pair",
    [
        ("a.html", "a.html"),
        ("a.html", "A.html"),
        ("\u00e9.html", "e\u0301.html"),
        ("a/b.html", "A/c.html"),
        ("a", "a/b/c.html"),
        ("a/b/c.html", "a"),
        ("a.html", MANIFEST),
    ],
)
def test_colliding_addresses_are_caught(site, pair):
    with pytest.raises(InputError, match="share one address"), replacing_site(site, []) as draft:
        for address in pair:
            draft.write(address, b"")


@pytest.mark.parametrize("address", ["", "../x", "a/../../x", "a//b", "a/", "..\\x", "C:x", "a\0"])
def test_an_address_stays_inside_the_site(site, address):
    assert refused(site, {address: b""}).kind == "bad-address"


def test_a_second_build_is_turned_away_and_harms_nothing(site):
    with replacing_site(site, []) as draft:
        draft.write("index.html", b"first")
        assert "another build" in refused(site, NEW).message
    assert contents(site) == {"index.html": b"first"} | OWN


@pytest.mark.parametrize("full_at", ["bob.html", MANIFEST])
def test_a_full_disk_leaves_the_old_site(site, monkeypatch, full_at):
    def until_full(write):
        def write_until_full(path, data):
            if Path(path).name == full_at:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return write(path, data)

        return write_until_full

    monkeypatch.setattr(Path, "write_bytes", until_full(Path.write_bytes))
    monkeypatch.setattr("generator.output.draft._write_file", until_full(_write_file))
    assert "Free some space" in refused(site, NEW).hint
    assert contents(site) == OLD | OWN
    assert list(site.parent.iterdir()) == [site]


STOPPED_BUILD = """
import itertools, os, sys
from pathlib import Path
from generator.output.swap import replacing_site

steps = itertools.count()

def stop_at_step(event, arguments):
    changes = {{"open", "os.mkdir", "os.rename", "os.remove", "os.rmdir"}}
    if event in changes and next(steps) == int(sys.argv[2]):
        {stop}

sys.addaudithook(stop_at_step)
with replacing_site(Path(sys.argv[1]), []) as draft:
    for address, data in {files}.items():
        draft.write(address, data)
"""


@pytest.mark.parametrize("stop", ["os._exit(9)", "raise KeyboardInterrupt"])
def test_a_build_stopped_at_any_step_loses_nothing(site, tmp_path, stop):
    script = STOPPED_BUILD.format(stop=stop, files=NEW)
    survivors = set()
    for step in itertools.count():
        target = shutil.copytree(site, tmp_path / str(step) / "site")
        command = [sys.executable, "-c", script, target, str(step)]
        run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
        if run.returncode == 0:
            break
        assert run.returncode == 9 or b"KeyboardInterrupt" in run.stderr
        # Even a next run that fails puts things right.
        refused(target, {"": b""})
        assert contents(target) in (OLD | OWN, NEW | OWN)
        assert list(target.parent.iterdir()) == [target]
        survivors.add(contents(target)["index.html"])
    assert survivors == {b"old", b"new"}


@pytest.mark.parametrize("name", ["", "old", "new", "spent", "lock"])
@needs_symlinks
def test_a_link_in_the_work_folder_is_not_followed(site, tmp_path, name):
    put(tmp_path / "mine", {"thesis.txt": b"years"})
    link = tmp_path / ".site.clubrank" / name
    link.parent.mkdir(exist_ok=True)
    link.symlink_to(tmp_path / "mine")
    assert "Remove the link" in refused(site, NEW).hint
    assert contents(tmp_path / "mine") == {"thesis.txt": b"years"}
    assert contents(site) == OLD | OWN


@needs_symlinks
def test_a_home_folder_with_only_hidden_files_is_refused(tmp_path):
    home = {".profile": b"settings", ".git/HEAD": b"main", ".config/a": b"more"}
    put(tmp_path / "home", home)
    (tmp_path / "link").symlink_to(tmp_path / "home")
    assert {refused(tmp_path / name, NEW).kind for name in ("home", "link")} == {"output-not-ours"}
    assert contents(tmp_path / "home") == home


def test_a_manifest_cannot_have_files_elsewhere_removed(site, tmp_path):
    put(tmp_path, {"thesis.txt": b"years"})
    listed = [MANIFEST, *OLD, "../thesis.txt", "../../thesis.txt", str(tmp_path / "thesis.txt")]
    (site / MANIFEST).write_text(json.dumps({"files": listed}))
    publish(site, NEW)
    assert (tmp_path / "thesis.txt").read_bytes() == b"years"
    assert contents(site) == NEW | OWN
