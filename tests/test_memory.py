"""A build leaves nothing behind it, and the garbage collector as it found it."""

import gc
import weakref
from types import SimpleNamespace

import pytest

import generator
from generator import building
from generator.commands.serve import loop
from generator.commands.serve.preview import Preview
from generator.report import Report
from tests.support import pgn, write_files

CLUB = {"club.toml": "", "results/a.pgn": pgn("Ann", "Bob", Event="Cup", Round="1")}


@pytest.fixture
def reports(monkeypatch):
    """A weak reference to each report that is made."""
    made = []

    def noted(*facts):
        made.append(weakref.ref(report := Report(*facts)))
        return report

    monkeypatch.setattr(building, "Report", noted)
    yield made
    gc.enable()


def test_the_preview_lets_go_of_earlier_builds_even_with_no_quiet_moment(tmp_path, reports):
    preview = Preview([write_files(tmp_path / "content", CLUB)])
    for _ in range(4):
        loop._rebuild(preview, SimpleNamespace(address="http://127.0.0.1:1/"))
        assert preview.read("players/ann.html")
    assert [report() for report in reports[:-2]] == [None, None]
    loop._collect()
    assert [bool(report()) for report in reports[-2:]] == [False, True]


def test_no_module_keeps_a_club_alive(tmp_path):
    names = "Unique Ash", "Unique Birch"
    files = CLUB | {"results/a.pgn": pgn(*names, Event="Cup", Round="1")}
    generator.build(write_files(tmp_path / "content", files), tmp_path / "site")
    gc.collect()
    players = [one for one in gc.get_objects() if type(one).__name__ == "Player"]
    assert [player for player in players if player.name in names] == []


@pytest.mark.parametrize("enabled", [True, False])
@pytest.mark.parametrize("call", ["check", "build"])
def test_the_api_leaves_the_collector_as_it_was(tmp_path, call, enabled):
    content = write_files(tmp_path / "content", CLUB)
    before = [[]]
    gc.freeze()
    after = [[]]
    try:
        (gc.enable if enabled else gc.disable)()
        getattr(generator, call)(content, *[tmp_path / "site"] * (call == "build"))
        collectable = set(map(id, gc.get_objects()))
        assert gc.isenabled() == enabled
        assert (id(before) in collectable, id(after) in collectable) == (False, True)
    finally:
        gc.unfreeze()
        gc.enable()
